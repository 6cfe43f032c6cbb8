"""Finds the hands in the JSON export without decoding it, which would need the whole file."""

import re

# A hand is told from a player or an event by its first keys, in PokerNow's order or sorted.
HAND_START = re.compile(
    r'\{\s*(?:"id"\s*:\s*"[^"]*"\s*,\s*)?'
    r'"(?:handVersion|number|gameType|cents|smallBlind|bigBlind|ante|dealerSeat|startedAt)"\s*:'
)
OF_THE_GAME = re.compile(r'"(gameId|playerId)"\s*:\s*"([\w-]{1,80})"')


def is_export(head: str) -> bool:
    signs = '"handVersion"' in head or ('"dealerSeat"' in head and '"payload"' in head)
    return signs and HAND_START.search(head) is not None


def hand_starts(text: str) -> list[int]:
    """With the indentation, so that columns on a hand's first line are true."""
    starts = []
    for match in HAND_START.finditer(text):
        before = text[max(0, match.start() - 80) : match.start()]
        starts.append(match.start() - len(before) + len(before.rstrip(" \t")))
    return starts


def last_hand_start(text: str) -> int:
    return (hand_starts(text) or [0])[-1]


def preamble(text: str) -> str:
    return ",".join(f'"{key}":"{value}"' for key, value in dict(OF_THE_GAME.findall(text)).items())
