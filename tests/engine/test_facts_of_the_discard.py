"""No hand lives or dies on a street, a moment or a table that the notes did not give."""

from itertools import permutations

import pytest

from adjudicator.model.asks import Fact
from adjudicator.model.ruling import Answer
from adjudicator.report.answer import summary
from tests.support import rules_broken, ruling

BOARD = "board 2c 7d Kh 9s 4h"
STREETS = "Flop: 2c 7d Kh; Turn: 9s; River: 4h"


@pytest.mark.parametrize(
    "notes",
    [
        "irish; Ann has 3 cards on the turn",
        "irish; Ann has 3 cards on the river; Ben has 2 cards on the river",
        "cp; Ann has 3 cards on the turn; Ben has 2 cards",
        "cp; Ben has 2 cards; Ann has 3 cards on the turn",
        "cp; Ann Ah Kd 3c; Ann has 3 cards on the turn",
        "holdem; Ann has 3 cards on the river",
    ],
)
def test_a_count_of_cards_shows_its_street_for_the_whole_table(notes):
    assert ruling(notes).dead == ("Ann",)


@pytest.mark.parametrize(
    "hands",
    [
        "Ann has 3 cards; No action yet",
        "Ann Ah Kd 3c; Two players have acted",
        "Ann Ah Kd 3c; Ben Qs Qd 5c",
        "Ann has 3 cards; Ben Qs Qd; pot 200",
        "Ann Ah Kd 3c; Ben Qs Qd; pot 200",
        "Ann Ah Kd 3c all-in; Ben Qs Qd all-in; pot 100",
    ],
)
def test_three_cards_with_no_street_may_still_be_in_time(hands):
    result = ruling(f"cp; {hands}")
    assert ([ask.kind for ask in result.asks], result.dead) == ([Fact.STREET], ())
    assert not ruling(f"cp; flop; {hands}").dead


@pytest.mark.parametrize(
    ("notes", "question"),
    [
        ("Ann has 3 cards on the flop; Turn: 9s", "Had Ann discarded before the turn came?"),
        ("Ben has 3 cards on the turn; Ann has 3 cards on the flop", "Had Ann discarded"),
        ("Ben has 3 cards on the turn; Ann discards 9d", "When did Ann discard?"),
        ("Turn; Ben has 3 cards; Ann discarded", "When did Ann discard?"),
        (f"{STREETS}; Ann Ah Kd; Ann discards 3c; Ben Qs Qd; pot 100", "When did Ann discard?"),
        (f"{BOARD}; Ann shows Ah Kd 3c; Ann discards 3c; Ben Qs Qd; pot 9", "When did Ann"),
        ("Ann discards after the flop; Ann discards 9d", "once, or twice?"),
        ("Ann has 3 cards on the turn; Ann has 2 cards on the turn", "How many cards did Ann"),
    ],
)
def test_a_moment_that_the_order_of_the_notes_leaves_open_is_asked_for(notes, question):
    result = ruling(f"cp; {notes}")
    assert result.answer is Answer.NEED_A_FACT
    assert question in summary(result)
    assert len(result.asks[0].choices) == 2


def test_a_discard_told_after_the_turn_is_late():
    assert ruling("cp; flop; Ben discards; Turn: 9s; Ann discards 3c").dead == ("Ann",)


@pytest.mark.parametrize("count", ["has 3 cards", "has 3 cards on the turn", "does not discard"])
def test_when_nobody_discarded_it_is_the_dealers_error_however_it_is_worded(count):
    result = ruling(f"cp; flop; turn; Ann {count}; Ben {count}")
    assert (rules_broken(result), result.dead) == (["premature-board"], ())
    assert any("Nobody else had discarded" in text for text in result.assumptions)


def test_two_early_discards_are_not_the_whole_tables():
    notes = "cp; Ann discards before the flop betting; Ben discards before the flop betting"
    assert [ask.kind for ask in ruling(notes).asks] == [Fact.OTHER_PLAYERS]
    assert not ruling(f"{notes}; heads-up").violations
    assert "early-discard" in rules_broken(ruling(f"{notes}; 3 players in"))


def test_nobody_is_told_to_discard_before_it_is_time():
    said = summary(ruling("cp; pre-flop; Ann has 3 cards"))
    assert "Ann discards after the flop betting" in said


