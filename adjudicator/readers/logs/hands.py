"""Splits text into site hands by their headings. One file may hold several sites."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice, pairwise
from operator import attrgetter

from adjudicator.model.hand import AT_A_TIME, Hand
from adjudicator.readers.common.guard import guarded, internal_error, unreadable
from adjudicator.readers.logs.lines import Piece, reader_for
from adjudicator.readers.logs.site import Site
from adjudicator.readers.logs.sites import SITES
from adjudicator.readers.logs.sites.pokerstars import ANY_BRAND
from adjudicator.readers.logs.strays import headless

_HEADINGS = "|".join(site.header for site in SITES)
_AT_LINE_START = re.compile(
    rf"(?!Table '|Seat |\*\*\* |[^ :\n]*+:)[ \t]*+(?:{_HEADINGS}|(?P<other>{ANY_BRAND.header}))"
)
_ANYWHERE = re.compile(_HEADINGS)
_LANDMARKS = {landmark for site in SITES for landmark in site.landmarks}
_SITE = attrgetter("site")


def is_log(head: str) -> bool:
    return any(_headings(head))


def last_hand_start(text: str) -> int:
    # The first that is found from the middle of a text may be only the end of a heading.
    last = [*_headings(text, max(0, len(text) - 6_000))][1:] or [*_headings(text)]
    return last[-1].start() if last else 0


def read_logs(text: str, source: str, line: int) -> Iterator[Hand]:
    headings = list(_headings(text))
    title = text[: headings[0].start()] if headings else text
    yield from headless(title, source, line)
    for _, run in groupby(_pieces(text, headings, line + title.count("\n")), _SITE):
        while pieces := list(islice(run, AT_A_TIME)):
            for piece, hands in zip(pieces, _read(pieces, source), strict=True):
                yield from (
                    _with_any_run_together(piece, hands, source) if hands[-1].problem else hands
                )


def _pieces(text: str, headings: list[re.Match[str]], line: int) -> Iterator[Piece]:
    spans = pairwise([*(heading.start() for heading in headings), len(text)])
    for heading, (start, end) in zip(headings, spans, strict=True):
        yield Piece(_site_of(heading), text[start:end], line)
        line += text.count("\n", start, end)


def _headings(text: str, start: int = 0) -> Iterator[re.Match[str]]:
    """Find each hand's heading. Trying only lines with a landmark is three times as fast."""
    for place in sorted({at for mark in _LANDMARKS for at in _lines_with(mark, text, start)}):
        if place >= start and (heading := _AT_LINE_START.match(text, place)):
            start = heading.end()  # It may have several lines.
            yield heading


def _lines_with(landmark: str, text: str, start: int) -> Iterator[int]:
    while (found := text.find(landmark, start)) >= 0:
        yield text.rfind("\n", 0, found) + 1
        start = text.find("\n", found) + 1 or len(text)


def _site_of(heading: re.Match[str]) -> Site:
    return ANY_BRAND if heading.lastgroup == "other" else _site_headed(heading[0].lstrip())


@lru_cache(maxsize=256)
def _site_headed(heading: str) -> Site:
    return next(site for site in SITES if re.fullmatch(site.header, heading))


def _read(pieces: list[Piece], source: str) -> list[list[Hand]]:
    """Read the hands in each of one site's pieces."""
    reader = reader_for(pieces[0].site)
    try:
        quick = reader.read_quickly(pieces, source)
    except Exception as error:
        if len(pieces) > 1:  # Each is then read by itself, so the error costs only its own hand.
            return [hands for piece in pieces for hands in _read([piece], source)]
        site, text, line = pieces[0].site, pieces[0].text, pieces[0].line
        return [[unreadable(source, line, site.id, text, internal_error(error))]]
    return [
        [hand] if hand else guarded(reader.read_carefully, p.text, source, p.line, p.site.id)
        for p, hand in zip(pieces, quick, strict=True)
    ]


def _with_any_run_together(piece: Piece, hands: list[Hand], source: str) -> Iterator[Hand]:
    """Give a piece's hands, and any that starts in mid-line because a client stopped there."""
    while (problem := hands[-1].problem) and (
        heading := _heading_in_mid_line(piece.text, problem.line - piece.line)
    ):
        first, rest = piece.text[: heading.start()], piece.text[heading.start() :]
        yield from _read([Piece(piece.site, first, piece.line)], source)[0]
        piece = Piece(_site_of(heading), rest, piece.line + first.count("\n"))
        (hands,) = _read([piece], source)
    yield from hands


def _heading_in_mid_line(text: str, line_index: int) -> re.Match[str] | None:
    lines = text.split("\n", line_index + 1)
    start = sum(len(line) + 1 for line in lines[:line_index])
    end = start + len(lines[line_index]) if line_index < len(lines) else start
    indent = len(text) - len(text.lstrip())
    own = _AT_LINE_START.match(text, indent)  # `Game Hand #1 - ` has another heading inside it.
    return _ANYWHERE.search(text, max(start + 1 + indent, own.end() if own else 0), end)
