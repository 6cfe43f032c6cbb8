"""Follows a hand that people dealt, making each ruling as it comes up."""

from collections.abc import Iterator

from msgspec import Struct, field

from adjudicator.engine.betting.rounds import Betting
from adjudicator.engine.cards.hole_cards import HoleCardState, more_to_come
from adjudicator.engine.floor import conduct
from adjudicator.engine.floor.choices import reply_to_what_can_do, view_of_the_table
from adjudicator.engine.floor.dealing import (
    DEALING_MISHAPS,
    DealingRuling,
    rule_on_dealing,
    too_late_for_a_misdeal,
    wrong_count,
)
from adjudicator.engine.floor.mucks import (
    HandStatus,
    MuckRuling,
    fate_of_killed_hand,
    fate_of_mucked_hand,
)
from adjudicator.engine.floor.order import Order
from adjudicator.engine.floor.turns import Turn, in_turns
from adjudicator.engine.floor.wagers import Wagers
from adjudicator.engine.floor.windows import turns_in
from adjudicator.engine.remarks import Breach, Ground, Substantial, breaches
from adjudicator.engine.table import Player
from adjudicator.model.cards import UNKNOWN
from adjudicator.model.events import (
    Action,
    Board,
    Deal,
    Event,
    Muck,
    PutIn,
    Refund,
    Show,
    Verb,
    Win,
)
from adjudicator.model.floor_events import Behind, Incident, Mishap, Say, StillIn, WhatCanDo, Word
from adjudicator.model.money import Chips
from adjudicator.model.queries import Query
from adjudicator.model.ruling import Binding

_KILLINGS = (Mishap.DEALER_MUCKED, Mishap.CARDS_MIXED)


class FloorRulings(Struct):
    """What the floor's rulings leave for the later stages."""

    void: bool = False
    stopped: bool = False  # A card may yet be replaced, so the hand is not over.
    statuses: dict[str, HandStatus] = field(default_factory=dict)  # Of mucked and killed hands.
    owed: dict[str, Chips] = field(default_factory=dict)

    def those(self, status: HandStatus) -> list[str]:
        return [name for name, its in self.statuses.items() if its is status]


