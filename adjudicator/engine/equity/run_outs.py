"""Every way that a board can be finished.

A hand's value turns only on the board's ranks and, where a flush is possible, on which of them
are in its suit. Boards that agree in those are read once and weighted by their number. That cuts
the 1,712,304 boards of a Hold'em all-in to some tens of thousands.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations
from math import comb
from random import Random
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from adjudicator.engine.equity.rank_sets import Numbers, joined, rows_within, ways_to_draw
from adjudicator.engine.equity.values import NO_HAND, Values, best_values, places_of
from adjudicator.model.cards import SUITS, Card, Cards
from adjudicator.rulebook.games import Game
from adjudicator.rulebook.ranking import FiveCards

_SAMPLE = 10_000
_SAMPLE_TOLERANCE = 0.025  # Five standard errors, at the least.

ByBoard: TypeAlias = NDArray[np.float64]  # One figure for each kind of board.

# The chance of each kind of board, and each hand's value on them under each ranking.
_Counted: TypeAlias = tuple[ByBoard, list[Values]]


class _Ranks(Struct, frozen=True):
    """The ranks of the cards in each place, either of every suit or of one."""

    suited: bool
    hands: list[str]
    board: str
    stub: str


class _FlushBoards(Struct, frozen=True):
    """Boards with one number of cards in a suit, by those cards and then by the other ranks."""

    in_suit: _Ranks
    size: int  # How many of the suit are to come.
    suited: Numbers  # The rows of their ranks.
    rows: Numbers  # The rows of all the ranks to come.
    ways: ByBoard


class RunOuts:
    """The `hands` on every finish of one `board`, from a deck that lacks the `dead` cards too."""

    def __init__(
        self, game: Game, hands: Mapping[str, Cards], board: Cards, dead: Collection[Card] = ()
    ) -> None:
        self._hands, self._board, self._plays = hands, board, game.plays
        gone = {*board, *dead}.union(*hands.values())
        self._stub = [card for card in game.deck if card not in gone]
        self._to_come = game.full_board - len(board)
        self._rankings = [each for each in game.rankings if isinstance(each, FiveCards)]
        self.tolerance = 0.0  # How far an equity may be out. Only a sample has any.
        self._short = {suit: self._short_of_a_flush(suit) for suit in SUITS}
        easiest, next_easiest, *_ = sorted(self._short.values())
        one_suit_at_most = easiest + next_easiest > self._to_come
        self._chances, self._values = self._by_kind() if one_suit_at_most else self._one_by_one()

    def shares(self, eligible: Collection[str]) -> dict[str, ByBoard]:
        """Work out each hand's part of a pot on each kind of board."""
        names, halves = self._winners(eligible)
        return {
            name: reduce(np.add, [wins[place] / parts for wins, parts in halves])
            for place, name in enumerate(names)
        }

    def mean(self, by_board: ByBoard) -> float:
        # A dot product would wake BLAS's threads, which costs more than the sum.
        return float((by_board * self._chances).sum())

    def equities(self, eligible: Collection[str]) -> dict[str, float]:
        """Give the mean of each of the `shares`, without the cost of writing them out."""
        names, halves = self._winners(eligible)
        means = [np.einsum("hb,b->h", wins, self._chances / parts) for wins, parts in halves]
        return dict(zip(names, reduce(np.add, means).tolist(), strict=True))

    def _winners(
        self, eligible: Collection[str]
    ) -> tuple[list[str], list[tuple[NDArray[np.bool_], NDArray[np.int8]]]]:
        """Give, for each half of a pot, the hands that win it and how many parts the pot is in."""
        places = {name: place for place, name in enumerate(self._hands) if name in eligible}
        values = [every_hand[[*places.values()]] for every_hand in self._values]
        # Where no hand qualifies, none equals the best, and the pot has one half fewer.
        wins = [each == each.min(axis=0, initial=NO_HAND - 1) for each in values]
        winners = [each.sum(axis=0, dtype=np.int8) for each in wins]
        halves = np.sign(winners).sum(axis=0, dtype=np.int8)
        parts = [np.maximum(count * halves, 1) for count in winners]
        return [*places], [*zip(wins, parts, strict=True)]

    def _short_of_a_flush(self, suit: str) -> int:
        """Count the cards of a suit that must come before any hand has a flush in it."""
        held = max("".join(hand).count(suit) for hand in self._hands.values())
        fewest, most = self._plays
        from_the_hand = min(held, most) if held >= fewest else -1
        return max(0, 5 - from_the_hand - "".join(self._board).count(suit))

    def _by_kind(self) -> _Counted:
        ranks = self._ranks(SUITS)
        suits = [suit for suit in SUITS if self._short[suit] <= self._to_come]
        flushes = [boards for suit in suits for boards in self._flush_boards(suit)]
        plain = ways_to_draw(ranks.stub, self._to_come)
        for each in flushes:
            plain -= np.bincount(each.rows.ravel(), each.ways.ravel(), len(plain))
        chances = np.concatenate([plain, *(each.ways.ravel() for each in flushes)])
        chances /= chances.sum()
        return chances, [self._read(ranking, ranks, flushes) for ranking in self._rankings]

    def _one_by_one(self) -> _Counted:
        """Read whole boards, where three hole cards play and so two suits can make a flush."""
        finishes: Iterable[Sequence[Card]] = combinations(self._stub, self._to_come)
        if comb(len(self._stub), self._to_come) > _SAMPLE:
            dealer = Random(0)
            finishes = (dealer.sample(self._stub, self._to_come) for _ in range(_SAMPLE))
            self.tolerance = _SAMPLE_TOLERANCE
        boards, plays = [(*self._board, *finish) for finish in finishes], self._plays
        values = [
            places_of([ranking.value(h, b, plays) for h in self._hands.values() for b in boards])
            for ranking in self._rankings
        ]
        chances = np.full(len(boards), 1 / len(boards))
        return chances, [each.reshape(-1, len(boards)) for each in values]

    def _ranks(self, suits: str) -> _Ranks:
        *hands, board, stub = (
            "".join(sorted([card[0] for card in cards if card[1] in suits]))
            for cards in (*self._hands.values(), self._board, self._stub)
        )
        return _Ranks(len(suits) == 1, hands, board, stub)

    def _flush_boards(self, suit: str) -> Iterator[_FlushBoards]:
        in_suit = self._ranks(suit)
        other_suits = "".join([card[0] for card in self._stub if card[1] != suit])
        for size in range(self._short[suit], self._to_come + 1):
            suited, others = rows_within(in_suit.stub, size), self._to_come - size
            ways = ways_to_draw(other_suits, others)[None].repeat(len(suited), axis=0)
            yield _FlushBoards(in_suit, size, suited, joined(size, others)[suited], ways)

    def _read(self, ranking: FiveCards, ranks: _Ranks, flushes: list[_FlushBoards]) -> Values:
        def best(hand: int, of: _Ranks) -> list[Values]:
            return best_values(
                ranking, of.suited, of.hands[hand], of.board, self._plays, self._to_come
            )

        values = []
        for hand in range(len(self._hands)):
            plain = best(hand, ranks)[-1]
            values.append(plain)
            for each in flushes:
                flush = best(hand, each.in_suit)[each.size].take(each.suited)
                values.append(np.minimum(plain.take(each.rows), flush[:, None]).ravel())
        return np.concatenate(values).reshape(len(self._hands), -1)
