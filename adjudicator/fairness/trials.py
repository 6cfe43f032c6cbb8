"""The tests. Each looks only at what the players' choices cannot have biased.

The threshold is shared equally among the kinds of test, and then among the counts or the players
that one kind looks at. That is Bonferroni's correction, which holds however the tests overlap.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, count
from math import comb, sqrt

from scipy.special import gammainc

from adjudicator.fairness.chance import THRESHOLD, Successes
from adjudicator.fairness.ledger import Ledger, Repeats
from adjudicator.fairness.luck import Luck
from adjudicator.model.cards import DECK, RANKS, SUITS, Cards, plural, show_cards
from adjudicator.report.fairness import Conclusion, Frequency, LuckSoFar, Trial

_KINDS = 8  # Of test: four of hole cards, board suits, repeats, underdogs and players.
_FEWEST_EXPECTED = 5  # Of a count, before it means anything that the count is usual.
_FEWEST_HANDS = 30  # All-ins, or deals to compare.
_BUNCHING = 0.005  # Of a pot. Unseen folded hands are mostly weak, which shifts equity a little.
_POINTS = 200  # On a curve, which may have up to twice as many.
_MOST_CURVES = 12
_SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))


def trials_of(ledger: Ledger) -> list[Trial]:
    return [
        *_hole_cards(ledger.owners_cards()),
        _board_suits(ledger.boards()),
        _repeated_deals([*ledger.repeats()], ledger.hands),
        _all_ins("underdogs", "All-in underdogs", ledger.underdogs(), _KINDS),
        *_players(ledger),
    ]


def _conclusion(p_value: float, enough: bool) -> Conclusion:
    if p_value < THRESHOLD:
        return Conclusion.UNLIKELY
    return Conclusion.NOTHING_UNUSUAL if enough else Conclusion.TOO_FEW


def _so_many(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _furthest(test: str, title: str, sample: int, counts: list[Successes]) -> Trial:
    """Test several counts of cards, and report the one that is furthest from chance."""
    if not sample:
        return Trial(test, title, Conclusion.TOO_FEW, 0, None, "No hand has any.")
    worst = min(counts, key=lambda c: (c.p_value(), -abs(c.observed - c.expected)))
    tests = _KINDS * len(counts)
    p_value = min(1.0, worst.p_value() * tests)
    typical = sorted(counts, key=lambda each: each.expected)[len(counts) // 2]
    conclusion = _conclusion(
        p_value, typical.expected >= _FEWEST_EXPECTED and sample >= _FEWEST_HANDS
    )
    found = (
        f"In {_so_many(sample, 'hand')}, the furthest from chance is {worst.label}: "
        f"{worst.observed:,.0f} seen and {worst.expected:,.1f} expected."
    )
    trial = Trial(test, title, conclusion, sample, p_value, found)
    trial.frequencies = [Frequency(*each[:3]) for each in counts]
    if rate := worst.rate_that_would_show(THRESHOLD / tests):
        excess = rate * worst.trials / worst.expected - 1
        trial.could_show = (
            f"This many hands would show {worst.label} coming {excess:,.0%} too often."
        )
    return trial


def _hole_cards(hands: Iterable[tuple[int, Cards]]) -> Iterator[Trial]:
    cards: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    sizes: Counter[tuple[int, int]] = Counter()
    for deck, hand in hands:
        cards.update(hand)
        kinds.update(_kinds_of(hand))
        sizes[deck, len(hand)] += 1
    due: dict[str, float] = {}
    kinds_due: dict[str, float] = {}
    for (deck, size), dealt in sizes.items():
        for card in DECK[-deck:]:
            due[card] = due.get(card, 0) + dealt * size / deck
        for kind, chance in _chances_of_kinds(deck, size).items():
            kinds_due[kind] = kinds_due.get(kind, 0) + dealt * chance

    def counts(groups: dict[str, str]) -> list[Successes]:
        """Count the cards by groups, each given as a part of a card's name."""
        members = {label: [card for card in due if part in card] for part, label in groups.items()}
        return [
            Successes(label, sum(cards[c] for c in some), sum(due[c] for c in some), cards.total())
            for label, some in members.items()
            if some
        ]

    total = sizes.total()
    if not total:
        found = "Only a log's owner has every hand recorded, and no owner has enough hands here."
        yield Trial("hole-cards", "Hole cards", Conclusion.TOO_FEW, 0, None, found)
        return
    each_card = counts({card: show_cards([card]) for card in DECK})
    yield _furthest("hole-cards", "Hole cards, one by one", total, each_card)
    by_rank = counts({rank: plural(rank) for rank in RANKS})
    yield _furthest("hole-ranks", "Ranks of hole cards", total, by_rank)
    yield _furthest("hole-suits", "Suits of hole cards", total, counts(_SUIT_NAMES))
    by_kind = [
        Successes(kind, kinds[kind], expected, total) for kind, expected in kinds_due.items()
    ]
    yield _furthest("starting-hands", "Starting hands", total, by_kind)


