"""Temporary databases, which keep an audit's memory flat however much it must remember."""

import weakref
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite3 import Connection


def scratch_database(schema: str) -> Callable[[], "Connection"]:
    """It is opened at the first call, as most runs need none, and goes when it is let go."""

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


def as_bytes(text: str) -> bytes:
    """A name may hold half a character, which SQLite refuses as text."""
    return text.encode("utf-8", "surrogatepass")


def as_text(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")
