"""`adjudicator fairness`. `tests/benchmarks/fairness.py` makes these trials at full size."""

import json
import re
from random import Random

import pytest

from adjudicator.fairness.chance import Successes
from adjudicator.model.cards import DECK
from adjudicator.report.html.fairness import to_html
from tests.benchmarks.fairness import examined
from tests.cli.running import run, saved
from tests.deals import OWNER, Bias, log
from tests.stars import stars
from tests.support import edited, sample

PLAIN = log(7, 60, all_ins=0.1)


def flagged(text):
    return {trial.id for trial in examined(text).flagged}


def as_json(*arguments):
    result = run("fairness", *arguments, "--format", "json")
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.parametrize("seed", range(3))
def test_an_unbiased_dealer_is_not_flagged(seed):
    assert examined(log(seed, 250)).verdict == "nothing unusual"


def test_losers_who_hide_their_cards_do_not_make_the_rest_look_lucky():
    assert flagged(log(1, 200, all_ins=1, hiding=1)) == set()


@pytest.mark.parametrize(
    ("bias", "all_ins", "test"),
    [
        (Bias(aces=0.08), 0, "starting-hands"),
        (Bias(hearts_dealt=0.6), 0, "hole-suits"),
        (Bias(hearts_on_board=1), 0, "board-suits"),
        (Bias(upsets=0.5), 1, "underdogs"),
    ],
)
def test_a_planted_bias_is_flagged(bias, all_ins, test):
    assert test in flagged(log(1, 150, bias, all_ins))


def test_a_deal_that_comes_again_is_flagged_with_both_places():
    twice = log(5, 1, all_ins=1, first_id=100) + log(5, 1, all_ins=1, first_id=200)
    (trial,) = examined(PLAIN + twice).flagged
    assert re.search(r"Compare log.txt:\d+ with log.txt:\d+", trial.found)


def test_a_copy_is_counted_once_and_is_no_repeat(tmp_path):
    status, found = as_json(saved(tmp_path / "a.txt", PLAIN), saved(tmp_path / "b.txt", PLAIN))
    assert (status, found["flagged"], found["hands"], found["copies"]) == (0, False, 60, 60)
    assert found["tests"][0]["sample"] == 60


def test_cards_known_only_when_they_are_played_are_not_counted():
    strong_only = re.sub(r"Dealt to Marlo \[[^A\]]*\]\n", "", log(2, 200, all_ins=0))
    assert examined(strong_only).trials[0].sample == 0


def test_a_few_hands_tell_nothing_and_the_filters_apply(tmp_path):
    _, found = as_json(saved(tmp_path / "a.txt", PLAIN), "--hand", "900000003")
    assert (found["hands"], found["verdict"]) == (1, "too few hands to tell")


def test_the_text_is_in_plain_words_and_the_status_says_if_it_is_flagged(tmp_path):
    path = saved(tmp_path / "a.txt", log(1, 60, Bias(aces=0.5), 0))
    result = run("fairness", path)
    assert result.exit_code == 1
    assert result.stdout.startswith("Result: unlikely by chance, ")
    assert not re.search("fair|rigged", result.stdout)
    assert run("fairness", path, "--exit-zero").exit_code == 0


def test_no_input_is_overwritten_and_no_hand_is_bad_usage(tmp_path):
    path = saved(tmp_path / "a.txt", PLAIN)
    assert run("fairness", path, "--output", path).exit_code == 2
    assert run("fairness", path, "--player", "Nobody").exit_code == 2
    assert (tmp_path / "a.txt").read_text(encoding="utf-8") == PLAIN


def test_the_page_has_its_charts_and_keeps_a_name_as_text():
    page = to_html(examined(log(3, 60, all_ins=1).replace("Marlo", "<i>Marlo")))
    assert "All-ins of &lt;i&gt;Marlo" in page
    assert '<polygon class="band"' in page
    assert page.count('<rect class="bar"') == 52 + 4 + 4


def test_a_count_is_tested_as_a_binomial_in_both_directions():
    for heads in (1, 9):
        assert Successes("heads", heads, 5, 10).p_value() == pytest.approx(2 * 11 / 1024)


def test_a_friends_log_does_not_cost_the_owner_the_test_of_hole_cards():
    mine = log(1, 150, Bias(aces=0.08), 0)
    owner = re.search(r"Dealt to (\S+)", mine)[1]
    friend = next(name for name in re.findall(r"Seat \d: (\S+)", mine) if name != owner)
    theirs = log(2, 30, all_ins=0, first_id=9000)
    swapped = re.sub(f"{owner}|{friend}", lambda m: friend if m[0] == owner else owner, theirs)
    assert "starting-hands" in flagged(mine + swapped)


def test_a_few_hands_are_too_few_to_tell():
    assert examined(log(3, 8, all_ins=1)).verdict == "too few hands to tell"


def test_a_log_that_gives_every_players_cards_is_compared_by_pairs_of_hands():
    (trial,) = [t for t in examined(sample("ignition/zone.txt")).trials if t.id == "repeated-deals"]
    assert trial.could_show.startswith("One repeat")


def test_an_opponent_whose_shown_cards_are_given_as_dealt_is_no_owner():
    hands = []
    for hand in log(4, 200, all_ins=0.5).split("PokerStars")[1:]:
        shown = re.findall(rf"(?m)^(?!{OWNER})(\w+): shows (\[.*?\])", hand)
        deals = "".join(f"Dealt to {name} {cards}\n" for name, cards in shown)
        hands.append("PokerStars" + hand.replace("Dealt to", f"{deals}Dealt to"))
    assert examined("".join(hands)).trials[0].sample == 200


def every_hand_known(seed, number):
    """Three players, and no board."""
    cards = iter(Random(seed).sample(DECK, 6))
    names = "Marlo", "Tavi", "Quill"
    deals = "".join(f"Dealt to {name} [{next(cards)} {next(cards)}]\n" for name in names)
    return edited(stars(number=number), ("Marlo: raises", f"{deals}Marlo: raises"))


def test_hands_that_repeat_with_no_board_are_flagged():
    assert flagged("".join(every_hand_known(n % 99, n) for n in range(100))) == {"repeated-deals"}


def test_a_hand_whose_id_has_lost_its_prefix_is_no_repeat():
    hand = sample("ggpoker/showdown.txt").split("\n\n")[0] + "\n\n"
    assert flagged(hand + hand.replace("#RC", "#")) == set()


def test_a_deal_with_no_board_that_comes_ten_times_is_flagged():
    hands = sample("pokerstars/mixed-games.txt").split("\n\n")
    hand = next(hand for hand in hands if "Single Draw" in hand)
    copies = (re.sub(r"#\d+", f"#{900_000_000 + n}", hand, count=1) for n in range(10))
    assert "repeated-deals" in flagged("\n\n".join(copies))
