"""The facts that a ruling still needs, and the things that it could not check, as data."""

from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct

from adjudicator.model.events import Event
from adjudicator.model.money import Chips


class Fact(StrEnum):
    GAME = "game"
    PLAYERS = "players"  # Who is in the hand, and with what.
    CARDS = "cards"  # One player's.
    UPCARDS = "upcards"  # One player's, in stud.
    BOARD = "board"
    SUITS = "suits"
    FLUSH = "flush"
    BUTTON = "button"
    PUT_IN = "put-in"  # For the whole hand.
    ALL_IN_AMOUNT = "all-in-amount"
    BET_SIZE = "bet-size"
    BET_FACED = "bet-faced"
    SUBSTANTIAL_ACTION = "substantial-action"
    EXPOSED_CARD = "exposed-card"
    POTS = "pots"  # The sizes of the main pot and the side pot.
    SIDE_POT_PLAYERS = "side-pot-players"
    PAYMENT = "payment"
    SITE_RECORD = "site-record"
    BLIND_BET = "blind-bet"
    DEALER_CARDS = "dealer-cards"
    RAISE_OR_FOLD = "raise-or-fold"
    STREET = "street"
    OTHER_PLAYERS = "other-players"  # Whether anyone who is not named has cards.
    SEATS = "seats"
    LIMIT = "limit"  # Whether the game is limit, pot-limit or no-limit.
    FOLDED = "folded"  # Whether a player of whom nothing is said had folded.
    CHIPS = "chips"  # Which chips made up a sum.
    CHANGE = "change"  # Whether a player had been given change for a large chip.
    CHIPS_BEHIND = "chips-behind"
    HEARD = "heard"  # Whether a player's words were.
    DISCARDED = "discarded"  # Whether a player had.
    CHECKED = "checked"  # Whether the player who was to open had.
    RAKE = "rake"
    QUERY = "query"  # What the floor wants to know.
    BLINDS = "blinds"  # Where they were in the last hand.
    BUSTS = "busts"  # Who is out, and at which table.
    STACK = "stack"
    PRIZE = "prize"
    KILL = "kill"
    COUNT = "count"
    DRAW = "draw"  # How far it has got.
    LAST_ROUND = "last-round"
    WORDING = "wording"  # Which of several things a statement means.
    CONFIRM = "confirm"  # Whether the facts found in free words are right.


@dataclass(frozen=True, slots=True)
class Ask:
    """A question for a missing fact. `amount` picks out a pot, and `board` a board, from 0.

    One that is not `needed` only checks an assumption, on which the ruling stands meanwhile.
    `how` says how to give the fact in notes. Where each of the `choices` is simply some more
    statements, `answers` has them. They go just before the event that it is `about`, or else last.
    """

    kind: Fact
    text: str
    player: str | None = None
    choices: tuple[str, ...] = ()
    amount: Chips | None = None
    board: int = 0
    needed: bool = True
    how: str = ""
    about: Event | None = field(default=None, compare=False)
    answers: tuple[tuple[Event, ...], ...] = field(default=(), compare=False)

    @property
    def in_full(self) -> str:
        return f"{self.text} {self.how}".strip()


class Check(StrEnum):
    BETTING = "betting"
    ORDER_OF_PLAY = "order-of-play"
    STRADDLE = "straddle"
    LARGEST_BET = "largest-bet"
    DISCARD_TIMING = "discard-timing"
    UNCALLED_BET = "uncalled-bet"
    AMOUNTS = "amounts"
    AWARD = "award"
    DEALERS_CHOICE = "dealers-choice"
    IGNORED_RULE = "ignored-rule"


class Unchecked(Struct, frozen=True):
    kind: Check
    text: str
