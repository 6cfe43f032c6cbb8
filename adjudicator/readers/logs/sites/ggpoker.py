"""Reads the logs of GGPoker, and of the other rooms of its network."""

import re

from adjudicator.model.cards import Cards
from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.events import Rake, Street, Total, Win
from adjudicator.model.money import Chips
from adjudicator.model.stacks import round_bets
from adjudicator.readers.common.values import currency_of, parse_amount
from adjudicator.readers.logs.dialects import SummaryPerRunBuilder
from adjudicator.readers.logs.site import BRACKETS, NUMBER, Site
from adjudicator.readers.logs.sites.pokerstars import POKERSTARS, FamilyBuilder

_OF_A_KIND = re.compile(r"\((Three|Four) (?!high)", re.IGNORECASE)


class GGPokerBuilder(SummaryPerRunBuilder, FamilyBuilder):
    """The builder for PokerStars' wording with GGPoker's cash-outs, insurance and tax."""

    own_export = True
    stated_tax: Rake | None = None
    # A player can cash out of each pot or insure each street, and the summary gives the sum.
    costs: tuple[tuple[str, Chips], ...] = ()
    payouts: tuple[tuple[str, Chips], ...] = ()
    cash_outs_chosen: tuple[tuple[str, Street], ...] = ()
    unsettled: tuple[CashOutBalance, ...] = ()  # Chosen, with no figure yet, so paid nothing.

    def game(self, text: str) -> None:
        super().game(text.replace("(NL postflop)", "No Limit"))
        if "postflop" in text:
            self.assume("Checked as no-limit, though it is pot-limit before the flop.")

    def one_stake(self, text: str) -> None:
        # In a cash game of short deck, the one stake is the ante.
        if self.rules.button_blind and not self.hand.tournament:
            self.stated_ante(parse_amount(text))
            self.hand.currency = currency_of(text)

    def straddle(self, player: str, amount: Chips, all_in: bool = False) -> None:
        # The amount takes in the player's own blind, or earlier straddle.
        super().straddle(player, max(0, amount - round_bets(self.events).get(player, 0)), all_in)

    def show(self, player: str, cards: Cards = (), description: str = "") -> None:
        # Older exports write `Three Queens` and `Pair of Aces and Pair of Sixes`.
        if "and Pair" in description:
            description = "two pair"
        elif kind := _OF_A_KIND.match(description):
            description = f"{kind[1]} of a kind"
        super().show(player, cards, description)

    def cash_out_chosen(self, player: str) -> None:
        self.cash_outs_chosen += ((player, self.street_now),)
        self.unsettled += (CashOutBalance(self.line, player, 0, self.street_now),)

    def _mark_as_settled(self, player: str) -> None:
        self.unsettled = tuple(choice for choice in self.unsettled if choice.player != player)

    def side_bet(self, player: str) -> None:
        self.assume(f"{player} cashed out or insured, outside the pot. The price is not checked.")

    def _settle_side_bet(self, player: str, gain: Chips) -> None:
        self._mark_as_settled(player)
        # The pot is still awarded on the cards, so this is no CashOut.
        if street := dict(self.cash_outs_chosen).get(player):
            self.add(CashOutBalance(self.line, player, gain, street))
        else:
            self.side_bet(player)

    def side_bet_cost(self, player: str, amount: Chips) -> None:
        self._settle_side_bet(player, -amount)
        self.costs += ((player, amount),)

    def side_bet_payout(self, player: str, amount: Chips) -> None:
        self._settle_side_bet(player, amount)
        self.payouts += ((player, amount),)

    def summary_cost(self, player: str, amount: Chips) -> None:
        self._check_side_bet(player, amount, self.costs)

    def summary_payout(self, player: str, amount: Chips) -> None:
        self._check_side_bet(player, amount, self.payouts)

    def _check_side_bet(
        self, player: str, stated: Chips, figures: tuple[tuple[str, Chips], ...]
    ) -> None:
        self._mark_as_settled(player)
        own = [amount for name, amount in figures if name == player]
        if stated not in (*own, sum(own)):
            self.disagree(
                f"The summary gives {self.money(stated)} for {player}'s cash-out or insurance, "
                f"but the hand gives {self.money(sum(own))}."
            )

    def tax(self, amount: Chips) -> None:
        if amount:
            self.stated_tax = Rake(self.line, amount)

    def finish(self) -> None:
        if self.stated_tax:
            self._charge(self.stated_tax)
        self.events += self.unsettled
        super().finish()

    def _charge(self, tax: Rake) -> None:
        """Take the tax from the pot if the total needs it. It is listed as a fee either way."""
        paid_out = sum(e.amount or 0 for e in self.events if isinstance(e, Win | Rake))
        if paid_out + tax.amount == sum(e.amount for e in self.events if isinstance(e, Total)):
            self.add(tax)
        else:
            self.assume("The tax was charged outside the pot.")


GGPOKER = Site(
    id="ggpoker",
    title="GGPoker",
    header=r"Poker Hand #[A-Za-z_-]{0,12}\d",
    seat=POKERSTARS.seat,
    before_name=POKERSTARS.before_name,
    values="|".join(
        (
            BRACKETS,
            r"\d{4}/\d\d/\d\d .*",  # The date and all after it.
            NUMBER,
            r" (?:(?<=\) with )|(?<=lost with )|(?<=Flop with ))"
            r"(?:(?!, and |, EV Cashout |, Cashout Risk |, AII ).)*",
            r"\((?<=\] \()[^()]*\)$",  # What a shown hand is called.
            r"'(?<=^Table ').*'",
        )
    ),
    builder=GGPokerBuilder,
)

SITES = (GGPOKER,)
