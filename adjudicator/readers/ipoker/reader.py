"""Cuts the hands out of one or more sessions."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from adjudicator.model.hand import Hand
from adjudicator.readers.common.guard import guarded, unreadable
from adjudicator.readers.common.other_hands import other_hands
from adjudicator.readers.common.records import BadRecordError
from adjudicator.readers.ipoker import GAME_START, last_heading
from adjudicator.readers.ipoker.builder import IPokerBuilder
from adjudicator.readers.ipoker.elements import elements_of
from adjudicator.readers.ipoker.session import Session, session_of

SITE = "ipoker"

_GAME_END = re.compile(r"</game\s*>|(?=</?session\b|<\?xml)|\Z")
_ELEMENT = re.compile(r"<[^<>\n]*>(?:[^<>\n]*(?=</))?")
_GAME_CODE = re.compile(r"""gamecode\s*=\s*["']([\w-]{1,40})""")


def read_sessions(text: str, source: str, line: int) -> Iterator[Hand]:
    session = session_of("")
    starts = [start.start() for start in GAME_START.finditer(text)]
    for start, end in pairwise([0, *starts, len(text)]):
        rest = text[start:end]
        if GAME_START.match(rest) and (close := _GAME_END.search(rest)):
            game, rest = rest[: close.end()], rest[close.end() :]
            yield from guarded(partial(_read_game, session), game, source, line, SITE)
            line += game.count("\n")
        if "<action " in rest or "<player " in rest:
            message = "These lines are part of a hand whose start is damaged or missing."
            yield unreadable(source, line, SITE, rest, message, "<game gamecode=")
        else:
            yield from other_hands(_ELEMENT.sub("", rest), source, line)
        if heading := last_heading(rest):
            session = session_of(heading)
        line += rest.count("\n")


def _read_game(session: Session, text: str, source: str, line: int) -> list[Hand]:
    hand = Hand(source, line, SITE, text.rstrip(), table=session.table, house=SITE)
    hand.id = code[1] if (code := _GAME_CODE.search(text)) else None
    try:
        IPokerBuilder(hand, session, elements_of(text, line)).build()
    except BadRecordError as error:
        hand.problem = error.problem
    return [hand]
