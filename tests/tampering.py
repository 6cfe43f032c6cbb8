"""Changes one figure of a log, or drops one line, and says whether anything was remarked on."""

import re
from typing import NamedTuple

from tests.support import rulings

FIGURE = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)*(?![a-zA-Z\d])")


class Tampered(NamedTuple):
    """`what` is the line with the changed figure in «», or with DROPPED before it."""

    what: str
    text: str


def with_a_figure_changed(text, random):
    """Its first digit changes, so that it is never a matter of rounding."""
    for match in FIGURE.finditer(text):
        start, end = match.span()
        at = start + next((n for n, c in enumerate(match[0]) if c in "123456789"), end - start - 1)
        digit = random.choice([d for d in "123456789" if d != text[at]])
        line_start = text.rfind("\n", 0, start) + 1
        line_end = text.find("\n", end) % (len(text) + 1)
        what = f"{text[line_start:start]}«{match[0]}»{text[end:line_end]}"
        yield Tampered(what.strip(), text[:at] + digit + text[at + 1 :])


def with_a_line_dropped(text):
    lines = text.splitlines(keepends=True)
    for number, line in enumerate(lines):
        if line.strip():
            yield Tampered(f"DROPPED {line.strip()}", "".join(lines[:number] + lines[number + 1 :]))


def remarks_on(text):
    try:
        return [(r.verdict, [finding.rule for finding in r.findings]) for r in rulings(text)]
    except ValueError as refusal:
        return [("refused", [str(refusal)])]


def passing_in_silence(text, random):
    before = remarks_on(text)
    for tampered in (*with_a_figure_changed(text, random), *with_a_line_dropped(text)):
        if remarks_on(tampered.text) == before:
            yield tampered.what
