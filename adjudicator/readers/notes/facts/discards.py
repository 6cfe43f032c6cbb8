"""Discards: made, missed, exposed or only talked about."""

from adjudicator.model.cards import Cards
from adjudicator.model.events import Discard, NoDiscard, Show, Street
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.cards import cards_in, span_of_cards
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER

_STREET_BEFORE = {Street.FLOP: Street.PREFLOP, Street.TURN: Street.FLOP, Street.RIVER: Street.TURN}


class Discards(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._talk: list[Phrase] = []

    def discards(self, phrase: Phrase) -> None:
        if phrase.kinds == ("THROWS",) and "A" in phrase.after.filler:
            self.draft.pass_over(phrase)  # `Tossed a chip at the dealer`.
            return
        if _is_only_talk(phrase):
            self._talk.append(phrase)
            return
        cards, count = self._what_went(phrase)
        exposed = "FACE_UP" in phrase or "EXPOSES" in phrase
        if cards and not exposed:
            self.hand.hole_card_places.append(self.draft.passage.place(span_of_cards(phrase)))
        for player in phrase.players:
            self.draft.add(phrase, Discard, player, cards, count, exposed, *_moment(phrase))

    def _what_went(self, phrase: Phrase) -> tuple[Cards, int | None]:
        draft, game = self.draft, self.draft.game
        cards, count = cards_in(draft, phrase, usual=(1, 2)), phrase.value("COUNT")
        if "THROWS" in phrase and not (game and game.discards and len(cards) in (0, game.discards)):
            question = "Were those cards shown, mucked or discarded?"
            raise draft.question(phrase.words[0], question, "shows", "mucks", "discards")
        what = phrase.words[-1] if len(phrase.words) == 2 else None
        if what and what.text in ("2", "3") and "A" not in what.filler:
            message = f"'{what.text}' could be a card or a number. Give its suit, or write "
            raise draft.error(
                what, f"{message}'{what.text} cards'.", "a card, or a number of cards"
            )
        if what and "COUNT" in what and cards and what.text.isalpha() and "A" not in what.filler:
            return (), what.senses["COUNT"]
        a_card = what is not None and "CARD_NOUN" in what and "A" in what.filler
        return cards, 1 if a_card else count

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
        elif _is_only_talk(phrase):
            self._talk.append(phrase)
        else:
            for player in phrase.players:
                self.draft.add(phrase, NoDiscard, player)

    def extra_card(self, phrase: Phrase) -> None:
        self._talk.append(phrase)

    def nobody_discards(self, phrase: Phrase) -> None:
        """It stands for every player, and `Seating` will know who they are."""
        self.draft.add(phrase, NoDiscard, "")

    def close(self) -> None:
        """Talk of an extra card changes nothing if the cards shown already tell the story."""
        draft = self.draft
        shows = draft.each(Show)
        kept_too_many = {show.player for show in shows if len(show.cards) > draft.cards_kept}
        others = {show.player for show in shows} - kept_too_many
        for refusal in draft.each(NoDiscard):
            phrase = draft.source(refusal)
            if refusal.player in others and _goes_on_to_explain(phrase):
                question = (
                    f"Did {refusal.player} discard before the next card? Give only what is so."
                )
                raise draft.question(phrase, question)
        for phrase in self._talk:
            accuses = phrase.rule == "extra_card" and phrase.mood is not Mood.QUESTION
            accuses_another = accuses and others.intersection(phrase.players)
            if not kept_too_many or phrase.part("cards") or accuses_another:
                question = "Who kept a card, or is out of the hand?"
                example = "Write it like 'Ann does not discard', 'Ann has 3 cards' or 'Ann folds'."
                raise draft.question(phrase, f"{question} {example}")
            draft.pass_over(phrase)


def _is_only_talk(phrase: Phrase) -> bool:
    """`The dealer never asked for a discard` is not about a discard that was made."""
    as_a_noun = phrase.words[0].filler & {"THE", "A"} or phrase.before.among("OWN TO FOR OF")
    return bool(phrase.players in ([], [THE_DEALER]) or as_a_noun or phrase.mood is not Mood.FACT)


def _goes_on_to_explain(phrase: Phrase) -> bool:
    """`Forgot to discard, but the dealer reminded her`."""
    rest = [word for word in phrase.sentence if word.start >= phrase.end]
    return any(word.among("BUT THEN") for word in rest[:3])


def _moment(phrase: Phrase) -> tuple[Street | None, bool | None]:
    """`Before the flop` is the pre-flop street, but `before the flop betting` is the flop."""
    if "STREET" not in phrase:
        return None, None
    street = Street(phrase.value("STREET"))
    if "BETTING" in phrase:
        return street, "BEFORE" in phrase
    return _STREET_BEFORE.get(street, street) if "BEFORE" in phrase else street, None
