"""The draw: what each player threw away, and what came back."""

from dataclasses import dataclass
from itertools import takewhile

from adjudicator.model.cards import UNKNOWN, Cards, strangers
from adjudicator.model.events import Action, Catch, Deal, Discard, NoDiscard, Post, Show, Verb
from adjudicator.model.words import counted
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.cards import cards_in, named_cards, span_of_cards
from adjudicator.readers.notes.facts.streets import Streets, round_named
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER

_CHANGES = ("changes_cards", "draws", "catches", "is_given")


def find_draws(draft: Draft) -> None:
    """Words that would be a discard, a deal or a hand in another game may be part of a draw."""
    has_drawn: set[str] = set()
    last = None
    for phrase in (phrase for phrase in draft.phrases if phrase.is_a_statement):
        players, size = phrase.others or phrase.players, len(named_cards(phrase, [1]))
        is_told = phrase.mood is Mood.FACT and players not in ([], [THE_DEALER])
        if phrase.rule == "discards" and is_told and len(phrase.words) > 1:
            phrase.rule = "changes_cards"
        elif phrase.rule == "does_not_discard" and is_told:
            phrase.rule = "stands_pat"
        elif (phrase.rule in ("dealt", "dealt_to") and has_drawn.intersection(players)) or (
            phrase.rule == "holds"
            and 0 < size < draft.cards_kept
            and _lists_the_cards(phrase, last)
        ):
            phrase.rule = "is_given"
        if phrase.rule in _CHANGES:
            has_drawn.update(players)
        last = phrase


def _lists_the_cards(phrase: Phrase, last: Phrase | None) -> bool:
    """`Ann draws two, 7h and 2c`, or `draws one and gets a king`."""
    goes_on = last is not None and last.rule in _CHANGES and last.sentence is phrase.sentence
    if last is None or not goes_on or phrase.subject or "TO" in phrase.before:
        return False
    return (
        "MADE" in phrase
        or "GETS" in phrase.before
        or (last.rule != "changes_cards" and phrase.roles[0] == "cards")
    )


def _size(discard: Discard | NoDiscard) -> int:
    return discard.count or len(discard.cards) if isinstance(discard, Discard) else 0


@dataclass(slots=True)
class _Turn:
    """One player's part in one draw. `Draws two` implies both halves, until either is told."""

    discard: Discard | NoDiscard
    catch: Catch | None = None
    discard_is_told: bool = False
    catch_is_told: bool = False


