"""The rules and the houses, explained: for a terminal, for the docs, and as a file to edit."""

import json
from itertools import groupby
from textwrap import wrap

from adjudicator.model.ruling import Ruling
from adjudicator.report.answer import summary
from adjudicator.report.terminal.page import Page
from adjudicator.rulebook.citations import BOOKS, cite
from adjudicator.rulebook.houses import FORMAT, House
from adjudicator.rulebook.rules import Rule, rules
from adjudicator.rulebook.settings import SETTINGS, Setting


def _families() -> list[tuple[str, list[Rule]]]:
    return [
        (name, list(members)) for name, members in groupby(rules().values(), lambda r: r.family)
    ]


def write_rule_list(page: Page) -> None:
    for family, members in _families():
        page.gap()
        page.say(family, style="bold")
        for rule in members:
            page.say(rule.title, f"  {rule.id}", 23, label_style="")
    page.gap()
    page.say("For one in full: adjudicator explain missed-discard")


def write_rule(page: Page, rule: Rule, example: Ruling) -> None:
    page.say(f"{rule.id}: {rule.title} ({rule.severity})", style="bold")
    page.gap()
    page.say(rule.about)
    page.gap()
    page.section("Remedy", [rule.remedy], 9)
    page.section("Sources", map(str, cite(rule.sources)), 9)
    page.gap()
    page.section("Example", [f'adjudicator rule "{rule.example}"'], 9)
    said = [finding.message for finding in example.findings if finding.rule == rule.id]
    page.section(
        "Gives",
        [f"{example.answer}  {summary(example)}", *(m for m in said if m != summary(example))],
        9,
    )


def rules_as_markdown() -> str:
    lines = [
        "# Rules",
        "",
        "This page is the output of `adjudicator explain --markdown`. To change it, edit",
        "`adjudicator/rulebook/rules.toml`. A ruling cites the cash or the tournament books as the",
        "hand requires, and the game's or the house's own rule where there is one.",
    ]
    for family, members in _families():
        lines += ["", f"## {family}"]
        for rule in members:
            lines += [
                "",
                f"### `{rule.id}`",
                "",
                f"**{rule.title}** ({rule.severity}). {rule.about}",
                "",
            ]
            lines += [
                f"- Remedy: {rule.remedy}",
                f"- Sources: {'; '.join(map(str, cite(rule.sources)))}",
            ]
            lines += [f"- Example: `{rule.example}`"]
    return "\n".join(lines) + "\n"


def write_house_list(page: Page, houses: list[House]) -> None:
    for house in houses:
        page.say(house.title, house.name, 17, label_style="bold")


def house_as_toml(house: House) -> str:
    """Every setting written out, so that the copy means the same whatever the profiles become."""
    lines = [
        "# Save this as a .toml file, edit it, and pass it to --house.",
        "# A source is free text, or a book's key and a rule number. The keys:",
        *(f"#   {key:7}{book.title}" for key, book in BOOKS.items()),
        "",
        f"format = {FORMAT}",
        f"name = {_toml(house.name)}",
        f"title = {_toml(house.title)}",
    ]
    for key, setting in SETTINGS.items():
        lines += ["", *wrap(setting.about, 96, initial_indent="# ", subsequent_indent="# ")]
        lines += _choices(setting)
        value, source = _toml(getattr(house, key)), _toml(house.sources[key])
        lines.append(f"{key} = {{ value = {value}, source = {source} }}")
    return "\n".join(lines) + "\n"


def _choices(setting: Setting) -> list[str]:
    lines = [
        f"#   {_toml(choice)}: {reading.says}." for choice, reading in setting.readings.items()
    ]
    return lines + ["#   A list accepts each of its readings, and prefers the first."] * (
        setting.kind is tuple
    )


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {pays}" for key, pays in value.items()) + " }"
    if isinstance(value, tuple) and len(value) == 1:
        return _toml(value[0])
    # These JSON values are TOML too. Escaped, they survive any code page a shell saves in.
    return json.dumps(
        value, ensure_ascii=not isinstance(value, str) or max(value, default="") <= "\uffff"
    )
