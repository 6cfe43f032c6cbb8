"""Chooses the house for each hand and has the engine rule on it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec import Struct

from adjudicator.batch.hole_cards import conceal
from adjudicator.engine.assembly import not_heard
from adjudicator.engine.stages import rule_on, rule_together
from adjudicator.model.hand import AT_A_TIME, Hand, Problem
from adjudicator.model.ruling import Ruling
from adjudicator.readers.common.guard import internal_error
from adjudicator.rulebook.houses import STANDARD, House, HouseError, shipped_house


class Referee(Struct, frozen=True):
    """Rules on hands. `house` overrides every record, and `default` is for one that has none."""

    house: House | None = None
    default: House | None = None
    ignored: frozenset[str] = frozenset()

    def rule_in_batches(self, hands: Iterator[Hand]) -> Iterator[list[tuple[Hand, Ruling]]]:
        """Rule on a batch of hands between readings, which is kinder to the processor's caches."""
        while batch := list(islice(hands, AT_A_TIME)):
            yield [*zip(batch, self._rule_on_a_batch(batch), strict=True)]

    def _rule_on_a_batch(self, hands: list[Hand]) -> list[Ruling]:
        if not any(hand.notes for hand in hands):
            with suppress(Exception):  # Each is then taken alone, so an error costs no other hand.
                rulings = rule_together(hands, [*map(self.house_for, hands)], self.ignored)
                return [*map(_with_live_hands_hidden, rulings, hands)]
        return [*map(self.rule, hands)]

    def rule(self, hand: Hand) -> Ruling:
        if hand.notes:
            from adjudicator.batch.notes import rule_on_notes  # An audit of logs never needs it.

            return rule_on_notes(hand, hand.notes, self.rule_as_read)
        return _with_live_hands_hidden(self.rule_as_read(hand), hand)

    def rule_as_read(self, hand: Hand) -> Ruling:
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


def _with_live_hands_hidden(ruling: Ruling, hand: Hand) -> Ruling:
    if ruling.in_progress:
        conceal(ruling, hand)
    return ruling
