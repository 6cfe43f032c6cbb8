"""A hand that is still being played: no pot is settled, and no hidden card is read or shown."""

from adjudicator.engine.board import FULL_BOARD
from adjudicator.engine.floor import call_early_card
from adjudicator.engine.pots import has_totals
from adjudicator.engine.settlement import ask_for_cards
from adjudicator.engine.table import Table
from adjudicator.model.events import (
    Action,
    Board,
    CashOut,
    Discard,
    Muck,
    NoDiscard,
    Show,
    StatedPot,
    Win,
)
from adjudicator.model.hand import Hand
from adjudicator.model.ruling import Holding


def is_in_progress(table: Table) -> bool:
    if table.has(Win, CashOut) or table.hand.next_hand_started:
        return False
    mucked = {muck.player for muck in table.each(Muck)}
    left = [player for player in table.in_hand() if player.name not in mucked]
    has_pot = table.betting_complete or has_totals(table) or table.has(StatedPot)
    stopped_at_an_error = table.board_in_doubt and isinstance(
        table.hand.events[-1], Board | NoDiscard
    )
    if stopped_at_an_error or (len(table.players) < 2 and not has_pot):
        return True
    if len(left) < 2 <= len(table.players) and has_pot:
        return False
    if len(table.boards[0]) < FULL_BOARD:
        return bool(table.boards[0]) or not table.has(Show) or table.betting_complete
    only_cards_and_pot = (
        has_pot and not table.board_in_doubt and not table.has(Action, Discard, NoDiscard)
    )
    return not table.has(Show) and not only_cards_and_pot


def pause(table: Table) -> None:
    docket = table.docket
    docket.ruling.holdings = [Holding(p.name, (), "dead") for p in table.in_hand() if p.fouled]
    docket.pass_over("The award (the hand is not over).")
    if table.nobody_discarded:
        call_early_card(table)
    if docket.ruling.findings or docket.steps:
        return
    if table.has(Show) or not table.has(Action, Discard):
        ask_for_cards(table, [])
        if len(table.each(Show)) < 2:
            docket.ask("Who is still in, and with which cards?")


def without_hole_cards(hand: Hand) -> str:
    lines = hand.text.split("\n")
    for line, column, width in hand.hole_card_places:
        text = lines[line - hand.line]
        lines[line - hand.line] = text[: column - 1] + "?" * width + text[column - 1 + width :]
    return "\n".join(lines)
