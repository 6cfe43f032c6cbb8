"""What only neighbouring hands can show: a stack that jumps, and one id with two results.

Each hand leaves a small `Trace`, wherever it was checked. They are compared in one place and in
input order, so the notes are the same with any number of workers.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from adjudicator.batch.identity import is_long_id
from adjudicator.batch.scratch import as_bytes, as_text, scratch_database
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.ruling import Finding, Ruling, Verdict
from adjudicator.rulebook.citations import cite
from adjudicator.rulebook.rules import rules

_TABLES_KEPT = 2_000
_LONGEST_BREAK = 600  # Seconds. After more, a player may have left and bought in again.
_SMALLEST_JUMP = 5  # Big blinds. Sites take fees and round stacks, and say nothing of it.
_ZONE = slice(len("2026-03-01T21:40:00"), None)
_UNVERIFIED = Verdict.UNVERIFIED


class Trace(Struct, frozen=True):
    """What is kept of a hand to compare it with others."""

    source: str
    line: int
    site: str
    game: str | None
    house: str
    hand: str | None
    table: str | None
    time: str | None
    result: str
    tournament: bool
    big_blind: Chips
    chip: Chips
    anonymous: bool
    stacks: dict[int, tuple[str, Chips, Chips]]  # By seat: whose it is, and before and after.


def trace_of(ruling: Ruling) -> Trace | None:
    paid, put_in = ruling.paid, ruling.put_in
    if not paid or not put_in or ruling.verdict is _UNVERIFIED:
        return None
    stacks = {}
    result = "/".join(map("".join, ruling.boards))
    for seat in ruling.seats:
        name, stack = seat.player, seat.stack
        if won := paid.get(name, 0):
            result += f" {seat.number}:{won}"  # Two players' logs may name the others differently.
        if stack and name in put_in:
            stacks[seat.number] = name, stack, stack - put_in[name] + won
    return Trace(
        ruling.source,
        ruling.line,
        ruling.site,
        ruling.game,
        ruling.house,
        ruling.hand,
        ruling.table,
        ruling.time,
        result,
        ruling.tournament,
        ruling.big_blind,
        ruling.chip,
        ruling.anonymous,
        stacks,
    )


def in_outline(trace: Trace) -> Ruling:
    """Make a bare ruling to carry a note, since a clean hand's own stayed with its worker."""
    heading = trace.source, trace.line, trace.hand, trace.site, trace.game
    return Ruling(*heading, None, trace.house, "", table=trace.table, time=trace.time)


class Neighbours:
    """Remembers the last hand at each table, and on disk the result of every hand."""

    def __init__(self, ignored: frozenset[str] = frozenset()) -> None:
        self.ignored = ignored
        self._last: dict[tuple[str, str], Trace] = {}
        self._seen = scratch_database(
            "CREATE TABLE seen (hand PRIMARY KEY, result, place) WITHOUT ROWID"
        )

    def notes_on(self, traces: Sequence[Trace | None]) -> list[tuple[int, Trace, Finding]]:
        """Find the notes on some hands, each with the place of its hand in `traces`."""
        present = [(place, trace) for place, trace in enumerate(traces) if trace]
        notes = [*self._jumps(present), *self._conflicts(present)]
        at = dict(present)
        return [(place, at[place], note) for place, note in notes if note.rule not in self.ignored]

    def _jumps(self, traces: Iterable[tuple[int, Trace]]) -> Iterator[tuple[int, Finding]]:
        for place, trace in traces:
            if trace.table is None:
                continue
            last = self._last.pop((trace.site, trace.table), None)
            self._last[trace.site, trace.table] = trace
            if last and (note := _jump(last, trace)):
                yield place, note
            elif not last and len(self._last) > _TABLES_KEPT:
                del self._last[next(iter(self._last))]

    def _conflicts(self, traces: Iterable[tuple[int, Trace]]) -> Iterator[tuple[int, Finding]]:
        known = [(place, trace, key) for place, trace in traces if (key := _identity(trace))]
        if not known:
            return
        rows = [(key, t.result, as_bytes(f"{t.source}:{t.line}")) for _, t, key in known]
        database = self._seen()
        added = database.executemany("INSERT OR IGNORE INTO seen VALUES (?, ?, ?)", rows).rowcount
        for place, trace, key in known if added < len(rows) else ():
            query = "SELECT result, place FROM seen WHERE hand = ?"
            result, where = database.execute(query, (key,)).fetchone()
            if result != trace.result:
                message = f"Hand {trace.hand} is also at {as_text(where)}, with another result."
                yield place, _note("conflicting-copy", trace, None, message)


