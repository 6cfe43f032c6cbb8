"""The money at stake in one hand, as an audit lists it."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from adjudicator.model.money import CENT, WHOLE, Chips, show_amount
from adjudicator.model.ruling import Finding, Ruling, Severity, Transfer

_MISPAID = "wrong-award"


class FindingKind(NamedTuple):
    """Findings that probably have one cause."""

    rule: str
    site: str
    mistake: str
    severity: Severity


class Standing(StrEnum):
    """How far a claim is established."""

    OWED = "owed"
    SUSPECTED = "suspected"
    ACCEPTED = "accepted"  # It was owed, and a baseline has settled the matter.


class Claim(Struct, frozen=True):
    """The chips that one hand owes, or is suspected to owe, and where the hand is."""

    key: bytes  # The same for every copy of the hand.
    standing: Standing
    source: str
    line: int
    hand: str | None
    site: str
    time: str | None
    currency: str
    transfers: tuple[Transfer, ...]
    kind: FindingKind | None
    why: str

    @property
    def nets(self) -> Counter[str | None]:
        """What each party is owed. An overpayment is negative, and None is the house."""
        nets: Counter[str | None] = Counter()
        for transfer in self.transfers:
            nets[transfer.payee] += transfer.amount
            nets[transfer.payer] -= transfer.amount
        return nets

    @property
    def amount(self) -> Chips:
        return (+self.nets).total()

    @property
    def where(self) -> str:
        return whereabouts(self.source, self.line, self.hand)


def whereabouts(source: str, line: int, hand: str | None) -> str:
    return f"hand {hand} at {source}:{line}" if hand else f"{source}:{line}"


def kind_of(ruling: Ruling, finding: Finding) -> FindingKind:
    mistake = "".join(ruling.mistakes[:1]) if finding.rule == _MISPAID else ""
    return FindingKind(finding.rule, ruling.site, mistake, finding.severity)


def currency_of(ruling: Ruling) -> str:
    return "tournament chips" if ruling.tournament else ruling.currency or "chips"


def show_sum(amount: Chips, currency: str) -> str:
    """Write money with its cents, and chips without."""
    return show_amount(amount, WHOLE if currency.endswith("chips") else CENT)
