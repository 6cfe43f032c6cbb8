"""The commands. This is the only layer that prints or exits.

Only the command that is named is loaded, and it imports what it needs when it runs, so that a
typed ruling starts quickly.
"""

import signal
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from adjudicator.batch.signals import INTERRUPTED, interrupt_once, on_stop
from adjudicator.cli.streams import guarded_streams
from adjudicator.version import __version__

# Each command, and the module here that holds it.
COMMANDS = {
    "rule": "rule",
    "desk": "desk",
    "incidents": "incidents",
    "check": "check",
    "fairness": "fairness",
    "replay": "replay",
    "convert": "convert",
    "explain": "reference",
    "houses": "reference",
    "odds": "odds",
}


def app_with(commands: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in commands:
        app.command()(getattr(import_module(f"{__name__}.{COMMANDS[name]}"), name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"adjudicator {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Show the version and exit.", callback=_show_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Settles poker disputes: replays a hand and prints a cited ruling.

    \b
    Example:
      adjudicator rule "cp8; board 2h3d7cKsQh; pot 101; Ann Ac4d; Cy KhKd"
    """


def main() -> None:
    try:
        on_stop(interrupt_once)
        app = app_with([name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS)
        with guarded_streams():
            app(prog_name="adjudicator", windows_expand_args=False)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        on_stop(signal.SIG_IGN)  # Only leaving is left.
