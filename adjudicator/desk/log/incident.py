"""An incident: a ruling as it was given, and what the floor did about it."""

import hashlib
import json
from dataclasses import astuple, dataclass, field
from datetime import datetime
from typing import Any

from adjudicator.model.ruling import Ruling
from adjudicator.report.answer import chips_to_move, game_title, summary
from adjudicator.report.html.pages import environment
from adjudicator.report.record import json_line
from adjudicator.version import __version__

FOLLOWED, OVERRULED = DECISIONS = ("followed", "overruled")
LONGEST_NAME, LONGEST_TEXT = 80, 2_000


class FormError(ValueError):
    """Something that the floor must put right before it is saved."""


@dataclass(frozen=True, slots=True)
class Report:
    """What the floor fills in. `time` is the room's own clock, as 2026-03-01T21:40."""

    time: str
    table: str
    floor: str
    dealer: str
    claim: str
    witnesses: str
    decision: str
    reason: str

    def check(self) -> None:
        try:
            exact = datetime.fromisoformat(self.time).isoformat(timespec="minutes")[:16]
        except ValueError:
            exact = None
        if exact != self.time:
            raise FormError("Give the date and time, such as 2026-03-01T21:40.")
        if self.decision not in DECISIONS:
            raise FormError("Say whether the ruling was followed or overruled.")
        if self.decision == OVERRULED and not self.reason:
            raise FormError("Give the reason for overruling it.")
        _check(self.floor, (self.table, self.dealer), (self.claim, self.witnesses, self.reason))


@dataclass(frozen=True, slots=True)
class Given:
    """The ruling in finished words, so that no later release can change how it reads."""

    answer: str
    summary: str
    chips: str
    game: str
    notes: str
    house: str
    version: str
    record: str  # The JSON record.
    page: str  # The body of the printed record, in HTML.

    @staticmethod
    def of(ruling: Ruling, notes: str) -> "Given":
        heading, moves = chips_to_move(ruling)
        macros: Any = environment().get_template("ruling.html").module
        return Given(
            str(ruling.answer),
            summary(ruling),
            "\n".join(f"{heading}: {move}" for move in moves),
            game_title(ruling),
            notes,
            ruling.house,
            __version__,
            json_line(ruling).strip(),
            str(macros.record(ruling)),
        )


@dataclass(frozen=True, slots=True)
class Amendment:
    """With a `decision`, it replaces the one before."""

    floor: str
    text: str
    decision: str = ""
    saved: str = field(default="", compare=False)

    def check(self) -> None:
        if not self.text:
            raise FormError("Say what is to be added or corrected.")
        if self.decision not in ("", *DECISIONS):
            raise FormError("The decision is either followed or overruled.")
        _check(self.floor, (), (self.text,))


@dataclass(frozen=True, slots=True)
class Incident:
    number: int
    saved: str
    report: Report
    given: Given
    amendments: tuple[Amendment, ...]

    @property
    def decision(self) -> str:
        """As it stands after the amendments."""
        return [self.report.decision, *(a.decision for a in self.amendments if a.decision)][-1]

    @property
    def record(self) -> dict[str, Any]:
        return dict(json.loads(self.given.record))

    @property
    def when(self) -> str:
        return self.report.time.replace("T", " ")


def fingerprint(*parts: object) -> str:
    """The same form sent twice has the same one, and is saved once."""
    plain = [astuple(p) if isinstance(p, Report | Amendment) else p for p in parts]
    return hashlib.sha256(json.dumps(plain).encode()).hexdigest()[:32]


def _check(floor: str, names: tuple[str, ...], texts: tuple[str, ...]) -> None:
    if not floor:
        raise FormError("Give the name of the floor.")
    if any(len(name) > LONGEST_NAME for name in (floor, *names)):
        raise FormError(f"A name or a table has at most {LONGEST_NAME} characters.")
    if any(len(text) > LONGEST_TEXT for text in texts):
        raise FormError(f"Each box holds at most {LONGEST_TEXT:,} characters.")
