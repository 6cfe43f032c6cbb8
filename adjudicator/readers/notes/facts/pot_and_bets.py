"""Notes of a showdown may give both a pot and the last bets, which it may or may not hold.

The engine adds the bets to a lone pot that comes before them all, and otherwise takes the pot as
whole. So the pot's place among the events records which was meant.
"""

from typing import TypeAlias

from adjudicator.model.events import Action, DeadMoney, PutIn, Rake, Show, StatedPot, Total, Verb
from adjudicator.model.floor_events import Push
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.words import listed
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.amounts import wagers_in
from adjudicator.readers.notes.facts.rounds import Rounds
from adjudicator.readers.notes.phrase import Phrase

Count: TypeAlias = StatedPot | Total


class PotAndBets:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.wagers = wagers_in(draft)
        self.rounds = Rounds(draft.hand.events)

    def reconcile(self) -> None:
        draft, pots = self.draft, self.draft.each(StatedPot)
        counts: list[Count] = [*pots] or [*draft.each(Total)]
        if not counts:
            self._check_all_called()
        elif len(counts) > 1 or (pots and pots[0].side):
            self._check_no_bet_follows(counts[-1])
        elif not (self.rounds.level or self.rounds.earlier):
            self._beside_totals(counts[0])
        elif self._bets_go_on_top(counts[0]):
            self._put_first(counts[0], counts[0].amount)
        elif self.rounds.all_in and len(draft.each(Show)) > 2:  # The bets may make a side pot.
            self._put_first(counts[0], counts[0].amount - self.rounds.called)
        else:
            self._put_last(counts[0])

    def _is_from_earlier(self, phrase: Phrase) -> bool:
        """`200 before the river`, `200 on the flop`, `bets 80 into 200`."""
        after = phrase.following
        on_a_street = after and after.rule == "moment" and after.value("STREET") != "river"
        marked = any(p.sentence is phrase.sentence for p in self.draft.said("counted_before_bets"))
        return bool(marked or on_a_street or "BEFORE" in phrase or "INTO" in phrase)

    def _was_already_there(self, phrase: Phrase) -> bool:
        already = any("ALREADY" in word.filler for word in (*phrase.words, phrase.after))
        return self._is_from_earlier(phrase) or (already and not phrase.after.among("PAYS WENT"))

    def _beside_totals(self, count: Count) -> None:
        draft, phrase = self.draft, self.draft.source(count)
        if any(put_in.amount for put_in in draft.each(PutIn)):
            if self._was_already_there(phrase) or self._chips_went_in_later(count):
                draft.change(count, DeadMoney, count.amount)
        elif self._is_from_earlier(phrase) and not draft.said("checks", "bet_and_calls"):
            raise draft.question(phrase, "What was bet after that? Give the bets or the whole pot.")

    def _chips_went_in_later(self, count: Count) -> bool:
        """`Pot 200, and both put in 50` may be on top of it. `In for 50` is not."""
        draft, pot = self.draft, self.draft.source(count)
        pushes = [phrase for phrase in draft.said("puts_in") if phrase.start > pot.start]
        if not pushes or isinstance(count, Total) or _is_called_final(pot):
            return False
        totals = sum(put_in.amount or 0 for put_in in draft.each(PutIn))
        figure = show_amount(count.amount)
        wordings = f"total pot {figure}", f"pot {figure} before the bets"
        return totals != count.amount and bool(draft.either(pot, "Does that hold them?", *wordings))

    def _bets_go_on_top(self, count: Count) -> bool:
        draft, phrase, amount = self.draft, self.draft.source(count), count.amount
        if self._was_already_there(phrase):
            return True
        first, last = draft.source(self.wagers[0]), draft.source(self.wagers[-1])
        is_whole = isinstance(count, Total) or _is_called_final(phrase)
        before, whole = (
            f"pot {show_amount(amount)} before the bets",
            f"total pot {show_amount(amount)}",
        )
        if amount < self.rounds.called:
            if phrase.start < first.start and not is_whole:
                return True
            raise draft.question(phrase, "The bets come to more than that.", before)
        paid = draft.said_to_be_paid() + sum(rake.amount for rake in draft.each(Rake))
        if is_whole or paid == amount or phrase.part("prize"):
            return False
        looks_back = first.before.text == "had" or "WITH" in phrase.after  # `Ben had bet 50`.
        looks_back |= self._is_of_an_earlier_street(first) or _may_be_final(phrase)
        if phrase.start < first.start and not looks_back:
            # An all-in is often told to explain a pot. A bet is told because it came next.
            if "ALL_IN" not in first or paid == amount + self.rounds.called:
                return True
            if self._is_told_in_order(phrase, first):
                return True
        elif phrase.start > last.start and _is_plain(phrase):
            return False
        return bool(draft.either(phrase, "Does that hold the bets?", whole, before))

    def _is_of_an_earlier_street(self, wager: Phrase) -> bool:
        """`Bet 20 on the flop`, told after the whole board and the pot."""
        moment = wager.following
        if moment is None or not self.draft.said("board"):
            return False
        return moment.words[-1].senses.get("STREET") in ("pre-flop", "flop", "turn")

    def _is_told_in_order(self, pot: Phrase, wager: Phrase) -> bool:
        until = wager.following.end if wager.following else wager.end
        between = (p for p in self.draft.phrases if pot.end <= p.start < until)
        return any(word.among("THEN PLUS STREET") for phrase in between for word in phrase.words)

    def _put_first(self, count: Count, amount: Chips) -> None:
        """Beside a total or a bare all-in, the engine adds bets only to dead money."""
        draft = self.draft
        self._check_all_called()
        pot = draft.change(count, DeadMoney if draft.each(PutIn) else StatedPot, amount)
        first = min(map(draft.index, (pot, *draft.each(Action, Push))))
        draft.remove(pot)
        if amount:
            draft.hand.events.insert(first, pot)

    def _put_last(self, count: Count) -> None:
        last = max(map(self.draft.index, (count, *self.wagers)))
        self.draft.remove(count)
        self.draft.hand.events.insert(last, count)

    def _check_all_called(self) -> None:
        """The pot is counted from the bets, so nobody's call may have been left out."""
        draft, bets = self.draft, self.rounds.bets or self.rounds.earlier
        done = {put_in.player for put_in in draft.each(PutIn) if put_in.all_in or put_in.folded}
        done |= {a.player for a in draft.each(Action) if a.verb in (Verb.FOLD, Verb.CALL)}
        level = max(bets.values(), default=0)
        short = dict.fromkeys(
            show.player
            for show in draft.each(Show)
            if bets[show.player] < level and show.player not in done | self.rounds.all_in
        )
        if short:
            last = draft.source(self.wagers[-1])
            wordings = [f"{draft.quote(last)}; {listed(short)} {v}" for v in ("calls", "folds")]
            raise draft.question(last, f"Did {listed(short)} call?", *wordings)

    def _check_no_bet_follows(self, last: Count) -> None:
        draft = self.draft
        for wager in self.wagers:
            is_a_bet = isinstance(wager, Push) or wager.verb in (Verb.BET, Verb.RAISE)
            follows = draft.index(wager) > draft.index(last) or draft.said("counted_before_bets")
            if is_a_bet and follows:
                question = "Do the pots hold that bet? Give them after it, as they ended."
                raise draft.question(draft.source(wager), question)


def _is_plain(pot: Phrase) -> bool:
    """`Pot 200` and `pot is 200` are as it stands now. `Pot was 200` may not be."""
    return pot.kinds[-1] == "AMOUNT" and [word.text for word in pot.words[1:-1]] in ([], ["is"])


def _is_called_final(pot: Phrase) -> bool:
    """`200 in total`, `200 at the showdown`, `ended up 200`."""
    told = " ".join(word.gap + word.text for word in (*pot.words, pot.after)).lower()
    in_all = "IN" in pot.after and pot.following and pot.following.after.text.lower() == "all"
    at_the_end = any(words in told for words in ("showdown", "ended", "the end"))
    return any("TOTAL" in word for word in pot.words) or bool(in_all) or at_the_end


def _may_be_final(pot: Phrase) -> bool:
    told = " ".join(word.gap + word.text for word in (pot.before, *pot.words, pot.after)).lower()
    return any(words in told for words in ("came to", "comes to", "counted", " now"))
