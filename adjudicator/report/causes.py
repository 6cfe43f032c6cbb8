"""Why a hand could not be checked, in words that like hands share."""

import re

from adjudicator.model.asks import Fact
from adjudicator.model.ruling import Ruling
from adjudicator.model.words import capital
from adjudicator.rulebook.rules import rules

_LONGEST = 160
_QUOTED = r"(?<!\w)'[^']+'(?!\w)|\"[^\"]+\""
_CARDS = r"\b(?:[2-9TJQKA][cdhs] ?)*[2-9TJQKA][cdhs]\b"
_NUMBER = r"\d+(?:[.,]\d+)*"


def cause_of(ruling: Ruling) -> str:
    if problem := ruling.problem:
        return "A line is not understood." if problem.wording else _general(problem.message, ruling)
    ask = next((ask for ask in ruling.asks if ask.needed), None)
    # Only a note says what the site is to be asked about.
    if ruling.findings and (ruling.suspected or (ask and ask.kind is Fact.SITE_RECORD)):
        return f"{rules()[ruling.findings[-1].rule].title}."
    if ask:
        return _general(ask.text, ruling)
    if ruling.floor_call:
        return "It is the floor's call."
    return "The hand is not over." if ruling.in_progress else "No payment is recorded."


def _general(sentence: str, ruling: Ruling) -> str:
    """Take the names, cards and numbers out of a sentence, so that like causes match."""
    for name in sorted((seat.player for seat in ruling.seats), key=len, reverse=True):
        if name in sentence:
            sentence = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "a player", sentence)
    sentence = re.sub(_NUMBER, "N", re.sub(_CARDS, "...", re.sub(_QUOTED, "'...'", sentence)))
    return capital(sentence)[:_LONGEST]
