"""Free words are never ruled on outright and never refused: they give a draft to confirm."""

import pytest

from adjudicator.report.record import as_record
from tests.readers.notes.cases import labelled
from tests.support import amounts, confirmed, ruling

HAND = "board 2h3d7cKsQh; pot 100; Ann Ac4d; Cy KhKd"


def test_a_draft_has_nothing_due_and_holds_the_whole_record_that_would_follow():
    record = as_record(ruling(f"It was crazy pinapple 8; {HAND}"))
    assert (record["answer"], record["verdict"], record["due"]) == ("NEED A FACT", "unverified", {})
    assert [ask["kind"] for ask in record["asks"]] == ["confirm"]
    assert record["if_confirmed"]["due"] == {"Ann": "50", "Cy": "50"}
    assert record["if_confirmed"] == as_record(ruling(record["understood"]))


@pytest.mark.parametrize(
    ("words", "unused"),
    [
        (
            "Cy says he scoops. Surveillance was told.",
            ["Cy says he scoops", "Surveillance was told"],
        ),
        ("Cy wnis 100", ["Cy wnis 100"]),
        ("Dee checks; good night", ["Dee checks", "good night"]),
    ],
)
def test_every_word_that_gave_no_fact_is_listed(words, unused):
    draft = ruling(f"cp8; {HAND}. {words}")
    assert (draft.passed_over, draft.if_confirmed.paid) == (unused, None)


@pytest.mark.parametrize("words", ["help", "the lights went out", "1 2 3", "?"])
def test_words_that_hold_no_fact_are_answered_too(words):
    assert ruling(words).answer == "NEED A FACT"


@pytest.mark.parametrize(
    ("story", "situation"),
    [
        ("Ann forgot to discard", "discard"),
        ("misdeal", "dealing"),
        ("seat 2 string bet", "bet"),
        ("he bet while it was still her turn", "out-of-turn"),
        ("the dealer swept her cards away by mistake", "muck"),
        ("three all-ins and one pile of chips", "side-pots"),
        ("razz, who has to bring it in", "opener"),
    ],
)
def test_a_story_leads_to_its_situation(story, situation):
    assert ruling(story).situations[0] == situation


def test_most_stories_lead_to_their_situation_first():
    stories = labelled("stories").values()
    firsts = [(ruling(story["notes"]).situations[:1], story["situation"]) for story in stories]
    assert sum(bool(first) and first[0] in fitting for first, fitting in firsts) > 0.9 * len(firsts)


@pytest.mark.parametrize(
    ("notes", "dead"),
    [
        ("crazy pineapple, flop Qd 4s 9h, Ann has 3 cards on the river", ("Ann",)),
        ("crazy pineapple. Ann has 3 cards, turn still to come", ()),
    ],
)
def test_a_discard_is_due_by_the_street_that_has_been_dealt(notes, dead):
    assert confirmed(notes).dead == dead


@pytest.mark.parametrize(
    ("words", "due"),
    [
        ("pot 200; Ann had Js Jd 3c and mucked the 3c; Ben As Kd", {"Ann": 200}),
        ("Ann Js Jd; Ben As Kd; two fifty in the pot", {"Ann": 250}),
        ("pot 90. Ann and Ben showed As Kd and Js Jd respectively", {"Ben": 90}),
        ("mp 60 sp 40. Ann all in Js Jd, Ben As Kd, Cy 3s 3d", {"Ann": 60, "Cy": 40}),
    ],
)
def test_what_a_draft_would_pay(words, due):
    assert amounts(confirmed(f"pineapple; board Jh 9d 4c 2s 7h; {words}").due) == due


@pytest.mark.parametrize(
    "board",
    [
        "\nFlop ($25): Jh 9d 4c\nTurn ($65): 2s\nRiver (pot $165): 7h\n",
        "We got there on a Jh 9d 4c flop, then turn 2s, river 7h.",
        "board is Jh comma 9d comma 4c comma 2s comma 7h period",
    ],
)
def test_a_board_as_forums_and_dictation_give_it(board):
    result = confirmed(f"pineapple. {board} Ann had Js Jd, Ben As Kd. 365 in mid")
    assert amounts(result.due) == {"Ann": 365}


@pytest.mark.parametrize(
    ("story", "facts"),
    [
        ("Ann and Ben both have 3 cards on the turn", "Ann has 3 cards on the turn; Ben has 3"),
        ("flop is out and s6 never got rid of his third card", "Seat 6 does not discard"),
        ("river, ann bets 40 and ben folds before it's his turn", "ben folds out of turn"),
        ("on the flop s9 checked early", "Seat 9 checks out of turn"),
        ("Ben silently placed one $100 chip", "Ben puts in one 100 chip"),
        ("no burn on the flop, nobody acted yet", "No action yet"),
    ],
)
def test_the_facts_found_in_a_floor_call(story, facts):
    assert facts in ruling(f"crazy pineapple, {story}").understood
