"""Deals and plays random legal hands. It shares no code with the engine that it is used to test."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jon", "Kit"]


class Variant(NamedTuple):
    name: str
    dealt: int
    discards: int = 0
    discard_round: int | None = None
    plays: tuple = (0, 1, 2)


VARIANTS = [
    Variant("Hold'em", 2),
    Variant("Pineapple", 3, 1, 0),
    Variant("Crazy Pineapple", 3, 1, 1),
    Variant("Lazy Pineapple", 3),
    Variant("Irish", 4, 2, 1),
    Variant("Omaha", 4, plays=(2,)),
    Variant("5 Card Omaha", 5, plays=(2,)),
    Variant("6 Card Omaha", 6, plays=(2,)),
]


@dataclass
class Step:
    kind: str
    player: str = ""
    amount: int = 0  # The chips added, or the round's total for a bet or raise.
    cards: tuple = ()
    all_in: bool = False
    over: int = 0  # The bet that a raise went over.


@dataclass
class Played:
    variant: Variant
    hilo: bool
    structure: str
    big_blind: int
    stacks: dict
    button: str
    steps: list = field(default_factory=list)
    due: dict = field(default_factory=dict)
    rake: int = 0
    bomb_pot: bool = False

    def where(self, *kinds):
        return [number for number, step in enumerate(self.steps) if step.kind in kinds]


def fives(hole, board, plays):
    for used in plays:
        for own in combinations(hole, used):
            for shared in combinations(board, 5 - used):
                yield own + shared


def low_of(five):
    """Greater is better, and None is no low."""
    ranks = sorted({"A2345678".find(card[0]) for card in five}, reverse=True)
    return [-rank for rank in ranks] if len(ranks) == 5 and ranks[-1] >= 0 else None


class Dealer:
    """`high_of` ranks five cards, greater being better. `folding` is how often players fold."""

    raising = 0.25

    def __init__(self, random, high_of, folding=0.15):
        self.random, self.high_of, self.folding = random, high_of, folding

    def random_hand(self):
        random = self.random
        variant = random.choice(VARIANTS)
        players = NAMES[: random.randint(2, min(11, 44 // variant.dealt))]
        stacks = {
            name: random.choice([random.randint(1, 60), random.randint(60, 400)])
            for name in players
        }
        structure = random.choice(["limit", "pot-limit", "no-limit"])
        hand = Played(variant, random.random() < 0.5, structure, 4, stacks, random.choice(players))
        bomb_pot = random.random() < 0.1
        return self.play(
            hand, ante=5 if bomb_pot else random.choice([0, 0, 1, 2]), bomb_pot=bomb_pot
        )

    def play(self, hand, ante=0, bomb_pot=False, rake_percent=0):
        self.hand, variant = hand, hand.variant
        names = list(hand.stacks)
        after_button = names.index(hand.button) + 1
        self.order = order = names[after_button:] + names[:after_button]
        self.behind, self.live = dict(hand.stacks), list(order)
        self.put_in, self.bets = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
        deck = self.random.sample(DECK, variant.dealt * len(names) + 5)
        self.holes = {name: tuple(deck.pop() for _ in range(variant.dealt)) for name in names}
        hand.bomb_pot = bomb_pot

        for name in order if ante else ():
            self.post("ante", name, ante)
        self.bets = dict.fromkeys(names, 0)
        small, big = order[::-1] if len(order) == 2 else order[:2]
        if not bomb_pot:
            self.post("small blind", small, hand.big_blind // 2)
            self.post("big blind", big, hand.big_blind)
        hand.steps += [Step("dealt", name, cards=self.holes[name]) for name in names]

        for number, cards in enumerate((deck[:0], deck[:3], deck[3:4], deck[4:])):
            if len(self.live) == 1:
                break
            if cards:
                hand.steps.append(Step(("flop", "turn", "river")[number - 1], cards=tuple(cards)))
                self.bets = dict.fromkeys(names, 0)
            if number or not bomb_pot:
                self.bet_round(number, order.index(big) + 1 if number == 0 else 0)
            if number == variant.discard_round and len(self.live) > 1:
                self.discard()
        self.pay(tuple(deck), rake_percent)
        return hand

    def take(self, name, amount):
        amount = min(amount, self.behind[name])
        self.behind[name] -= amount
        self.put_in[name] += amount
        self.bets[name] += amount
        return amount

    def post(self, kind, name, amount):
        if posted := self.take(name, amount):
            self.hand.steps.append(Step(kind, name, posted, all_in=not self.behind[name]))

    def bet_round(self, number, place):
        blind = self.hand.big_blind if number == 0 else 0
        self.bet_from(place, big_bet=number > 1, level=blind, full=blind)

    def bet_from(self, place, big_bet, level=0, full=0, acted=()):
        """`full` is the last full bet, which a bring-in is not."""
        hand, random, bets, behind = self.hand, self.random, self.bets, self.behind
        limit = hand.structure == "limit"
        step = hand.big_blind * (2 if limit and big_bet else 1)
        raises, acted_at = int(full > 0), dict.fromkeys(acted, level)
        while len(self.live) > 1:
            able = [name for name in self.live if behind[name]]
            waiting = [name for name in able if acted_at.get(name, -1) < level]
            if not waiting or (len(able) == 1 and bets[able[0]] >= max(bets[n] for n in self.live)):
                break
            name = self.order[place % len(self.order)]
            place += 1
            if name not in waiting:
                continue
            owed, most = level - bets[name], bets[name] + behind[name]
            reopened = name not in acted_at or level - acted_at[name] >= (
                step / 2 if limit else step
            )
            luck = random.random()
            if owed and luck < self.folding:
                self.live.remove(name)
                hand.steps.append(Step("folds", name))
            elif (
                luck > 1 - self.raising
                and reopened
                and len(able) > 1
                and most > level
                and (not limit or raises < 4)
            ):
                to = min(
                    most, self.size(name, level, full + step if limit else level + step, limit)
                )
                self.take(name, to - bets[name])
                kind = "raises" if level else "bets"
                hand.steps.append(Step(kind, name, to, all_in=not behind[name], over=level))
                if limit and 2 * (to - full) >= step:
                    full, raises = to, raises + 1
                elif not limit:
                    step = max(step, to - level)
                level = to
            elif owed:
                hand.steps.append(
                    Step("calls", name, self.take(name, owed), all_in=not behind[name])
                )
            else:
                hand.steps.append(Step("checks", name))
            acted_at[name] = level
        *_, second, top = sorted(bets, key=bets.get)
        if uncalled := bets[top] - bets[second]:
            self.put_in[top] -= uncalled
            hand.steps.append(Step("uncalled", top, uncalled))

    def size(self, name, level, least, limit):
        pot_sized = max(least, 2 * level - self.bets[name] + sum(self.put_in.values()))
        most = least if limit else pot_sized * (1 if self.hand.structure == "pot-limit" else 2)
        return self.random.choice([least, most, self.random.randint(least, most)])

    def discard(self):
        for name in self.live:
            thrown = tuple(self.random.sample(self.holes[name], self.hand.variant.discards))
            self.holes[name] = tuple(card for card in self.holes[name] if card not in thrown)
            self.hand.steps.append(Step("discards", name, cards=thrown))

    def hands_of(self, name, board):
        return list(fives(self.holes[name], board, self.hand.variant.plays))

    def in_line(self, winners, low):
        """For the odd chips."""
        return winners

    def pay(self, board, rake_percent):
        hand, put_in = self.hand, self.put_in
        highs, lows = {}, {}
        for name in self.live if len(self.live) > 1 else ():
            hand.steps.append(Step("shows", name, cards=self.holes[name]))
            hands = self.hands_of(name, board)
            highs[name] = max(map(self.high_of, hands))
            if hand.hilo and (made := [low for five in hands if (low := low_of(five))]):
                lows[name] = max(made)
        hand.rake = rake = sum(put_in.values()) * rake_percent // 100
        levels = sorted({put_in[name] for name in self.live})
        counted = 0
        for level in levels:
            reached = sum(
                min(chips, level) if level < levels[-1] else chips for chips in put_in.values()
            )
            amount, counted = reached - counted, reached
            amount, rake = max(0, amount - rake), max(0, rake - amount)
            names = [name for name in self.live if put_in[name] >= level]
            halves = (
                [self.in_line(best_of(names, values), values is lows) for values in (highs, lows)]
                if len(names) > 1
                else [names]
            )
            halves = [winners for winners in halves if winners]
            for winners, half in zip(halves, spread(amount, len(halves)), strict=True):
                for name, won in zip(winners, spread(half, len(winners)), strict=True):
                    hand.due[name] = hand.due.get(name, 0) + won
        hand.due = {name: won for name, won in hand.due.items() if won}
        hand.steps += [Step("wins", name, won) for name, won in hand.due.items()]


def best_of(names, values):
    best = max((values[name] for name in names if name in values), default=None)
    return [name for name in names if name in values and values[name] == best]


def spread(amount, ways):
    return [amount // ways + (place < amount % ways) for place in range(ways)]
