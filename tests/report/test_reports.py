# A case is easier to read as one line of notes.
# ruff: noqa: E501

import csv
import io
import json
import re

import pytest
from rich.console import Console
from typer.testing import CliRunner

from adjudicator.report.terminal.page import Page
from adjudicator.report.terminal.reference import rules_as_markdown
from adjudicator.report.terminal.ruling import write_ruling
from tests.cli.running import app
from tests.support import ROOT, ruling, sample

DISPUTES = {
    "STANDS": "cp8; board 2h3d7cKsQh; pot 100; Ann Ac4d; Cy KhKd; Ann wins 50; Cy wins 50",
    "PAY IT": "cp8; board 2h3d7cKsQh; pot 66; Ann Ac4d; Ben Ad4s; button Ben",
    "CORRECT IT": sample("notes/crazy-pineapple.txt").split("\n")[1],
    "NEED A FACT": "cp8; board 237KQ; pot 100; Ann A4; Cy KK",
    "FLOOR'S CALL": "cp; board 2h3c5dQc4h; pot 34; Ann JhAhKh; Ben 6s7d9c",
}
DEALT = "Dealt to Ann As Ad 8c; Dealt to Ben Ks Kd 6c"
INCIDENTS = [
    f"cp; {DEALT}; flop Qh4c9d; Ann bets 10; turn 2s",
    f"cp; {DEALT}; pot 40; flop Qh4c9d; turn 2s; river 3h early",
    f"cp; {DEALT}; flop Qh4c9d; Ann discards 8c; Ben does not discard; turn 2s",
    f"cp; {DEALT}; flop Qh4c9d; Ann bets 20; Ben raises to 30",
    "cp; Dealt to Ann As Ad 5h; Ben Ks Kd 6c; flop Qh4c9d; Ann discards 5h face up",
    "nfp; Ann blind 10; Dealt to Ann As Ad 8c; Dealt to Dealer Ks Kd 6c; Ann discards 8c; turn 9h; Ann raises 30",
]  # fmt: skip


def printed(notes, width):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    page = Page(console)
    write_ruling(page, ruling(notes))
    page.print()
    return console.file.getvalue()


def run(*arguments, notes):
    return CliRunner().invoke(app, arguments, input=notes).stdout


@pytest.mark.parametrize("width", [80, 40])
@pytest.mark.parametrize("answer", DISPUTES)
def test_the_five_answers(answer, width, snapshot):
    text = printed(DISPUTES[answer], width)
    assert text.startswith(answer)
    assert max(map(len, text.splitlines())) <= width
    assert text == snapshot


def test_the_json_record(snapshot):
    line = run("rule", DISPUTES["CORRECT IT"], "--format", "jsonl", notes="")
    assert json.dumps(json.loads(line), indent=1) == snapshot


@pytest.fixture
def notes_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "notes.txt"


def test_replay(notes_file, snapshot):
    notes_file.write_text(sample("rules/not-reopened.txt"))
    assert run("replay", "notes.txt", "--hand", "violation", notes="") == snapshot


@pytest.mark.parametrize("notes", INCIDENTS)
def test_an_incident_gets_steps_and_gives_no_card_away_in_any_format(notes, notes_file):
    assert ruling(notes).steps
    notes_file.write_text(notes)
    outputs = [
        run("check", "notes.txt", "--format", f, notes="") for f in ("text", "jsonl", "csv", "html")
    ]
    for output in [*outputs, run("replay", "notes.txt", notes="")]:
        visible = re.sub(r"<[^>]*>", "", output)
        assert visible
        assert not re.search(r"\b(As Ad|Ks|Kd|6c|8c)\b|[AK][♠♦]|[68]♣|[Pp]air of", visible)


def hostile(name):
    return f'holdem; board 2h9hKc7d4s; pot 50; "{name}" AsAd; Ben KdQd; Ben wins 50'


def test_a_name_is_not_obeyed_by_a_terminal():
    text = printed(hostile("\x1b[31m[bold]\u202eAnn"), 80)
    assert "\x1b" not in text
    assert r"\x1b[31m[bold]\u202eAnn" in text


def test_a_name_is_not_markup_and_the_page_needs_no_network():
    page = run("rule", hostile("<script>x</script>"), "--format", "html", notes="")
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script|https?:|\bsrc=|url\(", page)
    assert all(
        part in page for part in ("<mark>Ben wins 50</mark>", "SHA-256", "Floor signature", "<svg")
    )


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", "a;=1"])
def test_a_name_is_not_a_formula(name):
    text = run("rule", hostile(name), "--format", "csv", notes="")
    assert text.startswith("\ufeff")
    heading, row = csv.reader(io.StringIO(text))
    assert len(row) == len(heading)
    assert not any(part.startswith(tuple("=+-@")) for cell in row for part in cell.split(";"))


def test_the_rule_reference_is_up_to_date():
    assert (ROOT / "docs/rules.md").read_text(encoding="utf-8") == rules_as_markdown()
