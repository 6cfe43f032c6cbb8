"""Tells a faulty export from a faulty game, when a log's chips do not add up."""

from adjudicator.engine.case import Case
from adjudicator.engine.play import Play
from adjudicator.model.events import Action, Forced, Post
from adjudicator.model.money import Chips
from adjudicator.model.words import counted, listed


def likely_cause(case: Case, play: Play, surplus: Chips, rake: Chips) -> str | None:
    """What an export could have got wrong for the pot to be `surplus` more than was put in."""
    posts = sorted(case.record.each(Post), key=lambda post: post.amount)
    posted = {post.kind: post.amount for post in posts}
    small = case.hand.small_blind or posted.get(Forced.SMALL_BLIND, 0)
    big = case.hand.big_blind or posted.get(Forced.BIG_BLIND, 0)
    ante, size = posted.get(Forced.ANTE, 0), abs(surplus)
    fate = "missing" if surplus > 0 else "listed but never posted"
    if size == small:
        return f"one small blind: a dead blind may be {fate}"
    if size == big:
        return f"one big blind: a new player's blind may be {fate}"
    if size == small + big:
        return f"both blinds: a returning player's blinds may be {fate}"
    if ante and size % ante == 0 and size // ante <= len(case.hand.seats):
        return f"{counted(size // ante, 'ante')}: antes may be {fate}"
    if size == sum(play.uncalled.values()):
        return "the uncalled bet: the export may have counted it twice, or not at all"
    if size == rake:
        return "the rake: the export may have counted it twice, or not at all"
    if surplus > 0 and play.vanished:
        return f"unaccounted for: an action by {listed(play.vanished)} may be missing"
    if surplus > 0 and _is_a_call(case, play, size):
        return "the size of one bet: a call may be missing"
    return None


def _is_a_call(case: Case, play: Play, size: Chips) -> bool:
    someone_out = any(player.folded for player in play.table.players)
    return someone_out and any(action.amount == size for action in case.record.each(Action))
