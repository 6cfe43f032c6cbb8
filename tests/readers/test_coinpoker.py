import pytest

from adjudicator.batch.units import hands_in_text
from tests.support import edited, rules_broken, ruling, sample

CASH = sample("coinpoker/splash.txt")
TOURNAMENT = sample("coinpoker/tournament-side-pot.txt")


def is_spotless(text):
    result = ruling(text)
    return (result.site, result.verdict, result.findings) == ("coinpoker", "clean", [])


def test_a_tournament_is_known_by_its_second_line():
    (hand,) = hands_in_text(TOURNAMENT, "")
    assert hand.tournament
    assert (hand.table, hand.time) == ("₮5 Orchard Turbo 80100", "2026-08-09T17:27:00+02:00")


def test_a_splash_may_be_paid_apart_or_with_the_pot():
    assert is_spotless(CASH)
    assert is_spotless(edited(CASH, ("SPLASH", "MEGA SPLASH"), ("₮2.86", "₮3.26")))


def test_a_pot_paid_to_the_worse_hand_is_a_violation():
    swapped = edited(CASH, ("Ah Kd", "Qs Qd"), ("Qs Qd", "Ah Kd"))
    assert rules_broken(ruling(swapped)) == ["wrong-award"]


def test_a_straddle_is_a_live_blind():
    assert is_spotless(
        edited(
            CASH,
            ("Wren: posts auto big blind ₮0.02", "Wren: STRADDLE ₮0.04"),
            ("Wren: checks\n", ""),
            ("₮0.08 to", "₮0.06 to"),
            ("₮3.43", "₮3.45"),
            ("₮2.86", "₮2.88"),
        )
    )


def test_a_second_run_shares_the_streets_already_dealt():
    assert is_spotless(
        edited(
            CASH,
            ("*** FLOP", "*** FIRST FLOP"),
            ("*** TURN", "*** FIRST TURN"),
            ("*** RIVER", "*** FIRST RIVER"),
            (
                "*** SHOWDOWN ***",
                "*** SECOND TURN *** [As 9d 4c] [3h]\n*** SECOND RIVER *** [As 9d 4c 3h] [8c]\n"
                "*** FIRST SHOWDOWN ***",
            ),
            ("run once\nBoard", "run two times\nFIRST Board"),
            ("Game ended", "SECOND Board [ As 9d 4c 3h 8c ]\nGame ended"),
        )
    )


def test_a_winner_who_cashed_out_is_not_short_paid():
    sold = "Marlo cashed out the hand for ₮2.50 | Cash Out Fee ₮0.03"
    assert is_spotless(edited(CASH, ("Marlo collected ₮2.86 from pot", sold)))


@pytest.mark.parametrize(
    "heading",
    [
        "Tournament #80100, ₮5 Orchard (Turbo) Hold'em No Limit (300/600 ante 75 play)",
        "Tournament #80100, Hold'em No Limit (300/600 - Ante 75 CPCC) -",
    ],
)
def test_the_wording_that_is_closer_to_pokerstars(heading):
    assert is_spotless(
        edited(
            TOURNAMENT,
            ("NLH (300/600/75)", heading),
            ("Tournament '₮5 Orchard Turbo' '80100'", "Table '7'"),
            ("posts ante", "posts the ante"),
            (" ALLIN", " and is all-in"),
            ("Marlo: RETURN 1,000", "Uncalled bet (1,000) returned to Marlo"),
            ("SHOWDOWN", "SHOW DOWN"),
        )
    )


@pytest.mark.parametrize(
    "change", [("600/75", "600/95"), ("won (975)", "won (875)"), ("raises 900", "raises 700")]
)
def test_a_repeated_figure_that_differs_is_noted(change):
    assert [f.rule for f in ruling(edited(TOURNAMENT, change)).findings] == ["log-disagrees"]


def test_an_all_in_winner_who_is_paid_less_may_have_cashed_out():
    assert ruling(edited(CASH, ("₮2.86", "₮2.50"))).verdict == "unverified"


def test_the_summary_gives_only_the_first_of_a_players_pots():
    two = "Marlo collected 1,000 from pot\nMarlo collected 1,500 from pot"
    changes = ("Marlo collected 2,500 from pot", two), ("won (2,500)", "won (1,000)")
    assert is_spotless(edited(TOURNAMENT, *changes))


def test_the_summary_calls_a_mucked_hand_shown():
    assert is_spotless(edited(CASH, ("Quill: shows [Qs Qd] (One Pair)", "Quill: mucks hand")))
