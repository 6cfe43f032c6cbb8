"""Reads one hand of a site's text log, by applying each of its lines to the site's builder.

There are two ways to lift the names out. The quick way replaces them throughout the hand at once.
If anything at all then goes wrong, the careful way starts again and tries each name in each line,
so a player may be called `folds` or `a: b (1)`, and an error has its exact place.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count, repeat

from msgspec import Struct

from adjudicator.model.hand import Hand, Problem
from adjudicator.readers.common.builder import HandBuilder
from adjudicator.readers.common.passing_over import MOST_PASSED_OVER, first_passed_over, has_figures
from adjudicator.readers.common.shapes import PLAYER, VALUE, BuilderStep, NotUnderstoodError, Shapes
from adjudicator.readers.common.values import BadValueError
from adjudicator.readers.limits import MAX_EVENTS, MAX_HAND, MAX_LINE, TOO_MANY_EVENTS
from adjudicator.readers.logs.plans import MARK, MARKS, Plan, Planner, UnusualLineError
from adjudicator.readers.logs.run_together import RunTogetherFinder
from adjudicator.readers.logs.site import CONVERTERS, Site
from adjudicator.readers.logs.strays import headless
from adjudicator.rulebook.games import GAMES

_A_LINE = "a line of a hand history"
_MOST_LINES_QUICKLY = 300  # Longer hands take the careful way, which enforces the limits.
_LINE_END = re.compile(r"\$(?=\)?$)")


class Piece(Struct, frozen=True):
    """From one heading up to the next."""

    site: Site
    text: str
    line: int


class _Masked(Struct, gc=False):
    """A hand with a mark in place of each name. `names` starts with a blank, for no mark."""

    names: list[str]
    text: str
    lines: list[str]


class _RunTogetherError(NotUnderstoodError):
    def __init__(self, offset: int) -> None:
        super().__init__(offset, "the end of the line", "two lines run together")


@cache
def reader_for(site: Site) -> "LineReader":
    return LineReader(site)


class LineReader:
    def __init__(self, site: Site) -> None:
        self.site = site
        converters = {**CONVERTERS, **site.converters}
        values = site.values.replace(r"\x01", MARK.pattern)
        self.shapes = Shapes(site.grammar or site.id, site.builder, values, converters)
        self._run_together = RunTogetherFinder(self.shapes, site, MARKS)
        self._plans = Planner(self.shapes, self._run_together).plans
        self._seat = re.compile(site.seat).match
        self._seated = _seat_finder(site.seat)
        self._before_name = re.compile(site.before_name).match

    def read_quickly(self, pieces: Sequence[Piece], source: str) -> list[Hand | None]:
        """Read many hands, a step at a time. Give None for each that has to be read carefully."""
        masked = [self._masked(piece.text) for piece in pieces]
        planned = [self._plans(each.text) if each else [] for each in masked]
        builders = [*map(_carry_out, map(self._builder, pieces, repeat(source)), masked, planned)]
        for builder in filter(None, builders):
            _finish(builder)
        return [builder.hand if builder else None for builder in builders]

    def read_carefully(self, text: str, source: str, first_line: int) -> list[Hand]:
        """Read the hand that `text` starts with, and any without a heading that follows it."""
        builder = self._builder(Piece(self.site, text, first_line), source)
        passed_over: list[Problem] = []
        hand, rest = builder.hand, self._line_by_line(builder, text.split("\n"), passed_over)
        _finish(builder, followed=bool(rest))
        if passed_over:
            hand.problem = first_passed_over(passed_over, rest_is_whole=not hand.problem)
        if not rest:
            return [hand]
        return [hand, *headless(rest, source, first_line + hand.text.count("\n") + 1)]

    def _builder(self, piece: Piece, source: str) -> HandBuilder:
        site = self.site
        return site.builder(Hand(source, piece.line, site.id, piece.text, house=site.id))

    def _masked(self, text: str) -> _Masked | None:
        if len(text) > MAX_HAND:
            return None
        text = text.rstrip()
        names = self._seated(text)
        if len(names) > len(MARKS) or (
            ")" in "".join(names) and self._seats_run_together(text, names)
        ):
            return None
        names.sort(key=len, reverse=True)
        for name, mark in zip(names, MARKS):  # noqa: B905
            if mark in text:
                return None
            text = mark.join(text.split(name))  # One search, where `replace` makes two.
        lines = text.split("\n")
        return _Masked(["", *names], text, lines) if len(lines) <= _MOST_LINES_QUICKLY else None

    def _seats_run_together(self, text: str, names: list[str]) -> bool:
        seats = filter(self._seat, map(str.strip, text.split("\n")[:_MOST_LINES_QUICKLY]))
        return any(
            len(line) > MAX_LINE or self._run_together.after_a_seat(line, names) for line in seats
        )

    def _line_by_line(
        self, builder: HandBuilder, lines: list[str], passed_over: list[Problem]
    ) -> str:
        """Apply the lines one by one, and return whatever follows the hand and is no part of it."""
        hand = builder.hand
        for index, line in enumerate(map(str.strip, lines)):
            if not line:
                continue
            try:
                player, steps = self._understand(line, hand)
                builder.line = hand.line + index
                for method, takes_player, arguments in steps:
                    method(builder, *[player] * takes_player, *arguments)
            except (NotUnderstoodError, BadValueError) as error:
                if builder.complete and not lines[index - 1].strip():
                    hand.text = "\n".join(lines[:index])
                    return "\n".join(lines[index:])
                problem = _problem(error, lines, index, hand)
                if problem.passed_over and len(passed_over) < MOST_PASSED_OVER:
                    passed_over.append(problem)
                else:
                    hand.problem = problem
            if len(hand.events) > MAX_EVENTS:
                hand.problem = Problem(
                    builder.line, 1, TOO_MANY_EVENTS, "the start of the next hand"
                )
            if hand.problem or (hand.game and hand.game not in GAMES):
                break
        return ""

    def _understand(self, line: str, hand: Hand) -> tuple[str, list[BuilderStep]]:
        """Find a line's player and steps. Names can be anything, so the longest goes first."""
        if len(line) > MAX_LINE:
            raise BadValueError(f"The line is longer than {MAX_LINE:,} characters.", _A_LINE)
        seated = [seat.player for seat in hand.seats]
        if not hand.events and (seat := self._seat(line)):
            if cut := self._run_together.after_a_seat(line, seated):
                raise _RunTogetherError(cut)
            self._refuse_if_run_together(line, seat.start(1), seat[1], [seat[1], *seated])
            return seat[1], self._steps(line, seat.start(1), seat[1])
        start = lead.end() if (lead := self._before_name(line)) else 0
        readings = [(at, name) for at in {start, 0} for name in seated if line.startswith(name, at)]
        # "Dealt to folds" is a deal, even at a table where somebody is called "Dealt to".
        opening = line[:start].strip()
        readings.sort(key=lambda reading: (reading == (0, opening), -len(reading[1]), reading[0]))
        errors: list[NotUnderstoodError | BadValueError] = []
        for at, name in [*readings, (0, "")]:
            try:
                steps = self._steps(line, at, name)
            except (NotUnderstoodError, BadValueError) as error:
                errors.append(error)
            else:
                self._refuse_if_run_together(line, at, name, seated)
                return name, steps
        raise max(errors, key=lambda error: (isinstance(error, BadValueError), error.offset))

    def _refuse_if_run_together(self, line: str, at: int, name: str, seated: list[str]) -> None:
        masked = line[:at] + PLAYER + line[at + len(name) :] if name else line
        if cut := self._run_together.second_line(masked, seated):
            raise _RunTogetherError(cut + len(name) - 1 if name and cut > at else cut)

    def _steps(self, line: str, at: int, name: str) -> list[BuilderStep]:
        masked = line[:at] + PLAYER + line[at + len(name) :] if name else line
        if VALUE in masked or masked.count(PLAYER) > bool(name):
            raise BadValueError("The line is not text.", _A_LINE)
        try:
            return self.shapes.steps(masked)
        except (NotUnderstoodError, BadValueError) as error:
            if name and error.offset > at:
                error.offset += len(name) - 1
            raise


