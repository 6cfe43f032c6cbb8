"""Divides each pot between boards, halves and tied hands."""

from operator import attrgetter

from msgspec import Struct, field

from adjudicator.model.cards import SUITS, UNKNOWN, Cards
from adjudicator.model.copies import replace
from adjudicator.model.money import Chips, share, show_amount
from adjudicator.model.ruling import Award, Half, Pot
from adjudicator.model.words import listed
from adjudicator.rulebook.ranking import FiveCards, Plays, Ranking

_AMOUNT = attrgetter("amount")


class Showdown(Struct, gc=False):
    """All that dividing the pots depends on, so that any one thing can be tried another way."""

    pots: list[Pot]
    boards: list[Cards]
    chip: Chips
    plays: Plays
    rankings: tuple[Ranking, ...]
    # Every hand with a claim, from the button's left.
    hands: dict[str, Cards] = field(default_factory=dict)
    dead: dict[str, Cards] = field(default_factory=dict)
    # Live, but with no claim against a hand shown in full.
    part_shown: list[str] = field(default_factory=list)
    # The one with the best title to a pot that they all gave up comes first.
    mucked: list[str] = field(default_factory=list)
    full_board: int = 5
    pot_known: bool = True  # Otherwise the amount is nominal, and only who wins is of use.
    evenly: bool = False  # Hands that tie both halves share the pot as a whole.
    by_suit: bool = False  # With no button, an odd chip goes to the highest card that plays.

    @property
    def total(self) -> Chips:
        return sum(map(_AMOUNT, self.pots))

    def contenders(self, pot: Pot) -> list[str]:
        """List those who can win a pot, which is nobody when only dead hands are left."""
        eligible = pot.eligible
        if claims := [name for name in self.hands if name in eligible]:
            return claims
        if part_shown := [name for name in self.part_shown if name in eligible]:
            return part_shown[:1]
        if any(name in self.dead for name in eligible):
            return []
        return [name for name in self.mucked if name in eligible][:1] or list(eligible[:1])

    def readable(self, names: list[str]) -> bool:
        for board in self.boards:
            if len(board) != self.full_board or UNKNOWN in board:
                return False
        return not [name for name in names if UNKNOWN in self.hands[name]]

    def with_amounts(self, amounts: list[Chips]) -> "Showdown":
        pots = [Pot(amount, pot.eligible) for amount, pot in zip(amounts, self.pots, strict=True)]
        return replace(self, pots=pots)

    def takings(self, due: dict[str, Chips]) -> str:
        if not self.pot_known:
            return f"the pot goes to {listed(due)}"
        return listed(f"{name} takes {show_amount(won, self.chip)}" for name, won in due.items())


class OddChips(Struct, frozen=True):
    """An `amount` that did not divide evenly `between` the boards, the halves or the hands."""

    amount: Chips
    between: str
    spare: Chips
    pot: Pot


class Division(Struct, gc=False):
    """The pots with their awards, and what each player is `due` from them."""

    pots: list[Pot] = field(default_factory=list)
    due: dict[str, Chips] = field(default_factory=dict)
    odd: list[OddChips] = field(default_factory=list)
    undecided: list[Pot] = field(default_factory=list)
    tied_both_halves: bool = False

    def odd_chips_near(self, player: str) -> Chips:
        """Return the most that a player could gain if the odd chips fell another way."""
        gain = 0
        for odd in self.odd:
            if mine := [award.amount for award in odd.pot.awards if award.player == player]:
                gain += odd.spare
                if odd.between == "hands" and odd.amount == odd.pot.amount and len(mine) == 1:
                    gain -= mine[0] - min(award.amount for award in odd.pot.awards)
        return gain


def divide(showdown: Showdown) -> Division:
    division = Division()
    for whole in showdown.pots:
        pot = Pot(whole.amount, whole.eligible)
        division.pots.append(pot)
        names = showdown.contenders(pot)
        if len(names) == 1:
            pot.awards.append(Award(names[0], showdown.rankings[0].half, pot.amount))
        elif names and showdown.readable(names):
            parts = _share(showdown, division, pot, pot.amount, len(showdown.boards), "boards")
            for run, amount in enumerate(parts):
                _divide_board(showdown, division, pot, names, run, amount)
        else:
            division.undecided.append(pot)
        for award in pot.awards:
            division.due[award.player] = division.due.get(award.player, 0) + award.amount
    return division


def _divide_board(
    showdown: Showdown, division: Division, pot: Pot, names: list[str], run: int, amount: Chips
) -> None:
    board = showdown.boards[run]
    winners = [
        (ranking.half, best)
        for ranking in showdown.rankings
        if (best := _best(showdown, names, board, ranking))
    ]
    first = winners[0][1]
    if len(winners) > 1 and len(first) > 1 and all(set(tied) == set(first) for _, tied in winners):
        division.tied_both_halves = True
        if showdown.evenly:
            parts = _share(showdown, division, pot, amount, len(first), "hands")
            for name, part in zip(first, parts, strict=True):
                halves = zip(Half, share(part, 2, showdown.chip), strict=True)
                pot.awards += [Award(name, half, chips, run) for half, chips in halves]
            return
    amounts = _share(showdown, division, pot, amount, len(winners), "halves")
    for (half, tied), half_amount in zip(winners, amounts, strict=True):
        parts = _share(showdown, division, pot, half_amount, len(tied), "hands")
        pot.awards += [Award(name, half, part, run) for name, part in zip(tied, parts, strict=True)]


def _best(showdown: Showdown, names: list[str], board: Cards, ranking: Ranking) -> list[str]:
    """List the players who tie for the best hand, which is nobody when no hand qualifies."""
    hands, plays = showdown.hands, showdown.plays
    values = {n: v for n in names if (v := ranking.value(hands[n], board, plays)) is not None}
    best = min(values.values(), default=None)
    tied = [name for name, value in values.items() if value == best]
    if showdown.by_suit and len(tied) > 1 and isinstance(ranking, FiveCards):
        tied.sort(key=lambda name: _highest_card(ranking, hands[name], board, plays), reverse=True)
    return tied


def _highest_card(ranking: FiveCards, hole: Cards, board: Cards, plays: Plays) -> tuple[int, int]:
    cards = {card for five in ranking.every_best(hole, board, plays) for card in five}
    own = cards.difference(board)
    return max((ranking.order.index(card[0]), SUITS.find(card[1])) for card in own)


def _share(
    showdown: Showdown, division: Division, pot: Pot, amount: Chips, ways: int, between: str
) -> list[Chips]:
    if ways == 1:
        return [amount]
    shares = share(amount, ways, showdown.chip)
    if spare := amount - ways * min(shares):
        division.odd.append(OddChips(amount, between, spare, pot))
    return shares
