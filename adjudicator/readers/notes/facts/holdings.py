"""Each player's cards, which the notes may give more than once and in more than one way."""

from collections import defaultdict

from adjudicator.model.cards import UNKNOWN, Cards, strangers
from adjudicator.model.events import Board, Catch, Deal, Muck, NoDiscard, Show
from adjudicator.model.floor_events import Incident, Mishap
from adjudicator.model.words import counted
from adjudicator.readers.notes.facts.cards import cards_in, is_a_figure, span_of_cards
from adjudicator.readers.notes.facts.shown import (
    check_was_shown,
    check_wording,
    is_before_the_discard,
)
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.rulebook.badugi import BADUGI

_BOARD = _PLAY = 5


class Holdings(Topic):
    def holds(self, phrase: Phrase) -> None:
        count = None if phrase.part("cards") else phrase.value("COUNT", "ALL_CARDS")
        if count and (phrase.mood is not Mood.FACT or "USES" in phrase.words[0]):
            self.draft.pass_over(phrase)  # `Wants to play all three`.
        elif self._may_count_those_that_play(phrase):
            question = "Is that how many cards play, or how many are held?"
            example = "Give all of the cards, or write it like 'Ann has only 3 cards'."
            raise self.draft.question(phrase, f"{question} {example}")
        elif count == self.draft.cards_dealt and is_before_the_discard(self.draft):
            self._each_player(phrase, NoDiscard)
        elif count and count < self.draft.cards_kept and phrase.stands_alone and "HAS" in phrase:
            self._add(phrase, Deal, phrase.players)
        elif "DOWN" in phrase:
            raise self.draft.question(phrase, "Were those cards shown?", "shows", "mucks")
        else:
            is_short = (phrase.value("COUNT") or self.draft.cards_kept) < self.draft.cards_kept
            if is_short and self.draft.game and self.draft.game.draws and not count:
                self._add(phrase, Deal, phrase.players)  # `Has only four cards, 7h 5d 4c 3s`.
            self._add(phrase, Show, phrase.players)

    def _may_count_those_that_play(self, phrase: Phrase) -> bool:
        """In Badugi `a three card` is a hand of four, of which one does not play."""
        draft, game = self.draft, self.draft.game
        if not (game and BADUGI in game.rankings and "COUNT" in phrase):
            return False
        told = draft.quote(phrase.whole).lower().split()
        is_a_count = {"only", "cards"} <= set(told)
        return bool(phrase.value("COUNT") < draft.cards_kept and not is_a_count)

    def dealt(self, phrase: Phrase) -> None:
        self._add(phrase, Deal, phrase.players)

    def dealt_to(self, phrase: Phrase) -> None:
        if "DEALER" in phrase and not self.draft.banked:
            raise self.draft.error(phrase, "The dealer has no hand in this game.", "a player")
        self._add(phrase, Deal, phrase.others or [self.draft.roster.banker(phrase.word("DEALER"))])

    def mucks(self, phrase: Phrase) -> None:
        if "IS" in phrase.before and not phrase.subject:
            raise self.draft.question(phrase, "Who mucked the hand, the player or the dealer?")
        self._add(phrase, Muck, phrase.players)

    def exposes(self, phrase: Phrase) -> None:
        """A whole hand that is `exposed` at the showdown was shown."""
        draft, cards = self.draft, cards_in(self.draft, phrase, usual=[1])
        shown = any(other.players == phrase.players for other in draft.said("holds"))
        at_the_end = draft.is_all_dealt and draft.said("pot", "main_pot")
        if len(cards) >= draft.cards_kept and at_the_end and not shown:
            self._add(phrase, Show, phrase.players)
            return
        for player in phrase.players:
            draft.add(phrase, Incident, Mishap.PLAYER_EXPOSED, player, cards)

    def makes(self, phrase: Phrase) -> None:
        """`close` holds the player to it, once the cards are known."""

    plays_board = makes

    def _add(self, phrase: Phrase, kind: type[Show | Deal | Muck], players: list[str]) -> None:
        draft = self.draft
        cards = cards_in(draft, phrase, usual=(draft.cards_kept, draft.cards_dealt))
        count = phrase.value("COUNT", "ALL_CARDS")
        if cards and count and count != len(cards):
            raise draft.error(phrase, f"That is not {counted(count, 'card')}.", "all the cards")
        both = "EACH" in (phrase.subject or ()) or "EVERYONE" in (phrase.subject or ())
        of_several = len(players) > 1 or "EVERYONE" in (phrase.subject or ())  # `They were Qs Qh`.
        if of_several and cards and not (both and all(card[1] == "?" for card in cards)):
            raise draft.error(phrase, "Whose cards are those?", "one player's name before them")
        if kind is Deal and 0 < len(cards) < draft.cards_dealt and "UNKNOWN" in phrase.after:
            raise draft.error(phrase.after, f"'{phrase.after.text}' is not understood.", "a card")
        if len(cards) - _BOARD in (draft.cards_kept, draft.cards_dealt) and self._lacks_a_board():
            draft.add(phrase, Board, None, cards[-_BOARD:])  # Run on from the hand.
            cards = cards[:-_BOARD]
        if cards:
            self.hand.hole_card_places.append(draft.passage.place(span_of_cards(phrase)))
        for player in players:
            event = draft.add(phrase, kind, player, cards or (UNKNOWN,) * (count or 0))
            if kind is not Muck:
                draft.point(event, span_of_cards(phrase))

    def _lacks_a_board(self) -> bool:
        draft = self.draft
        return not (draft.is_all_dealt or draft.said("street") or draft.each(Board))

    def close(self) -> None:
        draft = self.draft
        board = sum((board.cards for board in draft.each(Board)), ())
        by_player: defaultdict[str, list[Show]] = defaultdict(list)
        for show in draft.each(Show):
            by_player[show.player].append(show)
        for shows in by_player.values():
            for show in self._without_descriptions(shows, board):
                check_wording(draft, show, board)
                check_was_shown(draft, show)
        if self.hand.partial and not draft.banked:
            self._check_mucked_cards(by_player)
            self._count_omaha_cards()
            self._check_fits_the_game()
            self._complete_part_hands()
        for phrase in draft.said("makes", "plays_board"):
            self._announce(phrase)

    def _without_descriptions(self, shows: list[Show], board: Cards) -> list[Show]:
        """Drop what only describes a hand that is given in full: `Ah Kd, and hit an ace`."""
        draft, size = self.draft, self.draft.cards_kept
        if len(shows) == 1 or all(_is_plain(draft.source(show)) for show in shows):
            return shows
        fullest = max(shows, key=lambda s: (min(_known(s, 0), size), _known(s, 1), _known(s, 0)))
        for show in (show for show in shows if show is not fullest):
            phrase = draft.source(show)
            # A whole hand with no name before it may be another player's.
            may_use_the_board = len(show.cards) < size or phrase.subject or "PAIR" in phrase
            may_use_the_board = may_use_the_board and not (
                "POCKET" in phrase or "NICKNAME" in phrase
            )
            miscounted = not _known(show, 0) and len(show.cards) != len(fullest.cards)
            if (
                miscounted
                or is_a_figure(phrase)
                or strangers(show.cards, fullest.cards + board * bool(may_use_the_board))
            ):
                message = f"{show.player} already has other cards. Whose are these?"
                raise draft.error(span_of_cards(phrase), message, "a player's name before them")
            draft.remove(show)
        return [fullest]

    def _check_mucked_cards(self, shows: dict[str, list[Show]]) -> None:
        for muck in self.draft.each(Muck):
            phrase = self.draft.source(muck)
            shown = sum((show.cards for show in shows.get(muck.player, ())), ())
            if shown and not phrase.subject and strangers(muck.cards, shown):
                raise self.draft.error(phrase, "Who mucked those?", "a player's name before it")

    def _count_omaha_cards(self) -> None:
        """Five cards in every hand is five-card Omaha. In one hand, it may be a fouled one."""
        draft, game = self.draft, self.draft.game
        sizes = {event.player: len(event.cards) for event in draft.each(Show, Deal) if event.cards}
        larger = [size for size in sizes.values() if game and size in game.dealt[1:]]
        all_alike = len(sizes) > 1 and len(set(sizes.values())) == 1
        if larger and not (
            self.hand.hole_cards or all_alike or draft.cards_dealt in sizes.values()
        ):
            name, counts = draft.said("game")[0], (draft.cards_dealt, min(larger))
            wordings = [f"{count} card {draft.quote(name)}" for count in counts]
            self.hand.hole_cards = counts[
                draft.either(name, "How many cards are dealt?", *wordings)
            ]

    def _check_fits_the_game(self) -> None:
        """One hand with too many cards is dead. If they all have, it is some other game."""
        draft, game, shows = self.draft, self.draft.game, self.draft.each(Show)
        most = self.hand.hole_cards or max(game.dealt if game else [0])
        if game and len(shows) > 1 and all(len(show.cards) > most for show in shows):
            question = f"{game.name} is dealt {counted(most, 'card')}. Which game is it?"
            raise draft.question(draft.source(shows[0]), question)

    def _complete_part_hands(self) -> None:
        """Too few cards at the showdown never just lose. The rest are unknown, and asked for."""
        draft, shows = self.draft, self.draft.each(Show)
        betting = draft.said("calls", "bets", "raises", "checks", "folds", "posts")
        is_a_showdown = draft.has_no_board and len({show.player for show in shows}) > 1
        if betting and not (is_a_showdown or draft.said("board", "on_board", "wins", "paid")):
            return  # A card may be shown in the middle of the play.
        done = {n for p in draft.said("wins", "paid", "mucks") for n in p.others or p.players}
        for show in shows:
            own = {card for other in shows if other.player == show.player for card in other.cards}
            if max(len(own), len(show.cards)) >= draft.cards_kept or self._are_all_that_play(show):
                continue
            phrase = draft.source(show)
            cut_short = "PLAYER" in phrase.after or is_a_figure(phrase)
            if cut_short or (phrase.subject and _comes_among_cards(phrase.subject)):
                message = f"Is that all of {show.player}'s hand? Give each hand in full."
                raise draft.error(phrase.whole, message, "a whole hand")
            if show.player not in done:
                show.cards += (UNKNOWN,) * (draft.cards_kept - len(show.cards))

    def _are_all_that_play(self, show: Show) -> bool:
        """A stud hand is often told as its best five, which will not do for both halves."""
        game = self.draft.game
        return bool(game and game.upcards and not game.hilo and len(show.cards) == _PLAY)

    def _announce(self, phrase: Phrase) -> None:
        """Someone who is said to have a hand is in it, even if the cards are not given."""
        draft, name = self.draft, phrase.value("HAND_NAME") or None
        if draft.game and draft.game.is_for_low:
            name = None  # `A wheel` is no claim to a straight.
        is_theirs = phrase.subject is not None or phrase.before.among("SAYS CLAIMS")
        known = {event.player for event in (*draft.each(Show, Muck), *draft.each(Deal, Catch))}
        draft.pass_over(phrase)
        if is_theirs and phrase.mood is not Mood.QUESTION:
            for player in (p for p in phrase.players if p not in (*known, THE_DEALER)):
                draft.add(phrase, Show, player, (UNKNOWN,) * draft.cards_kept)
                draft.passed_over.discard(phrase)
        is_a_claim = phrase.mood in (Mood.FACT, Mood.CLAIM) and "MADE" not in phrase
        is_exact = not phrase.after.among("ON HAND_NAME")  # Not `trips on board`.
        if name and is_a_claim and is_exact and (is_theirs or "CARDS" in phrase.before):
            for show in (show for show in draft.each(Show) if show.player in phrase.players):
                show.announced = show.announced or name
                draft.passed_over.discard(phrase)


def _comes_among_cards(subject: Phrase) -> bool:
    """A stray word within a row of cards looks like a player with a part of a hand."""
    row = subject.preceding
    one_by_one = row and row.is_just("COMMA") and row.before.card_count == 1
    return bool(one_by_one) or subject.before.among("CARDS RANKS")


def _known(show: Show, part: int) -> int:
    """How many of the ranks (0) or the suits (1) are given."""
    return sum(card[part] != "?" for card in show.cards)


def _is_plain(phrase: Phrase) -> bool:
    """Two such statements that differ are evidence that the cards were changed."""
    by_name = phrase.subject is not None and "HE" not in phrase.subject
    return by_name and phrase.stands_alone and "CARDS" in phrase and phrase.mood is Mood.FACT
