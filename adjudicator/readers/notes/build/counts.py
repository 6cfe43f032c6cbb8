"""Statements such as `Ann has 3 cards on the turn`, which count a hand and do not name it."""

from collections.abc import Iterator
from typing import TypeVar

from adjudicator.model.cards import UNKNOWN
from adjudicator.model.copies import replace
from adjudicator.model.edits import instead_of
from adjudicator.model.events import (
    Board,
    Deal,
    Discard,
    Event,
    NoDiscard,
    PlayerEvent,
    Show,
    Street,
    Win,
)
from adjudicator.model.hand import Hand
from adjudicator.model.statements import CardCount, Holds, each
from adjudicator.model.words import counted
from adjudicator.readers.notes.build.marks import index_of
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError
from adjudicator.rulebook.badugi import BADUGI
from adjudicator.rulebook.games import Game

P = TypeVar("P", bound=PlayerEvent)


def events_for_a_count(told: CardCount, hand: Hand, game: Game, dealt: int) -> Iterator[Event]:
    """Give any street that a count names, and what was dealt or how much was discarded."""
    if told.street and told.street not in game.streets:
        raise QuestionError(told, f"{game.name} has no {told.street.label}. Which game is it?")
    if told.street and is_past_the_discard(told.street, game):
        _check_the_counts_agree(told, hand, told.street)
    if told.street and game.full_board:
        hand.first_street_named |= told.street is game.streets[0]
        if game.precedes(_street_of_the_board(hand, game), told.street):
            yield Board(0, told.street, (UNKNOWN,) * game.round_on[told.street].board)
    yield from _cards_held(told, hand, game, dealt)


def street_reached(hand: Hand, game: Game) -> Street:
    """Give the last street that the board shows, or that a hand was counted on."""
    named = (told.street for told in each(hand.events, CardCount))
    streets = [street for street in named if street and street in game.streets]
    return max([_street_of_the_board(hand, game), *streets], key=game.streets.index)


def is_past_the_discard(street: Street | None, game: Game) -> bool:
    due = game.discard_street
    return bool(due and street and street in game.streets and game.precedes(due, street))


def _street_of_the_board(hand: Hand, game: Game) -> Street:
    boards = each(hand.events, Board)
    named = [board.street for board in boards if board.street and board.street in game.streets]
    by_cards = game.street_reached(sum((board.cards for board in boards), ()))
    return max([by_cards, *named], key=game.streets.index)


def _check_the_counts_agree(told: CardCount, hand: Hand, street: Street) -> None:
    for other in each(hand.events, CardCount):
        if (other.player, other.street) == (told.player, street) and other.count != told.count:
            readings = {
                counted(told.count, "card").capitalize(): instead_of(other),
                counted(other.count, "card").capitalize(): instead_of(told),
            }
            question = f"How many cards did {told.player} hold when {street.named} came?"
            raise UnclearError(told, question, readings)


def _cards_held(told: CardCount, hand: Hand, game: Game, dealt: int) -> Iterator[Event]:
    player, unseen, kept = told.player, (UNKNOWN,) * told.count, dealt - game.discards
    own = [held for held in each(hand.events, Holds, Show) if held.player == player]
    if told.count >= kept and told.count == min((len(held.cards) for held in own), default=None):
        return
    at_the_showdown = _is_a_showdown(hand, game)
    is_of_the_play = not at_the_showdown or told.street not in (None, game.streets[-1])
    if game.discard_street and told.count == dealt and told.street is None:
        has_kept_it = own and not game.discard_optional
        yield NoDiscard(0, player) if has_kept_it else Show(0, player, unseen)
    elif game.discard_street and (
        told.count == dealt or (kept <= told.count < dealt and (is_of_the_play or own))
    ):
        if is_late(told, hand, game):
            yield from _when_the_card_came(told, hand, game, dealt)
        else:
            yield from _while_in_time(told, hand, game, dealt, is_shown=bool(own))
    elif game.upcards and told.count > game.rounds[0].down and not at_the_showdown:
        raise QuestionError(told, f"How many of {player}'s cards are face down?")
    elif told.count < kept or not at_the_showdown:
        if BADUGI in game.rankings and not own and at_the_showdown:
            _check_are_all_that_are_held(told, dealt)
        yield Deal(0, player, unseen)
    else:
        yield Show(0, player, unseen)


def is_late(told: CardCount, hand: Hand, game: Game) -> bool:
    """Tell whether a hand was counted after the discard was due."""
    return is_past_the_discard(told.street or street_reached(hand, game), game)


def late_counts(player: str, hand: Hand, game: Game) -> list[CardCount]:
    return [told for told in _own(player, hand, CardCount) if is_late(told, hand, game)]


def _own(player: str, hand: Hand, kind: type[P]) -> list[P]:
    return [told for told in each(hand.events, kind) if told.player == player]


def _when_the_card_came(told: CardCount, hand: Hand, game: Game, dealt: int) -> Iterator[Event]:
    """Give what the largest late count shows. A smaller one came after it, and mends nothing."""
    player = told.player
    if told is not max(late_counts(player, hand, game), key=lambda count: count.count):
        return
    thrown = dealt - told.count
    in_time = [d for d in _own(player, hand, Discard) if not is_told_as_late(d, hand, game)]
    is_borne_out = sum(d.count or len(d.cards) or game.discards for d in in_time) == thrown
    if in_time and not is_borne_out and thrown < game.discards:
        yield Show(0, player, (UNKNOWN,) * told.count)
    elif not thrown:
        yield NoDiscard(0, player)
    elif not in_time:
        yield Discard(0, player, count=thrown, street=game.discard_street)


def _while_in_time(
    told: CardCount, hand: Hand, game: Game, dealt: int, is_shown: bool
) -> Iterator[Event]:
    """Give what the last count shows. Once the hand has gone on, only a finished discard lasts."""
    player, thrown = told.player, dealt - told.count
    if told is not _own(player, hand, CardCount)[-1] or late_counts(player, hand, game):
        return
    has_gone_on = is_past_the_discard(street_reached(hand, game), game)
    if not thrown and not (has_gone_on or is_shown):
        yield NoDiscard(0, player)
    elif (
        thrown and not _own(player, hand, Discard) and (thrown == game.discards or not has_gone_on)
    ):
        yield Discard(0, player, count=thrown, street=game.discard_street if has_gone_on else None)


def is_told_as_late(discard: Discard, hand: Hand, game: Game) -> bool:
    """Tell whether a discard names a later street, or is written after one."""
    earlier = each(hand.events[: index_of(discard, hand.events)], Board, CardCount)
    streets = [discard.street] if discard.street else [told.street for told in earlier]
    return any(is_past_the_discard(street, game) for street in streets)


def _check_are_all_that_are_held(told: CardCount, dealt: int) -> None:
    """Ask whether `three cards` in Badugi is the whole hand, or the three that play."""
    if not told.only:
        readings = {
            f"Holds only {told.count}": instead_of(told, replace(told, only=True)),
            f"Only {told.count} play": instead_of(told, Show(0, told.player, (UNKNOWN,) * dealt)),
        }
        raise UnclearError(told, f"How many cards does {told.player} hold?", readings)


def _is_a_showdown(hand: Hand, game: Game) -> bool:
    board = {card for board in each(hand.events, Board) for card in board.cards}
    has_hands = each(hand.events, Holds, Show) and len(board) >= game.full_board
    return bool(has_hands or each(hand.events, Win))
