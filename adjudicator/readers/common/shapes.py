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
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from lark import Token, Tree, UnexpectedInput
from msgspec import Struct, field

from adjudicator.readers.common.grammars import in_words, parser_for, place_of, stopped_at
from adjudicator.readers.common.values import BadValueError

PLAYER = "\x01"
VALUE = "\x02"

_MOST_REMEMBERED = 3_000
_TERMINALS = {"PLAYER": "a seated player's name", "VALUE": "a number or cards"}

Converter = Callable[[str], Any]
# A builder's method, whether it takes the player, and its other arguments.
BuilderStep = tuple[Callable[..., None], bool, list[Any]]


class NotUnderstoodError(Exception):
    """A line that no rule fits. `offset` counts one character for the player's name."""

    def __init__(self, offset: int, expected: str, wording: str) -> None:
        super().__init__(wording)
        self.offset, self.expected, self.wording = offset, expected, wording


class BuilderCall(NamedTuple):
    """A slot is an argument that each line gives: its position, its converter and its cut."""

    method: Callable[..., None]
    takes_player: bool
    arguments: tuple[Any, ...]
    slots: tuple[tuple[int, Converter, int], ...]


class _Place(NamedTuple):
    """A place in a shape. In a line it is further on, by the width of the values before it."""

    offset: int
    values_before: int


class Recipe(Struct):
    """What to do for one shape of line. `calls` is None for a shape that the grammar refuses."""

    calls: tuple[BuilderCall, ...] | None
    spans: list[tuple[_Place, _Place]] = field(default_factory=list)
    chat: bool = False
    refused_at: int = 0

    def cuts(self, values: list[str], indent: int = 0) -> tuple[slice, ...]:
        """Find the slots' texts, in a line of this shape that has these values."""
        widths = list(accumulate(map(len, values), initial=indent))
        return tuple(
            [
                slice(start - before + widths[before], end - upto + widths[upto])
                for (start, before), (end, upto) in self.spans
            ]
        )


class Gist(NamedTuple):
    """What kind of thing a line says."""

    methods: tuple[Callable[..., None], ...]
    chat: bool


class _Draft:
    """A call whose arguments are still being gathered from the tree."""

    def __init__(self, method: Callable[..., None]) -> None:
        self.method, self.arguments = method, dict(_defaults(method))
        self.takes_player = next(iter(self.arguments), "") == "player"
        if self.takes_player:
            del self.arguments["player"]
        self.slots: list[tuple[int, Converter, int]] = []

    def finished(self, shape: str) -> BuilderCall:
        given = {position for position, _, _ in self.slots}
        for position, (parameter, argument) in enumerate(self.arguments.items()):
            if argument is inspect.Parameter.empty and position not in given:
                name = self.method.__name__
                raise TypeError(f"The grammar gives {name}() no '{parameter}' in {shape!r}.")
        return BuilderCall(
            self.method, self.takes_player, (*self.arguments.values(),), (*self.slots,)
        )


@cache
def _defaults(method: Callable[..., None]) -> Mapping[str, Any]:
    _, *parameters = inspect.signature(method).parameters.values()
    return {parameter.name: parameter.default for parameter in parameters}


