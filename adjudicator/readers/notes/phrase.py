"""A few words that the grammar puts together, or one word that it has no place for."""

from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import Any

from adjudicator.model.money import Chips
from adjudicator.readers.notes.parser import Grouping
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.words.word import EDGE, Kinds, Word, word_at


class Mood(Enum):
    FACT = auto()
    CLAIM = auto()  # `says`, `thinks`, `should`.
    QUESTION = auto()
    DENIAL = auto()
    SUPPOSITION = auto()  # `if`, `would have`.


@dataclass(slots=True, eq=False)
class Phrase:
    """`topic` is the start rule and `rule` the alternative. A stray word has neither."""

    topic: str
    rule: str
    words: list[Word]
    kinds: tuple[str, ...]  # The sense that each word has here.
    roles: tuple[str, ...]  # The inner rule that each word is a part of, such as `cards`.

    sentence: list[Word]
    before: Word
    after: Word
    preceding: "Phrase | None" = None
    following: "Phrase | None" = None
    subject: "Phrase | None" = None  # Of a deed, if it stands right before it.
    deed: "Phrase | None" = None  # The reverse.

    mood: Mood = Mood.FACT
    opener: Word = EDGE  # The word that set the mood.
    players: list[str] = field(default_factory=list)  # Whom it is said of.
    others: list[str] = field(default_factory=list)  # Who is named within it: `paid Ann`.

    def __contains__(self, kind: str) -> bool:
        return kind in self.kinds

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    @property
    def whole(self) -> Stretch:
        return Stretch((self.subject or self).start, self.end)

    @property
    def is_a_statement(self) -> bool:
        return self.topic not in ("", "subject")

    @property
    def stands_alone(self) -> bool:
        """Whether it fills its sentence, as it would in the plain notation."""
        return (self.subject or self).before is EDGE and "STOP" in self.after

    def is_just(self, *choices: str | Kinds) -> bool:
        """Whether it is a stray word of one of those kinds."""
        return not self.topic and self.words[0].among(*choices)

    def part(self, role: str) -> list[tuple[str, Word]]:
        parts = zip(self.kinds, self.words, self.roles, strict=True)
        return [(kind, word) for kind, word, its_role in parts if its_role == role]

    def word(self, *wanted: str) -> Word:
        return next(w for kind, w in zip(self.kinds, self.words, strict=True) if kind in wanted)

    def values(self, *wanted: str) -> list[Any]:
        parts = zip(self.kinds, self.words, strict=True)
        return [word.senses[kind] for kind, word in parts if kind in wanted]

    def value(self, *wanted: str) -> Any:
        return next(iter(self.values(*wanted)), None)

    @property
    def amount(self) -> Chips | None:
        amount: Chips | None = self.value("AMOUNT", "SUM")
        return amount


def phrases_of(sentence: list[Word], grouping: Grouping) -> list[Phrase]:
    phrases = [
        Phrase(
            match.topic,
            match.rule,
            sentence[match.first : match.stop],
            match.kinds,
            match.roles,
            sentence,
            word_at(sentence, match.first - 1),
            sentence[match.stop],
        )
        for match in grouping
    ]
    for earlier, later in pairwise(phrases):
        earlier.following, later.preceding = later, earlier
        subject = earlier.preceding if earlier.is_just("IS") else earlier
        if later.topic == "deed" and subject and subject.topic == "subject":
            later.subject, subject.deed = subject, later
    return phrases
