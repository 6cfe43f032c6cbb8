"""Turns what a ruling asks for into a question to tap, and the answer into more notes."""

import re
import zlib
from collections.abc import Callable
from typing import NamedTuple

from adjudicator.desk.situations.dealing import action_so_far
from adjudicator.desk.situations.questions import (
    Amount,
    CardRows,
    Choice,
    Question,
    Row,
    Seat,
    Several,
    cards_of,
)
from adjudicator.desk.situations.showdown import board_row, hand_row
from adjudicator.desk.situations.table import GAME
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.cards import DECK
from adjudicator.model.events import Action
from adjudicator.model.floor_events import Incident, Push, Say
from adjudicator.model.hand import Hand, Place, Problem
from adjudicator.model.ruling import Ruling
from adjudicator.rulebook.games import GAMES
from adjudicator.writers.notes import name_in_notes

_AMOUNTS = {
    Fact.PUT_IN: ("put in", "in"),
    Fact.ALL_IN_AMOUNT: ("all-in for", "all-in for"),
    Fact.BLIND_BET: ("blind bet", "bets blind"),
}
_BOARDS = ("Board", "Second board", "Third board")


class Reply(NamedTuple):
    """`notes` gives the whole notes once the question has an answer."""

    question: Question
    notes: Callable[[str], str]


def replies_to(ruling: Ruling, hand: Hand, notes: str) -> list[Reply]:
    """An ask that only new wording can settle gets none: the notes have to be edited."""
    if ruling.problem:
        return [_rewording(ruling.problem, notes)] if ruling.problem.choices else []
    return [reply for ask in ruling.asks if (reply := _reply(ask, ruling, hand, notes))]


def place_for(ask: Ask, hand: Hand) -> Place | None:
    """The words that the answer goes before or replaces, if the end of the notes is too late."""
    moves = [e for e in hand.events if isinstance(e, Say | Push) and ask.player in (None, e.player)]
    mishaps = [e for e in hand.events if isinstance(e, Incident) and e.player == ask.player]
    if ask.kind in (Fact.BET_FACED, Fact.POTS) and moves:
        wagers = (e for e in hand.events if isinstance(e, Action | Say | Push))
        first = moves[0] if ask.player else next(wagers)
        return first.line, first.column, 0
    if ask.kind is Fact.BET_SIZE and moves:
        return moves[-1].line, moves[-1].column, moves[-1].width
    if ask.kind is Fact.EXPOSED_CARD and mishaps:
        return mishaps[0].line, mishaps[0].column, mishaps[0].width
    return None


def reworded(text: str, place: Place, words: str) -> str:
    line, column, width = place
    start = sum(len(above) + 1 for above in text.split("\n")[: line - 1]) + column - 1
    return text[:start] + words + text[start + width :]


def _key(*about: object) -> str:
    """An answer is kept only for as long as the very same thing is asked."""
    return f"ask.{zlib.crc32(repr(about).encode('utf-8', 'replace')):x}"


def _rewording(problem: Problem, notes: str) -> Reply:
    line, column, width = problem.place
    words = "".join(notes.split("\n")[line - 1 : line])[column - 1 :][:width]
    options = {str(n): c.strip("; ") or "Leave it out" for n, c in enumerate(problem.choices)}
    label = f"“{words}” means" if words else "Added"
    question = Choice(_key(problem, notes), label, problem.message, options)
    return Reply(question, lambda n: reworded(notes, problem.place, problem.choices[int(n)]))


