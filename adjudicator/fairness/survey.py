"""Takes from each hand what the tests need. This is the part that the workers share."""

import hashlib
from collections.abc import Iterator
from itertools import combinations
from math import comb, perm, prod
from string import ascii_letters
from typing import NamedTuple

from msgspec import field

from adjudicator.batch.identity import fingerprint, is_long_id
from adjudicator.batch.units import Unit
from adjudicator.batch.work import Batch, Job, Result
from adjudicator.engine.equity.all_ins import all_known, cards_known, is_a_flop_game
from adjudicator.fairness.luck import Luck, luck_in
from adjudicator.model.cards import Cards
from adjudicator.model.events import Action, Deal, Post
from adjudicator.model.hand import Hand
from adjudicator.model.ruling import Ruling
from adjudicator.model.words import counted
from adjudicator.rulebook.games import GAMES, Game

_MOST_HANDS_COMPARED = 4  # Some sites give every player's cards.


class Likeness(NamedTuple):
    """Some of a deal's cards, and the most `chance` that any other one deal has the same."""

    kind: str
    key: bytes
    chance: float


class Sighting(NamedTuple):
    """One record of a hand. `seats` has each seat's player, and the cards dealt if known."""

    key: bytes
    site: str
    id: str | None  # If it is long enough to tell one hand from another.
    where: str
    deck: int
    seats: dict[int, tuple[str, Cards]]
    board: Cards
    likenesses: list[Likeness]
    luck: list[Luck]


class Sightings(Result):
    """What a `Survey` saw in one batch."""

    hands: list[Sighting] = field(default_factory=list)
    left_out: int = 0


class Survey(Job, frozen=True):
    """The job that takes a `Sighting` of each hand, in place of reporting its ruling."""

    def run(self, batch: Batch) -> Sightings:
        found = Sightings()
        for item in batch:
            if not isinstance(item, Unit):
                found.tally.files.append(item)
                if not item.harmless:
                    found.warnings.append(str(item))
                continue
            for ruled in self.referee.rule_in_batches(filter(self.selection.takes, item.hands())):
                for hand, ruling in ruled:
                    found.tally.by_site[hand.site, ruling.verdict] += 1  # For the progress bar.
                    if game := _game_to_test(hand, ruling):
                        found.hands.append(self._sighting(hand, ruling, game))
                    else:
                        found.left_out += 1
        return found

    def _sighting(self, hand: Hand, ruling: Ruling, game: Game) -> Sighting:
        events, deck = hand.events, len(game.deck)
        dealt = cards_known([event for event in events if type(event) is Deal])
        playing = {event.player for event in events if isinstance(event, Action | Post)}
        seats = {
            seat.number: (seat.player, dealt.get(seat.player, ()))
            for seat in hand.seats
            if seat.player in playing or seat.player in dealt
        }
        board = ruling.boards[0] if ruling.boards and is_a_flop_game(game) else ()
        board = board if all_known(board) else ()
        known = cards_known(events)
        luck = luck_in(hand, ruling, game, self.referee.house_for(hand))
        if hand.anonymous:  # A position is somebody else in each hand.
            luck = [each._replace(player="") for each in luck]
        return Sighting(
            fingerprint(hand, ruling),
            hand.site,
            _long_id(hand),
            f"{hand.source}:{hand.line}",
            deck,
            seats,
            board,
            [*_likenesses(game, len(seats), [*dealt.values()], [*known.values()], board)],
            luck,
        )


def _game_to_test(hand: Hand, ruling: Ruling) -> Game | None:
    """Return the hand's game, or None for a hand in doubt or notes, which are no fair sample."""
    game = GAMES.get(hand.game or "")
    return None if hand.partial or ruling.problem or ruling.void else game


def _long_id(hand: Hand) -> str | None:
    """Give an id that tells one hand from another, less any prefix, which converters may drop."""
    bare = (hand.id or "").lstrip(ascii_letters)
    return None if hand.id_is_its_place else next(filter(is_long_id, (bare, hand.id)), None)


def _likenesses(
    game: Game, seats: int, dealt: list[Cards], known: list[Cards], board: Cards
) -> Iterator[Likeness]:
    """List the ways in which another deal could be the same. Seats may differ.

    Each kind is counted apart, so that the matches of a likely one cannot hide those of a rare one.
    """
    deck = len(game.deck)

    def likeness(kind: str, hands: list[Cards], board: Cards, seatings: int = 1) -> Likeness:
        # A hand and a flop are the same in any order.
        groups = [*sorted(map(sorted, hands)), sorted(board[:3]), *([c] for c in board[3:])]
        sizes = [len(group) for group in groups]
        ways = prod(comb(deck - sum(sizes[:n]), size) for n, size in enumerate(sizes))
        key = hashlib.sha256(ascii(groups).encode()).digest()[:16]
        # What is shown after a discard or a draw could be any part of all that the player held.
        shown = (len(hand) for hand in hands if hand not in dealt)
        parts = prod(comb(max(game.dealt[0] * (1 + game.draws), size), size) for size in shown)
        return Likeness(kind, key, seatings * parts / max(ways, 1))

    if len(board) == 5:
        yield likeness("board", [], board)
    if len(dealt) == 1 and len(board) >= 3:
        yield likeness("hole cards and flop", dealt, board[:3])
    if len(dealt) == 1 and len(board) == 5:
        yield likeness("hole cards and board", dealt, board)
    if len(dealt) > 2:
        yield likeness(counted(len(dealt), "hand"), dealt, (), perm(seats, len(dealt)) or 1)
    # A deck that comes again is seldom played the same way, so any two hands may be the ones shown.
    seatings = perm(max(seats, len(known)), 2)
    for pair in combinations(known[:_MOST_HANDS_COMPARED], 2):
        if len(pair[0]) == len(pair[1]):
            yield likeness(f"two hands of {counted(len(pair[0]), 'card')}", [*pair], (), seatings)
        if len(board) >= 3:
            yield likeness("two hands and flop", [*pair], board[:3], seatings)
        if len(board) == 5:
            yield likeness("two hands and board", [*pair], board, seatings)
