"""The books that rulings cite, and the shorthand that the data files use for them.

`WLA 110; TDA 43-A/45-A` is two citations: a book's key, then a rule number or a heading. The TDA
renumbered its rules, so its numbers are written 2024/2026.
"""

from dataclasses import dataclass
from functools import lru_cache

from adjudicator.model.ruling import Citation

NO_RULE = "POLICY no rule is published"


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    tournament: bool | None = None  # None for a book that is an authority on both kinds of game.


BOOKS = {
    "WLA": Book("WSOP Live-Action Rules 2026", tournament=False),
    "WLA24": Book("WSOP Live-Action Rules 2024", tournament=False),
    "WT": Book("WSOP Tournament Rules 2026", tournament=True),
    "WT24": Book("WSOP Tournament Rules 2024", tournament=True),
    "TDA": Book("Poker TDA Rules 2026", tournament=True),
    "HHR": Book("Hollywood Hard Rock Poker Rule Book 2021", tournament=False),
    "RR11": Book("Robert's Rules of Poker, version 11 (in translation)"),
    "BARGE": Book("BARGE Rulebook 2026"),
    "WoO": Book("Wizard of Odds, No Flop Pineapple, 2009"),
    "DW": Book("Deuces Wild Casino, Crazy Pineapple rules (as reported)"),
    "PAGAT": Book("pagat.com, Pineapple (as reported)"),
    "POLICY": Book("House policy"),
}


def _citation(shorthand: str) -> tuple[Citation, bool | None]:
    key, _, section = shorthand.partition(" ")
    book = BOOKS.get(key)
    if book is None:  # A house may cite anything, in its own words.
        return Citation(shorthand, ""), None
    if key == "TDA" and "/" in section:
        old, new = section.split("/", 1)
        section = new if old == new else f"{new} ({old} in 2024)"
    if section[:1].isdigit():
        several = " and " in section or " to " in section
        section = f"{'rules' if several else 'rule'} {section}"
    return Citation(book.title, section), book.tournament


@lru_cache(maxsize=512)
def cite(shorthand: str, tournament: bool | None = None) -> tuple[Citation, ...]:
    """The citations for a cash game or a tournament. With None, all of them."""
    parsed = [_citation(part.strip()) for part in shorthand.split(";") if part.strip()]
    fitting = [citation for citation, scope in parsed if scope in (None, tournament)]
    if tournament is None:
        fitting = [citation for citation, _ in parsed]
    elif not fitting:
        aside = f" (a {'cash-game' if tournament else 'tournament'} rule, by analogy)"
        fitting = [Citation(citation.source, citation.section + aside) for citation, _ in parsed]
    return tuple(dict.fromkeys(fitting))
