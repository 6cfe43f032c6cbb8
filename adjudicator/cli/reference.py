"""`adjudicator explain` and `adjudicator houses`."""

from typing import Annotated

import typer

from adjudicator.cli.common import (
    HOUSE_VARIABLE,
    complete_house,
    complete_rule,
    default_house,
    default_house_file,
    known_rule,
    named_house,
)
from adjudicator.cli.output import output_to
from adjudicator.model.words import nearest


def explain(
    rule: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[RULE]",
            autocompletion=complete_rule,
            help="A rule id, or a topic in any words.",
        ),
    ] = None,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print every rule in full, as Markdown.")
    ] = False,
) -> None:
    """List the rules, or explain a rule or a topic, with its sources and where the books differ.

    \b
    Examples:
      adjudicator explain missed-discard
      adjudicator explain side pot
    """
    from adjudicator.batch.referee import Referee
    from adjudicator.cli.reporter import page_on
    from adjudicator.readers.notes import read_notes
    from adjudicator.report.terminal import reference
    from adjudicator.rulebook.rules import Rule, rules
    from adjudicator.rulebook.topics import look_up

    with output_to(None, for_a_terminal=not markdown) as stream:
        page = page_on()
        if markdown:
            stream.write(reference.rules_as_markdown())
        elif not rule:
            reference.write_rule_list(page)
        else:
            asked = " ".join(rule).lower()
            # One hyphenated word is meant as an id, so a slip in it gets the nearest id.
            by_id = asked in rules() or ("-" in asked and nearest(asked, rules(), 0.85))
            entry, *others = ([] if by_id else look_up(asked)) or [rules()[known_rule(asked)]]
            if isinstance(entry, Rule):
                reference.write_rule(page, entry)
                for hand in read_notes(entry.example, "<notes>") if entry.example else ():
                    reference.write_example(page, entry, Referee().rule(hand))
            else:
                reference.write_topic(page, entry)
            reference.write_see_also(page, others[:3])
        page.print()


def houses(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME]", autocompletion=complete_house, help="A profile to print as TOML."
        ),
    ] = None,
) -> None:
    """List the house profiles, or print one to copy and edit.

    \b
    Example:
      adjudicator houses wsop-cash > our-room.toml
    """
    from adjudicator.cli.reporter import page_on
    from adjudicator.report.terminal import reference
    from adjudicator.rulebook.houses import STANDARD, house_names, shipped_house

    if house := named_house(name):
        with output_to(None) as stream:
            stream.write(reference.house_as_toml(house))
        return
    default = default_house()
    with output_to(None, for_a_terminal=True):
        page = page_on()
        reference.write_house_list(page, [shipped_house(each) for each in house_names()])
        page.gap()
        page.say(
            f"Table notes now use '{default.name if default else STANDARD}'. To change that, set "
            f"{HOUSE_VARIABLE} to a name or a file, or save a profile as:"
        )
        page.print()
        print(f"  {default_house_file()}")
