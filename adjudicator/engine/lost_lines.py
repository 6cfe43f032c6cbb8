"""Whether one lost line would explain all that is wrong with a log.

A log is accused only when no faulty export explains it. So each line that could be missing is put
back in turn, and if the hand then has no fault at all, that is taken to be what happened.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile

from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError
from adjudicator.engine.outcome import Hearing
from adjudicator.engine.remarks import Breach, breaches
from adjudicator.engine.table import Player, seat_players
from adjudicator.model.cards import UNKNOWN
from adjudicator.model.copies import replace
from adjudicator.model.events import (
    FULL_BLINDS,
    Action,
    Board,
    Discard,
    Event,
    Forced,
    NoDiscard,
    Post,
    Refund,
    Verb,
)
from adjudicator.model.hand import Problem
from adjudicator.model.money import Chips
from adjudicator.model.stacks import Count, top_bet

_MOST_TRIED = 400
_OF_THE_AWARD = ("wrong-award", "pot-total", "incomplete-show", "misread-hand")
_OPENERS = (*FULL_BLINDS, Forced.STRADDLE)
_NO_FAULT = ("log-disagrees", "wrong-rake")
# No line that is missing can make these look broken.
_BEYOND_EXCUSE = (
    "missed-discard",
    "discard-count",
    "all-in-folded",
    "wrong-hole-count",
    "wrong-bring-in",
)


def lost_line(case: Case, hearing: Hearing, hear: Callable[[Case], Hearing]) -> Problem | None:
    faults = _faults(hearing)
    if not faults or any(fault.rule in _BEYOND_EXCUSE for fault in faults):
        return None
    if all(fault.rule == "wrong-award" for fault in faults):
        if _adds_up(case, hearing):
            return None
        if award := _lost_award(case, hearing):
            return award
    if any(fault.rule not in _OF_THE_AWARD for fault in faults) and (street := _lost_street(case)):
        return street
    hand, events = case.hand, case.hand.events
    if forced_bet := _lost_small_blind(case, hearing, faults) or _lost_bring_in(case, hearing):
        return forced_bet
    lines: list[tuple[int, Post | Action | Board]] = [*_posts(case), *_actions(case)]
    for place, line in (*lines, *_last_street(case))[:_MOST_TRIED]:
        mended = replace(hand, events=[*events[:place], line, *events[place:]])
        try:
            if _is_sound(case, hear(Case(mended, case.game, case.house))):
                what = _in_words(case, line)
                message = f"A line seems to be missing. With {what} here, every figure agrees."
                return Problem(line.line, 1, message, what, unreadable=False)
        except DamagedRecordError:
            continue
    return None


def _faults(hearing: Hearing) -> list[Breach]:
    return [breach for breach in breaches(hearing.remarks) if breach.rule not in _NO_FAULT]


def _is_sound(case: Case, mended: Hearing) -> bool:
    """What the reader found to disagree was worked out without the line, and is let pass."""
    doubts = sum(breach.rule == "log-disagrees" for breach in breaches(mended.remarks))
    return not _faults(mended) and doubts <= len(case.hand.discrepancies)


def _adds_up(case: Case, hearing: Hearing) -> bool:
    outcome = hearing.outcome
    return sum(outcome.due.values()) == sum((outcome.paid or {}).values())


def _lost_street(case: Case) -> Problem | None:
    game, boards = case.game, [board for board in case.record.each(Board) if not board.run]
    marked = {board.street for board in boards}
    for board in boards:
        reached = board.street or game.street_reached(board.cards)
        for street in game.streets[1:]:
            if street not in marked and not game.precedes(reached, street):
                message = f"The log has no line for {street.named}."
                return Problem(board.line, 1, message, street.named, unreadable=False)
    return None


def _lost_small_blind(case: Case, hearing: Hearing, faults: list[Breach]) -> Problem | None:
    """Where a raise is written as the chips added, putting the post back does not mend it."""
    posted = {post.kind for post in case.record.each(Post)}
    if Forced.SMALL_BLIND in posted or _surplus(hearing) != case.hand.small_blind:
        return None
    message = "The log has no small blind, and pays out one more than was put in."
    return Problem(faults[0].at.line, 1, message, "the small blind", unreadable=False)


def _lost_bring_in(case: Case, hearing: Hearing) -> Problem | None:
    actions = case.record.each(Action)
    if not case.game.upcards or not actions or any(a.verb is Verb.BRING_IN for a in actions):
        return None
    if not 0 < _surplus(hearing) <= (case.hand.small_bet or 0):
        return None
    message = "The log has no bring-in, and pays out more than was put in."
    return Problem(actions[0].line, 1, message, "the bring-in", unreadable=False)


def _surplus(hearing: Hearing) -> Chips:
    outcome = hearing.outcome
    return sum((outcome.paid or {}).values()) + outcome.rake - sum(hearing.put_in.values())


def _lost_award(case: Case, hearing: Hearing) -> Problem | None:
    """A winner has no award, nobody else got it, and the log's own summary disagrees."""
    due, paid = hearing.outcome.due, hearing.outcome.paid or {}
    unpaid = [name for name in due if not paid.get(name)]
    doubts = case.hand.discrepancies
    if not unpaid or not doubts or any(amount > due.get(name, 0) for name, amount in paid.items()):
        return None
    message = f"The award to {unpaid[0]} seems to be missing. {doubts[0].message}"
    return Problem(doubts[0].line, 1, message, "the award", unreadable=False)


