"""Parses a log a line at a time, asking Lark about each shape of line only once.

The player's name and every value are lifted out of a line, which leaves its shape:
`Ann: raises $2 to $3` becomes `<player>: raises <value> to <value>`. Lark parses the shape, and the
tree becomes a recipe: which methods of the hand builder to call, with which of the values.

A rule that is named after a builder method calls it. A rule inside it that is named after one of
that method's parameters supplies the argument: its value if it holds a converter rule (`amount`,
`cards`), else its text, or True for a flag.
Every other rule only groups, and other values are passed over.
"""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Token, Tree, UnexpectedInput

from adjudicator.readers.common.grammars import in_words, parser_for, stopped_at
from adjudicator.readers.common.values import BadValueError

PLAYER = "\x01"
VALUE = "\x02"

_MOST_REMEMBERED = 5_000
_TERMINALS = {"PLAYER": "a seated player's name", "VALUE": "a number or cards"}

Converter = Callable[[str], Any]
# A builder's method, whether it takes the player, and its other arguments.
Step = tuple[Callable[..., None], bool, list[Any]]


class NotUnderstoodError(Exception):
    """`offset` is into the line as it was given, with one character standing for the name."""

    def __init__(self, offset: int, expected: str, wording: str) -> None:
        super().__init__(wording)
        self.offset, self.expected, self.wording = offset, expected, wording


# Where an argument goes, how it is converted, and which of the line's values it is made from.
_Slot = tuple[int, Callable[[Any], Any], int | slice]


class _Call(NamedTuple):
    method: Callable[..., None]
    takes_player: bool
    arguments: list[Any]
    slots: list[_Slot]


# Makes one call, given the builder, the player, a hand's values and the place of the line's first.
Applier = Callable[[Any, str, list[str], int], None]


@dataclass(slots=True)
class Recipe:
    """`calls` is None for a shape that the grammar refuses."""

    calls: list[_Call] | None
    values: int
    takes_player: bool = False
    refused_at: int = 0
    expected: str = ""
    appliers: list[Applier] = field(default_factory=list)


def _applier(call: _Call) -> Applier:
    method, takes_player, constants, slots = call

    def any_call(builder: object, player: str, values: list[str], at: int) -> None:
        arguments = constants[:]
        for position, convert, which in slots:
            part = (
                at + which if isinstance(which, int) else slice(at + which.start, at + which.stop)
            )
            arguments[position] = convert(values[part])
        if takes_player:
            method(builder, player, *arguments)
        else:
            method(builder, *arguments)

    # Most lines have at most two values, and a direct call takes half the time.
    given = {position for position, _, _ in slots}
    defaults = [p.default for p in inspect.signature(method).parameters.values()][
        1 + takes_player :
    ]
    if all(n in given or constants[n] is d for n, d in enumerate(defaults)):
        match takes_player, slots:
            case True, []:
                return lambda builder, player, values, at: method(builder, player)
            case True, [(0, one, int(i))]:
                return lambda builder, player, values, at: method(
                    builder, player, one(values[at + i])
                )
            case True, [(0, one, int(i)), (1, two, int(j))]:
                return lambda builder, player, values, at: method(
                    builder, player, one(values[at + i]), two(values[at + j])
                )
            case False, [(0, one, int(i))]:
                return lambda builder, player, values, at: method(builder, one(values[at + i]))
            case False, [(0, one, int(i)), (1, two, int(j))]:
                return lambda builder, player, values, at: method(
                    builder, one(values[at + i]), two(values[at + j])
                )
    return any_call


