"""Groups a sentence's words into phrases, in every way that accounts for them equally well."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from lark import Lark, Token, Tree, UnexpectedToken

from adjudicator.readers.common.grammars import parser_for
from adjudicator.readers.notes.words.word import HARMLESS, JOINERS, Kinds, Word, kinds

STARTS = ("subject", "seating", "deed", "game", "board", "pot", "payment", "incident", "remark")

_VALUES = kinds("AMOUNT SUM COUNT RANKS CARDS PLAYER SEAT POSITION FORCED GAME_SUFFIX")
_LONGEST = 32  # Words in a phrase.
_MOST_TIES = 8

# What each part of a grouping costs. The cheapest groupings are the readings.
_MENTION, _PHRASE, _NO_SUBJECT, _HARMLESS_STRAY, _WEIGHTY_STRAY = 3, 4, 5, 6, 50

Shape: TypeAlias = tuple[Kinds, ...]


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
                        vague = match.rule != "named" or deed.rule == "bare_amount"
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
