"""The price of a cash-out. In the sample, 42 rivers of 44 win a pot of 198: it is worth 189."""

import re

import pytest

from adjudicator.batch.between_hands import trace_of
from adjudicator.batch.referee import Referee
from adjudicator.batch.units import hands_in_text
from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.events import Board, CashOut, Street, Win
from adjudicator.model.ruling import Transfer
from adjudicator.rulebook.houses import HouseError, load_house
from adjudicator.writers.notes import to_notes
from adjudicator.writers.phh import to_phh
from tests.cli.running import run, saved
from tests.stars import stars
from tests.support import edited, rules_broken, ruling, sample

HAND = sample("rules/wrong-price.txt").split("\n\n")[0] + "\n"
ALL_IN = "Quill: bets $90 and is all-in\nMarlo: calls $90 and is all-in\n"
ON_THE_FLOP = (ALL_IN, ""), ("Quill: checks\nMarlo: checks\n", ALL_IN)
SIDE_POT = """Marlo: raises $19 to $20 and is all-in
Tavi: calls $19.50
Quill: calls $19
*** FLOP *** [Kc 7d 2s]
Tavi: checks
Quill: checks
*** TURN *** [Kc 7d 2s] [9h]
Tavi: bets $80 and is all-in
Quill: calls $80 and is all-in
*** RIVER *** [Kc 7d 2s 9h] [4c]
*** SHOW DOWN ***
Tavi: shows [As Ah]
Quill: shows [Qs Qh]
Marlo: shows [Ks Kd]
Tavi cashed out the hand for ${price} | Cash Out Fee $1.55
Marlo collected $60 from pot
*** SUMMARY ***
Total pot $220 | Rake $0"""


def priced(price, *changes):
    return edited(HAND, ("168.40", price), *changes)


def test_a_short_price_is_made_up_by_the_house():
    result = ruling(HAND)
    assert rules_broken(result) == ["wrong-price"]
    assert result.corrections == [Transfer(None, "Marlo", 187_11 - 168_40)]


def test_the_refund_is_listed(tmp_path):
    run("check", saved(tmp_path / "log.txt", HAND), "--refunds", tmp_path / "owed.csv")
    assert "Marlo,pokerstars,USD,18.71" in (tmp_path / "owed.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("price", "verdict"),
    [("195", "clean"), ("187.10", "clean"), ("185.21", "clean"), ("185.10", "violation")],
)
def test_rounding_and_the_highest_fee_seen_are_allowed_for(price, verdict):
    assert ruling(priced(price)).verdict == verdict


@pytest.mark.parametrize(("price", "refund"), [("153.68", None), ("138.31", 15_37)])
def test_each_pot_has_its_own_equity(price, refund):
    """Two rivers of 42 win the main pot of 60, and 40 win the side pot of 160."""
    result = ruling(stars(SIDE_POT.format(price=price), stacks=(20, 100, 100)))
    assert result.corrections == ([Transfer(None, "Tavi", refund)] if refund else [])


def test_a_hand_is_priced_when_the_betting_ends():
    text = priced("178.80", *ON_THE_FLOP)
    assert ruling(text).verdict == "clean"
    assert "on the flop, with a hand worth 180.60" in ruling(text).assumptions[0]


def test_a_short_price_before_the_turn_is_not_put_down_to_a_lost_check():
    text = priced("160", *ON_THE_FLOP)
    assert rules_broken(ruling(text)) == ["wrong-price"]


def test_cards_shown_and_folded_may_have_been_counted():
    """With two more blanks gone, 40 rivers win of 42."""
    shown = ("Tavi: folds", "Tavi: folds [3c 3d]")
    assert "worth 188.57" in ruling(priced("186.68", shown)).assumptions[0]


def test_a_house_with_no_formula_is_shown_the_margin_and_not_accused():
    result = ruling(HAND, "online")
    assert (result.verdict, result.corrections) == ("clean", [])
    assert "worth 189.00: the house took a margin of 10.9%" in result.assumptions[0]


def test_a_price_that_cannot_be_worked_out_is_said_to_be_unchecked():
    notes = "holdem; board 2h 9h Kc 7d 4s; pot 60; Ann Ah Ad; Ben Kd 3c; Ann cashes out for 5"
    result = ruling(notes, "pokerstars")
    assert not result.violations
    assert any("price of Ann's cash-out" in text for text in result.not_checked)


