"""The log's SQLite file. Entries are only ever added."""

import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass, fields
from datetime import date, datetime
from pathlib import Path

from adjudicator.desk.log.incident import (
    DECISIONS,
    Amendment,
    FormError,
    Given,
    Incident,
    Report,
    fingerprint,
)
from adjudicator.model.copies import replace

FORMAT = 1
FILE_NAME = "incidents.sqlite"

_APPLICATION = int.from_bytes(b"ADJL")
_MAGIC = b"SQLite format 3\0"
_PATIENCE = 20  # Seconds to wait for another program's write.
_BATCH = 500
_LARGEST_NUMBER = 2**63 - 1
_REPORT, _GIVEN = (", ".join(f'"{f.name}"' for f in fields(kind)) for kind in (Report, Given))


class LogError(Exception):
    """The log cannot be opened, read or written. Nothing in it has changed."""


@dataclass(frozen=True, slots=True)
class Search:
    """Every word must begin some word of the incident. The days are inclusive."""

    words: str = ""
    table: str = ""
    since: str = ""
    until: str = ""
    decision: str = ""

    def check(self) -> None:
        for day in filter(None, (self.since, self.until)):
            try:
                exact = date.fromisoformat(day).isoformat() == day
            except ValueError:
                exact = False
            if not exact:
                raise FormError(f"'{day}' is not a date. Write it as 2026-03-01.")
        if self.decision not in ("", *DECISIONS):
            raise FormError("The decision is either followed or overruled.")


class IncidentLog:
    def __init__(self, folder: Path, create: bool = False) -> None:
        self.path = folder / FILE_NAME
        self._writing = threading.Lock()  # Queues this desk's saves, where SQLite would poll.
        try:
            if create:
                folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if create and not self.path.exists():
                self.path.touch(mode=0o600)
            with self.path.open("rb") as file:
                header = file.read(100)
        except FileNotFoundError:
            raise LogError(f"There is no incident log in {folder}.") from None
        except OSError as error:
            raise LogError(f"{error.filename or self.path}: {error.strerror}.") from None
        if header or not create:
            self._check(header)
        else:
            self._create()

    def save(self, dispute: str, report: Report, given: Given, settings: str) -> int:
        """The incident's number. The same report of the same `dispute` is saved only once."""
        report.check()
        with self.transaction() as db:
            return add(db, dispute, report, given, settings)

    def amend(self, number: int, amendment: Amendment, after: int) -> None:
        """`after` is how many amendments its writer saw, which tells a repeat from a double tap."""
        amendment.check()
        mark = fingerprint(number, after, amendment)
        with self.transaction() as db:
            db.execute(
                "INSERT OR IGNORE INTO amendments VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                [number, mark, *astuple(replace(amendment, saved=_now()))],
            )
            _index(db, number)

    def incident(self, number: int) -> Incident | None:
        if not 0 < number <= _LARGEST_NUMBER:
            return None
        with self._connection() as db:
            return _incident(db, number)

    def settings(self, number: int) -> str:
        """The house's settings when the ruling was given, as a house file."""
        query = "SELECT h.settings FROM houses h JOIN incidents i ON i.settings = h.id"
        with self._connection() as db:
            return str(db.execute(f"{query} WHERE number = ?", [number]).fetchone()[0])

    def find(self, search: Search, limit: int, before: int = 0) -> list[Incident]:
        """The last saved comes first. With `before`, only those of a lower number."""
        search.check()
        words = " ".join(f'"{word}"*' for word in re.findall(r"[^\W_]+", search.words)[:20])
        number = "words.rowid" if words else "number"
        tests = {
            "words MATCH ?": words,
            '"table" = ?': search.table,
            "day >= ?": search.since,
            "day <= ?": search.until,
            "decision = ?": search.decision,
            f"{number} < ?": min(max(before, 0), _LARGEST_NUMBER),
        }
        used = {test: value for test, value in tests.items() if value}
        source = "words CROSS JOIN headings ON number = words.rowid" if words else "headings"
        query = (
            f"SELECT number FROM {source} WHERE {' AND '.join(used) or 1} "
            f"ORDER BY {number} DESC LIMIT ?"
        )
        with self._connection() as db:
            numbers = db.execute(query, [*used.values(), min(limit, _LARGEST_NUMBER)]).fetchall()
            return [incident for (n,) in numbers if (incident := _incident(db, n))]

    def every(self, search: Search) -> Iterator[Incident]:
        """In batches, so that a long export never keeps a save waiting."""
        before = 0
        while batch := self.find(search, _BATCH, before):
            yield from batch
            before = batch[-1].number

    def back_up(self, target: Path) -> None:
        with self._connection() as db, closing(sqlite3.connect(target)) as copy:
            db.backup(copy)

    def _check(self, header: bytes) -> None:
        """From the bytes, since SQLite may write to a file in the course of opening it."""
        if not header.startswith(_MAGIC) or int.from_bytes(header[68:72]) != _APPLICATION:
            raise LogError(f"{self.path} is not an incident log. It was left as it is.")
        self._check_format(int.from_bytes(header[60:64]))

    def _check_format(self, found: int) -> None:
        if found > FORMAT:
            raise LogError(
                f"{self.path} is in format {found}, from a newer release, and this one reads "
                f"format {FORMAT}. It was left as it is. Upgrade adjudicator."
            )

    def _create(self) -> None:
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT};"
        with self._connection() as db:
            db.executescript(f"BEGIN IMMEDIATE; {schema} {marks} COMMIT;")

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        # With mode=rw, a log that has gone missing is an error and not a new, empty file.
        address = f"file:{_escaped(self.path)}?mode=rw"
        try:
            with closing(sqlite3.connect(address, _PATIENCE, isolation_level=None, uri=True)) as db:
                self._check_format(db.execute("PRAGMA user_version").fetchone()[0])
                yield db
        except sqlite3.Error as error:
            raise LogError(f"The incident log cannot be used: {error}.") from None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """It is on the disk when the block ends, or none of it is."""
        with self._writing, self._connection() as db, db:
            db.execute("PRAGMA synchronous = FULL")
            db.execute("BEGIN IMMEDIATE")
            yield db


