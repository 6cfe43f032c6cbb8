"""The running totals of an audit, and the tables that close it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator.model.money import Chips, show_amount
from adjudicator.model.ruling import Ruling, Verdict

SHOWN = 10  # Rows in each list of the summary.
_KINDS_KEPT = 2_000  # A damaged archive can have any number of different bad lines.


class Balance(NamedTuple):
    player: str
    site: str
    currency: str
    amount: Chips


class Listing(NamedTuple):
    title: str
    rows: list[tuple[str, str]]


@dataclass(slots=True)
class Tally:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)
    games_not_covered: Counter[str] = field(default_factory=Counter)
    not_understood: Counter[str] = field(default_factory=Counter)
    files_not_read: int = 0
    crashes: int = 0
    # These count each hand once, so they are filled in at the end.
    misplaced: dict[str, Chips] = field(default_factory=dict)
    overpaid: list[Balance] = field(default_factory=list)
    underpaid: list[Balance] = field(default_factory=list)

    @property
    def hands(self) -> int:
        return self.verdicts.total()

    def count(self, ruling: Ruling) -> None:
        self.verdicts[ruling.verdict] += 1
        for finding in ruling.findings:
            self.rules[finding.rule] += 1
        if ruling.verdict is Verdict.UNSUPPORTED:
            self.games_not_covered[(ruling.game or "")[:80]] += 1
        elif ruling.problem and ruling.problem.wording:
            self.not_understood[ruling.problem.wording[:120]] += 1

    def add(self, other: "Tally") -> None:
        self.verdicts += other.verdicts
        self.rules += other.rules
        self.files_not_read += other.files_not_read
        self.crashes += other.crashes
        self.games_not_covered = _commonest(self.games_not_covered, other.games_not_covered)
        self.not_understood = _commonest(self.not_understood, other.not_understood)

    def listings(self) -> list[Listing]:
        hands = [(str(v), f"{self.verdicts[v]:,}") for v in Verdict if self.verdicts[v]]
        troubles = {
            f"file{_s(self.files_not_read)} not read": self.files_not_read,
            f"worker{_s(self.crashes)} that crashed": self.crashes,
        }
        listings = [
            Listing(f"{self.hands:,} hand{_s(self.hands)}", hands),
            Listing("Faults", [(what, f"{count:,}") for what, count in troubles.items() if count]),
            Listing("Findings", _counts(self.rules, len(self.rules))),
            Listing(
                "Money misplaced",
                [(unit, show_amount(sum_)) for unit, sum_ in self.misplaced.items()],
            ),
            Listing("Most overpaid", _balances(self.overpaid)),
            Listing("Most underpaid", _balances(self.underpaid)),
            Listing("Games not covered", _counts(self.games_not_covered, SHOWN)),
            Listing("Lines most often not understood", _counts(self.not_understood, SHOWN)),
        ]
        return [listing for listing in listings if listing.rows]


def _s(count: int) -> str:
    return "" if count == 1 else "s"


def _commonest(counts: Counter[str], more: Counter[str]) -> Counter[str]:
    counts.update(more)
    return (
        Counter(dict(counts.most_common(_KINDS_KEPT // 2))) if len(counts) > _KINDS_KEPT else counts
    )


def _counts(counts: Counter[str], most: int) -> list[tuple[str, str]]:
    return [(what, f"{count:,}") for what, count in counts.most_common(most)]


def _balances(balances: list[Balance]) -> list[tuple[str, str]]:
    return [(f"{b.player} ({b.site})", f"{show_amount(b.amount)} {b.currency}") for b in balances]
