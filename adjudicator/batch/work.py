"""One piece of work, the same in this process, in a worker or on a cluster."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct, field

from adjudicator.batch.between_hands import Trace, trace_of
from adjudicator.batch.debts import claim_of
from adjudicator.batch.referee import Referee
from adjudicator.batch.selection import Selection
from adjudicator.model.copies import replace
from adjudicator.model.hand import Hand
from adjudicator.model.ruling import Ruling, Verdict
from adjudicator.report.answer import needs_attention
from adjudicator.report.claims import Claim, Standing
from adjudicator.report.style import Style, line_writer
from adjudicator.report.tally import Tally, UnreadFile

if TYPE_CHECKING:
    from adjudicator.batch.baseline import BaselineEntry
    from adjudicator.batch.units import Unit

Batch: TypeAlias = "list[Unit | UnreadFile]"


class Result(Struct):
    """What came of a batch. `traces`, and `lines` in JSON and CSV, have an entry for each hand.

    In other formats `rulings` has the first and any that need attention, by their place.
    `accepted` has the places of the hands that a baseline wholly accepts, and `entries` are for
    a new baseline.
    """

    lines: list[str] = field(default_factory=list)
    rulings: dict[int, Ruling] = field(default_factory=dict)
    traces: list[Trace | None] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    claims: list[Claim] = field(default_factory=list)
    entries: "list[BaselineEntry]" = field(default_factory=list)
    accepted: set[int] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)


class Job(Struct, frozen=True):
    """What to do with each batch: who rules, on which hands, and in what format."""

    referee: Referee
    style: Style
    selection: Selection = field(default_factory=Selection)
    keep_all: bool = False  # Clean hands are shown too, when a few were asked for by name.
    baseline: frozenset[str] | None = None  # The accepted keys, if one is read or written.

    def run(self, batch: Batch) -> Result:
        result, last = Result(), None
        units: list[Unit] = []
        for item in batch:
            if not isinstance(item, UnreadFile):
                units.append(item)
                continue
            last, units = self._add(_hands_of(units), result) or last, []
            shown = last is not None and last.source == item.source and last.problem is not None
            result.tally.files.append(replace(item, shown_by_a_hand=shown))
            if not item.harmless:
                result.warnings.append(str(item))
        self._add(_hands_of(units), result)
        return result

    def judge(self, hands: Iterable[Hand]) -> Result:
        result = Result()
        self._add(hands, result)
        return result

    def _add(self, hands: Iterable[Hand], result: Result) -> Ruling | None:
        """Rule on the selected hands, add them to the result, and return the last ruling."""
        last = None
        for ruled in self.referee.rule_in_batches(self._chosen(hands, result.tally)):
            self._report(ruled, result)
            _, last = ruled[-1]
        return last

    def _chosen(self, hands: Iterable[Hand], tally: Tally) -> Iterator[Hand]:
        selection = self.selection or None
        for hand in hands:
            if selection is None or selection.takes(hand):
                yield hand
            else:
                tally.undated += selection.lacks_a_date(hand)

    def _report(self, ruled: list[tuple[Hand, Ruling]], result: Result) -> None:
        rulings = [ruling for _, ruling in ruled]
        if writer := line_writer(self.style):
            result.lines += map(writer.line, rulings)
        for place, (hand, ruling) in enumerate(ruled, len(result.traces)):
            if self.baseline is None or _has_nothing_to_accept(ruling):
                _count(hand, ruling, result)
            elif _count_against(self.baseline, hand, ruling, result):
                result.accepted.add(place)
            if not writer and (not place or self.keep_all or needs_attention(ruling)):
                result.rulings[place] = ruling
        result.traces += map(trace_of, rulings)
        result.tally.add_days_and_houses(rulings)


def _has_nothing_to_accept(ruling: Ruling) -> bool:
    return ruling.verdict is Verdict.CLEAN and not ruling.findings and not ruling.suspected


def _count(hand: Hand, ruling: Ruling, result: Result) -> None:
    result.tally.count(ruling)
    if ruling.corrections:
        result.claims.append(claim_of(hand, ruling, Standing.OWED))
    if ruling.suspected:
        result.claims.append(claim_of(hand, ruling, Standing.SUSPECTED))


def _count_against(baseline: frozenset[str], hand: Hand, ruling: Ruling, result: Result) -> bool:
    """Count apart what the baseline accepts, and say whether that is everything."""
    from adjudicator.batch.baseline import sift

    entries, accepted, rest, verdict_is_accepted = sift(hand, ruling, baseline)
    result.entries += entries
    result.tally.accepted.update(entry.rule for entry in accepted)
    result.tally.count(rest, verdict_is_accepted)
    if ruling.corrections:
        standing = Standing.ACCEPTED if verdict_is_accepted else Standing.OWED
        result.claims.append(claim_of(hand, ruling, standing))
    if rest.suspected:
        result.claims.append(claim_of(hand, ruling, Standing.SUSPECTED))
    return accepted == entries


def _hands_of(units: "list[Unit]") -> Iterator[Hand]:
    return chain.from_iterable(unit.hands() for unit in units)
