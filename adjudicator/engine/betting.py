"""Replays the betting as recorded, reporting each breach and carrying on."""

from collections.abc import Callable, Collection
from operator import attrgetter

from adjudicator.engine.blinds import take_blinds
from adjudicator.engine.docket import FaultyRecordError
from adjudicator.engine.limits import Limits
from adjudicator.engine.table import NOT_ACTED, Player, Table
from adjudicator.engine.turns import Turns, fold_the_vanished, missing_action
from adjudicator.model.events import Action, Board, Event, Post, Show, Street, Verb, Win
from adjudicator.model.money import Chips
from adjudicator.model.words import listed

RoundWatcher = Callable[[Table, Street], None]

_BET = attrgetter("bet")
# Python 3.11 is slow to look up a member of an enum, and these are needed for every action.
_FOLD, _CHECK, _CALL, _ALL_IN = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.ALL_IN


class Betting:
    """`from_the_start` is a record that opens with the forced bets. Only then is order checked."""

    def __init__(
        self, table: Table, watcher: RoundWatcher | None = None, dead: Collection[str] = ()
    ) -> None:
        """Play may pass over the `dead` hands once they have taken their last action."""
        self.table, self.watcher = table, watcher
        self.last_actions = (
            {a.player: a for a in table.each(Action) if a.player in dead} if dead else {}
        )
        self.passed_over: list[Player] = []
        hand = table.hand
        self.blinds = take_blinds(table)
        self.from_the_start = table.betting_complete = (
            not hand.partial
            or self.blinds.last is not None
            or (hand.bomb_pot and bool(table.each(Post)))
        )
        self.street = Street.PREFLOP
        self.streets_unmarked = False  # The board was given whole, so rounds end when they close.
        self.dealt_early: Street | None = None
        self.begun = False
        self.whole_round = self.from_the_start

        last = self.blinds.last
        self.turns = Turns(table, last)
        self.limits = Limits(table, self.blinds, self.street if self.from_the_start else None)
        if last:
            self.limits.open_with_blinds()
            self._allow_for_a_straddle()
        else:
            self.limits.level = max(map(_BET, table.players), default=0)

    def _allow_for_a_straddle(self) -> None:
        """Rooms differ on who opens over a straddle from anywhere but under the gun."""
        big, straddle = self.blinds.big, self.blinds.straddle
        if big and straddle:
            under_the_gun = self.table.after_player(self.table.by_name[big.player])[0]
            self.turns.broken = straddle.player != under_the_gun.name

    def replay(self) -> None:
        events = self.table.hand.events
        for event in events:
            if type(event) is Action:
                self._act(event)
                if self.last_actions and self.last_actions.get(event.player) is event:
                    self._pass_over(self.table.by_name[event.player])
            elif type(event) is Board and event.run == 0:
                self._deal(event)
        if events and self.from_the_start and (waiting := self._waiting()):
            self._end_unfinished(waiting)
        small, lost = self.blinds.small, not self.blinds.last and not self.table.hand.partial
        if small and lost and self.table.docket.ruling.findings:
            raise FaultyRecordError(small, "The log has no big blind.", "the big blind")
        self._close_round()
        for player in self.passed_over:
            player.all_in = False

    def _pass_over(self, player: Player) -> None:
        """For the rest of the betting, a dead hand is waited for no more than an all-in one."""
        if not player.all_in and not player.folded:
            player.all_in = True
            self.passed_over.append(player)

    def _act(self, action: Action) -> None:
        player, verb = self.table.by_name[action.player], action.verb
        if player.folded or player.all_in:
            self._act_when_out(player, action)
            return
        if self.streets_unmarked or not self.from_the_start:
            self._find_the_round(player, action)
        limits = self.limits
        if self.from_the_start:
            self.turns.take(player, action, limits.level, self.street)
        if verb is _FOLD:
            player.folded, player.folded_on = True, self.street
        elif verb is _CHECK:
            if player.bet < limits.level:
                self._check_facing_a_bet(player, action)
        else:
            self._wager(player, action)
        if not self.begun and (verb is not _FOLD or self.from_the_start):
            self.begun = True
            if verb is _CHECK:
                self.table.last_aggressor = None
        player.acted_at = limits.level
        if self.dealt_early and not self.turns.waiting(limits.level):
            self._next_round(self.dealt_early)

    def _find_the_round(self, player: Player, action: Action) -> None:
        """In notes, work out from an action which round it belongs to."""
        if self.from_the_start:
            if self.street < Street.RIVER and not self._waiting():
                self._next_round(Street(self.street + 1))
            return
        opens = action.verb in (Verb.BET, _CHECK)
        if opens and self.limits.level and player.bet >= self.limits.level:
            self._next_round(self.street, street_known=False)
        if self.begun or action.verb is _FOLD:
            return
        self.whole_round = opens
        if not opens and not self.limits.level:  # The bet that this answers was left out.
            self.limits.level = self.limits.full = (
                self.blinds.size if action.verb is Verb.RAISE else 0
            )
            self.limits.bets = 1
            if action.verb is _CALL:
                self.limits.level = self.limits.full = action.amount or self.blinds.size
            if self.street is not Street.PREFLOP or not self.blinds.size:
                self.limits.sound = False

    def _wager(self, player: Player, action: Action) -> None:
        level, amount = self.limits.level, action.amount
        behind = None if player.stack is None else player.stack - player.put_in
        if amount is None:
            owed = max(0, level - player.bet)
            everything = action.all_in or action.verb is _ALL_IN
            if behind is None and action.verb is _ALL_IN:
                self.table.docket.ask(f"How much did {player.name} go all-in for?")
            added = owed if behind is None else behind if everything else min(owed, behind)
        elif action.verb is _CALL or action.verb is _ALL_IN:
            added = amount
        else:
            added = max(0, amount - player.bet)
        to = player.bet + added
        cap = self.table.hand.cap
        capped = cap is not None and player.put_in + added >= cap
        all_in = capped or (behind is not None and added >= behind)
        if not all_in and (action.all_in or action.verb is _ALL_IN):
            all_in = behind is None or self._believe_all_in(player, behind - added)
        if action.verb is _CALL or (action.verb is _ALL_IN and to <= level):
            if to != level and (to > level or not all_in):
                self._call_wrongly(player, action, added)
        elif to > level or not all_in:
            self.limits.raise_to(player, action, to, all_in)
            self.table.last_aggressor = player
        player.bet = to
        player.live += added
        player.all_in = all_in
        if (behind is not None and added > behind) or (cap is not None and player.live > cap):
            self._over_stack(player, action)

    def _believe_all_in(self, player: Player, left: Chips) -> bool:
        """A log may have a cap that it does not state. Notes are held to their stacks."""
        docket, believed = self.table.docket, not self.table.hand.partial
        verdict = "is taken to be" if believed else "is not"
        docket.assume(
            f"{player.name} {verdict} all-in, with {docket.money(left)} of the stack left."
        )
        return believed

    def _may_stop_at(self, player: Player, bet: Chips) -> bool:
        """Whether matching a short big blind, or the last all-in, is as good as a full call."""
        rivals = [p for p in self.table.players if p is not player and not p.folded]
        matched = bet >= max(map(_BET, rivals), default=0) and bet < self.limits.level
        lenient = self.table.house.short_big_blind == "either"
        return matched and (lenient or all(p.all_in for p in rivals))

    def _check_facing_a_bet(self, player: Player, action: Action) -> None:
        if self._may_stop_at(player, player.bet) or self._knock_on():
            return
        owed = self.table.docket.money(self.limits.level - player.bet)
        self.table.docket.find(
            "illegal-check", action, f"{player.name} checked with {owed} to call."
        )

    def _call_wrongly(self, player: Player, action: Action, added: Chips) -> None:
        if (
            not self.whole_round
            or self._may_stop_at(player, player.bet + added)
            or self._knock_on()
        ):
            return
        money, owed = self.table.docket.money, max(0, self.limits.level - player.bet)
        message = f"{player.name} called {money(added)} with {money(owed)} to call."
        if player.bet and added == self.limits.level and self.table.hand.partial:
            message += " A call is written as the chips added, so this may be a typing slip."
        self.table.docket.find("wrong-call", action, message)

    def _knock_on(self) -> bool:
        """A round that opened on a wrong blind, or lost its order, has no sure amount to call."""
        faults = {finding.rule for finding in self.table.docket.ruling.findings}
        return ("wrong-blind" in faults and self.street is Street.PREFLOP) or (
            "out-of-turn" in faults and self.turns.broken
        )

    def _over_stack(self, player: Player, action: Action) -> None:
        money, cap = self.table.docket.money, self.table.hand.cap
        if player.stack is not None and player.put_in > player.stack:
            limit = f"had {money(player.stack)} at the deal"
        elif cap is not None and player.live > cap:
            limit = f"the cap is {money(cap)}"
        else:
            limit = "was already all-in"
        if not self._already("over-stack", player):
            message = f"{player.name} put in {money(player.put_in)}, but {limit}."
            self.table.docket.find("over-stack", action, message)
        player.all_in = not any(
            isinstance(event, Action) and event.player == player.name
            for event in self.table.after(action)
        )

    def _already(self, rule: str, player: Player) -> bool:
        findings = self.table.docket.ruling.findings
        return any(f.rule == rule and f.player == player.name for f in findings)

    def _act_when_out(self, player: Player, action: Action) -> None:
        """Chips that a folded or all-in player puts in still count: they really went in."""
        if action.verb is _FOLD:
            if not player.folded:
                player.folded, player.folded_on = True, self.street
            return
        if player.folded and not self._already("dead-player-acts", player):
            message = f"{player.name} had folded, and then acted."
            self.table.docket.find("dead-player-acts", action, message)
        if action.verb is _CHECK or (action.amount is None and not player.folded):
            return
        self._wager(player, action)
        if not player.folded and action.amount:
            self._over_stack(player, action)

    def _waiting(self) -> list[Player]:
        if self.street is Street.PREFLOP and not self.limits.level and not self.begun:
            return []  # A bomb pot has no betting before the flop.
        return self.turns.waiting(self.limits.level)

    def _deal(self, board: Board) -> None:
        street = board.street or (
            Street.FLOP if len(board.cards) == 3 and self.table.hand.partial else None
        )
        if street is None:
            self.streets_unmarked = self.table.hand.partial
            return
        if street <= self.street:
            return
        if self.dealt_early:
            self._next_round(self.dealt_early)
        waiting = self._waiting() if self.begun or self.from_the_start else []
        if (board.early or waiting) and self._deal_too_soon(board, street, waiting):
            self.dealt_early = street
        else:
            self._next_round(street)

    def _deal_too_soon(self, board: Board, street: Street, waiting: list[Player]) -> bool:
        """Judge a card that came with players still to act. True if the round then goes on."""
        table = self.table
        later = table.after(board)
        resumed = self._resumes(waiting, later)
        if not board.early and not resumed:
            fold_the_vanished(table, waiting, later, self.street)
            if self.turns.broken or not (waiting := self._waiting()):
                return False
            if not table.hand.partial:
                raise missing_action(waiting, board, self.street)
            stopped_here = not any(isinstance(e, Action | Board | Show | Win) for e in later)
            if not self.begun or not (self.from_the_start or stopped_here):
                self._left_out()
                return False
        unfinished = self.street if self.from_the_start else Street(street - 1)
        message = f"The {street.label} was dealt before the {unfinished.label} betting was over."
        if waiting:
            message += f" {listed(p.name for p in waiting)} had still to act."
        table.docket.find("premature-board", board, message)
        redealt = any(isinstance(e, Board) and (e.street, e.run) == (street, 0) for e in later)
        table.board_in_doubt = table.board_in_doubt or not redealt
        return resumed

    def _resumes(self, waiting: list[Player], later: list[Event]) -> bool:
        """Whether the next action answers the unfinished round rather than opening a new one."""
        upcoming = next((e for e in later if isinstance(e, Action | Board)), None)
        if not isinstance(upcoming, Action) or not waiting or upcoming.player != waiting[0].name:
            return False
        if waiting[0].bet < self.limits.level:
            return upcoming.verb in (_CALL, Verb.RAISE) or (
                upcoming.verb is _FOLD and self.table.hand.partial
            )
        opener = next(p for p in self.table.left_of_button() if not p.folded and not p.all_in)
        return self.from_the_start and self.blinds.button_sure and opener is not waiting[0]

    def _end_unfinished(self, waiting: list[Player]) -> None:
        table = self.table
        ending: list[Event] = [*table.each(Show), *table.each(Win)]
        if len(table.in_hand()) < 2 or self.turns.broken or (table.hand.partial and not ending):
            return
        fold_the_vanished(table, waiting, ending, self.street)
        if waiting := self._waiting():
            if not table.hand.partial:
                raise missing_action(waiting, (ending or table.hand.events)[-1], self.street)
            self._left_out()

    def _left_out(self) -> None:
        if self.from_the_start:
            self.table.betting_complete = False
            self.table.docket.pass_over(f"The {self.street.label} betting (not given in full).")

    def _next_round(self, street: Street, street_known: bool = True) -> None:
        table = self.table
        self._close_round()
        for player in table.players:
            player.bet, player.acted_at = 0, NOT_ACTED
        self.street, self.dealt_early, self.begun = street, None, False
        self.limits = Limits(table, self.blinds, street if street_known else None)
        self.turns = Turns(
            table, table.left_of_button()[-1] if self.blinds.button_sure and table.players else None
        )

    def _close_round(self) -> None:
        """Give back the part of the top bet that nobody could or would match."""
        table = self.table
        if self.limits.level and len(table.players) > 1:
            *_, second, top = sorted(table.players, key=_BET)
            excess = top.bet - second.bet
            if excess and all(p.folded or p.all_in or p is top for p in table.players):
                top.live -= excess
                top.bet -= excess
                table.uncalled[top.name] = table.uncalled.get(top.name, 0) + excess
        if self.watcher:
            self.watcher(table, self.street)
