"""Tells what is stated as a fact from what is only claimed, asked, denied or supposed."""

from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.words.word import EDGE, JOINERS, NAMES, Word

_OPENERS = {
    "NOT": Mood.DENIAL,
    "IF": Mood.SUPPOSITION,
    "OTHER_HAND": Mood.SUPPOSITION,
    "ASKS": Mood.QUESTION,
    "SAYS": Mood.CLAIM,
    "CLAIMS": Mood.CLAIM,
    "HEDGE": Mood.CLAIM,
}


def set_moods(sentence: list[Phrase]) -> None:
    """A mood covers what comes next, and then lasts until the subject changes."""
    mood, opener, has_said_something = Mood.FACT, EDGE, False
    for index, phrase in enumerate(sentence):
        word = phrase.words[0]
        if opened := _opened_by(phrase):
            if mood in (Mood.FACT, Mood.QUESTION) or has_said_something or opened is Mood.DENIAL:
                mood, opener, has_said_something = opened, word, False
            # As in `Ben mucked, Ann says`.
            if "OTHER_HAND" in word or (
                word.among("SAYS HEDGE") and phrase.after.among("STOP COMMA")
            ):
                _reach_back(sentence[:index], mood, word, until="REMARK")
        elif phrase.is_just("BUT") or (has_said_something and _changes_the_subject(phrase)):
            mood, opener = Mood.FACT, EDGE
        elif phrase.is_a_statement or not (phrase.topic or word.among(JOINERS, "IS HAS OWN TO IT")):
            has_said_something = True
        phrase.mood, phrase.opener = mood, opener
    stop = sentence[-1].after
    if "?" in stop.text and mood is Mood.FACT:
        _reach_back(sentence, Mood.QUESTION, stop, until="REMARK COMMA")


def _opened_by(phrase: Phrase) -> Mood | None:
    if phrase.topic != "subject":
        return next((mood for kind, mood in _OPENERS.items() if phrase.is_just(kind)), None)
    if "WHO" in phrase:  # `Derek, who had...` is no question, but `Ann or Ben, who wins` is.
        tells_more = not phrase.after.among("WINS GETS PAYS SPLITS CLAIMS ASKS STOP")
        return None if phrase.before.among(NAMES, "COMMA") and tells_more else Mood.QUESTION
    return Mood.DENIAL if "NOBODY" in phrase else None


def _changes_the_subject(phrase: Phrase) -> bool:
    """`Says he won and Ben mucked` is all one story, but the cards and the pot never are."""
    if phrase.topic in ("game", "board", "pot"):
        return "IS" not in phrase.before
    if phrase.topic == "subject" and phrase.words[0].among(NAMES, "DEALER"):
        has_cards = phrase.following is not None and phrase.following.rule == "holds"
        return has_cards or not phrase.before.among("AND TO BY WITH FROM FOR OR PAYS GIVES")
    shows = phrase.rule == "holds" and "SHOWS" in phrase and "AND" in phrase.before
    return shows or phrase.is_just("COMMA")


def _reach_back(told: list[Phrase], mood: Mood, opener: Word, until: str) -> None:
    for phrase in reversed(told):
        if phrase.is_a_statement and phrase.mood is Mood.FACT:
            phrase.mood, phrase.opener = mood, opener
        if phrase.is_a_statement or phrase.is_just(until):
            return
