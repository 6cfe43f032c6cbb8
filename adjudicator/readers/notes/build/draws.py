"""The draw: what each player threw away, and what came back."""

from itertools import takewhile

from msgspec import Struct

from adjudicator.model.cards import UNKNOWN, strangers
from adjudicator.model.edits import instead_of
from adjudicator.model.events import (
    Action,
    Board,
    Catch,
    Deal,
    Discard,
    Event,
    NoDiscard,
    Post,
    Show,
    Verb,
)
from adjudicator.model.hand import Hand
from adjudicator.model.statements import Draws, Gets, Holds, Statement, each, placed_at
from adjudicator.model.words import counted
from adjudicator.readers.notes.build.marks import BETTING, Marks, index_of
from adjudicator.readers.notes.build.problems import QuestionError, UnclearError
from adjudicator.rulebook.games import Game


def follow_the_draws(hand: Hand, game: Game) -> None:
    if game.draws:
        hand.events = _Draws(hand, game).follow()


class _Turn(Struct):
    """One player's part in one draw. `Draws two` implies the discard, until that is told."""

    discard: Discard | NoDiscard
    is_implied: bool = False
    catch: Catch | None = None


class _Draws:
    def __init__(self, hand: Hand, game: Game) -> None:
        self.hand, self.game = hand, game
        self.events: list[Event] = []
        self.marks = Marks(game, self.events)
        self.turns: dict[str, _Turn] = {}
        self.is_named = False

    def follow(self) -> list[Event]:
        for statement in self.hand.events:
            match statement:
                case Board():
                    self._round(statement)
                case Discard() | NoDiscard():
                    self._discard(statement)
                case Draws() | Gets():
                    self._draw(statement)
                case _:
                    self.events.append(statement)
        if self.marks.made and self.hand.partial:
            self._close()
        return self.events

    def _round(self, street: Board) -> None:
        marks = self.marks
        if street.street not in self.game.streets:  # Only `the draw`, in a game that has several.
            if not marks.reached or self._has_been_called():
                self._next_draw(street)
            return
        before = marks.reached
        self.is_named |= marks.name(street) > 0
        self.turns = self.turns if marks.reached == before else {}

    def _discard(self, discard: Discard | NoDiscard) -> None:
        turn = self.turns.get(discard.player)
        if turn and turn.is_implied and self._nothing_since(turn):
            self.events[index_of(turn.discard, self.events)] = turn.discard = discard
            turn.is_implied = False
        else:
            self._begin(discard)

    def _draw(self, drawn: Draws | Gets) -> None:
        turn = self.turns.get(drawn.player)
        if turn is None or self._is_another_draw(drawn, turn):
            turn = self._begin(placed_at(Discard(0, drawn.player, (), len(drawn.cards)), drawn))
            turn.is_implied = True
        catch = placed_at(Catch(0, drawn.player, drawn.cards), drawn)
        if turn.catch and self.hand.partial:
            if UNKNOWN not in catch.cards:  # `Draws two` and then only the card that mattered.
                catch.cards += (UNKNOWN,) * (len(turn.catch.cards) - len(catch.cards))
            self.events[index_of(turn.catch, self.events)] = catch
        else:
            self.events.append(catch)
        turn.catch = catch

    def _is_another_draw(self, drawn: Draws | Gets, turn: _Turn) -> bool:
        if not self.hand.partial:
            return False
        if isinstance(turn.discard, NoDiscard):
            return isinstance(drawn, Draws) or self.events[-1] is not turn.discard
        if turn.catch is None:
            return isinstance(drawn, Draws) and self._has_been_called()
        names_them = isinstance(drawn, Gets) or set(drawn.cards) != {UNKNOWN}
        return set(turn.catch.cards) != {UNKNOWN} or not (names_them and self._nothing_since(turn))

    def _nothing_since(self, turn: _Turn) -> bool:
        return not each(self.events[index_of(turn.discard, self.events) :], *BETTING)

    def _has_been_called(self) -> bool:
        """Say whether there has been a round of betting since anyone last drew."""
        since = takewhile(lambda e: not isinstance(e, Discard | NoDiscard), reversed(self.events))
        return any(action.verb is Verb.CALL for action in each(since, Action))

    def _begin(self, discard: Discard | NoDiscard) -> _Turn:
        last, player = next(reversed(self.events), None), discard.player
        stood_pat = isinstance(last, NoDiscard) and last.player == player
        if stood_pat and isinstance(discard, Discard) and self.hand.partial:
            question = f"Did {player} change their mind? That is the floor's to judge."
            raise QuestionError(discard, f"{question} If it was the next draw, name it.")
        is_over = player in self.turns or (self.turns and self._has_been_called())
        if not self.marks.reached or (is_over and self.hand.partial):
            self._next_draw(discard)
        self.events.append(discard)
        self.turns[player] = _Turn(discard)
        return self.turns[player]

    def _next_draw(self, by: Statement) -> None:
        game = self.game
        if self.marks.reached == game.draws:
            raise QuestionError(
                by, f"{game.name} has {counted(game.draws, 'draw')}. Which is that?"
            )
        self.marks.reach(self.marks.reached + 1, by)
        self.turns = {}

    def _close(self) -> None:
        for held in each(self.events, Holds, Show):
            self._place_hand(held)
        marks = self.marks.made
        for deal in each(self.events[index_of(marks[0], self.events) :], Deal):
            self._move_to_the_deal(deal, deal)
        if len(marks) < self.game.draws and not self.is_named and not each(self.events, Post):
            for mark in marks:  # The draws that are told could be any of them.
                del self.events[index_of(mark, self.events)]

    def _move_to_the_deal(self, told: Event, deal: Deal) -> None:
        del self.events[index_of(told, self.events)]
        self.events.insert(self.marks.end_of_the_deal(), deal)

    def _place_hand(self, held: Holds | Show) -> None:
        """Move a hand that is told before a draw to the deal, or else to the showdown."""
        later = self.events[index_of(held, self.events) + 1 :]
        if not each(later, Discard, NoDiscard, Catch, Board):
            return
        if isinstance(held, Holds) and self._was_dealt(held, later):
            self._move_to_the_deal(held, placed_at(Deal(0, held.player, held.cards), held))
        else:
            last = each(later, Discard, NoDiscard, Catch, Board, *BETTING)[-1]
            del self.events[index_of(held, self.events)]
            self.events.insert(index_of(last, self.events) + 1, held)

    def _was_dealt(self, held: Holds, later: list[Event]) -> bool:
        player, cards = held.player, held.cards
        discards = [discard for discard in each(later, Discard) if discard.player == player]
        if any(other.player == player for other in each(later, Holds, Show)):
            return True
        if not discards or len(cards) < self.game.dealt[0]:
            return False
        if discards[0].cards and not strangers(discards[0].cards, cards):
            return True
        readings = {
            "Before the draw": instead_of(held, Deal(0, player, cards)),
            "At the showdown": instead_of(held, Show(0, player, cards)),
        }
        question = f"Was that {player}'s hand before the draw, or at the showdown?"
        raise UnclearError(held, question, readings)
