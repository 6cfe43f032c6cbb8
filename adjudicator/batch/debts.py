"""Who was overpaid and underpaid across an audit, counting each hand once."""

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct

from adjudicator.batch.identity import fingerprint
from adjudicator.batch.scratch import as_bytes, as_text, scratch_database
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Ruling, Severity, Transfer
from adjudicator.report.claims import Claim, Standing, currency_of, kind_of, show_sum
from adjudicator.report.tally import SHOWN, Balance, Tally

_OWED, _OVERPAID = 1, -1
_HANDS_IN_A_ROW = 100  # More would not fit in a spreadsheet's cell.

Sum = TypeVar("Sum", Balance, Claim)


class Debt(Struct, frozen=True):
    """What one player is owed, or was overpaid, in one hand. None is the house."""

    site: str
    currency: str
    player: str | None
    amount: Chips
    house_kept: Chips  # The part of what is owed that no other player got.
    where: str


def claim_of(hand: Hand, ruling: Ruling, standing: Standing) -> Claim:
    if standing is Standing.SUSPECTED:
        transfers = ruling.suspected
        grounds = [finding for finding in ruling.findings if finding.severity is Severity.NOTE]
    else:
        transfers, grounds = ruling.corrections, (ruling.violations or ruling.findings)[-1:]
    return Claim(
        fingerprint(hand, ruling),
        standing,
        ruling.source,
        ruling.line,
        ruling.hand,
        ruling.site,
        ruling.time,
        currency_of(ruling),
        tuple(
            Transfer(_person(ruling, move.payer), _person(ruling, move.payee), move.amount)
            for move in transfers
        ),
        kind_of(ruling, grounds[-1]) if grounds else None,
        " ".join(finding.message for finding in grounds),
    )


def _person(ruling: Ruling, name: str | None) -> str | None:
    """Name a player. An anonymous position is somebody else in each hand, so add its hand."""
    if name is None or not ruling.anonymous:
        return name
    seats = [f"seat {seat.number} of " for seat in ruling.seats if seat.player == name]
    return f"{name} ({''.join(seats)}hand {ruling.hand})"


class Debts:
    """An audit's claims and debts, in temporary databases so that memory stays flat."""

    def __init__(self) -> None:
        self._has_claims, self._copies = False, 0
        self._claims = scratch_database(
            "CREATE TABLE claim (standing, key, claim, UNIQUE (standing, key))"
        )
        self._debts = scratch_database(
            "CREATE TABLE debt (site, currency, player, amount, house_kept, place)"
        )

    def add(self, claims: list[Claim]) -> None:
        for claim in claims:
            self._has_claims = True
            row = str(claim.standing), claim.key, pickle.dumps(claim)
            added = self._claims().execute("INSERT OR IGNORE INTO claim VALUES (?,?,?)", row)
            if claim.standing is Standing.OWED and added.rowcount:
                self._debts().executemany("INSERT INTO debt VALUES (?,?,?,?,?,?)", _rows(claim))
            elif claim.standing is Standing.OWED:
                self._copies += 1

    def claims(self, standing: Standing) -> Iterator[Claim]:
        """Yield the claims of one standing, in input order."""
        query = "SELECT claim FROM claim WHERE +standing = ? ORDER BY rowid"
        for (claim,) in self._claims().execute(query, (str(standing),)) if self._has_claims else ():
            yield pickle.loads(claim)

    def _debts_of_sign(self, sign: int) -> Iterator[Debt]:
        """Yield what is owed, or what was overpaid, with one player's debts together."""
        query = "SELECT * FROM debt ORDER BY site, currency, player, rowid"
        for site, unit, player, amount, kept, where in (
            self._debts().execute(query) if self._has_claims else ()
        ):
            if (size := sign * int(amount)) > 0:
                yield Debt(site, unit, as_text(player) or None, size, int(kept), as_text(where))

    def _by_player(self, sign: int) -> Iterator[tuple[Balance, Iterator[Debt]]]:
        account_of = attrgetter("player", "site", "currency")
        for account, debts in groupby(self._debts_of_sign(sign), account_of):
            yield Balance(*account), debts

    def sum_up(self, tally: Tally) -> None:
        for standing in Standing:
            for claim in self.claims(standing):
                tally.count_claim(claim)
            tally.largest[standing] = _largest(self.claims(standing))
        for debt in self._debts_of_sign(_OWED):
            tally.house_kept += Counter({debt.currency: debt.house_kept})
            if debt.player is None:
                tally.owed_to_house[debt.currency] += debt.amount
        tally.copies = self._copies
        tally.underpaid, tally.overpaid = (_largest(self._balances(s)) for s in (_OWED, _OVERPAID))

    def _balances(self, sign: int) -> Iterator[Balance]:
        for account, debts in self._by_player(sign):
            yield account._replace(amount=sum(debt.amount for debt in debts))

    def refunds_csv(self) -> Iterator[str]:
        """Yield the refunds' CSV. Every hand is named, so a player may have several rows."""
        from adjudicator.report.spreadsheet import csv_heading, csv_row  # Few runs need it.

        yield csv_heading("player site currency owed hands where overpaid amounts house_kept")
        for sign in (_OWED, _OVERPAID):
            for (player, site, currency, _), debts in self._by_player(sign):
                while player is not None and (some := list(islice(debts, _HANDS_IN_A_ROW))):
                    total = sum(debt.amount for debt in some)
                    sums = (total, 0) if sign == _OWED else (0, total)
                    owed, overpaid = (show_sum(each, currency) for each in sums)
                    where = " | ".join(debt.where for debt in some)
                    amounts = " | ".join(show_sum(debt.amount, currency) for debt in some)
                    kept = show_sum(sum(debt.house_kept for debt in some), currency)
                    yield csv_row(
                        (player, site, currency, owed, len(some), where, overpaid, amounts, kept)
                    )


def _rows(claim: Claim) -> Iterator[tuple[object, ...]]:
    """Yield each party's row of the debt table. The house has an empty name, as no player can."""
    for player, amount in claim.nets.items():
        from_the_house = (t.amount for t in claim.transfers if (t.payer, t.payee) == (None, player))
        kept = min(sum(from_the_house), max(amount, 0))
        name, where = as_bytes(player or ""), as_bytes(claim.where)
        yield claim.site, claim.currency, name, str(amount), str(kept), where


def _largest(sums: Iterable[Sum]) -> list[Sum]:
    """Pick the largest few in each currency, since dollars and chips do not compare."""
    kept: dict[str, list[tuple[Chips, Sum]]] = {}
    for each in sums:
        leaders = kept.setdefault(each.currency, [])
        leaders.append((each.amount, each))
        leaders.sort(key=lambda leader: -leader[0])
        del leaders[SHOWN:]
    return [each for currency in sorted(kept) for _, each in kept[currency]]
