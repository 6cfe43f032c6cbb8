"""Works out what each amount means: a round's total, chips added, or a total for the hand."""

from collections import Counter
from collections.abc import Iterable

from adjudicator.model.events import Action, Board, Event, Forced, Post, PutIn, Show, Verb
from adjudicator.model.floor_events import PullBack, Push, Say
from adjudicator.model.floor_events import Word as Spoken
from adjudicator.model.money import Chips, show_amount
from adjudicator.readers.notes.draft import Draft


class Round:
    """The chips out in one betting round after another. Notes may not mark the streets."""

    def __init__(self) -> None:
        self.bets: Counter[str] = Counter()
        self.earlier: Counter[str] = Counter()
        self.all_in: set[str] = set()
        self.has_blinds = False

    @classmethod
    def after(cls, events: Iterable[Event]) -> "Round":
        betting = cls()
        for event in events:
            betting.take(event)
        return betting

    @property
    def level(self) -> Chips:
        return max(self.bets.values(), default=0)

    def is_over_for(self, player: str) -> bool:
        """Whether the player has nothing to call, so that a new wager opens the next round."""
        return not self.has_blinds and 0 < self.level == self.bets[player]

    def next(self) -> None:
        self.earlier += self.bets
        self.bets, self.has_blinds = Counter(), False

    def take(self, event: Event) -> None:
        match event:
            case Board(street=street) if street:
                self.next()
            case Post() if event.kind not in (Forced.ANTE, Forced.DEAD_BLIND):
                self.bets[event.player] += event.amount
                self.has_blinds = True
            case Action(verb=Verb.BET | Verb.RAISE):
                if event.verb is Verb.BET and self.bets[event.player] >= self.level:
                    self.next()
                self.bets[event.player] = event.amount or 0
            case Action(verb=Verb.CALL, amount=None):
                self.bets[event.player] = self.level
            case Action() | Push():
                self.bets[event.player] += event.amount or 0
            case PullBack():
                self.bets[event.player] -= event.amount or self.bets[event.player]
        if isinstance(event, Action) and event.all_in:
            self.all_in.add(event.player)


def settle_amounts(draft: Draft) -> None:
    _sort_out_pushes(draft)
    _drop_idle_calls(draft)
    _add_extra_chips(draft)
    if _gives_totals(draft):
        _take_as_totals(draft)
    else:
        _take_as_betting(draft)


def _is_a_bet(event: Event) -> bool:
    opens = isinstance(event, Action) and event.verb in (Verb.BET, Verb.RAISE, Verb.CHECK)
    return opens or isinstance(event, Post | Say)


def _sort_out_pushes(draft: Draft) -> None:
    """Outside a betting round, `puts in 40` is the player's total for the hand."""
    if not draft.each(Push):
        return
    in_a_round, in_play = False, not draft.each(Show)
    for event in list(draft.hand.events):
        in_a_round |= _is_a_bet(event) or (in_play and isinstance(event, Action | Board))
        if isinstance(event, Push):
            phrase = draft.source(event)
            in_a_round |= bool(event.chips) or (in_play and "THEN" in phrase.after)
            if not in_a_round and "PUSHES" in phrase:
                amount = show_amount(event.amount)
                wordings = f"bets {amount}", f"is all-in for {amount}", f"wins {amount}"
                raise draft.question(phrase, f"Did {event.player} bet that or win it?", *wordings)
            if not in_a_round:
                draft.change(event, PutIn, event.player, event.amount)


def _drop_idle_calls(draft: Draft) -> None:
    """`Everyone calls` leaves out whoever made the bet."""
    wagered: set[str] = set()
    for action in draft.each(Action):
        phrase = draft.source(action)
        by_everyone = "EVERYONE" in (phrase.subject or phrase)
        if action.verb is Verb.CALL and by_everyone and action.player in wagered:
            draft.remove(action)
        elif action.verb is Verb.ALL_IN or action.all_in:
            wagered.add(action.player)
        elif action.verb in (Verb.BET, Verb.RAISE):
            wagered = {a.player for a in draft.each(Action) if a.all_in} | {action.player}


def _add_extra_chips(draft: Draft) -> None:
    """`100 more` could be on top of the player's own chips or of the all-in."""
    for put_in in draft.each(PutIn):
        if "MORE" in (phrase := draft.source(put_in)):
            raise draft.question(phrase, f"How much did {put_in.player} put in altogether?")


def _gives_totals(draft: Draft) -> bool:
    """All-ins with no other betting are totals for the hand, like `Ann in 40`."""
    events = draft.hand.events
    if any(_is_a_bet(event) or isinstance(event, Push) for event in events):
        return False
    if any(put_in.amount is not None for put_in in draft.each(PutIn)):
        return True
    actions = [action for action in draft.each(Action) if action.verb is not Verb.FOLD]
    if any(action.verb is Verb.CALL for action in actions):
        return not any(action.amount for action in actions if action.verb is Verb.ALL_IN)
    pots = [phrase.amount or 0 for phrase in draft.said("pot")]
    wagered = [action.amount for action in actions if action.amount]
    on_top = draft.said("counted_before_bets") or any("BEFORE" in p for p in draft.said("pot"))
    return not (
        len(wagered) > 1
        and pots
        and (on_top or pots[-1] < sum(wagered) - max(wagered) + sorted(wagered)[-2])
    )


