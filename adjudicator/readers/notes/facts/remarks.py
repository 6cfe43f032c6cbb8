"""Accounts for the words that state no fact. Each is listed back, or else asked about."""

from collections.abc import Iterator
from itertools import dropwhile, groupby, takewhile

from adjudicator.model.events import Deal, Muck, PlayerEvent, PutIn, Show, StatedPot, Win
from adjudicator.model.floor_events import Incident
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.screening import is_an_attempt
from adjudicator.readers.notes.facts.shown import is_tabled
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import NotesError, Span, Stretch
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import (
    CLAUSE_ENDS,
    HARMLESS,
    JOINERS,
    LITTLE_WORDS,
    NAMES,
)

_SHORT_SENTENCE = 5  # Words, of which one that is unknown is likely to be the point.


class Remarks(Topic):
    def remark(self, phrase: Phrase) -> None:
        self.draft.pass_over(phrase)

    def moment(self, phrase: Phrase) -> None:
        """`On the river` only makes the notes easier to follow."""

    def close(self) -> None:
        leftovers = _Leftovers(self.draft)
        for phrase in self.draft.phrases:
            leftovers.check(phrase)
        self.hand.passed_over = _listed_back(self.draft)


class _Leftovers:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.in_hand = {event.player for event in draft.each(PlayerEvent, Incident)}
        self.live = {show.player: draft.source(show) for show in draft.each(Show)}
        self.is_over = bool(
            draft.each(Show, Win, Muck) or (draft.each(Deal) and draft.said("board"))
        )
        self.last_fact: Phrase | None = None

    def check(self, phrase: Phrase) -> None:
        if phrase.rule == "holds" and not is_tabled(phrase) and self._is_taken_back(phrase):
            self._doubt_the_hand(
                phrase, phrase.players, Stretch(phrase.start, phrase.sentence[-2].end)
            )
        if not phrase.topic:
            if "PLUS" in phrase.words[0] or not phrase.is_just(JOINERS):
                self._check_stray(phrase)
        elif phrase.topic == "subject":
            if not phrase.deed:
                self._check_mention(phrase)
        elif phrase.rule == "in_the_hand" and phrase.mood is Mood.DENIAL:
            self._doubt_the_hand(phrase, phrase.players)
        elif self._is_a_fact(phrase):
            self.last_fact = phrase

    def _is_taken_back(self, held: Phrase) -> bool:
        """`Ann had Js Jd but the dealer took them`: what follows is no fact, yet is the point."""
        rest = list(dropwhile(lambda p: p.is_just("COMMA") or p.rule == "makes", _following(held)))
        if not rest or rest[0].words[0].text.lower() not in ("but", "though", "although", "until"):
            return False
        clause = list(takewhile(lambda p: not p.is_just("COMMA"), rest[1:]))
        return not any(
            (self._is_a_fact(p) and p.rule not in ("moment", "remark", "in_the_hand", "mishap"))
            or p.rule == "makes"
            or p.is_just("SAYS CLAIMS LOW LOSES")
            for p in clause
        )

    def _is_a_fact(self, phrase: Phrase | None) -> bool:
        return phrase is not None and phrase.is_a_statement and phrase not in self.draft.passed_over

    def _has_money(self, phrase: Phrase | None) -> bool:
        has_a_figure = phrase and phrase.amount is not None and phrase.rule != "table_number"
        return bool(has_a_figure) and self._is_a_fact(phrase)

    def _not_understood(self, span: Span) -> NotesError:
        expected = "a fact, such as a player and their cards, 'pot 120' or 'Ann bets 20'"
        return self.draft.error(span, f"'{self.draft.quote(span)}' is not understood.", expected)

    def _check_stray(self, phrase: Phrase) -> None:
        draft, word = self.draft, phrase.words[0]
        if topic := word.senses.get("TOPIC") or word.senses.get("HOUSE_MATTER"):
            if "TOPIC" in word or not self.is_over:
                message = (
                    f"adjudicator does not rule on {topic}. See 'adjudicator explain {topic}'."
                )
                raise draft.error(word, message, "the rest of the facts without it")
            return
        if "CORRECTION" in word and self.last_fact:
            message = f"'{word.text}' may correct something. Give only what is right."
            raise draft.error(word, message, "the facts as they finally stand")
        if "ECHO" in word and not ("ASKS" in word and phrase.following and phrase.following.deed):
            self._check_echo(phrase, word)
        if "NOT" in word and phrase.after.among(CLAUSE_ENDS, NAMES) and phrase.after.text != "?":
            raise draft.error(word, f"What does '{word.text}' deny? Give only what is so.")
        if (
            self._is_weighty(phrase)
            or self._changes_its_neighbour(phrase)
            or self._is_meant(phrase)
        ):
            raise self._not_understood(word)
        if _may_give_up_the_hand(phrase):
            self._doubt_the_hand(phrase, phrase.players)

    def _check_echo(self, phrase: Phrase, span: Span) -> None:
        """`And so did Ben` is harmless after a claim, and not after a deed."""
        told = [p for p in self.draft.phrases if p.start < phrase.start and p.is_a_statement]
        echoed = next((p for p in reversed(told) if p.rule not in ("moment", "remark")), None)
        leaves_out = phrase.words[0].text.lower().endswith(("but", "except", "except for"))
        of_a_player = echoed is not None and echoed.topic in ("deed", "payment", "incident")
        if leaves_out or (of_a_player and self._is_a_fact(echoed)):
            question = f"What does '{self.draft.quote(span)}' stand for? Say it of each player."
            raise self.draft.question(span, question)

    def _is_weighty(self, phrase: Phrase) -> bool:
        word = phrase.words[0]
        if word.among("MAIN SIDE"):
            pots, all_ins = self.draft.each(StatedPot), self.draft.said("all_in")
            from_the_bets = not pots and all_ins and all(all_in.amount for all_in in all_ins)
            all_given = from_the_bets or any(pot.side for pot in pots)
            all_given = all_given and phrase.players in ([], [THE_DEALER])
            return phrase.mood not in (Mood.CLAIM, Mood.QUESTION) and not all_given
        if "TAKEN" in word and self.draft.said("rake"):
            return False
        has_a_figure = "UNKNOWN" in word and any(map(str.isdigit, word.text))
        return (
            has_a_figure or not word.among(HARMLESS) or ("POT" in word and "AMOUNT" in phrase.after)
        )

    def _changes_its_neighbour(self, phrase: Phrase) -> bool:
        """`200 each`, `half the pot`, `reverse hold'em`."""
        word, before, after = phrase.words[0], phrase.preceding, phrase.following
        if word.among("UNKNOWN PLAYER") and not _describes_a_hand(phrase):
            beside_the_game = any(p and p.rule in ("game", "hi_lo") for p in (before, after))
            beside_the_game |= "HIGH" in phrase.before or "LOW" in phrase.after  # `High-olw`.
            names_a_pot = self._has_money(after) and phrase.after.among("POT SIDE RAKE")
            names_a_pot |= "IN_POT" in phrase.after or phrase.after.text.startswith(
                ("hundred", "thousand")
            )
            return beside_the_game or self._has_money(before) or names_a_pot
        is_a_measure = "MEASURE" in word or ("BOARD" in word and "A" in word.filler)
        if is_a_measure and before and "AMOUNT" in before.kinds[-1:] and self._has_money(before):
            return True  # `Pot 3 large`, `200 a board`.
        if "OF" in word:  # A suit that has been parted from its rank.
            return "RANKS" in phrase.before or (
                "SUIT" in phrase.after and "HAND_NAME" not in phrase.before
            )
        if "OR" in word:
            return any(self._is_a_fact(p) and p and p.mood is Mood.FACT for p in (before, after))
        if "PLUS" in word and after and after.deed and after.deed.rule in ("bets", "calls"):
            return False  # `Pot 200 + Ann bets 60 + Ben calls`.
        if word.among("PLUS LESS"):
            return self._has_money(after) or self._has_money(self.last_fact)
        if word.among("RUN ORDINAL BOUND MORE HALF QUARTER"):
            return self._has_money(after) or ("MORE" in word and self._has_money(before))
        if word.among("BEFORE AFTER"):
            of_the_pot = before is not None and before.topic == "pot" and self._has_money(before)
            return of_the_pot and not (after and after.rule == "rake")
        return "EACH" in word and self._has_money(before)

    def _is_meant(self, phrase: Phrase) -> bool:
        """Whether it is more likely a fact that was not understood than a remark."""
        deed = (
            phrase.following.following
            if phrase.following and "TO" in phrase.after
            else phrase.following
        )
        if deed and deed.opener is phrase.words[0] and is_an_attempt(self.draft, deed):
            return False
        if self.last_fact is None or phrase.is_just(LITTLE_WORDS):
            return False
        if not self.is_over:  # It may be the very thing that the floor was called for.
            about_the_play = phrase.is_just("POT BOARD STREET BETTING GAME_NOUN TABLE")
            return not about_the_play and bool(phrase.players or not phrase.is_just("REMARK"))
        *words, stop = phrase.sentence
        is_prose = stop.text in (".", "!", "?") and len(words) > 1
        return not is_prose and all(word.among("UNKNOWN PLAYER") for word in words)

    def _doubt_the_hand(self, phrase: Phrase, players: list[str], span: Span | None = None) -> None:
        """The words need not be understood if the chips go the same way, live or dead."""
        for player in players:
            shown = self.live.get(player)
            if shown is None or (is_tabled(shown) and shown.sentence is not phrase.sentence):
                continue  # Nothing that a player does afterwards gives up a tabled hand.
            del self.live[player]
            question = (
                f"'{self.draft.quote(span or phrase)}' is not understood. Is {player}'s hand live?"
            )
            if self.draft.either(span or phrase, question, "", f"; {player} folds;"):
                self.draft.add(phrase, PutIn, player, folded=True)

    def _check_mention(self, phrase: Phrase) -> None:
        """Someone who is named, and does nothing, may be a player whose cards were missed."""
        if "EACH" in phrase and len(phrase.players) == 1:  # What is left of `Ann all in`.
            raise self._not_understood(phrase)
        if _is_followed_by_too(self.draft, phrase) or _follows_a_fold(phrase):
            self._check_echo(phrase, phrase)
        outsiders = [name for name in phrase.players if name not in (*self.in_hand, THE_DEALER)]
        if not outsiders or not phrase.words[-1].among(NAMES):
            return
        if phrase.after.among("TOPIC HOUSE_MATTER") and not self.is_over:
            return  # The topic is what to point at.
        is_staff = phrase.before.among("STAFF DEALER")
        has_a_part = phrase.after.among("HAS WITH SHOWS MADE SAYS NOT VS SPELLS_CARDS")
        has_a_part |= "VS" in phrase.before
        has_a_part |= "TO" in phrase.after and bool(
            phrase.following and "SHOWS" in phrase.following.after
        )
        has_a_part |= "PLAYER" not in phrase and phrase.after.among("UNKNOWN PLAYER")
        has_a_part |= "Me" in self.in_hand  # It may be the writer.
        if (has_a_part and not is_staff) or len(outsiders) < len(phrase.players):
            raise self.draft.question(phrase, f"What were {outsiders[0]}'s cards?")
        counts_blinds = "POSITION" in phrase and self._has_money(phrase.preceding)  # `Pot 20 bb`.
        if counts_blinds or self._changes_its_neighbour(phrase) or self._is_meant(phrase):
            raise self._not_understood(phrase)
        is_said_of_them = phrase.before.among("IS GETS")  # `Ann was KO'd`.
        if phrase.preceding and (phrase.preceding.rule == "holds" or is_said_of_them):
            self._doubt_the_hand(phrase, phrase.preceding.players)
        self.draft.pass_over(phrase)


