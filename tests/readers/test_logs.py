"""What every site's text format shares."""

import re

import pytest

from adjudicator.readers.common.builder import HandBuilder
from adjudicator.readers.common.shapes import VALUE
from adjudicator.readers.logs.hands import read_logs
from adjudicator.readers.logs.lines import LineReader, reader_for
from adjudicator.readers.logs.plans import outline
from adjudicator.readers.logs.sites import SITES
from tests.support import SAMPLES, edited, ruling, rulings, sample

CASH = sample("pokerstars/cash.txt")


def verdicts(text):
    return [result.verdict for result in rulings(text)]


@pytest.mark.parametrize("site", sorted({site.id for site in SITES}))
def test_the_quick_and_the_careful_way_read_the_same_hands(site, monkeypatch):
    text = "\n".join(
        path.read_text(encoding="utf-8") for path in sorted((SAMPLES / site).iterdir())
    )
    quick = list(read_logs(text, "", 1))
    monkeypatch.setattr(LineReader, "read_quickly", lambda _, pieces, __: [None] * len(pieces))
    assert list(read_logs(text, "", 1)) == quick


@pytest.mark.parametrize(
    ("change", "verdict", "place", "expected"),
    [
        (("Wren: checks", "Wren: cheques"), "unverified", (13, 7), "'checks'"),
        (("[Kc 7d 2s]\n", "[Kc 7d 1s]\n"), "unreadable", (20, 21), "a card"),
        (("calls $11.90", "calls $" + "9" * 20), "unreadable", (17, 18), "a smaller amount"),
    ],
)
def test_a_bad_line_spoils_its_own_hand_only(change, verdict, place, expected):
    bad, *others = rulings(edited(CASH, change))
    assert (bad.verdict, (bad.problem.line, bad.problem.column)) == (verdict, place)
    assert expected in bad.problem.expected
    assert [other.verdict for other in others] == ["clean", "clean"]


def test_a_hand_that_breaks_off_in_mid_line_does_not_take_the_next_with_it():
    assert verdicts(CASH[: CASH.index("bets $10\n")] + sample("fulltilt/irish.txt")) == [
        "unverified",
        "clean",
    ]


@pytest.mark.parametrize(
    "other", ["rules/wrong-award.txt", "ohh/showdown.ohh", "pokernow/showdown.csv"]
)
def test_hands_of_another_format_in_a_log_are_reported(other):
    assert verdicts(f"{sample(other)}\n{CASH}\n{sample(other)}") == [
        "unreadable",
        *["clean"] * 3,
        "unreadable",
    ]


def test_a_game_that_is_not_covered_is_named():
    result = rulings(edited(CASH, ("Omaha Pot Limit", "Split Omaha Pot Limit")))[1]
    assert (result.verdict, result.game) == ("unsupported", "Split Omaha")


def test_a_walk_whose_whole_big_blind_is_returned():
    lines = CASH.split("\n\n\n")[2].split("\n")[:7]
    lines += [
        "Marlo: folds",
        "Uncalled bet (€0.10) returned to Tavi",
        "Tavi collected €0.05 from pot",
    ]
    result = ruling("\n".join([*lines, "*** SUMMARY ***", "Total pot €0.05 | Rake €0\n"]))
    assert (result.verdict, result.due) == ("clean", {"Tavi": 10})


def test_a_title_and_a_sign_off_do_not_spoil_a_phh():
    assert verdicts(f"Friday session\n{sample('phh/showdown.phh')}\nThanks,\nAnn\n") == ["clean"]


