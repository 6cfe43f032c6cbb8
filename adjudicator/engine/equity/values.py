"""A ranking's values as arrays, by the rows of `rank_sets`. The smaller is the better hand."""

from functools import cache, lru_cache
from itertools import combinations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from adjudicator.engine.equity.rank_sets import (
    TALLY,
    Numbers,
    copies,
    joined,
    rank_sets,
    tallies,
    tally_of,
    with_one_less,
)
from adjudicator.model.cards import RANKS
from adjudicator.model.ruling import Half
from adjudicator.rulebook.ranking import FiveCards, Plays, Value

Values: TypeAlias = NDArray[np.int16]

NO_HAND = 30_000  # Worse than any value.


def places_of(values: list[Value | None]) -> Values:
    """Number some values from the best, so that they compare as they did."""
    place = {value: n for n, value in enumerate(sorted(filter(None, set(values))))}
    return np.array([place[value] if value else NO_HAND for value in values], dtype=np.int16)


@cache
def five_card_values(ranking: FiveCards) -> Values:
    """Value every five ranks: in mixed suits, and then all in one.

    To ask the ranking about each would take as long as checking two hundred hands. So it is asked
    about one of each family, such as nines full or a king-high straight, and kickers do the rest.
    """
    ranks = np.array([*map(ranking.order.index, RANKS)])[rank_sets(5)]
    as_read = np.sort(copies(5) * len(RANKS) + ranks, axis=0)  # The card that counts most is last.
    is_a_run = np.ptp(ranks, axis=0) == 4
    is_the_wheel = tallies(5) == tally_of(ranking.wheel)
    traits = _as_one_number([as_read[-1], copies(5).sum(axis=0), is_a_run, is_the_wheel])
    _, one_of_each, family = np.unique(traits, return_index=True, return_inverse=True)
    asked = [
        ranking.qualifying(ranking.value_of(tuple(RANKS[rank] + suit for rank in five)))
        for suit in "?s"
        for five in rank_sets(5).T[one_of_each].tolist()
    ]
    kind_and_top = places_of([value and value[:2] for value in asked]).reshape(2, -1)[:, family]
    kickers = as_read if ranking.half is Half.LOW else -as_read
    _, places = np.unique(_as_one_number([*kickers, kind_and_top]), return_inverse=True)
    return np.where(kind_and_top == NO_HAND, NO_HAND, places.reshape(2, -1)).astype(np.int16)


def _as_one_number(digits: list[NDArray[Any]]) -> Numbers:
    """Pack some small figures into one that sorts as they do, the last counting most."""
    return np.asarray(sum(each.astype(np.int64) << 8 * place for place, each in enumerate(digits)))


@cache
def _values_with(ranking: FiveCards, suited: bool, size: int) -> Values:
    """Value each set of so many ranks with each set that makes it up to five."""
    in_mixed_suits, in_one_suit = five_card_values(ranking)
    values: Values = (in_one_suit if suited else in_mixed_suits).take(joined(size, 5 - size))
    return values


@lru_cache(maxsize=128)  # Before the flop, the same few hands come again and again.
def best_values(
    ranking: FiveCards, suited: bool, hole: str, board: str, plays: Plays, to_come: int
) -> list[Values]:
    """Find a hand's best five with each set of no more ranks, one more, and so on to `to_come`.

    `hole` and `board` are ranks. The best five either use all of a set, or are the best with one
    of the sets that it holds, so each size starts from the size before.
    """
    own, shared = ([*map(TALLY.__getitem__, ranks)] for ranks in (hole, board))
    by_size = []
    best = np.array([NO_HAND], dtype=np.int16)
    for more in range(to_come + 1):
        known = 5 - more
        if more:
            best = best.take(with_one_less(more)).min(axis=0)
        choices = [
            from_the_hand + from_the_board
            for used in range(max(plays[0], known - len(board)), min(plays[1], known) + 1)
            for from_the_hand in map(sum, combinations(own, used))
            for from_the_board in map(sum, combinations(shared, known - used))
        ]
        if choices:
            rows = tallies(known).searchsorted(choices)
            with_all = _values_with(ranking, suited, known).take(rows, axis=0)
            best = np.minimum(best, with_all.min(axis=0))
        by_size.append(best)
    return by_size
