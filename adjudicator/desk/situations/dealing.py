"""Errors in the deal, on the board and in the deck."""

from adjudicator.desk.situations.questions import SEATS, Amount, Choice, Seat
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.table import ask_game, ask_street, deal, unseen
from adjudicator.model.words import capital, counted
from adjudicator.rulebook.games import Game

_ERRORS = {
    "exposed": "The dealer exposed a hole card",
    "count": "A player has too many or too few cards",
    "early": "A board card came too early",
    "burn": "No burn, or two burns",
    "big-flop": "The flop has four cards",
    "boxed": "A card was face up in the deck",
    "dealt-out": "A player was dealt out",
    "empty-seat": "An empty seat was dealt in",
    "button": "The button was in the wrong place",
    "first-card": "The deal began at the wrong seat",
    "shown": "A player exposed their own card",
    "joker": "A player has a joker",
    "back": "A card has a different back",
    "stub": "The dealer dropped the stub",
}
# The errors that one statement tells in full.
_STATEMENTS = {
    "dealt-out": "{} was dealt out",
    "empty-seat": "Dealt to an empty seat",
    "button": "Wrong button",
    "first-card": "First card dealt to the wrong seat",
    "shown": "{} exposes a card",
    "back": "{} has a card with the wrong back",
    "stub": "Dealer drops the stub",
}
_CARDS = {"first": "Their first card", "later": "A later card", "two": "Two cards were exposed"}
_STUD_CARDS = {
    "first": "Their first downcard",
    "second": "Their second downcard",
    "last": "Their last card",
    "two": "Two cards were exposed",
}
_LATER = ("second", "third", "fourth", "fifth")
_WHO = Seat("seat", "Player", "Which player?")


def dealing_error(sheet: Sheet) -> None:
    game = ask_game(sheet)
    impossible = ("early", "big-flop") * (not game.full_board) + ("button",) * bool(game.upcards)
    errors = {key: words for key, words in _ERRORS.items() if key not in impossible}
    match error := sheet.ask(Choice("error", "What happened", "What went wrong?", errors)):
        case "exposed":
            _exposed(sheet, game)
        case "count":
            _wrong_count(sheet, game)
        case "early":
            street = ask_street(sheet, "Which card came early?", game.streets[1:])
            deal(sheet, game, game.before(street))
            sheet.write(f"{unseen(game, street)} early")
        case "burn":
            _wrong_burn(sheet, game)
        case "big-flop":
            sheet.write("Flop ?? ?? ?? ??")
        case "boxed":
            boxed = {"Boxed card": "One", "Two boxed cards": "Two or more"}
            sheet.write(sheet.ask(Choice("boxed", "Boxed cards", "How many?", boxed)))
        case "joker":
            player = sheet.player(sheet.ask(_WHO))
            _ask_own_action(sheet, player)
            sheet.write(f"{player} has a joker")
        case _:
            statement = _STATEMENTS[error]
            sheet.write(statement.format("{}" in statement and sheet.player(sheet.ask(_WHO))))


def _exposed(sheet: Sheet, game: Game) -> None:
    player = sheet.player(sheet.ask(Seat("seat", "Player", "Whose card?")))
    cards = _STUD_CARDS if game.upcards else _CARDS
    which = sheet.ask(Choice("which", "Card", "Which card was it?", cards))
    if which == "last":
        sheet.write(unseen(game, game.streets[-1]), f"Dealer exposes {player}'s last card")
        return
    if which == "two":
        other = sheet.player(sheet.ask(Seat("other", "Other card", "Whose was the other card?")))
        sheet.write(f"Dealer exposes {player}'s card", f"Dealer exposes {other}'s card")
    elif game.upcards:
        sheet.write(f"Dealer exposes {player}'s {which} card")
    elif which == "later":
        nth = {word: capital(word) for word in _LATER[: game.dealt[0] - 1]}
        question = Choice("nth", "Which", f"Which of {player}'s cards?", nth)
        place = sheet.ask(question) if len(nth) > 1 else "second"
        sheet.write(f"Dealer exposes {player}'s {place} card")
    else:
        # The first two cards off the deck are the ones that matter, so their seats are needed.
        button = sheet.ask(Seat("button", "Button", "Who has the button?"))
        first = sheet.ask(Seat("first", "First dealt", "Who was dealt the first card?"))
        others = tuple(seat for seat in SEATS if seat != first)
        second = sheet.ask(Seat("second", "Second dealt", "Who was dealt the second?", others))
        dealt_in = map(sheet.player, (first, second))
        sheet.write(*(f"Dealt to {each}:{' ??' * game.dealt[0]}" for each in dealt_in))
        sheet.write(f"Button: seat {button}", f"Dealer exposes {player}'s first card")
    ask_action_so_far(sheet)


