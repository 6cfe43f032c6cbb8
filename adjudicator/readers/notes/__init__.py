"""Table notes: what a floor person types.

`boundaries` cuts the text into hands. `plain/` reads a hand that is all in the notation, and
`prose/` drafts one that is not. Both give statements, from which `build/` makes the hand.
They are imported when they are needed, so that input in other formats does not wait for them.
"""

from collections.abc import Iterator

from adjudicator.model.hand import Hand
from adjudicator.readers.format import Format


def read_notes(text: str, source: str, first_line: int = 1) -> Iterator[Hand]:
    from adjudicator.readers.notes.reader import read_notes

    return read_notes(text, source, first_line)


def _is_notes(head: str) -> bool:
    from adjudicator.readers.notes.reader import is_notes

    return is_notes(head)


def _last_start(text: str) -> int:
    from adjudicator.readers.notes.boundaries import last_hand_start

    return last_hand_start(text)


NOTES = Format("notes", ("table notes",), _is_notes, read_notes, _last_start)
