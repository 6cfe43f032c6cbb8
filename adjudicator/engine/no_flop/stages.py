"""Takes a hand of No Flop Pineapple through its own play and settlement, and the usual cards."""

from adjudicator.engine.cards.shows import read_cards
from adjudicator.engine.case import Case
from adjudicator.engine.no_flop.dealer import read_dealer
from adjudicator.engine.no_flop.play import play_out
from adjudicator.engine.no_flop.settlement import corrections, nets_paid, settle
from adjudicator.engine.outcome import Hearing, Outcome
from adjudicator.engine.remarks import Breach, Ground, Option, Remark, Reminder
from adjudicator.engine.table import Table
from adjudicator.model.asks import Ask, Check, Fact, Unchecked
from adjudicator.model.copies import replace
from adjudicator.model.events import Event, PlayerEvent
from adjudicator.model.hand import DEALER
from adjudicator.model.words import listed


def hear_no_flop(whole: Case) -> Hearing:
    events = whole.hand.events
    dealer = read_dealer([event for event in events if _is_dealers(event)])
    players_part = [event for event in events if not _is_dealers(event)]
    case = Case(replace(whole.hand, events=players_part), whole.game, whole.house)

    play, raises = play_out(case)
    cards = read_cards(case, play, dealer.cards, events)
    remarks = [*play.remarks, *filter(None, [dealer.miscount]), *cards.remarks]
    table, paid = play.table, nets_paid(case)
    board_to_come = len(play.boards[0]) < case.game.full_board and not dealer.turned_up
    anyone_in = bool(table.in_hand()) or not table.players

    if cards.deck_fouled:
        outcome = Outcome(void=True, due=dict.fromkeys(table.by_name, 0))
    elif paid is None and anyone_in and (not dealer.cards or board_to_come):
        outcome = _pause(remarks, play.board_in_doubt)
    elif play.board_in_doubt or dealer.miscount:
        outcome = _call_the_floor(table)
    else:
        outcome = settle(case, play, cards, dealer, raises)
    outcome = replace(outcome, paid=paid, corrections=corrections(paid or {}, outcome.due))
    return Hearing(outcome, remarks + outcome.remarks, play.boards, cards.dead)


def _is_dealers(event: Event) -> bool:
    return isinstance(event, PlayerEvent) and event.player == DEALER


def _pause(so_far: list[Remark], board_in_doubt: bool) -> Outcome:
    remarks: list[Remark] = [Unchecked(Check.AWARD, "The payouts (the hand is not over).")]
    if not any(isinstance(remark, Breach | Reminder) for remark in so_far):
        question = "What are the two board cards, and what does the dealer show?"
        remarks.append(Ask(Fact.BOARD, question))
    return Outcome(remarks, in_progress=True, floor_call=board_in_doubt)


def _call_the_floor(table: Table) -> Outcome:
    push = dict.fromkeys(table.by_name, 0)
    returned = listed(f"{name} takes back every wager" for name in push)
    option = Option(Ground("void-the-hand"), returned, push)
    return Outcome([Ground("no-remedy"), option], floor_call=True)
