"""Tells UTF-8 from UTF-16, in a file that may have been joined from some of each."""

import codecs
from collections.abc import Iterator

UTF_8, LITTLE, BIG = "utf-8", "utf-16-le", "utf-16-be"
LOOKAHEAD = 256  # Bytes after a join that are enough to notice it.

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: LITTLE,
    codecs.BOM_UTF16_BE: BIG,
}
# Bytes are sorted into three kinds, so that a join is found by a plain search. `&` is left out of
# ASCII because a row of ellipses in UTF-16 is `& & &`.
_ASCII = {*b"\t\n\r", *range(32, 127)} - {ord("&")}
_KINDS = bytes(ord("a" if byte in _ASCII else "?" if byte else "0") for byte in range(256))
_NARROW_TEXT, _WIDE_TEXT = b"a" * 24, b"a0" * 8


def first_encoding(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 4 and min(even, odd) <= len(head) // 50:
        return LITTLE if odd > even else BIG
    return UTF_8


def runs(data: bytes, encoding: str) -> Iterator[tuple[str, bytes]]:
    """The data divided at each change of encoding. The first run is in the one given."""
    start = 0
    if b"\0" in data if encoding == UTF_8 else encoding in (LITTLE, BIG):
        kinds = data.translate(_KINDS)
        while join := _next_join(data, kinds, start, encoding):
            end, next_start, next_encoding = join
            yield encoding, data[start:end]
            start, encoding = next_start, next_encoding
    yield encoding, data[start:]


def _next_join(data: bytes, kinds: bytes, start: int, encoding: str) -> tuple[int, int, str] | None:
    """Where this run ends, and where the next starts and in what."""
    found = kinds.find(_WIDE_TEXT if encoding == UTF_8 else _NARROW_TEXT, start)
    if found < 0:
        return None
    near = max(start, found - LOOKAHEAD // 2)
    if encoding != UTF_8:
        # In UTF-16 a line end has a null in it, and UTF-8 has none.
        end = max(near, data.rfind(b"\0", near, found) + 1)
        end += (end - start) % 2
        return end, end, UTF_8
    for mark, wide in ((codecs.BOM_UTF16_LE, LITTLE), (codecs.BOM_UTF16_BE, BIG)):
        if (end := data.rfind(mark, near, found + 1)) >= 0:
            return end, end + len(mark), wide
    # With no mark, a line feed before the first null is the end of the earlier file.
    return (found + 1, found + 1, BIG) if data[found] == ord("\n") else (found, found, LITTLE)
