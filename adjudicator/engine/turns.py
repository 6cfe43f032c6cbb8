"""Whose turn it is, and what to make of a record that passes somebody over.

A player who is passed over may have been skipped at the table, or only left out of the record.
What they do next tells which.
"""

from adjudicator.engine.docket import FaultyRecordError
from adjudicator.engine.table import Player, Table
from adjudicator.model.events import Action, Board, Discard, Event, Show, Street, Verb, Win
from adjudicator.model.money import Chips
from adjudicator.model.words import listed


class Turns:
    """The order of play in one round. With no `last` player, whoever acts first sets it."""

    __slots__ = ("broken", "last", "table")

    def __init__(self, table: Table, last: Player | None) -> None:
        self.table, self.last = table, last
        self.broken = False  # After one action out of turn, the rest of the round follows from it.

    def waiting(self, level: Chips) -> list[Player]:
        """Who has still to act, in order."""
        players = self.table.players if self.last is None else self.table.after_player(self.last)
        able = [p for p in players if not p.folded and not p.all_in]
        waiting = [p for p in able if p.acted_at < level]
        if len(waiting) == len(able) == 1:  # With nobody left to bet against, only a call is due.
            return waiting if any(p.bet > able[0].bet and not p.folded for p in players) else []
        return waiting

    def take(self, player: Player, action: Action, level: Chips, street: Street) -> None:
        if self.last is not None and not self.broken:
            for expected in self.table.after_player(self.last):
                if not expected.folded and expected.acted_at < level and not expected.all_in:
                    break
            if expected is not player or player.acted_at >= level:
                if not self._excused(player, action, level, street):
                    self.broken = True
                if action.verb is Verb.FOLD:
                    return
        self.last = player

    def _excused(self, player: Player, action: Action, level: Chips, street: Street) -> bool:
        table = self.table
        waiting = self.waiting(level)
        if action.verb is Verb.FOLD and (table.house.early_folds or not waiting):
            return True
        findings = table.docket.ruling.findings
        if player is self.last and findings and findings[-1].player == player.name:
            return True  # The player is putting right the action just found at fault.
        skipped = waiting[: waiting.index(player)] if player in waiting else waiting
        later = table.after(action)
        if skipped and player in waiting:
            fold_the_vanished(table, skipped, later, street)
            if not (skipped := [p for p in skipped if not p.folded]):
                return True
        if skipped and not table.hand.partial and not acts_this_round(skipped, later):
            raise missing_action(skipped, action, street)
        if skipped:
            message = f"{player.name} acted when it was {skipped[0].name}'s turn."
        else:
            message = f"{player.name} acted again after the {street.label} betting was over."
        table.docket.find("out-of-turn", action, message)
        return False


def acts_this_round(players: list[Player], later: list[Event]) -> bool:
    names = {player.name for player in players}
    for event in later:
        if isinstance(event, Board):
            break
        if isinstance(event, Action) and event.player in names:
            return True
    return False


def fold_the_vanished(
    table: Table, players: list[Player], later: list[Event], street: Street
) -> None:
    """Any of these players who is not heard from again in a finished hand has folded."""
    heard = {e.player for e in later if isinstance(e, Action | Discard | Show | Win)}
    finished = not table.hand.partial or any(isinstance(event, Show | Win) for event in later)
    vanished = [player for player in players if player.name not in heard]
    if finished and len(vanished) < len(table.in_hand()):
        for player in vanished:
            player.folded, player.folded_on = True, street
            table.vanished.append(player.name)
            table.docket.assume(
                f"{player.name} folded: the record has nothing more from that seat."
            )


def missing_action(players: list[Player], at: Event, street: Street) -> FaultyRecordError:
    names = listed(player.name for player in players)
    message = f"The log has no {street.label} action from {names}, so a line seems to be missing."
    return FaultyRecordError(at, message, f"an action by {players[0].name}")
