"""The draw games: what was thrown, what was drawn, and what may be shown."""

import pytest

from tests.support import amounts, rules_broken, ruling

DEALT = "Dealt to Ann: 7c 5d 4s 3c Kd"
BEN = "Ben shows 9c 7d 5h 3s 2c"


@pytest.mark.parametrize(
    ("play", "broken"),
    [
        (f"{DEALT}; Ann discards Kd; Ann draws 2d 9h", ["draw-count"]),
        (f"{DEALT}; Ann discards Kd 7c; Ann draws 2d 9h", []),
        (f"{DEALT}; Ann discards Qd", ["discard-not-held"]),
        (f"{DEALT}; first draw; Ann discards Kd; second draw; Ann discards Qd", []),
        (
            f"{DEALT}; first draw; Ann stands pat; second draw; Ann discards Qd",
            ["discard-not-held"],
        ),
        (f"{DEALT}; second draw; Ann discards Qd", []),
        (f"{DEALT}; Ann discards Kd 7c; Ann draws 2d 5d", ["duplicate-card"]),
        ("Ann discards 6 cards", ["draw-count"]),
        ("Dealt to Ann: 7c 5d 4s 3c; Ann discards 7c; Ann draws 2d 9h", []),
    ],
)
def test_a_draw(play, broken):
    assert rules_broken(ruling(f"2-7 triple draw; {play}")) == broken


def test_a_short_draw_can_be_made_up_until_the_betting():
    draw = "2-7 single draw; Ann discards 3 cards; Ann draws 2 cards"
    assert (rules_broken(ruling(draw)), ruling(draw).dead) == (["draw-count"], ())
    assert ruling(f"{draw}; Ann bets 10").dead == ("Ann",)


@pytest.mark.parametrize(
    ("play", "broken", "winner"),
    [
        ("Ann shows 7c 5d 4s 3c 2d", [], "Ann"),
        ("Ann shows Kc 7c 5d 4s 3c 2d", ["wrong-hole-count"], "Ben"),
        ("Ann has 4 cards", ["wrong-hole-count"], "Ben"),
        ("Ann discards 2d; Ann shows 7c 5d 4s 3c 2d", ["discard-played"], "Ben"),
        (f"{DEALT}; Ann shows 8c 6d 4h 3d 2d", [], "Ann"),  # The draws were left out.
        (
            f"{DEALT}; first draw; Ann stands pat; second draw; Ann stands pat; third draw; "
            "Ann discards 1 card; Ann shows 7c 5d 4s 3d 2d",
            ["cards-changed"],
            "Ben",
        ),
        (
            "first draw; Ann discards 2d; third draw; Ann discards Kd; Ann shows 7c 5d 4s 3c 2d",
            ["discard-played"],
            "Ben",
        ),
        (
            "first draw; Ann discards 2d; third draw; the deck was reshuffled; Ann discards Kd; "
            "Ann shows 7c 5d 4s 3c 2d",
            [],
            "Ann",
        ),
        (
            "third draw; the deck was reshuffled; Ann discards 2d; Ann shows 7c 5d 4s 3c 2d",
            ["discard-played"],
            "Ben",
        ),
    ],
)
def test_what_may_be_shown(play, broken, winner):
    result = ruling(f"2-7 triple draw; pot 100; {play}; {BEN}")
    assert (rules_broken(result), amounts(result.due)) == (broken, {winner: 100})


def test_another_players_discard_fouls_the_deck_unless_it_was_reshuffled():
    play = f"first draw; Ann discards 9c; third draw; Ann shows 7c 5d 4s 3c 2d; {BEN}"
    fouled = ruling(f"2-7 triple draw; pot 100; {play}")
    assert rules_broken(fouled) == ["duplicate-card"]
    assert (
        "The stub did not run out. If it did, add 'the deck was reshuffled'." in fouled.assumptions
    )
    assert ruling(f"2-7 triple draw; pot 100; the deck was reshuffled; {play}").verdict == "clean"


def test_too_few_cards_given_are_asked_for():
    result = ruling(f"2-7 triple draw; pot 100; Ann 7c 5d 4s 3c; {BEN}")
    assert (result.answer, result.due, result.findings) == ("NEED A FACT", {}, [])


@pytest.mark.parametrize("when", ["Ann discards 2 cards", "first draw"])
def test_a_card_exposed_in_a_draw_is_replaced(when):
    result = ruling(f"badugi; {when}; Dealer exposes Ann's card Ks")
    assert result.findings[0].remedy.startswith("The card is replaced once the draw is finished.")
