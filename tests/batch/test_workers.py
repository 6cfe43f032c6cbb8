import multiprocessing
import os
import signal
import subprocess

import pytest

from adjudicator.batch import referee, units, workers
from adjudicator.batch.signals import uninterrupted
from adjudicator.readers import decoding
from tests.cli.running import COMMAND, PATIENCE, log, records, run, saved, verdicts, words

forked = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="workers must inherit a patch"
)
TENTH = "100000000009"


@pytest.fixture
def long_log(tmp_path, monkeypatch):
    """Forty hands, one of them overpaid, that make about ten units of work."""
    monkeypatch.setattr(decoding, "BLOCK", 2_000)
    monkeypatch.setattr(units, "_HEAD", 2_000)
    monkeypatch.setattr(units, "UNIT_SIZE", 4_000)
    monkeypatch.setattr(workers, "UNIT_SIZE", 1_000)
    text = log(40).replace("ge0uIvtNm collected $28.32", "25035Hy collected $28.32")
    return saved(tmp_path / "log.txt", text)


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
    rule_on = referee.rule_on

    def troubled(hand, *rest):
        if hand.id == TENTH:
            trouble()
        return rule_on(hand, *rest)

    monkeypatch.setattr(referee, "rule_on", troubled)


def crash():
    assert multiprocessing.parent_process(), "not in a worker"
    os._exit(1)


@pytest.mark.parametrize("style", ["text", "jsonl", "csv"])
def test_two_jobs_write_what_one_does(long_log, monkeypatch, style):
    hired, hire = [], workers.Workers
    monkeypatch.setattr(workers, "Workers", lambda size: hired.append(size) or hire(size))
    one, two = (run("check", long_log, "--format", style, "--jobs", jobs) for jobs in (1, 2))
    assert hired == [2]
    assert (two.exit_code, two.stdout, two.stderr) == (1, one.stdout, one.stderr)


@forked
def test_a_worker_that_crashes_once_costs_no_hand(long_log, monkeypatch, tmp_path):
    def crash_once():
        if not (tmp_path / "crashed").exists():
            (tmp_path / "crashed").touch()
            crash()

    expected = run("check", long_log, "--format", "jsonl", "-j1").stdout
    at_the_tenth_hand(monkeypatch, crash_once)
    result = run("check", long_log, "--format", "jsonl", "-j2")
    assert result.stdout == expected
    assert "1 worker that crashed" in words(result.stderr)


@forked
def test_hands_that_always_crash_a_worker_are_named_and_the_rest_checked(long_log, monkeypatch):
    at_the_tenth_hand(monkeypatch, crash)
    result = run("check", long_log, "--format", "jsonl", "-j2")
    assert "crash a worker, and were not checked" in result.stderr
    assert TENTH not in result.stdout
    assert 30 < len(result.stdout.splitlines()) < 40


def test_an_internal_error_spoils_one_hand(long_log, monkeypatch):
    expected = verdicts(long_log, "-j1")
    expected[9] = "unreadable"
    at_the_tenth_hand(monkeypatch, lambda: 1 / 0)
    assert verdicts(long_log, "-j1") == expected
    assert "ZeroDivisionError" in run("check", long_log, "-j1").stdout


def test_a_signal_waits_for_the_end_of_an_uninterrupted_block():
    steps = []
    before = signal.signal(signal.SIGTERM, lambda *_: steps.append("signal"))
    try:
        with uninterrupted():
            signal.raise_signal(signal.SIGTERM)
            steps.append("clean-up")
    finally:
        signal.signal(signal.SIGTERM, before)
    assert steps == ["clean-up", "signal"]


def test_a_cluster_gives_the_same_rulings(long_log, cluster):
    shared = records(long_log, "--scheduler", cluster.scheduler_address)
    assert len(shared) == 40
    assert shared == records(long_log, "-j1")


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
