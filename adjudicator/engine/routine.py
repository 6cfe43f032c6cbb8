"""Two short cuts for the hands that fill a log, where nothing is out of the ordinary.

Neither ever finds a fault. Each gives what the full stages would, or else gives up and leaves the
hand to them. So each takes only what is right under every house's rules.
"""

from collections import deque

from adjudicator.engine.betting.blinds import Blinds, take_blinds
from adjudicator.engine.cards.board import board_dealt_in_order
from adjudicator.engine.cards.hole_cards import hands_dealt
from adjudicator.engine.cards.shows import CardsRead
from adjudicator.engine.case import Case
from adjudicator.engine.open_facts.suits import lacks_suits
from adjudicator.engine.outcome import Outcome
from adjudicator.engine.payout.posted_rake import is_unlikely
from adjudicator.engine.play import Play
from adjudicator.engine.pots.claims import claims_of, holdings_of, misread_hands
from adjudicator.engine.pots.split import divide
from adjudicator.engine.table import Player, Table, seat_players
from adjudicator.model.events import (
    Action,
    Board,
    CashOut,
    DeadMoney,
    Deal,
    Discard,
    Rake,
    Refund,
    Total,
    Verb,
    Win,
)
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Award, Pot
from adjudicator.model.stacks import close_round, top_bet

# Python 3.11 is slow to look up a member of an enum, and these are needed for every action.
_FOLD, _CHECK, _CALL, _BET, _RAISE = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE
_NO_LIMIT = Structure.NO_LIMIT


def routine_play(case: Case) -> Play | None:
    """A logged no-limit hand with full blinds, in which all act in turn and bet enough."""
    record = case.record
    if not _is_plain_no_limit(case) or (board := board_dealt_in_order(case)) is None:
        return None
    hands = hands_dealt(case)
    for deal in record.each(Deal):
        if len(deal.cards) != hands.size or deal.cards != hands.dealt[deal.player]:
            return None
    table = seat_players(record)
    if not _bet_by_the_book(case, table, take_blinds(case, table)):
        return None
    return Play(table, [board], hands, [], table.uncalled(), betting_whole=True)


def _is_plain_no_limit(case: Case) -> bool:
    hand, record = case.hand, case.record
    return (
        hand.structure is _NO_LIMIT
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


def _bet_by_the_book(case: Case, table: Table, blinds: Blinds) -> bool:
    """Plays the hand on the table, and gathers the bets only at the end.

    So `level`, the bet to match, includes the `earlier` rounds. `able` are the players with both
    cards and chips, the next to act first.
    """
    if not blinds.last or not _are_ordinary(blinds, table):
        return False
    street, earlier, level, step = case.game.streets[0], 0, blinds.size, blinds.size
    able = deque([player for player in table.after_player(blinds.last) if not player.all_in])
    to_act, may_raise = len(able), True
    for event in case.hand.events:
        if type(event) is Action:
            if not to_act or (player := able.popleft()).name != event.player:
                return False
            to_act, verb = to_act - 1, event.verb
            if not able and player.bet >= level:  # With nobody to bet against, only a call is due.
                return False
            if verb is _FOLD:
                player.folded, player.folded_on = True, street
                continue
            if verb is _CALL:
                right = _puts_in(player, event, event.amount or 0) and player.bet <= level
                right = right and (player.bet == level or player.all_in)
            elif verb is _BET or verb is _RAISE:
                to = earlier + (event.amount or 0)
                right = may_raise and to > level and _puts_in(player, event, to - player.bet)
                may_raise = to >= level + step  # Rooms differ on what may follow a short all-in.
                right = right and (may_raise or player.all_in)
                level, step, to_act = to, to - level, len(able)
            else:
                right = verb is _CHECK and player.bet == level
            if not right:
                return False
            if not player.all_in:
                able.append(player)
        elif type(event) is Board:
            if event.early or not event.street or (to_act and _is_unfinished(able, level)):
                return False
            street, earlier, step = event.street, level, blinds.size
            able = deque([p for p in table.left_of_button() if not (p.folded or p.all_in)])
            to_act, may_raise = len(able), True
    if to_act and _is_unfinished(able, level):
        return False
    close_round(table.players)
    return len(able) < 2 or street is case.game.streets[-1]


def _puts_in(player: Player, action: Action, chips: Chips) -> bool:
    """False unless they fit the stack."""
    behind = player.behind or 0
    player.pay(chips)
    return 0 < chips <= behind and (player.all_in or not action.all_in)


def _is_unfinished(able: deque[Player], level: Chips) -> bool:
    return len(able) > 1 or able[0].bet < level


def routine_outcome(case: Case, play: Play, cards: CardsRead) -> Outcome | None:
    """One pot, paid whole to the last hand left or to the best one, with every figure agreeing."""
    each, players = case.record.each, play.table.players
    wins, totals = each(Win), each(Total)
    if len(wins) != 1 or len(totals) != 1 or not each(Rake) or each(DeadMoney) or each(CashOut):
        return None
    winner, pot, rake, left = wins[0].player, 0, 0, []
    for player in players:
        pot += player.live + player.ante + player.dead_money
        if not player.folded:
            left.append(player.name)
            if player.all_in and _is_outstaked(player, play.table):
                return None
    for fee in each(Rake):
        rake += fee.amount
    if (
        totals[0].amount != pot
        or wins[0].amount != pot - rake
        or [(refund.player, refund.amount) for refund in each(Refund)] != [*play.uncalled.items()]
        or (rake and (case.house.rake or is_unlikely(case, pot, rake)))
    ):
        return None
    paid, eligible = {winner: pot - rake}, tuple(left)
    outcome = Outcome([], [Pot(pot - rake, eligible, [])], paid.copy(), paid, rake)
    if left == [winner]:
        outcome.pots[0].awards = [Award(winner, case.game.rankings[0].half, pot - rake)]
        return outcome
    showdown, assumed = claims_of(case, play, cards, outcome.pots, True, paid)
    if assumed or lacks_suits(sum(showdown.hands.values(), play.boards[0])) or len(play.boards) > 1:
        return None
    division = divide(showdown)
    if division.due != paid or len(division.pots[0].awards) > 1:
        return None
    if any(misread_hands(case, cards, showdown)):
        return None
    outcome.pots = division.pots
    outcome.holdings = holdings_of(case, play, cards, showdown, showdown)
    return outcome


def _is_outstaked(player: Player, table: Table) -> bool:
    """Those who folded may have left a side pot that an all-in player cannot win."""
    return any(other.live > player.live or other.ante > player.ante for other in table.players)
