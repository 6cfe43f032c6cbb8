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
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Token, Tree, UnexpectedInput

from adjudicator.readers.common.grammars import in_words, parser_for, place_of, stopped_at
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


# Makes a line's calls, given the builder, the player, a hand's values and the place of its first.
Applier = Callable[[Any, str, list[str], int], None]


@dataclass(slots=True)
class Recipe:
    """`calls` is None for a shape that the grammar refuses."""

    calls: list[_Call] | None
    values: int
    takes_player: bool = False
    chat: bool = False
    refused_at: int = 0


class Gist(NamedTuple):
    """What kind of thing a line says."""

    methods: tuple[Callable[..., None], ...]
    chat: bool


def applier(calls: list[_Call]) -> Applier:
    """The calls written out as one function, which takes half as long as a loop over them.

    Its source holds only made-up names and positions, and never a word of the log.
    """
    scope: dict[str, Any] = {}

    def named(thing: object) -> str:
        scope[name := f"_{len(scope)}"] = thing
        return name

    written = []
    for method, takes_player, constants, slots in calls:
        arguments = [named(constant) for constant in constants]
        for position, convert, which in slots:
            part = f"{which.start} + at : {which.stop}" if isinstance(which, slice) else which
            arguments[position] = f"{named(convert)}(values[{part} + at])"
        given = ["builder", *["player"] * takes_player, *arguments]
        written.append(f"{named(method)}({', '.join(given)})")
    exec(f"def apply(builder, player, values, at): {'; '.join(written) or 'pass'}", scope)
    function: Applier = scope["apply"]
    return function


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
        self._expected = lru_cache(_MOST_REMEMBERED)(self._expected_in)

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

    def first_terminals(self) -> list[str]:
        """The patterns that a line may start with."""
        names = self._parser.parse_interactive().choices()  # type: ignore[no-untyped-call]
        return [t.pattern.value for t in self._parser.terminals if t.name in names]

    def gist(self, line: str) -> Gist | None:
        """None if the line is not understood. Its values may have been lifted out already."""
        recipe = self.recipe(VALUE.join(self.split(line)[::2]))
        if recipe.calls is None:
            return None
        return Gist(tuple(call.method for call in recipe.calls), recipe.chat)

    def _steps(self, line: str) -> list[Step]:
        """What to do for one line, in which PLAYER stands for the name."""
        parts = self.split(line)  # Wording at the even places, values at the odd ones.
        shape, values = VALUE.join(parts[::2]), parts[1::2]
        recipe = self.recipe(shape)
        if recipe.calls is None:
            raise _not_understood(recipe.refused_at, self._expected(shape), shape, values)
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
            return Recipe(None, values, refused_at=place_of(error, shape))
        calls: list[_Call] = []
        self._gather(tree, shape, calls, None, {})
        takes_player = any(call.takes_player for call in calls)
        chat = any(token.type.endswith("CHAT") for token in _tokens(tree))
        return Recipe(calls, values, takes_player, chat)

    def _expected_in(self, shape: str) -> str:
        """Kept apart from the recipe, because Lark is slow to work it out."""
        try:
            self._parser.parse(shape)
        except UnexpectedInput as error:
            position, terminals = stopped_at(error, shape)
            return in_words(self._parser, terminals, _TERMINALS, shape[position:])
        return ""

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


def _not_understood(at: int, expected: str, shape: str, values: list[str]) -> NotUnderstoodError:
    values_before = values[: shape.count(VALUE, 0, at)]
    offset = at + sum(len(value) - 1 for value in values_before)
    wording = shape.replace(PLAYER, "<player>").replace(VALUE, "#")
    return NotUnderstoodError(offset, expected, wording)
