"""Confirming one winner at once gives the ruling that the full settlement would."""

import pytest

from adjudicator.batch.referee import Referee
from adjudicator.batch.units import hands_in_text
from adjudicator.engine import stages
from adjudicator.readers.logs.sites import SITES
from adjudicator.rulebook.houses import shipped_house
from tests.benchmarks.hands import hands as cash_hands
from tests.changed_hands import changed
from tests.stars import STEAL, in_pot_limit, stars
from tests.support import SAMPLES, edited, ruling

CASH = list(hands_in_text("".join(cash_hands(40)), ""))


def in_batches(hands, house=None):
    return [each for batch in Referee(house).rule_in_batches(iter(hands)) for _, each in batch]


def the_long_way(hands, house=None):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stages, "paid_whole_to_the_winner", lambda *_: None)
        return list(map(Referee(house).rule, hands))


@pytest.mark.parametrize("site", [*sorted({site.id for site in SITES}), "pokernow", "phh", "ohh"])
def test_a_sites_hands_are_ruled_the_same_whole_or_changed(site):
    texts = [path.read_text(encoding="utf-8") for path in sorted((SAMPLES / site).iterdir())]
    hands = [hand for text in texts for hand in hands_in_text(text, "")]
    hands += changed(hands, 5)
    assert in_batches(hands) == the_long_way(hands)


@pytest.mark.parametrize("name", ["pokerstars", "standard", "wsop-cash"])
def test_changed_cash_hands_are_ruled_the_same_in_any_house(name):
    hands, house = CASH + changed(CASH, 4, seed=name), shipped_house(name)
    expected = the_long_way(hands, house)
    assert in_batches(hands, house) == expected
    assert {"clean", "violation", "unverified"} <= {each.verdict for each in expected}


@pytest.mark.parametrize(("to", "broken"), [(3.50, []), (3.51, ["over-limit"])])
def test_a_raise_of_the_pot_is_legal_and_a_chip_more_is_not(to, broken):
    play = edited(STEAL, ("$2 to $3", f"${to - 1:.2f} to ${to:.2f}"), ("($2)", f"(${to - 1:.2f})"))
    result = ruling(in_pot_limit(play))
    assert [finding.rule for finding in result.findings] == broken


def test_an_error_in_one_hand_costs_no_other(monkeypatch):
    house_for = Referee.house_for
    monkeypatch.setattr(
        Referee, "house_for", lambda self, hand: 1 / 0 if hand is CASH[1] else house_for(self, hand)
    )
    assert [each.verdict for each in in_batches(CASH[:3])] == ["clean", "unreadable", "clean"]


def test_a_showdown_for_nothing_is_unverified():
    checks = "Tavi: checks\nQuill: checks\n"
    play = f"""{checks}*** FLOP *** [2c 7d 9h]
{checks}*** TURN *** [2c 7d 9h] [Js]
{checks}*** RIVER *** [2c 7d 9h Js] [3s]
{checks}*** SHOW DOWN ***
Tavi: shows [Ah Ad]
Quill: shows [Kh Kd]
Tavi collected $0 from pot
*** SUMMARY ***
Total pot $0 | Rake $0"""
    blinds = "Tavi: posts small blind $0.50\nQuill: posts big blind $1\n"
    result = ruling(edited(stars(play), (blinds, "")))
    assert (result.verdict, result.problem.message) == (
        "unverified",
        "The log has no chips put in.",
    )
