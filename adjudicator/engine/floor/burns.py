"""Rules on a burn that was missed or doubled. It is put right until anyone acts on the card."""

from adjudicator.engine.case import Case
from adjudicator.engine.evidence import Evidence
from adjudicator.engine.floor.windows import turns_in
from adjudicator.engine.remarks import Breach
from adjudicator.engine.table import Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.events import Board, Catch, Event, Post, Street, Win
from adjudicator.model.floor_events import ActionSoFar, Incident, StillIn
from adjudicator.model.words import capital, counted
from adjudicator.rulebook.rules import STANDS

_ASK_ABOUT_THE_CARD = Ask(
    Fact.SUBSTANTIAL_ACTION,
    "Has anyone acted on the card? Until then it is put right; afterwards it stands.",
    choices=("Yes", "No"),
    how="Add 'one player has acted', or 'no action yet'.",
    answers=((ActionSoFar(0, acted=1),), (ActionSoFar(0, acted=0),)),
)


def rule_on_a_burn(case: Case, table: Table, incident: Incident) -> Breach | Ask:
    record, count = case.record, incident.number
    dealt = (record.street_opened(e) for e in record.before(incident) if isinstance(e, Board))
    street = incident.street or next(reversed([*filter(None, dealt)]), None)
    burned = f"{capital(counted(count, 'card'))} were" if count else "No card was"
    what = f"{burned} burned" + (f" for {street.named}." if street else ".")
    too_late = _is_too_late(case, table, incident, street)
    if too_late is None:
        return _ASK_ABOUT_THE_CARD
    cases = [] if count else ["unburned"]
    if street is Street.FLOP:
        cases.append("flop" if count else "flop-unburned")
    if case.game.upcards and not case.book.tournament:
        cases.append("stud")
    applying = (STANDS,) if too_late else tuple(cases)
    return Breach("burn-error", incident, what, about=incident.player, cases=applying)


def _is_too_late(case: Case, table: Table, mishap: Incident, street: Street | None) -> bool | None:
    """Tell whether the hand has gone on from the card. Give None if the notes do not say."""
    record = case.record
    boards = record.each(Board) if street else []
    card = next((board for board in boards if record.street_opened(board) is street), None)
    if record.has(Win) or case.hand.next_hand_started:
        return True
    has_gone_on = _has_a_later_card(record, street) or record.reaches_the_end()
    if _is_action_told(record, mishap, card, has_gone_on):
        return True
    # In a cash game, cards that were only run out to an all-in can be put right until it is paid.
    has_an_all_in = record.said_to_be_all_in() or any(p.all_in for p in table.in_hand())
    is_run_out = has_an_all_in and not case.book.tournament
    counts = _counts_of_action(record, card)
    if not is_run_out and (_has_a_later_card(record, street) or (has_gone_on and not counts)):
        return True
    if counts:
        # That action was not substantial leaves open whether there was any.
        definite = [count for count in counts if count.acted is not None or count.substantial]
        return bool(definite[-1].acted or definite[-1].substantial) if definite else None
    return False if _would_tell_of_action(record, mishap, card, street) else None


def _is_action_told(
    record: Evidence, mishap: Incident, card: Board | None, has_gone_on: bool
) -> bool:
    """Look for a turn on the card. One after the mishap was noticed may be on its replacement."""
    before_it_was_noticed = record.before(mishap)
    on_the_card = record.after(card or mishap)
    if card and _is_among(card, before_it_was_noticed) and not has_gone_on:
        on_the_card = [event for event in on_the_card if _is_among(event, before_it_was_noticed)]
    return bool(turns_in(on_the_card))


def _counts_of_action(record: Evidence, card: Board | None) -> list[ActionSoFar]:
    """List statements such as `no action yet`. One before the card may be of an earlier round."""
    events = record.after(card) if card else record.hand.events
    return [event for event in events if type(event) is ActionSoFar]


def _would_tell_of_action(
    record: Evidence, mishap: Incident, card: Board | None, street: Street | None
) -> bool:
    """Tell whether the notes follow the play so closely that their silence means no action."""
    earlier = record.before(mishap)
    is_in_the_board = street and 0 < record.game.board_size.get(street, 0) <= _board_size(record)
    if not card and (is_in_the_board or any(isinstance(event, Catch) for event in earlier)):
        return False  # The card may be among those given, with no mark of when it came.
    return bool(turns_in(earlier)) or any(isinstance(e, Post | StillIn) for e in earlier)


def _is_among(event: Event, events: list[Event]) -> bool:
    return any(other is event for other in events)


def _has_a_later_card(record: Evidence, street: Street | None) -> bool:
    game = record.game
    if street is None or street not in game.streets:
        return False
    is_marked = any(game.precedes(street, later) for later in record.streets_marked())
    return is_marked or _board_size(record) > game.board_size[street]


def _board_size(record: Evidence) -> int:
    """Count the cards of a first board that is given whole, and not street by street."""
    whole = (board for board in record.each(Board) if not board.street and not board.run)
    return max((len(board.cards) for board in whole), default=0)
