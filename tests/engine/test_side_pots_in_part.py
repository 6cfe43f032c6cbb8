"""A true account of a hand with a side pot, however much it leaves out, is never ruled wrongly."""

from collections import Counter
from functools import cache
from itertools import count, islice
from random import Random

import pytest
from pokerkit import StandardHighHand

from adjudicator.model.ruling import Answer
from tests.dealer import NAMES, VARIANTS, Dealer, Played
from tests.support import amounts, ruling

STREETS = ("flop", "turn", "river")
HANDS = 150


def dealt(seed):
    random = Random(seed)
    dealer = Dealer(random, lambda five: StandardHighHand("".join(five)), folding=0.3)
    stacks = {name: random.choice([random.randint(5, 40), 900]) for name in NAMES[: 3 + seed % 3]}
    dealer.play(Played(VARIANTS[0], False, "no-limit", 4, stacks, NAMES[0]))
    dealer.all_in = [name for name in dealer.live if not dealer.behind[name]]
    dealer.all_in = [name for name in dealer.all_in if not returned_to(name, dealer.hand)]
    return dealer


def returned_to(name, hand):
    return any(step.kind == "uncalled" and step.player == name for step in hand.steps)


@cache
def all_in_showdowns():
    dealers = map(dealt, count())
    return list(islice((each for each in dealers if each.all_in and each.live[1:]), HANDS))


def hands_shown(dealer, random):
    """A loser may muck, unless all-in."""
    losers = [n for n in dealer.live if n not in dealer.hand.due and n not in dealer.all_in]
    return [
        f"{name} mucks"
        if name in losers and random.random() < 0.3
        else f"{name} shows {''.join(dealer.holes[name])}"
        for name in dealer.live
    ]


def board(dealer):
    cards = [card for step in dealer.hand.steps if step.kind in STREETS for card in step.cards]
    return f"board {''.join(cards)}"


def by_totals(dealer, random):
    """Each all-in's total, the pot, and any of the other totals."""
    told = [board(dealer), *hands_shown(dealer, random), f"pot {sum(dealer.put_in.values())}"]
    for name, chips in dealer.put_in.items():
        is_folded = name not in dealer.live
        if name in dealer.all_in:
            told.append(f"{name} in {chips} all-in")
        elif chips and random.random() < 0.6:
            told.append(f"{name} in {chips}{' folded' * is_folded}")
        elif is_folded:
            told.append(f"{name} folds")
    return told


def by_pots(dealer, random):
    """The pots as the dealer made them, and perhaps their total or who is in them."""
    levels = sorted({dealer.put_in[name] for name in dealer.live})
    reached = [sum(min(chips, level) for chips in dealer.put_in.values()) for level in levels]
    told = [board(dealer), *hands_shown(dealer, random), f"main {reached[0]}"]
    for level, below, upto in zip(levels[1:], reached, reached[1:], strict=False):
        names = ", ".join(name for name in dealer.live if dealer.put_in[name] >= level)
        told.append(f"side {upto - below}{random.choice(['', f' between {names}'])}")
    sized = random.random() < 0.5
    told += [f"{n}{f' in {dealer.put_in[n]}' * sized} all-in" for n in dealer.all_in]
    return told + random.choice([[], [f"pot {reached[-1]}"], [f"total pot {reached[-1]}"]])


def by_the_last_bets(dealer, random):
    """Every action from the flop on, with the pot as it was then or as it ended."""
    steps = dealer.hand.steps
    later = steps[dealer.hand.where("flop")[0] :]
    if not set(dealer.all_in) <= {step.player for step in later if step.all_in}:
        return None
    told, bets, added = [], Counter(), 0
    for step in later:
        all_in = " all-in" * step.all_in
        if step.kind in STREETS:
            told.append(f"{step.kind} {''.join(step.cards)}")
            added, bets = added + bets.total(), Counter()
        elif step.kind in ("bets", "raises"):
            verb, bets[step.player] = step.kind.replace("raises", "raises to"), step.amount
            told.append(f"{step.player} {verb} {step.amount}{all_in}")
        elif step.kind == "calls":
            bets[step.player] += step.amount
            told.append(f"{step.player} calls{random.choice(['', f' {step.amount}'])}{all_in}")
        elif step.kind == "uncalled":
            added -= step.amount
        elif step.kind in ("checks", "folds"):
            told.append(f"{step.player} {step.kind}")
    pot, told = sum(dealer.put_in.values()), told + hands_shown(dealer, random)
    return random.choice([[f"pot {pot - added - bets.total()}", *told], [*told, f"pot {pot}"]])


@pytest.mark.parametrize("account", [by_totals, by_pots, by_the_last_bets])
def test_a_true_account_is_paid_rightly_or_asked_about(account):
    random, answers, wrong = Random(0), Counter(), []
    for dealer in all_in_showdowns():
        if told := account(dealer, random):
            seats = [f"Seat {number}: {name}" for number, name in enumerate(dealer.hand.stacks, 1)]
            notes = "; ".join(["no-limit holdem", *seats, "button: Ann", *told])
            result = ruling(notes)
            answers[result.answer] += 1
            if result.answer is not Answer.NEED_A_FACT and amounts(result.due) != dealer.hand.due:
                wrong.append((notes, amounts(result.due), dealer.hand.due))
    assert wrong == []
    assert answers[Answer.PAY_IT] > answers.total() / 2


