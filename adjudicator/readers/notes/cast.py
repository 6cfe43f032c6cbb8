"""Works out who each phrase is about."""

from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import NAMES, Word, kinds

_EVERYONE = ""  # Stands for the players in the hand, until all have been named.
_WAGERS = ("calls", "in_for", "puts_in", "bare_amount")
_OF_THE_SAME_SUBJECT = kinds(
    "IS HAS WITH OWN FILLER NOT IF SAYS CLAIMS ASKS HEDGE EACH MADE GETS USES SHOWS LOSES GIVES_UP "
    "FAILS_TO ON AT IN FOR TO BEFORE AFTER FACE_UP"
)
_CHANGE_A_HAND = ("folds", "mucks", "all_in", "discards", "does_not_discard")
_BEFORE_AN_OBJECT = kinds("REMARK UNKNOWN TO CALLS SUITED")
_ASIDES = ("makes", "in_the_hand")


def name_the_players(draft: Draft, sentences: list[list[Phrase]]) -> None:
    cast = _Cast(draft)
    for sentence in sentences:
        cast.follow(sentence)
    _name_everyone(draft)


class _Cast:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.subject: list[str] = []  # Who is being spoken of.
        self.in_this_clause = False  # Whether the subject was named in it.
        self.doer: list[str] = []  # Ann, while `Ann beat Ben` has moved on to Ben.
        self.named: list[str] = []  # In this sentence, or else in the last that named anyone.
        self.group: list[str] = []  # Whom `both` and `they` would mean.
        self.new_sentence = True
        self.only_a_name = False  # The last sentence was, as in a row of a table.

    def follow(self, sentence: list[Phrase]) -> None:
        """`Ann is all-in. Shows Ah Kd.` carries on, if only one player can be meant."""
        if len(self.named) != 1 or (sentence[0].kinds[0] == "CARDS" and not self.only_a_name):
            self.subject = []
        self.in_this_clause, self.doer, self.group, self.new_sentence = False, [], [], True
        for phrase in sentence:
            self._move_on(phrase)
            phrase.players = self._doers_of(phrase)
            if phrase.is_a_statement and (others := self._named_within(phrase)):
                phrase.others = others
                phrase.players = others if phrase.rule == "holds" else phrase.players
                if phrase.rule == "covers":  # `Ben has her covered and folds`.
                    continue
                self.doer = self.subject if phrase.rule in ("called_by", "calls_a_bet") else []
                self.subject = others if phrase.topic != "pot" else []
                self.in_this_clause = True
        for label in () if self.only_a_name else filter(self._is_a_label, sentence):
            named = label.following
            label.players = []
            if named and named.rule == "named" and not named.deed:
                label.players, named.deed = named.players, label
        self.only_a_name = sentence[-1].topic == "subject"

    def _is_a_label(self, phrase: Phrase) -> bool:
        """`Mucked: Cy` is about the name after it, and not the line above."""
        if phrase.rule not in _CHANGE_A_HAND or phrase.subject or phrase.amount:
            return False
        told = self.draft.quote(Stretch(phrase.start, min(phrase.end + 1, self.draft.passage.end)))
        return ":" in told and ("STOP" in phrase.before or "\n" in phrase.words[0].gap)

    def _move_on(self, phrase: Phrase) -> None:
        if "STRANGER" in phrase and phrase.before.among(NAMES, "IS") and self.in_this_clause:
            is_another = "OWN" in phrase.before and not phrase.words[0].filler  # `Ann's friend`.
            self.subject = [] if is_another else self.subject  # Or `Ann was the short stack`.
            return
        if phrase.topic == "subject":
            doer = self.doer or self.subject
            self.doer = doer if self._is_an_object(phrase) and doer != [THE_DEALER] else []
            self.subject, self.in_this_clause = self._subject_named_by(phrase), True
            self.subject = [] if "BESIDE" in phrase.before else self.subject
        elif phrase.rule == "ways" and phrase.after.among("ALL_IN IN"):
            self.subject, self.in_this_clause = [_EVERYONE], True
        elif phrase.is_just("COMMA AND BUT THEN VS"):
            self.in_this_clause = False
            if (
                phrase.preceding
                and "EVERYONE" in phrase.preceding
                and not phrase.preceding.is_a_statement
            ):
                self.subject = []
        elif not phrase.topic and not phrase.is_just(_OF_THE_SAME_SUBJECT):
            self.subject = self.subject if self.in_this_clause else []  # `, the tall one has...`
        elif phrase.topic in ("board", "pot") and phrase.rule not in ("on_board", "round"):
            self.subject = [] if phrase.after.among("CARDS COMMA") else self.subject

    def _is_an_object(self, name: Phrase) -> bool:
        """Ben, in `Ann called Ben`, `Ann beat Ben with` and `Ann showed Ben Ks Qs`."""
        if name.preceding is None or name.before.among("STOP COMMA AND BUT THEN"):
            return False
        if "OWN" in name.after:
            return self.in_this_clause
        if name.deed is None or (self.in_this_clause and name.before.among("SHOWS FROM")):
            return True
        after_a_verb = self.in_this_clause and name.before.among(NAMES, _BEFORE_AN_OBJECT)
        return after_a_verb and "WITH" in name.deed

    def _doers_of(self, phrase: Phrase) -> list[str]:
        is_a_wager = phrase.rule in (*_WAGERS, "all_in")
        if is_a_wager and "EACH" in phrase and len(self.subject) == 1 < len(self.named):
            return list(self.named)  # `Ann AK and Ben QQ have 150 each in`.
        either = list(dict.fromkeys([*self.subject, *self.doer]))
        is_in_doubt = phrase.rule in ("holds", *_CHANGE_A_HAND) and "OWN" not in phrase.words[0]
        if is_in_doubt and len(self.doer) == 1 and len(either) == 2:
            told = self.draft.quote(phrase)
            told = f"has {told.partition(' ')[2]}" if "WITH" in phrase else told
            wordings = [f"; {name} {told}" for name in either]
            question = "Whose cards are those?" if phrase.rule == "holds" else "Who did that?"
            self.subject, self.doer = [either[self.draft.either(phrase, question, *wordings)]], []
        return [] if _may_be_of_another(phrase) else list(self.subject)

    def _subject_named_by(self, phrase: Phrase) -> list[str]:
        if phrase.rule == "named":
            return self._players(phrase, phrase.part("players"))
        if phrase.rule == "named_twice":
            return self._players(phrase, [p for p in phrase.part("") if p[0] in ("PLAYER", "ME")])
        if "DEALER" in phrase:
            return [self.draft.roster.banker(phrase.words[0]) if self.draft.banked else THE_DEALER]
        return []

    def _named_within(self, phrase: Phrase) -> list[str]:
        parts = phrase.part("players") or phrase.part("rivals")
        if phrase.rule in ("seat", "narrator"):
            parts = [part for part in phrase.part("") if part[0] == "PLAYER"]
        players = self._players(phrase, parts)
        if len(players) > 1 and phrase.after.among("REMARK UNKNOWN SAYS CLAIMS IS NOT HAS"):
            last = parts[-1][1]  # `Paid Ann and Ben objected`.
            question = f"Does '{self.draft.quote(phrase)}' take in {last.text}?"
            if self.draft.either(last, question, f"{last.text};", f"; {last.text}"):
                return players[:-1]
        return players

    def _players(self, phrase: Phrase, parts: list[tuple[str, Word]]) -> list[str]:
        players: list[str] = []
        for kind, word in parts:
            if kind == "EVERYONE":
                players += self.group or [_EVERYONE]
            elif kind in ("HE", "WHO"):
                players += self._pronoun(phrase, word)
            elif kind == "ME":
                players.append(self.draft.roster.name_of(kind, word))
            elif kind in NAMES:
                players.append(name := self.draft.roster.name_of(kind, word))
                earlier = [] if self.new_sentence else self.named
                self.named, self.new_sentence = [*(n for n in earlier if n != name), name], False
        self.group = players if len(players) > 1 else self.group
        return players

    def _pronoun(self, phrase: Phrase, word: Word) -> list[str]:
        """The player last named, unless another named in the same breath could be meant."""
        either = self.named[::-1][:2]
        if phrase.rule == "covers":
            return [name for name in self.named[::-1] if name not in self.subject][:1]
        deed = phrase.deed
        matters = deed is not None and deed.rule not in _ASIDES and deed.mood is Mood.FACT
        if len(either) < 2 or not matters or "WHO" in word:
            return either[:1]
        return [either[self.draft.either(word, f"Who is '{word.text}'?", *either)]]