class Shapes:
    def __init__(
        self, grammar: str, builder: type, values: str, converters: Mapping[str, Converter]
    ) -> None:
        self._parser = parser_for(grammar)
        self._builder, self._converters = builder, converters
        self._check_aliases(grammar)
        self._split = re.compile(f"({values})").split
        self.recipe = lru_cache(_MOST_REMEMBERED)(self._compile)
        self.steps = lru_cache(_MOST_REMEMBERED)(self._steps)
        self._expected = lru_cache(_MOST_REMEMBERED)(self._expected_in)

    def _check_aliases(self, grammar: str) -> None:
        """Refuse an alias that names nothing, since its line would be passed over in silence."""
        known = {*self._converters}
        for name, method in inspect.getmembers(self._builder, inspect.isfunction):
            code = method.__code__
            known |= {name, *code.co_varnames[: code.co_argcount]}
        for rule in self._parser.rules:
            if rule.alias and rule.alias.rpartition("__")[2] not in known:
                builder = self._builder.__name__
                raise TypeError(f"{grammar}.lark names '{rule.alias}', which {builder} lacks.")

    def first_terminals(self) -> list[str]:
        """List the patterns that a line may start with."""
        names = self._parser.parse_interactive().choices()  # type: ignore[no-untyped-call]
        return [t.pattern.value for t in self._parser.terminals if t.name in names]

    def lift(self, line: str) -> tuple[str, list[str]]:
        """Split a line into its shape and its values."""
        parts = self._split(line)
        return VALUE.join(parts[::2]), parts[1::2]

    def expects_a_name(self, shape: str) -> bool:
        """Tell whether the grammar has a place for this shape's name, and not only for any text."""
        tokens = self._parser.parse_interactive(shape).iter_parse()
        terminal = self._parser.get_terminal(next(t.type for t in tokens if PLAYER in t))
        return PLAYER in terminal.pattern.value

    def gist(self, line: str) -> Gist | None:
        """Say what kind of thing a line says, or None if it is not understood."""
        recipe = self.recipe(self.lift(line)[0])
        if recipe.calls is None:
            return None
        return Gist(tuple(call.method for call in recipe.calls), recipe.chat)

    def _steps(self, line: str) -> list[BuilderStep]:
        """Work out what to do for one line, in which PLAYER stands for the name."""
        shape, values = self.lift(line)
        recipe = self.recipe(shape)
        if recipe.calls is None:
            raise _not_understood(recipe.refused_at, self._expected(shape), shape, values)
        steps, cuts = [], recipe.cuts(values)
        for method, takes_player, constants, slots in recipe.calls:
            arguments = list(constants)
            for position, convert, cut in slots:
                text = line[cuts[cut]]
                try:
                    arguments[position] = convert(text)
                except BadValueError as error:
                    error.offset += cuts[cut].start
                    error.width = error.width or len(text)
                    raise
            steps.append((method, takes_player, arguments))
        return steps

    def _compile(self, shape: str) -> Recipe:
        recipe = Recipe(())
        if not shape:
            return recipe
        try:
            tree = self._parser.parse(shape)
        except UnexpectedInput as error:
            return Recipe(None, refused_at=place_of(error, shape))
        drafts: list[_Draft] = []
        self._gather(tree, shape, recipe, drafts, None)
        recipe.calls = tuple(draft.finished(shape) for draft in drafts)
        recipe.chat = any(token.type.endswith("CHAT") for token in _tokens(tree))
        return recipe

    def _expected_in(self, shape: str) -> str:
        """Say what was expected where a shape is refused. Lark is slow at that."""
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
        recipe: Recipe,
        drafts: list[_Draft],
        call: _Draft | None,
    ) -> None:
        name = _name(tree)
        if call and name in call.arguments:
            self._supply(tree, shape, recipe, call, name)
            return
        if method := getattr(self._builder, name, None):
            drafts.append(call := _Draft(method))
        for child in tree.children:
            if isinstance(child, Tree):
                self._gather(child, shape, recipe, drafts, call)

    def _supply(
        self, tree: Tree[Token], shape: str, recipe: Recipe, call: _Draft, parameter: str
    ) -> None:
        leaf = next((t for t in tree.iter_subtrees() if _name(t) in self._converters), None)
        convert = self._converters[_name(leaf)] if leaf else str
        tokens = list(_tokens(leaf or tree))
        if not tokens or call.arguments[parameter] is False:
            call.arguments[parameter] = True
            return
        start, end = tokens[0].start_pos or 0, tokens[-1].end_pos or 0
        if VALUE in shape[start:end]:
            call.slots.append((list(call.arguments).index(parameter), convert, len(recipe.spans)))
            recipe.spans.append((_place(shape, start), _place(shape, end)))
        else:
            call.arguments[parameter] = convert(shape[start:end])


def _place(shape: str, offset: int) -> _Place:
    return _Place(offset, shape.count(VALUE, 0, offset))


def _name(tree: Tree[Token]) -> str:
    """Give a tree's rule, without the grammar's name that Lark puts before an imported one."""
    return str(tree.data).rpartition("__")[2]


def _tokens(tree: Tree[Token]) -> Iterator[Token]:
    return tree.scan_values(lambda value: isinstance(value, Token))


def _not_understood(at: int, expected: str, shape: str, values: list[str]) -> NotUnderstoodError:
    values_before = values[: shape.count(VALUE, 0, at)]
    offset = at + sum(len(value) - 1 for value in values_before)
    wording = shape.replace(PLAYER, "<player>").replace(VALUE, "#")
    return NotUnderstoodError(offset, expected, wording)
