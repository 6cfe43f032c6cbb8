import json

import pytest

from adjudicator.batch.units import UNIT_SIZE, hands_in_text, units_of
from tests.support import edited, rules_broken, ruling, rulings, sample

SHOWDOWN = sample("pokernow-json/showdown.json")
BOUNTY = sample("pokernow-json/straddle-bounty.json")


def export(count, **style):
    game = json.loads(SHOWDOWN)
    game["hands"] = [game["hands"][0] | {"number": str(n)} for n in range(count)]
    return json.dumps(game, **style)


def with_events(change):
    game = json.loads(SHOWDOWN)
    (hand,) = game["hands"]
    del hand["playerNet"]
    hand["events"] = [{"payload": each} for each in change([e["payload"] for e in hand["events"]])]
    return json.dumps(game)


def test_a_hand_has_its_number_game_and_time():
    (hand,) = hands_in_text(SHOWDOWN, "")
    assert (hand.id, hand.table, hand.time) == ("7", "pglOrchard", "2026-03-01T20:15:00+00:00")


def test_amounts_are_cents_only_if_the_hand_says_so():
    assert ruling(SHOWDOWN).paid == {"Marlo": 330}
    assert ruling(edited(SHOWDOWN, ('"cents": true', '"cents": false'))).paid == {"Marlo": 33000}


def test_a_pot_paid_to_the_worse_hand_is_a_violation():
    swapped = edited(SHOWDOWN, ('"As", "Kh"', '"Qd", "Qc"'), ('"Qd", "Qc"', '"As", "Kh"'))
    assert rules_broken(ruling(swapped)) == ["wrong-award"]


@pytest.mark.parametrize(
    "change",
    [
        ('"pot": 130', '"pot": 230'),
        ("85", "95"),
        ("[[1, 60]]", "[[1, 90]]"),
        ('"ante": 5', '"ante": 6'),
    ],
)
def test_a_repeated_figure_that_differs_is_noted(change):
    result = ruling(edited(BOUNTY, change))
    assert (result.verdict, [f.rule for f in result.findings]) == ("clean", ["log-disagrees"])


def test_a_stack_is_listed_without_its_dead_blind():
    dead = {"type": 5, "seat": 1, "value": 10}
    (hand,) = hands_in_text(with_events(lambda events: [*events[:2], dead, *events[2:]]), "")
    assert hand.seats[0].stack == 2010


def test_a_bomb_pot_has_no_betting_before_the_flop():
    antes = [{"type": 7, "seat": seat, "value": 65, "bombPot": True} for seat in (8, 1)]
    text = with_events(lambda events: [*antes, *events[5:]])
    tavi = '{"id": "bbBB", "seat": 4, "name": "Tavi", "stack": 1500}, '
    result = ruling(edited(text, (tavi, "")))
    assert (result.verdict, result.findings) == ("clean", [])


@pytest.mark.parametrize(("more", "verdict"), [({}, "clean"), ({"value": 5}, "unverified")])
def test_an_unknown_event_matters_only_if_it_moves_chips(more, verdict):
    assert ruling(with_events(lambda events: [*events, {"type": 99} | more])).verdict == verdict


def test_an_unknown_game_is_not_guessed():
    assert ruling(edited(SHOWDOWN, ('"th"', '"badeucy"'))).verdict == "unsupported"


@pytest.mark.parametrize(
    "damage", [('"number": "1",', '"number": "1"'), ('"number": "1"', '"number": [')]
)
def test_a_damaged_hand_loses_no_other(damage):
    verdicts = [result.verdict for result in rulings(edited(export(3), damage))]
    assert (verdicts[0], verdicts[2]) == ("clean", "clean")
    assert verdicts[1] != "clean"


def test_a_file_that_is_cut_off_keeps_its_whole_hands():
    *whole, last = rulings(export(3)[:-200])
    assert [result.verdict for result in whole] == ["clean", "clean"]
    assert last.problem.message == "The hand is cut short."


@pytest.mark.parametrize("style", [{}, {"indent": "\t"}, {"sort_keys": True}])
def test_a_long_export_is_divided_and_each_part_keeps_its_game(style):
    count = 2 * UNIT_SIZE // len(export(1, **style)) + 50
    text = export(count, **style)
    units = list(units_of((text[at : at + 50_000] for at in range(0, len(text), 50_000)), ""))
    hands = [hand for unit in units for hand in unit.hands()]
    assert len(units) > 1
    assert [hand.id for hand in hands] == [str(n) for n in range(count)]
    assert {(hand.table, hand.problem) for hand in hands} == {("pglOrchard", None)}


def test_a_flood_of_scraps_is_reported_once_and_costs_no_hand():
    *scraps, whole, rest = hands_in_text('{"ante":' * 1_000 + SHOWDOWN, "")
    # The last is joined to the export's opening, which makes it too long for a scrap.
    assert (len(scraps), whole.problem) == (101, None)
    assert "more scraps of hands" in rest.problem.message


def test_an_escaped_null_in_a_name_is_dropped():
    (hand,) = hands_in_text(SHOWDOWN.replace('"Marlo"', r'"Marlo\u0000"'), "")
    assert "Marlo" in [seat.player for seat in hand.seats]
