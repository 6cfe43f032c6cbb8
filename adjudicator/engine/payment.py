"""Compares what was paid with what is due, and says why they differ."""

from adjudicator.engine.discrepancy import likely_cause
from adjudicator.engine.ledger import Ledger, transfers
from adjudicator.engine.mistakes import name_mistakes
from adjudicator.engine.pots import chips_known, stated_total
from adjudicator.engine.reconcile import Terms
from adjudicator.engine.split import Division, Showdown
from adjudicator.engine.table import Table
from adjudicator.model.events import Action, CashOut, Event, Rake, StatedPot, Total, Win
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Severity
from adjudicator.model.words import capital, listed


class Payment:
    def __init__(self, table: Table, ledger: Ledger, showdown: Showdown, terms: Terms) -> None:
        self.table, self.ledger, self.showdown, self.terms = table, ledger, showdown, terms
        self.docket = table.docket
        self.pot = sum([pot.amount for pot in showdown.pots])

    def miscount(self) -> Chips:
        """How much more the record counts in the pot than was put in."""
        table, counted = self.table, stated_total(self.table)
        if counted is None or counted == self.pot or not chips_known(table):
            return 0
        if self._counts_only_part(counted):
            return 0
        surplus, uncalled = counted - self.pot, sum(table.uncalled.values())
        # A count may take in the uncalled bet, and may be made after the rake.
        return 0 if surplus in (uncalled, -self.terms.rake, uncalled - self.terms.rake) else surplus

    def _counts_only_part(self, counted: Chips) -> bool:
        """Notes may give one pot of several, or the pot as it stood before the last bets."""
        table, pots = self.table, self.showdown.pots
        stated = table.each(StatedPot)
        if table.has(Total) or not stated:
            return False
        main_only = (
            len(stated) == 1
            and len(pots) > 1
            and counted in (pots[0].amount, pots[0].amount - self.terms.rake)
        )
        bets_follow = any(isinstance(e, Action) and e.amount for e in table.after(stated[-1]))
        return all(pot.side for pot in stated) or main_only or (bets_follow and counted < self.pot)

    def check_counts(self) -> None:
        """Report a miscount or a wrong refund that left everyone with the right chips."""
        if self.terms.rake > self.pot and self.docket.ruling.pot_known:
            money = self.docket.money
            message = (
                f"The rake of {money(self.terms.rake)} is more than the pot of {money(self.pot)}."
            )
            self.docket.find("pot-total", self.table.each(Rake)[-1], message)
        elif surplus := self.miscount():
            self._report_total(surplus, excusable=True)
        elif self.table.hand.partial:
            self._check_side_pots()
        if self.table.hand.partial:
            self._report_refunds()

    def judge(self, division: Division, paid: dict[str, Chips]) -> None:
        """The payment is not what is due."""
        table, ruling = self.table, self.docket.ruling
        shortfall = self.pot - sum(paid.values()) - self.terms.rake
        nobody_overpaid = all(amount <= division.due.get(name, 0) for name, amount in paid.items())
        if table.hand.open_ended and shortfall > 0 and (nobody_overpaid or self._only_cut(paid)):
            self._note(
                f"The awards are {self.docket.money(shortfall)} short of the pot. The log may "
                "be cut off, or the site took more than a plausible rake."
            )
            return
        miscount = self.miscount()
        uncounted = stated_total(table) is None and not table.hand.partial
        surplus = miscount or (-shortfall if uncounted else 0)
        # Whether the payment is right for the pot as the record counts it.
        consistent = bool(surplus) and self._right_for_a_pot_of(self.pot + surplus, paid)
        if (miscount or consistent) and not self._report_total(surplus, excusable=consistent):
            return
        ruling.corrections = transfers(paid, division.due)
        if self._report_refunds() and self._only_the_refund(paid, division):
            return
        if not consistent and not self._paid_unshown(division, paid):
            self._report_award(division, paid)

    def _only_cut(self, paid: dict[str, Chips]) -> bool:
        """With its last figure cut off, a log can look to have paid the first winner too much."""
        gross = Terms(self.terms.house, 0, self.terms.loose).divide(self.showdown).due
        return all(amount <= gross.get(name, 0) for name, amount in paid.items())

    def _right_for_a_pot_of(self, total: Chips, paid: dict[str, Chips]) -> bool:
        for number in range(len(self.showdown.pots)):
            amounts = [pot.amount for pot in self.showdown.pots]
            amounts[number] += total - self.pot
            if amounts[number] >= 0 and self.terms.explain(
                self.showdown.with_amounts(amounts), paid
            ):
                return True
        return False

    def _only_the_refund(self, paid: dict[str, Chips], division: Division) -> bool:
        """Whether the refund is the only cause: the pot itself went to the right hands."""
        refunded = {name for _, name, _ in self.ledger.wrong_refunds}
        winners = {name for name, amount in division.due.items() if amount}
        return {
            name for name, amount in paid.items() if amount > 0
        } - refunded == winners - refunded and (
            winners <= {win.player for win in self.table.each(Win)}
        )

    def _report_refunds(self) -> bool:
        for at, name, message in self.ledger.wrong_refunds[:1]:
            self.docket.find("wrong-refund", at, message, player=name)
        return bool(self.ledger.wrong_refunds)

    def _report_total(self, surplus: Chips, excusable: bool) -> bool:
        """False when a faulty export would explain it, so that nobody is accused."""
        table, money = self.table, self.docket.money
        message = (
            f"{money(self.pot)} was put in, but the record has {money(self.pot + surplus)}: "
            f"{money(abs(surplus))} too {'much' if surplus > 0 else 'little'}."
        )
        cause = likely_cause(table, surplus, self.terms.rake) if excusable else None
        if table.hand.open_ended and surplus < 0 and not cause:
            cause = "what a log cut off in its last figure would give"
        if cause:
            self._note(f"{message} That is {cause}.")
            return False
        self.docket.find("pot-total", self._last_count(), message)
        return True

    def _note(self, message: str) -> None:
        remedy = "Export the hand again, or ask the site for its own record."
        self.docket.find(
            "pot-total", self._last_count(), message, remedy=remedy, severity=Severity.NOTE
        )
        self.docket.ask("What does the site's own record of this hand say?")
        self.docket.ruling.due, self.docket.ruling.pots = {}, []

    def _last_count(self) -> Event:
        table = self.table
        counts: list[Event] = [*table.each(Win), *table.each(StatedPot), *table.each(Total)]
        at = counts[-1] if counts else table.hand.events[-1]
        return Event(at.line, column=at.column, width=at.width)  # A bare event names no player.

    def _check_side_pots(self) -> None:
        stated, money = self.table.each(StatedPot), self.docket.money
        counted = sum(pot.amount for pot in stated if pot.side)
        formed = sum(pot.amount for pot in self.showdown.pots[1:])
        fair = (0, formed, formed + sum(self.table.uncalled.values()))
        if chips_known(self.table) and counted not in fair:
            message = f"The chips put in leave {money(formed)} on the side, not {money(counted)}."
            self.docket.find("pot-total", stated[-1], message)

    def _paid_unshown(self, division: Division, paid: dict[str, Chips]) -> bool:
        names = [n for n in self.showdown.part_shown if paid.get(n, 0) > division.due.get(n, 0)]
        for name in names:
            player = self.table.by_name[name]
            message = f"{name} was paid from a contested pot without showing every card."
            self.docket.find("incomplete-show", player.show or self._win_of(name), message)
        return bool(names)

    def _report_award(self, division: Division, paid: dict[str, Chips]) -> None:
        ruling, due = self.docket.ruling, division.due
        ruling.mistakes = name_mistakes(self.showdown, self.terms, paid)
        excess = {name: paid.get(name, 0) - due.get(name, 0) for name in paid | due}
        name = max(excess, key=lambda name: (excess[name] > 0, abs(excess[name])))
        message = overpayment(self.table, name, paid.get(name, 0), due.get(name, 0))
        if ruling.mistakes:
            message += f" {capital(listed(ruling.mistakes, 'or'))}."
        self.docket.find("wrong-award", self._win_of(name), message, player=name)

    def _win_of(self, name: str) -> Event:
        wins: list[Win | CashOut] = [*self.table.each(Win), *self.table.each(CashOut)]
        return next((win for win in wins if win.player == name), wins[0])

    def check_bounds(self, division: Division, paid: dict[str, Chips]) -> None:
        """With some pots undecided, a payment is still wrong if no outcome could give it."""
        for win in self.table.each(Win):
            name = win.player
            in_reach = [
                pot.amount
                for pot in division.undecided
                if name in (self.showdown.contenders(pot) or pot.eligible)
            ]
            most = division.due.get(name, 0) + sum(in_reach) + division.odd_chips_near(name)
            # A site's share of the rake is unknown, so there only a pot out of reach is wrong.
            too_much = paid.get(name, 0) > most and (self.table.hand.partial or not most)
            if too_much and not self.miscount():
                message = overpayment(self.table, name, paid[name], most, "at most ")
                self.docket.find("wrong-award", win, message)
                return


def overpayment(table: Table, name: str, paid: Chips, due: Chips, bound: str = "") -> str:
    money = table.docket.money
    if not table.docket.ruling.pot_known:
        return (
            f"{name} was given {'more' if paid > due else 'less'} of the pot than the cards give."
        )
    return f"{name} was paid {money(paid)} and is due {bound + money(due) if due else 'nothing'}."
