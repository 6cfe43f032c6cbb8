"""The questions, the notes that they build, and the answers to what a ruling asks."""

import random
import subprocess
import sys

import pytest

from adjudicator.batch.referee import Referee
from adjudicator.desk.dispute import Dispute
from adjudicator.desk.hearing import hear
from adjudicator.desk.situations import SITUATIONS
from adjudicator.desk.situations.questions import (
    Amount,
    AnswerError,
    CardRow,
    CardRows,
    Names,
    StakesQuestion,
)
from adjudicator.report.answer import summary
from adjudicator.report.chips import chips_to_move
from tests.desk.walking import next_question, walk

CARDS = "board=2h3d7cKsQh&1=Ac4d&5=KhKd"
SHOWDOWN = {"table": "7", "game": "crazy-pineapple-hilo", "cards": CARDS, "pot": "101"}
CASH = ["-", "holdem", "cash"]
THREE_HANDS = ["-", "holdem", "board=2h3d7cKsQh&1=KhKd&2=QsQd&3=9s9d"]
CRAZY = ["-", "crazy-pineapple", "cash"]
RAZZ, BADUGI = ["-", "razz", "cash"], ["-", "badugi", "cash"]
FIVE_STUD = ["-", "five-card-stud", "cash"]
SHOWN_DISCARD = ["shown", "4", "4=Ah2c3d4s&5=6c4d3s2h", "thrown=4s"]
ONE_SHOWN = "holdem; board 2h3d7cKsQh; Ann 9h9d"


def said(hearing):
    (ruling,) = hearing.rulings
    rules = [finding.rule for finding in ruling.findings]
    return " | ".join([ruling.answer, summary(ruling), *chips_to_move(ruling)[1], *rules])


def answering(dispute, answers):
    for answer in answers:
        hearing = hear(Referee(), dispute)
        question = next_question(hearing)
        dispute = dispute.answered({question.key: question.checked(answer)})
    return hear(Referee(), dispute)


def showdown(**changes):
    return hear(Referee(), Dispute("who-wins", SHOWDOWN | changes))


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_walk_through_the_taps_ends_in_a_ruling_that_its_notes_give_too(situation):
    for seed in range(60):
        dispute, hearing = walk(Dispute(situation), random.Random(seed))
        (ruling,) = hearing.rulings
        assert ruling.answer not in ("NEED A FACT", "CANNOT READ"), hearing.notes
        assert (ruling.table or "-") == dispute.answers["table"]
        (as_typed,) = hear(Referee(), Dispute(text=hearing.notes)).rulings
        assert as_typed.effect == ruling.effect


