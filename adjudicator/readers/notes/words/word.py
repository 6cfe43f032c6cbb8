"""A typed word: a card, an amount, a name, or a wording from the vocabulary."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

# Each kind that a word may be, with its value as that kind. `77` is an AMOUNT or two RANKS.
Senses: TypeAlias = Mapping[str, Any]
Kinds: TypeAlias = frozenset[str]


@cache
def kinds(names: str) -> Kinds:
    return frozenset(names.split())


SILENT = kinds("FILLER THE A ALREADY LAST")  # The grammar never sees these.
CARD_WORDS = kinds("CARDS RANKS PAIR NICKNAME POCKET COLOUR TWO")
NAMES = kinds("PLAYER SEAT POSITION")
CLAUSE_ENDS = kinds("STOP COMMA AND BUT THEN VS")

# Words that may be left out of every phrase. No other word may.
JOINERS = kinds("COMMA AND THEN BUT FILLER STOP")
LITTLE_WORDS = kinds("IS HAS WITH TO FOR OF ON AT IN BY FROM INTO BETWEEN VS OWN IT EACH HERE I_AM")
HARMLESS = (
    JOINERS
    | LITTLE_WORDS
    | kinds(
        "REMARK UNKNOWN NUMBERED HOUSE_MATTER "
        "OR PLUS LESS MORE BEFORE AFTER ROUGHLY BOUND SAYS CLAIMS "
        "ASKS NOT IF HEDGE CORRECTION OTHER_HAND GIVES_UP MADE GETS GIVES WENT USES LOSES SHOWS "
        "DEALT FAILS_TO CASHES_OUT POT IN_POT BOARD STREET RUN ORDINAL CARD_NOUN HIGH LOW HALF "
        "QUARTER SUIT SUITED COLOUR OF_A_HAND FACE_UP GAME_NOUN TABLE WAYS UNIT CHIP SMALLEST "
        "BLINDS BLIND BETTING TITLE SEAT_NOUN TABLE_SIZE MONEY_UNIT RETURNED BEHIND BESIDE "
        "TOGETHER MEASURE ROUND REST ECHO UNDONE SHORT COVERED"
    )
)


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

    def among(self, *choices: str | Kinds) -> bool:
        """Whether it may be any of those kinds: `word.among(NAMES, "HE ME")`."""
        for group in choices:
            if not (kinds(group) if isinstance(group, str) else group).isdisjoint(self.senses):
                return True
        return False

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
