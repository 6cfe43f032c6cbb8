"""Runs the last stage: what each player is due, and whether that is what was paid."""

from collections import Counter
from math import gcd

from adjudicator.engine.case import Case
from adjudicator.engine.open_facts import floor_options
from adjudicator.engine.open_facts.button import button_in_doubt
from adjudicator.engine.open_facts.mid_hand import ask_for_cards
from adjudicator.engine.open_facts.retrieval import if_retrieved
from adjudicator.engine.open_facts.side_pots import side_pot_left_out
from adjudicator.engine.outcome import Outcome
from adjudicator.engine.payout.comparison import Comparison, Judgement
from adjudicator.engine.payout.payments import (
    Payments,
    recorded_payments,
    transfers,
    with_cash_outs,
    without_uncalled_bets,
)
from adjudicator.engine.payout.posted_rake import posted_rake
from adjudicator.engine.payout.rake import Terms, rake_taken
from adjudicator.engine.payout.rake_refunds import check_the_rake
from adjudicator.engine.play import Play
from adjudicator.engine.pots.claims import misread_hands
from adjudicator.engine.pots.split import Division, Showdown, divide
from adjudicator.engine.remarks import Assumption, Disputed, Remark
from adjudicator.engine.showdown import Contest
from adjudicator.model.asks import Ask, Check, Fact, Unchecked
from adjudicator.model.cards import UNKNOWN, lacks_suits
from adjudicator.model.copies import replace
from adjudicator.model.events import Refund, Win
from adjudicator.model.money import Chips
from adjudicator.model.words import listed
from adjudicator.rulebook.export_faults import ExportFault

_USUAL_CHIPS = [size * 10**tens for tens in range(7) for size in (5, 10, 25)]


def settle(case: Case, contest: Contest) -> tuple[Outcome, Division | None]:
    """Return the hand's outcome, and the division of the pots if the cards could make one."""
    if contest.ready:
        outcome, division = _award(case, contest)
    else:
        outcome, division = Outcome(paid=contest.payments.paid), None
    outcome.remarks[:0], outcome.holdings = contest.remarks, contest.holdings
    if not contest.showdown.pot_known:
        paid: dict[str, Chips] | None = None if contest.payments.paid is None else {}
        outcome = replace(outcome, pot_known=False, due={}, paid=paid, corrections=[], rake=0)
    return outcome, division


def _award(case: Case, contest: Contest) -> tuple[Outcome, Division | None]:
    play, showdown, house = contest.play, contest.showdown, case.house
    gross = divide(showdown)
    payments = with_cash_outs(case.record, contest.payments, showdown.total, gross.due)
    paid = payments.paid
    posted = posted_rake(case, showdown, len(play.table.players))
    rake, on_rake = rake_taken(case, showdown, gross, payments, posted)
    remarks: list[Remark] = [*on_rake]
    if house.rake and rake and posted is None and not case.tournament:
        text = "The rake (the schedule does not cover this hand)."
        remarks.append(Unchecked(Check.AMOUNTS, text))
    # Nothing says who is first in line for an odd chip. Sites publish no rule for it in stud.
    no_suits = showdown.by_suit and any(lacks_suits(held.cards) for held in contest.holdings)
    unordered = no_suits or (case.record.by_software and (showdown.by_suit or not case.hand.button))
    terms = Terms(house, rake, loose=house.odd_chip == "any" or unordered)

    if play.ended_early:
        remarks += floor_options.for_a_hand_ended_early(play, showdown)
        return Outcome(remarks, showdown.pots, {}, paid, rake, floor_call=True), None
    if play.board_in_doubt and len(play.table.in_hand()) > 1:
        remarks += floor_options.for_a_board_run_out(case, play, showdown)
        remarks += floor_options.for_a_doubtful_board(play, showdown, terms)
        return Outcome(remarks, showdown.pots, {}, paid, rake, floor_call=True), None
    if len(showdown.hands) > 1 or (showdown.mucked and not case.record.by_software):
        remarks += misread_hands(case, contest.cards, showdown)
    accepted = terms.explain(showdown, paid, gross) if paid is not None else None
    if paid and not accepted and (larger := _in_larger_chips(case, showdown, terms, paid)):
        chip, accepted = larger
        text = f"The smallest chip is {case.money(chip)}, as every amount suggests."
        remarks.append(Assumption(text))
    division = accepted or terms.divide(showdown)
    if no_suits and any(odd.between == "hands" for odd in division.odd):
        remarks += (
            Unchecked(Check.AWARD, "Who has the odd chip (the suits were not given)."),
            Ask(Fact.SUITS, "What are the suits? They decide the odd chip.", needed=False),
        )
    if division.tied_both_halves:
        remarks.append(Disputed("both_halves_tied"))

    if not case.record.by_software and not division.undecided:
        options, asides = if_retrieved(case, play, showdown, terms, division.due)
        remarks += (*options, *asides)
        if options:
            return Outcome(remarks, showdown.pots, {}, paid, rake, floor_call=True), None

    comparison = Comparison(case, play, payments, showdown, terms, division)
    judged = _undecided(comparison) if division.undecided else _judge(comparison, bool(accepted))
    outcome = Outcome(remarks + judged.remarks, rake=rake, floor_call=judged.floor_call)
    outcome.paid = dict(division.due) if paid and judged.paid_rightly else paid
    outcome.corrections, outcome.mistakes = list(judged.corrections), judged.mistakes
    if not judged.withheld:
        outcome.pots, outcome.due = division.pots, division.due
    if rake and not judged.withheld:
        rightful = check_the_rake(case, outcome, showdown, terms, bool(accepted), posted)
        division = rightful or division
    return outcome, division


