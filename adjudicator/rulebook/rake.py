"""A house's posted rake: its percentage, its caps by stakes and players, and its jackpot drop."""

from decimal import Decimal
from typing import Any

from adjudicator.model.money import WHOLE, Chips
from adjudicator.model.words import did_you_mean

Schedule = dict[str, Any]  # As a house file writes it, in whole chips or money.

_AMOUNTS = ("percent", "cap", "jackpot", "jackpot_from")
_CAP_ROW = ("big_blind", "players", "percent", "cap")


def checked_schedule(value: object) -> Schedule:
    schedule = _table(value, (*_AMOUNTS, "no_flop_no_drop", "caps"))
    if not isinstance(schedule.get("no_flop_no_drop", True), bool):
        raise ValueError("line 'no_flop_no_drop' must be true or false.")
    if not isinstance(rows := schedule.get("caps", []), list):
        raise ValueError("line 'caps' must be a list of tables.")
    for row in rows:
        if "cap" not in _table(row, _CAP_ROW):
            raise ValueError("has a row of 'caps' with no 'cap'.")
    return schedule


def _table(value: object, keys: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"must be a table of {', '.join(keys)}.")
    for key, figure in value.items():
        if key not in keys:
            raise ValueError(f"has no line '{key}'.{did_you_mean(key, keys)}")
        most = 100 if key == "percent" else 10**9
        is_a_figure = key in _AMOUNTS or key in _CAP_ROW
        if is_a_figure and (type(figure) not in (int, float) or not 0 <= figure <= most):
            raise ValueError(f"line '{key}' must be a number from 0 to {most:,}.")
    return value


def is_posted(schedule: Schedule) -> bool:
    return bool(schedule["percent"] or schedule["cap"] or schedule["jackpot"] or schedule["caps"])


def most_raked(
    schedule: Schedule,
    pot: Chips,
    big_blind: Chips,
    players: int,
    flop: bool,
    chip: Chips,
    up: bool,
) -> Chips:
    """The rake and the jackpot drop together. A part of a chip is rounded `up` or down."""
    if schedule["no_flop_no_drop"] and not flop:
        return 0
    fitting = (
        row
        for row in schedule["caps"]
        if players <= row.get("players", players)
        and ("big_blind" not in row or 0 < big_blind <= _hundredths(row["big_blind"]))
    )
    # The lowest stakes and then the fewest players that cover this hand, in any order of rows.
    row: Schedule = min(fitting, key=_narrowness, default={})
    terms = schedule | row
    share, unit = pot * _hundredths(terms["percent"] or 100), 100 * WHOLE * chip
    rake = (-(-share // unit) if up else share // unit) * chip
    if terms["cap"] or row or not terms["percent"]:
        rake = min(rake, _hundredths(terms["cap"]))
    jackpot = _hundredths(terms["jackpot"]) if pot >= _hundredths(terms["jackpot_from"]) else 0
    return min(pot, rake + jackpot)


def _narrowness(row: dict[str, Any]) -> tuple[float, float]:
    return row.get("big_blind", float("inf")), row.get("players", float("inf"))


def _hundredths(figure: float) -> int:
    return round(Decimal(str(figure)) * WHOLE)
