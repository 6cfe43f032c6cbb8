import csv
import json

import pytest

from tests.cli.running import run, saved
from tests.stars import STEAL, raked, stars
from tests.support import rulings

LATER = "2026/03/01 12:01:00"
LEFT_WITH = (101.5, 99.5, 99)


def noted(*hands):
    return [[(f.rule, f.player) for f in each.findings] for each in rulings("".join(hands))][-1]


@pytest.mark.parametrize(
    ("stacks", "remarked"),
    [
        (LEFT_WITH, False),
        ((61.5, 99.5, 99), True),
        ((61.5, 100, 99), True),
        pytest.param((101.25, 99.5, 99), False, id="a tiny fall"),
        pytest.param((201.5, 99.5, 99), False, id="a top-up"),
        pytest.param((61.5, 138, 99), False, id="lost in a hand that is missing"),
        pytest.param((61.5, 99, 99), False, id="blinds were paid in between"),
    ],
)
def test_a_lone_fall_is_noted(stacks, remarked):
    expected = [("stack-changed", "Marlo")] * remarked
    assert noted(stars(), stars(number=2, stacks=stacks, time=LATER)) == expected
    assert noted(stars(number=2, stacks=stacks, time=LATER), stars()) == expected


@pytest.mark.parametrize("change", [{"time": "2026/03/01 13:00:00"}, {"table": "Birch"}])
def test_another_table_or_a_long_break_is_no_neighbour(change):
    assert noted(stars(), stars(number=2, stacks=(61.5, 99.5, 99), **change)) == []


def test_tournament_chips_may_not_appear():
    hands = stars(), stars(number=2, stacks=(201.5, 99.5, 99), time=LATER)
    event = [hand.replace("  Hold'em", " Tournament #77, $1+$0 USD Hold'em") for hand in hands]
    assert noted(*event) == [("stack-changed", "Marlo")]


def test_a_copy_conflicts_only_if_its_result_differs():
    assert noted(stars(), stars().replace("Marlo", "Hero")) == []
    assert noted(stars(), stars(raked(2))) == [("conflicting-copy", None)]


def long_log():
    """Enough hands for several workers, with a fall now and then, and a copy at the end."""
    hands, marlo = [], 10_000
    for number in range(2_000):
        marlo -= 40 * (number % 97 == 96)
        stacks = marlo + 1.5 * number, 5_000 - number / 2, 5_000 - number
        hands.append(stars(STEAL, number, stacks))
    return "".join(hands) + stars(raked(2), 5, table="Alder")


def test_the_notes_are_the_same_in_every_format_and_with_any_workers(tmp_path):
    path = saved(tmp_path / "log.txt", long_log())
    one, two = (run("check", path, "--format", "jsonl", "-j", jobs).stdout for jobs in "12")
    found = [[f["rule"] for f in json.loads(line)["findings"]] for line in one.splitlines()]
    assert one == two
    assert [n for n, rules in enumerate(found) if "stack-changed" in rules] == [
        *range(96, 2000, 97)
    ]
    assert found[-1] == ["conflicting-copy"]
    rows = csv.DictReader(run("check", path, "--format", "csv").stdout[1:].splitlines())
    assert [row["rules"] for row in rows] == ["".join(rules) for rules in found]
    for style in ("text", "html"):
        assert run("check", path, "--format", style).stdout.count("Marlo ended hand") >= 20
    assert "Marlo ended" not in run("check", path, "--ignore", "stack-changed").stdout
