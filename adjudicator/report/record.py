"""The JSON record: one line for each hand. docs/record.md describes it."""

import json
from functools import lru_cache
from itertools import repeat
from json.encoder import encode_basestring_ascii as _quoted
from typing import Any

from adjudicator.model.asks import Ask
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.queries import Reply
from adjudicator.model.ruling import Alternative, Citation, Finding, Pot, Ruling, Transfer
from adjudicator.model.table_view import Choices
from adjudicator.report.answer import is_plainly_clean, speech
from adjudicator.report.chips import chips_to_move

SCHEMA = 1

# ASCII only, so that no terminal or code page can misread a name.
_encode = json.JSONEncoder(check_circular=False).encode
_recurring = lru_cache(maxsize=1024)(_encode)
_NOTHING_OPEN = (
    '"corrections": [], "assumptions": [], "questions": [], "asks": [], "alternatives": []'
)


def json_line(ruling: Ruling) -> str:
    """Write a ruling's record. Spelling out the usual fields is three times the encoder's speed."""
    hand, time, chip = ruling.hand, ruling.time, ruling.chip
    findings = _encode([*map(_finding, ruling.findings)]) if ruling.findings else "[]"
    pots = [_pot(pot, ruling) for pot in ruling.pots] if ruling.pot_known else []
    paid = due = _by_player(ruling.due, chip)
    if ruling.paid != ruling.due:
        paid = "null" if ruling.paid is None else _by_player(ruling.paid, chip)
    return (
        f'{{"schema": {SCHEMA}, "source": {_recurring(ruling.source)}, "line": {ruling.line}, '
        f'"hand": {"null" if hand is None else _quoted(hand)}, '
        f"{_kind(ruling.site, ruling.game, ruling.betting, ruling.house, ruling.currency)}, "
        f'"time": {"null" if time is None else _quoted(time)}, '
        f'"table": {_recurring(ruling.table)}, '
        f'"verdict": {_quoted(ruling.verdict)}, "answer": {_quoted(ruling.answer)}, '
        f'"floor_call": {"true" if ruling.floor_call else "false"}, "findings": {findings}, '
        f'"pots": [{", ".join(pots)}], "rake": "{show_amount(ruling.rake, chip)}", '
        f'"due": {due}, "paid": {paid}, {_rest(ruling)}}}\n'
    )


@lru_cache(maxsize=256)
def _kind(*values: str | None) -> str:
    """Write the fields that a whole log shares."""
    names = "site", "game", "betting", "house", "currency"
    return _encode(dict(zip(names, values, strict=True)))[1:-1]


def with_finding(line: str, finding: Finding) -> str:
    record = json.loads(line)
    record["findings"].append(_finding(finding))
    record.setdefault("say", f"The hand itself is clean. {finding.message}")
    return _encode(record) + "\n"


def as_record(ruling: Ruling) -> dict[str, Any]:
    record: dict[str, Any] = json.loads(json_line(ruling))
    return record


def _rest(ruling: Ruling) -> str:
    """Write the fields after `paid`."""
    notes, chip = ruling.site == "notes", ruling.chip
    says_more = not is_plainly_clean(ruling)
    is_open = ruling.corrections or ruling.assumptions or ruling.asks or ruling.alternatives
    if not says_more and not is_open:
        return _NOTHING_OPEN
    fields = {
        "corrections": [*map(_transfer, ruling.corrections, repeat(chip))],
        "assumptions": ruling.assumptions,
        "questions": ruling.questions,
        "asks": [*map(_ask, ruling.asks, repeat(chip))],
        "alternatives": [*map(_alternative, ruling.alternatives, repeat(chip))],
    }
    if says_more:
        fields |= {name: value for name, value in _extras(ruling).items() if value}
        fields |= _spoken(ruling)
    if notes:
        fields |= _calls(ruling)
    if ruling.if_confirmed:
        fields["understood"], fields["situations"] = ruling.understood, ruling.situations
        fields["if_confirmed"] = as_record(ruling.if_confirmed)
    return _encode(fields)[1:-1]


def _extras(ruling: Ruling) -> dict[str, Any]:
    """Gather the fields that appear only when they have something to say."""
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
        "suspected": [_transfer(move, ruling.chip) for move in ruling.suspected],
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


def _spoken(ruling: Ruling) -> dict[str, Any]:
    say, citation = speech(ruling)
    return {
        "say": say,
        "chips": chips_to_move(ruling)[1],
        "returned": _amounts(ruling.returned, ruling.chip),
        "deciding_citation": citation and _citations((citation,))[0],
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
    fields = {"binds": binds, "dead": ruling.dead, "substantial_action": ruling.substantial_action}
    if isinstance(ruling.reply, Reply):
        return fields | {"reply": ruling.reply.fields}
    return fields | ({"reply": _reply(ruling.reply, ruling.chip)} if ruling.reply else {})


def _reply(choices: Choices, chip: Chips) -> dict[str, Any]:
    def money(amount: Chips | None) -> str | None:
        return None if amount is None else show_amount(amount, chip)

    return {
        "player": choices.player,
        "call": money(choices.call),
        "may_raise": choices.may_raise,
        "least_raise": money(choices.least_raise),
        "most_raise": money(choices.most_raise),
    }


def _amounts(amounts: dict[str, Chips], chip: Chips) -> dict[str, str]:
    return {name: show_amount(amount, chip) for name, amount in amounts.items()}


def _by_player(amounts: dict[str, Chips], chip: Chips) -> str:
    each = [f'{_quoted(name)}: "{show_amount(amount, chip)}"' for name, amount in amounts.items()]
    return f"{{{', '.join(each)}}}"


def _pot(pot: Pot, ruling: Ruling) -> str:
    awards, chip = [], ruling.chip
    for award in pot.awards:
        board = f', "board": {award.board + 1}' if len(ruling.boards) > 1 else ""
        awards.append(
            f'{{"player": {_quoted(award.player)}, "half": {_quoted(award.half)}, '
            f'"amount": "{show_amount(award.amount, chip)}"{board}}}'
        )
    return (
        f'{{"amount": "{show_amount(pot.amount, chip)}", '
        f'"eligible": [{", ".join(map(_quoted, pot.eligible))}], "awards": [{", ".join(awards)}]}}'
    )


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
    if_picked = {"steps": alternative.steps, "returned": _amounts(alternative.returned, chip)}
    return {
        "reading": alternative.reading,
        "outcome": alternative.outcome,
        "due": _amounts(alternative.due, chip),
        "citations": _citations(alternative.citations),
    } | {name: value for name, value in if_picked.items() if value}
