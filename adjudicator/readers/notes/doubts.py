"""Makes every reading of a hand, by reading it again with each doubt settled the other way."""

from collections.abc import Callable

from adjudicator.model.copies import replace
from adjudicator.model.hand import Hand, Problem, Rival

_MOST_READINGS = 24


class Doubts:
    """The doubts met in one reading. The first few are settled by `script`, the rest as usual."""

    def __init__(self, script: tuple[int, ...] = ()) -> None:
        self.script = script
        self.met: list[Problem] = []
        self.taken: list[int] = []
        self.rests_on_a_guess = False  # Then it may challenge another reading, and never stand.

    def settle(self, doubt: Problem) -> int:
        """Which of the doubt's choices this reading takes."""
        choice = self.script[len(self.met)] if len(self.met) < len(self.script) else 0
        self.met.append(replace(doubt, unreadable=False))
        self.taken.append(choice)
        return choice

    def other_scripts(self) -> list[tuple[int, ...]]:
        return [
            (*self.taken[:number], choice)
            for number in range(len(self.script), len(self.met))
            for choice in range(1, len(self.met[number].choices))
        ]

    def parting_from(self, other: "Doubts") -> Problem:
        pairs = zip(self.met, self.taken, other.taken, strict=False)
        return next(doubt for doubt, mine, theirs in pairs if mine != theirs)


def with_rivals(read: Callable[[Doubts], Hand]) -> Hand:
    """The first reading that the facts allow, carrying the others."""
    readings: list[tuple[Doubts, Hand]] = []
    scripts: list[tuple[int, ...]] = [()]
    while scripts and len(readings) < _MOST_READINGS:
        doubts = Doubts(scripts.pop(0))
        readings.append((doubts, read(doubts)))
        scripts += doubts.other_scripts()
    first_doubts, first = readings[0]
    possible = [(doubts, hand) for doubts, hand in readings if not _ruled_out(hand)]
    if scripts:
        first.problem = first.problem or first_doubts.met[0]
    if scripts or not possible or possible[0][0].rests_on_a_guess:
        return first
    (its_doubts, hand), *others = possible
    hand.rivals = [Rival(its_doubts.parting_from(doubts), other) for doubts, other in others]
    return hand


def _ruled_out(hand: Hand) -> bool:
    """A reading that only lacks a fact is still a possible one."""
    return hand.problem is not None and hand.problem.unreadable