def _take_as_totals(draft: Draft) -> None:
    totals: dict[str, Chips] = {}
    for event in list(draft.hand.events):
        if (
            isinstance(event, Action)
            and event.verb is Verb.CALL
            and not totals
            and not event.amount
        ):
            if draft.each(Show):
                draft.change(event, PutIn, event.player, all_in=event.all_in)
            continue
        if (
            isinstance(event, Action)
            and event.verb is Verb.CALL
            and not draft.each(Show)
            and not totals
        ):
            continue
        if isinstance(event, Action) and event.verb is not Verb.FOLD:
            is_a_call = event.verb is Verb.CALL and not event.all_in
            amount = event.amount or (max(totals.values()) if is_a_call else None)
            event = draft.change(event, PutIn, event.player, amount, event.all_in)
        if isinstance(event, PutIn) and event.amount is not None:
            phrase = draft.source(event)
            if totals.setdefault(event.player, event.amount) != event.amount or "MORE" in phrase:
                raise draft.question(phrase, f"How much did {event.player} put in altogether?")


def _take_as_betting(draft: Draft) -> None:
    betting, begun = Round(), False
    has_blinds = bool(draft.each(Post))
    for event in list(draft.hand.events):
        is_a_total = isinstance(event, PutIn) and event.amount and not has_blinds
        if (
            is_a_total
            and draft.each(Show)
            and not (begun and draft.said("pot", "main_pot", "total"))
        ):
            question = "Give either the betting or each player's total. What was bet?"
            raise draft.question(draft.source(event), question)
        if isinstance(event, Action):
            if event.verb is Verb.ALL_IN:
                event = _all_in(draft, event, betting, begun, has_blinds)
            elif event.verb is Verb.RAISE:
                _raise(draft, event, betting)
            elif event.verb is Verb.CALL and event.amount and draft.hand.partial:
                _call(draft, event, betting)
        betting.take(event)
        begun |= isinstance(event, Post | Say | Push) or (
            isinstance(event, Action) and event.verb is not Verb.FOLD
        )


def _all_in(draft: Draft, action: Action, betting: Round, begun: bool, has_blinds: bool) -> Event:
    """`All-in for 30` is the player's total for the round."""
    phrase, player = draft.source(action), action.player
    with_cards = draft.beside(phrase, "holds", "in_for", "in_the_hand")
    if (with_cards and has_blinds) or (
        action.amount is None and (with_cards or not begun or player in betting.all_in)
    ):
        return draft.change(action, PutIn, player, action.amount, all_in=True)
    if action.amount is None or ("MORE" in phrase and not betting.bets.total()):
        return action
    if betting.is_over_for(player):
        action.verb = Verb.BET
    elif "MORE" in phrase:
        action.amount += betting.level - betting.bets[player]
    else:
        action.amount = max(0, action.amount - betting.bets[player])
    return action


def _raise(draft: Draft, action: Action, betting: Round) -> None:
    phrase, amount, level = draft.source(action), action.amount, betting.level
    hand = draft.hand
    if hand.structure == "pot-limit" and hand.events == [action]:
        question = "What was in the pot? Give the blinds and bets before it, or the pot."
        raise draft.question(phrase.whole, question)
    if amount is None:
        if not (hand.small_bet and hand.big_bet and hand.structure == "limit"):
            raise draft.error(phrase.whole, "To how much was the raise?", "'to' and an amount")
        draft.change(action, Say, action.player, Spoken.RAISE, out_of_turn=action.out_of_turn)
    elif "TO" in phrase or "MAKES_IT" in phrase:
        return
    elif (
        "BY" in phrase
        or "MORE" in phrase
        or amount <= level
        or (draft.beside(phrase, "calls") and betting.bets[action.player] == level)
    ):
        action.amount = level + amount
    elif amount >= 2 * level:
        to, by = f"raises to {show_amount(amount)}", f"raises by {show_amount(amount)}"
        if (
            draft.each(Show)
            and not betting.has_blinds
            and not phrase.stands_alone
            and draft.either(phrase, "Is that the whole bet?", to, by)
        ):
            action.amount = level + amount
        else:
            draft.assume(f"{action.player} raised to {show_amount(amount)}, not by it.")
    else:
        figure = show_amount(amount)
        message = f"Was the raise to {figure} or by {figure}? It decides whether it was enough."
        choices = f"{action.player} raises to {figure}", f"{action.player} raises by {figure}"
        raise draft.error(
            phrase.whole, message, f"'raises to {figure}' or 'raises by {figure}'", *choices
        )


def _call(draft: Draft, action: Action, betting: Round) -> None:
    """As chips added, a call of the whole bet would be too much, so it is the total."""
    out = betting.bets[action.player]
    if 0 < out < betting.level == action.amount:
        action.amount -= out
        draft.assume(f"{action.player} called {show_amount(betting.level)} in all, not on top.")
