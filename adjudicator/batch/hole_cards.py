"""Hides the hole cards of a hand in play. Every ruling passes through here, whatever its answer."""

import re
from collections.abc import Sequence

from adjudicator.model.cards import SUIT_SYMBOLS, UNKNOWN, Cards, strangers
from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Board, Catch, Discard, Event, Muck, Net, Show, Win
from adjudicator.model.floor_events import Incident, Mishap, Push, Say
from adjudicator.model.hand import Hand, Place
from adjudicator.model.ruling import Ruling
from adjudicator.model.statements import (
    AllIn,
    Holds,
    PotIs,
    Raises,
    Statement,
    Upcards,
    WinsPortion,
    each,
)
from adjudicator.rulebook.games import GAMES

_COMMENT = r"(?:^#|# ).*"
_CARD = r"(?:10|[2-9TJQKA])[cdhs♣♦♥♠](?![a-z])"


def is_in_play(ruling: Ruling, statements: Sequence[Statement]) -> bool:
    """Tell whether the hand is still in play: by the ruling, or else by the statements."""
    game = GAMES.get(ruling.game or "")
    if game and not ruling.problem:
        return ruling.in_progress
    if each(statements, Win, WinsPortion, Net):
        return False
    told = each(statements, Holds, Show, Muck, Action, Say, Push, Raises, AllIn)
    holders = {held.player for held in each(told, Holds, Show, Muck)}
    on_the_board = sum(len(board.cards) for board in each(statements, Board))
    is_dealt = on_the_board >= (game.full_board if game else 5)
    has_ended = isinstance(told[-1], Holds | Show | Muck) if told else False
    return not (
        len(holders) > 1 and is_dealt and has_ended and (on_the_board or each(statements, PotIs))
    )


def _is_face_up(told: Event, hand: Hand) -> bool:
    if isinstance(told, Board | Upcards):
        return True
    if isinstance(told, Incident):
        return told.kind is not Mishap.DEALER_MUCKED
    if isinstance(told, Discard | Catch):
        return told.exposed if isinstance(told, Discard) else told.up
    caught = (
        c for c in each(hand.events, Catch) if c.up and c.player == getattr(told, "player", "")
    )
    upcards: Cards = sum((catch.cards for catch in caught), ())
    return bool(upcards) and not strangers(_cards(told), upcards)


def _cards(told: Event) -> Cards:
    return getattr(told, "cards", ())


def without_hole_cards(told: Sequence[Event], hand: Hand) -> list[Event]:
    """Copy the `hand`'s statements or events, with `??` for each card that is face down."""
    return [
        replace(each, cards=(UNKNOWN,) * len(_cards(each)))  # type: ignore[call-arg]
        if _cards(each) and not _is_face_up(each, hand)
        else each
        for each in told
    ]


def conceal(ruling: Ruling, hand: Hand) -> None:
    """Hide the hole cards in the ruling's copy of the record, and in what it quotes from that."""
    if not hand.notes:
        ruling.text = _log_without_hole_cards(hand)
        return
    face_up = [s for s in hand.notes.statements if _cards(s) and _is_face_up(s, hand)]
    lines = hand.text.split("\n")
    for place in hand.notes.card_places:
        if not any(_overlaps(place, statement) for statement in face_up):
            line, column, width = place
            text = lines[line - hand.line]
            lines[line - hand.line] = text[: column - 1] + "?" * width + text[column - 1 + width :]
    lines = [re.sub(_COMMENT, lambda found: re.sub(_CARD, "??", found[0]), line) for line in lines]
    ruling.text = "\n".join(lines)
    unused = (passage.place for passage in hand.notes.unused)
    ruling.passed_over = [lines[line - hand.line][at - 1 :][:width] for line, at, width in unused]


def _overlaps(place: Place, statement: Statement) -> bool:
    line, column, width = place
    return line == statement.line and statement.column - width < column < (
        statement.column + statement.width
    )


def _log_without_hole_cards(hand: Hand) -> str:
    """Return a log's text with each hole card hidden, however and wherever it is spelled."""
    face_up = {card for event in hand.events if _is_face_up(event, hand) for card in _cards(event)}
    hidden = {card for event in hand.events for card in _cards(event)} - face_up - {UNKNOWN}
    if not hidden:
        return hand.text
    spellings = (
        f"{'(?:T|10)' if rank == 'T' else rank}[{suit}{SUIT_SYMBOLS[suit]}]"
        for rank, suit in map(tuple, hidden)
    )
    return re.sub("|".join(spellings), lambda card: "?" * len(card[0]), hand.text)
