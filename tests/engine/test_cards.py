"""The board, the discards and the deck."""

import pytest

from adjudicator.model.asks import Fact
from tests.support import amounts, rules_broken, ruling

BOARD = "board 2h9hKc7d4s"


@pytest.mark.parametrize(
    "notes",
    [
        f"cp; {BOARD}; Ann AsAdKc in 20; Ben QsQd in 20",
        f"holdem; {BOARD}; Ann AsAd3c in 20; Ben AsQd in 20",
        "cp; flop 2h9hKc; Ann discards 3c 5c; turn 7d; river 4s; Ann As in 20; Ben KcQd in 20",
    ],
)
def test_a_fouled_deck_voids_the_hand_and_no_other_card_fault_counts(notes):
    result = ruling(notes)
    assert (rules_broken(result), result.void, result.dead) == (["duplicate-card"], True, ())
    assert amounts(result.due) == {"Ann": 20, "Ben": 20}


def test_a_street_that_is_given_twice_alike_is_one_street():
    result = ruling(f"holdem; {BOARD}; flop 2h9hKc; turn 7d; pot 50; Ann AsAd; Ben KdQd")
    assert (result.verdict, amounts(result.due)) == ("clean", {"Ann": 50})
    assert result.boards == [("2h", "9h", "Kc", "7d", "4s")]


def test_three_cards_at_a_showdown_are_dead_though_no_board_is_given():
    result = ruling("cp; river; pot 50; Ann AsAd3c; Ben KdQd")
    assert (rules_broken(result), amounts(result.due)) == (["missed-discard"], {"Ben": 50})


def test_an_irish_hand_of_three_cards_discarded_too_few():
    result = ruling(f"irish; {BOARD}; pot 50; Ann AsAd3c; Ben KdQd")
    assert (rules_broken(result), amounts(result.due)) == (["discard-count"], {"Ben": 50})


def test_notes_with_a_bet_are_in_order_so_a_discard_after_a_fold_is_a_fault():
    result = ruling("cp; Ann bets 5; Ben folds; Cy calls 5; Ben discards")
    assert [(f.rule, f.player) for f in result.findings] == [("discard-not-allowed", "Ben")]


def test_a_list_of_facts_has_no_order_so_the_discard_may_have_come_before_the_fold():
    result = ruling(f"cp; {BOARD}; pot 50; Ben folds; Ben discards; Ann AsAd; Cy KdQd")
    assert (result.findings, amounts(result.due)) == ([], {"Ann": 50})


def test_hole_cards_and_nothing_else_are_hidden_while_the_hand_is_played():
    notes = "holdem; Dealt to Ann: {}; Dealt to Cy: {}; flop Qd4s9h; Ann bets 5"
    assert ruling(notes.format("AsAd", "KdKc")).text.strip() == notes.format("????", "????")


def test_one_hand_is_not_a_showdown():
    result = ruling(f"holdem; {BOARD}; pot 50; Ann AsAd")
    assert ([ask.kind for ask in result.asks], result.due) == ([Fact.PLAYERS], {})


def test_a_flop_with_no_fault_and_no_play_needs_the_rest_of_the_showdown():
    result = ruling("holdem; flop Qd4s9h; pot 50; Ann AsAd; Ben KdQc")
    assert [ask.kind for ask in result.asks] == [Fact.BOARD]


@pytest.mark.parametrize(("players", "rules"), [(15, []), (16, ["too-many-players"])])
def test_one_deck_serves_fifteen_players_and_the_dealer_at_no_flop(players, rules):
    bets = "; ".join(f"Pat{letter} bets blind 10" for letter in "abcdefghijklmnop"[:players])
    assert rules_broken(ruling(f"nfp; {bets}")) == rules
