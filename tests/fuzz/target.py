"""What the fuzzer and the mutation test both ask of any bytes at all."""

import io

from rich.console import Console

from adjudicator.batch.referee import Referee
from adjudicator.readers.decoding import NotTextError, blocks
from adjudicator.readers.formats import FORMATS, detect
from adjudicator.report.record import json_line
from adjudicator.report.spreadsheet import csv_line
from adjudicator.report.terminal.page import Page
from adjudicator.report.terminal.ruling import write_ruling


def format_of(folder):
    """The format that a folder of samples is in."""
    return FORMATS.get(folder, FORMATS["notes" if folder == "rules" else "logs"])


def rule_on_bytes(data, kind, as_text=False):
    """Raises if anything does, or if a hand meets an internal error that was caught on the way."""
    try:
        text = "".join(blocks(io.BytesIO(data)))
    except NotTextError:
        return
    detect(text)
    for hand in kind.read(text, "fuzz", 1):
        ruling = Referee().rule(hand)
        assert not (ruling.problem and "internal error" in ruling.problem.message), ruling.problem
        json_line(ruling)
        csv_line(ruling)
        if as_text or ruling.findings:
            write_ruling(Page(Console(width=60)), ruling)
