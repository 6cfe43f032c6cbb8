"""Undoes what phones and word processors do to text. Every character keeps its place."""

import re

QUOTED = r""""(?:[^"\\\n]|\\.){1,200}+"|“[^”\n]{1,200}+”"""

_FULL_WIDTH = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = str.maketrans(
    _FULL_WIDTH
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’`´ʼ", "'")
    | dict.fromkeys("•◦▪▫‣●○■·|", ";")
    | dict.fromkeys("…。", ".")
    | dict.fromkeys("\t\u3000", " ")
    | dict(zip("❤♡♢♧♤、", "♥♥♦♣♠,", strict=True))
)
_BULLET = re.compile(r"(?m)^ *(?:[->]+(?= +\S)|\*+)")
_ITEM_NUMBER = re.compile(r"(?m)^ *\(?(\d{1,2}|[a-z])[.)](?= +\S)")
# `seat # 3` is no comment.
_COMMENT = rf"(?im){QUOTED}|(?:seat|table|hand) ?# ?\d|(?P<comment>^ *#.*|#(?!\S).*)"


def plain_text(text: str) -> str:
    """Turn each bullet into the `;` that it stands for, and each comment into spaces."""
    text = _BULLET.sub(_as_a_semicolon, without_comments(text.translate(_LOOKALIKES)))
    # A wrapped line may start with `50. `, so only a list that starts at the beginning counts.
    is_a_list = not {"1", "a"}.isdisjoint(_ITEM_NUMBER.findall(text))
    return _ITEM_NUMBER.sub(_as_a_semicolon, text) if is_a_list else text


def _as_a_semicolon(mark: re.Match[str]) -> str:
    return ";".ljust(len(mark[0]))


def without_comments(text: str) -> str:
    if "#" not in text:
        return text
    return re.sub(_COMMENT, lambda found: " " * len(found[0]) if found[1] else found[0], text)
