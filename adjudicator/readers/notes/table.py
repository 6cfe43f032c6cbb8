"""Statements about the table. Each method is named after a rule in notes.lark."""

import re

from lark import Token, Tree

from adjudicator.model.cards import UNKNOWN
from adjudicator.model.events import (
    Board,
    DeadMoney,
    Deal,
    Event,
    Rake,
    Refund,
    StatedPot,
    Street,
    Total,
    Win,
)
from adjudicator.model.money import Chips
from adjudicator.readers.common.game_names import recognise, set_game
from adjudicator.readers.notes.roster import NotesError, unquoted
from adjudicator.readers.notes.sheet import Sheet, seat_number, token
from adjudicator.readers.notes.statements import game_words

_RUNS = {"se": 1, "2n": 1, "th": 2, "3r": 2}
_STREETS = {"FLOP": Street.FLOP, "TURN": Street.TURN, "RIVER": Street.RIVER}


class TableStatements:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.hand = sheet, sheet.hand

    def _label(self, tree: Tree[Token]) -> str | None:
        label = token(tree, "LABEL")
        return unquoted(self.sheet.statement.of(label)) if label else None

    def _amount(self, tree: Tree[Token]) -> Chips:
        return self.sheet.amount(tree) or 0

    def _stakes(self, tree: Tree[Token]) -> list[Chips]:
        stakes = token(tree, "STAKES")
        parts = re.split("[/-]", stakes) if stakes else []
        return [self.sheet.money(part, self.sheet.place(stakes)) for part in parts]

    def heading(self, tree: Tree[Token]) -> None:
        self.hand.id = self._label(tree)

    def table_name(self, tree: Tree[Token]) -> None:
        self.hand.table = self._label(tree)

    def house(self, tree: Tree[Token]) -> None:
        self.hand.house, self.hand.house_place = (
            self._label(tree),
            self.sheet.place(token(tree, "LABEL")),
        )

    def chip(self, tree: Tree[Token]) -> None:
        self.sheet.stated_chip = self._amount(tree)
        if not self.sheet.stated_chip:
            raise NotesError(
                self.sheet.place(), "The smallest chip cannot be nothing.", "an amount"
            )

    def currency(self, tree: Tree[Token]) -> None:
        self.hand.currency = (self._label(tree) or "").upper()

    def complete_record(self, tree: Tree[Token]) -> None:
        self.hand.partial, self.hand.open_ended = False, token(tree, "OPEN_ENDED") is not None

    def cancelled(self, tree: Tree[Token]) -> None:
        self.hand.cancelled = True

    def game(self, tree: Tree[Token]) -> None:
        hand, words = self.hand, game_words(tree)
        if recognise(words).rest:
            set_game(hand, words)
        hand.structure = recognise(words).structure or hand.structure
        hand.bomb_pot |= token(tree, "BOMB_POT") is not None
        hand.tournament |= token(tree, "TOURNAMENT") is not None
        self.sheet.stakes = self._stakes(tree) or self.sheet.stakes
        for blinds in tree.find_data("blinds"):
            hand.small_blind, hand.big_blind = self._stakes(blinds)[:2]
        for cap in tree.find_data("cap"):
            hand.cap = self._amount(cap)

    def seat(self, tree: Tree[Token]) -> str:
        sheet, name = self.sheet, token(tree, "QUOTED", "LONG_NAME", "NAME") or Token("", "")
        number, text = seat_number(str(token(tree, "SEAT"))), unquoted(sheet.statement.of(name))
        return sheet.roster.declare(number, text, sheet.amount(tree), sheet.place(name))

    def button(self, tree: Tree[Token]) -> None:
        seats = list(tree.scan_values(lambda t: getattr(t, "type", "").startswith("SEAT")))
        if seats and seats[0] not in self.sheet.roster.names:
            self.hand.button, self.sheet.button_holder = seat_number(seats[0]), None
        else:
            self.sheet.button_holder = self.sheet.players(tree, takes_part=False)[0]

    def dealt_to(self, tree: Tree[Token]) -> None:
        sheet = self.sheet
        cards, place = sheet.cards(tree)
        sheet.add(Deal(sheet.line, sheet.players(tree, takes_part=True)[0], cards), place)
        self.hand.hole_card_places += [place] if place else []

    def board(self, tree: Tree[Token]) -> None:
        name = token(tree, *_STREETS)
        street = _STREETS[name.type] if name else None
        cards = self.sheet.cards(tree)[0] or (UNKNOWN,) * (3 if street is Street.FLOP else 1)
        if (
            name
            and name.istitle()
            and len(cards) > 1
            and street is not Street.FLOP
            and self._has_board()
        ):
            message = (
                f'The board is given already. If {name} is a player, write "{name}" in quotes.'
            )
            raise NotesError(self.sheet.place(name), message, "a name in quotes")
        run = _RUNS.get(str(token(tree, "RUN")).lower()[:2], 0)
        self.sheet.add(Board(self.sheet.line, street, cards, run, token(tree, "EARLY") is not None))

    def _has_board(self) -> bool:
        return any(isinstance(event, Board) and not event.street for event in self.hand.events)

    def pot(self, tree: Tree[Token]) -> None:
        """A later count of the pot replaces an earlier one."""
        sheet = self.sheet
        self.hand.events[:] = [event for event in self.hand.events if event is not sheet.plain_pot]
        sheet.plain_pot = sheet.add(StatedPot(sheet.line, self._amount(tree)))

    def main_pot(self, tree: Tree[Token]) -> None:
        self.sheet.add(StatedPot(self.sheet.line, self._amount(tree)))

    def side_pot(self, tree: Tree[Token]) -> None:
        between = tuple(self.sheet.players(tree, takes_part=False))
        amount = self._amount(tree)
        for earlier in self.hand.events:
            # Saying who is in a side pot that was already given does not make a second one.
            if (
                between
                and isinstance(earlier, StatedPot)
                and (earlier.amount, earlier.side, earlier.between) == (amount, True, ())
            ):
                earlier.between = between
                return
        self.sheet.add(StatedPot(self.sheet.line, amount, True, between))

    def total(self, tree: Tree[Token]) -> None:
        self.sheet.add(Total(self.sheet.line, self._amount(tree)))

    def dead_money(self, tree: Tree[Token]) -> None:
        self.sheet.add(DeadMoney(self.sheet.line, self._amount(tree)))

    def rake(self, tree: Tree[Token]) -> None:
        self.sheet.add(Rake(self.sheet.line, self._amount(tree)))

    def uncalled(self, tree: Tree[Token]) -> None:
        player = self.sheet.players(tree, takes_part=False)[0]
        self.sheet.add(Refund(self.sheet.line, player, self._amount(tree)))

    def paid_to(self, tree: Tree[Token]) -> None:
        for player in self.sheet.players(tree, takes_part=False):
            self.sheet.add(Win(self.sheet.line, player, None))

    def no_flush(self, tree: Tree[Token]) -> None:
        self.hand.no_flush = True

    def next_hand(self, tree: Tree[Token]) -> None:
        self.hand.next_hand_started = True

    def nobody_discards(self, tree: Tree[Token]) -> None:
        """It stands for every player, and they may not all have been named yet."""
        self.sheet.nobody_discarded.append(self.sheet.add(Event(self.sheet.line)))

    def section(self, tree: Tree[Token]) -> None:
        """`Pre-flop` and `Showdown` only make the notes easier to read."""
