"""One hand's notes while they are being read: the values in a statement, and where they stood."""

from collections.abc import Callable
from typing import TypeVar

from lark import Token, Tree

from adjudicator.model.cards import RANK_NAMES, Cards
from adjudicator.model.events import Event
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips
from adjudicator.readers.common.values import BadValueError, currency_of, parse_amount, parse_cards
from adjudicator.readers.notes.roster import NotesError, Place, Roster, unquoted
from adjudicator.readers.notes.statements import Statement

T = TypeVar("T")
E = TypeVar("E", bound=Event)


def token(tree: Tree[Token], *types: str) -> Token | None:
    return next((t for t in tree.children if isinstance(t, Token) and t.type in types), None)


def spoken_cards(text: str) -> Cards:
    """`ace of hearts`, `king` or `pocket queens`."""
    words = text.lower().replace("deuce", "two").split()
    pair = words[0] == "pocket"
    rank = next(rank for rank, name in RANK_NAMES.items() if words[pair].startswith(name))
    return (rank + (words[-1][0] if "of" in words else "?"),) * (1 + pair)


def seat_number(text: str) -> int:
    return int("".join(filter(str.isdigit, text)))


class Sheet:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.roster = Roster()
        self.statement = Statement("", hand.line, 1)
        self.has_decimals = False
        self.stated_chip: Chips | None = None
        self.stakes: list[Chips] = []
        self.button_holder: str | None = None
        self.announcements: dict[str, str | None] = {}
        self.named_pots: list[tuple[Event, str]] = []  # Wins given as "the main pot" or "half".
        self.plain_pot: Event | None = None
        self.nobody_discarded: list[Event] = []

    @property
    def line(self) -> int:
        return self.statement.line

    def add(self, event: E, place: Place | None = None) -> E:
        _, event.column, event.width = place or self.place()
        self.hand.events.append(event)
        return event

    def place(self, first: Token | None = None, last: Token | None = None) -> Place:
        """Of some tokens, or of the whole statement."""
        statement = self.statement
        if first is None:
            return statement.line, statement.column, len(statement.text)
        start, end = first.start_pos or 0, (last or first).end_pos or 0
        return statement.line, statement.column + start, end - start

    def convert(self, convert: Callable[[str], T], text: str, place: Place) -> T:
        try:
            return convert(text)
        except BadValueError as error:
            at = place[0], place[1] + error.offset, error.width or place[2]
            raise NotesError(at, str(error), error.expected) from None

    def money(self, text: str, place: Place) -> Chips:
        figure = text.removesuffix(" chips").removesuffix(" dollars").strip()
        amount = self.convert(parse_amount, figure, place)
        decimals = figure.rstrip("$€£ ").replace(",", ".").rpartition(".")
        self.has_decimals |= bool(decimals[1]) and decimals[2].isdigit() and len(decimals[2]) < 3
        self.hand.currency = self.hand.currency or currency_of(text)
        return amount

    def amount(self, tree: Tree[Token]) -> Chips | None:
        """The last amount in a clause."""
        amounts = [t for t in tree.children if isinstance(t, Token) and t.type == "AMOUNT"]
        return self.money(amounts[-1], self.place(amounts[-1])) if amounts else None

    def cards(self, tree: Tree[Token]) -> tuple[Cards, Place | None]:
        words = [
            t for cards in tree.find_data("cards") for t in cards.children if isinstance(t, Token)
        ]
        if not words:
            return (), None
        parsed = [
            self.convert(
                spoken_cards if word.type == "SPOKEN_CARD" else parse_cards, word, self.place(word)
            )
            for word in words
        ]
        if any(card[1] != "?" for cards in parsed for card in cards):
            for word in words:
                if word.isdigit():
                    message = f"'{word}' has no suit. If it is chips put in, write 'in {word}'."
                    raise NotesError(self.place(word), message, "a card with its suit")
        return sum(parsed, ()), self.place(words[0], words[-1])

    def players(self, tree: Tree[Token], takes_part: bool) -> list[str]:
        names = []
        for player in tree.children:
            if isinstance(player, Tree) and player.data == "player":
                word = token(player, "SEAT", "QUOTED", "NAME") or Token("", "")
                text, place = self.statement.of(word), self.place(word)
                if word.type == "SEAT" and text not in self.roster.names:
                    names.append(self.roster.by_seat(seat_number(text), place, takes_part))
                else:
                    names.append(self.roster.by_name(unquoted(text), place, takes_part))
        return names
