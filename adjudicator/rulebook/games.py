"""The games that can be ruled on. Each is a record: its deck, its rankings and its rounds."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from adjudicator.model.cards import DECK, Cards
from adjudicator.model.events import Street
from adjudicator.rulebook.ranking import EIGHT_OR_BETTER, HIGH, Plays, Ranking

_WRONG_COUNT_IS_DEAD = "WLA 110; WT 108"


class Opener(Enum):
    AFTER_THE_BLINDS = auto()
    LEFT_OF_THE_BUTTON = auto()


@dataclass(frozen=True, slots=True)
class Round:
    """Cards go `down` and `up` to each player and to the `board`, and then there is betting.

    Each player then throws away `discarded` cards, and is dealt `drawn` new ones.
    """

    street: Street
    down: int = 0
    up: int = 0
    board: int = 0
    discarded: int = 0
    drawn: int = 0
    opener: Opener = Opener.LEFT_OF_THE_BUTTON
    big_bet: bool = False  # Which of a limit game's two sizes is bet.


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    aliases: tuple[str, ...]
    source: str
    rounds: tuple[Round, ...]
    rankings: tuple[Ranking, ...] = (HIGH,)  # Each has an equal part of the pot.
    deck: Cards = DECK
    plays: Plays = (0, 2)
    also_dealt: tuple[int, ...] = ()  # Other numbers of hole cards that go by the same name.
    discard_setting: str | None = None  # The house setting that fixes the moment, if rooms differ.
    discard_optional: bool = False
    low_source: str = "BARGE Crazy Pineapple High/Low"
    banked: bool = False

    @cached_property
    def dealt(self) -> tuple[int, ...]:
        """The hole card counts that the game allows, the usual one first."""
        return sum(each.down + each.up for each in self.rounds), *self.also_dealt

    @cached_property
    def discards(self) -> int:
        """How many cards leave each hand for good."""
        return sum(each.discarded - each.drawn for each in self.rounds)

    @cached_property
    def discard_street(self) -> Street | None:
        return next((each.street for each in self.rounds if each.discarded), None)

    @property
    def hilo(self) -> bool:
        return len(self.rankings) > 1

    @property
    def foul_source(self) -> str:
        """The game's own rule on its cards, read with the rule that a wrong count is dead."""
        return self.source if self.banked else f"{self.source}; {_WRONG_COUNT_IS_DEAD}"

    @cached_property
    def streets(self) -> tuple[Street, ...]:
        return tuple(each.street for each in self.rounds)

    @cached_property
    def round_on(self) -> dict[Street, Round]:
        return {each.street: each for each in self.rounds}

    @cached_property
    def board_size(self) -> dict[Street, int]:
        """How many cards the board has once each street is dealt."""
        return {
            street: sum(each.board for each in self.rounds[: place + 1])
            for place, street in enumerate(self.streets)
        }

    @cached_property
    def full_board(self) -> int:
        return self.board_size[self.streets[-1]]

    def precedes(self, earlier: Street, later: Street) -> bool:
        return self.streets.index(earlier) < self.streets.index(later)

    def after(self, street: Street) -> Street:
        """The next street. The last is followed by none, and so stays."""
        return (*self.streets[1:], self.streets[-1])[self.streets.index(street)]

    def before(self, street: Street) -> Street:
        return (self.streets[0], *self.streets)[self.streets.index(street)]

    def street_reached(self, board: Cards) -> Street:
        dealt = [street for street, size in self.board_size.items() if size <= len(board)]
        return dealt[-1] if dealt else self.streets[0]


def flop_rounds(down: int, discard_on: Street | None = None, kept: int = 2) -> tuple[Round, ...]:
    rounds = (
        Round(Street.PREFLOP, down=down, opener=Opener.AFTER_THE_BLINDS),
        Round(Street.FLOP, board=3),
        Round(Street.TURN, board=1, big_bet=True),
        Round(Street.RIVER, board=1, big_bet=True),
    )
    return tuple(replace(r, discarded=down - kept) if r.street is discard_on else r for r in rounds)


_HIGH_GAMES = (
    Game(
        "pineapple",
        "Pineapple",
        aliases=("p", "plain pineapple", "pineapple holdem"),
        source="WLA §VII, Hold-Em Variation: Pineapple",
        rounds=flop_rounds(3, discard_on=Street.PREFLOP),
        discard_setting="pineapple_discard",
    ),
    Game(
        "crazy-pineapple",
        "Crazy Pineapple",
        aliases=("cp", "crazy"),
        source="DW; WLA §VII, Hold-Em Variation: Crazy Pineapple",
        rounds=flop_rounds(3, discard_on=Street.FLOP),
        discard_setting="crazy_pineapple_discard",
    ),
    Game(
        "lazy-pineapple",
        "Lazy Pineapple",
        aliases=("lazy", "lp", "tahoe", "tahoe pineapple"),
        source="BARGE Lazy Pineapple (High Only)",
        rounds=flop_rounds(3, discard_on=Street.RIVER),
        discard_setting="lazy_pineapple_discard",
        discard_optional=True,
        low_source="BARGE Lazy Pineapple High/Low",
    ),
    Game(
        "irish",
        "Irish",
        aliases=("irish poker", "irish holdem"),
        source="BARGE Irish",
        rounds=flop_rounds(4, discard_on=Street.FLOP),
    ),
    Game(
        "holdem",
        "Hold'em",
        aliases=("texas holdem", "texas", "he"),
        source="WLA §VII, introduction",
        rounds=flop_rounds(2),
    ),
    Game(
        "omaha",
        "Omaha",
        aliases=("o", "omaha holdem"),
        source="WLA §VIII, introduction",
        rounds=flop_rounds(4),
        also_dealt=(5, 6),
        plays=(2, 2),
        low_source="WLA §VIII, Omaha High-Low",
    ),
)

NO_FLOP = Game(
    "no-flop-pineapple",
    "No Flop Pineapple",
    aliases=("nfp", "no flop", "no flop pineapple holdem"),
    source="WoO 4 and 5",
    rounds=(
        Round(Street.PREFLOP, down=3, discarded=1),
        Round(Street.TURN, board=1),
        Round(Street.RIVER, board=1),
    ),
    rankings=(),  # Four-card hands, against the dealer: see four_card.py.
    plays=(2, 2),
    banked=True,
)


def _hilo(game: Game) -> Game:
    halves = (HIGH, EIGHT_OR_BETTER)
    return replace(game, id=f"{game.id}-hilo", name=f"{game.name} Hi-Lo", rankings=halves)


GAMES = {game.id: game for game in (*_HIGH_GAMES, *map(_hilo, _HIGH_GAMES), NO_FLOP)}
