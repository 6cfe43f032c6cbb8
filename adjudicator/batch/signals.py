"""The signals that stop a run, and how clean-up is kept safe from them."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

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
def uninterrupted() -> Iterator[None]:
    """A signal that arrives in the block takes effect at its end."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handlers = {number: signal.getsignal(number) for number in STOP_SIGNALS}
    arrived: list[int] = []
    on_stop(lambda number, _: arrived.append(number))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])
