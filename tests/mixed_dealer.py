"""Deals legal hands of stud, draw and the other mixed games, and writes them as PokerStars would.

PokerKit ranks the hands, so nothing here comes from the engine that it is used to test.
"""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pokerkit

from tests.dealer import DECK, NAMES, Dealer, Played, Step, fives, low_of
from tests.wordings import dollars

ACE_HIGH, ACE_LOW = "23456789TJQKA", "A23456789TJQK"
STUD_STREETS = ("4th STREET", "5th STREET", "6th STREET", "RIVER")
BRING_IN = 1


class Mixed(NamedTuple):
    name: str
    ranked_by: type
    dealt: int
    marks: tuple  # What the log calls each street after the first.
    style: str = "flop"
    plays: tuple = (0, 1, 2)
    hilo: bool = False
    most_players: int = 6


def stud(name, ranked_by, hilo=False):
    return Mixed(name, ranked_by, 7, STUD_STREETS, "stud", (5,), hilo, 8)


def draw(name, ranked_by, dealt, *marks):
    return Mixed(name, ranked_by, dealt, marks, "draw", (dealt,))


THREE_DRAWS = ("FIRST DRAW", "SECOND DRAW", "THIRD DRAW")
FLOP = ("FLOP", "TURN", "RIVER")
STUD = [
    stud("7 Card Stud", pokerkit.StandardHighHand),
    stud("7 Card Stud Hi/Lo", pokerkit.StandardHighHand, hilo=True),
    stud("Razz", pokerkit.RegularLowHand),
]
DRAW = [
    draw("5 Card Draw", pokerkit.StandardHighHand, 5, "DRAW"),
    draw("Single Draw 2-7 Lowball", pokerkit.StandardLowHand, 5, "DRAW"),
    draw("Triple Draw 2-7 Lowball", pokerkit.StandardLowHand, 5, *THREE_DRAWS),
    draw("Triple Draw A-5 Lowball", pokerkit.RegularLowHand, 5, *THREE_DRAWS),
    draw("Badugi", pokerkit.BadugiHand, 4, *THREE_DRAWS),
]
SHORT_DECK = Mixed("6+ Hold'em", pokerkit.ShortDeckHoldemHand, 2, FLOP)
WITH_A_BOARD = [
    SHORT_DECK,
    Mixed("Super Hold'em", pokerkit.StandardHighHand, 3, FLOP, plays=(0, 1, 2, 3)),
    Mixed("Courchevel", pokerkit.StandardHighHand, 5, FLOP, "courchevel", (2,)),
    Mixed("Courchevel Hi/Lo", pokerkit.StandardHighHand, 5, FLOP, "courchevel", (2,), True),
]
MIXED = STUD + DRAW + WITH_A_BOARD


