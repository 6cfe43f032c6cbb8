"""A hand that its player threw away, or that the dealer took."""

from adjudicator.desk.situations.questions import Amount, Choice, Seat, Several, seat_options
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.showdown import ask_cards, ask_pot, hand_row, offer_payment
from adjudicator.desk.situations.table import ask_game, deal
from adjudicator.model.events import Street
from adjudicator.model.words import capital
from adjudicator.rulebook.games import Game

_SHOWDOWN = "showdown"
_TABLED = "tabled"
_PLACES = {
    "identifiable": "They can be picked out for certain",
    "in the muck": "They are lost in the muck",
}


def mucked_hand(sheet: Sheet) -> None:
    game = ask_game(sheet)
    seat = sheet.ask(Seat("seat", "Player", "Whose hand was mucked?"))
    player = sheet.player(seat)
    by = {"player": "The player", "dealer": "The dealer"}
    by_the_dealer = sheet.ask(Choice("by", "Mucked by", "Who mucked it?", by)) == "dealer"
    muck = f"Dealer mucks {player}'s hand" if by_the_dealer else f"{player} mucks"
    moments = {street.name: capital(f"{street.label} betting") for street in game.streets}
    when = sheet.ask(Choice("when", "When", "When?", {_SHOWDOWN: "At the showdown"} | moments))
    places = {_TABLED: "They had been shown face up first"} if when == _SHOWDOWN else {}
    place = sheet.ask(Choice("place", "The cards", "What of the cards?", places | _PLACES))
    if when == _SHOWDOWN:
        _at_the_showdown(sheet, game, seat, muck, place)
        return
    deal(sheet, game, Street[when])
    text = f"Had {player} made a bet that nobody has called?"
    if when != game.streets[0].name and (
        bet := sheet.ask(Amount("uncalled", "Uncalled bet", text, skip="No bet"))
    ):
        sheet.write(f"{player} bets {bet}")
    sheet.write(muck, f"{player}'s cards are {place}")


def _at_the_showdown(sheet: Sheet, game: Game, seat: str, muck: str, place: str) -> None:
    player = sheet.player(seat)
    own = hand_row(game, seat, f"{player}, mucked")._replace(optional=place != _TABLED)
    hands = ask_cards(sheet, game, own)
    mucked = hands.pop(seat, "")
    sheet.write(*(f"{sheet.player(other)} shows {cards}" for other, cards in hands.items()))
    seats = sorted([seat, *hands], key=int)
    if "tournament" in sheet.game:  # There, an all-in means that every hand must be shown.
        question = Several("all-in", "All-in", "Who is all-in?", seat_options(seats), skip="Nobody")
        sheet.write(*(f"{sheet.player(each)} is all-in" for each in sheet.ask(question).split()))
    if place == _TABLED:
        sheet.write(f"{player} tabled {mucked}", muck)
    else:
        sheet.write(f"{muck} {mucked}".strip(), f"{player}'s cards are {place}")
    ask_pot(sheet)
    offer_payment(sheet, seats)
