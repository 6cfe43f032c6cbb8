"""Asks for the facts of a dispute one at a time, and builds the notes."""

import contextlib
import sys
from dataclasses import dataclass
from functools import partial

import typer

from adjudicator.batch.referee import Referee
from adjudicator.cli.common import BAD_USAGE
from adjudicator.cli.guided import NUMBERED, BackError, guide, list_situations
from adjudicator.cli.prompts import GAME, Prompt, opening_prompts, prompt_for
from adjudicator.cli.reporter import page_on
from adjudicator.desk.situations.replies import place_for, reworded
from adjudicator.model.asks import Ask
from adjudicator.model.copies import replace
from adjudicator.model.hand import Problem
from adjudicator.model.ruling import Ruling, Verdict
from adjudicator.readers.decoding import tidy
from adjudicator.readers.notes import read_notes
from adjudicator.readers.notes.words.typography import without_comments
from adjudicator.rulebook.games import GAMES

# More often a slip than a fault, so these are queried before they are believed.
_DOUBTFUL = ("duplicate-card", "bad-board")
_HELP = (
    "Answer in your own words, or like this: Ann Ah Kd; Ben mucks; board 2h 9h Kc 7d 4s; pot 120. "
    "Enter skips a question, 'back' takes back the last answer, and 'quit' stops."
)


@dataclass(frozen=True, slots=True)
class _Progress:
    """All that `back` has to undo."""

    notes: str
    step: int | None  # Among the opening prompts. None if the notes were given instead.
    again: bool = False  # The same prompt has just been answered.
    asked: frozenset[Ask | Problem] = frozenset()  # Nothing is asked twice.


