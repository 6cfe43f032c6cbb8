"""Asks for the facts of a dispute one at a time, and builds the notes."""

import contextlib
import re
import sys
from collections.abc import Callable

import typer

from adjudicator.batch.referee import Referee
from adjudicator.cli.common import BAD_USAGE
from adjudicator.cli.reporter import page_on
from adjudicator.model.hand import Problem
from adjudicator.model.ruling import Ruling, Verdict
from adjudicator.readers.decoding import tidy
from adjudicator.readers.notes import read_notes
from adjudicator.readers.notes.statements import statements_in
from adjudicator.rulebook.games import NO_FLOP

Wording = Callable[[str], str]

# More often a slip than a fault, so these are queried before they are believed.
_DOUBTFUL = ("duplicate-card", "bad-board")
_GUESS = re.compile(r"Did you mean '(.+)'\?")


class Interview:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.statements: list[str] = []
        self.page = page_on(stderr=True)
        with contextlib.suppress(ImportError):  # Line editing. Windows consoles have their own.
            import readline  # noqa: F401

    def conduct(self) -> str:
        self._tell("Answer what you know. Enter skips a question, and Ctrl-C stops.")
        while not self._ask("Game", "such as Crazy Pineapple Hi-Lo, Irish or Hold'em", str):
            self._tell("The game is needed.")
        if self._ruling().verdict is Verdict.UNSUPPORTED:
            return self._notes()
        banked = self._ruling().game == NO_FLOP.id
        self._ask("Board", "such as Qh 7h" if banked else "such as 3h 4h Kc 8d Js", _after("board"))
        hint = "Ann Qs Qd blind 10 raises 20" if banked else "Ann Ah 2h, adding all-in if so"
        self._ask_for_several("Hand", f"one player at a time, such as {hint}", str)
        if banked:
            self._ask("Dealer", "the dealer's cards", _after("Dealer"))
        else:
            self._ask("Pot", "such as 120, or main 301; side 120", _after("pot"))
        self._ask_for_several(
            "Paid", "who was paid what, if anyone, such as Ann 120", _payment(banked)
        )
        while (ruling := self._ruling()).questions and self._ask(
            "Answer", ruling.questions[0], _reply_to(ruling.questions[0])
        ):
            pass
        print(file=sys.stderr)
        return self._notes()

    def _notes(self, *more: str) -> str:
        return "; ".join([*self.statements, *more])

    def _ruling(self) -> Ruling:
        return self.referee.rule(next(read_notes(self._notes(), "")))

    def _tell(self, text: str) -> None:
        self.page.say(text, style="dim")
        self.page.print()

    def _ask_for_several(self, label: str, hint: str, wording: Wording) -> None:
        while self._ask(label, hint, wording):
            hint = "another, or Enter if that is all"

    def _ask(self, label: str, hint: str, wording: Wording) -> bool:
        """True once an answer is accepted, and False if the question is skipped."""
        self._tell(hint if label == "Answer" else f"({hint})")
        typed = self._input(label)
        statement = wording(typed) if typed else ""
        while statement:
            problem = self._check(statement)
            if problem is None:
                break
            self._point_out(statement, problem)
            typed = self._input(label)
            if not problem.unreadable and (not typed or wording(typed) == statement):
                break
            statement = self._mended(statement, problem, typed, wording)
            if not statement:
                self._tell("That answer is left out. Type another, or press Enter to go on.")
                typed = self._input(label)
                statement = wording(typed) if typed else ""
        self.statements += [statement] if statement else []
        return bool(statement)

    def _input(self, label: str) -> str:
        """The answers are joined into one line, where a comment would hide all that follow."""
        while typed := self._line(label):
            if answer := "; ".join(statement.text for statement in statements_in(typed, 1)):
                return answer
        return ""

    def _line(self, label: str) -> str:
        prompt = f"{label}: "
        try:
            if not sys.stdout.isatty():  # Keep the prompt out of redirected results.
                print(prompt, end="", file=sys.stderr, flush=True)
                prompt = ""
            return tidy(input(prompt)).strip(" ;")
        except EOFError:
            if label != "Game":
                return ""
            print(file=sys.stderr)
            raise typer.Exit(BAD_USAGE) from None

    def _check(self, statement: str) -> Problem | None:
        """What is wrong with a new statement. The column counts from the statement's start."""
        text = self._notes(statement)
        start = len(text) - len(statement)
        hands = list(read_notes(text, ""))
        if len(hands) != 1:
            return Problem(1, 1, "That is not part of this hand.", width=len(statement))
        ruling = self.referee.rule(hands[0])
        if found := ruling.problem:
            column = max(1, found.column - start)
            suggestion = _as_meant(statement, found, found.column - start)
            return Problem(1, column, found.message, found.expected, found.width, suggestion)
        if ruling.game is None:
            return Problem(1, 1, "That is not a game.", "a game", len(statement))
        for finding in ruling.findings:
            if finding.rule in _DOUBTFUL and finding.column > start:
                return Problem(
                    1,
                    finding.column - start,
                    finding.message,
                    width=finding.width,
                    unreadable=False,
                )
        return None

    def _point_out(self, statement: str, problem: Problem) -> None:
        self.page.quote(
            len(self.statements) + 1, statement, problem.column, problem.width, "", indent=2
        )
        expected = (
            f" Expected {problem.expected}."
            if problem.expected and "?" not in problem.message
            else ""
        )
        self.page.say(problem.message + expected)
        if not problem.unreadable:
            self._tell("Type it again to correct it, or press Enter if that is what was dealt.")
        elif problem.suggestion:
            self._tell("Press Enter for yes, or type it again.")
        else:
            self._tell(
                "Type just that word again, or the whole answer. The Up arrow brings it back."
            )

    def _mended(self, statement: str, problem: Problem, typed: str, wording: Wording) -> str:
        """The rest of a faulty answer is kept when only the one word is typed again."""
        before, after = (
            statement[: problem.column - 1],
            statement[problem.column - 1 + problem.width :],
        )
        if not typed:
            return problem.suggestion
        one_word = " " not in typed and len(typed) <= problem.width + 2
        if problem.unreadable and one_word and self._check(before + typed + after) is None:
            return before + typed + after
        return wording(typed)


