"""Chooses the house for each hand and has the engine rule on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from adjudicator.batch.readings import rule_on_every_reading
from adjudicator.engine.assembly import not_heard
from adjudicator.engine.routine.rulings import routine_rulings
from adjudicator.engine.stages import rule_on
from adjudicator.model.hand import Hand, Problem
from adjudicator.model.ruling import Ruling
from adjudicator.readers.common.guard import internal_error
from adjudicator.readers.limits import AT_A_TIME
from adjudicator.readers.notes import NOTES
from adjudicator.rulebook.houses import STANDARD, House, HouseError, shipped_house


@dataclass(frozen=True, slots=True)
class Referee:
    """`house` overrides every record. `default` is for one that names or implies no house."""

    house: House | None = None
    default: House | None = None
    ignored: frozenset[str] = frozenset()

    def rule_in_batches(self, hands: Iterator[Hand]) -> Iterator[list[Ruling]]:
        """The same rulings as `rule` gives, and much sooner."""
        while batch := list(islice(hands, AT_A_TIME)):
            try:
                routine = routine_rulings(batch, list(map(self.house_for, batch)))
            except Exception:  # `rule` meets it again, and reports it for that hand alone.
                routine = [None] * len(batch)
            yield [ruling or self.rule(hand) for hand, ruling in zip(batch, routine, strict=True)]

    def rule(self, hand: Hand) -> Ruling:
        if hand.site == NOTES.id:
            return rule_on_every_reading(hand, self._rule_as_read)
        return self._rule_as_read(hand)

    def _rule_as_read(self, hand: Hand) -> Ruling:
        house = self.house or self.default
        try:
            house = self.house_for(hand)
            return rule_on(hand, house, self.ignored)
        except HouseError as error:
            line, column, width = hand.house_place
            problem = Problem(
                line or hand.line, column or 1, str(error), "the name of a house", width
            )
        except Exception as error:
            problem = Problem(hand.line, 1, internal_error(error))
        return not_heard(hand, house or shipped_house(STANDARD), problem)

    def house_for(self, hand: Hand) -> House:
        if self.house:
            return self.house
        if self.default and hand.house in (None, self.default.name):
            return self.default
        return shipped_house(hand.house or STANDARD)
