"""Notes as people type them: ruled on rightly, or asked about, and never misread."""

import pytest

from adjudicator.report.answer import summary
from tests.readers.notes.cases import asks, due, labelled, lines, retellings, wanted
from tests.support import amounts, ruling

FILES = ("misreads", "wording", "development", "styles", "mixed_games")
CASES = {key: case for name in FILES for key, case in labelled(name).items()}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_labelled_notes(case):
    result = ruling(case["notes"])
    if case.get("asks") or (case.get("may_ask") and asks(result)):
        assert asks(result)
        return
    assert not asks(result) or "verdict" in case or case.get("due") == {}
    assert "due" not in case or due(result) == wanted(case["due"])
    assert "verdict" not in case or result.verdict in case["verdict"]
    assert set(case.get("rules", ())) <= {finding.rule for finding in result.findings}


@pytest.mark.parametrize(("plain", "retold", "may_ask"), list(retellings()), ids=lambda _: "")
def test_a_retelling_gives_the_chips_of_the_plain_notes(plain, retold, may_ask):
    result = ruling(retold)
    assert (may_ask and asks(result)) or (not asks(result) and due(result) == due(ruling(plain)))


@pytest.mark.parametrize("line", lines("traps"), ids=lambda _: "")
def test_a_trap_gets_a_question_or_the_right_chips(line):
    notes, _, chips = line.partition(" => ")
    result = ruling(notes.replace("@", "holdem; board Jh 9d 4c 2s 7h;"))
    if chips:
        assert not asks(result)
        assert due(result) == wanted(dict(share.split() for share in chips.split(", ")))
    else:
        assert asks(result)


FACING_20 = "NLHE 1/2; flop Kd 8s 3c; Ann bets 20;"


@pytest.mark.parametrize(
    ("notes", "says"),
    [
        (f"{FACING_20} Ben throws in a 100", "Ben calls 20."),
        (f"{FACING_20} Ben silently puts out two 25s", "Ben raises to 50."),
        (f"{FACING_20} Ben puts in 25, all he has", "Ben raises to 25."),
        (f"{FACING_20} Ben is all in for 30; Cy calls; Ann wants to raise to 90", "Ann calls 30."),
        (f"{FACING_20} Ben shows Ac", "Ben exposed A♣. The card plays"),
        ("holdem; the flop came with four cards", "The flop has four cards."),
        ("limit holdem 4/8; on the turn Ann bets 4", "Ann bets 8."),
        ("limit holdem 4/8; Ann bets 8 on the flop", "Ann bets 4."),
        ("pineapple; Ann has three cards before the flop", "Nothing is wrong so far."),
        ("crazy pineapple; Ann has three cards before the turn", "Nothing is wrong so far."),
        ("pineapple; Ann has three cards on the flop", "Ann's hand is dead."),
        ("holdem; two burns on the turn; Ann bets 20", "Two cards were burned for the turn. It is"),
    ],
)
def test_a_floor_call_in_everyday_words(notes, says):
    assert summary(ruling(notes)).startswith(says)


def test_the_rest_of_a_pot_is_what_the_other_payments_leave():
    paid = "Ben got 50 and Ann got the rest"
    result = ruling(f"holdem; board Jh 9d 4c 2s 7h; pot 200; Ann Js Jd; Ben As Kd; {paid}")
    assert amounts(result.paid) == {"Ben": 50, "Ann": 150}
