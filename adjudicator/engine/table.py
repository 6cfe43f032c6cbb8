"""The players and their chips and cards, as the replay leaves them."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from itertools import dropwhile, islice
from operator import attrgetter
from typing import Any, Protocol, TypeVar

from adjudicator.engine.docket import Docket, FaultyRecordError
from adjudicator.model.cards import Cards
from adjudicator.model.events import Event, PlayerEvent, Show, Street
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips
from adjudicator.rulebook.games import Game
from adjudicator.rulebook.houses import House

E = TypeVar("E", bound=Event)

NOT_ACTED = -1

_SEAT = attrgetter("seat")


@dataclass(slots=True, eq=False)
class Player:
    name: str
    seat: int
    stack: Chips | None
    place: int  # Among those dealt in, counting from the lowest seat.

    bet: Chips = 0  # In this round.
    live: Chips = 0  # In every round: what an opponent has to match.
    ante: Chips = 0
    dead: Chips = 0
    acted_at: Chips = NOT_ACTED  # The bet to match when the player last acted in this round.
    all_in: bool = False
    folded: bool = False
    folded_on: Street | None = None

    dealt: Cards = ()
    discarded: Cards = ()
    shown: Cards = ()
    show: Show | None = None
    tabled_early: bool = False  # Turned up before the discard, as all-in hands are.
    mucked: bool = False
    fouled: bool = False

    @property
    def put_in(self) -> Chips:
        return self.live + self.ante + self.dead


class EventsByKind(Protocol):
    def __call__(self, kind: type[E], /) -> list[E]: ...


class Table:
    def __init__(self, hand: Hand, game: Game, house: House, docket: Docket) -> None:
        self.hand, self.game, self.house, self.docket = hand, game, house, docket
        self._events: defaultdict[type, list[Any]] = defaultdict(list)
        self.each: EventsByKind = self._events.__getitem__
        for event in hand.events:
            self._events[type(event)].append(event)

        # A seat that the record never mentions again was sitting out.
        named = {event.player for event in hand.events if isinstance(event, PlayerEvent)}
        seats = [seat for seat in hand.seats if seat.player in named]
        self.players = [Player(s.player, s.number, s.stack, place) for place, s in enumerate(seats)]
        self.by_name = {player.name: player for player in self.players}
        if len(named) > len(self.by_name):
            stray = next(
                e
                for e in hand.events
                if isinstance(e, PlayerEvent) and e.player not in self.by_name
            )
            raise FaultyRecordError(stray, f"{stray.player} has no seat.", "a seated player")
        self._twice_round = self.players * 2

        self.button = hand.button
        self.boards: list[Cards] = [()]
        self.street = Street.PREFLOP
        self.hole_cards = game.dealt[0]
        self.betting_complete = False  # Every chip in the pot is accounted for by the record.
        self.uncalled: dict[str, Chips] = {}
        self.vanished: list[str] = []  # Players taken to have folded without a word.
        self.last_aggressor: Player | None = None  # In the last round that had any action.
        self.nobody_discarded = False
        self.board_in_doubt = False  # Only the floor can say which cards play.

    def has(self, *kinds: type[Event]) -> bool:
        return any(map(self._events.get, kinds))

    def after(self, event: Event) -> list[Event]:
        return list(islice(dropwhile(lambda e: e is not event, self.hand.events), 1, None))

    def in_hand(self) -> list[Player]:
        return [player for player in self.players if not player.folded]

    def after_player(self, player: Player) -> list[Player]:
        """Everyone, clockwise from the player's left and ending with the player."""
        return self._twice_round[player.place + 1 : player.place + 1 + len(self.players)]

    def left_of(self, seat: int) -> list[Player]:
        """Everyone, clockwise from the left of a seat, which may be empty."""
        first = bisect_right(self.players, seat, key=_SEAT)
        return self._twice_round[first : first + len(self.players)]

    def left_of_button(self) -> list[Player]:
        return self.players if self.button is None else self.left_of(self.button)
