"""Who is who, who sits where, and who has the button."""

from collections.abc import Callable, Iterator
from copy import copy
from itertools import pairwise

from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.edits import Edit, after
from adjudicator.model.events import (
    Action,
    CashOut,
    Deal,
    Discard,
    Forced,
    Muck,
    Net,
    NoDiscard,
    PlayerEvent,
    Post,
    PutIn,
    Refund,
    Show,
    StatedPot,
    Verb,
    Win,
)
from adjudicator.model.floor_events import Incident, StillIn
from adjudicator.model.hand import DEALER, Hand, Seat
from adjudicator.model.queries import Busts, StartedWith
from adjudicator.model.seats import ON_THE_BUTTON, in_seat, position_of, seat_number
from adjudicator.model.statements import (
    Button,
    CardCount,
    Holds,
    NobodyDiscarded,
    PlayersIn,
    Seated,
    Statement,
    WinsPortion,
    each,
    placed_at,
)
from adjudicator.model.words import counted, listed, nearest
from adjudicator.readers.limits import MAX_SEATS
from adjudicator.readers.notes.build.marks import BETTING, index_of
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError

_PAYMENTS = (Win, WinsPortion, Net, Refund, CashOut, CashOutBalance, Busts, StartedWith)
# What can be said of a player without showing that they are not one of the others.
_HEARSAY = (*_PAYMENTS, Muck, NoDiscard, CardCount, Discard, Incident)
_BLIND_POSITIONS = {Forced.SMALL_BLIND: 0, Forced.BIG_BLIND: 1}


def seat_players(hand: Hand) -> None:
    seated = each(hand.events, Seated)
    buttons = each(hand.events, Button)
    button_seat = buttons[-1].seat if buttons else None
    give_one_name_each(hand.events)
    seat_of = {line.player: line.seat for line in seated}
    players = _players(hand.events)
    if hand.partial:
        _check_are_strangers(hand, players, seat_of)
    holder = [buttons[-1].player] if buttons and not button_seat else []
    hand.seats = _seats([*players, *holder], seated)
    if len(hand.seats) > MAX_SEATS:
        raise QuestionError(hand.events[-1], f"More than {MAX_SEATS} players are named.")
    seats = {seat.player: seat.number for seat in hand.seats}
    hand.button = button_seat or (seats[holder[0]] if holder else _button_by_position(hand.seats))
    hand.seats_given = all(name in seat_of or _place_is_known(name) for name in players)
    hand.unnamed_players = _unnamed(hand, players, is_listed=len(seated) > 1)
    hand.events = [*_with_everyone_named(hand, players)]


def give_one_name_each(statements: list[Statement]) -> None:
    _check_seat_lines(each(statements, Seated))
    _rename(statements, _one_name_each(statements))


def _check_seat_lines(seated: list[Seated]) -> None:
    for number, line in enumerate(seated):
        for other in seated[:number]:
            if (other.seat == line.seat) != (other.player == line.player):
                question = f"{other.player} is in seat {other.seat}. Which is right?"
                raise QuestionError(line, question)


def _named_in(statement: Statement) -> tuple[str, ...]:
    if isinstance(statement, StatedPot):
        return statement.between
    player = statement.player if isinstance(statement, PlayerEvent | Incident) else None
    return (player,) if player else ()


def _rename(statements: list[Statement], name_of: Callable[[str], str]) -> None:
    for statement in statements:
        if isinstance(statement, StatedPot):
            statement.between = tuple(map(name_of, statement.between))
        elif isinstance(statement, PlayerEvent | Incident) and statement.player:
            statement.player = name_of(statement.player)


def _one_name_each(statements: list[Statement]) -> Callable[[str], str]:
    """Map `ann`, `seat 3` and `the button` to one name, where the statements say they are one."""
    seated = each(statements, Seated)
    exact = {line.player for line in seated}  # Screen names may differ only in their capitals.
    known: dict[object, str] = {line.player.casefold(): line.player for line in seated}
    known |= {in_seat(line.seat).casefold(): line.player for line in seated}

    def name_of(name: str) -> str:
        place = position_of(name)
        if name in exact or name.casefold() in known:
            return name if name in exact else known[name.casefold()]
        return known.setdefault(name.casefold() if place is None else place, name)

    for post in each(statements, Post):
        if post.kind in _BLIND_POSITIONS and position_of(post.player) is None:
            known.setdefault(_BLIND_POSITIONS[post.kind], name_of(post.player))
    for button in each(statements, Button):
        known[ON_THE_BUTTON] = name_of(button.player)
    return name_of


def _players(statements: list[Statement]) -> list[str]:
    """List the players in the order that they took part. Being paid is not taking part."""
    told = [each for each in statements if not isinstance(each, Seated | Button)]
    told.sort(key=lambda statement: isinstance(statement, (*_PAYMENTS, StatedPot)))
    return list(dict.fromkeys(name for statement in told for name in _named_in(statement)))


def _place_is_known(name: str) -> bool:
    return seat_number(name) is not None or position_of(name) is not None


