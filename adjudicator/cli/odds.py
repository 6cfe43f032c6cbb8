"""`adjudicator odds`. NumPy and Rich load inside it, so that other commands start quickly."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from adjudicator.cli.common import HouseOption, chosen_house, console, fail
from adjudicator.model.cards import DECK, Card, Cards
from adjudicator.model.words import counted
from adjudicator.rulebook.houses import STANDARD, load_house


class OddsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def odds(
    house: HouseOption = None,
    output_format: Annotated[
        OddsFormat, typer.Option("--format", help="Text for people, or JSON for scripts.")
    ] = OddsFormat.TEXT,
    hand: Annotated[
        str | None,
        typer.Option(metavar="CARDS", help="Advise on these three cards, such as 'Qs Jd 4c'."),
    ] = None,
    turn: Annotated[
        str | None,
        typer.Option(metavar="CARD", help="With --hand: weigh raising on this first board card."),
    ] = None,
) -> None:
    """No Flop Pineapple: the exact house edge and best play, for any pay table.

    Example: adjudicator odds --hand "Qs Jd 4c" --turn 9h
    """
    held, turned = _hand_and_turn(hand, turn)
    rules = chosen_house(house) or load_house(STANDARD)

    from adjudicator.engine.no_flop.odds import advise, game_odds
    from adjudicator.report.terminal.odds import advice_json, advice_report, game_json, game_report

    out = console()
    if held:
        advice = advise(held, rules)
        record, report = advice_json(advice, turned), advice_report(advice, turned)
    else:
        with _progress_bar() as progress:
            game = game_odds(rules, progress)
        record, report = game_json(game), game_report(game, out.width)
    if output_format is OddsFormat.JSON:
        typer.echo(json.dumps(record, indent=2))
    else:
        out.print(report)


def _hand_and_turn(hand: str | None, turn: str | None) -> tuple[Cards, Card | None]:
    if hand is None:
        if turn is not None:
            fail('--turn needs the three cards dealt as well, such as --hand "Qs Jd 4c".')
        return (), None
    held = _cards("--hand", hand, 3, example='"Qs Jd 4c"')
    if turn is None:
        return held, None
    (turned,) = _cards("--turn", turn, 1, example="9h")
    if turned in held:
        fail(f"--turn is {turned}, which is already in --hand.")
    return held, turned


def _cards(option: str, text: str, count: int, example: str) -> Cards:
    from adjudicator.readers.common.values import parse_cards

    usage = f"{option} takes {counted(count, 'card')}, such as {example}"
    try:
        cards = parse_cards(text)
    except ValueError as error:
        fail(f"{usage}: {error}")
    if len(cards) != count:
        fail(f"{usage}, not {len(cards)}.")
    for card in cards:
        if card not in DECK:
            fail(f"{option} needs the rank and suit of every card, such as {example}.")
        if cards.count(card) > 1:
            fail(f"{option} has {card} more than once.")
    return cards


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.progress import Progress

    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.file.isatty()) as bar:
        task = bar.add_task("Dealing every board", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
