"""Who is at the table, whatever the notes call them."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from adjudicator.model.hand import DEALER, Seat
from adjudicator.model.money import Chips
from adjudicator.model.words import capital, listed, nearest
from adjudicator.readers.notes.passage import Passage
from adjudicator.readers.notes.words.word import Word

THE_DEALER = "the dealer"  # Who is spoken of, but has no seat. A banked game has a DEALER who does.

_CLOCKWISE = (
    "small blind", "big blind", "straddle", "under the gun", "utg+1", "utg+2", "middle position",
    "mp+1", "lojack", "hijack", "cutoff", "button",
)  # fmt: skip
_LIKE, _VERY_LIKE = 0.6, 0.8
TITLE = re.compile(r"^(?:mrs?|ms|miss|mx|dr)\.? ")


@dataclass(slots=True)
class _Player:
    name: str
    first_named: Word
    kind: str  # How the notes refer to them: by PLAYER name, by SEAT or by POSITION.
    seat: int | None = None
    position: str | None = None
    stack: Chips | None = None
    declared: bool = False  # By a `Seat 1: Ann` statement.


class Roster:
    """Everyone who is mentioned. Only those who then do something are given a seat."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.narrator: str | None = None
        self._players: dict[str, _Player] = {}

    def name_of(self, kind: str, word: Word) -> str:
        value = word.senses[kind]
        match kind:
            case "SEAT":
                player = self._in_seat(value) or self._add(f"Seat {value}", word, kind)
                player.seat = value
            case "POSITION":
                player = self._in_position(value) or self._add(capital(word.text), word, kind)
                player.position = value
            case "ME":
                return self.narrator or self._add("Me", word, "PLAYER").name
            case _:
                player = self._called(value) or self._add(value, word, "PLAYER")
        return player.name

    @property
    def seated(self) -> list[str]:
        """Those with a `Seat` line, in their order round the table."""
        declared = (player for player in self._players.values() if player.declared)
        return [player.name for player in sorted(declared, key=lambda player: player.seat or 0)]

    def has_a_stack(self, name: str) -> bool:
        return name in self._players and self._players[name].stack is not None

    def sit_apart(self, name: str, other: str) -> bool:
        players = (self._players.get(each) for each in (name, other))
        return all(player and (player.seat or player.position) for player in players)

    def banker(self, word: Word) -> str:
        return self._add(DEALER, word, "PLAYER").name

    def sit(
        self, name: str, seat: Word, stack: Chips | None = None, declared: bool = False
    ) -> None:
        player, number = self._players[name], seat.senses["SEAT"]
        sitting = self._in_seat(number) or player
        if sitting is not player or player.seat not in (None, number):
            clash = (
                f"{name} already has a seat"
                if sitting is player
                else f"{sitting.name} is in seat {number}"
            )
            raise self.passage.error(seat, f"{clash}.", "one player for each seat")
        player.seat, player.declared = number, player.declared or declared
        player.stack = player.stack if stack is None else stack

    def declare(self, word: Word, seat: Word, stack: Chips | None) -> None:
        """Two seated players may differ only in their capitals, as screen names do."""
        name = word.senses["PLAYER"]
        known = self._called(name)
        player = known if known and not known.declared else self._add(name, word, "PLAYER")
        self.sit(player.name, seat, stack, declared=True)

    def place(self, name: str, position: Word) -> None:
        if self._in_position(position.senses["POSITION"]) not in (None, self._players[name]):
            raise self.passage.error(position, "Two players have that position.", "one player")
        self._players[name].position = position.senses["POSITION"]

    def _add(self, name: str, word: Word, kind: str) -> _Player:
        return self._players.setdefault(name, _Player(name, word, kind))

    def _called(self, name: str) -> _Player | None:
        """`Patel` is Mr. Patel, unless there is also a Mrs. Patel."""
        if name in self._players:
            return self._players[name]
        folded = name.casefold()
        alike = [p for p in self._players.values() if p.name.casefold() == folded] or [
            p
            for p in self._players.values()
            if TITLE.sub("", p.name.casefold()) == folded
            or p.name.casefold() == TITLE.sub("", folded)
        ]
        return alike[0] if len(alike) == 1 else None

    def _in_seat(self, number: int) -> _Player | None:
        return next((player for player in self._players.values() if player.seat == number), None)

    def _in_position(self, position: str) -> _Player | None:
        return next((p for p in self._players.values() if p.position == position), None)

    def by_order_named(self, name: str, playing: Sequence[str]) -> str:
        """With no seats given, `seat 2 wins` is the second player named."""
        number = self._players[name].seat
        unseated = all(self._players[other].seat is None for other in playing)
        return playing[number - 1] if unseated and number and number <= len(playing) else name

    def seats(self, in_order: Sequence[str]) -> list[Seat]:
        """Those with no seat sit by their position, or else clockwise in the order named."""
        declared = [p.name for p in self._players.values() if p.declared]
        players = [self._players[name] for name in dict.fromkeys([*in_order, *declared])]
        standing = sorted((p for p in players if p.seat is None), key=_place_in_the_order)
        last = max((player.seat or 0 for player in players), default=0)
        for number, player in enumerate(standing, last + 1):
            player.seat = number
        return sorted((Seat(p.seat or 0, p.name, p.stack) for p in players), key=lambda s: s.number)

    def button(self, seats: list[Seat]) -> int | None:
        """The button's seat, if positions fix it. It is an empty seat if the button is not in."""
        positions = [self._players[seat.player].position for seat in seats]
        if "button" in positions:
            return seats[positions.index("button")].number
        by_position = all(self._players[seat.player].kind == "POSITION" for seat in seats)
        return seats[-1].number + 1 if seats and by_position else None

    def check_known(
        self, name: str, with_cards: Collection[str], only_ends: bool, paid: bool
    ) -> None:
        """A newcomer who `only_ends` the hand, by winning or giving up, may be someone misnamed."""
        player = self._players[name]
        if player.declared or name == DEALER:
            return
        seated = [p.name for p in self._players.values() if p.declared]
        has_a_seat = player.seat is not None and not (paid and only_ends)
        if not has_a_seat and (len(seated) > 1 or _likest(name, seated, _VERY_LIKE)):
            self._refuse(player, "has no seat", seated, _likest(name, seated, _LIKE))
        if only_ends and with_cards:
            others = [self._players[other] for other in with_cards]
            named = [other.name for other in others if other.kind == player.kind == "PLAYER"]
            # `Seat 1 mucks` could be either of Ann and Ben.
            unlike = all(other.kind != player.kind and other.seat is None for other in others)
            if (guess := _likest(name, named, _LIKE if paid else _VERY_LIKE)) or unlike:
                self._refuse(player, "is not in the hand", list(with_cards), guess)

    def _refuse(self, player: _Player, fault: str, known: list[str], guess: list[str]) -> None:
        hint = f"Did you mean '{guess[0]}'?" if guess else f"The players are {listed(known)}."
        message = f"'{player.name}' {fault}. {hint}"
        raise self.passage.error(player.first_named, message, "a player in the hand", *guess)


def _likest(name: str, known: list[str], cutoff: float) -> list[str]:
    if name[-1].isdigit():  # Player 1 and player 2 are meant to be alike.
        return []
    parts = set(name.casefold().split())
    sharing = [o for o in known if parts < (its := set(o.casefold().split())) or its < parts]
    return (sharing or nearest(name, known, cutoff))[:1]


def _place_in_the_order(player: _Player) -> float:
    """A player with no position comes after the blinds and before the button."""
    return _CLOCKWISE.index(player.position) if player.position else len(_CLOCKWISE) / 2
