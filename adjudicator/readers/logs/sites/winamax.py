"""Winamax."""

from adjudicator.model.cards import Cards
from adjudicator.model.events import (
    Action,
    DeadMoney,
    Forced,
    Post,
    Verb,
    Win,
)
from adjudicator.model.money import WHOLE, Chips
from adjudicator.model.stacks import put_in, round_bets
from adjudicator.readers.common.values import parse_amount
from adjudicator.readers.logs.dialects import NetPotBuilder
from adjudicator.readers.logs.site import BRACKETS, CONVERTERS, NUMBER, Site

_ROUNDED_TO = {"k": 10 * WHOLE, "M": 10_000 * WHOLE}


class WinamaxBuilder(NetPotBuilder):
    own_export = True
    deals_every_street = True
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

    def summary_fold(self, player: str, street: str = "") -> None:
        """With no street, it is said of a player who was not dealt in."""
        if street:
            super().summary_fold(player, street)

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
            self.assume("Played for high: Winamax labels five-card Omaha as hi-lo.")
        if self.raises_over_dead_blinds and self._surplus():
            for action, dead in self.raises_over_dead_blinds:  # The figure took in the dead blind.
                action.amount = max(0, (action.amount or 0) - dead)
        if hand.tournament and any((seat.stack or 0) % WHOLE for seat in hand.seats):
            self._unround_award()
        if 0 < (surplus := self._surplus()) <= self.gross_pot.amount - self.net_pot:
            self.gross_pot.amount -= surplus  # The log gives no such total: only its rake is out.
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
        *_, matched, most = sorted([0, 0, *put_in(self.events).values()])
        uncalled = most - matched
        win = next((win for win in wins if win.amount == uncalled + rounding), wins[-1])
        win.amount = (win.amount or 0) - rounding
        self.gross_pot.amount -= rounding
        self.assume(f"{win.player}'s award is printed to the nearest chip.")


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
