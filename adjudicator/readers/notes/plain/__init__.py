"""Plain notes: the closed notation that `grammar/notes.lark` defines."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from adjudicator.model.copies import replace
from adjudicator.model.events import PlayerEvent
from adjudicator.model.statements import Heading, Label, Seated, Statement, each
from adjudicator.model.words import capital
from adjudicator.readers.common.values import BadValueError
from adjudicator.readers.limits import MAX_LINE
from adjudicator.readers.notes.game_names import game_at
from adjudicator.readers.notes.plain.meanings import Meanings
from adjudicator.readers.notes.plain.names import (
    POSITION,
    as_named,
    is_a_name,
    uncapitalised,
    unquoted,
)
from adjudicator.readers.notes.plain.parser import Players, fits, is_a_keyword
from adjudicator.readers.notes.typography import QUOTED, plain_text

_TITLE = r"\b(?i:mrs?|ms|mx|dr)\."
_SENTENCE = re.compile(rf"(?=[^\s;.,])(?:{QUOTED}|{_TITLE}|\.(?=\w)|[^;\n.])++")
_SEAT_LINE = re.compile(
    rf"(?i)(?:^|, *)(?P<whole>(?:seat ?#? ?|s)\d\d?\b(?P<colon> ?:)? *"
    rf"(?P<name>{QUOTED}|[^,]{{1,60}}?)(?: \(?[$€£]?\d(?:[.,]?\d)*k?\)?)?) *(?=,|$)"
)
_MOST_IN_A_SENTENCE = 60


class Sentence(Struct, frozen=True):
    """A sentence, with `statements` if it is plain. They and `card_spans` count from its start."""

    text: str
    start: int
    statements: tuple[Statement, ...] | None
    card_spans: tuple[tuple[int, int], ...] = ()


def sentences(text: str, typed: str) -> Iterator[Sentence]:
    """Read each sentence of `text`, which is `typed` with its typography made plain."""
    spans = [(found.start(), _own_quotes(found, typed)) for found in _SENTENCE.finditer(text)]
    players = _players([sentence for _, sentence in spans])
    for number, (start, sentence) in enumerate(spans):
        statements, card_spans = _read(sentence, players)
        ids = [label for label in each(statements or (), Label) if label.kind is Heading.HAND]
        is_a_word = ids and not re.search(r'[\d"]', sentence)
        is_a_remark = is_a_word and (number or not is_a_name(ids[0].text))  # `Hand over`.
        yield Sentence(sentence, start, None if is_a_remark else statements, card_spans)


def with_stray_words_freed(read: list[Sentence], text: str) -> list[Sentence]:
    """Leave to free words a sentence whose player is a stray word: `Ann folded, held As Ac`."""
    told = [statement for sentence in read for statement in sentence.statements or ()]
    strays = uncapitalised({statement.player for statement in each(told, PlayerEvent)})
    strays -= {line.player.casefold() for line in each(told, Seated)}
    strays -= {unquoted(name) for name in re.findall(f"({QUOTED})", text)}

    def has_one(sentence: Sentence) -> bool:
        return any(told.player in strays for told in each(sentence.statements or (), PlayerEvent))

    return [replace(s, statements=None, card_spans=()) if has_one(s) else s for s in read]


def statements_in(sentence: str) -> tuple[Statement, ...] | None:
    """Read one sentence that stands alone."""
    return _read(sentence, _players([sentence]))[0]


@lru_cache(maxsize=1024)
def is_written_bare(name: str) -> bool:
    """Say whether a name needs no quotes, whatever is said of it and wherever it stands."""
    words = name.split(" ")
    is_a_position = bool(POSITION.fullmatch(name)) and name == capital(name) and words[0] != "The"
    is_ordinary = not any(map(is_a_keyword, words)) and not game_at(name, 0)
    is_plain = plain_text(name) == name == as_named(name)
    read = statements_in(f"Button: {name}") if is_plain else None
    is_read = read is not None and [getattr(one, "player", None) for one in read] == [name]
    return is_read and (is_ordinary or is_a_position)


def _own_quotes(sentence: re.Match[str], typed: str) -> str:
    """Give the sentence with each name in quotes exactly as it was typed."""
    at = sentence.start()
    text = re.sub(QUOTED, lambda name: typed[at + name.start() : at + name.end()], sentence[0])
    return text.rstrip(" ,")


def _players(sentences: list[str]) -> Players:
    """Gather the names that Seat lines give. A statement such as `Seat 3 folds` gives none."""
    openings = {sentence.casefold() for sentence in sentences}
    subjects = frozenset(re.findall(r"(?m)^[^\s:]+", "\n".join(openings)))
    seated = set()
    for line in (line for one in sentences for line in _SEAT_LINE.finditer(one[:MAX_LINE])):
        name, words = line["name"], line["name"].split()
        if re.fullmatch(QUOTED, name):
            seated.add(name)
            name = unquoted(name)
            is_a_subject = is_a_name(name) and name.casefold() in subjects
            if is_a_subject or (" " in name and _opens_one(name, openings)):
                seated.add(name)
            continue
        is_used = name.casefold() in subjects or (len(words) > 1 and _opens_one(name, openings))
        is_capitalised = all(word.istitle() and not is_a_keyword(word) for word in words)
        is_one_word = bool(line["colon"]) and is_a_name(name)
        if is_used and is_a_name(words[0]) and not is_a_keyword(words[0]):
            seated.add(name)
        elif (is_used or is_capitalised or is_one_word) and not _read(line["whole"], Players())[0]:
            seated.update([name] if is_used or all(map(is_a_name, words)) else [])
    return Players(tuple(sorted(seated, key=lambda name: (-len(name), name))), subjects)


def _opens_one(name: str, sentences: set[str]) -> bool:
    opening = f"{name.casefold()} "
    return is_a_name(opening.split(" ")[0]) and any(s.startswith(opening) for s in sentences)


@lru_cache(maxsize=2048)
def _read(
    sentence: str, players: Players
) -> tuple[tuple[Statement, ...] | None, tuple[tuple[int, int], ...]]:
    if len(sentence) > MAX_LINE or sentence.count(",") + sentence.count(":") > _MOST_IN_A_SENTENCE:
        return None, ()
    dead_ends: set[int] = set()

    def from_here(start: int) -> tuple[list[Statement], list[tuple[int, int]]] | None:
        if start == len(sentence):
            return [], []
        for tree, rest in fits(sentence, start, players):
            if rest not in dead_ends and (later := from_here(rest)):
                meanings = Meanings()
                return meanings.of(tree) + later[0], meanings.card_spans + later[1]
            dead_ends.add(rest)
        return None

    try:
        read = from_here(0)
    except BadValueError:  # Such as `1.200`, which may be a decimal.
        return None, ()
    return (tuple(read[0]), tuple(read[1])) if read else (None, ())
