"""Turns a file, as people and Windows save it, into plain text."""

import codecs
import re
from collections.abc import Iterator
from typing import IO

BLOCK = 1 << 17

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL_BYTES = bytes(set(range(32)) - set(b"\t\n\v\f\r\x1a\x1b"))
_NULL_AT_LINE_END = re.compile(rb"(?<=[\r\n])\x00+")  # partypoker's client writes these.
_UNDECODED = re.compile("[\udc80-\udcff]")
_CYRILLIC_WORD = re.compile(rb"[\xc0-\xff]{3}")
_QUOTING = re.compile(r"^(?:>+ )+>*$|^>+$|^(?:>+ )+", re.MULTILINE)
_REPLACEMENTS = {
    "\xa0": " ",
    "\u202f": " ",
    "\u2009": " ",
    "\ufeff": "",
    "\x00": "",
    "\x1a": "",
    "\f": "",
}


class NotTextError(ValueError):
    pass


def blocks(stream: IO[bytes]) -> Iterator[str]:
    """The text in pieces, each ending with a whole line unless that line is enormous.

    If the stream raises, every whole line before the fault is given first.
    """
    chunks = _chunks(stream)
    data = next(chunks, b"")
    decoder = codecs.getincrementaldecoder(_encoding(data))
    decode = decoder("surrogateescape" if _encoding(data) == "utf-8" else "replace").decode
    pending = ""
    while data:
        pending += decode(data)
        # A carriage return at the very end may be half of a Windows line end.
        end = pending.rfind("\n") + 1 or pending.rstrip("\r").rfind("\r") + 1
        if end or len(pending) > 4 * BLOCK:
            yield tidy(pending[: end or None])
            pending = pending[end:] if end else ""
        data = next(chunks, b"")
    if pending := pending + decode(b"", True).rstrip("\ufffd"):
        yield tidy(pending)


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    read = getattr(stream, "read1", stream.read)  # `read` loses what it has gathered if it fails.
    data = b""
    try:
        while more := read(BLOCK - len(data)):
            data += more
            if len(data) >= BLOCK:
                yield data
                data = b""
    except Exception:
        if data:
            yield data
        raise
    if data:
        yield data


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    sample = head[:4096]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 4 and min(even, odd) <= len(sample) // 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    sample = _NULL_AT_LINE_END.sub(b"", sample)
    if len(sample) - len(sample.translate(None, _CONTROL_BYTES)) > max(8, len(sample) // 50):
        raise NotTextError("It is not a text file.")
    return "utf-8"


def tidy(text: str) -> str:
    """Plain line ends and spaces, and no email quoting. Line numbers stay as they were."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii() and _UNDECODED.search(text):
        text = "\n".join(_from_code_page(line) for line in text.split("\n"))
    for odd, plain in _REPLACEMENTS.items():
        if odd in text:
            text = text.replace(odd, plain)
    if text.startswith(">") or "\n>" in text:
        text = _QUOTING.sub("", text)
    return text


def _from_code_page(line: str) -> str:
    """A line that is not UTF-8 is from a Windows code page: Cyrillic if it has such words."""
    if not _UNDECODED.search(line):
        return line
    data = line.encode("utf-8", "surrogateescape")
    return "".join(
        word.decode(
            "cp1251" if _CYRILLIC_WORD.search(word) or b"\x88" in word else "cp1252", "replace"
        )
        for word in re.split(rb"( )", data)
    )
