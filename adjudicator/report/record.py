"""The JSON record: one line for each hand. docs/record.md describes it."""

import json
from itertools import repeat
from typing import Any

from adjudicator.model.asks import Ask
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.ruling import Alternative, Citation, Finding, Pot, Ruling, Transfer

SCHEMA = 1

# ASCII only, so that no terminal or code page can misread a name.
_encode = json.JSONEncoder(check_circular=False).encode


def json_line(ruling: Ruling) -> str:
    return _encode(as_record(ruling)) + "\n"


def with_finding(line: str, finding: Finding) -> str:
    record = json.loads(line)
    record["findings"].append(_finding(finding))
    return _encode(record) + "\n"


def as_record(ruling: Ruling) -> dict[str, Any]:
    chip, paid = ruling.chip, ruling.paid
    due = _amounts(ruling.due, chip)
    record = {
        "schema": SCHEMA,
        "source": ruling.source,
        "line": ruling.line,
        "hand": ruling.hand,
        "site": ruling.site,
        "game": ruling.game,
        "betting": ruling.betting,
        "house": ruling.house,
        "currency": ruling.currency,
        "time": ruling.time,
        "table": ruling.table,
        "verdict": ruling.verdict,
        "answer": ruling.answer,
        "floor_call": ruling.floor_call,
        "findings": [*map(_finding, ruling.findings)],
        "pots": [_pot(pot, ruling) for pot in ruling.pots] if ruling.pot_known else [],
        "rake": show_amount(ruling.rake, chip),
        "due": due,
        "paid": due if paid == ruling.due else paid and _amounts(paid, chip),
        "corrections": [*map(_transfer, ruling.corrections, repeat(chip))],
        "assumptions": ruling.assumptions,
        "questions": ruling.questions,
        "asks": [*map(_ask, ruling.asks, repeat(chip))],
        "alternatives": [*map(_alternative, ruling.alternatives, repeat(chip))],
    }
    if ruling.site == "notes" or ruling.findings or ruling.problem or ruling.unchecked:
        record |= {name: value for name, value in _extras(ruling).items() if value}
        if ruling.site == "notes":
            record |= _calls(ruling)
    return record


def _extras(ruling: Ruling) -> dict[str, Any]:
    """The fields that appear only when they have something to say."""
    problem, time = ruling.problem, ruling.time_to_dispute
    return {
        "error": problem
        and {
            "line": problem.line,
            "column": problem.column,
            "message": problem.message,
            "expected": problem.expected,
        },
        "dead": ruling.dead,
        "mistakes": ruling.mistakes,
        "excess_rake": ruling.excess_rake and ruling.money(ruling.excess_rake),
        "options": [_alternative(option, ruling.chip) for option in ruling.options],
        "steps": ruling.steps,
        "reasons": [
            {"message": r.message, "citations": _citations(r.citations)} for r in ruling.reasons
        ],
        "understood": ruling.understood,
        "passed_over": ruling.passed_over,
        "not_checked": ruling.not_checked,
        "time_to_dispute": time
        and {
            "run_out": ruling.too_late,
            "message": time.message,
            "citations": _citations(time.citations),
        },
        "wagers": [
            {
                "player": w.player,
                "wager": w.wager,
                "stake": ruling.money(w.stake),
                "net": ruling.money(w.net),
                "why": w.why,
            }
            for w in ruling.wagers
        ],
    }


def _calls(ruling: Ruling) -> dict[str, Any]:
    binds = [
        {
            "player": player,
            "action": action.name.lower(),
            "amount": None if amount is None else ruling.money(amount),
        }
        for player, action, amount, *_ in ruling.binds
    ]
    return {"binds": binds, "dead": ruling.dead, "substantial_action": ruling.substantial_action}


def _amounts(amounts: dict[str, Chips], chip: Chips) -> dict[str, str]:
    return {name: show_amount(amount, chip) for name, amount in amounts.items()}


def _pot(pot: Pot, ruling: Ruling) -> dict[str, Any]:
    awards: list[dict[str, Any]] = []
    for award in pot.awards:
        amount = show_amount(award.amount, ruling.chip)
        awards.append({"player": award.player, "half": award.half, "amount": amount})
        if len(ruling.boards) > 1:
            awards[-1]["board"] = award.board + 1
    return {
        "amount": show_amount(pot.amount, ruling.chip),
        "eligible": pot.eligible,
        "awards": awards,
    }


def _ask(ask: Ask, chip: Chips) -> dict[str, Any]:
    particulars = {
        "choices": ask.choices,
        "amount": ask.amount and show_amount(ask.amount, chip),
        "board": ask.board and ask.board + 1,
    }
    return {"kind": ask.kind, "player": ask.player} | {k: v for k, v in particulars.items() if v}


def _transfer(transfer: Transfer, chip: Chips) -> dict[str, Any]:
    return {
        "from": transfer.payer,
        "to": transfer.payee,
        "amount": show_amount(transfer.amount, chip),
    }


def _citations(citations: tuple[Citation, ...]) -> list[dict[str, str]]:
    return [{"source": c.source, "section": c.section, "holds": c.holds} for c in citations]


def _finding(finding: Finding) -> dict[str, Any]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "player": finding.player,
        "line": finding.line,
        "column": finding.column,
        "message": finding.message,
        "remedy": finding.remedy,
        "stands": finding.stands,
        "citations": _citations(finding.citations),
    }


def _alternative(alternative: Alternative, chip: Chips) -> dict[str, Any]:
    return {
        "reading": alternative.reading,
        "outcome": alternative.outcome,
        "due": _amounts(alternative.due, chip),
        "citations": _citations(alternative.citations),
    }
