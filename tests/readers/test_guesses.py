"""Where sites differ, the reading that makes a log's figures agree is taken, and no other."""

import tomllib
from pathlib import Path

import pytest

from adjudicator.batch.units import hands_in_text
from adjudicator.writers.phh import to_phh
from tests.support import amounts, edited, rules_broken, ruling, sample


def log(name):
    (path,) = Path(__file__).with_name("guesses").glob(f"{name}.*")
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "changes", "said"),
    [
        ("wpn-jackpot-drop", [], "jackpot drop"),
        ("wpn-jackpot-drop", [("(JP)", "( Beast )")], "jackpot drop"),
        ("wpn-live-half-post", [], "late post is live"),
        ("wpn-cancelled", [], "cancelled"),
        ("ignition-odd-cents", [], "taken as rake"),
        ("888-limit-big-bet", [], "big bet is 0.25"),
        (
            "888-limit-big-bet",
            [("small blind [$0.06", "small blind [$0.05"), ("ls [$0.06", "ls [$0.07")],
            "as posted",
        ),
        ("888-fold-before-the-blinds", [], "Cal left before the deal"),
        ("party-time-ended", [], ""),
        ("ohh-call-as-total", [], "a call is written as its total"),
        ("ohh-extra-keys", [], ""),
        ("ohh-extra-keys", [('"id": "abc"', '"meta": {"tags": ["a"]}')], ""),
        ("phh-odd-chip", [], "smallest chip is 25"),
        ("phh-custom-field", [], ""),
        ("phh-custom-field", [("_tournament", "_house")], "passed over"),
        ("phh-custom-field", [("_tournament", "_rake")], ""),
        ("phh-negative-post", [], "is dead"),
    ],
)
def test_a_harmless_reading_is_taken_and_said(name, changes, said):
    result = ruling(edited(log(name), *changes))
    assert (result.verdict, result.findings) == ("clean", [])
    assert said in " ".join(result.assumptions)


@pytest.mark.parametrize(
    ("name", "changes", "rule"),
    [
        ("wpn-jackpot-drop", [(" (JP)", "")], "pot-total"),
        ("wpn-jackpot-drop", [("12.10", "11.10"), ("6.10", "5.10")], "pot-total"),
        (
            "ignition-odd-cents",
            [("result $0.12", "result $0.15"), ("$0.09", "$0.08")],
            "wrong-award",
        ),
        ("888-limit-big-bet", [("0.25", "0.30")], "over-limit"),
        ("phh-odd-chip", [("1025,1000,975", "1050,975,975")], "wrong-award"),
        ("phh-partial", [], "under-raise"),
    ],
)
def test_what_no_reading_explains_is_still_accused(name, changes, rule):
    assert rule in rules_broken(ruling(edited(log(name), *changes)))


def test_a_hand_that_is_not_shown_has_no_claim_though_its_cards_are_known():
    result = ruling(log("phh-hidden-show"))
    assert (result.verdict, amounts(result.due)) == ("unverified", {"p2": 6})


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("wpn/side-pot.txt", "Main pot 6075", "Main pot 6175"),
        ("wpn/side-pot.txt", "won 6000", "won 7000"),
        ("wpn/older-cap.txt", "Wins: 29", "Wins: 39"),
        ("partypoker/side-pot.txt", "balance $50", "balance $60"),
        ("partypoker/side-pot.txt", "raises 59.50", "raises 49.50"),
        ("ignition/showdown.txt", "Dealer $47.75", "Dealer $37.75"),
        ("888/side-pot.txt", "players : 3", "players : 4"),
    ],
)
def test_a_repeated_figure_that_differs_is_noted_and_accuses_nobody(name, old, new):
    result = ruling(edited(sample(name), (old, new)))
    assert (result.verdict, [f.rule for f in result.findings]) == ("clean", ["log-disagrees"])


@pytest.mark.parametrize(
    ("name", "time", "table"),
    [
        ("888/side-pot.txt", "2024-03-14T20:15:00", "5500120 3"),
        ("partypoker/side-pot.txt", "2026-02-16T20:15:00-05:00", "Orchard"),
        ("partypoker/older-showdown.txt", "2013-03-14T20:15:00+01:00", "Orchard"),
        ("wpn/side-pot.txt", "2021-01-22T11:00:00+00:00", "5501 1"),
        ("wpn/older-cap.txt", "2016-08-02T11:00:00", "Orchard (Cap) - 3"),
        ("ignition/showdown.txt", "2025-03-14T20:15:00", "4400120"),
        ("ohh/showdown.ohh", "2026-03-01T19:00:00+00:00", "Back Room"),
    ],
)
def test_time_and_table(name, time, table):
    result = ruling(sample(name))
    assert (result.time, result.table) == (time, table)


@pytest.mark.parametrize(
    ("time", "again"),
    [
        ("2026-02-16T20:15:00-05:00", None),
        ("2026-02-16T20:15:00", None),
        ("2026-02-16", None),
        ("2026-02-16T02:15:00+05:30", "2026-02-15T20:45:00+00:00"),
    ],
)
def test_phh_keeps_the_time(time, again):
    text = sample("partypoker/side-pot.txt")
    (hand,) = hands_in_text(text, "")
    hand.time = time
    written = to_phh(hand, ruling(text))
    assert (ruling(written).time, tomllib.loads(written)["table"]) == (again or time, "Orchard")