def _reply(ask: Ask, ruling: Ruling, hand: Hand, notes: str) -> Reply | None:
    def adding(question: Question, statement: Callable[[str], str]) -> Reply:
        return Reply(question, lambda answer: f"{notes.rstrip()}\n{statement(answer)}")

    def one_of(label: str, statements: dict[str, str], text: str) -> Reply:
        return adding(Choice(key, label, text, statements), str)

    key, player = _key(ask), called(ask.player or "")
    text = "".join(ask.text.partition("?")[:2])  # What follows says how to type the answer.
    amount = ruling.money(ask.amount or 0)
    match ask.kind:
        case Fact.GAME:
            names = {game: GAMES[game].name for game in (*GAME.options, "no-flop-pineapple")}
            return Reply(Choice(key, "Game", text, names), lambda game: f"{names[game]}\n{notes}")
        case Fact.SUBSTANTIAL_ACTION:
            return adding(action_so_far(key), str)
        case Fact.BUTTON if all(re.fullmatch(r"Seat \d+", name) for name in ask.choices):
            question = Seat(key, "Button", text, hint="It decides the odd chip.")
            return adding(question, "Button: seat {}".format)
        case Fact.BUTTON:
            last = {f"Button: {called(name)}": name for name in ask.choices}
            return one_of("Last to act", last, "Who acts last? It decides the odd chip.")
        case Fact.FLUSH:
            return one_of("Flush", {"No flush": "Nobody has a flush"}, text)
        case Fact.RAISE_OR_FOLD:
            plays = {f"{player} raises": "Raised", f"{player} folds": "Folded"}
            return one_of("Decision", plays, text)
        case Fact.PAYMENT if ask.player and ask.amount:
            paid = {f"{player} wins {amount}": "Yes", f"{player} wins 0": "No"}
            return one_of(f"{ask.player} was paid {amount}", paid, text)
        case Fact.SIDE_POT_PLAYERS:
            players = {str(number): name for number, name in enumerate(ask.choices)}
            return adding(
                Several(key, f"In the side pot of {amount}", text, players),
                lambda chosen: (
                    f"Side {amount} between "
                    + ", ".join(called(players[number]) for number in chosen.split())
                ),
            )
        case Fact.BET_SIZE if place := place_for(ask, hand):
            return Reply(
                Amount(key, f"{ask.player} made it", text),
                lambda size: reworded(notes, place, f"{player} says raise {size}"),
            )
        case Fact.POTS if ruling.in_progress:
            return adding(Amount(key, "Pot", text, hint="Before this round."), "Pot {}".format)
        case kind if kind in _AMOUNTS and ask.player:
            label, verb = _AMOUNTS[kind]
            sized = Amount(key, f"{ask.player}, {label}", text)
            return adding(sized, lambda size: f"{player} {verb} {size}")
    if rows := _card_rows(ask, ruling, key, text):
        question_of_cards, openings = rows
        return adding(
            question_of_cards,
            lambda answer: (
                "\n".join(
                    f"{openings[row]} {' '.join(cards)}" for row, cards in cards_of(answer).items()
                )
                or f"{player} mucks"
            ),
        )
    return None


def _card_rows(
    ask: Ask, ruling: Ruling, key: str, text: str
) -> tuple[CardRows, dict[str, str]] | None:
    """The question, and the words that open the statement of each row."""
    if (game := GAMES.get(ruling.game or "")) is None:
        return None
    places = {f"board {run}": board for run, board in enumerate(ruling.boards)}
    places |= {holding.player: holding.cards for holding in ruling.holdings}
    skip = ""
    if ask.kind is Fact.BOARD and game.upcards:
        place, row, opening = "board 0", Row("board", "Shared", 1, 1, 1), "Community card"
    elif ask.kind is Fact.UPCARDS and ask.player:
        row = Row("player", ask.player, 1, game.upcards, 1)
        place, opening = ask.player, f"{called(ask.player)} showing"
    elif ask.kind is Fact.BOARD and ask.board < len(_BOARDS):
        place, row, opening = f"board {ask.board}", board_row(game), _BOARDS[ask.board]
    elif ask.kind is Fact.DEALER_CARDS:
        place, row, opening = "Dealer", Row("dealer", "Dealer", 2, 3, 3), "Dealer shows"
    elif ask.kind is Fact.CARDS and ask.player:
        place, row = ask.player, hand_row(game, "player", ask.player)
        opening, skip = f"{called(ask.player)} shows", "" if game.banked else "Mucked"
    else:
        return None
    elsewhere = [card for at, cards in places.items() if at != place for card in cards]
    taken = tuple(card for card in elsewhere if card in DECK)
    question = CardRows(key, "Cards", text, (row,), taken=taken, deck=game.deck, skip=skip)
    return question, {row.key: opening}


def called(player: str) -> str:
    """The name as the notes of any game would have it."""
    if re.fullmatch(r"Seat \d+", player):
        return player
    return max((name_in_notes(player, game) for game in GAMES), key=len)
