"""Who wins, with one pot or several."""

from adjudicator.desk.situations.questions import (
    SEATS,
    Amount,
    CardRows,
    Choice,
    Row,
    Several,
    cards_of,
    seat_options,
)
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.table import ask_game
from adjudicator.rulebook.games import Game

_MOST_HOLE_CARDS = 6


def who_wins(sheet: Sheet) -> None:
    seats = _show_hands(sheet, ask_game(sheet, books_differ=False))
    ask_pot(sheet)
    offer_payment(sheet, seats)


def side_pots(sheet: Sheet) -> None:
    seats = _show_hands(sheet, ask_game(sheet, books_differ=False))
    known = {"totals": "What each player put in", "pots": "The size of each pot"}
    if sheet.ask(Choice("known", "Counted", "What do you know?", known)) == "totals":
        _ask_totals(sheet, seats)
    else:
        _ask_pots(sheet, seats)
    offer_payment(sheet, seats, one_pot=False)


def board_row(game: Game) -> Row:
    return Row("board", "Board", game.full_board, game.full_board, game.full_board)


def hand_row(game: Game, key: str, label: str = "") -> Row:
    """There is room for cards that should have been thrown away."""
    kept = game.dealt[0] - game.discards
    usual = game.dealt[0] if game.discard_optional else kept
    return Row(key, label or f"Seat {key}", kept, _MOST_HOLE_CARDS, usual)


def ask_cards(sheet: Sheet, game: Game, *own: Row) -> dict[str, str]:
    """Writes the board, and returns each seat's cards. The `own` rows are always there."""
    others = tuple(hand_row(game, seat) for seat in SEATS if seat not in [row.key for row in own])
    question = CardRows(
        "cards",
        "Cards",
        "Which cards?",
        (board_row(game), *own),
        others,
        2 - len(own),
        hint="Leave the mucked hand empty if it is not known."
        if any(row.optional for row in own)
        else "The board, then each seat and every card that it holds.",
    )
    cards = {key: " ".join(held) for key, held in cards_of(sheet.ask(question)).items()}
    sheet.write(f"Board {cards.pop('board')}")
    return cards


def ask_pot(sheet: Sheet) -> None:
    if pot := sheet.ask(Amount("pot", "Pot", "How much is in the pot?", skip="Not counted")):
        sheet.write(f"Pot {pot}")


def offer_payment(sheet: Sheet, seats: list[str], one_pot: bool = True) -> None:
    question = Several("paid", "Paid to", "Who was paid?", seat_options(seats), skip="Nobody yet")
    paid = sheet.offer(question).split()
    for seat in paid:
        player = sheet.player(seat)
        if one_pot and len(paid) == 1:
            sheet.write(f"{player} wins the pot")
        else:
            amount = Amount(f"paid.{seat}", f"{player} was paid", f"How much was {player} paid?")
            sheet.write(f"{player} wins {sheet.ask(amount)}")
    rake = Amount(
        "rake", "Rake", "How much is the rake?", hint="It comes out of the pot given.", skip="None"
    )
    chip = Amount("chip", "Smallest chip", "What is the smallest chip in play?", skip="Not given")
    for word, extra in (("Rake", rake), ("Chip", chip)):
        if answer := sheet.offer(extra):
            sheet.write(f"{word} {answer}")


def _show_hands(sheet: Sheet, game: Game) -> list[str]:
    hands = ask_cards(sheet, game)
    sheet.write(*(f"{sheet.player(seat)} shows {cards}" for seat, cards in hands.items()))
    return list(hands)


def _ask_totals(sheet: Sheet, seats: list[str]) -> None:
    middle = Amount(
        "middle",
        "In the middle",
        "How much was in the middle before anyone was all-in?",
        hint="From the rounds before the first all-in.",
        skip="Nothing",
    )
    if dead_money := sheet.ask(middle):
        sheet.write(f"Dead money {dead_money}")
    for seat in seats:
        sheet.write(_ask_total(sheet, seat))
    others = seat_options(seat for seat in SEATS if seat not in seats)
    text = "Who else put in chips, and then folded?"
    for seat in sheet.ask(Several("folded", "Folded", text, others, skip="Nobody")).split():
        sheet.write(f"{_ask_total(sheet, seat)} folded")


def _ask_total(sheet: Sheet, seat: str) -> str:
    player = sheet.player(seat)
    question = Amount(
        f"in.{seat}",
        f"{player} put in",
        f"How much did {player} put in?",
        hint="In all, leaving out what you gave as in the middle.",
    )
    return f"{player} in {sheet.ask(question)}"


def _ask_pots(sheet: Sheet, seats: list[str]) -> None:
    players = seat_options(seats)
    all_in = sheet.ask(Several("all-in", "All-in", "Who is all-in?", players)).split()
    sheet.write(*(f"{sheet.player(seat)} is all-in" for seat in all_in))
    main = sheet.ask(Amount("main", "Main pot", "How much is in the main pot?"))
    sheet.write(f"Main {main}")
    for number in range(1, len(all_in) + 1):
        label = "Side pot" if len(all_in) == 1 else f"Side pot {number}"
        text, skip = f"How much is in {'the ' * (len(all_in) == 1)}{label.lower()}?", ""
        if number > 1:
            skip = "There is none"
        if not (side := sheet.ask(Amount(f"side.{number}", label, text, skip=skip))):
            return
        if len(all_in) == 1:
            sheet.write(f"Side {side}")
            return
        between = Several(f"side.{number}.in", f"In {label.lower()}", "Who is in it?", players, 2)
        names = ", ".join(map(sheet.player, sheet.ask(between).split()))
        sheet.write(f"Side {side} between {names}")
