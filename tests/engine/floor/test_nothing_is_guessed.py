"""A bet, an all-in or a chip that nobody gave is asked for, and never supposed."""

import pytest

from adjudicator.model.asks import Fact
from adjudicator.model.ruling import Answer
from tests.support import rules_broken, ruling


@pytest.mark.parametrize("street", ["", "flop; "])
@pytest.mark.parametrize("then", ["raises to 50", "raises to 35", "says raise 50", "all-in for 50"])
def test_a_small_raise_over_an_unknown_bet_gets_a_question(street, then):
    result = ruling(f"nlhe; {street}Ann raises to 30; Ben {then}")
    assert result.answer is Answer.NEED_A_FACT
    assert [(ask.kind, ask.player) for ask in result.asks] == [(Fact.BET_FACED, "Ann")]
    assert not result.findings
    assert not [reason for reason in result.reasons if reason.principle.startswith("may-")]


def test_a_raise_that_is_full_over_any_bet_needs_no_question():
    assert not ruling("nlhe; flop; Ann raises to 30; Ben raises to 60").asks


def test_a_short_call_is_made_up_as_far_as_the_chips_behind_go():
    result = ruling("holdem; flop; Ann bets 20; Ben calls 15; Ben has 2 behind")
    (finding,), (binding,) = result.findings, result.binds
    assert (finding.rule, finding.remedy) == ("wrong-call", "The call is made whole: Ben adds 2.")
    assert result.money(binding.amount) == "17"


@pytest.mark.parametrize("behind", ["Ann calls", "Cy calls 500", "Cy folds"])
def test_which_chips_is_asked_for_as_long_as_the_bet_can_be_put_right(behind):
    result = ruling(f"NLHE; flop; Ann bets 100; Ben puts in 500; {behind}")
    assert [ask.kind for ask in result.asks] == [Fact.CHIPS]
    assert (result.binds, result.findings) == ((), [])


def test_after_the_next_card_the_chips_stand_as_they_were_played():
    result = ruling("NLHE; flop; Ann bets 100; Ben puts in 500; Ann calls; turn")
    assert not result.asks
    assert not result.assumptions
    assert [result.money(binding.amount) for binding in result.binds] == ["500"]


def test_a_bet_goes_back_only_when_nobody_else_could_call_it():
    notes = "stud; third street; Noor brings in for 100; Imre folds"
    assert [ask.kind for ask in ruling(notes).asks] == ["other-players"]
    assert ruling(f"{notes}; 1 players in").returned == {"Noor": 10_000}


SHOWDOWN = "holdem; board 2c 7d Kh 9s 4h"


@pytest.mark.parametrize(
    ("facts", "asked"),
    [
        ("Ann Kd Ah all-in; Ben Qs Qd in 100; Cy Js Jd in 100; pot 230", "Ann"),
        ("Ann Kd Ah in 100; Ben Qs Qd; Cy in 300 folded; pot 700", "Ben"),
        ("Ann Kd Ah all-in; Ben Qs Qd in 300; Cy Js Jd; pot 700", "Ann and Cy"),
        ("Ann Kd Ah in 30; Ben Qs Qd; Cy Js Jd; pot 200", "Ben and Cy"),
        ("Seat 1: Ann 20; Ann Kd Ah; Ben Qs Qd; Cy Js Jd; pot 500", "Ann, Ben and Cy"),
        (
            "Ann Kd Ah all-in; Ben Qs Qd; Cy Js Jd; Ben bets 50; Cy calls; pot 190",
            "Ann, Ben and Cy",
        ),
    ],
)
def test_a_short_winner_is_not_paid_what_may_be_a_side_pot(facts, asked):
    (ask,) = ruling(f"{SHOWDOWN}; {facts}").asks
    assert ask.text.startswith(f"How much did {asked} put in?")


@pytest.mark.parametrize(
    "facts",
    [
        "Ann Kd Ah all-in; Ben Qs Qd in 100; Cy Js Jd in 100; pot 300",
        "Ann Kd Ah in 100; Ben Qs Qd; pot 300",
        "Seat 1: Ann 100; Ann all-in for 100; Ben calls; Cy calls; "
        "Ann Kd Ah; Ben Qs Qd; Cy Js Jd; pot 300",
        "pot 260; Ann bets 20; Ben calls; Ann Kd Ah in 150; Ben Qs Qd in 150",
        "pot 260; Ann bets 20; Ben calls; Ann Kd Ah in 20; Ben Qs Qd in 20",
        "Ann Kd Ah; Ben Qs Qd in 10 all-in; Cy Js Jd; pot 300",
    ],
)
def test_a_winner_who_can_have_matched_everyone_takes_the_pot(facts):
    assert ruling(f"{SHOWDOWN}; {facts}").due == {"Ann": 300_00}


def test_one_hand_and_a_fold_are_not_the_whole_table():
    notes = "Ann folds; Ben Qs Qd; pot 50"
    assert [ask.kind for ask in ruling(f"holdem; {notes}").asks] == [Fact.OTHER_PLAYERS]
    assert ruling(f"holdem; heads-up; {notes}").due == {"Ben": 50_00}


def test_a_wrong_burn_is_put_right_only_if_nobody_has_acted():
    notes = "holdem; Two burns on the turn"
    assert [ask.kind for ask in ruling(notes).asks] == [Fact.SUBSTANTIAL_ACTION]
    assert ruling(f"{notes}; No substantial action").asks == ruling(notes).asks
    assert not ruling(f"{notes}; No action yet").findings[0].stands
    assert ruling(f"{notes}; Two players have acted").findings[0].stands


