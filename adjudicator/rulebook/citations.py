"""The books that rulings cite, and the shorthand that the data files use for them.

`WLA 110; TDA 43-A/45-A` is two citations: a book's key, then a rule number or a heading. The TDA
renumbered its rules, so its numbers are written 2024/2026.

A ground in brackets may end it, as in `WLA 139 [withdraw]`. Each rule that has a line for that
ground is then quoted by that line, so that a player hears the clause relied on.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct

from adjudicator.model.copies import replace
from adjudicator.model.ruling import Citation
from adjudicator.rulebook.books import NUMBERED, listings
from adjudicator.rulebook.tables import load_table

NO_RULE = "POLICY no rule is published"


class Book(Struct, frozen=True):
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
    "PN": Book("PokerNews, Five Card Stud (in translation)"),
    "WB": Book("Wikibooks, Poker: Five card stud"),
    "STARS": Book("PokerStars, All-in Cash Out (as reported)"),
    "GG": Book("GGPoker, EV Cashout"),
    "POLICY": Book("House policy"),
}


BOOK_OF_HOUSE = {"tda": "TDA", "wsop-tournament": "WT", "wsop-cash": "WLA"}
_GROUND = re.compile(r" \[([a-z_-]+)\]$")
_WHOLE_RULE = re.compile(r"(?:RP-)?\d+")
_SEVERAL = re.compile(r"\d+(?:(?:, | and | to )\d+)+")


class _Cited(Struct, frozen=True):
    citation: Citation
    key: str = ""
    tournament: bool | None = None


@cache
def digest() -> dict[str, dict[str, str]]:
    """Load what each cited rule holds, by ground and then by rule. The usual ground is empty."""
    books = load_table("digest.toml")
    grounds: dict[str, dict[str, str]] = books.pop("grounds")
    usual = {
        f"{key} {at}".strip(): line for key, book in books.items() for at, line in book.items()
    }
    return {"": usual} | grounds


def _line(rule: str, ground: str) -> str:
    if line := digest().get(ground, {}).get(rule) or digest()[""].get(rule):
        return line
    key, _, number = rule.partition(" ")
    if key not in NUMBERED or not number:
        return ""
    lines = dict(lines_of(key, number))
    return lines.get(number) or " ".join(lines.values())


def whole_rule(number: str) -> str:
    """Name the rule that a clause belongs to: `12` for `12-A`, and `RP-8` for `RP-8-A`."""
    found = _WHOLE_RULE.match(number)
    return found[0] if found else number


@cache
def _by_rule(key: str) -> dict[str, dict[str, str]]:
    """Gather a book's lines from the digest and from its listings, by rule and then by clause."""
    lines = {
        rule.removeprefix(f"{key} "): line
        for rule, line in digest()[""].items()
        if rule.startswith(f"{key} ")
    }
    for number, listing in listings(key).items():
        more = listing.says
        if named := _GROUND.fullmatch(f" {more}"):
            more = digest()[named[1]][f"{key} {number}"]
        lines[number] = f"{lines.get(number, '')} {more}".strip()
    by_rule: dict[str, dict[str, str]] = {}
    for number, line in sorted(lines.items()):
        if line:
            by_rule.setdefault(whole_rule(number), {})[number] = line
    return by_rule


def lines_of(key: str, number: str) -> list[tuple[str, str]]:
    """List the number and the line of each part of a rule or clause in a numbered book."""
    return [
        (part, line)
        for part, line in _by_rule(key).get(whole_rule(number), {}).items()
        if part == number or part.startswith((f"{number}-", f"{number}."))
    ]


def _one_by_one(section: str) -> list[str]:
    if not _SEVERAL.fullmatch(section):
        return [section]
    numbers = re.findall(r"\d+", section)
    first, last = int(numbers[0]), int(numbers[-1])
    return (
        [str(n) for n in range(first, last + 1)]
        if " to " in section and last - first < 9
        else numbers
    )


def _cited(shorthand: str, ground: str, borrowed: tuple[str, ...]) -> Iterator[_Cited]:
    key, _, sections = shorthand.partition(" ")
    book = BOOKS.get(key)
    if book is None:  # A house may cite anything, in its own words.
        yield _Cited(Citation(shorthand, ""))
        return
    for section in _one_by_one(sections):
        now = label = section
        if key == "TDA" and "/" in section:
            old, now = section.split("/", 1)
            label = now if old == now else f"{now} ({old} in 2024)"
        label = f"rule {label}" if label[:1].isdigit() else label
        holds = _line(f"{key} {now}".strip(), ground)
        if f"{key} {now}" in borrowed or f"{key} {whole_rule(now)}" in borrowed:
            label += " (another game's rule, by analogy)"
        yield _Cited(Citation(book.title, label, holds), key, book.tournament)


@lru_cache(maxsize=512)
def cite(
    shorthand: str,
    tournament: bool | None = None,
    rulebook: str = "",
    borrowed: tuple[str, ...] = (),
) -> tuple[Citation, ...]:
    """Expand shorthand into citations for a cash game, a tournament, or with None for both.

    A house that follows one tournament `rulebook` cites the other only where its own is silent.
    Where the WSOP's is silent, its rule 129 sends the floor to its cash rules first.
    """
    named = _GROUND.search(shorthand)
    parts = filter(None, map(str.strip, _GROUND.sub("", shorthand).split(";")))
    ground = named[1] if named else ""
    every = [cited for part in parts for cited in _cited(part, ground, borrowed)]
    fitting = [
        cited for cited in every if tournament is None or cited.tournament in (None, tournament)
    ]
    own = BOOK_OF_HOUSE.get(rulebook)
    if any(cited.key == own and cited.tournament for cited in fitting):
        fitting = [cited for cited in fitting if cited.key == own or not cited.tournament]
    elif own == "WT" and any(cited.key == "WLA" for cited in every):
        fitting = [
            _with_aside(cited, "by tournament rule 129") if cited.key == "WLA" else cited
            for cited in every
            if cited.key == "WLA" or cited.tournament is None
        ]
    if not fitting:
        aside = f"a {'cash-game' if tournament else 'tournament'} rule, by analogy"
        fitting = [_with_aside(cited, aside) for cited in every]
    return tuple(dict.fromkeys(cited.citation for cited in fitting))


def _with_aside(cited: _Cited, aside: str) -> _Cited:
    citation = replace(cited.citation, section=f"{cited.citation.section} ({aside})")
    return replace(cited, citation=citation)
