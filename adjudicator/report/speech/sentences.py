"""Puts an outcome and the points behind it into a speech that is short enough to say."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from adjudicator.model.cards import show_cards
from adjudicator.model.ruling import Citation, Finding, Reason, Ruling
from adjudicator.model.words import capital
from adjudicator.rulebook.citations import BOOKS

_MOST_SENTENCES = 3
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) ")
_CARDS = re.compile(r"[2-9TJQKA][♣♦♥♠](?: [2-9TJQKA][♣♦♥♠])*")
_PUBLISHED = {book.title for book in BOOKS.values()}


class Point(Struct, frozen=True):
    """One fact behind a ruling, with the rules that make it count."""

    text: str
    citations: Sequence[Citation] = ()


class Speech(NamedTuple):
    say: str
    citation: Citation | None = None  # The rule that decides it.


def speech_of(ruling: Ruling, outcome: str, points: Iterable[Point]) -> Speech:
    """Say the outcome, the first of the `points`, which decides, and the rest if there is room."""
    said, cited = [outcome], list[Citation]()
    room = _MOST_SENTENCES - len(sentences_in(outcome))
    for point in points:
        length = len(sentences_in(point.text))
        if point.text not in said and (len(said) == 1 or length <= room):
            said.append(point.text)
            cited = cited or list(point.citations)
            room -= length
    grounds: list[Finding | Reason] = [*ruling.findings, *ruling.reasons]
    cited = cited or [citation for ground in grounds for citation in ground.citations]
    rooms_own = [citation for citation in cited if citation.source not in _PUBLISHED]
    say = " ".join(filter(None, said))
    return Speech(_without_hole_cards(ruling, say), next(iter(rooms_own or cited), None))


def sentences_in(text: str) -> list[str]:
    return _BETWEEN_SENTENCES.split(text) if text else []


def outcome_and_reason(say: str) -> tuple[str, str]:
    """Split a speech into its first sentence and the rest."""
    outcome, stop, reason = say.partition(". ")
    return outcome + stop.strip(), reason


def sentence(clauses: Sequence[str]) -> str:
    """Join clauses, each of which could stand alone."""
    *first, last = clauses
    if not first:
        return f"{last}."
    comma = "; " if any("," in clause for clause in first) else ", "
    return f"{comma.join(first)}{comma}and {last}."


def filled_in(wording: str, details: Mapping[str, str]) -> str:
    """Fill in a wording, or return nothing if it names a detail that is not known."""
    try:
        return wording.format_map(details)
    except KeyError:
        return ""


def player_in(wording: str, name: str | None) -> dict[str, str]:
    unnamed = "the player"
    return {"player": name or (capital(unnamed) if wording.startswith("{player}") else unnamed)}


def reasons_of(ruling: Ruling, *principles: str) -> list[Reason]:
    """Find the reasons whose principles' ids start with any of these."""
    return [reason for reason in ruling.reasons if reason.principle.startswith(principles)]


def citations_of(ruling: Ruling, *principles: str) -> list[Citation]:
    return [cited for reason in reasons_of(ruling, *principles) for cited in reason.citations]


def _without_hole_cards(ruling: Ruling, text: str) -> str:
    if not ruling.in_progress:
        return text
    face_up = {show_cards([card]) for cards in (*ruling.boards, ruling.upcards) for card in cards}

    def discreetly(match: re.Match[str]) -> str:
        cards = match[0].split()
        return match[0] if face_up.issuperset(cards) else "cards" if cards[1:] else "a card"

    return _CARDS.sub(discreetly, text)
