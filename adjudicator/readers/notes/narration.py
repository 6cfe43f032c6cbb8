"""Follows the telling: who each phrase is about, and whether it is stated as a fact."""

from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.phrases import JOINERS, Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import EDGE, NAMES, Word, kinds

EVERYONE = ""  # Stands for the players in the hand, until all have been named.

_MOODS = {
    "NOT": Mood.DENIAL,
    "IF": Mood.SUPPOSITION,
    "OTHER_HAND": Mood.SUPPOSITION,
    "ASKS": Mood.QUESTION,
    "SAYS": Mood.CLAIM,
    "CLAIMS": Mood.CLAIM,
    "HEDGE": Mood.CLAIM,
}
_LOOKS_BACK = kinds("SAYS HEDGE OTHER_HAND")  # `Ben mucked, Ann says.`
_TABLE_TOPICS = ("game", "board", "pot")
_ASIDES = ("makes", "remark", "moment", "ways", "in_the_hand")


def narrate(draft: Draft, sentences: list[list[Phrase]]) -> None:
    cast = _Cast(draft)
    for sentence in sentences:
        _set_moods(sentence)
        cast.follow(sentence)
    _name_everyone(draft)


def _set_moods(sentence: list[Phrase]) -> None:
    """A mood covers what it is about, and lasts until the clause ends or the subject changes."""
    mood, opener, spent = Mood.FACT, EDGE, False
    for index, phrase in enumerate(sentence):
        word = phrase.words[0]
        if opened := _mood_opened_by(phrase, sentence[index + 1 :]):
            if mood in (Mood.FACT, Mood.QUESTION) or spent or opened is Mood.DENIAL:
                mood, opener, spent = opened, word, False
            if word.among(_LOOKS_BACK) and ("OTHER_HAND" in word or _ends_a_clause(phrase.after)):
                _reach_back(sentence[:index], mood, word, over_a_comma=True)
        elif (spent and _changes_the_subject(phrase, sentence[index + 1 :])) or (
            not phrase.topic and "BUT" in word
        ):
            mood, opener = Mood.FACT, EDGE
        elif phrase.topic != "subject" and not word.among(JOINERS | kinds("IS HAS OWN TO")):
            spent = True
        else:
            spent |= phrase.topic not in ("", "subject")
        phrase.mood, phrase.opener = mood, opener
    stop = sentence[-1].after
    if "?" in stop.text and mood is Mood.FACT:
        _reach_back(sentence, Mood.QUESTION, stop, over_a_comma=False)


def _mood_opened_by(phrase: Phrase, following: list[Phrase]) -> Mood | None:
    if "NOBODY" in phrase and phrase.topic == "subject":
        return Mood.DENIAL
    if "WHO" in phrase:  # `Derek, who had...` is no question, but `Ann or Ben, who wins` is.
        after_a_name = phrase.before.among(NAMES | kinds("COMMA"))
        tells_more = bool(following) and following[0].rule not in ("wins", "pays", "split")
        return None if after_a_name and tells_more and "GETS" not in phrase.after else Mood.QUESTION
    senses = () if phrase.topic else phrase.words[0].senses
    return next((mood for kind, mood in _MOODS.items() if kind in senses), None)


def _ends_a_clause(word: Word) -> bool:
    return word.among(kinds("STOP COMMA"))


def _changes_the_subject(phrase: Phrase, following: list[Phrase]) -> bool:
    """`says he won and Ben mucked` is all Ann's story, but the cards and the pot never are."""
    if phrase.topic in _TABLE_TOPICS or (not phrase.topic and "COMMA" in phrase.words[0]):
        return True
    if phrase.topic == "subject" and phrase.words[0].among(NAMES | kinds("DEALER")):
        holds = bool(following) and following[0].rule == "holds"
        return holds or not phrase.before.among(kinds("AND TO BY WITH FROM FOR OR PAYS GIVES"))
    return phrase.rule == "holds" and "AND" in phrase.before and "SHOWS" in phrase


def _reach_back(told: list[Phrase], mood: Mood, opener: Word, over_a_comma: bool) -> None:
    for phrase in reversed(told):
        if phrase.topic not in ("", "subject"):
            if phrase.mood is Mood.FACT:
                phrase.mood, phrase.opener = mood, opener
            return
        if "REMARK" in phrase.words[0] or ("COMMA" in phrase.words[0] and not over_a_comma):
            return


