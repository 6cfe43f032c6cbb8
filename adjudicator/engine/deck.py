"""Finds a card that is in the deck twice."""

from collections import Counter

from adjudicator.engine.board import dealt_cards
from adjudicator.engine.table import Player, Table
from adjudicator.model.cards import SUITS, Card, Cards, plural, show_cards, without
from adjudicator.model.events import Board, Deal, Discard, Event, Muck, Show


def check_deck(table: Table, dealer: Cards = (), events: list[Event] | None = None) -> bool:
    """True if the deck is fouled. `dealer` is the house's own hand in a banked game."""
    boards = table.boards
    board = dealer + (boards[0] if len(boards) == 1 else sum(dealt_cards(boards), ()))
    mucked = {muck.player: muck.cards for muck in table.each(Muck) if muck.cards}
    held = shown = board
    for player in table.players:
        if player.dealt or player.shown or player.discarded or mucked:
            held += player.dealt or _seen_with(player, mucked.get(player.name, ()))
            shown += player.shown or mucked.get(player.name, ())
    # Checked apart, because a card that was swapped or taken back is one card seen twice.
    card = _repeated(held) or (_repeated(shown) if len(shown) > len(board) else None)
    if card is None:
        return False
    places = [
        event
        for event in events or table.hand.events
        if isinstance(event, Board | Deal | Discard | Show | Muck)
        and any(card in (seen, seen[0] + "?") for seen in event.cards)
    ]
    what = (
        f"There are five {plural(card[0])}"
        if card[1] == "?"
        else f"{show_cards([card])} appears twice"
    )
    slip = " It may be a typing slip: check the cards first." if table.hand.partial else ""
    table.docket.find("duplicate-card", places[-1], f"{what}.{slip}")
    return True


def _seen_with(player: Player, mucked: Cards) -> Cards:
    cards = player.shown or mucked
    return cards + without(player.discarded, cards) if player.discarded else cards


def _repeated(cards: Cards) -> Card | None:
    if len(set(cards)) == len(cards) and "?" not in "".join(cards):
        return None
    for card, copies in Counter(cards).items():
        if copies > 1 and "?" not in card:
            return card
    for rank, copies in Counter(card[0] for card in cards).items():
        if copies > len(SUITS) and rank != "?":
            return rank + "?"
    return None
