"""Divides each pot between boards, halves and tied hands."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from adjudicator.engine.board import FULL_BOARD
from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.money import Chips, share
from adjudicator.model.ruling import Award, Half, Pot
from adjudicator.rulebook.ranking import EIGHT, Plays, high_value, low_value


@dataclass(slots=True)
class Showdown:
    """All that dividing the pots depends on, so that any one thing can be tried another way."""

    pots: list[Pot]
    boards: list[Cards]
    hands: dict[str, Cards]  # Every hand with a claim, from the button's left.
    dead: dict[str, Cards]
    part_shown: list[str]  # Live, but with no claim against a hand shown in full.
    mucked: list[str]  # The one with the best title to a pot that they all gave up comes first.
    chip: Chips
    plays: Plays
    hilo: bool
    qualifier: int = EIGHT
    evenly: bool = False  # Hands that tie both halves share the pot as a whole.

    def contenders(self, pot: Pot) -> list[str]:
        """Empty when only dead hands are left."""
        eligible = pot.eligible
        if claims := [name for name in self.hands if name in eligible]:
            return claims
        if part_shown := [name for name in self.part_shown if name in eligible]:
            return part_shown[:1]
        if any(name in self.dead for name in eligible):
            return []
        return [name for name in self.mucked if name in eligible][:1] or list(eligible[:1])

    def readable(self, names: list[str]) -> bool:
        return all(
            len(board) == FULL_BOARD and UNKNOWN not in board for board in self.boards
        ) and all(UNKNOWN not in self.hands[name] for name in names)

    def with_amounts(self, amounts: list[Chips]) -> "Showdown":
        pots = [Pot(amount, pot.eligible) for amount, pot in zip(amounts, self.pots, strict=True)]
        return replace(self, pots=pots)


class OddChips(NamedTuple):
    """`amount` did not divide evenly `between` the `boards`, the `halves` or the `hands`."""

    amount: Chips
    between: str
    spare: Chips
    pot: Pot


@dataclass(slots=True)
class Division:
    pots: list[Pot] = field(default_factory=list)
    due: dict[str, Chips] = field(default_factory=dict)
    odd: list[OddChips] = field(default_factory=list)
    undecided: list[Pot] = field(default_factory=list)
    tied_both_halves: bool = False

    def odd_chips_near(self, player: str) -> Chips:
        """The most that this player could gain if the odd chips fell another way."""
        return sum(odd.spare for odd in self.odd if any(a.player == player for a in odd.pot.awards))


def divide(showdown: Showdown) -> Division:
    division = Division()
    for whole in showdown.pots:
        pot = Pot(whole.amount, whole.eligible)
        division.pots.append(pot)
        names = showdown.contenders(pot)
        if len(names) == 1:
            pot.awards.append(Award(names[0], Half.HIGH, pot.amount))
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
    board, hands, plays = showdown.boards[run], showdown.hands, showdown.plays
    highs = _best(names, lambda name: high_value(hands[name], board, plays))
    lows = []
    if showdown.hilo:
        lows = _best(names, lambda name: low_value(hands[name], board, plays, showdown.qualifier))
    if lows == highs and len(highs) > 1:
        division.tied_both_halves = True
        if showdown.evenly:
            parts = _share(showdown, division, pot, amount, len(highs), "hands")
            for name, part in zip(highs, parts, strict=True):
                halves = zip(Half, share(part, 2, showdown.chip), strict=True)
                pot.awards += [Award(name, half, chips, run) for half, chips in halves]
            return
    winners = [highs, lows] if lows else [highs]
    amounts = _share(showdown, division, pot, amount, len(winners), "halves")
    for half, tied, half_amount in zip(Half, winners, amounts, strict=False):
        parts = _share(showdown, division, pot, half_amount, len(tied), "hands")
        pot.awards += [Award(name, half, part, run) for name, part in zip(tied, parts, strict=True)]


def _best(names: list[str], value_of: Callable[[str], Any]) -> list[str]:
    values = {name: value for name in names if (value := value_of(name)) is not None}
    best = min(values.values(), default=None)
    return [name for name, value in values.items() if value == best]


def _share(
    showdown: Showdown, division: Division, pot: Pot, amount: Chips, ways: int, between: str
) -> list[Chips]:
    if ways == 1:
        return [amount]
    shares = share(amount, ways, showdown.chip)
    if spare := amount - ways * min(shares):
        division.odd.append(OddChips(amount, between, spare, pot))
    return shares
