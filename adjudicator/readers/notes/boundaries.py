"""Finds where each hand starts: at `Hand ...`, at a second game, or at a line of dashes."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from adjudicator.readers.common.game_names import SPELLINGS
from adjudicator.readers.limits import MAX_LINE
from adjudicator.readers.notes.passage import Passage
from adjudicator.readers.notes.words.lexer import Lexer
from adjudicator.readers.notes.words.name_clues import starts_a_deed
from adjudicator.readers.notes.words.spelling import sure_slips
from adjudicator.readers.notes.words.typography import QUOTED, plain_text
from adjudicator.readers.notes.words.word import Word, kinds

_STATEMENT = re.compile(rf"(?:{QUOTED}|[^;\s])(?:{QUOTED}|[^;\n])*")
_DASHES = re.compile(r"-{2,}\s*")
_PLAIN_START = re.compile(r"\n(?=[ \t]*---+[ \t]*\n)")
# The bulk of a converted log, which is not worth cutting into words twice.
_NAME = rf"(?:{QUOTED}|\w+)"
_PLAIN_BODY = re.compile(
    rf"(?:Seat \d+: {_NAME}|Dealt to {_NAME}:|Uncalled [\d.]+ returned to {_NAME}"
    rf"|{_NAME} (?:folds|checks|calls|bets|raises to|shows|mucks|wins|posts \w+(?: blind)?"
    r"|catches|draws|stands pat|brings in for)"
    r"|(?:Flop|Turn|River|Board|Rake|Total pot):)(?: [\d.]+| [2-9TJQKA][cdhs]| all-in| up| down)*"
)
_GAMES = kinds("GAME OTHER_GAME")
_OPENS_A_GAME = _GAMES | kinds("GAME_NOUN STRUCTURE STAKES COUNT EXTRA_BOARD")


class Role(Enum):
    DASHES = auto()
    HEADING = auto()  # `Hand 42`.
    SETTING = auto()  # The table, the house or the chip, which may go with either hand.
    GAME = auto()
    STORY = auto()  # A whole hand in prose, with its game somewhere inside.
    BODY = auto()


class Statement(NamedTuple):
    role: Role
    start: int
    end: int
    line: int  # Counting from 0.


def passages(text: str, first_line: int) -> Iterator[Passage]:
    for hand in _with_a_last_game_joined(_hands(_statements(text))):
        start, end = hand[0].start, hand[-1].end
        line_start = text.rfind("\n", 0, start) + 1
        line_end = text.find("\n", end)
        lines = text[line_start : line_end if line_end >= 0 else None]
        yield Passage(lines, first_line + hand[0].line, start - line_start, end - line_start)


def last_hand_start(text: str) -> int:
    if breaks := list(_PLAIN_START.finditer(text)):
        return breaks[-1].end()
    # The last few thousand characters hold several hands. The first of them may be only a part.
    offset = text.find("\n", max(0, len(text) - 20_000)) + 1
    hands = list(_hands(_statements(text[offset:])))
    for before, hand in reversed(list(pairwise(hands[1:]))):
        if before[-1].line < hand[0].line:
            return text.rfind("\n", 0, offset + hand[0].start) + 1
    return 0


def _hands(statements: Iterator[Statement]) -> Iterator[list[Statement]]:
    hand: list[Statement] = []
    roles: set[Role] = set()
    for statement in statements:
        if hand and _starts_a_hand(statement, hand[-1], roles):
            kept = len(hand) if statement.role is Role.DASHES else _own_part(hand, statement)
            yield hand[:kept]
            hand = hand[kept:]
            roles = {carried.role for carried in hand}
        if statement.role is not Role.DASHES:
            hand.append(statement)
            roles.add(statement.role)
    if hand:
        yield hand


def _with_a_last_game_joined(hands: Iterator[list[Statement]]) -> Iterator[list[Statement]]:
    """A game that only ends the line of a hand, as in `; short deck`, is about that hand."""
    held = next(hands, [])
    for hand in hands:
        if [(each.role, each.line) for each in hand] == [(Role.GAME, held[-1].line)]:
            held += hand
        else:
            yield held
            held = hand
    if held:
        yield held


def _starts_a_hand(statement: Statement, last: Statement, roles: set[Role]) -> bool:
    match statement.role:
        case Role.HEADING:
            return not roles.isdisjoint((Role.HEADING, Role.BODY, Role.STORY))
        case Role.GAME:
            return Role.GAME in roles or Role.STORY in roles
        case Role.STORY:
            is_told = Role.STORY in roles or {Role.GAME, Role.BODY} <= roles
            return is_told and statement.line > last.line
    return statement.role is Role.DASHES


def _own_part(hand: list[Statement], opener: Statement) -> int:
    """Settings that are set apart from a hand, above the next, go with the next."""
    body = len(hand)
    while body > 1 and hand[body - 1].role is Role.SETTING:
        body -= 1
    last_line, headed = hand[body - 1].line, opener.role is Role.HEADING
    for number, setting in enumerate(hand[body:], body):
        if setting.line == opener.line > last_line or setting.line > last_line + headed:
            return number
    return len(hand)


def _statements(typed: str) -> Iterator[Statement]:
    text = plain_text(typed)
    line = start = end = 0
    for found in _STATEMENT.finditer(text):
        line += text.count("\n", start, found.start())
        role = _role(found[0][:MAX_LINE])
        if role is Role.GAME and _is_wrapped_name(text[start:end], text[end : found.end()]):
            role = Role.BODY
        start, end = found.start(), found.start() + len(found[0].rstrip())
        yield Statement(role, start, end, line)


def _is_wrapped_name(above: str, below: str) -> bool:
    """`Crazy` may end one line and `Pineapple` start the next."""
    across = [*above.lower().split()[-1:], *re.findall(r"^\s+(\w+)", below.lower())]
    return " ".join(across).strip(".,;") in SPELLINGS and len(across) == 2


@lru_cache(maxsize=1024)
def _role(statement: str) -> Role:
    if _DASHES.fullmatch(statement):
        return Role.DASHES
    if _PLAIN_BODY.fullmatch(statement):
        return Role.BODY
    words = Lexer(statement, statement).words(0, len(statement))
    if slips := sure_slips(words):
        words = Lexer(statement, statement, slips).words(0, len(statement))
    if not words:
        return Role.BODY
    if "LABEL" in words[0]:
        return Role.HEADING if words[0].senses["LABEL"][0] == "hand" else Role.SETTING
    if "RECORD" in words[0] or ("CHIP" in words[0] and len(words) == 2 and "AMOUNT" in words[1]):
        return Role.SETTING
    return _role_by_game(words)


def _role_by_game(words: list[Word]) -> Role:
    games = [n for n, word in enumerate(words) if word.among(_GAMES) and _is_a_game(words, n)]
    if "GAME_NOUN" in words[0] and len(words) > 1 and ":" in words[1].gap:
        return Role.GAME
    if games and words[0].among(_OPENS_A_GAME) and games[0] < 4:
        return Role.GAME
    has_a_board = any(word.card_count > 2 and "CARDS" in word for word in words)
    return Role.STORY if games and has_a_board else Role.BODY


def _is_a_game(words: list[Word], index: int) -> bool:
    """`Lazy` may be a player."""
    return not starts_a_deed(words, index + 1) or words[index + 1].among("AMOUNT FORCED")
