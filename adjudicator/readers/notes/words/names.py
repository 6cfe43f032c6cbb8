"""Finds the players. A word is a name only if it looks like one and stands where one would."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from adjudicator.readers.common.values import not_a_card
from adjudicator.readers.notes.words.lexer import Lexer
from adjudicator.readers.notes.words.vocabulary import vocabulary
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

_VERBS = kinds(
    "SHOWS MUCKS FOLDS CHECKS CALLS BETS RAISES MAKES_IT ALL_IN PUTS_IN PUTS POSTS FORCED WINS "
    "DISCARDS THROWS FAILS_TO EXPOSES PLAYS_BOARD MISHAP NETS BLIND PULLS_BACK CASHES_OUT MADE "
    "PUSHES SAYS"
)
_LEADS_TO_CARDS = NAMES | kinds("HAS WITH SHOWS MADE BOARD STREET POCKET OF IS ON OWN RUN UNKNOWN")
_LEADS_TO_A_NAME = kinds("TO DEALT BUTTON BETWEEN PAYS GIVES SEAT")
# `Kx`, `1h` and `AhKx`. Jo and Ty look the same, but go on to do something.
_LIKE_A_CARD = re.compile(r"(?i)[\dTJQKA].|.[cdhs]|1\d\w|(?:(?:10|[2-9TJQKA])[cdhs])+\S{1,4}")
_LONGEST = 4


def with_names(words: list[Word], lexer: Lexer) -> list[Word]:
    words = list(_quotations(words, lexer))
    _flag_bad_cards(words)
    spans = dict(_seated(words))
    spans = dict(_acting(words)) | spans
    known = {_name(words[start:end]) for start, end in spans.items()}
    known |= {tuple(word.senses["PLAYER"].lower().split()) for word in words if "PLAYER" in word}
    openings = {name[0] for name in known if name}
    result, index = [], 0
    while index < len(words):
        word = words[index]
        end = spans.get(index)
        if not end and ("UNKNOWN" in word or "TITLE" in word or word.text.lower() in openings):
            end = _named_again(words, index, known) or _capitalised(words, index)
        if end:
            word = joined(words[index:end], {})
            name = unicodedata.normalize("NFC", " ".join(word.text.split()))
            word.senses = {"PLAYER": name}
        elif SILENT.issuperset(word.senses):
            index += 1
            continue
        result.append(word)
        index = end or index + 1
    return result


@lru_cache(maxsize=4096)
def is_plain_name(name: str) -> bool:
    """Whether it will be read as a name wherever it stands, with no quotes."""
    if not name.isalnum() or not name[0].isalpha() or name[0].islower():
        return False
    words = Lexer(name, name).words(0, len(name))
    unlike_a_card = not _LIKE_A_CARD.fullmatch(name) and name == unicodedata.normalize("NFC", name)
    return len(words) == 1 and "UNKNOWN" in words[0] and (unlike_a_card or len(name) == 2)


def starts_a_deed(words: list[Word], index: int) -> bool:
    """Whether what comes at `index` is something that only a player has or does."""
    index += "IS" in word_at(words, index) and "HAS" not in word_at(words, index)
    word, after = word_at(words, index), word_at(words, index + 1)
    return (
        (
            word.among(_VERBS | CARD_WORDS)
            and ("AMOUNT" not in word or after.among(CLAUSE_ENDS | CARD_WORDS | kinds("SUITED OF")))
        )
        or (
            word.among(kinds("HAS WITH GETS DEALT CARD_NOUN"))
            and after.among(CARD_WORDS | kinds("AMOUNT HAND_NAME ALL_CARDS CARD_NOUN BUTTON LOW"))
        )
        or ("IN" in word and after.among(kinds("AMOUNT FOR SEAT STOP")))
        or ("AMOUNT" in word and after.among(kinds("EACH IN ALL_IN")))
        or ("NOT" in word and after.among(kinds("DISCARDS THROWS")))
    )


def _name(words: list[Word]) -> Name:
    return tuple(joined(words, {}).text.lower().split())


def _quotations(words: list[Word], lexer: Lexer) -> Iterator[Word]:
    """Quotes hold a name, or else something that was said, which is read like any other words."""
    quoted = [index for index, word in enumerate(words) if "QUOTED" in word]
    names = {
        words[index].text
        for index in quoted
        if (before := word_at(words, index - 1)).among(_LEADS_TO_A_NAME)
        or (starts_a_deed(words, index + 1) and not before.among(kinds("SAYS CLAIMS HAS")))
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


def _flag_bad_cards(words: list[Word]) -> None:
    for index, word in enumerate(words):
        if "UNKNOWN" not in word or not _LIKE_A_CARD.fullmatch(word.text):
            continue
        before, after = word_at(words, index - 1), word_at(words, index + 1)
        among_cards = before.among(kinds("CARDS BOARD STREET")) and "\n" not in word.gap
        short_name = _listed(word, "SHORT_NAME") and (after.card_count > 1 or after.among(_VERBS))
        if among_cards and not short_name and not after.among(kinds("HAS SHOWS ALL_IN AND")):
            word.senses = {"MISTAKE": not_a_card(word.text)}


def _seated(words: list[Word]) -> Iterator[tuple[int, int]]:
    """`Seat 1: Mary Ann 200` gives a name, whatever words it is made of."""
    for index, word in enumerate(words):
        if "SEAT" not in word or not _opens_a_statement(words, index):
            continue
        start = end = index + 1
        while not _opens_a_statement(words, end) and "STOP" not in words[end]:
            end += 1
        has_stack = end - start > 1 and "AMOUNT" in words[end - 1]
        name = words[start : end - has_stack]
        if not 0 < len(name) <= _LONGEST:
            continue
        if "PLAYER" in name[0]:
            fits = len(name) == 1
        elif ":" in name[0].gap:
            said_again = any(w is not name[0] and w.text == name[0].text for w in words)
            barred = _VERBS | kinds("CARDS HAS WITH IN COMMA AMOUNT PAIR NICKNAME HAND_NAME IS")
            barred |= kinds("") if has_stack or said_again else kinds("RANKS POSITION GIVES_UP")
            fits = not any(part.among(barred | kinds("WEIGHTY NOT DEAD_MONEY")) for part in name)
        else:
            fits = all("UNKNOWN" in part and _is_capital(part) for part in name)
        if fits and has_stack:
            words[end - 1].senses = {"AMOUNT": words[end - 1].senses["AMOUNT"]}
        if fits and "PLAYER" not in name[0]:
            yield start, start + len(name)


def _opens_a_statement(words: list[Word], index: int) -> bool:
    return index >= len(words) or "STOP" in word_at(words, index - 1) or "\n" in words[index].gap


def _acting(words: list[Word]) -> Iterator[tuple[int, int]]:
    """Where names stand before a deed."""
    ends = [
        index + 1
        for index, word in enumerate(words)
        if _may_be_a_name(word) and starts_a_deed(words, index + 1)
    ]
    in_lower_case = not any(
        _is_capital(words[end - 1]) for end in ends if "UNKNOWN" in words[end - 1]
    )
    runs = {end: _start_of_name(words, end) for end in ends}
    alone = {words[start].text.lower() for end, start in runs.items() if end == start + 1}
    for end, start in runs.items():
        # In `side 90 Bo Gil Ari Ah Kd`, only the last is Ari.
        while (
            end - start > 1
            and words[start].text.lower() in alone
            and not word_at(words, start - 1).among(CLAUSE_ENDS)
        ):
            start += 1
        word, before = words[start], word_at(words, start - 1)
        if "UNKNOWN" not in word and end == start + 1:
            if _is_a_name_here(words, start):
                yield start, end
        elif _is_capital(word) or end > start + 1 or before.among(CLAUSE_ENDS) or "\n" in word.gap:
            yield start, end
        elif "UNKNOWN" in before and in_lower_case:
            # `mike binned js jd`: the first is the player, unless the other is known to be one.
            twice = sum(other.text == word.text for other in words) > 1
            known = before.text.lower() in alone and not words[end].among(kinds("CARDS"))
            yield (start, end) if twice or known or "UNKNOWN" not in before else (start - 1, start)
        elif in_lower_case and not (before.among(NAMES) and words[end].among(CARD_WORDS)):
            yield start, end


def _may_be_a_name(word: Word) -> bool:
    if "UNKNOWN" in word:
        return word.text[0].isalpha() or word.text[0] == "_"
    initials = word.text.isupper() and word.text.isalpha() and len(word.text) <= 2
    return (
        _listed(word, "MAY_BE_NAME")
        or (initials and word.among(CARD_WORDS))
        or ("REMARK" in word and word.text.istitle() and " " not in word.text)
    )


def _is_a_name_here(words: list[Word], index: int) -> bool:
    """Of a word such as Jack, Chip or AJ, which is more often something else."""
    word, before = words[index], word_at(words, index - 1)
    after, then = word_at(words, index + 1), word_at(words, index + 2)
    if "THE" in word.filler or "A" in word.filler:
        return False
    if (
        before.among(_LEADS_TO_CARDS | kinds("RANKS"))
        and "AMOUNT" not in before
        and "\n" not in word.gap
    ):
        return False
    shown = then if after.among(kinds("HAS SHOWS")) else after
    a_hand = ("AMOUNT" not in shown and shown.card_count > 1) or shown.among(
        kinds("POCKET NICKNAME")
    )
    if "STREET" in word:
        board_given = any(other is not word and other.among(kinds("BOARD")) for other in words)
        return _is_capital(word) and (
            (a_hand and board_given) or after.among(kinds("ALL_IN MUCKS"))
        )
    if word.among(CARD_WORDS):
        in_a_list = "COMMA" in before and word_at(words, index - 2).card_count == 1
        if shown is after and a_hand:
            return "CARDS" in shown or (not word.text.isupper() and not in_a_list)
        return (shown is then or not in_a_list) and not after.among(CARD_WORDS | kinds("WITH"))
    return (
        a_hand
        or not after.among(CARD_WORDS | kinds("AMOUNT WITH IN"))
        or (_listed(word, "MAY_BE_NAME") and "IN" in after)
    )


def _start_of_name(words: list[Word], end: int) -> int:
    start = end - 1
    while start > 0 and end - start < _LONGEST and _belong_together(words, start - 1):
        start -= 1
    return start


def _belong_together(words: list[Word], index: int) -> bool:
    """Whether the word at `index` and the next are parts of one name."""
    first, second = words[index], word_at(words, index + 1)
    if second.gap == "-" and "UNKNOWN" in first and "UNKNOWN" in second:
        return True
    if not second.gap.isspace() or not _may_be_a_name(second):
        return False
    if "TITLE" in first:
        return _is_capital(second) or ("UNKNOWN" in second and "REMARK" not in first)
    if _is_capital(first) != _is_capital(second):
        return False
    if _listed(first, "BEFORE_NAME") or ("UNKNOWN" in first and _listed(second, "AFTER_NAME")):
        return "\n" not in second.gap or not word_at(words, index - 1).among(_LEADS_TO_A_NAME)
    if "UNKNOWN" not in first or not _is_capital(first) or "\n" in second.gap:
        return False
    after = word_at(words, index + 2)
    if "UNKNOWN" not in second:  # A surname such as King, or an initial as in `John K Js Jd`.
        initial = len(second.text) == 1 and "CARDS" in after and after.card_count > 1
        return initial or (second.text.istitle() and after.among(kinds("HAS SHOWS")))
    return not re.fullmatch(r"\w{4,}(?:ly|ed|ing|wards)", first.text)


def _named_again(words: list[Word], start: int, known: set[Name]) -> int | None:
    """Where a name that is already known ends, if one starts here."""
    for end in range(min(len(words), start + _LONGEST), start, -1):
        if _name(words[start:end]) in known and (end > start + 1 or _is_named(words, start)):
            return end
    return None


def _is_named(words: list[Word], index: int) -> bool:
    """Whether a player's name, which may also be a word, means the player here."""
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    if "UNKNOWN" in word:
        return True
    if (
        word.filler & {"THE", "A"}
        or after.among(kinds("OF SUIT"))
        or word.among(kinds("PLAYER AMOUNT CARDS"))
    ):
        return False
    if before.among(_LEADS_TO_A_NAME) or (
        (before.among(CLAUSE_ENDS) or "\n" in word.gap) and after.among(_VERBS)
    ):
        return True
    beside_cards = before.among(_LEADS_TO_CARDS | kinds("RANKS")) or after.among(CARD_WORDS)
    value_follows = "AMOUNT" in after and not word.among(CARD_WORDS)
    return (
        _may_be_a_name(word)
        and not beside_cards
        and not value_follows
        and (_is_capital(word) or "AND" in before or "AND" in after)
    )


def _capitalised(words: list[Word], start: int) -> int | None:
    """Anyone else with a capital letter, who may turn out to be only a bystander."""
    end = start + 1
    while end - start < _LONGEST and end < len(words) and _belong_together(words, end - 1):
        end += 1
    word = words[start]
    is_a_name = "UNKNOWN" in word and _is_capital(word) and _may_be_a_name(word)
    return end if is_a_name or ("TITLE" in word and end > start + 1) else None


def _is_capital(word: Word) -> bool:
    """True also of a script that has no capitals."""
    return not word.text[0].islower()


def _listed(word: Word, name_list: str) -> bool:
    return word.text.lower() in vocabulary().name_lists[name_list]
