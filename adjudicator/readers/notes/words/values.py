"""The senses of a word that is no wording but a value: cards, amounts, stakes and seats."""

import re
from functools import lru_cache
from typing import Any

from adjudicator.model.cards import RANKS, UNKNOWN, Cards
from adjudicator.model.money import WHOLE
from adjudicator.readers.common.game_names import recognise
from adjudicator.readers.common.values import BadValueError, parse_amount, parse_cards
from adjudicator.readers.notes.words.vocabulary import vocabulary
from adjudicator.readers.notes.words.word import Senses

FIGURE = r"(?:[$€£₹¥] ?)?[0-9]+(?:[.,'][0-9]+)*(?:[kK]\b)?(?:[$€£](?![0-9]))?"
CARD = r"(?:(?:10|[2-9TJQKA])(?:[cdhs?]| ?[♣♦♥♠][\ufe0e\ufe0f]?)|\?\?|xx)"

_RANK = "(?:10|[2-9TJQKA])"
_RANKS = re.compile(rf"(?i){_RANK}{{1,10}}")
# `AKs` may be suited or hold the king of spades, so only `AKhh` fixes a suit.
_SHORTHAND = re.compile(rf"(?i)({_RANK}{{2,6}})(?:(hh|cc|dd|ss)|[cdhso]|ds|off)")
_SHORT_GAME = re.compile(
    r"(?!flo$)(?:nl|pl|fl|l)[a-z]{1,2}[4568]{0,2}|[a-z]+[4568]"
)  # Flo is a name.
_ROUND = re.compile(r"[2-9]10")  # A ten is written first.
_MOST_CARDS = 12


def number_senses(number: int) -> dict[str, Any]:
    senses: dict[str, Any] = {"AMOUNT": number * WHOLE}
    if 2 <= number <= 10:
        senses["RANKS"] = (RANKS[number - 2] + "?",)
    if 1 <= number <= _MOST_CARDS:
        senses["COUNT"] = number
    if number in (4, 5, 6, 8):
        senses["GAME_SUFFIX"] = str(number)
    return senses if "RANKS" in senses else senses | {"SUM": senses["AMOUNT"]}


@lru_cache(maxsize=4096)
def figure_senses(text: str) -> Senses:
    """A SUM is an amount that cannot be cards."""
    try:
        amount = parse_amount(text)
    except BadValueError as error:
        return {"MISTAKE": error}
    if text.isdigit() and amount <= _MOST_CARDS * WHOLE:
        return number_senses(amount // WHOLE)
    if _RANKS.fullmatch(text) and len(_unsuited(text)) not in (3, 4) and not _ROUND.fullmatch(text):
        return {"AMOUNT": amount, "RANKS": _unsuited(text)}
    return {"AMOUNT": amount, "SUM": amount}


def stakes_senses(text: str) -> Senses:
    """`1/2`, `2-100`, or the tail of `K-9-5-3-2`."""
    figures = [figure_senses(part.strip()) for part in re.split("[/-]", text)]
    if mistake := next((figure for figure in figures if "MISTAKE" in figure), None):
        return mistake
    senses: dict[str, Any] = {"STAKES": [figure["AMOUNT"] for figure in figures]}
    if all("RANKS" in figure and "COUNT" in figure for figure in figures):
        senses["RANKS"] = sum((figure["RANKS"] for figure in figures), ())
    return senses


@lru_cache(maxsize=4096)
def card_senses(text: str) -> Senses:
    cards = parse_cards(text.replace(" ", ""))
    if len(cards) > 1:
        return {"CARDS": cards}
    # `9s` is one card, or the nines of `pocket 9s`.
    nines = {"PLURAL": cards[0][0]} if text.endswith("s") and cards != (UNKNOWN,) else {}
    return {"CARDS": cards, "ONE_CARD": cards, **nines}


@lru_cache(maxsize=4096)
def other_senses(text: str) -> Senses:
    """Of a word that the vocabulary does not list as it stands."""
    key = text.lower()
    if _SHORT_GAME.fullmatch(key) and recognise(key).id:
        return {"GAME": key}
    if vocabulary().is_ordinary(key):
        return {"REMARK": ""}
    # Kat and Tao are made of ranks too.
    like_a_name = text.isalpha() and (text.istitle() or text.islower())
    if _RANKS.fullmatch(text) and not (like_a_name and len(text) == 3):
        return {"RANKS": _unsuited(text)}
    if (short := _SHORTHAND.fullmatch(text)) and not (like_a_name and text.istitle()):
        cards = _unsuited(short[1])
        suit = short[2][0].lower() if short[2] and len(cards) == 2 else "?"
        return {"RANKS": tuple(card[0] + suit for card in cards)}
    return {"UNKNOWN": None}


def _unsuited(ranks: str) -> Cards:
    return tuple(rank + "?" for rank in ranks.upper().replace("10", "T"))
