"""Decodes one hand, and finds the place of each field and action in the text."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from itertools import islice
from typing import Any

import tomli

from adjudicator.model.hand import Hand
from adjudicator.readers.common.records import (
    BadRecordError,
    Lines,
    Record,
    RecordPlace,
    as_text,
    list_of,
)
from adjudicator.readers.phh.builder import PhhBuilder

SITE = "phh"

_MOST_ACTIONS = 2_000
_STRING_OR_COMMENT = re.compile(
    r"""#.*|('{3}[\s\S]*?'{3}|"{3}[\s\S]*?"{3}|'[^'\n]*'|"(?:[^"\\\n]|\\.)*")"""
)
_WHERE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_DEEP_KEY = re.compile(r"""(?:\.[\w"' \t-]++){100}""")  # tomli takes quadratic time over these.


def read_table(text: str, source: str, line: int) -> Iterator[Hand]:
    hand = Hand(source, line, SITE, text, house=SITE)
    lines = Lines(text, line)
    try:
        fields = _decode(text, lines, line)
        if text.lstrip().startswith("[") and all(isinstance(v, dict) for v in fields.values()):
            hand.id, fields = next(iter(fields.items()))
        record = Record(fields, partial(_key_place, text, lines))
        builder = PhhBuilder(hand, record)
        if builder.read_heading():
            actions = record.need("actions", list_of(as_text))
            if len(actions) > _MOST_ACTIONS:
                message = f"The hand has more than {_MOST_ACTIONS:,} actions."
                raise BadRecordError(record.place("actions"), message, "one hand's actions")
            builder.play(list(zip(actions, _action_places(text, lines, len(actions)), strict=True)))
    except BadRecordError as error:
        hand.problem = error.problem
    yield hand


def _decode(text: str, lines: Lines, line: int) -> dict[str, Any]:
    too_deep = "A number is too large, or keys or lists are nested too deeply."
    if deep := _DEEP_KEY.search(text):
        raise BadRecordError(lines.place(deep.start()), too_deep, "a hand")
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        where = _WHERE.search(str(error))
        if not (where and where[1]):
            place, message = lines.place(len(text)), "The hand is cut short."
        else:
            place = RecordPlace(line + int(where[1]) - 1, int(where[2]))
            message = f"This is not TOML: {str(error)[: where.start()]}."
        raise BadRecordError(place, message, "valid TOML") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise BadRecordError(lines.place(0), too_deep, "a hand") from None


def _key_offset(text: str, key: str) -> int:
    found = re.search(rf"""(?m)^[ \t]*(["']?{key}["']?)[ \t]*=""", text)
    return found.start(1) if found else 0


def _key_place(text: str, lines: Lines, key: str) -> RecordPlace:
    return lines.place(_key_offset(text, key))


def _action_places(text: str, lines: Lines, count: int) -> list[RecordPlace]:
    """Find each action's string in the text again, since tomli keeps no positions."""
    key = _key_offset(text, "actions")
    tokens = _STRING_OR_COMMENT.finditer(text, text.find("=", key))
    strings = islice((token for token in tokens if token[1]), count)
    places = [lines.place(string.start() + 1, len(string[0]) - 2) for string in strings]
    return places + [lines.place(key)] * (count - len(places))