@pytest.mark.parametrize(
    ("situation", "answers", "expected"),
    [
        ("who-wins", [*CRAZY[:2], "board=2h3d7cKsQh&1=KhKd9s&2=4c4d", "yes", "80"], "80 to Seat 2"),
        ("who-wins", [*CASH[:2], "board=2h3d7cKsQh&1=Ac4d&5=Ad4c", "81", "3"], "41 to Seat 5"),
        (
            "side-pots",
            [*THREE_HANDS, "totals", "15", "40", "100", "100", "4", "60"],
            "175 to Seat 1 | 140 to Seat 2",
        ),
        (
            "side-pots",
            [*THREE_HANDS, "pots", "1 2", "90", "40", "2 3", "-"],
            "90 to Seat 1 | 40 to Seat 2",
        ),
        (
            "muck",
            [*CASH, "1", "player", "showdown", "tabled", "board=2h3d7cKsQh&1=KhKd&5=9h9d", "50"],
            "50 to Seat 1",
        ),
        (
            "muck",
            [*CASH, "1", "dealer", "showdown", "in-the-muck", "board=2h3d7cKsQh&5=9h9d", "50"],
            "50 to Seat 5",
        ),
        ("muck", [*CASH, "1", "dealer", "TURN", "in-the-muck", "20"], "Seat 1's hand is dead"),
        (
            "who-wins",
            [*CASH[:2], "board=2h3d7cKsQh&board2=9c&1=KhKd&5=9h9d", "80"],
            "80 to Seat 1",
        ),
        (
            "who-wins",
            [*CASH[:2], "board=2h3d7cKsQh&board2=9c4s&board3=9s5s&1=AhAd&5=9h9d", "90"],
            "30 to Seat 1 | 60 to Seat 5",
        ),
        (
            "who-wins",
            ["-", "omaha-hilo/5", "board=2h3d7cKsQh&1=KhKd9s9cTc&5=Ac4dJsJd8s", "80"],
            "40",
        ),
        ("side-pots", [*THREE_HANDS, "pots", "1", "90", "-"], "90 to Seat 1"),
        ("who-wins", ["-", "razz", "2=Ah2c3d4s5h&5=6c4d3s2hAdKcKd", "80"], "80 to Seat 2"),
        (
            "who-wins",
            ["-", "seven-card-stud", "2=AhAd2c5d9cKd&5=4h4d6s8c8dQh", "board=8s", "80"],
            "80 to Seat 5",
        ),
        ("opener", [*RAZZ, "THIRD", "2=Kd&5=Ks", "2", "no"], "Seat 5 brings it in"),
        ("opener", [*RAZZ, "THIRD", "2=Kd&5=Ks", "2", "calls"], "too late to put right"),
        ("opener", [*FIVE_STUD, "SECOND", "2=Kd&5=4s", "-"], "Seat 5 brings it in"),
        ("opener", [*FIVE_STUD, "FOURTH", "2=Kd2c3c&5=9s8s9d", "-"], "Seat 5 acts first"),
        ("who-wins", [*FIVE_STUD[:2], "2=AhAd2c5d9c&5=4h4d6s8cQh", "80"], "80 to Seat 2"),
        ("opener", [*RAZZ, "FIFTH", "2=Kd2c3c&5=9s8s7s", "-"], "Seat 5 acts first"),
        ("draw", [*BADUGI, "count", "4", "FIRST_DRAW", "0", "1"], "Seat 4's hand is dead"),
        ("draw", [*BADUGI, "count", "4", "FIRST_DRAW", "2", "1", "no"], "has three"),
        ("discard", [*BADUGI, *SHOWN_DISCARD, "no", "80"], "80 to Seat 5"),
        ("draw", [*BADUGI, *SHOWN_DISCARD, "yes", "80"], "80 to Seat 4"),
        ("no-flop", ["-", "2", "10", "-", "fold", "player=8c2d"], "Seat 2 loses 10"),
    ],
)
def test_the_taps_get_the_ruling_that_the_books_give(situation, answers, expected):
    assert expected in said(answering(Dispute(situation), answers))


