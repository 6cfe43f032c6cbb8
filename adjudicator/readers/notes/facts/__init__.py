"""Takes phrases down as events. Each public method of a topic is named after a grammar rule."""

from collections.abc import Callable

from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.betting import Betting
from adjudicator.readers.notes.facts.board import Boards
from adjudicator.readers.notes.facts.discards import Discards
from adjudicator.readers.notes.facts.game import GameFacts
from adjudicator.readers.notes.facts.game_name import choose_game
from adjudicator.readers.notes.facts.holdings import Holdings
from adjudicator.readers.notes.facts.incidents import Incidents
from adjudicator.readers.notes.facts.payments import Payments
from adjudicator.readers.notes.facts.pots import Pots
from adjudicator.readers.notes.facts.remarks import Remarks
from adjudicator.readers.notes.facts.seating import Seating
from adjudicator.readers.notes.narration import narrate
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrases import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import kinds

# In the order that they are closed: each may rely on those before it.
TOPICS = (
    GameFacts,
    Boards,
    Holdings,
    Discards,
    Incidents,
    Betting,
    Pots,
    Payments,
    Remarks,
    Seating,
)
TOPIC_OF = {rule: topic for topic in TOPICS for rule in vars(topic) if not rule.startswith("_")}

# These weigh the mood for themselves, or say nothing that it could change.
_IN_ANY_MOOD = {
    "holds", "makes", "plays_board", "in_the_hand", "wins", "pays", "split", "paid", "bare_amount",
    "discards", "does_not_discard", "remark", "moment", "ways", "counted_before_bets",
}  # fmt: skip
_OF_NOBODY = {
    "makes",
    "plays_board",
    "in_the_hand",
    "split",
    "pays",
    "bare_amount",
    "discards",
    "called_by",
}


def take_down(draft: Draft, sentences: list[list[Phrase]]) -> None:
    _check_spelling(draft)
    topics = {topic: topic(draft) for topic in TOPICS}

    def take(phrase: Phrase) -> None:
        method: Callable[[Phrase], None] = getattr(topics[TOPIC_OF[phrase.rule]], phrase.rule)
        method(phrase)

    # The game and the seats may be given last, and change what other words mean.
    for phrase in draft.said("seat", "named_twice", "narrator"):
        take(phrase)
    choose_game(draft)
    narrate(draft, sentences)
    for phrase in draft.phrases:
        if phrase.topic not in ("", "subject"):
            _check_is_a_fact(draft, phrase)
            if phrase.rule not in ("seat", "narrator"):
                take(phrase)
    for topic in topics.values():
        topic.close()


def _check_is_a_fact(draft: Draft, phrase: Phrase) -> None:
    asked_about = phrase.mood is Mood.QUESTION and phrase.topic in ("game", "board", "pot")
    if phrase.mood is not Mood.FACT and phrase.rule not in _IN_ANY_MOOD and not asked_about:
        question = f"'{draft.quote(phrase.whole)}' goes with '{phrase.opener.text}'. Is it so?"
        raise draft.question(phrase.whole, f"{question} State it plainly, or leave it out.")
    if phrase.topic != "deed" or phrase.rule in _OF_NOBODY:
        return
    is_a_pot = "IN_POT" in phrase or (phrase.rule == "wins" and phrase.mood is not Mood.FACT)
    by_the_dealer = phrase.players == [THE_DEALER]
    if (not phrase.players or by_the_dealer) and not is_a_pot and phrase.rule != "wins":
        message = f"Which player is '{draft.quote(phrase)}' about?"
        raise draft.error(phrase, message, "a player's name before it")
    if phrase.before.among(kinds("UNKNOWN SLIP")) and phrase.rule != "holds":
        raise draft.error(phrase.before, f"'{phrase.before.text}' is not understood.")


def _check_spelling(draft: Draft) -> None:
    """A mistyped word upsets those around it, so it is the one to point at."""
    for word in (phrase.words[0] for phrase in draft.phrases if not phrase.topic):
        if mistake := word.senses.get("MISTAKE"):
            start = word.start + mistake.offset
            span = Stretch(start, start + mistake.width) if mistake.width else word
            raise draft.error(span, str(mistake), mistake.expected)
        if guess := word.senses.get("SLIP"):
            message = f"'{word.text}' is not understood. Did you mean '{guess}'?"
            raise draft.error(word, message, f"'{guess}'", guess)
        if topic := word.senses.get("TOPIC"):
            raise draft.error(word, f"adjudicator does not rule on {topic}. Leave that part out.")