def _kinds_of(hand: Cards) -> list[str]:
    """Name a two-card hand as `AA`, `AKs` or `AKo`, and a larger one by each pair in it."""
    ranks = sorted((card[0] for card in hand), key=RANKS.index, reverse=True)
    if len(hand) > 2:
        return [f"a hand with two {plural(r)}" for r in set(ranks) if ranks.count(r) > 1]
    suits = "s" if hand[0][1] == hand[1][1] else "o"
    return ["".join(ranks) + ("" if ranks[0] == ranks[1] else suits)]


@cache
def _chances_of_kinds(deck: int, size: int) -> dict[str, float]:
    cards = DECK[-deck:]
    if size == 2:
        ways = Counter(kind for hand in combinations(cards, 2) for kind in _kinds_of(hand))
        return {kind: each / ways.total() for kind, each in ways.items()}
    unpaired = (comb(deck - 4, size) + 4 * comb(deck - 4, size - 1)) / comb(deck, size)
    return {_kinds_of((card,) * size)[0]: 1 - unpaired for card in cards}


def _board_suits(boards: Iterable[Cards]) -> Trial:
    """Test the suits on the board. No suit outranks another, so nobody's play favours one.

    Play does turn on how many cards share a suit, so the variance is taken from the boards.
    """
    suits: Counter[str] = Counter()
    hands, variance = 0, 0.0
    for board in boards:
        here = Counter(card[1] for card in board)
        suits.update(here)
        hands += 1
        variance += sum((here[suit] - len(board) / 4) ** 2 for suit in SUITS) / 4
    cards = suits.total()
    spread = max(1, variance / (cards * 3 / 16)) if cards else 1
    counts = [
        Successes(name, suits[s], cards / 4, cards, spread) for s, name in _SUIT_NAMES.items()
    ]
    return _furthest("board-suits", "Suits on the board", hands, counts)


def _repeated_deals(ways: list[Repeats], hands: int) -> Trial:
    """Test for repeats. Any hand might have matched if played out, so all add to the expected."""
    test, title, tests = "repeated-deals", "Repeated deals", _KINDS * len(ways)
    if not ways:
        return Trial(test, title, Conclusion.TOO_FEW, 0, None, "No hand shows enough cards.")

    def most_expected(way: Repeats) -> float:
        others = max(hands, way.hands)  # One hand may give several pairs of hands.
        return way.chance * (others - (way.hands + 1) / 2)

    def p_value(way: Repeats, repeats: int) -> float:
        return min(1.0, tests * float(gammainc(repeats, most_expected(way)))) if repeats else 1.0

    def fewest_to_show(way: Repeats) -> int:
        start = max(1, int(most_expected(way)))
        return next(n for n in count(start) if p_value(way, n) < THRESHOLD)

    worst = min(ways, key=lambda way: (p_value(way, way.repeats), -way.repeats))
    chance, sample = p_value(worst, worst.repeats), min(hands, max(way.hands for way in ways))
    found = f"Of {sample:,} that can be compared, no more deals come twice than chance gives."
    if chance < 1:
        expected = f"{float(f'{most_expected(worst):.2g}'):,g}"
        found = (
            f"Deals with the same {worst.kind} as an earlier one: {worst.repeats:,}, where chance "
            f"gives at most {expected}. Compare {' with '.join(worst.places)}."
        )
    keenest = min(ways, key=lambda way: (fewest_to_show(way), -way.hands))
    fewest = fewest_to_show(keenest)
    trial = Trial(test, title, _conclusion(chance, sample >= _FEWEST_HANDS), sample, chance, found)
    repeats = "One repeat" if fewest == 1 else f"{fewest:,} repeats"
    trial.could_show = f"{repeats} of the same {keenest.kind} would show."
    trial.frequencies = [Frequency(way.kind, way.repeats, most_expected(way)) for way in ways]
    return trial


