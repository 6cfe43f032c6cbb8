"""The manual's examples give what it says they give, and its links lead somewhere."""

import re

import pytest
from typer.testing import CliRunner

from adjudicator.cli import app
from adjudicator.report.answer import chips_to_move, summary
from tests.support import ROOT, ruling

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_first_command_prints_what_the_readme_shows():
    readme = text_of("README.md")
    notes = re.search(r'rule --exit-zero "(.*)"', readme)[1]
    result = CliRunner().invoke(app, ["rule", "--exit-zero", notes])
    assert result.exit_code == 0
    assert result.output.startswith(re.search(r"```text\n(.*?)```", readme, re.DOTALL)[1])


@pytest.mark.parametrize(
    ("notes", "says"), re.findall(r"\| `(.*;.*)` \| (.*) \|", text_of("docs/card.md"))
)
def test_each_line_of_the_floors_card(notes, says):
    result = ruling(notes)
    assert says in ". ".join([summary(result), *chips_to_move(result)[1]])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", text_of(page)):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
