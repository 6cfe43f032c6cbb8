"""What a scheduled job uses: the summary, --fail-on and a baseline."""

import csv
import gzip
import hashlib
import json
import subprocess
import zipfile
from pathlib import Path

import pytest

from adjudicator.batch import units, workers
from tests.cli.running import COMMAND, UNREADABLE, WRONG, run, saved, words
from tests.stars import STEAL, raked, stars

MISPAID = STEAL.replace("Marlo collected", "Tavi collected")
GARBLED = STEAL.replace("Tavi: folds", "Tavi: ponders deeply")
JUMP = stars() + stars(number=2, stacks=(101.5, 50, 99))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def hand(play, number):
    return stars(play, number, time=f"2026/03/{number:02} 12:00:00", table=number)


def log(text, name="logs/a.txt"):
    return saved(Path(name), text)


def summary(*arguments):
    result = run("check", *arguments, "--summary", "night.json")
    totals = json.loads(Path("night.json").read_text())
    assert totals["exit_status"] == result.exit_code
    return totals


def test_the_summary_has_the_scope_the_totals_and_the_money():
    log(hand(STEAL, 1) + hand(MISPAID, 4) * 2 + hand(GARBLED, 5) + hand(GARBLED, 9))
    totals = summary("logs", "--since", "2026-03-02", "--ignore", "over-limit")
    assert totals["period"] == {"first": "2026-03-04", "last": "2026-03-09"}
    assert totals["filters"] == {"since": ["2026-03-02"], "ignore": ["over-limit"]}
    assert (totals["houses"], totals["hands"], totals["copies"]) == (["pokerstars"], 4, 1)
    assert totals["failed_on"] == ["violation", "unverified"]
    assert totals["money"]["owed"] == {"USD": "2.50"}
    assert totals["largest"][0]["transfers"] == [{"from": "Tavi", "to": "Marlo", "amount": "2.50"}]
    assert [cause["hands"] for cause in totals["not_checked"]] == [2]
    manual = (Path(__file__).parents[2] / "docs/audits.md").read_text("utf-8")
    assert [field for field in totals if f"`{field}`" not in manual] == []


def test_each_input_has_the_hash_of_its_bytes_however_much_of_it_was_needed():
    log(stars().encode("utf-16"))
    log(gzip.compress(stars().encode()), "logs/b.gz")
    log(b"%PDF-" + bytes(400_000), "logs/c.pdf")
    with zipfile.ZipFile("logs/d.zip", "w") as archive:
        archive.writestr(".hidden", bytes(50_000))
        archive.writestr("a.txt", stars())
    log("", "logs/e.txt")
    hashes = {
        str(p): hashlib.sha256(p.read_bytes()).hexdigest() for p in sorted(Path("logs").iterdir())
    }
    totals = summary("logs")
    assert {each["path"]: each["sha256"] for each in totals["inputs"]} == hashes
    listed = "".join(f"{sha256}  {path}\n" for path, sha256 in hashes.items())
    assert totals["inputs_sha256"] == hashlib.sha256(listed.encode()).hexdigest()


def test_standard_input_is_hashed_too():
    data = gzip.compress(stars().encode())
    command = [*COMMAND, "check", "-", "-o", "report.txt", "--summary", "-"]
    totals = json.loads(subprocess.run(command, input=data, capture_output=True, check=True).stdout)
    assert totals["inputs"] == [
        {"path": "-", "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
    ]


@pytest.mark.parametrize(
    ("text", "fail_on", "status"),
    [
        (hand(GARBLED, 1), "violation", 0),
        (hand(GARBLED, 1), "violation,unverified", 3),
        (hand(GARBLED, 1) + hand(MISPAID, 2), "violation", 1),
        (hand(GARBLED, 1) + hand(MISPAID, 2), "unverified", 3),
        (JUMP, "violation", 0),
        (JUMP, "note", 3),
        (stars(), "violations", 2),
        (stars(), "", 2),
    ],
)
def test_a_choice_of_what_fails_the_run(text, fail_on, status):
    assert run("check", log(text), "--fail-on", fail_on).exit_code == status


def test_a_baseline_survives_renaming_and_more_hands():
    old = hand(MISPAID, 1) + hand(GARBLED, 2) + JUMP.replace("9007", "9008")
    assert run("check", log(old), "--write-baseline", "base.json").exit_code == 1
    path = log(hand(STEAL, 3) + old + hand(STEAL, 4), "renamed.txt")
    totals = summary(path, "--baseline", "base.json", "--fail-on", "violation,unverified,note")
    assert totals["exit_status"] == 0
    assert totals["accepted"] == {"wrong-award": 1, "unverified": 1, "stack-changed": 1}
    assert (totals["money"]["owed"], totals["money"]["accepted"]) == ({}, {"USD": "2.50"})
    assert (totals["findings"], totals["verdicts"]["violation"]) == ([], 1)

    log(old + hand(MISPAID, 7), "renamed.txt")
    result = run("check", path, "--baseline", "base.json", "--refunds", "owed.csv")
    assert result.exit_code == 1
    assert [line[-9:] for line in result.stdout.splitlines() if "==" in line] == ["900700007"]
    assert "900700001" not in Path("owed.csv").read_text("utf-8")


def test_an_accepted_hand_that_is_changed_is_reported_again():
    run("check", log(hand(MISPAID, 1)), "--write-baseline", "base.json")
    log(hand(MISPAID.replace("Tavi collected", "Quill collected"), 1))
    assert run("check", "logs", "--baseline", "base.json").exit_code == 1


def test_one_unreadable_hand_does_not_excuse_another():
    run("check", log(UNREADABLE), "--write-baseline", "base.json")
    assert run("check", "logs", "--baseline", "base.json").exit_code == 0
    assert (
        run("check", log(UNREADABLE.replace("Kx", "Qx")), "--baseline", "base.json").exit_code == 3
    )


def test_a_baseline_can_be_added_to():
    run("check", log(WRONG, "notes.txt"), "--write-baseline", "base.json")
    both = "--baseline", "base.json", "--write-baseline", "base.json"
    assert run("check", log(hand(MISPAID, 2)), *both).exit_code == 1
    assert run("check", "logs", "notes.txt", *both).exit_code == 0


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"baseline_schema": 1, "accepted": [',
        '{"baseline_schema": 2, "accepted": []}',
        '{"baseline_schema": 1, "accepted": [{"key": "12"}]}',
        b"\xff\x00\xfe",
    ],
)
def test_a_damaged_baseline_is_an_error(text):
    result = run("check", log(stars()), "--baseline", log(text, "base.json"))
    assert (result.exit_code, "base.json is damaged" in result.stderr) == (2, True)


