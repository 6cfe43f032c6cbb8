"""What the fuzzer and the mutation test both ask of any bytes at all."""

import io
from itertools import cycle

from rich.console import Console

from adjudicator.batch.referee import Referee
from adjudicator.batch.units import RefusedError, hands_in_text
from adjudicator.readers.decoding import NotTextError, blocks
from adjudicator.readers.formats import FORMATS, detect
from adjudicator.readers.logs.sites import SITES
from adjudicator.report.record import json_line
from adjudicator.report.spreadsheet import csv_line
from adjudicator.report.terminal.page import Page
from adjudicator.report.terminal.ruling import write_ruling
from tests.pasting import PASTED, wrapped
from tests.support import SAMPLES, sample


def format_of(folder):
    """The format that a folder of samples is in."""
    return FORMATS.get(folder, FORMATS["notes" if folder == "rules" else "logs"])


def saved_logs():
    """Each site's samples, in one of the ways that need a repair."""
    ways = [
        *(lambda text, way=way: way(text).encode() for way in PASTED.values()),
        lambda text: wrapped(text).encode(),
        lambda text: wrapped(text, 64, "> ").encode(),
        lambda text: text[:400].encode() + text[400:].encode("utf-16"),
        lambda text: f"{text}\n\n{sample('notes/holdem.txt')}".encode(),
    ]
    paths = [path for site in {site.id for site in SITES} for path in (SAMPLES / site).iterdir()]
    return [way(path.read_text(encoding="utf-8")) for path, way in zip(sorted(paths), cycle(ways))]


def rule_on_bytes(data, kind=None, as_text=False):
    """Raises if anything does, or if a hand meets an internal error that was caught on the way.

    With no `kind`, the bytes are taken as any file is.
    """
    try:
        text = "".join(blocks(io.BytesIO(data)))
        hands = kind.read(text, "fuzz", 1) if kind else hands_in_text(text, "fuzz")
    except (NotTextError, RefusedError):
        return
    if kind:
        detect(text)
    for hand in hands:
        ruling = Referee().rule(hand)
        assert not (ruling.problem and "internal error" in ruling.problem.message), ruling.problem
        json_line(ruling)
        csv_line(ruling)
        if as_text or ruling.findings:
            write_ruling(Page(Console(width=60)), ruling)