def _in_larger_chips(
    case: Case, showdown: Showdown, terms: Terms, paid: dict[str, Chips]
) -> tuple[Chips, Division] | None:
    """Find a chip that makes up every amount in the hand, and in which the payment is right."""
    is_unstated = case.record.is_exact or case.record.may_have(ExportFault.UNSTATED_CHIP)
    if case.house.smallest_chip or not is_unstated:
        return None
    amounts = [getattr(event, "amount", 0) for event in case.hand.events]
    common = gcd(*filter(None, [*amounts, *(seat.stack for seat in case.hand.seats)]))
    for chip in _USUAL_CHIPS:
        fits = chip > showdown.chip and not common % chip
        if fits and (division := terms.explain(replace(showdown, chip=chip), paid)):
            return chip, division
    return None


def _judge(comparison: Comparison, accepted: bool) -> Judgement:
    case, play, payments = comparison.case, comparison.play, comparison.payments
    showdown, terms, division = comparison.showdown, comparison.terms, comparison.division
    paid = payments.paid
    remarks: list[Remark] = []
    if case.record.may_omit:
        remarks, in_doubt = button_in_doubt(play.table, showdown, terms, division, paid)
        if in_doubt:
            return Judgement(remarks, withheld=True)
    is_right = accepted or _names_the_winners(payments, division)
    if paid is None or is_right or not (paid or division.due):
        return Judgement([*remarks, *comparison.miscounts()], paid_rightly=True)
    unfinished = _may_be_unfinished(case, play, division, paid) if case.record.may_omit else None
    judged = unfinished or comparison.wrong_payment(paid)
    return replace(judged, remarks=remarks + judged.remarks)


def _names_the_winners(payments: Payments, division: Division) -> bool:
    """Tell whether wins with no amount, such as `Ann wins`, name just those who are due chips."""
    named = set(payments.unmeasured)
    return bool(named) and named == set(division.due) == set(payments.paid or ())


def _may_be_unfinished(
    case: Case, play: Play, division: Division, paid: dict[str, Chips]
) -> Judgement | None:
    """Ask about the rest, if notes pay only some winners, or only one pot of several."""
    if unpaid := _not_said_to_be_paid(case, division, paid):
        what = listed(f"{name} paid {case.money(amount)}" for name, amount in unpaid.items())
        player, amount = next(iter(unpaid.items())) if len(unpaid) == 1 else (None, None)
        return Judgement([Ask(Fact.PAYMENT, f"Was {what}?", player, ("yes", "no"), amount)])
    if ask := side_pot_left_out(play, division, paid):
        return Judgement([ask], withheld=True)
    return None


def _not_said_to_be_paid(
    case: Case, division: Division, paid: dict[str, Chips]
) -> dict[str, Chips]:
    """Give what is due to winners whom notes leave out, if they pay the rest or one whole pot."""
    if all(division.due.get(name) == amount for name, amount in paid.items()):
        left = division.pots
    else:  # Of two pots of one size, the side pot is paid first.
        paid_out = [pot for pot in division.pots if pot.amount == sum(paid.values())]
        left = [pot for pot in division.pots if paid_out and pot is not paid_out[-1]]
    named = {win.player for win in case.record.each(Win)}
    unpaid: Counter[str] = Counter()
    for award in (award for pot in left for award in pot.awards if award.player not in named):
        unpaid[award.player] += award.amount
    return unpaid


def _undecided(comparison: Comparison) -> Judgement:
    case, play = comparison.case, comparison.play
    showdown, terms, division = comparison.showdown, comparison.terms, comparison.division
    contested = {name for pot in division.undecided for name in showdown.contenders(pot)}
    remarks: list[Remark] = []
    if contested:
        unseen = [n for n, cards in showdown.hands.items() if n in contested and UNKNOWN in cards]
        remarks += ask_for_cards(case, play, unseen)
    elif showdown.dead:
        remarks += floor_options.for_dead_pots(play, showdown, terms, division)
    else:
        remarks.append(Ask(Fact.PLAYERS, "Who was still in the hand, and with which cards?"))
    floor_call = not contested and bool(showdown.dead)
    return Judgement(remarks + comparison.beyond_any_outcome(), floor_call=floor_call)


def void_hand(case: Case, play: Play) -> Outcome:
    """Give everyone back what they put in."""
    players = play.table.players
    pot = sum(player.put_in for player in players)
    payments = without_uncalled_bets(case, play, recorded_payments(case.record), pot)
    paid = payments.paid
    remarks: list[Remark] = [*payments.unchecked]
    if not play.chips_known:
        if not play.floor.void or paid:
            remarks.append(Ask(Fact.PUT_IN, "How much did each player put in?"))
        return Outcome(remarks, paid=paid, void=True)
    still_out = paid is None and not case.record.each(Refund)
    put_in = {p.name: p.put_in + (p.uncalled if still_out else 0) for p in players}
    due = {name: amount for name, amount in put_in.items() if amount}
    corrections = [] if paid is None else transfers(paid, due)
    return Outcome(remarks, due=due, paid=paid, corrections=corrections, void=True)
