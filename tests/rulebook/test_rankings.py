"""Every ranking is held to the known count of hands in each class, and to PokerKit."""

import pickle
from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from math import comb, perm, prod
from random import Random

import pokerkit
import pytest

from adjudicator.model.cards import DECK, RANKS, SUITS
from adjudicator.rulebook.badugi import BADUGI
from adjudicator.rulebook.ranking import (
    ACE_TO_FIVE,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    KINDS,
    SHORT_DECK,
    SHORT_DECK_TRIPS_FIRST,
)

ANY = (0, 7)


def every_five(ranks):
    """One hand for each set of ranks, suited and not, with how many hands it stands for."""
    for held in combinations_with_replacement(ranks, 5):
        ways = prod(comb(4, copies) for copies in Counter(held).values())
        if len(set(held)) == 5:
            yield tuple(rank + "s" for rank in held), 4
            ways -= 4
        if ways:
            yield tuple(rank + SUITS[place % 4] for place, rank in enumerate(held)), ways


# In the order of KINDS: high card, pair, two pair, trips, straight, flush, full house, and so on.
@pytest.mark.parametrize(
    ("ranking", "ranks", "distinct", "counts"),
    [
        (HIGH, RANKS, 7462, (1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40)),
        (DEUCE_TO_SEVEN, RANKS, 7462, (1303560, 1098240, 123552, 54912, 9180, 5112, 3744, 624, 36)),
        (ACE_TO_FIVE, RANKS, 6175, (1317888, 1098240, 123552, 54912, 0, 0, 3744, 624, 0)),
        (EIGHT_OR_BETTER, RANKS, 56, (57344, 0, 0, 0, 0, 0, 0, 0, 0)),
        (SHORT_DECK, RANKS[4:], 1404, (122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 24)),
    ],
)
def test_each_class_has_its_known_count(ranking, ranks, distinct, counts):
    found, values = Counter(), set()
    for five, ways in every_five(ranks):
        if value := ranking.value(five, (), ANY):
            found[ranking.kind(value)] += ways
            values.add(value)
    assert (tuple(found[kind] for kind in KINDS), len(values)) == (counts, distinct)


