"""Who was overpaid and underpaid across an audit, counting each hand once."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from adjudicator.model.money import CENT, WHOLE, Chips, show_amount
from adjudicator.model.ruling import Ruling
from adjudicator.report.spreadsheet import csv_heading, csv_row
from adjudicator.report.tally import SHOWN, Balance, Tally

if TYPE_CHECKING:
    from sqlite3 import Connection

_HOUSE = "the house"
_HANDS_NAMED = 20


class Debt(NamedTuple):
    """What one player is owed from one hand. An overpayment is negative."""

    hand_key: bytes
    site: str
    currency: str
    player: str
    amount: Chips
    where: str


def debts_of(ruling: Ruling) -> list[Debt]:
    # Two players' logs of one hand differ, and some formats reuse ids, so the result is in the key.
    identity = (
        ruling.site,
        ruling.hand,
        ruling.table,
        ruling.boards,
        sorted(ruling.due.items()),
        sorted((ruling.paid or {}).items()),
    )
    words = "" if ruling.hand else " ".join(ruling.text.split())
    key = hashlib.sha256(ascii((identity, words)).encode()).digest()[:16]
    currency = "tournament chips" if ruling.tournament else ruling.currency or "chips"
    owed: Counter[str] = Counter()
    for transfer in ruling.corrections:
        owed[transfer.payee or _HOUSE] += transfer.amount
        owed[transfer.payer or _HOUSE] -= transfer.amount
    where = f"hand {ruling.hand}" if ruling.hand else f"{ruling.source}:{ruling.line}"
    return [
        Debt(key, ruling.site, currency, name, amount, where)
        for name, amount in owed.items()
        if amount
    ]


class Debts:
    """Kept in a temporary database, so that memory does not grow with the number of faults."""

    def __init__(self) -> None:
        self._database: Connection | None = None

    def add(self, debts: list[Debt]) -> None:
        if not debts:
            return
        if self._database is None:
            import sqlite3

            self._database = sqlite3.connect("")
            self._database.execute(
                "CREATE TABLE debt "
                "(hand, site, currency, player, amount, place, UNIQUE (hand, player))"
            )
        rows = [
            (d.hand_key, d.site, d.currency, _bytes(d.player), str(d.amount), _bytes(d.where))
            for d in debts
        ]
        self._database.executemany("INSERT OR IGNORE INTO debt VALUES (?, ?, ?, ?, ?, ?)", rows)

    def _totals(self, sign: int) -> Iterator[tuple[Balance, int, list[str]]]:
        """For each player owed (1) or overpaid (-1): the sum, how many hands, and the first few."""
        query = "SELECT site, currency, player, amount, place FROM debt ORDER BY 1, 2, 3, rowid"
        rows: Iterable[tuple[str, str, bytes, str, bytes]] = (
            self._database.execute(query) if self._database else ()
        )
        for (site, currency, player), group in groupby(rows, lambda row: row[:3]):
            total, hands, places = 0, 0, []
            for *_, amount, place in group:
                if sign * int(amount) > 0:
                    total, hands = total + sign * int(amount), hands + 1
                    places += [_text(place)] * (hands <= _HANDS_NAMED)
            if total:
                yield Balance(_text(player), site, currency, total), hands, places

    def sum_up(self, tally: Tally) -> None:
        for balance, _, _ in self._totals(1):
            tally.misplaced[balance.currency] = (
                tally.misplaced.get(balance.currency, 0) + balance.amount
            )
        tally.underpaid, tally.overpaid = (
            heapq.nlargest(SHOWN, (total[0] for total in self._totals(sign)), attrgetter("amount"))
            for sign in (1, -1)
        )

    def refunds_csv(self) -> Iterator[str]:
        yield csv_heading("player site currency owed hands where")
        for (player, site, currency, owed), hands, places in self._totals(1):
            if player != _HOUSE:
                figure = show_amount(owed, WHOLE if currency.endswith("chips") else CENT)
                where = " | ".join(places + ["..."] * (hands > len(places)))
                yield csv_row((player, site, currency, figure, hands, where))

    def close(self) -> None:
        if self._database:
            self._database.close()


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def _text(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")
