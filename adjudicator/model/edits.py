"""Changes to a list of statements, each at the words that some event or problem points to."""

from collections.abc import Callable
from copy import copy
from functools import reduce
from typing import TypeAlias

from adjudicator.model.statements import Statement, placed_at

Edit: TypeAlias = Callable[[list[Statement]], list[Statement]]


def place_of(given: Statement, statements: list[Statement]) -> int:
    """Find the statement that `given` was made from, or else the last one before its words."""

    def likeness(number: int) -> tuple[bool, int, int, bool]:
        other = statements[number]
        is_in_time = (other.line, other.column) <= (given.line, given.column)
        return is_in_time, other.line, other.column, type(other) is type(given)

    return max(range(len(statements)), key=likeness)


def _splice(given: Statement, start: int, end: int, others: tuple[Statement, ...]) -> Edit:
    def edit(statements: list[Statement]) -> list[Statement]:
        at, placed = place_of(given, statements), (placed_at(copy(o), given) for o in others)
        return [*statements[: at + start], *placed, *statements[at + end :]]

    return edit


def before(given: Statement, *others: Statement) -> Edit:
    return _splice(given, 0, 0, others)


def instead_of(given: Statement, *others: Statement) -> Edit:
    return _splice(given, 0, 1, others)


def after(given: Statement, *others: Statement) -> Edit:
    return _splice(given, 1, 1, others)


def adding(*others: Statement) -> Edit:
    return lambda statements: [*statements, *others]


def in_turn(*edits: Edit) -> Edit:
    return lambda statements: reduce(lambda so_far, edit: edit(so_far), edits, statements)
