"""PokerStars, and the sites and converters that copy its wording."""

from dataclasses import replace

from adjudicator.model.events import Action, DeadMoney, Forced, Post, Refund, Total, Verb
from adjudicator.model.money import Chips
from adjudicator.model.stacks import round_bets, uncalled_bet
from adjudicator.readers.common.builder import HandBuilder
from adjudicator.readers.logs.site import Site, by_first_character


class PokerStarsBuilder(HandBuilder):
    missed_small_blinds: tuple[Post, ...] = ()

    def game(self, text: str) -> None:
        super().game(text)
        if "Pre-Flop" in text:
            self.assume("Checked as no-limit, though it is pot-limit before the flop.")

    def small_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        super().small_blind(player, amount, all_in)
        if isinstance(post := self.events[-1], Post) and post.kind is Forced.DEAD_BLIND:
            self.missed_small_blinds += (post,)

    def call(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """PokerStars takes a missed small blind as dead. Converters count it towards the call."""
        for post in self.missed_small_blinds:
            if post.player == player and post.kind is Forced.DEAD_BLIND and not self.boards:
                bets = round_bets(self.events)
                if bets.get(player, 0) + post.amount + amount == max(bets.values()):
                    post.kind = Forced.LIVE_BLIND
        self.add(Action(self.line, player, Verb.CALL, amount, all_in))


class RunItOnceBuilder(PokerStarsBuilder):
    """Run It Once splashed pots with its own money, and its exports miscount in two ways."""

    splashed = 0

    def dead_money(self, amount: Chips) -> None:
        super().dead_money(amount)
        self.splashed = amount

    def refund(self, player: str, amount: Chips) -> None:
        """The splash may be listed with an uncalled bet, and then again with the win."""
        _, uncalled = uncalled_bet(self.events)
        super().refund(player, uncalled if amount == uncalled + self.splashed else amount)

    def win(self, player: str, amount: Chips) -> None:
        """It may be listed with each pot as well, so a splashed hand goes by its summary."""
        if not self.splashed:
            super().win(player, amount)

    def finish(self) -> None:
        """Early exports give a re-raise as the chips added. The total shows which is meant."""
        events = list(self.events)
        added = 0
        for place, event in enumerate(events):
            if isinstance(event, Action) and event.verb is Verb.RAISE:
                earlier = round_bets(events[:place]).get(event.player, 0)
                events[place] = replace(event, amount=(event.amount or 0) + earlier)
            if isinstance(event, Action | Post | DeadMoney):
                added += event.amount or 0
        if added == sum(event.amount for event in events if isinstance(event, Total | Refund)):
            self.events[:] = events
        super().finish()


POKERSTARS = Site(
    id="pokerstars",
    title="PokerStars",
    header=r"(?:PokerStars|PokerBros|PokerMaster|Full Tilt)(?: Zoom| Home Game| Rush)? "
    r"(?:Hand|Game) #\d",
    seat=r"Seat \d+: (.+) \([^()]+ in chips",
    before_name=r"Seat \d+: |Dealt to |Uncalled bet \([^)]*\) returned to ",
    values=by_first_character(
        {
            "$€£₹¥": r"\d+(?:[.,]\d+)*",
            "0-9": r"\d{3}/\d\d?/\d.*|\d*(?:[.,]\d+)*",  # The date and all after it, or a number.
            r"\[": r"[^\]]*\]",
            "w": r"(?<=[)t0-9] w)ith (?:(?!, and ).)*",  # What a hand is called, in the summary...
            "(": r"(?:a |high |two |three |four |HI: ).*",  # ...and when it is shown.
            "'": r"(?<=^Table ').*'",
            '"': r".*",  # Chat.
        }
    ),
    builder=PokerStarsBuilder,
)

RUN_IT_ONCE = replace(
    POKERSTARS, title="", header=r"Run It Once Poker Hand #\d", builder=RunItOnceBuilder
)

SITES = (POKERSTARS, RUN_IT_ONCE)
