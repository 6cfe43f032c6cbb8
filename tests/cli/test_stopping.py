import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.cli.running import COMMAND, PATIENCE, heed_signals, log, posix_only, saved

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
            send = os.kill if name == "SIGTERM" else os.killpg  # A terminal signals the group.
            with suppress(ProcessLookupError, PermissionError):
                send(process.pid, getattr(signal, name))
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
