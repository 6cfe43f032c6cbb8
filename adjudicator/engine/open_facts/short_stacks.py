"""Finds a winner who may have put in too little to take the whole of a pot that is given as one.

There is a side pot above a player if two others put in more. Notes seldom say, so each function
here asks whether the facts that they do give leave room for one.
"""

from itertools import dropwhile, takewhile
from math import inf

from adjudicator.engine.betting.all_ins import ask_for_the_size
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import Move
from adjudicator.engine.play import Play
from adjudicator.engine.pots.forming import (
    ask_for_the_pots,
    ask_for_totals,
    dead_money,
    is_counted_whole,
    with_totals,
)
from adjudicator.engine.pots.split import Showdown, divide
from adjudicator.engine.table import Player, Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.events import Action, Board, PutIn
from adjudicator.model.money import Chips
from adjudicator.model.words import listed


def ask_about_a_short_winner(case: Case, table: Table, showdown: Showdown) -> Ask | None:
    """Ask for what would show a side pot, where the notes give one pot and not every total."""
    record, winners = case.record, [table.by_name[name] for name in divide(showdown).due]
    all_ins = [action for action in record.each(Action) if action.all_in]
    unsized = [told for told in all_ins if told.amount is None and not _has_a_stack(table, told)]
    if unsized and len(table.players) > 2 and any(winner.all_in for winner in winners):
        return ask_for_the_size(unsized[0])
    can_bet_on = sum(player.can_act for player in table.players) > 1
    holds_more = is_counted_whole(record) and showdown.total > sum(p.live for p in table.players)
    short = [winner.name for winner in winners if any(a.player == winner.name for a in all_ins)]
    if short and can_bet_on and holds_more:
        return ask_for_the_pots(f"{listed(short)} was all-in.")
    pot = showdown.pots[0].amount - dead_money(record)
    if showdown.pot_known and any(_may_be_short(case, table, each, pot) for each in winners):
        return ask_for_totals(record, table, "There may be a side pot.")
    return None


def _has_a_stack(table: Table, action: Action) -> bool:
    return table.by_name[action.player].start is not None


def _may_be_short(case: Case, table: Table, player: Player, pot: Chips) -> bool:
    """Go by the best that is known of a player: a total, the bets, a bare all-in, or a stack."""
    others = [other for other in table.players if other is not player]
    if player.name in with_totals(case.record):
        return _is_total_short(case, player, others, pot)
    if player.live:  # The bets are told, and the pots follow from them.
        return False
    if player.all_in and _may_have_missed_bets(case, player, others, pot):
        return True
    return player.start is not None and pot > _largest_single_pot(case, others, player.start)


def _is_total_short(case: Case, player: Player, others: list[Player], pot: Chips) -> bool:
    if player.live < max((other.live for other in others), default=0) < pot:
        return True  # Somebody put in more.
    has_matched_all = not player.all_in and all(other.live or other.folded for other in others)
    return not has_matched_all and pot > _largest_single_pot(case, others, player.live)


def _may_have_missed_bets(case: Case, player: Player, others: list[Player], pot: Chips) -> bool:
    """Tell whether chips that others are said to have put in may be beyond a bare all-in."""
    rivals, paid_in = [o for o in others if not o.folded], [o.live for o in others if o.live]
    if not paid_in or (len(rivals) < 2 and len(paid_in) < 2):
        return False
    if not is_counted_whole(case.record) and _was_all_in_before_the_bets(case, player):
        return False  # They are all on the side already.
    top = max(paid_in)
    theirs = sum(rival.live or (0 if rival.all_in else top) for rival in rivals)
    return case.record.has_betting() or pot - theirs < top


def _was_all_in_before_the_bets(case: Case, player: Player) -> bool:
    """Tell whether a street is dealt between a player's all-in and the first bet that is told."""
    earlier = takewhile(lambda event: not isinstance(event, Move), case.hand.events)
    since = dropwhile(lambda e: not (isinstance(e, PutIn) and e.player == player.name), earlier)
    return any(isinstance(event, Board) and event.street for event in since)


def _largest_single_pot(case: Case, others: list[Player], own: Chips) -> Chips:
    """Give the largest pot in which no two `others` can have put in more than a player's `own`.

    With Ann in for 50, Ben still in and Cy folded, that is 150. Any more, and both may be past 50.
    """
    known = with_totals(case.record)

    def surely_matched(other: Player) -> Chips:
        had_to_call = other.name not in known and not other.folded and not other.all_in
        return min(own, other.start or own) if had_to_call else min(own, other.live)

    def most_put_in(other: Player) -> float:
        return other.live if other.name in known else other.start or inf

    left_to_match = sorted(own - surely_matched(o) for o in others if most_put_in(o) > own)
    if len(left_to_match) < 2:  # But any number who are not named may have paid in and folded.
        return own * case.house.max_players
    return own + sum(map(surely_matched, others)) + sum(left_to_match[:2])


def ask_about_those_who_folded(case: Case, play: Play, showdown: Showdown) -> Ask | None:
    """Ask what was folded, where the pot is more than the totals of all who are left."""
    table, known = play.table, with_totals(case.record)
    untold = [player.name for player in table.players if player.name not in known]
    unexplained = showdown.total - dead_money(case.record) - sum(p.put_in for p in table.players)
    most = max(player.live + player.uncalled for player in table.players)
    short = [p.name for p in table.in_hand() if p.live < min(most, unexplained)]
    if not untold or divide(showdown).due.keys().isdisjoint(short):
        return None
    question = f"How much did {listed(untold)} put in before folding? There may be a side pot."
    return Ask(Fact.PUT_IN, question, untold[0] if len(untold) == 1 else None)
