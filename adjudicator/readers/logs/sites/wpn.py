"""The Winning Poker Network: Americas Cardroom (ACR), Black Chip Poker and others."""

import re
from collections import Counter
from dataclasses import replace

from adjudicator.model.cards import Cards
from adjudicator.model.events import Action, Deal, Forced, Post, Rake, Verb
from adjudicator.model.hand import Hand, Structure
from adjudicator.model.money import Chips
from adjudicator.model.stacks import put_in
from adjudicator.readers.common.values import BadValueError, parse_suited_cards
from adjudicator.readers.logs.dialects import NetPotBuilder
from adjudicator.readers.logs.site import BRACKETS, NUMBER, Site

_CUT_AWARD = re.compile(r"won [^ .]*\.?\d?\Z")


class WpnBuilder(NetPotBuilder):
    """The two wordings share a grammar, so this has a method for all that either can say."""

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self.summarised: Counter[str] = Counter()
        self.open_line = hand.line + hand.text.count("\n")  # Nothing shows that this one is whole.
        self.ended = False

    def game(self, text: str) -> None:
        name = text.replace("All-in or Fold", "No")
        super().game(name.replace("(", " ").replace(")", ""))

    def table(self, text: str) -> None:
        super().table(text.removeprefix("Table "))

    def post(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """A post that names no blind is told by its size."""
        if amount == self._big_blind() or (all_in and amount < self._big_blind()):
            self.live_blind(player, amount, all_in)
        else:
            self.missed_small_blind(player, amount, all_in)

    def raises(self, player: str, added: Chips, amount: Chips, all_in: bool = False) -> None:
        """After a dead blind, the chips added are the surer of the two figures."""
        if self._dead_blind_of(player):
            self.raise_adding(player, added, all_in)
        else:
            self.raise_to(player, amount, all_in)

    def reach_cap(self, player: str, amount: Chips) -> None:
        """The size of the cap is stated nowhere else."""
        self.go_all_in(player, amount)
        self.hand.cap = self.hand.cap or put_in(self.events)[player]

    def protect(self, player: str) -> None:
        """A disconnected player is treated as all-in for what is already in."""
        self.go_all_in(player, 0)

    def deal(self, player: str, cards: Cards = ()) -> None:
        """A single card before the blinds is the draw for the button."""
        if len(cards) > 1 or self.events:
            super().deal(player, cards)

    def receive(self, player: str, cards: Cards) -> None:
        """Hole cards that are listed one to a line."""
        for event in self.events:
            if isinstance(event, Deal) and event.player == player:
                event.cards += cards
                return
        super().deal(player, cards)

    def summarise(self, player: str) -> None:
        self.summarised[player] += self.line < self.open_line

    def summary_win(self, player: str, amount: Chips) -> None:
        if amount:
            super().summary_win(player, amount)

    def nothing(self, amount: Chips) -> None:
        """The summary may list someone who was never dealt in."""
        if amount:
            raise BadValueError("A player with no seat has chips in the hand.", "a seated player")

    def end(self) -> None:
        self.ended = True

    @property
    def complete(self) -> bool:
        """Awards may be in the summary alone, and then a cut can fall between two of them."""
        if self.awarded or not super().complete:
            return super().complete
        if _CUT_AWARD.search(self.hand.text[-30:]):
            return False
        if self.ended or sum(win.amount or 0 for win in self.summary_wins) >= self.net_pot:
            return True
        folded = {e.player for e in self.events if isinstance(e, Action) and e.verb is Verb.FOLD}
        in_hand = put_in(self.events).keys() - folded
        return all(self.summarised[name] >= max(1, len(self.boards)) for name in in_hand)

    def finish(self) -> None:
        hand = self.hand
        posted = {event.kind for event in self.events if isinstance(event, Post)}
        hand.bomb_pot = posted == {Forced.ANTE}  # Ordinary hands can have the label too.
        if self.totalled and not self._raked():
            self.events.append(Rake(self.gross_pot.line, 0))
        total_may_be_cut = self.gross_pot.line == self.open_line
        super().finish()
        hand.open_ended = total_may_be_cut

    def _raked(self) -> bool:
        return any(isinstance(event, Rake) for event in self.events)


class OldWpnBuilder(WpnBuilder):
    """The older heading names neither the betting structure nor the kind of game."""

    def big_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """In limit the stakes are the two bets, so the big blind is the lower figure."""
        lower, upper = self.stated_stakes or (0, 0)
        if self._is_all_in(player, amount):  # Then only a small blind posted in full can tell.
            small = (e for e in self.events if isinstance(e, Post) and e.kind is Forced.SMALL_BLIND)
            limit = any(e.amount < lower and not self._is_all_in(e.player, 0) for e in small)
        else:
            limit = amount == lower < upper
        if limit:
            self.hand.structure = Structure.LIMIT
        super().big_blind(player, amount, all_in)

    def _is_all_in(self, player: str, adding: Chips) -> bool:
        chips = put_in(self.events)[player] + adding
        return any(seat.player == player and seat.stack == chips for seat in self.hand.seats)

    def finish(self) -> None:
        hand = self.hand
        hand.tournament = self.totalled and not self._raked()  # Cash games state even a rake of 0.
        hand.currency = None if (hand.table or "").startswith("PM") else "USD"
        if hand.structure is None:
            self.assume(
                "The log does not say pot-limit or no-limit, so the largest bet is not checked."
            )
        super().finish()


WPN = Site(
    id="wpn",
    title="WPN (ACR)",
    header=r"(?:Game )?Hand #\d+ - (?!\d{4}-)",
    seat=r"Seat \d+: (.+) \(\$?[\d,.]+\)(?:\.| [a-z ]+)?$",
    before_name=r"Seat \d+: |Dealt to |Uncalled bet \([^)]*\) returned to ",
    values="|".join(
        (
            BRACKETS,
            r"\d{4}/\d\d?/\d\d? .*",  # The date and all after it.
            NUMBER,
            r" (?:(?<=\d with )|(?<=lost with )).*",
            r"\((?<=[cdhs-]\] \().*",  # What a shown hand is called...
            r" (?<=shows: )[^\[]+",  # ...and the same in the older wording.
        )
    ),
    builder=WpnBuilder,
    # A dash is a card that was left face down.
    converters={"cards": lambda text: parse_suited_cards(text.replace("-", " "))},
)

OLD_WPN = replace(
    WPN,
    title="",
    header=r"Game started at: ",
    before_name=r"\*?Player |Uncalled bet \([^)]*\) returned to ",
    builder=OldWpnBuilder,
)

SITES = (WPN, OLD_WPN)
