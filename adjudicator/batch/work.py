"""One piece of work, the same in this process, in a worker or on a cluster."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypeAlias

from adjudicator.batch.between_hands import Trace, trace_of
from adjudicator.batch.debts import Debt, debts_of
from adjudicator.batch.referee import Referee
from adjudicator.batch.selection import Selection
from adjudicator.model.hand import Hand
from adjudicator.model.ruling import Ruling
from adjudicator.report.answer import needs_attention
from adjudicator.report.record import json_line
from adjudicator.report.spreadsheet import csv_line
from adjudicator.report.style import Style
from adjudicator.report.tally import Fault, Tally

if TYPE_CHECKING:
    from adjudicator.batch.units import Unit

Batch: TypeAlias = "list[Unit | Fault]"

LINE_OF = {Style.JSONL: json_line, Style.CSV: csv_line}


@dataclass(slots=True)
class Result:
    """`traces` has an entry for each hand, and so has `lines` in JSON and CSV.

    In other formats `rulings` has the first and any that need attention, by their place.
    """

    lines: list[str] = field(default_factory=list)
    rulings: dict[int, Ruling] = field(default_factory=dict)
    traces: list[Trace | None] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    debts: list[Debt] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Job:
    referee: Referee
    style: Style
    selection: Selection = field(default_factory=Selection)
    keep_all: bool = False  # Clean hands are shown too, when a few were asked for by name.

    def run(self, batch: Batch) -> Result:
        result, last = Result(), None
        for item in batch:
            if not isinstance(item, Fault):
                last = self._add(item.hands(), result)
                continue
            shown = last is not None and last.source == item.source and last.problem is not None
            result.tally.files.append(replace(item, shown_by_a_hand=shown))
            result.warnings += [] if item.harmless else [str(item)]
        return result

    def judge(self, hands: Iterable[Hand]) -> Result:
        result = Result()
        self._add(hands, result)
        return result

    def _add(self, hands: Iterable[Hand], result: Result) -> Ruling | None:
        """Returns the last ruling."""
        ruling, line_of, selection = None, LINE_OF.get(self.style), self.selection or None
        for hand in hands:
            if selection is not None and not selection.takes(hand):
                result.tally.undated += selection.lacks_a_date(hand)
                continue
            ruling, place = self.referee.rule(hand), len(result.traces)
            if line_of:
                result.lines.append(line_of(ruling))
            elif not place or self.keep_all or needs_attention(ruling):
                result.rulings[place] = ruling
            result.traces.append(trace_of(ruling))
            result.tally.count(ruling)
            if ruling.corrections:
                result.debts += debts_of(ruling)
        return ruling
