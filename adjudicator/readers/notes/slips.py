"""Says what is wrong with a statement that has no reading, and what was probably meant."""

import re
from collections.abc import Collection
from functools import cache

from lark import Token, Tree, UnexpectedInput

from adjudicator.model.hand import Problem
from adjudicator.model.words import nearest
from adjudicator.readers.common.game_names import SPELLINGS, recognise
from adjudicator.readers.common.grammars import GRAMMARS, in_words, stopped_at
from adjudicator.readers.common.values import announced_kind, not_a_card
from adjudicator.readers.notes.statements import Statement, attempts, game_words, notes_parser, read

_WORD = re.compile(r"[^\s:,\[\]()]+")
# `Kx`, `1h`, `Zh`, `AKo` or `AhKx`, but not `Ann` or `and`.
_LIKE_CARDS = re.compile(
    r"[\dTJQKA].?|[jqk].|[^iau][cdhs]|1\d\w?|[\dTJQKA]{2}[so]"
    r"|(?i:(?:(?:10|[2-9TJQKA])[cdhs])+\S{2,}|(?:\S\S)+\d[cdhs]\S*)"
)
_TERMINALS = {
    "CARDS": "cards",
    "AMOUNT": "an amount",
    "NAME": "a player",
    "LONG_NAME": "a name",
    "LABEL": "a name",
    "QUOTED": "",
    "SEAT": "",
    "COUNT": "",
    "SPOKEN_CARD": "",
    "IS": "",
}
_WHAT_A_PLAYER_DOES = "cards, or what the player did, such as 'shows', 'discards', 'bets' or 'wins'"
_GAME_WORDS = {"limit", "no-limit", "pot-limit", "hi-lo", "high-low"} | {
    word for spelling in SPELLINGS for word in spelling.split() if len(word) > 2
}


@cache
def _vocabulary() -> set[str]:
    grammar = (GRAMMARS / "notes.lark").read_text(encoding="utf-8")
    return set(re.findall(r'"([a-z-]{3,})"i', grammar)) | _GAME_WORDS


def correction(statement: Statement, names: Collection[str]) -> tuple[re.Match[str], str] | None:
    """One word that, replaced by a word like it, gives the statement a reading."""
    text = statement.text
    for word in list(_WORD.finditer(text))[:12]:
        if word[0].lower() in _vocabulary() or not re.fullmatch(r"[^\W\d]{2}[^\d]*8?", word[0]):
            continue
        eight = "8" if word[0].endswith("8") else ""
        for guess in nearest(word[0].removesuffix("8"), _vocabulary(), cutoff=0.66):
            fixed = text[: word.start()] + guess + eight + text[word.end() :]
            readings = read(Statement(fixed, statement.line, statement.column), names)
            if readings and len(readings) == 1:
                return word, guess + eight
    return None


def unknown_game(statement: Statement, names: Collection[str]) -> Tree[Token] | None:
    """`Game:` followed by anything that is not a slip names a game that is not covered."""
    for result in attempts(statement, names):
        if (
            isinstance(result, Tree)
            and result.data == "game"
            and recognise(game_words(result)).rest
        ):
            first = result.children[0]
            if (
                isinstance(first, Token)
                and first.type == "GAME"
                and not correction(statement, names)
            ):
                return result
    return None


def diagnose(statement: Statement, names: Collection[str]) -> Problem:
    text, line, column = statement.text, statement.line, statement.column
    errors = (r for r in attempts(statement, names) if isinstance(r, UnexpectedInput))
    stops = (stopped_at(error, text) for error in errors)
    position, terminals = max(stops, key=lambda stop: stop[0], default=(0, set[str]()))
    expected = (
        _WHAT_A_PLAYER_DOES
        if "_FOLDS" in terminals
        else in_words(notes_parser(), terminals, _TERMINALS)
    )
    word = next((w for w in _WORD.finditer(text) if w.end() > position), None)
    if word and "CARDS" in terminals and _LIKE_CARDS.fullmatch(word[0]):
        bad = not_a_card(word[0], word.start())
        return Problem(line, column + bad.offset, str(bad), bad.expected, bad.width)
    if fix := correction(statement, names):
        slip, guess = fix
        message = f"'{slip[0]}' is not understood. Did you mean '{guess}'?"
        fixed = text[: slip.start()] + guess + text[slip.end() :]
        return Problem(line, column + slip.start(), message, f"'{guess}'", len(slip[0]), fixed)
    if word is None:
        return Problem(line, column + len(text), f"'{text}' is not finished.", expected, 1)
    message = f"'{word[0]}' is not understood."
    name = text[: word.end()]
    if len(name.split()) == 2 and read(Statement(f'"{name}"{text[word.end() :]}', 0, 0), names):
        message += f' If it is part of a name, put the name in quotes: "{name}".'
    elif "CARDS" in terminals and announced_kind(text[position:]):
        message += " Give the cards themselves, such as Kh Kd."
    return Problem(line, column + word.start(), message, expected, len(word[0]))
