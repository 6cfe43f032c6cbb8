"""Puts right a rake that was too large, or that tied hands bore unequally."""

from collections.abc import Collection

from adjudicator.engine.case import Case
from adjudicator.engine.outcome import Outcome
from adjudicator.engine.payout.comparison import ASK_THE_SITE
from adjudicator.engine.payout.payments import transfers
from adjudicator.engine.payout.posted_rake import excess_rake
from adjudicator.engine.payout.rake import Terms, as_paid
from adjudicator.engine.pots.split import Division, Showdown, divide
from adjudicator.engine.remarks import Breach
from adjudicator.model.copies import replace
from adjudicator.model.events import CashOut, Win
from adjudicator.model.hand import big_blind_of
from adjudicator.model.money import Chips, share
from adjudicator.model.ruling import Transfer
from adjudicator.rulebook.export_faults import ExportFault


def check_the_rake(
    case: Case,
    outcome: Outcome,
    showdown: Showdown,
    terms: Terms,
    paid_rightly: bool,
    posted: Chips | None,
) -> Division | None:
    """Add to the outcome whatever is wrong with its rake. Return the new division, if any."""
    paid, rake = outcome.paid if paid_rightly else None, terms.rake
    cashed_out = [cash_out.player for cash_out in case.record.each(CashOut)]
    if not (excess := excess_rake(case, showdown, rake, posted)):
        if paid and len(paid) > 1 and not cashed_out and case.record.by_software:
            _even_out_ties(case, outcome, _uneven_rake(case, divide(showdown), paid, rake))
        return None
    outcome.remarks.append(excess.breach)
    if not outcome.due:
        return None
    if paid:
        rightful = _refunded(showdown, paid, rake - excess.most, cashed_out)
    else:
        rightful = replace(terms, rake=excess.most).divide(showdown)
    if not excess.is_proved:
        outcome.suspected = transfers(outcome.due, rightful.due)
        outcome.remarks += [ASK_THE_SITE] if case.record.by_software else []
        return None
    outcome.pots, outcome.due = rightful.pots, rightful.due
    outcome.rake = showdown.total - sum(rightful.due.values())
    outcome.excess_rake = rake - outcome.rake
    outcome.rake_not_returned = max(0, outcome.rake - excess.most)
    outcome.corrections = transfers(outcome.paid, rightful.due) if outcome.paid else []
    return rightful


def _even_out_ties(case: Case, outcome: Outcome, moves: list[Transfer]) -> None:
    """Record the moves that even out a tie. In an export they are only suspected."""
    if not moves or not (paid := outcome.paid):
        return
    more, less = moves[0].payer or "", moves[0].payee or ""
    amounts = f"{case.money(paid[more])} and {case.money(paid.get(less, 0))}"
    at = next(win for win in case.record.each(Win) if win.player == more)
    breach = Breach("wrong-award", at, f"{more} and {less} tied, but were paid {amounts}.")
    if case.record.may_have_lost_lines:  # It may share the rake in a way of its own.
        outcome.suspected = moves
        outcome.remarks += (replace(breach, suspected=True), ASK_THE_SITE)
        return
    outcome.corrections, outcome.due = moves, dict(paid)
    outcome.remarks.append(breach)
    for move in moves:
        outcome.due[move.payer or ""] -= move.amount
        outcome.due[move.payee or ""] = outcome.due.get(move.payee or "", 0) + move.amount


def _refunded(
    showdown: Showdown, paid: dict[str, Chips], excess: Chips, cashed_out: Collection[str]
) -> Division:
    """Give the excess rake back to the winners, as far as each of them bore it.

    One who cashed out had sold the pot to the house, and gets nothing.
    """
    division, chip = divide(showdown), showdown.chip
    borne = {name: max(0, due - paid.get(name, 0)) for name, due in division.due.items()}
    whole = sum(borne.values()) or 1
    back = {name: excess * part // whole // chip * chip for name, part in borne.items()}
    back[max(borne, key=borne.__getitem__)] += excess - sum(back.values())
    due = {name: paid.get(name, 0) + (0 if name in cashed_out else back[name]) for name in borne}
    return as_paid(division, {name: amount for name, amount in due.items() if amount})


def _uneven_rake(
    case: Case, gross: Division, paid: dict[str, Chips], rake: Chips
) -> list[Transfer]:
    """Find the moves that would even out tied hands, if their rake differs by too much."""
    ties: dict[object, list[str]] = {}
    for name in gross.due:
        shares = (
            (number, award.board, award.half)
            for number, pot in enumerate(gross.pots)
            for award in pot.awards
            if award.player == name
        )
        ties.setdefault(tuple(shares), []).append(name)
    allowed = 0
    if case.record.may_have(ExportFault.UNEVEN_RAKE):
        # In real logs the gap is about a tenth of the rake, and at most a hundredth of the pot.
        allowed = max(big_blind_of(case.hand), rake // 4, sum(gross.due.values()) // 100)
    chip, moves = case.hand.chip, []
    for names in ties.values():
        got = {name: paid.get(name, 0) for name in names}
        odd_chips = max(_odd_chips_at_most(gross, name) for name in names) * chip
        if max(got.values()) - min(got.values()) > allowed + odd_chips:
            evenly = share(sum(got.values()), len(names), chip)
            moves += transfers(got, dict(zip(names, evenly, strict=True)))
    return moves


def _odd_chips_at_most(division: Division, name: str) -> int:
    # Some sites give all the odd chips of a pot to one of its winners.
    shared = [pot.awards for pot in division.pots if any(a.player == name for a in pot.awards)]
    return sum(len(awards) - 1 for awards in shared)
