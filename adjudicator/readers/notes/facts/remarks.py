"""Accounts for the words that state no fact. Each is listed back, or else asked about."""

from itertools import groupby

from adjudicator.model.events import Muck, PlayerEvent, PutIn, Show, Win
from adjudicator.model.floor_events import Incident
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import NotesError, Stretch
from adjudicator.readers.notes.phrases import HARMLESS, JOINERS, Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, EDGE, NAMES, Word, kinds

# Beside an amount, cards or the game, these change what it says.
_QUALIFIERS = kinds("UNKNOWN OR PLUS LESS MORE ROUGHLY EACH BEFORE AFTER HALF QUARTER RUN ORDINAL")
_WORTH_LISTING = kinds("REMARK UNKNOWN GIVES_UP NOT IF CLAIMS ASKS HEDGE OTHER_HAND LOW HIGH LOSES")


class Remarks(Topic):
    def remark(self, phrase: Phrase) -> None:
        self.draft.pass_over(phrase)

    def moment(self, phrase: Phrase) -> None:
        """`On the river` only makes the notes easier to follow."""

    def close(self) -> None:
        draft = self.draft
        events = self.hand.events
        self._in_hand = {e.player for e in events if isinstance(e, PlayerEvent | Incident)}
        self._live = {show.player for show in draft.each(Show)}
        self._at_showdown = bool(self._live or draft.each(Win) or draft.each(Muck))
        told = draft.phrases
        for before, phrase, after in zip([None, *told], told, [*told[1:], None], strict=False):
            near = [p if p and p.sentence is phrase.sentence else None for p in (before, after)]
            if not phrase.topic:
                self._check_stray(phrase, *near)
            elif phrase.topic == "subject" and not (near[1] and near[1].subject):
                self._check_mention(phrase, *near)
        self._list_back()

    def _not_understood(self, word: Word) -> NotesError:
        expected = "a fact, such as a player and their cards, 'pot 120' or 'Ann bets 20'"
        return self.draft.error(word, f"'{word.text}' is not understood here.", expected)

    def _check_stray(self, phrase: Phrase, before: Phrase | None, after: Phrase | None) -> None:
        word = phrase.words[0]
        if word.among(JOINERS) and "PLUS" not in word:
            return
        if "TAKEN" in word and any(p and p.rule == "rake" for p in self.draft.phrases):
            return
        if not word.among(HARMLESS) or ("POT" in word and "AMOUNT" in phrase.after):
            only_talk = phrase.mood in (Mood.CLAIM, Mood.QUESTION) and word.among(
                kinds("MAIN SIDE")
            )
            if not only_talk:
                raise self._not_understood(word)
        if word.among(_QUALIFIERS):
            self._check_qualifier(word, before, after)
        facts_before = any(
            p.topic
            and p.end <= word.start
            and p.topic != "subject"
            and p not in self.draft.passed_over
            for p in self.draft.phrases
        )
        if "CORRECTION" in word and facts_before:
            message = f"'{word.text}' may correct something. Give only what is right."
            raise self.draft.error(word, message, "the facts as they finally stand")
        if "NOT" in word and (
            phrase.after.among(CLAUSE_ENDS | NAMES) or (after and after.rule == "named")
        ):
            raise self.draft.error(word, f"What does '{word.text}' deny? Give only what is so.")
        if "UNKNOWN" in word and (
            any(map(str.isdigit, word.text)) or self._is_all_unknown(phrase, facts_before)
        ):
            raise self._not_understood(word)
        if (
            not self._at_showdown
            and facts_before
            and word.among(_WORTH_LISTING)
            and (phrase.players or not word.among(kinds("REMARK")))
        ):
            raise self._not_understood(word)  # It may be what the floor was called for.
        if self._may_give_up_the_hand(phrase, before):
            for player in phrase.players:
                self._doubt_the_hand(phrase, player)

    def _check_qualifier(self, word: Word, before: Phrase | None, after: Phrase | None) -> None:
        def has_money(phrase: Phrase | None) -> bool:
            return bool(
                phrase
                and phrase.amount is not None
                and phrase not in self.draft.passed_over
                and phrase.rule != "table_number"
            )

        def is_the_game(phrase: Phrase | None) -> bool:
            return bool(phrase and phrase.rule in ("game", "hi_lo"))

        if "UNKNOWN" in word:
            qualifies = is_the_game(before) or is_the_game(after) or has_money(before)
            qualifies |= bool(
                after
                and has_money(after)
                and after.topic == "pot"
                and after.kinds[0] != "AMOUNT"
                and "THE" not in after.words[0].filler
            )
        elif "OR" in word:
            qualifies = any(
                p and p.topic and p.mood is Mood.FACT and p not in self.draft.passed_over
                for p in (before, after)
            )
        elif word.among(kinds("RUN ORDINAL ROUGHLY MORE HALF QUARTER")):
            qualifies = has_money(after) or (has_money(before) and word.among(kinds("MORE")))
        elif word.among(kinds("PLUS LESS")):
            earlier = [p for p in self.draft.phrases if p.topic and p.end <= word.start][-1:]
            qualifies = has_money(after) or any(map(has_money, earlier))
        else:
            qualifies = has_money(before) and not any(p and p.rule == "rake" for p in (after,))
        if qualifies:
            raise self._not_understood(word)

    def _is_all_unknown(self, phrase: Phrase, facts_before: bool) -> bool:
        """A statement of its own, as against a sentence of prose, is meant as a fact."""
        *words, stop = phrase.sentence
        is_prose = stop.text in (".", "!", "?") and len(words) > 1
        return (
            facts_before and not is_prose and all(w.among(kinds("UNKNOWN PLAYER")) for w in words)
        )

    def _may_give_up_the_hand(self, phrase: Phrase, before: Phrase | None) -> bool:
        word = phrase.words[0]
        if "GIVES_UP" in word or ("SHOWS" in word and phrase.mood is Mood.DENIAL):
            return True
        if "CARD_NOUN" in word:
            return (
                "OWN" in phrase.before
                and phrase.mood is not Mood.QUESTION
                and not phrase.after.among(kinds("PLAYS_BOARD USES OF_A_HAND VS"))
            )
        if "UNKNOWN" not in word:
            return False
        is_the_verb = phrase.before is EDGE or phrase.before.among(
            CLAUSE_ENDS | kinds("IS HAS GETS TO NOT")
        )
        return (
            is_the_verb
            or bool(before and before.topic in ("subject", "deed"))
            or phrase.after.among(kinds("CARDS RANKS CARD_NOUN IT"))
        )

    def _doubt_the_hand(self, phrase: Phrase, player: str) -> None:
        """It need not be understood if the chips go the same way with the hand live or dead."""
        if player not in self._live:
            return
        self._live.remove(player)
        question = f"'{self.draft.quote(phrase)}' is not understood. Is {player}'s hand still live?"
        if self.draft.either(phrase, question, "", f"; {player} folds;"):
            self.draft.add(phrase, PutIn, player, folded=True)

    def _check_mention(self, phrase: Phrase, before: Phrase | None, after: Phrase | None) -> None:
        """Someone who is named, and does nothing, may be a player whose cards were missed."""
        word = phrase.words[-1]
        strangers = [
            name for name in phrase.players if name not in self._in_hand and name != THE_DEALER
        ]
        if not strangers or not word.among(NAMES):
            return
        rest = phrase.sentence[phrase.sentence.index(word) + 1 :]
        has_something = phrase.after.among(kinds("HAS WITH SHOWS MADE")) and (
            "SHOWS" in phrase.after or rest[1].among(kinds("UNKNOWN PLAYER CARD_NOUN STOP"))
        )
        against = (
            "VS" in phrase.before or "VS" in phrase.after or len(strangers) < len(phrase.players)
        )
        if has_something or against:
            raise self.draft.question(phrase, f"What were {strangers[0]}'s cards?")
        if "PLAYER" in word:
            facts_before = any(
                p.topic not in ("", "subject") and p.end <= word.start for p in self.draft.phrases
            )
            beside_the_game = any(p and p.rule in ("game", "hi_lo") for p in (before, after))
            if (
                beside_the_game
                or self._is_all_unknown(phrase, facts_before)
                or (facts_before and not self._at_showdown)
            ):
                raise self._not_understood(word)
            if (
                before
                and before.rule in ("holds", "mucks")
                and before.players
                and not phrase.before.among(CLAUSE_ENDS)
            ):
                self._doubt_the_hand(phrase, before.players[0])
        self.draft.pass_over(phrase)

    def _list_back(self) -> None:
        draft = self.draft
        subjects = {p.subject for p in draft.phrases if p not in draft.passed_over}

        def is_unused(phrase: Phrase) -> bool:
            idle = (
                not phrase.topic
                or phrase.rule == "moment"
                or (phrase.topic == "subject" and phrase not in subjects)
            )
            return idle or phrase in draft.passed_over

        for (_, unused), run in groupby(draft.phrases, lambda p: (id(p.sentence), is_unused(p))):
            phrases = [p for p in run if p.topic or not p.words[0].among(JOINERS)]
            tells = any(
                (p in draft.passed_over and p.rule != "in_the_hand")
                or (p.words[0].among(_WORTH_LISTING) and not p.topic)
                for p in phrases
            )
            if unused and tells:
                self.hand.passed_over.append(
                    draft.quote(Stretch(phrases[0].start, phrases[-1].end))
                )
