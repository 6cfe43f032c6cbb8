"""Turns a file, as people and Windows save it, into plain text."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO

from adjudicator.readers.unicode_runs import LOOKAHEAD, UTF_8, first_encoding, runs
from adjudicator.readers.unread import not_text

BLOCK = 1 << 17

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
    pending = ""
    for text in _decoded(_chunks(stream)):
        pending += text
        # A carriage return at the very end may be half of a Windows line end.
        end = pending.rfind("\n") + 1 or pending.rstrip("\r").rfind("\r") + 1
        if end or len(pending) > 4 * BLOCK:
            yield tidy(pending[: end or None])
            pending = pending[end:] if end else ""
    if pending:
        yield tidy(pending)


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    """Each is a full block but the last, which may be empty."""
    read = getattr(stream, "read1", stream.read)  # `read` loses what it has gathered if it fails.
    data = bytearray()
    try:
        while more := read(BLOCK - len(data)):
            data += more
            if len(data) >= BLOCK:
                yield bytes(data)
                data.clear()
    except Exception:
        yield bytes(data)
        raise
    yield bytes(data)


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    first = next(chunks)
    encoding = _encoding_of_text(first[:4096])
    decoder, held, line_is_open = _decoder(encoding), b"", False
    for chunk in chain([first], chunks):
        *earlier, (last_encoding, last) = runs(held + chunk, encoding)
        # The end of a block waits for the next, in case another file starts in it.
        keep = max(0, len(last) - LOOKAHEAD) // 2 * 2 if len(chunk) >= BLOCK else len(last)
        held = last[keep:]
        for run_encoding, data in [*earlier, (last_encoding, last[:keep])]:
            text = ""
            if run_encoding != encoding:
                text = decoder.decode(b"", True) + "\n" * line_is_open
                encoding, decoder = run_encoding, _decoder(run_encoding)
            if text := text + decoder.decode(data):
                line_is_open = text[-1] not in "\r\n\x1a\ufeff"
                yield text
    yield decoder.decode(b"", True).rstrip("\ufffd")


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    errors = "surrogateescape" if encoding == UTF_8 else "replace"
    return codecs.getincrementaldecoder(encoding)(errors)


def _encoding_of_text(head: bytes) -> str:
    if advice := not_text(head):
        raise NotTextError(advice)
    encoding = first_encoding(head)
    if encoding == UTF_8:
        _, sample = next(runs(head, encoding))
        sample = _NULL_AT_LINE_END.sub(b"", sample) if b"\0" in sample else sample
        if len(sample) - len(sample.translate(None, _CONTROL_BYTES)) > max(8, len(sample) // 50):
            raise NotTextError("It is not a text file.")
    return encoding


def tidy(text: str) -> str:
    """Plain line ends and spaces, and no email quoting. Line numbers stay as they were."""
    if "\r" in text:
        text = _with_plain_line_ends(text)
    if not text.isascii() and _has_undecoded_bytes(text):
        text = "\n".join(_from_code_page(line) for line in text.split("\n"))
    for odd, plain in _REPLACEMENTS.items():
        if odd in text:
            text = text.replace(odd, plain)
    if ">" in text and (text.startswith(">") or "\n>" in text):
        text = _QUOTING.sub("", text)
    return text


def _with_plain_line_ends(text: str) -> str:
    if "\r" not in (plain := text.replace("\r\n", "\n")):
        return plain
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _has_undecoded_bytes(text: str) -> bool:
    try:
        text.encode("utf-16")  # Far quicker than a search.
    except UnicodeEncodeError:
        return True
    return False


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
