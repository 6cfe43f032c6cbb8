"""Groups a sentence's words into phrases, in every way that accounts for them equally well."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from adjudicator.readers.notes.parse_tables import STARTS, Stack, after, ending, opening
from adjudicator.readers.notes.words.word import HARMLESS, JOINERS, Kinds, Word, kinds

_VALUES = kinds("AMOUNT SUM COUNT RANKS CARDS PLAYER SEAT POSITION FORCED GAME_SUFFIX")
_SLIGHT = (("IN",), ("FOR", "AMOUNT"))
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
                        vague = match.rule != "named"
                        yield _PHRASE + len(link) + vague, (match, *link, deed)


def _cost_alone(match: Match) -> int:
    if match.topic == "deed":  # An amount would rather go with the words before it.
        return _NO_SUBJECT * (2 if match.kinds[0] == "AMOUNT" or match.kinds in _SLIGHT else 1)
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
        paths: list[tuple[tuple[str, ...], Stack]] = [((), opening(topic))]
        for senses in shape[first : first + _LONGEST]:
            paths = [
                ((*path, kind), longer)
                for path, stack in paths
                for kind in sorted(senses, reverse=True)
                if (longer := after(stack, kind))
            ]
            if not paths:
                break
            complete = {}  # Paths that differ only in their little words are one reading.
            for path, stack in paths:
                if phrase := ending(stack):
                    rule, roles = phrase
                    values = tuple(kind if kind in _VALUES else "" for kind in path)
                    complete[rule, values] = Match(first, topic, rule, path, roles)
            yield from complete.values()
