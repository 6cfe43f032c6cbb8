"""A ranked search of named texts that would sooner find nothing than guess.

Words are stemmed by SQLite's FTS5, and synonyms are made one term. A word in common is not
enough: a text must be *called* by the query, or account for most of it.
"""

import math
import re
import sqlite3
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import tomli

from adjudicator.model.words import nearest

_MOST_WORDS = 80
_TELLING = 6.0  # The rarity of words that about one text in 400 would have together by chance.
_ASIDE = "~"  # Marks filler that is kept, in a name that would otherwise be one word.
_ASIDE_RARITY = 1.3
_UNMARKED = frozenset({"a", "an", "the", "he", "she", "his", "her", "him", "i", "my", "is", "are"})
_PLACES = re.compile(r"\b(?:(?:in|at|on) )?(?:seat|table) #?\d+\b", re.IGNORECASE)
_ENDINGS = re.compile(r"['\u2019](?:s|ll|re|ve|d|m)\b")
_WILL_NOT = re.compile(r"\bwon['\u2019]t\b")
_NOT = re.compile(r"(?:(?<=\bcan)|n)['\u2019]t\b")
_WORD = re.compile(r"[^\W_]+")

Terms = frozenset[str]


class Text(NamedTuple):
    """A text to be searched. `names` are its title and the other things that it is called.

    A text with an `only_for` is on a special case, and ranks lower unless the query has that too.
    """

    names: tuple[str, ...]
    body: str
    weight: float = 1
    only_for: str = ""


class Hit(NamedTuple):
    place: int
    score: float


class _Language(NamedTuple):
    filler: frozenset[str]
    elsewhere: Terms
    same: dict[tuple[str, ...], str]
    longest: dict[str, int]  # The most words in a synonym that starts with each stem.
    spellings: frozenset[str]


class _Indexed(NamedTuple):
    names: list[Terms]
    in_names: Counter[str]
    pairs: frozenset[tuple[str, str]]
    body: Terms
    only_for: Terms


class _Query(NamedTuple):
    terms: Terms
    with_asides: Terms
    pairs: frozenset[tuple[str, str]]
    known: float
    unknown: float
    elsewhere: Terms


class Index:
    """Texts made ready to search. Threads may share it, as a search changes nothing."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self._weights = [text.weight for text in texts]
        rows = [[_words(part) for part in (*t.names, t.body, t.only_for)] for t in texts]
        self._stems = _stems(word for row in rows for part in row for word in part)
        self._spellings = {word for row in rows for part in row[:-2] for word in part}
        self._spellings |= _language().spellings
        self._texts: list[_Indexed] = []
        self._named: dict[str, list[int]] = defaultdict(list)
        counts: Counter[str] = Counter()
        for place, row in enumerate(rows):
            *names, body, only_for = (_terms(part, self._stems) for part in row)
            # "How much is in the pot" must not become a name for everything with a pot in it.
            whole_names = (
                Terms(name) | (_asides(words) if len(set(name)) == 1 else Terms())
                for name, words in zip(names, row, strict=False)
                if name
            )
            distinct = list(dict.fromkeys(whole_names))
            in_names = Counter(term for name in distinct for term in name if term[0] != _ASIDE)
            pairs = frozenset(pair for name in names for pair in pairwise(name))
            self._texts.append(_Indexed(distinct, in_names, pairs, Terms(body), Terms(only_for)))
            counts.update({*in_names, *body})
            for term in in_names:
                self._named[term].append(place)
        self._rarities = {
            term: math.log((len(texts) + 1) / (n + 0.5)) for term, n in counts.items()
        }
        self._rarest = math.log(2 * (len(texts) + 1))

    def search(self, query: str) -> list[Hit]:
        """Find the texts that answer the query, the best first."""
        asked = self._read(query)
        places = sorted({place for term in asked.terms for place in self._named.get(term, ())})
        fits = [(place, *self._fit(asked, self._texts[place])) for place in places]
        hits = [Hit(place, score * self._weights[place]) for place, score, _ in fits]
        # A text that only just passes is no answer when another that fails is much closer.
        closest = max((hit.score for hit in hits), default=0)
        answers = [hit for hit, (*_, passes) in zip(hits, fits, strict=True) if passes]
        if all(hit.score < 0.75 * closest for hit in answers):
            return []
        return sorted(answers, key=lambda hit: -hit.score)

    def _read(self, query: str) -> _Query:
        words = _words(_PLACES.sub(" ", query))[:_MOST_WORDS]
        stems = _stems(words)
        words = [self._spelt(word, stems) for word in words]
        terms = _terms(words, _stems(words))
        # In a sentence, a figure that no text has is an amount or a seat, and not another subject.
        strange = {term for term in terms if term not in self._rarities}
        if len(terms) > 2:
            strange = {term for term in strange if not term[0].isdigit()}
        known = Terms(term for term in terms if term in self._rarities)
        return _Query(
            known,
            known | _asides(words),
            frozenset(pairwise(terms)),
            self._rarity(known),
            self._rarest * len(strange),
            _language().elsewhere.intersection(terms),
        )

    def _fit(self, asked: _Query, text: _Indexed) -> tuple[float, bool]:
        """Score how close the text is, and say whether it is on the query's subject at all."""
        given = [name for name in text.names if name <= asked.with_asides]
        whole = self._rarity(Terms().union(*given))
        phrases = self._rarity(Terms().union(*(name for name in given if len(name) > 1)))
        # The part of a name that is given counts for less, the more of the name is missing.
        parts = sorted(
            self._rarity(part) ** 2 / self._rarity(name)
            for name in text.names
            if not asked.terms.isdisjoint(part := name & asked.with_asides)
        )
        in_names = asked.terms.intersection(text.in_names)
        named = self._rarity(in_names)
        covered = named + self._rarity(asked.terms & text.body - in_names)
        dwelt_on = sum(
            self._rarities[term] * text.in_names[term] / (text.in_names[term] + 1.5)
            for term in sorted(in_names)
        )
        in_order = self._rarity(Terms(term for pair in asked.pairs & text.pairs for term in pair))
        # A name of one word, such as "knock", may be only a detail of a longer account.
        if len(asked.terms) > 2 and given and not phrases:
            parts[-1] *= 0.7
        score = 0.3 * whole + 0.25 * phrases + parts[-1] + covered + 1.5 * dwelt_on + 0.4 * in_order
        # A name that is the whole query, and above all a title, settles it among close texts.
        if any(name >= asked.terms for name in given):
            score += whole * (0.8 if asked.terms == text.names[0] else 0.7)
        if text.only_for and not text.only_for & asked.terms:
            score *= 0.7

        total = asked.known + asked.unknown
        if asked.elsewhere.difference(text.in_names):
            return score / total, phrases > _TELLING and covered > 0.45 * total
        one_name = max(self._rarity(name & asked.terms) for name in text.names)
        is_named = whole > 0.5 * total or (whole > 0.2 * total and covered > 0.6 * total)
        # Two uncommon words that make a name, such as "soft play", are no accident.
        has_a_term = phrases > _TELLING and covered > 0.2 * total
        # Nor is a name that hardly any other text mentions, such as "vaping".
        has_a_word = any(self._rarity(name) > 4.8 for name in given) and covered > 0.2 * total
        # Any two words can be found apart in some text, so a short query must be within one name.
        if len(asked.terms) <= 2:
            is_described = one_name > 0.99 * total
        else:
            share = covered / (asked.known + asked.unknown / 2)
            is_described = parts[-1] > 2.5 and named > _TELLING and share > 0.45
            # A long account in the books' own vocabulary has many details that no one text has.
            if len(asked.terms) > 3 and asked.unknown < 0.4 * total:
                is_described |= score > 17 and share > 0.33
            is_described |= not asked.unknown and share > 0.7 and parts[-1] > 2.5
        return score / total, is_named or has_a_term or has_a_word or is_described

    def _rarity(self, terms: Terms) -> float:
        return math.fsum(self._rarities.get(term, _ASIDE_RARITY) for term in terms)

    def _spelt(self, word: str, stems: dict[str, str]) -> str:
        """Correct a long word that no text has, if it is very like one in a name."""
        terms = _terms([word], stems)
        if len(word) < 6 or all(t in self._rarities or t in _language().elsewhere for t in terms):
            return word
        alike = sorted(other for other in self._spellings if other[0] == word[0])
        return (nearest(word, alike, 0.87) or [word])[0]


