"""PokerStars hands that never repeat, with about the mix of real six- and nine-handed cash play."""

import string
from random import Random

from adjudicator.rulebook.ranking import HIGH
from tests.dealer import NAMES, VARIANTS, Dealer, Played
from tests.wordings import as_pokerstars

BIG_BLINDS = (2, 10, 50, 100, 200)
WORDING = {"pair": "a pair", "high card": "high card", "two pair": "two pair"}


def describe(cards):
    hole, board = cards[:2], cards[2:]
    kind = HIGH.kind(HIGH.value(hole, board, (0, 2)))
    article = "" if kind.endswith("a kind") else "a "
    return (
        f"{WORDING.get(kind, article + kind)}, {HIGH.name(HIGH.best(hole, board, (0, 2))).title()}"
    )


def hands(count, seed=0):
    """Every hand has new stacks, cards and sizes. One player in five is new, as at a fast table."""
    random = Random(seed)
    dealer = Dealer(random, lambda five: tuple(-n for n in HIGH.value_of(five)), folding=0.72)

    def word():
        return "".join(
            random.choices(string.ascii_letters + string.digits, k=random.randint(5, 12))
        )

    for number in range(count):
        if number % 100 == 0:
            table, big_blind = word(), random.choice(BIG_BLINDS)
            players = NAMES[: random.choice((6, 9, 9))]
            screen_names = {name: word() for name in players}
        screen_names |= {name: word() for name in players[1:] if random.random() < 0.2}
        stacks = {name: random.randint(40 * big_blind, 200 * big_blind) for name in players}
        hand = Played(
            VARIANTS[0], False, "no-limit", big_blind, stacks, players[number % len(players)]
        )
        dealer.play(hand, rake_percent=4)
        yield as_pokerstars(
            hand, screen_names.get, 10**11 + seed * 10**8 + number, table, describe=describe
        )
