"""Each player's cards, and how many of them there are."""

from collections.abc import Iterator

from adjudicator.model.cards import UNKNOWN, strangers
from adjudicator.model.edits import instead_of
from adjudicator.model.events import (
    Action,
    Board,
    Deal,
    Discard,
    Event,
    Muck,
    Post,
    Show,
    Verb,
    Win,
)
from adjudicator.model.floor_events import Incident, Mishap, Push, Say
from adjudicator.model.hand import DEALER, Hand
from adjudicator.model.statements import CardCount, GameIs, Holds, Raises, each, placed_at
from adjudicator.model.words import counted
from adjudicator.readers.notes.build.counts import events_for_a_count
from adjudicator.readers.notes.build.discards import place_the_discards
from adjudicator.readers.notes.build.marks import BETTING
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError
from adjudicator.rulebook.games import Game

_THAT_PLAY = 5


def take_hands(hand: Hand, game: Game) -> None:
    dealt = hand.hole_cards or game.dealt[0]
    _check_is_no_board(hand, game)
    if hand.partial and not game.banked:
        place_the_discards(hand, game, dealt)
    hand.events = [event for told in hand.events for event in _as_events(told, hand, game, dealt)]
    if hand.partial and not game.banked:
        _count_omaha_cards(hand, game)
        _check_fits_the_game(hand, game)
        _fill_out_part_hands(hand, game, dealt - game.discards)


def _check_is_no_board(hand: Hand, game: Game) -> None:
    """Ask about a hand that may be the board, as `Bord` and five cards is, or the dealer's."""
    seated = hand.seats_given
    for held in each(hand.events, Holds, Show, Discard):
        if held.player == DEALER and not game.banked and not seated:
            raise QuestionError(held, f"The dealer has no hand in {game.name}. Whose is it?")
    if not each(hand.events, Board):
        for held in each(hand.events, Holds):
            if len(held.cards) == game.full_board > game.dealt[0]:
                readings = {
                    "The board": instead_of(held, Board(0, None, held.cards)),
                    "A player's hand": instead_of(held, Show(0, held.player, held.cards)),
                }
                raise UnclearError(held, f"Is '{held.player}' the board, or a player?", readings)


def _as_events(told: Event, hand: Hand, game: Game, dealt: int) -> Iterator[Event]:
    if isinstance(told, CardCount):
        yield from (placed_at(event, told) for event in events_for_a_count(told, hand, game, dealt))
    elif isinstance(told, Muck):
        _check_is_no_discard(told, game, dealt)
        yield told
    elif not isinstance(told, Holds):
        yield told
    elif mucks := [muck for muck in each(hand.events, Muck) if muck.player == told.player]:
        mucks[0].cards = mucks[0].cards or told.cards  # Held, and never tabled.
    elif _is_followed_by_a_discard(told, hand, game, dealt) or _is_still_face_down(told, hand):
        yield placed_at(Deal(0, told.player, told.cards), told)
    else:
        _check_was_tabled(told, hand)
        yield placed_at(Show(0, told.player, told.cards, told.announced), told)


def _check_is_no_discard(muck: Muck, game: Game, dealt: int) -> None:
    """Ask whether `Ann mucks 3c` is the discard or the hand."""
    if 0 < len(muck.cards) == game.discards < dealt - game.discards:
        unseen = (UNKNOWN,) * (dealt - game.discards - len(muck.cards))
        readings = {
            "Only the discard": instead_of(muck, Discard(0, muck.player, muck.cards)),
            "The whole hand": instead_of(muck, Muck(0, muck.player, muck.cards + unseen)),
        }
        raise UnclearError(muck, f"What did {muck.player} throw away?", readings)


def _is_still_face_down(held: Holds, hand: Hand) -> bool:
    """Say whether this is the only hand known, and a bet is unanswered, so it is not tabled."""
    wagers = [a.verb for a in each(hand.events, Action) if a.verb is not Verb.FOLD]
    is_alone = {one.player for one in each(hand.events, Holds, Show, Muck, Win)} == {held.player}
    is_open = wagers[-1:] in ([Verb.BET], [Verb.RAISE]) or each(hand.events, Raises, Say, Push)
    return bool(is_alone and is_open and each(hand.events, Board) and not each(hand.events, Win))


def _check_was_tabled(held: Holds, hand: Hand) -> None:
    """Ask whether a hand that the dealer mucked was tabled first, as its life turns on that."""
    for incident in each(hand.events, Incident):
        if (incident.kind, incident.player) == (Mishap.DEALER_MUCKED, held.player):
            readings = {
                "Tabled": instead_of(held, Show(0, held.player, held.cards, held.announced)),
                "Not tabled": instead_of(held, Deal(0, held.player, held.cards)),
            }
            raise UnclearError(held, f"Had {held.player} tabled the hand?", readings)


def _is_followed_by_a_discard(held: Holds, hand: Hand, game: Game, dealt: int) -> bool:
    """Say whether this is the hand as dealt, as in `Ann has Js Jd 3c; Ann discards 3c`."""
    discards = [one for one in each(hand.events, Discard) if one.player == held.player]
    is_from_it = any(d.cards and not strangers(d.cards, held.cards) for d in discards)
    return bool(game.discards) and len(held.cards) == dealt and is_from_it


def _count_omaha_cards(hand: Hand, game: Game) -> None:
    """Ask how many cards are dealt, if the hands leave open whether a larger one is fouled."""
    assert hand.notes
    sizes = {held.player: len(held.cards) for held in each(hand.events, Show, Deal) if held.cards}
    larger = [size for size in sizes.values() if size in game.also_dealt]
    all_alike = len(sizes) > 1 and len(set(sizes.values())) == 1
    if larger and not (hand.hole_cards or all_alike or game.dealt[0] in sizes.values()):
        name = each(hand.notes.statements, GameIs)[0]
        readings = {
            f"{count} card {game.name}": instead_of(name, GameIs(0, name.games, count))
            for count in (game.dealt[0], min(larger))
        }
        raise UnclearError(name, "How many cards are dealt?", readings)


def _check_fits_the_game(hand: Hand, game: Game) -> None:
    """Ask which game it is, if every hand has too many cards."""
    shows, most = each(hand.events, Show), hand.hole_cards or max(game.dealt)
    if len(shows) > 1 and all(len(show.cards) > most for show in shows):
        question = f"{game.name} is dealt {counted(most, 'card')}. Which game is it?"
        raise QuestionError(shows[0], question)


def _fill_out_part_hands(hand: Hand, game: Game, kept: int) -> None:
    """Fill out a short hand at the showdown with unknown cards, so that they are asked for."""
    events, shows = hand.events, each(hand.events, Show)
    whole_board = any(board.street is None for board in each(events, Board))
    several = not game.full_board and len({show.player for show in shows}) > 1
    if each(events, *BETTING, Post) and not (several or whole_board or each(events, Win)):
        return  # A card may be shown in the middle of the play.
    done = {event.player for event in each(events, Win, Muck)}
    done |= {
        deal.player for deal in each(events, Deal) if game.rounds[0].down < len(deal.cards) < kept
    }
    if game.upcards and any(board.cards for board in each(events, Board)):
        kept -= 1  # The community card.
    for show in shows:
        own = {card for other in shows if other.player == show.player for card in other.cards}
        are_all_that_play = game.upcards and not game.hilo and len(show.cards) == _THAT_PLAY
        if len(own) < kept and show.player not in done and not are_all_that_play:
            show.cards += (UNKNOWN,) * (kept - len(show.cards))
