"""Amounts, cards and hand names, as sites print them and people type them."""

import re
from functools import lru_cache

from adjudicator.model.cards import DECK, SUIT_SYMBOLS, UNKNOWN, Cards
from adjudicator.model.money import WHOLE, Chips
from adjudicator.readers.common.currencies import ANY_SIGN, SIGNS, SYMBOLS
from adjudicator.readers.limits import MAX_DIGITS


class BadValueError(ValueError):
    """An amount or card that cannot be read. `offset` and `width` place it in its text."""

    def __init__(self, message: str, expected: str, offset: int = 0, width: int = 0) -> None:
        super().__init__(message)
        self.expected, self.offset, self.width = expected, offset, width


_PLAIN_AMOUNT = re.compile(r"[$€]?([0-9]{1,12})(?:\.([0-9]{2}))?")
_AMOUNT = (
    rf"[\[( ]*(?:{ANY_SIGN})? ?([0-9][0-9.,' ]*?)([kKmMB]?) ?(?:[{SYMBOLS}]|[A-Z]{{3}})?[\]) ]*"
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,' ])(?:[0-9]{2,3}\1)*[0-9]{3}")
_SCALES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}


@lru_cache(16_384)
def parse_amount(text: str) -> Chips:
    """Read `1200`, `$1,200`, `12.50`, `€12,50`, `1.200,50 €` or `50K`, in hundredths."""
    if plain := _PLAIN_AMOUNT.fullmatch(text):
        return int("".join(plain.groups("00")))
    match = re.fullmatch(_AMOUNT, text)
    if not match:
        raise BadValueError(f"'{text}' is not an amount.", "an amount")
    if sum(map(str.isdigit, text)) > MAX_DIGITS:
        raise BadValueError(f"An amount has more than {MAX_DIGITS} digits.", "a smaller amount")
    whole, fraction = _split_at_point(match[1], scaled=bool(match[2]))
    hundredths, rest = divmod(
        int(whole + fraction) * WHOLE * _SCALES[match[2].lower()], 10 ** len(fraction)
    )
    if rest:
        raise BadValueError(f"'{text}' is finer than a hundredth.", "at most two decimal places")
    return int(hundredths)


def _split_at_point(number: str, scaled: bool) -> tuple[str, str]:
    if number.isdigit():
        return number, ""
    if (grouped := _GROUPED.fullmatch(number)) and not scaled:
        digits = number.replace(grouped[1], "")
        if number.count(".") == 1:
            raise BadValueError(
                f"'{number}' could be {digits} or a decimal. Write it without the point.",
                "an amount with no point, or with two decimal places",
            )
        return digits, ""
    point = max(number.rfind("."), number.rfind(","))
    whole, fraction = number[:point], number[point + 1 :]
    if point < 0 or not fraction.isdigit() or not (whole.isdigit() or _GROUPED.fullmatch(whole)):
        raise BadValueError(f"'{number}' is not an amount.", "an amount")
    return re.sub(r"\D", "", whole), fraction


@lru_cache(maxsize=256)
def currency_of(text: str) -> str | None:
    return next((code for sign, code in SIGNS.items() if sign in text), None)


_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | dict(
    zip("♧♢♡♤", "cdhs", strict=True)
)
_CARD = re.compile(r"(?i)(?:(10|[2-9TJQKA])([cdhs♣♦♥♠♧♢♡♤?]?)[\ufe0e\ufe0f]?|\?\?|xx)", re.ASCII)
_WORD = re.compile(r"[^\s,\[\]]+")
_DECK = frozenset(DECK)


def parse_cards(text: str) -> Cards:
    """Read `Ah Td`, `[AhTd]`, `ah 10d`, `A♥, 10♦`, `??` or, without suits, `AT`."""
    return tuple(card for word in _WORD.finditer(text) for card in _word_of_cards(word))


def _word_of_cards(word: re.Match[str]) -> list[str]:
    text, cards, place = word[0], [], 0
    while match := _CARD.match(text, place):
        rank, suit = (match[1] or "?").upper().replace("10", "T"), (match[2] or "").lower()
        cards.append(rank + _SUITS.get(suit, suit))
        place = match.end()
    suited = {card[1] != "?" for card in cards if card != UNKNOWN}
    if place < len(text) or (len(suited) > 1 and "?" not in text):
        raise not_a_card(text, word.start())
    return cards


def not_a_card(word: str, offset: int = 0) -> BadValueError:
    """Make the error for a word of cards, pointing at the first bad one."""
    good = re.match(r"(?i)(?:(?:10|[2-9TJQKA])[cdhs♣♦♥♠])*", word)
    start = good.end() if good and good.end() < len(word) else 0
    bad = word[start : start + 2] if start or len(word) > 3 else word
    if bad[0].upper() in "23456789TJQKA" and len(bad) <= 2:
        rank = bad[0].upper()
        hint = f"Did you mean {rank}c, {rank}d, {rank}h or {rank}s?"
    else:
        hint = "A card is a rank and a suit, such as Ah or 10d."
    return BadValueError(f"'{bad}' is not a card. {hint}", "a card", offset + start, len(bad))


@lru_cache(4096)  # A log repeats the board, and there are only so many hole cards.
def parse_suited_cards(text: str) -> Cards:
    """Read cards from a log, where a missing suit is damage and not shorthand."""
    cards = tuple(text.strip("[]").split())
    if _DECK.issuperset(cards):
        return cards
    cards = parse_cards(text)
    for card in cards:
        if card[1] == "?" and card != UNKNOWN:
            raise not_a_card(card[0], max(0, f"{text} ".replace("]", " ").find(f"{card[0]} ")))
    return cards


_KINDS = {
    "straight flush": "straight flush|royal",
    "four of a kind": "four of|quads",
    "full house": "full|boat",
    "flush": "flush",
    "straight": "straight|wheel",
    "three of a kind": r"three of|trips|\bset\b",
    "two pair": "two pair",
    "pair": "pair",
    "high card": "high",
}


@lru_cache(maxsize=2048)
def announced_kind(description: str) -> str | None:
    """Find the kind of high hand that a description claims, if it claims one."""
    text = description.lower()
    return next((kind for kind, words in _KINDS.items() if re.search(words, text)), None)