def _players(ledger: Ledger) -> Iterator[Trial]:
    players = ledger.players(_FEWEST_HANDS)
    if not players:
        found = f"No player has {_FEWEST_HANDS} all-ins with cards to come and every hand shown."
        yield Trial("all-ins", "All-ins by player", Conclusion.TOO_FEW, 0, None, found)
    several_sites = len({site for site, _ in players}) > 1
    for place, (site, name) in enumerate(players):
        title = f"All-ins of {name}" + (f" at {site}" if several_sites else "")
        trial = _all_ins("all-ins", title, ledger.all_ins_of(site, name), _KINDS * len(players))
        trial.player = name
        if place >= _MOST_CURVES and trial.conclusion is not Conclusion.UNLIKELY:
            trial.curve = []
        yield trial


def _all_ins(test: str, title: str, lucks: Iterable[Luck], tests: int) -> Trial:
    """Test all-ins against equity. Each main pot counts as one, so large ones cannot decide it.

    Losers hide their cards more often than winners do. So each all-in with a hidden hand is
    allowed to have gone wholly the other way.
    """
    seen = hidden = 0
    equity = share = luck = variance = 0.0
    curve, step = [LuckSoFar(0, 0, 0)], 1
    for each in lucks:
        if not each.seen:
            hidden += 1
            continue
        seen += 1
        equity, share = equity + each.equity, share + each.share
        luck, variance = luck + each.won - each.expected, variance + each.variance
        if seen % step == 0:
            curve.append(LuckSoFar(seen, luck, sqrt(variance)))
        if len(curve) > 2 * _POINTS:
            curve, step = curve[::2], step * 2
    unseen = f" Another {hidden:,} had a hidden hand, and may have gone any way." if hidden else ""
    if not seen:
        found = f"No all-in has cards to come and every hand shown.{unseen}"
        return Trial(test, title, Conclusion.TOO_FEW, 0, None, found)
    pots = Successes("pots won", share, equity, seen, slack=hidden + _BUNCHING * seen)
    p_value, rate = min(1.0, tests * pots.p_value()), pots.rate_that_would_show(THRESHOLD / tests)
    found = (
        f"In {_so_many(seen, 'all-in')}, {share / seen:.1%} of the pots were won, against an "
        f"equity of {equity / seen:.1%}. Winnings are {_so_many(round(abs(luck)), 'big blind')} "
        f"{'below' if luck < 0 else 'above'} expectation, and chance is usually within "
        f"{2 * sqrt(variance):,.0f}.{unseen}"
    )
    # Were the hidden hands like the rest, this would be flagged. So it cannot be called usual.
    turns_on_the_hidden = tests * pots._replace(slack=_BUNCHING * seen).p_value() < THRESHOLD
    enough = seen >= _FEWEST_HANDS and rate is not None and not turns_on_the_hidden
    trial = Trial(test, title, _conclusion(p_value, enough), seen, p_value, found)
    trial.frequencies = [Frequency(*pots[:3])]
    trial.curve = [*curve, LuckSoFar(seen, luck, sqrt(variance))]
    if rate:
        losses = pots._replace(expected=seen - equity).rate_that_would_show(THRESHOLD / tests)
        points = 100 * max(rate - equity / seen, (losses or 1) - 1 + equity / seen)
        trial.could_show = f"A bias of about {points:.0f} points of equity, either way, would show."
    return trial