def _may_be_of_another(phrase: Phrase) -> bool:
    """`Ann lost to pocket kings`, and `Cy Qs Qd, all-in Ann Js Jd`."""
    if phrase.rule == "holds":
        is_an_object = phrase.roles[0] == "cards" and phrase.before.among("TO VS BY INTO")
        return is_an_object or _follows_an_aside(phrase)
    opens_a_clause = phrase.before.among("STOP COMMA AND VS") and not phrase.amount
    return phrase.rule == "all_in" and opens_a_clause and phrase.after.among(NAMES, "PLAYER_NOUN")


def _follows_an_aside(phrase: Phrase) -> bool:
    """In `Ann, a friend of Cy, has Js Jd`, the last to be named is not the subject."""
    comma = phrase.preceding
    named = comma.preceding if comma and comma.is_just("COMMA") else None
    if named is None or named.rule != "named" or not named.words[0].among(NAMES):
        return False
    return phrase.kinds[0] in ("HAS", "SHOWS") and named.before.among(
        "OF FOR FROM TO WITH BY VS REMARK"
    )


def _name_everyone(draft: Draft) -> None:
    """`Everyone calls` leaves out whoever made the bet, and anyone who is all-in."""
    in_hand = [name for name in draft.holding_cards() if name not in (_EVERYONE, THE_DEALER)]
    mucking = [name for muck in draft.said("mucks") for name in muck.players if name != THE_DEALER]
    all_in: set[str] = set()
    bettors: set[str] = set()
    for phrase in draft.phrases:
        left_out = all_in | bettors if phrase.rule in _WAGERS else set()
        if "EACH" in phrase and phrase.rule in _WAGERS and len(phrase.players) > 2:
            phrase.players = [name for name in phrase.players if name not in all_in]
        callers = mucking * (phrase.rule in _WAGERS)  # They paid to see the showdown.
        everyone = [name for name in in_hand + callers if name and name not in left_out]
        for names in (phrase.players, phrase.others):
            if _EVERYONE in names:
                names[:] = dict.fromkeys([*filter(None, names), *everyone])
        if phrase.rule == "all_in" and len(phrase.players) == 1:
            all_in.update(phrase.players)
        elif phrase.rule in ("bets", "raises"):
            bettors = set(phrase.players)
