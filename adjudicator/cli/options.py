"""The options that more than one command takes."""

from pathlib import Path
from typing import Annotated

import typer

from adjudicator.report.style import Style

StyleOption = Annotated[
    Style, typer.Option("--format", case_sensitive=False, help="How to write the rulings.")
]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write to this file, not the screen."),
]
ExitZeroOption = Annotated[
    bool,
    typer.Option(
        "--exit-zero", help="Exit 0 even if a hand breaks a rule or is not fully checked."
    ),
]
HandOption = Annotated[
    str | None, typer.Option("--hand", metavar="ID", help="Only the hand with this id.")
]
PathsArgument = Annotated[
    list[Path],
    typer.Argument(
        metavar="PATH...",
        readable=False,
        help="Files, folders, wildcards, zip, tar or compressed files, or - for standard input.",
    ),
]
