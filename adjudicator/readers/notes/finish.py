"""What can be settled only once all of a hand's notes are read."""

from adjudicator.model.events import (
    Board,
    Event,
    Net,
    NoDiscard,
    PlayerEvent,
    PutIn,
    Rake,
    Show,
    StatedPot,
    Street,
    Total,
    Wager,
    Win,
)
from adjudicator.model.hand import Hand
from adjudicator.model.money import CENT, WHOLE
from adjudicator.model.words import nearest
from adjudicator.readers.common.builder import seating_fault
from adjudicator.readers.notes.roster import NotesError, Place
from adjudicator.readers.notes.sheet import Sheet
from adjudicator.rulebook.games import GAMES, NO_FLOP

_STREET_SIZES = {"board": (2, 3, 4, 5), "flop": (3,), "turn": (1,), "river": (1,)}


def finish(sheet: Sheet) -> None:
    hand = sheet.hand
    _catch_mistyped_board(hand)
    _catch_wrong_game(hand)
    hand.seats = sheet.roster.seats(banked=hand.game == NO_FLOP.id)
    if hand.seats:
        hand.problem = seating_fault(hand)
    if sheet.button_holder:
        hand.button = next(seat.number for seat in hand.seats if seat.player == sheet.button_holder)
    hand.chip = sheet.stated_chip or (CENT if sheet.has_decimals else WHOLE)
    if sheet.stakes and hand.structure:
        hand.set_stakes(*sheet.stakes[:2])
    for event in hand.events:
        if isinstance(event, Show):
            event.announced = sheet.announcements.get(event.player)
    hand.cancelled &= not any(isinstance(event, Win | Net) for event in hand.events)
    _sort_out_pots(sheet)
    for marker in sheet.nobody_discarded:
        at = next(n for n, event in enumerate(hand.events) if event is marker)
        hand.events[at : at + 1] = [
            NoDiscard(marker.line, seat.player, column=marker.column, width=marker.width)
            for seat in hand.seats
        ]
        if len(hand.seats) < 2:
            raise NotesError(
                _place(marker), "Who is in the hand? Name at least two players.", "the players"
            )


def _place(event: Event) -> Place:
    return event.line, event.column, event.width


def _catch_mistyped_board(hand: Hand) -> None:
    """`bord Ah Kd 9c` reads as a player's cards, unless the hand then has no board."""
    given = {(e.street.label if e.street else "board") for e in hand.events if isinstance(e, Board)}
    if "board" in given or (Street.RIVER.label in given and len(given) == len(Street) - 1):
        return
    for show in (event for event in hand.events if isinstance(event, Show)):
        fitting = [
            w for w, sizes in _STREET_SIZES.items() if len(show.cards) in sizes and w not in given
        ]
        alone = (
            sum(isinstance(e, PlayerEvent) and e.player == show.player for e in hand.events) == 1
        )
        if alone and len(show.player) > 3 and (guess := nearest(show.player, fitting, cutoff=0.74)):
            text = hand.text.split("\n")[show.line - hand.line]
            place = show.line, text.rfind(show.player, 0, show.column) + 1, len(show.player)
            message = f"'{show.player}' is not understood. Did you mean '{guess[0]}'?"
            raise NotesError(place, message, f"'{guess[0]}'")


def _catch_wrong_game(hand: Hand) -> None:
    """Wagers that another kind of game has would otherwise be passed over in silence."""
    game = GAMES.get(hand.game or "")
    foreign = (Win, StatedPot, PutIn) if game and game.banked else (Wager, Net)
    for event in hand.events:
        if game and isinstance(event, foreign):
            wording = (
                "'Ann bets blind 10' and 'Ann nets +20'"
                if game.banked
                else "'pot 50' and 'Ann wins 50'"
            )
            message = f"That is not part of {game.name}, where money is written like {wording}."
            raise NotesError(_place(event), message, "a statement of this game")


def _sort_out_pots(sheet: Sheet) -> None:
    events, plain = sheet.hand.events, sheet.plain_pot
    pots = [event for event in events if isinstance(event, StatedPot)]
    if isinstance(plain, StatedPot) and any(pot is not plain and not pot.side for pot in pots):
        # Beside a main pot, `Pot` is the total.
        at = next(n for n, event in enumerate(events) if event is plain)
        events[at] = Total(plain.line, plain.amount, column=plain.column, width=plain.width)
        pots = [pot for pot in pots if pot is not plain]
    named = {event.player for event in events if isinstance(event, PlayerEvent)}
    for pot in pots:
        events += [
            PutIn(pot.line, name, column=pot.column) for name in pot.between if name not in named
        ]
    rake = sum(event.amount for event in events if isinstance(event, Rake))
    amounts = {
        "main": sum(pot.amount for pot in pots if not pot.side) - rake,
        "side": sum(pot.amount for pot in pots if pot.side),
    }
    for name, amount in amounts.items():
        winners = [win for win, which in sheet.named_pots if name in which and isinstance(win, Win)]
        if winners and (amount <= 0 or len(winners) > 1):
            raise NotesError(
                _place(winners[-1]), f"How much of the {name} pot was that?", "an amount"
            )
        for win in winners:
            win.amount = amount
    halves = [win for win, which in sheet.named_pots if "half" in which]
    if len(halves) == 1:
        raise NotesError(_place(halves[0]), "How much was that half?", "an amount")
