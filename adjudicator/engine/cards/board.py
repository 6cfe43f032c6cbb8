"""Puts each board together from its streets, and checks that it is a board."""

from operator import attrgetter

from msgspec import Struct

from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError
from adjudicator.engine.remarks import Breach, Remark
from adjudicator.model.cards import UNKNOWN, Cards, show_cards, strangers, without
from adjudicator.model.events import Board, Event, Street, Win
from adjudicator.model.words import capital, counted, listed
from adjudicator.rulebook.games import Game

_RUN, _FLOP = attrgetter("run"), Street.FLOP


class Boards(Struct, frozen=True):
    cards: list[Cards]
    in_doubt: bool  # Only the floor can say which cards play.
    remarks: list[Remark]


class _Laid(Struct, frozen=True):
    cards: Cards
    flaw: str = ""


def lay_out_boards(case: Case, early: list[Board]) -> Boards:
    """Put each board together. `early` are the cards that came before the betting was over."""
    if not early and (cards := board_dealt_in_order(case)) is not None:
        return Boards([cards], False, [])
    game, events = case.game, case.record.each(Board)
    in_doubt = bool(early) and not all(_dealt_again(case, board) for board in early)
    boards: dict[int, Cards] = {0: ()}
    flaws: list[Remark] = []
    withdrawn: Street | None = None
    for event in sorted(events, key=_RUN):
        if (street := event.street) is None:
            laid = _whole(game, event, boards.get(event.run, ()), boards[0])
        elif street not in game.round_on:
            laid = _Laid(boards.get(event.run, ()), f"{game.name} has no {street.label}.")
        elif street is _FLOP and len(event.cards) == 3 and game.rounds[0].board:
            laid = _whole_flop(event, boards.get(event.run, ()) if street is not withdrawn else ())
        else:
            before = game.board_size[street] - game.round_on[street].board
            known = boards.get(event.run, boards[0][:before])
            if street is withdrawn:
                known = known[:before]
            laid = _street(game, event, street, known)
            if len(known) < before and not (laid.flaw or case.record.may_omit or in_doubt):
                missing = game.before(street).label
                message = f"The log has no {missing}."
                raise DamagedRecordError(event, message, f"the {missing}", "bad-board")
            withdrawn = street if early and any(event is board for board in early) else None
        boards[event.run] = laid.cards
        if laid.flaw and not flaws:
            flaws.append(_bad_board(case, event, laid.flaw))
            in_doubt = True
    return Boards(list(boards.values()), in_doubt, flaws)


def board_dealt_in_order(case: Case) -> Cards | None:
    """Give the board, if there is one and each street came once, in its turn and at its size."""
    cards: Cards = ()
    due = iter(case.game.board_deals)
    for board in case.record.each(Board):
        if board.run or (board.street, len(board.cards)) != next(due, None):
            return None
        cards += board.cards
    return cards


def _dealt_again(case: Case, board: Board) -> bool:
    street = case.record.street_opened(board)
    later = case.record.after(board)
    return any(isinstance(e, Board) and (e.street, e.run) == (street, 0) for e in later)


def _street(game: Game, event: Board, street: Street, known: Cards) -> _Laid:
    cards, size = event.cards, game.board_size[street]
    if len(cards) != game.round_on[street].board:
        return _Laid(known + cards, f"{capital(street.named)} has {counted(len(cards), 'card')}.")
    before = size - len(cards)
    if len(known) <= before:
        return _Laid(known + (UNKNOWN,) * (before - len(known)) + cards)
    earlier = known[before:size]
    if strangers(cards, earlier):
        both = f"{show_cards(earlier)} and {show_cards(cards)}"
        return _Laid(known, f"The {street.label} is both {both}.")
    return _Laid(known[:before] + cards + known[size:])


def _whole_flop(event: Board, known: Cards) -> _Laid:
    """Lay out Courchevel's flop, which is often given with the card that was already out."""
    if strangers(known[:3], event.cards):
        return _Laid(
            known, f"The flop is both {show_cards(known[:3])} and {show_cards(event.cards)}."
        )
    return _Laid(known[:3] + without(event.cards, known[:3]) + known[3:])


def _whole(game: Game, event: Board, known: Cards, first: Cards) -> _Laid:
    cards, sizes = event.cards, game.board_size.values()
    if cards == known:
        return _Laid(known)
    shared = len(first) - len(cards)
    if event.run and shared >= game.board_size[game.streets[1]]:
        cards = first[:shared] + cards  # Only the cards that differ were given.
    shorter, longer = sorted((known, cards), key=len)
    if cards and len(cards) not in sizes:
        return _Laid(longer, f"The board has {counted(len(cards), 'card')}.")
    if strangers(shorter, longer):
        return _Laid(longer, f"The board is both {show_cards(known)} and {show_cards(cards)}.")
    return _Laid(longer)


def _bad_board(case: Case, event: Board, flaw: str) -> Breach:
    slip = " If that is a typing slip, correct it." if case.record.may_be_slip else ""
    # Of all the ways to spoil a board, the books cover only a flop with too many cards.
    flop = event.street is _FLOP and case.game.board_size.get(_FLOP)
    extra = len(event.cards) - flop if flop else 0
    cases = ("no-rule",) if extra < 1 else ("big-flop",) if extra > 1 else ()
    return Breach("bad-board", event, flaw + slip, cases=cases)


def short_board(case: Case, live: list[str], board: Cards) -> Breach:
    dealt = f"only {counted(len(board), 'card')} on the board" if board else "no board"
    when = f"with {dealt}" if case.game.full_board else "before the last round"
    message = f"The hand ended {when}, though {listed(live)} were still in it."
    last = [*case.hand.events, *case.record.each(Win)][-1]
    return Breach("bad-board", Event(last.line), message, cases=("short",))


def early_card(case: Case, at: Event, street: Street, message: str) -> Breach:
    own_way = case.house.early_card == "river-as-turn" and street is Street.TURN
    cases = ("river-as-turn",) if own_way else ("stud",) if case.game.upcards else ()
    return Breach("premature-board", at, message, cases=cases, setting="early_card")


def dealt_cards(game: Game, boards: list[Cards]) -> Cards:
    """List every board card once. A later run leaves out what it shares with the first."""
    cards = first = boards[0]
    if len(boards) == 1:
        return cards
    sizes = [0, *game.board_size.values()][:-1]
    for board in boards[1:]:
        cards += board[max(size for size in sizes if board[:size] == first[:size]) :]
    return cards
