"""`adjudicator replay`."""

from pathlib import Path
from typing import Annotated

import typer

from adjudicator.cli.common import HouseOption, default_house, fail, named_house, warn
from adjudicator.cli.options import ExitZeroOption, HandOption
from adjudicator.cli.output import output_to


def replay(
    path: Annotated[
        Path,
        typer.Argument(
            metavar="PATH", readable=False, help="A file or folder, or - for standard input."
        ),
    ],
    hand: HandOption = None,
    house: HouseOption = None,
    exit_zero: ExitZeroOption = False,
) -> None:
    """Show one hand street by street, with each finding where it happened.

    \b
    Example:
      adjudicator replay night.txt --hand 42
    """
    from adjudicator.batch.referee import Referee
    from adjudicator.cli.hands import HandSource
    from adjudicator.cli.reporter import exit_status, page_on
    from adjudicator.engine.betting.round_ends import round_ends
    from adjudicator.report.tally import Tally
    from adjudicator.report.terminal.replay import Replay

    referee = Referee(named_house(house), default_house())
    hands = iter(HandSource([str(path)], hand))
    chosen = next(hands, None)
    if chosen is None:
        fail("No hand was found." if hand is None else f"No hand has the id '{hand}'.")
    if hand is None and next(hands, None):
        warn("adjudicator: This is the first of several hands. Choose another with --hand ID.")
    ruling, tally = referee.rule(chosen), Tally()
    rounds = {} if ruling.problem else round_ends(chosen, referee.house_for(chosen))
    tally.count(ruling)
    with output_to(None, for_a_terminal=True):
        page = page_on()
        Replay(page, chosen, ruling, rounds).write()
        page.print()
    raise typer.Exit(exit_status(tally, exit_zero))
