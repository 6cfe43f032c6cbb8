"""Plays each turn as it binds, and puts a wrong amount right while that can still be done."""

from adjudicator.engine.betting.limits import WrongSize
from adjudicator.engine.betting.rounds import Betting
from adjudicator.engine.evidence import Move
from adjudicator.engine.floor.change import LargeChips
from adjudicator.engine.floor.gestures import HeldTo, PlayerToAct, what_binds
from adjudicator.engine.floor.last_chips import assume_chips_behind
from adjudicator.engine.floor.plain_actions import why_it_binds
from adjudicator.engine.floor.short_calls import ShortCalls
from adjudicator.engine.floor.turns import Turn
from adjudicator.engine.floor.unheard import doubt_the_words, were_heard
from adjudicator.engine.floor.windows import (
    is_open,
    is_substantial,
    played_on,
    rest_of_round,
    turns_in,
    verb_of,
)
from adjudicator.engine.remarks import (
    Assumption,
    Breach,
    Ground,
    Option,
    Otherwise,
    Remark,
    Substantial,
)
from adjudicator.engine.table import Player
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Board, Event, Verb
from adjudicator.model.floor_events import Say, Word
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Binding, PotRaise
from adjudicator.rulebook.floor_books import Window
from adjudicator.rulebook.rules import STANDS

_TOTALS = (Verb.BET, Verb.RAISE)
_WRONG_SIZES = ("over-limit", "under-raise", "betting-unit")


