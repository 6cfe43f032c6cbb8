"""What a statement says of one player. Each method is named after a clause in notes.lark."""

from lark import Token, Tree

from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.events import (
    Action,
    CashOut,
    Deal,
    Discard,
    Forced,
    Muck,
    Net,
    NoDiscard,
    Post,
    PutIn,
    Show,
    Verb,
    Wager,
    Win,
)
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.stacks import round_bets
from adjudicator.readers.common.values import announced_kind
from adjudicator.readers.notes.roster import NotesError, Place
from adjudicator.readers.notes.sheet import Sheet, token
from adjudicator.rulebook.games import NO_FLOP

_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_FORCED = {
    "sm": Forced.SMALL_BLIND,
    "sb": Forced.SMALL_BLIND,
    "bi": Forced.BIG_BLIND,
    "bb": Forced.BIG_BLIND,
    "an": Forced.ANTE,
    "st": Forced.STRADDLE,
    "li": Forced.LIVE_BLIND,
    "de": Forced.DEAD_BLIND,
}

# A name that appears only in these is more likely a slip than another player.
BYSTANDING = {"wins", "nets", "loses", "pushes", "has_button"}


class Deeds:
    """`clauses` is all that the statement says, since some words depend on the others."""

    def __init__(self, sheet: Sheet, player: str, clauses: set[str]) -> None:
        self.sheet, self.player, self.clauses = sheet, player, clauses
        self.hand, self.line = sheet.hand, sheet.line
        self.banked = sheet.hand.game == NO_FLOP.id
        self.wagered: Action | Post | None = None

    def _cards(self, tree: Tree[Token]) -> tuple[Cards, Place | None]:
        cards, place = self.sheet.cards(tree)
        if place and not token(tree, "FACE_UP") and tree.data != "exposes":
            self.hand.hole_card_places.append(place)
        return cards, place

    def _count(self, tree: Tree[Token]) -> int | None:
        word = token(tree, "COUNT")
        return (_COUNTS.get(word.lower()) or int(word)) if word else None

    def _amount(self, tree: Tree[Token]) -> Chips:
        return self.sheet.amount(tree) or 0

    def _act(self, verb: Verb, amount: Chips | None = None) -> None:
        self.wagered = self.sheet.add(Action(self.line, self.player, verb, amount))

    def shows(self, tree: Tree[Token]) -> None:
        cards, place = self._cards(tree)
        cards = cards or (UNKNOWN,) * (self._count(tree) or 0)
        if self.clauses & {"folds", "mucks"} and not self.banked:
            self.sheet.add(Muck(self.line, self.player, cards), place)
        else:
            self.sheet.add(Show(self.line, self.player, cards), place)

    def dealt(self, tree: Tree[Token]) -> None:
        cards, place = self._cards(tree)
        self.sheet.add(
            Deal(self.line, self.player, cards or (UNKNOWN,) * (self._count(tree) or 0)), place
        )

    def announces(self, tree: Tree[Token]) -> None:
        self.sheet.announcements[self.player] = announced_kind(str(token(tree, "HAND_NAME")))

    def mucks(self, tree: Tree[Token]) -> None:
        self.sheet.add(Muck(self.line, self.player, self._cards(tree)[0]))

    def discards(self, tree: Tree[Token]) -> None:
        (cards, place), count = self._cards(tree), self._count(tree)
        if place and cards in (("2?",), ("3?",)) and count is None:
            rank = cards[0][0]
            message = (
                f"'{rank}' could be a card or a number. Give its suit, or write '{rank} cards'."
            )
            raise NotesError(place, message, "a card with its suit, or a number of cards")
        exposed = token(tree, "FACE_UP") is not None or tree.data == "exposes"
        self.sheet.add(Discard(self.line, self.player, cards, count, exposed))

    def exposes(self, tree: Tree[Token]) -> None:
        earlier = [
            e for e in self.hand.events if isinstance(e, Discard) and e.player == self.player
        ]
        if earlier:
            earlier[-1].exposed = True
        else:
            self.discards(tree)

    def does_not_discard(self, tree: Tree[Token]) -> None:
        self.sheet.add(NoDiscard(self.line, self.player))

    def posts(self, tree: Tree[Token]) -> None:
        kind, amount = _FORCED[str(token(tree, "FORCED_BET")).lower()[:2]], self.sheet.amount(tree)
        if self.banked and amount:
            self.sheet.add(Wager(self.line, self.player, blind=amount))
            return
        if amount is None and self.sheet.stakes and self.hand.structure is not Structure.LIMIT:
            amount = dict(
                zip((Forced.SMALL_BLIND, Forced.BIG_BLIND), self.sheet.stakes, strict=False)
            ).get(kind)
        if amount is None:
            raise NotesError(self.sheet.place(), f"How much was the {kind}?", "an amount")
        self.wagered = self.sheet.add(Post(self.line, self.player, kind, amount))

    def folds(self, tree: Tree[Token]) -> None:
        if self.clauses & {"shows", "put_in"} and not self.banked:
            self.sheet.add(PutIn(self.line, self.player, folded=True))
        else:
            self._act(Verb.FOLD)

    def checks(self, tree: Tree[Token]) -> None:
        self._act(Verb.CHECK)

    def calls(self, tree: Tree[Token]) -> None:
        self._act(Verb.CALL, self.sheet.amount(tree))

    def bets(self, tree: Tree[Token]) -> None:
        if self.banked:
            self.blind_bet(tree)
        else:
            self._act(Verb.BET, self._amount(tree))

    def raises(self, tree: Tree[Token]) -> None:
        amount, level = (
            self.sheet.amount(tree),
            max(round_bets(self.hand.events).values(), default=0),
        )
        if self.banked or token(tree, "TO"):
            self._act(Verb.RAISE, amount)
        elif amount is None and "all_in" in self.clauses:
            return
        elif amount is None:
            raise NotesError(self.sheet.place(), "To how much was the raise?", "'to' and an amount")
        elif token(tree, "BY") or amount <= level:
            self._act(Verb.RAISE, level + amount)
        elif amount >= 2 * level:
            self.hand.assumptions.append(
                f"{self.player} raised to {show_amount(amount)}, not by it."
            )
            self._act(Verb.RAISE, amount)
        else:
            figure = show_amount(amount)
            message = f"Was the raise to {figure} or by {figure}? It decides whether it was enough."
            raise NotesError(
                self.sheet.place(), message, f"'raises to {figure}' or 'raises by {figure}'"
            )

    def all_in(self, tree: Tree[Token]) -> None:
        amount = self.sheet.amount(tree)
        bets = round_bets(self.hand.events)
        betting = any(
            isinstance(e, Post) or (isinstance(e, Action) and e.verb is not Verb.FOLD)
            for e in self.hand.events
        )
        if self.wagered:
            self.wagered.all_in = True
            if amount is not None:
                self.wagered.amount = amount
        elif betting and not self.clauses & {"shows", "put_in"}:
            # "All-in for 30" is the player's total for the round.
            added = None if amount is None else max(0, amount - bets.get(self.player, 0))
            self.sheet.add(Action(self.line, self.player, Verb.ALL_IN, added, True))
        else:
            self.sheet.add(PutIn(self.line, self.player, amount, all_in=True))

    def put_in(self, tree: Tree[Token]) -> None:
        self.sheet.add(PutIn(self.line, self.player, self.sheet.amount(tree)))

    def wins(self, tree: Tree[Token]) -> None:
        amount, which = self.sheet.amount(tree), token(tree, "WHICH_POT")
        if self.banked and amount is None:
            raise NotesError(self.sheet.place(), f"How much did {self.player} win?", "an amount")
        if self.banked:
            self.nets(tree)
            return
        win = self.sheet.add(Win(self.line, self.player, amount))
        if which and amount is None:
            self.sheet.named_pots.append((win, which.lower()))

    def cashes_out(self, tree: Tree[Token]) -> None:
        self.sheet.add(CashOut(self.line, self.player, self._amount(tree)))

    def has_button(self, tree: Tree[Token]) -> None:
        self.sheet.button_holder = self.player

    def blind_bet(self, tree: Tree[Token]) -> None:
        self.sheet.add(Wager(self.line, self.player, blind=self._amount(tree)))

    def pocket_pairs(self, tree: Tree[Token]) -> None:
        self.sheet.add(Wager(self.line, self.player, pocket_pairs=self._amount(tree)))

    def nets(self, tree: Tree[Token]) -> None:
        negative = tree.data == "loses" or token(tree, "SIGN") not in (None, "+")
        self.sheet.add(
            Net(self.line, self.player, -self._amount(tree) if negative else self._amount(tree))
        )

    loses = pushes = nets

    def aside(self, tree: Tree[Token]) -> None:
        """Words such as `at showdown`, which add nothing."""
