"""Temporary databases, which keep an audit's memory flat however much it must remember."""

import weakref
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite3 import Connection


def scratch_database(schema: str) -> Callable[[], "Connection"]:
    """Return a function that opens a database only if a run needs one. Dropping it closes it."""

    @cache
    def database() -> "Connection":
        import sqlite3

        connection = sqlite3.connect("", check_same_thread=False)
        connection.execute(schema)
        closers.append(connection.close)
        return connection

    closers: list[Callable[[], None]] = []
    weakref.finalize(database, lambda: [close() for close in closers])
    return database


def as_bytes(text: str) -> bytearray:
    """Encode text for SQLite, which refuses half a character, and is slower to take `bytes`."""
    return bytearray(text, "utf-8", "surrogatepass")


def as_text(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")
