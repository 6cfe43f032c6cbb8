"""The community cards."""

from adjudicator.model.cards import UNKNOWN, Cards, strangers
from adjudicator.model.events import Board, Discard, Show, Street
from adjudicator.model.hand import ExtraBoard
from adjudicator.model.words import counted
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.cards import cards_in, is_one_list, named_cards
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase

_FLOP, _WHOLE = 3, 5
_NOT_OF_ONE_SUIT = ("offsuit", "off suit", "unsuited")


def find_unlabelled_boards(draft: Draft) -> None:
    """Five cards that are not said to be anybody's are the board."""
    for phrase in () if draft.has_no_board else draft.said("holds", "dealt"):
        whose = phrase.subject and phrase.subject.rule != "bystander" and "ME" not in phrase.subject
        could_be_a_hand = draft.cards_dealt >= _WHOLE and not phrase.before.among("IS OF BOARD")
        if whose or phrase.part("players") or could_be_a_hand or "COUNT" in phrase:
            continue
        if len(named_cards(phrase, [_WHOLE])) in (_WHOLE, 2 * _WHOLE):
            phrase.topic, phrase.rule = "board", "board"


def find_bare_streets(draft: Draft) -> None:
    """`Flop` on its own says that the flop was dealt, and leaves the cards unknown."""
    if draft.is_all_dealt:
        return
    given = {"pre-flop", *(phrase.value("STREET") for phrase in draft.said("street"))}
    for phrase in draft.phrases:
        set_apart = phrase.before.among("STOP COMMA THEN") and phrase.after.among("STOP COMMA")
        if phrase.is_just("STREET") and set_apart and phrase.words[0].senses["STREET"] not in given:
            phrase.topic, phrase.rule, phrase.kinds = "board", "street", ("STREET",)
    if not draft.said("street", "street_after_card", "holds", "wrong_burn"):
        _place_the_street_of_a_bet(draft)


def _place_the_street_of_a_bet(draft: Draft) -> None:
    """`Ann bets 4 on the turn` says that the turn was dealt, and before the bet."""
    moments = [p for p in draft.said("moment") if "ON" in p and p.value("STREET") != "pre-flop"]
    for moment in moments[:1] if len(moments) == 1 else ():
        told = [phrase for phrase in draft.phrases if phrase.sentence is moment.sentence]
        if any(phrase.rule == "bets" for phrase in told):
            moment.topic, moment.rule = "board", "street"
            draft.phrases.remove(moment)
            draft.phrases.insert(
                draft.phrases.index(next(p for p in told if p is not moment)), moment
            )


