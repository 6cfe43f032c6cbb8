"""Loads the TOML files that hold the rulebook's text."""

from pathlib import Path
from typing import Any

import tomli


def load_table(name: str) -> dict[str, Any]:
    return tomli.loads((Path(__file__).parent / name).read_text(encoding="utf-8"))
