"""One hand as a reader hands it to the engine."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct, field

from adjudicator.model.events import FULL_BLINDS, Event, Post
from adjudicator.model.money import WHOLE, Chips
from adjudicator.model.statements import Statement
from adjudicator.model.statements import Structure as Structure

Place: TypeAlias = tuple[int, int, int]  # Line, column and width.

DEALER = "Dealer"  # The house's own hand in a banked game.

# So many hands take each step together. The processor's caches hold one step but not them all, so
# taking each hand from its text to its ruling by itself takes a quarter longer.
AT_A_TIME = 100


_SET_SIZES = (Structure.LIMIT, Structure.SPREAD_LIMIT)


class Kill(StrEnum):
    FULL = "kill"
    HALF = "half kill"


class ExtraBoard(StrEnum):
    DOUBLE_BOARD = "double board"
    RUN_TWICE = "run it twice"


class Seat(Struct, gc=False):
    number: int
    player: str
    stack: Chips | None = None


class Problem(Struct, frozen=True):
    """Why a record cannot be ruled on, and where it goes wrong."""

    line: int
    column: int
    message: str
    expected: str = ""
    width: int = 0
    choices: tuple[str, ...] = ()  # What may have been meant: each could replace the words.
    wording: str = ""  # The line without its names and numbers, so that like lines can be counted.
    unreadable: bool = True  # False when what was read is sound and something is only missing.
    passed_over: bool = False  # The reader went on past this line, and read the rest of the hand.
    only_the_award: bool = False  # The hand is whole, but that nobody is paid.
    has_figures: bool = True  # If not, the lines that were passed over can have moved no chips.

    @property
    def place(self) -> Place:
        return self.line, self.column, self.width


class Discrepancy(Struct, frozen=True):
    """A figure that a log gives twice over, in two ways that do not agree."""

    line: int
    message: str


class Situation(StrEnum):
    """What a floor may be called to a table for."""

    WHO_WINS = "who-wins"
    SIDE_POTS = "side-pots"
    DISCARD = "discard"
    BET = "bet"
    OUT_OF_TURN = "out-of-turn"
    DEALING = "dealing"
    MUCK = "muck"
    NO_FLOP = "no-flop"
    OPENER = "opener"
    DRAW = "draw"
    ORDER_OF_SHOW = "order-of-show"
    BETWEEN_HANDS = "between-hands"

    @property
    def heading(self) -> str:
        return _HEADINGS[self]


_HEADINGS = {
    Situation.WHO_WINS: "Who wins",
    Situation.SIDE_POTS: "Side pots",
    Situation.DISCARD: "A discard",
    Situation.BET: "A bet or raise",
    Situation.OUT_OF_TURN: "Out of turn",
    Situation.DEALING: "A dealing error",
    Situation.MUCK: "A mucked hand",
    Situation.NO_FLOP: "No Flop payout",
    Situation.OPENER: "Who opens",
    Situation.DRAW: "A draw",
    Situation.ORDER_OF_SHOW: "Order of show",
    Situation.BETWEEN_HANDS: "Between hands",
}


class Passage(Struct, frozen=True):
    """A run of free words that gave no fact."""

    text: str
    place: Place


class Notes(Struct, frozen=True):
    """What a hand was built from, if a floor gave it.

    It is a draft if it came from free words. Then `unused` has those that gave no fact, and
    `situations` what the story may be about, the likeliest first.
    """

    statements: list[Statement]
    card_places: tuple[Place, ...] = ()  # Wherever the text names a card.
    tapped: bool = False  # Nothing was typed, so nothing was mistyped.
    is_draft: bool = False
    unused: tuple[Passage, ...] = ()
    situations: tuple[Situation, ...] = ()


class Doubt(Struct, frozen=True):
    """Statements that fit several hands, one for each choice of the hand's `problem`.

    `settled` has the notes that each choice leaves, and `readings` their hands, unless there are
    too many to hear.
    """

    settled: list[Notes]
    readings: list["Hand"]


class Hand(Struct, gc=False):
    source: str
    line: int
    site: str
    text: str
    id: str | None = None
    id_is_its_place: bool = False  # The record has no id, so it goes by its number in the file.
    table: str | None = None
    time: str | None = None  # ISO 8601, with an offset if the zone is known.
    house: str | None = None
    house_place: Place = (0, 0, 0)

    game: str | None = None  # A game id, or the name as written of a game that is not covered.
    hole_cards: int | None = None  # For Omaha, when the name says how many.
    structure: Structure | None = None
    tournament: bool = False
    pot_sizes: tuple[Chips, ...] = ()  # As a log's summary states them, the main pot first.
    between_hands: bool = False  # It holds only a query and its facts, and no play.
    final_table: bool = False
    bomb_pot: bool = False
    kill: Kill | None = None
    big_blind_ante: bool = False
    extra_board: ExtraBoard | None = None

    # Stakes that the record does not state are None. The engine then goes by what was posted.
    small_blind: Chips | None = None
    big_blind: Chips | None = None
    small_bet: Chips | None = None
    big_bet: Chips | None = None
    bring_in: Chips | None = None
    cap: Chips | None = None  # The most that one player can put in.
    chip: Chips = WHOLE
    chip_is_stated: bool = False  # If not, the house's own smallest chip goes before it.
    currency: str | None = None

    seats: list[Seat] = field(default_factory=list)
    button: int | None = None  # A seat number, which may be an empty seat.
    events: list[Event] = field(default_factory=list)

    partial: bool = False  # A person's notes may leave anything out; a log claims to be whole.
    open_ended: bool = False  # The file ends in a figure, which may have been cut off.
    own_export: bool = False  # The site wrote the log itself, and no converter did.
    calls_are_totals: bool = False  # In the log. The events give the chips added.
    other_brand: bool = False  # It is in a site's wording, but another room dealt it.
    awards_confirmed: bool = False  # The log's summary repeats the awards, so none is lost.
    board_confirmed: bool = False  # The log's summary repeats the board, so no street is lost.
    stops_early: bool = False  # Its format allows that, so the bets so far can be judged.
    unpaid: bool = False  # A log that is whole, but records no payment.
    cancelled: bool = False
    anonymous: bool = False  # The names are positions, which pass from player to player.
    no_flush: bool = False  # Stated in place of the suits.
    reshuffled: bool = False  # The record says that a draw ran the stub out.
    next_hand_started: bool = False
    assumptions: list[str] = field(default_factory=list)
    problem: Problem | None = None
    discrepancies: tuple[Discrepancy, ...] = ()

    notes: Notes | None = None
    doubt: Doubt | None = None
    first_street_named: bool = False  # The notes say that play is on it, though no card shows that.
    seats_given: bool = True  # If not, the players sit in the order named, and there may be others.
    unnamed_players: int | None = 0  # Those with cards who have no seat here. None if not known.

    def set_stakes(self, lower: Chips, upper: Chips) -> None:
        """Take stakes as poker writes them: the bet sizes if they are set, or else the blinds."""
        if self.structure in _SET_SIZES:
            self.small_bet, self.big_bet = lower, upper
        else:
            self.small_blind, self.big_blind = lower, upper


def big_blind_of(hand: Hand) -> Chips:
    """Give the big blind as stated, or else as posted, or else 0."""
    if stated := hand.big_blind or hand.small_bet:
        return stated
    posts = (e for e in hand.events if type(e) is Post and e.kind in FULL_BLINDS)
    return max((post.amount for post in posts), default=0)
