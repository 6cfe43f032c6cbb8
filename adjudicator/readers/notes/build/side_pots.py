"""Asks about a side pot whose players cannot be as they are listed."""

from itertools import product
from typing import TypeAlias

from adjudicator.model.copies import replace
from adjudicator.model.edits import Edit, adding, in_turn, instead_of
from adjudicator.model.events import Action, DeadMoney, Muck, PutIn, Show, StatedPot, Verb
from adjudicator.model.hand import Hand
from adjudicator.model.statements import each
from adjudicator.model.words import listed
from adjudicator.readers.notes.build.problems import UnclearError

_Question: TypeAlias = tuple[str, dict[str, list[Edit]]]  # With what each choice would change.


def check_side_pot_players(hand: Hand) -> None:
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