def _identity(trace: Trace) -> bytearray | None:
    """Give the key by which two records claim to be one hand, whatever their results."""
    if is_long_id(trace.hand) and trace.site != "notes":
        return as_bytes(f"{trace.site} {trace.hand} {trace.table}")
    if trace.hand and trace.time:  # PokerNow names its table only in the file's name.
        names = sorted(name for name, _, _ in trace.stacks.values())
        return as_bytes(f"{trace.site} {trace.hand} {trace.time} {names}")
    return None


def _jump(last: Trace, this: Trace) -> Finding | None:
    first, then = (this, last) if _is_earlier(this, last) else (last, this)
    if last.hand == this.hand or (seat := _lone_jump(first, then)) is None:
        return None
    if abs(_seconds_between(last, this)) > _LONGEST_BREAK:
        return None
    (name, had, _), (_, _, left) = then.stacks[seat], first.stacks[seat]
    message = (
        f"{f'Seat {seat}' if then.anonymous else name} ended hand {first.hand} with "
        f"{show_amount(left, then.chip)}, and began hand {then.hand} with "
        f"{show_amount(had, then.chip)}."
    )
    return _note("stack-changed", this, this.stacks[seat][0], message)


def _lone_jump(first: Trace, then: Trace) -> int | None:
    """Find the one seat whose stack is wrong, if the others show that no hand is missing."""
    changes, unchanged, earlier = {}, 0, first.stacks
    for seat, (name, had, _) in then.stacks.items():
        if seat not in earlier:
            continue
        earlier_name, _, left = earlier[seat]
        # Some sites rename the opponents for each hand. The same stack is the same player.
        if left == had:
            unchanged += 1
        elif left and (earlier_name == name or then.anonymous):
            changes[seat] = had - left
    if not changes:
        return None
    suspects = [s for s, change in changes.items() if change < 0 or then.tournament]
    if len(suspects) != 1 or not unchanged:
        return None
    # Only a name would show that a seat has a new player, as is usual in these games.
    if then.anonymous and (then.tournament or unchanged < len(changes)):
        return None
    size, gained = abs(changes[suspects[0]]), sum(c for c in changes.values() if c > 0)
    won_unseen = not then.tournament and 3 * size <= 4 * gained <= 5 * size
    return None if won_unseen or not 0 < _SMALLEST_JUMP * then.big_blind <= size else suspects[0]


def _is_earlier(this: Trace, last: Trace) -> bool:
    """Tell whether a log lists its newest hand first. Times in one zone sort as written."""
    if this.time and last.time and this.time[_ZONE] == last.time[_ZONE]:
        return this.time < last.time
    return _seconds_between(last, this) < 0


def _seconds_between(last: Trace, this: Trace) -> float:
    if not last.time or not this.time:
        return 0
    try:
        return (
            datetime.fromisoformat(this.time) - datetime.fromisoformat(last.time)
        ).total_seconds()
    except (TypeError, ValueError):  # Only one of them has a zone.
        return 0


def _note(rule_id: str, trace: Trace, player: str | None, message: str) -> Finding:
    rule = rules()[rule_id]
    citations = cite(rule.cites, trace.tournament)
    return Finding(
        rule_id, rule.severity, player, trace.line, 1, 0, message, rule.remedy, citations
    )


def with_notes_between(rulings: Iterable[Ruling]) -> Iterator[Ruling]:
    neighbours = Neighbours()
    for ruling in rulings:
        ruling.findings += [note for *_, note in neighbours.notes_on([trace_of(ruling)])]
        yield ruling
