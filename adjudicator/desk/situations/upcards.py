"""Who brings it in, or opens a later street of stud."""

from adjudicator.desk.situations.questions import (
    SEATS,
    Amount,
    CardRows,
    Choice,
    Row,
    Seat,
    Several,
    cards_of,
    seat_options,
)
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.table import ask_game, ask_street, deal
from adjudicator.model.words import capital, counted


def who_opens(sheet: Sheet) -> None:
    game = ask_game(sheet, only=lambda game: game.upcards)
    street = ask_street(sheet, "On which street?", game.streets)
    size = game.upcards_by[street]
    hands = tuple(Row(seat, f"Seat {seat}", size, size, size) for seat in SEATS)
    hint = f"{capital(counted(size, 'card'))} for each seat that is still in."
    question = CardRows("upcards", "Upcards", "Which upcards?", (), hands, 2, hint=hint)
    upcards = cards_of(sheet.ask(question))
    deal(sheet, game, street, after=game.before(street))
    for seat, cards in upcards.items():
        sheet.write(f"{sheet.player(seat)} has {' '.join(cards)} up")
    seats = tuple(upcards)
    question_of_all_ins = Several(
        "all-in", "All-in", "Who is all-in?", seat_options(seats), skip="Nobody"
    )
    all_in = sheet.offer(question_of_all_ins).split()
    sheet.write(*(f"{sheet.player(seat)} is all-in" for seat in all_in))
    seats = tuple(seat for seat in seats if seat not in all_in)
    (_ask_bring_in if street is game.streets[0] else _ask_opener)(sheet, seats)


def _ask_bring_in(sheet: Sheet, seats: tuple[str, ...]) -> None:
    """A wrong bring-in is put right until the next player acts."""
    seat = sheet.ask(
        Seat("opener", "Brought in by", "Who brought it in?", seats, skip="Nobody yet")
    )
    if not seat:
        return
    sheet.write(f"{sheet.player(seat)} brings it in")
    if len(seats) > 1:
        following = sheet.player(seats[(seats.index(seat) + 1) % len(seats)])
        acts = {"no": "No", "calls": "Yes, put in chips", "folds": "Yes, folded"}
        verb = sheet.ask(Choice("since", "Acted since", f"Has {following} acted since?", acts))
        if verb != "no":
            sheet.write(f"{following} {verb}")


def _ask_opener(sheet: Sheet, seats: tuple[str, ...]) -> None:
    seat = sheet.ask(Seat("opener", "Opened by", "Who has acted first?", seats, skip="Nobody yet"))
    if not seat:
        return
    player, acts = sheet.player(seat), {"checks": "Checked", "bets": "Bet"}
    verb = sheet.ask(Choice("act", player, f"What did {player} do?", acts))
    if verb == "bets":
        verb += " " + sheet.ask(Amount("bet", "Amount", f"How much did {player} bet?"))
    sheet.write(f"{player} {verb}")
