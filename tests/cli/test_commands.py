import json
import os
import subprocess

import pytest

from adjudicator.cli import COMMANDS, common
from adjudicator.rulebook.houses import house_names
from adjudicator.rulebook.rules import rules
from adjudicator.version import __version__
from adjudicator.writers import notes as notes_writer
from tests.cli.running import CLEAN, COMMAND, PATIENCE, WRONG, log, run, saved


def house_used(*options):
    return json.loads(run("rule", CLEAN, "--format", "jsonl", *options).stdout)["house"]


def test_version():
    assert run("--version").stdout == f"adjudicator {__version__}\n"


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_help_has_an_example(command):
    help_text = run(*command.split(), "--help").stdout
    assert f"adjudicator {command}" in help_text.partition("Example")[2]


def test_rule_reads_piped_notes():
    piped = run("rule", input=WRONG)
    assert (piped.exit_code, piped.stdout) == (1, run("rule", WRONG).stdout)
    assert run("rule", input=rf"{{\rtf1\ansi {WRONG}\par}}").stdout == piped.stdout
    assert run("rule", input="").exit_code == 2


def test_explain_lists_every_rule_and_explains_one():
    assert set(rules()) <= set(run("explain").stdout.split())
    assert "WSOP" in run("explain", "wrong-award").stdout
    assert run("explain", "zebra").exit_code == 2


def test_houses_lists_the_profiles_and_prints_one_that_loads(tmp_path):
    assert set(house_names()) <= set(run("houses").stdout.split())
    path = saved(tmp_path / "room.toml", run("houses", "wsop-cash").stdout)
    assert run("rule", WRONG, "--house", path).exit_code == 1


def test_the_option_beats_the_variable_which_beats_the_config_folder(tmp_path, monkeypatch):
    path = tmp_path / "house.toml"
    monkeypatch.setattr(common, "default_house_file", lambda: path)
    assert house_used() == "standard"
    saved(path, 'name = "our-room"\n')
    assert house_used() == "our-room"
    monkeypatch.setenv("ADJUDICATOR_HOUSE", "tda")
    assert house_used() == "tda"
    assert house_used("--house", "barge") == "barge"


def test_an_internal_error_in_converting_refuses_one_hand(tmp_path, monkeypatch):
    def troubled(hand):
        if hand.id == "100000000001":
            raise KeyError("seat")
        return f"{hand.id}\n"

    monkeypatch.setattr(notes_writer, "to_notes", troubled)
    result = run("convert", saved(tmp_path / "log.txt", log(3)), "--to", "notes")
    assert (result.exit_code, result.stdout) == (3, "100000000000\n---\n100000000002\n")
    assert "not converted. An internal error" in result.stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("che", "check"),
        ("explain wrong-aw", "wrong-award"),
        ("check --house wsop-c", "wsop-cash"),
        ("check --ignore wrong-aw", "wrong-award"),
    ],
)
def test_shell_completion(typed, offered):
    request = {
        "_ADJUDICATOR_COMPLETE": "complete_bash",
        "COMP_WORDS": f"adjudicator {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert run(env=request, prog_name="adjudicator").stdout.split() == [offered]


def test_a_cp1252_console_gets_the_ruling():
    done = subprocess.run(
        [*COMMAND, "rule", WRONG.replace("Ann", "Аня").replace("Ben", "Zoë")],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        timeout=PATIENCE,
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert "Zoë" in done.stdout.decode("cp1252")


def test_replay_takes_notes_as_an_argument():
    result = run("replay", "holdem; flop Qd4s9h; Ann bets 20; Ben raises to 30")
    assert (result.exit_code, "Ben raises to 30" in result.stdout) == (1, True)
