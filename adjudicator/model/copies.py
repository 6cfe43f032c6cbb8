"""`replace` gives a changed copy of a dataclass or a `Struct`, as Python 3.13's `copy` does."""

import dataclasses
from typing import TYPE_CHECKING

from msgspec import Struct, structs

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # So that the names of the fields are checked.
else:

    def replace(original, /, **changes):
        module = structs if isinstance(original, Struct) else dataclasses
        return module.replace(original, **changes)
