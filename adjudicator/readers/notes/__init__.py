"""Table notes: what a floor person types."""

from adjudicator.readers.format import Format
from adjudicator.readers.notes.reader import is_notes, last_hand_start, read_notes

NOTES = Format("notes", ("table notes",), is_notes, read_notes, last_hand_start)

__all__ = ["NOTES", "read_notes"]
