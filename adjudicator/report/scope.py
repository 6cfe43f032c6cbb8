"""What an audit was given, so that its reader can repeat it."""

import hashlib
import os
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct


class Input(NamedTuple):
    """A file that was read. `sha256` is of `size` bytes, or None if its end was not reached."""

    path: str
    size: int
    sha256: str | None


class Scope(Struct, frozen=True):
    """An audit's inputs. `filters` has the values of each option that narrowed the run."""

    inputs: Sequence[Input]
    filters: dict[str, list[str]]
    house_file: Input | None = None
    baseline: Input | None = None

    @property
    def inputs_sha256(self) -> str:
        """Hash the list of inputs, as `sha256sum` would print it."""
        digest = hashlib.sha256()
        for path, _, sha256 in self.inputs:
            if sha256:
                digest.update(os.fsencode(f"{sha256}  {path}\n"))
        return digest.hexdigest()
