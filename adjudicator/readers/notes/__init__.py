"""Table notes: what a floor person types.

`boundaries` cuts the text into hands. `words/` turns one hand's text into typed words, `phrases`
groups those by the grammar, and `narration` works out who each phrase is about and whether it is
stated as a fact. `facts/` takes the facts down as events. Wherever two readings are possible,
`doubts` has both made.
"""

from adjudicator.readers.format import Format
from adjudicator.readers.notes.boundaries import last_hand_start
from adjudicator.readers.notes.reader import is_notes, read_notes

NOTES = Format("notes", ("table notes",), is_notes, read_notes, last_hand_start)

__all__ = ["NOTES", "read_notes"]
