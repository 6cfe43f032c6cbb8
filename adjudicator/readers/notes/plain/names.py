"""Which words of plain notes can be a player."""

import re
import unicodedata
from collections.abc import Collection, Container, Iterator

from adjudicator.model.seats import POSITIONS, position_of, seat_number
from adjudicator.readers.common.grammars import GRAMMARS

_RESERVED = frozenset(
    re.sub("//.*", "", (GRAMMARS / "notes.reserved").read_text(encoding="utf-8")).split()
)
_LETTER = r"[^\s!-/:-@\[-^`{-~“”♣♦♥♠€£₹¥]"
_WORD = re.compile(rf"(?!\d){_LETTER}+(?:(?:[-.]|'(?![sS]\b)){_LETTER}+)*")
_TITLE = re.compile(r"(?i)(?:mrs?|ms|miss|mx|dr)\.? ")
_NUMBERED = re.compile(r"(?i)player \d+\b")
_CARDS = re.compile(r"(?i)(?:(?:10|[2-9TJQKA])[cdhs]|xx)+|s\d\d?")
_RANKS = re.compile(r"(?i)[2-9TJQKA]+[so]?")
_SPELLINGS = sorted((re.escape(each) for place in POSITIONS for each in place), key=len)
POSITION = re.compile(rf"(?i)(?:the )?({'|'.join(reversed(_SPELLINGS))})(?![\w+])")


def names_at(text: str, start: int, keywords: Container[str], ranks_too: bool) -> Iterator[int]:
    """Yield the end of each name that could begin at `start`, the longest first.

    A word such as `AJ` is a name only if `ranks_too`.
    """
    title = _TITLE.match(text, start)
    if title and (surname := _WORD.match(text, title.end())):
        yield surname.end()
    if numbered := _NUMBERED.match(text, start):
        yield numbered.end()
    first = _WORD.match(text, start)
    if not first or not is_a_name(first[0]) or (_RANKS.fullmatch(first[0]) and not ranks_too):
        return
    second = _WORD.match(text, first.end() + 1) if text.startswith(" ", first.end()) else None
    if second and all(_is_part_of_a_name(word, keywords) for word in (first[0], second[0])):
        yield second.end()
    yield first.end()


def is_a_name(word: str) -> bool:
    is_a_word = _WORD.fullmatch(word) and word.isprintable()
    has_a_card = any(map(_CARDS.fullmatch, word.split("-")))
    return bool(is_a_word) and not is_reserved(word) and not has_a_card


def is_reserved(word: str) -> bool:
    return word.lower() in _RESERVED


def _is_part_of_a_name(word: str, keywords: Container[str]) -> bool:
    is_a_slip = re.fullmatch(r"(?i)[b-df-hj-np-tv-xz\d]+", word)  # For a card, as `Jf` is.
    capitalised = word[0].isupper() and not word.isupper() and not is_a_slip
    return (
        capitalised
        and is_a_name(word)
        and not (word.lower() in keywords or POSITION.fullmatch(word))
    )


def uncapitalised(names: Collection[str]) -> set[str]:
    """Pick out the words with no capital, which are unlikely names if other names have one."""
    capitalised = {
        name.casefold()
        for name in names
        if name.istitle() and seat_number(name) is None and position_of(name) is None
    }
    return {name for name in names if capitalised and name.islower()} - capitalised


def as_named(typed: str) -> str:
    """Normalise a name, so that it is the same however its accents were typed."""
    return unicodedata.normalize("NFC", typed)


def unquoted(text: str) -> str:
    if text.startswith("“"):
        return text[1:-1]
    return _ESCAPE.sub(_unescaped, text[1:-1]) if text.startswith('"') else text


_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|.)")


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code[1:] else {"n": "\n", "r": "\r", "t": "\t"}.get(code, code)
