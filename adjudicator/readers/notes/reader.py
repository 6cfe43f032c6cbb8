"""Reads table notes: finds where each hand starts, and applies its statements in order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from lark import Token, Tree

from adjudicator.model.hand import Hand, Problem
from adjudicator.readers.common.game_names import SPELLINGS
from adjudicator.readers.common.guard import internal_error, too_long, without_sign_off
from adjudicator.readers.limits import MAX_EVENTS, MAX_HAND, MAX_LINE, MAX_SEATS, TOO_MANY_EVENTS
from adjudicator.readers.notes import slips
from adjudicator.readers.notes.deeds import BYSTANDING, Deeds
from adjudicator.readers.notes.finish import finish
from adjudicator.readers.notes.roster import NotesError
from adjudicator.readers.notes.sheet import Sheet
from adjudicator.readers.notes.statements import (
    Reading,
    Statement,
    names_a_game,
    parse,
    read,
    statements_in,
)
from adjudicator.readers.notes.table import TableStatements

SITE = "notes"

_DASHES = re.compile(r"\s*[-–—]{2,}\s*")
_PLAIN_START = re.compile(r"(?i)\n(?=[ \t]*---+[ \t]*\n)")
_HEADINGS = {"heading", "table_name", "house", "chip", "currency", "complete_record"}
_ONLY_IN_NOTES = {"game", "board", "pot", "main_pot", "dealt_to"}
_MOST_FAULTS = 20
_OPENERS = {"hand", "game", "house", "limit", "pot.?limit", "no.?limit", "nl", "pl", "fl", "lh"} | {
    spelling.split()[0] for spelling in SPELLINGS
}
_MAY_OPEN_A_HAND = re.compile(
    rf"(?i)[456]|(?:{'|'.join(sorted(_OPENERS))})(?:he|h|o|e)?(?![a-z])|hold"
)


@dataclass(slots=True)
class _Draft:
    """One hand so far. `trailing` are headings that may turn out to belong to the next."""

    sheet: Sheet
    first: Statement | None = None
    last: Statement | None = None
    has_heading: bool = False
    has_game: bool = False
    has_body: bool = False
    faults: int = 0
    spoiled_for: int = 0  # Statements since the first fault.
    title: Problem | None = None
    trailing: list[Reading] = field(default_factory=list)

    def include(self, statement: Statement) -> None:
        self.first, self.last = self.first or statement, statement


def read_notes(text: str, source: str, first_line: int = 1) -> Iterator[Hand]:
    return NotesReader(without_sign_off(text), source, first_line).hands()


class NotesReader:
    def __init__(self, text: str, source: str, first_line: int) -> None:
        self.lines, self.source, self.first_line = text.split("\n"), source, first_line
        self.draft = self._new_draft()

    def _new_draft(self) -> _Draft:
        return _Draft(Sheet(Hand(self.source, self.first_line, SITE, "", partial=True)))

    def hands(self) -> Iterator[Hand]:
        for number, line in enumerate(self.lines, self.first_line):
            if _DASHES.fullmatch(line):
                yield from self._close()
            elif len(line) > MAX_HAND:
                message = f"The line is longer than {MAX_HAND:,} characters."
                self._spoil(Statement("", number, 1), Problem(number, 1, message, "a new line"))
            else:
                for statement in statements_in(line, number):
                    yield from self._take(statement)
        yield from self._close()

    def _take(self, statement: Statement) -> Iterator[Hand]:
        draft, names = self.draft, self.draft.sheet.roster.names
        if len(statement.text) > MAX_LINE:
            message = f"A statement is longer than {MAX_LINE:,} characters."
            self._spoil(
                statement, Problem(statement.line, statement.column, message, "';' or a new line")
            )
            return
        if draft.sheet.hand.problem and not _MAY_OPEN_A_HAND.match(statement.text):
            draft.spoiled_for += 1
            if draft.spoiled_for > _MOST_FAULTS:  # Only the start of the next hand matters now.
                draft.include(statement)
                return
        readings = read(statement, names)
        if readings is None and draft.faults < _MOST_FAULTS:
            tree = slips.unknown_game(statement, names)
            readings = [(statement, tree)] if tree else None
        if readings is None:
            yield from self._stumble(statement)
            return
        for part, tree in readings:
            if self._starts_a_hand(tree):
                yield from self._close(before=part, headed=tree.data == "heading")
            self._apply(part, tree)

    def _starts_a_hand(self, tree: Tree[Token]) -> bool:
        draft = self.draft
        if tree.data == "heading":
            return draft.has_heading or draft.has_body
        return draft.has_game and names_a_game(tree)

    def _stumble(self, statement: Statement) -> Iterator[Hand]:
        """A mistyped game still starts its own hand, and a title above a hand is no fault."""
        draft = self.draft
        draft.faults += 1
        if draft.faults > _MOST_FAULTS:
            self._spoil(statement, draft.title or Problem(statement.line, 1, "This is not notes."))
            return
        problem = slips.diagnose(statement, draft.sheet.roster.names)
        meant = problem.suggestion and parse(Statement(problem.suggestion, 0, 0), ())
        if meant and names_a_game(meant):
            if draft.has_game:
                yield from self._close(before=statement)
            self.draft.has_game = True
        elif (
            draft.first is None
            and not meant
            and statement.text == self._line(statement).strip(" .,!\t")
        ):
            draft.title = draft.title or problem
            return
        self._spoil(statement, problem)

    def _line(self, statement: Statement) -> str:
        return self.lines[statement.line - self.first_line]

    def _spoil(self, statement: Statement, problem: Problem) -> None:
        hand = self.draft.sheet.hand
        self._flush_headings()
        self.draft.include(statement)
        self.draft.has_body = True
        hand.problem = hand.problem or problem

    def _apply(self, statement: Statement, tree: Tree[Token]) -> None:
        draft = self.draft
        if tree.data in _HEADINGS and draft.has_body:
            draft.trailing.append((statement, tree))
            return
        if (
            draft.title
            and draft.first is None
            and tree.data not in _HEADINGS
            and not names_a_game(tree)
        ):
            draft.sheet.hand.problem = draft.title  # It was a statement after all.
        self._flush_headings()
        draft.has_heading |= tree.data == "heading"
        draft.has_game |= names_a_game(tree)
        draft.has_body |= tree.data not in _HEADINGS and tree.data != "game"
        self._run(statement, tree)

    def _flush_headings(self) -> None:
        trailing, self.draft.trailing = self.draft.trailing, []
        for statement, tree in trailing:
            self._run(statement, tree)

    def _run(self, statement: Statement, tree: Tree[Token]) -> None:
        sheet = self.draft.sheet
        self.draft.include(statement)
        if sheet.hand.problem:
            return
        sheet.statement = statement
        try:
            _interpret(sheet, tree)
        except NotesError as error:
            sheet.hand.problem = error.problem
        except Exception as error:
            sheet.hand.problem = Problem(statement.line, statement.column, internal_error(error))

    def _close(self, before: Statement | None = None, headed: bool = False) -> Iterator[Hand]:
        """End the hand. Headings that are set apart from it, above the next, go with the next."""
        draft, carried = self.draft, []
        if before and draft.last:
            last_line = draft.last.line
            apart = [
                s.line == before.line > last_line or s.line > last_line + headed
                for s, _ in draft.trailing
            ]
            keep = apart.index(True) if True in apart else len(apart)
            draft.trailing, carried = draft.trailing[:keep], draft.trailing[keep:]
        self._flush_headings()
        self.draft = self._new_draft()
        for statement, tree in carried:
            self._apply(statement, tree)
        if draft.first and draft.last:
            yield self._finished(draft, draft.first.line, draft.last.line)
        elif draft.title and before is None and not any(map(_DASHES.fullmatch, self.lines)):
            draft.sheet.hand.problem = draft.title
            yield self._finished(draft, draft.title.line, draft.title.line)

    def _finished(self, draft: _Draft, first: int, last: int) -> Hand:
        hand = draft.sheet.hand
        hand.line = min(first, hand.problem.line) if hand.problem else first
        hand.text = "\n".join(self.lines[hand.line - self.first_line : last - self.first_line + 1])
        if len(hand.text) > MAX_HAND:
            return too_long(self.source, hand.line, SITE, hand.text)
        try:
            if not hand.problem:
                finish(draft.sheet)
        except NotesError as error:
            hand.problem = error.problem
        except Exception as error:
            hand.problem = Problem(hand.line, 1, internal_error(error))
        return hand


def _interpret(sheet: Sheet, tree: Tree[Token]) -> None:
    if len(sheet.roster.names) > MAX_SEATS:
        raise NotesError(sheet.place(), f"More than {MAX_SEATS} players are named.", "a new hand")
    if len(sheet.hand.events) > MAX_EVENTS:
        raise NotesError(sheet.place(), TOO_MANY_EVENTS, "a new hand")
    if tree.data not in ("deed", "seated_deed"):
        getattr(TableStatements(sheet), tree.data)(tree)
        return
    clauses = [
        child for child in tree.children if isinstance(child, Tree) and child.data != "player"
    ]
    kinds = {str(clause.data) for clause in clauses}
    if tree.data == "seated_deed":
        player = TableStatements(sheet).seat(tree)
    else:
        player = sheet.players(tree, takes_part=not kinds <= BYSTANDING)[0]
    deeds = Deeds(sheet, player, kinds)
    for clause in clauses:
        getattr(deeds, clause.data)(clause)


def is_notes(head: str) -> bool:
    """Whether the text has a statement that only notes would, near its start."""
    lines = (line for line in head.split("\n") if len(line) <= MAX_HAND)
    statements = (s for line in lines for s in statements_in(line, 1) if len(s.text) <= MAX_LINE)
    understood = telling = total = 0
    for statement in islice(statements, 40):
        readings = (read(statement, ()) if total < 3 else None) or []
        tree = readings[0][1] if readings else parse(statement, ()) or _unknown_game(statement)
        total += 1
        understood += tree is not None
        telling += tree is not None and tree.data in _ONLY_IN_NOTES
        if tree and names_a_game(tree) and total <= 3:
            return True
    return telling > 0 and understood * 3 >= total * 2 - 1


def _unknown_game(statement: Statement) -> Tree[Token] | None:
    return slips.unknown_game(statement, ()) if statement.text[:4].lower() == "game" else None


def last_hand_start(text: str) -> int:
    if breaks := list(_PLAIN_START.finditer(text)):
        return breaks[-1].end()
    # The last few thousand characters hold several hands. The first of them may be only a part.
    offset = text.find("\n", max(0, len(text) - 20_000)) + 1
    hands = list(read_notes(text[offset:], ""))
    for before, hand in reversed(list(pairwise(hands[1:]))):
        if before.line + before.text.count("\n") < hand.line:
            return offset + sum(
                len(line) + 1 for line in text[offset:].split("\n")[: hand.line - 1]
            )
    return 0
