"""Keeps whatever goes wrong in reading one hand from costing any other."""

from collections.abc import Callable, Iterable

from adjudicator.model.hand import Hand, Problem
from adjudicator.readers.limits import MAX_HAND


def unreadable(
    source: str, line: int, site: str, text: str, message: str, expected: str = ""
) -> Hand:
    return Hand(source, line, site, text[:MAX_HAND], problem=Problem(line, 1, message, expected))


def too_long(source: str, line: int, site: str, text: str) -> Hand:
    message = f"The hand is longer than {MAX_HAND:,} characters."
    return unreadable(source, line, site, text[:200], message, "the start of the next hand")


def internal_error(error: Exception) -> str:
    return (
        f"An internal error stopped this hand ({type(error).__name__}: {error}). Please report it."
    )


def guarded(
    read: Callable[[str, str, int], Iterable[Hand]], text: str, source: str, line: int, site: str
) -> list[Hand]:
    """Read one hand's text."""
    if len(text) > MAX_HAND:
        return [too_long(source, line, site, text)]
    try:
        return list(read(text, source, line))
    except Exception as error:
        return [unreadable(source, line, site, text, internal_error(error))]
