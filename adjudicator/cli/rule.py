"""`adjudicator rule`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from adjudicator.cli.common import HouseOption, default_house, fail, named_house
from adjudicator.cli.options import ExitZeroOption, OutputOption, StyleOption
from adjudicator.cli.output import output_to, protect_inputs
from adjudicator.model.ruling import Answer
from adjudicator.model.safe_text import visible
from adjudicator.report.style import Style

if TYPE_CHECKING:
    from adjudicator.batch.referee import Referee


def rule(
    notes: Annotated[
        list[str] | None,
        typer.Argument(metavar='["NOTES"]', help="The facts, in your own words."),
    ] = None,
    house: HouseOption = None,
    style: StyleOption = Style.TEXT,
    output: OutputOption = None,
    exit_zero: ExitZeroOption = False,
) -> None:
    """Rule on a dispute from one line of notes.

    Give the game, the board, the pots, each hand, and what was paid if anything was. At a
    terminal it asks for whatever is missing, or with no notes for each fact in turn. Piped input
    is read as notes. Free words give a draft to confirm, and plain notes a ruling.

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
    protect_inputs([output], [] if notes else ["-"], house)
    at_a_terminal = sys.stdin.isatty()
    given = "" if at_a_terminal and not notes else _given(notes)
    # A script that only happens to run in a terminal must never be kept waiting.
    watched = style is Style.TEXT and output is None and sys.stdout.isatty()
    heard = None
    if at_a_terminal and (not notes or (watched and _leaves_a_question(referee, given))):
        from adjudicator.cli.interview import Interview

        heard = Interview(referee, given).conduct()
    with output_to(output, for_a_terminal=style is Style.TEXT) as stream:
        job = Job(referee, style, keep_all=True)
        reporter = Reporter(job, stream)
        reporter.add(job.judge(iter([heard]) if heard else read_notes(given, "<notes>")))
        if not reporter.tally.hands:
            fail("The notes are empty. See 'adjudicator rule --help'.")
        reporter.finish()
    if heard:
        where = sys.stdout if style is Style.TEXT else sys.stderr
        print("\nYour notes, to keep or to give to 'adjudicator rule':", file=where)
        print(visible(heard.text), file=where)
    raise typer.Exit(exit_status(reporter.tally, exit_zero))


def _leaves_a_question(referee: "Referee", notes: str) -> bool:
    from adjudicator.readers.notes import read_notes

    return [referee.rule(hand).answer for hand in read_notes(notes, "")] == [Answer.NEED_A_FACT]


def _given(notes: list[str] | None) -> str:
    from adjudicator.readers.decoding import tidy

    return tidy(" ".join(notes)) if notes and notes != ["-"] else _piped()


def _piped() -> str:
    from adjudicator.readers.decoding import NotTextError, blocks
    from adjudicator.readers.limits import MAX_WHOLE_FILE
    from adjudicator.readers.retyping import from_rich_text, is_rich_text

    text = ""
    try:
        for block in blocks(sys.stdin.buffer):
            text += block
            if len(text) > MAX_WHOLE_FILE:
                fail("That is too much for 'rule'. Use 'adjudicator check -'.")
        return from_rich_text(text) if is_rich_text(text) else text
    except NotTextError as error:
        fail(f"standard input: {error}")