def hand_with_a_balance(amount, river, settled_after=Street.RIVER):
    """The pot is awarded on the cards, and the house then settles the difference."""
    (hand,) = hands_in_text(edited(HAND, ("[4c]", f"[{river}]")), "log")
    winner = "Quill" if river == "Qd" else "Marlo"
    events = [Win(e.line, winner, 198_00) if type(e) is CashOut else e for e in hand.events]
    at = next(n for n, e in enumerate(events) if type(e) is Board and e.street is settled_after)
    events.insert(at + 1, CashOutBalance(events[at].line, "Marlo", amount, Street.TURN))
    hand.events = events
    return hand


def with_a_balance(*particulars):
    return Referee(load_house("ggpoker")).rule(hand_with_a_balance(*particulars))


@pytest.mark.parametrize(
    ("amount", "river", "verdict", "refund"),
    [
        (-10_89, "4c", "clean", 0),
        (-1_00, "4c", "clean", 0),
        (-120_00, "4c", "violation", 109_11),
        (187_11, "Qd", "clean", 0),
        (168_40, "Qd", "unverified", 0),
        (100_00, "Qd", "unverified", 0),
    ],
)
def test_a_cash_out_beside_the_pot(amount, river, verdict, refund):
    result = with_a_balance(amount, river)
    assert (result.verdict, sum(move.amount for move in result.corrections)) == (verdict, refund)


@pytest.mark.parametrize(("amount", "verdict"), [(-1_00, "clean"), (-120_00, "unverified")])
def test_cover_a_street_at_a_time_is_not_cleared_if_it_costs_more_than_a_sale(amount, verdict):
    result = with_a_balance(amount, "4c", Street.TURN)
    assert (result.verdict, result.findings) == (verdict, [])


@pytest.mark.parametrize("fees", ["1", "{percent = 101}", "{precent = 1}", "{tolerated = 2}"])
def test_a_mistake_in_the_fees_is_named(tmp_path, fees):
    with pytest.raises(HouseError, match="cash_out_fee"):
        load_house(saved(tmp_path / "room.toml", f"cash_out_fee = {fees}"))


def test_ggpoker_prices_a_hand_on_the_street_of_the_choice():
    text = sample("ggpoker/showdown.txt").split("\n\n")[0].replace("$64.2", "$57.8")
    assert "for 57.80 on the flop" in ruling(text).findings[0].message


@pytest.mark.parametrize("amount", [-10_89, -120_00])
def test_a_cash_out_beside_the_pot_is_priced_alike_once_converted(amount):
    hand = hand_with_a_balance(amount, "4c")
    logged, noted = with_a_balance(amount, "4c"), ruling(to_notes(hand), "ggpoker")
    assert (noted.verdict, noted.corrections) == (logged.verdict, logged.corrections)


def test_stacks_do_not_follow_from_a_pot_with_a_cash_out_beside_it():
    hand, result = hand_with_a_balance(-10_89, "4c"), with_a_balance(-10_89, "4c")
    assert trace_of(result) is None
    assert "finishing_stacks" not in to_phh(hand, result)


def test_a_short_price_at_ggpoker_is_still_short_once_converted():
    text = sample("ggpoker/showdown.txt").split("\n\n")[0].replace("$64.2", "$57.8")
    (hand,) = hands_in_text(text, "log")
    assert ruling(to_notes(hand)).suspected == ruling(text).suspected != []


def test_a_room_that_borrows_the_wording_is_not_held_to_the_formula():
    result = ruling(priced("100", ("PokerStars Hand", "PokerBros Hand")))
    assert result.verdict == "clean"
    assert "No formula is known" in result.assumptions[0]


def test_a_price_far_over_the_hands_worth_is_noted():
    result = ruling(priced("240"))
    assert "wrong-price" in [finding.rule for finding in result.findings]
    assert not result.violations


def test_a_loser_who_may_have_sold_a_part_is_only_suspected_to_be_short():
    assert with_a_balance(168_40, "Qd").suspected == [Transfer(None, "Marlo", 18_71)]


def test_a_winner_who_sold_a_part_is_said_to_have():
    assert "less than a whole sale costs" in with_a_balance(-1_00, "4c").assumptions[0]


