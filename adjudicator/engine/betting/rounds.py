"""Replays the betting as recorded, reporting each breach and carrying on."""

from collections.abc import Callable, Iterable

from adjudicator.engine.betting.blinds import take_blinds
from adjudicator.engine.betting.coverage import coverage_at_the_start
from adjudicator.engine.betting.extra_blinds import take_extra_blinds
from adjudicator.engine.betting.limits import Limits
from adjudicator.engine.betting.turns import Turns
from adjudicator.engine.betting.wager_judge import WagerJudge
from adjudicator.engine.cards.board import early_card
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError, Move
from adjudicator.engine.floor.windows import as_it_now_is
from adjudicator.engine.remarks import Breach, Remark, breaches
from adjudicator.engine.table import NOT_ACTED, Player, Table
from adjudicator.model.asks import Check, Unchecked
from adjudicator.model.events import Action, Board, Event, Show, Street, Verb, Win
from adjudicator.model.floor_events import StillIn
from adjudicator.model.money import Chips
from adjudicator.model.stacks import top_bet, unmatched
from adjudicator.model.words import capital, listed
from adjudicator.rulebook.games import Opener

RoundWatcher = Callable[["Betting"], None]
# Python 3.11 is slow to look up a member of an enum, and these are needed for every action.
_FOLD, _CHECK, _CALL, _BRING_IN = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BRING_IN
_AFTER_THE_BLINDS = Opener.AFTER_THE_BLINDS


