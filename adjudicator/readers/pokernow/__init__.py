"""PokerNow's CSV log: rows of `entry,at,order`, the newest first."""

from collections.abc import Iterator

from adjudicator.model.hand import Hand
from adjudicator.readers.format import Format
from adjudicator.readers.pokernow.rows import is_log


def _read(text: str, source: str, line: int) -> Iterator[Hand]:
    # Imported here so that input in other formats does not wait for it.
    from adjudicator.readers.pokernow.reader import read_log

    return read_log(text, source, line)


# Read whole, because a hand depends on the ones before it for its stakes.
POKERNOW = Format("pokernow", ("PokerNow",), is_log, _read, None)
