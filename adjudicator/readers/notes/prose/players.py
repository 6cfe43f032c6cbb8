"""Finds the players in free words: seats, positions, the narrator, and names."""

import re
from collections import Counter
from itertools import pairwise

from adjudicator.model.money import WHOLE
from adjudicator.model.seats import in_seat, position_of, seat_number
from adjudicator.model.words import capital
from adjudicator.readers.notes import values
from adjudicator.readers.notes.plain.names import POSITION, as_named, is_reserved
from adjudicator.readers.notes.prose.vocabulary import EDGE, ProseWord, WordKind, word_at

K = WordKind
NARRATOR = "Me"

_DEEDS = {
    K.HAS, K.SHOWS, K.SHOWING, K.MADE, K.DEALT, K.CATCHES, K.DRAWS, K.PAT, K.MUCKS, K.FOLDS,
    K.DISCARDS, K.EXPOSES, K.POSTS, K.BRINGS_IN, K.CHECKS, K.CALLS, K.BETS, K.RAISES, K.ALL_IN,
    K.IN, K.PUTS_IN, K.SAYS, K.WINS, K.GETS, K.PAYS, K.CLAIMS, K.NOT, K.CARDS, K.COUNT, K.DOWN,
    K.MISHAP,
}  # fmt: skip
_STARTS_CARDS = (K.RANKS, K.POCKET, K.NICKNAME, K.PLURAL, K.COLOUR, K.NUMBER)
# Words of these kinds are people's names too: `Max`, `Kitty`, `Drew`, `Jack`, `River`.
_ALSO_NAMES = (K.UNIT, K.POT, K.DRAWS, K.RANKS, K.STREET, K.CHIP, K.COLOUR, K.SPLITS)
_INTRODUCTION = re.compile(r"(?i)\b(?:it'?s|this is|name(?:'s| is)|i'?m(?:(?: the \w+)? in)?) $")


def with_players(words: list[ProseWord], text: str, known: list[str]) -> list[ProseWord]:
    words = _with_seats_and_positions(words, text)
    names = _names(words, known) | {name.casefold(): name for name in known}
    for word in words:
        is_eligible = word.kind is K.UNKNOWN or _is_also_a_name(word)
        if is_eligible and (name := names.get(as_named(word.text).casefold())):
            word.kind, word.value = K.PLAYER, name
    return _with_one_name_each(_with_long_names_joined(words, text, known), text)


def _seat_number(word: ProseWord) -> int | None:
    if word.kind is not K.NUMBER:
        return None
    number = word.value // WHOLE if word.value else values.NUMBER_OF.get(word.text.lower(), 0)
    return number if 0 < number <= 10 else None


def _with_seats_and_positions(words: list[ProseWord], text: str) -> list[ProseWord]:
    found: list[ProseWord] = []
    in_a_list = False  # `Seats 2, 5 and 8`.
    for place, word in enumerate(words):
        if found and word.start < found[-1].end:
            continue
        name, end = _seat_or_position(words, place, text)
        if not name and in_a_list and (number := _seat_number(word)):
            name = in_seat(number)
        in_a_list &= bool(name) or word.kind in (K.COMMA, K.AND)
        in_a_list |= word.text.lower() == "seats"
        if name:
            word = ProseWord(K.PLAYER, text[word.start : end], word.start, end, name)
        found.append(word)
    return found


def _seat_or_position(words: list[ProseWord], place: int, text: str) -> tuple[str | None, int]:
    """Give the name that starts at a word, if one does, and where it ends."""
    word, following = words[place], word_at(words, place + 1)
    if word.kind is K.SEAT and (number := _seat_number(following)):
        return in_seat(number), following.end
    if word.text.lower() == "player" and (number := _seat_number(following)):
        return f"Player {number}", following.end
    is_reversed = following.kind is K.SEAT and not _seat_number(word_at(words, place + 2))
    if is_reversed and (number := _seat_number(word)):
        return in_seat(number), following.end
    if short := re.fullmatch(r"(?i)s(10|[1-9])", word.text):
        return in_seat(short[1]), word.end
    is_a_pot = following.kind is K.NUMBER and any(w.kind is K.SIDE for w in words[place:][:6])
    if word.kind is K.ME and word_at(words, place - 1).kind is K.SAYS:  # `Kit said I fold`.
        word.kind = K.FILLER
    if word.text.lower() == "mp" and is_a_pot:
        word.kind = K.MAIN
    if word.kind in (K.UNKNOWN, K.DESCRIBES) and (position := POSITION.match(text, word.start)):
        return capital(position[1]), position.end()
    return {K.ME: NARRATOR, K.OPPONENT: "Opponent"}.get(word.kind), word.end


def _is_also_a_name(word: ProseWord) -> bool:
    is_one_word = word.text.isalpha() and len(word.text) > 2
    return word.kind in _ALSO_NAMES and is_one_word and word.text.istitle()


def _names(words: list[ProseWord], known: list[str]) -> dict[str, str]:
    """Find the names: by their capitals if they have them, or else as whatever does something."""
    capitalised: dict[str, str] = {}
    others: dict[str, str] = {}
    actors = {*known, *(word.value for word in words if word.kind is K.PLAYER)}
    for place, word in enumerate(words):
        before, name = word_at(words, place - 1), as_named(word.text)
        opens = before.kind is K.STOP or before.text == "\n"
        if _is_also_a_name(word) and _has_a_hand(words, place, opens):
            capitalised.setdefault(name.casefold(), name)
        elif word.kind is not K.UNKNOWN or not word.text[0].isalpha() or is_reserved(name):
            continue
        elif not name.islower():
            if (acts := _acts(words, place, loosely=True)) or not opens:
                capitalised.setdefault(name.casefold(), name)
                actors |= {name} if acts else set()
        elif before.kind is not K.PLAYER and before.text.lower() not in ("the", "a", "is"):
            was_paid = before.kind is K.TO and word_at(words, place - 2).kind is K.PAYS
            if was_paid or (before.kind is not K.TO and _acts(words, place, loosely=False)):
                others.setdefault(name.casefold(), name)
    is_titled = any(word.kind is K.TITLE for word in words)
    return capitalised if len(actors) > 1 or is_titled else others | capitalised


