import pytest

from adjudicator.readers.common.memo import memo


def test_an_answer_is_worked_out_once_until_there_are_too_many():
    asked = []
    length = memo(2)(lambda text: asked.append(text) or len(text))
    assert [length(text) for text in ("a", "bb", "a", "ccc", "ccc", "a")] == [1, 2, 1, 3, 3, 1]
    assert asked == ["a", "bb", "ccc", "a"]


def test_an_error_is_raised_each_time():
    number = memo(2)(int)
    for _ in range(2):
        with pytest.raises(ValueError, match="x"):
            number("x")


def test_a_long_text_is_not_kept():
    asked = []
    length = memo(2)(lambda text: asked.append(text) or len(text))
    assert [length("x" * 1000), length("x" * 1000), len(asked)] == [1000, 1000, 2]
