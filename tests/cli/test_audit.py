import csv
import json

import pytest

from tests.cli.running import run, saved, words
from tests.stars import STEAL, raked, stars
from tests.support import ruling, sample

MISPAID = STEAL.replace("Marlo collected", "Tavi collected")


def on(day, play=STEAL):
    return stars(play, day, time=f"2026/03/{day:02} 12:00:00", table=f"Table {day}")


def ids(*arguments):
    lines = run("check", *arguments, "--format", "jsonl").stdout.splitlines()
    return [int(json.loads(line)["hand"]) % 100 for line in lines]


def refunds(path):
    run("check", path, "--refunds", path.with_name("owed.csv"))
    return list(csv.DictReader(path.with_name("owed.csv").read_text("utf-8-sig").splitlines()))


def test_filters_by_player_and_date(tmp_path):
    path = saved(tmp_path / "log.txt", on(1) + on(2).replace("Tavi", "Wren") + on(3))
    assert ids(path, "--player", "wren") == [2]
    assert ids(path, "--player", "Wren", "--player", "Tavi") == [1, 2, 3]
    assert ids(path, "--since", "2026-03-02") == [2, 3]
    assert ids(path, "--until", "2026-03-02", "--player", "Tavi") == [1]
    assert "No hand fits" in run("check", path, "--player", "Odile").stderr


def test_hands_with_no_date_are_said_to_be_left_out(tmp_path):
    log, notes = saved(tmp_path / "a.txt", on(1)), saved(tmp_path / "b.txt", "holdem; flop 2h9hKc")
    report = words(run("check", log, notes, "--since", "2026-01-01").stdout)
    assert "1 hand left out for having no date" in report


def test_the_totals_group_findings_and_give_each_sites_rake(tmp_path):
    saved(tmp_path / "a.txt", on(4, MISPAID) + on(9, MISPAID) + on(5, raked(2)) + on(6, raked(3)))
    saved(tmp_path / "b.txt", sample("888/showdown.txt"))
    report = words(run("check", tmp_path).stdout)
    assert "4 pokerstars: 2 clean, 2 violation" in report
    assert "2 wrong-award (pokerstars), 2026-03-04 to 2026-03-09, 5 USD" in report
    assert "7.4% pokerstars, 1.00 USD: at most 3.00" in report


def test_a_refund_leads_to_its_hands_whoever_is_owed(tmp_path):
    log = (on(4, MISPAID) + on(9, MISPAID)).replace("Marlo", "the house")
    owed, overpaid = refunds(saved(tmp_path / "log.txt", log))
    assert (owed["player"], owed["owed"], overpaid["overpaid"]) == ("the house", "5.00", "5.00")
    assert owed["where"].split(" | ") == [
        f"hand 900700004 at {tmp_path / 'log.txt'}:1",
        f"hand 900700009 at {tmp_path / 'log.txt'}:17",
    ]


def test_two_players_logs_of_one_hand_are_refunded_once(tmp_path):
    log = on(4, MISPAID) + on(4, MISPAID).replace("Marlo", "Hero")
    rows = refunds(saved(tmp_path / "log.txt", log))
    assert [(row["player"], row["hands"]) for row in rows] == [("Marlo", "1"), ("Tavi", "1")]


def test_every_hand_is_named_however_many_there_are(tmp_path):
    log = "".join(stars(MISPAID, number, table=number) for number in range(130))
    rows = [row for row in refunds(saved(tmp_path / "log.txt", log)) if row["player"] == "Marlo"]
    assert [len(row["where"].split(" | ")) for row in rows] == [100, 30]


def test_a_position_is_not_one_person(tmp_path):
    hand = sample("ignition/showdown.txt")
    number = ruling(hand).hand
    house = saved(tmp_path / "site.toml", 'extends = "ignition"\nrake = { percent = 1 }')
    log = saved(tmp_path / "log.txt", f"{hand}\n\n{hand.replace(number, '4100000009')}")
    run("check", log, "--house", house, "--refunds", tmp_path / "owed.csv")
    rows = list(csv.DictReader((tmp_path / "owed.csv").read_text("utf-8-sig").splitlines()))
    assert [row["hands"] for row in rows] == ["1", "1"]
    assert all("(seat " in row["player"] for row in rows)


@pytest.mark.parametrize("style", ["text", "jsonl", "csv", "html"])
def test_a_file_that_was_not_read_is_named_in_the_report(style, tmp_path):
    saved(tmp_path / "logs/a.txt", on(1))
    saved(tmp_path / "logs/blank.txt", "")
    result = run("check", tmp_path / "logs", "--format", style)
    assert result.exit_code == 3
    assert "blank.txt" in "".join(result.stdout.split())


def test_what_windows_leaves_in_a_folder_is_no_failure(tmp_path):
    saved(tmp_path / "a.txt", on(1))
    saved(tmp_path / "desktop.ini", "[.ShellClassInfo]")
    assert run("check", tmp_path).exit_code == 0


def test_a_tournament_summary_is_named_and_is_no_failure(tmp_path):
    saved(tmp_path / "a.txt", on(1))
    summary = "PokerStars Tournament #77, No Limit Hold'em\nBuy-In: $1.00/$0.10 USD\n9 players\n"
    saved(tmp_path / "placings.txt", summary)
    result = run("check", tmp_path)
    assert result.exit_code == 0
    assert "Files passed over" in result.stdout
    assert "placings.txt" in "".join(result.stdout.split())


@pytest.mark.parametrize("command", [["check"], ["replay"], ["convert", "--to", "notes"]])
def test_several_hands_with_the_id_are_said_to_be(command, tmp_path):
    path = saved(tmp_path / "log.txt", on(1) * 2)
    assert "hands have the id" in run(*command, path, "--hand", "900700001").stderr
