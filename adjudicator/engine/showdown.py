"""The third stage: the pots, who has a claim on them, and what the record says was paid."""

from math import lcm

from msgspec import Struct

from adjudicator.engine.cards.shows import CardsRead
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError
from adjudicator.engine.open_facts.figures import impossible_figures
from adjudicator.engine.open_facts.side_pots import side_pot_questions
from adjudicator.engine.open_facts.suits import with_suits
from adjudicator.engine.payout.payments import Payments, recorded_payments, without_uncalled_bets
from adjudicator.engine.play import Play
from adjudicator.engine.pots.claims import claims_of, holdings_of
from adjudicator.engine.pots.forming import form_pots
from adjudicator.engine.pots.split import Showdown
from adjudicator.engine.pots.stakes import stakes_in_play
from adjudicator.engine.remarks import Remark
from adjudicator.model.asks import Ask, Check, Fact, Unchecked
from adjudicator.model.events import Event
from adjudicator.model.money import WHOLE
from adjudicator.model.ruling import Holding, Pot

# Stands in for a pot of unknown size. It splits evenly however many hands, halves and boards share.
_NOMINAL_POT = 12 * lcm(*range(1, 12)) * WHOLE


class Contest(Struct, frozen=True):
    """The `showdown` can be divided only if it is `ready`. Otherwise a remark asks for a fact."""

    play: Play
    cards: CardsRead
    payments: Payments
    showdown: Showdown
    ready: bool
    holdings: list[Holding]
    remarks: list[Remark]


def show_down(case: Case, play: Play, cards: CardsRead) -> Contest:
    payments = recorded_payments(case.record)
    play, remarks = stakes_in_play(case, play, cards.dead, payments)
    formed = form_pots(case, play, payments.paid_out)
    pots, pot_known = formed.pots, bool(formed.pots) or play.betting_whole
    remarks += formed.remarks
    if not pots and not play.uncalled and not case.record.may_omit:
        raise DamagedRecordError(
            Event(case.hand.line), "The log has no chips put in.", "the blinds", "wrong-blind"
        )
    if not pot_known:
        remarks.append(Unchecked(Check.AMOUNTS, "The amounts (the pot was not given)."))
        pots = [Pot(_NOMINAL_POT, tuple(player.name for player in play.table.in_hand()))]
    payments = without_uncalled_bets(case, play, payments, sum([pot.amount for pot in pots]))
    as_given, assumed = claims_of(case, play, cards, pots, pot_known, payments.paid)
    remarks += (*payments.unchecked, *assumed)

    suited, ready = None, False
    if case.record.may_omit and (len(play.table.players) < 2 or case.record.unnamed_players):
        how = "Give each player's cards, or 'Ben mucks'."
        remarks.append(Ask(Fact.PLAYERS, "Who else was in the hand?", how=how))
    elif case.record.may_omit and (ask := impossible_figures(case, play, pots, payments)):
        remarks.append(ask)
    else:
        suited, on_suits = with_suits(as_given, case.hand.no_flush)
        questions = side_pot_questions(case, play, suited) if suited else []
        remarks += (*on_suits, *questions)
        ready = bool(suited) and not (questions or formed.incomplete or play.all_in_unsized)
    holdings = holdings_of(case, play, cards, as_given, suited)
    return Contest(play, cards, payments, suited or as_given, ready, holdings, remarks)
