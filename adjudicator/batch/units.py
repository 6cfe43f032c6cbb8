"""Divides a stream of text into units of work, each a run of whole hands."""

from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec import Struct

from adjudicator.batch.stray_text import is_named_as_a_document, is_stray
from adjudicator.model.copies import replace
from adjudicator.model.hand import Hand
from adjudicator.readers.common.guard import internal_error, too_long, unreadable, without_floods
from adjudicator.readers.decoding import BLOCK, tidy
from adjudicator.readers.format import Format
from adjudicator.readers.formats import FORMATS, LOGS, detect, formats_read
from adjudicator.readers.limits import MAX_HAND, MAX_WHOLE_FILE
from adjudicator.readers.notes import NOTES
from adjudicator.readers.other_logs import OTHER_LOGS
from adjudicator.readers.retyping import (
    as_typed,
    from_rich_text,
    has_forum_tags,
    has_only_curly_quotes,
    is_rich_text,
    without_forum_tags,
)
from adjudicator.readers.unread import Unread

UNIT_SIZE = 250_000  # Characters: a few hundred hands.
# A site's log is checked fastest in smaller units, whose hands stay in the processor's cache.
LOG_UNIT_SIZE = 60_000
_HEAD = 1 << 16


class RefusedError(ValueError):
    """A file that cannot be read at all, or no further."""


class UnknownTextError(RefusedError):
    """Text with no sign of a hand, in any format."""


class StrayTextError(UnknownTextError):
    """Text that was never meant to hold a hand, such as a README. It is no failure to meet one."""


class SummaryError(RefusedError):
    """A tournament summary. Sites save these beside the hands, so it is no failure to meet one."""


