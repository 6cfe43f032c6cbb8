"""Which figure is the main pot, a side pot or the total, and whether they can all be true."""

from collections.abc import Sequence
from itertools import pairwise

from adjudicator.model.edits import instead_of
from adjudicator.model.events import Action, DeadMoney, Event, Rake, StatedPot, Total
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.statements import Counted, PotIs, each, placed_at
from adjudicator.readers.notes.build.marks import index_of
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError


def sort_out_the_figures(hand: Hand) -> PotIs | None:
    """Leave one main pot and one total at most. Return any figure that was given as just `pot`."""
    events = hand.events
    _keep_the_last(events, each(events, PotIs), "pot")
    if hand.partial:
        _keep_the_last(events, _pots(events, side=False), "main pot")
        _keep_the_last(events, each(events, Total), "total pot")
    _drop_repeated_side_pots(events)
    told = next(iter(each(events, PotIs)), None)
    if told:
        place = index_of(told, events)
        meant = _meant_by(told, events)
        events[place : place + 1] = [placed_at(meant, told)] if meant else []
        told = told if meant else None
    if hand.partial:
        _check_the_total(events)
    return told


def _pots(events: list[Event], side: bool) -> list[StatedPot]:
    return [pot for pot in each(events, StatedPot) if pot.side == side]


def _sum(figures: Sequence[StatedPot | Rake | DeadMoney]) -> Chips:
    return sum(figure.amount for figure in figures)


def _keep_the_last(
    events: list[Event], counts: Sequence[PotIs | StatedPot | Total], name: str
) -> None:
    """Keep only the later of two counts, if the pot can have grown in between. Otherwise ask."""
    for earlier, later in pairwise(counts):
        since = events[index_of(earlier, events) : index_of(later, events)]
        if later.amount < earlier.amount or (
            later.amount > earlier.amount and not each(since, Action)
        ):
            readings = {
                f"{name.capitalize()} {show_amount(kept.amount)}": instead_of(other)
                for kept, other in ((later, earlier), (earlier, later))
            }
            raise UnclearError(later, f"The {name} is given twice. Which is it?", readings)
        del events[index_of(earlier, events)]


def _drop_repeated_side_pots(events: list[Event]) -> None:
    """Drop a side pot that is given again with its players."""
    without_players: list[StatedPot] = []
    for pot in _pots(events, side=True):
        if not pot.between:
            without_players.append(pot)
        elif again := [other for other in without_players if other.amount == pot.amount]:
            del events[index_of(again[0], events)]
            without_players.remove(again[0])


def _meant_by(told: PotIs, events: list[Event]) -> StatedPot | Total | None:
    """Take `pot` as the main pot or as the total. None if other figures leave it nothing to say."""
    amount = told.amount + (_sum(each(events, Rake)) if told.after_rake else 0)
    main, sides = _pots(events, side=False), _pots(events, side=True)
    later = events[index_of(told, events) :]
    bets = [bet for bet in each(later, Action) if bet.amount]
    is_out_of_date = bool(bets) or told.counted is Counted.BEFORE_THE_BETS
    if main:
        repeats_it = told.amount == main[0].amount and bool(sides)
        return None if is_out_of_date or repeats_it or each(events, Total) else Total(0, amount)
    if sides and any(bet.all_in for bet in bets):
        raise QuestionError(told, "An all-in has added to that pot. How much is the main pot?")
    if sides and told.amount > _sum(sides) and not (is_out_of_date or each(events, Total)):
        figure = show_amount(amount)
        readings = {
            f"Main pot {figure}": instead_of(told, StatedPot(0, amount)),
            f"Total pot {figure}": instead_of(told, Total(0, amount)),
        }
        raise UnclearError(told, f"Does the pot of {figure} take in the side pot?", readings)
    return StatedPot(0, amount)


def _check_the_total(events: list[Event]) -> None:
    """Ask about a total that the pots do not come to. It may hold the rake and any dead money."""
    main, sides = _pots(events, side=False), _pots(events, side=True)
    parts, rake, dead = _sum(main + sides), _sum(each(events, Rake)), _sum(each(events, DeadMoney))
    for total in each(events, Total):
        figure, rest = show_amount(total.amount), total.amount - parts
        if sides and not main and rest <= 0:
            question = f"A total of {figure} leaves nothing for the main pot. How much is that?"
            raise QuestionError(total, question)
        # With no side pot given, the engine asks whether the rest is one.
        if main and rest not in (0, rake, dead, rake + dead) and (sides or rest < 0):
            readings = {f"The pots, {show_amount(parts)}": instead_of(total)}
            if total.amount > _sum(sides):
                readings[f"The total, {figure}"] = instead_of(main[0])
            question = f"The pots come to {show_amount(parts)}, and not {figure}. Which is right?"
            raise UnclearError(total, question, readings)
