"""Reads table notes, one hand at a time."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise

from adjudicator.model.copies import replace
from adjudicator.model.hand import Hand
from adjudicator.readers.common.guard import internal_error, too_long, unreadable, without_sign_off
from adjudicator.readers.limits import MAX_EVENTS, MAX_HAND, MAX_LINE, TOO_MANY_EVENTS
from adjudicator.readers.notes.boundaries import passages
from adjudicator.readers.notes.doubts import Doubts, with_rivals
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts import take_down
from adjudicator.readers.notes.parser import Grouping, groupings, is_hopeless
from adjudicator.readers.notes.passage import NotesError, Passage, Stretch
from adjudicator.readers.notes.phrase import Phrase, phrases_of
from adjudicator.readers.notes.words import read_words
from adjudicator.readers.notes.words.word import Word

SITE = "notes"

_HEAD = 3_000  # Characters that are enough to tell notes by.


def read_notes(text: str, source: str, first_line: int = 1) -> Iterator[Hand]:
    for passage in passages(without_sign_off(text), first_line):
        try:
            yield _read_hand(passage, source)
        except Exception as error:
            yield unreadable(source, passage.line, SITE, passage.text, internal_error(error))


def _read_hand(passage: Passage, source: str) -> Hand:
    if len(passage.text) > MAX_HAND:
        return too_long(source, passage.line, SITE, passage.text)
    sentences, slips = read_words(passage)
    hand = with_rivals(partial(_one_reading, passage, source, sentences))
    if hand.problem:
        hand = _keeping_the_rest(hand, passage, source, sentences)
    for reading in (hand, *(rival.hand for rival in hand.rivals)):
        reading.assumptions[:0] = [f"'{typo}' means '{word}'." for typo, word in slips.items()]
    return hand


def _keeping_the_rest(
    hand: Hand, passage: Passage, source: str, sentences: list[list[Word]]
) -> Hand:
    """A refusal still shows what the other sentences were understood to say."""
    problem = hand.problem
    assert problem is not None
    rest = [
        sentence
        for sentence in sentences
        if not passage.place(sentence[0]) <= (problem.line, problem.column, MAX_LINE)
        or passage.place(sentence[-1]) < (problem.line, problem.column, 0)
    ]
    other = _one_reading(passage, source, rest, Doubts())
    if other.problem or (hand.game and other.game != hand.game):
        return replace(hand, events=[], seats=[], passed_over=[])
    return replace(other, problem=problem)


def _one_reading(
    passage: Passage, source: str, sentences: list[list[Word]], doubts: Doubts
) -> Hand:
    hand = Hand(source, passage.line, SITE, passage.text, partial=True)
    draft = Draft(hand, passage, doubts)
    try:
        _check_sizes(passage, sentences)
        told = [_phrases(draft, sentence) for sentence in sentences]
        draft.phrases = [phrase for sentence in told for phrase in sentence]
        take_down(draft, told)
    except NotesError as error:
        hand.problem = error.problem
    return hand


def _check_sizes(passage: Passage, sentences: list[list[Word]]) -> None:
    if len(sentences) > 2 * MAX_EVENTS:
        raise passage.error(sentences[2 * MAX_EVENTS][0], TOO_MANY_EVENTS, "a new hand")
    for first, *_, stop in sentences:
        if stop.start - first.start > MAX_LINE:
            message = f"A statement is longer than {MAX_LINE:,} characters."
            raise passage.error(Stretch(first.start, first.start), message, "';' or a new line")


def _phrases(draft: Draft, sentence: list[Word]) -> list[Phrase]:
    ties = groupings(sentence)
    choice = 0
    if len(ties) > 1:
        span = Stretch(sentence[0].start, sentence[-2].end)
        question = "These words can be read in more than one way."
        if is_hopeless(ties):
            raise draft.error(span, question, "';' between the facts")
        choice = draft.either(span, question, *(_punctuated(draft, sentence, way) for way in ties))
    return phrases_of(sentence, ties[choice])


def _punctuated(draft: Draft, sentence: list[Word], grouping: Grouping) -> str:
    """The sentence with a `;` before each statement, so that it has only this reading."""
    cuts = [sentence[m.first].start for m in grouping[1:] if m.topic not in ("", "deed", "remark")]
    edges = [sentence[0].start, *cuts, sentence[-2].end]
    return "; ".join(draft.quote(Stretch(*pair)).rstrip(",") for pair in pairwise(edges))


def is_notes(head: str) -> bool:
    """Whether the start of the text names a game that goes on to be played, or lays out a board."""
    for passage in islice(passages(head[:_HEAD], 1), 3):
        sentences = [s for s in read_words(passage)[0][:40] if s[-1].end - s[0].start <= MAX_LINE]
        matches = [(n, match) for n, s in enumerate(sentences) for match in groupings(s)[0]]
        placed = sum(len(match.kinds) for _, match in matches if match.topic not in ("", "subject"))
        words = sum(len(sentence) - 1 for sentence in sentences)
        rules = {match.rule for _, match in matches}
        opens_with_a_game = any(
            (s[0].among("GAME OTHER_GAME") and len(s) < 8)
            or ("GAME_NOUN" in s[0] and ":" in s[1].gap)
            for s in sentences[:3]
        )
        telling = rules & {"game", "board", "on_board", "street", "pot", "main_pot", "dealt_to"}
        if (
            opens_with_a_game
            or (telling and placed * 2 >= words)
            or (len(telling) > 1 and "holds" in rules)
            or ("game" in rules and sum(w.card_count > 3 for s in sentences for w in s) > 1)
            or ("game" in rules and sum(match.kinds[-1] == "CARDS" for _, match in matches) > 2)
        ):
            return True
    return False
