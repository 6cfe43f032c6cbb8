import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.cli.running import CLEAN, COMMAND, PATIENCE, heed_signals, log, posix_only, saved

pytestmark = posix_only


@contextmanager
def busy_audit(folder, *options, prepare=heed_signals):
    """A run with two workers, in a process group of its own, that has begun to write."""
    path = saved(folder / "log.txt", log(40) * 150)
    command = [*COMMAND, "check", path, "--format=jsonl", "-j2", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, start_new_session=True, preexec_fn=prepare) as process:
        try:
            process.stdout.readline()
            workers = psutil.Process(process.pid).children()
            assert len(workers) >= 2
            yield process
            assert not psutil.wait_procs(workers, PATIENCE)[1]
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    errors = process.communicate(timeout=PATIENCE)[1]
    return process.returncode, errors


@pytest.mark.parametrize("names", ["SIGINT", "SIGTERM", "SIGHUP", "SIGINT SIGINT SIGINT SIGHUP"])
def test_signals_end_the_run_quietly_and_leave_nothing(tmp_path, names):
    with busy_audit(tmp_path, "--refunds", tmp_path / "owed.csv") as process:
        assert list(tmp_path.glob(".*.part"))
        for name in names.split():
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, getattr(signal, name))
            time.sleep(0.04)
        assert ending(process) == (130, b"")
    assert [path.name for path in tmp_path.iterdir()] == ["log.txt"]


def test_a_run_under_nohup_outlives_a_hang_up(tmp_path):
    def nohup():
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    with busy_audit(tmp_path, prepare=nohup) as process:
        os.killpg(process.pid, signal.SIGHUP)
        assert ending(process)[0] == 0


def test_a_closed_pipe_ends_the_run_quietly(tmp_path):
    with busy_audit(tmp_path) as process:
        process.stdout.close()
        assert ending(process) == (141, b"")


def test_workers_leave_when_the_run_is_killed(tmp_path):
    with busy_audit(tmp_path) as process:
        process.kill()
        assert ending(process) == (-signal.SIGKILL, b"")


def test_ctrl_c_is_quiet_while_spawned_workers_are_still_loading(tmp_path):
    script = """
import multiprocessing, os, signal, time
if __name__ == "__main__":
    from adjudicator.cli import main
    multiprocessing.set_start_method("spawn")
    main()
else:
    os.kill(os.getpid(), signal.SIGINT)  # The worker hears it first.
    time.sleep(0.05)
    os.killpg(0, signal.SIGINT)
"""
    command = [sys.executable, saved(tmp_path / "spawning.py", script), "check", "-j2"]
    done = subprocess.run(
        [*command, saved(tmp_path / "log.txt", log(40) * 30)],
        capture_output=True,
        timeout=PATIENCE,
        start_new_session=True,
        preexec_fn=heed_signals,
    )
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize("arguments", [["rule", CLEAN], ["--help"]], ids=["rich", "typer"])
def test_text_for_a_reader_that_has_gone(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run([*COMMAND, *arguments], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("redirection", "status", "said"),
    [
        ("--version >&-", 2, "adjudicator: standard output: It is closed.\n"),
        ("--version >/dev/full", 2, "adjudicator: standard output: No space left on device.\n"),
        ("rule <&- 2>&-", 2, ""),
    ],
)
def test_standard_streams_that_are_closed_or_full(redirection, status, said):
    if "full" in redirection and not os.path.lexists("/dev/full"):
        pytest.skip("needs /dev/full")
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, "", said)
