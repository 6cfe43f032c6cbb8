import csv
import json
import subprocess

import pytest

from adjudicator.cli import common, output
from tests.cli.running import (
    CLEAN,
    COMMAND,
    PATIENCE,
    UNREADABLE,
    WRONG,
    log,
    records,
    run,
    saved,
    verdicts,
    words,
)


@pytest.mark.parametrize(
    ("hands", "status"),
    [([CLEAN], 0), ([CLEAN, WRONG], 1), ([CLEAN, UNREADABLE], 3), ([UNREADABLE, WRONG], 1)],
)
def test_exit_status(tmp_path, hands, status):
    path = saved(tmp_path / "notes.txt", "\n---\n".join(hands))
    assert run("check", path).exit_code == status
    assert run("check", path, "--exit-zero").exit_code == 0


@pytest.mark.parametrize(
    "options", [["--house", "nowhere"], ["--select", "nothing"], ["--hand", "7"], ["--jobs", "0"]]
)
def test_bad_usage_exits_2_even_with_exit_zero(tmp_path, options):
    result = run("check", saved(tmp_path / "notes.txt", CLEAN), "--exit-zero", *options)
    assert (result.exit_code, result.stdout) == (2, "")


def test_standard_input_is_read_and_a_pipe_gets_no_progress_bar():
    command = [*COMMAND, "check", "-", "--format", "jsonl"]
    done = subprocess.run(command, input=log(1).encode(), capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout)["source"] == "<stdin>"


@pytest.mark.parametrize("wanted", ["100000000001", "#100000000001"])
def test_hand_picks_one(tmp_path, wanted):
    found = records(saved(tmp_path / "log.txt", log(3)), "--hand", wanted)
    assert [record["hand"] for record in found] == ["100000000001"]


def test_select_and_ignore(tmp_path):
    path = saved(tmp_path / "notes.txt", WRONG)
    assert verdicts(path, "--select", "bad-board,wrong-award") == ["violation"]
    assert verdicts(path, "--ignore", "bad-board") == ["violation"]
    assert records(path, "--select", "bad-board")[0]["findings"] == []
    assert records(path, "--ignore", "wrong-award")[0]["findings"] == []
    assert "Did you mean 'wrong-award'?" in run("check", path, "--ignore", "wrong-awrd").stderr


def test_refunds_count_a_hand_in_two_files_once(tmp_path):
    saved(tmp_path / "logs/a.txt", f"Hand 1; {WRONG}\n---\nHand 2; {WRONG}")
    saved(tmp_path / "logs/b.txt", f"Hand 2; {WRONG}")
    run("check", tmp_path / "logs", "--refunds", tmp_path / "owed.csv")
    rows = csv.DictReader((tmp_path / "owed.csv").read_text("utf-8-sig").splitlines())
    assert [(row["player"], row["owed"], row["overpaid"], row["hands"]) for row in rows] == [
        ("Ann", "160", "0", "2"),
        ("Ben", "0", "160", "2"),
    ]


def test_the_summary(tmp_path):
    path = saved(tmp_path / "notes.txt", f"{CLEAN}\n---\n{WRONG}")
    summary = words(run("check", path, tmp_path / "gone").stdout)
    for part in (
        "2 hands",
        "1 clean",
        "1 violation",
        "1 file not read",
        "Findings 1 wrong-award",
        "Money misplaced 80 chips",
        "Most overpaid 80 chips Ben",
        "Most underpaid 80 chips Ann",
    ):
        assert part in summary
    assert "2 files not read" in words(run("check", path, tmp_path / "x", tmp_path / "y").stdout)


def test_output_holds_what_the_screen_would(tmp_path):
    path = saved(tmp_path / "notes.txt", WRONG)
    assert run("check", path, "--output", tmp_path / "out.txt").stdout == ""
    assert (tmp_path / "out.txt").read_text("utf-8") == run("check", path).stdout


def test_a_failed_run_leaves_the_old_output(tmp_path):
    old = saved(tmp_path / "out.txt", "yesterday")
    assert run("check", tmp_path / "gone", "--output", old).exit_code == 2
    assert old.read_text() == "yesterday"
    assert list(tmp_path.iterdir()) == [old]


@pytest.mark.parametrize("option", ["--output", "--refunds"])
@pytest.mark.parametrize("role", ["in a folder", "--house", "variable", "config folder"])
def test_an_input_is_never_overwritten(tmp_path, monkeypatch, option, role):
    profile = run("houses", "standard").stdout
    target = saved(tmp_path / "room/house.toml", profile)
    more = {"in a folder": [target.parent], "--house": ["--house", target]}.get(role, [])
    if role == "variable":
        monkeypatch.setenv("ADJUDICATOR_HOUSE", str(target))
    if role == "config folder":
        for module in (common, output):
            monkeypatch.setattr(module, "default_house_file", lambda: target)
    result = run("check", saved(tmp_path / "notes.txt", WRONG), *more, option, target)
    assert result.exit_code == 2
    assert "will not be overwritten" in result.stderr
    assert target.read_text("utf-8") == profile