class Wagers:
    """The floor's side of the betting: what each turn binds, and who may not raise."""

    def __init__(self, betting: Betting) -> None:
        self.betting, self.case, self.table = betting, betting.case, betting.table
        self.remarks, self.money = betting.remarks, betting.case.money
        self.short_calls = ShortCalls(betting)
        self.large_chips = LargeChips(betting)
        betting.wagers.let_the_floor_correct(self._put_right)
        self.open_round()

    def open_round(self) -> None:
        self.barred: dict[str, str] = {}  # Who may not raise, and why.
        self.checked_early: set[str] = set()  # Those of them who did so by checking out of turn.
        self.misleading: set[Chips] = set()  # Totals that were on the felt, and were corrected.
        self.as_it_lay: dict[Chips, Chips] = {}  # Each corrected bet, and what it had been.
        self.short_calls.open_round()
        self.undecided = False  # The bet to match waits on the floor, or on an answer.
        self.to_name: PlayerToAct | None = None  # A player who has still to name the amount.
        self.unsized: Word | None = None  # What was said, if the bet to match has no size yet.

    def play(self, turn: Turn) -> Binding | None:
        """Play a turn, and return what the player is held to. None if they have yet to choose."""
        self.short_calls.earlier_bets.add(self.betting.limits.level)
        if not self.undecided:
            return self._play(turn)
        said = len(self.remarks)
        self._play(turn)
        del self.remarks[said:]  # Nobody can be held to a bet that is not yet known.
        return None

    def _play(self, turn: Turn) -> Binding | None:
        player = self.table.by_name[turn.player]
        heard = were_heard(self.case, turn)
        if (action := turn.outright) and (heard is not False or self.case.book.unheard_words_bind):
            return self._play_outright(player, action, turn)
        if not player.can_act:
            if isinstance(turn.at, Action):
                self.betting.act(turn.at)
            elif turn.moves:
                self.betting.act(_action(turn.at, player, verb_of(turn.moves[0]), None))
            return None
        if self.betting.coverage.in_order:
            self.betting.find_the_round(player, _action(turn.at, player, Verb.CALL, None))
        elif self.asks_what_was_faced(player, turn.at):
            return None
        actor = self._actor(player, turn)
        if change := self.large_chips.change_for(player):
            with_the_chip = self._actor(player, turn, change)
            still_out = self.large_chips.is_still_out(player, turn)
            if still_out is None and _read_differently(turn, actor, with_the_chip):
                self._leave_open(turn, actor, [self.large_chips.ask_about(player, turn)])
                return None
            if still_out and turn.pushes:
                actor = with_the_chip
                self.large_chips.keep_in_play(player.name)
        held = what_binds(actor, turn.gestures)
        if not heard and (doubt := doubt_the_words(self.case, turn, actor, is_told=heard is False)):
            self._leave_open(turn, actor, doubt)
            return None
        held = self._stand_if_too_late(turn, self._if_in_the_dark(turn, actor, held))
        if held.needs_pot:
            self.remarks.append(Ask(Fact.POTS, "How much was in the pot?"))
            return None
        limits = self.betting.limits
        if held.rule == "oversized-chip" and limits.fixed and not limits.step:
            self.remarks.append(Ask(Fact.LIMIT, "What are the bet sizes?", how="Write '4/8'."))
            return None
        if held.chips_unknown and self._is_open(turn):
            self._leave_open(turn, actor, [_ask_which_chips(turn)])
            return None
        is_small = held.rule == "under-raise" or held.case == "half"
        if is_small and (asks := self.ask_what_was_raised()) and self._is_open(turn):
            self._leave_open(turn, actor, asks)
            return None
        return self._apply(turn, actor, held)

    def _is_open(self, turn: Turn) -> bool:
        """Tell whether a turn's size can still be put right. After that it stands as played."""
        window, to_answer = self.case.book.wrong_size, self._to_answer(turn.player)
        return is_open(self.case, window, turn.moves[-1], to_answer)

    def ask_what_was_raised(self) -> list[Remark]:
        """Ask for a bet that the notes leave out, since a full raise turns on it."""
        first, limits = self.betting.coverage.raise_of_a_gap, self.betting.limits
        if not first or first.amount != limits.level or limits.fixed:
            return []
        question = f"What bet did {first.player} raise? It decides what a full raise is."
        how = "Give that bet, or the blinds."
        return [Ask(Fact.BET_FACED, question, first.player, how=how, about=first)]

    def _if_in_the_dark(self, turn: Turn, actor: PlayerToAct, held: HeldTo) -> HeldTo:
        """Treat "call" with too few chips as a short call, if the player may be let off it."""
        is_short = held.verb is Verb.CALL and (held.felt or actor.level) < (held.total or 0)
        may_withdraw = is_short and actor.book.misinformed_may_withdraw
        if may_withdraw and self.short_calls.was_in_the_dark(turn.player, turn.moves[0]):
            return what_binds(actor, [*turn.pushes])
        return held

    def _leave_open(self, turn: Turn, actor: PlayerToAct, why: list[Remark]) -> None:
        """Go on by what the table saw, but bind nobody and award nothing."""
        said = len(self.remarks)
        self._apply(turn, actor, what_binds(actor, [*turn.pushes] or turn.gestures))
        self.remarks[said:] = why
        self.undecided = True
        self.betting.coverage.note_an_unsized_all_in()

    def _play_outright(self, player: Player, action: Action, turn: Turn) -> Binding:
        level = self.betting.limits.level
        total = player.bet + player.cost_of(action, level)
        if turn.behind and player.start is None and action.amount is not None:
            player.start = player.put_in - player.bet + total + turn.behind.amount
        barred = self.barred.get(player.name)
        if barred and total > level and action.verb is not Verb.CALL:
            stands = played_on(self.case, action)
            cases = (*self._cases_of_a_bar(player.name), *([STANDS] if stands else []))
            self.remarks.append(Breach("binding-words", action, barred, cases=cases))
            if not stands:
                self.remarks.append(Binding(player.name, Verb.CALL, level, level - total))
                action = replace(action, verb=Verb.CALL, amount=None, all_in=False)
        if action.verb is Verb.CALL and action.amount is None and level in self.as_it_lay:
            self._correct_the_call(player)
        if self.betting.coverage.raise_of_a_gap and action.verb in (Verb.RAISE, Verb.ALL_IN):
            least, _ = self.betting.limits.range_for(player, self.betting.coverage.whole)
            if (
                level < total < least
                and (asks := self.ask_what_was_raised())
                and self._is_open(turn)
            ):
                self.remarks += asks
                self.undecided = True
        self.betting.act(action)
        if action.verb is Verb.CHECK and self.betting.wagers.at_fault is player:
            self._bar_after_a_check(player)
        verb = _verb_for(player.bet, level) if action.verb is Verb.ALL_IN else action.verb
        return Binding(player.name, verb, player.bet)

    def _correct_the_call(self, player: Player) -> None:
        """Correct a call with no amount along with the bet, which it matched as it lay."""
        level = self.betting.limits.level
        was, now = (
            player.bet + player.afford(bet - player.bet) for bet in (self.as_it_lay[level], level)
        )
        if was != now:
            self.remarks.append(Binding(player.name, Verb.CALL, now, now - was))

    def _cases_of_a_bar(self, name: str) -> tuple[str, ...]:
        return ("barred", "early-check") if name in self.checked_early else ("barred",)

    def _bar_after_a_check(self, player: Player) -> None:
        if self.case.book.check_bars_raise:
            why = f"{player.name} checked when facing a bet, and so may only call or fold."
            self.barred[player.name] = why

    def asks_what_was_faced(self, player: Player, at: Event) -> bool:
        """Ask what a player faced, and return True, if the notes give no blind, bet or board."""
        betting = self.betting
        if betting.begun or betting.limits.level or self.case.record.has(Board):
            return False
        question, how = f"What did {player.name} face?", "Give the blinds, the bet or the street."
        self.remarks.append(Ask(Fact.BET_FACED, question, player.name, how=how, about=at))
        return True

    def _actor(self, player: Player, turn: Turn, change: Chips = 0) -> PlayerToAct:
        case, limits, felt = self.case, self.betting.limits, player.bet + change
        pulled = min(felt, sum(pull.amount or felt for pull in turn.pulled))
        gives_the_stack = turn.pushes or turn.says_all_in or turn.names_no_amount
        if turn.behind and player.start is None and gives_the_stack:
            pushed = sum(push.amount for push in turn.pushes)
            player.start = player.put_in + change - pulled + pushed + turn.behind.amount
        closed = limits.closed_to(player, turn.at)
        least, most = limits.range_for(player, self.betting.coverage.whole)
        most = None if limits.fixed and not limits.step else most
        return PlayerToAct(
            name=player.name,
            level=limits.level,
            out=player.bet,
            pulled=pulled,
            least=least,
            most=most,
            stack=None if player.behind is None else player.bet + player.behind,
            pot=limits.pot(self.betting.coverage.whole),
            big_blind=self.betting.blinds.size,
            pot_limit=case.hand.structure is Structure.POT_LIMIT,
            barred=self.barred.get(player.name) or (closed.message if closed else None),
            book=case.book,
            money=self.money,
            change=change,
        )

    def _stand_if_too_late(self, turn: Turn, held: HeldTo) -> HeldTo:
        """Let a wrong amount stand as pushed, if the others have played against it for too long."""
        felt, first = held.felt, turn.gestures[0] if turn.moves else None
        if felt is None or held.total is None or felt == held.total or first is None:
            return held
        at, level, right = turn.moves[-1], self.betting.limits.level, held.total
        said_pot = isinstance(first, Say) and first.word is Word.POT
        if (
            said_pot
            and self.case.hand.structure is Structure.POT_LIMIT
            and level < felt < held.total
        ):
            window = self.case.book.short_pot_bet
            in_time = is_open(self.case, window, at, self._to_answer(turn.player))
            if window is Window.SUBSTANTIAL_ACTION:
                self.remarks.append(Substantial(not in_time))
            made, pot = self.money(felt), self.money(held.total)
            why = f"{turn.player} said 'pot' and made it {made}, not {pot}."
            held = held.because("binding-words", "short-pot", why)
        else:
            window = self.case.book.wrong_size
            in_time = felt <= level or not self._was_called(at, felt)
            in_time = in_time or is_open(self.case, window, at, self._to_answer(turn.player))
        if in_time:
            return held
        if said_pot and held.rule == "binding-words" and felt > right:
            made, pot = self.money(felt), self.money(right)
            why = f"{turn.player} made it {made}. The most allowed was {pot}."
            held = held.because("over-limit", "", why)
        return replace(held, verb=Verb.RAISE if level else Verb.BET, total=felt, stands=True)

    def _was_called(self, at: Move, total: Chips) -> bool:
        return any(
            self.table.by_name[move.player].bet + (move.amount or 0) == total
            for move in turns_in(rest_of_round(self.case, at))
            if verb_of(move) is Verb.CALL and move.player != at.player
        )

    def _to_answer(self, name: str) -> list[str] | None:
        """List everyone who must act on a bet, if the notes account for everyone."""
        others = [p.name for p in self.table.players if p.can_act and p.name != name]
        return others if self.betting.coverage.in_order else None

    def _apply(self, turn: Turn, actor: PlayerToAct, held: HeldTo) -> Binding | None:
        player, at, verb, total = self.table.by_name[turn.player], turn.at, held.verb, held.total
        if held.rule == "illegal-check":
            self._bar_after_a_check(player)
        said = [gesture.word for gesture in turn.gestures if isinstance(gesture, Say)]
        all_in = held.all_in and verb is not Verb.CHECK and actor.stack is None
        if verb is Verb.CALL and self.unsized:
            return self._call_the_unsized(player, at)
        if verb in _TOTALS and total is None:
            total = self._size_from_the_answers(
                turn, actor.level if all_in else actor.least, all_in
            )
        elif verb in _TOTALS and total is not None and not held.stands:
            total = self.betting.limits.in_units(total, total == actor.stack)
        change = 0 if total is None or held.felt is None else total - held.felt
        breach = self._breach(turn, actor, held, total)
        short = held.declared if held.felt is None else held.felt
        if held.case == "undercall" and breach and short is not None:
            self.remarks += assume_chips_behind(self.case, turn, actor)
            if self.short_calls.left_to_the_floor(
                player, turn.moves[0], breach, short, declared=False
            ):
                self._forfeit_or_call(player, turn, short)
                return None
        else:
            self.remarks.append(breach or why_it_binds(self.betting, turn, actor, held))
            if held.case == "half" and not held.stands:
                self.remarks += assume_chips_behind(self.case, turn, actor)
            if breach and turn.moves:  # Chips may only have been pulled back.
                self._note_the_other_rule(breach, turn.moves[-1], held.felt or held.declared)
        if verb in _TOTALS and total is None and not all_in:
            self.to_name = actor
            details = {"player": player.name, "least": self.money(actor.least)}
            self.remarks += [Ground("name-the-amount", details)] if actor.least else []
        said_pot = Word.POT in said[:1] and total == actor.most
        if said_pot and actor.pot_limit and actor.pot:
            details = {"pot": self.money(actor.pot), "call": self.money(actor.level - actor.out)}
            self.remarks.append(Ground("pot-sized" if actor.to_call else "pot-sized-bet", details))
            if self.betting.limits.on_the_blinds and not self.betting.blinds.small:
                self.remarks.append(Assumption("No small blind was posted."))
        if verb is None:
            return None
        binding = Binding(player.name, verb, total, change, all_in and total is None)
        self.remarks.append(binding)
        if total and not held.stands:
            self._note_the_size(player, binding, held.rule, said_pot)
        if change and held.felt is not None:
            self.misleading.add(held.felt)
            if change < 0 and len(turn.pushes) == 1 and turn.pushes[0].chips:
                given_back = (binding, breach) if breach else (binding,)
                self.large_chips.note(player.name, held.felt, turn.moves[-1], *given_back)
        amount = (total or max(actor.least, self.case.hand.chip)) if verb in _TOTALS else None
        self.betting.act(
            _action(at, player, verb, amount, all_in and not actor.barred), judged=True
        )
        if verb is Verb.CALL and Word.FOLD in said and held.case != "pulled-back":
            player.fold(self.betting.street)
            self.remarks.append(Ground("call-then-fold", {"player": player.name}))
        return binding

    def _note_the_size(
        self, player: Player, binding: Binding, broken: str, said_pot: bool = False
    ) -> None:
        """Keep what a corrected bet had been, and the count behind one that the pot has sized."""
        level, total = self.betting.limits.level, binding.amount or 0
        if broken in _WRONG_SIZES:
            self.as_it_lay[total] = total - binding.change
        is_pot_limit = self.case.hand.structure is Structure.POT_LIMIT
        is_the_stack = total - player.bet == player.behind
        by_the_pot = said_pot or broken == "over-limit"
        if is_pot_limit and by_the_pot and total > level and not is_the_stack:
            self.remarks.append(PotRaise(player.name, level, level - player.bet, total))

    def _note_the_other_rule(self, breach: Breach, at: Move, made: Chips | None) -> None:
        """Note a book's second rule on an overbet, which lets it stand after substantial action."""
        is_an_overbet = breach.rule == "over-limit" and not breach.cases
        if made and is_an_overbet and self.case.book.overbet_may_stand:
            since = turns_in([at, *rest_of_round(self.case, at)])[1:]
            if is_substantial(self.case, since):
                outcome = f"{at.player}'s {self.money(made)} stands"
                self.remarks.append(Otherwise(Ground("overbet-stands"), outcome))

    def _call_the_unsized(self, player: Player, at: Event) -> Binding | None:
        """Bind a call of an all-in at any size. A call of a bare "raise" is left to the floor."""
        self.betting.act(_action(at, player, Verb.CALL, None), judged=True)
        if self.unsized is not Word.ALL_IN:
            return None
        binding = Binding(player.name, Verb.CALL, None)
        self.remarks += (binding, Ground("accepted-action", {"player": player.name}))
        return binding

    def _breach(
        self, turn: Turn, actor: PlayerToAct, held: HeldTo, total: Chips | None
    ) -> Breach | None:
        limits, money = self.betting.limits, self.money
        if not held.rule:
            return None
        player = self.table.by_name[turn.player]
        if held.case == "barred" and (closed := limits.closed_to(player, turn.at)):
            return closed
        right, felt = total or 0, held.felt or total or 0
        details = {
            "right": money(right),
            "gap": money(abs(right - felt)),
            "call": money(actor.level),
        }
        cases = (*limits.cases_for(held.rule), *filter(None, [held.case]))
        cases = self._cases_of_a_bar(turn.player) if held.case == "barred" else cases
        cases += (STANDS,) if held.stands else ()
        setting = limits.minimum_setting if held.rule == "under-raise" else None
        return Breach(held.rule, turn.at, held.why, cases=cases, details=details, setting=setting)

    def _size_from_the_answers(self, turn: Turn, least: Chips, all_in: bool) -> Chips | None:
        """Size a raise with no amount by a call of it. A blind call is left to the floor."""
        at, name = turn.moves[-1], turn.player
        call = next(filter(_is_a_call, turns_in(rest_of_round(self.case, at))), None)
        if isinstance(call, Action) and call.amount:
            total = self.table.by_name[call.player].bet + call.amount
            if total >= least and total > self.betting.limits.level:
                return total
        self.unsized = Word.ALL_IN if all_in else Word.RAISE
        if played_on(self.case, at):
            self.betting.coverage.note_an_unsized_all_in()
            self.remarks.append(Ask(Fact.BET_SIZE, f"How much did {name} make it?", name, about=at))
        elif call and not all_in:
            message = f"{call.player} acted before the size of {name}'s bet was known."
            about = {"player": call.player}
            self.remarks += (
                Breach("unclear-action", call, message, cases=("premature",)),
                Option(Ground("call-any-amount", about), f"{name} names the amount"),
                Option(Ground("act-again", about), f"{name} names the amount first"),
            )
        return None

    def _forfeit_or_call(self, player: Player, turn: Turn, felt: Chips) -> None:
        """Go on as the player would have it, with a fold or a call, while the floor decides."""
        folds = any(verb_of(move) is Verb.FOLD for move in turn.moves)
        if folds:
            player.pay(self.short_calls.meant_call(player, turn.moves[0], felt) - player.bet)
        self.betting.act(_action(turn.at, player, Verb.FOLD if folds else Verb.CALL, None))

    def _put_right(self, player: Player, action: Action, wrong: WrongSize) -> Action | None:
        """Correct an amount that the betting has found wrong, or return None to let it stand."""
        breach, felt, right = wrong
        level, short_call = self.betting.limits.level, breach.rule == "wrong-call" and felt < right
        if self.unsized and action.verb is Verb.CALL:
            return replace(action, amount=None)
        window = Window.LATER_BETTING if short_call else self.case.book.wrong_size
        misled = action.verb is Verb.CALL and felt in self.misleading
        if not misled and not is_open(self.case, window, action, self._to_answer(player.name)):
            return None
        if right > (stack := player.bet + player.afford(right)):
            right, breach = stack, self._for_the_stack(breach, felt, stack)
        verb = _verb_for(right, level)
        corrected = replace(
            action, verb=verb, amount=None if right <= level else right, all_in=False
        )
        if short_call and not misled:
            if self.short_calls.left_to_the_floor(player, action, breach, felt, declared=True):
                return corrected
        elif not misled:
            self.remarks.append(breach)
            self._note_the_other_rule(breach, action, felt)
            self.misleading.add(felt)
        binding = Binding(player.name, verb, right, right - felt)
        self.remarks.append(binding)
        self._note_the_size(player, binding, breach.rule)
        return corrected

    def _for_the_stack(self, breach: Breach, felt: Chips, stack: Chips) -> Breach:
        """Reword a breach for a player whose stack is less than the right amount."""
        if stack <= felt:
            return breach
        gap = self.money(stack - felt)
        details = breach.details | {"right": self.money(stack), "gap": gap}
        message = f"{breach.message} The last {gap} puts {breach.player} all-in."
        return replace(breach, message=message, details=details)


def _ask_which_chips(turn: Turn) -> Ask:
    question = f"Which chips did {turn.player} put in? They decide if it is a call."
    how = "Write it like 'one 500 chip' or 'chips 100, 100, 25'."
    return Ask(Fact.CHIPS, question, turn.player, how=how, about=turn.moves[0])


def _read_differently(turn: Turn, *actors: PlayerToAct) -> bool:
    readings = (what_binds(actor, turn.gestures) for actor in actors)
    return len({(held.verb, held.total, held.case == "undercall") for held in readings}) > 1


def _is_a_call(move: Move) -> bool:
    return move.word is Word.CALL if isinstance(move, Say) else verb_of(move) is Verb.CALL


def _action(
    at: Event, player: Player, verb: Verb, amount: Chips | None, all_in: bool = False
) -> Action:
    return Action(at.line, player.name, verb, amount, all_in, column=at.column, width=at.width)


def _verb_for(total: Chips, level: Chips) -> Verb:
    return Verb.CALL if total <= level else Verb.RAISE if level else Verb.BET
