"""One hand's share of the text, and how to point at a part of it."""

from bisect import bisect_right
from typing import NamedTuple, Protocol

from adjudicator.model.hand import Place, Problem


class Span(Protocol):
    """A word or a phrase, as offsets into a passage's text."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Stretch(NamedTuple):
    start: int
    end: int


class NotesError(Exception):
    """The words cannot be read in the way that was being tried."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class Passage:
    """`text` is whole lines, as typed. The hand runs from `start` to `end` within them."""

    def __init__(self, text: str, line: int, start: int, end: int) -> None:
        self.text, self.line, self.start, self.end = text, line, start, end
        self._line_starts = [0]
        for row in text.split("\n")[:-1]:
            self._line_starts.append(self._line_starts[-1] + len(row) + 1)

    def quote(self, span: Span) -> str:
        return " ".join(self.text[span.start : span.end].split())

    def place(self, span: Span) -> Place:
        row = bisect_right(self._line_starts, span.start) - 1
        return self.line + row, span.start - self._line_starts[row] + 1, span.end - span.start

    def problem(self, span: Span, message: str, expected: str = "", *choices: str) -> Problem:
        line, column, width = self.place(span)
        return Problem(line, column, message, expected, width, choices)

    def error(self, span: Span, message: str, expected: str = "", *choices: str) -> NotesError:
        return NotesError(self.problem(span, message, expected, *choices))
