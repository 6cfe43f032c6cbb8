"""PokerKit as a second opinion on what may be bet, and on who is paid."""

import warnings
from random import Random

import pytest
from pokerkit import (
    Automation,
    FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
    FixedLimitTexasHoldem,
    Mode,
    NoLimitTexasHoldem,
    PotLimitOmahaHoldem,
)

from tests.dealer import DECK, NAMES
from tests.support import amounts, rules_broken, ruling

GAMES = {
    "Hold'em, no-limit 2/4": (NoLimitTexasHoldem, (4,)),
    "Hold'em, limit 4/8": (FixedLimitTexasHoldem, (4, 8)),
    "Omaha, pot-limit 2/4": (PotLimitOmahaHoldem, (4,)),
    "Omaha Hi-Lo, limit 4/8": (FixedLimitOmahaHoldemHighLowSplitEightOrBetter, (4, 8)),
}
BY_HAND = (
    Automation.HOLE_DEALING,
    Automation.BOARD_DEALING,
    Automation.CARD_BURNING,
    Automation.HOLE_CARDS_SHOWING_OR_MUCKING,
)
HOUSE = 'preflop_pot = "as-posted"'  # How PokerKit counts the blinds.


class Game:
    """A random hand that PokerKit plays, written down as notes."""

    def __init__(self, name, seed, house):
        self.random, self.house = Random(seed), house
        self.names = NAMES[: self.random.randint(3, 6)]
        variant, bets = GAMES[name]
        # PokerKit has no half-bet rule, so in limit nobody is left short.
        self.limit = len(bets) == 2
        least = 200 if self.limit else 10
        stacks = [self.random.randint(least, 300) for _ in self.names]
        automations = tuple(set(Automation) - set(BY_HAND))
        self.state = variant.create_state(
            automations, True, 0, (2, 4), *bets, stacks, len(stacks), mode=Mode.TOURNAMENT
        )
        self.deck = self.random.sample(DECK, len(DECK))
        self.notes = [
            name,
            *(f"Seat {n + 1}: {self.names[n]} {stack}" for n, stack in enumerate(stacks)),
        ]
        self.notes += ["Ann posts small blind 2", "Ben posts big blind 4"]
        self.holes = []

    def draw(self, count):
        return "".join(self.deck.pop() for _ in range(count))

    def play(self):
        state = self.state
        for _ in self.names:
            self.holes.append(self.draw(len(state.streets[0].hole_dealing_statuses)))
            state.deal_hole(self.holes[-1])
        shows = []
        while state.status:
            if state.can_burn_card("??"):
                state.burn_card("??")
                street, cards = state.street_index, self.draw(state.street.board_dealing_count)
                state.deal_board(cards)
                self.notes.append(f"{('flop', 'turn', 'river')[street - 1]} {cards}")
            elif state.actor_index is not None:
                self.act(self.names[state.actor_index])
            else:
                place = state.showdown_index
                state.show_or_muck_hole_cards(True)
                shows.append(f"{self.names[place]} shows {self.holes[place]}")
        return "; ".join(self.notes + shows)

    def act(self, name):
        state, luck = self.state, self.random.random()
        # PokerKit plays its fixed-limit Omaha as pot-limit, so the size and the cap are set here.
        capped = (
            self.limit
            and max(state.bets) >= 5 * state.street.min_completion_betting_or_raising_amount
        )
        if luck > 0.7 and state.can_complete_bet_or_raise_to() and not capped:
            least = state.min_completion_betting_or_raising_to_amount
            most = least if self.limit else state.max_completion_betting_or_raising_to_amount
            verb = f"{name} {'raises to' if any(state.bets) else 'bets'}"
            assert self.faults(f"{verb} {least}") == self.faults(f"{verb} {most}") == []
            assert self.faults(f"{verb} {most + 1}") in (
                ["over-limit"],
                ["over-stack"],
                ["over-limit", "over-stack"],
            )
            reach = [
                chips + bet
                for chips, bet, live in zip(state.stacks, state.bets, state.statuses, strict=True)
                if live
            ]
            del reach[sum(state.statuses[: state.actor_index])]
            if least <= max(reach):  # We also allow less, if it is all that anyone could call.
                assert self.faults(f"{verb} {least - 1}") == ["under-raise"]
            amount = self.random.randint(least, most)
            state.complete_bet_or_raise_to(amount)
            self.notes.append(f"{verb} {amount}")
        elif luck < 0.15 and state.checking_or_calling_amount:
            state.fold()
            self.notes.append(f"{name} folds")
        else:
            called = state.check_or_call().amount
            self.notes.append(f"{name} calls {called}" if called else f"{name} checks")

    def faults(self, statement):
        return rules_broken(ruling("; ".join([*self.notes, statement]), self.house))


@pytest.mark.parametrize("name", GAMES)
def test_the_same_bets_are_legal_and_the_same_players_are_paid(name, tmp_path):
    house = tmp_path / "pokerkit.toml"
    house.write_text(HOUSE)
    for seed in range(12):
        game = Game(name, seed, house)
        with warnings.catch_warnings(action="ignore"):
            result = ruling(game.play(), house)
        assert (result.verdict, result.findings) == ("clean", [])
        pushes = [
            step.amounts for step in game.state.operations if type(step).__name__ == "ChipsPushing"
        ]
        theirs = {who: sum(push[n] for push in pushes) for n, who in enumerate(game.names)}
        assert amounts(result.due) == {who: won for who, won in theirs.items() if won}


def test_a_side_pot_is_not_split_for_a_low_that_is_only_in_the_main_pot():
    """PokerKit 0.7.7 splits it, so this one is not taken on its word."""
    notes = (
        "omaha8; board 4d 9c 2s As Ks; Ann 7c8hQcJc in 18; Ben 9h9dQdJd in 25; Cy TcThQhJh in 25"
    )
    assert amounts(ruling(notes).due) == {"Ann": 27, "Ben": 41}
