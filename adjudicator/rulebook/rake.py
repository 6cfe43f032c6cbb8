"""A house's posted rake: its percentage, its caps by stakes and players, and its jackpot drop."""

from decimal import Decimal
from typing import Any

from msgspec import Struct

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


class RakedPot(Struct, frozen=True):
    amount: Chips
    big_blind: Chips
    players: int
    saw_a_flop: bool
    chip: Chips


def most_raked(schedule: Schedule, pot: RakedPot, round_up: bool) -> Chips | None:
    """Work out the most rake and jackpot drop together, or None if the schedule has no cover."""
    if schedule.get("no_flop_no_drop", True) and not pot.saw_a_flop:
        return 0
    # The lowest stakes and then the fewest players that cover this hand, in any order of rows.
    fitting = (row for row in schedule.get("caps", ()) if _covers(row, pot))
    row: Schedule = min(fitting, key=_narrowness, default={})
    terms = schedule | row
    if "percent" not in terms and "cap" not in terms:
        return None
    share, unit = pot.amount * _hundredths(terms.get("percent", 100)), 100 * WHOLE * pot.chip
    rake = (-(-share // unit) if round_up else share // unit) * pot.chip
    if "cap" in terms:
        rake = min(rake, _hundredths(terms["cap"]))
    if pot.amount >= _hundredths(terms.get("jackpot_from", 0)):
        rake += _hundredths(terms.get("jackpot", 0))
    return min(pot.amount, rake)


def _covers(row: Schedule, pot: RakedPot) -> bool:
    stakes_fit = "big_blind" not in row or 0 < pot.big_blind <= _hundredths(row["big_blind"])
    return bool(stakes_fit and pot.players <= row.get("players", pot.players))


def _narrowness(row: dict[str, Any]) -> tuple[float, float]:
    return row.get("big_blind", float("inf")), row.get("players", float("inf"))


def _hundredths(figure: float) -> int:
    return round(Decimal(str(figure)) * WHOLE)