@cache
def _language() -> _Language:
    text = (Path(__file__).with_name("books") / "synonyms.toml").read_text(encoding="utf-8")
    table = tomli.loads(text)
    stems = _stems(_words(text))
    same = {
        tuple(stems[word] for word in _words(phrase)): stems[term]
        for term, phrases in table["same"].items()
        for phrase in phrases.split(",")
    }
    return _Language(
        frozenset(table["filler"].split()),
        Terms(stems[word] for word in table["elsewhere"].split()),
        same,
        {phrase[0]: len(phrase) for phrase in sorted(same, key=len)},
        frozenset(_words(" ".join(table["same"].values()))),
    )


def _terms(words: list[str], stems: dict[str, str]) -> list[str]:
    """Stem the words in order, with one term for each synonym and none for filler."""
    filler, _, same, longest, _ = _language()
    stemmed = tuple(stems[word] for word in words)
    terms, at = [], 0
    while at < len(words):
        for end in range(min(at + longest.get(stemmed[at], 0), len(words)), at, -1):
            if term := same.get(stemmed[at:end]):
                terms.append(term)
                at = end
                break
        else:
            if words[at] not in filler:
                terms.append(stemmed[at])
            at += 1
    return terms


def _asides(words: list[str]) -> Terms:
    return Terms(_ASIDE + word for word in _language().filler.intersection(words) - _UNMARKED)


def _stems(words: Iterable[str]) -> dict[str, str]:
    """Map each word to its stem, as FTS5 makes it."""
    distinct = list(set(words))
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(
            "CREATE VIRTUAL TABLE words USING"
            " fts5(word, tokenize = 'porter unicode61 remove_diacritics 2');"
            "CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance);"
        )
        db.executemany("INSERT INTO words (rowid, word) VALUES (?, ?)", enumerate(distinct))
        found = dict(db.execute("SELECT doc, term FROM stems"))
    # Porter would confuse these with "on", "table" and "lobby".
    kept = {"one": "one", "tabled": "faceup", "tabling": "faceup", "lobbying": "absent"}
    return {word: kept.get(word) or found.get(place, word) for place, word in enumerate(distinct)}


def _words(text: str) -> list[str]:
    text = _ENDINGS.sub("", unicodedata.normalize("NFKC", text).lower())
    return _WORD.findall(_NOT.sub(" not", _WILL_NOT.sub("will not", text)))
