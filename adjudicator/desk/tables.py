"""The game and stakes last given for each table, shared by every phone."""

import contextlib
import json
import threading
from collections.abc import Mapping
from pathlib import Path

from adjudicator.desk.files import write_whole
from adjudicator.desk.situations.table import REMEMBERED

_MOST_TABLES = 200


class Tables:
    """This only saves taps, so a file that cannot be read or written never stops a ruling."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "tables.json"
        self._lock = threading.Lock()
        self.known: dict[str, dict[str, str]] = {}
        with contextlib.suppress(OSError, ValueError, AttributeError, TypeError):
            stored = json.loads(self._path.read_text(encoding="utf-8"))
            self.known = {name: _lasting(answers) for name, answers in stored.items()}

    def remember(self, table: str, answers: Mapping[str, str]) -> None:
        with self._lock:
            others = [(name, known) for name, known in self.known.items() if name != table]
            now = self.known.get(table, {}) | _lasting(answers)
            self.known = dict([*others[1 - _MOST_TABLES :], (table, now)])
            with contextlib.suppress(OSError):
                write_whole(self._path, json.dumps(self.known, indent=1))


def _lasting(answers: Mapping[str, str]) -> dict[str, str]:
    return {key: str(answer) for key, answer in answers.items() if key in REMEMBERED}