def test_each_size_of_badugi_has_its_known_count():
    # Only which cards share a suit matters, so each suit is named in the order that it appears.
    patterns = [
        suits
        for suits in product(SUITS, repeat=4)
        if SUITS.startswith("".join(dict.fromkeys(suits)))
    ]
    found = Counter()
    for held, suits in product(combinations_with_replacement(RANKS, 4), patterns):
        cards = tuple(map("".join, zip(held, suits, strict=True)))
        if len(set(cards)) == 4:
            orders = prod(perm(copies) for copies in Counter(held).values())
            found[len(BADUGI.best(cards, (), ANY))] += perm(4, len(set(suits))) * 24 // orders
    assert [found[size] // 24 for size in (4, 3, 2, 1)] == [17160, 154440, 96252, 2873]


def order(one, other):
    return (one > other) - (one < other)


LOW_HEAVY = [card for card in DECK if card[0] not in "TJQ"]
TWO_SUITS = [card for card in DECK if card[1] in "hs"]


@pytest.mark.parametrize(
    ("ours", "theirs", "deck", "hole", "board", "plays"),
    [
        (HIGH, "StandardHighHand", DECK, 2, 5, (0, 2)),
        (HIGH, "StandardHighHand", TWO_SUITS, 3, 5, (0, 3)),
        (HIGH, "OmahaHoldemHand", DECK, 4, 5, (2, 2)),
        (HIGH, "OmahaHoldemHand", DECK, 6, 5, (2, 2)),
        (SHORT_DECK, "ShortDeckHoldemHand", DECK[16:], 2, 5, (0, 2)),
        (SHORT_DECK, "ShortDeckHoldemHand", TWO_SUITS[8:], 2, 5, (0, 2)),
        (EIGHT_OR_BETTER, "EightOrBetterLowHand", LOW_HEAVY, 2, 5, (0, 2)),
        (EIGHT_OR_BETTER, "OmahaEightOrBetterLowHand", LOW_HEAVY, 4, 5, (2, 2)),
        (ACE_TO_FIVE, "RegularLowHand", DECK[:24] + DECK[-4:], 7, 0, ANY),
        (DEUCE_TO_SEVEN, "StandardLowHand", DECK[:24], 5, 0, ANY),
        (DEUCE_TO_SEVEN, "StandardLowHand", TWO_SUITS, 5, 0, ANY),
        (BADUGI, "BadugiHand", DECK, 4, 0, ANY),
    ],
)
def test_hands_compare_as_pokerkit_has_them(ours, theirs, deck, hole, board, plays):
    random, theirs, compared = Random(hole), getattr(pokerkit, theirs), 0
    for _ in range(240 // hole):
        cards = tuple(random.sample(deck, board + 2 * hole))
        shared, holes = cards[:board], (cards[board : board + hole], cards[board + hole :])
        hands = [theirs.from_game_or_none("".join(own), "".join(shared)) for own in holes]
        values = [ours.value(own, shared, plays) for own in holes]
        assert [value is None for value in values] == [hand is None for hand in hands]
        if all(values):
            compared += 1
            assert order(*values[::-1]) == order(*hands)
            assert theirs("".join(ours.best(holes[0], shared, plays))).entry == hands[0].entry
    assert compared >= 10


@pytest.mark.parametrize(
    ("ranking", "cards", "name"),
    [
        (HIGH, "Ah 2c 3d 4s 5h Kd Kc", "five-high straight"),
        (SHORT_DECK, "Ah 6c 7d 8s 9h 9d 9c", "nine-high straight"),
        (SHORT_DECK_TRIPS_FIRST, "Ah 6c 7d 8s 9h 9d 9c", "three nines"),
        (DEUCE_TO_SEVEN, "Ah 2c 3d 4s 5h", "A-5-4-3-2"),
        (DEUCE_TO_SEVEN, "6h 2c 3d 4s 5h", "six-high straight"),
        (ACE_TO_FIVE, "Ah 2h 3h 4h 5h Kd Kc", "5-4-3-2-A"),
        (ACE_TO_FIVE, "Ah Ad 3h 3d 9s 9c Kc", "pair of aces"),
        (BADUGI, "Ah 2c 3d Ks", "badugi K-3-2-A"),
        (BADUGI, "Ah 2h 3d 4s", "three-card 4-3-A"),
    ],
)
def test_hands_are_named_as_players_say_them(ranking, cards, name):
    assert ranking.name(ranking.best(tuple(cards.split()), (), ANY)) == name


@pytest.mark.parametrize("ranking", [HIGH, SHORT_DECK, ACE_TO_FIVE])
def test_seven_cards_are_worth_their_best_five(ranking):
    random = Random(7)
    deck = [card for card in DECK if card[0] in ranking.order]
    for _ in range(3_000):
        # Few ranks or few suits make the rare kinds of hand common.
        ranks = random.sample(ranking.order, random.randint(4, len(ranking.order)))
        suits = random.sample(SUITS, random.randint(2, 4))
        cards = tuple(random.sample([c for c in deck if c[0] in ranks and c[1] in suits], 7))
        best = min(map(ranking.value_of, combinations(cards, 5)))
        assert ranking.value(cards[:2], cards[2:], ANY) == best, cards


@pytest.mark.parametrize("ranking", [HIGH, EIGHT_OR_BETTER, DEUCE_TO_SEVEN, BADUGI])
def test_a_ranking_that_has_been_used_can_be_sent_between_processes(ranking):
    cards = ("Ah", "2c", "3d", "4s", "7h")
    value = ranking.value(cards, (), ANY)
    assert pickle.loads(pickle.dumps(ranking)).value(cards, (), ANY) == value
