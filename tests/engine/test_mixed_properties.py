"""What must hold for every hand of stud, draw, short deck, Courchevel and Super Hold'em."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.dealer import DECK, NAMES, Step
from tests.mixed_dealer import DRAW, MIXED, SHORT_DECK, STUD, MixedDealer, as_pokerstars
from tests.support import rules_broken, ruling


def hands_of(games):
    return st.builds(
        lambda seed, game, folding: MixedDealer(Random(seed), game, folding).random_hand(),
        st.integers(0, 2**32),
        st.sampled_from(games),
        st.sampled_from([0, 0.15]),
    )


@pytest.mark.parametrize("game", MIXED, ids=lambda game: game.name)
def test_a_legal_hand_is_clean_and_pays_the_right_players(game):
    for seed in range(16):
        hand = MixedDealer(Random(seed), game, folding=0.15 * (seed % 4 > 0)).random_hand()
        result = ruling(as_pokerstars(hand, seen=NAMES if seed % 2 else NAMES[:1]))
        assert (result.verdict, result.findings) == ("clean", []), seed
        assert result.due == hand.due


def pick(random, places):
    assume(places)
    return random.choice(places)


def the_wrong_card_brings_in(hand, random):
    """Two players change all their cards, so the betting starts from the wrong one."""
    low = hand.steps[pick(random, hand.where("brings in for"))].player
    other = pick(random, [name for name, stack in hand.stacks.items() if name != low and stack > 1])
    assume(all(stack > 1 for stack in hand.stacks.values()))
    first = {s.player: s for s in hand.steps if s.kind == "catches" and len(s.cards) == 3}
    swap = {first[low].cards[2]: first[other].cards[2], first[other].cards[2]: first[low].cards[2]}
    for step in hand.steps:
        step.cards = tuple(swap.get(card, card) for card in step.cards)
    return "wrong-bring-in"


def the_wrong_board_opens(hand, random):
    steps = hand.steps
    opens = [n for n in hand.where("checks") if steps[n - 1].kind == "catches"]
    place = pick(random, [n for n in opens if steps[n + 1].kind == "checks"])
    assume(not any(step.all_in for step in steps[:place]))
    boards = {s.player: sorted(c[0] for c in s.cards[2:6]) for s in steps[:place] if s.cards}
    assume(boards[steps[place].player] != boards[steps[place + 1].player])
    steps[place], steps[place + 1] = steps[place + 1], steps[place]
    return "out-of-turn"


def unseen_card(hand):
    used = {card for step in hand.steps for card in step.cards}
    return pick(Random(0), [card for card in DECK if card not in used])


def a_discard_was_not_held(hand, random):
    discard = hand.steps[pick(random, hand.where("discards"))]
    discard.cards = (unseen_card(hand), *discard.cards[1:])
    return "discard-not-held"


def a_discard_is_shown(hand, random):
    show = hand.steps[pick(random, hand.where("shows"))]
    thrown = [hand.steps[n] for n in hand.where("discards") if hand.steps[n].player == show.player]
    assume(thrown and not hand.where("reshuffle"))
    show.cards = (thrown[-1].cards[0], *show.cards[1:])
    return "discard-played"


def one_card_too_many_is_drawn(hand, random):
    draw = hand.steps[pick(random, hand.where("draws"))]
    draw.cards, draw.amount = (*draw.cards, unseen_card(hand)), draw.amount + 1
    return "draw-count"


def the_loser_is_paid(hand, random):
    assume(hand.variant is not SHORT_DECK)  # Sites differ on its order of hands.
    shown = [hand.steps[n].player for n in hand.where("shows")]
    loser = pick(random, [name for name in shown if name not in hand.due])
    win = hand.steps[pick(random, hand.where("wins"))]
    hand.steps[hand.steps.index(win)] = Step("wins", loser, win.amount)
    return "wrong-award"


FAULTS = {
    the_wrong_card_brings_in: STUD,
    the_wrong_board_opens: STUD,
    a_discard_was_not_held: DRAW,
    a_discard_is_shown: DRAW,
    one_card_too_many_is_drawn: DRAW,
    the_loser_is_paid: MIXED,
}


@pytest.mark.parametrize("plant", FAULTS)
@settings(max_examples=25)
@given(data=st.data())
def test_a_planted_fault_is_caught(plant, data):
    hand = data.draw(hands_of(FAULTS[plant]))
    rule = plant(hand, Random(len(hand.steps)))
    assert rule in rules_broken(ruling(as_pokerstars(hand)))
