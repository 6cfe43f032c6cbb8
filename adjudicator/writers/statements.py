"""Turns a hand from a log into the statements that would give it."""

from collections.abc import Iterator

from adjudicator.model.events import Action, Catch, Deal, Event, Verb
from adjudicator.model.hand import Hand
from adjudicator.model.seats import in_seat
from adjudicator.model.stacks import round_bets
from adjudicator.model.statements import (
    AllIn,
    Applies,
    BlindSizes,
    Button,
    Condition,
    Downcards,
    Draws,
    GameIs,
    Heading,
    Label,
    Seated,
    Size,
    Sized,
    Stakes,
    Statement,
    Structure,
    StructureIs,
)
from adjudicator.rulebook.games import GAMES


def statements_of(hand: Hand) -> list[Statement]:
    seats: list[Statement] = [Seated(0, s.player, s.number, s.stack) for s in hand.seats]
    if hand.button is not None:
        seats.append(Button(0, in_seat(hand.button), hand.button))
    play = [statement_of(hand, number) for number in range(len(hand.events))]
    return [*_heading(hand), *_game(hand), *_money(hand), *seats, *play, *_closing(hand)]


def statement_of(hand: Hand, number: int) -> Statement:
    """Give the statement for a hand's event. Most events are their own statement."""
    event: Event = hand.events[number]
    game = GAMES[hand.game or ""]
    match event:
        case Action(verb=Verb.ALL_IN):
            total = round_bets(hand.events[: number + 1])[event.player]
            return AllIn(
                0, event.player, None if event.amount is None else total, event.out_of_turn
            )
        case Catch() if game.draws:
            return Draws(0, event.player, event.cards)
        case Deal() if game.upcards and len(event.cards) != game.rounds[0].down:
            return Downcards(0, event.player, event.cards)
    return event


def _conditions(stated: dict[Condition, bool]) -> Iterator[Statement]:
    return (Applies(0, condition) for condition, is_so in stated.items() if is_so)


def _heading(hand: Hand) -> Iterator[Statement]:
    texts = {
        Heading.HAND: hand.id,
        Heading.TABLE: hand.table,
        Heading.TIME: hand.time,
        Heading.HOUSE: hand.house,
    }
    yield from (Label(0, kind, text) for kind, text in texts.items() if text)
    yield from _conditions({Condition.COMPLETE: True, Condition.OPEN_ENDED: hand.open_ended})


def _game(hand: Hand) -> Iterator[Statement]:
    yield GameIs(0, (hand.game or "",), hand.hole_cards)
    if hand.structure:
        yield StructureIs(0, hand.structure)
    if hand.structure in (Structure.LIMIT, Structure.SPREAD_LIMIT) and hand.small_bet:
        yield Stakes(0, hand.small_bet, hand.big_bet or 2 * hand.small_bet)
    if hand.big_blind:
        yield BlindSizes(0, hand.small_blind or 0, hand.big_blind)
    for kind, amount in ((Sized.BRING_IN, hand.bring_in), (Sized.CAP, hand.cap)):
        if amount:
            yield Size(0, kind, amount)
    yield from (Applies(0, Condition(option)) for option in (hand.kill, hand.extra_board) if option)
    yield from _conditions(
        {
            Condition.BIG_BLIND_ANTE: hand.big_blind_ante,
            Condition.BOMB_POT: hand.bomb_pot,
            Condition.TOURNAMENT: hand.tournament,
        }
    )


def _money(hand: Hand) -> Iterator[Statement]:
    yield Size(0, Sized.CHIP, hand.chip)
    if hand.currency:
        yield Label(0, Heading.CURRENCY, hand.currency)


def _closing(hand: Hand) -> Iterator[Statement]:
    return _conditions({Condition.RESHUFFLED: hand.reshuffled, Condition.CANCELLED: hand.cancelled})
