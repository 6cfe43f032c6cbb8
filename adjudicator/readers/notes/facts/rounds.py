"""Counts the chips out in one betting round after another. Notes may not mark the streets."""

from collections import Counter
from collections.abc import Iterable

from adjudicator.model.events import Action, Board, Event, Post, Verb
from adjudicator.model.floor_events import PullBack, Push
from adjudicator.model.money import Chips
from adjudicator.model.stacks import DEAD


class Rounds:
    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.bets: Counter[str] = Counter()  # In this round.
        self.earlier: Counter[str] = Counter()
        self.all_in: set[str] = set()
        self.has_blinds = False
        for event in events:
            self.take(event)

    @property
    def level(self) -> Chips:
        return max(self.bets.values(), default=0)

    @property
    def called(self) -> Chips:
        """All the chips but those that nobody matched."""
        chips = sorted((self.earlier + self.bets).values())
        return sum(chips[:-1]) + sum(chips[-2:-1])

    def is_over_for(self, player: str) -> bool:
        """Whether the player has nothing to call, so that a new wager opens the next round."""
        return not self.has_blinds and 0 < self.level == self.bets[player]

    def take(self, event: Event) -> None:
        match event:
            case Board() if event.ends_a_round:
                self._next_round()
            case Post() if event.kind not in DEAD:
                self.bets[event.player] += event.amount
                self.has_blinds = True
            case Action(verb=Verb.BET | Verb.RAISE):
                if event.verb is Verb.BET and self.bets[event.player] >= self.level:
                    self._next_round()
                self.bets[event.player] = event.amount or 0
            case Action(verb=Verb.CALL, amount=None):
                self.bets[event.player] = self.level
            case Action() | Push():
                self.bets[event.player] += event.amount or 0
            case PullBack():
                out = self.bets[event.player]  # The notes may not have told of those chips.
                self.bets[event.player] -= min(out, event.amount or out)
        if isinstance(event, Action) and event.all_in:
            self.all_in.add(event.player)

    def _next_round(self) -> None:
        self.earlier += self.bets
        self.bets, self.has_blinds = Counter(), False
