"""The community cards."""

from adjudicator.model.cards import UNKNOWN, Cards, strangers
from adjudicator.model.events import Board, Discard, Street
from adjudicator.model.hand import ExtraBoard
from adjudicator.model.words import counted
from adjudicator.readers.notes.facts.cards import cards_in, is_one_list
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrases import Phrase
from adjudicator.readers.notes.words.word import kinds

STREETS = {street.label: street for street in Street}

_WHOLE = 5


class Boards(Topic):
    def board(self, phrase: Phrase) -> None:
        draft = self.draft
        cards = cards_in(draft, phrase, usual=(_WHOLE,))
        if "EXTRA_BOARD" in phrase:
            self.hand.extra_board = ExtraBoard(phrase.value("EXTRA_BOARD"))
        if len(cards) == 2 * _WHOLE and (
            self.hand.extra_board or phrase.words[0].text.endswith("s")
        ):
            draft.add(phrase, Board, None, cards[:_WHOLE])
            draft.add(phrase, Board, None, cards[_WHOLE:], run=1)
            return
        run = phrase.value("RUN") or 0
        if "BOARD" not in phrase and len(cards) != _WHOLE:
            raise draft.error(phrase, f"Is '{draft.quote(phrase)}' a board?", "five cards")
        if not (len(cards) == _WHOLE or draft.banked or run):
            self._check_count(phrase, "board", cards, (3, 4))
        draft.add(phrase, Board, None, cards, run)
        self.hand.no_flush |= "RAINBOW" in phrase and len(cards) == _WHOLE

    def on_board(self, phrase: Phrase) -> None:
        """`Ann has aces on K 9 5 3 2`."""
        cards = cards_in(self.draft, phrase, usual=(_WHOLE,))
        if len(cards) < 3 and "AMOUNT" in phrase.words[-1] and len(phrase.words) == 2:
            self.draft.pass_over(phrase)  # `Floor on 6`.
            return
        if len(cards) not in (3, 4, _WHOLE):
            raise self.draft.error(
                phrase, f"Is '{self.draft.quote(phrase)}' the board?", "five cards"
            )
        self.draft.add(phrase, Board, None, cards)
        self.hand.no_flush |= "RAINBOW" in phrase and len(cards) == _WHOLE

    def street(self, phrase: Phrase) -> None:
        """A rainbow flop can still end in a flush, so that word tells nothing here."""
        street = STREETS[phrase.value("STREET")]
        if street is Street.PREFLOP:
            raise self.draft.error(phrase, "No cards come before the flop.", "a player's name")
        size = 3 if street is Street.FLOP else 1
        cards = cards_in(self.draft, phrase, usual=(size,)) or (UNKNOWN,) * size
        self._check_count(phrase, street.label, cards, (size,))
        self.draft.add(phrase, Board, street, cards, phrase.value("RUN") or 0, "EARLY" in phrase)

    def street_after_card(self, phrase: Phrase) -> None:
        street = STREETS[phrase.value("STREET")]
        if street not in (Street.TURN, Street.RIVER):
            raise self.draft.error(phrase, "Give the whole flop.", "three cards")
        self.draft.add(phrase, Board, street, phrase.value("ONE_CARD"))

    def _check_count(self, phrase: Phrase, what: str, cards: Cards, usual: tuple[int, ...]) -> None:
        """A wrong number of cards is a dealer's error only if it cannot be a misreading."""
        set_apart = phrase.after.among(kinds("STOP COMMA")) and len(phrase.part("cards")) == 1
        if len(cards) not in usual and not (
            set_apart or (is_one_list(phrase) and phrase.stands_alone)
        ):
            message = (
                f"That gives the {what} {counted(len(cards), 'card')}. If so, end it with ';'."
            )
            raise self.draft.error(phrase, message, f"the cards of the {what}")

    def no_flush(self, phrase: Phrase) -> None:
        """`Ann has no flush` says nothing of the others."""
        of_a_player = phrase.players and phrase.before.among(kinds("HAS WITH MADE PLAYER SEAT BUT"))
        boards = self.draft.each(Board)
        of_the_flop = "RAINBOW" in phrase and boards and sum(len(b.cards) for b in boards) < _WHOLE
        if of_a_player or of_the_flop:
            self.draft.pass_over(phrase)
        else:
            self.hand.no_flush = True

    def close(self) -> None:
        self._drop_repeats()
        self._join_streets()
        boards = self.draft.each(Board)
        runs = {board.run for board in boards}
        if runs and 0 not in runs:
            raise self.draft.question(self.draft.source(boards[0]), "What is the first board?")
        is_over = self.draft.said("holds", "wins") and sum(len(b.cards) for b in boards) >= _WHOLE
        if self.hand.extra_board and runs == {0} and is_over and not self.draft.said("mishap"):
            raise self.draft.question(self.draft.source(boards[-1]), "What is the second board?")

    def _drop_repeats(self) -> None:
        """In prose, `the river was the Kh` may only repeat a part of the board."""
        draft = self.draft
        boards = [board for board in draft.each(Board) if board.run == 0]
        whole = next((b for b in boards if not b.street and len(b.cards) == _WHOLE), None)
        for board in boards:
            phrase = draft.source(board)
            if not whole or board is whole or board.early:
                continue
            if (
                phrase.stands_alone
                and phrase.rule in ("board", "street")
                and len(phrase.words) == 2
            ):
                continue
            if strangers(board.cards, whole.cards):
                message = "That does not fit the board. For another, write 'second board'."
                raise draft.error(phrase, message, "cards of the board")
            draft.remove(board)

    def _join_streets(self) -> None:
        """Told afterwards, `the flop was... Ann discarded` does not say when she did."""
        draft = self.draft
        streets = [board for board in draft.each(Board) if board.street and not board.early]
        discards = [draft.source(discard) for discard in draft.each(Discard)]
        if [board.street for board in streets] != [Street.FLOP, Street.TURN, Street.RIVER]:
            return
        together = draft.index(streets[2]) - draft.index(streets[0]) == 2
        if together and any(phrase.value("DISCARDS", "THROWS") == "past" for phrase in discards):
            draft.change(streets[0], Board, None, sum((board.cards for board in streets), ()))
            draft.remove(streets[1])
            draft.remove(streets[2])
