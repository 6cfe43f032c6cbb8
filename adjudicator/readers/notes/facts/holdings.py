"""Each player's cards, which the notes may give more than once and in more than one way."""

from adjudicator.model.cards import RANK_NAMES, UNKNOWN, Cards, plural, strangers
from adjudicator.model.events import Board, Deal, Muck, Show
from adjudicator.model.floor_events import Incident, Mishap
from adjudicator.model.words import counted
from adjudicator.readers.notes.facts.cards import cards_in, is_one_list, span_of_cards
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrases import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import kinds


class Holdings(Topic):
    @property
    def _dealt(self) -> int:
        game = self.draft.game
        return self.hand.hole_cards or (game.dealt[0] if game else 2)

    @property
    def _kept(self) -> int:
        game = self.draft.game
        return self._dealt - (game.discards if game else 0)

    def _cards(self, phrase: Phrase) -> Cards:
        cards = cards_in(self.draft, phrase, usual=(self._kept, self._dealt))
        count = phrase.value("COUNT", "ALL_CARDS")
        if cards and count and count != len(cards):
            raise self.draft.error(
                phrase, f"That is not {counted(count, 'card')}.", "all the cards"
            )
        if cards and len(phrase.players) > 1 and "?" not in "".join(cards):
            raise self.draft.error(
                phrase, "Whose cards are those?", "one player's name before them"
            )
        if cards:
            self.hand.hole_card_places.append(self.draft.passage.place(span_of_cards(phrase)))
        return cards or (UNKNOWN,) * (count or 0)

    def _add(self, phrase: Phrase, kind: type[Show | Deal | Muck], players: list[str]) -> None:
        cards = self._cards(phrase)
        for player in players:
            event = self.draft.add(phrase, kind, player, cards)
            if kind is not Muck:
                self.draft.point(event, span_of_cards(phrase))

    def holds(self, phrase: Phrase) -> None:
        count = None if phrase.part("cards") else phrase.value("COUNT", "ALL_CARDS")
        if count and (
            phrase.mood is not Mood.FACT or (phrase.words[0].text in ("playing", "using"))
        ):
            self.draft.pass_over(phrase)
        elif count and count < self._kept and phrase.stands_alone and "HAS" in phrase:
            self._add(phrase, Deal, phrase.players)
        else:
            self._add(phrase, Show, phrase.players)

    def dealt(self, phrase: Phrase) -> None:
        self._add(phrase, Deal, phrase.players)

    def dealt_to(self, phrase: Phrase) -> None:
        if "DEALER" in phrase and not self.draft.banked:
            raise self.draft.error(phrase, "The dealer has no hand in this game.", "a player")
        self._add(phrase, Deal, phrase.others or [self.draft.roster.banker(phrase.words[1])])

    def mucks(self, phrase: Phrase) -> None:
        if "IS" in phrase.before and not phrase.subject:
            raise self.draft.question(phrase, "Who mucked the hand, the player or the dealer?")
        self._add(phrase, Muck, phrase.players)

    def exposes(self, phrase: Phrase) -> None:
        """A whole hand that is `exposed` at the showdown was shown."""
        cards = cards_in(self.draft, phrase, usual=(1,))
        shown = any(p.players == phrase.players for p in self.draft.said("holds"))
        at_the_end = self.draft.said("board", "on_board") and self.draft.said("pot", "main_pot")
        if len(cards) >= self._kept and at_the_end and not shown:
            self._add(phrase, Show, phrase.players)
            return
        for player in phrase.players:
            self.draft.add(phrase, Incident, Mishap.PLAYER_EXPOSED, player, cards)

    def makes(self, phrase: Phrase) -> None:
        """`close` holds the player to it, once the cards are known."""

    plays_board = makes

    def close(self) -> None:
        by_player: dict[str, list[Show]] = {}
        for show in self.draft.each(Show):
            by_player.setdefault(show.player, []).append(show)
        for shows in by_player.values():
            for show in self._distinct(shows):
                self._check_wording(show)
                self._check_was_shown(show)
        if self.hand.partial and not self.draft.banked:
            self._complete_part_hands()
        for phrase in self.draft.said("makes", "plays_board"):
            self._announce(phrase)

    def _distinct(self, shows: list[Show]) -> list[Show]:
        """Drop what only describes a hand that is given in full: `Ah Kd, and had an ace`."""
        draft = self.draft
        if len(shows) == 1 or all(_is_plain(draft.source(show)) for show in shows):
            return shows
        fullest = max(
            shows, key=lambda show: (min(_ranks(show), self._kept), _suits(show), _ranks(show))
        )
        known = fullest.cards + self._board()
        for show in shows:
            phrase = draft.source(show)
            if show is fullest:
                continue
            counts = set(show.cards) == {UNKNOWN}
            wrong_count = counts and len(show.cards) != len(fullest.cards)
            another_hand = len(show.cards) >= self._kept and not phrase.subject and not counts
            if wrong_count or strangers(
                show.cards, fullest.cards if another_hand and "PAIR" not in phrase else known
            ):
                message = f"{show.player} already has other cards. Whose are these?"
                raise draft.error(span_of_cards(phrase), message, "a player's name before them")
            draft.remove(show)
        return [fullest]

    def _board(self) -> Cards:
        return sum((board.cards for board in self.draft.each(Board)), ())

    def _check_wording(self, show: Show) -> None:
        """Too many cards kill a hand, so they are believed only if they cannot be a misreading."""
        draft, phrase = self.draft, self.draft.source(show)
        span, parts = span_of_cards(phrase), phrase.part("cards")
        if not parts or not self.hand.partial or not draft.game:
            return
        if (
            len(show.cards) == self._kept == 2
            and "MAY_BE_ARTICLE" in parts[0][1]
            and "HAS" in phrase
        ) and len(parts) == 2:
            rank = show.cards[1][0]
            raise draft.question(span, "Is 'a' an ace?", f"A{rank}", f"{rank} ??")
        pocket = any(kind in phrase for kind in ("POCKET", "TWO", "COLOUR", "WITH"))
        for rank in phrase.values("PAIR", "PLURAL") if not pocket else ():
            if rank in "".join(card[0] for card in self._board()):
                question = (
                    f"There is a {RANK_NAMES[rank]} on the board. What does {show.player} hold?"
                )
                raise draft.question(span, question, f"pocket {plural(rank)}", f"{rank} ??")
        most = self._dealt if draft.game.discard_optional or draft.banked else self._kept
        if len(show.cards) > max(most, self._allowed()) and not self._surely_held(show, phrase):
            message = f"Does {show.player} really hold {counted(len(show.cards), 'card')}?"
            raise draft.error(span, f"{message} If so, give each with its suit.", "the cards held")

    def _allowed(self) -> int:
        game = self.draft.game
        return max(game.dealt) if game and not game.discards and not self.hand.hole_cards else 0

    def _surely_held(self, show: Show, phrase: Phrase) -> bool:
        parts = phrase.part("cards")
        if len(show.cards) > self._dealt + 1 and not phrase.stands_alone:
            return False
        if parts[0][1].text.startswith("as ") and not parts[0][1].text.islower():
            return False
        if self.draft.beside(phrase, "does_not_discard"):
            return len(show.cards) == self._dealt
        plainly = is_one_list(phrase) and not self.draft.beside(phrase, "discards")
        return plainly and not ("AND" in phrase and not phrase.after.among(kinds("STOP COMMA AND")))

    def _check_was_shown(self, show: Show) -> None:
        """`Ann had aces but mucked` tells of cards that nobody saw. A tabled hand stays live."""
        draft, phrase = self.draft, self.draft.source(show)
        if draft.banked:
            return
        tabled = "SHOWS" in phrase or "FACE_UP" in phrase
        mucks = [muck for muck in draft.each(Muck) if muck.player == show.player]
        cards, verb = " ".join(show.cards), phrase.words[0].text.lower()
        span = Stretch(min(phrase.opener.start or phrase.start, phrase.start), phrase.end)
        if draft.beside(phrase, "folds") or (draft.beside(phrase, "mucks") and not tabled):
            unseen = True
        elif phrase.mood is Mood.DENIAL and phrase.before.among(kinds("NOT")):
            raise draft.error(
                span, f"Give the cards that {show.player} does have.", "the cards held"
            )
        elif (mucks and "HAS" in phrase and not tabled) or _is_hearsay(phrase, verb):
            question = f"Did {show.player} show {cards}?"
            unseen = bool(draft.either(span, question, f"shows {cards}", f"mucks {cards}"))
        else:
            return
        if unseen:
            draft.change(show, Muck, show.player, show.cards)

    def _complete_part_hands(self) -> None:
        """Too few cards at the showdown never just lose. The rest are unknown, and asked for."""
        draft = self.draft
        shows = draft.each(Show)
        betting = draft.said("calls", "bets", "raises", "checks", "folds", "posts")
        for show in shows:
            own = {card for other in shows if other.player == show.player for card in other.cards}
            in_play = betting and not draft.said("board", "on_board", "wins", "paid")
            accounted_for = any(
                show.player in (phrase.others or phrase.players)
                for phrase in draft.said("wins", "paid", "mucks")
            )
            if max(len(show.cards), len(own)) < self._kept and not in_play and not accounted_for:
                show.cards += (UNKNOWN,) * (self._kept - len(show.cards))

    def _announce(self, phrase: Phrase) -> None:
        """Someone who is said to have a hand is in it, even if the cards are not given."""
        draft = self.draft
        told: list[Show | Muck | Deal] = [*draft.each(Show), *draft.each(Muck), *draft.each(Deal)]
        claimed = phrase.mood in (Mood.FACT, Mood.CLAIM) and "MADE" not in phrase
        used = False
        for player in phrase.players:
            own = [event for event in told if event.player == player]
            is_theirs = phrase.subject or phrase.before.among(kinds("SAYS CLAIMS"))
            if not own and is_theirs and player != THE_DEALER and phrase.mood is not Mood.QUESTION:
                own = [draft.add(phrase, Show, player, (UNKNOWN,) * self._kept)]
                used = True
            for show in own:
                if isinstance(show, Show) and claimed and _is_own_claim(phrase):
                    show.announced = show.announced or phrase.value("HAND_NAME") or None
                    used |= bool(show.announced)
        if not used:
            draft.pass_over(phrase)


def _ranks(show: Show) -> int:
    return sum(card[0] != "?" for card in show.cards)


def _suits(show: Show) -> int:
    return sum(card[1] != "?" for card in show.cards)


def _is_plain(phrase: Phrase) -> bool:
    """Two such statements that differ are evidence that the cards were changed."""
    by_name = phrase.subject is not None and "HE" not in phrase.subject
    return by_name and phrase.stands_alone and "CARDS" in phrase and phrase.mood is Mood.FACT


def _is_hearsay(phrase: Phrase, verb: str) -> bool:
    """In `claims a flush with Ah Kh`, only the flush is in dispute."""
    if phrase.mood is Mood.QUESTION:
        return verb in ("have", "show", "hold")
    takes_them_as_given = (
        "WITH" in phrase or verb == "'s" or phrase.after.among(kinds("GIVES MADE"))
    )
    return phrase.mood is Mood.SUPPOSITION or (
        phrase.mood is not Mood.FACT and not takes_them_as_given
    )


def _is_own_claim(phrase: Phrase) -> bool:
    follows_cards = phrase.before.among(kinds("CARDS SAYS"))
    return (phrase.subject is not None or follows_cards) and not phrase.after.among(
        kinds("ON HAND_NAME")
    )
