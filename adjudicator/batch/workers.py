"""Shares batches among worker processes or a cluster, and returns their results in order."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from itertools import chain, islice
from typing import Protocol

from adjudicator.batch.signals import on_stop, uninterrupted
from adjudicator.batch.units import UNIT_SIZE, Unit
from adjudicator.batch.work import Batch, Job, Result
from adjudicator.report.tally import Fault

_WORTH_SHARING = 3  # Batches. Fewer are done sooner than workers can start.
_MOST_PER_BATCH = 500
_MOST_WORKERS = 61  # Windows can wait on no more.
_LOST = "The connection to the Dask scheduler was lost."


class ClusterError(Exception):
    pass


class Pool(Protocol):
    size: int

    def submit(self, job: Job, batch: Batch) -> Future[Result]: ...

    def succeeds(self, future: Future[Result]) -> bool:
        """Waits for the outcome."""

    def recover(self) -> None: ...

    def dismiss(self) -> None: ...


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def batches_of(items: Iterable[Unit | Fault]) -> Iterator[Batch]:
    """Small files travel together, so that each is not a round trip to a worker."""
    batch: Batch = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item.text) if isinstance(item, Unit) else 0
        fault_follows = isinstance(item, Unit) and item.cut_short
        if (size >= UNIT_SIZE * 0.9 or len(batch) >= _MOST_PER_BATCH) and not fault_follows:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def results(
    job: Job, items: Iterable[Unit | Fault], jobs: int | None, scheduler: str | None
) -> Generator[Result, None, None]:
    batches = batches_of(items)
    first = list(islice(batches, _WORTH_SHARING))
    workers = min(jobs or cores(), _MOST_WORKERS)
    if not scheduler and (workers == 1 or len(first) < (2 if jobs else _WORTH_SHARING)):
        _collect_less_often()
        yield from map(job.run, chain(first, batches))
        return
    pool: Pool = Cluster(scheduler) if scheduler else Workers(workers)
    try:
        yield from _in_order(pool, job, chain(first, batches))
    finally:
        pool.dismiss()


def _in_order(pool: Pool, job: Job, batches: Iterator[Batch]) -> Iterator[Result]:
    """Only a few batches are out at a time, which is what keeps memory flat."""
    out: deque[tuple[Batch, Future[Result]]] = deque()
    while True:
        out += [
            (batch, pool.submit(job, batch)) for batch in islice(batches, 3 * pool.size - len(out))
        ]
        if not out:
            return
        if pool.succeeds(out[0][1]):
            yield out.popleft()[1].result()
            continue
        # A crash takes every batch in hand with it. Each is tried again alone, to find the cause.
        pool.recover()
        yield _crash("A worker crashed. Its hands are being checked again.")
        while out:
            batch, future = out.popleft()
            finished = future.done() and not future.cancelled() and future.exception() is None
            yield from [future.result()] if finished else _alone(pool, job, batch)


def _alone(pool: Pool, job: Job, batch: Batch) -> Iterator[Result]:
    for item in batch:
        future = pool.submit(job, [item])
        if isinstance(item, Unit) and not pool.succeeds(future):
            pool.recover()
            last = item.line + item.text.rstrip("\n").count("\n")
            result = job.run(
                [
                    Fault(
                        item.source,
                        f"Lines {item.line} to {last} crash a worker, and were not checked.",
                    )
                ]
            )
            result.tally.crashes = 1
            yield result
        else:
            yield job.run([item]) if isinstance(item, Fault) else future.result()


def _crash(warning: str) -> Result:
    result = Result(warnings=[warning])
    result.tally.crashes = 1
    return result


def _collect_less_often() -> None:
    """Hands leave almost no cycles behind, and looking for them costs a tenth of the run."""
    gc.set_threshold(50_000)


class Workers:
    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = ProcessPoolExecutor(size, initializer=_start_worker)

    def submit(self, job: Job, batch: Batch) -> Future[Result]:
        try:
            with uninterrupted():  # This is when workers start, and half a pool cannot be closed.
                return self._pool.submit(job.run, batch)
        except RuntimeError as error:  # The pool broke since the last result.
            failed: Future[Result] = Future()
            failed.set_exception(error)
            return failed

    def succeeds(self, future: Future[Result]) -> bool:
        return future.exception() is None

    def recover(self) -> None:
        self.dismiss()
        self._pool = ProcessPoolExecutor(self.size, initializer=_start_worker)

    def dismiss(self) -> None:
        # A worker that is killed while sending its result leaves the pool waiting for the rest.
        with uninterrupted():
            self._pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    on_stop(signal.SIG_IGN)  # The parent decides when to stop...
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # ...and a broken pool ends its workers so.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    _collect_less_often()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise ClusterError(
                "--scheduler needs the 'cluster' extra: pip install '.[cluster]'."
            ) from None
        # Dask would log tracebacks for the faults that are reported here in a line.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=10, set_as_default=False)
            self._client.wait_for_workers(1, timeout=30)
        except (OSError, ValueError, RuntimeError) as error:
            raise ClusterError(
                f"No Dask scheduler with workers answers at {address}: {error}"
            ) from None
        self.size = max(1, sum(self._client.nthreads().values()))
        self._executor = self._client.get_executor(pure=False)

    def submit(self, job: Job, batch: Batch) -> Future[Result]:
        try:
            future: Future[Result] = self._executor.submit(job.run, batch)
        except Exception:
            self._require_connection()
            raise
        return future

    def succeeds(self, future: Future[Result]) -> bool:
        """Work that is out when the scheduler goes is either cancelled or never answered."""
        while not wait([future], timeout=1).done:
            self._require_connection()
        if future.cancelled():
            raise ClusterError(_LOST)
        return future.exception() is None

    def recover(self) -> None:
        """The scheduler replaces its own workers."""
        self._require_connection()

    def _require_connection(self) -> None:
        if self._client.status != "running":
            raise ClusterError(_LOST)

    def dismiss(self) -> None:
        self._client.close()
