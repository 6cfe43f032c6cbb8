"""Full Tilt: its heading, and the figures beside each street."""

import pytest

from tests.support import edited, ruling, sample

IRISH = sample("fulltilt/irish.txt")
WALK = """\
Full Tilt Poker Game #800200003: Table Orchard (6 max) - $1/$2 - No Limit Hold'em - 21:04:10 ET - 2013/05/02
Seat 1: Marlo ($200)
Seat 2: Tavi ($200)
Marlo posts the small blind of $1
Tavi posts the big blind of $2
The button is in seat #1
*** HOLE CARDS ***
*** SUMMARY ***
Total pot $2 | Rake $0
Seat 1: Marlo (small blind) folded before the Flop
Seat 2: Tavi (big blind) collected ($2), mucked
"""  # noqa: E501


def test_time_and_table():
    cash, tournament = ruling(IRISH), ruling(sample("fulltilt/pineapple.txt"))
    assert (cash.time, cash.table) == ("2013-05-02T21:04:10-04:00", "Orchard (6 max)")
    assert tournament.table == "4400123 1"


@pytest.mark.parametrize(
    ("figures", "note"),
    [
        ("$38, 2 Players", "The pot is given as 38.00, but 28.00 has gone in."),
        ("$28, 3 Players", "The players in the pot are given as 3, but there are 2."),
        ("$28, 2 Players, 1 All-In", "The players all-in are given as 1, but there are 0."),
    ],
)
def test_the_running_figures_are_checked(figures, note):
    heading = "ROUND *** (Total Pot: "
    result = ruling(edited(IRISH, (f"{heading}$28, 2 Players", heading + figures)))
    assert (result.verdict, [finding.message for finding in result.findings]) == ("clean", [note])


def test_a_walk_may_go_straight_to_its_summary():
    result = ruling(WALK)
    assert (result.verdict, result.findings) == ("clean", [])
    assert "Marlo's fold is taken from the summary." in result.assumptions