def _following(phrase: Phrase) -> Iterator[Phrase]:
    while phrase.following:
        yield (phrase := phrase.following)


def _is_followed_by_too(draft: Draft, subject: Phrase) -> bool:
    """`Ben too`, `Ben did as well`."""
    verb = subject.following if subject.after.among("ASKS HAS IS") else None
    last = verb or subject
    rest = draft.quote(Stretch(last.end, min(last.end + 10, draft.passage.end))).lower()
    return rest.strip().startswith(("too", "as well", "also")) and last.after.among(CLAUSE_ENDS)


def _follows_a_fold(subject: Phrase) -> bool:
    """`Cy folded on the turn, Ann on the river`."""
    rest = [phrase for phrase in _following(subject) if phrase.rule != "moment"]
    earlier = subject.preceding
    while earlier and (earlier.is_just(JOINERS) or earlier.rule == "moment"):
        earlier = earlier.preceding
    is_listed = subject.before.among("COMMA AND THEN") and not rest
    return is_listed and earlier is not None and earlier.rule in ("folds", "mucks")


def _describes_a_hand(phrase: Phrase) -> bool:
    """`A measly pair`. A participle may still say what became of it."""
    word = phrase.words[0]
    is_an_adjective = "A" in word.filler and not word.text.endswith(("ed", "en"))
    return is_an_adjective and phrase.after.among("HAND_NAME LOW HIGH")