class Draws(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._streets = Streets(draft)
        self._turns: dict[str, _Turn] = {}
        self._is_named = False

    def round(self, phrase: Phrase) -> None:
        streets, number = self._streets, round_named(self.draft, phrase)
        if number is None:  # `Ann draws one. After the draw she bets.`
            is_over = self._turns and (self._has_been_called() or "AFTER" not in phrase)
            if is_over or not streets.reached:
                self._next_draw(phrase)
            return
        number = max(0, number - ("BEFORE" in phrase))
        self._turns = self._turns if number == streets.reached else {}
        self._is_named |= number > 0
        streets.name(number, phrase)

    def reshuffled(self, phrase: Phrase) -> None:
        self.hand.reshuffled = True

    def stands_pat(self, phrase: Phrase) -> None:
        for player in phrase.players:
            self._begin(phrase, self.draft.event(phrase, NoDiscard, player)).discard_is_told = True

    def changes_cards(self, phrase: Phrase) -> None:
        cards, count = self._cards_and_count(phrase)
        exposed = "FACE_UP" in phrase or "EXPOSES" in phrase
        for player in phrase.players:
            discard = self.draft.event(phrase, Discard, player, cards, count, exposed)
            turn = self._turns.get(player)
            if turn and not turn.discard_is_told and self._is_told_with(phrase, turn):
                self.hand.events[self.draft.index(turn.discard)] = turn.discard = discard
            else:
                turn = self._begin(phrase, discard)
            turn.discard_is_told = True

    def draws(self, phrase: Phrase) -> None:
        cards, count = self._cards_and_count(phrase)
        for player in phrase.others or phrase.players:
            turn = self._turns.get(player)
            if turn is None or self._is_another_draw(phrase, turn, cards):
                number = count or len(cards)
                turn = self._begin(phrase, self.draft.event(phrase, Discard, player, (), number))
            self._catch(phrase, turn, cards, count)

    is_given = catches = draws

    def _cards_and_count(self, phrase: Phrase) -> tuple[Cards, int | None]:
        draft = self.draft
        cards, count = cards_in(draft, phrase, usual=[1]), phrase.value("COUNT")
        if not cards and not count and "A" in phrase.words[-1].filler:
            count = 1  # `A card`.
        if not (cards or count) and phrase.rule != "changes_cards":
            raise draft.question(phrase, "How many cards?")
        if cards and count and count != len(cards):
            raise draft.error(phrase, f"That is not {counted(count, 'card')}.", "all the cards")
        if cards and len(phrase.others or phrase.players) > 1:
            raise draft.error(phrase, "Whose cards are those?", "one player's name before them")
        if cards and "FACE_UP" not in phrase:
            self.hand.hole_card_places.append(draft.passage.place(span_of_cards(phrase)))
        return cards, count

    def _is_told_with(self, phrase: Phrase, turn: _Turn) -> bool:
        """`Ann draws two, discarding Kc 9d`."""
        if self.draft.source(turn.discard).sentence is phrase.sentence:
            return "THEN" not in phrase.before
        since = self.hand.events[self.draft.index(turn.discard) :]
        if any(isinstance(event, Action) for event in since):
            return False
        wordings = f"and {self.draft.quote(phrase)}", f"on the next draw {self.draft.quote(phrase)}"
        is_the_last = self.draft.game and self._streets.reached == self.draft.game.draws
        return bool(is_the_last) or not self.draft.either(
            phrase, "Is that the same draw?", *wordings
        )

    def _is_another_draw(self, phrase: Phrase, turn: _Turn, cards: Cards) -> bool:
        if not self.hand.partial:
            return False
        if isinstance(turn.discard, NoDiscard):
            return "DRAWS" in phrase or self.hand.events[-1] is not turn.discard
        if turn.catch is None:
            return "DRAWS" in phrase and self._has_been_called()
        if turn.catch_is_told:
            return True
        return "DRAWS" in phrase and not (cards and self._is_told_with(phrase, turn))

    def _catch(self, phrase: Phrase, turn: _Turn, cards: Cards, count: int | None) -> None:
        draft = self.draft
        if cards and not count and self.hand.partial:
            cards = self._all_that_came(phrase, turn, cards)
        catch = draft.event(phrase, Catch, turn.discard.player, cards or (UNKNOWN,) * (count or 0))
        if turn.catch and self.hand.partial:
            self.hand.events[draft.index(turn.catch)] = catch
        else:
            draft.insert(self._place(), catch)
        turn.catch, turn.catch_is_told = catch, bool(cards)

    def _all_that_came(self, phrase: Phrase, turn: _Turn, cards: Cards) -> Cards:
        """`Draws two and catches a 7` may name only the card that mattered."""
        draft, told = self.draft, self.draft.quote(span_of_cards(phrase))
        expected = len(turn.catch.cards) if turn.catch else _size(turn.discard)
        only_these = f"draws {counted(len(cards), 'card')} {told}"
        is_expected = len(cards) == expected and draft.source(turn.discard) is not phrase
        if len(cards) == draft.cards_kept and not is_expected:
            raise draft.question(phrase, "Is that the hand?", f"shows {told}", only_these)
        if len(cards) >= expected:
            return cards
        if not turn.catch and draft.either(phrase, "Is that all?", f"draws {expected}", only_these):
            return cards
        return cards + (UNKNOWN,) * (expected - len(cards))

    def _begin(self, phrase: Phrase, discard: Discard | NoDiscard) -> _Turn:
        streets, last = self._streets, self.hand.events[-1:]
        stood_pat = last and isinstance(last[0], NoDiscard) and last[0].player == discard.player
        if stood_pat and isinstance(discard, Discard) and self.hand.partial:
            question = f"Did {discard.player} change their mind? That is the floor's to judge."
            raise self.draft.question(phrase, f"{question} If it was the next draw, name it.")
        is_over = discard.player in self._turns or (self._turns and self._has_been_called())
        if not streets.reached or (is_over and self.hand.partial):
            self._next_draw(phrase)
        self.draft.insert(self._place(), discard)
        self._turns[discard.player] = _Turn(discard)
        return self._turns[discard.player]

    def _has_been_called(self) -> bool:
        """Whether there has been a round of betting since anyone last drew."""
        since = takewhile(lambda e: not isinstance(e, Discard | NoDiscard), self.hand.events[::-1])
        return any(isinstance(event, Action) and event.verb is Verb.CALL for event in since)

    def _next_draw(self, phrase: Phrase) -> None:
        draft, game = self.draft, self.draft.game
        assert game
        if self._streets.reached == game.draws:
            question = f"{game.name} has {counted(game.draws, 'draw')}. Which draw is that?"
            raise draft.question(phrase, f"{question} Give each player's draw once.")
        self._streets.reach(self._streets.reached + 1, phrase)
        self._turns = {}

    def _place(self) -> int:
        """`Ann stands pat and bets, Ben draws one and calls` has both draws before the bet."""
        events, draft = self.hand.events, self.draft
        first = self._streets.before_the_betting(self._streets.marks[-1])
        told_together = (
            first < len(events)
            and isinstance(events[first], Action)
            and draft.beside(draft.source(events[first]), *_CHANGES, "stands_pat")
        )
        return first if told_together and self.hand.partial else len(events)

    def close(self) -> None:
        draft, game, marks = self.draft, self.draft.game, self._streets.marks
        if not (game and game.draws and marks and self.hand.partial):
            return
        for catch in draft.each(Catch):
            if draft.source(catch).value("DRAWS") == "asked":
                self._check_was_dealt(catch)
        for show in draft.each(Show):
            self._add_the_last_draw(show)
            self._place_hand(show)
        for deal in draft.each(Deal):  # `Ann has only four cards` may be told at any point.
            if draft.index(deal) > draft.index(marks[0]):
                draft.remove(deal)
                draft.insert(self._streets.before_the_betting(None), deal)
        if len(marks) < game.draws and not self._is_named and not draft.each(Post):
            for mark in marks:  # Those told could be any of the draws.
                draft.remove(mark)

    def _check_was_dealt(self, catch: Catch) -> None:
        """To ask for the wrong number is not yet to get it."""
        draft, phrase = self.draft, self.draft.source(catch)
        earlier = self.hand.events[: draft.index(catch)]
        *_, discard = (e for e in earlier if isinstance(e, Discard) and e.player == catch.player)
        if _size(discard) != len(catch.cards):
            question = f"How many cards did {catch.player} get?"
            wordings = [f"draws {count}" for count in (_size(discard), len(catch.cards))]
            raise draft.question(phrase, question, *wordings)

    def _add_the_last_draw(self, show: Show) -> None:
        """`Ann kept 7h 5d 4c 3s and drew the Kd`."""
        turn = self._turns.get(show.player)
        if turn and turn.catch and turn.catch_is_told and "SHOWS" not in self.draft.source(show):
            drawn = turn.catch.cards
            is_whole = len(show.cards + drawn) == self.draft.cards_kept
            if is_whole and strangers(drawn, show.cards) == drawn:
                show.cards += drawn

    def _place_hand(self, show: Show) -> None:
        """A hand that is told before a draw is the one drawn to, or else the one shown down."""
        draft, phrase = self.draft, self.draft.source(show)
        later = self.hand.events[draft.index(show) + 1 :]
        draws = [event for event in later if isinstance(event, Discard | NoDiscard | Catch)]
        own = [e for e in draws if e.player == show.player and isinstance(e, Discard)]
        shows_again = any(isinstance(e, Show) and e.player == show.player for e in later)
        if (own or shows_again) and draws and self._was_dealt(show, own, shows_again):
            if draft.index(show) > draft.index(self._streets.marks[0]) and any(
                event.player == show.player and draft.index(event) < draft.index(show)
                for event in draft.each(Discard)
            ):
                draft.pass_over(phrase)  # Between two draws, which the last hand outdates.
                draft.remove(show)
                return
            deal = draft.change(show, Deal, show.player, show.cards)
            draft.remove(deal)
            draft.insert(self._streets.before_the_betting(None), deal)
        elif draws or any(event is mark for event in later for mark in self._streets.marks):
            play = [e for e in later if isinstance(e, Action | Discard | NoDiscard | Catch)]
            draft.remove(show)
            draft.insert(max(map(draft.index, [*play, self._streets.marks[-1]])) + 1, show)

    def _was_dealt(self, show: Show, discards: list[Discard], shows_again: bool) -> bool:
        draft, phrase = self.draft, self.draft.source(show)
        if "SHOWS" in phrase or len(show.cards) < draft.cards_kept:
            return False
        if shows_again:
            return True
        thrown, verb = discards[0].cards, draft.source(discards[0]).words[0].text.lower()
        if thrown and not strangers(thrown, show.cards):
            return True
        if not thrown and (verb in ("drew", "took") or verb.endswith("ed")):
            return False
        cards = draft.quote(span_of_cards(phrase))
        question = f"Was that {show.player}'s hand before the draw, or at the showdown?"
        return not draft.either(phrase, question, f"was dealt {cards}", f"shows {cards}")
