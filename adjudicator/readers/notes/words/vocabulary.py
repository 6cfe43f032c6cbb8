"""Loads grammar/notes.words, which lists the words that notes may use, and its dialects."""

import pickle
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import product
from typing import Any

from adjudicator.model.cards import Cards
from adjudicator.readers.common.game_names import SPELLINGS
from adjudicator.readers.common.grammars import GRAMMARS, kept_between_runs

_ENTRY = re.compile(r"(?m)^([A-Z_0-9]+) ?([^:\n]*):(.*(?:\n +.*)*)")
_ENDING = re.compile(r"(?:s|es|d|ed|ing|ly)$")
_NEED_THEIR_CONTEXT = {"six plus"}  # `Rake six plus one`.
_NAME_LISTS = ("MAY_BE_NAME", "SHORT_NAME", "BEFORE_NAME", "AFTER_NAME", "WITHIN_NAME")


@dataclass(slots=True)
class Vocabulary:
    senses: dict[str, dict[str, Any]] = field(default_factory=dict)  # By wording.
    openings: set[str] = field(default_factory=set)  # Every way that a longer wording starts.
    name_lists: dict[str, set[str]] = field(default_factory=dict)

    def add(self, wording: str, kind: str, value: str) -> None:
        if kind in _NAME_LISTS:
            self.name_lists.setdefault(kind, set()).add(wording)
            return
        self.senses.setdefault(wording, {})[kind] = _typed(kind, value)
        while (wording := wording.rpartition(" ")[0]) and wording not in self.openings:
            self.openings.add(wording)

    def is_ordinary(self, word: str) -> bool:
        """Whether it is a REMARK with an ending: `warned`, `arriving`, `stopped`."""
        ending = _ENDING.search(word)
        stem = word[: ending.start()] if ending else ""
        stems = [stem, stem + "e" * word.endswith("ing")]
        stems += [stem[:-1]] if stem[-1:] == stem[-2:-1] else [stem + word[len(stem) : -1]]
        return len(word) > 3 and any("REMARK" in self.senses.get(stem, ()) for stem in stems)


def _typed(kind: str, value: str) -> int | str | Cards:
    if kind in ("NUMBER", "SCALE", "RUN", "ORDINAL", "EVERYONE", "ALL_CARDS", "ROUND", "NTH_CARD"):
        return int(value)
    return tuple(rank + "?" for rank in value) if kind in ("RANKS", "NICKNAME") else value


@cache
def vocabulary(dialect: str = "") -> Vocabulary:
    if dialect:
        common, own = vocabulary(), _listed_in(f"notes.{dialect}.words")
        senses, openings = common.senses | own.senses, common.openings | own.openings
        return Vocabulary(senses, openings, common.name_lists)
    build = partial(_listed_in, "notes.words")
    words: Vocabulary = kept_between_runs("words", build, pickle.load, pickle.dump)
    for spelling in SPELLINGS.keys() - _NEED_THEIR_CONTEXT:
        if "GAME" not in words.senses.get(spelling, ()):
            words.add(spelling, "GAME", spelling)
    return words


def _listed_in(file: str) -> Vocabulary:
    words = Vocabulary()
    for kind, value, listed in _ENTRY.findall((GRAMMARS / file).read_text("utf-8")):
        for pattern in listed.split(","):
            for wording in _spelled_out(pattern):
                words.add(wording, kind, value)
    return words


def _spelled_out(pattern: str) -> Iterator[str]:
    """`(hi|high) only` is `hi only` and `high only`."""
    parts = [part.split("|") for part in pattern.replace(")", "(").split("(")]
    return (" ".join(" ".join(choice).split()) for choice in product(*parts))