def _may_give_up_the_hand(phrase: Phrase) -> bool:
    """`Ann binned it` might. `Ann was wearing headphones and did not hear` does not."""
    word, before = phrase.words[0], phrase.before
    denied = "SHOWS" in word or ("IN" in word and phrase.after.among(CLAUSE_ENDS))
    afterwards = phrase.sentence[-2].among("THEN AFTER")
    if ("GIVES_UP" in word and not afterwards) or (denied and phrase.mood is Mood.DENIAL):
        return True
    if "CARD_NOUN" in word:
        plays = phrase.after.among("PLAYS_BOARD USES OF_A_HAND VS")
        return "OWN" in before and phrase.mood is not Mood.QUESTION and not plays
    if "UNKNOWN" not in word or phrase.mood is Mood.QUESTION or _describes_a_hand(phrase):
        return False
    of_the_play = any(w.among("CARDS RANKS CARD_NOUN IT POT STREET") for w in phrase.sentence)
    if not of_the_play and len(phrase.sentence) > _SHORT_SENTENCE:
        return False
    follows_the_player = phrase.preceding is not None and phrase.preceding.topic in (
        "subject",
        "deed",
    )
    is_the_verb = follows_the_player or before.among(CLAUSE_ENDS, "IS HAS GETS TO NOT")
    return is_the_verb or phrase.after.among("CARDS RANKS CARD_NOUN IT")


def _listed_back(draft: Draft) -> list[str]:
    """Each run of words that was not used, in the writer's own words."""

    def is_unused(phrase: Phrase) -> bool:
        if phrase.topic == "subject":
            return phrase.deed is None or phrase.deed in draft.passed_over
        return not phrase.topic or phrase.rule == "moment" or phrase in draft.passed_over

    def says_something(phrase: Phrase) -> bool:
        if phrase.topic:
            return phrase in draft.passed_over and phrase.rule != "in_the_hand"
        return not phrase.is_just(JOINERS, LITTLE_WORDS, "SAYS GAME_NOUN STREET")

    remarks = []
    for (_, unused), run in groupby(draft.phrases, lambda p: (id(p.sentence), is_unused(p))):
        phrases = [phrase for phrase in run if not phrase.is_just(JOINERS)]
        if unused and any(map(says_something, phrases)):
            remarks.append(draft.quote(Stretch(phrases[0].start, phrases[-1].end)))
    return remarks