class Boards(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._without_a_flush: set[str] = set()

    def board(self, phrase: Phrase) -> None:
        draft, cards = self.draft, cards_in(self.draft, phrase, usual=[_WHOLE])
        if "EXTRA_BOARD" in phrase:
            self.hand.extra_board = ExtraBoard(phrase.value("EXTRA_BOARD"))
        if len(cards) == 2 * _WHOLE and self._has_two_boards():
            draft.add(phrase, Board, None, cards[:_WHOLE])
            draft.add(phrase, Board, None, cards[_WHOLE:], run=1)
            return
        if "BOARD" not in phrase and len(cards) != _WHOLE:
            raise draft.error(phrase, f"Is '{draft.quote(phrase)}' a board?", "five cards")
        run = self._run_of(phrase)
        if not (draft.banked or (run and "CARDS" in phrase)):
            self._check_count(phrase, "board", cards, usual=(3, 4, _WHOLE))
        draft.add(phrase, Board, None, cards, run)
        self.hand.no_flush |= "RAINBOW" in phrase and len(cards) == _WHOLE

    def _has_two_boards(self) -> bool:
        words = (word for phrase in self.draft.phrases for word in phrase.words)
        return any("EXTRA_BOARD" in word or word.text.lower() == "boards" for word in words)

    def _run_of(self, phrase: Phrase) -> int:
        if "RUN" in phrase:
            return int(phrase.value("RUN"))
        whole = [board for board in self.draft.each(Board) if len(board.cards) == _WHOLE]
        return len(whole) if len(whole) == 1 and self._has_two_boards() else 0

    def on_board(self, phrase: Phrase) -> None:
        """`Ann has aces on K 9 5 3 2`."""
        cards = cards_in(self.draft, phrase, usual=[_WHOLE])
        if not _FLOP <= len(cards) <= _WHOLE:
            message = f"Is '{self.draft.quote(phrase)}' the board?"
            raise self.draft.error(phrase, message, "five cards")
        self.draft.add(phrase, Board, None, cards)
        self.hand.no_flush |= "RAINBOW" in phrase and len(cards) == _WHOLE

    def street(self, phrase: Phrase) -> None:
        """A rainbow flop can still end in a flush, so that word tells nothing here."""
        street: Street | None = Street(phrase.value("STREET"))
        if street is Street.PREFLOP:
            self.first_board_card(phrase)
            return
        size = _FLOP if street is Street.FLOP else 1
        # Courchevel's flop may be told with the card that came before it, or without.
        sizes = (size, size - self._cards_before_the_flop()) if street is Street.FLOP else (size,)
        cards = cards_in(self.draft, phrase, usual=sizes) or (UNKNOWN,) * size
        if len(cards) == _WHOLE and "AND" in phrase:  # `The flop was ..., followed by 2s and 7h`.
            street = None
        else:
            self._check_count(phrase, phrase.value("STREET"), cards, usual=sizes)
        self.draft.add(phrase, Board, street, cards, phrase.value("RUN") or 0, "EARLY" in phrase)

    def miscounted_street(self, phrase: Phrase) -> None:
        """`The flop came with four cards`."""
        street, count = Street(phrase.value("STREET")), phrase.value("COUNT")
        if street is Street.PREFLOP or not 0 < count <= _WHOLE:
            raise self.draft.error(phrase, "Which cards are those?", "a street and its cards")
        self.draft.add(phrase, Board, street, (UNKNOWN,) * count)

    def first_board_card(self, phrase: Phrase) -> None:
        if not self._cards_before_the_flop():
            raise self.draft.error(phrase, "No cards come before the flop.", "a player's name")
        cards = cards_in(self.draft, phrase, usual=[1]) or (UNKNOWN,)
        self._check_count(phrase, "deal before the flop", cards, usual=(1,))
        self.draft.add(phrase, Board, Street.PREFLOP, cards, phrase.value("RUN") or 0)

    def _cards_before_the_flop(self) -> int:
        return self.draft.game.rounds[0].board if self.draft.game else 0

    def street_after_card(self, phrase: Phrase) -> None:
        street = Street(phrase.value("STREET"))
        if street not in (Street.TURN, Street.RIVER):
            raise self.draft.error(phrase, "Give the whole flop.", "three cards")
        self.draft.add(phrase, Board, street, phrase.value("ONE_CARD"))

    def _check_count(self, phrase: Phrase, what: str, cards: Cards, usual: tuple[int, ...]) -> None:
        """A wrong number of cards is a dealer's error only if it cannot be a misreading."""
        ends = "STOP COMMA" if len(cards) > max(usual) else "STOP"
        set_apart = phrase.after.among(ends) and len(phrase.part("cards")) == 1
        name = phrase.following if phrase.following and phrase.following.deed else None
        runs_into_cards = name and name.deed and name.deed.kinds[0] == "CARDS" and what == "board"
        is_usual = len(cards) in usual and not (runs_into_cards and len(cards) < _WHOLE)
        if is_usual or set_apart or (is_one_list(phrase) and phrase.stands_alone):
            return
        message = f"That gives the {what} {counted(len(cards), 'card')}. If so, end it with ';'."
        raise self.draft.error(phrase, message, f"the cards of the {what}")

    def no_flush(self, phrase: Phrase) -> None:
        """`Ann has no flush` says nothing of the others."""
        draft = self.draft
        hands_follow = any(other.start > phrase.start for other in draft.said("holds"))
        after_a_hand = any(p.end < phrase.start for p in draft.beside(phrase, "holds", "makes"))
        is_bare = phrase.words[0].text.lower() == "no flush"
        of_a_player = (
            is_bare
            and phrase.players
            and (
                (phrase.before.among("HAS WITH MADE PLAYER SEAT BUT") and "IS" not in phrase.before)
                or (after_a_hand and (hands_follow or "AND" in phrase.before))
            )
        )
        so_far = sum(len(board.cards) for board in draft.each(Board))
        if draft.has_no_board and ("RAINBOW" in phrase or of_a_player):
            self._without_a_flush.update(phrase.players)
            draft.pass_over(phrase)
        elif of_a_player or ("RAINBOW" in phrase and 0 < so_far < _WHOLE):
            draft.pass_over(phrase)
        else:
            self.hand.no_flush = True

    def close(self) -> None:
        if self.draft.has_no_board:
            self._close_with_no_board()
        self._drop_repeats()
        self._join_streets()
        draft, boards = self.draft, self.draft.each(Board)
        made = (phrase for phrase in draft.said("makes") if phrase.mood is Mood.FACT)
        self.hand.no_flush &= all(phrase.value("HAND_NAME") != "flush" for phrase in made)
        runs = {board.run for board in boards}
        if runs and 0 not in runs:
            raise draft.question(draft.source(boards[0]), "What is the first board?")
        is_over = draft.said("holds", "wins") and sum(len(b.cards) for b in boards) >= _WHOLE
        if self.hand.extra_board and runs == {0} and is_over and not draft.said("mishap"):
            raise draft.question(draft.source(boards[-1]), "What is the second board?")

    def _close_with_no_board(self) -> None:
        draft, game = self.draft, self.draft.game
        for board in draft.each(Board):
            if game and board.street not in game.streets:
                message = f"{game.name} has no board. Whose cards are those?"
                raise draft.error(draft.source(board), message, "a player's name before them")
        for phrase in draft.said("holds"):
            if any(word.text.lower() in _NOT_OF_ONE_SUIT for word in phrase.words):
                self._without_a_flush.update(phrase.players)
        with_no_suits = {s.player for s in draft.each(Show) if any("?" in c for c in s.cards)}
        if with_no_suits and with_no_suits <= self._without_a_flush:
            self.hand.no_flush = True
            draft.passed_over -= set(draft.said("no_flush"))

    def _drop_repeats(self) -> None:
        """In prose, `the river was the Kh` may only repeat a part of the board."""
        draft = self.draft
        boards = [board for board in draft.each(Board) if board.run == 0 and not board.early]
        whole = next((b for b in boards if not b.street and len(b.cards) == _WHOLE), None)
        for board in boards if whole else ():
            phrase = draft.source(board)
            is_plain = phrase.stands_alone and phrase.kinds[:1] in (("BOARD",), ("STREET",))
            if whole is None or board is whole or (is_plain and "IS" not in phrase):
                continue
            if strangers(board.cards, whole.cards):
                message = "That does not fit the board. For another, write 'second board'."
                raise draft.error(phrase, message, "cards of the board")
            draft.remove(board)

    def _join_streets(self) -> None:
        """Told afterwards, `the flop was ... and Ann discarded` does not say when she did."""
        draft = self.draft
        streets = [board for board in draft.each(Board) if board.street and not board.early]
        if [board.street for board in streets] != [Street.FLOP, Street.TURN, Street.RIVER]:
            return
        flop, turn, river = streets
        in_prose = any(
            phrase.value("DISCARDS", "THROWS") == "past" or not phrase.stands_alone
            for phrase in map(draft.source, draft.each(Discard))
        )
        if in_prose and draft.index(river) - draft.index(flop) == 2:
            draft.change(flop, Board, None, flop.cards + turn.cards + river.cards)
            draft.remove(turn)
            draft.remove(river)
