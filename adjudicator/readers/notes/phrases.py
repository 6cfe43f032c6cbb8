"""Groups a sentence's words into phrases, in every way that accounts for them equally well."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from lark import Lark, Token, Tree, UnexpectedToken

from adjudicator.model.money import Chips
from adjudicator.readers.common.grammars import parser_for
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.words.word import EDGE, Kinds, Word, kinds

STARTS = ("subject", "seating", "deed", "game", "board", "pot", "payment", "incident", "remark")

# These only join other words, and may be left out of every phrase.
JOINERS = kinds("COMMA AND THEN BUT FILLER STOP")
# So may these, though a grouping that finds a place for them is better. No other word may.
HARMLESS = JOINERS | kinds(
    "REMARK UNKNOWN IS HAS WITH TO FOR OF ON AT IN BY FROM INTO BETWEEN VS OWN IT OR EACH PLUS "
    "LESS MORE BEFORE AFTER ROUGHLY SAYS CLAIMS ASKS NOT IF HEDGE CORRECTION OTHER_HAND GIVES_UP "
    "MADE GETS GIVES WENT USES LOSES POT IN_POT BOARD STREET RUN ORDINAL CARD_NOUN HIGH LOW HALF "
    "QUARTER SUIT SUITED COLOUR OF_A_HAND FACE_UP GAME_NOUN TABLE WAYS UNIT CHIP SMALLEST BLINDS "
    "BLIND DEALT FAILS_TO SHOWS BETTING HERE I_AM TITLE SEAT_NOUN TABLE_SIZE MONEY_UNIT RETURNED "
    "BEHIND"
)

_VALUES = kinds("AMOUNT SUM COUNT RANKS CARDS PLAYER SEAT POSITION FORCED GAME_SUFFIX")
_LONGEST = 32  # Words in a phrase.
_MOST_TIES = 8

# What each part of a grouping costs. The cheapest groupings are the readings.
_MENTION, _PHRASE, _NO_SUBJECT, _HARMLESS_STRAY, _WEIGHTY_STRAY = 3, 4, 5, 6, 50

Shape: TypeAlias = tuple[Kinds, ...]


class Mood(Enum):
    FACT = "fact"
    CLAIM = "claim"  # `says`, `thinks`, `should`.
    QUESTION = "question"
    DENIAL = "denial"
    SUPPOSITION = "supposition"  # `if`, `would have`.


class Match(NamedTuple):
    """`roles` names the rule that each word is a part of. A stray word has no `rule`."""

    first: int
    topic: str
    rule: str
    kinds: tuple[str, ...]
    roles: tuple[str, ...]

    @property
    def stop(self) -> int:
        return self.first + len(self.kinds)


Grouping: TypeAlias = tuple[Match, ...]


@dataclass(slots=True, eq=False)
class Phrase:
    """A match with its words. Narration adds the `players` it is said of, and its `mood`."""

    topic: str
    rule: str
    words: list[Word]
    kinds: tuple[str, ...]
    roles: tuple[str, ...]
    sentence: list[Word]
    before: Word
    after: Word
    players: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)  # Those named within it: `paid Ann`.
    subject: "Phrase | None" = None  # If it stands right before.
    mood: Mood = Mood.FACT
    opener: Word = EDGE  # The word that set the mood.

    @classmethod
    def of(cls, match: Match, sentence: list[Word]) -> "Phrase":
        before = sentence[match.first - 1] if match.first else EDGE
        words, after = sentence[match.first : match.stop], sentence[match.stop]
        return cls(
            match.topic, match.rule, words, match.kinds, match.roles, sentence, before, after
        )

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    def __contains__(self, kind: str) -> bool:
        return kind in self.kinds

    def part(self, role: str) -> list[tuple[str, Word]]:
        """The words of one inner rule, such as `cards`, each with the kind that it is here."""
        parts = zip(self.kinds, self.words, self.roles, strict=True)
        return [(kind, word) for kind, word, its in parts if its == role]

    def values(self, *wanted: str) -> list[Any]:
        parts = zip(self.kinds, self.words, strict=True)
        return [word.senses[kind] for kind, word in parts if kind in wanted]

    def value(self, *wanted: str) -> Any:
        return next(iter(self.values(*wanted)), None)

    @property
    def stands_alone(self) -> bool:
        """Whether it is a whole statement, with its subject, as the notation would have it."""
        return (self.subject or self).before is EDGE and "STOP" in self.after

    @property
    def whole(self) -> Stretch:
        return Stretch((self.subject or self).start, self.end)

    @property
    def amount(self) -> Chips | None:
        amount: Chips | None = self.value("AMOUNT", "SUM")
        return amount


def groupings(sentence: list[Word]) -> tuple[Grouping, ...]:
    """Only the kinds of word matter here, and a long record uses the same few over and over."""
    return _cheapest(tuple(frozenset(word.senses) for word in sentence[:-1]))


@lru_cache(maxsize=1024)
def _cheapest(shape: Shape) -> tuple[Grouping, ...]:
    """From the end backwards, the cheapest ways to group all that follows each word."""
    matches = [list(_matches(shape, first)) for first in range(len(shape))] + [[], []]
    best: dict[int, tuple[int, list[Grouping]]] = {len(shape): (0, [()])}
    for first in reversed(range(len(shape))):
        ways = [(cost + best[way[-1].stop][0], way) for cost, way in _ways(shape, first, matches)]
        least = min(cost for cost, _ in ways)
        ties = [w + rest for cost, w in ways if cost == least for rest in best[w[-1].stop][1]]
        best[first] = least, ties[: _MOST_TIES + 1]
    return tuple(best[0][1])


def is_hopeless(ties: tuple[Grouping, ...]) -> bool:
    return len(ties) > _MOST_TIES


def _ways(shape: Shape, first: int, matches: list[list[Match]]) -> Iterator[tuple[int, Grouping]]:
    """What may come at a word, with its cost: a stray, a phrase, or a subject with its deed."""
    yield _stray_cost(shape, first), (_stray(first),)
    for match in matches[first]:
        yield _cost_alone(match), (match,)
        if match.topic == "subject":
            linked = match.stop < len(shape) and "IS" in shape[match.stop]
            for link in ((), (_stray(match.stop),))[: 1 + linked]:
                for deed in matches[match.stop + len(link)]:
                    if deed.topic == "deed":
                        vague = match.rule == "bystander" or deed.rule == "bare_amount"
                        yield _PHRASE + len(link) + vague, (match, *link, deed)


def _cost_alone(match: Match) -> int:
    if match.topic == "deed":  # An amount would rather go with the words before it.
        return _NO_SUBJECT * (2 if match.kinds[0] == "AMOUNT" or match.kinds == ("IN",) else 1)
    if match.topic == "subject":
        return _NO_SUBJECT if match.rule == "named_twice" else _MENTION
    return _MENTION - 1 if match.rule == "narrator" else _PHRASE


def _stray(first: int) -> Match:
    return Match(first, "", "", ("",), ("",))


def _stray_cost(shape: Shape, index: int) -> int:
    senses = shape[index]
    owns_an_amount = "POT" in senses and index + 1 < len(shape) and "AMOUNT" in shape[index + 1]
    if HARMLESS.isdisjoint(senses) or owns_an_amount:
        return _WEIGHTY_STRAY
    return _HARMLESS_STRAY if JOINERS.isdisjoint(senses) else 0


def _matches(shape: Shape, first: int) -> Iterator[Match]:
    """Every phrase that starts at a word, taking each word in each of its senses."""
    for topic in STARTS:
        paths: list[tuple[str, ...]] = [()]
        for senses in shape[first : first + _LONGEST]:
            paths = [(*p, kind) for p in paths for kind in sorted(senses & _next_kinds(topic, p))]
            complete = {}  # Paths that differ only in their little words are one reading.
            for path in reversed(paths):
                if "$END" in _next_kinds(topic, path) and (parsed := _parse(topic, path)):
                    values = tuple(kind if kind in _VALUES else "" for kind in path)
                    complete[parsed[0], values] = Match(first, topic, parsed[0], path, parsed[1])
            yield from complete.values()
            if not paths:
                break


@cache
def notes_parser() -> Lark:
    return parser_for("notes", *STARTS)


@lru_cache(maxsize=16_384)
def _next_kinds(topic: str, path: tuple[str, ...]) -> Kinds:
    parser = notes_parser().parse_interactive(start=topic)
    try:
        for kind in path:
            parser.feed_token(Token(kind, ""))
    except UnexpectedToken:
        return frozenset()
    return frozenset(parser.choices())  # type: ignore[no-untyped-call]


@lru_cache(maxsize=16_384)
def _parse(topic: str, path: tuple[str, ...]) -> tuple[str, tuple[str, ...]] | None:
    parser = notes_parser().parse_interactive(start=topic)
    try:
        for kind in path:
            parser.feed_token(Token(kind, ""))
        tree: Tree[Token] = parser.feed_token(Token("$END", ""))
    except UnexpectedToken:
        return None
    return str(tree.data), tuple(_roles(tree, ""))


def _roles(tree: Tree[Token], role: str) -> Iterator[str]:
    for child in tree.children:
        if isinstance(child, Tree):
            yield from _roles(child, str(child.data))
        else:
            yield role
