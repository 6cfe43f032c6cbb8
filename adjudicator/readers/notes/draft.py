"""One reading of one hand, while it is being made."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

from adjudicator.model.copies import replace
from adjudicator.model.events import Event
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips
from adjudicator.model.words import listed
from adjudicator.readers.limits import MAX_EVENTS, TOO_MANY_EVENTS
from adjudicator.readers.notes.doubts import Doubts
from adjudicator.readers.notes.passage import NotesError, Passage, Span
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import Roster
from adjudicator.rulebook.games import GAMES, Game

E = TypeVar("E", bound=Event)
F = TypeVar("F", bound=Event)
G = TypeVar("G", bound=Event)

_WITH_CARDS = ("holds", "dealt", "exposes", "upcards", "unmarked_cards", "first_cards")


class Draft:
    def __init__(self, hand: Hand, passage: Passage, doubts: Doubts) -> None:
        self.hand, self.passage, self.doubts = hand, passage, doubts
        self.roster = Roster(passage)
        self.phrases: list[Phrase] = []
        self.passed_over: set[Phrase] = set()
        self._sources: dict[int, tuple[Event, Phrase]] = {}

    @property
    def game(self) -> Game | None:
        game = GAMES.get(self.hand.game or "")
        is_short_of_cards = game and game.upcards and self.said("community_card")
        return game.with_a_community_card if game and is_short_of_cards else game

    @property
    def has_no_board(self) -> bool:
        return bool(self.game and (self.game.upcards or self.game.draws))

    @property
    def is_all_dealt(self) -> bool:
        """Whether the notes give the board, in a game that has one."""
        return self.has_no_board or bool(self.said("board", "on_board"))

    @property
    def is_complete(self) -> bool:
        """Whether it says `Record: complete`, before that has been taken down."""
        return any("COMPLETE" in phrase for phrase in self.said("status"))

    @property
    def banked(self) -> bool:
        return bool(self.game and self.game.banked)

    @property
    def cards_dealt(self) -> int:
        return self.hand.hole_cards or (self.game.dealt[0] if self.game else 2)

    @property
    def cards_kept(self) -> int:
        return self.cards_dealt - (self.game.discards if self.game else 0)

    @property
    def most_cards_shown(self) -> int:
        game = self.game
        if game and (game.discard_optional or game.banked or not game.discards):
            return self.hand.hole_cards or max(game.dealt)
        return self.cards_kept

    def holding_cards(self) -> list[str]:
        """The players whose cards are given, before those have been taken down."""
        phrases = (phrase for phrase in self.said(*_WITH_CARDS) if phrase.part("cards"))
        return list(dict.fromkeys(name for phrase in phrases for name in phrase.players))

    def said_to_be_paid(self) -> Chips:
        payments = self.said("wins", "paid", "pays")
        return sum(phrase.amount or 0 for phrase in payments if phrase.mood is Mood.FACT)

    def said(self, *rules: str) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.rule in rules]

    def beside(self, phrase: Phrase, *rules: str) -> list[Phrase]:
        """What else the same sentence says of the same player."""
        if phrase.stands_alone:
            return []
        return [
            other
            for other in self.said(*rules)
            if other.sentence is phrase.sentence and set(other.players) & set(phrase.players)
        ]

    @overload
    def each(self, kind: type[E], /) -> list[E]: ...
    @overload
    def each(self, kind: type[E], other: type[F], /) -> list[E | F]: ...
    @overload
    def each(self, kind: type[E], other: type[F], third: type[G], /) -> list[E | F | G]: ...
    def each(self, *kinds: type[Event]) -> list[Any]:
        return [event for event in self.hand.events if isinstance(event, kinds)]

    def event(self, phrase: Phrase, kind: Callable[..., E], *values: Any, **named: Any) -> E:
        """An event that points at its words, from its subject on."""
        event = kind(0, *values, **named)
        self.point(event, phrase.whole)
        self._sources[id(event)] = event, phrase
        return event

    def point(self, event: Event, span: Span) -> None:
        event.line, event.column, event.width = self.passage.place(span)

    def add(self, phrase: Phrase, kind: Callable[..., E], *values: Any, **named: Any) -> E:
        event = self.event(phrase, kind, *values, **named)
        self.insert(len(self.hand.events), event)
        return event

    def insert(self, index: int, event: Event) -> None:
        if len(self.hand.events) >= MAX_EVENTS:
            raise self.error(self.source(event), TOO_MANY_EVENTS, "a new hand")
        self.hand.events.insert(index, event)

    def source(self, event: Event) -> Phrase:
        return self._sources[id(event)][1]

    def index(self, event: Event) -> int:
        return next(number for number, other in enumerate(self.hand.events) if other is event)

    def remove(self, event: Event) -> None:
        del self.hand.events[self.index(event)]

    def change(self, event: Event, kind: Callable[..., E], *values: Any, **named: Any) -> E:
        """Put another event in its place, for the same words."""
        other = self.event(self.source(event), kind, *values, **named)
        other.line, other.column, other.width = event.line, event.column, event.width
        self.hand.events[self.index(event)] = other
        return other

    def pass_over(self, phrase: Phrase) -> None:
        self.passed_over.add(phrase)

    def assume(self, assumption: str) -> None:
        if assumption not in self.hand.assumptions:
            self.hand.assumptions.append(assumption)

    def quote(self, span: Span) -> str:
        return self.passage.quote(span)

    def error(self, span: Span, message: str, expected: str = "", *choices: str) -> NotesError:
        """These words rule this reading out."""
        return self.passage.error(span, message, expected, *choices)

    def question(self, span: Span, question: str, *wordings: str) -> NotesError:
        """This reading is possible, but lacks a fact."""
        problem = self.passage.problem(span, _asked(question, wordings), "", *wordings)
        return NotesError(replace(problem, unreadable=False))

    def either(self, span: Span, question: str, *wordings: str) -> int:
        """Which of the `wordings`, each of which would settle the question, this reading takes."""
        return self.doubts.settle(self.question(span, question, *wordings).problem)


def _asked(question: str, wordings: tuple[str, ...]) -> str:
    written = listed((f"'{wording.strip('; ')}'" for wording in wordings if wording), "or")
    or_nothing = ", or leave it out" * ("" in wordings)
    return f"{question} Write {written}{or_nothing}." if written else question
