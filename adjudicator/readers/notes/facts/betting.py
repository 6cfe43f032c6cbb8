"""What players bet, say and push, in the words used. `amounts` then works out the figures."""

from adjudicator.model import floor_events
from adjudicator.model.events import Action, Forced, Muck, Post, PutIn, Verb, Wager
from adjudicator.model.floor_events import Behind, PullBack, Push, Say
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips
from adjudicator.readers.notes.facts.amounts import settle_amounts
from adjudicator.readers.notes.facts.cards import cards_in
from adjudicator.readers.notes.facts.stacks import ask_what_was_left
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, NAMES


class Betting(Topic):
    def _act(self, phrase: Phrase, verb: Verb, amount: Chips | None = None) -> None:
        said = phrase.words[0].text
        if "IS" in phrase.before and verb is not Verb.FOLD and not said.endswith("ing"):
            raise self.draft.error(phrase, f"Who {said}?", "a player's name")  # `Ann was raised`.
        all_in = any("LAST" in word.filler for word in phrase.words)  # `Calls her last 80`.
        for player in phrase.others or phrase.players:
            self.draft.add(phrase, Action, player, verb, amount, all_in, "OUT_OF_TURN" in phrase)

    def _check_is_each(self, phrase: Phrase) -> None:
        """`Ann and Ben have 400 in the pot` may be the whole of it."""
        told = (*(phrase.subject or phrase).words, *phrase.words, phrase.before, phrase.after)
        if len(phrase.players) < 2 or not phrase.amount or any("EACH" in word for word in told):
            return
        names_the_pot = "POT" in phrase.after and "A" in phrase.words[-1].filler
        if "IN_POT" in phrase or names_the_pot or phrase.after.among("TOGETHER IN_POT"):
            figure = phrase.word("AMOUNT", "SUM").text
            raise self.draft.question(phrase, f"Was it {figure} each, or {figure} between them?")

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
        hand.big_blind_ante |= "BIG_BLIND_ANTE" in phrase.word("FORCED")
        self._each_player(phrase, Post, kind, amount)

    def folds(self, phrase: Phrase) -> None:
        """Beside the player's cards or total, it says how the hand ended and not when."""
        draft, cards = self.draft, cards_in(self.draft, phrase)
        if draft.banked or not (cards or draft.beside(phrase, "holds", "in_for", "in_the_hand")):
            self._act(phrase, Verb.FOLD)
            return
        if cards:
            self._each_player(phrase, Muck, cards)
        self._each_player(phrase, PutIn, folded=True)

    def checks(self, phrase: Phrase) -> None:
        self._act(phrase, Verb.CHECK)

    def calls(self, phrase: Phrase) -> None:
        if phrase.amount is None and phrase.after.among("FOR TO REMARK UNKNOWN HAND_NAME IT"):
            raise self.draft.error(phrase, f"Is '{phrase.words[0].text}' a call of a bet?")
        raised = any(
            action.amount and action.verb is not Verb.CALL for action in self.draft.each(Action)
        )
        if raised and phrase.amount is None and phrase.words[0].text.lower().startswith("limp"):
            raise self.draft.question(
                phrase, "A limp comes before any raise. Give the bets in order."
            )
        self._act(phrase, Verb.CALL, phrase.amount)

    def called_by(self, phrase: Phrase) -> None:
        for player in phrase.others:
            self.draft.add(phrase, Action, player, Verb.CALL)

    def calls_a_bet(self, phrase: Phrase) -> None:
        """`Ann calls 40 from Ben`."""
        bettor, all_in = phrase.others[0], "ALL_IN" in phrase
        told = [
            a for a in self.draft.each(Action) if a.player == bettor and a.verb is not Verb.CHECK
        ]
        if not told or told[-1].amount not in (None, phrase.amount):
            verb = Verb.ALL_IN if all_in else Verb.BET
            self.draft.add(phrase, Action, bettor, verb, phrase.amount, all_in)
        else:
            told[-1].amount = phrase.amount
        self._each_player(phrase, Action, Verb.CALL)

    def is_called(self, phrase: Phrase) -> None:
        callers = set(self.draft.holding_cards()) - set(phrase.players)
        if len(callers) != 1:
            raise self.draft.question(phrase, "Who called?")
        self.draft.add(phrase, Action, callers.pop(), Verb.CALL)

    def bets(self, phrase: Phrase) -> None:
        if _is_on_something_else(phrase):
            question = "Did that bet go into the pot? Leave out any bet between players."
            raise self.draft.question(phrase.whole, question)
        if self.draft.banked and phrase.amount:
            self.blind_bet(phrase)
        elif "EACH" in phrase or (len(phrase.players) > 1 and "EACH" in (phrase.subject or ())):
            for number, player in enumerate(phrase.players):
                self.draft.add(
                    phrase, Action, player, Verb.CALL if number else Verb.BET, phrase.amount
                )
        else:
            self._act(phrase, Verb.BET, phrase.amount)

    bet_by = bets

    def raises(self, phrase: Phrase) -> None:
        amounts = phrase.values("AMOUNT")  # `raises 20 to 40`.
        self._act(phrase, Verb.RAISE, amounts[-1] if amounts else None)

    def all_in(self, phrase: Phrase) -> None:
        self._check_is_each(phrase)
        for player in phrase.players:
            if not self._adds_to_a_wager(phrase, player):
                late = "OUT_OF_TURN" in phrase
                self.draft.add(phrase, Action, player, Verb.ALL_IN, phrase.amount, True, late)

    def _adds_to_a_wager(self, phrase: Phrase, player: str) -> bool:
        """`Calls 8 all-in` is one wager. So are `all-in` and, later, `all-in for 80`."""
        draft = self.draft
        for earlier in draft.each(Action) if phrase.amount else ():
            if (earlier.player, earlier.verb, earlier.amount) == (player, Verb.ALL_IN, None):
                earlier.amount = phrase.amount
                return True
        last = self.hand.events[-1] if self.hand.events else None
        if isinstance(last, Push) and last.player == player and phrase.amount is None:
            if is_the_same := draft.source(last).sentence is phrase.sentence and not phrase.subject:
                draft.add(phrase, Behind, player, 0)  # `Puts in 25, all he has`.
            return is_the_same
        if not isinstance(last, Action | Post) or last.player != player:
            return False
        verb = last.verb if isinstance(last, Action) else None
        if draft.source(last).sentence is not phrase.sentence or verb in (Verb.FOLD, Verb.CHECK):
            return False
        if phrase.amount in (None, last.amount) and (last.amount or verb is Verb.CALL):
            last.all_in = True
            return True
        if last.amount is None:  # `Raises all-in for 80`.
            draft.remove(last)
        return False

    def in_for(self, phrase: Phrase) -> None:
        by_a_player = phrase.subject and phrase.subject.words[0].among(NAMES, "HE EVERYONE")
        if "IN_POT" in phrase and not by_a_player:
            phrase.rule = "pot"  # `We have 200 in the pot`, which `Pots` will find.
        else:
            self._check_is_each(phrase)
            is_short = "only" in phrase.words[0].gap.lower() and bool(
                self.draft.said("pot", "total")
            )
            self._each_player(phrase, PutIn, phrase.amount, all_in=is_short)

    def in_the_hand(self, phrase: Phrase) -> None:
        is_all = phrase.after.among("STOP ALL_IN FOLDS") and phrase.mood is Mood.FACT
        if phrase.subject and phrase.subject.rule != "bystander" and is_all:
            self._each_player(phrase, PutIn)
        else:
            self.draft.pass_over(phrase)

    def says(self, phrase: Phrase) -> None:
        if not phrase.after.among(CLAUSE_ENDS, NAMES, "PUTS_IN WITH"):
            raise self.draft.error(phrase.whole, "What was said? End it with ';'.", "what was said")
        word = floor_events.Word(phrase.value("SPOKEN") or floor_events.Word.FIGURE)
        self._each_player(phrase, Say, word, phrase.amount, **self._manner(phrase))

    def puts_in(self, phrase: Phrase) -> None:
        """`Throws in a 100` is one chip."""
        self._check_is_each(phrase)
        rest = phrase.following.following if "AND" in phrase.after and phrase.following else None
        if phrase.after.card_count or (
            rest and rest.words[0].card_count and not self.draft.is_all_dealt
        ):
            question = "Which chips were they? Write them like 'chips 25, 25, 5'."
            raise self.draft.question(Stretch(phrase.start, (rest or phrase.after).end), question)
        figure = phrase.word("AMOUNT")
        one_chip = "A" in figure.filler and figure.text[-1].isdigit() and "MORE" not in phrase
        chips = (phrase.amount,) if one_chip else ()
        self._each_player(phrase, Push, phrase.amount, chips, **self._manner(phrase))

    def puts_in_chips(self, phrase: Phrase) -> None:
        chips: list[Chips] = []
        count = 1
        for kind, word in phrase.part("chips"):
            chips += [word.senses[kind]] * count if kind == "AMOUNT" else []
            count = word.senses[kind] if kind == "COUNT" else 1
        self._each_player(phrase, Push, sum(chips), tuple(chips), **self._manner(phrase))

    def _manner(self, phrase: Phrase) -> dict[str, bool]:
        """`and` joins one player's words and chips into one moment. `then` does not."""
        last = self.hand.events[-1] if self.hand.events else None
        goes_on = isinstance(last, Say | Push | Action) and [last.player] == phrase.players
        together = goes_on and phrase.before.among("AND BUT")
        return {"together": together, "out_of_turn": "OUT_OF_TURN" in phrase}

    def pulls_back(self, phrase: Phrase) -> None:
        self._each_player(phrase, PullBack, phrase.amount)

    def behind(self, phrase: Phrase) -> None:
        self._each_player(phrase, Behind, phrase.amount or 0)

    def blind_bet(self, phrase: Phrase) -> None:
        self._each_player(phrase, Wager, blind=phrase.amount)

    def pocket_pairs(self, phrase: Phrase) -> None:
        self._each_player(phrase, Wager, pocket_pairs=phrase.amount)

    def close(self) -> None:
        if not self.draft.banked:
            ask_what_was_left(self.draft)
            settle_amounts(self.draft)


def _is_on_something_else(bet: Phrase) -> bool:
    """`Bet 50 on the game` and `bet 20 that she would win` are private wagers."""
    rest = bet.following
    if rest is None or bet.amount is None:
        return False
    is_on = rest.is_just("ON") and not rest.after.among("STREET ROUND STOP COMMA")
    return is_on or bet.after.gap.lower().split()[:1] == ["that"]
