"""The game, its stakes and options, and the headings."""

import re
from math import gcd

from adjudicator.model.hand import ExtraBoard, Kill
from adjudicator.model.money import CENT, WHOLE, Chips
from adjudicator.readers.common.values import currency_of
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrases import Phrase
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, kinds

_NEAR_STAKES = kinds(
    "GAME OTHER_GAME HI_LO HIGH HIGH_ONLY SPLIT GAME_SUFFIX STRUCTURE TOURNAMENT CASH_GAME KILL "
    "BOMB_POT GAME_NOUN TABLE"
)


class GameFacts(Topic):
    def game(self, phrase: Phrase) -> None:
        """`choose_game` has seen to these, before anything else was read."""

    other_game = hi_lo = high_only = structure = game

    def stakes(self, phrase: Phrase) -> None:
        """`12/14` may be a date, and `150/150` a split."""
        words = phrase.sentence
        at = words.index(phrase.words[0])
        near = words[max(0, at - 2) : at + 3]
        if any("TIME" in word for word in near) and not phrase.after.among(_NEAR_STAKES):
            self.draft.pass_over(phrase)
        elif not phrase.stands_alone and not any(word.among(_NEAR_STAKES) for word in near):
            message = f"Is {self.draft.quote(phrase)} the stakes? Write them beside the game."
            raise self.draft.error(phrase, message, "the game and then its stakes")
        elif self.hand.structure:
            self.hand.set_stakes(*phrase.value("STAKES")[:2])

    def blinds(self, phrase: Phrase) -> None:
        self.hand.small_blind, self.hand.big_blind = phrase.value("STAKES")[:2]

    def cap(self, phrase: Phrase) -> None:
        self.hand.cap = phrase.amount

    def chip(self, phrase: Phrase) -> None:
        if not phrase.amount:
            raise self.draft.error(phrase, "The smallest chip cannot be nothing.", "an amount")
        if "SMALLEST" not in phrase and not phrase.before.among(CLAUSE_ENDS | _NEAR_STAKES):
            message = f"Is {self.draft.quote(phrase)} the smallest chip?"
            raise self.draft.error(phrase, message, "'smallest chip' and an amount")
        self.hand.chip = phrase.amount

    def option(self, phrase: Phrase) -> None:
        hand = self.hand
        hand.tournament |= "TOURNAMENT" in phrase
        hand.bomb_pot |= "BOMB_POT" in phrase
        hand.big_blind_ante |= "BIG_BLIND_ANTE" in phrase
        if "KILL" in phrase:
            if not (phrase.before.among(CLAUSE_ENDS | _NEAR_STAKES) or "STAKES" in phrase.before):
                raise self.draft.error(phrase, "Is it a kill pot? Write 'kill' beside the game.")
            hand.kill = Kill(phrase.value("KILL"))
        if "EXTRA_BOARD" in phrase:
            hand.extra_board = ExtraBoard(phrase.value("EXTRA_BOARD"))

    def status(self, phrase: Phrase) -> None:
        hand = self.hand
        hand.partial &= "COMPLETE" not in phrase
        hand.open_ended |= "OPEN_ENDED" in phrase
        hand.next_hand_started |= "NEXT_HAND" in phrase
        if "CANCELLED" in phrase and not phrase.stands_alone:
            raise self.draft.error(phrase, "Was the hand cancelled? Write 'hand cancelled'.")
        hand.cancelled |= "CANCELLED" in phrase

    def label(self, phrase: Phrase) -> None:
        hand, (what, label) = self.hand, phrase.value("LABEL")
        if what == "hand":
            hand.id = label or None
        elif what == "table":
            hand.table = label or None
        elif what == "currency":
            hand.currency = label.upper()
        else:
            at = phrase.end - len(label)
            hand.house = label
            hand.house_place = self.draft.passage.place(Stretch(at, phrase.end))

    def table_number(self, phrase: Phrase) -> None:
        self.hand.table = phrase.words[-1].text

    def close(self) -> None:
        figures = [
            word
            for phrase in self.draft.phrases
            for kind, word in zip(phrase.kinds, phrase.words, strict=True)
            if kind in ("AMOUNT", "SUM", "STAKES")
        ]
        hand = self.hand
        hand.currency = hand.currency or next(
            filter(None, (currency_of(w.text) for w in figures)), None
        )
        if self.draft.said("chip"):
            return
        if any(_HAS_CENTS.search(word.text) for word in figures):
            hand.chip = CENT
        elif (larger := self._likely_chip()) > WHOLE:
            end = Stretch(self.draft.passage.end, self.draft.passage.end)
            wordings = (f"; chip {chip // WHOLE}" for chip in (WHOLE, larger))
            hand.chip = (
                larger if self.draft.either(end, "What is the smallest chip?", *wordings) else WHOLE
            )

    def _likely_chip(self) -> Chips:
        """Tournaments have no chips of 1. Nor, to go by what was paid, may a 5/10 game."""
        hand, draft = self.hand, self.draft
        stakes = [hand.small_blind or hand.small_bet or 0]
        paid = any(p.amount for p in draft.said("wins", "paid", "pays"))
        in_a_tournament = hand.tournament or hand.house in ("tda", "wsop-tournament")
        if not hand.partial or not (in_a_tournament or (paid and stakes[0])):
            return WHOLE
        money = (p for p in draft.phrases if p.topic in ("pot", "deed", "payment"))
        common = gcd(*stakes, *(amount for p in money for amount in p.values("AMOUNT", "SUM")))
        chips = (100, 25, 5) if in_a_tournament else (5,)
        return next(
            (chip * WHOLE for chip in chips if common and common % (chip * WHOLE) == 0), WHOLE
        )


_HAS_CENTS = re.compile(r"[.,][0-9]{1,2}(?![0-9kK])")
