"""Parses a log a line at a time, asking Lark about each shape of line only once.

The player's name and every value are lifted out of a line, which leaves its shape:
`Ann: raises $2 to $3` becomes `<player>: raises <value> to <value>`. Lark parses the shape, and the
tree becomes a recipe: which methods of the hand builder to call, with which of the values.

A rule that is named after a builder method calls it. A rule inside it that is named after one of
that method's parameters supplies the argument: its value if it holds a converter rule (`amount`,
`cards`), else its text, else True. Every other rule only groups, and other values are passed over.
"""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from lark import Token, Tree, UnexpectedInput

from adjudicator.readers.grammars import in_words, parser_for
from adjudicator.readers.values import BadValueError

PLAYER = "\x01"
VALUE = "\x02"

_MOST_REMEMBERED = 20_000
_TERMINALS = {"PLAYER": "a seated player's name", "VALUE": "a number or cards"}

Converter = Callable[[str], Any]
Step = tuple[
    Callable[..., None], bool, tuple[Any, ...]
]  # Method, whether it takes the player, arguments.


class NotUnderstoodError(Exception):
    """`offset` is into the line as it was given, with one character standing for the name."""

    def __init__(self, offset: int, expected: str, wording: str) -> None:
        super().__init__(wording)
        self.offset, self.expected, self.wording = offset, expected, wording


class _Slot(NamedTuple):
    """An argument made of the line's parts from `first` to `last`, less a margin at each end."""

    position: int
    convert: Converter
    first: int
    last: int
    lead: int
    trail: int


class _Call(NamedTuple):
    method: Callable[..., None]
    takes_player: bool
    arguments: list[Any]
    slots: list[_Slot]


class _Refusal(NamedTuple):
    position: int
    expected: str


class Shapes:
    """`known` holds the steps of recent lines, so that a repeated line costs one look-up."""

    def __init__(
        self, grammar: str, builder: type, values: str, converters: Mapping[str, Converter]
    ) -> None:
        self._parser = parser_for(grammar)
        self._builder, self._converters = builder, converters
        self._split = re.compile(f"({values})").split
        self._recipes: dict[str, list[_Call] | _Refusal] = {}
        self.known: dict[str, list[Step]] = {}

    def steps(self, line: str) -> list[Step]:
        """What to do for a line in which PLAYER stands for the name."""
        parts = self._split(line)  # Wording at the even places, values at the odd ones.
        shape = VALUE.join(parts[::2])
        recipe = self._recipes.get(shape)
        if recipe is None:
            if len(self._recipes) >= _MOST_REMEMBERED:
                self._recipes.clear()
            recipe = self._recipes[shape] = self._compile(shape)
        if isinstance(recipe, _Refusal):
            raise _not_understood(recipe, shape, parts)
        steps = []
        for method, takes_player, arguments, slots in recipe:
            if slots:
                arguments = arguments.copy()
                for position, convert, first, last, lead, trail in slots:
                    if first == last:
                        text = parts[first]
                    else:
                        text = "".join(parts[first : last + 1])[lead : -trail or None]
                    try:
                        arguments[position] = convert(text)
                    except BadValueError as error:
                        error.offset += len("".join(parts[:first])) + lead
                        error.width = error.width or len(text)
                        raise
            steps.append((method, takes_player, tuple(arguments)))
        if len(self.known) >= _MOST_REMEMBERED:
            self.known.clear()
        self.known[line] = steps
        return steps

    def _compile(self, shape: str) -> list[_Call] | _Refusal:
        try:
            tree = self._parser.parse(shape)
        except UnexpectedInput as error:
            token = getattr(error, "token", None)
            at_end = token is not None and token.type == "$END"
            terminals = getattr(error, "accepts", None) or getattr(error, "allowed", None) or ()
            position = len(shape) if at_end else error.pos_in_stream or 0
            return _Refusal(position, in_words(self._parser, terminals, _TERMINALS))
        calls: list[_Call] = []
        self._gather(tree, shape, calls, None, {})
        return calls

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
            given = {slot.position for slot in call.slots}
            for parameter, place in places.items():
                if call.arguments[place] is inspect.Parameter.empty and place not in given:
                    raise TypeError(f"The grammar gives {name}() no '{parameter}' in {shape!r}.")

    def _supply(self, tree: Tree[Token], shape: str, call: _Call, position: int) -> None:
        leaf = next((t for t in tree.iter_subtrees() if _name(t) in self._converters), None)
        convert = self._converters[_name(leaf)] if leaf else str
        tokens = list(_tokens(leaf or tree))
        if not tokens:
            call.arguments[position] = True
            return
        start, end = tokens[0].start_pos or 0, tokens[-1].end_pos or 0
        before, inside = shape.count(VALUE, 0, start), shape.count(VALUE, start, end)
        if not inside:
            call.arguments[position] = convert(shape[start:end])
        elif end - start == 1:
            call.slots.append(_Slot(position, convert, 2 * before + 1, 2 * before + 1, 0, 0))
        else:
            lead = start - shape.rfind(VALUE, 0, start) - 1
            trail = (shape + VALUE).index(VALUE, end) - end
            call.slots.append(
                _Slot(position, convert, 2 * before, 2 * (before + inside), lead, trail)
            )


def _name(tree: Tree[Token]) -> str:
    """Lark puts the name of its grammar before each imported rule."""
    return str(tree.data).rpartition("__")[2]


def _tokens(tree: Tree[Token]) -> Iterator[Token]:
    return tree.scan_values(lambda value: isinstance(value, Token))


def _not_understood(refusal: _Refusal, shape: str, parts: list[str]) -> NotUnderstoodError:
    values_before = parts[1::2][: shape.count(VALUE, 0, refusal.position)]
    offset = refusal.position + sum(len(value) - 1 for value in values_before)
    wording = shape.replace(PLAYER, "<player>").replace(VALUE, "#")
    return NotUnderstoodError(offset, refusal.expected, wording)
