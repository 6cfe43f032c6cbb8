"""A cache for what is looked up on every line, where `lru_cache` takes twice as long."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_LONGEST = 300  # A longer text is unlikely to come again, and would only fill the memory.


class _Memo(dict[str, T]):
    def __init__(self, work_out: Callable[[str], T], most: int) -> None:
        self._work_out, self._most = work_out, most

    def __missing__(self, text: str) -> T:
        if len(text) > _LONGEST:
            return self._work_out(text)
        if len(self) >= self._most:
            self.clear()
        self[text] = answer = self._work_out(text)
        return answer


def memo(most: int) -> Callable[[Callable[[str], T]], Callable[[str], T]]:
    """Remembers up to `most` answers, and then forgets them all and starts again."""
    return lambda work_out: _Memo(work_out, most).__getitem__
