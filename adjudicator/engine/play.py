"""The first stage: the hand is played again as recorded, and each breach judged as it comes."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct, field

from adjudicator.engine.betting.rounds import Betting, RoundWatcher
from adjudicator.engine.betting.totals import take_totals
from adjudicator.engine.cards.board import Boards, lay_out_boards, short_board
from adjudicator.engine.cards.fouls import Fouls
from adjudicator.engine.cards.hole_cards import HoleCardState
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError, TableState
from adjudicator.engine.floor.dealing import second_board_refused
from adjudicator.engine.floor.following import Floor, FloorRulings
from adjudicator.engine.floor.mucks import HandStatus
from adjudicator.engine.remarks import Remark
from adjudicator.engine.table import Table, seat_players
from adjudicator.model.asks import Check, Unchecked
from adjudicator.model.cards import Cards
from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Board, Deal, Discard, Muck, NoDiscard
from adjudicator.model.floor_events import StillIn
from adjudicator.model.money import Chips
from adjudicator.model.queries import Query

A = TypeVar("A")
B = TypeVar("B")

_CARDS = {Board, Deal, Discard}
_LIVE = HandStatus.LIVE


class Play(Struct, frozen=True):
    table: Table
    boards: list[Cards]
    hands: HoleCardState
    remarks: list[Remark]
    uncalled: dict[str, Chips]
    put_in: dict[str, Chips]
    over: bool = True
    betting_whole: bool = False  # Every chip in the pot is accounted for by the betting.
    totals_given: bool = False  # Or by what each player is said to be in for.
    board_in_doubt: bool = False  # Only the floor can say which cards play.
    all_in_unsized: bool = False
    has_a_gap: bool = False  # Somebody was passed over, or may have been.
    floor: FloorRulings = field(default_factory=FloorRulings)
    ended_early: bool = False  # The pot was awarded with cards to come.

    @property
    def chips_known(self) -> bool:
        return self.betting_whole or self.totals_given


class _Replay(Struct, frozen=True):
    """What follows a hand while it is played again."""

    betting: Betting
    fouls: Fouls
    floor: Floor | None


def play_out(case: Case, watcher: RoundWatcher | None = None) -> Play:
    """Replay the hand. `watcher` is shown the betting at the end of each round."""
    return _sum_up(_follow_the_events(_seat_and_post(case, watcher)))


def play_out_together(cases: Iterable[Case | None]) -> list[Play | None]:
    """Replay many hands, a step at a time. Give None for each whose record is damaged.

    That takes a third less time than a hand at a time, as the processor keeps to one step's code.
    """
    return _for_each(_sum_up, _for_each(_follow_the_events, _for_each(_seat_and_post, cases)))


def _for_each(step: Callable[[A], B], hands: Iterable[A | None]) -> list[B | None]:
    results: list[B | None] = []
    for hand in hands:
        try:
            results.append(None if hand is None else step(hand))
        except DamagedRecordError:
            results.append(None)
    return results


def _seat_and_post(case: Case, watcher: RoundWatcher | None = None) -> _Replay:
    table = seat_players(case.record)
    betting = Betting(case, table, watcher)
    fouls = Fouls(case, table, betting.coverage.from_the_start)
    floor = Floor(betting, fouls.hands) if case.record.is_of_a_live_game() else None
    return _Replay(betting, fouls, floor)


def _follow_the_events(replay: _Replay) -> _Replay:
    """Give each event to the betting or to the watch on the cards, and tell each of the other."""
    betting, fouls, floor = replay.betting, replay.fouls, replay.floor
    watching = fouls.watching
    for event in floor.follow() if floor else betting.case.hand.events:
        if type(event) is Action:
            betting.act(event)
        elif type(event) not in _CARDS and not floor:
            continue
        elif type(event) is Board:
            betting.deal(event)
        elif type(event) in _CARDS:
            betting.retire(fouls.take(event), event)
        if watching and fouls.street is not betting.street:
            betting.retire(fouls.reach(betting.street), event)
    return replay


def _sum_up(replay: _Replay) -> Play:
    """Close the betting, lay out the boards, and say how much of the hand the record gave."""
    betting, fouls, floor = replay.betting, replay.fouls, replay.floor
    case, record, table = betting.case, betting.record, betting.table
    betting.finish()
    boards = lay_out_boards(case, betting.early_boards)
    remarks = betting.remarks + boards.remarks
    if floor and (refused := second_board_refused(case, table, betting.coverage.whole)):
        boards = replace(boards, cards=boards.cards[:1])
        remarks.append(refused)
    ended_early = _ended_early(case, betting, boards)
    if ended_early:
        live = [player.name for player in table.in_hand()]
        remarks.append(short_board(case, live, min(boards.cards, key=len)))
    totals_given, over = False, True
    if record.may_omit:
        totals_given = take_totals(record, table, betting.coverage.whole)
        remarks += _not_given(case, betting.coverage.in_order)
        is_stopped = record.asks(Query.ORDER_OF_SHOW) or (floor and floor.rulings.stopped)
        over = not is_stopped and record.is_over(
            TableState(
                len(table.players),
                [p.name for p in table.in_hand() if not (p.retired and betting.coverage.whole)],
                boards.cards[0],
                boards.in_doubt,
                betting.coverage.whole,
                betting.coverage.whole or totals_given,
                betting.coverage.round_open,
            )
        )
    every_action_is_given = betting.coverage.whole or (record.may_omit and record.has(StillIn))
    hands = fouls.finish(boards.cards[0], every_action_is_given, bool(betting.early_boards))
    return Play(
        table,
        boards.cards,
        hands,
        remarks,
        table.uncalled(),
        {player.name: player.put_in for player in table.players},
        over,
        betting.coverage.whole,
        totals_given,
        boards.in_doubt or hands.nobody_discarded,
        betting.coverage.all_in_unsized,
        betting.turns.has_a_gap or betting.turns.unsure,
        floor.rulings
        if floor
        else FloorRulings(statuses=dict.fromkeys(betting.wagers.wrongly_folded, _LIVE)),
        ended_early,
    )


def _ended_early(case: Case, betting: Betting, boards: Boards) -> bool:
    """Tell whether two hands were live at the end, with cards still to come."""
    is_dealt_out = 0 < case.game.full_board == len(boards.cards[0])
    if is_dealt_out or not case.record.ends_where_the_hand_did:
        return False
    if len(live := betting.table.in_hand()) < 2:
        return False
    may_have_folded = betting.turns.unsure and not case.record.is_exact
    if boards.in_doubt or betting.wagers.wrongly_folded or may_have_folded:
        return False
    if len({player.name for player in live} - {muck.player for muck in case.record.each(Muck)}) < 2:
        return False
    if case.game.full_board:
        return len(boards.cards[0]) < case.game.full_board
    return betting.street is not case.game.streets[-1] and sum(p.can_act for p in live) > 1


def _not_given(case: Case, in_order: bool) -> list[Remark]:
    record, game = case.record, case.game
    gaps: list[Remark] = []
    if in_order:
        if case.hand.structure is None:
            text = "The largest bet (limit, pot-limit or no-limit was not given)."
            gaps.append(Unchecked(Check.LARGEST_BET, text))
    elif record.has_betting():
        forced = "the bring-in was" if game.upcards else "the blinds were"
        text = f"The order of play ({forced} not given)."
        gaps.append(Unchecked(Check.ORDER_OF_PLAY, text))
    else:
        gaps.append(Unchecked(Check.BETTING, "The betting (not given)."))
    if game.discards and not game.discard_optional and not record.has(Discard, NoDiscard):
        gaps.append(Unchecked(Check.DISCARD_TIMING, "When the discards were made (not given)."))
    return gaps
