"""Splits text into site hands by their headings. One file may hold several sites."""

import re
from collections.abc import Iterator
from functools import lru_cache

from adjudicator.model.hand import Hand
from adjudicator.readers.common.guard import guarded
from adjudicator.readers.logs.lines import reader_for
from adjudicator.readers.logs.site import Site
from adjudicator.readers.logs.sites import SITES
from adjudicator.readers.logs.sites.pokerstars import ANY_BRAND
from adjudicator.readers.logs.strays import headless

_HEADINGS = "|".join(site.header for site in SITES)
# A line break is much quicker to search for than the start of a line, and no heading starts in
# the ways that most lines do.
_AT_LINE_START = re.compile(
    rf"\n(?!Seat |\*\*\* |\n|[^ :\n]*+:)[ \t]*+(?:{_HEADINGS}|(?P<other>{ANY_BRAND.header}))"
)
_ANYWHERE = re.compile(_HEADINGS)


def is_log(head: str) -> bool:
    return _AT_LINE_START.search("\n" + head) is not None


def last_hand_start(text: str) -> int:
    starts = [
        match.start() + 1 for match in _AT_LINE_START.finditer(text, max(0, len(text) - 20_000))
    ]
    return (starts or [match.start() + 1 for match in _AT_LINE_START.finditer(text)] or [0])[-1]


def read_logs(text: str, source: str, line: int) -> Iterator[Hand]:
    site, start = None, 0
    for match in _AT_LINE_START.finditer("\n" + text):
        yield from _read(site, text[start : match.start()], source, line)
        line += text.count("\n", start, match.start())
        site, start = _site_of(match), match.start()
    yield from _read(site, text[start:], source, line)


def _site_of(heading: re.Match[str]) -> Site:
    return ANY_BRAND if heading.lastgroup == "other" else _site_headed(heading[0].lstrip())


@lru_cache(maxsize=256)
def _site_headed(heading: str) -> Site:
    return next(site for site in SITES if re.fullmatch(site.header, heading))


def _read(site: Site | None, text: str, source: str, line: int) -> Iterator[Hand]:
    if site is None:
        yield from headless(text, source, line)
        return
    while True:
        hands = guarded(reader_for(site).read, text, source, line, site.id)
        # A client that stops in mid-line starts the next hand on that same line.
        glued = hands[-1].problem and _glued_heading(text, hands[-1].problem.line - line)
        if not glued:
            yield from hands
            return
        yield from guarded(reader_for(site).read, text[: glued.start()], source, line, site.id)
        line += text.count("\n", 0, glued.start())
        site, text = _site_of(glued), text[glued.start() :]


def _glued_heading(text: str, line_index: int) -> re.Match[str] | None:
    lines = text.split("\n", line_index + 1)
    start = sum(len(line) + 1 for line in lines[:line_index])
    end = start + len(lines[line_index]) if line_index < len(lines) else start
    indent = len(text) - len(text.lstrip())
    own = _ANYWHERE.match(text, indent)  # `Game Hand #1 - ` has another heading inside it.
    return _ANYWHERE.search(text, max(start + 1 + indent, own.end() if own else 0), end)