class Shapes:
    def __init__(
        self, grammar: str, builder: type, values: str, converters: Mapping[str, Converter]
    ) -> None:
        self._parser = parser_for(grammar)
        self._builder, self._converters = builder, converters
        self._check_aliases(grammar)
        # A value stays within its line, even when a whole hand is split at once.
        within_a_line = values.replace("[^", "[^\\n")
        self.split = re.compile(f"({within_a_line})", re.MULTILINE).split
        self.recipe = lru_cache(_MOST_REMEMBERED)(self._compile)
        self.steps = lru_cache(_MOST_REMEMBERED)(self._steps)

    def _check_aliases(self, grammar: str) -> None:
        """A misspelt alias would only group, and its line would be passed over in silence."""
        known = {*self._converters}
        for name, method in inspect.getmembers(self._builder, inspect.isfunction):
            code = method.__code__
            known |= {name, *code.co_varnames[: code.co_argcount]}
        for rule in self._parser.rules:
            if rule.alias and rule.alias.rpartition("__")[2] not in known:
                builder = self._builder.__name__
                raise TypeError(f"{grammar}.lark names '{rule.alias}', which {builder} lacks.")

    def _steps(self, line: str) -> list[Step]:
        """What to do for one line, in which PLAYER stands for the name."""
        parts = self.split(line)  # Wording at the even places, values at the odd ones.
        shape, values = VALUE.join(parts[::2]), parts[1::2]
        recipe = self.recipe(shape)
        if recipe.calls is None:
            raise _not_understood(recipe, shape, values)
        steps = []
        for method, takes_player, defaults, slots in recipe.calls:
            arguments = defaults[:]
            for position, convert, which in slots:
                try:
                    arguments[position] = convert(values[which])
                except BadValueError as error:
                    if isinstance(which, int):
                        error.offset += len("".join(parts[: 2 * which + 1]))
                        error.width = error.width or len(values[which])
                    raise
            steps.append((method, takes_player, arguments))
        return steps

    def _compile(self, shape: str) -> Recipe:
        values = shape.count(VALUE)
        if not shape:
            return Recipe([], 0)
        try:
            tree = self._parser.parse(shape)
        except UnexpectedInput as error:
            position, terminals = stopped_at(error, shape)
            expected = in_words(self._parser, terminals, _TERMINALS, shape[position:])
            return Recipe(None, values, False, position, expected)
        calls: list[_Call] = []
        self._gather(tree, shape, calls, None, {})
        takes_player = any(call.takes_player for call in calls)
        return Recipe(calls, values, takes_player, appliers=[_applier(call) for call in calls])

    def _gather(
        self,
        tree: Tree[Token],
        shape: str,
        calls: list[_Call],
        call: _Call | None,
        places: dict[str, int],
    ) -> None:
        name = _name(tree)
        if call and name in places:
            self._supply(tree, shape, call, places[name])
            return
        if method := getattr(self._builder, name, None):
            parameters = list(inspect.signature(method).parameters.values())[1:]
            takes_player = bool(parameters) and parameters[0].name == "player"
            parameters = parameters[takes_player:]
            call = _Call(method, takes_player, [p.default for p in parameters], [])
            places = {parameter.name: place for place, parameter in enumerate(parameters)}
            calls.append(call)
        for child in tree.children:
            if isinstance(child, Tree):
                self._gather(child, shape, calls, call, places)
        if method and call:
            given = {position for position, _, _ in call.slots}
            for parameter, place in places.items():
                if call.arguments[place] is inspect.Parameter.empty and place not in given:
                    raise TypeError(f"The grammar gives {name}() no '{parameter}' in {shape!r}.")

    def _supply(self, tree: Tree[Token], shape: str, call: _Call, position: int) -> None:
        leaf = next((t for t in tree.iter_subtrees() if _name(t) in self._converters), None)
        convert = self._converters[_name(leaf)] if leaf else str
        tokens = list(_tokens(leaf or tree))
        if not tokens or call.arguments[position] is False:
            call.arguments[position] = True
            return
        start, end = tokens[0].start_pos or 0, tokens[-1].end_pos or 0
        before, inside = shape.count(VALUE, 0, start), shape.count(VALUE, start, end)
        if not inside:
            call.arguments[position] = convert(shape[start:end])
        elif end - start == 1:
            call.slots.append((position, convert, before))
        else:
            template = shape[start:end].replace("%", "%%").replace(VALUE, "%s")
            mine = slice(before, before + inside)
            call.slots.append((position, lambda values: convert(template % tuple(values)), mine))


def _name(tree: Tree[Token]) -> str:
    """Lark puts the name of its grammar before each imported rule."""
    return str(tree.data).rpartition("__")[2]


def _tokens(tree: Tree[Token]) -> Iterator[Token]:
    return tree.scan_values(lambda value: isinstance(value, Token))


def _not_understood(recipe: Recipe, shape: str, values: list[str]) -> NotUnderstoodError:
    values_before = values[: shape.count(VALUE, 0, recipe.refused_at)]
    offset = recipe.refused_at + sum(len(value) - 1 for value in values_before)
    wording = shape.replace(PLAYER, "<player>").replace(VALUE, "#")
    return NotUnderstoodError(offset, recipe.expected, wording)
