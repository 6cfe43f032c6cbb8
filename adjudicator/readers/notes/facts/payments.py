"""What the dealer paid, as against what somebody thinks should be paid."""

from collections import defaultdict

from adjudicator.model.events import CashOut, Net, PutIn, Rake, StatedPot, Win
from adjudicator.model.money import Chips, share
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, NAMES

_PORTIONS = ("MAIN", "SIDE", "HIGH", "LOW", "HALF", "QUARTER", "REST", "RUN")
_TAILS = "REMARK UNKNOWN BOUND LESS MORE STREET CARD_NOUN"


class Payments(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        # Wins that are given as "the main pot" or "half".
        self._portions: defaultdict[str, list[Win]] = defaultdict(list)
        self._last: Phrase | None = None

    def wins(self, phrase: Phrase) -> None:
        if self.draft.banked:
            if phrase.amount is None:
                raise self.draft.error(phrase.whole, "How much was won?", "an amount")
            self.nets(phrase)
        elif "EACH" in phrase.before and not phrase.subject:
            self._pay(phrase, self.draft.holding_cards())
        elif phrase.subject or phrase.before.among(CLAUSE_ENDS, "CARDS IS"):
            self._pay(phrase, phrase.players)
        else:  # `Two pair wins`.
            self._only_mentioned(phrase)

    def pays(self, phrase: Phrase) -> None:
        """`Ben paid 100` and `Ben pushed 100` may be a bet."""
        betting = self.draft.said("bets", "raises", "all_in", "calls", "in_for", "puts_in")
        may_be_a_bet = "IS" not in phrase.before and (betting or self._is_no_share(phrase))
        if phrase.players in ([], [THE_DEALER]) or phrase.mood is not Mood.FACT:
            self._pay(phrase, self.draft.holding_cards() if "EACH" in phrase else [])
        elif may_be_a_bet or phrase.after.among("REMARK UNKNOWN OWN"):
            question = f"Did {phrase.players[0]} put that in, or win it?"
            raise self.draft.question(phrase.words[0], question, "calls", "wins")
        else:
            self._pay(phrase, phrase.players)

    def _is_no_share(self, phrase: Phrase) -> bool:
        """Whether the payments, with this among them, come to much less than the pot."""
        pots = sum(p.amount or 0 for p in self.draft.said("pot", "main_pot", "side_pot"))
        return phrase.amount is not None and 2 * self.draft.said_to_be_paid() < pots

    def paid(self, phrase: Phrase) -> None:
        by_a_player = phrase.before.among(NAMES) and phrase.kinds[0] in ("PAYS", "GIVES")
        if by_a_player and set(phrase.players) & set(self.draft.holding_cards()):
            question = "Who was paid from the pot? Write it like 'Ann wins 50'."
            raise self.draft.question(Stretch(phrase.before.start, phrase.end), question)
        if "EVERYONE" in phrase and phrase.after.among("TO INTO IN GIVES_UP"):
            raise self.draft.question(phrase, "Is that a payment, or were cards given up?")
        if phrase.kinds[0] == "WENT" and phrase.before.among(NAMES, "HE STAFF DEALER"):
            self.draft.pass_over(phrase)  # `The floor went to Ann`.
        else:
            self._pay(phrase, phrase.others)

    def split(self, phrase: Phrase) -> None:
        """`Dealer chopped it` says who was paid only if there are two players."""
        players, everyone = phrase.players, self.draft.holding_cards()
        if players == [THE_DEALER] or (not players and "EACH" in phrase):
            players = everyone if len(everyone) == 2 or "EACH" in phrase else []
        self._pay(phrase, players if len(players) > 1 else [])

    def bare_amount(self, phrase: Phrase) -> None:
        """`Nora 180` goes on from what came before: a payment, or an all-in."""
        draft, figure = self.draft, phrase.word("AMOUNT")
        payment = self._last if self._last and self._last.sentence is phrase.sentence else None
        after_an_all_in = any(
            other.start < phrase.start or not draft.said("pot", "main_pot", "total", "paid", "wins")
            for other in draft.said("all_in", "in_for")
        )
        if (
            "RANKS" in figure
            and phrase.subject
            and not set(phrase.players) <= set(draft.holding_cards())
        ):
            raise draft.error(figure, f"Is {figure.text} cards or chips?", "cards with suits")
        has_a_stake = after_an_all_in and set(phrase.players) <= set(draft.holding_cards())
        after_cards = after_an_all_in and phrase.preceding and phrase.preceding.rule == "holds"
        by_a_player = after_cards or (phrase.subject and phrase.subject.rule != "bystander")
        if not by_a_player or "THE" in figure.filler:
            if payment and payment.amount is None and "EACH" in phrase:
                for win in (win for win in draft.each(Win) if draft.source(win) is payment):
                    win.amount = phrase.amount
            else:
                phrase.rule = "loose_amount"
        elif payment and payment.amount is not None:
            self._pay(phrase, phrase.players)
        elif phrase.mood is Mood.FACT and not payment and ("EACH" in phrase or has_a_stake):
            self._each_player(phrase, PutIn, phrase.amount)
        else:
            message = f"Was {figure.text} put in, or won?"
            wordings = f"in {figure.text}", f"wins {figure.text}"
            raise draft.error(figure, message, "'in' or 'wins' before the amount", *wordings)

    def cashes_out(self, phrase: Phrase) -> None:
        self._each_player(phrase, CashOut, phrase.amount)

    def nets(self, phrase: Phrase) -> None:
        if "PUSHES" in phrase and not self.draft.banked:
            raise self.draft.question(phrase, "Is that an all-in?", "is all-in")
        lost = "LOSES" in phrase or ("NETS" in phrase and phrase.words[-1].gap.endswith("-"))
        self._each_player(phrase, Net, (phrase.amount or 0) * (-1 if lost else 1))

    def _pay(self, phrase: Phrase, players: list[str]) -> None:
        players = [player for player in players if player != THE_DEALER]
        if phrase.mood is not Mood.FACT or not players:
            self._only_mentioned(phrase)
            return
        if tail := _words_that_may_change(phrase):
            told = Stretch(phrase.whole.start, tail.end)
            question = f"Is '{self.draft.quote(told)}' what was paid from the pot?"
            is_known = set(players) <= set(self.draft.holding_cards())
            if tail.is_just("UNKNOWN") and not is_known:  # It may be the rest of a name.
                raise self.draft.question(told, question)
            if self.draft.either(told, question, f"{self.draft.quote(phrase.whole)};", ""):
                self.draft.pass_over(phrase)
                return
        self._last, amount = phrase, phrase.amount
        if amount is not None and len(players) > 1 and self._is_shared(phrase, len(players)):
            self._only_mentioned(phrase)
            amount = None
        portion = next((kind for kind in _PORTIONS if kind in phrase), _pot_just_named(phrase))
        for player in players:
            win = self.draft.add(phrase, Win, player, amount)
            if portion and amount is None:
                self._portions[portion].append(win)

    def _is_shared(self, phrase: Phrase, ways: int) -> bool:
        """Whether `Ann and Ben won 200` is 200 between them."""
        pots = [pot.amount for pot in self.draft.said("pot", "total")]
        told = (*(phrase.subject or phrase).words, *phrase.words, phrase.before)
        if any("EACH" in word or word.text.lower().startswith(("each", "every")) for word in told):
            return False
        if "SPLITS" in phrase or "POT" in phrase or phrase.amount in pots:
            return True
        if (phrase.amount or 0) * ways in pots:
            return False
        figure = phrase.word("AMOUNT").text
        raise self.draft.question(phrase, f"Was it {figure} each, or {figure} between them?")

    def _only_mentioned(self, phrase: Phrase) -> None:
        """The figure in `Who gets the 310?` is no payment, but `Pots` has a use for it."""
        if phrase.amount is None:
            self.draft.pass_over(phrase)
        elif "POT" not in phrase or "EACH" in phrase:
            phrase.rule = "loose_amount"

    def close(self) -> None:
        self._drop_repeats()
        self._check_it_stood()
        sizes = self._portion_sizes()
        for portion, wins in self._portions.items():
            if sizes.get(portion, 0) > 0:
                shares = share(sizes[portion], len(wins), self.hand.chip)
                for win, amount in zip(wins, shares, strict=True):
                    win.amount = amount
            elif not self._is_halved():
                self._leave_unchecked()
                break
        self.hand.cancelled &= not self.draft.each(Win, Net)

    def _portion_sizes(self) -> dict[str, Chips]:
        pots, rake = self.draft.each(StatedPot), sum(r.amount for r in self.draft.each(Rake))
        sizes = {
            "MAIN": sum(pot.amount for pot in pots if not pot.side) - rake,
            "SIDE": sum(pot.amount for pot in pots if pot.side),
        }
        if len(pots) == 1 and self._portions.keys() == {"HIGH", "LOW"} and not self._is_halved():
            sizes["HIGH"], sizes["LOW"] = share(sizes["MAIN"], 2, self.hand.chip)
        others = [w.amount for w in self.draft.each(Win) if w not in self._portions.get("REST", ())]
        if len(pots) == 1 and others and all(others):
            sizes["REST"] = sizes["MAIN"] - sum(filter(None, others))
        return sizes

    def _check_it_stood(self) -> None:
        """The notes may go on to say that the chips were moved again."""
        draft, wins = self.draft, self.draft.each(Win)
        told = dict.fromkeys(map(draft.source, wins))
        whole = [p for p in told if p.amount is None and p.kinds[-1:] != ("EACH",) and _is_all(p)]
        undone = [p for p in draft.phrases if p.is_just("UNDONE") and p.mood is Mood.FACT]
        if wins and (again := undone or whole[1:]):
            raise draft.question(again[0], "Who has the chips now? Give only that payment.")

    def _is_halved(self) -> bool:
        """Two players with a half each are simply sharing the pot."""
        halves = sorted(portion for portion, wins in self._portions.items() for _ in wins)
        return halves in (["HALF", "HALF"], ["HIGH", "LOW"]) and len(self.draft.each(Win)) == 2

    def _drop_repeats(self) -> None:
        """`Ann won, and was paid 200` is one payment."""
        draft = self.draft
        portions = {id(win) for wins in self._portions.values() for win in wins}
        for win in (win for win in draft.each(Win) if id(win) not in portions):
            others = [w.amount for w in draft.each(Win) if w is not win and w.player == win.player]
            said_again = win.amount in others and not draft.source(win).stands_alone
            if others and (win.amount is None or said_again):
                draft.remove(win)

    def _leave_unchecked(self) -> None:
        """Only a part of the payment is told, so the ruling says what is due and no more."""
        for win in self.draft.each(Win):
            self.draft.pass_over(self.draft.source(win))
            self.draft.remove(win)
        self.draft.assume("What was paid is not given in full, so it is not checked.")


def _pot_just_named(phrase: Phrase) -> str | None:
    """`Side 120 went to Ben`."""
    before = phrase.preceding
    while before and not before.topic:
        before = before.preceding
    if before is None or phrase.topic != "payment" or phrase.part("prize"):
        return None
    return {"main_pot": "MAIN", "side_pot": "SIDE"}.get(before.rule)


def _is_all(payment: Phrase) -> bool:
    prize = [kind for kind, _ in payment.part("prize")]
    return prize in (["POT"], ["IT"]) and "SPLITS" not in payment


def _words_that_may_change(payment: Phrase) -> Phrase | None:
    """`Was paid 20 short`, `won the flop`, `got 100 from the cage`."""
    tail = payment.following
    if tail and tail.is_just("FOR FROM TO IN") and payment.amount is not None:
        tail = tail.following
    is_of_a_player = tail is not None and "PLAYER" in tail.words[0]
    return tail if tail and tail.is_just(_TAILS) and not is_of_a_player else None
