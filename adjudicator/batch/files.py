"""Finds the files behind the paths given, and opens whatever is packed inside them."""

import glob
import gzip
import io
import os
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, cast

from adjudicator.batch.units import RefusedError, SummaryError, Unit, units_of
from adjudicator.readers.decoding import blocks
from adjudicator.readers.limits import FREE_EXPANSION, MAX_EXPANSION
from adjudicator.report.tally import Fault

STANDARD_INPUT = "-"

_GZIP, _ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
_HIDDEN_BY_WINDOWS = ("desktop.ini", "thumbs.db")
_TOO_PACKED = (
    f"It unpacks to more than {MAX_EXPANSION} times its size. Unpack it first if that is right."
)


def find(paths: Iterable[str]) -> Iterator[str | Fault]:
    """Wildcards are expanded here because the Windows shells leave that to the program."""
    for path in paths:
        if path == STANDARD_INPUT or os.path.lexists(path):
            yield from _walk(path)
        elif matches := sorted(glob.glob(path, recursive=True)):  # noqa: PTH207
            for match in matches:
                if "**" not in path or not Path(match).is_dir():
                    yield from _walk(match)
        else:
            yield Fault(path, "There is no such file or folder.")


def _walk(path: str) -> Iterator[str | Fault]:
    """In name order, passing over hidden entries and links to folders."""
    if path == STANDARD_INPUT or not Path(path).is_dir():
        yield path
        return
    try:
        entries = sorted(os.scandir(path), key=lambda entry: entry.name)
    except OSError as error:
        yield Fault(path, _reason(error))
        return
    for entry in entries:
        if _is_hidden(entry.name):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path)
        elif entry.is_file() or not Path(entry.path).exists():
            yield entry.path


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in _HIDDEN_BY_WINDOWS


class _Metered(io.RawIOBase):
    """Counts the bytes that pass, and stops an archive that unpacks to too many."""

    def __init__(self, stream: io.BufferedIOBase, packed: "_Metered | None" = None) -> None:
        self.stream, self.packed, self.count = stream, packed, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.stream.read1(len(buffer))
        buffer[: len(data)] = data
        self.count += len(data)
        if self.packed and self.count > max(FREE_EXPANSION, MAX_EXPANSION * self.packed.count):
            raise RefusedError(_TOO_PACKED)
        return len(data)


class Files:
    """The units of work in some paths. `bytes_read` says how far it has come."""

    def __init__(self, paths: list[str]) -> None:
        self.paths = paths
        self.bytes_read = 0

    def size(self) -> int | None:
        files = [Path(path) for path in find(self.paths) if isinstance(path, str)]
        return (
            None
            if STANDARD_INPUT in self.paths
            else sum(f.stat().st_size for f in files if f.is_file())
        )

    def includes(self, target: Path) -> bool:
        if not target.is_file():
            return False
        for path in find(self.paths):
            try:
                found = (
                    os.fstat(0)
                    if path == STANDARD_INPUT
                    else Path(path).stat()
                    if isinstance(path, str)
                    else None
                )
            except OSError:
                continue
            if found and os.path.samestat(found, target.stat()):
                return True
        return False

    def __iter__(self) -> Iterator[Unit | Fault]:
        for path in find(self.paths):
            if isinstance(path, Fault):
                yield path
            else:
                name = "<stdin>" if path == STANDARD_INPUT else path
                yield from _guarded(name, self._read_file(path, name))

    def _read_file(self, path: str, name: str) -> Iterator[Unit | Fault]:
        before = self.bytes_read
        with (
            open(sys.stdin.fileno(), "rb", closefd=False)
            if path == STANDARD_INPUT
            else Path(path).open("rb") as file
        ):
            zipped = file.peek(4)[:4] in _ZIP
            for item in _read_zip(file, name) if zipped else _read_stream(file, name):
                self.bytes_read = before + (file.tell() if file.seekable() else 0)
                yield item


def _read_zip(file: IO[bytes], name: str) -> Iterator[Unit | Fault]:
    if not file.seekable():
        raise RefusedError("A zip archive cannot be read from a pipe. Give its path.")
    packed = file.seek(0, os.SEEK_END)
    with zipfile.ZipFile(file) as archive:
        members = [
            m
            for m in archive.infolist()
            if not m.is_dir() and not _is_hidden(Path(m.filename).name)
        ]
        # zipfile never gives more of a member than its stated size.
        if sum(member.file_size for member in members) > max(
            FREE_EXPANSION, MAX_EXPANSION * packed
        ):
            raise RefusedError(_TOO_PACKED)
        if not members:
            raise RefusedError("The archive is empty.")
        for member in members:
            source = f"{name}/{member.filename}"
            yield from _guarded(source, _read_member(archive, member, source))


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> Iterator[Unit]:
    if member.flag_bits & 1:
        raise RefusedError("It needs a password.")
    with archive.open(member) as stream:
        if cast("io.BufferedReader", stream).peek(2)[:2] == _GZIP:
            raise RefusedError("It is an archive inside an archive. Unpack the outer one first.")
        yield from units_of(blocks(stream), name)


def _read_stream(file: "io.BufferedReader", name: str) -> Iterator[Unit]:
    stream: IO[bytes] = file
    if file.peek(2)[:2] == _GZIP:
        packed = _Metered(file)
        whole_reads = io.BufferedReader(packed)  # gzip takes a short read for the end.
        stream = cast(IO[bytes], _Metered(gzip.GzipFile(fileobj=whole_reads), packed))
    return units_of(blocks(stream), name)


def _guarded(name: str, items: Iterator[Unit | Fault]) -> Iterator[Unit | Fault]:
    """Whatever stops one file is reported, and the run goes on."""
    try:
        yield from items
    except Exception as error:
        yield Fault(name, _reason(error), harmless=isinstance(error, SummaryError))


def _reason(error: Exception) -> str:
    if isinstance(error, EOFError):
        return "The archive is cut short."
    reason = str(getattr(error, "strerror", None) or error)
    return reason if reason.endswith(".") else f"{reason}."
