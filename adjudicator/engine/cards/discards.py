"""Rules on the discards: whether, when, how many and which."""

from itertools import combinations
from typing import NamedTuple

from adjudicator.engine.cards.board import early_card
from adjudicator.engine.cards.hole_cards import HoleCardState, cards_shown, miscounted, not_as_dealt
from adjudicator.engine.cards.timeline import Moment, Throw, moment_of, timeline_of
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import Move
from adjudicator.engine.remarks import Assumption, Breach, Ground, Remark, Reminder
from adjudicator.engine.table import NOT_ACTED, Player, Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.cards import UNKNOWN, Cards, show_cards, strangers
from adjudicator.model.copies import replace
from adjudicator.model.events import (
    Action,
    Board,
    Discard,
    Event,
    NoDiscard,
    Post,
    Show,
    Street,
    Verb,
    Win,
)
from adjudicator.model.floor_events import StillIn
from adjudicator.model.words import counted, listed


class _KeptAll(NamedTuple):
    """The proof that a player still held every card when the next one came."""

    player: Player
    at: Event
    message: str


class Discards:
    def __init__(self, case: Case, table: Table, hands: HoleCardState, betting_whole: bool) -> None:
        self.case, self.table, self.hands, self.game = case, table, hands, case.game
        self.betting_whole = betting_whole
        self.dealers_error: Breach | None = None
        self.timeline = timeline_of(case)
        self.moment, remarks = moment_of(case, self.timeline)
        hands.remarks += remarks
        for show, street in self.timeline.shows:
            if self.moment and self._before_the_discard(show, street, self.moment):
                hands.early_shows.append(show)
                dealt = hands.dealt.setdefault(show.player, show.cards)
                if changed := not_as_dealt(case, show, show.cards, dealt):
                    hands.kill(show.player, changed)
        self.shown = cards_shown(case, hands.early_shows)

    def _before_the_discard(self, show: Show, street: Street | None, moment: Moment) -> bool:
        """Tell whether a full hand was turned up while it still had the right to be full."""
        if len(show.cards) != self.hands.size:
            return False
        if throws := self.timeline.of(show.player):
            if moment.is_past(street) and not moment.is_past(throws[0].street):
                return False
            return any(event is throws[0].event for event in self.case.record.after(show))
        in_time = street is not None and not moment.is_past(street)
        is_told_in_order = self.betting_whole or self._a_full_hand_is_shown_again()
        return in_time and is_told_in_order and not self.game.discard_optional

    def _a_full_hand_is_shown_again(self) -> bool:
        """Tell whether a hand is given whole and then with fewer cards, so first as dealt."""
        shows = combinations(self.case.record.each(Show), 2)
        sizes = ((len(a.cards), len(b.cards)) for a, b in shows if a.player == b.player)
        return any(first == self.hands.size > second for first, second in sizes)

    def _throws(self, name: str) -> list[Throw]:
        return [throw for throw in self.timeline.of(name) if not throw.after_folding]

    def _count(self, throw: Throw) -> int:
        return throw.event.count or len(throw.event.cards) or self.game.discards or 1

    def take(self, event: Discard) -> None:
        """Judge what is plain as the cards leave the hand."""
        hands, name = self.hands, event.player
        every = self.timeline.of(name)
        throw = next(throw for throw in every if throw.event is event)
        self._check_allowed(throw, every)
        if throw.after_folding:
            return
        cards = event.cards
        if strangers(cards, hands.dealt.get(name, cards)):
            message = f"{name} is recorded as discarding a card that {name} was not dealt."
            hands.remarks.append(Breach("discard-not-held", event, message))
            cards = ()
        cards += (UNKNOWN,) * (self._count(throw) - len(cards))
        hands.discarded[name] = hands.discarded.get(name, ()) + cards
        if event.exposed:
            what = show_cards(event.cards) or "a card"
            message = f"{name} discarded {what} face up."
            hands.remarks.append(Breach("discard-exposed", event, message))
        if self.moment and len(hands.discarded[name]) > self.game.discards:
            throws = self._throws(name)
            if self.moment.rule_broken_by(throws[0]) != "missed-discard":
                self._kill_for_count(throws[-1].event, sum(map(self._count, throws)))

    def _check_allowed(self, throw: Throw, every: list[Throw]) -> None:
        event, game = throw.event, self.game
        name, rule = event.player, "discard-not-allowed"
        if not game.discards:
            message = f"{name} discarded, and {game.name} has no discard."
            self.hands.kill(name, Breach(rule, event, message))
        elif self.moment is None:
            if throw is every[0]:
                message = f"{name} discarded, and here {game.name} keeps every card."
                breach = Breach(rule, event, message, cases=("kept",), setting=game.discard_setting)
                self.hands.remarks.append(breach)
        elif throw is next((other for other in every if other.after_folding), None):
            message = f"{name} discarded after folding."
            self.hands.remarks.append(Breach(rule, event, message, cases=("folded",)))

    def _kill_for_count(self, at: Discard, count: int) -> None:
        message = f"{at.player} discarded {miscounted(count, self.game.discards)}."
        self.hands.kill(at.player, Breach("discard-count", at, message))

    def are_overdue(self, street: Street) -> bool:
        return self.moment is not None and self.moment.is_past(street)

    def card_came(self, board: Cards) -> bool:
        """Tell whether a record that ends with this board got past the discard."""
        if self.game.banked and self.case.record.has(Board):
            return True
        return self.are_overdue(self.game.street_reached(board))

    def close(self, card_came: bool) -> None:
        """Judge each hand as the next card comes, or as the record ends without one."""
        if (moment := self.moment) is None:
            return
        told_of = self.timeline.players
        if not told_of:
            return
        due = [player for player in self.table.players if self._was_due(player, moment, card_came)]
        kept_all: list[_KeptAll] = []
        for player in self.table.players:
            if player.name not in told_of or player.name in self.hands.dead:
                continue
            if proof := self._kept_all(player, moment, player in due):
                kept_all.append(proof)
            elif throws := self._throws(player.name):
                self._judge(player, throws, moment, player in due)
        if kept_all and self._nobody_discarded(kept_all, due, moment):
            self._blame_the_dealer(kept_all[0].at, moment)
            return
        if kept_all:
            self.hands.remarks += self._ask_about_the_others(kept_all, due, moment)
        for player, at, message in kept_all:
            if self._is_all_in(player):
                message += " Everyone discards, all-in or not."
            breach = Breach("missed-discard", at, message, setting=moment.setting)
            self.hands.kill(player.name, breach)

    def _is_all_in(self, player: Player) -> bool:
        return player.all_in or player.name in self.case.record.said_to_be_all_in()

    def _betting_was_over(self) -> bool:
        in_hand = self.table.in_hand()
        return len(in_hand) > 1 and sum(not self._is_all_in(player) for player in in_hand) < 2

    def _is_run_out(self, moment: Moment) -> bool:
        """Tell whether the board is complete, with no bet on any card after the discard."""
        record = self.case.record
        boards = [board for board in record.each(Board) if not board.run]
        is_complete = any(
            board.street is self.game.streets[-1] or len(board.cards) == self.game.full_board
            for board in boards
        )
        later = (e for each in record.rounds() if moment.is_past(each.street) for e in each.events)
        bet_on = any(isinstance(e, Move) and not _only_says_all_in(e) for e in later)
        return is_complete and not bet_on and not self.game.banked

    def _ask_about_the_others(
        self, kept: list[_KeptAll], due: list[Player], moment: Moment
    ) -> list[Remark]:
        """Ask whether the others had discarded. If none had, it is the dealer's error."""
        others = [p.name for p in due if all(p is not each.player for each in kept)]
        record = self.case.record
        some_did = self._anyone_discarded(moment) or any(name in self.shown for name in others)
        if some_did or not record.may_omit:
            return []
        if not self._speaks_for_the_table(kept, moment) and (not others or record.has_a_result()):
            return []
        if not others:
            return [
                Assumption("Somebody else had discarded. If nobody had, it is the dealer's error.")
            ]
        name, card = others[0], self.game.after(moment.street).label
        in_time = Discard(0, name, street=moment.street, before_betting=moment.before_betting)
        ask = Ask(
            Fact.DISCARDED,
            f"Had {name} discarded before the {card} came?",
            name,
            choices=("Yes", "No"),
            how=f"Write '{name} discards {moment}' or '{name} does not discard'.",
            answers=((in_time,), (NoDiscard(0, name),)),
        )
        return [ask]

    def _was_due(self, player: Player, moment: Moment, card_came: bool) -> bool:
        """Tell whether the player was still in when the card after the discard came."""
        if player.folded:
            return moment.is_past(player.folded_on)
        is_placed = self.case.record.has(Board) or self.case.hand.first_street_named
        only_a_showdown = not is_placed and not self.betting_whole
        return card_came or (only_a_showdown and player.name in self.shown)

    def _kept_all(self, player: Player, moment: Moment, due: bool) -> _KeptAll | None:
        name, card = player.name, self.game.after(moment.street).label
        if self.game.discard_optional:
            return None
        if throws := self._throws(name):
            if moment.rule_broken_by(throws[0]) == "missed-discard":
                message = f"{name} did not discard until after the {card}."
                return _KeptAll(player, throws[0].event, message)
        elif refusal := self.timeline.refusals.get(name):
            if due:
                return _KeptAll(player, refusal, f"{name} had not discarded when the {card} came.")
            if not player.folded:
                self._remind(name, moment)
        elif due and (shown := self.shown.get(name)) and len(shown.cards) == self.hands.size:
            message = f"{name} still had {counted(len(shown.cards), 'card')}."
            return _KeptAll(player, shown.show, message)
        elif not due and self._holds_every_card(player):
            self._remind(name, moment)
        return None

    def _remind(self, name: str, moment: Moment, to_do: str = "discard") -> None:
        """Remind a player of a discard that has not been made, and is still in time."""
        card = self.game.after(moment.street).label
        has_come = moment.street is self.game.streets[0] or self.case.record.has(Board)
        details = {"player": name, "card": card, "when": "now" if has_come else str(moment)}
        self.hands.remarks += (
            Ground("may-still-discard", details, moment.setting),
            Reminder(name, f"Have {name} {to_do}, face down, before the {card} is dealt."),
        )

    def _holds_every_card(self, player: Player) -> bool:
        """Tell whether notes on a hand in play show that the player has yet to discard."""
        record = self.case.record
        shows = [show for show in record.each(Show) if show.player == player.name]
        in_play = record.may_omit and not player.folded and not record.has(Win)
        return (
            in_play and not self.game.banked and any(len(s.cards) == self.hands.size for s in shows)
        )

    def _judge(self, player: Player, throws: list[Throw], moment: Moment, due: bool) -> None:
        name, wanted = player.name, self.game.discards
        thrown = sum(map(self._count, throws))
        in_time = sum(
            self._count(t) for t in throws if moment.rule_broken_by(t) != "missed-discard"
        )
        if thrown > wanted:
            return  # The hand dies when the card too many leaves it.
        if in_time < wanted and due:
            self._kill_for_count(throws[-1].event, in_time)
        elif thrown < wanted and not player.folded:
            self._remind(name, moment, "finish the discard")
        elif not self.game.banked:
            for throw in throws:
                throw.before_own_action |= not due and self._has_yet_to_act(player, throw)
                if rule := moment.rule_broken_by(throw):
                    when = "early" if rule == "early-discard" else "late"
                    message = f"{name} discarded {when}. The discard comes {moment}."
                    breach = Breach(rule, throw.event, message, setting=moment.setting)
                    self.hands.remarks.append(breach)
                    break

    def _has_yet_to_act(self, player: Player, throw: Throw) -> bool:
        """Tell whether a player discarded before acting, in notes that stop at the discard."""
        record = self.case.record
        if not (self.betting_whole and record.may_omit and player.can_act):
            return False
        if throw.with_a_bet or throw.event.before_betting is not None:
            return False
        alone = len(self.timeline.throws) == 1  # Else the checks were only left out.
        others = [other for other in self.table.players if other is not player]
        has_a_start = any(isinstance(event, Post | StillIn) for event in record.before(throw.event))
        unasked = has_a_start and player.acted_at == NOT_ACTED and any(o.can_act for o in others)
        return alone and (unasked or any(other.bet > player.bet for other in others))

    def _speaks_for_the_table(self, kept: list[_KeptAll], moment: Moment) -> bool:
        """Tell whether all who owed a discard are named. Hands shown omit any who dropped out."""
        if self.betting_whole or not any(isinstance(k.at, Show) for k in kept):
            return True
        record = self.case.record
        on_the_board = sum(len(board.cards) for board in record.each(Board) if not board.run)
        is_unfinished = 0 < on_the_board < self.game.full_board and not record.streets_marked()
        if (is_unfinished or record.stops_at_an_earlier_street()) and not record.has(Win):
            return True
        return self._names_everyone() and (self._is_run_out(moment) or not record.has_a_result())

    def _names_everyone(self) -> bool:
        is_counted = self.case.record.has(StillIn) or self.case.hand.unnamed_players == 0
        return is_counted or self._betting_was_over()

    def _anyone_discarded(self, moment: Moment) -> bool:
        """Tell whether any discard came before the next card."""
        return any(moment.rule_broken_by(t) != "missed-discard" for t in self.timeline.throws)

    def _nobody_discarded(self, kept: list[_KeptAll], due: list[Player], moment: Moment) -> bool:
        whole_table = self._speaks_for_the_table(kept, moment)
        return len(kept) >= max(2, len(due)) and whole_table and not self._anyone_discarded(moment)

    def _blame_the_dealer(self, proof: Event, moment: Moment) -> None:
        record, card = self.case.record, self.game.after(moment.street).label
        boards = record.each(Board)
        too_soon = [b for b in boards if b.street and moment.is_past(record.street_opened(b))]
        self.hands.nobody_discarded = True
        was_checked_down = record.has(Show) and not self._names_everyone()
        if self._is_run_out(moment) and not was_checked_down:
            self.hands.run_out = tuple(filter(moment.is_past, self.game.streets))
        streets = listed(street.label for street in self.hands.run_out)
        breach = early_card(
            self.case,
            [*too_soon, *boards, proof][0],
            self.game.after(moment.street),
            f"The {f'{streets} were' if streets else f'{card} was'} dealt before anyone had "
            "discarded. That is the dealer's error, and no hand is dead. No book covers it: the "
            "nearest rule is on early cards.",
        )
        if streets:
            breach = replace(breach, cases=("run-out",), details={"streets": streets})
        self.dealers_error = breach
        if record.may_omit and self.case.hand.unnamed_players is None and not self.betting_whole:
            text = "Nobody else had discarded. If anyone had, a hand with every card is dead."
            self.hands.remarks.append(Assumption(text))


def _only_says_all_in(move: Move) -> bool:
    """Tell whether a move only says that a player is all-in, and not when the chips went in."""
    return isinstance(move, Action) and move.verb is Verb.ALL_IN and move.amount is None
