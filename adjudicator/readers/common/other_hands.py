"""Notices hands of another format in text that a reader would pass over as a title."""

import re
from collections.abc import Iterator

from adjudicator.model.hand import Hand
from adjudicator.readers.common.guard import unreadable

_ANOTHER_EXPORT = re.compile(
    r'(?im)"ohh" ?:|^variant ?=|-- starting hand #|<game gamecode=|"handVersion"'
    r"|^ *Seat ?\d+ ?: .*\n+ *Seat ?\d+ ?: "
)
_BOARD = re.compile(r"(?im)(?:^|;) *(?:board|flop):? +(?:10|[2-9TJQKA])[cdhs♣♦♥♠]")
# Two of these must come before the notes reader is asked, since it takes a while to load.
_PLAY = re.compile(
    r"(?i)\b(?:(?:(?:10|[2-9TJQKA])[cdhs♣♦♥♠])+|pot(?![ -]limit)|board|flop|turn|river|bet|call"
    r"|raise|check|fold|muck|win|all[ -]in|discard|show|deal|dealt|post|say|card|chip|seat)"
    r"(?:s|e?d|er)?(?!\w)"
)
_MOST_PARAGRAPHS = 20


def other_hands(text: str, source: str, line: int) -> Iterator[Hand]:
    if _ANOTHER_EXPORT.search(text):
        message = "These lines are hands in another format. Put them in a file of their own."
    elif _BOARD.search(text) or _holds_notes(text):
        message = "These lines look like table notes. Put them in a file of their own."
    else:
        return
    body = text.lstrip("\n")
    line += len(text) - len(body)
    yield unreadable(source, line, "unknown", body, message, "a hand's first line")


def _holds_notes(text: str) -> bool:
    if not _tells_of_play(text):
        return False
    from adjudicator.readers.notes import NOTES

    paragraphs = [part for part in text.split("\n\n") if _tells_of_play(part)]
    return any(map(NOTES.detect, {text, *paragraphs[:_MOST_PARAGRAPHS]}))


def _tells_of_play(text: str) -> bool:
    first = _PLAY.search(text)
    return first is not None and _PLAY.search(text, first.end()) is not None
