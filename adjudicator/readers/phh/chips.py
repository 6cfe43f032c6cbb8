"""Counts the chips as PHH does. Its actions leave out what a call costs and who is all-in."""

from dataclasses import dataclass

from adjudicator.model.money import Chips


@dataclass(slots=True, eq=False)
class Stack:
    """`start` is None when the stack is not known. `put_in` leaves out `uncalled`."""

    name: str
    start: Chips | None
    put_in: Chips = 0
    bet: Chips = 0
    uncalled: Chips = 0
    folded: bool = False
    all_in: bool = False

    def afford(self, amount: Chips) -> Chips:
        return amount if self.start is None else max(0, min(amount, self.start - self.put_in))

    def pay(self, amount: Chips, live: bool = True) -> None:
        self.put_in += amount
        self.bet += amount * live
        self.all_in |= self.start is not None and self.put_in >= self.start

    @property
    def can_act(self) -> bool:
        return not self.folded and not self.all_in


def top_bet(stacks: list[Stack]) -> Chips:
    return max(stack.bet for stack in stacks)


def close_round(stacks: list[Stack]) -> None:
    *_, second, top = sorted(stacks, key=lambda stack: stack.bet)
    top.uncalled += top.bet - second.bet
    top.put_in -= top.bet - second.bet
    for stack in stacks:
        stack.bet = 0
