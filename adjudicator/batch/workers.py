"""Shares batches among worker processes or a cluster, and returns their results in order."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import chain, islice
from typing import Any

from adjudicator.batch.pool import Crash, Pool, PoolError, collect_less_often
from adjudicator.batch.units import LOG_UNIT_SIZE, UNIT_SIZE, Unit
from adjudicator.batch.work import Batch, Job, Result
from adjudicator.report.tally import Tally, UnreadFile

_WORTH_SHARING = 3  # Batches. Fewer are done sooner than workers can start.
_MOST_PER_BATCH = 500
_MOST_WORKERS = 61  # Windows can wait on no more.
_TRIES_ALONE = 3  # Crashes before a hand is taken to be their cause.
_MOST_CRASHES_IN_A_ROW = 30  # Finding one bad hand in a batch may take twenty.


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def batches_of(items: Iterable[Unit | UnreadFile], about: int) -> Iterator[Batch]:
    """Group units into batches of `about` so many characters, as each batch has a cost."""
    batch: Batch = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item.text) if isinstance(item, Unit) else 0
        unread_follows = isinstance(item, Unit) and item.cut_short
        if (size >= about * 0.9 or len(batch) >= _MOST_PER_BATCH) and not unread_follows:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def results(
    job: Job, items: Iterable[Unit | UnreadFile], jobs: int | None, scheduler: str | None
) -> Generator[Result, None, None]:
    """Run a job and yield its results in order, sharing the work if there is enough of it."""
    batches = batches_of(items, UNIT_SIZE)
    first = list(islice(batches, _WORTH_SHARING))
    workers = min(jobs or cores(), _MOST_WORKERS)
    if not scheduler and (workers == 1 or len(first) < (2 if jobs else _WORTH_SHARING)):
        collect_less_often()
        # With no worker to send them to, the smallest batches are the quickest.
        units = chain.from_iterable(chain(first, batches))
        yield from map(job.run, batches_of(units, LOG_UNIT_SIZE))
        return
    pool = _pool(job, workers, scheduler)
    try:
        yield from _Foreman(job, pool).in_order(chain(first, batches))
    finally:
        pool.dismiss()


def _pool(job: Job, workers: int, scheduler: str | None) -> Pool[Any]:
    # Each is imported here, so that a run in one process waits for neither.
    if scheduler:
        from adjudicator.batch.cluster import Cluster

        return Cluster(job, scheduler)
    from adjudicator.batch.processes import Processes

    return Processes(job, workers)


class _Foreman:
    """Sees that each hand is counted once, whatever happens to the workers."""

    def __init__(self, job: Job, pool: Pool[Any]) -> None:
        self.job, self.pool = job, pool
        self._crashes_in_a_row = 0

    def in_order(self, batches: Iterator[Batch]) -> Iterator[Result]:
        """Yield each batch's result. Only a few are out at a time, which keeps memory flat."""
        pool = self.pool
        out: deque[tuple[Batch, object]] = deque()
        while True:
            room = max(0, 3 * pool.size - len(out))
            out += [(batch, pool.submit(batch)) for batch in islice(batches, room)]
            if not out:
                return
            batch, ticket = out.popleft()
            if crash := (yield from self._await(ticket)):
                warning = f"A worker crashed ({crash.cause}). Its hands are being checked again."
                yield Result(warnings=[warning])
                yield from self._retry(batch)

    def _retry(self, batch: Batch) -> Iterator[Result]:
        """Retry a batch that crashed, halving it until it passes or one hand is left."""
        halves = _halves(batch)
        for _ in range(1 if halves else _TRIES_ALONE):
            crash = yield from self._await(self.pool.submit(batch))
            if not crash:
                return
        for half in halves:
            yield from self._retry(half)
        if crash and not halves:
            yield self.job.run([_not_checked(item, crash) for item in batch])

    def _await(self, ticket: object) -> Generator[Result, None, Crash | None]:
        outcome = yield from self.pool.outcome(ticket)
        if isinstance(outcome, Result):
            self._crashes_in_a_row = 0
            yield outcome
            return None
        self._crashes_in_a_row += 1
        if self._crashes_in_a_row >= _MOST_CRASHES_IN_A_ROW:
            raise PoolError(
                f"Workers keep crashing ({outcome.cause}), so the run is not complete. "
                "Try it in one process, with --jobs 1."
            )
        yield Result(tally=Tally(crashes=1))
        return outcome


def _halves(batch: Batch) -> list[Batch]:
    if middle := len(batch) // 2:
        return [batch[:middle], batch[middle:]]
    return [[half] for half in batch[0].halves()] if isinstance(batch[0], Unit) else []


def _not_checked(item: Unit | UnreadFile, crash: Crash) -> UnreadFile:
    if isinstance(item, UnreadFile):
        return item
    last = item.line + item.text.rstrip("\n").count("\n")
    lines = f"Lines {item.line} to {last}"
    return UnreadFile(item.source, f"{lines} crash a worker ({crash.cause}), and were not checked.")
