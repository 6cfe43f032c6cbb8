"""The second part of a log's vocabulary: bets, cards and payments, each of which is an event.

Amounts are normalised here, so that a call is always the chips added and a raise always the total.
"""

from adjudicator.model.cards import Cards
from adjudicator.model.events import (
    BOARD_SIZE,
    Action,
    Board,
    CashOut,
    DeadMoney,
    Deal,
    Discard,
    Forced,
    Muck,
    NoDiscard,
    Post,
    Rake,
    Refund,
    Show,
    Street,
    Total,
    Verb,
    Win,
)
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips
from adjudicator.model.stacks import round_bets
from adjudicator.readers.common.heading_builder import HeadingBuilder
from adjudicator.readers.common.values import BadValueError, announced_kind

# Python 3.11 is slow to look up a member of an enum, and these are needed for every action.
_FOLD, _CHECK, _CALL, _BET, _RAISE = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE
_PREFLOP = Street.PREFLOP
_ANTE, _SMALL_BLIND, _BRING_IN = Forced.ANTE, Forced.SMALL_BLIND, Verb.BRING_IN


class PlayBuilder(HeadingBuilder):
    deals_every_street = False  # Whether each street has a line, even when all are all-in.
    streets = tuple(BOARD_SIZE)
    paid_from_main_pot = 0
    last_refund: Refund | None = None
    awarded = totalled = False

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self.events, self.street_now = hand.events, _PREFLOP
        self.add = hand.events.append
        self.boards: dict[int, Cards] = {}
        self.shown: dict[str, Cards] = {}
        self.folded_on: dict[str, Street] = {}
        self.paid: dict[str, Chips] = {}

    # Forced bets.

    def ante(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, _ANTE, amount, all_in))

    def small_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """Post a small blind. One that comes after the blinds are in is a missed one, and dead."""
        made_up = self._past_the_antes() and any(round_bets(self.events).values())
        kind = Forced.DEAD_BLIND if made_up else _SMALL_BLIND
        self.add(Post(self.line, player, kind, amount, all_in))

    def _past_the_antes(self) -> bool:
        for event in self.events:  # noqa: SIM110
            if type(event) is not Post or event.kind is not _ANTE:
                return True
        return False

    def big_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.BIG_BLIND, amount, all_in))

    def live_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.LIVE_BLIND, amount, all_in))

    def dead_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.DEAD_BLIND, amount, all_in))

    def both_blinds(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """Post both blinds as one sum. One big blind of it is live, and the rest is dead."""
        self._apply_stakes()
        live = min(amount, self.hand.big_blind or self.hand.small_bet or amount)
        if amount > live:
            self.dead_blind(player, amount - live)
        self.live_blind(player, live, all_in)

    def straddle(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.STRADDLE, amount, all_in))

    def dead_money(self, amount: Chips) -> None:
        self.add(DeadMoney(self.line, amount))

    # Betting.

    def fold(self, player: str, cards: Cards = ()) -> None:
        self.add(Action(self.line, player, _FOLD))
        self.folded_on[player] = self.street_now
        if cards:
            self.muck(player, cards)

    def check(self, player: str) -> None:
        self.add(Action(self.line, player, _CHECK))

    def call(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Action(self.line, player, _CALL, amount, all_in))

    def call_to(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """Take a call that is written as the round's total."""
        self.hand.calls_are_totals = True
        self.call(player, max(0, amount - round_bets(self.events).get(player, 0)), all_in)

    def bet(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Action(self.line, player, _BET, amount, all_in))

    def raise_to(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Action(self.line, player, _RAISE, amount, all_in))

    def raise_by(self, player: str, by: Chips, amount: Chips, all_in: bool = False) -> None:
        """Take `raises 4 to 6`, where the first figure is how far the bet goes up."""
        if amount - by != self._last_bet() and by not in self._raise_sizes(player, amount):
            rise = self.money(amount - max(round_bets(self.events).values(), default=0))
            self.disagree(
                f"{player}'s raise to {self.money(amount)} is a raise of {rise}, "
                f"but the log says {self.money(by)}."
            )
        self.raise_to(player, amount, all_in)

    def raise_adding_to(
        self, player: str, added: Chips, amount: Chips, all_in: bool = False
    ) -> None:
        """Take `raises 5 to 6`, where the first figure is the chips added."""
        earlier = round_bets(self.events).get(player, 0)
        if amount - added != earlier:
            self.disagree(
                f"{player}'s raise to {self.money(amount)} takes {self.money(amount - earlier)}, "
                f"but the log says {self.money(added)}."
            )
        self.raise_to(player, amount, all_in)

    def _last_bet(self) -> Chips | None:
        """Find the last bet. It is nearly always the one to match, and much quicker to find."""
        for event in reversed(self.events):
            if type(event) is Action:
                if event.verb is _RAISE or event.verb is _BET or event.verb is _BRING_IN:
                    return event.amount
            elif type(event) is Post and event.kind is not _ANTE:
                return event.amount
            elif type(event) is Board and event.ends_a_round:
                break
        return 0

    def _raise_sizes(self, player: str, amount: Chips) -> set[Chips]:
        """List the first figures that sites and converters give for a raise to this amount."""
        self._apply_stakes()
        bets = round_bets(self.events)
        level = max(bets.values(), default=0)
        sizes = {amount - level}
        if not self.own_export:
            sizes.add(amount - bets.get(player, 0))
        if not self.boards:
            sizes.add(amount - max(level, self.hand.big_blind or self.hand.small_bet or 0))
            dead = (e for e in self.events if isinstance(e, Post) and e.kind is Forced.DEAD_BLIND)
            sizes.update(amount - level - post.amount for post in dead)
        return sizes

    def raise_adding(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """Take a raise that is written as the chips added."""
        self.raise_to(player, round_bets(self.events).get(player, 0) + amount, all_in)

    def go_all_in(self, player: str, amount: Chips) -> None:
        """Take the chips added by an all-in that does not say whether it calls, bets or raises."""
        self.add(Action(self.line, player, Verb.ALL_IN, amount, True))

    # Cards.

    def deal(self, player: str, cards: Cards = ()) -> None:
        if cards:
            self.add(Deal(self.line, player, cards))

    def discard(self, player: str, number: int | None = None, cards: Cards = ()) -> None:
        kept_all = number == 0 and not cards
        self.add(
            NoDiscard(self.line, player) if kept_all else Discard(self.line, player, cards, number)
        )
        self.shown.pop(player, None)

    def flop(self, cards: Cards, run: int = 0) -> None:
        self._street(Street.FLOP, cards, run, ())

    def turn(self, cards: Cards, run: int = 0, earlier: Cards = ()) -> None:
        self._street(Street.TURN, cards, run, earlier)

    def river(self, cards: Cards = (), run: int = 0, earlier: Cards = ()) -> None:
        self._street(Street.RIVER, cards, run, earlier)

    def _street(self, street: Street, cards: Cards, run: int, earlier: Cards) -> None:
        if not cards or street not in self.streets:
            self._street_without_a_board(street, cards)
            return
        if earlier and run in self.boards:
            self.board(earlier, run)
        self.boards[run] = self.boards.get(run, earlier) + cards
        self.add(Board(self.line, street, cards, run))
        self.street_now, self.hand.board_confirmed = street, False
        self.shown.clear()

    def _street_without_a_board(self, street: Street, cards: Cards) -> None:
        raise BadValueError(f"The {street.label} has no card.", "a card")

    def board(self, cards: Cards, run: int = 0) -> None:
        """Take the board as a summary repeats it. It is an event only if it differs."""
        dealt = self.boards.get(run)
        self.hand.board_confirmed = cards == dealt
        if cards and cards != dealt:
            if self.deals_every_street and dealt:
                self._check_dealt(cards, dealt, run)
            self.add(Board(self.line, None, cards, run))

    def _check_dealt(self, cards: Cards, dealt: Cards, run: int) -> None:
        """Note board cards that no line deals. With nobody all-in, they may be a rabbit hunt."""
        more = [card for card in cards if card not in dealt]
        longer = len(cards) > len(dealt) or len(cards) < 3  # A second run may list only its own.
        if not (more and longer and len(dealt) + len(more) <= 5):
            return
        said = any(type(e) is Board and e.run == run and not e.street for e in self.events)
        if not said and any(getattr(event, "all_in", False) for event in self.events):
            self.disagree(f"The board has {' '.join(more)}, but no line deals it.")

    def show(self, player: str, cards: Cards = (), description: str = "") -> None:
        if cards and self.shown.get(player) != cards:
            self.shown[player] = cards
            kind = self._announced(cards, description) if description else None
            self.add(Show(self.line, player, cards, kind))

    def _announced(self, cards: Cards, description: str) -> str | None:
        """Give the kind of hand that a description claims, if it is of the final hand."""
        final = len(self.boards) == 1 and len(self.boards.get(0, ())) == 5
        return announced_kind(description) if final else None

    def muck(self, player: str, cards: Cards = ()) -> None:
        self.add(Muck(self.line, player, cards))

    # Money.

    def refund(self, player: str, amount: Chips) -> None:
        self.last_refund = Refund(self.line, player, amount)
        self.add(self.last_refund)

    def win(self, player: str, amount: Chips) -> None:
        self.add(Win(self.line, player, amount))
        self.paid[player] = self.paid.get(player, 0) + amount
        self.awarded = True

    def from_main_pot(self) -> None:
        if self.events and type(win := self.events[-1]) is Win:
            self.paid_from_main_pot += win.amount or 0

    def cash_out(self, player: str, amount: Chips) -> None:
        self.add(CashOut(self.line, player, amount))
        self.awarded = True

    def total(self, amount: Chips) -> None:
        """Take the total of all the pots, before rake."""
        self.add(Total(self.line, amount))
        self.totalled = True

    def rake(self, amount: Chips) -> None:
        self.add(Rake(self.line, amount))

    def jackpot(self, amount: Chips) -> None:
        """Take any fee that the log lists apart from the rake."""
        self.add(Rake(self.line, amount, jackpot=True))
