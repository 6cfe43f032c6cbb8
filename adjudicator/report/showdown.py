"""Each hand at the showdown, read out: its name and its five cards for each half."""

from dataclasses import dataclass, field

from adjudicator.engine.suits import lacks_suits, suitings
from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.ruling import Holding, Ruling
from adjudicator.model.words import capital
from adjudicator.rulebook.games import GAMES, Game
from adjudicator.rulebook.ranking import high_five, low_five, name_high, name_low


@dataclass(slots=True)
class Read:
    """One half of one hand on one board."""

    name: str
    five: Cards = ()


@dataclass(slots=True)
class Row:
    player: str
    cards: Cards
    out: str | None
    highs: list[Read] = field(default_factory=list)  # One for each board.
    lows: list[Read] = field(default_factory=list)


def rows(ruling: Ruling) -> list[Row]:
    """Everyone who showed, is due anything or was paid."""
    game = GAMES.get(ruling.game or "")
    if game is None or ruling.in_progress:
        return []
    found = {holding.player: _row(ruling, game, holding) for holding in ruling.holdings}
    for name in ruling.due | (ruling.paid or {}):
        found.setdefault(name, Row(name, (), None))
    return list(found.values())


def _row(ruling: Ruling, game: Game, holding: Holding) -> Row:
    row = Row(holding.player, holding.cards, holding.out)
    if game.banked:
        row.highs = (
            [Read(capital(ruling.hand_names[row.player]))]
            if row.player in ruling.hand_names
            else []
        )
        return row
    if row.out or UNKNOWN in row.cards:
        return row
    for board in ruling.boards:
        hole, suitless = row.cards, lacks_suits(row.cards + board)
        if len(board) != 5 or UNKNOWN in board or (suitless and not ruling.pots):
            return row
        if suitless:
            board, hands = next(suitings(board, {row.player: hole}, board_needs=3))
            hole = hands[row.player]
        high, low = high_five(hole, board, game.plays), low_five(hole, board, game.plays)
        row.highs.append(Read(capital(name_high(high)), _as_given(high, suitless)))
        if game.hilo:
            row.lows.append(Read(name_low(low), _as_given(low, suitless)) if low else Read("none"))
    return row


def _as_given(five: Cards, suitless: bool) -> Cards:
    return tuple(card[0] + "?" for card in five) if suitless else five


def won_in(ruling: Ruling, number: int, player: str) -> int | None:
    """What a player takes from one pot, or None if they are not in it or it is undecided."""
    pot = ruling.pots[number]
    if player not in pot.eligible or not pot.awards:
        return None
    return sum(award.amount for award in pot.awards if award.player == player)