def _wrong_count(sheet: Sheet, game: Game) -> None:
    right, down = game.rounds[0].down, " down" * bool(game.upcards)
    if len(game.dealt) > 1:
        sizes = {str(size): capital(counted(size, "card")) for size in game.dealt}
        right = int(sheet.ask(Choice("size", "Game deals", "How many should each have?", sizes)))
        sheet.game[0] = f"{right} card {game.name}"
    seat = sheet.ask(_WHO)
    player = sheet.player(seat)
    counts = {str(n): capital(counted(n, "card")) for n in range(1, right + 3) if n != right}
    held = int(
        sheet.ask(Choice("held", "Was dealt", f"How many was {player} dealt{down}?", counts))
    )
    if held < right and not game.upcards:
        sheet.write(f"Button: seat {sheet.ask(Seat('button', 'Button', 'Who has the button?'))}")
    sheet.write(f"Dealt to {player}:{' ??' * held}{down}")
    if not _ask_own_action(sheet, player):
        ask_action_so_far(sheet)


def _wrong_burn(sheet: Sheet, game: Game) -> None:
    burns = {"No burn": "None", "Two burns": "Two"}
    burned = sheet.ask(Choice("burned", "Burned", "How many cards were burned?", burns))
    street = ask_street(
        sheet, "Before which draw?" if game.draws else "Before which card?", game.streets[1:]
    )
    deal(sheet, game, street)
    text = f"Who has acted first on {street.named}?"
    if seat := sheet.ask(Seat("acted", "Acted since", text, skip="Nobody yet")):
        acts = {"checks": "Checked", "bets": "Bet"}
        verb = sheet.ask(Choice("act", f"Seat {seat}", f"What did Seat {seat} do?", acts))
        if verb == "bets":
            verb += " " + sheet.ask(Amount("bet", "Amount", f"How much did Seat {seat} bet?"))
        sheet.write(f"{sheet.player(seat)} {verb}")
    sheet.write(f"{burned} on {street.named}")


def _ask_own_action(sheet: Sheet, player: str) -> bool:
    acts = {
        "no": "No",
        "calls": "Yes, called",
        "says raise": "Yes, raised",
        "checks": "Yes, checked",
    }
    verb = sheet.ask(Choice("own", "Acted on it", f"Has {player} acted on the hand?", acts))
    if verb != "no":
        sheet.write(f"{player} {verb}")
    return verb != "no"


def ask_action_so_far(sheet: Sheet) -> None:
    sheet.write(sheet.ask(action_so_far("action")))


def action_so_far(key: str) -> Choice:
    """Books differ on two actions, so then the floor is asked for its own finding."""
    return Choice(
        key,
        "Action so far",
        "How much action has there been?",
        {
            "No action yet": "None yet",
            "One player has acted": "One player has acted",
            "No substantial action": "Two have acted, but it is not substantial",
            "Substantial action": "Two have acted, and it is substantial",
            "Three players have acted": "Three or more have acted",
        },
        hint="Blinds do not count. In most books two actions are substantial if one put in chips.",
    )
