"""Finds where each hand starts: at `Hand ...`, at a second game, or at a line of dashes."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain, pairwise

from msgspec import Struct

from adjudicator.model.copies import replace
from adjudicator.readers.notes.game_names import game_at
from adjudicator.readers.notes.typography import QUOTED, plain_text

_STATEMENT = re.compile(rf"(?:{QUOTED}|[^;\s])(?:{QUOTED}|[^;\n])*+")
_PLAIN_START = re.compile(r"\n(?=[ \t]*---+[ \t]*\n)")
_ROLE = re.compile(
    r"""(?ix) (?P<DASHES> -{2,}\s*$ )
    | (?P<HEADING> hand\b[ :#]* (?:"|[\w-]*\d[\w-]*\s*(?:[,:.-]|$)) )
    | (?P<NAMED> hand\b[ :#]+ (?!cancel)[\w-]+\s*$ )
    | (?P<SETTING> (?:house|chip|currency|time|record)\b[ :]+\S+\s*$
        | table\b[ :#]+(?:".*"|\w+)\s*$ )
    """
)
_BEFORE_THE_GAME = re.compile(r"(?i)(?:game\b[ :]*)?(?:[$€£]?[\d.]+/[$€£]?[\d.]+[ ,]+)?")
_ENDS_A_NAME = re.compile(r"(?i) *(?:$|[,.:(]|[$€£]?\d+[/-]|tourn|bomb|double|cash|blinds|board)")
_CARD = re.compile(r"(?:10|[2-9TJQKA])[cdhs♣♦♥♠]")
_LONG_WORD = re.compile(r"(?i)\b(?:pineapple|omaha|hold ?'?em|irish|stud|razz|tahoe|badugi)\b")
_A_STORY = 7  # Cards. With a game's name, so many make a whole hand.


class Role(Enum):
    """What a statement is, as far as that bears on where a hand starts."""

    DASHES = auto()
    HEADING = auto()  # `Hand 42`.
    NAMED = auto()  # `Hand one` is a heading if a game follows. `Hand over` is not.
    SETTING = auto()  # The table, the house or the chip, which may go with either hand.
    GAME = auto()
    STORY = auto()  # A whole hand in free words, with its game somewhere inside.
    BODY = auto()


class TextSpan(Struct, frozen=True):
    role: Role
    start: int
    end: int
    line: int  # Counting from 0.


class HandText(Struct, frozen=True):
    """One hand's text: whole lines, of which the hand is from `start` to `end`."""

    text: str
    line: int
    start: int
    end: int


def hand_texts(text: str, first_line: int) -> Iterator[HandText]:
    for hand in _with_a_last_game_joined(_hands(_spans(text))):
        start, end = hand[0].start, hand[-1].end
        # A line that many hands share is not given whole to each.
        line_start = max(text.rfind("\n", max(0, start - 2_000), start) + 1, start - 2_000)
        line_end = text.find("\n", end, end + 2_000)
        lines = text[line_start : line_end if line_end >= 0 else end + 2_000]
        yield HandText(lines, first_line + hand[0].line, start - line_start, end - line_start)


def last_hand_start(text: str) -> int:
    if breaks := list(_PLAIN_START.finditer(text)):
        return breaks[-1].end()
    # The last few thousand characters hold several hands. The first of them may be only a part.
    offset = text.find("\n", max(0, len(text) - 20_000)) + 1
    hands = list(_hands(_spans(text[offset:])))
    for before, hand in reversed(list(pairwise(hands[1:]))):
        if before[-1].line < hand[0].line:
            return text.rfind("\n", 0, offset + hand[0].start) + 1
    return 0


def _hands(spans: Iterator[TextSpan]) -> Iterator[list[TextSpan]]:
    hand: list[TextSpan] = []
    roles: set[Role] = set()
    for span in spans:
        if hand and _starts_a_hand(span, hand[-1], roles):
            kept = len(hand) if span.role is Role.DASHES else _own_part(hand, span)
            yield hand[:kept]
            hand = hand[kept:]
            roles = {carried.role for carried in hand}
        if span.role is not Role.DASHES:
            hand.append(span)
            roles.add(span.role)
    if hand:
        yield hand


def _with_a_last_game_joined(hands: Iterator[list[TextSpan]]) -> Iterator[list[TextSpan]]:
    """Join a game that only ends the line of a hand, as in `; short deck`, to that hand."""
    held = next(hands, [])
    for hand in hands:
        if [(each.role, each.line) for each in hand] == [(Role.GAME, held[-1].line)]:
            held += hand
        else:
            yield held
            held = hand
    if held:
        yield held


def _starts_a_hand(span: TextSpan, last: TextSpan, roles: set[Role]) -> bool:
    match span.role:
        case Role.HEADING:
            return not roles.isdisjoint((Role.HEADING, Role.BODY, Role.STORY))
        case Role.GAME:
            return Role.GAME in roles or Role.STORY in roles
        case Role.STORY:
            is_told = Role.STORY in roles or {Role.GAME, Role.BODY} <= roles
            return is_told and span.line > last.line
    return span.role is Role.DASHES


def _own_part(hand: list[TextSpan], opener: TextSpan) -> int:
    """Count the statements that a hand keeps. Settings set apart above the next go with that."""
    body = len(hand)
    while body > 1 and hand[body - 1].role is Role.SETTING:
        body -= 1
    last_line, headed = hand[body - 1].line, opener.role is Role.HEADING
    for number, setting in enumerate(hand[body:], body):
        if setting.line == opener.line > last_line or setting.line > last_line + headed:
            return number
    return len(hand)


def _spans(typed: str) -> Iterator[TextSpan]:
    for span, following in pairwise(chain(_by_their_words(typed), [None])):
        if span and span.role is Role.NAMED:
            heads_one = following and following.role in (Role.GAME, Role.SETTING, Role.STORY)
            yield replace(span, role=Role.HEADING if heads_one else Role.BODY)
        elif span:
            yield span


def _by_their_words(typed: str) -> Iterator[TextSpan]:
    text = plain_text(typed)
    line = start = 0
    above = ""
    for found in _STATEMENT.finditer(text):
        line += text.count("\n", start, found.start())
        role = _role(found[0])
        if role is Role.GAME and above.lower().endswith(("crazy", "lazy", "no flop", "texas")):
            role = Role.BODY  # The name of the game was wrapped.
        start, above = found.start(), found[0].rstrip()
        yield TextSpan(role, start, start + len(above), line)


def _role(statement: str) -> Role:
    if found := _ROLE.match(statement):
        return Role[found.lastgroup or ""]
    lead = _BEFORE_THE_GAME.match(statement)
    if lead and lead[0].lower().replace(" ", "").startswith("game:"):
        return Role.GAME
    game = game_at(statement, lead.end() if lead else 0)
    if game and _ENDS_A_NAME.match(statement, game.end):
        return Role.GAME
    is_a_story = len(statement) > 40 and len(_CARD.findall(statement)) >= _A_STORY
    return Role.STORY if is_a_story and (game or _LONG_WORD.search(statement)) else Role.BODY
