"""`adjudicator check`."""

from contextlib import closing, nullcontext
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from adjudicator.cli.common import (
    HouseOption,
    complete_rule,
    default_house,
    fail,
    known_rule,
    named_house,
    warn,
)
from adjudicator.cli.options import (
    ExitZeroOption,
    HandOption,
    OutputOption,
    PathsArgument,
    StyleOption,
)
from adjudicator.cli.output import output_to, protect_inputs
from adjudicator.report.style import Style


def _day(help_: str) -> Any:
    return typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help=help_)


def check(
    paths: PathsArgument,
    house: HouseOption = None,
    style: StyleOption = Style.TEXT,
    output: OutputOption = None,
    hand: HandOption = None,
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only hands with this player. May be repeated."),
    ] = None,
    since: Annotated[datetime | None, _day("Only hands of this day or later.")] = None,
    until: Annotated[datetime | None, _day("Only hands of this day or earlier.")] = None,
    select: Annotated[
        list[str] | None,
        typer.Option(
            metavar="RULES",
            autocompletion=complete_rule,
            help="Report only these rule ids, with commas between.",
        ),
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(
            metavar="RULES", autocompletion=complete_rule, help="Do not report these rule ids."
        ),
    ] = None,
    refunds: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Also list who is owed what.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            "--jobs", "-j", metavar="N", min=1, help="Processes to use. [default: every core]"
        ),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send the work to this Dask cluster.")
    ] = None,
    exit_zero: ExitZeroOption = False,
) -> None:
    """Rule on every hand in some logs or table notes.

    The format is detected from the content. Exit status: 0 all clean, 1 a violation, 2 bad usage
    or no hand found, 3 something could not be fully checked.

    \b
    Examples:
      adjudicator check night.txt
      adjudicator check logs/ --format csv --output audit.csv --refunds owed.csv
      adjudicator check logs/ --player Marlo --since 2026-03-01
    """
    from adjudicator.batch.files import Files
    from adjudicator.batch.pool import PoolError
    from adjudicator.batch.referee import Referee
    from adjudicator.batch.selection import Selection
    from adjudicator.batch.work import Job
    from adjudicator.batch.workers import results
    from adjudicator.cli.progress import Progress
    from adjudicator.cli.reporter import Reporter, exit_status

    files = Files([str(path) for path in paths])
    selection = Selection(
        hand,
        frozenset(name.casefold() for name in player or ()),
        *(day.date().isoformat() if day else None for day in (since, until)),
    )
    job = Job(
        Referee(named_house(house), default_house(), _ignored(select, ignore)),
        style,
        selection,
        keep_all=hand is not None,
    )
    protect_inputs([output, refunds], files.paths, house)
    with (
        output_to(refunds) if refunds else nullcontext() as refunds_file,
        output_to(output, for_a_terminal=style is Style.TEXT) as stream,
    ):
        reporter = Reporter(job, stream)
        try:
            with (
                Progress(files, stream) as progress,
                closing(results(job, files, jobs, scheduler)) as work,
            ):
                for result in work:
                    with progress.advance(result):
                        reporter.add(result)
        except PoolError as error:
            fail(str(error))
        if not reporter.tally.hands:
            for fault in reporter.tally.files:
                if fault.harmless:
                    warn(f"adjudicator: {fault}")
            none = "No hand fits the player and dates given." if selection else "No hand was found."
            fail(none if hand is None else f"No hand has the id '{hand}'.")
        if hand is not None and reporter.tally.hands > 1:
            warn(f"adjudicator: {reporter.tally.hands} hands have the id '{hand}'. Each is shown.")
        reporter.finish()
        if refunds_file:
            refunds_file.writelines(reporter.debts.refunds_csv())
    raise typer.Exit(exit_status(reporter.tally, exit_zero))


def _ignored(select: list[str] | None, ignore: list[str] | None) -> frozenset[str]:
    if not select and not ignore:
        return frozenset()
    from adjudicator.rulebook.rules import rules

    selected, ignored = (
        [known_rule(name) for name in ",".join(given or ()).replace(",", " ").split()]
        for given in (select, ignore)
    )
    return frozenset(
        rule for rule in rules() if rule in ignored or (selected and rule not in selected)
    )
