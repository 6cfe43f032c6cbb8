# A case is easier to read as one line of notes.
# ruff: noqa: E501

import string

import pytest

from adjudicator.model.copies import replace
from adjudicator.report.answer import deciding_citation, summary
from adjudicator.report.chips import chips_to_move
from adjudicator.report.footnotes import Footnotes
from adjudicator.report.record import as_record
from adjudicator.report.speech.floors_call import decision
from adjudicator.rulebook.citations import cite
from adjudicator.rulebook.rules import STANDS, principles, rules
from adjudicator.rulebook.speech import Wording, breach_wording, wordings
from tests.support import amounts, ruling, rulings, sample

SHOWDOWNS = [
    "holdem; board Ad 9c 7s 4h 2d; pot 80; Ann Ac Kd; Ben As Qh",
    "holdem; board Ah 9h 7h 4h 2s; pot 100; Ann Kh 3d; Ben Qh 7d",
    "holdem; board Ah Ad Kd Qc 9s; pot 100; Ann Kc 2d; Ben Ks 7d; Ben wins 100",
    "holdem; board Ah Kh Qd Jc Ts; pot 101; button Ann; Ann 2c 2d; Ben 3c 4d",
    "holdem; board Kh Kd 9d 9c 5s; pot 100; Ann 3c 3d; Ben As 7d; Ann wins 100",
    "holdem; board Kh Ad 2c 9s 8d; pot 100; Ann Qc 3d; Ben Ac 7d; Ann wins 100",
    "holdem; board Kh 4h 2c 9h 8d; Ann Ah 3d; Ben Kc 7d; Ann wins",
    "holdem; board Jh 9d 4c 2s 7h; dead money 15; Ann As Ad in 40; Ben Ks Kd in 100; Cy Qs Qd in 250",
    "holdem; board Jh 9d 4c 2s 7h; pot 100; Ann As Ad; Ben Ks Kd; Ann wins 120",
    "lazy; board 2h 9h Kc 7d 4s; pot 300; Ann Ah Qh Jh; Ben Kd 3c 8s; Ann wins 300",
    "lazy; board 2h 9h Kc 7d 4s; pot 300; Ann Qc Qh Qd; Ben Kd 3c 8s",
    "PLO; board 2h 9h Kh 7h 4s; pot 300; Ann Ah Qc Jd 3s; Ben Kd 3c 8s Ts",
    "PLO; board 5c 6d 7h 8s Kd; pot 300; Ann 9h Ac Ad 2s; Ben Kc Ks 2c 3d",
    "PLO, double board; Board: Ah 7d 2c 9s 9d; Second board: Ks Qs 5s 3h 8c; pot 451; Ann Ac Ad Jd 4h; Ben Ts 6s Td 4c",
    "omaha hi-lo; board 2h 3d 7c 8s Kh; pot 101; Ann Ac Qd Qs Js; Ben Kc Kd Jc Tc",
    "omaha hi-lo; board 2h 3d 7c 8s Kh; pot 100; Ann Ac 4d Qs Js; Ben Kc Kd Ad 4c",
    "cp8; board 2h 3d 7c Ks Qh; pot 101; Ann Ac 4d; Cy Kh Kd",
    "cp8; board 2h 3d 9c Ks Qh; pot 100; Ann Ac 4d; Cy Kh Kd",
    "cp; board 3h 4h Kc 8d Js; pot 60; Ann Ah 2h 9h; Ben Ks Kd",
    "razz; pot 200; Ann A2345KK; Ben 6432AQQ",
    "2-7 triple draw; pot 100; Ann 5c 2d 3h 4s 6c; Ben 9c 7d 5h 3s 2c; Ann wins 100",
    "badugi; pot 100; Ann Ac 2d 3h 4h; Ben Kc Qd Jh 9s",
    "short deck; board Ah 9h 7h 9c 6s; pot 100; Ann Kh Th; Ben As Ad",
    "nfp; Ann bets blind 10, pocket pairs 5; Ann Qs Qd; board Qh 7h; Ann raises 20; Dealer Ah Kh 2c",
]  # fmt: skip
CALLS = [
    "PLO; pot 60; flop; Ann bets 60; Ben calls; Cy raises to 400; Dee calls",
    "PLO; pot 60; flop; Ann bets 60; Ben says pot",
    "PLO; pot 60; flop; Ann bets 60; Ben calls; What can Cy do?",
    "NLHE; flop; Ann bets 20; Ben raises to 30; Cy calls",
    "NLHE; flop; Cy bets 50 out of turn; Ann bets 20",
    "NLHE; flop; Cy bets 50 out of turn; Ann checks",
    "NLHE; flop; Ann bets 400; Ben all-in for 700; Cy calls; Ann raises to 2000",
    "NLHE; flop; Ann bets 100; Ben calls 100",
    "NLHE; flop; Ann bets 400; Ben all-in for 700; Cy calls",
    "NLHE; flop; Ann bets 400; Ben all-in for 700; Cy says call",
    "holdem, limit 10/20; flop; Ann bets 10; Ben all-in for 13; Cy calls",
    "NLHE; flop; Ann bets 100; Ben all-in for 150; Cy all-in for 210; Ann says raise 500",
    "NLHE; flop; Ann bets 400; Ben says raise",
    "NLHE; flop; Ann bets 40; Ben puts in chips 25, 25, 5, 5",
    "NLHE; flop; Ann bets 600; Ben says all-in and puts in one 500 chip; Ben has 9000 behind",
    "NLHE 100/200; Ben posts big blind 200; Cy raises to 600; Ben pulls back 100; Ben puts in one 1000 chip",
    "holdem, limit 4/8, kill; Seat 1: Ann; Seat 2: Ben; Seat 3: Cy; Ann posts small blind 2; Ben posts big blind 4; Cy posts kill 8; Cy says raise",
    "holdem; flop; Ann bets 20; Ben calls 15; Ben has 2 behind",
    "cp; flop Qd 4s 9h; Ann does not discard",
    "NLHE, tournament; Ann is away from the table; two boxed cards; no action yet",
    "holdem, tournament; No burn on the turn; No action yet",
    "holdem; flop Qd 4s 9h; turn 3c; Ann bets 10; river 2c early",
]  # fmt: skip
FLOORS_CALLS = [
    "cp; flop Qh 4c 9d; Ann does not discard; Ben does not discard; turn 2s",
    "cp; board 2h 3c 5d Qc 4h; pot 34; Ann Jh Ah Kh; Ben 6s 7d 9c",
    "holdem; board Jh 9d 4c 2s 7h; pot 200; Ben As Kd; Ann mucks Js Jd; Ann's cards are identifiable; Ben wins 200",
    "NLHE, tournament; flop Jh 9d 4c; Ann bets 2000; Ben raises to 8000; Cy puts in 2000",
    "NLHE, tournament; flop; Ann bets 50000; Ben puts in one 1000 chip",
    "NLHE, tournament; river; Ann says 26000 and puts in one 1000 chip; nobody heard Ann",
    "NLHE; flop; Ann bets 100; Ben raises to 900; Cy did not see the raise; Cy puts in 100",
    "2-7 triple draw; pot 840; Ann shows Tc 7d 5h 3s 2c (seven low); Ben mucks",
    "NLHE, tournament; river; Ann bets 100; Ben calls; Cy calls; Ben asks to see Cy's hand",
    "cp; Ann Ah Kd 2c all-in; Ben Qs Qd 3c all-in; pot 200; board 2h 9h Kc 7d 4s",
]  # fmt: skip


