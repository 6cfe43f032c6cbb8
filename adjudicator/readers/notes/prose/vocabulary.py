"""The kinds of word that a draft is made from, and `grammar/notes.words`, which lists them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import product
from typing import Any

from adjudicator.readers.common.grammars import GRAMMARS


class WordKind(Enum):
    # Listed in the file.
    GAME, CONDITION, STRUCTURE, BLINDS, TABLE, HEADS_UP, WHO_OPENS, WHAT_CAN = range(8)
    SEAT, TITLE, ME, HE, EVERYONE, OPPONENT, NOBODY, DEALER = range(10, 18)
    NICKNAME, POCKET, SUITED, CARD_NOUN, HAND_NAME, DESCRIBES, RAINBOW, UP, DOWN = range(20, 29)
    BOARD, STREET, RUN, EARLY, TO_COME, BETTING, MISHAP, BURN, NO_ACTION = range(30, 39)
    HAS, SHOWS, SHOWING, MADE, DEALT, CATCHES, DRAWS, PAT, MUCKS, DISCARDS = range(40, 50)
    FOLDS, EXPOSES, POSTS, BRINGS_IN, CHECKS, CALLS, BETS, RAISES, ALL_IN, IN = range(50, 60)
    PUTS_IN, STACKS, SHORT, CHIP, BEHIND, OUT_OF_TURN, SAYS, SUBSTANTIAL = range(60, 68)
    POT, TOTAL, IN_POT, MAIN, SIDE, DEAD_MONEY, RAKE, MONEY_UNIT, UNIT = range(70, 79)
    WINS, GETS, PAYS, SPLITS, PART, OTHER_FIGURE = range(80, 86)
    AND, PLUS, MORE, EACH, THEN, TO, BY, FOR, INTO, ON = range(90, 100)
    BETWEEN, BEFORE, AFTER, NOT, CLAIMS, SORRY, IN_ORDER, FILLER = range(100, 108)
    # Known by their shape. A comma or a stop may also be dictated.
    NUMBER, STAKES, RANKS, PLURAL, SUIT, COLOUR, COMMA, STOP, UNKNOWN = range(110, 119)
    # Made of other words.
    PLAYER, CARDS, AMOUNT, COUNT, PLAIN = range(120, 125)


@dataclass(slots=True, eq=False)
class ProseWord:
    """One or more words of the text, which stand for one thing."""

    kind: WordKind
    text: str
    start: int
    end: int
    value: Any = None
    used: bool = False


EDGE = ProseWord(WordKind.STOP, "", 0, 0)  # What lies beyond either end of the text.


def word_at(words: list[ProseWord], place: int) -> ProseWord:
    return words[place] if 0 <= place < len(words) else EDGE


def spelling(text: str) -> tuple[str, ...]:
    """Split a wording as the text is split, without what does not matter."""
    pieces = re.findall(r"'s\b|->|\w+(?:'\w\w+|'[^s\W])?|[^\s\w-]", text.lower())
    return tuple(piece if piece == "'s" else piece.replace("'", "") for piece in pieces)


def entries(file_name: str) -> Iterator[tuple[str, str, str]]:
    """Yield each wording of a list in `grammar/`, after the name and the value that head it."""
    text = (GRAMMARS / file_name).read_text(encoding="utf-8")
    for name, value, wordings in re.findall(r"(?m)^([\w-]+) ?(.*?): (.*(?:\n .*)*)", text):
        yield from ((name, value, wording.strip()) for wording in wordings.split(","))


@cache
def vocabulary() -> dict[tuple[str, ...], tuple[WordKind, str]]:
    """Load each wording with its kind and value. An unknown kind or a repeat is an error."""
    meanings: dict[tuple[str, ...], tuple[WordKind, str]] = {}
    for name, value, wording in entries("notes.words"):
        meaning = WordKind[name], value
        choices = [part.split("|") for part in re.split(r"[()]", wording)]
        for words in (spelling(" ".join(parts)) for parts in product(*choices)):
            if meanings.setdefault(words, meaning) != meaning:
                raise ValueError(f"notes.words has '{' '.join(words)}' twice.")
    return meanings
