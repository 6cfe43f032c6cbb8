"""What goes into each pot, and what goes back."""

import pytest

from adjudicator.model.asks import Fact
from tests.support import amounts, rules_broken, ruling

BOARD = "board 2h9hKc7d4s"
# Ann's hand is dead, and 60 of her 100 was not called.
FOULED = f"cp; {BOARD}; Ann AsAd3c in 100; Ben KdQd in 40 all-in"
THREE_WAY = f"holdem; {BOARD}; Ann AsAd in 40; Ben QsQd in 100; Cy JsJd in 100"


@pytest.mark.parametrize(("house", "due"), [("wsop-cash", 140), ("tda", 80), ("standard", 80)])
def test_the_house_says_whether_a_dead_hands_uncalled_bet_is_forfeited(house, due):
    assert amounts(ruling(FOULED, house).due) == {"Ben": due}


@pytest.mark.parametrize("paid", [80, 140])
def test_a_house_that_accepts_both_lets_a_dead_hands_bet_be_kept_or_returned(paid):
    result = ruling(f"{FOULED}; Ben wins {paid}")
    assert (rules_broken(result), result.corrections) == (["missed-discard"], [])
    assert amounts(result.due) == {"Ben": paid}


def test_a_live_hands_uncalled_bet_is_never_forfeited():
    notes = f"cp; {BOARD}; Ann QsQc in 100; Ben KdQd in 40 all-in"
    assert amounts(ruling(notes, "wsop-cash").due) == {"Ben": 80}


@pytest.mark.parametrize(("main", "rules"), [(120, []), (115, []), (110, ["pot-total"])])
def test_the_main_pot_alone_may_be_counted_before_or_after_the_rake(main, rules):
    notes = f"holdem; {BOARD}; Ann AsAd in 40; Ben QsQd in 90; Cy JsJd in 90; rake 5; main {main}"
    result = ruling(notes)
    assert (rules_broken(result), amounts(result.due)) == (rules, {"Ann": 115, "Ben": 100})


@pytest.mark.parametrize(("side", "rules"), [(120, []), (100, ["pot-total"])])
def test_a_side_pot_is_held_against_what_was_put_in(side, rules):
    assert rules_broken(ruling(f"{THREE_WAY}; side {side}")) == rules


@pytest.mark.parametrize(("paid", "due"), [("", 90), ("; Ann wins 90", 90), ("; Ann wins 50", 50)])
def test_bets_go_on_top_of_a_pot_given_before_them_unless_it_is_what_was_paid(paid, due):
    notes = f"holdem; {BOARD}; pot 50; Ann bets 20; Ben calls 20; Ann AsAd; Ben KdQd{paid}"
    result = ruling(notes)
    assert (result.verdict, amounts(result.due)) == ("clean", {"Ann": due})


@pytest.mark.parametrize(
    "money",
    ["pot 80; Ann AsAd; Ben KdQd", "Ann AsAd in 40; Ben KdQd in 40; pot 95"],
)
def test_dead_money_is_counted_once(money):
    result = ruling(f"holdem; {BOARD}; dead money 15; {money}")
    assert (result.verdict, amounts(result.due)) == ("clean", {"Ann": 95})


def test_a_pot_given_after_the_bets_already_holds_them():
    notes = f"holdem; {BOARD}; Ann bets 20; Ben calls 20; pot 90; Ann AsAd; Ben KdQd"
    assert amounts(ruling(notes).due) == {"Ann": 90}


FOUR_WAY = f"holdem; {BOARD}; Ann AsAd all-in; Ben KdQd all-in; Cy QsQc; Dee JsJd; main 100"


def test_the_last_side_pot_is_between_those_who_are_not_all_in():
    result = ruling(f"{FOUR_WAY}; side 40")
    assert (result.asks, amounts(result.due)) == ([], {"Ann": 100, "Cy": 40})


def test_an_earlier_side_pot_depends_on_which_all_in_was_the_larger():
    result = ruling(f"{FOUR_WAY}; side 60; side 40")
    assert [(ask.kind, ask.amount) for ask in result.asks] == [(Fact.SIDE_POT_PLAYERS, 6000)]


@pytest.mark.parametrize(("pot", "due"), [(120, {"Ann": 120}), (121, {})])
def test_an_all_in_wins_no_more_than_its_own_stake_from_each_player(pot, due):
    result = ruling(f"holdem; {BOARD}; pot {pot}; Ann AsAd in 40 all-in; Ben QsQd; Cy JsJd")
    assert amounts(result.due) == due


def test_when_everyone_mucks_the_last_hand_to_be_live_wins():
    result = ruling(f"holdem; {BOARD}; pot 50; 3 players in; Ann mucks; Cy mucks; Ben mucks")
    assert amounts(result.due) == {"Ben": 50}