def aloud(result):
    heading, chips = chips_to_move(result)
    lines = [summary(result), *(f"{heading} {line}" for line in chips)]
    return "\n  ".join([*lines, str(deciding_citation(result))])


def test_what_is_said(snapshot):
    assert (
        "\n".join(f"{notes}\n  {aloud(ruling(notes))}" for notes in SHOWDOWNS + CALLS) == snapshot
    )


def test_a_floors_call_and_each_decision(snapshot):
    lines = []
    for notes in FLOORS_CALLS:
        result = ruling(notes)
        lines += [notes, f"  {aloud(result)}", *(f"  - {step}" for step in result.steps)]
        for picked in range(len(result.options)):
            say, heading, chips, steps, citation = decision(result, picked)
            lines.append(f"  {picked}: {say}")
            lines += [
                f"     {line}" for line in (*(f"{heading} {c}" for c in chips), *steps, citation)
            ]
    assert "\n".join(lines) == snapshot


@pytest.mark.parametrize(
    ("notes", "returned"),
    [
        ("holdem; board Jh 9d 4c 2s 7h; Ann As Ad in 40; Ben Ks Kd in 100", {"Ben": 60}),
        ("holdem; board Jh 9d 4c 2s 7h; Ann As Ad in 40; Ben Ks Kd in 100; Ann wins 80", {"Ben": 60}),
        ("NLHE; flop; Ann bets 100; Ben puts in one 500 chip; Cy calls", {"Ben": 400}),
        ("NLHE; flop; Cy bets 50 out of turn; Ann bets 20", {"Cy": 50}),
        ("NLHE; flop; Ann bets 20; Cy calls out of turn; Ben raises to 60", {"Cy": 20}),
        ("NLHE; flop; Cy bets 50 out of turn; Ann checks", {}),
        ("NLHE 1/2; Seat 1: Ann; Seat 2: Ben; Seat 3: Cy; Ann posts small blind 1; Ben posts big blind 2; Ann raises to 10 out of turn; Cy raises to 6", {"Ann": 9}),
        ("PLO; pot 100; flop; Ann bets 150; Ben calls; Cy calls 150", {"Ann": 50, "Ben": 50, "Cy": 50}),
        ("PLO; Seat 1: Ann; Seat 2: Ben 120; pot 100; flop; Ann bets 150; Ben calls", {"Ann": 50, "Ben": 20}),
        ("stud, limit 10/20; Ann's upcard is 2c; Ben's upcard is 9d; Ben brings in for 3", {"Ben": 3}),
    ],
)  # fmt: skip
def test_chips_that_go_back(notes, returned):
    result = ruling(notes)
    assert amounts(result.returned) == returned
    assert as_record(result)["returned"] == {name: str(n) for name, n in returned.items()}


