"""How a hand with no blinds starts: the antes, the bring-in and its completion."""

from adjudicator.model.cards import DECK
from adjudicator.model.events import Action, DeadMoney, Forced, PlayerEvent, Post, Verb
from adjudicator.model.money import show_amount
from adjudicator.model.words import listed
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase


def find_table_antes(draft: Draft) -> None:
    """Where the antes start the pot, `ante 2` and `everyone antes 2` are of the whole table."""
    for phrase in draft.said("posts") if _starts_with_antes(draft) else ():
        of_nobody = not phrase.subject and (not phrase.players or "STOP" in phrase.before)
        if phrase.value("FORCED") == Forced.ANTE and (of_nobody or _is_of_everyone(phrase)):
            phrase.topic, phrase.rule = "game", "table_ante"


def _starts_with_antes(draft: Draft) -> bool:
    return bool(draft.game and (draft.game.upcards or draft.game.deck != DECK))


def _is_of_everyone(phrase: Phrase) -> bool:
    return phrase.subject is not None and phrase.subject.value("EVERYONE") == 0


class BringIn(Topic):
    def table_ante(self, phrase: Phrase) -> None:
        """`close` posts it, once the players are known."""

    def bring_in_size(self, phrase: Phrase) -> None:
        """After a player's door card, `bring-in 3` may be what that player did."""
        draft, told = self.draft, self.draft.quote(phrase)
        if len(phrase.players) == 1 and not phrase.stands_alone:
            wordings = (
                f"; {phrase.players[0]} brings it in for {phrase.word('AMOUNT').text};",
                f"; {told};",
            )
            if not draft.either(phrase, f"Did {phrase.players[0]} bring it in?", *wordings):
                self.brings_in(phrase)
                return
        self.hand.bring_in = phrase.amount

    def brings_in(self, phrase: Phrase) -> None:
        if phrase.mood is not Mood.FACT:  # `Ben should bring it in`. The ruling says who should.
            self.draft.pass_over(phrase)
        elif len(phrase.players) != 1:
            raise self.draft.error(phrase, "Who brought it in?", "one player's name before it")
        else:
            late = "OUT_OF_TURN" in phrase
            self._each_player(phrase, Action, Verb.BRING_IN, phrase.amount, out_of_turn=late)

    def completes(self, phrase: Phrase) -> None:
        late = "OUT_OF_TURN" in phrase
        self._each_player(phrase, Action, Verb.RAISE, phrase.amount, out_of_turn=late)

    def close(self) -> None:
        self._fill_in_the_amounts()
        for phrase in self.draft.said("table_ante"):
            self._post_for_everyone(phrase)

    def _fill_in_the_amounts(self) -> None:
        draft, hand, facing_it = self.draft, self.hand, False
        for action in draft.each(Action):
            phrase = draft.source(action)
            if action.verb is Verb.BRING_IN:
                action.amount, facing_it = action.amount or hand.bring_in, True
            elif phrase.rule == "completes":
                action.amount = action.amount or hand.small_bet
                if action.amount is None:
                    raise draft.question(phrase, "To how much?", "completes to 10")
            if facing_it and action.verb in (Verb.BET, Verb.RAISE):
                facing_it = False
                if action.verb is Verb.BET and hand.partial and self._is_on_third_street(action):
                    action.verb = Verb.RAISE

    def _is_on_third_street(self, bet: Action) -> bool:
        """Someone who has not yet acted, and bets over the bring-in, completes it."""
        earlier = self.hand.events[: self.draft.index(bet)]
        has_acted = any(isinstance(e, Action) and e.player == bet.player for e in earlier)
        return not has_acted and all(isinstance(event, PlayerEvent) for event in earlier)

    def _post_for_everyone(self, phrase: Phrase) -> None:
        """As a part of the stakes, it counts only if the pot has to be worked out from the bets."""
        draft, amount = self.draft, phrase.amount
        posts = draft.each(Post)
        is_from_the_start = _starts_with_antes(draft) and (posts or draft.said("brings_in"))
        is_counted = any(post.kind is Forced.ANTE for post in posts)
        if not _is_of_everyone(phrase):
            is_counted |= not is_from_the_start or bool(
                draft.said("pot", "total", "main_pot", "dead_money")
            )
        if is_counted or amount is None:
            draft.pass_over(phrase)
            return
        events = sorted(draft.each(PlayerEvent), key=lambda event: (event.line, event.column))
        players = list(dict.fromkeys([*draft.roster.seated, *(event.player for event in events)]))
        if phrase.words[0].text.lower() == "antes" and not (
            phrase.subject or "EACH" in phrase.after
        ):
            figure = show_amount(amount)
            if draft.either(
                phrase, "Is that each, or in all?", f"ante {figure}", f"dead money {figure}"
            ):
                draft.insert(0, draft.event(phrase, DeadMoney, amount))
                return
        for at, player in enumerate(players):
            draft.insert(at, draft.event(phrase, Post, player, Forced.ANTE, amount))
        if not draft.roster.seated:
            draft.assume(f"Only {listed(players)} anted.")
