"""The pots as they were counted, and whether that count holds the bets that are given too.

The engine adds the bets to a lone pot that comes before them all, and otherwise takes the pot as
whole. So the pot's place among the events records which was meant.
"""

from itertools import pairwise, product
from typing import TypeAlias

from adjudicator.model.copies import replace
from adjudicator.model.edits import Edit, adding, after, in_turn, instead_of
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
from adjudicator.model.statements import Counted, PotIs, each, placed_at
from adjudicator.model.words import listed
from adjudicator.readers.notes.build.amounts import ChipsOut
from adjudicator.readers.notes.build.marks import index_of
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError
from adjudicator.rulebook.games import Game

_Question: TypeAlias = tuple[str, dict[str, list[Edit]]]  # With what each choice would change.


def count_pots(hand: Hand, game: Game) -> None:
    _drop_repeats(hand)
    told = next(iter(each(hand.events, PotIs)), None)
    if told:
        rake = sum(rake.amount for rake in each(hand.events, Rake)) if told.after_rake else 0
        others = [pot.amount for pot in each(hand.events, StatedPot)]
        is_the_total = others and sum(others) == told.amount
        pot = (Total if is_the_total else StatedPot)(0, told.amount + rake)
        hand.events[index_of(told, hand.events)] = placed_at(pot, told)
    if hand.partial and not game.banked and not each(hand.events, Post):
        _check_side_pot_players(hand)
        _PotAndBets(hand, told).reconcile()


def _check_side_pot_players(hand: Hand) -> None:
    """Ask about a side pot that leaves nobody out, or leaves out somebody who is not all-in.

    One question covers every side pot, so that any answer to it settles them all.
    """
    told = each(hand.events, PutIn, Action)
    all_in = {event.player for event in told if event.all_in}
    folded = {e.player for e in told if (e.folded if isinstance(e, PutIn) else e.verb is Verb.FOLD)}
    named = dict.fromkeys(event.player for event in each(hand.events, Show, Muck, PutIn))
    in_hand = [name for name in named if name not in folded]
    may_be_out = all_in | {muck.player for muck in each(hand.events, Muck)}
    sides = [pot for pot in each(hand.events, StatedPot) if pot.side]
    listed_pots = [pot for pot in sides if pot.between and len(in_hand) > 1]
    full = [pot for pot in listed_pots if set(in_hand) <= set(pot.between)]
    # With nobody said to be all-in, the side pots are themselves the way of saying who is.
    short = [
        (pot, name)
        for pot in listed_pots
        if all_in and (pot is sides[0] or not all_in.isdisjoint(pot.between))
        for name in in_hand
        if name not in pot.between and name not in may_be_out
    ]
    asked = []
    if full:
        asked.append(_has_everyone(full, [name for name in in_hand if name in all_in] or in_hand))
    if short:
        asked.append(_leaves_out(short))
    if asked:
        readings = {
            "; ".join(label for label, _ in answers): in_turn(*(e for _, es in answers for e in es))
            for answers in product(*(choices.items() for _, choices in asked))
        }
        raise UnclearError(listed_pots[0], " ".join(question for question, _ in asked), readings)


def _has_everyone(pots: list[StatedPot], may_be_short: list[str]) -> _Question:
    choices = {
        f"{name} is not in it": [
            instead_of(pot, replace(pot, between=tuple(n for n in pot.between if n != name)))
            for pot in pots
        ]
        for name in may_be_short
    }
    choices["It is all one pot"] = [instead_of(pot, DeadMoney(0, pot.amount)) for pot in pots]
    return "A side pot has the same players as the main pot. Who is left out?", choices


def _leaves_out(left_out: list[tuple[StatedPot, str]]) -> _Question:
    names = list(dict.fromkeys(name for _, name in left_out))
    who = f"{listed(names)} {'are' if names[1:] else 'is'}"
    joined = [
        instead_of(pot, replace(pot, between=(*pot.between, *(n for p, n in left_out if p is pot))))
        for pot, _ in left_out
    ]
    choices = {
        f"{who} in it": joined,
        f"{who} all-in": [adding(*(PutIn(0, name, all_in=True) for name in names))],
    }
    return f"{who} left out of a side pot, and not said to be all-in. Which is right?", choices


def _drop_repeats(hand: Hand) -> None:
    """Keep only the later of two counts, if the pot can have grown in between. Otherwise ask."""
    pots = each(hand.events, PotIs)
    for earlier, later in pairwise(pots):
        since = hand.events[index_of(earlier, hand.events) : index_of(later, hand.events)]
        if later.amount < earlier.amount or (
            later.amount > earlier.amount and not each(since, Action)
        ):
            readings = {
                f"Pot {show_amount(kept.amount)}": instead_of(other)
                for kept, other in ((later, earlier), (earlier, later))
            }
            raise UnclearError(later, "The pot is given twice. Which is it?", readings)
        del hand.events[index_of(earlier, hand.events)]
    sides = [pot for pot in each(hand.events, StatedPot) if pot.side]
    for pot in (pot for pot in sides if pot.between):  # It may only say who is in one of them.
        if again := [other for other in sides if other.amount == pot.amount and not other.between]:
            del hand.events[index_of(again[0], hand.events)]
            sides.remove(again[0])


def _is_a_said_bet(told: Say | Action) -> bool:
    return isinstance(told, Say) and bool(told.amount) and told.word is not Word.CALL


class _PotAndBets:
    def __init__(self, hand: Hand, told: PotIs | None) -> None:
        self.events, self.told = hand.events, told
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
        elif any(s.all_in for s in self.out.values()) and len(each(self.events, Show)) > 2:
            self._put_first(counts[0], counts[0].amount - self.called)  # There may be a side pot.
        else:
            last = max(index_of(event, self.events) for event in (counts[0], *self.wagers))
            self.events.insert(last, self.events.pop(index_of(counts[0], self.events)))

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