def test_antes_with_no_blinds_are_a_bomb_pot_that_may_discard_on_the_flop():
    blinds = "Marlo: posts small blind 20\nTavi: posts big blind 40\n"
    preflop = "Quill: folds\nMarlo: calls 20\nTavi: checks\n"
    discards = "Marlo: discards 1 card [9d]\nTavi: discards 1 card\n"
    text = edited(
        sample("pokerstars/crazy-pineapple.txt"),
        ("Crazy Pineapple", "Pineapple"),
        *((lines, "") for lines in (blinds, preflop, discards)),
        (
            "Marlo: bets 40\nTavi: calls 40\n",
            f"{discards}Marlo: bets 40\nTavi: calls 40\nQuill: folds\n",
        ),
        ("collected 168", "collected 128"),
        ("collected 167", "collected 127"),
        ("Total pot 335", "Total pot 255"),
    )
    assert verdicts(text) == ["clean"]


@pytest.mark.parametrize(("rake", "verdict"), [("€0", "clean"), ("€1", "violation")])
def test_a_walk_with_no_small_blind_leaves_an_empty_pot(rake, verdict):
    lines = [line for line in CASH.split("\n\n\n")[2].split("\n")[:7] if "small blind" not in line]
    lines += ["Marlo: folds", "Uncalled bet (€0.10) returned to Tavi", "Tavi collected €0 from pot"]
    result = ruling("\n".join([*lines, "*** SUMMARY ***", f"Total pot €0 | Rake {rake}\n"]))
    assert (result.verdict, sum(result.due.values())) == (verdict, 0)


@pytest.mark.parametrize("site", SITES, ids=lambda site: site.id)
def test_no_site_lifts_one_digit_and_not_another(site):
    assert not re.search(r"\d", re.sub(r"0-9|\{[\d,]+\}|\\x01", "", site.values))


@pytest.mark.parametrize("site", SITES, ids=lambda site: site.id)
def test_a_line_has_its_values_where_its_outline_has(site):
    def widths(line):
        shape, values = reader_for(site).shapes.lift(line)
        return [*map(len, shape.split(VALUE))], [*map(len, values)]

    for path in sorted((SAMPLES / site.id).iterdir()):
        for line in path.read_text(encoding="utf-8").splitlines():
            assert widths(outline(line)) == widths(line), line


def test_an_outline_keeps_all_but_the_digits_and_the_cards():
    assert outline("Seat 3: Ké shows [Kd 7h] (€12.05) [ME]") == (
        "Seat 9: Ké shows [Ac Ac] (€99.99) [ME]"
    )


@pytest.mark.parametrize("site", sorted({site.id for site in SITES}))
def test_spaces_round_a_line_do_not_send_a_hand_the_careful_way(site, monkeypatch):
    def hands_read_carefully(text):
        starts = []
        monkeypatch.setattr(LineReader, "read_carefully", lambda *given: starts.append(given[-1]))
        list(read_logs(text, "", 1))
        return starts

    text = sorted((SAMPLES / site).iterdir())[0].read_text(encoding="utf-8")
    spaced = re.sub(r"(?m)^Seat .*", r" \g<0> ", text)
    assert hands_read_carefully(spaced) == hands_read_carefully(text)


@pytest.mark.parametrize("table", ["Theodora VI", "Handan", "Seattle"])
def test_free_text_that_only_looks_like_a_second_line_is_read_the_quick_way(table, monkeypatch):
    monkeypatch.delattr(LineReader, "read_carefully")
    hands = list(read_logs(re.sub(r"Table '.*'", f"Table '{table}'", CASH), "", 1))
    assert [(hand.table, hand.problem) for hand in hands] == [(table, None)] * 3


def test_an_error_in_reading_one_hand_costs_no_other(monkeypatch):
    second = list(read_logs(CASH, "", 1))[1].id
    finish = HandBuilder.finish
    monkeypatch.setattr(
        HandBuilder, "finish", lambda log: 1 / 0 if log.hand.id == second else finish(log)
    )
    assert verdicts(CASH) == ["clean", "unreadable", "clean"]


def test_a_hand_that_is_only_cut_short_is_not_read_twice(monkeypatch):
    monkeypatch.delattr(LineReader, "read_carefully")
    (hand,) = read_logs(CASH[: CASH.index("*** FLOP")], "", 1)
    assert hand.problem.message == "The hand is cut short."
