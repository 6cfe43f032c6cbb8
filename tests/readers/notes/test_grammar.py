"""The grammar, the word lists and the code that reads them agree with each other."""

import pytest

from adjudicator.readers.notes.plain.meanings import FIXED_MEANINGS, Meanings
from adjudicator.readers.notes.plain.parser import notation
from adjudicator.readers.notes.prose import vocabulary
from adjudicator.readers.notes.prose.vocabulary import WordKind


def test_every_form_of_the_notation_has_a_method_that_makes_its_statements():
    named = {rule.alias for rule in notation().rules if rule.alias}
    assert len(named) > 50
    assert named <= {*dir(Meanings), *FIXED_MEANINGS}


def test_every_kind_of_word_that_is_not_known_by_its_shape_has_a_wording():
    listed = {kind for kind, _ in vocabulary.vocabulary().values()}
    dictated = {WordKind.COMMA, WordKind.STOP}
    assert listed == {kind for kind in WordKind if kind.value < WordKind.NUMBER.value} | dictated


@pytest.mark.parametrize(
    ("entries", "error"),
    [([("POTT", "", "pot")], KeyError), ([("POT", "", "pot"), ("MAIN", "", "pot")], ValueError)],
)
def test_an_unknown_kind_or_a_repeated_wording_is_an_error_on_load(monkeypatch, entries, error):
    monkeypatch.setattr(vocabulary, "entries", lambda _: entries)
    with pytest.raises(error):
        vocabulary.vocabulary.__wrapped__()