def _check_are_strangers(hand: Hand, players: list[str], seat_of: dict[str, int]) -> None:
    """Ask about anyone who may be one of the others under another name."""
    holders = {held.player: held.cards for held in each(hand.events, Holds, Show, Deal)}
    for name in (name for name in players if name not in seat_of and name != DEALER):
        own = [statement for statement in hand.events if name in _named_in(statement)]
        if len(seat_of) > 1 and seat_number(name) is None:
            others = nearest(name, seat_of, 0.6)[:1] or [*seat_of]
            readings = {other: _renaming(name, other) for other in others}
            question = f"{name} has no seat. Is that {listed(others, 'or')}?"
            readings["Someone else"] = _seating(own[0], name)
            raise UnclearError(own[0], question, readings)
        twins = [other for other in holders if name in holders and holders[other] == holders[name]]
        is_hearsay = all(isinstance(each, _HEARSAY) or _is_a_fold(each) for each in own)
        suspects = holders if is_hearsay else twins if holders else _earlier_bettors(hand, name)
        others = [other for other in suspects if _may_be_one(name, other, seat_of, is_hearsay)]
        if others and not any(isinstance(each, PutIn) for each in own):
            readings = {"Someone else": after(own[0], PutIn(0, name))}
            readings |= {other: _renaming(name, other) for other in others}
            question = f"Is {name} another name for {listed(others, 'or')}?"
            raise UnclearError(own[0], question, readings)


def _earlier_bettors(hand: Hand, name: str) -> list[str]:
    """List those who acted before the player first did, and never just before or after."""
    turns = [turn.player for turn in each(hand.events, *BETTING, Post)]
    if name not in turns or each(hand.events, StillIn) or position_of(name) is not None:
        return []
    neighbours = {player for pair in pairwise(turns) if name in pair for player in pair}
    earlier = dict.fromkeys(turns[: turns.index(name)])
    return [other for other in earlier if other not in neighbours and position_of(other) is None]


def _is_a_fold(statement: Statement) -> bool:
    return isinstance(statement, Action) and statement.verb is Verb.FOLD


def _may_be_one(name: str, other: str, seat_of: dict[str, int], is_hearsay: bool) -> bool:
    def kind(player: str) -> str:
        if player in seat_of or seat_number(player):
            return "seat"
        if player.startswith("Player "):
            return "number"
        return "name" if position_of(player) is None else "position"

    if name == other or other == DEALER:
        return False
    if kind(name) != kind(other):
        return True
    parts, its_parts = set(name.casefold().split()), set(other.casefold().split())
    is_alike = parts < its_parts or its_parts < parts or bool(nearest(name, [other], 0.6))
    is_alike |= is_hearsay and name[:2].casefold() == other[:2].casefold()  # Mike and Michael.
    return kind(name) == "name" and is_alike and not name[-1].isdigit()


def _renaming(name: str, other: str) -> Edit:
    def edit(statements: list[Statement]) -> list[Statement]:
        copies = [*map(copy, statements)]
        name_of = _one_name_each(copies)
        _rename(copies, lambda each: other if name_of(each) == name else each)
        return copies

    return edit


def _seating(at: Statement, name: str) -> Edit:
    def edit(statements: list[Statement]) -> list[Statement]:
        names = (name for statement in statements for name in _named_in(statement))
        taken = [*(line.seat for line in each(statements, Seated)), *map(seat_number, names)]
        return [placed_at(Seated(0, name, max(filter(None, taken)) + 1), at), *statements]

    return edit


def _seats(players: list[str], seated: list[Seated]) -> list[Seat]:
    """Seat everyone: by their number, or their position, or else clockwise in the order named."""
    seats = {line.player: Seat(line.seat, line.player, line.stack) for line in seated}
    seats |= {p: Seat(n, p) for p in players if p not in seats and (n := seat_number(p))}
    standing = [player for player in dict.fromkeys(players) if player not in seats]
    standing.sort(key=lambda p: ON_THE_BUTTON / 2 if (place := position_of(p)) is None else place)
    last = max((seat.number for seat in seats.values()), default=0)
    seats |= {player: Seat(number, player) for number, player in enumerate(standing, last + 1)}
    return sorted(seats.values(), key=lambda seat: seat.number)


def _button_by_position(seats: list[Seat]) -> int | None:
    """Find the button's seat from positions. It is empty if all have one, and none is that."""
    places = [position_of(seat.player) for seat in seats]
    if ON_THE_BUTTON in places:
        return seats[places.index(ON_THE_BUTTON)].number
    return seats[-1].number + 1 if seats and None not in places else None


def _unnamed(hand: Hand, players: list[str], is_listed: bool) -> int | None:
    """Count the players who are in but not named, or return None if that is not known."""
    if each(hand.events, StillIn):
        return 0
    if counts := each(hand.events, PlayersIn):
        earlier = hand.events[: index_of(counts[-1], hand.events)]
        folded = {action.player for action in each(earlier, Action) if _is_a_fold(action)}
        unnamed = max(0, counts[-1].count - len(set(players) - folded))
        if unnamed and len({held.player for held in each(hand.events, Holds, Show)}) > 1:
            question = f"That is {counted(counts[-1].count, 'player')}. Who else is in?"
            raise QuestionError(counts[-1], question)
        return unnamed
    return 0 if not hand.partial or (is_listed and each(hand.events, Button, Post)) else None


def _with_everyone_named(hand: Hand, players: list[str]) -> Iterator[Statement]:
    playing = {event.player for event in each(hand.events, PlayerEvent)}
    for statement in hand.events:
        if isinstance(statement, NobodyDiscarded):
            if len(players) < 2:
                raise QuestionError(statement, "Who is in the hand? Name at least two players.")
            yield from (placed_at(NoDiscard(0, player), statement) for player in players)
        elif not isinstance(statement, Seated | Button | PlayersIn):
            yield statement
        if isinstance(statement, StatedPot):
            silent = (name for name in statement.between if name not in playing)
            yield from (placed_at(PutIn(0, name), statement) for name in silent)
