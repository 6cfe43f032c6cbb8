"""Steps through the tables that Lark builds from notes.lark.

Lark's own parser follows one path and takes as long to load as the rest of a typed ruling. Here a
stack is a plain tuple, so each sense of a word can go on from it.
"""

import pickle
from functools import cache, lru_cache
from typing import BinaryIO, NamedTuple, TypeAlias

from adjudicator.readers.common.grammars import build_parser, kept_between_runs

STARTS = ("subject", "seating", "deed", "game", "board", "pot", "payment", "incident", "remark")

Reduction: TypeAlias = tuple[str, int, str]  # The rule, its length and its alias.
Tables: TypeAlias = tuple[dict[str, int], dict[int, dict[str, int | Reduction]]]


class Frame(NamedTuple):
    """`roles` names the inner rule that each word so far is a part of."""

    state: int
    roles: tuple[str, ...] = ()


Stack: TypeAlias = tuple[Frame, ...]


def opening(start: str) -> Stack:
    return (Frame(_tables()[0][start]),)


@lru_cache(maxsize=4096)  # Phrases that start at different words pass through the same stacks.
def after(stack: Stack, kind: str) -> Stack | None:
    """The stack after one more word, or None if no phrase goes on that way."""
    while isinstance(action := _action(stack, kind), tuple):
        stack = _reduced(stack, action)
    return None if action is None else (*stack, Frame(action, ("",)))


@lru_cache(maxsize=4096)
def ending(stack: Stack) -> tuple[str, tuple[str, ...]] | None:
    """The phrase's name and the role of each word, if it can end here."""
    while isinstance(action := _action(stack, "$END"), tuple):
        rule, _, alias = action
        if rule in STARTS:
            return alias, sum((frame.roles for frame in stack), ())
        stack = _reduced(stack, action)
    return None


def _action(stack: Stack, symbol: str) -> int | Reduction | None:
    return _tables()[1][stack[-1].state].get(symbol)


def _reduced(stack: Stack, reduction: Reduction) -> Stack:
    rule, length, _ = reduction
    role = "" if rule.startswith("_") else rule
    roles = tuple(inner or role for frame in stack[-length:] for inner in frame.roles)
    state = _action(stack[:-length], rule)
    assert isinstance(state, int)
    return (*stack[:-length], Frame(state, roles))


@cache
def _tables() -> Tables:
    def save(tables: Tables, file: BinaryIO) -> None:
        pickle.dump(tables, file)

    return kept_between_runs("notes", _built, pickle.load, save)


def _built() -> Tables:
    parser = build_parser("notes", *STARTS).parse_interactive(start=STARTS[0])
    table = parser.parser_state.parse_conf.parse_table
    reductions = {
        rule: (str(rule.origin.name), len(rule.expansion), str(rule.alias or ""))
        for actions in table.states.values()
        for _, rule in actions.values()
        if not isinstance(rule, int)
    }
    states = {
        state: {
            str(symbol): reductions.get(target, target) for symbol, (_, target) in actions.items()
        }
        for state, actions in table.states.items()
    }
    return dict(table.start_states), states
