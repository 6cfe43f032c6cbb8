"""Lines that a format always writes, and whose loss leaves every figure in agreement."""

from adjudicator.model.cards import show_cards
from adjudicator.model.events import Board, Refund
from adjudicator.model.stacks import uncalled_bet
from adjudicator.readers.common.builder import HandBuilder


def note_a_lost_street(log: HandBuilder) -> None:
    """With no betting on it, a street shows only in the board that a later line repeats."""
    boards = [event for event in log.events if type(event) is Board]
    dealt = {card for board in boards if board.street for card in board.cards}
    for board in boards:
        whole = log.boards.get(board.run, ()) if board.street else board.cards
        if lost := tuple(card for card in whole if card not in dealt):
            log.disagree(f"The board has {show_cards(lost)}, which no line deals.", board.line)
            return


def note_a_lost_refund(log: HandBuilder) -> None:
    if not any(type(event) is Refund for event in log.events):
        player, amount = uncalled_bet(log.events)
        if amount:
            log.disagree(f"No line returns {player}'s uncalled {log.money(amount)}.")