class Interview:
    """With `notes`, it asks only for what they leave open."""

    def __init__(self, referee: Referee, notes: str = "") -> None:
        self.referee = referee
        self.history = [_Progress(notes, None if notes else 0)]
        self.page = page_on(stderr=True)
        with contextlib.suppress(ImportError):  # Line editing. Windows consoles have their own.
            import readline  # noqa: F401

    def conduct(self) -> str:
        if not self.history[0].notes:
            self._tell(
                "Answer what you know. Enter skips a question. You can type help, back or quit."
            )
        while True:
            try:
                if not (progress := self._next(self.history[-1])):
                    break
                self.history.append(progress)
            except BackError:
                del self.history[max(1, len(self.history) - 1) :]
                self._tell(f"So far: {self.history[-1].notes or 'nothing'}")
        if len(self.history) > 1:
            print(file=sys.stderr)
        return self.history[-1].notes

    def _next(self, now: _Progress) -> _Progress | None:
        """Ask one thing, if anything is left to ask."""
        rulings = self._rulings(now.notes)
        if not rulings:
            return self._begin(now) if now.step == 0 else None
        ruling = rulings[0]
        if len(rulings) > 1 or ruling.verdict is Verdict.UNSUPPORTED:
            return None
        opening = opening_prompts(GAMES.get(ruling.game or ""))
        if now.step is not None and now.step < len(opening):
            return self._open(now, opening[now.step])
        # An assumption is queried only of someone who is being asked for everything.
        asks = [ask for ask in ruling.asks if ask.needed or now.step is not None]
        open_points: list[Ask | Problem] = [ruling.problem] if ruling.problem else [*asks]
        point = next((point for point in open_points if point not in now.asked), None)
        if point is None:
            return None
        notes = (
            self._settle(now.notes, point)
            if isinstance(point, Problem)
            else self._fill_in(now.notes, point)
        )
        return replace(now, notes=notes, asked=now.asked | {point})

    def _fill_in(self, notes: str, ask: Ask) -> str:
        prompt, place = prompt_for(ask), place_for(ask, next(read_notes(notes, "")))
        if place is None:
            return self._ask(notes, prompt)
        self._tell(prompt.hint)
        typed = self._input(prompt.label)
        return (
            reworded(notes, place, prompt.wording(typed) + "; " * (not place[2]))
            if typed
            else notes
        )

    def _begin(self, now: _Progress) -> _Progress:
        """A situation's number leads through its questions, and a game through the usual ones."""
        list_situations(self.page)
        hint = f"Type its number, or name the game {GAME.hint}."
        while True:
            self._tell(hint)
            typed = self._input(GAME.label)
            if typed in NUMBERED:
                notes = guide(NUMBERED[typed], self.page, partial(self._input, needed=True))
                return replace(now, notes=notes, step=len(opening_prompts(None)))
            if notes := self._accept(now.notes, GAME, typed):
                return replace(now, notes=notes, step=1)
            hint = "The game is needed."

    def _open(self, now: _Progress, prompt: Prompt) -> _Progress:
        hint = "(another, or Enter if that is all)" if now.again else prompt.hint
        notes = self._ask(now.notes, prompt._replace(hint=hint))
        again = prompt.repeats and notes != now.notes
        return replace(now, notes=notes, step=(now.step or 0) + (not again), again=again)

    def _rulings(self, notes: str) -> list[Ruling]:
        return [self.referee.rule(hand) for hand in read_notes(notes, "")]

    def _tell(self, text: str) -> None:
        self.page.say(text, style="dim")
        self.page.print()

    def _ask(self, notes: str, prompt: Prompt) -> str:
        """The notes with one more answer, or as they were if the question is skipped."""
        self._tell(prompt.hint)
        return self._accept(notes, prompt, self._input(prompt.label))

    def _accept(self, notes: str, prompt: Prompt, typed: str) -> str:
        statement = prompt.wording(typed) if typed else ""
        while statement and (problem := self._check(notes, statement)):
            self._point_out(statement, problem)
            typed = self._input(prompt.label)
            if not problem.unreadable and (not typed or prompt.wording(typed) == statement):
                break
            statement = self._mended(notes, statement, problem, typed, prompt)
            if not statement:
                self._tell("That answer is left out. Type another, or press Enter to go on.")
                typed = self._input(prompt.label)
                statement = prompt.wording(typed) if typed else ""
        return _joined(notes, statement)

    def _check(self, notes: str, statement: str) -> Problem | None:
        """What is wrong with a new statement. The column counts from the statement's start."""
        text = _joined(notes, statement)
        line, start = text.count("\n") + 1, len(text.rpartition("\n")[2]) - len(statement)
        rulings = self._rulings(text)
        if len(rulings) != 1:
            return Problem(1, 1, "That is not part of this hand.", width=len(statement))
        ruling = rulings[0]
        if ruling.problem and ruling.problem.unreadable:
            if (ruling.problem.line, ruling.problem.column) > (line, start):
                return replace(ruling.problem, column=ruling.problem.column - start)
            return Problem(1, 1, ruling.problem.message, width=len(statement))
        if ruling.game is None:
            return Problem(1, 1, "That is not a game.", "a game", len(statement))
        for found in ruling.findings:
            if found.rule in _DOUBTFUL and (found.line, found.column) > (line, start):
                return Problem(
                    1, found.column - start, found.message, "", found.width, unreadable=False
                )
        return None

    def _point_out(self, statement: str, problem: Problem) -> None:
        self._show(statement, problem)
        if not problem.unreadable:
            self._tell("Type it again to correct it, or press Enter if that is what was dealt.")
        elif len(problem.choices) == 1:
            self._tell("Press Enter for yes, or type it again.")
        else:
            self._tell(
                "Type just that word again, or the whole answer. The Up arrow brings it back."
            )

    def _show(self, line: str, problem: Problem) -> None:
        self.page.quote(problem.line, line, problem.column, problem.width, "", indent=2)
        expected = (
            f" Expected {problem.expected}." if problem.expected and not problem.choices else ""
        )
        self.page.say(problem.message + expected)
        if len(problem.choices) > 1:
            for number, choice in enumerate(problem.choices, 1):
                self.page.say(choice.strip("; ") or "(leave it out)", f"{number:3}.", 5)

    def _mended(
        self, notes: str, statement: str, problem: Problem, typed: str, prompt: Prompt
    ) -> str:
        """The rest of a faulty answer is kept when only the one word is typed again."""
        problem = replace(problem, line=1)
        if (choice := _chosen(problem, typed)) is not None:
            return reworded(statement, problem.place, choice)
        mended = reworded(statement, problem.place, typed)
        one_word = typed and " " not in typed and len(typed) <= problem.width + 2
        if problem.unreadable and one_word and self._check(notes, mended) is None:
            return mended
        return prompt.wording(typed) if typed else ""

    def _settle(self, notes: str, problem: Problem) -> str:
        """Ask about some words in the notes, and keep all the others."""
        self._show(notes.split("\n")[problem.line - 1], problem)
        if len(problem.choices) > 1:
            self._tell("Type its number, or your own words. Enter skips the question.")
        elif problem.choices:
            self._tell("Press Enter for yes, or type the marked words again.")
        elif problem.unreadable:
            self._tell(
                "Type what should stand in place of the marked words, or - to leave them out."
            )
        else:
            self._tell("Add it as a statement, such as 'rake 5'. Enter skips the question.")
        typed = self._input("Answer")
        if (choice := _chosen(problem, typed)) is not None:
            return reworded(notes, problem.place, choice)
        if not typed:
            return notes
        added = _joined(notes, typed)
        if not problem.unreadable and not (problem.choices and self._rulings(added)[0].problem):
            return added
        return reworded(notes, problem.place, "" if typed == "-" else typed)

    def _input(self, label: str, needed: bool = False) -> str:
        """The answers are joined into one line, where a comment would hide all that follow."""
        while typed := self._line(label, needed or label == GAME.label):
            match typed.lower():
                case "help" | "?":
                    self._tell(_HELP)
                case "back":
                    raise BackError
                case "quit":
                    raise typer.Exit(BAD_USAGE)
                case _ if answer := without_comments(typed).strip(" ;"):
                    return answer
        return ""

    def _line(self, label: str, needed: bool) -> str:
        prompt = f"{label}: "
        try:
            if not sys.stdout.isatty():  # Keep the prompt out of redirected results.
                print(prompt, end="", file=sys.stderr, flush=True)
                prompt = ""
            return tidy(input(prompt)).strip(" ;")
        except EOFError:
            if not needed:
                return ""
            print(file=sys.stderr)
            raise typer.Exit(BAD_USAGE) from None


def _joined(notes: str, statement: str) -> str:
    if not notes or not statement:
        return notes or statement
    ends_in_a_comment = without_comments(notes).rstrip() != notes.rstrip()
    return notes.rstrip() + ("\n" if ends_in_a_comment else "; ") + statement


def _chosen(problem: Problem, typed: str) -> str | None:
    """Enter accepts a lone choice, and a number picks one of several."""
    if len(problem.choices) == 1:
        return None if typed and typed.lower() not in ("y", "yes") else problem.choices[0]
    numbered = {str(number): choice for number, choice in enumerate(problem.choices, 1)}
    return numbered.get(typed)
