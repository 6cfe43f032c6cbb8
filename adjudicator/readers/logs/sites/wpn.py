"""Reads the Winning Poker Network: Americas Cardroom (ACR), Black Chip Poker and others."""

import re
from collections import Counter

from msgspec import Struct

from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Deal, Forced, Post, Rake, Refund, Verb
from adjudicator.model.hand import Hand, Structure
from adjudicator.model.money import CENT, WHOLE, Chips
from adjudicator.model.stacks import ChipCount, put_in, round_bets, uncalled_bet
from adjudicator.readers.common import gaps
from adjudicator.readers.common.accounts import Account, check_accounts
from adjudicator.readers.common.posts import posts
from adjudicator.readers.common.readings import leave_out_early_leavers, tell_live_from_dead
from adjudicator.readers.common.values import BadValueError, parse_suited_cards
from adjudicator.readers.logs.dialects import NetPotBuilder
from adjudicator.readers.logs.site import BRACKETS, NUMBER, Site

_CUT_AWARD = re.compile(r"won [^ .]*\.?\d?\Z")
_JACKPOT_TABLE = re.compile(r"(?i)\b(?:JP|Jackpot|Beast|BBJ)\b")
_MOST_DROPPED = 50 * CENT
_NO_LIMIT = re.compile(r"(?i)\b(?:no[- ]?limit|NL(?:HE?|O8?)?|all[- ]?in or fold|AoF)(?![a-z])")
_POT_LIMIT = re.compile(r"(?i)\b(?:pot[- ]?limit|PL(?:HE?|O8?)?)(?![a-z])")


class _RunningPots(Struct):
    """The pots as a street's heading gives them, after the first `events` of the hand."""

    line: int
    events: int
    pots: list[Chips]
    fees: list[Chips]


