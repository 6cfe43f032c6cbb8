"""What a floor asks between hands or at their end, the facts that it gives, and the reply."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from adjudicator.model.events import Event, Forced, PlayerEvent
from adjudicator.model.money import Chips


class Query(StrEnum):
    """Each value is how it is written."""

    BUTTON = "Where does the button go?"
    FINISHING_ORDER = "Who finishes higher?"
    BALANCE = "Who moves?"
    KILL = "Who owes a kill?"
    PENALTY = "How long is the penalty?"
    SHORT_STUB = "Is the stub long enough?"
    CHANGED_DRAW = "May the draw be changed?"
    ORDER_OF_SHOW = "Who shows first?"
    BOUNTY = "Who takes the bounty?"

    @property
    def needs_the_play(self) -> bool:
        """Whether the hand has to be played through to answer it."""
        return self in (Query.ORDER_OF_SHOW, Query.BOUNTY)


class Queried(Event):
    query: Query


class Occupied(Event):
    """The seats that had a player in the last hand."""

    seats: tuple[int, ...]


class BlindWasOn(Event):
    """The seat of a blind in the last hand. That of a dead small blind was empty."""

    kind: Forced
    seat: int


class Leaves(PlayerEvent):
    pass


class Arrives(PlayerEvent):
    pass


class Busts(PlayerEvent):
    table: str | None = None


class StartedWith(PlayerEvent):
    """The player's stack as the hand began, before any ante."""

    amount: Chips


class Prize(Event):
    place: int
    amount: Chips


class OpenSeats(Event):
    """The empty seats of the table that a player must move to."""

    seats: tuple[int, ...]


class ShortTablesBigBlind(Event):
    """The seat that had the big blind in the last hand at that table."""

    seat: int


class HasALegUp(PlayerEvent):
    """The player also won the pot before this one."""


class Penalised(PlayerEvent):
    count: int
    in_rounds: bool


class BetLast(PlayerEvent):
    """The player was the last to bet or raise in the last round, which is not given."""


class CheckedFirst(PlayerEvent):
    """Nobody bet in the last round, and the player opened it."""


class Countable(StrEnum):
    """Each value is written after its number."""

    PLAYERS_LEFT = "players left"  # In the event, as the hand began.
    PLAYERS_AT_THE_TABLE = "players at the table"
    CARDS_WANTED = "cards wanted"
    CARDS_IN_THE_STUB = "cards in the stub"  # With this draw's burn already off.
    BURN_CARDS = "burn cards"


class NumberOf(Event):
    kind: Countable
    number: int


class Circumstance(StrEnum):
    """Each value is how it is written."""

    NO_SMALL_BLIND = "No small blind"
    DIFFERENT_TABLES = "At different tables"
    HAND_FOR_HAND_ANNOUNCED = "Hand for hand was just announced"
    ANTE_PAID_BY_ANOTHER = "Somebody else paid the ante"
    NO_LEG_UP = "Nobody has a leg up"
    FULL_BET_WON = "A full bet was won"
    ONLY_BLINDS_WON = "Only the blinds were won"
    BURN_SEEN = "A burn card was seen"
    NUMBER_SAID = "Only the number was said"
    DISCARDS_DOWN = "The discards are down"
    ACTED_ON = "Somebody has acted on the number"
    DRAW_BEGUN = "The draw is being dealt"


class IsSo(Event):
    circumstance: Circumstance


# These tell nothing of how a hand was played.
FACTS_FOR_QUERIES = (
    Occupied, BlindWasOn, Leaves, Arrives, Busts, StartedWith, Prize, OpenSeats,
    ShortTablesBigBlind, HasALegUp, Penalised, NumberOf, IsSo,
)  # fmt: skip


class NextHand(Struct, frozen=True):
    """Seat numbers. A dead button keeps its empty seat, and a dead small blind is None."""

    dealt_in: tuple[int, ...]
    button: int
    small_blind: int | None
    big_blind: int
    waiting: tuple[int, ...] = ()


class Reply(NamedTuple):
    """The answer to a query: in a sentence, as the fields of the record, and to be drawn."""

    outcome: str
    fields: dict[str, object]
    next_hand: NextHand | None = None
