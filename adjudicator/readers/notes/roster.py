"""Who is at the table, whatever the notes call them."""

import re
from dataclasses import dataclass

from adjudicator.model.hand import DEALER, Problem, Seat
from adjudicator.model.money import Chips
from adjudicator.model.words import did_you_mean, listed, nearest

Place = tuple[int, int, int]  # Line, column and width.

_STAND_INS = {"dealer": DEALER, "DEALER": DEALER, "he": "The player", "she": "The player"}
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|.)")


class NotesError(Exception):
    def __init__(self, place: Place, message: str, expected: str) -> None:
        super().__init__(message)
        self.problem = Problem(place[0], place[1], message, expected, place[2])


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return (
        chr(int(code[1:], 16))
        if len(code) > 1
        else {"n": "\n", "r": "\r", "t": "\t"}.get(code, code)
    )


def unquoted(text: str) -> str:
    if len(text) > 2 and text[0] + text[-1] in ('""', "“”", "''"):
        return _ESCAPE.sub(_unescaped, text[1:-1]) if text[0] == '"' else text[1:-1]
    return text


@dataclass(slots=True)
class _Player:
    name: str
    first_named: Place
    seat: int | None = None
    stack: Chips | None = None
    declared: bool = False
    took_part: int | None = None  # When the player first did anything but win or hold the button.


class Roster:
    def __init__(self) -> None:
        self._players: dict[str, _Player] = {}
        self._mentions = 0

    @property
    def names(self) -> list[str]:
        return list(self._players)

    def declare(self, number: int, name: str, stack: Chips | None, place: Place) -> str:
        player = self._players.get(name) or self._alike(name, declared=False)
        sitting = self._in_seat(number)
        if (sitting and sitting is not player) or (player and player.seat not in (None, number)):
            clash = (
                f"{sitting.name} is in seat {number}" if sitting else f"{name} already has a seat"
            )
            raise NotesError(place, f"{clash}.", "one player for each seat")
        player = player or self._players.setdefault(name, _Player(name, place))
        player.seat, player.declared = number, True
        player.stack = player.stack if stack is None else stack
        return player.name

    def by_name(self, name: str, place: Place, takes_part: bool) -> str:
        if name not in self._players:
            name = _STAND_INS.get(name, name)
        player = self._players.get(name) or self._alike(name)
        return self._mention(
            player or self._players.setdefault(name, _Player(name, place)), takes_part
        )

    def by_seat(self, number: int, place: Place, takes_part: bool) -> str:
        player = self._in_seat(number)
        if player is None and not any(p.seat for p in self._players.values()):
            in_order = self._in_order()
            player = in_order[number - 1] if 0 < number <= len(in_order) else None
        name = f"Seat {number}"
        return self._mention(
            player or self._players.setdefault(name, _Player(name, place, number)), takes_part
        )

    def _mention(self, player: _Player, takes_part: bool) -> str:
        self._mentions += 1
        if takes_part and player.took_part is None:
            player.took_part = self._mentions
        return player.name

    def _alike(self, name: str, declared: bool | None = None) -> _Player | None:
        folded = name.casefold()
        same = (p for p in self._players.values() if p.name.casefold() == folded)
        return next((player for player in same if declared in (None, player.declared)), None)

    def _in_seat(self, number: int) -> _Player | None:
        return next((player for player in self._players.values() if player.seat == number), None)

    def _in_order(self) -> list[_Player]:
        return sorted(self._players.values(), key=lambda p: (p.took_part is None, p.took_part or 0))

    def seats(self, banked: bool) -> list[Seat]:
        """Those without a seat sit clockwise in the order named, after those who have one."""
        players = self._in_order()
        for player in players:
            if not player.declared and not (banked and player.name == DEALER):
                self._check_known(player)
        last = max((player.seat or 0 for player in players), default=0)
        for number, player in enumerate([p for p in players if p.seat is None], last + 1):
            player.seat = number
        return sorted((Seat(p.seat or 0, p.name, p.stack) for p in players), key=lambda s: s.number)

    def _check_known(self, player: _Player) -> None:
        seated = [p.name for p in self._players.values() if p.declared]
        playing = [p.name for p in self._players.values() if p.took_part is not None]
        name = player.name
        if player.seat is not None and (player.took_part is not None or not seated):
            return
        if len(seated) > 1 or nearest(name, seated, cutoff=0.8):
            guess = nearest(name, seated, cutoff=0.6)
            hint = (
                f" Did you mean '{guess[0]}'?" if guess else f" The players are {listed(seated)}."
            )
            raise NotesError(player.first_named, f"'{name}' has no seat.{hint}", "a seated player")
        if player.took_part is None and (guess := nearest(name, playing, cutoff=0.6)):
            message = f"'{name}' is not in the hand.{did_you_mean(guess[0], playing)}"
            raise NotesError(player.first_named, message, "a player in the hand")
