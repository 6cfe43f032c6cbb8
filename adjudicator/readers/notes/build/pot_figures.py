"""Which figure is the main pot, a side pot or the total."""

from collections.abc import Sequence
from itertools import pairwise

from adjudicator.model.edits import instead_of
from adjudicator.model.events import Action, Event, PutIn, Rake, StatedPot, Total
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
    if told and _is_superseded(told, events):
        del events[index_of(told, events)]
        return None
    if told:
        events[index_of(told, events)] = placed_at(_main_pot_or_total(told, events), told)
    return told


def _pots(events: list[Event], side: bool) -> list[StatedPot]:
    return [pot for pot in each(events, StatedPot) if pot.side == side]


def _sum(figures: Sequence[StatedPot | Rake]) -> Chips:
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


def _later_bets(told: PotIs, events: list[Event]) -> list[Action]:
    return [bet for bet in each(events[index_of(told, events) :], Action) if bet.amount]


def _is_out_of_date(told: PotIs, events: list[Event]) -> bool:
    """Tell whether the pot was counted before some of the bets."""
    return told.counted is Counted.BEFORE_THE_BETS or bool(_later_bets(told, events))


def _is_superseded(told: PotIs, events: list[Event]) -> bool:
    """Tell whether a main pot or a total repeats a figure given as `pot`, or is a later count."""
    main, totals = _pots(events, side=False), each(events, Total)
    if told.amount in [pot.amount for pot in main] + [total.amount for total in totals]:
        return bool(main or _pots(events, side=True))
    return bool(main and totals) or (bool(main or totals) and _is_out_of_date(told, events))


def _main_pot_or_total(told: PotIs, events: list[Event]) -> StatedPot | Total:
    """Take `pot` as the total beside a main pot. Beside a side pot, ask if it could be either."""
    amount = told.amount + (_sum(each(events, Rake)) if told.after_rake else 0)
    if _pots(events, side=False):
        return Total(0, amount)
    on_the_side, bets = _sum(_pots(events, side=True)), _later_bets(told, events)
    if on_the_side and any(bet.all_in for bet in bets):
        question = "An all-in has added to that pot. Give the main pot instead, like 'main 120'."
        raise QuestionError(told, question)
    put_in = sum(total.amount or 0 for total in each(events, PutIn))
    is_too_small = amount <= on_the_side or amount + on_the_side <= put_in
    if on_the_side and not (_is_out_of_date(told, events) or is_too_small or each(events, Total)):
        figure = show_amount(amount)
        readings = {
            f"Main pot {figure}": instead_of(told, StatedPot(0, amount)),
            f"Total pot {figure}": instead_of(told, Total(0, amount)),
        }
        raise UnclearError(told, f"Does the pot of {figure} take in the side pot?", readings)
    return StatedPot(0, amount)