def test_a_cash_out_that_is_chosen_and_never_paid_is_suspected():
    text = sample("ggpoker/showdown.txt").split("\n\n")[0] + "\n"
    result = ruling(re.sub(r".*Receives Cashout.*\n|, EV Cashout \(.*\)", "", text))
    assert result.verdict == "unverified"
    assert [(move.payer, move.amount > 60_00) for move in result.suspected] == [(None, True)]


def test_the_rake_falls_on_the_main_pot_first_though_no_winner_is_paid():
    """The main pot of 60 bears all 3. Marlo wins it on 40 rivers of 42."""
    sold = ("Marlo collected $60 from pot", "Marlo cashed out the hand for $53.74")
    play = edited(SIDE_POT.format(price="153.54"), sold, ("Rake $0", "Rake $3"))
    tavi, marlo = ruling(stars(play, stacks=(20, 100, 100))).assumptions
    assert "worth 155.10" in tavi
    assert "worth 54.29" in marlo


def test_cards_that_are_shown_only_after_the_river_were_not_counted():
    late = ("*** SHOW DOWN ***\n", "*** SHOW DOWN ***\nTavi: shows [3c 3d]\n")
    assert "worth 189.00" in ruling(priced("186.68", late)).assumptions[0]


def test_short_deck_is_priced_by_the_order_that_the_award_shows():
    """The set is not paid, so here a straight beats it. It holds on 18 rivers of 28."""
    play = """Marlo: calls $1
Tavi: folds
Quill: checks
*** FLOP *** [Kh Js Tc]
Quill: checks
Marlo: checks
*** TURN *** [Kh Js Tc] [6d]
Quill: bets $99 and is all-in
Marlo: calls $99 and is all-in
*** RIVER *** [Kh Js Tc 6d] [7c]
*** SHOW DOWN ***
Quill: shows [Ks Kd]
Marlo: shows [Ah Qd]
Marlo cashed out the hand for $30
*** SUMMARY ***
Total pot $200.50 | Rake $0"""
    result = ruling(stars(play).replace("Hold'em", "6+ Hold'em"))
    assert result.corrections == [Transfer(None, "Marlo", 127_60 - 30_00)]


@pytest.mark.parametrize(("house", "verdict"), [("pokerstars", "unverified"), ("online", "clean")])
def test_a_log_is_not_cleared_with_a_formula_that_could_not_be_applied(house, verdict):
    unseen = edited(HAND, ("Quill: shows [Qs Qh]", "Quill: mucks hand"))
    assert ruling(unseen, house).verdict == verdict


@pytest.mark.parametrize(
    ("pots", "worth"), [(" Main pot $56.40. Side pot $160.", "53.71"), ("", "54.29")]
)
def test_a_high_rake_on_the_main_pot_does_not_make_its_price_short(pots, worth):
    sold = ("Marlo collected $60 from pot", "Marlo cashed out the hand for $52.65")
    summary = ("$220 | Rake $0", f"$220{pots} | Rake $3.60")
    play = edited(SIDE_POT.format(price="153.50"), sold, summary)
    result = ruling(stars(play, stacks=(20, 100, 100)))
    assert result.verdict == "clean"
    assert f"worth {worth}" in result.assumptions[1]


def test_short_deck_may_be_in_either_order_if_only_those_who_sold_could_win():
    """With trips first, the straight is all but drawing dead."""
    play = """Marlo: calls $1
Tavi: calls $0.50
Quill: checks
*** FLOP *** [Kh Js Tc]
Tavi: checks
Quill: checks
Marlo: checks
*** TURN *** [Kh Js Tc] [6d]
Tavi: bets $99 and is all-in
Quill: calls $99 and is all-in
Marlo: calls $99 and is all-in
*** RIVER *** [Kh Js Tc 6d] [7c]
*** SHOW DOWN ***
Tavi: shows [6h 7h]
Quill: shows [Ks Kd]
Marlo: shows [Ah Qd]
Quill cashed out the hand for $297
Marlo cashed out the hand for $0.01
*** SUMMARY ***
Total pot $300 | Rake $0"""
    assert not ruling(stars(play).replace("Hold'em", "6+ Hold'em")).violations
