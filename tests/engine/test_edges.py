"""Rules at edges that the samples and the random hands seldom reach."""

import pytest

from adjudicator.report.answer import summary
from tests.stars import STEAL, raked, stars
from tests.support import amounts, edited, rules_broken, ruling

FACING_20 = "NLHE 1/2; flop Kd 8s 3c; Ann bets 20"


def test_a_wrong_count_does_not_change_what_is_owed():
    result = ruling(f"{FACING_20}; Ben was told the bet was 10")
    assert summary(result) == "Ben owes the true amount of the bet, whatever count was given."


@pytest.mark.parametrize("how", ["says raise", "puts in chips 25, 25, 25"])
def test_words_and_chips_cannot_raise_when_the_betting_is_not_reopened(how):
    result = ruling(f"{FACING_20}; Ben is all in for 30; Cy calls; Ann {how}")
    assert (rules_broken(result), summary(result)) == (["not-reopened"], "Ann calls 30.")


@pytest.mark.parametrize("state", ["were protected", "are identifiable"])
def test_either_ground_lets_the_floor_retrieve_a_killed_hand(state):
    result = ruling(f"holdem; flop Kd 8s 3c; Dealer mucks Ann's hand; Ann's cards {state}")
    assert result.answer == "FLOOR'S CALL"


def test_a_person_who_is_all_in_may_throw_the_hand_away():
    betting = "Ann posts sb 1; Ben posts bb 2; Ann is all in for 50; Ben calls"
    result = ruling(f"NLHE 1/2; {betting}; flop Kd 8s 3c; Ann folds")
    assert (result.findings, amounts(result.due)) == ([], {"Ben": 100})


def test_a_newcomers_blind_that_is_listed_first_is_not_the_big_blind():
    play = "Marlo: checks\nTavi: folds\nQuill: checks\n*** FLOP *** [Kc 7d 2s]\nQuill: folds"
    log = stars(edited(STEAL, (STEAL[: STEAL.index("\nMarlo coll")], play)))
    log = edited(log, ("Quill: posts", "Marlo: posts big blind $1\nQuill: posts"))
    assert (ruling(log).verdict, ruling(log).findings) == ("clean", [])


def test_a_no_flop_hand_with_a_card_unknown_is_asked_about():
    notes = "nfp; Ann bets blind 10; Ann 8c ??; board 6h 7h; Ann raises 20; Dealer Ah Kh 2c"
    assert ruling(notes).questions == ["Which two cards did Ann keep?"]


def test_an_uncontested_pot_is_given_after_its_rake():
    (pot,) = ruling(stars(raked(2))).pots
    assert (pot.amount, pot.awards[0].amount) == (3850, 3850)
