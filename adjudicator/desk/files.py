"""The desk's data folder, and the small files in it."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder(named: Path | None) -> Path:
    return named or user_data_path("adjudicator", appauthor=False)


def write_whole(path: Path, text: str) -> None:
    """The file is replaced all at once, and only its owner can read it."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.touch(mode=0o600)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
