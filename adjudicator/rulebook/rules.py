"""The catalogue of rules, from `rules.toml`. Findings, `explain` and the docs all draw on it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from adjudicator.model.ruling import Severity


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    family: str
    title: str
    about: str
    remedy: str
    sources: str
    example: str
    severity: Severity
    steps: tuple[str, ...]


@cache
def rules() -> dict[str, Rule]:
    text = Path(__file__).with_name("rules.toml").read_text(encoding="utf-8")
    return {
        rule_id: Rule(
            id=rule_id,
            severity=Severity(entry.pop("severity", Severity.VIOLATION)),
            steps=tuple(entry.pop("steps", ())),
            **entry,
        )
        for rule_id, entry in tomllib.loads(text).items()
    }