class WpnBuilder(NetPotBuilder):
    """The builder for both of the network's wordings, which share a grammar."""

    event = ""
    late_posts: tuple[Post, ...] = ()

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self.summarised: Counter[str] = Counter()
        self.open_line = hand.line + hand.text.count("\n")  # Nothing shows that this one is whole.
        self.ended = False
        self.dealt_in: set[str] = set()
        self.running: list[_RunningPots] = []
        self.accounts: list[Account] = []

    def game(self, text: str) -> None:
        name = text.replace("All-in or Fold", "No")
        super().game(name.replace("(", " ").replace(")", ""))

    def tournament_id(self, text: str) -> None:
        self.tournament()
        self.event = text

    def table(self, text: str) -> None:
        # Every tournament has a table 1.
        name = text.removeprefix("Table ").strip("' ")
        super().table(f"{self.event} {name}")

    def post(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """Record a post that names no blind, going by its size."""
        if amount == self._big_blind() or (all_in and amount < self._big_blind()):
            self.live_blind(player, amount, all_in)
        else:
            self.missed_small_blind(player, amount, all_in)
            if amount < self._big_blind():
                self.late_posts += (posts(self.events, Forced.DEAD_BLIND)[-1],)

    def raises(self, player: str, added: Chips, amount: Chips, all_in: bool = False) -> None:
        # After a dead blind, the chips added are the surer of the two figures.
        dead = self._dead_blind_of(player)
        if dead and amount - added - round_bets(self.events).get(player, 0) in (0, dead):
            self.raise_adding(player, added, all_in)
        else:
            self.raise_adding_to(player, added, amount, all_in)

    def reach_cap(self, player: str, amount: Chips, to: Chips | None = None) -> None:
        """Put a player all-in at the cap, whose size is stated nowhere else."""
        self.go_all_in(player, amount)
        if to and to not in (round_bets(self.events)[player], put_in(self.events)[player]):
            self.disagree(f"{self.money(amount)} does not bring {player} to {self.money(to)}.")
        self.hand.cap = self.hand.cap or put_in(self.events)[player]

    def protect(self, player: str) -> None:
        """Treat a disconnected player as all-in for what is already in."""
        self.go_all_in(player, 0)
        for seat in self.hand.seats:
            if seat.player == player:
                seat.stack = None
        self.assume(f"{player} was disconnected, and only the chips already in are in play.")

    def deal(self, player: str, cards: Cards = (), earlier: Cards = ()) -> None:
        # A single card before the blinds is the draw for the button.
        if len(cards) > 1 or self.events or self.rules.upcards:
            super().deal(player, cards, earlier)

    def receive(self, player: str, cards: Cards) -> None:
        (self.deal_in_order if self.rules.upcards else self.add_to_the_deal)(player, cards)

    def jackpot(self, amount: Chips) -> None:
        super().jackpot(amount)
        self.gross_pot.amount += amount

    def running_pot(self, amount: Chips, side: bool = False) -> None:
        if not (side and self.running):
            self.running.append(_RunningPots(self.line, len(self.events), [], []))
        self.running[-1].pots.append(amount)

    def running_fee(self, amount: Chips) -> None:
        self.running[-1].fees.append(amount)

    def receive_unseen(self, player: str) -> None:
        self.dealt_in.add(player)
        if self.rules.upcards:
            self.receive(player, (UNKNOWN,))

    def summarise(self, player: str, number: int | None = None) -> None:
        if number is not None:
            self.summary_seat(player, number)
        self.summarised[player] += self.line < self.open_line

    def summary_win(self, player: str, amount: Chips) -> None:
        if amount:
            super().summary_win(player, amount)

    def account(
        self, player: str, staked: Chips, collected: Chips, net: Chips, loses: bool = False
    ) -> None:
        self.summary_win(player, collected)
        if self.line < self.open_line:
            self.accounts.append(
                Account(self.line, player, staked, collected, -net if loses else net)
            )

    def nothing(self, amount: Chips) -> None:
        """Pass over a summary's line for someone who was never dealt in, if it has no chips."""
        if amount:
            raise BadValueError("A player with no seat has chips in the hand.", "a seated player")

    def end(self) -> None:
        self.ended = True

    @property
    def complete(self) -> bool:
        # Awards may be in the summary alone, and then a cut can fall between two of them.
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
        # Ordinary hands can have the label too.
        hand.bomb_pot = posted == {Forced.ANTE} and not self.rules.upcards
        if self.totalled and not self._raked():
            self.events.append(Rake(self.gross_pot.line, 0))
        total_may_be_cut = self.gross_pot.line == self.open_line
        self._check_running_pots()
        gaps.note_a_lost_refund_of_a_bet(self)
        gaps.note_a_lost_street(self)
        for player in gaps.absent_players(self) if self.dealt_in else ():
            if player in self.dealt_in:
                gaps.note_a_lost_fold(self, player)
        leave_out_early_leavers(hand)
        tell_live_from_dead(hand, self.late_posts, raises_add=True)
        if any(account.staked for account in self.accounts):  # Data miners leave them all at 0.
            check_accounts(self, self.accounts)
        if self.totalled and not self.gross_pot.amount and not total_may_be_cut:
            hand.cancelled = self._all_went_back()
        if self.awarded and self.rules.hilo:
            self._allow_for_the_low()
        super().finish()
        hand.open_ended = total_may_be_cut

    def _allow_for_the_low(self) -> None:
        """Add the low to a summary that gives only the high half, or a share of that."""
        chip, runs = WHOLE if self.hand.tournament else CENT, len(self.boards) or 1
        several = len(self.running[-1].pots) > 1 if self.running else False
        for player, stated in self.summary_awards.items():
            short = self.paid.get(player, 0) - stated
            shares = (self.net_pot // (2 * runs * ways) for ways in (1, 2, 3))
            if short > 0 and (several or any(abs(short - low) <= 2 * chip for low in shares)):
                self.summary_awards[player] += short

    def _all_went_back(self) -> bool:
        returned: Counter[str] = Counter()
        for event in self.events:
            if isinstance(event, Refund):
                returned[event.player] += event.amount
        return not self.boards and returned == put_in(self.events)

    def _check_running_pots(self) -> None:
        """Compare each street's pots, net of rake and halved for two runs, with the bets."""
        count, counted = ChipCount(), 0
        for running in self.running:
            for event in self.events[counted : running.events]:
                count.add(event)
            counted, stacks = running.events, count.values()
            gathered = sum(stack.put_in - stack.bet for stack in stacks)
            stated, fees = sum(running.pots), sum(running.fees)
            if stated + fees == gathered:
                continue
            # The side pots may be left out, and a fee may be the whole hand's on every line.
            reach = min((s.put_in for s in stacks if s.all_in), default=gathered)
            fair = {gathered, sum(stack.put_in + stack.uncalled for stack in stacks)}
            if len(running.pots) == 1:
                fair.add(sum(min(stack.put_in - stack.bet, reach) for stack in stacks))
            chip = CENT if self.hand.currency and not self.hand.tournament else WHOLE
            if not any(
                abs(runs * (stated + fee) - pot) <= (runs - 1) * chip * 2 * len(running.pots)
                for runs in {1, len(self.boards) or 1}
                for fee in (0, fees, *running.fees[:1])
                for pot in fair
            ):
                self.disagree(
                    f"The pots so far are given as {self.money(stated + fees)} with any rake, "
                    f"but {self.money(gathered)} has gone in.",
                    running.line,
                )

    def _raked(self) -> bool:
        return any(isinstance(event, Rake) for event in self.events)


class OldWpnBuilder(WpnBuilder):
    """The builder for the older heading, which names no betting structure or kind of game."""

    def big_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        # In limit the stakes are the two bets, so the big blind is the lower figure.
        lower, upper = self.stated_stakes or (0, 0)
        if self._is_all_in(player, amount):  # Then only a small blind posted in full can tell.
            small = (e for e in self.events if isinstance(e, Post) and e.kind is Forced.SMALL_BLIND)
            limit = any(e.amount < lower and not self._is_all_in(e.player, 0) for e in small)
        else:
            limit = amount == lower < upper
        if limit:
            self.hand.structure = Structure.LIMIT
        super().big_blind(player, amount, all_in)

    def go_all_in(self, player: str, amount: Chips) -> None:
        """Read an all-in before the big blind as the forced bet that was due."""
        lower, upper = self.stated_stakes or (0, 0)
        if not 0 < amount <= upper or self.rules.upcards or self._blinds_are_in():
            super().go_all_in(player, amount)
        elif posts(self.events, Forced.SMALL_BLIND):
            self.big_blind(player, amount, all_in=True)
        elif " ante (" in self.hand.text and not put_in(self.events)[player]:
            self.ante(player, amount, all_in=True)
        else:
            (self.small_blind if amount <= lower else self.big_blind)(player, amount, all_in=True)

    def _blinds_are_in(self) -> bool:
        begun = self.dealt_in or any(isinstance(event, Action | Deal) for event in self.events)
        return bool(begun or posts(self.events, Forced.BIG_BLIND))

    def named_street(self, text: str, cards: Cards = ()) -> None:
        # A street is named as its betting ends, so `Third street` heads the fourth.
        self.begin(self.rules.after(self._street_named(text)), cards)

    def _is_all_in(self, player: str, adding: Chips) -> bool:
        chips = put_in(self.events)[player] + adding
        return any(seat.player == player and seat.stack == chips for seat in self.hand.seats)

    def finish(self) -> None:
        hand = self.hand
        hand.tournament = self.totalled and not self._raked()  # Cash games state even a rake of 0.
        hand.currency = None if (hand.table or "").startswith("PM") else "USD"
        if self.rules.upcards:
            self.note_lost_cards()
        else:
            self._allow_for_lost_hole_cards()
        if hand.structure is None:
            self._infer_the_structure()
        if hand.currency and not hand.tournament and _JACKPOT_TABLE.search(hand.table or ""):
            self._take_unstated_drop()
        super().finish()

    def _allow_for_lost_hole_cards(self) -> None:
        """Fill out a short hand with unknown cards, since each has a line that can be lost."""
        for deal in (event for event in self.events if isinstance(event, Deal)):
            if (lost := self.rules.rounds[0].down - len(deal.cards)) > 0:
                self.disagree(f"A line that deals {deal.player} a card is missing.", deal.line)
                deal.cards += (UNKNOWN,) * lost

    def _infer_the_structure(self) -> None:
        """Go by the table's name, or by the game. Hold'em and Omaha Hi-Lo are spread both ways."""
        hand = self.hand
        if _NO_LIMIT.search(hand.table or ""):
            hand.structure, evidence = Structure.NO_LIMIT, "the table's name"
        elif _POT_LIMIT.search(hand.table or ""):
            hand.structure, evidence = Structure.POT_LIMIT, "the table's name"
        elif hand.game == "omaha" and not hand.tournament:
            hand.structure, evidence = Structure.POT_LIMIT, "the game"
        else:
            self.assume(
                "The log does not say pot-limit or no-limit, so the largest bet is not checked."
            )
            return
        self.assume(f"The log gives no limit. Going by {evidence}, it is {hand.structure}.")

    def _take_unstated_drop(self) -> None:
        """Take a jackpot table's drop, which summaries left out before there was a `JP fee`."""
        if any(isinstance(event, Rake) and event.jackpot for event in self.events):
            return
        drop = put_in(self.events).total() - uncalled_bet(self.events)[1] - self.gross_pot.amount
        if self.totalled and 0 < drop <= _MOST_DROPPED:
            self.line, last = self.gross_pot.line, self.line
            self.jackpot(drop)
            self.line = last
            self.assume(f"The {self.money(drop)} not accounted for is this table's jackpot drop.")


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
    landmarks=("Game started at: ",),
    before_name=r"\*?Player |Uncalled bet \([^)]*\) returned to ",
    builder=OldWpnBuilder,
)

SITES = (WPN, OLD_WPN)
