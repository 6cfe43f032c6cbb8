"""Statements such as `Ann has 3 cards on the turn`, which count a hand and do not name it."""

from collections.abc import Iterator

from adjudicator.model.cards import UNKNOWN
from adjudicator.model.copies import replace
from adjudicator.model.edits import instead_of
from adjudicator.model.events import Board, Deal, Discard, Event, NoDiscard, Show, Street, Win
from adjudicator.model.hand import Hand
from adjudicator.model.statements import CardCount, Holds, each
from adjudicator.model.words import counted
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError
from adjudicator.rulebook.badugi import BADUGI
from adjudicator.rulebook.games import Game


def events_for_a_count(told: CardCount, hand: Hand, game: Game, dealt: int) -> Iterator[Event]:
    """Give what was dealt or how much of a discard was made, and any street that it names."""
    if told.street and told.street not in game.streets:
        raise QuestionError(told, f"{game.name} has no {told.street.label}. Which game is it?")
    if told.street and is_past_the_discard(told.street, game):
        _check_the_counts_agree(told, hand, told.street)
    yield from _cards_held(told, hand, game, dealt)
    if told.street and game.full_board:
        hand.first_street_named |= told.street is game.streets[0]
        if game.precedes(_street_of_the_board(hand, game), told.street):
            yield Board(0, told.street, (UNKNOWN,) * game.round_on[told.street].board)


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
    player, unseen, due = told.player, (UNKNOWN,) * told.count, game.discard_street
    own = [held for held in each(hand.events, Holds, Show) if held.player == player]
    if told.count >= dealt - game.discards and any(len(h.cards) == told.count for h in own):
        return
    at_the_showdown = _is_a_showdown(hand, game)
    if due and told.count == dealt:
        yield from _every_card(told, game, due, is_shown=bool(own))
    elif due and dealt - game.discards <= told.count < dealt and not at_the_showdown:
        yield from _after_a_discard(told, hand, game, due, dealt - told.count)
    elif game.upcards and told.count > game.rounds[0].down and not at_the_showdown:
        raise QuestionError(told, f"How many of {player}'s cards are face down?")
    elif told.count < dealt - game.discards or not at_the_showdown:
        if BADUGI in game.rankings and not own and at_the_showdown:
            _check_are_all_that_are_held(told, dealt)
        yield Deal(0, player, unseen)
    else:
        yield Show(0, player, unseen)


def _every_card(told: CardCount, game: Game, due: Street, is_shown: bool) -> Iterator[Event]:
    if told.street is None:
        has_kept_it = is_shown and not game.discard_optional
        unseen = Show(0, told.player, (UNKNOWN,) * told.count)
        yield NoDiscard(0, told.player) if has_kept_it else unseen
    elif game.precedes(due, told.street) or not is_shown:
        yield NoDiscard(0, told.player)


def _after_a_discard(
    told: CardCount, hand: Hand, game: Game, due: Street, thrown: int
) -> Iterator[Event]:
    """Yield the discard that a count implies, as made at the right time."""
    if not any(discard.player == told.player for discard in each(hand.events, Discard)):
        is_past = game.precedes(due, street_reached(hand, game))
        yield Discard(0, told.player, count=thrown, street=due if is_past else None)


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