@pytest.mark.parametrize(
    ("game", "facts", "dead"),
    [
        ("cp", "Ann has 2 cards on the turn; Ann discards 9s; Ben has 2 cards on the turn", ()),
        ("cp", "Ben has 2 cards on the turn; Ben discarded 9s; Ann has 3 cards on the turn", "Ann"),
        ("cp", "Ben has 2 cards on the turn; Ann has 3 cards on the turn; Ann discards", "Ann"),
        ("cp", "Ann has 3 cards on the turn; Ann has 2 cards on the river", "Ann"),
        ("cp", "Ann has 3 cards on the turn; Ann discards before the turn", "Ann"),
        ("irish", "Ann has 3 cards on the flop; Ann has 2 cards on the turn", ()),
        ("irish", "Ann has 4 cards on the flop; Ann has 3 cards on the turn", "Ann"),
    ],
)
def test_the_count_when_the_card_came_decides_in_any_order(game, facts, dead):
    for order in permutations(facts.split("; ")):
        result = ruling("; ".join((game, *order)))
        assert (result.dead, result.answer is Answer.NEED_A_FACT) == (
            (dead,) if dead else (),
            False,
        )


def test_a_count_between_two_streets_is_of_the_first():
    notes = "cp; flop 2c 7d Kh; Ann has 3 cards; turn 9s; river 4h; Ann Ah Kd; Ben Qs Qd; pot 100"
    assert ruling(notes).due == {"Ann": 100_00}


def test_a_folded_player_is_neither_asked_about_nor_told_to_discard():
    result = ruling("cp; Ann has 3 cards on the flop; Ann folds; Ben discards; Cy discards; turn")
    assert (result.asks, result.steps) == ([], ())


@pytest.mark.parametrize("cards", ["board 2h7dKc9s", "turn 9s", "river 3c"])
@pytest.mark.parametrize("table", ["heads-up", "still in: Ann, Ben"])
def test_no_hand_is_dead_if_nobody_discarded_however_the_table_is_given(cards, table):
    result = ruling(f"cp; {cards}; Ann has 3 cards; Ben has 3 cards; {table}")
    assert (rules_broken(result), result.dead) == (["premature-board"], ())


def test_three_cards_named_before_the_flop_are_the_deal_if_two_are_shown():
    result = ruling(f"cp; Ann has AhAdQc; {STREETS}; Ann shows AhAd; Ben shows KsQs; pot 100")
    assert (result.dead, result.due) == ((), {"Ann": 100_00})


@pytest.mark.parametrize(
    "notes",
    [
        "cp; turn 9s; Ann discards after the turn; still in: Ann, Ben",
        "cp; river 3c; Ann has 3 cards; Ben bets 20; pot 100; heads-up",
    ],
)
def test_a_late_discard_does_not_show_that_the_others_were_in_time(notes):
    assert [(ask.kind, ask.player) for ask in ruling(notes).asks] == [(Fact.DISCARDED, "Ben")]


def test_a_dead_hand_gives_nobody_the_pot_while_an_unnamed_hand_is_live():
    result = ruling("cp; river 3c; Ann has 3 cards; Ben has 2 cards; 3 players in; pot 100")
    assert (result.dead, result.due) == (("Ann",), {})


@pytest.mark.parametrize(
    "notes",
    [
        "cp; still in: Ann, Ben; flop 2h7dKc; turn 9s; Ann has 2 cards; Ben has 2 cards",
        "cp; flop 2h7dKc; Ann has 2 cards; Ben has 3 cards; still in: Ann, Ben",
    ],
)
def test_a_list_of_who_is_in_does_not_say_that_nobody_has_acted(notes):
    assert rules_broken(ruling(notes)) == []


def test_a_hand_that_was_named_as_dealt_still_dies_for_three_cards_on_the_river():
    shown = "Ann has 3 cards on the river; Ann shows AhAd; Ben shows KsQs; pot 100"
    assert ruling(f"cp; Ann has AhAdQc; {STREETS}; {shown}").dead == ("Ann",)


def test_a_hand_that_was_named_as_dealt_and_not_again_is_asked_for():
    result = ruling(f"cp; Ann has AhAdQc; Ben has KsQs4d; {STREETS}; Ben shows KsQs; pot 100")
    assert [(ask.kind, ask.player) for ask in result.asks] == [(Fact.CARDS, "Ann")]


def test_a_discard_while_facing_a_bet_is_early_wherever_the_players_are_listed():
    notes = "cp; flop 2h7dKc; Ben bets 10; Ann discards; still in: Ann, Ben"
    assert rules_broken(ruling(notes)) == ["early-discard"]
