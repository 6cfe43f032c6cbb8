"""Discards: made, missed, exposed or only talked about."""

from adjudicator.model.events import Discard, NoDiscard, Show, Street
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.board import STREETS
from adjudicator.readers.notes.facts.cards import cards_in, span_of_cards
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrases import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import kinds


class Discards(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._talk: list[Phrase] = []

    def _is_only_talk(self, phrase: Phrase) -> bool:
        """`The dealer never asked for a discard` is not about a discard that was made."""
        by_nobody = not phrase.players or phrase.players == [THE_DEALER]
        as_a_noun = phrase.words[0].filler & {"THE", "A"} or phrase.before.among(
            kinds("OWN TO FOR")
        )
        is_talk = bool(by_nobody or as_a_noun or phrase.mood is not Mood.FACT)
        self._talk += [phrase] * is_talk
        return is_talk

    def discards(self, phrase: Phrase) -> None:
        if self._is_only_talk(phrase):
            return
        draft, game = self.draft, self.draft.game
        cards, count = cards_in(draft, phrase, usual=(1, 2)), phrase.value("COUNT")
        if "CARD_NOUN" in phrase and count is None and "A" in phrase.words[1].filler:
            count = 1
        words = phrase.part("cards")
        if cards in (("2?",), ("3?",)) and len(words) == 1 and "A" not in words[0][1].filler:
            if not words[0][1].text.isdigit():
                raise draft.error(phrase, "That is a number of cards.")
            rank = cards[0][0]
            message = (
                f"'{rank}' could be a card or a number. Give its suit, or write '{rank} cards'."
            )
            raise draft.error(words[0][1], message, "a card with its suit, or a number of cards")
        if count and "CARD_NOUN" not in phrase and phrase.words[1].text.isdigit() and count > 1:
            raise draft.error(phrase, f"Is {count} a card or a number? Write '{count} cards'.")
        if "THROWS" in phrase and not (game and game.discards and len(cards) in (0, game.discards)):
            question = "Were those cards shown, mucked or discarded?"
            raise draft.question(phrase.words[0], question, "shows", "mucks", "discards")
        exposed = "FACE_UP" in phrase or "EXPOSES" in phrase
        if cards and not exposed:
            self.hand.hole_card_places.append(draft.passage.place(span_of_cards(phrase)))
        street = STREETS.get(phrase.value("STREET"))
        # `Before the flop` is the pre-flop street. `Before the flop betting` is the flop.
        before_betting = "BEFORE" in phrase if "BETTING" in phrase else None
        if street and "BEFORE" in phrase and "BETTING" not in phrase:
            street = _street_before(street)
        for player in phrase.players:
            draft.add(phrase, Discard, player, cards, count, exposed, street, before_betting)

    def exposes_discard(self, phrase: Phrase) -> None:
        for player in phrase.players:
            earlier = [discard for discard in self.draft.each(Discard) if discard.player == player]
            if earlier:
                earlier[-1].exposed = True
            else:
                self.draft.add(phrase, Discard, player, cards_in(self.draft, phrase), exposed=True)

    def does_not_discard(self, phrase: Phrase) -> None:
        game = self.draft.game
        if game and game.discard_optional and not phrase.subject:  # `No discard in Tahoe`.
            self.draft.pass_over(phrase)
        elif not self._is_only_talk(phrase):
            for player in phrase.players:
                self.draft.add(phrase, NoDiscard, player)

    def nobody_discards(self, phrase: Phrase) -> None:
        """It stands for every player, and `Seating` knows who they are."""
        self.draft.add(phrase, NoDiscard, "")

    def close(self) -> None:
        """Talk of discards changes nothing if the cards shown already tell the story."""
        game = self.draft.game
        kept_all = game and any(len(show.cards) in game.dealt for show in self.draft.each(Show))
        for phrase in self._talk:
            if not (game and game.discards and kept_all) or phrase.part("cards"):
                message = "Who did or did not discard? Write it like 'Ann does not discard'."
                raise self.draft.question(phrase, message)
            self.draft.pass_over(phrase)


def _street_before(street: Street) -> Street:
    order = list(Street)
    return order[max(0, order.index(street) - 1)]
