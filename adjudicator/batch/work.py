"""One piece of work, the same in this process, in a worker or on a cluster."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from adjudicator.batch.debts import Debt, debts_of
from adjudicator.batch.referee import Referee
from adjudicator.model.hand import Hand
from adjudicator.model.ruling import Ruling
from adjudicator.report.answer import needs_attention
from adjudicator.report.record import json_line
from adjudicator.report.spreadsheet import csv_line
from adjudicator.report.style import Style
from adjudicator.report.tally import Tally

if TYPE_CHECKING:
    from adjudicator.batch.units import Unit


@dataclass(frozen=True, slots=True)
class Fault:
    """A file, or part of one, that could not be read."""

    source: str
    reason: str

    def __str__(self) -> str:
        return f"{self.source}: {self.reason}"


Batch: TypeAlias = "list[Unit | Fault]"


@dataclass(slots=True)
class Result:
    """JSON and CSV come back as `lines`. `rulings` is the first and any that need attention."""

    lines: str = ""
    rulings: list[Ruling] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    debts: list[Debt] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Job:
    referee: Referee
    style: Style
    hand_id: str | None = None
    keep_all: bool = False  # Clean hands are shown too, when a few were asked for by name.

    def run(self, batch: Batch) -> Result:
        result = self.judge(
            hand for item in batch if not isinstance(item, Fault) for hand in item.hands()
        )
        result.warnings = [str(item) for item in batch if isinstance(item, Fault)]
        result.tally.files_not_read = len(result.warnings)
        return result

    def judge(self, hands: Iterable[Hand]) -> Result:
        result, lines = Result(), []
        line_of = {Style.JSONL: json_line, Style.CSV: csv_line}.get(self.style)
        for hand in hands:
            if self.hand_id is not None and not has_id(hand, self.hand_id):
                continue
            ruling = self.referee.rule(hand)
            if line_of:
                lines.append(line_of(ruling))
            elif not result.tally.hands or self.keep_all or needs_attention(ruling):
                result.rulings.append(ruling)
            result.tally.count(ruling)
            if ruling.corrections:
                result.debts += debts_of(ruling)
        result.lines = "".join(lines)
        return result


def has_id(hand: Hand, wanted: str) -> bool:
    return hand.id in (wanted, wanted.removeprefix("#"))
