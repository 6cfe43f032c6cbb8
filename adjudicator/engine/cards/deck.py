"""Finds a card that is in the deck twice."""

from collections import Counter
from collections.abc import Iterable

from adjudicator.engine.remarks import Breach
from adjudicator.model.cards import SUITS, Card, Cards, plural, show_cards
from adjudicator.model.events import Board, Deal, Discard, Event, Muck, Show


def repeated(cards: Cards) -> Card | None:
    """A card that is there twice, or a rank with no suit that is there five times."""
    if len(set(cards)) == len(cards) and "?" not in "".join(cards):
        return None
    for card, copies in Counter(cards).items():
        if copies > 1 and "?" not in card:
            return card
    for rank, copies in Counter(card[0] for card in cards).items():
        if copies > len(SUITS) and rank != "?":
            return rank + "?"
    return None


def fouled_deck(card: Card, events: Iterable[Event], may_be_slip: bool) -> Breach:
    places = [
        event
        for event in events
        if isinstance(event, Board | Deal | Discard | Show | Muck)
        and any(card in (seen, seen[0] + "?") for seen in event.cards)
    ]
    what = (
        f"There are five {plural(card[0])}"
        if card[1] == "?"
        else f"{show_cards([card])} appears twice"
    )
    slip = " It may be a typing slip: check the cards first." if may_be_slip else ""
    return Breach("duplicate-card", places[-1], f"{what}.{slip}")
