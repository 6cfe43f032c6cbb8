"""Loads the labelled notes in labelled/."""

import tomllib
from decimal import Decimal
from pathlib import Path

from adjudicator.model.ruling import Answer
from tests.support import amounts

FOLDER = Path(__file__).with_name("labelled")


def labelled(name):
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def lines(name):
    text = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def retellings():
    """Plain notes, another telling of them, and whether that one may get a question."""
    for line in lines("retellings"):
        if line.startswith("= "):
            plain = line[2:]
        else:
            yield plain, line.removeprefix("? "), line.startswith("? ")


def asks(ruling):
    assert not ruling.problem or "internal error" not in ruling.problem.message
    return ruling.answer in (Answer.NEED_A_FACT, Answer.CANNOT_READ, Answer.NOT_COVERED)


def due(ruling):
    return wanted(amounts(ruling.due))


def wanted(table):
    return {name.casefold(): Decimal(str(amount)) for name, amount in table.items()}