BOARD = "cp; board 2h7dKc9s3c"
THREE = f"{BOARD}; Ann AhAd all-in; Ben KsQs; Cy QhQd"
SHORT = f"{BOARD}; Ann AhAd in 50 all-in"
TOTALS = f"{BOARD}; Ann AhAd in 50; Ben KsQs in 100; Cy QhQd in 100"
ON_THE_SIDE = "flop 2h7dKc; Ben bets 50; Cy calls; turn 9s; Ben bets 100; Cy folds; river 3c"


@pytest.mark.parametrize(
    ("notes", "due"),
    [
        (f"{THREE}; pot 255; main 150; side 100; rake 5", {"Ann": 150, "Ben": 100}),
        (f"{THREE}; pot 150; side 150", {"Ann": 150, "Ben": 150}),
        (f"{THREE}; pot 150; main 150; side 100", {"Ann": 150, "Ben": 100}),
        (f"{THREE}; main 150; side 100; main 150", {"Ann": 150, "Ben": 100}),
        (f"{BOARD}; Ann AhAd in 50; Ben KsQs in 125; main 150; side 150", {"Ann": 150, "Ben": 150}),
        (f"{SHORT}; Ben KsQs; Cy folds; pot 150", {"Ann": 150}),
        (f"{THREE}; pot 250; side 100; total pot 250", {"Ann": 150, "Ben": 100}),
        (f"{BOARD}; pot 90; Ann bets 25; Ben calls; Ann AhAd; Ben KsQs; total pot 140",
         {"Ann": 140}),
        (f"{TOTALS}; pot 150; side 100", {"Ann": 150, "Ben": 100}),
        (f"{TOTALS}; main 203; side 120", {"Ann": 203, "Ben": 120}),
        (f"{TOTALS}; main 203; side 50", {"Ann": 153, "Ben": 100}),
        (f"{BOARD}; Ben bets 50; Cy calls all-in; Ann calls; Ann AhAd; Ben KsQs; Cy QhQd; pot 200",
         {"Ann": 200}),
        ("cp; flop 2h7dKc; Ann all-in for 30; Ben calls; Cy calls; turn 9s; Ben bets 50; Cy calls; "
         "river 3c; Ann AhAd; Ben KsQs; Cy QhQd; main 200", {"Ann": 200, "Ben": 100}),
        (f"cp; Ann all-in; pot 90; {ON_THE_SIDE}; Ann AhAd; Ben KsQs", {"Ann": 90, "Ben": 100}),
        ("cp; flop 2h7dKc; Ben bets 50; Ann calls all-in; turn 9s; river 3c; Ann AhAd; Ben KsQs; "
         "pot 80", {"Ann": 80}),
    ],
)  # fmt: skip
def test_figures_that_fit_one_hand_are_paid(notes, due):
    result = ruling(notes)
    assert (result.answer, amounts(result.due)) == (Answer.PAY_IT, due)


@pytest.mark.parametrize(
    ("notes", "question"),
    [
        (f"{THREE}; pot 250; side 100", "Does the pot of 250 take in the side pot?"),
        (f"{THREE}; pot 250; main 150", "The main pot is 150, and the total is 250."),
        (f"{THREE}; main 150; main 160; side 100", "The main pot is given twice."),
        (f"{THREE}; total pot 200; main 150; side 100", "The pots come to 250, and the total"),
        (f"{THREE}; total pot 250; main 150; side 1000", "The pots come to 1150"),
        (f"{TOTALS}; main 150; side 150", "The totals leave 100 on the side, not 150."),
        (f"{BOARD}; Ann 4h5h all-in; Ben KsQs; Cy QhQd; main 150; side 100; Cy wins 100",
         "Was Ben paid 150?"),
        (f"cp; Ann all-in; {ON_THE_SIDE}; Ann AhAd; Ben KsQs", "How much was the main pot"),
        ("cp; pre-flop; Ann all-in for 30; Ben calls; Cy calls; flop 2h7dKc; turn 9s; river 3c; "
         "Ann AhAd; Ben KsQs; Cy QhQd; pot 490", "How much was the main pot"),
        (f"{THREE}; total pot 250; side 300", "leaves no main pot"),
        (f"{THREE}; main 150; side 100; Cy wins the side pot", "Was Ann paid 150?"),
        (f"{SHORT}; Ben KsQs in 125; Cy folds; pot 300", "How much did Cy put in before folding?"),
        (f"{SHORT}; Ben KsQs; Cy QhQd; Dee in 2 folded; pot 200", "There may be a side pot."),
        (f"{SHORT}; Ben KsQs in 80 all-in; Cy QhQd; Dee JhJd; main 200; side 90", "Who is in the"),
        (f"cp; Ann all-in; {ON_THE_SIDE}; Ann AhAd; Ben KsQs; pot 190", "There may be a side pot."),
        (f"{BOARD}; Ann all-in for 50; Ben calls; Cy calls; Ann AhAd; Ben KsQs; Cy QhQd; pot 400",
         "How much was the main pot, and the side pot?"),
        (f"{BOARD}; pot 90; Ben bets 50; Ann calls all-in; Ann AhAd; Ben KsQs",
         "How much did Ann go all-in for?"),
    ],
)  # fmt: skip
def test_figures_that_fit_several_hands_or_none_are_asked_about(notes, question):
    result = ruling(notes)
    assert (result.answer, result.corrections) == (Answer.NEED_A_FACT, [])
    assert question in result.questions[0]


def test_what_was_paid_beyond_the_side_bets_was_the_main_pot():
    notes = f"cp; Ann all-in; {ON_THE_SIDE}; Ann AhAd; Ben KsQs; Ann wins 90; Ben wins 100"
    assert ruling(notes).answer is Answer.STANDS