@pytest.mark.parametrize(
    ("notes", "answers", "expected"),
    [
        ("board 2h3d7cKsQh; pot 9; Ann 9h9d; Ben 8h8d", ["holdem"], "9 to Ann"),
        ("holdem; flop Kc8d3s; Ann bets 5; Ben says raise; Ann calls; turn 2c", ["30"], "to 30"),
        ("stud; Ann showing Kd 9d; Ben 5c up; who opens?", ["player=5h5c"], "Ben acts first"),
        ("triple draw; pot 9; Ann Ah2c3d4s5h; Ben 7h5d4c3s2h", ["1"], "9 to Ann"),
        ("NLHE; flop; Ann puts in 100; Ben puts in 500; Ann calls", ["500"], "Ben calls 100"),
        ("holdem; Two boxed cards", ["None yet"], "Misdeal"),
        (f"{ONE_SHOWN}; Ben mucks; pot 9; 3 players in", ["-"], "9 to Ann"),
        (f"{ONE_SHOWN} in 5 all-in; Ben 8h8d in 9; Cy folds; pot 23", ["9"], "15 to Ann"),
        (f"{ONE_SHOWN} in 5 all-in; Ben 8h8d in 9; Cy folds; pot 23", ["-"], "19 to Ann"),
        (
            f"{ONE_SHOWN} all-in; Ben 8h8d all-in; Cy 6h6d; Dee 5h5d; main 12; pot 40",
            ["12", "9", "19", "2 3 4"],
            "12 to Ann | 9 to Ben | 19 to Cy",
        ),
        ("holdem; Two burns on the turn", ["0"], "The cards stand"),
        ("holdem; Two burns on the turn; No substantial action", ["1"], "The burn is put right"),
        ("holdem; pot 9; Ann 9h9d; Ben 8h8d", ["board=2h3d7cKs8c"], "9 to Ben"),
        (f"{ONE_SHOWN} in 5; Ben in 5", ["player=KhKd"], "10 to Ben"),
        (f"{ONE_SHOWN} in 5; Ben in 5", ["-"], "10 to Ann"),
        ("holdem; board 237KQ; pot 9; Ann 9 9; Ben A 5", ["no"], "9 to Ann"),
        (f"{ONE_SHOWN}; Ben 9c9s; pot 9", ["0"], "5 to Ben"),
        ("omaha, pot-limit 1/2; flop Kc8d3s; Ann bets 20; Ben says pot", ["100"], "raises to 160"),
        ("holdem; board 2h3d7cKsQh; pot 9; Ann 9h9d; Ben 8h8d; Anne wins 9", ["1"], "STANDS"),
    ],
)
def test_what_a_ruling_asks_is_answered_by_a_tap(notes, answers, expected):
    assert expected in said(answering(Dispute(text=notes), answers))


def test_a_wrong_burn_asks_about_action_on_that_card_alone():
    ((_, question),) = hear(Referee(), Dispute(text="holdem; Two burns on the turn")).asked
    assert question.text.startswith("Has anyone acted on the card?")
    assert [*question.options.values()] == ["Yes", "No"]


def test_the_picker_for_a_missing_hand_withholds_the_cards_already_out():
    ((_, question),) = hear(Referee(), Dispute(text=f"{ONE_SHOWN} in 5; Ben in 5")).asked
    assert {"2h", "Qh", "9h", "9d"} <= set(question.taken)


def test_the_hand_that_is_picked_is_ruled_on_though_two_share_a_line():
    notes = f"{ONE_SHOWN}; Ben 8h8d; pot 9; {ONE_SHOWN}; Ben KhKd; pot 7"
    assert "7 to Ben" in said(hear(Referee(), Dispute(text=notes, hand=2)))


def test_changing_one_fact_keeps_the_others_while_they_fit():
    assert "101 to Seat 5" in said(showdown(game="crazy-pineapple"))
    assert showdown(game="omaha").pending.key == "cards"


def test_a_payment_turns_the_answer_into_a_correction():
    assert "50 from Seat 5 to Seat 1" in said(showdown(paid="5"))


@pytest.mark.parametrize("name", ["Mary+Jo", "folds", "Kh+Kd", "%22%3B+pot+5+%23", "李"])
def test_a_name_is_only_ever_a_name(name):
    (ruling,) = showdown(names=f"1={name}").rulings
    assert sorted(ruling.due.values()) == [5000, 5100]
    assert "Seat 1" not in ruling.due


BOARD = CardRows("", "", "", (CardRow("board", "Board", 2, 2, 2),), taken=("As",))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        *((Amount("", "", ""), a) for a in ("", "0", "1.200", "1,5", "5; rake 5", "9" * 20, "-")),
        *((StakesQuestion("", "", "", ("", ""), ()), a) for a in ("2", "5/2", "1/2/4")),
        *((Names("", "", "", ("1", "2")), a) for a in ("1=Al&2=al", "1=Seat+2", "1=%1B")),
        *((BOARD, f"board={a}") for a in ("Ah", "AhAh", "AhAs", "AhKx", "AhKhQh", "AhK")),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(question, answer):
    with pytest.raises(AnswerError):
        question.checked(answer)


def test_only_the_desk_loads_the_web_server():
    code = "import sys, adjudicator.cli.interview; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "adjudicator.desk.situations" in loaded
    assert not {"flask", "waitress", "segno", "ifaddr"} & set(loaded)
