"""Asks about side pots that notes leave unclear, but only when the answer could move a chip."""

from collections.abc import Iterator

from adjudicator.engine.case import Case
from adjudicator.engine.open_facts.short_stacks import (
    ask_about_a_short_winner,
    ask_about_those_who_folded,
)
from adjudicator.engine.play import Play
from adjudicator.engine.pots.forming import ask_for_the_pots
from adjudicator.engine.pots.split import Division, Showdown, divide
from adjudicator.engine.table import Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.copies import replace
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot
from adjudicator.model.words import listed


def side_pot_questions(case: Case, play: Play, showdown: Showdown) -> list[Ask]:
    """Ask whether there is a side pot, or who is in each, when the notes do not settle it."""
    table = play.table
    sides = case.record.side_pots()
    if play.betting_whole or (play.chips_known and sides):
        return []
    if not sides:
        ask = (
            ask_about_those_who_folded(case, play, showdown)
            if play.chips_known
            else ask_about_a_short_winner(case, table, showdown)
        )
        return [ask] if ask else []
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
    return ask_for_the_pots(f"{listed(short)} was all-in.") if short else None