def add(db: sqlite3.Connection, dispute: str, report: Report, given: Given, settings: str) -> int:
    mark, digest = fingerprint(dispute, report, given.notes), fingerprint(settings)
    saved = db.execute("SELECT number FROM incidents WHERE fingerprint = ?", [mark])
    for (number,) in saved.fetchall():
        return int(number)
    db.execute("INSERT OR IGNORE INTO houses VALUES (NULL, ?, ?)", [digest, settings])
    (house,) = db.execute("SELECT id FROM houses WHERE digest = ?", [digest]).fetchone()
    values = [mark, _now(), house, *astuple(report), *astuple(given)]
    added = db.execute(
        f"INSERT INTO incidents (fingerprint, saved, settings, {_REPORT}, {_GIVEN}) "
        f"VALUES ({', '.join('?' * len(values))})",
        values,
    )
    number = added.lastrowid or 0
    _index(db, number)
    return number


def _escaped(path: Path) -> str:
    """A path for an SQLite address. A Windows share must not be read as naming a host."""
    text = re.sub(r"[%?#]", lambda mark: f"%{ord(mark[0]):X}", path.absolute().as_posix())
    return "//" + ("" if text.startswith("/") else "/") + text


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _incident(db: sqlite3.Connection, number: int) -> Incident | None:
    query = f"SELECT saved, {_REPORT}, {_GIVEN} FROM incidents WHERE number = ?"
    if (row := db.execute(query, [number]).fetchone()) is None:
        return None
    added = db.execute(
        "SELECT floor, text, decision, saved FROM amendments WHERE incident = ? ORDER BY id",
        [number],
    )
    split = 1 + len(fields(Report))
    amendments = tuple(Amendment(*each) for each in added)
    return Incident(number, row[0], Report(*row[1:split]), Given(*row[split:]), amendments)


def _index(db: sqlite3.Connection, number: int) -> None:
    if (incident := _incident(db, number)) is None:
        raise LogError(f"There is no incident {number}.")
    report, given = incident.report, incident.given
    words = [
        *(report.table, report.floor, report.dealer, report.claim, report.witnesses, report.reason),
        *(incident.decision, given.answer, given.summary, given.game, given.notes),
        *(finding["rule"] for finding in incident.record["findings"]),
        *(f"{amendment.floor} {amendment.text}" for amendment in incident.amendments),
    ]
    db.execute("REPLACE INTO words (rowid, text) VALUES (?, ?)", [number, "\n".join(words)])
    heading = [number, report.time[:10], report.table, incident.decision]
    db.execute("REPLACE INTO headings VALUES (?, ?, ?, ?)", heading)
