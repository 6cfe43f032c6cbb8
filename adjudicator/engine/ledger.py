"""What the record says was paid, put in the same terms as what is due."""

from adjudicator.engine.table import Table
from adjudicator.model.events import CashOut, Event, Rake, Refund, Win
from adjudicator.model.money import Chips, share
from adjudicator.model.ruling import Transfer


class Ledger:
    """`paid` leaves out uncalled bets, and is None when the record pays nobody."""

    def __init__(self, table: Table) -> None:
        self.table = table
        rakes = table.each(Rake)
        self.stated_rake = sum([rake.amount for rake in rakes]) if rakes else None
        self.paid: dict[str, Chips] | None = None
        self.unmeasured: list[str] = []  # Winners whose amounts are not given.
        self.wrong_refunds: list[tuple[Event, str, str]] = []
        if table.has(Win, CashOut):
            paid: dict[str, Chips] = {}
            self.paid = paid
            for win in table.each(Win):
                paid[win.player] = paid.get(win.player, 0) + (win.amount or 0)
                if win.amount is None and win.player not in self.unmeasured:
                    self.unmeasured.append(win.player)

    @property
    def paid_out(self) -> Chips | None:
        """Everything that left the pot, if the record gives the amounts."""
        if self.paid is None or self.unmeasured:
            return None
        return sum(self.paid.values()) + (self.stated_rake or 0)

    def return_unmatched_ante(self) -> None:
        """An ante that nobody could match is a side pot of one, or may go back like a bet."""
        table = self.table
        antes = sorted((player for player in table.players if player.ante), key=lambda p: p.ante)
        if len(antes) > 1 and (excess := antes[-1].ante - antes[-2].ante):
            top = antes[-1]
            returned = sum(r.amount for r in table.each(Refund) if r.player == top.name)
            if returned == table.uncalled.get(top.name, 0) + excess:
                top.ante -= excess
                table.uncalled[top.name] = returned

    def forfeit_fouled_bets(self) -> None:
        """Where the house keeps a dead hand's uncalled bet, it becomes dead money."""
        table, readings = self.table, self.table.house.fouled_uncalled_bet
        for name in [name for name in table.uncalled if table.by_name[name].fouled]:
            table.docket.turns_on("fouled_uncalled_bet")
            everything = sum(p.put_in for p in table.players) + sum(table.uncalled.values())
            was_kept = self.paid_out == everything and name not in (self.paid or ())
            if readings[0] == "forfeited" or ("forfeited" in readings and was_kept):
                table.by_name[name].dead += table.uncalled.pop(name)

    def balance(self, pot: Chips, chips_known: bool) -> None:
        """Take uncalled bets out of the wins, and charge a wrong refund to whoever had it."""
        table, paid = self.table, self.paid
        if paid is not None and self.unmeasured:
            rest = max(0, pot - (self.stated_rake or 0) - sum(paid.values()))
            shares = share(rest, len(self.unmeasured), table.hand.chip)
            for name, amount in zip(self.unmeasured, shares, strict=True):
                paid[name] += amount
        elif paid is not None and table.uncalled and not table.each(Refund):
            self._find_uncalled_in_wins(paid, pot)
        if table.each(Refund):
            self._check_refunds(chips_known)
        if paid is not None and 0 in paid.values():
            self.paid = {name: amount for name, amount in paid.items() if amount}

    def _find_uncalled_in_wins(self, paid: dict[str, Chips], pot: Chips) -> None:
        table = self.table
        surplus, uncalled = (self.paid_out or 0) - pot, sum(table.uncalled.values())
        raked_unseen = self.stated_rake is None and not table.docket.ruling.tournament
        included = surplus == uncalled or (raked_unseen and 0 < surplus < uncalled)
        for name, owed in table.uncalled.items():
            has_it = paid.get(name, 0) >= owed
            if included or (has_it and table.house.uncalled_bet_in_win):
                paid[name] = paid.get(name, 0) - owed
                if not has_it:
                    message = (
                        f"{name}'s uncalled {table.docket.money(owed)} was paid out with the pot."
                    )
                    self.wrong_refunds.append((table.each(Win)[0], name, message))

    def _check_refunds(self, chips_known: bool) -> None:
        table, money = self.table, self.table.docket.money
        refunds = table.each(Refund)
        returned: dict[str, Chips] = {}
        for refund in refunds:
            returned[refund.player] = returned.get(refund.player, 0) + refund.amount
        if returned == table.uncalled:
            return
        for name in returned | table.uncalled:
            got, owed = returned.get(name, 0), table.uncalled.get(name, 0)
            if got == owed:
                continue
            if not chips_known and not owed:
                table.docket.pass_over("The uncalled bet (the betting was not given).")
                continue
            at = next((refund for refund in refunds if refund.player == name), refunds[0])
            message = f"{money(got)} went back to {name}, and {money(owed)} was uncalled."
            self.wrong_refunds.append((at, name, message))
            if self.paid is not None:
                self.paid[name] = self.paid.get(name, 0) + got - owed

    def credit_cash_outs(self, pot: Chips, due: dict[str, Chips]) -> None:
        """A winner who cashed out was paid by the house, which keeps that share of the pot."""
        for cash_out in self.table.each(CashOut):
            name, paid = cash_out.player, self.paid or {}
            kept = min(pot - (self.paid_out or 0), due.get(name, 0) - paid.get(name, 0))
            if kept > 0:
                self.paid = paid | {name: paid.get(name, 0) + kept}
            self.table.docket.assume(
                f"{name} cashed out, outside the pot. The price is not checked."
            )


def transfers(paid: dict[str, Chips], due: dict[str, Chips]) -> list[Transfer]:
    """The moves that turn `paid` into `due`. The house makes up or keeps any difference."""
    balances: dict[str | None, Chips] = {n: paid.get(n, 0) - due.get(n, 0) for n in paid | due}
    balances[None] = -sum(balances.values())
    owed = {name: -balance for name, balance in balances.items() if balance < 0}
    moves = []
    for payer, spare in balances.items():
        for payee in owed:
            if (amount := min(spare, owed[payee])) > 0:
                moves.append(Transfer(payer, payee, amount))
                owed[payee] -= amount
                spare -= amount
    return moves