def _carry_out(
    builder: HandBuilder, masked: _Masked | None, plans: list[Plan]
) -> HandBuilder | None:
    """Apply each line's plan to the builder. None if the hand has to be read carefully."""
    if not masked:
        return None
    hand, names = builder.hand, masked.names
    try:
        for builder.line, line, (apply, who, cuts) in zip(count(hand.line), masked.lines, plans):
            apply(builder, names[who], line, cuts)
    except (BadValueError, IndexError):  # The second is a stray mark, with no name.
        return None
    except UnusualLineError:
        # Nothing after the heading of a game that is not covered need be understood.
        return None if hand.game is None or hand.game in GAMES else builder
    return builder if len(hand.events) <= MAX_EVENTS else None


def _finish(builder: HandBuilder, followed: bool = False) -> None:
    hand = builder.hand
    if not hand.problem and (hand.game is None or hand.game in GAMES):
        ends_in_a_figure = bool(hand.events) and hand.events[-1].line == builder.line
        hand.open_ended = ends_in_a_figure and not followed and not hand.text.endswith("\n")
        builder.finish()


def _seat_finder(seat: str) -> Callable[[str], list[str]]:
    """Make a function that finds the names in a hand's first run of seat lines."""
    line = _LINE_END.sub(r"[^\\S\\n]*$", seat.replace("[^", "[^\\n"))
    first = re.compile(rf"\n\s*+(?:{line}).*", re.MULTILINE).search
    # The second choice takes all that follows the run, and so ends the search.
    run = re.compile(rf"\s*+(?:{line}).*|(?s:.+)", re.MULTILINE).findall

    def seated(text: str) -> list[str]:
        found = first(text)
        return [found[1], *filter(None, run(text, found.end()))] if found else []

    return seated


def _problem(
    error: NotUnderstoodError | BadValueError, lines: list[str], index: int, hand: Hand
) -> Problem:
    line, *rest = lines[index:]
    number, column = hand.line + index, error.offset + 1 + len(line) - len(line.lstrip())
    if isinstance(error, BadValueError):
        return Problem(number, column, str(error), error.expected, error.width)
    more = any(map(str.strip, rest))
    message = "This line is not understood." if more else "The hand is cut short in this line."
    if isinstance(error, _RunTogetherError):
        message = "Two lines are run together here."
    return Problem(
        number,
        column,
        message,
        error.expected,
        wording=error.wording,
        unreadable=not hand.game,
        passed_over=more and bool(hand.game),
        has_figures=has_figures(line, hand),
    )
