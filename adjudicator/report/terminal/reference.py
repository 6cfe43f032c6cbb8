"""The rules and the houses, explained: for a terminal, for the docs, and as a file to edit."""

import json
from textwrap import wrap

from msgspec.structs import asdict

from adjudicator.model.ruling import Ruling
from adjudicator.model.words import capital
from adjudicator.report.answer import summary
from adjudicator.report.footnotes import quoted
from adjudicator.report.terminal.page import Page
from adjudicator.rulebook.citations import BOOKS, cite
from adjudicator.rulebook.entries import Entry, heading
from adjudicator.rulebook.house_points import HOUSE_FIRST, house_points, said_under, sources_under
from adjudicator.rulebook.houses import FORMAT, House
from adjudicator.rulebook.rules import Rule, rules
from adjudicator.rulebook.settings import SETTINGS, Setting
from adjudicator.rulebook.topics import Topic, topics


def _families() -> list[tuple[str, list[Rule]]]:
    families: dict[str, list[Rule]] = {}
    for rule in rules().values():
        families.setdefault(rule.family, []).append(rule)
    return list(families.items())


def write_rule_list(page: Page, house: House | None) -> None:
    if house and house.rules:
        page.say("House rules", style="bold")
        for own in house.rules:
            page.say(own.title, f"  {own.number}", 23, label_style="")
    for family, members in _families():
        page.gap()
        page.say(family, style="bold")
        for rule in members:
            page.say(rule.title, f"  {rule.id}", 23, label_style="")
    page.gap()
    page.say("Topics", style="bold")
    page.say("; ".join(topic.title for topic in topics()) + ".", indent=2)
    page.gap()
    page.say("Ask by id, by number or in your own words: adjudicator explain side pot")


def write_entry(page: Page, entry: Entry, house: House | None) -> None:
    """Write the room's own word on the entry, and then the books'."""
    page.gap()
    title = heading(entry)
    if isinstance(entry, Rule):
        title = f"{entry.id}: {title} ({entry.severity})"
    page.say(title, style="bold")
    page.gap()
    points = house_points(entry, house)
    for point in points:
        cited = f" ({'; '.join(point.sources)})" if point.sources else ""
        page.section("House", [f"{point.about} {point.says}{cited}"], 9, style="bold")
    if points:
        page.gap()
        page.say(HOUSE_FIRST)
        page.gap()
    if isinstance(entry, Topic):
        _write_topic(page, entry, house)
    elif isinstance(entry, Rule):
        _write_rule(page, entry, house)
    else:
        for citation in sources_under(entry, house):
            page.say(quoted(citation))


def _write_topic(page: Page, topic: Topic, house: House | None) -> None:
    page.say(said_under(topic, house))
    page.gap()
    page.section("Books", filter(None, [topic.differ]), 9)
    page.gap()
    page.section("Sources", map(quoted, sources_under(topic, house)), 9)
    if topic.rules:
        page.gap()
        page.section("Rules", [", ".join(topic.rules)], 9)


def _write_rule(page: Page, rule: Rule, house: House | None) -> None:
    page.say(rule.about)
    page.gap()
    page.section("Remedy", [in_general(rule.remedy)], 9)
    page.section("Books", [t.differ for t in topics() if t.rules == [rule.id] and t.differ], 9)
    page.section("Sources", map(quoted, sources_under(rule, house)), 9)


def write_see_also(page: Page, entries: list[Entry]) -> None:
    names = [entry.id if isinstance(entry, Rule) else heading(entry) for entry in entries]
    if names:
        page.gap()
        page.section("See also", ["; ".join(names)], 9)


def write_example(page: Page, rule: Rule, example: Ruling) -> None:
    page.gap()
    page.section("Example", [f'adjudicator rule "{rule.example}"'], 9)
    said = [finding.message for finding in example.findings if finding.rule == rule.id]
    say = summary(example)
    page.section("Gives", [f"{example.answer}  {say}", *(m for m in said if m != say)], 9)


def in_general(remedy: str) -> str:
    amounts = {"right": "the right amount", "call": "the bet", "gap": "the difference"}
    return capital(remedy.format(player="the player", **amounts))


def rules_as_markdown() -> str:
    lines = [
        "# Rules",
        "",
        "This page is the output of `adjudicator explain --markdown`. To change it, edit",
        "the `*rules.toml` files in `adjudicator/rulebook/`. A ruling cites the cash or",
        "the tournament books as the hand requires, and the game's or the house's own rule.",
    ]
    for family, members in _families():
        lines += ["", f"## {family}"]
        for rule in members:
            lines += ["", f"### `{rule.id}`", ""]
            lines += [f"**{rule.title}** ({rule.severity}). {rule.about}", ""]
            lines += [
                f"- Remedy: {in_general(rule.remedy)}",
                f"- Sources: {'; '.join(map(str, cite(rule.sources)))}",
            ]
            if rule.example:
                lines.append(f"- Example: `{rule.example}`")
    return "\n".join(lines) + "\n"


def write_house_list(page: Page, houses: list[House]) -> None:
    for house in houses:
        page.say(house.title, house.name, 17, label_style="bold")


def house_as_toml(house: House) -> str:
    """Write out every setting, so that the copy means the same whatever the profiles become."""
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
    for rule in house.rules:
        lines += ["", "[[rules]]"]
        lines += [f"{key} = {_toml(text)}" for key, text in asdict(rule).items() if text]
    return "\n".join(lines) + "\n"


def _choices(setting: Setting) -> list[str]:
    lines = [
        f"#   {_toml(choice)}: {reading.says}." for choice, reading in setting.readings.items()
    ]
    if setting.kind is tuple:
        lines.append("#   A list accepts each of its readings, and prefers the first.")
    return lines


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    if isinstance(value, tuple) and len(value) == 1:
        return _toml(value[0])
    # These JSON values are TOML too. Escaped, they survive any code page a shell saves in.
    return json.dumps(
        value, ensure_ascii=not isinstance(value, str) or max(value, default="") <= "\uffff"
    )
