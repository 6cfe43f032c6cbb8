"""Asks when a discard was made, where the order of the notes does not show it.

A hand's life turns on whether the discard came before the next card. Notes that tell the play
show that by their order. Notes that only list what is on the table do not.
"""

from itertools import permutations

from adjudicator.model.copies import replace
from adjudicator.model.edits import after, both, instead_of
from adjudicator.model.events import Board, Discard, Event, Muck, NoDiscard, Show
from adjudicator.model.hand import Hand
from adjudicator.model.statements import CardCount, Holds, each
from adjudicator.readers.notes.build.counts import is_past_the_discard, street_reached
from adjudicator.readers.notes.build.marks import index_of
from adjudicator.readers.notes.build.problems import UnclearError
from adjudicator.rulebook.games import Game


def check_the_discards_are_placed(hand: Hand, game: Game, dealt: int) -> None:
    if (due := game.discard_street) is None or game.discard_optional:
        return
    _check_is_not_told_twice(hand)
    if not is_past_the_discard(street_reached(hand, game), game):
        return
    card = game.after(due)
    for discard in each(hand.events, Discard):
        earlier = hand.events[: index_of(discard, hand.events)]
        if not discard.street and _is_only_listed(discard, earlier, game, dealt):
            readings = {
                f"Before {card.named}": instead_of(discard, replace(discard, street=due)),
                f"After {card.named}": instead_of(discard, replace(discard, street=card)),
            }
            raise UnclearError(discard, f"When did {discard.player} discard?", readings)
    for told in each(hand.events, CardCount):
        is_in_time = told.street and not is_past_the_discard(told.street, game)
        if is_in_time and told.count == dealt and _is_all_that_is_known(told, hand):
            readings = {
                "Yes": after(told, Discard(0, told.player, street=due)),
                "No": after(told, NoDiscard(0, told.player)),
            }
            question = f"Had {told.player} discarded before {card.named} came?"
            raise UnclearError(told, question, readings)


def _check_is_not_told_twice(hand: Hand) -> None:
    """Ask whether a discard's moment and a discard's card are of one discard."""
    for timed, named in permutations(each(hand.events, Discard), 2):
        has_only_a_moment = timed.street and not (timed.cards or timed.count)
        if timed.player == named.player and has_only_a_moment and named.cards and not named.street:
            as_one = replace(timed, cards=named.cards, exposed=timed.exposed or named.exposed)
            readings = {
                "Once": both(instead_of(named), instead_of(timed, as_one)),
                "Twice": instead_of(timed, replace(timed, count=1)),
            }
            raise UnclearError(named, f"Did {named.player} discard once, or twice?", readings)


def _is_only_listed(discard: Discard, earlier: list[Event], game: Game, dealt: int) -> bool:
    """Tell whether a discard is written after the next card, without being told as later."""
    name, boards = discard.player, each(earlier, Board)
    streets = [told.street for told in each(earlier, Board, CardCount)]
    others_are_counted = any(told.player != name for told in each(earlier, CardCount))
    if others_are_counted and any(is_past_the_discard(street, game) for street in streets):
        return True
    if any(board.street is game.streets[-1] for board in boards):
        return any(held.player == name for held in each(earlier, Holds))
    was_shown_whole = any((s.player, len(s.cards)) == (name, dealt) for s in each(earlier, Show))
    return was_shown_whole and any(len(board.cards) == game.full_board for board in boards)


def _is_all_that_is_known(told: CardCount, hand: Hand) -> bool:
    others = each(hand.events, CardCount, Holds, Show, Muck, Discard, NoDiscard)
    return all(other is told or other.player != told.player for other in others)
