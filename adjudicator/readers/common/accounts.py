"""Compares a summary's account of each player's chips with the play."""

from collections.abc import Iterable

from msgspec import Struct

from adjudicator.model.money import Chips
from adjudicator.model.stacks import ChipCount
from adjudicator.readers.common.builder import HandBuilder


class Account(Struct):
    """One line of a summary. A figure that it does not give is None."""

    line: int
    player: str
    staked: Chips = 0
    collected: Chips = 0
    net: Chips | None = None
    balance: Chips | None = None


def check_accounts(log: HandBuilder, accounts: Iterable[Account], rounding: Chips = 0) -> None:
    """Note each account that the play does not bear out. A stake may count an uncalled bet."""
    count, money = ChipCount(log.events), log.money
    count.end_round()
    starts = {seat.player: seat.stack for seat in log.hand.seats}
    for account in accounts:
        name, stack, start = account.player, count[account.player], starts.get(account.player)
        staked, gain, balance = account.staked, account.collected - account.staked, account.balance
        if min(abs(staked - stack.put_in - back) for back in (0, stack.uncalled)) > rounding:
            discrepancy = f"has {name} bet {money(staked)}, but {money(stack.put_in)} went in"
        elif account.net is not None and abs(account.net - gain) > rounding:
            discrepancy = (
                f"has {name} bet {money(staked)} and collect {money(account.collected)}, which is "
                f"not a {'loss' if account.net < 0 else 'gain'} of {money(abs(account.net))}"
            )
        elif start and balance is not None and abs(balance - start - gain) > rounding:
            discrepancy = f"leaves {name} with {money(balance)}, not {money(start + gain)}"
        else:
            continue
        log.disagree(f"The summary {discrepancy}.", account.line)
