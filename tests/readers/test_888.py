from decimal import Decimal

import pytest

from tests.support import SAMPLES, amounts, edited, rules_broken, ruling, rulings, sample

SHOWDOWN = sample("888/showdown.txt")
SIDE_POT = sample("888/side-pot.txt")


@pytest.mark.parametrize("path", sorted((SAMPLES / "888").iterdir()), ids=lambda path: path.stem)
def test_samples_are_clean(path):
    result = ruling(path.read_text(encoding="utf-8"))
    assert (result.verdict, result.findings) == ("clean", [])


def test_a_raise_is_the_chips_added_and_the_rake_is_inferred():
    assert ruling(SHOWDOWN).rake == 56


def test_a_point_groups_thousands_and_a_mucked_hand_wins_its_side_pot():
    assert amounts(ruling(SIDE_POT).due) == {"Marlo": 27600, "Quill": 22000}


def test_a_dead_blind_is_part_dead_and_part_live():
    result = ruling(sample("888/german-dead-blind.txt"))
    assert (result.rake, result.boards) == (1, [("Th", "7d", "2s")])


@pytest.mark.parametrize(
    "language",
    [
        {"Qh": "Vh", "Qd": "Vd", "Jd": "Bd", "Kd": "Hd", "Ks": "Hs"},
        {"Qh": "Dh", "Qd": "Dd", "Jd": "Knd"},
        {"Qh": "Дh", "Qd": "Дd", "Jd": "Вd", "Kd": "Кd", "Ks": "Кs"},
        {"Qh": "Qc", "Ks": "Kp", "3c": "3t", "6h": "6c", "2s": "2p"},
        {"Qh": "Qc", "Qd": "Qo", "Kd": "Ko", "Jd": "Jo", "Ks": "Ke", "8d": "8o", "3c": "3p"}
        | {"6h": "6c", "2s": "2e"},
    ],
    ids=["Dutch", "Swedish", "Russian", "Spanish", "Portuguese"],
)
def test_translated_cards(language):
    result = ruling(edited(SHOWDOWN, *language.items()))
    assert (result.verdict, result.holdings) == ("clean", ruling(SHOWDOWN).holdings)
    assert result.boards == [("Ks", "8d", "3c", "6h", "2s")]


def test_a_bad_card_is_placed():
    problem = ruling(edited(SHOWDOWN, ("8d", "8x"))).problem
    assert (problem.line, problem.column) == (17, 26)


def test_an_uncalled_bet_may_be_listed_as_an_award():
    text = SIDE_POT.rstrip() + "\nTavi collected [ 19.800 $ ]\n"
    assert ruling(text).verdict == "clean"


def test_a_lost_side_pot_does_not_pass_for_rake():
    text = edited(
        SHOWDOWN,
        ("$18.75", "$5.40"),
        ("Quill folds", "Quill calls [$2.25]"),
        ("Marlo calls [$3]", "Quill calls [$2.90]\nMarlo calls [$3]"),
        ("$10.69 ]\n", "$15.50 ]\nMarlo collected [ $0.19 ]\n"),
    )
    assert amounts(ruling(text).due) == {"Marlo": Decimal("15.69")}
    assert ruling(text[: text.rindex("Marlo collected")]).verdict == "unverified"


def test_each_hand_starts_at_its_game_number():
    assert [result.line for result in rulings(SHOWDOWN + SIDE_POT)] == [1, 31]


def test_swapped_cards_are_caught():
    text = edited(SHOWDOWN, ("Qh, Qd", "Kd, Jd"), ("Kd, Jd", "Qh, Qd"))
    assert rules_broken(ruling(text)) == ["wrong-award"]


def test_moved_chips_are_caught():
    text = edited(SIDE_POT, ("27.600", "27.500"), ("22.000", "22.100"))
    assert rules_broken(ruling(text)) == ["wrong-award"]


def test_a_duplicated_card_is_caught():
    assert rules_broken(ruling(edited(SHOWDOWN, ("Qh", "Ks")))) == ["duplicate-card"]


def test_a_player_called_table_is_not_taken_for_the_word():
    before = ruling(SIDE_POT)
    after = ruling(SIDE_POT.replace(before.seats[0].player, "Table"))
    assert (after.table, after.verdict) == (before.table, "clean")
