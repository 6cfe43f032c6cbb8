"""A situation is a function that asks questions of a `Sheet` and writes table notes on it.

It is run from the top after every answer, and stops at the first question that has none. So any
answer can be changed, and the others are kept for as long as they still fit.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator.desk.situations.questions import SKIP, AnswerError, Names, Question, parts_of
from adjudicator.writers.notes import quoted


class Entry(NamedTuple):
    """`answer` is None for a fact that may be added, but is not asked for."""

    question: Question
    answer: str | None


class _UnansweredError(Exception):
    pass


@dataclass
class Sheet:
    answers: Mapping[str, str]
    entries: list[Entry] = field(default_factory=list)
    pending: Question | None = None
    table: str = ""
    game: list[str] = field(default_factory=list)  # The parts of the game statement.
    _seats: set[str] = field(default_factory=set)
    _names: dict[str, str] = field(default_factory=dict)
    _statements: list[str] = field(default_factory=list)

    def ask(self, question: Question) -> str:
        """The answer, which is empty if the question was skipped."""
        answer = self._answer(question)
        if answer is None:
            self.pending = question
            raise _UnansweredError
        self.entries.append(Entry(question, answer))
        return "" if answer == SKIP else answer

    def offer(self, question: Question) -> str:
        answer = self._answer(question) or SKIP
        self.entries.append(Entry(question, None if answer == SKIP else answer))
        return "" if answer == SKIP else answer

    def player(self, seat: str) -> str:
        self._seats.add(seat)
        return f"Seat {seat}"

    def write(self, *statements: str) -> None:
        self._statements += statements

    def fill(self, script: Callable[["Sheet"], None]) -> None:
        try:
            script(self)
        except _UnansweredError:
            return
        if seats := tuple(sorted(self._seats, key=int)):
            names = Names("names", "Names", "Who are the players?", seats, hint="Any may be blank.")
            self._names = parts_of(self.offer(names))

    @property
    def notes(self) -> str:
        table = self.table if self.table.isascii() and self.table.isdigit() else quoted(self.table)
        heading = [f"Table {table}"] * bool(self.table) + [", ".join(self.game)]
        seats = [f"Seat {n}: {quoted(self._names[n])}" for n in sorted(self._names, key=int)]
        return "\n".join([*heading, *seats, *self._statements])

    def _answer(self, question: Question) -> str | None:
        try:
            return question.checked(self.answers[question.key])
        except (KeyError, AnswerError):
            return None
