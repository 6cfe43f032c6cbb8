"""Whether the pot as it was counted holds the bets that are given too.

The engine adds the bets to a lone pot that comes before them all, and otherwise takes the pot as
whole. So the pot's place among the events records which was meant.
"""

from itertools import dropwhile

from adjudicator.model.edits import after, instead_of
from adjudicator.model.events import (
    Action,
    Board,
    DeadMoney,
    Muck,
    Post,
    PutIn,
    Rake,
    Show,
    StatedPot,
    Total,
    Verb,
    Win,
)
from adjudicator.model.floor_events import Push, Say, Word
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.stacks import Stack
from adjudicator.model.statements import Counted, PotIs, each, placed_at
from adjudicator.model.words import listed
from adjudicator.readers.notes.build.amounts import ChipsOut
from adjudicator.readers.notes.build.marks import index_of
from adjudicator.readers.notes.build.pot_figures import sort_out_the_figures
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError
from adjudicator.readers.notes.build.side_pots import check_side_pot_players
from adjudicator.rulebook.games import Game


def count_pots(hand: Hand, game: Game) -> None:
    told = sort_out_the_figures(hand)
    if hand.partial and not game.banked and not each(hand.events, Post):
        check_side_pot_players(hand)
        _PotAndBets(hand, game, told).reconcile()


def _is_a_said_bet(told: Say | Action) -> bool:
    return isinstance(told, Say) and bool(told.amount) and told.word is not Word.CALL


