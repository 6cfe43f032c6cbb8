"""What a site's log of stud or draw is allowed, and what it is not."""

import pytest

from tests.stars import stars
from tests.support import edited, ruling

STUD = """PokerStars Hand #1:  7 Card Stud Limit ($10/$20 USD) - 2026/03/01 12:00:00 ET
Table 'Alder' 8-max
Seat 1: Marlo (${stack} in chips)
Seat 2: Tavi ($100 in chips)
Seat 3: Quill ($100 in chips)
Marlo: posts the ante $1
Tavi: posts the ante $1
Quill: posts the ante $1
*** 3rd STREET ***
Dealt to Marlo [2c]
Dealt to Tavi [Kh]
Dealt to Quill [5d]
{play}
*** SUMMARY ***
Total pot ${pot} | Rake $0
"""

DRAW = """PokerStars Hand #2:  Triple Draw 2-7 Lowball Limit ($2/$4 USD) - 2026/03/01 12:00:00 ET
Table 'Alder' 6-max Seat #1 is the button
Seat 1: Marlo ($100 in chips)
Seat 2: Tavi ($100 in chips)
Marlo: posts small blind $1
Tavi: posts big blind $2
*** DEALING HANDS ***
Dealt to Marlo [7c 5d 4s 3c Kd]
Marlo: calls $1
Tavi: checks
*** FIRST DRAW ***
Tavi: discards 2 cards
Marlo: discards 1 card [Kd]
Dealt to Marlo [7c 5d 4s 3c] [2d]
Tavi: checks
Marlo: checks
*** SECOND DRAW ***
Tavi: discards 1 card
Marlo: stands pat
Tavi: checks
Marlo: checks
*** THIRD DRAW ***
Tavi: stands pat
Marlo: stands pat on [7c 5d 4s 3c 2d]
Tavi: checks
Marlo: checks
*** SHOW DOWN ***
Tavi: shows [Qh 9h 8d 6s 2s]
Marlo: shows [7c 5d 4s 3c 2d]
Marlo collected $4 from pot
*** SUMMARY ***
Total pot $4 | Rake $0
"""


def found(text):
    result = ruling(text)
    return result.verdict, [finding.rule for finding in result.findings]


def stud(*lines, pot=3, stack=100):
    return STUD.format(play="\n".join(lines), pot=pot, stack=stack)


def taken_by(name, uncalled, pot=3):
    return f"Uncalled bet (${uncalled}) returned to {name}\n{name} collected ${pot} from pot"


def test_the_bring_in_may_pass_from_a_player_who_is_away():
    play = ("Marlo: folds", "Quill: brings in for $3", "Tavi: folds", taken_by("Quill", 3))
    assert found(stud(*play)) == ("clean", ["wrong-bring-in"])


def test_a_log_with_no_bring_in_is_remarked_on():
    play = ("Tavi: folds", "Quill: folds", "Marlo collected $3 from pot")
    assert found(stud(*play)) == ("clean", ["log-disagrees"])


@pytest.mark.parametrize(("all_in", "raised_to"), [(2, 10), (2, 12), (8, 10), (8, 18)])
def test_an_all_in_bring_in_may_be_completed_or_raised(all_in, raised_to):
    log = stud(
        f"Marlo: brings in for ${all_in} and is all-in",
        f"Tavi: raises ${raised_to - all_in} to ${raised_to}",
        "Quill: folds",
        f"Uncalled bet (${raised_to - all_in}) returned to Tavi",
        "*** SHOW DOWN ***",
        "Marlo: shows [3c 4d 2c 7s 8h 9d Js]",
        "Tavi: shows [Kd Ks Kh 7d 8c 9c Jd]",
        f"Tavi collected ${3 + 2 * all_in} from pot",
        pot=3 + 2 * all_in,
        stack=all_in + 1,
    )
    assert found(log) == ("clean", [])


def test_a_log_that_is_paid_before_the_last_street_is_not_clean():
    play = ("Marlo: brings in for $3", "Tavi: calls $3", "Quill: folds")
    third = stud(*play, "Tavi collected $9 from pot", pot=9)
    flop = stars(
        "Marlo: folds\nTavi: calls $0.50\nQuill: checks\n*** FLOP *** [Kc 7d 2s]\nTavi: checks\n"
        "Quill: checks\nQuill collected $2 from pot\n*** SUMMARY ***\nTotal pot $2 | Rake $0"
    )
    assert "no line for fourth street" in ruling(third).problem.message
    assert "no line for the turn" in ruling(flop).problem.message


RESHUFFLED = ("*** SECOND DRAW ***\n", "*** SECOND DRAW ***\nThe deck is reshuffled\n")
SHOWS_THE_DISCARD = ("[Qh 9h", "[Kd 9h")
PAT_SINCE = [("Tavi: discards 1 card", "Tavi: stands pat"), ("discards 2 cards", "stands pat")]


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ([], None),
        ([SHOWS_THE_DISCARD], "duplicate-card"),
        ([SHOWS_THE_DISCARD, RESHUFFLED], None),
        ([SHOWS_THE_DISCARD, RESHUFFLED, *PAT_SINCE], "duplicate-card"),
        ([("[2d]\n", "[2d]\nTavi: discards 3 cards\n")], "discard-not-allowed"),
        (
            [("*** SHOW DOWN ***", "Tavi: discards 1 card\n*** SHOW DOWN ***")],
            "discard-not-allowed",
        ),
        ([("Tavi: discards 1 card\n", "")], "log-disagrees"),
    ],
)
def test_draws_and_reshuffles(changes, rule):
    assert found(edited(DRAW, *changes))[1][:1] == [rule] * bool(rule)


def test_an_early_fold_does_not_hide_a_wrong_bring_in():
    play = ("Tavi: folds", "Quill: brings in for $3", "Marlo: folds", taken_by("Quill", 3))
    assert found(stud(*play)) == ("violation", ["wrong-bring-in"])


def test_a_short_bring_in_is_called_in_full():
    log = stud(
        "Marlo: brings in for $1 and is all-in",
        "Tavi: calls $3",
        "Quill: raises $7 to $10",
        "Tavi: folds",
        "Uncalled bet ($7) returned to Quill",
        "*** SHOW DOWN ***",
        "Marlo: shows [3c 4d 2c 7s 8h 9d Js]",
        "Quill: shows [5c 5s 5d 7d 8c 9c Jd]",
        "Quill collected $10 from pot",
        pot=10,
        stack=2,
    )
    assert found(log) == ("clean", [])