class Unit(Struct, frozen=True):
    format: str
    source: str
    line: int
    text: str
    overlong: bool = False  # One hand past the size limit, of which `text` is only the start.
    cut_short: bool = False  # The file could be read no further than the end of `text`.
    preamble: str = ""  # What the file has said so far of all its hands.

    def hands(self) -> Iterator[Hand]:
        if self.overlong:
            yield too_long(self.source, self.line, self.format, self.text)
            return
        text, line = self.text, self.line
        if self.preamble:
            text, line = f"{self.preamble}\n{text}", line - 1
        try:
            hands = without_floods(FORMATS[self.format].read(text, self.source, line))
            yield from _doubting_the_last(hands) if self.cut_short else hands
        except Exception as error:
            yield unreadable(self.source, self.line, self.format, "", internal_error(error))

    def halves(self) -> list["Unit"]:
        """Split this into two units that hold the same hands, or none if it cannot be split."""
        kind, text = FORMATS[self.format], self.text
        if self.overlong or kind.cut is None:
            return []
        middle = text.find("\n", len(text) // 2) + 1 or len(text) // 2
        end = kind.cut(text[:middle]) or kind.cut(text)
        if not text[:end].strip():
            return []
        preamble = (kind.preamble and kind.preamble(text[:end])) or self.preamble
        line = self.line + text.count("\n", 0, end)
        return [
            replace(self, text=text[:end], cut_short=False),
            replace(self, text=text[end:], line=line, preamble=preamble),
        ]


def _doubting_the_last(hands: Iterator[Hand]) -> Iterator[Hand]:
    """Mark notes that end a broken file as unreadable. Unlike a log, they look whole when cut."""
    read = list(hands)
    if read and (last := read[-1]).partial:
        message = "The file breaks off here, so part of this hand may be missing."
        read[-1] = unreadable(last.source, last.line, last.site, last.text, message)
    return iter(read)


def hands_in_text(text: str, source: str) -> Iterator[Hand]:
    """Read the hands in some text. Text in no known format is taken for notes."""
    try:
        units = list(units_of([tidy(text)], source))
    except UnknownTextError:
        return NOTES.read(tidy(text), source, 1)
    return chain.from_iterable(unit.hands() for unit in units)


def units_of(blocks: Iterable[str], source: str) -> Iterator[Unit]:
    """Divide a text into units. If `blocks` raises, so does this, after the units read so far."""
    errors: list[Exception] = []
    kind, head, blocks = _recognised(_until_an_error(blocks, errors))
    # A README can pass for notes. One that is too long to have been read whole is left to them.
    is_document = kind is NOTES and len(head) < _HEAD and is_named_as_a_document(source)
    may_be_stray = (kind is None or is_document) and head.strip()
    if may_be_stray and is_stray(chain([head], blocks), source) and not errors:
        raise StrayTextError("It is plain text with no sign of a hand.")
    if isinstance(kind, Unread):
        raise (SummaryError if kind.summary else RefusedError)(kind.reason)
    if kind:
        for unit in _divide(kind, chain([head], blocks), source):
            yield replace(unit, cut_short=True) if errors else unit
    elif not errors:
        raise UnknownTextError(
            f"No hand was found in a format that is read. Those are {formats_read()}."
            if head.strip()
            else "It is empty."
        )
    if errors:
        raise errors[0]


def _recognised(blocks: Iterator[str]) -> tuple[Format | Unread | None, str, Iterator[str]]:
    """Find the format. Give it with the text's start and rest, cleaned of any pasting's marks."""
    head = ""
    for block in blocks:
        head += block
        if len(head) >= _HEAD:
            break
    if is_rich_text(head):
        return _recognised(_in_pieces(from_rich_text(_whole(chain([head], blocks))), BLOCK))
    kind = detect(head[:_HEAD]) if head.strip() else None
    if kind is LOGS:  # Each hand is mended by itself, and only if it fails.
        return kind, head, blocks
    if has_forum_tags(head):
        head, blocks = without_forum_tags(head), map(without_forum_tags, blocks)
        kind = detect(head[:_HEAD])
    if kind in (NOTES, OTHER_LOGS) or not isinstance(kind, Format) or has_only_curly_quotes(head):
        typed = as_typed(head)
        if typed != head and (export := _export_with_a_hand(typed[:_HEAD])):
            return export, typed, map(as_typed, blocks)
    return kind, head, blocks


def _export_with_a_hand(head: str) -> Format | None:
    """Find the format of a log that has a hand in it. Notes can start much as a log does."""
    kind = detect(head)
    if not isinstance(kind, Format) or kind in (NOTES, OTHER_LOGS):
        return None
    return kind if any(hand.events for hand in kind.read(head, "", 1)) else None


def _whole(blocks: Iterator[str]) -> str:
    text = ""
    for block in blocks:
        text += block
        if len(text) > MAX_WHOLE_FILE:
            raise RefusedError(f"It is longer than {MAX_WHOLE_FILE:,} characters. Divide it.")
    return text


def _in_pieces(text: str, size: int) -> Iterator[str]:
    """Give a text in runs of whole lines, each of about that size."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + size) + 1 or len(text)
        yield text[start:end]
        start = end


def _until_an_error(blocks: Iterable[str], errors: list[Exception]) -> Iterator[str]:
    try:
        yield from blocks
    except Exception as error:
        errors.append(error)


def _divide(kind: Format, blocks: Iterator[str], source: str) -> Iterator[Unit]:
    if kind.cut is None:
        yield Unit(kind.id, source, 1, _whole(blocks))
        return
    text, line, skipping, preamble = "", 1, False, ""
    size = LOG_UNIT_SIZE if kind is LOGS else UNIT_SIZE
    for piece in (piece for block in blocks for piece in _in_pieces(block, size)):
        text += piece
        if len(text) < size and not skipping:
            continue
        end = kind.cut(text)
        if skipping and end:
            # Go back to the first hand that starts after the one that was refused.
            while earlier := kind.cut(text[: end - 1]):
                end = earlier
            skipping = False
        elif end:
            yield Unit(kind.id, source, line, text[:end], preamble=preamble)
        elif skipping or len(text) > 2 * MAX_HAND:
            if not skipping:
                yield Unit(kind.id, source, line, text[:200], overlong=True)
            end, skipping = len(text) - text.endswith("\n"), True
        line += text.count("\n", 0, end)
        if kind.preamble:
            preamble = kind.preamble(text[:end]) or preamble
        text = text[end:]
    if text.strip() and not skipping:
        yield Unit(kind.id, source, line, text, preamble=preamble)
