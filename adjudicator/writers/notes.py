"""Writes a hand as table notes, which read back as the same hand."""

import re
from collections.abc import Iterator
from functools import partial

from adjudicator.model.cards import UNKNOWN
from adjudicator.model.copies import replace
from adjudicator.model.events import Catch, Deal, Discard, Event, Muck, PlayerEvent, Show
from adjudicator.model.floor_events import Incident, Push, Say
from adjudicator.model.hand import DEALER, Hand, Structure
from adjudicator.model.money import WHOLE, show_amount
from adjudicator.model.safe_text import visible
from adjudicator.readers.notes.words.dialects import dialect_for
from adjudicator.readers.notes.words.names import is_plain_name
from adjudicator.rulebook.games import GAMES
from adjudicator.writers.speaker import Speaker


def quoted(text: str) -> str:
    return '"' + visible(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def name_in_notes(name: str, game: str | None = None) -> str:
    return name if is_plain_name(name, dialect_for(GAMES.get(game or ""))) else quoted(name)


def to_notes(hand: Hand) -> str:
    speaker = Speaker(hand, partial(name_in_notes, game=hand.game), " ".join)
    heading = [*_labels(hand), f"Game: {_game(hand)}", *_money(hand), *_seats(hand)]
    return "\n".join([*heading, *_events(hand, speaker), *_closing(hand)]) + "\n"


def in_brief(hand: Hand) -> list[str]:
    """The same statements, less those that the reader would assume."""
    seated = _has_own_seats(hand)
    own_names = {DEALER} if seated else {DEALER, *(f"Seat {seat.number}" for seat in hand.seats)}
    banked = hand.game in GAMES and GAMES[hand.game].banked

    def name(player: str) -> str:
        return (
            player
            if player in own_names and (player != DEALER or banked)
            else name_in_notes(player, hand.game)
        )

    usual_chip = hand.chip == WHOLE and not (
        hand.tournament or hand.house or hand.big_blind or hand.big_bet
    )
    return [
        *_labels(hand),
        *([_game(hand)] if hand.game in GAMES else ()),
        *list(_money(hand))[usual_chip:],
        *list(_seats(hand))[0 if seated else len(hand.seats) :],
        *_events(hand, Speaker(hand, name, " ".join)),
        *_closing(hand),
    ]


def with_hole_cards_hidden(hand: Hand) -> Hand:
    def hidden(event: Event) -> Event:
        if (
            isinstance(event, Deal | Show | Muck)
            or (isinstance(event, Discard) and not event.exposed)
            or (isinstance(event, Catch) and not event.up)
        ):
            return replace(event, cards=(UNKNOWN,) * len(event.cards))
        return event

    return replace(hand, events=list(map(hidden, hand.events)))


def _has_own_seats(hand: Hand) -> bool:
    """Whether the seats say more than the players' names and the order that they come in."""
    named = [e.player for e in hand.events if isinstance(e, PlayerEvent | Incident) and e.player]
    in_order = dict(enumerate(dict.fromkeys(named), 1))
    by_number = all(
        seat.player == f"Seat {seat.number}" and seat.player in named for seat in hand.seats
    )
    as_named = in_order == {seat.number: seat.player for seat in hand.seats}
    return any(seat.stack is not None for seat in hand.seats) or not (by_number or as_named)


def _labels(hand: Hand) -> Iterator[str]:
    if hand.id:
        yield f"Hand {hand.id if re.fullmatch(r'[0-9][0-9A-Z-]*', hand.id) else quoted(hand.id)}"
    if hand.table:
        yield f"Table: {hand.table if hand.table.isdigit() else quoted(hand.table)}"
    if hand.time:
        yield f"Time: {quoted(hand.time)}"
    if hand.house:
        yield f"House: {hand.house}"
    if not hand.partial:
        yield "Record: complete" + (", open-ended" if hand.open_ended else "")


def _game(hand: Hand) -> str:
    def stakes(lower: int | None, upper: int, mark: str = "/") -> str:
        return show_amount(lower or 0, hand.chip) + mark + show_amount(upper, hand.chip)

    game = GAMES[hand.game or ""]
    parts = [f"{hand.hole_cards} card {game.name}" if hand.hole_cards else game.name]
    if hand.structure is Structure.LIMIT and hand.small_bet:
        parts.append(f"limit {stakes(hand.small_bet, hand.big_bet or 2 * hand.small_bet)}")
    elif hand.structure is Structure.SPREAD_LIMIT and hand.big_bet:
        parts.append(f"spread limit {stakes(hand.small_bet, hand.big_bet, '-')}")
    elif hand.structure:
        parts.append(hand.structure)
    parts += [f"blinds {stakes(hand.small_blind, hand.big_blind)}"] if hand.big_blind else []
    parts += [f"bring-in {show_amount(hand.bring_in, hand.chip)}"] if hand.bring_in else []
    parts += [f"cap {show_amount(hand.cap, hand.chip)}"] if hand.cap else []
    parts += filter(None, (hand.kill, hand.extra_board))
    parts += ["big blind ante"] * hand.big_blind_ante
    parts += ["bomb pot"] * hand.bomb_pot + ["tournament"] * hand.tournament
    return ", ".join(parts)


def _money(hand: Hand) -> Iterator[str]:
    yield f"Chip: {show_amount(hand.chip, hand.chip)}"
    if hand.currency:
        yield f"Currency: {hand.currency if hand.currency.isalpha() else quoted(hand.currency)}"


def _seats(hand: Hand) -> Iterator[str]:
    for seat in hand.seats:
        stack = "" if seat.stack is None else f" {show_amount(seat.stack, hand.chip)}"
        yield f"Seat {seat.number}: {quoted(seat.player)}{stack}"
    if hand.button is not None:
        yield f"Button: seat {hand.button}"


def _events(hand: Hand, speaker: Speaker) -> list[str]:
    statements: list[str] = []
    for event in hand.events:
        if isinstance(event, Say | Push) and event.together and statements:
            statements[-1] += f" and {speaker.deed(event)}"
        else:
            statements.append(speaker.say(event))
    return statements


def _closing(hand: Hand) -> list[str]:
    flags = {
        "No flush": hand.no_flush,
        "Deck reshuffled": hand.reshuffled,
        "Hand cancelled": hand.cancelled,
        "Next hand started": hand.next_hand_started,
    }
    return [statement for statement, stated in flags.items() if stated]
