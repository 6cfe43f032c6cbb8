"""What must hold for any notes: they read back, and no word of them is passed over."""

import re
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator.batch.referee import Referee
from adjudicator.batch.units import hands_in_text
from adjudicator.model.copies import replace
from adjudicator.readers.notes import read_notes
from adjudicator.readers.notes.plain import sentences
from adjudicator.readers.notes.plain.names import as_named
from adjudicator.readers.notes.plain.parser import words_of_the_notation
from adjudicator.readers.notes.prose.vocabulary import vocabulary
from adjudicator.report.record import as_record
from adjudicator.writers.notes import to_notes, write
from tests.mixed_dealer import MIXED, MixedDealer, as_pokerstars
from tests.readers.notes.cases import labelled, retellings
from tests.readers.notes.test_floor_forms import FORMS, OPENING
from tests.support import SAMPLES, ruling, rulings

TOLD = [
    case["notes"]
    for name in ("misreads", "wording", "development", "mixed_games")
    for case in labelled(name).values()
] + [retold for _, retold, _ in retellings()]
NOTES_SAMPLES = sorted(SAMPLES.glob("[nr]*/*.txt"))


def outcome(result):
    findings = sorted((finding.rule, finding.player or "") for finding in result.findings)
    return result.answer, result.due, result.paid, result.corrections, findings


def unplaced(statements):
    return [replace(statement, line=0, column=1, width=0) for statement in statements]


def plain_statements(text):
    """The statements of plain notes, or None for free words."""
    read = [sentence.statements for sentence in sentences(text, text)]
    return unplaced(statement for each in read for statement in each) if all(read) else None


@cache
def every_kind_of_statement():
    """Those of each floor form, and of each sample in the notation."""
    texts = [f"{OPENING}; {words}" for words in FORMS]
    texts += [path.read_text(encoding="utf-8") for path in NOTES_SAMPLES]
    hands = (hand for text in texts for hand in hands_in_text(text, ""))
    return [unplaced(hand.notes.statements) for hand in hands if hand.notes]


def renamed(statements, old, new):
    def name(player):
        return new if player == old else player

    return [
        replace(told, between=tuple(map(name, told.between)))
        if hasattr(told, "between")
        else replace(told, player=name(told.player))
        if hasattr(told, "player")
        else told
        for told in statements
    ]


KEYWORDS = sorted(words_of_the_notation())
names = (
    st.sampled_from([*KEYWORDS, *map(str.title, KEYWORDS), "Flo", "Burns", "An", "AJ", "cp", "Kh"])
    | st.text(min_size=1, max_size=12).filter(lambda name: name == name.strip())
    | st.lists(st.sampled_from(KEYWORDS).map(str.title), min_size=2, max_size=3).map(" ".join)
)


@settings(max_examples=300)
@given(st.data(), names, st.booleans())
def test_statements_written_as_notes_read_back_the_same_for_any_name(data, name, one_line):
    told = data.draw(st.sampled_from(every_kind_of_statement()))
    players = sorted({getattr(statement, "player", None) or "Ann" for statement in told})
    told = renamed(told, data.draw(st.sampled_from(players)), as_named(name))
    assert plain_statements(write(told, one_line).text) == told


# The optional words of the forms, those that spell a game's name more fully, and those that name
# the only board.
SAYS_NO_MORE = {
    "is", "the", "game", "has", "for", "goes", "went", "bet", "pot", "still", "yet", "hi", "lo",
    "high", "low", "split", "8", "eight", "or", "better", "texas", "poker", "first", "top",
}  # fmt: skip


def test_any_word_put_into_plain_notes_is_read_or_makes_them_a_draft():
    chance = Random(20)
    words = [*KEYWORDS, *(" ".join(wording) for wording in vocabulary()), "zorp", "Zorp", "7"]
    for _ in range(3_000):
        text = write(told := chance.choice(every_kind_of_statement())[:12]).text
        at = chance.choice([0, *(gap.end() for gap in re.finditer(" +", text))])
        word = chance.choice(words)
        if plain_statements(changed := f"{text[:at]}{word} {text[at:]}") == told:
            assert set(re.findall(r"\w+", word)) <= SAYS_NO_MORE, changed


def test_a_draft_holds_the_very_ruling_that_its_understood_gives():
    for notes in Random(22).sample(TOLD, 250):
        first = ruling(notes)
        if first.understood and "??" not in first.understood:  # In mid-hand it hides the cards.
            again = ruling(first.understood)
            assert again.if_confirmed is None, notes
            assert outcome(again) == outcome(first.if_confirmed or first), notes
            assert not first.if_confirmed or as_record(again) == as_record(first.if_confirmed)


@pytest.mark.parametrize("path", NOTES_SAMPLES, ids=lambda path: path.stem)
def test_every_sample_is_plain_and_reads_back(path):
    for first in rulings(path.read_text(encoding="utf-8")):
        assert first.if_confirmed is None
        if first.site == "notes" and not (first.in_progress and "??" in first.understood):
            assert outcome(ruling(first.understood)) == outcome(first)


@pytest.mark.parametrize("game", MIXED, ids=lambda game: game.name)
def test_a_dealt_hand_is_ruled_alike_as_a_log_and_as_notes(game):
    for seed in range(3):
        log = as_pokerstars(MixedDealer(Random(seed), game, folding=0.1).random_hand())
        notes = to_notes(next(hands_in_text(log, "")))
        as_typed = ruling(notes.replace("Record: complete\n", ""))
        assert outcome(ruling(notes)) == outcome(ruling(log))
        assert outcome(ruling(as_typed.understood)) == outcome(as_typed)
        assert as_typed.due == ruling(log).due


def test_no_shuffle_of_words_is_refused_or_crashes():
    chance = Random(21)
    for _ in range(200):
        words = " ".join(chance.sample(TOLD, 2)).split()
        words = [chance.choice(words) if chance.random() < 0.3 else word for word in words]
        for hand in read_notes(" ".join(words), ""):
            result = Referee().rule(hand)
            assert result.verdict != "unreadable", hand.text
