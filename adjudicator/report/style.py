"""The formats that rulings can be written in."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from adjudicator.model.ruling import Finding, Ruling


class Style(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"
    CSV = "csv"
    HTML = "html"


class LineWriter(Struct, frozen=True):
    """A format that gives each hand one line. `with_finding` adds to a line already made."""

    line: Callable[[Ruling], str]
    with_finding: Callable[[str, Finding], str]
    heading: str = ""


def line_writer(style: Style) -> LineWriter | None:
    """Load the writer of a format that is for programs. Those for people have none."""
    if style is Style.JSONL:
        from adjudicator.report import record

        return LineWriter(record.json_line, record.with_finding)
    if style is Style.CSV:
        from adjudicator.report import spreadsheet

        return LineWriter(spreadsheet.csv_line, spreadsheet.with_finding, spreadsheet.csv_heading())
    return None