class MixedDealer(Dealer):
    def __init__(self, random, game, folding=0.15):
        super().__init__(random, self.value_of, folding)
        self.game, self.board = game, ()
        self.order_of_ranks = ACE_LOW if game.ranked_by is pokerkit.RegularLowHand else ACE_HIGH

    def value_of(self, cards):
        return self.game.ranked_by.from_game("".join(cards))

    def random_hand(self):
        random, game = self.random, self.game
        names = NAMES[: random.randint(2, game.most_players)]
        stacks = {n: random.choice([random.randint(1, 40), random.randint(60, 400)]) for n in names}
        structures = ["limit"] if game.style == "stud" else ["limit", "pot-limit", "no-limit"]
        structure = "no-limit" if game is SHORT_DECK else random.choice(structures)
        self.hand = hand = Played(game, game.hilo, structure, 4, stacks, random.choice(names))
        first = 0 if game.style == "stud" else names.index(hand.button) + 1
        self.order = names[first:] + names[:first]
        self.behind, self.live = dict(stacks), list(self.order)
        self.put_in, self.bets = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
        deck = [card for card in DECK if game is not SHORT_DECK or card[0] not in "2345"]
        self.stub, self.muck = random.sample(deck, len(deck)), []
        {"stud": self.play_stud, "draw": self.play_draw}.get(game.style, self.play_flop)()
        self.pay(self.board, 0)
        return hand

    def cards(self, count):
        return tuple(self.stub.pop() for _ in range(count))

    def antes(self, amount):
        for name in self.order:
            self.post("ante", name, amount)
        self.bets = dict.fromkeys(self.order, 0)

    def next_street(self, mark, cards=()):
        self.hand.steps.append(Step("street", mark, cards=cards))
        self.bets = dict.fromkeys(self.order, 0)

    def blinds_and_first_round(self):
        hand, order = self.hand, self.order
        if self.game is SHORT_DECK:
            self.antes(hand.big_blind)
            self.post("button blind", big := order[-1], hand.big_blind)
        else:
            small, big = order[::-1] if len(order) == 2 else order[:2]
            self.post("small blind", small, hand.big_blind // 2)
            self.post("big blind", big, hand.big_blind)
        self.holes = {name: self.cards(self.game.dealt) for name in order}
        hand.steps += [Step("dealt", name, cards=self.holes[name]) for name in order]
        if self.game.style == "courchevel":
            self.board = self.cards(1)
            hand.steps.append(Step("street", "PRE-FLOP", cards=self.board))
        self.bet_round(0, order.index(big) + 1)

    def play_flop(self):
        self.blinds_and_first_round()
        for size, mark in enumerate(FLOP, 3):
            if len(self.live) > 1:
                self.board += self.cards(size - len(self.board))
                self.next_street(mark, self.board)
                self.bet_from(0, big_bet=size > 3)

    def play_draw(self):
        self.blinds_and_first_round()
        for number, mark in enumerate(self.game.marks, 1):
            if len(self.live) > 1:
                self.next_street(mark)
                self.draw_round()
                self.bet_from(0, big_bet=number > 1 or len(self.game.marks) == 1)

    def draw_round(self):
        random, steps, thrown_now = self.random, self.hand.steps, []
        for name in [name for name in self.holes if name not in self.live]:
            self.muck += self.holes.pop(name)
        for name in self.live:
            count = random.randint(0, min(self.game.dealt, len(self.stub) + len(self.muck)))
            if count > len(self.stub):
                self.stub, self.muck = random.sample(self.muck, len(self.muck)) + self.stub, []
                steps.append(Step("reshuffle"))
            thrown = tuple(random.sample(self.holes[name], count))
            kept, new = tuple(c for c in self.holes[name] if c not in thrown), self.cards(count)
            self.holes[name] = kept + new
            steps.append(Step("discards" if count else "pat", name, count, thrown))
            steps += [Step("draws", name, count, kept + new)] * bool(count)
            thrown_now += thrown
        self.muck += thrown_now

    def play_stud(self):
        steps, order = self.hand.steps, self.order
        self.antes(1)
        self.holes = {name: self.cards(3) for name in order}
        steps += [Step("catches", name, cards=self.holes[name]) for name in order]
        razz = self.order_of_ranks is ACE_LOW
        low = (max if razz else min)(order, key=lambda name: self.by_suit(self.holes[name][2]))
        if self.behind[low] and sum(map(bool, self.behind.values())) > 1:
            self.take(low, BRING_IN)
            steps.append(Step("brings in for", low, BRING_IN, all_in=not self.behind[low]))
            self.bet_from(order.index(low) + 1, False, level=BRING_IN, acted=[low])
        else:
            self.bet_from(order.index(low) + 1, False)
        for size, mark in enumerate(STUD_STREETS, 4):
            if len(self.live) < 2:
                return
            if len(self.live) > len(self.stub):
                self.board = self.cards(1)
            self.next_street(mark, self.board)
            for name in () if self.board else self.live:
                self.holes[name] += self.cards(1)
                steps.append(Step("catches", name, cards=self.holes[name]))
            best = (min if razz else max)(self.live, key=self.showing)
            self.bet_from(order.index(best), big_bet=size > 4)

    def by_suit(self, card):
        return self.order_of_ranks.index(card[0]), card[1]

    def showing(self, name):
        copies = Counter(self.order_of_ranks.index(card[0]) for card in self.holes[name][2:6])
        groups = sorted(((count, rank) for rank, count in copies.items()), reverse=True)
        return [count for count, _ in groups], [rank for _, rank in groups]

    def hands_of(self, name, board):
        if self.game.style in ("stud", "draw"):
            return list(combinations(self.holes[name] + board, self.game.plays[0]))
        return list(fives(self.holes[name], board, self.game.plays))

    def in_line(self, winners, low):
        if self.game.style != "stud" or len(winners) < 2:
            return winners
        order = ACE_LOW if low else self.order_of_ranks
        value = (lambda five: low_of(five) or [-9]) if low else self.value_of

        def highest_card(name):
            hands = self.hands_of(name, self.board)
            best = max(map(value, hands))
            playing = {card for five in hands if value(five) == best for card in five}
            return max((order.index(c[0]), c[1]) for c in playing if c not in self.board)

        return sorted(winners, key=highest_card, reverse=True)


def as_pokerstars(hand, seen=NAMES):
    """Chips are cents. The log shows the downcards of those who are `seen`."""
    game, names, limit = hand.variant, list(hand.stacks), hand.structure == "limit"
    blinds = "Button Blind $0.04 - Ante $0.04" if game is SHORT_DECK else "$0.02/$0.04"
    stakes = "$0.04/$0.08" if limit else blinds
    button = f" Seat #{names.index(hand.button) + 1} is the button" * (game.style != "stud")
    structure = hand.structure.replace("-", " ").title()
    lines = [
        f"PokerStars Hand #1:  {game.name} {structure} ({stakes} USD) - 2026/03/01 12:00:00 ET",
        f"Table 'Orchard' 8-max{button}",
        *(f"Seat {n}: {p} ({dollars(hand.stacks[p])} in chips)" for n, p in enumerate(names, 1)),
    ]
    opening = {"stud": "3rd STREET", "draw": "DEALING HANDS"}.get(game.style, "HOLE CARDS")
    first_cards = hand.where("dealt", "catches")[0]
    for number, step in enumerate(hand.steps):
        lines += [f"*** {opening} ***"] * (number == first_cards)
        lines += ["*** SHOW DOWN ***"] * (number in hand.where("shows")[:1])
        lines += filter(None, [line_for(step, step.player in seen)])
    total = sum(step.amount for step in hand.steps if step.kind == "wins")
    return "\n".join([*lines, "*** SUMMARY ***", f"Total pot {dollars(total)} | Rake $0", "\n"])


def brackets(*groups):
    return " ".join(f"[{' '.join(cards)}]" for cards in groups if cards)


def line_for(step, seen):
    who, cards, amount = step.player, step.cards, dollars(step.amount)
    if step.kind == "street":
        split = (cards[:-1], cards[-1:]) if len(cards) > 3 else (cards,)
        return f"*** {who} *** {brackets(*split)}".strip()
    if step.kind == "catches":
        visible = cards if seen else cards[2:] * (len(cards) < 7)
        groups = (visible[:-1], visible[-1:]) if len(cards) > 3 else (visible,)
        return visible and f"Dealt to {who} {brackets(*groups)}"
    if step.kind in ("dealt", "draws"):
        kept = len(cards) - step.amount
        return seen and f"Dealt to {who} {brackets(cards[:kept], cards[kept:])}"
    if step.kind == "discards":
        count = f"{step.amount} card{'s' * (step.amount > 1)}"
        return f"{who}: discards {count} {brackets(cards * seen)}".strip()
    wording = {
        "reshuffle": "The deck is reshuffled",
        "uncalled": f"Uncalled bet ({amount}) returned to {who}",
        "wins": f"{who} collected {amount} from pot",
        "shows": f"{who}: shows {brackets(cards)}",
        "pat": f"{who}: stands pat",
    }
    action = {
        "ante": f"posts the ante {amount}",
        "raises": f"raises {dollars(step.amount - step.over)} to {amount}",
    }.get(step.kind, f"{'posts ' * ('blind' in step.kind)}{step.kind} {amount * bool(step.amount)}")
    return wording.get(step.kind, f"{who}: {action.strip()}{' and is all-in' * step.all_in}")
