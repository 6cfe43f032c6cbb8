"""Puts each board together from its streets, and checks that it is a board."""

from operator import attrgetter

from adjudicator.engine.docket import FLOOR_DISCRETION, FaultyRecordError
from adjudicator.engine.table import Table
from adjudicator.model.cards import UNKNOWN, Cards, show_cards, strangers
from adjudicator.model.events import BOARD_SIZE, Board, Street
from adjudicator.model.words import counted
from adjudicator.rulebook.citations import NO_RULE

FULL_BOARD = BOARD_SIZE[Street.RIVER]

_BEFORE = {Street.FLOP: 0, Street.TURN: 3, Street.RIVER: 4}


def lay_out_boards(table: Table) -> None:
    if not table.each(Board):
        return
    boards: dict[int, Cards] = {0: ()}
    withdrawn: Street | None = None
    for event in sorted(table.each(Board), key=attrgetter("run")):
        if event.street is None:
            boards[event.run] = _whole(table, event, boards.get(event.run, ()), boards[0])
            continue
        known = boards.get(event.run, boards[0][: _BEFORE[event.street]])
        if event.street is withdrawn:  # Dealt again, in place of cards that came early.
            known = known[: _BEFORE[event.street]]
        boards[event.run] = _street(table, event, event.street, known)
        withdrawn = (
            event.street if table.docket.ruling.findings and _was_early(table, event) else None
        )
    table.boards = list(boards.values())
    size = len(boards[0])
    table.street = Street.RIVER if size >= FULL_BOARD else Street(max(0, size - 2))


def _was_early(table: Table, event: Board) -> bool:
    place = ("premature-board", event.line, event.column)
    return any((f.rule, f.line, f.column) == place for f in table.docket.ruling.findings)


def _street(table: Table, event: Board, street: Street, known: Cards) -> Cards:
    before, size = _BEFORE[street], BOARD_SIZE[street]
    cards = event.cards
    if len(cards) != size - before:
        _fault(table, event, f"The {street.label} has {counted(len(cards), 'card')}.")
        return known + cards
    if len(known) < before:
        if not table.hand.partial and not table.board_in_doubt:
            missing = Street(street - 1).label
            raise FaultyRecordError(event, f"The log has no {missing}.", f"the {missing}")
        return known + (UNKNOWN,) * (before - len(known)) + cards
    if len(known) == before:
        return known + cards
    earlier = known[before:size]
    if strangers(cards, earlier):
        _fault(
            table,
            event,
            f"The {street.label} is both {show_cards(earlier)} and {show_cards(cards)}.",
        )
        return known
    return known[:before] + cards + known[size:]


def _whole(table: Table, event: Board, known: Cards, first: Cards) -> Cards:
    cards = event.cards
    if cards == known:
        return known
    if event.run and len(first) - len(cards) >= BOARD_SIZE[Street.FLOP]:
        cards = first[: len(first) - len(cards)] + cards  # Only the cards that differ were given.
    shorter, longer = sorted((known, cards), key=len)
    if len(cards) > FULL_BOARD or 0 < len(cards) < BOARD_SIZE[Street.FLOP]:
        _fault(table, event, f"The board has {counted(len(cards), 'card')}.")
    elif strangers(shorter, longer):
        _fault(table, event, f"The board is both {show_cards(known)} and {show_cards(cards)}.")
    return longer


def _fault(table: Table, event: Board, message: str) -> None:
    if not any(finding.rule == "bad-board" for finding in table.docket.ruling.findings):
        slip = " If that is a typing slip, correct it." if table.hand.partial else ""
        # Of all the ways to spoil a board, the books cover only a flop with too many cards.
        covered = event.street is Street.FLOP and len(event.cards) > BOARD_SIZE[Street.FLOP]
        sources = "" if covered else f"{NO_RULE}; {FLOOR_DISCRETION}"
        table.docket.find("bad-board", event, message + slip, sources=sources)
    table.board_in_doubt = True


def dealt_cards(boards: list[Cards]) -> list[Cards]:
    """Each board's own cards: a later run leaves out the streets it shares with the first."""
    first = boards[0]
    own = [first]
    for board in boards[1:]:
        shared = max(size for size in _BEFORE.values() if board[:size] == first[:size])
        own.append(board[shared:])
    return own
