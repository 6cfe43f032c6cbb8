"""Asks about side pots that notes leave unclear, but only when the answer could move a chip."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from math import inf

from adjudicator.engine.case import Case
from adjudicator.engine.evidence import Move
from adjudicator.engine.play import Play
from adjudicator.engine.pots.forming import (
    ask_for_totals,
    dead_money,
    is_counted_whole,
    with_totals,
)
from adjudicator.engine.pots.split import Division, Showdown, divide
from adjudicator.engine.table import Player, Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Board, PutIn, Rake, StatedPot, Total
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot
from adjudicator.model.words import listed


def side_pot_questions(case: Case, play: Play, showdown: Showdown) -> list[Ask]:
    """Ask who is in each side pot, when the all-in players named do not settle it."""
    table = play.table
    if play.chips_known:
        return _about_those_who_folded(case, play, showdown) if not play.betting_whole else []
    sides = [pot for pot in case.record.each(StatedPot) if pot.side]
    if not sides and _total_is_more_than_the_main_pot(case):
        return [Ask(Fact.POTS, "The total is more than the main pot. How much is the side pot?")]
    if not sides and (short := _winners_with_bets_beyond_them(case, table, showdown)):
        return [_ask_for_the_pots(short)]
    if not sides and _short_stack_wins_too_much(case, table, showdown):
        return [ask_for_totals(case.record, table, "There may be a side pot.")]
    asks = []
    for number, stated in enumerate(sides):
        pot = showdown.pots[number - len(sides)]
        if stated.between:
            continue
        others = _with_other_players(table, pot, number, len(sides))
        due = divide(replace(showdown, pots=[pot])).due
        if not pot.eligible or any(divide(replace(showdown, pots=[o])).due != due for o in others):
            names = tuple(player.name for player in table.in_hand())
            amount, two = case.money(pot.amount), ", ".join(names[-2:])
            question = f"Who is in the side pot of {amount}?"
            ask = Ask(Fact.SIDE_POT_PLAYERS, question, None, names, pot.amount, about=stated)
            asks.append(replace(ask, how=f"Write 'side {amount} between {two}'."))
    return asks


def _winners_with_bets_beyond_them(case: Case, table: Table, showdown: Showdown) -> list[str]:
    """Name any winner whose all-in is told, if two others may have bet the rest of the pot."""
    is_whole = is_counted_whole(case.record) and showdown.total > sum(p.live for p in table.players)
    if not is_whole or sum(player.can_act for player in table.players) < 2:
        return []
    told = {action.player for action in case.record.each(Action) if action.all_in}
    return [name for name in divide(showdown).due if name in told]


def _ask_for_the_pots(all_in: list[str]) -> Ask:
    question = f"{listed(all_in)} was all-in. How much was the main pot, and the side pot?"
    return Ask(Fact.POTS, question)


def _short_stack_wins_too_much(case: Case, table: Table, showdown: Showdown) -> bool:
    """Tell whether a winner may have put in too little to have a claim on the whole pot."""
    if not showdown.pot_known:
        return False
    pot = showdown.pots[0].amount - dead_money(case.record)
    short = [p.name for p in table.in_hand() if _may_be_short(case, table, p, pot)]
    return bool(short) and not divide(showdown).due.keys().isdisjoint(short)


def _may_be_short(case: Case, table: Table, player: Player, pot: Chips) -> bool:
    others = [other for other in table.players if other is not player]
    rivals = [other for other in others if not other.folded]
    top = max((other.live for other in others), default=0)
    if player.name in with_totals(case.record):
        is_open = player.all_in or not all(rival.live for rival in rivals)
        is_outbid = player.live < top < pot
        return is_outbid or (is_open and pot > _most_with_no_side_pot(case, others, player.live))
    if player.live or (not pot and _was_all_in_before_the_bets(case, player)):
        return False  # The bets are told, and the pots follow from them.
    if player.all_in and top and (len(rivals) > 1 or sum(bool(o.live) for o in others) > 1):
        # Bets that the player had no part in may all be on the side.
        theirs = sum(rival.live or (0 if rival.all_in else top) for rival in rivals)
        return case.record.has_betting() or pot - theirs < top
    return bool(player.start) and pot > _most_with_no_side_pot(case, others, player.start or 0)


def _was_all_in_before_the_bets(case: Case, player: Player) -> bool:
    """Tell whether a street is dealt between a player's all-in and the first bet that is told."""
    earlier = takewhile(lambda event: not isinstance(event, Move), case.hand.events)
    since = dropwhile(lambda e: not (isinstance(e, PutIn) and e.player == player.name), earlier)
    return any(isinstance(event, Board) and event.street for event in since)


def _most_with_no_side_pot(case: Case, others: list[Player], own: Chips) -> Chips:
    """Give the largest pot in which no two `others` can have put in more than a player's `own`."""
    known = with_totals(case.record)

    def at_least(other: Player) -> Chips:
        has_matched = other.name not in known and not other.folded and not other.all_in
        return min(own, other.start or own) if has_matched else min(own, other.live)

    def at_most(other: Player) -> float:
        return other.live if other.name in known else other.start or inf

    to_pass = sorted(own - at_least(other) for other in others if at_most(other) > own)
    if len(to_pass) < 2:  # Any number of players who are not named may have paid in and folded.
        return own * case.house.max_players
    return own + sum(map(at_least, others)) + sum(to_pass[:2])


def _about_those_who_folded(case: Case, play: Play, showdown: Showdown) -> list[Ask]:
    """Ask what was folded, if that may be more than a winner who is all-in can claim."""
    table, known = play.table, with_totals(case.record)
    untold = [player.name for player in table.players if player.name not in known]
    unexplained = showdown.total - dead_money(case.record) - sum(p.put_in for p in table.players)
    most = max(player.live + player.uncalled for player in table.players)
    short = [p.name for p in table.in_hand() if p.live < min(most, unexplained)]
    if not untold or divide(showdown).due.keys().isdisjoint(short):
        return []
    question = f"How much did {listed(untold)} put in before folding? There may be a side pot."
    return [Ask(Fact.PUT_IN, question, untold[0] if len(untold) == 1 else None)]


def _total_is_more_than_the_main_pot(case: Case) -> bool:
    totals, stated = case.record.each(Total), case.record.each(StatedPot)
    apart = sum(each.amount for each in case.record.each(Rake)) + dead_money(case.record)
    return bool(totals and stated) and totals[-1].amount > stated[0].amount + apart


def _with_other_players(table: Table, pot: Pot, number: int, sides: int) -> Iterator[Pot]:
    all_in = {p.name: p.live or p.start for p in table.in_hand() if p.all_in}
    may_differ = len(set(all_in.values())) > 1  # Then the larger is in a side pot.
    if len(all_in) > 1 and (may_differ or number < sides - 1 or len(pot.eligible) < 2):
        for name in all_in:
            yield Pot(pot.amount, (*pot.eligible, name))
    if len(all_in) <= number and len(pot.eligible) > 2:
        for name in pot.eligible:
            yield Pot(pot.amount, tuple(other for other in pot.eligible if other != name))


def side_pot_left_out(play: Play, division: Division, paid: dict[str, Chips]) -> Ask | None:
    """Ask for the pots if an all-in winner got less than the whole, as a main pot would be."""
    if play.chips_known or len(division.pots) > 1 or len(play.table.in_hand()) < 3:
        return None
    short = [
        name
        for name, due in division.due.items()
        if play.table.by_name[name].all_in and 0 < paid.get(name, 0) < due
    ]
    return _ask_for_the_pots(short) if short else None
