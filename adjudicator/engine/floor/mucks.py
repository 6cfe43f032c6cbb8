"""Rules on whether a hand that was mucked, or killed by somebody else, can still be played."""

from enum import Enum, auto

from msgspec import Struct

from adjudicator.engine.case import Case
from adjudicator.engine.remarks import Breach, Ground, Remark
from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.events import Deal, Event, Muck, Show
from adjudicator.model.floor_events import Incident, Mishap


class HandStatus(Enum):
    """What has become of a hand that was mucked or killed."""

    LIVE = auto()
    DEAD = auto()
    MUCKED = auto()  # By the player's own choice, so not by a ruling.
    IN_DOUBT = auto()  # The floor may retrieve it.


class MuckRuling(Struct, frozen=True):
    """The ruling on one mucked or killed hand."""

    status: HandStatus
    remarks: list[Remark]


class _MuckFacts(Struct, frozen=True):
    tabled: bool
    shown_later: bool
    cards: Cards
    identifiable: bool
    in_the_muck: bool
    protected: bool


def known_cards(case: Case, name: str) -> Cards:
    """Return the last cards that the record names for a player, wherever they now are."""
    hands = [
        event.cards
        for event in case.hand.events
        if isinstance(event, Deal | Show | Muck | Incident) and event.player == name
    ]
    return next((cards for cards in hands[::-1] if len(cards) > 1 and UNKNOWN not in cards), ())


def _muck_facts(case: Case, name: str, at: Event) -> _MuckFacts:
    record = case.record
    said = {incident.kind for incident in record.each(Incident) if incident.player in (name, None)}

    def shows_in(events: list[Event]) -> bool:
        return any(isinstance(e, Show) and e.player == name and len(e.cards) > 1 for e in events)

    return _MuckFacts(
        shows_in(record.before(at)) and record.reaches_the_end(),
        shows_in(record.after(at)),
        known_cards(case, name),
        Mishap.IDENTIFIABLE in said,
        Mishap.IN_THE_MUCK in said,
        Mishap.PROTECTED in said,
    )


def fate_of_killed_hand(case: Case, name: str, incident: Incident, must_table: bool) -> MuckRuling:
    known, mixed = _muck_facts(case, name, incident), incident.kind is Mishap.CARDS_MIXED
    what = (
        f"{name}'s cards went into another hand." if mixed else f"The dealer mucked {name}'s hand."
    )

    def found(status: HandStatus, *cases: str) -> MuckRuling:
        return MuckRuling(status, [Breach("killed-hand", incident, what, about=name, cases=cases)])

    if known.tabled:
        return found(HandStatus.LIVE, "tabled")
    if known.identifiable and (case.book.identifiable_lives or must_table):
        return found(HandStatus.LIVE, "identifiable")
    if mixed:
        return found(HandStatus.DEAD, "mixed")
    if known.identifiable or known.protected or (known.cards and not known.in_the_muck):
        return found(HandStatus.IN_DOUBT, "retrievable")
    return found(HandStatus.DEAD)


def fate_of_mucked_hand(case: Case, muck: Muck, must_table: bool, at: Event) -> MuckRuling:
    """Rule on a muck. `must_table` says that a tournament all-in has ended the betting."""
    name, known = muck.player, _muck_facts(case, muck.player, at)
    if known.tabled:
        return MuckRuling(HandStatus.LIVE, [])
    lost = known.in_the_muck and not known.identifiable
    if must_table:
        message = f"{name} mucked, with a player all-in and the betting over."
        status = HandStatus.IN_DOUBT if known.cards and not lost else HandStatus.MUCKED
        if known.identifiable or (known.shown_later and not lost):
            status = HandStatus.LIVE
        cases = ("retrieved",) if status is HandStatus.LIVE else ()
        return MuckRuling(status, [Breach("all-in-mucked", muck, message, cases=cases)])
    if known.shown_later and not known.in_the_muck:
        return MuckRuling(HandStatus.LIVE, [Ground("tabled-after-all", {"player": name})])
    beyond_reach = known.in_the_muck and case.book.muck_is_final
    if known.identifiable and not beyond_reach:
        return MuckRuling(HandStatus.IN_DOUBT, [Ground("may-be-retrieved", {"player": name})])
    grounds: list[Remark] = [Ground("in-the-muck", {"player": name})] if known.in_the_muck else []
    return MuckRuling(HandStatus.MUCKED, grounds)
