"""The pots and the rake, and what a stated pot does and does not hold."""

from adjudicator.model.events import (
    Action,
    DeadMoney,
    Event,
    Post,
    PutIn,
    Rake,
    Refund,
    Show,
    StatedPot,
    Total,
    Verb,
)
from adjudicator.model.floor_events import Push
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.words import listed
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.rounds import Round
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrases import Mood, Phrase
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, kinds

_BEFORE_A_BARE_POT = CLAUSE_ENDS | kinds("GAME GAME_SUFFIX HI_LO HIGH BOMB_POT EXTRA_BOARD")


class Pots(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._pot: StatedPot | None = None  # The one that is called just `pot`.

    def pot(self, phrase: Phrase) -> None:
        self._count(phrase, phrase.amount or 0)

    def _count(self, phrase: Phrase, amount: Chips) -> None:
        """A later count replaces an earlier one, if the pot can have grown in between."""
        draft, earlier = self.draft, self._pot
        if earlier and earlier.amount == amount:
            return
        if earlier:
            since = self.hand.events[draft.index(earlier) :]
            grown = amount > earlier.amount and any(isinstance(e, Action) for e in since)
            if not grown and not (phrase.stands_alone and draft.source(earlier).stands_alone):
                amounts = show_amount(earlier.amount), show_amount(amount)
                raise draft.error(phrase, f"Is the pot {amounts[0]} or {amounts[1]}?", "one pot")
            draft.remove(earlier)
        self._pot = draft.add(phrase, StatedPot, amount)

    def total(self, phrase: Phrase) -> None:
        self.draft.add(phrase, Total, phrase.amount)

    def main_pot(self, phrase: Phrase) -> None:
        if not any(
            not pot.side and pot is not self._pot and pot.amount == phrase.amount
            for pot in self.draft.each(StatedPot)
        ):
            self.draft.add(phrase, StatedPot, phrase.amount)

    def side_pot(self, phrase: Phrase, between: list[str] | None = None) -> None:
        """Saying who is in a side pot that was already given does not make a second one."""
        draft, players = self.draft, tuple(between or phrase.others)
        if (
            "COUNT" in phrase
            and phrase.words[-1].gap == " "
            and not players
            and phrase.value("COUNT") > 3
        ):
            raise draft.error(phrase, "Which figure is the side pot?", "one amount")
        for earlier in draft.each(StatedPot):
            if (
                earlier.side
                and earlier.amount == phrase.amount
                and not (earlier.between and players)
            ):
                numbered = "ORDINAL" in phrase or "COUNT" in phrase
                if players or not (numbered or phrase.stands_alone):
                    earlier.between = players or earlier.between
                    return
        draft.add(phrase, StatedPot, phrase.amount, True, players)

    def in_side_pot(self, phrase: Phrase) -> None:
        if phrase.amount:
            self.side_pot(phrase, phrase.players if len(phrase.players) > 1 else None)

    def side_pot_players(self, phrase: Phrase) -> None:
        """`close` sees to it, as the amount may come later."""

    def in_main_pot_only(self, phrase: Phrase) -> None:
        if len(phrase.players) > 1 and "NOT" not in phrase:
            self.draft.pass_over(phrase) if not phrase.amount else self.main_pot(phrase)
            return
        for player in phrase.players:
            self.draft.add(phrase, PutIn, player, all_in=True)
        if phrase.amount:
            self.main_pot(phrase)

    def dead_money(self, phrase: Phrase) -> None:
        self.draft.add(phrase, DeadMoney, phrase.amount)

    def rake(self, phrase: Phrase) -> None:
        """The second figure of `rake 5+2` is the jackpot drop."""
        for number, amount in enumerate(phrase.values("AMOUNT") or [0]):
            jackpot = number > 0 or phrase.value("RAKE") == "jackpot"
            if jackpot and not self.draft.said("rake")[1:] and number == 0 and amount > 2000:
                raise self.draft.error(phrase, "Jackpots are not ruled on, only the drop for one.")
            self.draft.add(phrase, Rake, amount, jackpot)

    def uncalled(self, phrase: Phrase) -> None:
        for player in phrase.others:
            self.draft.add(phrase, Refund, player, phrase.amount)

    def counted_before_bets(self, phrase: Phrase) -> None:
        """`close` sees to these three."""

    counted_around_rake = bet_and_calls = counted_before_bets

    def close(self) -> None:
        draft = self.draft
        self._find_unlabelled_pot()
        self._name_side_players()
        pots = draft.each(StatedPot)
        if self._pot and any(pot is not self._pot and not pot.side for pot in pots):
            draft.change(self._pot, Total, self._pot.amount)  # Beside a main pot, it is the total.
            self._pot = None
        self._add_back_the_rake()
        self._add_the_last_bets()
        if draft.each(Show) and not draft.each(Post) and not draft.banked:
            PotAndBets(draft).reconcile()

    def _find_unlabelled_pot(self) -> None:
        """`Who gets the 310?`, `bets 80 into 215`, or a figure on its own."""
        draft = self.draft
        for phrase in draft.phrases:
            amounts = phrase.values("AMOUNT")
            if phrase.rule == "pot" and phrase.topic == "deed":
                self._count(phrase, amounts[0])
            elif phrase.rule == "bets" and "INTO" in phrase:
                self._count(phrase, amounts[-1])
            elif (
                amounts
                and any(kind == "POT" for kind, _ in phrase.part("prize"))
                and "EACH" not in phrase
            ) and not draft.each(StatedPot):
                self._count(phrase, amounts[0])
        for phrase in draft.said("loose_amount"):
            self._loose_amount(phrase)

    def _loose_amount(self, phrase: Phrase) -> None:
        draft, amount = self.draft, phrase.amount or 0
        word = next(word for word in phrase.words if "AMOUNT" in word)
        counts: list[StatedPot | Total] = [*draft.each(StatedPot), *draft.each(Total)]
        stated = [count.amount for count in counts]
        wished_for = phrase.mood is not Mood.FACT and phrase.part("prize")
        if amount in (*stated, sum(stated)) or (stated and wished_for):
            draft.pass_over(phrase)
            return
        alone = phrase.before.among(_BEFORE_A_BARE_POT) and not phrase.after.among(
            kinds("REMARK UNKNOWN")
        )
        of_a_bomb_pot = phrase.before.among(kinds("OF")) and self.hand.bomb_pot and not stated
        wagers = any(isinstance(e, Action | PutIn | Push) and e.amount for e in self.hand.events)
        is_the_pot = (
            "THE" in word.filler
            or of_a_bomb_pot
            or (alone and not phrase.part("prize") and "COUNT" not in word)
        )
        if stated or wagers or not is_the_pot or "EACH" in phrase or "BOMB_POT" in phrase.after:
            message = f"What is {word.text}? Say whether it is the pot, a bet or a payment."
            raise draft.error(
                word, message, f"words such as 'pot {word.text}' or 'Ann bets {word.text}'"
            )
        draft.assume(f"The {word.text} is the pot.")
        self._count(phrase, amount)

    def _name_side_players(self) -> None:
        draft = self.draft
        sides = [pot for pot in draft.each(StatedPot) if pot.side]
        named = [(p, p.others) for p in draft.said("side_pot_players")]
        named += [(p, p.players) for p in draft.said("in_side_pot") if not p.amount]
        for phrase, players in named:
            if len(players) < 2 or not sides:
                draft.pass_over(phrase)
            elif len(sides) > 1 or sides[0].between not in ((), tuple(players)):
                raise draft.question(phrase, "Which side pot is that? Give its amount.")
            else:
                sides[0].between = tuple(players)
        for phrase in draft.said("side_pot_players", "in_side_pot"):
            if not sides and not any(
                isinstance(e, Action | PutIn) and e.amount for e in self.hand.events
            ):
                raise draft.question(phrase, "How much is the side pot?")

    def _add_back_the_rake(self) -> None:
        """A stated pot is before the rake, unless the notes say that it was counted after."""
        draft = self.draft
        phrases, rake = (
            draft.said("rake", "counted_around_rake"),
            sum(r.amount for r in draft.each(Rake)),
        )
        counts: list[StatedPot | Total] = [p for p in draft.each(StatedPot) if not p.side]
        counts += draft.each(Total)
        before = next(
            (p for p in phrases if "BEFORE" in p or "LESS" in p or "BEFORE" in p.before), None
        )
        if before and not draft.each(Rake):
            raise draft.question(before, "How much is the rake?")
        if before or not rake or not counts:
            return
        if not any("AFTER" in phrase or "AFTER" in phrase.before for phrase in phrases):
            taken = next((phrase for phrase in phrases if _is_already_taken(phrase)), None)
            paid = sum(p.amount or 0 for p in draft.said("wins", "paid"))
            if not taken or paid == counts[0].amount - rake:
                return
            figure = show_amount(rake)
            wordings = f"before the {figure} rake", f"after the {figure} rake"
            if not draft.either(taken, "Was the pot counted before or after the rake?", *wordings):
                return
        for count in counts:
            count.amount += rake

    def _add_the_last_bets(self) -> None:
        """`Pot 200 plus a 40 bet and call`."""
        draft = self.draft
        players = {show.player for show in draft.each(Show)}
        for phrase in draft.said("bet_and_calls"):
            all_in = draft.said("all_in") or len(draft.each(StatedPot)) > 1
            if not self._pot or all_in or ("EACH" not in phrase and len(players) != 2):
                raise draft.question(phrase, "Who bet that, and who called?")
            self._pot.amount += (phrase.amount or 0) * len(players)


def _is_already_taken(phrase: Phrase) -> bool:
    at = phrase.sentence.index(phrase.words[0])
    near = phrase.sentence[max(0, at - 1) : at + len(phrase.words) + 2]
    return "PLUS" in phrase.kinds[:1] or any(
        "TAKEN" in word or "ALREADY" in word.filler or " took " in word.text for word in near
    )


class PotAndBets:
    """Notes of a showdown may give both a pot and the last bets, which it may or may not hold."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.wagers: list[Event] = [
            event
            for event in draft.hand.events
            if isinstance(event, Push)
            or (isinstance(event, Action) and event.verb not in (Verb.FOLD, Verb.CHECK))
        ]
        self.betting = Round.after(draft.hand.events)
        chips = sorted((self.betting.earlier + self.betting.bets).values())
        self.called = sum(chips[:-1]) + sum(chips[-2:-1])

    def reconcile(self) -> None:
        draft = self.draft
        pots = draft.each(StatedPot)
        counts: list[StatedPot | Total] = [*pots] or [*draft.each(Total)]
        if not counts:
            self._check_all_called()
        elif len(counts) > 1 or (pots and pots[0].side):
            self._check_nothing_follows(counts[-1])
        elif not self.betting.level and not self.betting.earlier:
            self._beside_totals(counts[0])
        elif self._bets_go_on_top(counts[0]):
            self._check_all_called()
            self._put_first(counts[0], counts[0].amount)
        elif self.betting.all_in and len(draft.each(Show)) > 2:  # There may be a side pot.
            self._check_all_called()
            self._put_first(counts[0], counts[0].amount - self.called)
        else:
            self._put_last(counts[0])

    def _said_to_be_before(self, phrase: Phrase) -> bool:
        marked = any(p.sentence is phrase.sentence for p in self.draft.said("counted_before_bets"))
        already = any("ALREADY" in word.filler for word in (*phrase.words, phrase.after))
        return (
            marked
            or "BEFORE" in phrase
            or "INTO" in phrase
            or (already and not phrase.after.among(kinds("PAYS WENT")))
        )

    def _beside_totals(self, count: StatedPot | Total) -> None:
        draft, phrase = self.draft, self.draft.source(count)
        if not self._said_to_be_before(phrase):
            return
        if any(put_in.amount for put_in in draft.each(PutIn)):
            draft.change(count, DeadMoney, count.amount)
        elif not draft.said("checks", "bet_and_calls") and (
            "BEFORE" in phrase or draft.said("counted_before_bets")
        ):
            raise draft.question(
                phrase, "What was bet after that? Give the bets, or the whole pot."
            )

    def _bets_go_on_top(self, count: StatedPot | Total) -> bool:
        draft, phrase, amount = self.draft, self.draft.source(count), count.amount
        if self._said_to_be_before(phrase):
            return True
        comes_first = phrase.start < min(draft.source(wager).start for wager in self.wagers)
        is_whole = isinstance(count, Total) or "TOTAL" in phrase or "TOTAL" in phrase.words[0]
        paid = sum(p.amount or 0 for p in draft.said("wins", "paid")) + sum(
            r.amount for r in draft.each(Rake)
        )
        if amount < self.called:
            if comes_first and not is_whole:
                return True
            raise draft.question(
                phrase,
                "The bets come to more than that. Was it the pot before them?",
                f"pot {show_amount(amount)} before the bets",
            )
        if is_whole or paid == amount or phrase.part("prize"):
            return False
        if comes_first:
            first = draft.source(self.wagers[0])
            between = [p for p in draft.phrases if phrase.end <= p.start < first.end]
            in_order = any(w.among(kinds("THEN PLUS STREET")) for p in between for w in p.words)
            if in_order or paid == amount + self.called or "ALL_IN" not in first:
                return True
        elif (
            phrase.start > draft.source(self.wagers[-1]).start
            and phrase.kinds[1:] == ("AMOUNT",)
            and "ALREADY" not in phrase.after.filler
        ):
            return False
        figure = show_amount(amount)
        wordings = f"total pot {figure}", f"pot {figure} before the bets"
        return bool(draft.either(phrase, f"Does the {figure} hold the bets?", *wordings))

    def _put_first(self, count: StatedPot | Total, amount: Chips) -> None:
        """The engine adds bets to a lone pot that comes before them all."""
        draft = self.draft
        moved = draft.change(count, DeadMoney if draft.each(PutIn) else StatedPot, amount)
        first = min(draft.index(event) for event in (moved, *self.wagers, *draft.each(Action)))
        draft.remove(moved)
        if amount:
            draft.hand.events.insert(first, moved)

    def _put_last(self, count: StatedPot | Total) -> None:
        last = max(self.draft.index(event) for event in (count, *self.wagers))
        self.draft.remove(count)
        self.draft.hand.events.insert(last, count)

    def _check_all_called(self) -> None:
        """The pot is counted from the bets, so nobody's call may have been left out."""
        draft, betting = self.draft, self.betting
        out = {e.player for e in draft.each(PutIn) if e.all_in or e.folded} | betting.all_in
        out |= {action.player for action in draft.each(Action) if action.verb is Verb.FOLD}
        bets = betting.bets or betting.earlier
        level = max(bets.values(), default=0)
        short = [
            s.player for s in draft.each(Show) if bets[s.player] < level and s.player not in out
        ]
        said = {action.player for action in draft.each(Action) if action.verb is Verb.CALL}
        if short := [name for name in dict.fromkeys(short) if name not in said]:
            wordings = (
                f"{draft.quote(draft.source(self.wagers[-1]))}; {listed(short)} {verb}"
                for verb in ("calls", "folds")
            )
            raise draft.question(
                draft.source(self.wagers[-1]), f"Did {listed(short)} call?", *wordings
            )

    def _check_nothing_follows(self, last: StatedPot | Total) -> None:
        for wager in self.wagers:
            is_a_bet = isinstance(wager, Push) or (
                isinstance(wager, Action) and wager.verb in (Verb.BET, Verb.RAISE)
            )
            if is_a_bet and (
                self.draft.index(wager) > self.draft.index(last)
                or self.draft.said("counted_before_bets")
            ):
                question = (
                    "Do the pots hold that bet? Give them as they stood at the end, after it."
                )
                raise self.draft.question(self.draft.source(wager), question)
