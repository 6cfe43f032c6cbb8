"""What describes a site's text format, and the loop that reads a hand in any of them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from adjudicator.model.hand import Hand, Problem
from adjudicator.readers.builder import HandBuilder
from adjudicator.readers.limits import MAX_EVENTS, MAX_LINE, TOO_MANY_EVENTS
from adjudicator.readers.shapes import PLAYER, VALUE, Converter, NotUnderstoodError, Shapes, Step
from adjudicator.readers.values import BadValueError, parse_amount, parse_suited_cards
from adjudicator.rulebook.games import GAMES

# The values that most sites share. A site adds its own free text, which would otherwise make each
# table name, chat line and hand description a new shape.
BRACKETS = r"\[[^\]]*\]"
NUMBER = r"[$€£₹¥₮]?\d+(?:[.,]\d+)*"

_RUNS = {"first": 0, "second": 1, "third": 2, "1": 0, "2": 1, "3": 2}


def _number(text: str) -> int:
    digits = text.strip("[]")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 4):
        raise BadValueError(f"'{text}' is not a seat or a count.", "a small whole number")
    return int(digits)


def _run(text: str) -> int:
    if text.lower() not in _RUNS:
        raise BadValueError(f"There is no board '{text}'.", "the first, second or third board")
    return _RUNS[text.lower()]


CONVERTERS: Mapping[str, Converter] = {
    "amount": parse_amount,
    "cards": parse_suited_cards,
    "number": _number,
    "run": _run,
}


@dataclass
class Site:
    """`id` names the grammar and the house too. The patterns only find things; Lark reads them.

    title: empty for a second dialect of a site that is already listed.
    header: how a hand's first line starts.
    seat: a seat line, with the name as its one group.
    before_name: what may come before a name that does not start its line.
    values: what is lifted out of a line. It must not capture.
    """

    id: str
    title: str
    header: str
    seat: str
    before_name: str
    values: str = f"{BRACKETS}|{NUMBER}"
    builder: type[HandBuilder] = HandBuilder
    grammar: str = ""  # For a dialect with a grammar of its own.
    converters: Mapping[str, Converter] = field(default_factory=dict)

    @cached_property
    def reader(self) -> "LineReader":
        return LineReader(self)


class LineReader:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.shapes = Shapes(
            site.grammar or site.id, site.builder, site.values, {**CONVERTERS, **site.converters}
        )
        self._seat = re.compile(site.seat).match
        self._before_name = re.compile(site.before_name).match

    def read(self, text: str, source: str, first_line: int) -> Iterator[Hand]:
        """The hand that `text` starts with, and a second if one without a heading follows it."""
        hand = Hand(source, first_line, self.site.id, text, house=self.site.id)
        builder = self.site.builder(hand)
        lines = text.split("\n")
        stopped = self.feed(builder, lines, first_line)
        if (
            stopped is not None
            and hand.problem
            and builder.complete
            and _after_a_gap(lines, stopped)
        ):
            # What follows a finished hand and a blank line is no part of it.
            hand.problem, hand.text = None, "\n".join(lines[:stopped])
            builder.finish()
            yield hand
            yield from headless("\n".join(lines[stopped:]), source, first_line + stopped)
            return
        if stopped is None:
            hand.open_ended = (
                bool(lines[-1] and hand.events) and hand.events[-1].line == builder.line
            )
            builder.finish()
        yield hand

    def feed(self, builder: HandBuilder, lines: list[str], first_line: int) -> int | None:
        """Apply each line to the builder. Returns the index of the line that stopped it, if any."""
        hand, known, events = builder.hand, self.shapes.known, builder.events
        names: dict[str, str] = {}  # By the word that a line naming the player starts with.
        for number, line in enumerate(lines, first_line):
            line = line.strip()
            if not line:
                continue
            try:
                # Nearly every line is a name and then wording that has been seen before.
                player = names.get(line.partition(" ")[0])
                steps = known.get(PLAYER + line[len(player) :]) if player else None
                if steps is None:
                    player, steps = self._understand(line, names, hand)
                builder.line = number
                for method, takes_player, arguments in steps:
                    if takes_player:
                        method(builder, player, *arguments)
                    else:
                        method(builder, *arguments)
            except (NotUnderstoodError, BadValueError) as error:
                last = not any(map(str.strip, lines[number - first_line + 1 :]))
                hand.problem = _problem(error, number, lines[number - first_line], hand, last)
                return number - first_line
            if len(events) > MAX_EVENTS:
                hand.problem = Problem(number, 1, TOO_MANY_EVENTS, "the start of the next hand")
                return number - first_line
            if not events and hand.game and hand.game not in GAMES:
                return number - first_line
        return None

    def _understand(self, line: str, names: dict[str, str], hand: Hand) -> tuple[str, list[Step]]:
        if len(line) > MAX_LINE or PLAYER in line or VALUE in line:
            fault = (
                f"is longer than {MAX_LINE:,} characters" if len(line) > MAX_LINE else "is not text"
            )
            raise BadValueError(f"The line {fault}.", "a line of a hand history")
        shapes = self.shapes
        if not hand.events and (seat := self._seat(line)):
            name, word = seat[1], seat[1].partition(" ")[0]
            # An empty entry sends a name that one word does not identify the long way round.
            for key in (word, word + ":"):
                names[key] = name if name == word and key not in names else ""
            return name, self._steps(line, seat.start(1), name)

        start = lead.end() if (lead := self._before_name(line)) else 0
        name = names.get(line[start:].partition(" ")[0], "")
        masked = line[:start] + PLAYER + line[start + len(name) :] if name else line
        if name or not (lead or line.partition(" ")[0] in names):
            try:
                steps = shapes.known.get(masked)
                return name, shapes.steps(masked) if steps is None else steps
            except (NotUnderstoodError, BadValueError):
                pass
        return self._try_every_name(line, start, hand)

    def _try_every_name(self, line: str, start: int, hand: Hand) -> tuple[str, list[Step]]:
        """A name can look like anything, so the first reading that parses wins, longest first."""
        seated = [seat.player for seat in hand.seats]
        readings = [(at, n) for at in {start, 0} for n in seated if line.startswith(n, at)]
        readings.sort(key=lambda reading: (-len(reading[1]), reading[0]))
        errors: list[NotUnderstoodError | BadValueError] = []
        for at, name in [*readings, (0, "")]:
            try:
                return name, self._steps(line, at, name)
            except (NotUnderstoodError, BadValueError) as error:
                errors.append(error)
        raise max(errors, key=lambda error: (isinstance(error, BadValueError), error.offset))

    def _steps(self, line: str, at: int, name: str) -> list[Step]:
        masked = line[:at] + PLAYER + line[at + len(name) :] if name else line
        steps = self.shapes.known.get(masked)
        if steps is not None:
            return steps
        try:
            return self.shapes.steps(masked)
        except (NotUnderstoodError, BadValueError) as error:
            if name and error.offset > at:
                error.offset += len(name) - 1
            raise


def _after_a_gap(lines: list[str], index: int) -> bool:
    return not lines[index - 1].strip()


def _problem(
    error: NotUnderstoodError | BadValueError, number: int, line: str, hand: Hand, last: bool
) -> Problem:
    column = error.offset + 1 + len(line) - len(line.lstrip())
    if isinstance(error, BadValueError):
        return Problem(number, column, str(error), error.expected, error.width)
    message = "The hand is cut short in this line." if last else "This line is not understood."
    return Problem(
        number, column, message, error.expected, wording=error.wording, unreadable=not hand.game
    )


_SEAT_LINE = re.compile(r"^ *Seat ?\d+ ?: ", re.MULTILINE)


def headless(text: str, source: str, first_line: int) -> Iterator[Hand]:
    """Text outside any hand is passed over as a title, unless it is a hand without its heading."""
    if (seat := _SEAT_LINE.search(text)) and _SEAT_LINE.search(text, seat.end()):
        body = text.lstrip("\n")
        line = first_line + len(text) - len(body)
        message = "These lines are part of a hand, but no heading that is read comes before them."
        yield Hand(
            source, line, "unknown", body, problem=Problem(line, 1, message, "a hand's first line")
        )
