"""Text in a log that belongs to none of its hands."""

import re
from collections.abc import Iterator

from adjudicator.model.hand import Hand
from adjudicator.readers.common.guard import unreadable

_SEAT_LINE = re.compile(r"^ *Seat ?\d+ ?: ", re.MULTILINE)


_OTHER_FORMAT = re.compile(
    r'(?im)"ohh" ?:|^variant ?=|-- starting hand #'
    r"|(?:^|;) *(?:board|flop):? +(?:10|[2-9TJQKA])[cdhs♣♦♥♠]"
)


def headless(text: str, source: str, first_line: int) -> Iterator[Hand]:
    """Text outside any hand is passed over as a title, unless it holds hands of its own."""
    if _OTHER_FORMAT.search(text):
        message = "These lines are hands in another format. Put them in a file of their own."
    elif (seat := _SEAT_LINE.search(text)) and _SEAT_LINE.search(text, seat.end()):
        message = "These lines are part of a hand, but no heading that is read comes before them."
    else:
        return
    body = text.lstrip("\n")
    line = first_line + len(text) - len(body)
    yield unreadable(source, line, "unknown", body, message, "a hand's first line")