@pytest.mark.parametrize("option", ["--summary", "--write-baseline"])
def test_a_new_file_replaces_its_like_and_no_history(option):
    log(hand(MISPAID, 1))
    assert [run("check", "logs", option, "out.json").exit_code for _ in range(2)] == [1, 1]
    before = Path("out.json").read_bytes()
    assert run("check", "logs", "--player", "Nobody", option, "out.json").exit_code == 2
    assert Path("out.json").read_bytes() == before
    assert "hand history" in run("check", "logs", option, log(stars(), "kept.txt")).stderr


def test_only_a_baseline_replaces_the_baseline():
    run("check", log(stars()), "--write-baseline", "base.json")
    assert run("check", "logs", "--baseline", "base.json", "--summary", "base.json").exit_code == 2


def test_the_files_are_the_same_with_any_number_of_jobs(monkeypatch):
    for module in (units, workers):
        monkeypatch.setattr(module, "UNIT_SIZE", 1_000)
        monkeypatch.setattr(module, "LOG_UNIT_SIZE", 1_000)
    for day in range(1, 10):
        log(hand([MISPAID, GARBLED, STEAL][day % 3], day) * 2, f"logs/{day}.txt")
    run("check", "logs/3.txt", "--write-baseline", "base.json")
    outputs = {"-o": "a", "--summary": "b", "--write-baseline": "c", "--refunds": "d"}
    options = [word for pair in outputs.items() for word in pair]
    written = []
    for jobs in (1, 2):
        run("check", "logs", "--format", "html", "--baseline", "base.json", "-j", jobs, *options)
        written.append([Path(name).read_bytes() for name in outputs.values()])
    assert written[0] == written[1]


def test_refunds_give_each_hands_amount_and_what_the_house_kept():
    house = log('extends = "pokerstars"\nrake = { percent = 5, cap = 1 }', "site.toml")
    log(hand(MISPAID, 1) + hand(raked(3), 2))
    totals = summary("logs", "--house", house, "--refunds", "owed.csv")
    rows = csv.DictReader(Path("owed.csv").read_text("utf-8-sig").splitlines())
    assert [(r["player"], r["owed"], r["amounts"], r["house_kept"]) for r in rows] == [
        ("Marlo", "4.50", "2.50 | 2.00", "2.00"),
        ("Tavi", "0.00", "2.50", "0.00"),
    ]
    assert totals["money"]["house_kept"] == {"USD": "2.00"}
    assert totals["house_file"]["sha256"] == hashlib.sha256(house.read_bytes()).hexdigest()


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [
        ("README.md", "# March\n\nThese are the Hold'em and Omaha logs. The pot is after rake.", 0),
        ("todo.txt", "Ring the florist on 12 March.\n", 0),
        ("README", WRONG, 1),
        ("README", stars(MISPAID, 2), 1),
        ("scrap.txt", "Tavi: checks\nQuill: checks\n", 3),
        ("other.txt", "Partie 88123456 um 12:00:01\nMarlo passt\n", 3),
        ("long.txt", "Dear all\n" * 30_000 + stars(), 3),
        ("empty.txt", "\n", 3),
    ],
    ids=lambda value: str(value)[:12],
)
def test_stray_text_is_no_failure_but_a_damaged_log_is(name, text, status):
    log(stars())
    log(text, f"logs/{name}")
    result = run("check", "logs")
    assert result.exit_code == status
    assert ("Files passed over" in words(result.stdout)) == (status == 0)
