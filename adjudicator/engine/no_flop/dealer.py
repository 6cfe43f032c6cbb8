"""The board and the dealer's own hand."""

from dataclasses import dataclass

from adjudicator.engine.docket import Docket
from adjudicator.engine.no_flop.payout import KEPT, Payout
from adjudicator.engine.table import Table
from adjudicator.model.cards import UNKNOWN, Cards, show_cards, strangers, without
from adjudicator.model.events import Board, Deal, Discard, Event, NoDiscard, Show, Street
from adjudicator.model.words import counted

BOARD_CARDS = 2
_DEALT = 3


def lay_out_board(table: Table) -> Cards:
    cards = [UNKNOWN] * BOARD_CARDS
    for event in table.each(Board):
        place = 1 if event.street is Street.RIVER else 0
        room = BOARD_CARDS if event.street is None else 0 if event.street is Street.FLOP else 1
        old = tuple(cards[place : place + len(event.cards)])
        if len(event.cards) > room or event.run or strangers(event.cards, old):
            message = "This game has one board of two cards, the turn and the river."
            steps = ("Stop the game and call the floor before any wager is settled.",)
            table.docket.find("bad-board", event, message, sources="WoO 4", steps=steps)
            table.board_in_doubt = True
        else:
            cards[place : place + len(event.cards)] = event.cards
        table.street = max(table.street, Street.TURN)
    board = tuple(cards[: BOARD_CARDS if cards[1] != UNKNOWN else cards[0] != UNKNOWN])
    table.boards = [board]
    return board


@dataclass(slots=True)
class Dealer:
    """`cards` is all that the record shows of the three, and `kept` the two played, if known."""

    cards: Cards = ()
    kept: Cards = ()
    at: Event | None = None
    miscounted: bool = False


def read_dealer(docket: Docket, events: list[Event]) -> Dealer:
    dealer = Dealer()
    for event in events:
        if isinstance(event, Deal | Show | Discard):
            dealer.cards += without(event.cards, dealer.cards)
            dealer.at = event
    discarded = sum((event.cards for event in events if isinstance(event, Discard)), ())
    pairs = [e.cards for e in events if isinstance(e, Show) and len(e.cards) == KEPT]
    dealer.kept = pairs[-1] if pairs else without(dealer.cards, discarded) if discarded else ()
    if dealer.at and (len(dealer.cards) > _DEALT or len(discarded) > 1):
        dealer.miscounted = True
        rule, what = (
            ("discard-count", discarded)
            if len(discarded) > 1
            else ("wrong-hole-count", dealer.cards)
        )
        did = "discarded" if len(discarded) > 1 else "had"
        docket.find(
            rule,
            dealer.at,
            f"The dealer {did} {counted(len(what), 'card')}. Three are dealt and one goes.",
            sources="WoO 4 and 8",
            remedy="No remedy is published. It is the floor's call.",
        )
    if any(isinstance(event, NoDiscard) for event in events):
        dealer.kept = ()
    return dealer


def check_dealer(docket: Docket, dealer: Dealer, board: Cards, payout: Payout) -> None:
    if len(dealer.cards) == KEPT:
        docket.pass_over("The dealer's choice (only two cards were given).")
    elif dealer.at and len(dealer.kept) == KEPT and "?" not in "".join(dealer.cards + board):
        played, best = payout.hand(dealer.kept, board), payout.hand(dealer.cards, board)
        if played < best:
            names = f"{played.name}, with {best.name} to be had"
            if played.name == best.name:
                names = f"{played.name}, with a better one to be had"
            message = f"The dealer kept {show_cards(dealer.kept)} for {names}."
            docket.find("dealer-misplay", dealer.at, message)