def test_the_least_raise_over_an_unknown_bet_is_not_given():
    result = ruling("nlhe 1/2; flop; Ann raises to 50; What can Ben do?")
    assert ([ask.kind for ask in result.asks], result.reply) == ([Fact.BET_FACED], None)


@pytest.mark.parametrize(
    ("game", "asked"), [("holdem", [Fact.LIMIT]), ("pot-limit holdem", [Fact.POTS]), ("nlhe", [])]
)
def test_how_much_of_a_chip_plays_turns_on_the_limit(game, asked):
    result = ruling(f"{game}; flop; Ann bets 10; Ben says raise and puts in one 500 chip")
    assert [ask.kind for ask in result.asks] == asked


def test_a_silent_chip_is_a_call_under_any_limit():
    assert not ruling("holdem; flop; Ann bets 100; Ben puts in one 500 chip").asks


def test_a_short_stack_that_says_pot_is_all_in():
    result = ruling("plo 1/2; pot 100; Ann bets 50; Ben says pot; Ben has 80 behind")
    assert ([binding.amount for binding in result.binds], result.violations) == ([80_00], [])


def test_a_total_that_is_more_than_the_main_pot_is_asked_about():
    notes = f"{SHOWDOWN}; main 300; total pot 700; Ann Kd Ah all-in; Ben Qs Qd; Cy Js Jd"
    assert [ask.kind for ask in ruling(notes).asks] == [Fact.POTS]


def test_a_pot_counted_with_an_uncalled_bet_does_not_pay_it_twice():
    result = ruling(
        "holdem; Ann all-in for 100; Ben calls; Cy calls; flop 2c 7d Kh; Ben bets 200; Cy folds; "
        "turn 9s; river 4h; Ann Kd Ah; Ben Qs Qd; pot 500"
    )
    assert result.due == {"Ann": 300_00}


def test_action_before_the_card_does_not_make_a_wrong_burn_stand():
    notes = "holdem; Substantial action; turn 9s; No burn on the turn"
    assert [ask.kind for ask in ruling(notes).asks] == [Fact.SUBSTANTIAL_ACTION]
    assert not ruling(f"{notes}; No action yet").findings[0].stands


RUN_OUT = "nlhe; pot 100; flop 2h7dKc; Ann all-in for 50; Ben calls; turn 9s; river Kd"


@pytest.mark.parametrize(
    ("notes", "stands"),
    [
        (f"{RUN_OUT}; Ann AhAd; Ben KsQs; no burn on the river", False),
        (f"{RUN_OUT}; Ann AhAd; Ben KsQs; no burn on the turn", False),
        (f"{RUN_OUT}; Ann AhAd; Ben KsQs; Ben wins 200; no burn on the river", True),
        ("nlhe; no burn on the turn; turn 9s; no action yet", False),
        ("cp; river 3c; Ann bets 20; Ben calls; two burns on the flop", True),
        (
            "nlhe; flop; Ann all-in for 50; Ben calls; Cy calls; turn 9s; no burn on the turn; "
            "Ben bets 100; Cy calls; river 3c",
            True,
        ),
        ("2-7 triple draw; Ann draws two; Ben draws one; Ann bets 10; no burn", None),
        ("cp; turn 9s; no burn on the turn", None),
        ("cp; no burn on the turn; still in: Ann, Ben", None),
        ("nlhe; board 2h7dKc9s; Ann bets 20; Ben calls; no burn on the turn", None),
    ],
)
def test_a_pot_is_awarded_only_on_a_card_that_stands(notes, stands):
    result = ruling(notes)
    assert [finding.stands for finding in result.findings] == ([] if stands is None else [stands])
    assert stands or not result.due


@pytest.mark.parametrize(
    "notes",
    [
        "cp; flop; Ann bets 50; Ben all-in for 80; Cy calls; What can Ann do?",
        "cp; flop; Ann bets 50; Ben all-in for 80; Cy calls; Ann raises to 130",
        "cp; flop; Ann bets 50; Ben raises to 80; Ben has no chips behind; Ann raises to 200",
        "omaha; flop; pot 100; Ann says pot",
    ],
)
def test_the_limit_is_asked_for_where_it_decides_who_may_raise_or_by_how_much(notes):
    assert [ask.kind for ask in ruling(notes).asks] == [Fact.LIMIT]


def test_a_chip_in_a_limit_game_needs_the_bet_sizes():
    notes = "limit holdem; flop; Ben puts in one 100 chip"
    assert [ask.kind for ask in ruling(notes).asks] == [Fact.LIMIT]
    assert [binding.amount for binding in ruling(f"{notes}; 4/8").binds] == [4_00]


def test_a_call_that_is_corrected_to_nothing_is_not_corrected_again():
    result = ruling(
        "lazy8, limit 4/8, bomb pot; Seat 7: Gus 268; Seat 8: Hal 78; Seat 9: Ivy 138; "
        "Hal posts ante 5; flop 3s Qh Qs; Hal bets 8; Ivy calls 8; Gus raises to 24; Hal folds; "
        "Ivy calls 16; Gus calls 8; Ivy calls 8"
    )
    assert [finding.rule for finding in result.violations] == ["over-limit", "out-of-turn"]


def test_chips_that_are_only_pulled_back_bind_a_player_who_faces_a_raise():
    result = ruling("nlhe 1/2; house: tda; flop; Ben bets 10; Ann raises to 30; Ben pulls back")
    assert [finding.rule for finding in result.findings] == ["binding-words"]


def test_the_size_of_a_folded_players_all_in_is_not_asked_for_again():
    result = ruling("nlhe; flop; Ann bets 5; Ben folds; Cy calls; Ben all-in for 9; Ben puts in 1")
    assert (rules_broken(result), result.asks) == (["dead-player-acts"], [])
