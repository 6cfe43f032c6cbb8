"""Every worked example in the two Pineapple write-ups, with suits and pots filled in."""

import pytest

from adjudicator.report.showdown import rows
from tests.support import amounts, rules_broken, ruling

BLINDS = "Seat 1: Ann 50; Seat 2: Ben 50; Ann posts small blind 1; Ben posts big blind 2"


def read_out(result):
    return {row.player: [read.name for read in row.highs + row.lows] for row in rows(result)}


def test_three_players_all_play_the_board_for_low():
    result = ruling("cp8; board 2c 3h 5d 7c 8s; pot 60; Ann QcQs; Ben KhKd; Cy JdTh")
    assert amounts(result.due) == {"Ann": 10, "Ben": 40, "Cy": 10}
    assert read_out(result) == {
        "Ann": ["Pair of queens", "8-7-5-3-2"],
        "Ben": ["Pair of kings", "8-7-5-3-2"],
        "Cy": ["Jack high", "8-7-5-3-2"],
    }


def test_three_high_board_cards_leave_no_low_and_the_straight_scoops():
    result = ruling("cp8; board Kd Qs Jh 8d 3c; pot 60; Ann As2s; Ben KhKc; Cy Tc9d")
    assert amounts(result.due) == {"Cy": 60}
    assert read_out(result) == {
        "Ann": ["Ace high", "none"],
        "Ben": ["Three kings", "none"],
        "Cy": ["King-high straight", "none"],
    }


def test_a_flush_that_is_also_a_low_scoops():
    result = ruling("cp8; board Kc Jc 3c 8d 4s; pot 60; Ann Ac2c; Ben KsKh")
    assert amounts(result.due) == {"Ann": 60}
    assert read_out(result)["Ann"] == ["Ace-high flush", "8-4-3-2-A"]


@pytest.mark.parametrize(
    "play",
    [
        "Ann discards Kd; Ben discards; Ann calls 1; Ben checks",
        "Ann calls 1; Ben checks; Ann discards Kd; Ben discards",
    ],
)
def test_ace_ace_king_may_choose_before_or_after_the_first_betting(play):
    rest = "flop 2c7d9h; Ben checks; Ann bets 2; Ben folds; Ann wins 4"
    assert ruling(f"pineapple; {BLINDS}; Dealt to Ann AsAhKd; {play}; {rest}").verdict == "clean"


@pytest.mark.parametrize(
    ("flop_play", "kept", "made"),
    [
        ("Ann bets 2; Ben calls; Ann discards Jd; Ben discards", "Qh4h", "Queens and fours"),
        ("Ann discards 4h; Ben discards; Ann bets 2; Ben calls", "QhJd", "Pair of queens"),
    ],
)
def test_queen_jack_four_on_a_queen_four_nine_flop(flop_play, kept, made):
    deal, board = "cp; Dealt to Ann QhJd4h; flop Qc4s9d", "turn 2c; river 7s"
    result = ruling(f"{deal}; {flop_play}; {board}; Ann {kept}; Ben 9c8c")
    assert (result.verdict, read_out(result)["Ann"]) == ("clean", [made])


@pytest.mark.parametrize(
    ("hole", "made"),
    [("AhJh6h", "Ace high"), ("6c6d6s", "Pair of sixes"), ("9c9d9s", "Three nines")],
)
def test_lazy_pineapple_plays_at_most_two_of_the_three(hole, made):
    assert read_out(ruling(f"lazy; board 2h9hKc7d4s; pot 9; Ann {hole}; Ben 3c5dTs"))["Ann"] == [
        made
    ]


def test_players_all_in_before_the_flop_still_discard_on_it():
    all_in = f"cp; {BLINDS}; Ann raises to 50; Ben calls 48; flop 2c7d9h; Ann discards"
    end = "turn Js; river 3s; Ann KsKd; Ben AsAd"
    assert amounts(ruling(f"{all_in}; Ben discards; {end}").due) == {"Ben": 100}
    kept_three = ruling(f"{all_in}; {end}4c")
    assert (rules_broken(kept_three), amounts(kept_three.due)) == (["missed-discard"], {"Ann": 100})


def test_tahoe_hi_lo_may_use_different_cards_for_each_half():
    assert amounts(ruling("tahoe hi-lo; board 4s5sQs8hJc; pot 80; Ann AsKs2d; Ben QhQc3d").due) == {
        "Ann": 80
    }


def test_irish_throws_two_after_the_flop_betting():
    notes = "irish; Dealt to Ann AsAd7c2h; flop Kd9s4c; Ann bets 5; Ben calls; Ann discards 7c 2h"
    assert amounts(ruling(f"{notes}; turn 3d; river Jh; Ann AsAd; Ben KsQs").due) == {"Ann": 10}


@pytest.mark.parametrize(
    ("setting", "play", "broken"),
    [
        ("before-flop", "Ann discards; Ben discards; flop 2c7d9h", []),
        ("with-flop", "flop 2c7d9h; Ann discards; Ben discards", []),
        ("with-flop", "Ann discards; flop 2c7d9h; Ben discards", ["early-discard"]),
        ("before-flop", "Ann discards; flop 2c7d9h; Ben discards", ["missed-discard"]),
    ],
)
def test_a_pineapple_bomb_pot_discards_when_the_house_says(setting, play, broken, tmp_path):
    house = tmp_path / "home.toml"
    house.write_text(f'bomb_pot_discard = "{setting}"')
    notes = f"pineapple, bomb pot; Ann posts ante 5; Ben posts ante 5; {play}"
    assert rules_broken(ruling(f"{notes}; Ann bets 5; Ben folds; Ann wins 10", house)) == broken


def test_no_hand_is_killed_until_another_is_known_to_have_discarded():
    notes = "pineapple; still in: Ann, Ben; flop; Ann does not discard"
    result = ruling(notes)
    assert (result.answer, result.dead) == ("NEED A FACT", ())
    assert [(ask.kind, ask.player) for ask in result.asks] == [("discarded", "Ben")]
    result = ruling(f"{notes}; Ben discards before the flop")
    assert (result.answer, result.dead) == ("CORRECT IT", ("Ann",))
    assert ruling(f"{notes}; Ben does not discard").dead == ()
