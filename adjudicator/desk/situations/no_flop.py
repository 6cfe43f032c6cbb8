"""What one player is due in No Flop Pineapple."""

from decimal import Decimal

from adjudicator.desk.situations.questions import Amount, CardRows, Choice, Row, Seat, cards_of
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.showdown import board_row
from adjudicator.desk.situations.table import TABLE
from adjudicator.rulebook.games import NO_FLOP


def no_flop_payout(sheet: Sheet) -> None:
    sheet.table, sheet.game = sheet.ask(TABLE), [NO_FLOP.name]
    seat = sheet.ask(Seat("seat", "Player", "Which player?"))
    player = sheet.player(seat)
    blind = sheet.ask(Amount("blind", "Blind bet", "How much is the blind bet?"))
    side_bet = Amount("pairs", "Pocket Pairs", "How much is on Pocket Pairs?", skip="No bet")
    pairs = sheet.ask(side_bet)
    sheet.write(f"{player} bets blind {blind}" + f", pocket pairs {pairs}" * bool(pairs))
    double = str(2 * Decimal(blind))
    plays = {"raise": f"Raised {double}", "fold": "Folded", "other": "Raised another amount"}
    play = sheet.ask(Choice("decision", "Decision", f"Did {player} raise or fold?", plays))
    if play == "other":
        double = sheet.ask(Amount("raise", "Raise", "How much was the raise?"))
    folded = play == "fold"
    rows = (
        board_row(NO_FLOP)._replace(optional=folded),
        Row("player", player, 2, 2, 2),
        Row("dealer", "Dealer", 3, 3, 3, optional=folded),
    )
    hint = "The board, the player's two, and the dealer's three."
    answer = sheet.ask(CardRows("cards", "Cards", "Which cards?", rows, hint=hint))
    cards = {key: " ".join(held) for key, held in cards_of(answer).items()}
    sheet.write(f"{player} shows {cards['player']}")
    if "board" in cards:
        sheet.write(f"Board {cards['board']}")
    sheet.write(f"{player} folds" if folded else f"{player} raises {double}")
    if "dealer" in cards:
        sheet.write(f"Dealer shows {cards['dealer']}")
    _offer_payment(sheet, player)


def _offer_payment(sheet: Sheet, player: str) -> None:
    results = {"ahead": "The player came out ahead", "behind": "The player came out behind"}
    question = Choice(
        "paid",
        "Settled as",
        "How was it settled?",
        results | {"even": "The player broke even"},
        skip="Not settled yet",
    )
    if (result := sheet.offer(question)) == "even":
        sheet.write(f"{player} pushes")
    elif result:
        hint = "Over all the bets, not counting stakes that were returned."
        net = sheet.ask(Amount("net", "By", "By how much?", hint=hint))
        sheet.write(f"{player} nets +{net}" if result == "ahead" else f"{player} loses {net}")
