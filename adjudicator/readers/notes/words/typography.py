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
_LIST_MARK = re.compile(r"(?m)^[ \t]*(?:[-*>]+|\(?(?:\d{1,2}|[a-z])[.)])(?=[ \t]+\S)|^[ \t]*\*")
# `seat # 3` is no comment.
_COMMENT = re.compile(
    rf"(?im){QUOTED}|(?:seat|table|hand) *# *\d|(?P<comment>^[ \t]*#.*|#(?!\S).*)"
)


def plain_text(text: str) -> str:
    """A bullet becomes the `;` that it stands for, and a comment becomes spaces."""
    if not text.isascii():
        text = "".join(map(_narrow, text))
    text = text.translate(_LOOKALIKES)
    return _LIST_MARK.sub(lambda mark: ";".ljust(len(mark[0])), without_comments(text))


def without_comments(text: str) -> str:
    if "#" not in text:
        return text
    return _COMMENT.sub(lambda found: " " * len(found[0]) if found[1] else found[0], text)


def _narrow(character: str) -> str:
    """Full-width letters and digits, as East Asian keyboards type them."""
    return unicodedata.normalize("NFKC", character) if "！" <= character <= "～" else character
