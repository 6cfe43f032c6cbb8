"""A room's own rules in plain text, from the `[[rules]]` tables of its house file."""

import re

from msgspec import Struct

from adjudicator.model.ruling import Citation
from adjudicator.model.words import did_you_mean

_NUMBER = re.compile(r"[A-Za-z0-9]+(?:[.-][A-Za-z0-9]+)*")


class OwnRule(Struct, frozen=True):
    """One of a room's rules. `words` are other ways to ask for it, with commas between."""

    number: str
    title: str
    says: str
    words: str = ""

    @property
    def citations(self) -> list[Citation]:
        return [Citation("House rules", f"rule {self.number}", self.says)]


def checked_rules(tables: object) -> tuple[OwnRule, ...]:
    """Read the `[[rules]]` tables, or raise a ValueError that says which is wrong, and how."""
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise ValueError("'rules' must be tables, each under a line that says [[rules]].")
    checked: dict[str, OwnRule] = {}
    for place, table in enumerate(tables, 1):
        try:
            rule = _checked({"number": place} | table)
        except ValueError as error:
            raise ValueError(f"[[rules]] table {place}: {error}") from None
        if checked.setdefault(rule.number.lower(), rule) is not rule:
            raise ValueError(f"[[rules]] table {place}: there is already a rule {rule.number}.")
    return tuple(checked.values())


def _checked(table: dict[str, object]) -> OwnRule:
    known = list(OwnRule.__struct_fields__)
    texts = {}
    for key, value in table.items():
        if key not in known:
            hint = did_you_mean(key, known) or " A setting goes above the first [[rules]]."
            raise ValueError(f"a rule has a title, says, words and a number, and no '{key}'.{hint}")
        # A bare 4.10 would be read as 4.1, so only a whole number may go without quotes.
        if not isinstance(value, str) and not (key == "number" and type(value) is int):
            raise ValueError(f"'{key}' must be text in quotes.")
        texts[key] = " ".join(str(value).split())
    for key in ("title", "says"):
        if not texts.get(key):
            raise ValueError(f"'{key}' is missing or empty.")
    if not _NUMBER.fullmatch(texts["number"]):
        raise ValueError(f'\'number\' must be like "7", "4.2" or "B-1", not {texts["number"]!r}.')
    return OwnRule(**texts)
