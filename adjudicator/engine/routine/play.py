"""Follows a logged hand with full blinds, in which all act in turn and every bet is a legal one."""

from collections import deque
from collections.abc import Iterator

from adjudicator.engine.betting.blinds import Blinds, take_blinds
from adjudicator.engine.cards.board import board_dealt_in_order
from adjudicator.engine.cards.hole_cards import hands_dealt
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError
from adjudicator.engine.play import Play
from adjudicator.engine.table import Player, Table, seat_players
from adjudicator.model.events import Action, Board, Deal, Discard, Event, Street, Verb
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips
from adjudicator.model.stacks import close_round, top_bet

# Python 3.11 is slow to look up a member of an enum, and these are needed for every action.
_FOLD, _CHECK, _CALL, _BET, _RAISE = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE
_NO_LIMIT, _POT_LIMIT = Structure.NO_LIMIT, Structure.POT_LIMIT


class _NotRoutineError(Exception):
    """It may be legal all the same."""


def routine_play(case: Case) -> Play | None:
    if not _is_a_plain_game(case) or (board := board_dealt_in_order(case)) is None:
        return None
    hands = hands_dealt(case)
    for deal in case.record.each(Deal):
        if len(deal.cards) != hands.size or deal.cards != hands.dealt[deal.player]:
            return None
    try:
        table = seat_players(case.record)
        _follow_the_betting(case, table, take_blinds(case, table))
    except (_NotRoutineError, DamagedRecordError):
        return None
    return Play(table, [board], hands, [], table.uncalled(), betting_whole=True)


def _is_a_plain_game(case: Case) -> bool:
    hand, record = case.hand, case.record
    return (
        (hand.structure is _NO_LIMIT or hand.structure is _POT_LIMIT)
        and hand.cap is None
        and case.house.betting_unit == "any"
        and case.game.is_only_a_board
        and not record.each(Discard)
        and not record.is_of_a_live_game()
    )


def _are_ordinary(blinds: Blinds, table: Table) -> bool:
    return (
        blinds.big is not None
        and blinds.big.amount == blinds.size == top_bet(table.players)
        and blinds.button_sure
        and not (blinds.straddle or blinds.wrong or blinds.over_stack or blinds.said_all_in)
    )


def _follow_the_betting(case: Case, table: Table, blinds: Blinds) -> None:
    """The bets are gathered only at the end, so each includes those of the `earlier` rounds."""
    if not blinds.last or not _are_ordinary(blinds, table):
        raise _NotRoutineError
    streets = case.game.streets[: len(case.record.each(Board)) + 1]
    pot_limit = table if case.hand.structure is _POT_LIMIT else None
    events, order, earlier = iter(case.hand.events), table.after_player(blinds.last), 0
    able: deque[Player] = deque()
    for street in streets:
        able = deque([player for player in order if not (player.folded or player.all_in)])
        earlier = _follow_a_round(events, street, able, earlier, blinds.size, pot_limit)
        order = table.left_of_button()
    if len(able) > 1 and len(streets) < len(case.game.streets):
        raise _NotRoutineError
    close_round(table.players)


def _follow_a_round(
    events: Iterator[Event],
    street: Street,
    able: deque[Player],
    earlier: Chips,
    big_blind: Chips,
    pot_limit: Table | None,
) -> Chips:
    """Takes `events` up to the next board, and returns the bet that is then matched.

    `able` are the players with both cards and chips, the next to act first.
    """
    level = max(earlier, big_blind)
    step, to_act, may_raise = big_blind, len(able), True
    for event in events:
        if type(event) is not Action:
            if type(event) is not Board:
                continue
            if event.early:
                raise _NotRoutineError
            break
        if not to_act or (player := able.popleft()).name != event.player:
            raise _NotRoutineError
        if not able and player.bet >= level:  # With nobody to bet against, only a call is due.
            raise _NotRoutineError
        to_act, verb = to_act - 1, event.verb
        if verb is _FOLD:
            player.fold(street)
            continue
        if verb is _CALL:
            _put_in(player, event, event.amount or 0)
            legal = player.bet == level or (player.all_in and player.bet < level)
        elif verb is _BET or verb is _RAISE:
            to = earlier + (event.amount or 0)
            if not may_raise or (pot_limit and to > _pot_sized(pot_limit, player, level)):
                raise _NotRoutineError
            _put_in(player, event, to - player.bet)
            full = to >= level + step
            legal = full or (player.all_in and to > level)
            may_raise = full  # Rooms differ on what may follow a short all-in.
            level, step, to_act = to, to - level, len(able)
        else:
            legal = verb is _CHECK and player.bet == level
        if not legal:
            raise _NotRoutineError
        if not player.all_in:
            able.append(player)
    if to_act and (len(able) > 1 or able[0].bet < level):
        raise _NotRoutineError
    return level


def _pot_sized(table: Table, raiser: Player, level: Chips) -> Chips:
    """Counting only live bets, which is the least that any house makes of the pot."""
    return level + sum([player.bet for player in table.players]) + level - raiser.bet


def _put_in(player: Player, action: Action, chips: Chips) -> None:
    behind = player.behind or 0
    if not 0 < chips <= behind or (action.all_in and chips < behind):
        raise _NotRoutineError
    player.pay(chips)
