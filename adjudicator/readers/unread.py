"""Knows by sight the files that are not read, so that none is taken for table notes."""

import re

from msgspec import Struct


class Unread(Struct, frozen=True):
    """Why a file is not read. A `summary` gives a tournament's results, and never held a hand."""

    reason: str
    summary: bool = False


_HEAD = 8_000

_ENTITIES = r"<!ENTITY\b"
_SUMMARY = "|".join(
    (
        r"^.{0,40}Tournament summary\b",
        r"^.{0,30}Tournament #\d+.*\n+(?:.*\n){0,3}? *(?:Buy-In:|Freeroll|\d+ players)",
        r"^ *Tournament History for your last",
        r'"tournament_finishes_and_winnings"',
        r"<session sessioncode[^>]*>(?s:.*?)<tournamentname>",
    )
)
_TRANSLATED_SEAT = (
    r"^ *(?:(?:Lugar|Assento|Asiento|Platz|Sitz|Siège|Place|Posto|Plaats|Stoel|Miejsce|Plats|Plass"
    r"|Plads|Paikka|Locul|Loc|Místo|Место|Місце|Място|Θέση|座位|シート)"
    r" ?\d+ ?[:：]|\d+\. (?:hely|szék))"
)
_SITES = {
    "Poker Mavens": r"^Hand #\d+-\d+ - \d{4}-\d\d-\d\d|^Game: .+ - (?:Blinds|Stakes) .+\nSite: ",
    "Absolute Poker or UltimateBet": r"^Stage #\w?\d{5}|^Powered by UltimateBet",
    "Betfair's own network": r"^\*+ Betfair Poker Hand History",
    "Boss Media": r"<HISTORY ID=",
    "Cake or Everygame": r"^Hand#\w{6,} - ",
    "Club Arena": r"^Club Arena Hand #",
    "Enet": r"^Game #\d+: .+ - \d\d/\d\d/\d{4} \d",
    "Entraction": r"^Game # \d+ - ",
    "Everest": r"<SESSION time=",
    "Everleaf": r"^Everleaf Gaming Game #",
    "Merge or Carbon": r"<description type=|<game id=\"[\d-]+\" starttime=",
    "Microgaming": r"<Game hhversion=|^\*\* Game ID \d+ starting",
    "Ongame": r"^\*+ History for hand \w",
    "PKR": r"^Starting Hand #\d{5}",
    "Seals With Clubs": r"^SwCPoker Hand #",
    "Unibet": r"^Unibet Hand #|^Game #\d+: Table ",
}
_MARKUP = {
    "XML": r"\A\s*<(?:\?xml|(?!!doctype html|html)\w+[^<>\n]*>\s*<)",
    "JSON": r'\A[\s\[]*\{\s*"',
}
_LONG_ID = r"\A(?:.*\n){0,8}?.*\d{6}"

OFFICE_ADVICE = (
    "It is an office document. Save it as plain text, or a spreadsheet as CSV, and check that."
)
_UNPACK = "archive, which is not opened. Unpack it, and check the folder."
_BINARY = {
    (b"7z\xbc\xaf\x27\x1c",): f"It is a 7z {_UNPACK}",
    (b"Rar!\x1a\x07",): f"It is a RAR {_UNPACK}",
    (b"\x28\xb5\x2f\xfd",): f"It is a Zstandard {_UNPACK}",
    (b"%PDF-",): "It is a PDF. Check the file that the site saved, or copy the text into a file.",
    (b"\xd0\xcf\x11\xe0",): OFFICE_ADVICE,
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): (
        "It is a picture. Export the hand from the site as text, or type it as table notes."
    ),
    (b"SQLite format 3\0",): "It is a database. If it is a tracker's, export the hands as text.",
}


def not_text(head: bytes) -> str | None:
    """Return advice on a file that its first bytes show is not text."""
    return next((advice for marks, advice in _BINARY.items() if head.startswith(marks)), None)


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.MULTILINE | re.IGNORECASE) is not None


def despite_its_heading(head: str) -> Unread | None:
    """Find a reason to refuse a file even if it starts like a format that is read."""
    if "<!" in head and _has(_ENTITIES, head):
        return Unread("It declares XML entities, which no hand history does. They are refused.")
    if "Seat " in head or "<game " in head:
        return None
    head = head[:_HEAD]
    if "PokerStars" in head and _has(_TRANSLATED_SEAT, head):
        return Unread(
            "It is a translated PokerStars log, and only English is read. "
            "Set the client to save hand histories in English."
        )
    if _has(_SUMMARY, head):
        return Unread("It is a tournament summary, which holds no hands.", summary=True)
    return None


def other_format(head: str) -> Unread | None:
    """Recognise the format of a file that no site's reader has claimed."""
    head = head[:_HEAD]
    for site, pattern in _SITES.items():
        if _has(pattern, head):
            return Unread(f"It is a hand history from {site}, a format that is not read.")
    for markup, pattern in _MARKUP.items():
        if _has(pattern, head):
            return Unread(f"It is {markup} in a format that is not read.")
    if len(re.findall(_TRANSLATED_SEAT, head, re.MULTILINE)) > 1 and _has(_LONG_ID, head):
        return Unread("It is a translated hand history, and only English is read.")
    return None
