"""Undoes what phones and word processors do to text. Every character keeps its place."""

import re
import unicodedata

QUOTED = r""""(?:[^"\\\n]|\\.){1,200}+"|“[^”\n]{1,200}+”"""

_LOOKALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’`´ʼ", "'")
    | dict.fromkeys("•◦▪▫‣●○■·|", ";")
    | dict.fromkeys("…。", ".")
    | dict(zip("❤♡♢♧♤、", "♥♥♦♣♠,", strict=True))
)
_BULLET = re.compile(r"(?m)^[ \t]*(?:[->]+(?=[ \t]+\S)|\*+)")
_ITEM_NUMBER = re.compile(r"(?m)^[ \t]*\(?(\d{1,2}|[a-z])[.)](?=[ \t]+\S)")
# `seat # 3` is no comment.
_COMMENT = re.compile(
    rf"(?im){QUOTED}|(?:seat|table|hand) *# *\d|(?P<comment>^[ \t]*#.*|#(?!\S).*)"
)


def plain_text(text: str) -> str:
    """A bullet becomes the `;` that it stands for, and a comment becomes spaces."""
    if not text.isascii():
        text = "".join(map(_narrow, text))
    text = text.translate(_LOOKALIKES)
    text = _BULLET.sub(_as_a_semicolon, without_comments(text))
    # A wrapped line may start with `50. `, so only a list that starts at the beginning counts.
    is_a_list = not {"1", "a"}.isdisjoint(_ITEM_NUMBER.findall(text))
    return _ITEM_NUMBER.sub(_as_a_semicolon, text) if is_a_list else text


def _as_a_semicolon(mark: re.Match[str]) -> str:
    return ";".ljust(len(mark[0]))


def without_comments(text: str) -> str:
    if "#" not in text:
        return text
    return _COMMENT.sub(lambda found: " " * len(found[0]) if found[1] else found[0], text)


def _narrow(character: str) -> str:
    """Full-width letters and digits, as East Asian keyboards type them."""
    return unicodedata.normalize("NFKC", character) if "！" <= character <= "～" else character
