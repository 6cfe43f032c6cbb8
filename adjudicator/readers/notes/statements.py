"""Cuts notes into statements, and finds the reading of each."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from lark import Lark, Token, Tree, UnexpectedInput

from adjudicator.readers.common.game_names import recognise
from adjudicator.readers.common.grammars import parser_for

_STATEMENT = re.compile(r'(?:"(?:[^"\\]|\\.){0,200}+"|“[^”]{0,200}+”|[^;#]|#(?=\S))+|(#.*)')
_SEAT = re.compile(r"(?i)(?:seat *#?|s)[0-9]{1,2}\b( *:)?")
_BREAK = re.compile(r"[,.]? +(?:and +|but +|then +)?|,")
_DELIMITER = re.compile(r"""[\s:,=\[\]()"]|^[0-9$€£']""")
_OTHER_GAMES = re.compile(
    r"(?:(?:razz|stud|badugi|badacey|badeucey|courchevel|draw|lowball|triple|single|"
    r"short deck|6\+|ofc|open face|chinese|horse|dramaha|drawmaha|archie|super|split|seven|"
    r"card|pineapple|holdem|poker|\d) ?)+"
)
_NAMES_OTHERS = re.compile(r"(?i)button|btn|dealt|side|uncalled|pot|paid|dealer|the ")
_SHARES = re.compile(r"(?i)split|chop|share")
_SUITED = re.compile(r"(?i)(?:(?:10|[2-9TJQKA?])[cdhs♣♦♥♠?]\ufe0f?)+")
_MOST_BREAKS = 60


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    line: int
    column: int

    def part(self, start: int, end: int | None = None) -> "Statement":
        return Statement(self.text[start:end], self.line, self.column + start)

    def of(self, token: Token) -> str:
        return self.text[token.start_pos : token.end_pos]


Reading = tuple[Statement, Tree[Token]]


def notes_parser() -> Lark:
    return parser_for("notes", "table", "game", "deed", "seated_deed", "shared_deed")


def statements_in(line: str, number: int) -> Iterator[Statement]:
    if line.lstrip().startswith("#"):
        return
    for match in _STATEMENT.finditer(line):
        text = match[0].lstrip(" \t•*")
        if not match[1] and (trimmed := text.rstrip(" \t.,!")):
            yield Statement(trimmed, number, match.end() - len(text) + 1)


def attempts(
    statement: Statement, names: Collection[str]
) -> Iterator[Tree[Token] | UnexpectedInput]:
    """Each start rule's result, the likeliest first."""
    text = statement.text
    first_word = statement.text.partition(" ")[0].casefold()
    starts: tuple[str, ...]
    if _SEAT.match(text):
        starts = ("deed", "seated_deed", "table")
    elif any(name.casefold() == first_word for name in names):
        starts = ("deed", "table", "game")
    else:
        starts = ("table", "game", "deed")
    for start in (*starts, "shared_deed") if _SHARES.search(text) else starts:
        try:
            yield notes_parser().parse(_with_names_as_words(text, names, start), start=start)
        except UnexpectedInput as error:
            yield error


def parse(statement: Statement, names: Collection[str]) -> Tree[Token] | None:
    trees = (result for result in attempts(statement, names) if isinstance(result, Tree))
    return next((tree for tree in trees if _plausible(statement, tree)), None)


def read(statement: Statement, names: Collection[str]) -> list[Reading] | None:
    """One statement, or several that were run together with commas or with nothing."""
    if tree := parse(statement, names):
        return [(statement, tree)]
    breaks = list(_BREAK.finditer(statement.text))
    if len(breaks) > _MOST_BREAKS:
        return None
    # Working from the end, so that each tail is read once.
    tails: list[tuple[int, list[Reading]]] = [(len(statement.text), [])]
    for gap in [*reversed(breaks), None]:
        start = gap.end() if gap else 0
        if gap and not _may_start_a_statement(statement.text[start:], gap[0], names):
            continue
        for end, rest in tails:
            part = statement.part(start, end)
            if tree := parse(part, names):
                if gap is None:
                    return [(part, tree), *rest]
                tails.append((gap.start(), [(part, tree), *rest]))
                break
    return None


def _may_start_a_statement(text: str, gap: str, names: Collection[str]) -> bool:
    """A mistyped card or verb must not pass for the name of another player."""
    word = text.partition(" ")[0].rstrip(":,")
    if any(word.casefold() == name.casefold() for name in names):
        return True
    keyword = word.lower() in (
        "board",
        "flop",
        "turn",
        "river",
        "pot",
        "main",
        "side",
        "rake",
        "button",
    )
    like_cards = re.fullmatch(r"(?i)(?:[\dTJQKA].?)++", word) and not re.fullmatch(
        r"[A-Z][a-z]{2,}", word
    )
    return keyword or (not like_cards and (gap != " " or word[:1].isupper()))


def _with_names_as_words(text: str, names: Collection[str], start: str) -> str:
    """Disguise each seated name as a single word of the same length, where a name can stand."""
    if '"' in text or start == "game" or (start == "table" and not _NAMES_OTHERS.match(text)):
        return text
    where = {"table": r"(?<=[\s:,])", "shared_deed": r"(?<![^\s:,])"}.get(start, "^")
    for name in sorted(filter(_DELIMITER.search, names), key=len, reverse=True):
        # A name that is only digits would swallow amounts, so that one has to be quoted.
        if not name.replace(".", "").isdigit() and not _SEAT.fullmatch(name):
            text = re.sub(rf"(?i){where}{re.escape(name)}(?![^\s:,])", "_" * len(name), text)
    return text


def game_words(tree: Tree[Token]) -> str:
    return " ".join(t for t in tree.children if isinstance(t, Token) and t.type == "GAME_WORD")


def names_a_game(tree: Tree[Token]) -> bool:
    return tree.data == "game" and bool(recognise(game_words(tree)).rest)


def _plausible(statement: Statement, tree: Tree[Token]) -> bool:
    if tree.data == "game":
        name = recognise(game_words(tree))
        if name.rest:
            return bool(name.id or _OTHER_GAMES.fullmatch(name.rest)) and not name.rest.isdigit()
        return bool(name.structure) or not game_words(tree)
    seat = _SEAT.match(statement.text)
    if seat and (tree.data == "seated_deed" or (tree.data == "deed" and seat[1])):
        # `Seat 1: Ann 25` is a stack and `Seat 2: AJ` a name, though both could be ranks.
        bare = list(tree.find_data("cards"))
        return all(_SUITED.fullmatch("".join(map(str, cards.children))) for cards in bare)
    return True
