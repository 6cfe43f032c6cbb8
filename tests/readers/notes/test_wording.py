"""Notes as people type them: ruled on rightly, or asked about, and never misread."""

import pytest

from tests.readers.notes.cases import asks, due, labelled, lines, retellings, wanted
from tests.support import ruling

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
