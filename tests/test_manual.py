"""The manual's examples give what it says they give, and its links lead somewhere."""

import re
from itertools import product

import pytest
from typer.testing import CliRunner

from adjudicator.report.answer import summary
from adjudicator.report.chips import chips_to_move
from tests.cli.running import app
from tests.support import ROOT, ruling

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def rows_under(heading):
    """The label and the code spans of each row in those tables of notes.md that have `heading`."""
    tables = re.findall(rf"\| {heading} \|\n\|---.*\n((?:\|.*\n)+)", text_of("docs/notes.md"))
    assert tables, heading
    rows = re.findall(r"\| (.*?) \| (.*) \|", "".join(tables))
    return [pytest.param(label, re.findall("`(.*?)`", cell), id=label) for label, cell in rows]


def variants(form):
    """The form with and without each part in square brackets."""
    parts = re.split(r"\[(.*?)\]", form)
    choices = [(part, "") if number % 2 else (part,) for number, part in enumerate(parts)]
    return map("".join, product(*choices))


def is_plain(notes):
    result = ruling(notes)
    return result.if_confirmed is None and bool(result.understood)


def test_the_first_command_prints_what_the_readme_shows():
    readme = text_of("README.md")
    notes = re.search(r'rule --exit-zero "(.*)"', readme)[1]
    result = CliRunner().invoke(app, ["rule", "--exit-zero", notes])
    assert result.exit_code == 0
    assert result.output.startswith(re.search(r"```text\n(.*?)```", readme, re.DOTALL)[1])


@pytest.mark.parametrize(
    ("notes", "says"),
    re.findall(
        r"\| `(.*;.*)` \| (.*) \|", text_of("docs/card.md") + text_of("docs/between-hands.md")
    ),
)
def test_each_line_of_the_floors_card(notes, says):
    result = ruling(notes)
    assert result.if_confirmed is None
    assert says in ". ".join([summary(result), *chips_to_move(result)[1]])


@pytest.mark.parametrize(("kind", "forms"), [*rows_under("Forms"), *rows_under("Give it as")])
def test_every_form_of_statement_is_plain(kind, forms):
    assert forms
    assert [notes for form in forms for notes in variants(form) if not is_plain(notes)] == []


@pytest.mark.parametrize(("value", "spellings"), rows_under("Spellings"))
def test_every_spelling_of_a_value_is_plain(value, spellings):
    statement = {"Cards": "Ann {}", "Amounts": "Pot {}", "Players": "{} folds"}[value]
    assert [each for each in spellings if not is_plain(statement.format(each))] == []


def test_the_examples_of_plain_notes_are_plain():
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", text_of("docs/notes.md"), re.DOTALL | re.MULTILINE)
    lines = [line for language, block in blocks if not language for line in block.splitlines()]
    assert lines
    assert [line for line in lines if not is_plain(line)] == []


def test_free_words_give_the_draft_that_is_shown():
    page = text_of("docs/notes.md")
    result = CliRunner().invoke(app, ["rule", re.search(r'adjudicator rule "(.*)"', page)[1]])
    assert result.output.startswith(re.search(r"```text\n(.*?)```", page, re.DOTALL)[1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", text_of(page)):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
