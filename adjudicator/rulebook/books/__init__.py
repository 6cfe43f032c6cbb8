"""Every numbered rule of the three main books, with a title and a line in our own words.

A book is read only when it is searched, or when a citation has no line in `digest.toml`.
"""

from functools import cache

from msgspec import Struct

from adjudicator.rulebook.tables import load_table

NUMBERED = ("TDA", "WT", "WLA")


class NumberedRule(Struct, frozen=True):
    """A rule, or with no title a clause of one. `says` is whatever the digest leaves unsaid."""

    title: str
    words: str = ""
    says: str = ""


@cache
def listings(book: str) -> dict[str, NumberedRule]:
    """Load a book's rules and clauses by number, in its own order."""
    return {
        number: NumberedRule("", says=entry) if isinstance(entry, str) else NumberedRule(*entry)
        for number, entry in load_table(f"books/{book.lower()}.toml").items()
    }
