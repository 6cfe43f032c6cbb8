"""Finds the lines of a hand that email may have wrapped.

Joining two lines wrongly could hide one in the other's free text, and then the hand would be
accused of what the hidden line explains. So a break is suspect only if the next word would not have
fitted, and what follows it does not start as a line of its own does. Where the grammar would take
anything at all after it, only the usual words may follow.
"""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from msgspec import Struct

from adjudicator.model.copies import replace

_NARROWEST, _WIDEST = 56, 100  # Mail wraps at 60 to 80 columns, with its quoting.
_SLACK = 4  # Quoting that has been taken off, and spaces that were dropped at the break.
_MOST_PIECES = 5
_STARTS_A_LINE = re.compile(
    r"\*\*|Seat ?\d+ ?:|(?:Table|Total|Board|Dealt|Uncalled|Player|Dealer|Main pot|Side pot) "
)
_UNFINISHED = re.compile(r"(?:,| to| by| for| from| with| and| the| of| eliminating)$")
# What free text at the end of a line is made of: a date, cards, a hand's name, or what was won.
_OF_AN_ENDING = re.compile(
    r"\b(?:[A-Z]{2,3}T|UTC|MSK|(?i:(?:ace|deuce|two|three|trey|four|five|six|seven|eight|nine|ten"
    r"|jack|queen|king|pair|club|diamond|heart|spade|kicker|card|trip|quad)(?:e?s)?|high|low|kind"
    r"|one|set|straight|flush|full|house|royal|over|higher|lower|badugi|and|with|won|lost|for|their"
    r"|own|bounty increases|increases|(?:pot )?not|awarded|(?:player )?cashed|out|cashout))\b"
)
_WORD = re.compile(r"[^\W\d_]{3}")


class Line(Struct, frozen=True):
    """A line of a hand, which may have been joined from several `pieces`."""

    text: str
    may_go_on: bool  # It may have been wrapped at its end.
    pieces: int = 1


def lines_of(text: str) -> list[Line]:
    """Split a hand into lines, or return none if no line can have been wrapped."""
    lines = [line.strip() for line in text.split("\n")]
    # A line of one word, such as a link, runs past any margin.
    width = max((len(line) for line in lines if " " in line), default=0)
    if width > _WIDEST:
        return []
    margin = max(width - _SLACK, _NARROWEST)
    found = [
        Line(line, bool(line and below) and len(f"{line} {below.split()[0]}") > margin)
        for line, below in pairwise([*lines, ""])
    ]
    return found if any(line.may_go_on for line in found) else []


def spans_around(lines: list[Line], index: int, names: Collection[str]) -> Iterator[range]:
    """Give the runs of lines, with this one in them, that may once have been a single line."""
    for start in range(index, max(-1, index - _MOST_PIECES), -1):
        for last in range(start + 1, min(len(lines), start + _MOST_PIECES)):
            if not _runs_on(lines[last - 1], lines[last], names):
                break
            if last >= index:
                yield range(start, last + 1)


def _runs_on(above: Line, below: Line, names: Collection[str]) -> bool:
    text = below.text
    starts_a_line = _STARTS_A_LINE.match(text) or any(
        text.startswith((f"{name}:", f"{name} ")) for name in names
    )
    return above.may_go_on and (not starts_a_line or _UNFINISHED.search(above.text) is not None)


def is_a_usual_ending(text: str) -> bool:
    return not _WORD.search(_OF_AN_ENDING.sub("", text))


def joined(lines: list[Line], span: range) -> list[Line]:
    pieces = lines[span.start : span.stop]
    text, count = " ".join(line.text for line in pieces), sum(line.pieces for line in pieces)
    return [*lines[: span.start], replace(pieces[-1], text=text, pieces=count), *lines[span.stop :]]
