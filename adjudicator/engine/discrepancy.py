"""Tells a faulty export from a faulty game, when a log's chips do not add up."""

from adjudicator.engine.table import Table
from adjudicator.model.events import Action, Forced, Post
from adjudicator.model.money import Chips
from adjudicator.model.words import counted, listed


def likely_cause(table: Table, surplus: Chips, rake: Chips) -> str | None:
    """What an export could have got wrong for the pot to be `surplus` more than was put in."""
    if table.hand.partial:
        return None
    posted = {post.kind: post.amount for post in sorted(table.each(Post), key=lambda p: p.amount)}
    small = table.hand.small_blind or posted.get(Forced.SMALL_BLIND, 0)
    big = table.hand.big_blind or posted.get(Forced.BIG_BLIND, 0)
    ante, size = posted.get(Forced.ANTE, 0), abs(surplus)
    fate = "missing" if surplus > 0 else "listed but never posted"
    if size == small:
        return f"one small blind: a dead blind may be {fate}"
    if size == big:
        return f"one big blind: a new player's blind may be {fate}"
    if size == small + big:
        return f"both blinds: a returning player's blinds may be {fate}"
    if ante and size % ante == 0 and size // ante <= len(table.hand.seats):
        return f"{counted(size // ante, 'ante')}: antes may be {fate}"
    if size == sum(table.uncalled.values()):
        return "the uncalled bet: the export may have counted it twice, or not at all"
    if size == rake:
        return "the rake: the export may have counted it twice, or not at all"
    if surplus > 0 and table.vanished:
        return f"unaccounted for: an action by {listed(table.vanished)} may be missing"
    if surplus > 0 and _is_a_call(table, size):
        return "the size of one bet: a call may be missing"
    return None


def _is_a_call(table: Table, size: Chips) -> bool:
    someone_out = len(table.in_hand()) < len(table.players)
    return someone_out and any(action.amount == size for action in table.each(Action))
