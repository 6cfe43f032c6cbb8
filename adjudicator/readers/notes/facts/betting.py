"""What players bet, say and push, in the words used. `rounds` then works out the amounts."""

from adjudicator.model.events import Action, Forced, Muck, Post, PutIn, Verb, Wager
from adjudicator.model.floor_events import Behind, PullBack, Push, Say
from adjudicator.model.floor_events import Word as Spoken
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips
from adjudicator.readers.notes.facts.cards import cards_in
from adjudicator.readers.notes.facts.rounds import settle_amounts
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrases import Phrase
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, NAMES, kinds


class Betting(Topic):
    def _act(self, phrase: Phrase, verb: Verb, amount: Chips | None = None) -> None:
        if (
            "IS" in phrase.before
            and verb is not Verb.FOLD
            and not phrase.words[0].text.endswith("ing")
        ):
            raise self.draft.error(phrase, f"Who {phrase.words[0].text}?", "a player's name")
        for player in phrase.others or phrase.players:
            self.draft.add(
                phrase, Action, player, verb, amount, out_of_turn="OUT_OF_TURN" in phrase
            )

    def posts(self, phrase: Phrase) -> None:
        hand, kind, amount = self.hand, Forced(phrase.value("FORCED")), phrase.amount
        if self.draft.banked and amount:
            self.blind_bet(phrase)
            return
        if amount is None and hand.structure is not Structure.LIMIT:
            amount = {Forced.SMALL_BLIND: hand.small_blind, Forced.BIG_BLIND: hand.big_blind}.get(
                kind
            )
        if amount is None:
            raise self.draft.error(phrase.whole, f"How much was the {kind}?", "an amount")
        hand.big_blind_ante |= "BIG_BLIND_ANTE" in phrase.words["POSTS" in phrase]
        for player in phrase.players:
            self.draft.add(phrase, Post, player, kind, amount)

    def folds(self, phrase: Phrase) -> None:
        draft, cards = self.draft, cards_in(self.draft, phrase)
        if draft.banked or not (cards or draft.beside(phrase, "holds", "in_for", "in_the_hand")):
            self._act(phrase, Verb.FOLD)
            return
        for player in phrase.players:
            if cards:
                draft.add(phrase, Muck, player, cards)
            draft.add(phrase, PutIn, player, folded=True)

    def checks(self, phrase: Phrase) -> None:
        self._act(phrase, Verb.CHECK)

    def calls(self, phrase: Phrase) -> None:
        if (
            phrase.after.among(kinds("FOR TO REMARK UNKNOWN HAND_NAME IT"))
            and phrase.amount is None
        ):
            raise self.draft.error(phrase, f"Is '{phrase.words[0].text}' a call of a bet?")
        self._act(phrase, Verb.CALL, phrase.amount)

    def called_by(self, phrase: Phrase) -> None:
        for player in phrase.others:
            self.draft.add(phrase, Action, player, Verb.CALL)

    def is_called(self, phrase: Phrase) -> None:
        holding = {name for other in self.draft.said("holds") for name in other.players}
        callers = holding - set(phrase.players)
        if len(callers) != 1:
            raise self.draft.question(phrase, "Who called?")
        self.draft.add(phrase, Action, callers.pop(), Verb.CALL)

    def bets(self, phrase: Phrase) -> None:
        if self.draft.banked:
            self.blind_bet(phrase)
        else:
            self._act(phrase, Verb.BET, phrase.amount)

    def bet_by(self, phrase: Phrase) -> None:
        self._act(phrase, Verb.BET, phrase.amount)

    def raises(self, phrase: Phrase) -> None:
        amounts = phrase.values("AMOUNT")
        self._act(phrase, Verb.RAISE, amounts[-1] if amounts else None)

    def all_in(self, phrase: Phrase) -> None:
        """After the player's own wager, it only says that the wager was all they had."""
        for player in phrase.players:
            last = self.hand.events[-1] if self.hand.events else None
            if (
                isinstance(last, Action | Post)
                and last.player == player
                and self.draft.source(last).sentence is phrase.sentence
                and not (isinstance(last, Action) and last.verb in (Verb.FOLD, Verb.CHECK))
            ):
                if phrase.amount in (None, last.amount) and (
                    last.amount or getattr(last, "verb", None) is Verb.CALL
                ):
                    last.all_in = True
                    continue
                if last.amount is None:
                    self.draft.remove(last)
            if phrase.amount and (untold := self._all_in_for_nothing(player)):
                untold.amount = phrase.amount
                continue
            out_of_turn = "OUT_OF_TURN" in phrase
            self.draft.add(phrase, Action, player, Verb.ALL_IN, phrase.amount, True, out_of_turn)

    def _all_in_for_nothing(self, player: str) -> Action | None:
        """An earlier all-in whose amount is only now given."""
        all_ins = (action for action in self.draft.each(Action) if action.verb is Verb.ALL_IN)
        return next((a for a in all_ins if a.player == player and a.amount is None), None)

    def in_for(self, phrase: Phrase) -> None:
        if "IN_POT" in phrase and (
            not phrase.subject or not phrase.subject.words[0].among(NAMES | kinds("HE EVERYONE"))
        ):
            phrase.rule = "pot"  # `We have 200 in the pot`, which `Pots` will find.
            return
        for player in phrase.players:
            self.draft.add(phrase, PutIn, player, phrase.amount)

    def in_the_hand(self, phrase: Phrase) -> None:
        if (
            phrase.subject
            and phrase.after.among(kinds("STOP ALL_IN FOLDS"))
            and phrase.subject.rule != "bystander"
        ):
            for player in phrase.players:
                self.draft.add(phrase, PutIn, player)
        else:
            self.draft.pass_over(phrase)

    def says(self, phrase: Phrase) -> None:
        if not phrase.after.among(CLAUSE_ENDS | NAMES | kinds("PUTS_IN WITH")):
            raise self.draft.error(phrase.whole, "What was said? End it with ';'.", "what was said")
        word = Spoken(phrase.value("SPOKEN") or Spoken.FIGURE)
        for player in phrase.players:
            self.draft.add(phrase, Say, player, word, phrase.amount, **self._manner(phrase, player))

    def puts_in(self, phrase: Phrase) -> None:
        for player in phrase.players:
            self.draft.add(phrase, Push, player, phrase.amount, **self._manner(phrase, player))

    def puts_in_chips(self, phrase: Phrase) -> None:
        chips: list[Chips] = []
        count = 1
        for kind, word in phrase.part("chips"):
            if kind == "AMOUNT":
                chips += [word.senses[kind]] * count
            count = word.senses[kind] if kind == "COUNT" else 1
        for player in phrase.players:
            self.draft.add(
                phrase, Push, player, sum(chips), tuple(chips), **self._manner(phrase, player)
            )

    def _manner(self, phrase: Phrase, player: str) -> dict[str, bool]:
        """`and` joins words and chips into one moment. `then` does not."""
        last = self.hand.events[-1] if self.hand.events else None
        joined = phrase.before.among(kinds("AND BUT")) and not phrase.subject
        together = joined and isinstance(last, Say | Push | Action) and last.player == player
        return {"together": together, "out_of_turn": "OUT_OF_TURN" in phrase}

    def pulls_back(self, phrase: Phrase) -> None:
        for player in phrase.players:
            self.draft.add(phrase, PullBack, player, phrase.amount)

    def behind(self, phrase: Phrase) -> None:
        for player in phrase.players:
            self.draft.add(phrase, Behind, player, phrase.amount or 0)

    def blind_bet(self, phrase: Phrase) -> None:
        for player in phrase.players:
            self.draft.add(phrase, Wager, player, blind=phrase.amount)

    def pocket_pairs(self, phrase: Phrase) -> None:
        for player in phrase.players:
            self.draft.add(phrase, Wager, player, pocket_pairs=phrase.amount)

    def close(self) -> None:
        if not self.draft.banked:
            settle_amounts(self.draft)
