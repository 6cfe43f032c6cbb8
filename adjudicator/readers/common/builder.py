"""The vocabulary that every site grammar speaks. Each public method is one thing a log can say.

A site subclasses this only for what it alone does. Amounts are normalised here, so that a call is
always the chips added and a raise is always the total.
"""

from operator import attrgetter

from adjudicator.model.cards import Cards
from adjudicator.model.events import (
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
from adjudicator.model.hand import Discrepancy, Hand, Problem, Seat, Structure
from adjudicator.model.money import CENT, WHOLE, Chips, show_amount
from adjudicator.model.stacks import round_bets
from adjudicator.readers.common.game_names import set_game
from adjudicator.readers.common.values import (
    BadValueError,
    announced_kind,
    currency_of,
    parse_amount,
)
from adjudicator.readers.limits import MAX_SEATS

_SEAT_NUMBER = attrgetter("number")
# Python 3.11 is slow to look up a member of an enum, and these are needed for every action.
_FOLD, _CHECK, _CALL, _BET, _RAISE = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE


class HandBuilder:
    states_total = True  # Whether a whole hand in this format has a line with the total pot.

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.events = hand.events
        self.add = hand.events.append
        self.line = hand.line
        self.stated_stakes: tuple[Chips, Chips] | None = None
        self.boards: dict[int, Cards] = {}
        self.shown: dict[str, Cards] = {}
        self.summary_wins: list[Win] = []
        self.last_refund: Refund | None = None
        self.awarded = False
        self.totalled = False

    # The heading.

    def hand_id(self, text: str) -> None:
        self.hand.id = text

    def game(self, text: str) -> None:
        set_game(self.hand, text)

    def stakes(self, lower: str, upper: str, code: str | None = None) -> None:
        """The two bet sizes in limit, and otherwise the blinds."""
        self.stated_stakes = parse_amount(lower), parse_amount(upper)
        self.hand.currency = code or currency_of(upper)

    def blinds(self, lower: str, upper: str, code: str | None = None) -> None:
        """For a site that gives the blinds in limit games too."""
        self.hand.small_blind, self.hand.big_blind = parse_amount(lower), parse_amount(upper)
        self.hand.currency = code or currency_of(upper)

    def tournament(self) -> None:
        self.hand.tournament = True

    def bomb_pot(self) -> None:
        self.hand.bomb_pot = True

    def cap(self, amount: Chips) -> None:
        self.hand.cap = amount

    def table(self, text: str) -> None:
        self.hand.table = text.strip("' ")

    def button(self, number: int) -> None:
        self.hand.button = number

    def seat(self, player: str, number: int, amount: Chips | None = None) -> None:
        self.hand.seats.append(Seat(number, player, amount))

    def cancel(self) -> None:
        self.hand.cancelled = True

    # Forced bets.

    def ante(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.ANTE, amount, all_in))

    def small_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """A small blind that comes after the blinds are in is a missed one, and dead."""
        made_up = bool(self.events) and bool(round_bets(self.events))
        self.add(
            Post(
                self.line,
                player,
                Forced.DEAD_BLIND if made_up else Forced.SMALL_BLIND,
                amount,
                all_in,
            )
        )

    def big_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.BIG_BLIND, amount, all_in))

    def live_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.LIVE_BLIND, amount, all_in))

    def dead_blind(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Post(self.line, player, Forced.DEAD_BLIND, amount, all_in))

    def both_blinds(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """One big blind of it is live, and the rest is dead."""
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
        if cards:
            self.muck(player, cards)

    def check(self, player: str) -> None:
        self.add(Action(self.line, player, _CHECK))

    def call(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Action(self.line, player, _CALL, amount, all_in))

    def call_to(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """A call written as the round's total."""
        self.call(player, max(0, amount - round_bets(self.events).get(player, 0)), all_in)

    def bet(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Action(self.line, player, _BET, amount, all_in))

    def raise_to(self, player: str, amount: Chips, all_in: bool = False) -> None:
        self.add(Action(self.line, player, _RAISE, amount, all_in))

    def raise_by(self, player: str, by: Chips, amount: Chips, all_in: bool = False) -> None:
        """`raises 4 to 6`, where the first figure is how far the bet goes up."""
        if amount - by != self._last_bet() and by not in self._raise_sizes(player, amount):
            rise = self.money(amount - max(round_bets(self.events).values(), default=0))
            self.disagree(
                f"{player}'s raise to {self.money(amount)} is a raise of {rise}, "
                f"but the log says {self.money(by)}."
            )
        self.raise_to(player, amount, all_in)

    def _last_bet(self) -> Chips | None:
        """Nearly always the bet to be matched, and much quicker to find."""
        for event in reversed(self.events):
            if type(event) is Action:
                if event.verb is _RAISE or event.verb is _BET:
                    return event.amount
            elif type(event) is Post:
                return event.amount
            elif type(event) is Board:
                break
        return 0

    def _raise_sizes(self, player: str, amount: Chips) -> set[Chips]:
        """Converters give the chips added instead, and a short big blind counts as a full one."""
        self._apply_stakes()
        bets = round_bets(self.events)
        sizes = {amount - max(bets.values(), default=0), amount - bets.get(player, 0)}
        big_blind = self.hand.big_blind or self.hand.small_bet or 0
        if not self.boards and big_blind > max(bets.values(), default=0):
            sizes.add(amount - big_blind)
        return sizes

    def raise_adding(self, player: str, amount: Chips, all_in: bool = False) -> None:
        """A raise written as the chips added."""
        self.raise_to(player, round_bets(self.events).get(player, 0) + amount, all_in)

    def go_all_in(self, player: str, amount: Chips) -> None:
        """Chips added, with no word on whether they call, bet or raise."""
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

    def river(self, cards: Cards, run: int = 0, earlier: Cards = ()) -> None:
        self._street(Street.RIVER, cards, run, earlier)

    def _street(self, street: Street, cards: Cards, run: int, earlier: Cards) -> None:
        if not cards:
            raise BadValueError(f"The {street.label} has no card.", "a card")
        if earlier and run in self.boards:
            self.board(earlier, run)
        self.boards[run] = self.boards.get(run, earlier) + cards
        self.add(Board(self.line, street, cards, run))
        self.shown.clear()

    def board(self, cards: Cards, run: int = 0) -> None:
        """The board as a summary repeats it. It is news only if it differs."""
        if cards and cards != self.boards.get(run):
            self.add(Board(self.line, None, cards, run))

    def show(self, player: str, cards: Cards = (), description: str = "") -> None:
        if cards and self.shown.get(player) != cards:
            self.shown[player] = cards
            # Before the river, and with two boards, a description is not of the final hand.
            final = description and len(self.boards) == 1 and len(self.boards.get(0, ())) == 5
            self.add(Show(self.line, player, cards, announced_kind(description) if final else None))

    def muck(self, player: str, cards: Cards = ()) -> None:
        self.add(Muck(self.line, player, cards))

    # Money.

    def refund(self, player: str, amount: Chips) -> None:
        self.last_refund = Refund(self.line, player, amount)
        self.add(self.last_refund)

    def win(self, player: str, amount: Chips) -> None:
        self.add(Win(self.line, player, amount))
        self.awarded = True

    def summary_win(self, player: str, amount: Chips) -> None:
        """A summary repeats the awards. It counts only in a hand that has no others."""
        if not self.awarded:
            self.summary_wins.append(Win(self.line, player, amount))

    def cash_out(self, player: str, amount: Chips) -> None:
        self.add(CashOut(self.line, player, amount))
        self.awarded = True

    def total(self, amount: Chips) -> None:
        """All the pots, before rake."""
        self.add(Total(self.line, amount))
        self.totalled = True

    def rake(self, amount: Chips) -> None:
        self.add(Rake(self.line, amount))

    # Closing the hand.

    def assume(self, assumption: str) -> None:
        if assumption not in self.hand.assumptions:
            self.hand.assumptions.append(assumption)

    def money(self, amount: Chips) -> str:
        in_cents = self.hand.currency and not self.hand.tournament
        return show_amount(amount, CENT if in_cents else WHOLE)

    def disagree(self, message: str, line: int | None = None) -> None:
        """Note that a figure which only repeats or follows from others does not match them."""
        self.hand.discrepancies += (Discrepancy(line or self.line, message),)

    @property
    def complete(self) -> bool:
        paid = self.awarded or bool(self.summary_wins)
        return self.hand.cancelled or (paid and (self.totalled or not self.states_total))

    def finish(self) -> None:
        """Called once, after the last line, if every line was understood."""
        hand = self.hand
        self._apply_stakes()
        if not self.awarded and not hand.cancelled:
            self.events += self.summary_wins
        self._return_only_the_uncalled_part()
        hand.open_ended = hand.open_ended or not (self.awarded and self.totalled)
        hand.cancelled = hand.cancelled and not self.awarded
        hand.seats.sort(key=_SEAT_NUMBER)
        if hand.tournament:
            hand.currency = None
        if hand.currency or any((getattr(e, "amount", 0) or 0) % WHOLE for e in self.events):
            hand.chip = CENT
        hand.problem = hand.problem or self._fault()

    def _return_only_the_uncalled_part(self) -> None:
        """In a walk some exports return the whole big blind, and leave it out of the pot."""
        refund, big_blind = self.last_refund, self.hand.big_blind or self.hand.small_bet
        if self.boards or not refund or refund.amount != big_blind:
            return
        if [event for event in self.events if type(event) is Action and event.amount]:
            return
        *_, matched, top = sorted([0, 0, *round_bets(self.events).values()])
        wins = [event for event in self.events if isinstance(event, Win)]
        if refund.amount == top > matched > 0 and [win.player for win in wins] == [refund.player]:
            refund.amount -= matched
            for event in self.events:
                if isinstance(event, Win | Total):
                    event.amount = (event.amount or 0) + matched

    def _apply_stakes(self) -> None:
        if self.stated_stakes:
            self.hand.set_stakes(*self.stated_stakes)
        if self.hand.structure is Structure.LIMIT and self.hand.small_bet is None:
            self.hand.small_bet = self.hand.big_blind

    def _fault(self) -> Problem | None:
        hand, seats = self.hand, self.hand.seats
        if hand.game is None:
            return Problem(hand.line, 1, "The hand does not name its game.", "the name of a game")
        if not self.complete:
            expected = "the total pot" if self.awarded else "the award of the pot"
            column = len(hand.text.split("\n")[self.line - hand.line].rstrip()) + 1
            return Problem(self.line, column, "The hand is cut short.", expected, unreadable=False)
        return seating_fault(hand) if seats or not hand.cancelled else None


def seating_fault(hand: Hand) -> Problem | None:
    seats = hand.seats
    if not 0 < len(seats) <= MAX_SEATS:
        return Problem(
            hand.line, 1, f"The hand lists {len(seats)} seats.", f"1 to {MAX_SEATS} seats"
        )
    if not len(seats) == len({s.player for s in seats}) == len({s.number for s in seats}):
        return Problem(hand.line, 1, "A seat or a name is listed twice.", "one name for each seat")
    return None
