"""Takes the chips of each action, and judges whether they were the right number."""

from collections.abc import Callable

from adjudicator.engine.betting.all_ins import (
    AllInRuling,
    all_in_with_chips_left,
    ask_for_the_size,
    fold_when_all_in,
)
from adjudicator.engine.betting.bring_in import BringIn
from adjudicator.engine.betting.coverage import Coverage
from adjudicator.engine.betting.limits import Limits, WrongSize
from adjudicator.engine.betting.turns import Turns
from adjudicator.engine.floor.windows import too_late_for
from adjudicator.engine.remarks import Breach
from adjudicator.engine.table import Player
from adjudicator.model.events import Action, StatedPot, Total, Verb
from adjudicator.model.money import Chips
from adjudicator.model.stacks import top_bet

# Given an action of the wrong size, returns the one to take in its place if it is not too late.
PutRight = Callable[[Player, Action, WrongSize], Action | None]
# Python 3.11 is slow to look up a member of an enum, and these are needed for every action.
_FOLD, _CHECK, _CALL, _ALL_IN = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.ALL_IN
_BRING_IN = Verb.BRING_IN
_NO_BRING_IN = BringIn()


class WagerJudge:
    def __init__(self, limits: Limits, turns: Turns, coverage: Coverage) -> None:
        self.limits, self.turns, self.coverage = limits, turns, coverage
        self.case, self.table, self.blinds = limits.case, limits.table, limits.blinds
        self.remarks = limits.remarks
        self.put_right: PutRight | None = None
        self.bring_in = _NO_BRING_IN
        self.last_aggressor: Player | None = None  # In the last round that had any action.
        self.at_fault: Player | None = None  # Made the last action, and made it wrongly.
        self.told_once = self.blinds.over_stack  # Breaches that are found once for each player.
        self.wrongly_folded: tuple[str, ...] = ()

    def let_the_floor_correct(self, put_right: PutRight) -> None:
        self.put_right = put_right

    def weigh_all_in_posts(self) -> None:
        """Decide whether to believe a log that calls a post all-in, with chips left behind."""
        for post in self.blinds.said_all_in:
            player = self.table.by_name[post.player]
            weighed = all_in_with_chips_left(self.case, player, post, player.behind or 0)
            player.all_in = self._holds(weighed)

    def take(self, player: Player, action: Action, judged: bool = False) -> None:
        """Take a bet, call or raise. One that is `judged` is what the floor has held it to."""
        level, behind, verb = self.limits.level, player.behind, action.verb
        if action.amount is None and behind is None and self._needs_its_size(action):
            self.coverage.note_an_unsized_all_in()
            self.remarks.append(ask_for_the_size(action))
        added = player.cost_of(action, level or self.bring_in.owed_by(action))
        to = player.bet + added
        cap = self.case.hand.cap
        capped = cap is not None and player.put_in + added >= cap
        all_in = capped or (behind is not None and added >= behind)
        if not all_in and (action.all_in or verb is _ALL_IN):
            all_in = behind is None or self._holds(
                all_in_with_chips_left(self.case, player, action, behind - added)
            )
        calls = verb is _CALL or (verb is _ALL_IN and to <= level)
        if action is self.bring_in.action or verb is _BRING_IN:
            if action is self.bring_in.action or not self.coverage.from_the_start:
                level = max(to, self.bring_in.level)
                self.limits.open_with_the_bring_in(level, all_in and self.case.record.by_software)
            calls = to <= level
        raises, wrong = not calls and (to > level or not all_in), None
        if raises and not judged:
            wrong = self.limits.check(player, action, to, all_in, self.coverage.whole)
        elif calls and ((added and to > level) or (to < level and not all_in)):
            wrong = self._wrong_call(player, action, added)
        if wrong:
            if self.put_right and (instead := self.put_right(player, action, wrong)):
                self.take(player, instead, judged=True)
                return
            self._report(player, too_late_for(wrong.breach))
            self.limits.sound = self.limits.sound and calls
        if raises:
            self.limits.move_to(to)
            self.last_aggressor = player
        player.pay(added)
        player.all_in = all_in
        if (behind is not None and added > behind) or (cap is not None and player.live > cap):
            self._over_stack(player, action)

    def _needs_its_size(self, action: Action) -> bool:
        """Tell whether an all-in of no given size leaves the bet or the pots unknown."""
        if action.verb is _ALL_IN:
            return True
        record = self.case.record
        if not (action.all_in and record.has_a_result()):
            return False
        # A call may be for less, which matters only to a pot that is added up from the bets.
        return not any(isinstance(event, StatedPot | Total) for event in record.after(action))

    def check_facing_a_bet(self, player: Player, action: Action) -> None:
        if not self._may_stop_at(player, player.bet) and not self._call_in_doubt():
            owed = self.case.money(self.limits.level - player.bet)
            message = f"{player.name} checked with {owed} to call."
            self._report(player, Breach("illegal-check", action, message))

    def act_when_out(self, player: Player, action: Action) -> None:
        """Judge an action by a folded or all-in player. Any chips count, as they did go in."""
        if action.verb is _FOLD:
            if not player.folded and player.name not in self.wrongly_folded:
                if self._holds(fold_when_all_in(self.case, player, action, self.turns.street)):
                    player.fold(self.turns.street)
                else:
                    self.wrongly_folded += (player.name,)
            return
        if player.folded:
            message = f"{player.name} had folded, and then acted."
            self._report_once(player, Breach("dead-player-acts", action, message))
        if action.verb is _CHECK or (action.amount is None and not player.folded):
            return
        self.take(player, action)
        if not player.folded and action.amount:
            self._over_stack(player, action)

    def _may_stop_at(self, player: Player, bet: Chips) -> bool:
        """Tell whether matching a short big blind, or the last all-in, counts as a full call."""
        rivals = [p for p in self.table.players if p is not player and not p.folded]
        matched = top_bet(rivals) <= bet < self.limits.level
        lenient = self.case.house.short_big_blind == "either"
        return matched and (lenient or not any(p.can_act for p in rivals))

    def _call_in_doubt(self) -> bool:
        """Tell whether a wrong blind or a broken order has left no sure amount to call."""
        return self.turns.broken or (
            bool(self.blinds.wrong) and self.turns.street is self.case.game.streets[0]
        )

    def _wrong_call(self, player: Player, action: Action, added: Chips) -> WrongSize | None:
        excused = self._may_stop_at(player, player.bet + added) or self._call_in_doubt()
        if excused or not self.coverage.whole_round:
            return None
        money, owed = self.case.money, max(0, self.limits.level - player.bet)
        message = f"{player.name} called {money(added)} with {money(owed)} to call."
        if player.bet and added == self.limits.level and self.case.record.may_be_slip:
            message += " A call is written as the chips added, so this may be a typing slip."
        details = {"right": money(self.limits.level), "gap": money(abs(owed - added))}
        cases = ("too-much",) if added > owed else ("kill",) if self.blinds.kill else ()
        breach = Breach("wrong-call", action, message, cases=cases, details=details)
        return WrongSize(breach, player.bet + added, self.limits.level)

    def _over_stack(self, player: Player, action: Action) -> None:
        money, cap = self.case.money, self.case.hand.cap
        if player.start is not None and player.put_in > player.start:
            limit = f"had {money(player.start)} at the deal"
        elif cap is not None and player.live > cap:
            limit = f"the cap is {money(cap)}"
        else:
            limit = "was already all-in"
        message = f"{player.name} put in {money(player.put_in)}, but {limit}."
        self._report_once(player, Breach("over-stack", action, message))
        player.all_in = not any(
            isinstance(event, Action) and event.player == player.name
            for event in self.case.record.after(action)
        )

    def _holds(self, weighed: AllInRuling) -> bool:
        self.remarks += weighed.remarks
        return weighed.holds

    def _report(self, player: Player, breach: Breach) -> None:
        self.remarks.append(breach)
        self.at_fault = player

    def _report_once(self, player: Player, breach: Breach) -> None:
        if not any((b.rule, b.player) == (breach.rule, player.name) for b in self.told_once):
            self.told_once.append(breach)
            self._report(player, breach)
