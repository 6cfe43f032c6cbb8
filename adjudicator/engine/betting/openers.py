"""Who opens a round of stud, going by the upcards."""

from collections.abc import Iterator

from msgspec import Struct

from adjudicator.engine.cards.upcards import upcards_on
from adjudicator.engine.case import Case
from adjudicator.engine.remarks import Ground
from adjudicator.engine.table import Player, Table
from adjudicator.model.cards import SUITS, Cards, show_cards
from adjudicator.model.events import Action, Street
from adjudicator.model.ruling import Half
from adjudicator.rulebook.games import Opener
from adjudicator.rulebook.ranking import FiveCards


class Opening(Struct, frozen=True):
    """Who opens a street, and why. `players` are all who rightly could, the likeliest first."""

    street: Street
    players: list[Player]
    upcards: dict[str, Cards]  # Of each live hand whose upcards are all known.
    leaders: list[Player]  # Whose upcards decide it. One who is all-in passes the turn on.
    all_seen: bool
    tied: bool

    @property
    def pair_may_show(self) -> bool:
        paired = (len({card[0] for card in up}) < len(up) for up in self.upcards.values())
        return not self.all_seen or any(paired)

    @property
    def is_certain(self) -> bool:
        return self.all_seen and len(self.players) == 1 and self.players == self.leaders

    @property
    def turns_on_unseen_suits(self) -> bool:
        suits = [card[1] for leader in self.leaders for card in self.upcards[leader.name]]
        return len(self.leaders) > 1 and "?" in suits

    def showing(self) -> str:
        return show_cards(self.upcards[self.leaders[0].name])


def opening_on(case: Case, table: Table, street: Street) -> Opening:
    live, seen = table.in_hand(), upcards_on(case.record, street)
    upcards = {p.name: seen[p.name] for p in live if p.name in seen}
    unseen = [player for player in live if player.name not in upcards]
    known = [player for player in live if player.name in upcards]
    leaders, tied = _leaders(case, street, known, upcards)
    able = _able_to_act(case, table)
    players = [first for leader in leaders + unseen for first in _first_of(able, table, leader)]
    if case.record.by_software:
        # Some sites pass over an all-in hand to the next upcard, and not to the next seat.
        players += _leaders(case, street, [p for p in known if p.can_act], upcards)[0]
    return Opening(street, list(dict.fromkeys(players)), upcards, leaders, not unseen, tied)


def _able_to_act(case: Case, table: Table) -> list[Player]:
    """List those who can act. Notes may say that a player is all-in, with no bet to show it."""
    record = case.record
    all_in = record.said_to_be_all_in()
    all_in -= {action.player for action in record.each(Action)}
    return [player for player in table.players if player.can_act and player.name not in all_in]


def _first_of(able: list[Player], table: Table, leader: Player) -> list[Player]:
    return [player for player in (leader, *table.after_player(leader)) if player in able][:1]


def _leaders(
    case: Case, street: Street, players: list[Player], upcards: dict[str, Cards]
) -> tuple[list[Player], bool]:
    """Find whose upcards open the street, and say whether others show the same ranks."""
    ranking = case.game.rankings[0]
    if not players or not isinstance(ranking, FiveCards):
        return [], False
    brings_in = case.game.round_on[street].opener is Opener.WORST_UPCARD
    values = {player: ranking.value_of(upcards[player.name]) for player in players}
    decisive = max(values.values()) if brings_in else min(values.values())
    tied = [player for player in players if values[player] == decisive]
    tops = {player: _top_suit(ranking, upcards[player.name]) for player in tied}
    if len(tied) == 1 or None in tops.values():
        by_suit = tied
    else:
        lowest_suit = brings_in and ranking.half is Half.HIGH
        by_suit = [(min if lowest_suit else max)(tied, key=lambda player: tops[player] or 0)]
    if brings_in:
        return by_suit, len(tied) > 1
    readings = {"position": tied[:1], "suit": by_suit}
    leaders = [player for reading in _tie_breaks(case) for player in readings[reading]]
    if case.record.by_software:
        leaders += tied  # No log says where its dealer sits.
    return list(dict.fromkeys(leaders)), len(tied) > 1


def _tie_breaks(case: Case) -> list[str]:
    """List the ways to break a tie that the house accepts, with its own book's first."""
    split_or_low = case.game.hilo or case.game.rankings[0].half is Half.LOW
    by_the_book = case.book.tied_low_boards if split_or_low else case.book.tied_high_boards
    return sorted(case.house.tied_boards, key=lambda reading: reading != by_the_book)


def _top_suit(ranking: FiveCards, cards: Cards) -> int | None:
    top = max((card[0] for card in cards), key=ranking.order.index)
    suits = [card[1] for card in cards if card[0] == top]
    return None if "?" in suits else max(map(SUITS.index, suits))


def why_they_open(case: Case, opening: Opening) -> Iterator[Ground]:
    leader, player = opening.leaders[0], opening.players[0]
    brings_in = case.game.round_on[opening.street].opener is Opener.WORST_UPCARD
    high = case.game.rankings[0].half is Half.HIGH
    details = {"player": player.name, "leader": leader.name, "cards": opening.showing()}
    if opening.tied and not brings_in:
        yield Ground(f"tied-boards-by-{_tie_breaks(case)[0]}", setting="tied_boards")
    rule = f"{'brings-in' if brings_in else 'opens'}-{'stud' if high else 'razz'}"
    yield Ground(rule if player is leader else "opener-is-all-in", details)
