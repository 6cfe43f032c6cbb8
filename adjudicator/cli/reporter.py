"""Writes results in the chosen format as they arrive, and closes with the totals."""

from typing import TYPE_CHECKING, TextIO

from adjudicator.batch.between_hands import Neighbours, in_outline
from adjudicator.batch.debts import Debts
from adjudicator.batch.work import LINE_OF, Job, Result
from adjudicator.cli.common import console, warn
from adjudicator.model.ruling import Ruling, Verdict
from adjudicator.report import record, spreadsheet
from adjudicator.report.answer import location, needs_attention
from adjudicator.report.style import Style
from adjudicator.report.tally import Kind, Tally, not_read

if TYPE_CHECKING:
    from adjudicator.report.terminal.page import Page

VIOLATION = 1
NOT_FULLY_CHECKED = 3


def page_on(stream: TextIO | None = None, stderr: bool = False) -> "Page":
    from adjudicator.report.terminal.page import Page

    return Page(console(stderr, stream))


class Reporter:
    def __init__(self, job: Job, stream: TextIO) -> None:
        self.style, self.keep_all, self.stream = job.style, job.keep_all, stream
        self.tally, self.debts, self._neighbours = Tally(), Debts(), Neighbours(job.referee.ignored)
        # A lone hand is shown whatever its verdict, so the first waits to see if it is alone.
        self._held: list[Ruling] = []
        self._left_out = 0

    def add(self, result: Result) -> None:
        for warning in result.warnings:
            warn(f"adjudicator: {warning}")
        if self.style is Style.CSV and result.lines and not self.tally.hands:
            self.stream.write(spreadsheet.csv_heading())
        self._add_notes_between_hands(result)
        self.stream.write("".join(result.lines))
        self.tally.add(result.tally)
        self.debts.add(result.debts)
        self._held += (result.rulings[place] for place in sorted(result.rulings))
        if self.tally.hands > 1 and self._held:
            self._held = [
                ruling for ruling in self._held if self.keep_all or needs_attention(ruling)
            ]
            if self.style is Style.TEXT:
                self._write_held()
            else:
                self._trim_held()

    def _add_notes_between_hands(self, result: Result) -> None:
        for place, trace, note in self._neighbours.notes_on(result.traces):
            result.tally.count_finding(Kind(note.rule, trace.site), trace.time)
            if result.lines:
                writer = record if self.style is Style.JSONL else spreadsheet
                result.lines[place] = writer.with_finding(result.lines[place], note)
            else:
                result.rulings.setdefault(place, in_outline(trace)).findings.append(note)

    def _write_held(self) -> None:
        from adjudicator.report.terminal.ruling import write_ruling

        page = page_on(self.stream)
        for ruling in self._held:
            if self.tally.hands > 1:
                page.say(f"== {location(ruling)}", style="bold cyan")
            write_ruling(page, ruling)
            if self.tally.hands > 1:
                page.gap()
            page.print()
        self._held = []

    def _trim_held(self) -> None:
        from adjudicator.report.html.pages import MOST_RECORDS

        self._left_out += len(self._held[MOST_RECORDS:])
        del self._held[MOST_RECORDS:]

    def finish(self) -> None:
        tally = self.tally
        self.debts.sum_up(tally)
        if self.style is Style.HTML:
            from adjudicator.report.html.pages import to_html

            self.stream.write(to_html(self._held, tally, self._left_out))
        elif self.style is Style.TEXT:
            self._write_held()
        else:
            unnamed = [not_read(fault) for fault in tally.not_read if not fault.shown_by_a_hand]
            self.stream.writelines(map(LINE_OF[self.style], unnamed))
        if tally.hands > 1 or tally.files or tally.undated:
            from adjudicator.report.listings import listings_of
            from adjudicator.report.terminal.totals import write_totals

            # The other formats are for programs, so their totals go beside them, not into them.
            self.stream.flush()
            page = page_on(self.stream) if self.style is Style.TEXT else page_on(stderr=True)
            write_totals(page, listings_of(tally))
            page.print()


def exit_status(tally: Tally, exit_zero: bool) -> int:
    if exit_zero:
        return 0
    if tally.with_verdict(Verdict.VIOLATION):
        return VIOLATION
    all_clean = tally.with_verdict(Verdict.CLEAN) == tally.hands and not tally.not_read
    return 0 if all_clean else NOT_FULLY_CHECKED
