"""Five-card hands, high and low. For both, the smaller value is the better hand."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

from phevaluator.evaluator import evaluate_cards
from phevaluator.evaluator_omaha import evaluate_omaha_cards

from adjudicator.model.cards import DECK, RANK_NAMES, RANKS, Cards, plural
from adjudicator.model.ruling import Half

Plays: TypeAlias = tuple[int, int]  # The fewest and most hole cards that may play.
Low: TypeAlias = tuple[int, ...]  # Five ranks, highest first, the ace as 1.

EIGHT = 8
KING = 13

# phevaluator numbers the 7,462 distinct hands from the best down. These end each kind.
_LAST_OF_KIND = {
    10: "straight flush",
    166: "four of a kind",
    322: "full house",
    1599: "flush",
    1609: "straight",
    2467: "three of a kind",
    3325: "two pair",
    6185: "pair",
    7462: "high card",
}
_BOUNDS = list(_LAST_OF_KIND)
_CARD_IDS = {card: number for number, card in enumerate(DECK)}
_LOW_ORDER = "A23456789TJQK"
_LOW_RANKS = {rank: number for number, rank in enumerate(_LOW_ORDER, 1)}


def _fives(hole: Cards, board: Cards, plays: Plays) -> Iterator[Cards]:
    for used in range(plays[0], min(plays[1], len(hole), 5) + 1):
        for own in combinations(hole, used):
            for shared in combinations(board, 5 - used):
                yield own + shared


def _value(cards: Cards) -> int:
    value: int = evaluate_cards(*[_CARD_IDS[card] for card in cards])
    return value


@lru_cache(maxsize=64)  # Each side pot, and each check on it, asks about the same few hands.
def high_value(hole: Cards, board: Cards, plays: Plays) -> int:
    if plays == (2, 2) and len(hole) >= 4 and len(board) == 5:
        shared = [_CARD_IDS[card] for card in board]
        fours = combinations([_CARD_IDS[card] for card in hole], 4)
        value: int = min(evaluate_omaha_cards(*shared, *four) for four in fours)
        return value
    if plays == (0, 2) and len(hole) <= 2:  # Any five of seven is a single look-up.
        return _value(hole + board)
    if plays == (0, 2):
        return min(_value(kept + board) for kept in combinations(hole, 2))
    return min(map(_value, _fives(hole, board, plays)))


def _low(five: Cards, qualifier: int) -> Low | None:
    ranks = sorted({_LOW_RANKS[card[0]] for card in five}, reverse=True)
    return tuple(ranks) if len(ranks) == 5 and ranks[0] <= qualifier else None


def _low_cards(cards: Cards, qualifier: int) -> Cards:
    return tuple({card[0]: card for card in cards if _LOW_RANKS[card[0]] <= qualifier}.values())


def low_five(hole: Cards, board: Cards, plays: Plays, qualifier: int = EIGHT) -> Cards | None:
    """The best low's cards, highest first, or None when no five qualify."""
    fives = _fives(_low_cards(hole, qualifier), _low_cards(board, qualifier), plays)
    lows = [(low, five) for five in fives if (low := _low(five, qualifier))]
    if not lows:
        return None
    _, best = min(lows, key=lambda found: found[0])
    return tuple(sorted(best, key=lambda card: -_LOW_RANKS[card[0]]))


def low_value(hole: Cards, board: Cards, plays: Plays, qualifier: int = EIGHT) -> Low | None:
    five = low_five(hole, board, plays, qualifier)
    return _low(five, qualifier) if five else None


def high_five(hole: Cards, board: Cards, plays: Plays) -> Cards:
    """The best high's cards in the order that they are read: sets, then kickers."""
    best = min(_fives(hole, board, plays), key=_value)
    copies = Counter(card[0] for card in best)
    order = _LOW_ORDER if set(copies) == set("A2345") else RANKS
    return tuple(sorted(best, key=lambda card: (-copies[card[0]], -order.index(card[0]))))


def kind_of(value: int) -> str:
    return _LAST_OF_KIND[_BOUNDS[bisect_left(_BOUNDS, value)]]


def name_high(five: Cards) -> str:
    """The name of a hand from `high_five`."""
    top, many, second = RANK_NAMES[five[0][0]], plural(five[0][0]), plural(five[3][0])
    names = {
        "straight flush": "royal flush" if top == "ace" else f"{top}-high straight flush",
        "four of a kind": f"four {many}",
        "full house": f"{many} full of {second}",
        "flush": f"{top}-high flush",
        "straight": f"{top}-high straight",
        "three of a kind": f"three {many}",
        "two pair": f"{many} and {second}",
        "pair": f"pair of {many}",
        "high card": f"{top} high",
    }
    return names[kind_of(_value(five))]


def name_low(five: Cards) -> str:
    return "-".join(card[0] for card in five)


class Ranking(NamedTuple):
    """One way to win part of a pot. `value` and `five` are None if a hand does not qualify."""

    half: Half
    value: Callable[[Cards, Cards, Plays], Any]
    five: Callable[[Cards, Cards, Plays], Cards | None]
    name: Callable[[Cards], str]


def ace_to_five(qualifier: int) -> Ranking:
    value, five = partial(low_value, qualifier=qualifier), partial(low_five, qualifier=qualifier)
    return Ranking(Half.LOW, value, five, name_low)


HIGH = Ranking(Half.HIGH, high_value, high_five, name_high)
EIGHT_OR_BETTER = ace_to_five(EIGHT)
