"""Gathers what one player said and pushed, one after another, into a turn."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, field

from adjudicator.engine.evidence import Move
from adjudicator.model.events import Action, Event, Verb
from adjudicator.model.floor_events import Behind, Incident, Mishap, PullBack, Push, Say, Word

_WORD_FOR = {
    Verb.FOLD: Word.FOLD,
    Verb.CHECK: Word.CHECK,
    Verb.CALL: Word.CALL,
    Verb.BET: Word.BET,
    Verb.BRING_IN: Word.BET,
    Verb.RAISE: Word.RAISE,
    Verb.ALL_IN: Word.ALL_IN,
}
# These describe a turn, and so may be told in the middle of one.
_ASIDES = (
    Mishap.HEARD,
    Mishap.NOT_HEARD,
    Mishap.DID_NOT_HEAR,
    Mishap.DID_NOT_SEE,
    Mishap.CHANGE_GIVEN,
    Mishap.NO_CHANGE,
    Mishap.HAS_CHIPS_BEHIND,
)


class Turn(Struct):
    """All that one player said, pushed and pulled back in one turn."""

    player: str
    moves: list[Move] = field(default_factory=list)
    pulled: list[PullBack] = field(default_factory=list)
    behind: Behind | None = None  # What was left afterwards.

    @property
    def at(self) -> Move | PullBack:
        return self.moves[0] if self.moves else self.pulled[0]

    @property
    def outright(self) -> Action | None:
        """Return the action, if the notes state it and give no words or chips."""
        is_alone = len(self.moves) == 1 and not self.pulled
        return self.at if is_alone and isinstance(self.at, Action) else None

    @property
    def said_to_be_early(self) -> bool:
        return any(move.out_of_turn for move in self.moves)

    @property
    def pushes(self) -> list[Push]:
        return [move for move in self.moves if isinstance(move, Push)]

    @property
    def says_all_in(self) -> bool:
        said = (gesture.word for gesture in self.gestures if isinstance(gesture, Say))
        return not self.outright and Word.ALL_IN in said

    @property
    def names_no_amount(self) -> bool:
        """Tell whether the words bet or raise by no figure, so the chips are still in the stack."""
        said = (gesture for gesture in self.gestures if isinstance(gesture, Say))
        wagers = (Word.ALL_IN, Word.POT, Word.BET, Word.RAISE)
        return not self.outright and any(s.word in wagers and s.amount is None for s in said)

    @property
    def is_all_in(self) -> bool:
        """Tell whether the notes state outright that the action is all-in."""
        action = self.outright
        return action is not None and (action.all_in or action.verb is Verb.ALL_IN)

    @property
    def gestures(self) -> list[Say | Push]:
        """List the words and chips, counting an action stated outright as said."""
        return [_as_said(move) if isinstance(move, Action) else move for move in self.moves]


def _as_said(action: Action) -> Say:
    amount = action.amount if action.verb in (Verb.BET, Verb.RAISE) else None
    word = _WORD_FOR[action.verb]
    return Say(action.line, action.player, word, amount, column=action.column, width=action.width)


def in_turns(events: Iterable[Event]) -> Iterator[Turn | Event]:
    turn: Turn | None = None
    for event in events:
        if isinstance(event, Incident) and event.kind in _ASIDES:
            continue
        if turn and not _continues(turn, event):
            yield turn
            turn = None
        if isinstance(event, Say) and event.word is Word.CONDITION:
            yield event
        elif isinstance(event, Move):
            turn = turn or Turn(event.player)
            turn.moves.append(event)
        elif isinstance(event, PullBack):
            turn = turn or Turn(event.player)
            turn.pulled.append(event)
        elif turn and isinstance(event, Behind):
            turn.behind = event
        else:
            yield event
    if turn:
        yield turn


def _continues(turn: Turn, event: Event) -> bool:
    if not isinstance(event, Move | PullBack | Behind) or event.player != turn.player:
        return False
    if isinstance(event, Say) and event.word is Word.CONDITION:
        return False
    return not (isinstance(event, Action) and turn.outright)
