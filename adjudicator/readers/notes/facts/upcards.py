"""Stud's cards: which are face up, and on which street each came."""

from collections import defaultdict
from itertools import islice

from adjudicator.model.cards import UNKNOWN, Card, Cards, may_be, strangers, without
from adjudicator.model.events import (
    Action,
    Board,
    Catch,
    Deal,
    Muck,
    PutIn,
    Show,
    Street,
    Verb,
    Win,
)
from adjudicator.model.words import counted
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.cards import cards_in, named_cards, span_of_cards
from adjudicator.readers.notes.facts.streets import Streets, round_named
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase

_DOWN, _UP = 2, 4  # Cards: the first two, and then one on each street but the last.
_BETTING = ("brings_in", "completes", "bets", "raises", "calls", "checks", "says", "puts_in")
_MID_HAND = ("who_opens", "brings_in", "completes", "catches", "upcards", "upcards_follow", "round")


def find_upcards(draft: Draft) -> None:
    """A few cards are a part of a hand at the showdown, and otherwise the ones that are up."""
    held = draft.said("holds", "dealt", "dealt_to")
    sizes = {phrase: len(named_cards(phrase, [1])) for phrase in held}
    for phrase in (phrase for phrase in held if 0 < sizes[phrase] <= _UP):
        if "UP" in phrase or "DOWN" in phrase:
            phrase.rule = "upcards" if "UP" in phrase else "downcards"
        elif phrase.rule != "holds":
            phrase.rule = "first_cards"
    if draft.is_complete:
        return
    is_decided = draft.said("pot", "main_pot", "total", "wins", "paid", "split")
    is_one_each = max(sizes.values(), default=0) == 1
    is_in_play = draft.said(*_MID_HAND) or (
        not is_decided and (is_one_each or draft.said("bets", "checks"))
    )
    shown: set[str] = set()
    for phrase in held:
        if sizes[phrase] > _UP:
            phrase.rule, phrase.players = "holds", phrase.others or phrase.players
            shown.update(phrase.players)
        elif (
            phrase.rule == "holds"
            and sizes[phrase] == 1
            and phrase.before.senses.get("ROUND") == _UP
        ):
            phrase.rule = "catches" if phrase.players and not phrase.subject else "unmarked_cards"
        elif phrase.rule == "holds" and sizes[phrase] and is_in_play:
            phrase.rule = "unmarked_cards" if shown.isdisjoint(phrase.players) else "holds"