class Betting:
    """Opens and closes each round. `turns`, `limits` and `wagers` judge the actions in it."""

    def __init__(self, case: Case, table: Table, watcher: RoundWatcher | None = None) -> None:
        self.case, self.table, self.watcher = case, table, watcher
        self.record, self.game = case.record, case.game
        self.blinds = blinds = take_blinds(case, table)
        self.remarks: list[Remark] = [*blinds.over_stack, *blinds.wrong]
        if not self.record.by_software:
            self.remarks += (*blinds.assumed, *take_extra_blinds(case, table, blinds))
        self.coverage = coverage_at_the_start(case, blinds)
        self.turns = Turns(case, table, self.remarks)
        self.limits = Limits(case, table, blinds, self.remarks)
        self.wagers = WagerJudge(self.limits, self.turns, self.coverage)
        if blinds.said_all_in and self.record.by_software:
            self.wagers.weigh_all_in_posts()
        self.street = self.game.streets[0]
        self.begun = False
        self.opener: Player | None = None  # Where the upcards decide it.
        self.dealt_early: Street | None = None
        self.early_boards: list[Board] = []
        self.last_actions: dict[str, Action] = {}  # Of the dead hands that play on.
        self._open_the_first_round()

    def _open_the_first_round(self) -> None:
        case, table, blinds = self.case, self.table, self.blinds
        self.turns.open_round(self.street, self._last_before_the_opener())
        is_the_first = self.coverage.from_the_start or case.hand.first_street_named
        self.limits.open_round(self.game.rounds[0] if is_the_first else None)
        if blinds.last:
            self.limits.open_with_blinds()
        else:
            self.limits.level = top_bet(table.players)
        if self.game.upcards and not blinds.kill:  # A kill takes the place of the bring-in.
            self._open_by_the_upcards()
        if blinds.kill_assumed:  # It may as well be a straddle, which acts last.
            self.turns.lose_track()
        elif blinds.big and blinds.straddle and "any" in case.house.straddle_seats:
            # Rooms differ on who opens over a straddle from anywhere but under the gun.
            under_the_gun = table.after_player(table.by_name[blinds.big.player])[0]
            self.turns.unsure = blinds.straddle.player != under_the_gun.name

    def retire(self, dead: Iterable[str], at: Event) -> None:
        """Stop waiting for hands that have just died. One that plays on keeps its turn."""
        for name in dead:
            later = [e for e in self.record.after(at) if isinstance(e, Action) and e.player == name]
            if later:
                self.last_actions[name] = later[-1]
            else:
                self.table.by_name[name].retired = True

    def take_out(self, player: Player) -> Chips:
        """End a hand that did not fold in turn. Returns the part of its bet that goes back."""
        player.fold(self.street)
        top, excess = unmatched(self.table.players)
        if top is not player or self.wagers.last_aggressor is not player:
            return 0
        player.take_back(excess)
        player.uncalled += excess
        self.limits.level = self.limits.full = player.bet
        return excess

    def act(self, action: Action, judged: bool = False) -> None:
        """Play one action. One that is `judged` is what the floor has held the player to."""
        player, wagers = self.table.by_name[action.player], self.wagers
        if player.folded or player.all_in:
            wagers.act_when_out(player, action)
            return
        in_order, limits = self.coverage.in_order, self.limits
        if not in_order or self.coverage.streets_unmarked:
            self.find_the_round(player, action)
        if in_order:
            self.turns.take(player, action, limits.level, wagers.at_fault is player)
        wagers.at_fault = None
        if (verb := action.verb) is _FOLD:
            player.folded, player.folded_on = True, self.street
        elif verb is not _CHECK:
            wagers.take(player, action, judged)
        elif player.bet < limits.level and not judged:
            wagers.check_facing_a_bet(player, action)
        if not self.begun and (in_order or verb is not _FOLD):
            self.begun = True
            if verb is _CHECK:
                wagers.last_aggressor = None
        player.acted_at = limits.level
        if self.dealt_early and not self.turns.waiting(limits.level):
            self._next_round(self.dealt_early)
        if self.last_actions and self.last_actions.get(player.name) is action:
            player.retired = True

    def find_the_round(self, player: Player, action: Action) -> None:
        """Work out which round an action belongs to, in notes that do not mark it."""
        limits = self.limits
        if self.coverage.in_order:
            if self.street is not self.game.streets[-1] and not self._waiting():
                self._next_round(self.game.after(self.street))
            return
        opens = action.verb in (Verb.BET, _CHECK, _BRING_IN)
        if opens and limits.level and player.bet >= limits.level:
            self._next_round(self.street, street_known=False)
        if self.begun or action.verb is _FOLD:
            return
        self.coverage.whole_round = opens
        if not opens and not limits.level:  # The bet that this answers was left out.
            limits.level = limits.full = self.blinds.size if action.verb is Verb.RAISE else 0
            limits.bets = 1
            if action.verb is _CALL:
                limits.level = limits.full = action.amount or self.blinds.size
            if self.street is not self.game.streets[0] or not self.blinds.size:
                limits.sound = False
                self.coverage.raise_of_a_gap = action if action.verb is Verb.RAISE else None
                text = f"The size of the bet that {player.name} answered (not given)."
                self.remarks.append(Unchecked(Check.BETTING, text))

    def _waiting(self) -> list[Player]:
        unopened = not self.begun and not self.limits.level
        if unopened and self.game.round_on[self.street].opener is _AFTER_THE_BLINDS:
            return []  # A bomb pot has no betting before the flop.
        return self.turns.waiting(self.limits.level)

    def deal(self, board: Board) -> None:
        if board.run:
            return
        street = self.record.street_opened(board)
        if street is None:
            self.coverage.streets_unmarked = self.record.may_omit
            return
        if not self.game.precedes(self.street, street):
            return
        if self.dealt_early:
            self._next_round(self.dealt_early)
        waiting = self._waiting() if self.begun or self.coverage.in_order else []
        if (board.early or waiting) and self._deal_too_soon(board, street, waiting):
            self.dealt_early = street
        else:
            self._next_round(street)

    def _deal_too_soon(self, board: Board, street: Street, waiting: list[Player]) -> bool:
        """Judge a card that came with players still to act. True if the round then goes on."""
        later = self.record.after(board)
        resumed = self._resumes(board, waiting, later)
        if not board.early and not resumed:
            self.turns.fold_the_vanished(waiting, later)
            if self.turns.unsure or not (waiting := self._waiting()):
                return False
            if self.record.may_have_lost_lines:
                raise self.turns.missing_action(waiting, board)
            stopped_here = not any(isinstance(e, Move | Board | Show | Win) for e in later)
            is_given = self.begun and (self.coverage.in_order or stopped_here)
            if self.record.may_omit and not is_given:
                self._left_out()
                return False
        unfinished = self.street if self.coverage.in_order else self.game.before(street)
        message = (
            f"{capital(street.named)} was dealt before the {unfinished.label} betting was over."
        )
        if waiting:
            message += f" {listed(p.name for p in waiting)} had still to act."
        self.remarks.append(early_card(self.case, board, street, message))
        self.early_boards.append(board)
        return resumed

    def _resumes(self, board: Board, waiting: list[Player], later: list[Event]) -> bool:
        """Tell whether the next action answers the unfinished round and opens no new one."""
        upcoming = next((e for e in later if isinstance(e, Action | Board)), None)
        if not upcoming and waiting and self.record.may_omit and self.record.has(StillIn):
            has_an_order = self.turns.last is not None and not self.record.only_lists_who_is_in()
            is_unfinished = board.early or self.begun or has_an_order
            return is_unfinished and not self.record.reaches_the_end()  # They have yet to act.
        if not isinstance(upcoming, Action) or not waiting or upcoming.player != waiting[0].name:
            return False
        if waiting[0].bet < self.limits.level:
            return upcoming.verb in (_CALL, Verb.RAISE) or (
                upcoming.verb is _FOLD and self.record.may_omit
            )
        opener = next(player for player in self.table.left_of_button() if player.can_act)
        return self.coverage.in_order and self.blinds.button_sure and opener is not waiting[0]

    def finish(self) -> None:
        if self.case.hand.events and self.coverage.in_order and (waiting := self._waiting()):
            self._end_unfinished(waiting)
        if self.street is not self.game.streets[-1] and self.record.by_software:
            self._check_nobody_could_play_on()
        small, lost = self.blinds.small, not self.blinds.last and not self.record.may_omit
        if small and lost and breaches(self.remarks):
            message = "The log has no big blind."
            raise DamagedRecordError(small, message, "the big blind", "wrong-blind")
        self._close_round()
        for place, remark in enumerate(self.remarks):
            if type(remark) is Breach:
                self.remarks[place] = as_it_now_is(self.case, remark)

    def _check_nobody_could_play_on(self) -> None:
        if self.record.ends_where_the_hand_did or not self.record.has(Win):
            return
        able = [player.name for player in self.table.players if player.can_act]
        if len(able) > 1 and not breaches(self.remarks):
            street = self.game.after(self.street).named
            message = f"The log has no line for {street}, with {listed(able)} still in the hand."
            raise DamagedRecordError(self.record.each(Win)[0], message, street, "bad-board")

    def _end_unfinished(self, waiting: list[Player]) -> None:
        record = self.record
        if len(self.table.in_hand()) < 2 or self.turns.unsure:
            return
        if not record.has_a_result():
            self.coverage.round_open = True
            return
        ending: list[Event] = [*record.each(Show), *record.each(Win)]
        self.turns.fold_the_vanished(waiting, ending)
        if waiting := self._waiting():
            last = (ending or self.case.hand.events)[-1]
            if record.may_have_lost_lines:
                raise self.turns.missing_action(waiting, last)
            if record.is_exact:
                message = f"The hand ended when it was {waiting[0].name}'s turn."
                self.remarks.append(
                    Breach("out-of-turn", Event(last.line), message, cases=("never",))
                )
            else:
                self._left_out()

    def _left_out(self) -> None:
        if self.coverage.in_order:
            self.coverage.whole = False
            text = f"The {self.street.label} betting (not given in full)."
            self.remarks.append(Unchecked(Check.BETTING, text))

    def _next_round(self, street: Street, street_known: bool = True) -> None:
        table = self.table
        self._close_round()
        for player in table.players:
            player.bet, player.acted_at = 0, NOT_ACTED
        self.street, self.dealt_early, self.begun, self.wagers.at_fault = street, None, False, None
        self.coverage.raise_of_a_gap = None
        self.limits.open_round(self.game.round_on[street] if street_known else None)
        self.turns.open_round(street, self._last_before_the_opener())
        if self.game.upcards and street_known:
            self._open_by_the_upcards()

    def _open_by_the_upcards(self) -> None:
        from adjudicator.engine.betting.stud_rounds import open_stud_round  # Few runs need it.

        opened = open_stud_round(self.case, self.table, self.street, self.coverage.from_the_start)
        self.opener, self.wagers.bring_in = opened.opener, opened.bring_in
        self.remarks += opened.remarks
        self.limits.pair_showing = opened.pair_showing and self.limits.fixed
        self.turns.last = self.opener and self.table.before(self.opener)
        self.turns.unsure = opened.bring_in.passed_on

    def _last_before_the_opener(self) -> Player | None:
        if self.game.round_on[self.street].opener is _AFTER_THE_BLINDS:
            return self.blinds.last
        button_known = self.blinds.button_sure and self.table.players
        return self.table.left_of_button()[-1] if button_known else None

    def _may_be_called(self, bettor: Player) -> bool:
        return bool(self.table.can_answer(bettor) or self.record.unnamed_players)

    def _close_round(self) -> None:
        """Give back the part of the top bet that nobody could or would match."""
        players = self.table.players
        if self.limits.level and len(players) > 1:
            top, excess = unmatched(players)
            if excess and (top.retired or not self._may_be_called(top)):
                top.take_back(excess)
                top.uncalled += excess
        if self.watcher:
            self.watcher(self)
