"""When each discard came, and when the house wants it."""

from msgspec import Struct, field

from adjudicator.engine.case import Case
from adjudicator.engine.evidence import Move
from adjudicator.engine.floor.windows import verb_of
from adjudicator.engine.remarks import Assumption, Disputed, Remark
from adjudicator.model.events import (
    Action,
    Discard,
    Event,
    Forced,
    NoDiscard,
    PlayerEvent,
    Post,
    Show,
    Street,
    Verb,
)
from adjudicator.model.floor_events import Push, Say
from adjudicator.rulebook.games import Game

_FOLD = Verb.FOLD  # Python 3.11 is slow to look this up.


class Throw(Struct):
    """One discard. `street` is None when the record does not fix the moment."""

    event: Discard
    street: Street | None
    after_betting_began: bool
    after_folding: bool
    before_own_action: bool = False
    with_a_bet: bool = False  # Tucked under the player's chips, where the house allows that.


class Timeline(Struct):
    throws: list[Throw] = field(default_factory=list)
    refusals: dict[str, NoDiscard] = field(default_factory=dict)
    shows: list[tuple[Show, Street | None]] = field(default_factory=list)
    folded: set[str] = field(default_factory=set)
    players: set[str] = field(default_factory=set)  # Those who discard, refuse to, or show.
    by_player: dict[str, list[Throw]] = field(default_factory=dict)

    def of(self, player: str) -> list[Throw]:
        return self.by_player.get(player, [])


class Moment(Struct, frozen=True, gc=False):
    """When a house has the discard made. `setting` is where it says so."""

    game: Game
    street: Street
    before_betting: bool
    setting: str | None

    def __str__(self) -> str:
        return f"{'before' if self.before_betting else 'after'} the {self.street.label} betting"

    def is_past(self, street: Street | None) -> bool:
        own = self.street
        return street is not own and street is not None and self.game.precedes(own, street)

    def rule_broken_by(self, throw: Throw) -> str | None:
        if throw.street is None:
            return None
        if throw.street is not self.street:
            return "missed-discard" if self.is_past(throw.street) else "early-discard"
        if self.before_betting:
            return "late-discard" if throw.after_betting_began else None
        return "early-discard" if throw.before_own_action else None


def timeline_of(case: Case) -> Timeline:
    timeline, each = Timeline(), case.record.each
    told: list[PlayerEvent] = [*each(Discard), *each(NoDiscard), *each(Show)]
    if not told:
        return timeline
    timeline.players = {event.player for event in told}
    # In notes it also matters who else has folded.
    told_of = case.record.players_named() if case.record.may_omit else timeline.players
    folded = timeline.folded
    for street, events in case.record.rounds():
        begun, previous = False, None
        for event in events:
            if type(event) is Action or type(event) is Say or type(event) is Push:
                if event.player in told_of:
                    _take_a_move(case, timeline, event, street, previous)
                begun = True
            elif type(event) is Discard:
                throw = Throw(event, event.street or street, begun, event.player in folded)
                if (before := event.before_betting) is not None:
                    throw.before_own_action, throw.after_betting_began = before, not before
                if case.house.discard_with_bet and isinstance(previous, Move):
                    throw.with_a_bet = previous.player == event.player
                timeline.throws.append(throw)
                timeline.by_player.setdefault(event.player, []).append(throw)
                timeline.refusals.pop(event.player, None)
            elif type(event) is NoDiscard:
                timeline.refusals[event.player] = event
            elif type(event) is Show:
                timeline.shows.append((event, street))
            previous = event
    return timeline


def _take_a_move(
    case: Case, timeline: Timeline, move: Move, street: Street | None, previous: Event | None
) -> None:
    """Note a fold, and that any discard in the round so far came before this player's action."""
    if verb_of(move) is _FOLD and case.record.is_in_order():
        timeline.folded.add(move.player)
    for throw in timeline.of(move.player):
        throw.with_a_bet |= throw.event is previous and case.house.discard_with_bet
        if throw.street is street and throw.event.before_betting is None:
            throw.before_own_action = not throw.with_a_bet


def moment_of(case: Case, timeline: Timeline) -> tuple[Moment | None, list[Remark]]:
    """Find when the discard is due: the house's usual moment, or another that everyone used."""
    setting, moments = _accepted_moments(case)
    remarks: list[Remark] = [Disputed(setting)] if setting else []
    if len(moments) < 2:
        return next(iter(moments), None), remarks
    place = case.game.streets.index
    last = max(moments, key=lambda moment: place(moment.street))
    throws = [
        throw
        for throw in timeline.throws
        if throw.street and not last.is_past(throw.street) and not throw.after_folding
    ]
    if not throws:
        return last, remarks
    # A log may list only its owner's discard. Notes must show that it was not one player's alone.
    throwers = {throw.event.player for throw in throws}
    everyone = not case.record.may_omit or (
        len(throwers) > 1
        and throwers >= case.record.players_named() - timeline.folded
        and not case.record.unnamed_players
    )
    for moment in moments if everyone else moments[:1]:
        if not any(map(moment.rule_broken_by, throws)):
            if moment is not moments[0]:
                text = f"The whole table discarded {moment}, which this house accepts."
                remarks.append(Assumption(text))
            return moment, remarks
    return next(m for m in moments if not any(m.is_past(t.street) for t in throws)), remarks


def _accepted_moments(case: Case) -> tuple[str | None, list[Moment]]:
    game, house = case.game, case.house
    street, setting = game.discard_street, game.discard_setting
    if street is None:
        return None, []
    if setting is None:
        return None, [Moment(game, street, False, None)]
    if street is game.streets[0] and _is_a_bomb_pot(case):
        setting, streets = "bomb_pot_discard", {"with-flop": game.after(street)}
        readings = house.bomb_pot_discard
        return setting, [Moment(game, streets.get(r, street), True, setting) for r in readings]
    return setting, [
        Moment(game, street, reading == "before-betting", setting)
        for reading in getattr(house, setting)
        if reading != "none"
    ]


def _is_a_bomb_pot(case: Case) -> bool:
    """Tell whether the hand is a bomb pot, which a log shows only by antes with no blinds."""
    antes_only = {post.kind for post in case.record.each(Post)} == {Forced.ANTE}
    return case.hand.bomb_pot or (antes_only and not case.record.may_omit)
