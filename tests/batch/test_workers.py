import errno
import multiprocessing
import os
import re
import signal
import subprocess
from contextlib import suppress
from multiprocessing.connection import Connection

import pytest

from adjudicator.batch import cluster as dask_pool
from adjudicator.batch import processes, referee, units, workers
from adjudicator.readers import decoding
from tests.cli.running import (
    COMMAND,
    PATIENCE,
    log,
    posix_only,
    records,
    run,
    saved,
    site_hands,
    verdicts,
    words,
)
from tests.support import sample

forked = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="workers must inherit a patch"
)
TENTH = "100000000009"


@pytest.fixture
def long_log(tmp_path, monkeypatch):
    """Forty hands, one of them overpaid, that make about ten units of work."""
    monkeypatch.setattr(decoding, "BLOCK", 2_000)
    monkeypatch.setattr(units, "_HEAD", 2_000)
    monkeypatch.setattr(units, "LOG_UNIT_SIZE", 4_000)
    monkeypatch.setattr(workers, "UNIT_SIZE", 1_000)
    hands = list(site_hands(40))
    loser = re.search(r"(?m)^(\w+): folds", hands[20])[1]
    hands[20] = re.sub(r"(?m)^\w+ collected", f"{loser} collected", hands[20])
    return saved(tmp_path / "log.txt", "".join(hands))


@pytest.fixture
def cluster(tmp_path):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path / "dask"),
    ) as started:
        yield started


def at_the_tenth_hand(monkeypatch, trouble):
    house_for = referee.Referee.house_for

    def troubled(self, hand):
        if hand.id == TENTH:
            trouble()
        return house_for(self, hand)

    monkeypatch.setattr(referee.Referee, "house_for", troubled)


def crash():
    assert multiprocessing.parent_process(), "not in a worker"
    os.kill(os.getpid(), signal.SIGKILL)


def among_the_first(times, folder):
    """Counted across processes."""
    for number in range(times):
        with suppress(FileExistsError):
            (folder / f"{number}.turn").touch(exist_ok=False)
            return True
    return False


@pytest.mark.parametrize("style", ["text", "jsonl", "csv"])
def test_two_jobs_write_what_one_does(long_log, monkeypatch, style):
    hired, hire = [], processes.Processes
    monkeypatch.setattr(processes, "Processes", lambda job, n: hired.append(n) or hire(job, n))
    one, two = (run("check", long_log, "--format", style, "--jobs", jobs) for jobs in (1, 2))
    assert hired == [2]
    assert (two.exit_code, two.stdout, two.stderr) == (1, one.stdout, one.stderr)


@forked
@pytest.mark.parametrize("deaths", [1, 2, 4])
def test_workers_that_are_killed_cost_no_hand(long_log, monkeypatch, tmp_path, deaths):
    expected = run("check", long_log, "--format", "jsonl", "-j1").stdout
    at_the_tenth_hand(monkeypatch, lambda: among_the_first(deaths, tmp_path) and crash())
    result = run("check", long_log, "--format", "jsonl", "-j2")
    assert result.stdout == expected
    assert f"{deaths} worker{'s' * (deaths > 1)} that crashed" in words(result.stderr)


@forked
@posix_only
def test_a_worker_killed_halfway_through_its_reply_costs_no_hand(long_log, monkeypatch, tmp_path):
    def send_half(pipe, data):
        if multiprocessing.parent_process() and len(data) > 99 and among_the_first(1, tmp_path):
            send(pipe, data[: len(data) // 2])
            crash()
        send(pipe, data)

    expected, send = run("check", long_log, "--format", "jsonl", "-j1").stdout, Connection._send
    monkeypatch.setattr(Connection, "_send", send_half)
    result = run("check", long_log, "--format", "jsonl", "-j2")
    assert result.stdout == expected
    assert "A worker crashed (signal 9)" in result.stderr


@forked
def test_a_hand_that_always_crashes_a_worker_is_named_and_costs_no_other(long_log, monkeypatch):
    expected = records(long_log, "-j1")
    at_the_tenth_hand(monkeypatch, crash)
    *found, fault = records(long_log, "-j2")
    assert f"Lines {expected.pop(9)['line']} to " in str(fault)
    assert "crash a worker (signal 9), and were not checked" in str(fault)
    assert found == expected


@forked
def test_workers_that_all_crash_end_the_run(long_log, monkeypatch):
    monkeypatch.setattr(workers, "_MOST_CRASHES_IN_A_ROW", 5)
    monkeypatch.setattr(referee.Referee, "house_for", lambda *_: crash())
    result = run("check", long_log, "-j2")
    assert result.exit_code == 2
    assert "Workers keep crashing (signal 9), so the run is not complete" in result.stderr


@pytest.mark.parametrize(
    ("room", "status", "said"), [(0, 2, "No worker could be started"), (1, 1, "goes on with 1")]
)
def test_a_system_with_no_room_for_more_workers(long_log, monkeypatch, room, status, said):
    def start_if_room(process):
        if len(started) == room:
            raise BlockingIOError(errno.EAGAIN, "Try again")
        started.append(start(process))

    started, start = [], multiprocessing.Process.start
    monkeypatch.setattr(multiprocessing.Process, "start", start_if_room)
    result = run("check", long_log, "-j2")
    assert (result.exit_code, said in result.stderr) == (status, True)


@pytest.mark.parametrize(
    "name",
    ["pokerstars/cash.txt", "ipoker/showdown.xml", "phh/several.phhs", "ohh/three-hands.ohh"],
)
def test_halves_hold_the_same_hands_as_the_whole(name):
    def hands(parts):
        return [(h.line, h.id, h.table, h.events) for part in parts for h in part.hands()]

    (whole,) = units.units_of([sample(name) * 3], name)
    assert len(whole.halves()) == 2
    assert hands(whole.halves()) == hands([whole])


def test_an_internal_error_spoils_one_hand(long_log, monkeypatch):
    expected = verdicts(long_log, "-j1")
    expected[9] = "unreadable"
    at_the_tenth_hand(monkeypatch, lambda: 1 / 0)
    assert verdicts(long_log, "-j1") == expected
    assert "ZeroDivisionError" in run("check", long_log, "-j1").stdout


def test_a_cluster_gives_the_same_rulings_until_its_workers_go(long_log, cluster, monkeypatch):
    shared = records(long_log, "--scheduler", cluster.scheduler_address)
    assert len(shared) == 40
    assert shared == records(long_log, "-j1")

    def lose_the_worker_and_submit(pool, batch):
        for nanny in cluster.workers.values():
            cluster.sync(nanny.close)
        return submit(pool, batch)

    submit = dask_pool.Cluster.submit
    monkeypatch.setattr(dask_pool.Cluster, "submit", lose_the_worker_and_submit)
    monkeypatch.setattr(dask_pool, "_PATIENCE", 0)
    result = run("check", long_log, "--scheduler", cluster.scheduler_address)
    assert result.exit_code == 2
    assert "The Dask cluster has no workers. Waiting" in result.stderr
    assert "No worker joined the Dask cluster, so the run is not complete." in result.stderr


def test_losing_the_cluster_is_reported_in_a_line(tmp_path, cluster):
    path = saved(tmp_path / "log.txt", log(40) * 200)
    command = [*COMMAND, "check", path, "--format=jsonl", "--scheduler", cluster.scheduler_address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            cluster.close()
            errors = process.communicate(timeout=PATIENCE)[1].decode()
        finally:
            process.kill()
    assert errors.strip() == "adjudicator: The connection to the Dask scheduler was lost."
    assert process.returncode == 2
