"""Finds a topic or a rule from whatever words a floor uses for it."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from adjudicator.model.words import nearest
from adjudicator.rulebook.rules import Rule, rules

_FILLER = re.compile(
    r"\b(?:an?|and|are|be|can|do|does|for|gets|goes|happens|how|i[fnst]?|o[fnr]|rules?|the|to"
    r"|was|what|when|who|with)\b|'s"
)


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    words: str
    says: str
    sources: str
    rules: list[str]
    differ: str = ""


@cache
def topics() -> list[Topic]:
    text = Path(__file__).with_name("topics.toml").read_text(encoding="utf-8")
    return [Topic(**entry) for entry in tomllib.loads(text).values()]


def look_up(query: str) -> list[Topic | Rule]:
    """The best match first. Empty if nothing is called anything like it."""
    entries: list[Topic | Rule] = [*topics(), *rules().values()]
    known = {stem for entry in entries for name in _names(entry) for stem in name}
    asked = {s if s in known else (nearest(s, known, 0.8) or [s])[0] for s in _stems(query)}
    scores = [(_score(entry, asked), entry) for entry in entries]
    scores.sort(key=lambda scored: -scored[0])
    # A word in common is not worth a "see also" beside something that was named in full.
    enough = max(1, scores[0][0] / 2)
    return [entry for score, entry in scores if score >= enough]


def _score(entry: Topic | Rule, asked: set[str]) -> float:
    """Naming the whole of something counts most, and a word that is only in its text least."""
    names = _names(entry)
    whole = max((len(name) for name in names if name <= asked), default=0)
    in_a_name = len(asked & set().union(*names))
    in_the_text = len(asked & _stems(entry.says if isinstance(entry, Topic) else entry.about))
    mostly_named = whole or 2 * in_a_name >= len(asked)
    return 3 * whole + in_a_name + in_the_text / 10 if mostly_named else 0


def _names(entry: Topic | Rule) -> list[set[str]]:
    others = entry.words.split(",") if isinstance(entry, Topic) else [entry.id]
    return [stems for name in (entry.title, *others) if (stems := _stems(name))]


def _stems(text: str) -> set[str]:
    words = re.findall(r"[a-z0-9]+", _FILLER.sub("", text.lower()))
    return {re.sub(r"(?<=...)(ing|ed|es|s|e)$", "", word) for word in words}