def _has_a_hand(words: list[ProseWord], place: int, opens: bool) -> bool:
    word, following = words[place], word_at(words, place + 1)
    if following.kind in (K.HAS, K.SHOWS):
        return word_at(words, place + 2).kind is not K.NUMBER
    if word.kind is K.STREET:  # `River Ah` is the board, but `River Ah Kd` is not.
        return following.kind is word_at(words, place + 2).kind is K.CARDS and word.value != "flop"
    is_usual = opens and word.kind in (K.POT, K.SPLITS)
    stakes = (K.CARDS, K.ALL_IN, K.IN, K.PUTS_IN, K.BETS, K.CALLS, K.RAISES, K.FOLDS, K.MUCKS)
    has_ranks = (word.kind, following.kind) == (K.UNIT, K.RANKS)  # As in `Max AJ`.
    return not is_usual and (following.kind in stakes or has_ranks)


def _acts(words: list[ProseWord], place: int, loosely: bool) -> bool:
    """Say whether a deed or some cards come next, either at once or after another name."""
    for ahead in range(place + 1, place + 8):
        word = word_at(words, ahead)
        if word.kind in _DEEDS or word.kind in _STARTS_CARDS or word.text == "here":
            return True
        is_a_name = word.kind in (K.UNKNOWN, K.PLAYER) and word_at(words, ahead - 1).kind is K.AND
        passes = word.kind in (K.FILLER, K.AND, K.EACH, K.FOR) or is_a_name
        passes |= loosely and word.kind in (K.UNKNOWN, K.HE, K.PLAYER, K.THEN, K.UP, K.RUN, K.TO)
        passes |= loosely and word.kind is K.COMMA and _describes(word_at(words, ahead + 1))
        if word.text.lower() == "of" or not passes:
            return False
    return False


def _describes(word: ProseWord) -> bool:
    """Say whether the clause that a word opens is about the name before the comma."""
    return word.text in ("who", "with", "holding") or word.kind is K.ALL_IN


def _with_long_names_joined(words: list[ProseWord], text: str, known: list[str]) -> list[ProseWord]:
    """Join `Mary Jo` or `Mr. Patel` into one player, unless Mary and Jo are also named apart."""
    mentions = Counter([*known, *(word.value for word in words if word.kind is K.PLAYER)])
    neighbours = Counter((a.value, b.value) for a, b in pairwise(words) if _are_joined(a, b, text))
    joined: list[ProseWord] = []
    for word in words:
        last = joined[-1] if joined else EDGE
        title = joined[-2] if last.text == "." and len(joined) > 1 else last
        if title.kind is K.TITLE and word.kind in (K.PLAYER, K.UNKNOWN):
            del joined[-1 if title is last else -2 :]
            word = _whole(title, word, text)
        elif _are_joined(last, word, text):
            apart = min(mentions[last.value], mentions[word.value])
            if last.value == word.value or apart <= neighbours[last.value, word.value]:
                word = _whole(joined.pop(), word, text)
        joined.append(word)
    return joined


def _are_joined(first: ProseWord, second: ProseWord, text: str) -> bool:
    return _is_a_name(first) and _is_a_name(second) and text[first.end : second.start] in " -"


def _is_a_name(word: ProseWord) -> bool:
    is_capitalised = word.text[:1].isupper() and not word.text.isupper()
    is_named = word.kind is K.PLAYER and word.value.casefold() == as_named(word.text).casefold()
    return is_named and is_capitalised and not _is_a_place(word.value)


def _is_a_place(name: str) -> bool:
    return position_of(name) is not None or seat_number(name) is not None


def _whole(first: ProseWord, last: ProseWord, text: str) -> ProseWord:
    name = text[first.start : last.end]
    return ProseWord(K.PLAYER, name, first.start, last.end, as_named(" ".join(name.split())))


def _with_one_name_each(words: list[ProseWord], text: str) -> list[ProseWord]:
    """Merge a player's names, as in `Patel` and `Mr. Patel`, `Ann (seat 4)` or `this is Ann`."""
    players = [word for word in words if word.kind is K.PLAYER]
    also: dict[str, str] = {}
    for word, following in pairwise([*players, EDGE]):
        if titled := re.fullmatch(r"(?i)(?:mrs?|ms|miss|mx|dr)\.? (.+)", word.value):
            also.setdefault(titled[1], word.value)
        before, after = text[max(0, word.start - 20) : word.start], text[word.end : word.end + 5]
        if word.value != NARRATOR and (_INTRODUCTION.search(before) or after == " here"):
            also.setdefault(NARRATOR, word.value)
        elif following.value and _is_a_place(following.value) and not _is_a_place(word.value):
            gap = text[word.end : following.start]
            is_a_role = word.value in ("Hero", "Villain") and gap == " "
            if word.value != NARRATOR and (is_a_role or gap in (" (", " in ", " in the ")):
                also.setdefault(following.value, word.value)
    for word in players:
        word.value = also.get(word.value, word.value)
    return words
