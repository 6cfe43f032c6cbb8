"""Ways to run the commands, and some hands to give them."""

import json
import os
import signal
import sys
from functools import cache

import pytest
from typer.testing import CliRunner

from adjudicator.cli import COMMANDS, app_with
from tests.benchmarks.hands import hands

COMMAND = [sys.executable, "-m", "adjudicator"]
PATIENCE = 120  # Seconds. Only a hang takes this long.

UNPAID = "holdem; board 2h9hKc7d4s; pot 80; Ann AsAd; Ben QdQs"
CLEAN = f"{UNPAID}; Ann wins 80"
WRONG = f"{UNPAID}; Ben wins 80"
UNREADABLE = "holdem; board 2h9hKx7d4s; pot 80; Ann AsAd; Ben QdQs"

app = app_with(COMMANDS)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or terminals")


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **options)


def records(*arguments):
    output = run("check", "--format", "jsonl", *arguments).stdout
    return [json.loads(line) for line in output.splitlines()]


def verdicts(*arguments):
    return [record["verdict"] for record in records(*arguments)]


@cache
def site_hands(count):
    return tuple(hands(count))


def log(count):
    return "".join(site_hands(count))


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def words(text):
    """Text without its wrapping and alignment."""
    return " ".join(text.split())


def heed_signals():
    """For a child of a test run that ignores them, as one started in the background does."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
