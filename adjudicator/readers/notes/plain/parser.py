"""Fits one statement to `grammar/notes.lark`.

A word may be several things: `Chip` a keyword or a player, `2` an amount, a count or a card. So no
lexer decides in advance. Each terminal that the parser would take next is tried in turn.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from lark import Lark, ParseTree, Token, UnexpectedToken
from msgspec import Struct

from adjudicator.model.words import nearest
from adjudicator.readers.common.game_names import SPELLINGS
from adjudicator.readers.common.grammars import parser_for
from adjudicator.readers.notes.game_names import game_at
from adjudicator.readers.notes.plain.names import POSITION, names_at

_PASSED = re.compile(r"[\s:]*")
_FIRST_WORD = re.compile(r"\w+|.")
_MAY_END = re.compile(r"\s*(?:[,:][\s,]*|$)")
_MOST_TRIES = 400  # Far more than any statement of the notation needs.

InteractiveParser: TypeAlias = Any  # What `parse_interactive` gives. Lark has not annotated it.


class Players(Struct, frozen=True):
    """What the whole of the notes says about names."""

    seated: tuple[str, ...] = ()  # The longest first.
    subjects: frozenset[str] = frozenset()  # The first word of each statement.


class Fit(NamedTuple):
    tree: ParseTree
    rest: int  # Where the next statement of the sentence starts.


def notation() -> Lark:
    # Lark's lexer is never run, and the basic one is the quickest to load.
    return parser_for("notes", lexer="basic", propagate_positions=True)


@cache
def _terminals(kind: str) -> dict[str, str]:
    """Give the wording of each `str` terminal, or the pattern of each `re` one, by priority."""
    return {
        each.name: each.pattern.value if kind == "str" else each.pattern.to_regexp()
        for each in sorted(notation().terminals, key=lambda terminal: -terminal.priority)
        if each.pattern.type == kind
    }


@cache
def _keywords() -> dict[str, list[tuple[str, str]]]:
    """List each fixed terminal and its wording, by its first word, and the longest first."""
    keywords = defaultdict(list)
    for kind, wording in sorted(_terminals("str").items(), key=lambda each: -len(each[1])):
        keywords[_first_word(wording, 0)].append((kind, wording))
    return dict(keywords)


@cache
def words_of_the_notation() -> frozenset[str]:
    return frozenset(" ".join(_terminals("str").values()).split())


def is_a_keyword(word: str) -> bool:
    return word.lower() in words_of_the_notation()


def _first_word(text: str, start: int) -> str:
    found = _FIRST_WORD.match(text, start)
    return found[0].lower() if found else ""


def fits(sentence: str, start: int, players: Players) -> Iterator[Fit]:
    """Yield each statement that could begin at `start` and end at a comma, a colon or the end."""
    tries = 0

    def going_on(parser: InteractiveParser, words: list[Token], position: int) -> Iterator[Fit]:
        nonlocal tries
        tries += 1
        at, allowed = _end_of(_PASSED, sentence, position), parser.choices()
        for kind, end in _candidates(sentence, at, allowed, players, position == start):
            word = Token(kind, sentence[at:end], start_pos=at, end_pos=end)
            if tries < _MOST_TRIES and (longer := _after(parser, word)):
                yield from going_on(longer, [*words, word], end)
        stop = "$END" in allowed and _MAY_END.match(sentence, position)
        if stop and (tree := _tree_of(words)):
            yield Fit(tree, stop.end())

    return going_on(notation().parse_interactive(), [], start)


def _after(parser: InteractiveParser, word: Token) -> InteractiveParser | None:
    """Copy the parser and give it one more word. None if no statement goes on that way."""
    longer = parser.copy(deepcopy_values=False)
    try:
        longer.feed_token(word)
    except UnexpectedToken:
        return None
    return longer


def _tree_of(words: list[Token]) -> ParseTree | None:
    """Parse the words afresh, because the copies of a parser write into each other's trees."""
    parser: InteractiveParser = notation().parse_interactive()
    for word in words:
        parser.feed_token(word)
    try:
        tree: ParseTree = parser.feed_eof()
    except UnexpectedToken:
        return None
    return tree


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start


def _candidates(
    text: str, at: int, allowed: Container[str], players: Players, is_first: bool
) -> Iterator[tuple[str, int]]:
    """Yield each terminal that could come next, with its end, in the order that they are tried."""
    if at == len(text):
        return
    seated = [*_seated_names(text, at, players)] if "SEATED_NAME" in allowed else []
    # A player called River has `River Ah Kd`, but `River: Ah` is still the board.
    yield from (each for each in seated if not text.startswith(":", each[1]))
    if "GAME_NAME" in allowed and "SPREAD" not in _before(text, at) and (game := game_at(text, at)):
        yield "GAME_NAME", game.end
    # `BTN calls` is a call, and does not give the button to a player called Calls.
    position = POSITION.match(text, at) if "POSITION" in allowed else None
    if position:
        yield "POSITION", position.end()
    for kind, wording in _keywords().get(_first_word(text, at), []):
        if kind in allowed and (end := _word_end(_spelling(wording), text, at)):
            yield kind, end
    for kind, pattern in _terminals("re").items():
        if kind in allowed and (end := _word_end(pattern, text, at)):
            yield kind, end
    yield from (each for each in seated if text.startswith(":", each[1]))
    if "NAME" in allowed and not position:
        ranks_too = is_first or _first_word(text, at) in players.subjects
        ends = names_at(text, at, words_of_the_notation(), ranks_too)
        yield from (("NAME", end) for end in ends)
    if "OTHER_GAME" in allowed and (end := _other_game(text, at)):
        yield "OTHER_GAME", end


def _before(text: str, at: int) -> str:
    """Give the words just before `at`, since `2-7` after `spread limit` is no game."""
    return text[max(0, at - len("spread limit: ")) : at].upper()


def _spelling(wording: str) -> str:
    return r"[\s:-]+".join(map(re.escape, wording.split()))


def _word_end(pattern: str, text: str, at: int) -> int | None:
    found = _compiled(pattern).match(text, at)
    return found.end() if found else None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Compile a pattern that may not stop in the middle of a word or a figure."""
    return re.compile(rf"(?:{pattern})(?!(?<=\w)\w|(?<=\d)[/.]\d)", re.IGNORECASE)


def _seated_names(text: str, at: int, players: Players) -> Iterator[tuple[str, int]]:
    for name in players.seated:
        end = at + len(name)
        if text[at:end].casefold() == name.casefold() and not text[end : end + 1].isalnum():
            yield "SEATED_NAME", end


def _other_game(text: str, at: int) -> int | None:
    """Find the end of a name after `Game:` that holds no covered game, nor a slip for one."""
    name = re.compile(r'"[^"]+"|[^,]+').match(text, at)
    if not name or not text[:at].rstrip().endswith(":"):
        return None
    words = [*re.finditer(r"\w+", name[0])] if not name[0].startswith('"') else []
    known = (game_at(text, at + word.start()) or nearest(word[0], SPELLINGS, 0.8) for word in words)
    return None if any(known) else name.end()
