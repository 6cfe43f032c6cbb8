"""Finds the players. A word is a name only if it looks like one and stands where one would."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from adjudicator.readers.common.values import not_a_card
from adjudicator.readers.notes.words.lexer import Lexer
from adjudicator.readers.notes.words.name_clues import (
    LEADS_TO_A_NAME,
    VERBS,
    acts_as_a_name,
    are_one_name,
    is_capital,
    is_listed,
    looks_like_a_name,
    means_the_player,
    starts_a_deed,
)
from adjudicator.readers.notes.words.word import (
    CARD_WORDS,
    CLAUSE_ENDS,
    NAMES,
    SILENT,
    Word,
    joined,
    kinds,
    word_at,
)

Name = tuple[str, ...]  # Its words, in lower case.

# `Kx`, `1h` and `AhKx`. Jo and Ty look the same, but go on to do something.
_LIKE_A_CARD = re.compile(r"(?i)[\dTJQKA].|.[cdhs]|1\d\w|(?:(?:10|[2-9TJQKA])[cdhs])+\S{1,4}")
# `Khd` and `AAcTs`: ranks and suits but for one letter, and unlike Jack or Ash in having no vowel.
_LIKE_A_HAND = re.compile(
    r"(?=.{3})(?![A-Z][a-z]*[aeiouy]|A[a-z]+$)(?=.*[\dTJQKA][cdhs])[\dTJQKAcdhs]*\w?[\dTJQKAcdhs]*"
)
# Endings that names do not have, and compounds of the things on the table.
_LIKE_NO_NAME = re.compile(
    r"(?i)[a-z]{3,}(?:[ts]ions?|ness|ments|ously|ally|ently|edly|ingly|wards|ized|ised|ated|pile)"
    r"|(?:muck|deck|stub|discard|board|flop|rabbit|fold)[a-z]+"
)
_NOT_IN_A_SEATED_NAME = VERBS | kinds(
    "CARDS HAS WITH IN IS NOT COMMA AMOUNT PAIR NICKNAME HAND_NAME WEIGHTY EXTRA_CARD"
)
_LONGEST = 4  # Words in a name.


def with_names(words: list[Word], lexer: Lexer) -> list[Word]:
    words = list(_quotations(words, lexer))
    _flag_bad_cards(words)
    seated = dict(_after_a_seat(words))
    _rule_out_plain_english(words, seated)
    spans = dict(_before_a_deed(words)) | seated
    known = {_name(words[start:end]) for start, end in spans.items()}
    known |= {tuple(word.senses["PLAYER"].lower().split()) for word in words if "PLAYER" in word}
    openings = {name[0] for name in known if name}
    result, index = [], 0
    while index < len(words):
        word, end = words[index], spans.get(index)
        if not end and (word.among("UNKNOWN TITLE REMARK") or word.text.lower() in openings):
            end = _named_again(words, index, known) or _capitalised(words, index)
        if end:
            word = joined(words[index:end], {})
            word.senses = {"PLAYER": unicodedata.normalize("NFC", " ".join(word.text.split()))}
        if not SILENT.issuperset(word.senses):
            result.append(word)
        index = end or index + 1
    return result


@lru_cache(maxsize=4096)
def is_plain_name(name: str, dialect: str = "") -> bool:
    """Whether it will be read as a name wherever it stands, with no quotes."""
    if not (name.isalnum() and name[0].isalpha()) or name[0].islower():
        return False
    first, *others = Lexer(name, name, dialect=dialect).words(0, len(name)) or [Word("", 0, 0, {})]
    like_cards = len(name) > 2 and _LIKE_A_CARD.fullmatch(name)
    is_composed = name == unicodedata.normalize("NFC", name)
    return (
        "UNKNOWN" in first
        and is_composed
        and not (others or like_cards or _LIKE_NO_NAME.fullmatch(name))
    )


def _name(words: list[Word]) -> Name:
    return tuple(joined(words, {}).text.lower().split())


def _quotations(words: list[Word], lexer: Lexer) -> Iterator[Word]:
    """Quotes hold a name, or else something that was said, which is read like any other words."""
    names = {
        word.text
        for index, word in enumerate(words)
        if "QUOTED" in word and _is_quoted_name(words, index)
    }
    for word in words:
        if "QUOTED" in word:
            inside = [] if word.text in names else lexer.words(word.start + 1, word.end - 1)
            if any("UNKNOWN" not in part for part in inside):
                inside[0].gap = word.gap
                yield from inside
                continue
            word.senses = {"PLAYER": word.senses["QUOTED"]}
        yield word


def _is_quoted_name(words: list[Word], index: int) -> bool:
    before = word_at(words, index - 1)
    acts = starts_a_deed(words, index + 1) or "OWN" in word_at(words, index + 1)
    return before.among(LEADS_TO_A_NAME) or (acts and not before.among("SAYS CLAIMS HAS"))


def _rule_out_plain_english(words: list[Word], seated: dict[int, int]) -> None:
    """`Reconstruction Js Jd` names no player, unless the word is given a seat."""
    with_a_seat = {word.text for start, end in seated.items() for word in words[start:end]}
    for index, word in enumerate(words):
        has_cards = any(other.card_count > 1 for other in words[index + 1 : index + 3])
        is_in_doubt = "UNKNOWN" in word and has_cards and word.text not in with_a_seat
        if is_in_doubt and is_capital(word) and _LIKE_NO_NAME.fullmatch(word.text):
            word.senses = {"WEIGHTY": ""}


def _flag_bad_cards(words: list[Word]) -> None:
    for index, word in enumerate(words):
        if "UNKNOWN" not in word:
            continue
        before, after = word_at(words, index - 1), word_at(words, index + 1)
        if _LIKE_A_HAND.fullmatch(word.text) and before.among(NAMES, "UNKNOWN HAS SHOWS WITH"):
            among_cards = ":" not in word.gap or "SEAT" not in before
        else:
            among_cards = before.among("CARDS BOARD STREET") and bool(
                _LIKE_A_CARD.fullmatch(word.text)
            )
        among_cards &= "\n" not in word.gap
        short_name = is_listed(word, "SHORT_NAME") and (after.card_count > 1 or after.among(VERBS))
        if among_cards and not short_name and not after.among("HAS SHOWS ALL_IN AND"):
            word.senses = {"MISTAKE": not_a_card(word.text)}


def _after_a_seat(words: list[Word]) -> Iterator[tuple[int, int]]:
    """`Seat 1: Mary Ann 200` gives a name, whatever words it is made of, and then a stack."""
    for index, word in enumerate(words):
        if "SEAT" not in word or not _opens_a_statement(words, index):
            continue
        start = end = index + 1
        while not _opens_a_statement(words, end) and "STOP" not in words[end]:
            end += 1
        has_a_stack = end - start > 1 and "AMOUNT" in words[end - 1]
        name = words[start : end - has_a_stack]
        if not 0 < len(name) <= _LONGEST or not _is_seated_name(words, name, has_a_stack):
            continue
        if has_a_stack:
            words[end - 1].senses = {"AMOUNT": words[end - 1].senses["AMOUNT"]}
        if "PLAYER" not in name[0]:
            yield start, start + len(name)


def _is_seated_name(words: list[Word], name: list[Word], has_a_stack: bool) -> bool:
    if "PLAYER" in name[0]:
        return len(name) == 1
    if ":" not in name[0].gap:
        return all("UNKNOWN" in part and is_capital(part) for part in name)
    # `Seat 2: AJ` is a hand, unless AJ has a stack or goes on to play.
    surely = has_a_stack or sum(word.text == name[0].text for word in words) > 1
    doubtful = "" if surely else "RANKS POSITION GIVES_UP"
    return not any(part.among(_NOT_IN_A_SEATED_NAME, doubtful) for part in name)


def _opens_a_statement(words: list[Word], index: int) -> bool:
    return index >= len(words) or "STOP" in word_at(words, index - 1) or "\n" in words[index].gap


def _before_a_deed(words: list[Word]) -> Iterator[tuple[int, int]]:
    runs = [
        (_start_of_name(words, index), index + 1)
        for index, word in enumerate(words)
        if looks_like_a_name(word) and starts_a_deed(words, index + 1)
    ]
    alone = {words[start].text.lower() for start, end in runs if end == start + 1}
    uses_capitals = any("UNKNOWN" in word and word.text.istitle() for word in words[1:])
    for start, end in runs:
        # In `side 90 Bo Gil Ari Ah Kd`, only the last is Ari.
        while end - start > 1 and words[start].text.lower() in alone:
            if word_at(words, start - 1).among("STOP COMMA") or is_listed(
                words[end - 1], "AFTER_NAME"
            ):
                break
            start += 1
        word, before = words[start], word_at(words, start - 1)
        if end == start + 1 and "UNKNOWN" not in word:
            is_a_name = acts_as_a_name(words, start)
        else:
            opens_a_clause = before.among(CLAUSE_ENDS) or "\n" in word.gap
            is_a_pair = end > start + 1 and not word.filler & {"THE", "A"}  # Not `the big boat`.
            is_a_name = is_capital(word) or is_a_pair or opens_a_clause
        if is_a_name:
            yield start, end
        elif "UNKNOWN" in word and not uses_capitals:
            yield from _in_lower_case(words, start, alone)


def _in_lower_case(words: list[Word], index: int, alone: set[str]) -> Iterator[tuple[int, int]]:
    """In `mike binned js jd` the first word is the player, unless the second is known to be."""
    word, before, after = words[index], word_at(words, index - 1), words[index + 1]
    if "UNKNOWN" in before:
        said_again = sum(other.text == word.text for other in words) > 1
        follows_a_player = before.text.lower() in alone and "CARDS" not in after
        # `side 200 between pia and raj owen ad ah`.
        ends_a_list = before.text.lower() in alone and "AND" in word_at(words, index - 2)
        ends_a_list &= word_at(words, index - 4).among("BETWEEN")
        is_the_player = said_again or follows_a_player or ends_a_list
        yield (index, index + 1) if is_the_player else (index - 1, index)
    elif "NOT" not in before and not (before.among(NAMES, "HE") and after.among(CARD_WORDS)):
        yield index, index + 1


def _start_of_name(words: list[Word], last: int) -> int:
    start = last
    while start > max(0, last + 1 - _LONGEST) and are_one_name(words, start - 1):
        start -= 1
    return start


def _named_again(words: list[Word], start: int, known: set[Name]) -> int | None:
    """Where a name that is already known ends, if one starts here."""
    for end in range(min(len(words), start + _LONGEST), start, -1):
        if _name(words[start:end]) in known and (end > start + 1 or means_the_player(words, start)):
            return end
    return None


def _capitalised(words: list[Word], start: int) -> int | None:
    """Anyone else with a capital letter, who may turn out to be only a bystander."""
    word, end = words[start], start + 1
    while end < min(len(words), start + _LONGEST) and are_one_name(words, end - 1):
        end += 1
    is_a_nickname = "REMARK" in word and is_listed(word, "MAY_BE_NAME") and not word.filler
    is_a_name = (
        ("UNKNOWN" in word or is_a_nickname) and is_capital(word) and looks_like_a_name(word)
    )
    return end if is_a_name or ("TITLE" in word and end > start + 1) else None
