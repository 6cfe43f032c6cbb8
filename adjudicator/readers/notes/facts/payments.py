"""What the dealer paid, as against what somebody thinks should be paid."""

from collections import Counter

from adjudicator.model.events import CashOut, Net, PutIn, Rake, StatedPot, Win
from adjudicator.model.money import share, show_amount
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrases import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, NAMES, kinds

_PORTIONS = ("MAIN", "SIDE", "HIGH", "LOW", "HALF", "QUARTER")


class Payments(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._portions: list[tuple[Win, str]] = []  # Wins given as "the main pot" or "half".
        self._last: Phrase | None = None

    def _pay(self, phrase: Phrase, players: list[str]) -> None:
        draft, amount = self.draft, phrase.amount
        players = [player for player in players if player != THE_DEALER]
        if phrase.mood is not Mood.FACT or not players:
            self._only_mentioned(phrase)
            return
        self._last = phrase
        portion = next((kind for kind in _PORTIONS if kind in phrase), None)
        if not phrase.part("prize") and (pot := self._pot_just_named(phrase)):
            portion = pot
        each = "EACH" in phrase or "EACH" in (phrase.subject or ()) or "EVERYONE" in phrase
        if amount is not None and len(players) > 1 and not each:
            if phrase.rule != "split" and "SPLITS" not in phrase and "POT" not in phrase:
                figure = show_amount(amount)
                raise draft.question(phrase, f"Was it {figure} each, or {figure} between them?")
            self._only_mentioned(phrase, as_pot=True)
            amount = None
        for player in players:
            win = draft.add(phrase, Win, player, amount)
            if portion and amount is None:
                self._portions.append((win, portion))

    def _only_mentioned(self, phrase: Phrase, as_pot: bool = False) -> None:
        """Nothing was paid, but `Who gets the 310?` still tells of the pot."""
        if phrase.amount is not None and "POT" not in phrase:
            phrase.rule = "loose_amount"
        elif not as_pot and phrase.amount is None:
            self.draft.pass_over(phrase)

    def _pot_just_named(self, phrase: Phrase) -> str | None:
        """`Side 120 went to Ben`."""
        told = self.draft.phrases
        before = next((p for p in reversed(told[: told.index(phrase)]) if p.topic), None)
        if before is None or before.sentence is not phrase.sentence or phrase.topic != "payment":
            return None
        return {"main_pot": "MAIN", "side_pot": "SIDE"}.get(before.rule)

    def wins(self, phrase: Phrase) -> None:
        if self.draft.banked and phrase.amount is None:
            raise self.draft.error(phrase.whole, "How much was won?", "an amount")
        if self.draft.banked:
            self.nets(phrase)
        elif phrase.subject or phrase.before.among(CLAUSE_ENDS | kinds("CARDS IS")):
            self._pay(phrase, phrase.players)
        else:  # `Two pair wins`.
            self._only_mentioned(phrase)

    def pays(self, phrase: Phrase) -> None:
        """`Ben paid 100` and `Ben pushed 100` may be a bet."""
        betting = self.draft.said("bets", "raises", "all_in", "calls", "in_for", "puts_in")
        if phrase.players in ([], [THE_DEALER]) or phrase.mood is not Mood.FACT:
            self._only_mentioned(phrase)
        elif ("IS" not in phrase.before and betting) or phrase.after.among(
            kinds("REMARK UNKNOWN OWN")
        ):
            question = f"Did {phrase.players[0]} put that in, or win it?"
            raise self.draft.question(phrase.words[0], question, "calls", "wins")
        else:
            self._pay(phrase, phrase.players)

    def paid(self, phrase: Phrase) -> None:
        if (
            phrase.before.among(NAMES)
            and "DEALER" not in phrase
            and phrase.kinds[0] in ("PAYS", "GIVES")
            and phrase.mood is Mood.FACT
        ):
            payer = Stretch(phrase.before.start, phrase.end)
            if self._is_in_the_hand(phrase):
                raise self.draft.question(
                    payer, "Who was paid from the pot? Write it like 'Ann wins 50'."
                )
        if (
            not phrase.part("prize")
            and "WENT" in phrase
            and phrase.before.among(NAMES | kinds("HE STAFF DEALER"))
        ):
            self.draft.pass_over(phrase)  # `The floor went to Ann`.
        else:
            self._pay(phrase, phrase.others)

    def _is_in_the_hand(self, phrase: Phrase) -> bool:
        return any(set(p.players) & set(phrase.players) for p in self.draft.said("holds"))

    def split(self, phrase: Phrase) -> None:
        players = phrase.players
        if players == [THE_DEALER] or (not players and "EACH" in phrase):
            players = list(dict.fromkeys(n for p in self.draft.said("holds") for n in p.players))
            if len(players) > 2 and "EACH" not in phrase:
                players = []
        self._pay(phrase, players if len(players) > 1 else [])

    def bare_amount(self, phrase: Phrase) -> None:
        """`Nora 180` goes on from what came before: a payment, or an all-in."""
        draft, word = self.draft, phrase.words[0]
        after_a_payment = self._last is not None and self._last.sentence is phrase.sentence
        earlier = [p for p in draft.said("all_in", "in_for") if p.start < phrase.start and p.amount]
        if not phrase.subject or phrase.subject.rule == "bystander":
            if after_a_payment and "EACH" in phrase and self._last and self._last.amount is None:
                for win in draft.each(Win):
                    win.amount = phrase.amount if draft.source(win) is self._last else win.amount
            else:
                phrase.rule = "loose_amount"
        elif after_a_payment and self._last and self._last.amount is not None:
            self._pay(phrase, phrase.players)
        elif (
            phrase.mood is Mood.FACT
            and not after_a_payment
            and ("EACH" in phrase or (earlier and "SUM" in word))
        ):
            for player in phrase.players:
                draft.add(phrase, PutIn, player, phrase.amount)
        else:
            wordings = f"in {word.text}", f"wins {word.text}"
            message = f"Did {phrase.players[0]} put in {word.text}, or win it?"
            raise draft.error(word, message, "'in' or 'wins' before the amount", *wordings)

    def cashes_out(self, phrase: Phrase) -> None:
        for player in phrase.players:
            self.draft.add(phrase, CashOut, player, phrase.amount)

    def nets(self, phrase: Phrase) -> None:
        amount = phrase.amount or 0
        lost = "LOSES" in phrase or ("NETS" in phrase and phrase.words[-1].gap.endswith("-"))
        if "PUSHES" in phrase and not self.draft.banked:
            raise self.draft.question(phrase, "Is that an all-in?", "is all-in")
        for player in phrase.players:
            self.draft.add(phrase, Net, player, -amount if lost else amount)

    def close(self) -> None:
        draft = self.draft
        self._drop_repeats()
        pots = draft.each(StatedPot)
        rake = sum(rake.amount for rake in draft.each(Rake))
        main = sum(pot.amount for pot in pots if not pot.side) - rake
        amounts = {"MAIN": main, "SIDE": sum(pot.amount for pot in pots if pot.side)}
        named = Counter(portion for _, portion in self._portions)
        halves = named["HIGH"] + named["LOW"] + named["HALF"]
        if len(pots) == 1 and named["HIGH"] and named["LOW"] and halves > 2:
            amounts["HIGH"], amounts["LOW"] = share(main, 2, self.hand.chip)
        for portion, count in named.items():
            wins = [win for win, its in self._portions if its == portion]
            if amounts.get(portion, 0) > 0:
                for win, amount in zip(
                    wins, share(amounts[portion], count, self.hand.chip), strict=True
                ):
                    win.amount = amount
            elif not (halves == 2 == len(draft.each(Win)) and named["HIGH"] == named["LOW"]):
                self._leave_unchecked()
                return
        self.hand.cancelled &= not draft.each(Win) and not draft.each(Net)

    def _drop_repeats(self) -> None:
        """`Ann won, and was paid 200` is one payment."""
        draft = self.draft
        portions = [id(win) for win, _ in self._portions]
        wins = [win for win in draft.each(Win) if id(win) not in portions]
        for win in wins:
            others = [w for w in draft.each(Win) if w is not win and w.player == win.player]
            in_prose = not draft.source(win).stands_alone
            if any(win.amount is None or (in_prose and w.amount == win.amount) for w in others):
                draft.remove(win)

    def _leave_unchecked(self) -> None:
        """Only a part of the payment is told, so the ruling says what is due and no more."""
        for win in self.draft.each(Win):
            self.draft.pass_over(self.draft.source(win))
            self.draft.remove(win)
        self.draft.assume("What was paid is not given in full, so it is not checked.")
