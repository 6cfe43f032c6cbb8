"""The pots and the rake."""

from operator import attrgetter

from adjudicator.model.events import (
    Action,
    DeadMoney,
    Post,
    PutIn,
    Rake,
    Refund,
    Show,
    StatedPot,
    Total,
)
from adjudicator.model.floor_events import Push
from adjudicator.model.money import WHOLE, Chips, show_amount
from adjudicator.readers.common.values import currency_of
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.pot_and_bets import PotAndBets
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, kinds

_BEFORE_A_BARE_POT = CLAUSE_ENDS | kinds("GAME GAME_SUFFIX HI_LO HIGH BOMB_POT EXTRA_BOARD")
_LARGEST_USUAL_DROP = 10 * WHOLE
_PAYMENTS = ("wins", "pays", "paid", "split")
_NOT_QUITE = kinds("BOUND HALF QUARTER NOT LESS PLUS MORE OR UNKNOWN FROM OF CLAIMS SAYS PLAYER")


class Pots(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._pot: StatedPot | None = None  # The one that is called just `pot`.

    def pot(self, phrase: Phrase, amount: Chips | None = None) -> None:
        """A later count replaces an earlier one, if the pot can have grown in between."""
        draft, earlier, amount = self.draft, self._pot, amount or phrase.amount or 0
        if earlier and earlier.amount == amount:
            return
        if earlier:
            since = self.hand.events[draft.index(earlier) :]
            grown = amount > earlier.amount and any(isinstance(e, Action) for e in since)
            if not grown and not (phrase.stands_alone and draft.source(earlier).stands_alone):
                message = f"Is the pot {show_amount(earlier.amount)} or {show_amount(amount)}?"
                raise draft.error(phrase, message, "one pot")
            draft.remove(earlier)
        self._pot = draft.add(phrase, StatedPot, amount)

    def total(self, phrase: Phrase) -> None:
        named = phrase.preceding is not None and phrase.preceding.rule == "named"
        if named and phrase.kinds[0] == "AMOUNT" and self.draft.said("all_in"):
            figure = phrase.words[0].text
            raise self.draft.question(
                phrase, "Whose total is that?", f"in {figure}", f"pot {figure}"
            )
        self.draft.add(phrase, Total, phrase.amount)

    def main_pot(self, phrase: Phrase) -> None:
        pots = self.draft.each(StatedPot)
        if phrase.amount not in [p.amount for p in pots if not p.side and p is not self._pot]:
            self.draft.add(phrase, StatedPot, phrase.amount)

    def side_pot(self, phrase: Phrase, players: list[str] | None = None) -> None:
        """Saying who is in a side pot that was already given does not make a second one."""
        draft, between = self.draft, tuple(players or phrase.others)
        if (phrase.value("COUNT") or 0) > 3:
            raise draft.error(phrase, "Which figure is the side pot?", "one amount")
        may_be_another = "ORDINAL" in phrase or "COUNT" in phrase or phrase.stands_alone
        for earlier in draft.each(StatedPot):
            is_new = earlier.between if between else may_be_another
            if earlier.side and earlier.amount == phrase.amount and not is_new:
                earlier.between = between or earlier.between
                return
        draft.add(phrase, StatedPot, phrase.amount, True, between)

    def in_side_pot(self, phrase: Phrase) -> None:
        if phrase.amount:
            self.side_pot(phrase, phrase.players if len(phrase.players) > 1 else None)

    def in_main_pot_only(self, phrase: Phrase) -> None:
        if len(phrase.players) == 1 or "NOT" in phrase:
            self._each_player(phrase, PutIn, all_in=True)
        elif not phrase.amount:
            self.draft.pass_over(phrase)
        if phrase.amount:
            self.main_pot(phrase)

    def dead_money(self, phrase: Phrase) -> None:
        self.draft.add(phrase, DeadMoney, phrase.amount)

    def rake(self, phrase: Phrase) -> None:
        """The second figure of `rake 5+2` is the jackpot drop."""
        draft, told = self.draft, [(rake.amount, rake.jackpot) for rake in self.draft.each(Rake)]
        for number, amount in enumerate(phrase.values("AMOUNT") or [0]):
            jackpot = number > 0 or phrase.value("RAKE") == "jackpot"
            denied = any(bool(other) != bool(amount) for other, drop in told if not drop)
            if denied and not jackpot and any("NO_RAKE" in each for each in draft.said("rake")):
                raise draft.question(phrase, "Was there a rake? Give only what was taken.")
            is_said_again = (amount, jackpot) in told and "THE" in phrase.words[0].filler
            if not is_said_again:
                draft.add(phrase, Rake, amount, jackpot)

    def uncalled(self, phrase: Phrase) -> None:
        for player in phrase.others:
            self.draft.add(phrase, Refund, player, phrase.amount)

    def side_pot_players(self, phrase: Phrase) -> None:
        """`close` sees to these, as the pot that they speak of may come later."""

    counted_before_bets = counted_around_rake = bet_and_calls = side_pot_players

    def close(self) -> None:
        draft = self.draft
        self._find_unlabelled_pot()
        self._name_side_players()
        if self._pot and any(p is not self._pot and not p.side for p in draft.each(StatedPot)):
            draft.change(self._pot, Total, self._pot.amount)  # Beside a main pot, it is the total.
            self._pot = None
        self._check_has_a_main_pot()
        self._check_is_a_side_pot()
        self._find_the_side_pot()
        self._check_total()
        self._check_the_drop()
        self._add_back_the_rake()
        self._add_the_last_bets()
        at_showdown = len(draft.each(Show)) > 1 or (draft.each(Show) and draft.said("board"))
        if at_showdown and not draft.each(Post) and not draft.banked:
            PotAndBets(draft).reconcile()

    def _check_has_a_main_pot(self) -> None:
        """With only a side pot given, the chips that were called would go unpaid."""
        draft, pots = self.draft, self.draft.each(StatedPot)
        only_sides = pots and all(pot.side for pot in pots)
        counted = draft.each(Post, Total) or any(each.amount for each in draft.each(PutIn))
        if only_sides and self._has_wagers() and not counted:
            raise draft.question(draft.source(pots[0]), "How much is the main pot?")

    def _check_is_a_side_pot(self) -> None:
        """Chips `on the side` that every hand can win, with nobody all-in, may be a private bet."""
        draft, holding = self.draft, set(self.draft.holding_cards())
        if draft.said("main_pot", "all_in", "in_main_pot_only") or not self._pot:
            return
        for pot in draft.each(StatedPot):
            phrase = draft.source(pot)
            names_a_pot = "pot" in draft.quote(phrase).lower() or phrase.kinds[0] == "SIDE"
            if pot.side and not names_a_pot and holding <= set(pot.between or holding):
                question = "Is that a side pot, or a bet between players? Say who is all-in."
                raise draft.question(phrase, question)

    def _find_the_side_pot(self) -> None:
        """It is what the total has over the main pot."""
        draft, pots, totals = self.draft, self.draft.each(StatedPot), self.draft.each(Total)
        if len(pots) != 1 or pots[0].side or not totals or not self.hand.partial:
            return
        over = totals[-1].amount - pots[0].amount
        if over > 0 and draft.source(pots[0]).rule != "pot" and not draft.each(Post, DeadMoney):
            phrase = draft.source(totals[-1])
            if draft.each(Rake):
                raise draft.question(phrase, "How much is the side pot?")
            draft.add(phrase, StatedPot, over, True)

    def _check_the_drop(self) -> None:
        """`The jackpot is 25,000` is a prize, and no part of this pot."""
        draft = self.draft
        pot = max((count.amount for count in draft.each(StatedPot, Total)), default=0)
        rakes = [rake for rake in draft.each(Rake) if rake.amount > _LARGEST_USUAL_DROP]
        has_no_pot = not pot and bool(draft.each(Show)) and not self._has_wagers()
        if rakes and has_no_pot:
            raise draft.question(draft.source(rakes[0]), "Is that the rake? How much is the pot?")
        for drop in (rake for rake in draft.each(Rake) if rake.jackpot and self.hand.partial):
            if drop.amount > max(pot // 10, _LARGEST_USUAL_DROP) and not draft.each(Post):
                question = "Was that taken from the pot? Give only the drop."
                raise draft.question(draft.source(drop), question)

    def _check_total(self) -> None:
        draft, pots = self.draft, self.draft.each(StatedPot)
        parts = sum(pot.amount for pot in pots)
        all_given = {pot.side for pot in pots} == {True, False} and not draft.each(DeadMoney, Rake)
        for total in draft.each(Total) if self.hand.partial and not draft.each(Post) else ():
            if total.amount < parts or (all_given and total.amount != parts):
                message = f"The pots come to {show_amount(parts)}. Is that the total?"
                raise draft.error(draft.source(total), message, "the sum of the pots")

    def _has_wagers(self) -> bool:
        return any(event.amount for event in self.draft.each(Action, PutIn, Push))

    def _find_unlabelled_pot(self) -> None:
        """`Bets 80 into 215`, `pushed a 375 pot`, or a figure on its own."""
        draft = self.draft
        for phrase in draft.phrases:
            as_a_prize = "POT" in dict(phrase.part("prize")) and "EACH" not in phrase
            if (phrase.topic, phrase.rule) == ("deed", "pot") or "INTO" in phrase:
                self.pot(phrase, phrase.values("AMOUNT")[-1])
            elif "AMOUNT" in (prize := dict(phrase.part("prize"))) and prize.keys() & {
                "MAIN",
                "SIDE",
            }:
                self._take_the_pot_that_was_paid(phrase)
            elif as_a_prize and phrase.amount and not draft.each(StatedPot):
                self.pot(phrase)
        for phrase in draft.said("loose_amount"):
            stated = [count.amount for count in draft.each(StatedPot, Total)]
            only_wished_for = stated and phrase.mood is not Mood.FACT and _is_a_share(phrase)
            figure = phrase.word("AMOUNT").text
            may_be_an_all_in = draft.said("all_in") and phrase.kinds[0] == "FOR"
            may_be_the_pot = not (stated or self._has_wagers() or may_be_an_all_in)
            if phrase.amount in (*stated, sum(stated)) or only_wished_for:
                draft.pass_over(phrase)
            elif may_be_the_pot and _sounds_like_the_pot(phrase):
                draft.assume(f"The {figure} is the pot.")
                self.pot(phrase)
            else:
                message = f"What is {figure}? Say whether it is the pot, a bet or a payment."
                expected = f"words such as 'pot {figure}' or 'Ann bets {figure}'"
                raise draft.error(phrase.word("AMOUNT"), message, expected)

    def _take_the_pot_that_was_paid(self, phrase: Phrase) -> None:
        """`Ben won the side pot of 300` may be all that is said of it."""
        side, pots = "SIDE" in phrase, self.draft.each(StatedPot)
        if not any(pot.side == side for pot in pots) and not self._has_wagers():
            self.draft.add(phrase, StatedPot, phrase.amount, side)

    def _name_side_players(self) -> None:
        draft = self.draft
        sides = [pot for pot in draft.each(StatedPot) if pot.side]
        main_only = [p for p in draft.said("in_main_pot_only") if len(p.players) == 1]
        if main_only and not sides and not self._has_wagers() and not draft.each(Total):
            raise draft.question(main_only[0], "How much is the side pot?")
        for phrase in draft.said("side_pot_players", "in_side_pot"):
            players = tuple(phrase.others or phrase.players)
            if not sides and not self._has_wagers():
                raise draft.question(phrase, "How much is the side pot?")
            if phrase.amount:
                continue
            if len(players) < 2 or not sides:
                draft.pass_over(phrase)
            elif len(sides) > 1 or sides[0].between not in ((), players):
                raise draft.question(phrase, "Which side pot is that? Give its amount.")
            else:
                sides[0].between = players

    def _add_back_the_rake(self) -> None:
        """A stated pot is before the rake, unless the notes say that it was counted after."""
        draft = self.draft
        phrases = draft.said("rake", "counted_around_rake")
        rake = sum(rake.amount for rake in draft.each(Rake))
        counts = [c for c in draft.each(StatedPot, Total) if isinstance(c, Total) or not c.side]
        before = [p for p in phrases if p.words[0].among("BEFORE LESS") or "BEFORE" in p.before]
        if before and not draft.each(Rake):
            raise draft.question(before[0], "How much is the rake?")
        if before or not rake or not counts:
            return
        after = [phrase for phrase in phrases if "AFTER" in phrase or "AFTER" in phrase.before]
        if not any(map(_is_said_of_the_pot, after)):
            taken = next(filter(_is_already_taken, phrases), None)
            taken = taken or (phrases[0] if _is_what_is_left(draft.source(counts[0])) else None)
            if not taken or draft.said_to_be_paid() == counts[0].amount - rake:
                return
            wordings = [f"{when} the {show_amount(rake)} rake" for when in ("before", "after")]
            if not draft.either(taken, "Was the pot counted before or after the rake?", *wordings):
                return
        for count in counts:
            count.amount += rake

    def _add_the_last_bets(self) -> None:
        """`Pot 200 plus a 40 bet and call`."""
        draft, players = self.draft, len(self.draft.holding_cards())
        for phrase in draft.said("bet_and_calls"):
            has_a_side_pot = draft.said("all_in") or len(draft.each(StatedPot)) > 1
            if not self._pot or has_a_side_pot or ("EACH" not in phrase and players != 2):
                raise draft.question(phrase, "Who bet that, and who called?")
            self._pot.amount += (phrase.amount or 0) * players


def _is_a_share(phrase: Phrase) -> bool:
    """`Ann wants 100` and `should Ann get 100?`"""
    return bool(phrase.part("prize")) or "CLAIMS" in phrase.before


def _sounds_like_the_pot(phrase: Phrase) -> bool:
    """Of the only sum of money in the notes."""
    figure = phrase.word("AMOUNT")
    if "EACH" in phrase or "COUNT" in figure or "BOMB_POT" in phrase.after:
        return False
    at = phrase.sentence.index(figure)
    lead = phrase.sentence[max(0, at - 4) : at]
    if phrase.after.among("HIGH LOW HALF") or any(w.among("HALF QUARTER") for w in lead[-2:]):
        return False
    if phrase.before.among("HIGH LOW") and " " in phrase.before.text:  # `High pot 80`.
        return False
    of_the_pot = any("POT" in word for word in lead) and not any(w.among(_NOT_QUITE) for w in lead)
    in_money = currency_of(figure.text) is not None and "CARDS" in phrase.before
    if "THE" in figure.filler or "SPLITS" in phrase or of_the_pot or in_money:
        return True
    if phrase.part("prize"):
        return phrase.mood is Mood.FACT
    played_for = "FOR" in phrase.before and not phrase.players
    set_apart = (played_for or phrase.before.among(_BEFORE_A_BARE_POT)) and not phrase.after.among(
        "REMARK UNKNOWN"
    )
    bomb_pot_of = "OF" in phrase.before and any("BOMB_POT" in word for word in phrase.sentence)
    return set_apart or bomb_pot_of or (phrase.mood is Mood.QUESTION and not phrase.players)


def _is_said_of_the_pot(rake: Phrase) -> bool:
    """`Pot 195 after the rake`, but not `Ann got 195 after the rake`."""
    for step in (attrgetter("preceding"), attrgetter("following")):
        other = step(rake)
        while other and (not other.is_a_statement or other.rule in ("rake", "moment")):
            other = step(other)
        if other and (other.topic == "pot" or other.rule in ("pot", *_PAYMENTS)):
            return other.rule not in _PAYMENTS or ("POT" in other and other.amount is not None)
    return True


def _is_what_is_left(pot: Phrase) -> bool:
    told = " ".join(word.gap + word.text for word in (pot.before, *pot.words)).lower().split()
    return not {"remaining", "still", "left", "leaves", "leaving"}.isdisjoint(told)


def _is_already_taken(phrase: Phrase) -> bool:
    at = phrase.sentence.index(phrase.words[0])
    near = phrase.sentence[max(0, at - 1) : at + len(phrase.words) + 2]
    if any(word.among("NOT") or word.text == "yet" for word in near):
        return False
    says_so = any("TAKEN" in w or "ALREADY" in w.filler or " took " in w.text for w in near)
    return says_so or phrase.kinds[0] == "PLUS"