def _as_meant(statement: str, problem: Problem, column: int) -> str:
    """The statement with the problem's "Did you mean" taken up, or nothing if it has none."""
    guess = _GUESS.search(problem.message)
    if not guess or column < 1:
        return ""
    meant = statement[: column - 1] + guess[1] + statement[column - 1 + problem.width :]
    return "" if meant == statement else meant


def _after(keyword: str) -> Wording:
    """Put the keyword before a bare answer. One that already has a keyword is left as it is."""
    keywords = r"(?i)(?:board|flop|turn|river|first|pot|main|side|total|rake|dealer|[^\W\d]+ +in)\b"
    return lambda typed: typed if re.match(keywords, typed) else f"{keyword} {typed}"


def _payment(banked: bool) -> Wording:
    verb = "nets" if banked else "wins"
    bare = re.compile(r'("[^"]+"|[^\s;,:]+):?(?: +([-+$€£]*\d[\d.,]*\d|[-+$€£]*\d))?')

    def wording(typed: str) -> str:
        parts = [(bare.fullmatch(part), part) for part in re.split(r" *; *|, +", typed)]
        return "; ".join(f"{m[1]} {verb} {m[2] or ''}".strip() if m else part for m, part in parts)

    return wording


def _reply_to(question: str) -> Wording:
    """Turn the short answer that a question invites into a statement."""

    def wording(typed: str) -> str:
        if "flush" in question and typed.lower() in ("n", "no", "none", "nobody"):
            return "no flush"
        if "button" in question and " " not in typed:
            return f"button {typed}"
        if (side := re.search(r"'(side \S+ between)", question)) and not typed.lower().startswith(
            "side"
        ):
            return f"{side[1]} {typed}"
        if "five cards of the board" in question:
            return _after("board")(typed)
        if (owner := re.match(r"What were (\S+)'s cards", question)) and owner[
            1
        ].lower() not in typed.lower():
            return f"{owner[1]} {typed}"
        return typed

    return wording
