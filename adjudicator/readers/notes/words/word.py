"""A typed word: a card, an amount, a name, or a wording from the vocabulary."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

# Each kind that a word may be, with its value as that kind. `77` is an AMOUNT or two RANKS.
Senses: TypeAlias = Mapping[str, Any]
Kinds: TypeAlias = frozenset[str]


def kinds(names: str) -> Kinds:
    return frozenset(names.split())


SILENT = kinds("FILLER THE A ALREADY")  # The grammar never sees these.
CARD_WORDS = kinds("CARDS RANKS PAIR NICKNAME POCKET COLOUR")
NAMES = kinds("PLAYER SEAT POSITION")
CLAUSE_ENDS = kinds("STOP COMMA AND BUT THEN VS")


@dataclass(slots=True, eq=False)
class Word:
    """`gap` is the spacing and idle punctuation before it, and `filler` the silent words."""

    text: str
    start: int
    end: int
    senses: Senses
    gap: str = ""
    filler: Kinds = frozenset()

    def __contains__(self, kind: str) -> bool:
        return kind in self.senses

    def among(self, choices: Kinds) -> bool:
        return not choices.isdisjoint(self.senses)

    @property
    def card_count(self) -> int:
        return len(self.senses.get("CARDS") or self.senses.get("RANKS") or ())


EDGE = Word("", 0, 0, {"STOP": None})  # Stands before the first word and after the last.


def word_at(words: list[Word], index: int) -> Word:
    return words[index] if 0 <= index < len(words) else EDGE


def joined(words: list[Word], senses: Senses) -> Word:
    first = words[0]
    text = first.text + "".join(word.gap + word.text for word in words[1:])
    return Word(text, first.start, words[-1].end, senses, first.gap, first.filler)
