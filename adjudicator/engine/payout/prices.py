"""Holds the price of each cash-out against what the hand was worth when it was sold."""

from math import floor
from typing import NamedTuple

from adjudicator.engine.case import Case
from adjudicator.engine.equity.all_ins import last_betting_street
from adjudicator.engine.outcome import Outcome
from adjudicator.engine.payout.worth import NoPriceError, Worth, worths_of
from adjudicator.engine.play import Play
from adjudicator.engine.remarks import Assumption, Breach, Remark, accuses, breaches
from adjudicator.model.asks import Ask, Check, Fact, Unchecked
from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Board, CashOut, PlayerEvent, Street, Verb
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Transfer

_ROUNDING = 2  # In chips. A site rounds the value and the fee, each by itself.
_FAR_OVER = 1.25  # Times a hand's worth. Cards that a site saw folded can add a little.


class _Sale(NamedTuple):
    """One player's cash-out. The `price` is all that the player came away with."""

    at: PlayerEvent
    price: Chips
    street: Street
    # Where the pot is still awarded on the cards, the house settles the difference. Selling only a
    # part then costs a winner less and pays a loser less, and the log words it the same.
    cost: Chips = 0
    may_be_paid_for_a_part: bool = False
    a_street_at_a_time: bool = False


def with_prices_checked(case: Case, play: Play, outcome: Outcome) -> Outcome:
    """Add a remark on each cash-out, and the house's refund for each that was priced short."""
    record = case.record
    if outcome.void:
        return outcome
    remarks, corrections = [*outcome.remarks], [*outcome.corrections]
    suspected = [*outcome.suspected]
    sales: list[PlayerEvent] = [*record.each(CashOut), *record.each(CashOutBalance)]
    for player in dict.fromkeys(sale.player for sale in sales):
        sale = _sale_by(player, case, outcome)
        try:
            worths = [*worths_of(player, sale.street, case, play, outcome)]
            said, refund = _judge(sale, _worth_to_go_by(sale, worths, case, play), case, play)
        except NoPriceError as why:
            remarks.append(Unchecked(Check.AMOUNTS, f"The price of {player}'s cash-out ({why})."))
            if record.by_software and _has_a_formula(case):
                remarks.append(Ask(Fact.SITE_RECORD, f"How was {player}'s cash-out priced?"))
            continue
        remarks += said
        if refund:
            is_proved = any(map(accuses, breaches(said)))
            (corrections if is_proved else suspected).append(Transfer(None, player, refund))
    return replace(outcome, remarks=remarks, corrections=corrections, suspected=suspected)


def _sale_by(player: str, case: Case, outcome: Outcome) -> _Sale:
    record = case.record
    if sold := [each for each in record.each(CashOut) if each.player == player]:
        # The offer comes when the last bet is answered. No check can follow that.
        events = [e for e in case.hand.events if type(e) is not Action or e.verb is not Verb.CHECK]
        street = last_betting_street(case.game, events)
        return _Sale(sold[0], sum(each.amount for each in sold), street)
    first, *others = (each for each in record.each(CashOutBalance) if each.player == player)
    balance = first.amount + sum(each.amount for each in others)
    more_came = any(type(event) is Board and event.street for event in record.after(first))
    price = outcome.due.get(player, 0) + balance
    return _Sale(first, price, first.chosen_on, max(0, -balance), balance >= 0, more_came)


def _has_a_formula(case: Case) -> bool:
    # A room that borrows a site's wording, and so its house, has prices of its own.
    is_borrowed = case.hand.other_brand and case.house.name == case.hand.house
    return "percent" in case.house.cash_out_fee and not is_borrowed


def _fee(case: Case, play: Play) -> float:
    fees = case.house.cash_out_fee
    return fees.get("six_cards", fees["percent"]) if play.hands.size == 6 else fees["percent"]


def _is_short(sale: _Sale, worth: Worth, case: Case, play: Play) -> bool:
    if not _has_a_formula(case):
        return False
    highest_fee = max(_fee(case, play), case.house.cash_out_fee.get("tolerated", 0))
    least = (worth.chips - worth.doubt) * (1 - highest_fee / 100)
    return sale.price < least - _ROUNDING * case.hand.chip


def _worth_to_go_by(sale: _Sale, worths: list[Worth], case: Case, play: Play) -> Worth:
    """Pick the nearest worth for which the price is not short or, with none, the lowest."""
    fair = [worth for worth in worths if not _is_short(sale, worth, case, play)]
    return min(fair, key=lambda worth: abs(worth.chips - sale.price), default=min(worths))


def _judge(sale: _Sale, worth: Worth, case: Case, play: Play) -> tuple[list[Remark], Chips]:
    """Give the remarks on a price, and any refund."""
    money, chip, player = case.money, case.hand.chip, sale.at.player
    when = "before the flop" if sale.street is Street.PREFLOP else f"on {sale.street.named}"
    facts = (
        f"{player} cashed out for {money(sale.price)} {when}, "
        f"with a hand worth {money(round(worth.chips))}"
    )
    if sale.cost and sale.price > worth.chips + _ROUNDING * chip:
        text = f"{player} paid {money(sale.cost)} to cash out {when}, less than a whole sale costs."
        return [Assumption(text)], 0
    if sale.a_street_at_a_time:  # No formula is published for that.
        raise NoPriceError("it was settled a street at a time")
    if sale.price > _FAR_OVER * (worth.chips + worth.doubt) + _ROUNDING * chip:
        return [Breach("wrong-price", sale.at, f"{facts}.", cases=("over",))], 0
    if not _is_short(sale, worth, case, play):
        no_formula = "" if _has_a_formula(case) else " No formula is known for this house's price."
        return [Assumption(f"{facts}: {_margin(sale, worth)}.{no_formula}")], 0
    fee = _fee(case, play)
    right_price = floor(round(worth.chips * (1 - fee / 100), 6) / chip) * chip
    message = f"{facts}. Less the fee of {fee:g}%, the price is {money(right_price)}."
    breach = Breach("wrong-price", sale.at, message, setting="cash_out_fee")
    if sale.may_be_paid_for_a_part:
        question = f"Did {player} cash out the whole hand, or only a part of it?"
        remarks: list[Remark] = [replace(breach, cases=("part",)), Ask(Fact.SITE_RECORD, question)]
        return remarks, right_price - sale.price
    return [breach], right_price - sale.price


def _margin(sale: _Sale, worth: Worth) -> str:
    if sale.price >= round(worth.chips):
        return "the house took no margin"
    return f"the house took a margin of {1 - sale.price / worth.chips:.1%}"
