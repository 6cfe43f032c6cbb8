"""Bets, turn order, discards and dealing errors, as they are tapped in at the table."""
# ruff: noqa: E501

import pytest

from adjudicator.batch.referee import Referee
from adjudicator.desk.dispute import Dispute
from adjudicator.desk.hearing import hear, table_screen
from adjudicator.desk.situations.at_the_table import UNDO, Step
from adjudicator.desk.situations.deeds import DeedGroup
from adjudicator.desk.situations.questions import AnswerError
from adjudicator.report.record import as_record

GAMES = {
    "holdem": {"game": "holdem", "betting": "no-limit", "blinds": "1/2"},
    "plo": {"game": "omaha", "betting": "pot-limit", "blinds": "1/2", "pot": "60"},
    "crazy": {"game": "crazy-pineapple", "betting": "limit", "limits": "4/8"},
    "razz": {"game": "razz", "limits": "10/20"},
    "draw": {"game": "five-card-draw", "betting": "limit", "limits": "4/8"},
}


def dispute(game, street, steps, button="9", seats="2 4 6"):
    """Seat 2 is first to act after the flop, and Seat 6 before it."""
    lineup = f"in={seats}&street={street}"
    answers = {"table": "-", "play": "cash", "button": button, "lineup": lineup, "steps": steps}
    return Dispute("bet", answers | GAMES[game])


def ruled(game, street, steps, **table):
    """If the floor is asked whether another player had discarded, it says yes."""
    told = dispute(game, street, steps + ("" if "ask," in steps else ";done"), **table)
    asked = hear(Referee(), told).asked
    yes = {question.key: "0" for ask, question in asked if ask.kind == "discarded"}
    (ruling,) = hear(Referee(), Dispute(told.situation, told.answers | yes)).rulings
    return ruling


def screen(game, street, steps="", chosen="", **table):
    hearing = hear(Referee(), dispute(game, street, steps, **table))
    return table_screen(Referee(), hearing, hearing.pending, steps, chosen)


