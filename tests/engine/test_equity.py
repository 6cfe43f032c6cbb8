"""Equity is held to plain enumeration, and to PokerKit's reading of the hands."""

from itertools import combinations
from random import Random

import pytest
from pokerkit import StandardHighHand

from adjudicator.engine.equity.all_ins import AllInShowdown, is_a_flop_game
from adjudicator.engine.equity.rank_sets import rank_sets
from adjudicator.engine.equity.run_outs import RunOuts
from adjudicator.engine.equity.values import NO_HAND, five_card_values
from adjudicator.engine.pots.split import Showdown, divide
from adjudicator.model.cards import RANKS
from adjudicator.model.copies import replace
from adjudicator.model.ruling import Pot
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.ranking import SHORT_DECK_TRIPS_FIRST

HOLDEM = GAMES["holdem"]
POT = 144_000
EVERY_GAME = [
    pytest.param(game, size - game.discards * (not game.discard_optional), id=f"{game.id}-{size}")
    for game in (*GAMES.values(), replace(GAMES["short-deck"], rankings=(SHORT_DECK_TRIPS_FIRST,)))
    if is_a_flop_game(game)
    for size in game.dealt
]
FLOP_GAMES = [case.values[0] for case in EVERY_GAME]
EVERY_RANKING = {ranking: game.deck for game in FLOP_GAMES for ranking in game.rankings}


def cards(text):
    return tuple(text.split())


def by_the_engine(game, hands, board, stub, eligible):
    won, boards = dict.fromkeys(eligible, 0), 0
    for finish in combinations(stub, 5 - len(board)):
        pots, whole = [Pot(POT, eligible)], [board + finish]
        for name, due in divide(
            Showdown(pots, whole, 1, game.plays, game.rankings, hands)
        ).due.items():
            won[name] += due
        boards += 1
    return {name: chips / POT / boards for name, chips in won.items()}


@pytest.mark.parametrize(("game", "size"), EVERY_GAME)
def test_each_pot_on_each_street_is_as_plain_enumeration_has_it(game, size):
    """Most of the deck is dead, which keeps this quick. Two suits lead, which makes flushes."""
    random = Random(f"{game.id} {size}")
    for showing, left in ((0, 8), (1, 8), (3, 10), (4, 12), (5, 3)):
        deck = sorted(game.deck, key=lambda card: random.random() + 0.6 * (card[1] in "cd"))
        live = random.sample(deck[: 3 * size + showing + left], 3 * size + showing + left)
        hands = {name: tuple(live.pop() for _ in range(size)) for name in "ABC"}
        board, stub = tuple(live[:showing]), live[showing:]
        run_outs = RunOuts(game, hands, board, deck[3 * size + showing + left :])
        for eligible in (("A", "B", "C"), ("B", "C")):
            expected = by_the_engine(game, hands, board, stub, eligible)
            assert run_outs.equities(eligible) == pytest.approx(expected)


@pytest.mark.parametrize(("ranking", "deck"), EVERY_RANKING.items())
def test_the_table_of_values_orders_every_five_cards_as_the_ranking_does(ranking, deck):
    pairs = set()
    for suit, places in zip("?s", five_card_values(ranking).tolist(), strict=True):
        for ranks, place in zip(rank_sets(5).T.tolist(), places, strict=True):
            if any(RANKS[rank] + "s" not in deck for rank in ranks):
                continue
            value = ranking.qualifying(ranking.value_of(tuple(RANKS[n] + suit for n in ranks)))
            assert (value is None) == (place == NO_HAND)
            if value and len(set(ranks)) >= (5 if suit == "s" else 2):
                pairs.add((value, place))
    values, places = zip(*sorted(pairs), strict=True)
    assert len(set(values)) == len(values)
    assert list(places) == sorted(set(places))


def test_the_whole_deck_before_the_flop():
    run_outs = RunOuts(HOLDEM, {"Ann": cards("As Ah"), "Ben": cards("Kd Kc")}, ())
    share = run_outs.shares(("Ann", "Ben"))["Ann"]
    boards = [round(run_outs.mean(share == part) * 1_712_304) for part in (1, 0.5, 0)]
    assert boards == [1_388_072, 6_538, 317_694]


def test_a_board_that_cannot_come_spoils_nothing():
    hands = {"Ann": cards("As Ah"), "Ben": cards("Ad Ac")}
    assert RunOuts(HOLDEM, hands, ()).equities(hands) == pytest.approx({"Ann": 0.5, "Ben": 0.5})


def test_a_turn_is_as_pokerkit_reads_it():
    hands, board = {"Ann": cards("Jh Th"), "Ben": cards("9s 9c")}, cards("9h 8h 2c Ad")
    won = []
    for river in set(HOLDEM.deck).difference(board, *hands.values()):
        ann, ben = (
            StandardHighHand.from_game("".join(hand), "".join(board) + river)
            for hand in hands.values()
        )
        won.append((ann > ben) + (ann == ben) / 2)
    assert RunOuts(HOLDEM, hands, board).equities(hands)["Ann"] == pytest.approx(sum(won) / 44)


def test_the_cards_on_one_board_are_dead_for_the_other():
    hands = {"Ann": cards("As Ah"), "Ben": cards("Kd Kc")}
    boards = [cards("2c 7d 9h 3s"), cards("Ks 8d 4h Jc")]
    (pot,), _ = AllInShowdown(HOLDEM, (*hands.items(),), (*boards,)).equities(
        [Pot(100, ("Ann", "Ben"))]
    )
    assert pot["Ben"] == pytest.approx((1 / 40 + 38 / 40) / 2)


def test_where_two_suits_can_both_flush_a_sample_is_seeded_and_within_its_tolerance():
    game, hands = GAMES["super-holdem"], {"Ann": cards("As Ks Qs"), "Ben": cards("Ah Kh Qh")}
    one, other = (RunOuts(game, hands, ()) for _ in range(2))
    assert one.equities(hands) == other.equities(hands)
    assert 0 < abs(one.equities(hands)["Ann"] - 0.5) < one.tolerance
