"""Keeps other people's text as text, in a terminal and in a spreadsheet."""

import re

# Control characters, the marks that reorder a line, and halves of a character.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def visible(text: str) -> str:
    """Write out as an escape each character that a terminal would obey."""
    if text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda match: match[0].encode("unicode_escape").decode(), text)


def inert(cell: str) -> str:
    """Make a cell that no spreadsheet will take for a formula."""
    cell = visible(cell)
    # Where the list separator is a semicolon, each one starts a new cell.
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", cell)
