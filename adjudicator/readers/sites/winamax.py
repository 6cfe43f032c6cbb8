"""Winamax."""

from collections import Counter
from collections.abc import Sequence

from adjudicator.model.cards import Cards
from adjudicator.model.events import (
    Action,
    Board,
    DeadMoney,
    Event,
    Forced,
    Post,
    Total,
    Verb,
    Win,
)
from adjudicator.model.hand import Hand, Structure
from adjudicator.model.money import WHOLE, Chips
from adjudicator.readers.builder import HandBuilder, round_bets
from adjudicator.readers.site import BRACKETS, CONVERTERS, NUMBER, Site
from adjudicator.readers.values import parse_amount

_ROUNDED_TO = {"k": 10 * WHOLE, "M": 10_000 * WHOLE}


def put_in(events: Sequence[Event]) -> Counter[str]:
    """What each player has put in during the whole hand, uncalled bets included."""
    chips: Counter[str] = Counter()
    start = 0
    for place, event in enumerate(events):
        if isinstance(event, Post) and event.kind in (Forced.ANTE, Forced.DEAD_BLIND):
            chips[event.player] += event.amount
        elif isinstance(event, Board) and event.street:
            chips.update(round_bets(events[start:place]))
            start = place
    chips.update(round_bets(events[start:]))
    return chips


class NetPotBuilder(HandBuilder):
    """For a site that states the pot after the rake, and then the rake."""

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self.net_pot = 0
        self.gross_pot = Total(hand.line, 0)

    def total(self, amount: Chips) -> None:
        self.net_pot, self.gross_pot = amount, Total(self.line, amount)
        self.add(self.gross_pot)
        self.totalled = True

    def rake(self, amount: Chips) -> None:
        super().rake(amount)
        self.gross_pot.amount += amount

    def no_rake(self) -> None:
        self.rake(0)

    def big_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """A limit tournament's level may name the blinds, where a cash game names the bets."""
        hand, stakes = self.hand, self.stated_stakes
        if hand.tournament and hand.structure is Structure.LIMIT and stakes and amount == stakes[1]:
            hand.small_blind, hand.big_blind = stakes
            self.stated_stakes = None
        super().big_blind(player, amount, all_in)

    def missed_small_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """It is dead. Anything more than a big blind is both blinds, written as one post."""
        post = self.both_blinds if amount > self._big_blind() else self.dead_blind
        post(player, amount, all_in)

    def _big_blind(self) -> Chips:
        self._apply_stakes()
        return self.hand.big_blind or self.hand.small_bet or 0

    def _dead_blind_of(self, player: str) -> Chips:
        """The dead blind that a raise in this round might be counting."""
        if self.boards:
            return 0
        posts = (e for e in self.events if isinstance(e, Post) and e.kind is Forced.DEAD_BLIND)
        return sum(post.amount for post in posts if post.player == player)


class WinamaxBuilder(NetPotBuilder):
    cards_dealt = False
    halves_named = False
    raises_over_dead_blinds: tuple[tuple[Action, Chips], ...] = ()

    def hole_cards(self) -> None:
        self.cards_dealt = True

    def small_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """It is dead only from a player who has just posted both blinds."""
        kind = Forced.DEAD_BLIND if player in round_bets(self.events) else Forced.SMALL_BLIND
        self.add(Post(self.line, player, kind, amount, all_in))

    def raise_to(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """Among the blinds, a `raise` is a returning player posting both."""
        if not self.cards_dealt and not any(isinstance(event, Post) for event in self.events):
            self.both_blinds(player, amount, all_in)
            return
        action = Action(self.line, player, Verb.RAISE, amount, all_in)
        self.add(action)
        if dead := self._dead_blind_of(player):
            self.raises_over_dead_blinds += ((action, dead),)

    def show(self, player: str, cards: Cards = (), description: str = "") -> None:
        """A low is described as if it were a high hand."""
        super().show(player, cards, "" if "hilo" in (self.hand.game or "") else description)

    def half(self) -> None:
        self.halves_named = True

    def pot_total(self, text: str) -> None:
        """Early exports round it, as `17.68k`. It then stands for any awards that round to it."""
        stated = parse_amount(text)
        paid = sum(event.amount or 0 for event in self.events if isinstance(event, Win))
        self.total(paid if abs(paid - stated) < _ROUNDED_TO.get(text[-1], 0) else stated)

    def finish(self) -> None:
        hand = self.hand
        if (hand.game, hand.hole_cards) == ("omaha-hilo", 5) and not self.halves_named:
            hand.game = "omaha"
            hand.assumptions.append("Played for high: Winamax labels five-card Omaha as hi-lo.")
        if self.raises_over_dead_blinds and self._surplus():
            for action, dead in self.raises_over_dead_blinds:  # The figure took in the dead blind.
                action.amount = max(0, (action.amount or 0) - dead)
        if hand.tournament and any((seat.stack or 0) % WHOLE for seat in hand.seats):
            self._unround_award()
        super().finish()

    def _surplus(self) -> Chips:
        """How much more the log counts in the pot than its bets come to."""
        added = sum(event.amount for event in self.events if isinstance(event, DeadMoney))
        return self.gross_pot.amount - added - put_in(self.events).total()

    def _unround_award(self) -> None:
        """Early tournaments split chips in half, but print each award as a whole number."""
        wins = [event for event in self.events if isinstance(event, Win)]
        if not wins or not 0 < abs(rounding := self._surplus()) < WHOLE:
            return
        *_, second, top = sorted([0, 0, *put_in(self.events).values()])
        win = next((win for win in wins if win.amount == top - second + rounding), wins[-1])
        win.amount = (win.amount or 0) - rounding
        self.gross_pot.amount -= rounding
        self.hand.assumptions.append(f"{win.player}'s award is printed to the nearest chip.")


WINAMAX = Site(
    id="winamax",
    title="Winamax",
    header=r"Winamax Poker - (?!Tournament summary)",
    seat=r"Seat \d+: (.+) \([\d$€][^()]*\)$",
    before_name=r"Seat \d+: |Dealt to ",
    values="|".join(
        (
            BRACKETS,
            r"\d{4}/\d\d/\d\d .*",  # The date and all after it.
            NUMBER + r"(?:[kM]\b)?[€$]?",
            r'"(?<= ").*"',  # The name of an event.
            r" (?<=with ).*",
            r"\((?<=\] \().*",  # What a shown hand is called.
            r"'(?:(?<=^Table: ')|(?<=^Table ')).*'",
        )
    ),
    builder=WinamaxBuilder,
    converters={"number": lambda text: CONVERTERS["number"](text.lstrip("0") or "0")},
)

SITES = (WINAMAX,)
