"""Counts the chips in a list of events, for a reader that has to work out what a log means."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from adjudicator.model.events import Action, Board, Event, Forced, Post, Verb
from adjudicator.model.hand import Hand, Structure
from adjudicator.model.money import Chips

DEAD = (Forced.ANTE, Forced.DEAD_BLIND)


def round_bets(events: Sequence[Event]) -> dict[str, Chips]:
    """What each player has bet so far in the round that `events` end in."""
    bets: dict[str, Chips] = {}
    this_round = takewhile(lambda e: not (isinstance(e, Board) and e.street), reversed(events))
    for event in reversed(list(this_round)):
        if isinstance(event, Action) and event.verb in (Verb.BET, Verb.RAISE):
            bets[event.player] = event.amount or 0
        elif isinstance(event, Action) or (isinstance(event, Post) and event.kind not in DEAD):
            bets[event.player] = bets.get(event.player, 0) + (event.amount or 0)
    return bets


def rounds(events: Sequence[Event]) -> Iterator[Sequence[Event]]:
    """The events of each betting round in turn."""
    start = 0
    for place, event in enumerate(events):
        if isinstance(event, Board) and event.street:
            yield events[start:place]
            start = place + 1
    yield events[start:]


def posts(events: Sequence[Event], *kinds: Forced) -> list[Post]:
    return [event for event in events if isinstance(event, Post) and event.kind in kinds]


def put_in(events: Sequence[Event]) -> Counter[str]:
    """Everything that each player put in, called or not."""
    chips: Counter[str] = Counter()
    for post in posts(events, *DEAD):
        chips[post.player] += post.amount
    for betting in rounds(events):
        chips.update(round_bets(betting))
    return chips


def unmatched(chips: dict[str, Chips]) -> tuple[str, Chips]:
    """Who put in the most, and by how much."""
    *_, second, top = sorted([0, 0, *chips.values()])
    return max(chips, key=chips.__getitem__, default=""), top - second


def uncalled_bet(events: Sequence[Event]) -> tuple[str, Chips]:
    bets = [round_bets(betting) for betting in rounds(events)]
    return unmatched(next((chips for chips in reversed(bets) if any(chips.values())), {}))


def uncalled_ante(events: Sequence[Event]) -> tuple[Post | None, Chips]:
    """The part of an ante that nobody could match, which sites hand back like a bet."""
    antes = {post.player: post for post in posts(events, Forced.ANTE)}
    player, excess = unmatched({name: post.amount for name, post in antes.items()})
    return (antes[player], excess) if len(antes) > 1 and excess else (None, 0)


def size_the_big_blind(hand: Hand) -> None:
    """With no stakes stated and the big blind all-in, only the first full bet shows its size."""
    big = max(posts(hand.events, Forced.BIG_BLIND), key=lambda post: post.amount, default=None)
    if big is None or hand.big_blind or hand.small_bet:
        return
    stacks = {seat.player: seat.stack for seat in hand.seats}
    preflop = next(rounds(hand.events))
    if not big.all_in and put_in(posts(preflop, *Forced))[big.player] != stacks[big.player]:
        return
    sizes = [post.amount for post in posts(preflop, Forced.SMALL_BLIND, Forced.LIVE_BLIND)]
    for place, event in enumerate(preflop):
        if isinstance(event, Action) and event.amount and event.verb is not Verb.ALL_IN:
            total = round_bets(preflop[: place + 1])[event.player]
            if event.verb is Verb.CALL:
                sizes.append(total)
            elif event.verb is Verb.RAISE and hand.structure is Structure.LIMIT:
                sizes.append(total // 2)
            break
    hand.big_blind = max([big.amount, *sizes])
    hand.assumptions.append("The big blind was all-in, so its full size is taken from the betting.")