def test_a_forfeited_call_gives_back_the_rest_of_its_chip():
    result = ruling("NLHE, tournament; flop; Ann bets 400; Ben raises to 2000; Cy puts in one 500 chip")  # fmt: skip
    assert [decision(result, picked).chips for picked in (0, 1)] == [["1500 more from Cy"], ["100 back to Cy"]]  # fmt: skip
    assert [each.get("returned") for each in as_record(result)["options"]] == [None, {"Cy": "100"}]


def test_two_clauses_of_one_rule_have_a_footnote_each():
    footnotes = Footnotes()
    marks = [footnotes.marks(cite(rule)) for rule in ("WLA 139", "WLA 139 [withdraw]", "WLA 139")]
    assert marks == ["[1]", "[2]", "[1]"]


def test_chips_that_went_back_before_the_pot_was_paid_are_not_listed_again():
    result = ruling("holdem; board Jh 9d 4c 2s 7h; Ann As Ad in 40; Ben Ks Kd in 100; Ann wins 80")
    assert chips_to_move(result)[1] == []


def test_a_hand_that_was_never_tabled_is_not_named():
    result = ruling("holdem; Dealt to Ben: Ks Kd; board Jh 9d 4c 2s 7h; pot 80; Ann As Ad")
    assert "kings" not in summary(result)


def test_no_hole_card_is_named_in_mid_hand():
    result = ruling("cp; flop Qd 4s 9h; Ann discards 4d face up")
    assert "4♦" not in summary(result)
    unworded = replace(result.findings[0], rule="misread-hand")
    assert "Ann discarded a card face up." in summary(replace(result, findings=[unworded]))


def test_the_rooms_own_rule_is_cited_first(tmp_path):
    house = tmp_path / "room.toml"
    house.write_text('[limit_raises]\nvalue = 2\nsource = "WLA 130; The Orchard, rule 9"\n')
    notes = "holdem, limit 2/4; flop; Ann bets 2; Ben raises to 4; Cy raises to 6; Ann raises to 8"
    assert str(deciding_citation(ruling(notes, house))) == "The Orchard, rule 9"


def test_only_a_log_with_something_wrong_has_a_speech_in_its_record():
    *_, broken, legal = map(as_record, rulings(sample("rules/log-disagrees.txt")))
    assert broken["say"]
    assert "say" not in legal


def test_a_case_with_its_own_remedy_never_borrows_a_broader_wording():
    assert breach_wording("not-reopened", ["limit"]) == breach_wording("not-reopened", [])
    assert breach_wording("not-reopened", ["limit", STANDS]) == Wording()
    assert breach_wording("early-discard", ["dead"]) == Wording()


def test_every_wording_belongs_to_something_in_the_catalogue():
    for key in wordings()["breaches"]:
        rule, _, case = key.partition(".")
        assert case in ("", STANDS, *rules()[rule].cases), key
    assert {*wordings()["principles"], *wordings()["options"]} <= set(principles())


def test_a_principles_wording_names_only_what_the_principle_does():
    def fields(text):
        return {name for _, name, _, _ in string.Formatter().parse(text) if name}

    for key, entry in wordings()["principles"].items():
        assert fields(" ".join(entry.values())) <= fields(principles()[key].says) | {"held"}, key