class Floor:
    """The floor's view of a hand in play, which gathers its `rulings` event by event."""

    def __init__(self, betting: Betting, hands: HoleCardState) -> None:
        self.betting, self.hands = betting, hands
        self.case, self.table, self.remarks = betting.case, betting.table, betting.remarks
        self.wagers = Wagers(betting)
        self.order = Order(self.wagers)
        self.voids_at_the_end = False  # A misdeal came to light after the action that is told.
        self.rulings = FloorRulings(owed=self.wagers.short_calls.owed)

    def follow(self) -> Iterator[Event]:
        """Rule on the turns and the mishaps, and yield the other events for the ordinary play."""
        for item in in_turns(self.case.hand.events):
            if isinstance(item, Turn):
                self._take(item)
                yield Event(item.at.line)  # The round may have moved on.
            elif isinstance(item, Incident):
                self._incident(item)
            elif isinstance(item, Say):
                self.remarks += conduct.conditional_words(item)
            elif isinstance(item, Behind):
                self._behind(item)
            elif isinstance(item, StillIn):
                self.betting.coverage.give_every_action_from_here()
            elif isinstance(item, PutIn) and item.all_in and self.case.record.has(StillIn):
                self.table.by_name[item.player].all_in = True
            elif isinstance(item, WhatCanDo):
                self.remarks += reply_to_what_can_do(self.order, self.table.by_name[item.player])
            elif isinstance(item, Muck):
                self._muck(item)
            elif isinstance(item, Show) and self._holds_too_many(item):
                self.rulings.void = True
            elif not (isinstance(item, Deal) and self._misdealt(item)):
                if isinstance(item, Board) and self.case.record.street_opened(item):
                    self.order.close_round(card_came=True)
                yield item
            if self.rulings.void:
                break
        self.rulings.void |= self.voids_at_the_end
        if self.rulings.void:
            self._spare_the_absent()
        if self.case.record.has(StillIn):
            self.remarks.append(view_of_the_table(self.order, self.rulings.those(HandStatus.DEAD)))
        if self.rulings.void:
            return
        if self.case.record.asks(Query.ORDER_OF_SHOW):
            from adjudicator.engine.queries.order_of_show import who_shows_first  # Seldom needed.

            self.remarks += who_shows_first(self.betting, self.rulings.statuses)
        has_a_price = not (self.wagers.unsized or self.wagers.undecided)
        self.order.close_round(card_came=self.case.record.reaches_the_end())
        if has_a_price:
            self._say_who_may_raise()

    def _spare_the_absent(self) -> None:
        """Undo the killing of absent players in a void hand, and rule on who plays the redeal."""
        found = breaches(self.remarks)
        for breach in (breach for breach in found if breach.rule == "absent-player"):
            self.remarks.remove(breach)
            self.rulings.statuses.pop(breach.player or "", None)
        for misdeal in [breach for breach in found if breach.rule == "misdeal"][:1]:
            for ruling in conduct.away_for_a_misdeal(self.betting, misdeal.at):
                self._apply(ruling)

    def _take(self, turn: Turn) -> None:
        player, first = self.table.by_name[turn.player], turn.at
        says_fold = isinstance(first, Say) and first.word is Word.FOLD
        if says_fold and conduct.is_concession(self.betting, first):
            message = f"{player.name} gave up in words at the showdown."
            self.remarks.append(Breach("binding-words", first, message, cases=("concession",)))
            return
        folds = isinstance(first, Action) and first.verb is Verb.FOLD
        if folds and (self._drops_own_bet(player, first) or self._is_retrieved(player, first)):
            return
        self.remarks += conduct.fold_with_no_bet(self.betting, turn)
        stack_was_unknown = player.start is None
        self.order.take(turn)
        # Chips behind that gave the stack, or that the word puts in, are nothing newly found.
        gave_the_stack = stack_was_unknown and player.start is not None and not turn.is_all_in
        if turn.behind and not (turn.says_all_in or gave_the_stack):
            self._behind(turn.behind)

    def _is_retrieved(self, player: Player, fold: Event) -> bool:
        """Rule on a fold as a muck once every hand must be tabled, and tell whether it lives."""
        if not self._must_table():
            return False
        muck = Muck(fold.line, player.name, column=fold.column, width=fold.width)
        fate = fate_of_mucked_hand(self.case, muck, must_table=True, at=fold)
        self.remarks += fate.remarks
        if fate.status is HandStatus.LIVE:
            self.rulings.statuses[player.name] = fate.status
        return fate.status is HandStatus.LIVE

    def _behind(self, behind: Behind) -> None:
        player = self.table.by_name[behind.player]
        said_all_in = player.name in self.case.record.said_to_be_all_in()
        if behind.amount and (player.all_in or said_all_in):
            self.remarks += conduct.chips_found_behind(self.betting, behind)
        elif player.start is None:
            player.start, player.all_in = player.put_in + behind.amount, not behind.amount

    def _apply(self, ruling: DealingRuling) -> None:
        self.remarks += ruling.remarks
        self.rulings.stopped |= ruling.stops_the_hand
        if ruling.after_the_action:
            self.voids_at_the_end |= ruling.void
        else:
            self.rulings.void |= ruling.void
        if ruling.kills:
            self._kill(self.table.by_name[ruling.kills])

    def _kill(self, player: Player) -> None:
        self.rulings.statuses[player.name] = HandStatus.DEAD
        self._take_out(player)

    def _take_out(self, player: Player) -> None:
        if not player.folded and (back := self.betting.take_out(player)):
            details = {"player": player.name, "amount": self.case.money(back)}
            self.remarks.append(Ground("uncalled-bet-of-dead-hand", details))

    def _incident(self, incident: Incident) -> None:
        kind, player = incident.kind, self.table.by_name.get(incident.player or "")
        if kind in DEALING_MISHAPS:
            self._apply(rule_on_dealing(self.case, self.table, incident))
        elif kind is Mishap.SKIPPED:
            self.order.note_skipped(incident)
        elif player and kind in _KILLINGS:
            self._rule_on_killed_hand(player, incident)
        elif player and kind is Mishap.UPCARDS_PICKED_UP:
            self._apply(conduct.upcards_picked_up(self.betting, player, incident))
        elif player and kind is Mishap.CLOCK_RAN_OUT:
            self._clock(player, incident)
        elif player and kind in (Mishap.IN_THE_MUCK, Mishap.IDENTIFIABLE):
            self._muck_implied(player, incident)
        else:
            self._apply(conduct.rule_on_conduct(self.betting, incident))

    def _clock(self, player: Player, at: Incident) -> None:
        if self.wagers.asks_what_was_faced(player, at):
            return
        name, facing_a_bet = player.name, player.bet < self.betting.limits.level
        verb = Verb.FOLD if facing_a_bet else Verb.CHECK
        message = f"The clock ran out on {name}, {'facing a' if facing_a_bet else 'with no'} bet."
        cases = () if facing_a_bet else ("no-bet",)
        self.remarks += (
            Breach("clock", at, message, about=name, cases=cases),
            Binding(name, verb, player.bet),
        )
        self.betting.act(Action(at.line, name, verb, column=at.column, width=at.width), judged=True)
        if facing_a_bet:
            self.rulings.statuses[name] = HandStatus.DEAD

    def _must_table(self) -> bool:
        betting, in_hand = self.betting, self.table.in_hand()
        level = betting.limits.level
        all_in = any(p.all_in for p in in_hand) or bool(self.case.record.said_to_be_all_in())
        with_chips = [player for player in in_hand if player.can_act]
        on_the_end = betting.street is betting.game.streets[-1] and not betting.turns.waiting(level)
        no_more_rounds = on_the_end or betting.coverage.streets_unmarked or len(with_chips) < 2
        matched = all(player.bet >= level for player in with_chips)
        betting_over = matched and (no_more_rounds or self.case.record.has(Show))
        return self.case.tournament and all_in and betting_over and len(in_hand) > 1

    def _muck_implied(self, player: Player, incident: Incident) -> None:
        """Rule on a hand as killed, where the notes say only where its cards now are."""
        record = self.case.record
        killings = [each for each in record.each(Incident) if each.kind in _KILLINGS]
        told = [*killings, *record.each(Muck)]
        if player.folded:
            self.remarks.append(Ground("binding-in-turn"))
        elif player.name not in self.rulings.statuses and not any(
            getattr(e, "player", None) == player.name for e in told
        ):
            self._rule_on_killed_hand(player, incident)

    def _muck(self, muck: Muck) -> None:
        player = self.table.by_name[muck.player]
        if player.folded or player.name in self.rulings.statuses:
            return
        fate = fate_of_mucked_hand(self.case, muck, self._must_table(), at=muck)
        if fate.status is HandStatus.LIVE or not self._drops_own_bet(player, muck):
            self._settle(player, fate)

    def _drops_own_bet(self, player: Player, at: Event) -> bool:
        """Tell whether a bettor threw the hand away. If so, fold it and return the uncalled bet."""
        record, level = self.case.record, self.betting.limits.level
        unanswered = [
            p for p in self.table.players if p is not player and p.can_act and p.bet < level
        ]
        # Once another hand is up, or the pot is paid, the call was only left out of the notes.
        called = any(isinstance(e, Show) for e in record.before(at)) or (
            record.has(Win) and not record.has(Refund)
        )
        is_the_bettor = self.betting.wagers.last_aggressor is player and player.bet >= level
        if not is_the_bettor or called or not unanswered:
            return False
        message = (
            f"{player.name} bet, and threw the hand away with {unanswered[0].name} still to act."
        )
        self.remarks.append(Breach("killed-hand", at, message, cases=("bettor",)))
        self._take_out(player)
        return True

    def _rule_on_killed_hand(self, player: Player, at: Incident) -> None:
        self._settle(player, fate_of_killed_hand(self.case, player.name, at, self._must_table()))

    def _settle(self, player: Player, fate: MuckRuling) -> None:
        self.remarks += fate.remarks
        self.rulings.statuses[player.name] = fate.status
        if fate.status is HandStatus.DEAD:
            self._take_out(player)

    def _misdealt(self, deal: Deal) -> bool:
        """Rule on a wrong number of cards. Return True if that leaves it no longer a foul."""
        size, dealt = self.hands.size, self.hands.dealt
        if len(deal.cards) == size or deal.cards is not dealt[deal.player]:
            return False
        if self.case.game.upcards:
            return self._misdealt_in_stud(deal)
        if len(deal.cards) < size and more_to_come(self.case, deal):
            return False
        if ruling := wrong_count(self.case, self.table, deal, size):
            self._apply(ruling)
            dealt[deal.player] = (deal.cards + (UNKNOWN,) * size)[:size]
        elif turns_in(self.case.hand.events) and too_late_for_a_misdeal(self.case, deal):
            self.remarks += (Substantial(True), Ground("substantial-action"))
            self.hands.past_a_misdeal = True
        return ruling is not None

    def _misdealt_in_stud(self, deal: Deal) -> bool:
        # Cards that are only counted are the downcards. Named ones may include the upcard.
        down, held = self.case.game.rounds[0].down, len(deal.cards)
        miscounted = set(deal.cards) == {UNKNOWN} and abs(held - down) == 1
        ruling = wrong_count(self.case, self.table, deal, down) if miscounted else None
        if ruling:
            self._apply(ruling)
        return ruling is not None

    def _holds_too_many(self, show: Show) -> bool:
        """Rule on a hand shown with too many cards. Return True if it is in time for a misdeal."""
        size = self.hands.size
        ruling = wrong_count(self.case, self.table, show, size) if len(show.cards) > size else None
        if ruling:
            self._apply(ruling)
        return self.rulings.void

    def _say_who_may_raise(self) -> None:
        """Say whether a short all-in has reopened the betting to each player still to act."""
        limits, money = self.betting.limits, self.case.money
        record = self.case.record
        if not limits.short_all_in or record.reaches_the_end() or record.has(WhatCanDo):
            return
        for player in filter(limits.faces_an_all_in, self.betting.turns.waiting(limits.level)):
            least, _ = limits.range_for(player, self.betting.coverage.whole)
            details = {
                "player": player.name,
                "call": money(limits.level),
                "least": money(least),
                "more": money(limits.level - player.acted_at),
                "full": money(limits.step),
            }
            if self.order.last_was_ruled:  # Then the floor was called to say what that binds.
                details["after"] = turns_in(self.case.hand.events)[-1].player
            closed = limits.closed_to(player, Event(self.case.hand.line))
            principle = "may-not-raise" if closed else "may-raise"
            self.remarks.append(
                Ground(f"{principle}-in-limit" if limits.fixed else principle, details)
            )
