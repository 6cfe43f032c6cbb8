"""Asks about side pots that notes leave unclear, but only when the answer could move a chip."""

from collections.abc import Iterator

from adjudicator.engine.case import Case
from adjudicator.engine.play import Play
from adjudicator.engine.pots.forming import ask_for_totals, dead_money
from adjudicator.engine.pots.split import Division, Showdown, divide
from adjudicator.engine.table import Player, Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.copies import replace
from adjudicator.model.events import PutIn, Rake, StatedPot, Total
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot
from adjudicator.model.words import listed


def side_pot_questions(case: Case, play: Play, showdown: Showdown) -> list[Ask]:
    """Ask who is in each side pot, when the all-in players named do not settle it."""
    if play.chips_known:
        return []
    table = play.table
    sides = [pot for pot in case.record.each(StatedPot) if pot.side]
    if not sides and _total_is_more_than_the_main_pot(case, table):
        return [Ask(Fact.POTS, "The total is more than the main pot. How much is the side pot?")]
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


def _short_stack_wins_too_much(case: Case, table: Table, showdown: Showdown) -> bool:
    """Tell whether a winner may have put in too little to have a claim on the whole pot."""
    if not showdown.pot_known:
        return False
    pot = showdown.pots[0].amount - dead_money(case.record)
    short = [p.name for p in table.in_hand() if _may_be_short(case, table, p, pot)]
    return bool(short) and not divide(showdown).due.keys().isdisjoint(short)


def _may_be_short(case: Case, table: Table, player: Player, pot: Chips) -> bool:
    rivals = [rival for rival in table.in_hand() if rival is not player]
    top = max((other.live for other in table.players if other is not player), default=0)
    # Two hands have no side pot, but any number of others may have paid in and folded.
    payers = len(table.players) if len(rivals) > 1 else case.house.max_players
    if any(each.amount for each in case.record.each(PutIn) if each.player == player.name):
        is_open = player.all_in or not all(rival.live for rival in rivals)
        return (is_open and pot > payers * player.live) or (player.live < top and pot > top)
    if player.live:  # The bets are told, and the pots follow from them.
        return False
    if player.all_in and top and len(rivals) > 1:
        # Bets that the player had no part in may all be on the side.
        others = sum(rival.live or (0 if rival.all_in else top) for rival in rivals)
        return case.record.has_betting() or pot - others < top
    return pot > payers * (player.start or pot)


def _total_is_more_than_the_main_pot(case: Case, table: Table) -> bool:
    totals, stated = case.record.each(Total), case.record.each(StatedPot)
    rake = sum(each.amount for each in case.record.each(Rake))
    is_more = bool(totals and stated) and totals[-1].amount > stated[0].amount + rake
    return is_more and len(table.in_hand()) > 2 and any(p.all_in for p in table.in_hand())


def _with_other_players(table: Table, pot: Pot, number: int, sides: int) -> Iterator[Pot]:
    all_in = [player.name for player in table.in_hand() if player.all_in]
    if len(all_in) > 1 and (number < sides - 1 or len(pot.eligible) < 2):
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
    question = f"{listed(short)} was all-in. How much was the main pot, and the side pot?"
    return Ask(Fact.POTS, question) if short else None