@pytest.mark.parametrize(
    ("game", "street", "steps", "binds"),
    [
        ("holdem", "FLOP", "bet,2,20;raise,4,30", ("Seat 4", "raises to", 40)),
        ("holdem", "FLOP", "bet,2,20;chips,4,,100", ("Seat 4", "calls", 20)),
        ("holdem", "FLOP", "bet,2,20;chips,4,,25 5 5", ("Seat 4", "raises to", 40)),
        ("holdem", "FLOP", "bet,2,20;chips,4,20;adds,4,60", ("Seat 4", "calls", 20)),
        ("holdem", "FLOP", "bet,2,20;adds,2,60", ("Seat 2", "bets", 20)),
        ("holdem", "FLOP", "bet,2,20;call,4;adds,4,60", ("Seat 4", "calls", 20)),
        ("holdem", "FLOP", "bet,2,20;all-in,4,,25", ("Seat 4", "raises to", 25)),
        ("crazy", "PREFLOP", "half-kill,6;raise,6,14", ("Seat 6", "raises to", 12)),
        ("holdem", "PREFLOP", "straddle,6;raise,2,5", ("Seat 2", "raises to", 8)),
        ("holdem", "FLOP", "bet,2,20;says-raise,4;chips,4,20;adds,4,60", ("Seat 4", "raises to", 80)),
        ("holdem", "FLOP", "bet,2,20;says-raise,4,,100", ("Seat 4", "raises to", 100)),
        ("holdem", "FLOP", "bet,2,20;chips,4,,100;says-raise,4", ("Seat 4", "calls", 20)),
        ("holdem", "FLOP", "bet,2,20;chips,4,,5 5 5 5 5;no-chips,4", ("Seat 4", "raises to", 25)),
        ("holdem", "FLOP", "bet,2,20;call,6;call,4", ("Seat 6", "calls", 20)),
        ("plo", "PREFLOP", "says-pot,6", ("Seat 6", "raises to", 7)),
        ("plo", "FLOP", "bet,2,60;says-pot,4", ("Seat 4", "raises to", 240)),
        ("plo", "FLOP", "bomb-pot,,10;says-pot,2", ("Seat 2", "bets", 30)),
        ("razz", "THIRD", "bring-in,2,3;raise,4,13", ("Seat 4", "raises to", 10)),
    ],
)  # fmt: skip
def test_what_binds(game, street, steps, binds):
    player, action, amount = ruled(game, street, steps).binds[-1][:3]
    assert (player, action, amount // 100) == binds


@pytest.mark.parametrize(
    ("game", "street", "steps", "rules", "dead"),
    [
        ("holdem", "FLOP", "bet,4,9;call,6", ["out-of-turn", "skipped-player"], ()),
        ("holdem", "FLOP", "bet,2,9;call,4;deal", ["premature-board"], ()),
        ("holdem", "TURN", "early", ["premature-board"], ()),
        ("holdem", "FLOP", "big-flop", ["bad-board"], ()),
        ("holdem", "TURN", "no-burn", ["burn-error"], ()),
        ("holdem", "PREFLOP", "exposed-first,2", ["misdeal"], ()),
        ("holdem", "PREFLOP", "exposed-first,6", ["exposed-card"], ()),
        ("holdem", "PREFLOP", "dealt-3,4", ["misdeal"], ()),
        ("holdem", "PREFLOP", "dealt-3,4;call,6;call,2;check,4", ["wrong-hole-count"], ("Seat 4",)),
        ("holdem", "PREFLOP", "dealt-out,5", ["misdeal"], ()),
        ("holdem", "FLOP", "discard,4", ["discard-not-allowed"], ("Seat 4",)),
        ("crazy", "TURN", "kept,4", ["missed-discard"], ("Seat 4",)),
        ("crazy", "FLOP", "kept,4", [], ()),
        ("crazy", "TURN", "nobody", ["premature-board"], ()),
        ("crazy", "FLOP", "discard,4", ["early-discard"], ()),
        ("crazy", "FLOP", "check,2;check,4;check,6;discard,4", [], ()),
        ("crazy", "FLOP", "discarded-PREFLOP,4", ["early-discard"], ()),
        ("crazy", "FLOP", "discard-2,4", ["discard-count"], ("Seat 4",)),
        ("razz", "THIRD", "exposed-second,4", ["exposed-card"], ()),
        ("draw", "DRAW", "two-burns", ["burn-error"], ()),
    ],
)  # fmt: skip
def test_what_is_found(game, street, steps, rules, dead):
    ruling = ruled(game, street, steps)
    assert (sorted(finding.rule for finding in ruling.findings), ruling.dead) == (rules, dead)
    assert ruling.answer != "NEED A FACT"


def test_a_question_binds_nobody():
    ruling = ruled("holdem", "FLOP", "bet,2,600;all-in,4,900;call,6;ask,2")
    assert (ruling.reply[:3], ruling.binds) == (("Seat 2", 90000, False), ())


@pytest.mark.parametrize(
    ("steps", "table", "in_front", "to_act"),
    [
        ("", {}, {"2": 1, "4": 2}, "6"),
        ("", {"button": "4"}, {"6": 1, "2": 2}, "4"),
        ("", {"button": "2", "seats": "2 6"}, {"2": 1, "6": 2}, "2"),
        ("no-small", {}, {"2": 2}, "4"),
        ("straddle,6", {}, {"2": 1, "4": 2, "6": 4}, "2"),
        ("antes,,1;raise,6,10", {}, {"2": 1, "4": 2, "6": 10}, "2"),
    ],
)
def test_the_blinds_and_the_turn_follow_from_the_button(steps, table, in_front, to_act):
    shown = screen("holdem", "PREFLOP", steps, **table)
    assert {p.seat: int(p.in_front) for p in shown.places if p.in_front} == in_front
    assert shown.to_act == shown.selected == to_act


def test_only_what_fits_the_bet_is_offered():
    def labels(*arguments):
        return [
            offer.label for offer in screen("holdem", "FLOP", *arguments).offers(DeedGroup.ACTION)
        ]

    assert labels("") == ["Folds", "Checks", "Bets", "All-in", "Silent chips"]
    assert labels("bet,2,20")[1:3] == ["Calls 20", "Raises to"]
    assert labels("check,2;check,4;check,6") == ["Deals the turn"]


def test_a_step_is_undone_and_one_that_does_not_fit_is_refused():
    question = screen("holdem", "FLOP").question
    assert question.after("bet,2,20;call,4;done", Step(UNDO)) == "bet,2,20"
    for step in (
        Step("bet", "2"),
        Step("fold"),
        Step("fold", "3"),
        Step("bet", "2", "x"),
        Step(""),
    ):
        with pytest.raises(AnswerError):
            question.after("", step)


def test_after_a_change_of_seats_the_table_is_shown_again_with_the_steps_that_still_fit():
    shown = screen("holdem", "FLOP", "bet,2,20;call,4;fold,6;done", seats="2 6")
    assert shown.history == ["Seat 2 bets 20"]


def test_the_steps_of_a_story_are_offered_in_turn():
    story = Dispute(text="1/2 NL cash game, on the flop seat 2 bet 20, so seat 6 put in a 100 chip")
    story = story.answered({hear(Referee(), story).pending.key: "bet", "table": "-", "button": "9"})
    assert hear(Referee(), story).pending.suggested == "in=2+6&street=FLOP"
    hearing = hear(Referee(), story.answered({"lineup": "in=2 4 6&street=FLOP"}))
    offered = [
        table_screen(Referee(), hearing, hearing.pending, steps).next_in_the_story[1]
        for steps in ("", "bet,2,20", "bet,2,20;fold,4")
    ]
    assert offered == ["Seat 2 bets 20", *["Seat 6 puts in one 100 chip"] * 2]


def test_the_big_blinds_ante_follows_the_big_blind_and_is_offered_once():
    table = screen("holdem", "PREFLOP", "bb-ante;no-small")
    assert [place.in_front for place in table.places if place.status] == ["2", "", ""]
    assert table.pot == "Pot 4"
    assert "bb-ante" not in [offer.deed for offer in table.offers(DeedGroup.MORE)]


def test_a_folded_hand_that_is_exposed_is_not_called_live():
    (finding,) = ruled("holdem", "FLOP", "bet,2,9;fold,4;shown,4").findings
    assert "stays folded" in finding.remedy


@pytest.mark.parametrize(
    ("game", "street", "steps", "seats", "said"),
    [
        ("holdem", "PREFLOP", "straddle,6;raise,8,6", "2 4 6 8", "The raise to 6 stands"),
        ("holdem", "PREFLOP", "straddle,6;ask,8", "2 4 6 8", "raise to at least 8"),
        ("holdem", "PREFLOP", "straddle,6;raise,8,12", "2 4 6 8", "Nothing is wrong with the sizes"),
        ("holdem", "FLOP", "bet,2,20;call,4;deal;ask,6", "2 4 6", "Seat 6 may fold, call 20"),
        ("crazy", "TURN", "kill-game;bet,2,16", "2 4 6", "Nothing is wrong with the sizes"),
        ("crazy", "RIVER", "kept,4", "2 4", "Seat 2 wins the pot"),
    ],
)  # fmt: skip
def test_what_is_said(game, street, steps, seats, said):
    assert said in as_record(ruled(game, street, steps, seats=seats))["say"]


def test_a_skipped_player_who_raises_after_substantial_action_has_only_called():
    ruling = ruled("holdem", "FLOP", "bet,2,20;call,6;call,8;raise,4,60", seats="2 4 6 8")
    assert ruling.binds[-1][:4] == ("Seat 4", "calls", 2000, -4000)
    assert ruling.options[0].reading == "Let Seat 4 call 20 or fold"


def test_after_an_early_action_the_floor_says_who_acted_next():
    table = screen("holdem", "FLOP", "bet,2,20;call,6", seats="2 4 6 8")
    assert (table.selected, table.prompt) == (
        "",
        "It is Seat 4's turn. Choose the seat that acted.",
    )
