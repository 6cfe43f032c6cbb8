"""Writes results in the chosen format as they arrive, and closes with the totals."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING, TextIO

from adjudicator.batch.between_hands import Neighbours, Trace, in_outline
from adjudicator.batch.debts import Debts
from adjudicator.batch.work import Job, Result
from adjudicator.cli.common import console, warn
from adjudicator.model.ruling import Finding, Ruling
from adjudicator.report.answer import location, needs_attention
from adjudicator.report.claims import FindingKind
from adjudicator.report.concerns import FAIL_BY_DEFAULT, Concern
from adjudicator.report.html.exhibits import Exhibits
from adjudicator.report.scope import Scope
from adjudicator.report.style import Style, line_writer
from adjudicator.report.tally import Tally, ruling_on_unread

if TYPE_CHECKING:
    from adjudicator.batch.baseline import BaselineEntry
    from adjudicator.report.terminal.page import Page

VIOLATION = 1
NOT_FULLY_CHECKED = 3


def page_on(stream: TextIO | None = None, stderr: bool = False) -> "Page":
    from adjudicator.report.terminal.page import Page

    return Page(console(stderr, stream))


class Reporter:
    """The writer of one run's output, which also keeps its totals and debts."""

    def __init__(self, job: Job, stream: TextIO) -> None:
        self.job, self.style, self.stream = job, job.style, stream
        self._writer = line_writer(job.style)
        self.tally, self.debts, self._neighbours = Tally(), Debts(), Neighbours(job.referee.ignored)
        # A lone hand is shown whatever its verdict, so the first waits to see if it is alone.
        self._held: list[tuple[Ruling, bool]] = []  # Each with whether to show it among others.
        self._exhibits = Exhibits()

    def add(self, result: Result) -> None:
        for warning in result.warnings:
            warn(f"adjudicator: {warning}")
        if self._writer and result.lines and not self.tally.hands:
            self.stream.write(self._writer.heading)
        self._add_notes_between_hands(result)
        self.stream.write("".join(result.lines))
        self.tally.add(result.tally)
        self.debts.add(result.claims)
        for place, ruling in sorted(result.rulings.items()):
            is_wanted = needs_attention(ruling) and place not in result.accepted
            self._held.append((ruling, self.job.keep_all or is_wanted))
        if self.tally.hands > 1:
            self._show_held()

    def _add_notes_between_hands(self, result: Result) -> None:
        for place, trace, note in self._neighbours.notes_on(result.traces):
            is_accepted = self._is_accepted(trace, note, result.entries)
            if is_accepted:
                result.tally.accepted[note.rule] += 1
            else:
                kind = FindingKind(note.rule, trace.site, "", note.severity)
                result.tally.count_finding(kind, trace.time)
                result.accepted.discard(place)
            if self._writer:
                result.lines[place] = self._writer.with_finding(result.lines[place], note)
            elif not is_accepted:
                result.rulings.setdefault(place, in_outline(trace)).findings.append(note)

    def _is_accepted(self, trace: Trace, note: Finding, entries: "list[BaselineEntry]") -> bool:
        if self.job.baseline is None:
            return False
        from adjudicator.batch.baseline import entry_between_hands

        entries.append(entry := entry_between_hands(trace, note))
        return entry.key in self.job.baseline

    def _show_held(self) -> None:
        show = self._write_text if self.style is Style.TEXT else self._exhibits.add
        for ruling, is_wanted in self._held:
            if is_wanted or self.tally.hands == 1:
                show(ruling)
        self._held = []

    def _write_text(self, ruling: Ruling) -> None:
        from adjudicator.report.terminal.ruling import write_ruling

        if self.tally.hands > 1:
            self._page.say(f"== {location(ruling)}", style="bold cyan")
        write_ruling(self._page, ruling)
        if self.tally.hands > 1:
            self._page.gap()
        self._page.print()

    @cached_property
    def _page(self) -> "Page":
        return page_on(self.stream)

    def _write_html(self, scope: Scope) -> None:
        from adjudicator.report.html.pages import audit_page, dispute_page

        if self.tally.hands == 1 and not self.tally.files:
            ruling, _ = self._held[0]
            house = self.job.referee.house or self.job.referee.default
            is_online = ruling.site != "notes" or bool(house and house.server_record)
            self.stream.write(dispute_page(ruling, to_sign=not is_online))
        else:
            self._show_held()
            self.stream.writelines(audit_page(self.tally, scope, self._exhibits))

    def finish(self, scope: Scope | None = None) -> None:
        tally = self.tally
        self.debts.sum_up(tally)
        if self._writer:
            unnamed = (unread for unread in tally.not_read if not unread.shown_by_a_hand)
            self.stream.writelines(map(self._writer.line, map(ruling_on_unread, unnamed)))
        elif self.style is Style.HTML:
            self._write_html(scope or Scope((), {}))
        else:
            self._show_held()
        if tally.hands > 1 or tally.files or tally.undated or tally.accepted:
            from adjudicator.report.listings import listings_of
            from adjudicator.report.terminal.totals import write_totals

            # The other formats are for programs, so their totals go beside them, not into them.
            self.stream.flush()
            page = self._page if self.style is Style.TEXT else page_on(stderr=True)
            write_totals(page, listings_of(tally))
            page.print()


def failures(tally: Tally, fail_on: Collection[Concern]) -> list[Concern]:
    return [concern for concern in Concern if concern in fail_on and tally.with_concern(concern)]


def exit_status(
    tally: Tally, exit_zero: bool, fail_on: Collection[Concern] = FAIL_BY_DEFAULT
) -> int:
    if exit_zero or not (failed := failures(tally, fail_on)):
        return 0
    return VIOLATION if Concern.VIOLATION in failed else NOT_FULLY_CHECKED
