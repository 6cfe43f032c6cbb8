"""The running totals of an audit."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field

from adjudicator.model.hand import Problem
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Answer, Ruling, Severity, Verdict
from adjudicator.report.causes import cause_of
from adjudicator.report.claims import Claim, FindingKind, Standing, kind_of, whereabouts
from adjudicator.report.concerns import Concern

SHOWN = 10  # Rows in each list of the summary.
_KINDS_KEPT = 2_000  # A damaged archive can have any number of different bad lines or stakes.
_CLEAN, _UNSUPPORTED = Verdict.CLEAN, Verdict.UNSUPPORTED


class UnreadFile(Struct, frozen=True):
    """A file, or part of one, that was not read. It is `harmless` if it can hold no hand."""

    source: str
    reason: str
    harmless: bool = False
    shown_by_a_hand: bool = False  # The file's last hand is reported as damaged.

    def __str__(self) -> str:
        return f"{self.source}: {self.reason}"


class Balance(NamedTuple):
    """All that one player is owed, or was overpaid, at one site and in one currency."""

    player: str | None  # None is the house.
    site: str
    currency: str
    amount: Chips = 0


class Subtotal(Struct):
    """The count, period and money of one group of findings, claims or unchecked hands."""

    count: int = 0
    days: tuple[str, ...] = ()  # The first and the last.
    money: Counter[str] = field(default_factory=Counter)
    first: str = ""  # Where its first hand is.

    def add(self, count: int, days: tuple[str, ...]) -> None:
        self.count += count
        self.days = _span(self.days + days)


def _span(days: Sequence[str]) -> tuple[str, ...]:
    return (min(days)[:10], max(days)[:10]) if days else ()


class Stake(Struct, frozen=True):
    site: str
    currency: str | None
    big_blind: Chips


class Raked(NamedTuple):
    """The highest share of any pot, and the most from any pot."""

    rate: float = 0
    amount: Chips = 0


def ruling_on_unread(unread: UnreadFile) -> Ruling:
    """Make an unread file's own line of JSON or CSV. Unlike a hand's, it has no site."""
    ruling = Ruling(unread.source, 1, None, "", None, None, "", "")
    ruling.verdict, ruling.answer = Verdict.UNREADABLE, Answer.CANNOT_READ
    ruling.problem = Problem(1, 1, unread.reason, "a file that can be read")
    return ruling


class Tally(Struct):
    """An audit's totals. What a baseline accepts is in `by_site`, and otherwise counted apart."""

    days: tuple[str, ...] = ()  # The first and the last.
    houses: set[str] = field(default_factory=set)
    by_site: Counter[tuple[str, Verdict]] = field(default_factory=Counter)
    groups: dict[FindingKind, Subtotal] = field(default_factory=dict)
    causes: dict[tuple[Verdict, str], Subtotal] = field(default_factory=dict)
    accepted: Counter[str] = field(default_factory=Counter)  # By rule.
    accepted_hands: Counter[Verdict] = field(default_factory=Counter)
    rakes: dict[Stake, Raked] = field(default_factory=dict)
    games_not_covered: Counter[str] = field(default_factory=Counter)
    not_understood: Counter[str] = field(default_factory=Counter)
    files: list[UnreadFile] = field(default_factory=list)
    undated: int = 0  # Hands that a choice of dates left out for having none.
    crashes: int = 0
    # These count each hand once, so they are filled in at the end.
    copies: int = 0  # Of a hand with money misplaced, after the first.
    claims: dict[Standing, Subtotal] = field(default_factory=dict)
    largest: dict[Standing, list[Claim]] = field(default_factory=dict)
    house_kept: Counter[str] = field(default_factory=Counter)  # Both are parts of what is owed.
    owed_to_house: Counter[str] = field(default_factory=Counter)
    overpaid: list[Balance] = field(default_factory=list)
    underpaid: list[Balance] = field(default_factory=list)

    @property
    def hands(self) -> int:
        return self.by_site.total()

    @property
    def not_read(self) -> list[UnreadFile]:
        return [unread for unread in self.files if not unread.harmless]

    @property
    def passed_over(self) -> list[UnreadFile]:
        return [unread for unread in self.files if unread.harmless]

    @property
    def sites(self) -> list[str]:
        return sorted({site for site, _ in self.by_site})

    @property
    def commonest_kinds(self) -> list[tuple[FindingKind, Subtotal]]:
        return sorted(self.groups.items(), key=lambda item: (-item[1].count, item[0]))

    @property
    def commonest_causes(self) -> list[tuple[tuple[Verdict, str], Subtotal]]:
        return sorted(self.causes.items(), key=lambda item: (-item[1].count, item[0]))

    def with_verdict(self, wanted: Verdict) -> int:
        return sum(count for (_, verdict), count in self.by_site.items() if verdict is wanted)

    def with_concern(self, concern: Concern) -> int:
        """Count the hands, files or notes of that sort, less those that are accepted."""
        if concern is Concern.UNREAD_FILE:
            return len(self.not_read)
        if concern is Concern.SUSPECTED:
            return self.claims.get(Standing.SUSPECTED, Subtotal()).count
        if concern is Concern.NOTE:
            return sum(g.count for kind, g in self.groups.items() if kind.severity is Severity.NOTE)
        return self.with_verdict(Verdict(concern)) - self.accepted_hands[Verdict(concern)]

    def money_that_is(self, standing: Standing) -> dict[str, Chips]:
        return dict(sorted(self.claims.get(standing, Subtotal()).money.items()))

    def add_days_and_houses(self, rulings: list[Ruling]) -> None:
        self.days = _span([*self.days, *[ruling.time for ruling in rulings if ruling.time]])
        self.houses |= {ruling.house for ruling in rulings}

    def count(self, ruling: Ruling, is_accepted: bool = False) -> None:
        self.by_site[ruling.site, ruling.verdict] += 1
        for finding in ruling.findings:
            self.count_finding(kind_of(ruling, finding), ruling.time)
        if (taken := ruling.rake + ruling.excess_rake) and ruling.big_blind and ruling.pots:
            pot = ruling.rake + sum([pot.amount for pot in ruling.pots])
            stake = Stake(ruling.site, ruling.currency, ruling.big_blind)
            self._count_rake(stake, taken / pot, taken)
        if is_accepted:
            self.accepted_hands[ruling.verdict] += 1
        elif ruling.verdict is not _CLEAN:
            self._count_gap(ruling)

    def _count_gap(self, ruling: Ruling) -> None:
        if ruling.problem and ruling.problem.wording:
            self.not_understood[ruling.problem.wording[:120]] += 1
        if ruling.verdict is _UNSUPPORTED:
            self.games_not_covered[(ruling.game or "")[:80]] += 1
        elif ruling.verdict is not Verdict.VIOLATION:
            where = whereabouts(ruling.source, ruling.line, ruling.hand)
            self._count_cause(ruling.verdict, cause_of(ruling), 1, where)

    def _count_cause(self, verdict: Verdict, cause: str, count: int, first: str) -> None:
        if len(self.causes) >= _KINDS_KEPT and (verdict, cause) not in self.causes:
            cause = "Other causes."
        self.causes.setdefault((verdict, cause), Subtotal(first=first)).count += count

    def count_finding(self, kind: FindingKind, time: str | None) -> None:
        self.groups.setdefault(kind, Subtotal()).add(1, (time,) if time else ())

    def count_claim(self, claim: Claim) -> None:
        group = self.claims.setdefault(claim.standing, Subtotal())
        group.count += 1
        group.money[claim.currency] += claim.amount
        if claim.standing is Standing.OWED and claim.kind in self.groups:
            self.groups[claim.kind].money[claim.currency] += claim.amount

    def _count_rake(self, stake: Stake, rate: float, amount: Chips) -> None:
        seen = self.rakes.get(stake)
        if seen is None and len(self.rakes) < _KINDS_KEPT:
            self.rakes[stake] = Raked(rate, amount)
        elif seen and (rate > seen.rate or amount > seen.amount):
            self.rakes[stake] = Raked(max(rate, seen.rate), max(amount, seen.amount))

    def add(self, other: "Tally") -> None:
        self.days = _span(self.days + other.days)
        self.houses |= other.houses
        self.by_site += other.by_site
        self.accepted += other.accepted
        self.accepted_hands += other.accepted_hands
        for cause, group in other.causes.items():
            self._count_cause(*cause, group.count, group.first)
        for kind, group in other.groups.items():
            self.groups.setdefault(kind, Subtotal()).add(group.count, group.days)
        for stake, raked in other.rakes.items():
            self._count_rake(stake, *raked)
        self.files += other.files
        self.undated += other.undated
        self.crashes += other.crashes
        self.games_not_covered = _commonest(self.games_not_covered, other.games_not_covered)
        self.not_understood = _commonest(self.not_understood, other.not_understood)


def _commonest(counts: Counter[str], more: Counter[str]) -> Counter[str]:
    counts.update(more)
    if len(counts) > _KINDS_KEPT:
        return Counter(dict(counts.most_common(_KINDS_KEPT // 2)))
    return counts
