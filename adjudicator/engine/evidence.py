"""What a record shows, and how far its silences and its figures can be trusted."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import dropwhile, islice, repeat, takewhile
from typing import Any, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from adjudicator.engine.remarks import Breach
from adjudicator.model.asks import Fact
from adjudicator.model.cards import Cards
from adjudicator.model.events import (
    Action,
    Board,
    CashOut,
    Catch,
    Discard,
    Event,
    Muck,
    NoDiscard,
    Post,
    PutIn,
    Show,
    StatedPot,
    Street,
    Verb,
    Win,
)
from adjudicator.model.floor_events import ActionSoFar, Incident, Mishap, Push, Say, StillIn
from adjudicator.model.hand import Hand, Problem
from adjudicator.model.queries import Queried, Query
from adjudicator.model.statements import WhoOpens
from adjudicator.rulebook.export_faults import ExportFault, is_known_for
from adjudicator.rulebook.games import Game

E = TypeVar("E", bound=Event)

Move = Action | Say | Push

_NOBODY = {"", None}  # A board has no player, and an incident may name none.
_PLAY = (Action, Say, Push, Discard, NoDiscard, Catch)


class EventsByKind(Protocol):
    def __call__(self, kind: type[E], /) -> list[E]: ...


class DamagedRecordError(Exception):
    """A log has lost something, so nothing that follows from it can be held against anyone."""

    def __init__(self, at: Event, message: str, expected: str, rule: str) -> None:
        """Name the gap, and the `rule` that was broken if the record is known to be whole."""
        super().__init__(message)
        self.breach = Breach(rule, at, message)
        self.problem = Problem(at.line, at.column, message, expected, at.width, unreadable=False)


class RoundEvents(NamedTuple):
    """The events of one round. `street` is None when the record does not say which."""

    street: Street | None
    events: list[Event]


class Evidence:
    """A rule asks this, and never whether it was given notes or a log.

    `may_omit`: what is not written may still have happened. Otherwise a gap is damage.
    `may_be_slip`: a card or a figure was typed, and so may have been mistyped.
    `by_software`: the game was dealt, raked and written down by a program, in ways of its own.
    `is_exact`: it is the game server's own, so it has lost nothing and has no export's faults.
    `unknown`: the facts of the table that the record leaves open. The stages go by the hand as it
    stands, and `open_facts/table_facts.py` hears it again with each of these the other way.
    """

    __slots__ = (
        "_events",
        "by_software",
        "each",
        "game",
        "hand",
        "is_exact",
        "may_be_slip",
        "may_omit",
    )

    def __init__(self, hand: Hand, game: Game, server_record: bool) -> None:
        self.hand, self.game = hand, game
        self.may_omit, self.by_software = hand.partial, not hand.partial
        self.is_exact = server_record and not hand.partial
        self.may_be_slip = hand.partial and not (hand.notes and hand.notes.tapped)
        by_kind: defaultdict[type, list[Any]] = defaultdict(list)
        for event in hand.events:
            by_kind[type(event)].append(event)
        self._events = by_kind
        self.each: EventsByKind = by_kind.__getitem__

    def has(self, *kinds: type[Event]) -> bool:
        for kind in kinds:  # noqa: SIM110
            if self._events.get(kind):
                return True
        return False

    @property
    def may_have_lost_lines(self) -> bool:
        return self.by_software and not self.is_exact

    def may_have(self, fault: ExportFault) -> bool:
        """Tell whether this is an export, in a format that is known for the fault."""
        hand = self.hand
        return self.may_have_lost_lines and is_known_for(fault, hand.house, hand.own_export)

    @property
    def ends_where_the_hand_did(self) -> bool:
        """Whether a street that the record lacks is known never to have been dealt."""
        return self.is_exact or self.hand.board_confirmed

    @property
    def unknown(self) -> set[Fact]:
        hand, game = self.hand, self.game
        if not self.may_omit or game.banked:
            return set()
        is_open = {
            Fact.STREET: not self._shows_the_street(),
            Fact.OTHER_PLAYERS: hand.unnamed_players is None and not self._shows_everyone(),
            Fact.BUTTON: hand.button is None and not game.upcards,
            Fact.SEATS: not hand.seats_given,
        }
        return {fact for fact, is_so in is_open.items() if is_so}

    @property
    def unnamed_players(self) -> int:
        """How many have cards besides those at the table that the engine sees."""
        return self.hand.unnamed_players or 0

    def _shows_the_street(self) -> bool:
        if self.hand.first_street_named or self.has(Board, Post, Catch):
            return True
        if self._shows_a_discard_unmade() and not (self.has(Win) or self.hand.next_hand_started):
            return False  # Hands may be turned up, and a pot counted, before the discard.
        if self.has(ActionSoFar):
            return True
        if self.game.draws and self.has(Discard, NoDiscard):
            return True
        if any(action.verb is Verb.BRING_IN for action in self.each(Action)):
            return True
        named = (getattr(event, "street", None) for event in self.hand.events)
        return any(named) or self.reaches_the_end()

    def _shows_a_discard_unmade(self) -> bool:
        game = self.game
        whole_hands = (len(show.cards) == game.dealt[0] for show in self.each(Show))
        return bool(game.discards) and not game.discard_optional and any(whole_hands)

    def _shows_everyone(self) -> bool:
        """Tell whether the betting is given from the blinds and has gone right round."""
        actors = [action.player for action in self.each(Action)]
        gone_round = self.has(Board) or len(set(actors)) < len(actors)
        return self.reaches_the_end() or (self.has(Post) and gone_round)

    def is_of_a_live_game(self) -> bool:
        """Tell whether people dealt the hand. Software's games need no floor."""
        return not self.by_software or not self._events.keys().isdisjoint((Say, Push, Incident))

    def asks(self, query: Query) -> bool:
        return any(told.query is query for told in self.each(Queried))

    def asks_who_opens(self) -> bool:
        told = self.hand.notes.statements if self.hand.notes else ()
        return any(isinstance(statement, WhoOpens) for statement in told)

    def players_named(self) -> set[str]:
        events = self.hand.events
        if self._events.get(Incident):
            events = [e for e in events if not (type(e) is Incident and e.kind is Mishap.DEALT_OUT)]
        return set(map(getattr, events, repeat("player"), repeat(""))) - _NOBODY

    def said_to_be_all_in(self) -> set[str]:
        """Name those whom notes call all-in, without telling the bet that made them so."""
        return {told.player for told in self.each(PutIn) if told.all_in}

    def side_pots(self) -> list[StatedPot]:
        return [pot for pot in self.each(StatedPot) if pot.side]

    def before(self, event: Event) -> list[Event]:
        return list(takewhile(lambda e: e is not event, self.hand.events))

    def after(self, event: Event) -> list[Event]:
        return list(islice(dropwhile(lambda e: e is not event, self.hand.events), 1, None))

    def street_opened(self, board: Board) -> Street | None:
        """Give the street that some board cards begin, or None for a board that is given whole."""
        game = self.game
        if board.street:
            return board.street if board.street in game.round_on else game.streets[1]
        is_flop = len(board.cards) == game.board_size.get(Street.FLOP)
        return Street.FLOP if is_flop and self.may_omit else None

    def streets_marked(self) -> list[Street]:
        """List the streets that the record marks, after the first."""
        opened = (self.street_opened(board) for board in self.each(Board) if not board.run)
        return [street for street in opened if street and street is not self.game.streets[0]]

    def stops_at_an_earlier_street(self) -> bool:
        return any(street is not self.game.streets[-1] for street in self.streets_marked()[-1:])

    def is_past_the_first_round(self) -> bool:
        return any(board.street is not self.game.streets[0] for board in self.each(Board))

    def moves_on(self, street: Street) -> list[Move]:
        events = (e for each in self.rounds() if each.street is street for e in each.events)
        return [event for event in events if isinstance(event, Move)]

    def has_moves_after(self, event: Event) -> bool:
        return any(isinstance(later, Move) for later in self.after(event))

    def rounds(self) -> Iterator[RoundEvents]:
        from_the_deal = self.is_in_order() and self._starts_with_the_deal()
        current = self.game.streets[0] if from_the_deal else None
        events: list[Event] = []
        for event in self.hand.events:
            if type(event) is Board and event.run == 0:
                street = self.street_opened(event)
                if street or self.may_omit:
                    yield RoundEvents(current, events)
                    current, events = street, []
            events.append(event)
        yield RoundEvents(current, events)

    def is_in_order(self) -> bool:
        """Tell whether the events are in order. Notes with no street and no bet are only a list."""
        return (
            not self.may_omit
            or self.hand.first_street_named
            or self.has(Post, StillIn)
            or (self.has_betting() and not self.game.banked)
            or any(map(self.street_opened, self.each(Board)))
        )

    def only_lists_who_is_in(self) -> bool:
        """Tell whether notes name the players and then the streets, with no play between them."""
        earlier = (event for told in self.each(StillIn)[:1] for event in self.before(told))
        is_of_a_round = self.hand.first_street_named or Board in map(type, earlier)
        return not is_of_a_round and not self.has(Action, Say, Push, Post)

    def has_betting(self) -> bool:
        return self.has(Say, Push) or any(a.verb is not Verb.FOLD for a in self.each(Action))

    def _starts_with_the_deal(self) -> bool:
        """Tell whether the record begins at the deal, and not at the turn or with a whole board."""
        game = self.game
        if game.banked or self.has(Post) or not self.may_omit or self.hand.first_street_named:
            return True
        if game.upcards and any(a.verb is Verb.BRING_IN for a in self.each(Action)):
            return True
        if not self.has(Board):
            return game.discard_street is game.streets[0]
        return self.street_opened(self.each(Board)[0]) in game.streets[:2]

    def has_a_result(self) -> bool:
        """Tell whether there is an award, or one hand turned up against another."""
        shown = {show.player for show in self.each(Show)}
        given_up = shown and {muck.player for muck in self.each(Muck)} - shown
        return not self.may_omit or self.has(Win) or len(shown) > 1 or bool(given_up)

    def reaches_the_end(self) -> bool:
        """Tell whether there is a result, or a whole hand shown on a full board."""
        if self.has_a_result():
            return True
        shows = self.each(Show)
        on_the_board = {card for board in self.each(Board) for card in board.cards}
        return (
            sum(len(show.cards) for show in shows) > 1
            and len(on_the_board) >= self.game.full_board
            and (bool(on_the_board) or not self.stops_at_an_earlier_street())
            and not any(isinstance(event, Action | Push) for event in self.after(shows[-1]))
        )

    def is_over(self, table: "TableState") -> bool:
        if not self.may_omit or self.has(Win, CashOut) or self.hand.next_hand_started:
            return True
        left = set(table.in_hand) - {muck.player for muck in self.each(Muck)}
        has_pot = table.chips_known or self.has(StatedPot)
        stopped_at_an_error = table.board_in_doubt and isinstance(
            self.hand.events[-1], Board | NoDiscard
        )
        if stopped_at_an_error or (table.dealt_in < 2 and not has_pot):
            return False
        if len(left) + self.unnamed_players < 2 <= table.dealt_in and has_pot:
            return True
        if self.unnamed_players and not self.has_a_result():
            return False
        if len(table.board) < self.game.full_board:
            if self.hand.first_street_named and not table.board:
                return False
            in_play = table.betting_whole or (self.has_betting() and not self.has_a_result())
            return self.has(Show) and not table.board and not in_play
        if self.has(Show):
            more_to_come = not table.board and self.stops_at_an_earlier_street()
            return not table.round_open and (self.has_a_result() or not more_to_come)
        only_forced_bets = not table.board and table.round_open
        in_play = only_forced_bets or self.has(ActionSoFar, *_PLAY)
        return has_pot and not table.board_in_doubt and not in_play


class TableState(Struct, frozen=True):
    """Where the replay stood when the record ran out."""

    dealt_in: int
    in_hand: Collection[str]
    board: Cards
    board_in_doubt: bool
    betting_whole: bool
    chips_known: bool
    round_open: bool
