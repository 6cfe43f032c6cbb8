"""`adjudicator rule`."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from adjudicator.cli.common import HouseOption, default_house, fail, named_house
from adjudicator.cli.options import ExitZeroOption, OutputOption, StyleOption
from adjudicator.cli.output import output_to, protect_inputs
from adjudicator.model.safe_text import visible
from adjudicator.report.style import Style


def rule(
    notes: Annotated[
        list[str] | None,
        typer.Argument(metavar='["NOTES"]', help="The facts, with ; between them."),
    ] = None,
    house: HouseOption = None,
    style: StyleOption = Style.TEXT,
    output: OutputOption = None,
    exit_zero: ExitZeroOption = False,
) -> None:
    """Rule on a dispute from one line of notes.

    Give the game, the board, the pots, each hand, and what was paid if anything was. With no
    notes it asks for them one at a time. Piped input is read as notes.

    \b
    Examples:
      adjudicator rule "cp8; board 2h3d7cKsQh; pot 101; Ann Ac4d; Cy KhKd"
      adjudicator rule "pineapple; board 2h9hKc7d4s; pot 80; Ann has 3 cards; Ben QdQs"
      adjudicator rule "holdem; flop Qd4s9h; Ann bets 20; Ben raises to 30"
      adjudicator rule
    """
    from adjudicator.batch.referee import Referee
    from adjudicator.batch.work import Job
    from adjudicator.cli.reporter import Reporter, exit_status
    from adjudicator.readers.notes import read_notes

    referee = Referee(named_house(house), default_house())
    asked = not notes and sys.stdin.isatty()
    protect_inputs([output], [] if notes else ["-"], house)
    if asked:
        from adjudicator.cli.interview import Interview

        text = Interview(referee).conduct()
    else:
        text = _given(notes)
    with output_to(output, for_a_terminal=style is Style.TEXT) as stream:
        job = Job(referee, style, keep_all=True)
        reporter = Reporter(job, stream)
        reporter.add(job.judge(read_notes(text, "<notes>")))
        if not reporter.tally.hands:
            fail("The notes are empty. See 'adjudicator rule --help'.")
        with closing(reporter.debts):
            reporter.finish()
    if asked:
        where = sys.stdout if style is Style.TEXT else sys.stderr
        print(
            f"\nYour notes, to keep or to give to 'adjudicator rule':\n{visible(text)}", file=where
        )
    raise typer.Exit(exit_status(reporter.tally, exit_zero))


def _given(notes: list[str] | None) -> str:
    from adjudicator.readers.decoding import NotTextError, blocks, tidy
    from adjudicator.readers.limits import MAX_WHOLE_FILE

    if notes and notes != ["-"]:
        return tidy(" ".join(notes))
    text = ""
    try:
        for block in blocks(sys.stdin.buffer):
            text += block
            if len(text) > MAX_WHOLE_FILE:
                fail("That is too much for 'rule'. Use 'adjudicator check -'.")
    except NotTextError as error:
        fail(f"standard input: {error}")
    return text
