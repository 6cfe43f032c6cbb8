"""When each discard came, relative to the board and the betting."""

from dataclasses import dataclass, field

from adjudicator.engine.table import Table
from adjudicator.model.events import (
    Action,
    Board,
    Discard,
    NoDiscard,
    Post,
    Show,
    Street,
    Verb,
)


@dataclass(slots=True)
class Throw:
    """One discard. `street` is None when the record does not fix the moment."""

    event: Discard
    street: Street | None
    after_betting_began: bool
    after_folding: bool
    before_own_action: bool = False


@dataclass(slots=True)
class Timeline:
    throws: list[Throw] = field(default_factory=list)
    refusals: dict[str, NoDiscard] = field(default_factory=dict)
    shows: list[tuple[Show, Street | None]] = field(default_factory=list)

    def of(self, player: str) -> list[Throw]:
        return [throw for throw in self.throws if throw.event.player == player]


def timeline_of(table: Table) -> Timeline:
    timeline = Timeline()
    # Notes that give no street and no bet are a list of facts, in no particular order.
    in_order = not table.hand.partial or any(
        isinstance(event, Post)
        or (isinstance(event, Action) and event.verb is not Verb.FOLD and not table.game.banked)
        or (isinstance(event, Board) and (event.street or len(event.cards) == 3))
        for event in table.hand.events
    )
    street: Street | None = Street.PREFLOP if in_order and _starts_before_flop(table) else None
    begun = False
    folded: set[str] = set()
    for event in table.hand.events:
        if isinstance(event, Board) and event.run == 0:
            dealt = event.street or (Street.FLOP if len(event.cards) == 3 else None)
            if dealt or table.hand.partial:
                street, begun = dealt, False
        elif isinstance(event, Action):
            begun = True
            if event.verb is Verb.FOLD and in_order:
                folded.add(event.player)
            for throw in timeline.of(event.player):
                throw.before_own_action |= throw.street is street
        elif isinstance(event, Discard):
            timeline.throws.append(Throw(event, street, begun, event.player in folded))
            timeline.refusals.pop(event.player, None)
        elif isinstance(event, NoDiscard):
            timeline.refusals[event.player] = event
        elif isinstance(event, Show):
            timeline.shows.append((event, street))
    return timeline


def _starts_before_flop(table: Table) -> bool:
    """Notes that begin at the turn, or give the board whole, say nothing of what came before."""
    first = next(iter(table.each(Board)), None)
    if table.game.banked or table.each(Post) or not table.hand.partial:
        return True
    if first is None:
        return table.game.discard_street is Street.PREFLOP
    return first.street is Street.FLOP or (first.street is None and len(first.cards) == 3)
