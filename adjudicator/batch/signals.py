"""The signals that stop a run, and how clean-up and workers are kept safe from them."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

INTERRUPTED = 130  # The exit status.
STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def on_stop(handler: Callable[[int, object], None] | signal.Handlers) -> None:
    """A signal that is ignored, as under nohup, stays ignored."""
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def interrupt_once(number: int, frame: object) -> None:
    """Unwind as Ctrl-C does. A second interruption would abandon the clean-up half done."""
    on_stop(lambda *_: None)
    raise KeyboardInterrupt


@contextmanager
def sheltering_children() -> Iterator[None]:
    """A process started in the block hears no Ctrl-C before it has chosen what to do with one."""
    if sys.platform == "win32":
        import ctypes

        ignore_ctrl_c = ctypes.windll.kernel32.SetConsoleCtrlHandler  # Children inherit this.
        ignore_ctrl_c(None, True)
        try:
            yield
        finally:
            ignore_ctrl_c(None, False)
    else:
        import multiprocessing

        if multiprocessing.get_start_method() != "fork":
            from multiprocessing import resource_tracker

            resource_tracker.ensure_running()  # Starting it inside the block would end the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def leave_stopping_to_parent() -> None:
    """A terminal signals every process of a run. A `kill` still ends the worker that it names."""
    on_stop(signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
