"""The showdown as the rows of a table: everyone who showed, is due anything or was paid."""

from msgspec import Struct

from adjudicator.model.cards import Cards
from adjudicator.model.copies import replace
from adjudicator.model.ruling import BestHand, Ruling
from adjudicator.model.words import capital


class ShowdownRow(Struct, frozen=True):
    player: str
    cards: Cards
    out: str | None
    highs: list[BestHand]  # One for each board. In a game with no high half, the only hands.
    lows: list[BestHand]


def rows(ruling: Ruling) -> list[ShowdownRow]:
    if ruling.in_progress:
        return []
    found = {}
    for holding in ruling.holdings:
        best = holding.best
        highs = [
            replace(hand, name=capital(hand.name)) for hand in best if hand.half is best[0].half
        ]
        lows = [hand for hand in best if hand.half is not best[0].half]
        found[holding.player] = ShowdownRow(holding.player, holding.cards, holding.out, highs, lows)
    for name in ruling.due | (ruling.paid or {}):
        found.setdefault(name, ShowdownRow(name, (), None, [], []))
    return list(found.values())


def won_in(ruling: Ruling, number: int, player: str) -> int | None:
    """Return what a player takes from a pot, or None if they are not in it or it is undecided."""
    pot = ruling.pots[number]
    if player not in pot.eligible or not pot.awards:
        return None
    return sum(award.amount for award in pot.awards if award.player == player)
