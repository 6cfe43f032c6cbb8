"""Asks when a discard was made, where the order of the notes does not show it.

A hand's life turns on whether the discard came before the next card. Notes that tell the play
show that by their order. Notes that only list what is on the table do not.
"""

from itertools import permutations

from adjudicator.model.copies import replace
from adjudicator.model.edits import after, in_turn, instead_of
from adjudicator.model.events import Action, Board, Discard, Muck, NoDiscard, Show, Verb
from adjudicator.model.hand import Hand
from adjudicator.model.statements import CardCount, Holds, each
from adjudicator.readers.notes.build.counts import (
    is_late,
    is_past_the_discard,
    is_told_as_late,
    late_counts,
    street_reached,
)
from adjudicator.readers.notes.build.marks import index_of
from adjudicator.readers.notes.build.problems import UnclearError
from adjudicator.rulebook.games import Game


def place_the_discards(hand: Hand, game: Game, dealt: int) -> None:
    """Give each discard and each count its street where the notes show it, or else ask."""
    if (due := game.discard_street) is None or game.discard_optional:
        return
    _check_is_not_told_twice(hand)
    if not is_past_the_discard(street_reached(hand, game), game):
        return
    _place_the_counts(hand)
    card, kept = game.after(due), dealt - game.discards
    for discard in (told for told in each(hand.events, Discard) if not told.street):
        held = max((told.count for told in late_counts(discard.player, hand, game)), default=None)
        if held == kept and is_told_as_late(discard, hand, game):
            discard.street = due
        elif held is None and _is_only_listed(discard, hand, game, dealt):
            readings = {
                f"Before {card.named}": instead_of(discard, replace(discard, street=due)),
                f"After {card.named}": instead_of(discard, replace(discard, street=card)),
            }
            raise UnclearError(discard, f"When did {discard.player} discard?", readings)
    for told in each(hand.events, CardCount):
        is_unfinished = kept < told.count <= dealt and not is_late(told, hand, game)
        if is_unfinished and _is_the_last_that_is_known(told, hand, game):
            readings = {
                "Yes": after(told, CardCount(0, told.player, kept, card)),
                "No": after(told, CardCount(0, told.player, told.count, card)),
            }
            verb = "discarded" if told.count == dealt else "finished discarding"
            raise UnclearError(
                told, f"Had {told.player} {verb} before {card.named} came?", readings
            )


def _place_the_counts(hand: Hand) -> None:
    """Put a count that is written between two streets on the first of them."""
    street, since = None, list[CardCount]()
    for told in each(hand.events, Board, CardCount):
        if isinstance(told, CardCount):
            since.append(told)
        elif told.street:
            for count in since:
                count.street = count.street or street
            street, since = told.street, []


def _check_is_not_told_twice(hand: Hand) -> None:
    """Ask whether a discard's moment and a discard's card are of one discard."""
    for timed, named in permutations(each(hand.events, Discard), 2):
        has_only_a_moment = timed.street and not (timed.cards or timed.count)
        if timed.player == named.player and has_only_a_moment and named.cards and not named.street:
            as_one = replace(timed, cards=named.cards, exposed=timed.exposed or named.exposed)
            readings = {
                "Once": in_turn(instead_of(named), instead_of(timed, as_one)),
                "Twice": instead_of(timed, replace(timed, count=1)),
            }
            raise UnclearError(named, f"Did {named.player} discard once, or twice?", readings)


def _is_only_listed(discard: Discard, hand: Hand, game: Game, dealt: int) -> bool:
    """Tell whether a discard is written after the next card, without being told as later."""
    earlier = hand.events[: index_of(discard, hand.events)]
    others_are_counted = any(told.player != discard.player for told in each(earlier, CardCount))
    if others_are_counted and is_told_as_late(discard, hand, game):
        return True
    boards = each(earlier, Board)
    ends = [b for b in boards if b.street is game.streets[-1] or len(b.cards) == game.full_board]
    at_the_end = earlier[index_of(ends[0], earlier) :] if ends else []
    own = [held for held in each(at_the_end, Holds, Show) if held.player == discard.player]
    was_shown_whole = any(isinstance(held, Show) and len(held.cards) == dealt for held in own)
    return was_shown_whole if ends and not ends[0].street else bool(own)


def _is_the_last_that_is_known(told: CardCount, hand: Hand, game: Game) -> bool:
    """Tell whether nothing else says what became of a player's cards."""
    folds = [action for action in each(hand.events, Action) if action.verb is Verb.FOLD]
    others = [*each(hand.events, Holds, Show, Muck, Discard, NoDiscard), *folds]
    is_counted_later = late_counts(told.player, hand, game)
    return not is_counted_later and all(other.player != told.player for other in others)
