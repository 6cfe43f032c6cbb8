"""Who sits where, and who has the button."""

from adjudicator.model.events import (
    Action,
    CashOut,
    Deal,
    Event,
    Muck,
    Net,
    NoDiscard,
    PlayerEvent,
    PutIn,
    Refund,
    Show,
    StatedPot,
    Verb,
    Wager,
    Win,
)
from adjudicator.model.floor_events import Incident
from adjudicator.model.words import counted
from adjudicator.readers.limits import MAX_SEATS
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Phrase
from adjudicator.readers.notes.words.word import NAMES


class Seating(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.roster = draft.roster
        self._button_holder: str | None = None

    def seat(self, phrase: Phrase) -> None:
        name = next(word for kind, word in phrase.part("") if kind == "PLAYER")
        if phrase.stands_alone:
            self.roster.declare(name, phrase.words[0], phrase.amount)
        else:
            self.roster.sit(self.roster.name_of("PLAYER", name), phrase.words[0], phrase.amount)

    def named_twice(self, phrase: Phrase) -> None:
        words = dict(phrase.part(""))
        if "ME" in words and not self.roster.narrator:
            kind = "SEAT" if "SEAT" in words else "POSITION"
            self.roster.narrator = self.roster.name_of(kind, words[kind])
            return
        kind = "ME" if "ME" in words else "PLAYER"
        name = self.roster.name_of(kind, words[kind])
        if "SEAT" in words:
            self.roster.sit(name, words["SEAT"])
        else:
            self.roster.place(name, words["POSITION"])

    def narrator(self, phrase: Phrase) -> None:
        """`It's Dana` introduces the writer, unless the notes speak of Dana again."""
        kind, name = next(part for part in phrase.part("") if part[0] in NAMES)
        words = (word for other in self.draft.phrases for word in other.words)
        if not any(w.senses.get(kind) == name.senses[kind] and w is not name for w in words):
            self.roster.narrator = self.roster.narrator or self.roster.name_of(kind, name)

    def button(self, phrase: Phrase) -> None:
        if "PLAYER" in phrase:
            self._button_holder = self.roster.name_of("PLAYER", phrase.words[-1])
        else:
            self.hand.button, self._button_holder = phrase.value("SEAT", "COUNT"), None

    def has_button(self, phrase: Phrase) -> None:
        self._button_holder = phrase.players[0]

    def ways(self, phrase: Phrase) -> None:
        """`close` checks that nobody's hand was lost in the reading."""

    def close(self) -> None:
        draft, hand = self.draft, self.hand
        self._check_is_of_this_game()
        in_order = self._players()
        for pot in draft.each(StatedPot):
            for name in pot.between:
                if name not in in_order:
                    draft.add(draft.source(pot), PutIn, name)
                    in_order.append(name)
        hand.seats = self.roster.seats([*in_order, *filter(None, [self._button_holder])])
        if len(hand.seats) > MAX_SEATS:
            message = f"More than {MAX_SEATS} players are named."
            raise draft.error(draft.phrases[-1], message, "a new hand")
        if self._button_holder:
            hand.button = next(s.number for s in hand.seats if s.player == self._button_holder)
        hand.button = hand.button or self.roster.button(hand.seats)
        self._name_those_who_did_not_discard()
        for phrase in draft.said("ways"):
            ways = phrase.value("COUNT") or 2
            if draft.each(Show) and ways > len(hand.seats):
                question = (
                    f"That is {counted(ways, 'player')}. Who else is in, and with which cards?"
                )
                raise draft.question(phrase, question)

    def _players(self) -> list[str]:
        """In the order that they took part. A name that only wins is more likely a slip."""
        events = [e for e in self.hand.events if isinstance(e, PlayerEvent | Incident) and e.player]
        if self.draft.has_no_board:  # Its cards are put in the order dealt, and not as told.
            events.sort(key=lambda event: self.draft.source(event).start)
        playing = [
            e.player or "" for e in events if not isinstance(e, Win | Net | Refund | CashOut)
        ]
        playing = list(dict.fromkeys(playing))
        for event in events:
            if event.player and event.player not in playing:
                event.player = self.roster.by_order_named(event.player, playing)
        everyone = list(dict.fromkeys([*playing, *(event.player or "" for event in events)]))
        with_cards = dict.fromkeys(e.player for e in events if isinstance(e, Show | Deal))
        active = {event.player for event in events if not _only_ends_the_hand(event)}
        paid = {event.player for event in events if isinstance(event, Win | Net)}
        for name in [*everyone, *filter(None, [self._button_holder])]:
            self.roster.check_known(name, with_cards, name not in active, name in paid)
        return everyone

    def _name_those_who_did_not_discard(self) -> None:
        draft = self.draft
        for marker in [event for event in draft.each(NoDiscard) if not event.player]:
            phrase, at = draft.source(marker), draft.index(marker)
            if len(self.hand.seats) < 2:
                raise draft.error(
                    phrase, "Who is in the hand? Name at least two players.", "the players"
                )
            self.hand.events[at : at + 1] = [
                draft.event(phrase, NoDiscard, seat.player) for seat in self.hand.seats
            ]

    def _check_is_of_this_game(self) -> None:
        """Wagers that another kind of game has would otherwise be passed over in silence."""
        game = self.draft.game
        foreign = (Win, StatedPot, PutIn) if self.draft.banked else (Wager, Net)
        wording = (
            "'Ann bets blind 10' and 'Ann nets +20'"
            if self.draft.banked
            else "'pot 50' and 'Ann wins 50'"
        )
        for event in self.hand.events:
            if game and isinstance(event, foreign):
                message = f"That is not part of {game.name}, where money is written like {wording}."
                raise self.draft.error(
                    self.draft.source(event).whole, message, "a statement of this game"
                )


def _only_ends_the_hand(event: Event) -> bool:
    gives_up = isinstance(event, Muck) and not event.cards
    gives_up |= isinstance(event, Action) and event.verb is Verb.FOLD
    return gives_up or isinstance(event, Win | Net)
