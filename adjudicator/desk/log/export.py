"""Incidents on paper and in a spreadsheet."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from jinja2 import Template
from markupsafe import Markup

from adjudicator.desk.log.incident import Incident
from adjudicator.report.html.pages import environment
from adjudicator.report.spreadsheet import csv_heading, csv_row

_COLUMNS = (
    "number time table floor dealer claim witnesses decision reason amendments game answer "
    "summary chips rules notes house version saved"
)


def to_csv(incidents: Iterable[Incident]) -> Iterator[str]:
    yield csv_heading(_COLUMNS)
    for incident in incidents:
        report, given = incident.report, incident.given
        amendments = (
            f"{each.saved} {each.floor}{f' ({each.decision})' * bool(each.decision)}: {each.text}"
            for each in incident.amendments
        )
        rules = dict.fromkeys(finding["rule"] for finding in incident.record["findings"])
        cells = (
            *(str(incident.number), incident.when, report.table, report.floor, report.dealer),
            *(report.claim, report.witnesses, incident.decision, report.reason),
            *(" | ".join(amendments), given.game, given.answer, given.summary, given.chips),
            *(" | ".join(rules), given.notes, given.house, given.version, incident.saved),
        )
        yield csv_row(" | ".join(cell.splitlines()) for cell in cells)


def to_printed_page(incident: Incident, at_the_desk: bool = False) -> str:
    """One file that needs no other. `at_the_desk`, it also has Back and Print buttons."""
    ruling = Markup(incident.given.page)  # Escaped when it was saved.
    return _template().render(incident=incident, ruling=ruling, at_the_desk=at_the_desk) + "\n"


@cache
def _template() -> Template:
    source = Path(__file__).with_name("incident.html").read_text(encoding="utf-8")
    return environment().from_string(source)
