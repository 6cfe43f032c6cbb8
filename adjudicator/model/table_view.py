"""The table in the middle of a hand, as a floor sees it."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from adjudicator.model.events import Street
from adjudicator.model.money import Chips


class Choices(NamedTuple):
    """What a player may do. Amounts are totals for the round, or None if none is known or allowed.

    `why` is the one fact that limits them, if any does.
    """

    player: str
    call: Chips | None
    may_raise: bool
    least_raise: Chips | None = None
    most_raise: Chips | None = None
    in_front: Chips = 0
    may_act: bool = True
    why: str = ""
    nothing_between: bool = False  # A raise is of the least or the most, as with an open pair.


class Status(StrEnum):
    IN = "in"
    ALL_IN = "all-in"
    FOLDED = "folded"
    DEAD = "dead"


class SeatView(Struct, frozen=True):
    seat: int
    status: Status
    choices: Choices


class TableView(Struct, frozen=True):
    """The table as it stands. `pot` has this round's bets too, and is None if it is not known.

    `to_act` is None if the betting is complete, or if nothing says who opens it.
    """

    street: Street
    button: int | None
    seats: tuple[SeatView, ...]
    pot: Chips | None
    to_act: int | None
    is_complete: bool
