"""One player may go by two names. Where two could be one, the notes are read both ways."""

import re
from functools import cache

from adjudicator.model.cards import Cards, strangers
from adjudicator.model.words import listed
from adjudicator.readers.common.grammars import GRAMMARS
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.cards import named_cards
from adjudicator.readers.notes.phrase import Phrase
from adjudicator.readers.notes.roster import TITLE

_PET_ENDING = re.compile(r"(?<=\w{3})(?:ie|ey|y)$")
_SHORTEST_PART = 3
_END_A_HAND = ("folds", "mucks", "does_not_discard", "mishap", "mishap_to", "dealer_mucks")


def join_second_names(draft: Draft) -> None:
    hands = _hands(draft)
    if len(hands) < 2 or draft.banked or len(draft.roster.seated) > 1:
        return
    mentions = _first_mentions(draft)
    for name, phrase in mentions.items():
        # Of two names that both have cards, the earlier stays.
        rivals = list(hands)[: list(hands).index(name)] if name in hands else list(hands)
        same = [
            other
            for other in rivals
            if _may_be_one(draft, name, other, hands) and not _are_told_apart(draft, name, other)
        ]
        if not same:
            continue
        question = f"Is {name} another name for {listed(same, 'or')}?"
        if choice := draft.either(phrase, question, "", *same):
            hands.pop(name, None)
            _rename(draft, name, same[choice - 1])


def _hands(draft: Draft) -> dict[str, Cards]:
    held = (phrase for phrase in draft.said("holds") if phrase.part("cards"))
    return {name: named_cards(phrase) for phrase in held for name in phrase.players}


def _first_mentions(draft: Draft) -> dict[str, Phrase]:
    mentions: dict[str, Phrase] = {}
    for phrase in draft.phrases:
        names = phrase.players if phrase.topic == "subject" else phrase.others
        for name in names if "PLAYER" in phrase else ():
            mentions.setdefault(name, phrase)
    return mentions


def _may_be_one(draft: Draft, name: str, other: str, hands: dict[str, Cards]) -> bool:
    if name not in hands:
        is_formal = bool(TITLE.match(name.casefold())) != bool(TITLE.match(other.casefold()))
        return _are_alike(name, other) or (is_formal and _ends_a_hand(draft, name))
    cards, others = hands[name], hands[other]
    if len(cards) != len(others) or strangers(cards, others):
        return False
    # A fouled deck doubles a card, and hardly ever a whole hand.
    is_exact = len(cards) > 1 and "?" not in "".join(cards + others)
    return is_exact or _are_alike(name, other)


def _ends_a_hand(draft: Draft, name: str) -> bool:
    told = (p for p in draft.phrases if p.rule in _END_A_HAND or p.is_just("GIVES_UP CARD_NOUN"))
    return any(name in (phrase.others or phrase.players) for phrase in told)


def _are_told_apart(draft: Draft, name: str, other: str) -> bool:
    """They have two seats, or are listed together."""
    lists = (names for phrase in draft.phrases for names in (phrase.players, phrase.others))
    return draft.roster.sit_apart(name, other) or any(name in n and other in n for n in lists)


def _are_alike(name: str, other: str) -> bool:
    mine, theirs = _parts(name), _parts(other)
    if any(map(str.isdigit, name + other)) or not (mine and theirs):
        return False  # Player 1 and player 2 are meant to be alike.
    if len(mine) > 1 and len(theirs) > 1:
        return _is_a_form_of(mine[0], theirs[0]) and _is_a_form_of(mine[-1], theirs[-1])
    initials = {"".join(part[0] for part in parts) for parts in (mine, theirs) if len(parts) > 1}
    return not initials.isdisjoint(("".join(mine), "".join(theirs))) or any(
        _is_a_form_of(one, another) for one in mine for another in theirs
    )


def _parts(name: str) -> list[str]:
    return re.findall(r"\w+", TITLE.sub("", name.casefold()))


def _is_a_form_of(one: str, another: str) -> bool:
    short, long = sorted((_PET_ENDING.sub("", one), _PET_ENDING.sub("", another)), key=len)
    short = short[:-1] if len(short) > _SHORTEST_PART and short[-1] == short[-2] else short
    is_a_part = len(short) >= _SHORTEST_PART and (long.startswith(short) or long.endswith(short))
    return one == another or is_a_part or any({one, another} <= forms for forms in _pet_names())


@cache
def _pet_names() -> list[set[str]]:
    lines = (GRAMMARS / "notes.names").read_text("utf-8").splitlines()
    return [set(line.split()) for line in lines if not line.startswith("//")]


def _rename(draft: Draft, name: str, other: str) -> None:
    for phrase in draft.phrases:
        phrase.players = [other if each == name else each for each in phrase.players]
        phrase.others = [other if each == name else each for each in phrase.others]
    draft.doubts.rests_on_a_guess = True
