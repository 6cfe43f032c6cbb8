import io
from itertools import permutations

import pytest

from adjudicator.readers import decoding
from tests.support import sample

TEXT = sample("pokerstars/cash.txt").replace("Tavi", "Зоя").replace("Marlo", "Zoë")
ENCODINGS = {
    "utf-8": str.encode,
    "marked utf-8": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16-le"),
    "marked utf-16": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "big-endian": lambda text: text.encode("utf-16-be"),
    "marked big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
}
JOINS = [pair for pair in permutations(ENCODINGS, 2) if sum("8" in name for name in pair) == 1]


def decoded(data):
    return "".join(decoding.blocks(io.BytesIO(data)))


@pytest.mark.parametrize(("first", "second"), JOINS)
def test_utf_8_and_utf_16_may_be_joined_at_any_place_in_a_block(monkeypatch, first, second):
    one, other = ENCODINGS[first](TEXT), ENCODINGS[second](TEXT)
    for size in [decoding.BLOCK, *range(len(one) - 40, len(one) + 40, 3)]:
        monkeypatch.setattr(decoding, "BLOCK", size)
        assert decoded(one + other + one) == TEXT * 3


@pytest.mark.parametrize(("first", "second"), list(permutations(["utf-8", "marked utf-16"])))
def test_a_joined_file_starts_a_new_line_even_with_a_title_in_another_script(first, second):
    later = f"Пятница\n{TEXT}"
    joined = ENCODINGS[first](TEXT.rstrip()) + ENCODINGS[second](later)
    assert decoded(joined) == f"{TEXT.rstrip()}\n{later}"


def test_chat_in_utf_16_is_not_taken_for_the_start_of_another_file():
    text = TEXT.replace("Zoë", "今晚的牌真的太差了我要回家睡觉了明天再来" + "…" * 20)
    assert decoded(text.encode("utf-16")) == text
