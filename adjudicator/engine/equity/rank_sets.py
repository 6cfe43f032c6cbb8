"""Every choice of up to five ranks, numbered, so that thousands of boards can be handled at once.

A set's tally counts each rank in three bits, so two sets are joined by adding their tallies.
Its row is its place among the sets of its size, which are listed in the order of their tallies.
"""

from functools import cache, lru_cache
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from adjudicator.model.cards import RANKS, SUITS

Numbers: TypeAlias = NDArray[np.int64]

TALLY = {rank: 8**place for place, rank in enumerate(RANKS)}
_TALLY_BY_PLACE = np.array([*TALLY.values()], dtype=np.int64)
_CHOOSE = np.array([[comb(n, taken) for taken in range(6)] for n in range(len(SUITS) + 1)], float)


def tally_of(ranks: str) -> int:
    return sum(map(TALLY.__getitem__, ranks))


@cache
def rank_sets(size: int) -> Numbers:
    """List every choice of so many ranks, repeats allowed. A column holds one, highest first."""
    if not size:
        return np.zeros((0, 1), dtype=np.int64)
    shorter = rank_sets(size - 1)
    highest, rest = np.nonzero(np.arange(len(RANKS))[:, None] >= shorter.max(axis=0, initial=0))
    return np.vstack([highest, shorter[:, rest]])


@cache
def tallies(size: int) -> Numbers:
    each: Numbers = _TALLY_BY_PLACE[rank_sets(size)].sum(axis=0)
    return each


@cache
def joined(size: int, other_size: int) -> Numbers:
    """Give the row that each set of one size makes with each set of another."""
    if size > other_size:
        return joined(other_size, size).T.copy()
    together = np.add.outer(tallies(size), tallies(other_size))
    return tallies(size + other_size).searchsorted(together)


@cache
def with_one_less(size: int) -> Numbers:
    """Give the rows that each set leaves when its first rank is taken out, its second, and on."""
    return tallies(size - 1).searchsorted(tallies(size) - _TALLY_BY_PLACE[rank_sets(size)])


@cache
def copies(size: int) -> Numbers:
    """Count, for each rank in `rank_sets`, how many of it the set has."""
    each: Numbers = tallies(size) >> 3 * rank_sets(size) & 7
    return each


@lru_cache(maxsize=256)
def rows_within(ranks: str, size: int) -> Numbers:
    """Find the sets that can be drawn from some ranks, of which none repeats."""
    return np.flatnonzero((tallies(size) & ~tally_of(ranks)) == 0)


def ways_to_draw(ranks: str, size: int) -> NDArray[np.float64]:
    """Count the ways to draw each set from cards of these ranks."""
    by_rank = _CHOOSE.take([*map(ranks.count, RANKS)], axis=0)
    ways: NDArray[np.float64] = by_rank.take(_factors(size)).prod(axis=0)
    return ways


@cache
def _factors(size: int) -> Numbers:
    """Find, in a flat table of ranks by copies, the factors of the ways to draw each set.

    A rank's first card stands for all its copies. The others point at no copies, a factor of 1.
    """
    ranks, taken = rank_sets(size), copies(size).copy()
    taken[1:] *= ranks[1:] != ranks[:-1]
    return ranks * len(_CHOOSE[0]) + taken