class _PotAndBets:
    def __init__(self, hand: Hand, game: Game, told: PotIs | None) -> None:
        self.events, self.told, self.last = hand.events, told, game.streets[-1]
        self.is_a_showdown = bool(each(hand.events, Show, Win))
        self.wagers = [
            wager
            for wager in each(hand.events, Action, Push)
            if isinstance(wager, Push) or wager.verb not in (Verb.FOLD, Verb.CHECK)
        ]
        self.out = ChipsOut()
        for event in hand.events:
            self.out.add(event)
        totals = sorted(stack.live + stack.uncalled for stack in self.out.values())
        self.called = sum(totals[:-1]) + sum(totals[-2:-1])
        self.has_bets = any(totals)
        self.is_the_main_pot = not told and bool(each(hand.events, StatedPot))
        if self.is_the_main_pot and (all_ins := [s.live for s in self.out.values() if s.all_in]):
            # Only so much of the bets can be in the count.
            self.called = sum(min(total, *all_ins) for total in totals)

    def reconcile(self) -> None:
        pots = each(self.events, StatedPot)
        counts: list[StatedPot | Total] = [*pots] or [*each(self.events, Total)]
        came_before = self.told and self.told.counted is Counted.BEFORE_THE_BETS
        if not self.is_a_showdown:
            if came_before and self.wagers:
                self._put_first(counts[0], counts[0].amount)
            elif self.told and self.wagers:
                self._take_out_the_bets(counts[0], self.told)
        elif says := [told for told in each(self.events, Say, Action)[-1:] if _is_a_said_bet(told)]:
            raise QuestionError(says[0], "Was that called? Give the call, or only the whole pot.")
        elif not counts:
            self._check_all_called()
        elif len(counts) > 1 or (pots and pots[0].side):
            self._check_no_bet_follows(counts[-1])
        elif not self.has_bets:
            if came_before:
                self._add_the_totals(counts[0])
        elif came_before or self._bets_go_on_top(counts[0]):
            self._put_first(counts[0], counts[0].amount)
        elif self._may_make_a_side_pot() and not self._may_hold_later_bets(counts[0]):
            self._put_first(counts[0], counts[0].amount - self.called)
        else:
            last = max(index_of(event, self.events) for event in (counts[0], *self.wagers))
            self.events.insert(last, self.events.pop(index_of(counts[0], self.events)))

    def _left_in(self) -> list[Stack]:
        named = {*self.out, *(told.player for told in each(self.events, Show, Muck))}
        return [self.out[name] for name in named if not self.out[name].folded]

    def _may_make_a_side_pot(self) -> bool:
        """Tell whether two others have bet more than an all-in, or are left in to do so."""
        left, stacks = self._left_in(), self.out.values()
        all_ins = [stack.live for stack in left if stack.all_in]
        if not all_ins:
            return False
        return len(left) > 2 or sum(stack.live > min(all_ins) for stack in stacks) > 1

    def _may_hold_later_bets(self, count: StatedPot | Total) -> bool:
        """Tell whether the rest of a count may be side bets, in rounds that are not told."""
        if self.is_the_main_pot or count.amount <= self.called:
            return False
        all_in = [action for action in each(self.events, Action) if action.all_in][-1]
        place = index_of(all_in, self.events)
        earlier = each(self.events[:place], Board)
        was_at_the_end = any(board.street is self.last for board in earlier)
        later_rounds = dropwhile(lambda e: not isinstance(e, Board), self.events[place:])
        if was_at_the_end or each([*later_rounds], Action):
            return False
        return sum(stack.can_act for stack in self._left_in()) > 1

    def _take_out_the_bets(self, count: StatedPot | Total, told: PotIs) -> None:
        """Take the bets that a count holds off it, since in mid-hand the engine adds every bet."""
        place, out = index_of(count, self.events), ChipsOut()
        is_last = told.counted and not each(self.events[:place], Action, Push)
        for event in self.events if is_last else self.events[:place]:
            out.add(event)
        held = sum(stack.live for stack in out.values())
        if 0 < held <= count.amount:
            self._put_first(count, count.amount - held)

    def _add_the_totals(self, count: StatedPot | Total) -> None:
        if any(put_in.amount for put_in in each(self.events, PutIn)):
            self.events[index_of(count, self.events)] = placed_at(DeadMoney(0, count.amount), count)
        elif not each(self.events, Action):
            raise QuestionError(count, "What was bet after that? Give the bets or the whole pot.")

    def _bets_go_on_top(self, count: StatedPot | Total) -> bool:
        told, first = self.told, self.wagers[0]
        between = self.events[index_of(count, self.events) : index_of(first, self.events)]
        is_whole = isinstance(count, Total) or bool(told and told.counted)
        if count.amount < self.called:
            if between and not is_whole:
                return True
            if any(call.all_in and call.amount is None for call in each(self.events, Action)):
                return False  # It was a call for less.
            raise QuestionError(count, "The bets come to more than that. What is the pot?")
        paid = sum(paid.amount or 0 for paid in each(self.events, Win, Rake))
        if is_whole or paid == count.amount or not between or told is None:
            return bool(between) and not is_whole and paid != count.amount
        # An all-in is often told to explain a pot. A bet is told because it came next.
        is_in_order = any(board.street for board in each(between, Board))
        if not (isinstance(first, Action) and first.all_in) or is_in_order:
            return True
        if paid == count.amount + self.called:
            return True
        readings = {
            f"Pot {show_amount(told.amount)} {counted}": instead_of(
                told, PotIs(0, told.amount, counted, told.after_rake)
            )
            for counted in reversed(Counted)
        }
        raise UnclearError(told, "Does that pot hold the bets?", readings)

    def _put_first(self, count: StatedPot | Total, amount: Chips) -> None:
        """Put the count before the bets: as dead money, if there is a total or a bare all-in."""
        if self.is_a_showdown:
            self._check_all_called()
        amount = max(0, amount - self._held_by_the_totals())
        pot = (DeadMoney if each(self.events, PutIn) else StatedPot)(0, amount)
        first = min(index_of(e, self.events) for e in (count, *each(self.events, Action, Push)))
        del self.events[index_of(count, self.events)]
        if amount:
            self.events.insert(first, placed_at(pot, count))

    def _held_by_the_totals(self) -> Chips:
        """Count the chips from before the bets that the players' totals for the hand hold."""
        totals = {told.player: told.amount for told in each(self.events, PutIn) if told.amount}
        if not totals.keys() >= {show.player for show in each(self.events, Show)}:
            return 0
        matched = sorted([0, 0, *totals.values()])[-2]
        return sum(max(0, min(n, matched) - self.out[name].live) for name, n in totals.items())

    def _check_all_called(self) -> None:
        """Ask about any call that is left out, since the pot is counted from the bets."""
        done = {p.player for p in each(self.events, PutIn) if p.all_in or p.folded}
        done |= {a.player for a in each(self.events, Action) if a.verb in (Verb.FOLD, Verb.CALL)}
        totals = {name: stack.live + stack.uncalled for name, stack in self.out.items()}
        short = dict.fromkeys(
            show.player
            for show in each(self.events, Show)
            if totals.get(show.player, 0) < max(totals.values(), default=0)
            and show.player not in done
            and not self.out[show.player].all_in
        )
        if short and len(each(self.events, Show)) > 1:
            readings = {
                f"{listed(short)} {verb}": after(
                    self.wagers[-1], *(Action(0, p, verb) for p in short)
                )
                for verb in (Verb.CALL, Verb.FOLD)
            }
            raise UnclearError(self.wagers[-1], f"Did {listed(short)} call?", readings)

    def _check_no_bet_follows(self, last: StatedPot | Total) -> None:
        for wager in each(self.events[index_of(last, self.events) :], Action, Push):
            if isinstance(wager, Push) or wager.verb in (Verb.BET, Verb.RAISE):
                raise QuestionError(wager, "Do the pots hold that bet? Give them after it.")
