# A case is easier to read as one line of notes.
# ruff: noqa: E501

import pytest

from tests.support import amounts, rules_broken, ruling


def hand(cards, board, dealer, bets="blind 10", decision="raises 20"):
    return f"nfp; Ann {cards} {bets}; board {board}; Ann {decision}; Dealer {dealer}"


@pytest.mark.parametrize(
    ("notes", "net"),
    [
        (hand("9c9d", "4h2s", "KhQd3c"), 30),
        (hand("KcQs", "4h2s", "KhQd3c"), 0),
        (hand("Tc9s", "8h7h", "AhKh2c"), 60),
        (hand("Th9h", "8h7h", "8c8d2c"), 230),
        (hand("Ah2h", "8h7h", "Tc9s2c"), -10),
        (hand("KcKd", "KhKs", "AhQd3c", "blind 10, pocket pairs 1"), 30 + 400 + 220),
        (hand("JcJd", "Jh2s", "AhQd3c", "blind 10, pocket pairs 5", "folds"), -10 + 40),
        ("nfp; board 4h2s; Ann 9c9d bets blind 10; Dealer KhQd", 30),
    ],
)
def test_each_wager_is_itemised_and_they_add_up(notes, net):
    result = ruling(notes)
    assert (result.verdict, result.due) == ("clean", {"Ann": net * 100})
    assert sum(wager.net for wager in result.wagers) == net * 100


@pytest.mark.parametrize(
    ("notes", "mistake", "owed"),
    [
        (hand("Tc9s", "8h7h", "AhKh2c") + "; Ann nets 0", "ordinary poker ranks were used", 60),
        (hand("Ah2h", "8h7h", "Tc9s2c") + "; Ann nets -30", "the bonus was forgotten on a losing hand", 20),
        (hand("JcJd", "Jh2s", "AhQd3c", "blind 10 pp 5") + "; Ann nets +50", "the Pocket Pairs multiplier was missed", 20),
    ],
)  # fmt: skip
def test_a_wrong_payout_names_the_mistake_and_what_the_house_owes(notes, mistake, owed):
    result = ruling(notes)
    assert (rules_broken(result), result.mistakes) == (["wrong-payout"], (mistake,))
    assert [(t.payer, t.payee, t.amount) for t in result.corrections] == [(None, "Ann", owed * 100)]


@pytest.mark.parametrize(
    ("notes", "setting", "usual", "otherwise"),
    [
        (hand("Ac2d", "3h4s", "KcKd8h"), "no_flop_ace_low_straight = false", 60, -30),
        (
            hand("Tc9s", "8h7h", "KcKd2h", decision="folds"),
            "no_flop_bonus_after_fold = true",
            -10,
            20,
        ),
    ],
)
def test_a_result_that_rests_on_an_inferred_reading_says_so(
    notes, setting, usual, otherwise, tmp_path
):
    result = ruling(notes)
    assert amounts(result.due) == {"Ann": usual}
    assert any("inferred" in assumption for assumption in result.assumptions)
    house = tmp_path / "room.toml"
    house.write_text(setting)
    assert (
        amounts(result.alternatives[0].due)
        == amounts(ruling(notes, house).due)
        == {"Ann": otherwise}
    )


def test_a_rooms_own_pay_table_is_used(tmp_path):
    house = tmp_path / "room.toml"
    house.write_text("no_flop_high_hand_bonus = { straight = 5 }")
    assert amounts(ruling(hand("Tc9s", "8h7h", "AhKh2c"), house).due) == {"Ann": 80}
