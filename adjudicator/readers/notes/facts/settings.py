"""The stakes, the table's options and the headings."""

import re
from math import gcd

from adjudicator.model.cards import DECK
from adjudicator.model.hand import ExtraBoard, Kill, Structure
from adjudicator.model.money import CENT, WHOLE, Chips, show_amount
from adjudicator.readers.common.values import currency_of
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, kinds
from adjudicator.rulebook.games import Game
from adjudicator.rulebook.houses import HouseError, shipped_house
from adjudicator.rulebook.ranking import FiveCards

_OF_THE_GAME = kinds(
    "GAME OTHER_GAME HI_LO HIGH HIGH_ONLY SPLIT GAME_SUFFIX STRUCTURE TOURNAMENT CASH_GAME KILL "
    "BOMB_POT GAME_NOUN TABLE"
)
_HAS_CENTS = re.compile(r"[.,][0-9]{1,2}(?![0-9kK])")
_LIKE_A_DATE = re.compile(r"[0-3]?\d/[0-3]?\d")


class Settings(Topic):
    def game(self, phrase: Phrase) -> None:
        """`choose_game` has seen to these, as the game changes what other words mean."""

    other_game = hi_lo = high_only = structure = game

    def stakes(self, phrase: Phrase) -> None:
        """Away from the game, `12/14` may be a date and `150/150` a split."""
        word = phrase.words[0]
        at = phrase.sentence.index(word)
        near = [*phrase.sentence[max(0, at - 2) : at], phrase.after]
        if "/" in word.text and "-" in word.text:  # `10/20 - 240`.
            raise self.draft.error(phrase, "Where do the stakes end?", "';' after them")
        if phrase.stands_alone or any(other.among(_OF_THE_GAME) for other in near):
            self.hand.structure = self.hand.structure or self._usual_structure(phrase)
            if self.hand.structure:
                self.hand.set_stakes(*phrase.value("STAKES")[:2])
        elif _LIKE_A_DATE.fullmatch(word.text) and not phrase.players:
            self.draft.pass_over(phrase)
        else:
            message = f"Is {word.text} the stakes? Write them beside the game."
            raise self.draft.error(phrase, message, "the game and then its stakes")

    def _usual_structure(self, stakes: Phrase) -> Structure | None:
        """`Razz 4/8` is a limit game, and `stud 1-5` a spread."""
        game, (lower, upper, *others) = self.draft.game, stakes.value("STAKES")
        if not (game and game.usually_limit) or others or self.draft.said("structure"):
            return None
        is_a_spread = upper > 2 * lower and "-" in stakes.words[0].text
        return Structure.SPREAD_LIMIT if is_a_spread else Structure.LIMIT

    def ranking(self, phrase: Phrase) -> None:
        """What a player believes is only a mistake. Told as a fact, it makes another game."""
        game, rule = self.draft.game, phrase.value("RANKING")
        if game and phrase.mood is Mood.FACT:
            if rule == "trips over a straight" and game.deck != DECK:
                question = "Whether trips beat a straight is the house's rule, 'short_deck_ranks'."
                raise self.draft.question(phrase, f"{question} Set it there, and leave it out.")
            if rule in _untrue_of(game) or (rule.startswith("a full") and game.deck != DECK):
                question = f"That is not so in {game.name}. Which game is it?"
                raise self.draft.question(phrase, question)
        self.draft.pass_over(phrase)

    def blinds(self, phrase: Phrase) -> None:
        self.hand.small_blind, self.hand.big_blind = phrase.value("STAKES")[:2]

    def cap(self, phrase: Phrase) -> None:
        self.hand.cap = phrase.amount

    def chip(self, phrase: Phrase) -> None:
        if not phrase.amount:
            raise self.draft.error(phrase, "The smallest chip cannot be nothing.", "an amount")
        if "SMALLEST" not in phrase and not phrase.before.among(CLAUSE_ENDS, _OF_THE_GAME):
            message = f"Is {self.draft.quote(phrase)} the smallest chip?"
            raise self.draft.error(phrase, message, "'smallest chip' and an amount")
        self.hand.chip = phrase.amount

    def option(self, phrase: Phrase) -> None:
        hand = self.hand
        hand.tournament |= "TOURNAMENT" in phrase
        hand.bomb_pot |= "BOMB_POT" in phrase
        hand.big_blind_ante |= "BIG_BLIND_ANTE" in phrase
        if "EXTRA_BOARD" in phrase:
            hand.extra_board = ExtraBoard(phrase.value("EXTRA_BOARD"))
        if "KILL" in phrase:
            if not phrase.before.among(CLAUSE_ENDS, _OF_THE_GAME, "STAKES WITH"):
                raise self.draft.error(phrase, "Is it a kill pot? Write 'kill' beside the game.")
            hand.kill = Kill(phrase.value("KILL"))

    def status(self, phrase: Phrase) -> None:
        if "CANCELLED" in phrase and not phrase.stands_alone:
            raise self.draft.error(phrase, "Was the hand cancelled? Write 'hand cancelled'.")
        self.hand.cancelled |= "CANCELLED" in phrase
        self.hand.partial &= "COMPLETE" not in phrase
        self.hand.open_ended |= "OPEN_ENDED" in phrase
        self.hand.next_hand_started |= "NEXT_HAND" in phrase

    def label(self, phrase: Phrase) -> None:
        hand, (of, label) = self.hand, phrase.value("LABEL")
        if of == "hand":
            hand.id = label or None
        elif of == "table":
            hand.table = label or None
        elif of == "time":
            hand.time = label
        elif of == "currency":
            hand.currency = label.upper()
        else:
            hand.house = label
            hand.house_place = self.draft.passage.place(
                Stretch(phrase.end - len(label), phrase.end)
            )

    def table_number(self, phrase: Phrase) -> None:
        self.hand.table = phrase.words[-1].text

    def close(self) -> None:
        draft, hand = self.draft, self.hand
        figures = [
            word.text
            for phrase in draft.phrases
            for kind, word in zip(phrase.kinds, phrase.words, strict=True)
            if kind in ("AMOUNT", "SUM", "STAKES")
        ]
        hand.currency = hand.currency or next(filter(None, map(currency_of, figures)), None)
        self._apply_the_kill()
        if draft.said("chip"):
            return
        if any(map(_HAS_CENTS.search, figures)):
            hand.chip = CENT
        elif (larger := self._likely_chip()) > WHOLE:
            chips, end = (WHOLE, larger), Stretch(draft.passage.end, draft.passage.end)
            wordings = [f"; chip {chip // WHOLE}" for chip in chips]
            hand.chip = chips[draft.either(end, "What is the smallest chip?", *wordings)]

    def _apply_the_kill(self) -> None:
        """`4/8, kill pot` may be this pot, with higher limits, or only the kind of game."""
        draft, hand = self.draft, self.hand
        kills = [phrase for phrase in draft.said("option") if "KILL" in phrase]
        this_pot = [kill for kill in kills if draft.quote(kill).lower().endswith(("pot", "on"))]
        if not (this_pot and hand.small_bet and hand.big_bet) or draft.said("posts"):
            return
        halves = 3 if any(kill.value("KILL") == Kill.HALF for kill in kills) else 4
        killed = hand.small_bet * halves // 2, hand.big_bet * halves // 2
        limits = "/".join(map(show_amount, killed))
        if draft.either(this_pot[0], f"Is this pot {limits}?", "kill game", f"; limit {limits}"):
            hand.kill, (hand.small_bet, hand.big_bet) = None, killed

    def _likely_chip(self) -> Chips:
        """A tournament has no chips of 1. Nor, to go by what was paid, may a 5/10 game."""
        draft, hand = self.draft, self.hand
        stakes = hand.small_blind or hand.small_bet or 0
        if hand.tournament or _is_for_tournaments(hand.house):
            chips = [100 * WHOLE, 25 * WHOLE, 5 * WHOLE]
        else:
            chips = [5 * WHOLE] if stakes and draft.said_to_be_paid() else []
        money = [p.amount or 0 for p in draft.phrases if p.topic in ("pot", "deed", "payment")]
        common = gcd(stakes, *money) if hand.partial else 0
        return next((chip for chip in chips if common and common % chip == 0), WHOLE)


def _untrue_of(game: Game) -> tuple[str, ...]:
    if not game.is_for_low:
        return ()
    ranking = game.rankings[0]
    has_straights = isinstance(ranking, FiveCards) and "straight" in ranking.kinds
    aces = "aces high" if ranking.order.startswith("A") else "aces low"
    return aces, "straights are ignored" if has_straights else "straights count"


def _is_for_tournaments(house: str | None) -> bool:
    try:
        return house is not None and shipped_house(house).tournament
    except HouseError:
        return False  # The referee reports it.
