"""Asks for table facts that notes may leave out: the street, the button, the seats, who is in.

None is guessed. The hand is heard under each value that it could have, and if the rulings differ,
the fact is asked for.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from msgspec import Struct

from adjudicator.engine.case import Case
from adjudicator.engine.remarks import Remark, Unheard
from adjudicator.model.asks import Ask, Check, Fact
from adjudicator.model.cards import UNKNOWN
from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Board, Event, Forced, Post, Verb
from adjudicator.model.floor_events import Incident, Mishap, Push, Say, Word
from adjudicator.model.hand import Hand, Seat
from adjudicator.model.ruling import Ruling
from adjudicator.model.seats import in_seat, seat_number
from adjudicator.model.statements import (
    Button,
    PlayersIn,
    Seated,
    Structure,
    StructureIs,
    placed_at,
)
from adjudicator.model.table_view import Choices
from adjudicator.model.words import capital, listed

_ABOUT_THE_AWARD = ("wrong-award", "wrong-refund", "pot-total")
# The play asks for these only where the ruling turns on them.
_DECISIVE = (Fact.CHANGE, Fact.HEARD, Fact.DISCARDED)


class Possibility(Struct, frozen=True):
    """One value that an open fact could have: the `hand` with it, and `statements` that say so."""

    label: str
    hand: Hand
    statements: tuple[Event, ...]


# Tells whether any of some possibilities changes one view of the ruling.
_Differing: TypeAlias = Callable[[list[Possibility], Callable[[Ruling], object]], bool]


def what_matters(
    case: Case, ruling: Ruling, remarks: list[Remark], rule_on: Callable[[Hand], Ruling]
) -> Ask | Ruling:
    """Return the first open fact that could change the ruling or, if none could, the ruling."""
    unknown, hand = case.record.unknown, case.hand
    for ask in ruling.asks:
        is_decisive = ask.kind in _DECISIVE and ask.needed
        if is_decisive or (ask.kind is Fact.SUBSTANTIAL_ACTION and ruling.dead):
            return ask
    if Fact.STREET in unknown and hand.events:
        streets = [*_streets(case)]
        first, *others = (rule_on(street.hand) for street in streets)
        if any(other.effect != first.effect for other in others):
            text = "How far had the hand been dealt?"
            how = f"Write it first, as '{streets[1].label.lower()}'."
            return _ask(Fact.STREET, text, how, streets, hand.events[0])
        ruling = ruling if first.effect == ruling.effect else first

    def differing(possibilities: list[Possibility], view: Callable[[Ruling], object]) -> bool:
        return any(view(rule_on(each.hand)) != view(ruling) for each in possibilities)

    for unheard in (remark for remark in remarks if isinstance(remark, Unheard)):
        if differing(folds := _folds(hand, unheard), _effect):
            text = f"Had {listed(unheard.players)} folded?"
            how = f"Write the fold, or '{unheard.players[0]} was skipped'."
            return _ask(Fact.FOLDED, text, how, folds, unheard.at)
    if Fact.OTHER_PLAYERS in unknown and differing(counts := _counts(case), _effect):
        how = "Write 'heads-up', or a count such as '3 players in'."
        return _ask(Fact.OTHER_PLAYERS, "Is anyone else still in the hand?", how, counts)
    if hand.structure is None and _turns_on_the_limit(case, limits := _limits(hand), differing):
        text, how = "Is it limit, pot-limit or no-limit?", "Write it after the game."
        return _ask(Fact.LIMIT, text, how, limits)
    if (case.record.has(Push) or not ruling.findings) and (pot := _ask_for_the_pot(case, ruling)):
        return pot
    if not ruling.findings:
        return _before_clearing(case, ruling, rule_on) or ruling
    if Fact.SEATS in unknown:
        as_named, *orders = _orders(case, ruling)
        if that_matter := [order for order in orders if differing([order], _violations)]:
            text, how = "In which order do the players sit?", "Write it like 'Seat 1: Ann'."
            return _ask(Fact.SEATS, text, how, [as_named, *that_matter])
    if Fact.BUTTON in unknown:
        buttons = _buttons(case)
        # A button that would put someone out of turn is ruled out by the order of play.
        likely = [b for b in buttons if _out_of_turn(rule_on(b.hand)) <= _out_of_turn(ruling)]
        if differing(likely, _violations):
            return _ask_for_the_button(buttons)
    return ruling


def _turns_on_the_limit(case: Case, limits: list[Possibility], differing: _Differing) -> bool:
    """Tell whether the limit decides what chips or words bind, or what an all-in reopens."""
    record, (fixed, pot_limit, no_limit) = case.record, limits
    says_pot = any(said.word is Word.POT for said in record.each(Say))
    return (
        (record.has(Push) and differing([fixed], _binds))
        or (says_pot and differing([pot_limit], _binds))
        or (len(record.each(Action)) > 1 and differing([no_limit], _who_may_raise))
    )


def _before_clearing(case: Case, ruling: Ruling, rule_on: Callable[[Hand], Ruling]) -> Ask | None:
    """Ask for a fact that could show a breach, where none has been found without it."""
    hand = case.hand
    if hand.bomb_pot and Fact.BUTTON in case.record.unknown and case.record.has_betting():
        buttons = _buttons(case)
        if all(_out_of_turn(rule_on(button.hand)) for button in buttons):
            return _ask_for_the_button(buttons)
    return None


def _ask_for_the_pot(case: Case, ruling: Ruling) -> Ask | None:
    """Ask for the size of the pot, if a bet in pot-limit may be more than that."""
    hand = case.hand
    is_unlimited = any(gap.kind is Check.LARGEST_BET for gap in ruling.unchecked)
    bets = [action.amount or 0 for action in case.record.each(Action) if not action.out_of_turn]
    if ruling.findings:  # The ruling is on the chips. Any pot allows three times the bet.
        allowed = 3 * max(bets, default=0)
        pushed = (b.amount or 0 for b in ruling.binds if b.action in (Verb.BET, Verb.RAISE))
        bets = [amount for amount in pushed if amount > allowed]
    may_be_too_big = is_unlimited and max(bets, default=0) > (hand.big_blind or 0)
    is_in_question = may_be_too_big and ruling.in_progress and not ruling.reply
    if hand.structure is Structure.POT_LIMIT and is_in_question:
        how = "Write it before the bets, like 'pot 60'."
        return Ask(Fact.POTS, "How much was in the pot before this round?", how=how)
    return None


def _ask_for_the_button(buttons: list[Possibility]) -> Ask:
    return _ask(Fact.BUTTON, "Who has the button?", "Write it like 'Button: seat 3'.", buttons)


def _ask(
    kind: Fact, text: str, how: str, possibilities: list[Possibility], about: Event | None = None
) -> Ask:
    labels = tuple(each.label for each in possibilities)
    answers = tuple(each.statements for each in possibilities)
    return Ask(kind, text, choices=labels, how=how, about=about, answers=answers)


def _effect(ruling: Ruling) -> object:
    return ruling.effect


def _binds(ruling: Ruling) -> object:
    return [(binding.player, binding.action, binding.amount) for binding in ruling.binds]


def _who_may_raise(ruling: Ruling) -> object:
    barred = [finding.player for finding in ruling.findings if finding.rule == "not-reopened"]
    told = [reason.details for reason in ruling.reasons if reason.principle == "may-not-raise"]
    return barred, told, isinstance(ruling.reply, Choices) and ruling.reply.may_raise


def _violations(ruling: Ruling) -> object:
    """Return what a ruling holds against the play. An odd chip is left to `button.py`."""
    broken = [(f.rule, f.player) for f in ruling.violations if f.rule not in _ABOUT_THE_AWARD]
    return broken, ruling.dead, ruling.void


def _out_of_turn(ruling: Ruling) -> set[str | None]:
    return {finding.player for finding in ruling.violations if finding.rule == "out-of-turn"}


def _streets(case: Case) -> Iterator[Possibility]:
    hand, dealt = case.hand, list[Event]()
    for number, each in enumerate(case.game.rounds):
        if number:
            dealt.append(placed_at(Board(0, each.street, (UNKNOWN,) * each.board), hand.events[0]))
        supposed = replace(hand, events=[*dealt, *hand.events], first_street_named=not number)
        yield Possibility(capital(each.street.label), supposed, (Board(0, each.street, ()),))


def _folds(hand: Hand, unheard: Unheard) -> list[Possibility]:
    at = next(number for number, event in enumerate(hand.events) if event is unheard.at)

    def supposing(label: str, *events: Event) -> Possibility:
        placed = [placed_at(replace(event), unheard.at) for event in events]
        changed = [*hand.events[:at], *placed, *hand.events[at:]]
        return Possibility(label, replace(hand, events=changed), events)

    return [
        supposing("Yes", *(Action(0, name, Verb.FOLD) for name in unheard.players)),
        supposing("No", *(Incident(0, Mishap.SKIPPED, name) for name in unheard.players)),
    ]


def _counts(case: Case) -> list[Possibility]:
    folded = {action.player for action in case.record.each(Action) if action.verb is Verb.FOLD}
    named = len(case.record.players_named() - folded)
    return [
        Possibility(label, replace(case.hand, unnamed_players=n), (PlayersIn(0, named + n),))
        for n, label in enumerate(("No", "Yes"))
    ]


def _limits(hand: Hand) -> list[Possibility]:
    return [
        Possibility(capital(each), replace(hand, structure=each), (StructureIs(0, each),))
        for each in (Structure.LIMIT, Structure.POT_LIMIT, Structure.NO_LIMIT)
    ]


def _orders(case: Case, ruling: Ruling) -> Iterator[Possibility]:
    """Give the seats as named, and then each order that would move an accused player."""
    hand = case.hand
    names = [seat.player for seat in hand.seats]
    blinds = (Forced.SMALL_BLIND, Forced.BIG_BLIND)
    fixed = {post.player for post in case.record.each(Post) if post.kind in blinds}
    orders = [names]
    accused = _out_of_turn(ruling)
    for name in (name for name in names if name in accused):
        for other in (each for each in names if each != name and fixed.isdisjoint((name, each))):
            orders.append([other if n == name else name if n == other else n for n in names])
    stacks = {seat.player: seat.stack for seat in hand.seats}
    for order in orders:
        seats = [Seat(s.number, n, stacks[n]) for s, n in zip(hand.seats, order, strict=True)]
        lines = tuple(Seated(0, seat.player, seat.number, seat.stack) for seat in seats)
        yield Possibility(", ".join(order), replace(hand, seats=seats), lines)


def _buttons(case: Case) -> list[Possibility]:
    """Give each place for the button. With blinds, that is before them or on an unnamed player."""
    hand = case.hand
    numbers = [seat.number for seat in hand.seats]
    small = [post.player for post in case.record.each(Post) if post.kind is Forced.SMALL_BLIND]
    holders, empty = hand.seats, max(numbers, default=0) + 1
    if small:
        place = [seat.player for seat in hand.seats].index(small[0])
        holders = [hand.seats[place if len(numbers) == 2 else place - 1]]
        empty = numbers[place] - 1 or empty
    elif case.record.has(Post) and not hand.bomb_pot:
        return []
    possibilities = [
        Possibility(
            seat.player,
            replace(hand, button=seat.number),
            (Button(0, seat.player, seat_number(seat.player)),),
        )
        for seat in holders
    ]
    if empty not in numbers and hand.unnamed_players != 0:
        elsewhere = (Button(0, in_seat(empty), empty),)
        possibilities.append(Possibility("Someone else", replace(hand, button=empty), elsewhere))
    return possibilities