class _Cast:
    """Keeps track of who is being spoken of."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.subject: list[str] = []
        self.named: list[str] = []  # In this sentence, or else in the last that named anyone.
        self.group: list[str] = []

    def follow(self, sentence: list[Phrase]) -> None:
        if len(self.named) != 1 or ("CARDS" in sentence[0] and self.subject_has_acted):
            self.subject = []
        self.fresh_sentence, self.subject_has_acted, self.group = True, False, []
        clause_subject: list[str] = []
        lead: Phrase | None = None
        for index, phrase in enumerate(sentence):
            word = phrase.words[0]
            if phrase.topic == "subject":
                self.subject = self._subject_of(phrase, sentence[index + 1 :], clause_subject)
                clause_subject, lead = self.subject, phrase
            elif phrase.rule == "ways" and phrase.after.among(kinds("ALL_IN IN")):
                self.subject = clause_subject = [EVERYONE]
            elif phrase.topic == "deed":
                phrase.subject = lead
                self.subject_has_acted = True
            elif not phrase.topic and word.among(kinds("COMMA AND BUT THEN VS")):
                clause_subject = []
            elif not clause_subject and not phrase.topic and word.among(_NEW_SUBJECT):
                self.subject = []  # `, the tall one has...`
            elif phrase.topic in ("board", "pot") and phrase.after.among(kinds("CARDS COMMA")):
                self.subject = self.subject if phrase.rule == "on_board" else []
            phrase.players = self.subject
            if phrase.topic not in ("", "subject") and (others := self._objects(phrase)):
                phrase.others = others
                self.subject = clause_subject = others if phrase.topic != "pot" else []
            if phrase.topic != "subject" and (phrase.topic or "IS" not in word):
                lead = None

    subject_has_acted = fresh_sentence = False

    def _subject_of(self, phrase: Phrase, following: list[Phrase], current: list[str]) -> list[str]:
        if phrase.rule == "bystander":
            if "DEALER" not in phrase:
                return []
            return [self.draft.roster.banker(phrase.words[0]) if self.draft.banked else THE_DEALER]
        if phrase.rule == "named_twice":
            own = next(part for part in phrase.part("") if part[0] in ("PLAYER", "ME"))
            return self._players([own])
        players = self._players(phrase.part("players"), following)
        cards_follow = bool(following) and following[0].rule == "holds" and "WITH" in following[0]
        if (
            cards_follow
            and len(current) == len(players) == 1
            and current not in (players, [THE_DEALER])
        ):
            question = f"Whose cards are those, {players[0]}'s or {current[0]}'s?"
            cards = self.draft.quote(following[0]).partition(" ")[2]
            wordings = [f"; {name} has {cards}" for name in (*players, *current)]
            if phrase.before.among(kinds("CARDS RANKS AMOUNT PAIR NICKNAME")):
                return players
            return (players, current)[self.draft.either(following[0], question, *wordings)]
        return players

    def _objects(self, phrase: Phrase) -> list[str]:
        parts = phrase.part("players") or phrase.part("rivals")
        if not parts and phrase.topic == "seating" and "BUTTON" not in phrase:
            parts = [part for part in phrase.part("") if part[0] == "PLAYER"]
        players = self._players(parts)
        if len(players) > 1 and phrase.after.among(kinds("REMARK UNKNOWN SAYS CLAIMS IS NOT HAS")):
            last = parts[-1][1]
            question = f"Does '{self.draft.quote(phrase)}' take in {players[-1]}?"
            if self.draft.either(last, question, f"{last.text};", f"; {last.text}"):
                return players[:-1]
        return players

    def _players(self, parts: list[tuple[str, Word]], following: list[Phrase] = []) -> list[str]:  # noqa: B006
        players: list[str] = []
        for kind, word in parts:
            if kind in ("HE", "WHO"):
                players += self._pronoun(word, following) if kind == "HE" else self.named[-1:]
            elif kind == "EVERYONE":
                players += self.group or [EVERYONE]
            elif kind in NAMES or kind == "ME":
                players.append(name := self.draft.roster.name_of(kind, word))
                if kind != "ME":
                    earlier = [] if self.fresh_sentence else self.named
                    self.named = [*(other for other in earlier if other != name), name]
                    self.fresh_sentence = False
        self.group = players if len(players) > 1 else self.group
        return players

    def _pronoun(self, word: Word, following: list[Phrase]) -> list[str]:
        """The player last named, unless another in the same breath could be meant."""
        deed = next((p for p in following[:2] if p.topic == "deed"), None)
        rivals = self.named[::-1][:2]
        if len(rivals) < 2 or deed is None or deed.rule in _ASIDES or deed.mood is not Mood.FACT:
            return rivals[:1]
        return [rivals[self.draft.either(word, f"Who is '{word.text}'?", *rivals)]]


_NEW_SUBJECT = kinds("UNKNOWN REMARK CARD_NOUN IT POT BOARD STREET RUN")


def _name_everyone(draft: Draft) -> None:
    holding = [name for phrase in draft.said("holds", "dealt") for name in phrase.players]
    in_hand = list(dict.fromkeys(name for name in holding if name not in (EVERYONE, THE_DEALER)))
    for phrase in draft.phrases:
        for names in (phrase.players, phrase.others):
            if EVERYONE in names:
                names[:] = dict.fromkeys([*(name for name in names if name), *in_hand])