class Upcards(Topic):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._streets = Streets(draft)
        self._named: int | None = None  # The round last named, until a later one is implied.
        self._up: defaultdict[str, list[Catch]] = defaultdict(list)
        self._down: defaultdict[str, list[Deal | Catch]] = defaultdict(list)

    @property
    def _due(self) -> int:
        """How many upcards each player has by now."""
        return min(self._streets.reached + 1, _UP)

    def round(self, phrase: Phrase) -> None:
        self._named = max(0, (round_named(self.draft, phrase) or 0) - ("BEFORE" in phrase))
        self._streets.name(self._named, phrase)

    def upcards_follow(self, phrase: Phrase) -> None:
        """`find_upcards` has seen to this heading."""

    def who_opens(self, phrase: Phrase) -> None:
        """A ruling in the middle of a hand says so. `close` checks that it can."""

    def community_card(self, phrase: Phrase) -> None:
        draft, cards = self.draft, cards_in(self.draft, phrase, usual=[1])
        if len(cards) != 1:
            raise draft.error(phrase, "Stud has one community card at most.", "one card")
        self._streets.reach(_UP, phrase, self._before_the_showdown())
        marks = self._streets.marks
        if marks[-1].cards not in ((), cards):
            raise draft.error(phrase, "Stud has one community card at most.", "one card")
        marks[-1] = draft.change(marks[-1], Board, Street.SEVENTH, cards)

    def _before_the_showdown(self) -> int | None:
        last_mark = max(map(self.draft.index, self._streets.marks), default=-1)
        ends = map(self.draft.index, self.draft.each(Show, Muck))
        return next((at for at in ends if at > last_mark), None)

    def first_cards(self, phrase: Phrase) -> None:
        """`Dealt to Ann: Ah 2c 5d` ends with the door card, as a site prints it."""
        player, cards = self._whose(phrase)
        if len(cards) == 1:
            self.catches(phrase)
        elif len(cards) > _DOWN + self._due:
            raise self._which_are_up(phrase)
        else:
            self._with_the_hole_cards(phrase, player, cards)

    def catches(self, phrase: Phrase) -> None:
        player, cards = self._whose(phrase)
        up = self._board_of(player)
        if not self.hand.partial:
            is_up = "UP" in phrase or ("DOWN" not in phrase and self._streets.reached < _UP)
            self.draft.add(phrase, Catch, player, cards, is_up)
        elif "DOWN" in phrase or (_UP in (len(up), self._streets.reached) and "UP" not in phrase):
            self._last_card(phrase, player, cards)
        else:
            # With no street named and none of the player's cards given, it cannot be the door card.
            if not up and self._named is None and "CATCHES" in phrase and "UP" not in phrase:
                raise self.draft.question(phrase, "On which street? Name it first.")
            if self._named and up[-1:] == (UNKNOWN,):  # The door card was given by itself.
                up = up[:-1]
            unseen = self._due - len(cards) - len(up)
            self._lay_out(phrase, player, (*up, *[UNKNOWN] * unseen, *cards))

    def upcards(self, phrase: Phrase) -> None:
        """They are the player's whole board, unless only the latest can be meant."""
        player, cards = self._whose(phrase)
        board, door = self._board_of(player), "door" in self.draft.quote(phrase).lower()
        if door and len(cards) == 1:
            self._lay_out(phrase, player, (*cards, *(board[1:] or [UNKNOWN] * (self._due - 1))))
        elif len(cards) == 1 and (self._due > len(board) or strangers(cards, board)):
            unseen = self._due - 1 - len(board)
            self._lay_out(phrase, player, (*board, *[UNKNOWN] * unseen, *cards))
        elif len(cards) >= len(board):
            if self._named is not None and len(cards) < self._due:
                raise self._which_are_up(phrase)
            self._lay_out(phrase, player, _in_the_order_dealt(cards, board))
        elif strangers(cards, board):
            raise self._which_are_up(phrase)

    def downcards(self, phrase: Phrase) -> None:
        player, cards = self._whose(phrase)
        is_the_last = len(cards) == 1 and (self._up[player] or self._streets.reached)
        if "DEALT" in phrase and not is_the_last:
            self._deal(phrase, player, cards)
        elif len(cards) == 1 and (len(self._board_of(player)) == _UP or "DEALT" in phrase):
            self.catches(phrase)
        elif len(cards) not in (_DOWN, _DOWN + 1):
            message = f"Does {player} really have {counted(len(cards), 'card')} down?"
            raise self.draft.error(phrase, message, "two or three cards")
        elif len(cards) > _DOWN or "SHOWS" in phrase:
            self._turn_over(phrase, player, cards)
        else:
            self._deal(phrase, player, cards)

    def unmarked_cards(self, phrase: Phrase) -> None:
        player, cards = self._whose(phrase)
        board = self._board_of(player)
        round_ = 0 if self._is_third_street(phrase) else self._named
        if len(board) == _UP and strangers(cards, board):
            is_the_last = len(cards) == 1 and "SHOWS" not in phrase
            (self._last_card if is_the_last else self._turn_over)(phrase, player, cards)
        elif round_ == _UP and len(cards) < _UP:
            raise self._which_are_up(phrase)
        elif round_ is not None and len(cards) == _DOWN + round_ + 1:
            self._with_the_hole_cards(phrase, player, cards)
        elif round_ is not None and len(cards) > round_ + 1:
            raise self._which_are_up(phrase)
        else:
            self.upcards(phrase)
            if round_ is None and len(cards) > _DOWN:
                self.draft.assume("The cards that are given are all face up.")

    def _is_third_street(self, phrase: Phrase) -> bool:
        asked = (p.value("WHO_OPENS") == "bring-in" for p in self.draft.said("who_opens"))
        to_come = (p.start > phrase.start for p in self.draft.said("brings_in", "completes"))
        return not self._streets.reached and (any(asked) or any(to_come))

    def _whose(self, phrase: Phrase) -> tuple[str, Cards]:
        players = phrase.others or phrase.players
        if len(players) != 1 or not phrase.part("cards"):
            message = "Whose cards are those, and which are they?"
            raise self.draft.error(phrase, message, "one player's name, and then the cards")
        return players[0], cards_in(self.draft, phrase, usual=[1])

    def _which_are_up(self, phrase: Phrase) -> Exception:
        question = "Which cards are face up? Write them like 'Ann has Ah 2c down, 5d 9c up'."
        return self.draft.question(span_of_cards(phrase), question)

    def _board_of(self, player: str) -> Cards:
        return tuple(card for catch in self._up[player] for card in catch.cards)

    def _with_the_hole_cards(self, phrase: Phrase, player: str, cards: Cards) -> None:
        self._deal(phrase, player, cards[:_DOWN])
        if cards[_DOWN:]:
            self._lay_out(phrase, player, cards[_DOWN:])
            self.draft.assume("Each player's first two cards are the ones that are face down.")

    def _deal(self, phrase: Phrase, player: str, cards: Cards) -> None:
        draft = self.draft
        if self._down[player]:
            if strangers(cards, self._down[player][0].cards):
                raise draft.error(phrase, f"{player} already has other cards down.", "those cards")
            return
        self._hide(phrase, player, draft.add(phrase, Deal, player, cards))

    def _last_card(self, phrase: Phrase, player: str, cards: Cards) -> None:
        if len(cards) > 1:
            raise self._which_are_up(phrase)
        self._streets.reach(_UP, phrase)
        self._hide(phrase, player, self.draft.add(phrase, Catch, player, cards))

    def _hide(self, phrase: Phrase, player: str, event: Deal | Catch) -> None:
        self._down[player].append(event)
        self.hand.hole_card_places.append(self.draft.passage.place(span_of_cards(phrase)))

    def _turn_over(self, phrase: Phrase, player: str, cards: Cards) -> None:
        """`close` adds the upcards, which may be given after these."""
        self.hand.hole_card_places.append(self.draft.passage.place(span_of_cards(phrase)))
        self.draft.add(phrase, Show, player, cards)

    def _lay_out(self, phrase: Phrase, player: str, board: Cards) -> None:
        """`board` is all of the player's upcards. Some may have been given already."""
        draft, known = self.draft, self._board_of(player)
        if len(board) > _UP + ("CATCHES" in phrase and "UP" in phrase):
            raise self._which_are_up(phrase)
        if not all(map(may_be, board, known)):
            message = f"{player} already has other cards up. Whose are these?"
            raise draft.error(span_of_cards(phrase), message, "a player's name before them")
        if len(board) > self._streets.reached + 1:
            self._imply_street(phrase, len(board) - 1)
        merged = map(_better_known, board, known)
        for catch in self._up[player]:
            catch.cards = tuple(islice(merged, len(catch.cards)))
        if new := board[len(known) :]:
            self._up[player].append(draft.add(phrase, Catch, player, new, True))
            draft.point(self._up[player][-1], span_of_cards(phrase))

    def _imply_street(self, phrase: Phrase, number: int) -> None:
        """With no earlier street told, any bets are those of the one that the cards show."""
        draft, streets, self._named = self.draft, self._streets, None
        if not draft.said(*_BETTING):
            streets.reached = number
        elif streets.reached or any(self._up.values()) or draft.said("brings_in", "completes"):
            streets.reach(number, phrase, self._before_the_showdown())
        else:
            streets.reach(number, phrase, streets.before_the_betting(None))

    def close(self) -> None:
        draft = self.draft
        if not (draft.game and draft.game.upcards and self.hand.partial):
            return
        for phrase in draft.said("who_opens"):
            if not any(self._up.values()):
                question = "Which cards are face up? Write them like 'Ann 2c up; Ben Kd up'."
                raise draft.question(phrase, question)
        for deal in draft.each(Deal):
            is_at_the_end = len(deal.cards) > _DOWN + 1 and draft.each(Show, Win)
            if "COUNT" in draft.source(deal) and not is_at_the_end:
                question = "How many are face down? Write it like 'Dealt to Ann: ?? ?? ?? down'."
                raise draft.question(draft.source(deal), question)
        self._show_whole_hands()
        for phrase in draft.said("wins") if any(self._up.values()) else ():
            if phrase.mood is Mood.QUESTION and not draft.each(Show):
                raise draft.question(phrase, "What are the downcards? Give each hand in full.")
        shared = sum((board.cards for board in draft.each(Board)), ())
        for show in draft.each(Show):
            board = self._board_of(show.player)
            if draft.source(show).rule != "holds":
                if len(board) < _UP:
                    raise self._which_are_up(draft.source(show))
                show.cards = (*show.cards[:_DOWN], *board, *show.cards[_DOWN:])
            elif len(show.cards) > draft.cards_kept:
                show.cards = without(show.cards, shared)
            elif len(show.cards) == draft.cards_kept - 1:
                last = [event for event in self._down[show.player] if isinstance(event, Catch)]
                show.cards += strangers(last[0].cards, show.cards) if last else ()

    def _show_whole_hands(self) -> None:
        """Beside a community card, `Ah 2c down and 5d 9c Kd 3s up` is a hand at the showdown."""
        draft = self.draft
        done = {event.player for event in draft.each(Show, Muck)}
        done |= {action.player for action in draft.each(Action) if action.verb is Verb.FOLD}
        done |= {put_in.player for put_in in draft.each(PutIn) if put_in.folded}
        for player, down in self._down.items():
            cards = sum((event.cards for event in down), ())
            is_whole = len(cards) + len(self._board_of(player)) == draft.cards_kept
            is_held = down and not any("DEALT" in draft.source(event) for event in down)
            if is_whole and is_held and player not in done and not draft.said("who_opens"):
                draft.add(draft.source(down[0]), Show, player, cards)


def _in_the_order_dealt(cards: Cards, known: Cards) -> Cards:
    """A board may be read out from its highest card, though the earlier ones are known."""
    if all(map(may_be, cards, known)) or strangers(known, cards):
        return cards
    rest = iter(without(cards, known))
    return (*(next(rest) if card == UNKNOWN else card for card in known), *rest)


def _better_known(one: Card, other: Card) -> Card:
    return min(one, other, key=lambda card: card.count("?"))
