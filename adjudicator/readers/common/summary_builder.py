"""The third part of a log's vocabulary: what it says again, which is held against the play."""

from adjudicator.model.cards import Cards
from adjudicator.model.events import (
    CashOut,
    DeadMoney,
    Forced,
    Muck,
    Post,
    Rake,
    Refund,
    Show,
    StatedPot,
    Total,
    Win,
)
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips
from adjudicator.model.stacks import ChipCount, put_in
from adjudicator.readers.common.play_builder import PlayBuilder
from adjudicator.readers.common.street_names import streets_meant
from adjudicator.rulebook.games import GAMES

_ANTE = Forced.ANTE  # Python 3.11 is slow to look this up.


class SummaryBuilder(PlayBuilder):
    repeats_awards = True  # Whether its summary's awards are the same figures as its `win` lines.
    stated_pots: tuple[StatedPot, ...] = ()
    heading_ante = seats_summed_up = 0
    summary_shows: tuple[int, ...] = ()  # Their lines.

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self.summary_wins: list[Win] = []
        self.summary_awards: dict[str, Chips] = {}
        self.summary_lines: dict[str, int] = {}

    def summary_win(self, player: str, amount: Chips) -> None:
        """Take an award in the summary. It counts only in a hand that has no others."""
        if not self.awarded:
            self.summary_wins.append(Win(self.line, player, amount))
        self.summary_awards[player] = self.summary_awards.get(player, 0) + amount
        self.summary_lines[player] = self.line

    def stated_ante(self, amount: Chips) -> None:
        self.heading_ante = amount

    def stated_cap(self, amount: Chips) -> None:
        if self.hand.cap not in (None, amount):
            self.disagree(f"The cap is {self.money(amount)} here, but not in the heading.")

    def stated_pot(self, amount: Chips) -> None:
        """Take the size of the main pot, and then of each side pot."""
        self.stated_pots += (StatedPot(self.line, amount),)

    def pot_so_far(self, amount: Chips) -> None:
        """Check a running total of the pot, which may or may not count an uncalled bet."""
        stacks = ChipCount(self.events).values()
        added = sum(event.amount for event in self.events if isinstance(event, DeadMoney))
        pot = added + sum(stack.put_in for stack in stacks)
        if amount not in (pot, pot + sum(stack.uncalled for stack in stacks)):
            self.disagree(
                f"The pot is given as {self.money(amount)}, but {self.money(pot)} has gone in."
            )

    def summary_seat(self, player: str, number: int) -> None:
        self.seats_summed_up += 1
        if (seat := self.seat_numbers.get(player, number)) != number:
            self.disagree(f"The summary has {player} in seat {number}, not seat {seat}.")

    def was_button(self, player: str) -> None:
        button = self.hand.button
        if self.seat_numbers.get(player) != button and button is not None:
            self.disagree(f"The summary has {player} on the button, which is at seat {button}.")

    def was_small_blind(self, player: str) -> None:
        self._posted(player, "small")

    def was_big_blind(self, player: str) -> None:
        self._posted(player, "big")

    def _posted(self, player: str, size: str) -> None:
        for event in self.events:
            if type(event) is Post and event.player == player and event.kind is not _ANTE:
                return
        # The antes can take a player's last chip, and leave nothing for the blind.
        stacks = ChipCount(self.events)
        if all(s.stack != stacks[player].ante for s in self.hand.seats if s.player == player):
            self.disagree(f"The summary has {player} in the {size} blind, but no such post.")

    def summary_fold(self, player: str, street: str = "") -> None:
        folded_on = self.folded_on.get(player)
        if folded_on in streets_meant(street, self.streets):
            return
        claim = f"The summary says that {player} folded {street}".strip()
        if folded_on:
            self.disagree(f"{claim}, but the fold is in the {folded_on.label} betting.")
        elif not any(type(event) is Muck and event.player == player for event in self.events):
            self.disagree(f"{claim}, but the hand has no such fold.")

    def summary_show(self, player: str, cards: Cards) -> None:
        """Take a hand that the summary shows. It may give all the hands, but not just some."""
        if self.shown.get(player) == cards:
            return
        shows = [e for e in self.events if type(e) is Show and e.line not in self.summary_shows]
        if shows and player not in (*self.folded_on, *(show.player for show in shows)):
            self.disagree(f"The summary says that {player} showed, but the hand has no such line.")
        self.summary_shows += (self.line,)
        self.show(player, cards)

    def summary_cash_out(self, player: str) -> None:
        if not any(isinstance(e, CashOut) and e.player == player for e in self.events):
            self.disagree(f"The summary says that {player} cashed out, but no line gives a price.")

    def summary_loss(self, player: str) -> None:
        self.summary_awards.setdefault(player, 0)
        self.summary_lines.setdefault(player, self.line)

    def _is_summed_up(self) -> bool:
        """Tell whether a summary has the total and a line for every seat, and so is whole."""
        return self.totalled and self.seats_summed_up >= len(self.hand.seats) > 0

    def _paid_to_nobody(self) -> list[Win]:
        if self._is_summed_up() and self.repeats_awards and any(put_in(self.events).values()):
            self.summary_wins = [Win(self.line, name, 0) for name in put_in(self.events)]
        return self.summary_wins

    def _check_repeats(self) -> None:
        if self.hand.cancelled:
            self.hand.discrepancies = ()
            return
        agree = self.summary_awards == self.paid or self._summed_up() == self.paid
        self.hand.awards_confirmed = agree and (self.awarded or self._is_summed_up())
        if not agree and self.awarded and self.repeats_awards:
            self._check_awards()
        if self.stated_pots:
            self.hand.pot_sizes = tuple(pot.amount for pot in self.stated_pots)
            self._check_pots()
        if self.heading_ante:
            self._check_ante(self.heading_ante)

    def _summed_up(self) -> dict[str, Chips]:
        return {name: won for name, won in self.summary_awards.items() if won}

    def _check_awards(self) -> None:
        """Hold the summary's awards to the hand's. Converters may add a rake or a refund."""
        if all(self.paid.get(name, 0) == stated for name, stated in self.summary_awards.items()):
            return
        sold = {event.player for event in self.events if isinstance(event, CashOut)}
        rake = self._sum(Rake)
        for player, stated in self.summary_awards.items():
            paid = self.paid.get(player, 0)
            if stated == paid or player in sold:
                continue
            returned = sum(
                e.amount for e in self.events if isinstance(e, Refund) and e.player == player
            )
            if self.own_export or not paid or stated - paid not in (returned, rake):
                self.disagree(
                    f"The summary gives {player} {self.money(stated)}, "
                    f"but the hand pays {self.money(paid)}.",
                    self.summary_lines[player],
                )
        left = self._sum(Total) - rake - sum(self.paid.values())
        if not sold:
            self._restore_lost_awards(left)
        # What a cashed-out hand would have won is paid to nobody, but is still a part of the pot.
        kept = {name: award for name in sorted(sold) if (award := self.summary_awards.get(name))}
        if kept and self.totalled and left not in (0, sum(kept.values())):
            self.disagree(
                f"The summary gives {self.money(sum(kept.values()))} to hands that were cashed "
                f"out, but {self.money(left)} of the pot is left for them.",
                self.summary_lines[next(iter(kept))],
            )

    def _restore_lost_awards(self, left: Chips) -> None:
        """Take awards from the summary, if it gives just what is `left` of the pot."""
        unpaid = {
            player: stated - self.paid.get(player, 0)
            for player, stated in self.summary_awards.items()
            if stated != self.paid.get(player, 0)
        }
        game = GAMES.get(self.hand.game or "")
        several_pots = len(self.stated_pots) > 1 or len(self.boards) > 1 or (game and game.hilo)
        if sum(unpaid.values()) != left or min(unpaid.values()) < 0:
            return
        if several_pots or self.paid.keys().isdisjoint(unpaid):
            for player, amount in unpaid.items():
                self.add(Win(self.summary_lines[player], player, amount))
                self.assume(f"{player}'s award is taken from the summary.")
            self.paid_from_main_pot = 0

    def _check_pots(self) -> None:
        """Hold the stated pots to the total. Sites give each before or after the rake."""
        total, rake = self._sum(Total), self._sum(Rake)
        main, stated = self.stated_pots[0], sum(pot.amount for pot in self.stated_pots)
        paid = self.paid_from_main_pot
        if self.totalled and stated not in (total, total - rake):
            after_rake = f", or {self.money(total - rake)} after the rake" if rake else ""
            self.disagree(
                f"The pots come to {self.money(stated)}, "
                f"but the total is {self.money(total)}{after_rake}.",
                main.line,
            )
        elif paid and not 0 <= main.amount - paid <= rake and not self._sum(CashOut):
            self.disagree(
                f"The main pot is given as {self.money(main.amount)}, "
                f"but {self.money(paid)} is paid from it.",
                main.line,
            )

    def _check_ante(self, stated: Chips) -> None:
        """Hold the antes to the heading's. A player may be short, or pay for everyone."""
        antes = [e for e in self.events if isinstance(e, Post) and e.kind is Forced.ANTE]
        stacks = {seat.player: seat.stack for seat in self.hand.seats}
        full = {e.amount for e in antes if not e.all_in and e.amount != stacks.get(e.player)}
        if full and len(antes) > 1 and stated not in full:
            self.disagree(
                f"The heading gives an ante of {self.money(stated)}, "
                f"but {self.money(max(full))} is posted.",
                self.hand.line,
            )

    def _sum(self, kind: type[Rake | Total | CashOut]) -> Chips:
        return sum(event.amount for event in self.events if isinstance(event, kind))
