"""Finds figures in notes that cannot all be true. One is a slip, so no chip moves on them."""

from adjudicator.engine.case import Case
from adjudicator.engine.payout.payments import Payments
from adjudicator.engine.play import Play
from adjudicator.engine.pots.forming import ask_for_the_pots, dead_money, layers
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.events import PutIn, Rake, StatedPot, Total
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot


def impossible_figures(case: Case, play: Play, pots: list[Pot], payments: Payments) -> Ask | None:
    total = sum(pot.amount for pot in pots)
    if payments.rake and payments.rake >= total:
        rake, pot = case.money(payments.rake), case.money(total)
        question = f"A rake of {rake} leaves nothing of a pot of {pot}. How much is the rake?"
        return Ask(Fact.RAKE, question, about=case.record.each(Rake)[-1])
    if not play.betting_whole:
        why = _why_the_total_cannot_be(case, payments.rake or 0)
        if why := why or _why_the_side_cannot_be(case, play, pots):
            return ask_for_the_pots(why)
    for put_in in case.record.each(PutIn):
        if put_in.amount and put_in.folded and play.uncalled.get(put_in.player):
            name, amount = put_in.player, case.money(put_in.amount)
            question = f"Nobody matched the {amount} of {name}, who folded. How much was put in?"
            return Ask(Fact.PUT_IN, question, name, about=put_in)
    return None


def _why_the_total_cannot_be(case: Case, rake: Chips) -> str | None:
    """Hold a total to the pots that are given too. It may take in the rake and any dead money."""
    record = case.record
    pots = record.each(StatedPot)
    if not pots or not record.has(Total):
        return None
    total, parts = record.each(Total)[-1].amount, sum(pot.amount for pot in pots)
    if all(pot.side for pot in pots):
        return None if total > parts else f"A total of {case.money(total)} leaves no main pot."
    dead = dead_money(record)
    if total - parts in (0, rake, dead, rake + dead):
        return None
    counted = "The pots come to" if len(pots) > 1 else "The main pot is"
    return f"{counted} {case.money(parts)}, and the total is {case.money(total)}."


def _why_the_side_cannot_be(case: Case, play: Play, pots: list[Pot]) -> str | None:
    """Find more on the side than the players' totals allow, with the main pot none the less."""
    stated = case.record.each(StatedPot)
    if not play.totals_given or not pots or all(pot.side for pot in stated):
        return None
    counted, formed = sum(p.amount for p in stated if p.side), sum(p.amount for p in pots[1:])
    main = sum(pot.amount for pot in stated) - counted
    is_over = counted > formed + sum(play.uncalled.values())
    if is_over and main >= layers(case.record, play.table)[0].amount:
        return f"The totals leave {case.money(formed)} on the side, not {case.money(counted)}."
    return None