def _posts(case: Case) -> Iterator[tuple[int, Post]]:
    hand, posts = case.hand, case.record.each(Post)
    posted = {post.kind: post.amount for post in sorted(posts, key=lambda post: post.amount)}
    small = hand.small_blind or posted.get(Forced.SMALL_BLIND)
    big = hand.big_blind or posted.get(Forced.BIG_BLIND) or hand.small_bet or 2 * (small or 0)
    sizes = {Forced.SMALL_BLIND: small or big // 2, Forced.BIG_BLIND: big}
    if case.game.upcards or Forced.BUTTON_BLIND in posted:
        sizes = {}
    elif case.game.button_blind and not posted.keys() & sizes:
        sizes = {Forced.BUTTON_BLIND: big or posted.get(Forced.ANTE, 0)}
    line = posts[0].line if posts else hand.line
    table = seat_players(case.record)
    # A new player posts a big blind too, so one from any other seat proves nothing.
    smalls = [table.by_name[post.player] for post in posts if post.kind is Forced.SMALL_BLIND]
    owed = [(table.after_player(player)[0], Forced.BIG_BLIND) for player in smalls[:1]]
    for player in table.players:
        own = {post.kind for post in posts if post.player == player.name}
        if Forced.ANTE in posted and Forced.ANTE not in own:
            yield 0, Post(line, player.name, Forced.ANTE, posted[Forced.ANTE])
        for kind, size in sizes.items():
            if size and own <= {Forced.ANTE} and (kind not in posted or (player, kind) in owed):
                yield 0, Post(line, player.name, kind, size)


def _actions(case: Case) -> Iterator[tuple[int, Action]]:
    """At each gap in the betting, whatever the player whose turn it was could have done."""
    table, events, count = seat_players(case.record), case.hand.events, Count()
    order: list[Player] = table.players if case.game.upcards else []
    anyone_opens = bool(case.game.upcards)  # The mended hand is held to the upcards.
    acted: set[str] = set()
    for place, event in enumerate(events):
        if isinstance(event, Action | Board | Refund) or _ends_the_betting(events, place):
            # A player who posted to join the game hides whose turn comes first.
            joined = [p for p in order if p.name not in acted and count[p.name].bet]
            able = [p for p in order if _can_act(count, p)]
            due = able if anyone_opens else able[:1] + joined
            contested = sum(not count[player.name].folded for player in order) > 1
            next_up = event.player if isinstance(event, Action) else None  # Never twice running.
            for player in [p for p in due if contested and p.name != next_up]:
                for verb, amount in _choices(count, player.name, events[place:]):
                    if acted or not anyone_opens:
                        yield place, Action(event.line, player.name, verb, amount)
                    elif amount:
                        yield place, Action(event.line, player.name, Verb.BRING_IN, amount)
        count.add(event)
        if isinstance(event, Action):
            acted.add(event.player)
            anyone_opens = False
        if isinstance(event, Board) and event.ends_a_round:
            order, anyone_opens = table.left_of_button(), bool(case.game.upcards)
        elif isinstance(event, Action) or (isinstance(event, Post) and event.kind in _OPENERS):
            order = table.after_player(table.by_name[event.player])


def _ends_the_betting(events: list[Event], place: int) -> bool:
    return place > 0 and isinstance(events[place - 1], Action | Board)


def _can_act(count: Count, player: Player) -> bool:
    stack = count[player.name]
    return stack.can_act and (player.start is None or stack.put_in < player.start)


def _choices(count: Count, name: str, later: list[Event]) -> Iterator[tuple[Verb, Chips | None]]:
    """A lost bet is sized by the next call of it, or by what went back uncalled."""
    level = top_bet(count.values())
    yield (Verb.CALL if count[name].bet < level else Verb.CHECK), None
    this_round = list(takewhile(lambda event: not isinstance(event, Board), later))
    actions = [event for event in this_round if isinstance(event, Action) and event.amount]
    calls = [(a.player, a.amount or 0) for a in actions if a.verb is Verb.CALL]
    raises = [a.amount or 0 for a in actions if a.verb is Verb.RAISE]
    refunds = [event.amount for event in later if isinstance(event, Refund)]
    sizes = {2 * level, *(level + refund for refund in refunds)}
    sizes.update(count[caller].bet + added for caller, added in calls)
    gaps = [*refunds, *(added for _, added in calls)]
    sizes.update(total - gap for total in raises for gap in (*gaps, total // 2))
    for size in sorted(size for size in sizes if size > level):
        yield (Verb.RAISE if level else Verb.BET), size


def _last_street(case: Case) -> Iterator[tuple[int, Board]]:
    """With no later card to show the gap, a lost street is two rounds of betting in one."""
    game, events = case.game, case.hand.events
    marked = [board.street for board in case.record.each(Board) if board.street]
    reached = marked[-1] if marked else game.streets[0]
    if reached is game.streets[-1] or reached not in game.streets:
        return
    street = game.after(reached)
    cards = (UNKNOWN,) * (game.board_size[street] - game.board_size[reached])
    for place in range(len(events) - 1, 0, -1):
        if isinstance(events[place], Board):
            return
        if isinstance(events[place], Action | Discard | NoDiscard):
            yield place, Board(events[place].line, street, cards)


def _in_words(case: Case, line: Post | Action | Board) -> str:
    if isinstance(line, Board):
        return line.street.named if line.street else "the board"
    if isinstance(line, Post):
        return f"{line.player}'s {line.kind}"
    size = f" to {case.money(line.amount)}" if line.amount else ""
    return f"a {line.verb.name.lower().replace('_', '-')}{size} by {line.player}"
