from decimal import Decimal

import pytest

from tests.support import SAMPLES, amounts, edited, rules_broken, ruling, sample

OLDER = sample("partypoker/older-showdown.txt")
NEWCOMER = sample("partypoker/older-newcomer.txt")
TOURNAMENT = sample("partypoker/older-tournament.txt")
SIDE_POT = sample("partypoker/side-pot.txt")


@pytest.mark.parametrize(
    "path", sorted((SAMPLES / "partypoker").iterdir()), ids=lambda path: path.stem
)
def test_samples_are_clean(path):
    result = ruling(path.read_text(encoding="utf-8"))
    assert (result.verdict, result.findings) == ("clean", [])


def test_a_win_includes_the_uncalled_bet():
    assert amounts(ruling(OLDER).due) == {"Marlo": Decimal("47.75")}
    assert amounts(ruling(SIDE_POT).due) == {"Marlo": Decimal("58.5"), "Quill": Decimal("58.5")}


def test_unwritten_blinds_come_from_the_later_level_line():
    assert amounts(ruling(TOURNAMENT).due) == {"Tavi": 600, "Quill": 600}


def test_a_tournament_hand_may_have_no_small_blind():
    notice = "There is no Small Blind in this hand as the Big Blind of the previous hand left"
    text = edited(
        TOURNAMENT,
        ("** Dealing down", f"{notice}\n** Dealing down"),
        (
            "Marlo folds\nTavi raises [500]\nQuill calls [400]",
            "Quill raises [600]\nMarlo folds\nTavi calls [400]",
        ),
    )
    assert ruling(text).verdict == "clean"


def test_a_newcomer_is_seated_by_the_order_of_play():
    assert amounts(ruling(NEWCOMER).due) == {"Odile77": Decimal("0.67")}


def test_an_unseated_player_who_never_posted_is_not_guessed_at():
    assert ruling(edited(OLDER, ("Quill folds", "Odile folds"))).verdict == "unverified"


def test_a_short_big_blind_is_called_in_full():
    text = edited(
        OLDER,
        ("$18.75", "$0.05"),
        ("big blind [$0.25", "big blind [$0.05"),
        ("Marlo raises [$0.75", "Marlo calls [$0.25"),
        ("Quill folds\n", ""),
        ("$24.25", "$24.75"),
        ("$47.75", "$47.55"),
    )
    assert ruling(text).verdict == "clean"


def test_the_mac_client_runs_its_awards_together():
    text = edited(TOURNAMENT, ("Ace.\nQuill wins", "Ace.Quill wins"), ("Seat 3:", "seat3:"))
    assert amounts(ruling(text).paid) == {"Tavi": 600, "Quill": 600}


def test_chat_moves_no_chips():
    text = edited(OLDER, ("too rich for me", "Tavi wins $9 USD\nrailbird: Marlo folds"))
    assert ruling(text).verdict == "clean"


@pytest.mark.parametrize("end", ["$1.1", "$1.17 U"])
def test_a_cut_amount_does_not_pass_for_rake(end):
    assert ruling(NEWCOMER[: NEWCOMER.index("$1.17")] + end).verdict == "unverified"


def test_other_games_are_named():
    result = ruling(edited(OLDER, ("$25 USD NL Texas Hold'em", "$1/$2 USD Double Hold'em")))
    assert (result.verdict, result.game) == ("unsupported", "Double Hold'em")


@pytest.mark.parametrize(
    ("text", "winner", "loser"), [(OLDER, "Kd, Jd", "Qh, Qd"), (SIDE_POT, "Kh, Kd", "Qh, Qd")]
)
def test_swapped_cards_are_caught(text, winner, loser):
    assert rules_broken(ruling(edited(text, (winner, loser), (loser, winner)))) == ["wrong-award"]


def test_moved_chips_are_caught():
    older = edited(TOURNAMENT, ("Tavi wins 600", "Tavi wins 650"), ("l wins 600", "l wins 550"))
    current = edited(
        SIDE_POT,
        ("$20, collected $58.50", "$20, collected $63.50"),
        ("$50, collected $58.50", "$50, collected $53.50"),
    )
    assert rules_broken(ruling(older)) == rules_broken(ruling(current)) == ["wrong-award"]


@pytest.mark.parametrize("text", [OLDER, SIDE_POT])
def test_a_duplicated_card_is_caught(text):
    assert rules_broken(ruling(edited(text, ("Qh, Qd", "Qh, Kd")))) == ["duplicate-card"]
