"""Works out what each figure means: a round's total, chips added, or a total for the hand."""

from adjudicator.model.events import Action, Board, Event, Post, PutIn, Show, Verb
from adjudicator.model.floor_events import Push, Say, Word
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips, show_amount
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.rounds import Rounds

_OPENING = (Verb.BET, Verb.RAISE, Verb.CHECK, Verb.BRING_IN)


def settle_amounts(draft: Draft) -> None:
    _drop_the_story(draft)
    _sort_out_pushes(draft)
    for put_in in draft.each(PutIn):
        phrase = draft.source(put_in)
        came_later = (
            phrase.following
            and phrase.following.is_just("THEN")
            and phrase.following.after.among("STOP COMMA")
        )
        if "MORE" in phrase or came_later:  # Than their own chips, or than the all-in?
            raise _altogether(draft, put_in)
    if _gives_totals(draft):
        _take_as_totals(draft)
    else:
        _take_as_betting(draft)


def wagers_in(draft: Draft) -> list[Action | Push]:
    return [
        event
        for event in draft.each(Action, Push)
        if isinstance(event, Push) or event.verb not in (Verb.FOLD, Verb.CHECK)
    ]


def _opens_the_betting(event: Event) -> bool:
    opens = isinstance(event, Action) and event.verb in _OPENING
    return opens or isinstance(event, Post | Say)


def _altogether(draft: Draft, put_in: PutIn) -> Exception:
    return draft.question(draft.source(put_in), f"How much did {put_in.player} put in altogether?")


def _drop_the_story(draft: Draft) -> None:
    """`Ann raised and Ben called`, with no figures, adds nothing to a pot that is given after."""
    wagers, pots = wagers_in(draft), draft.said("pot", "main_pot", "total")
    if not wagers or not pots or not draft.each(Show) or any(wager.amount for wager in wagers):
        return
    if draft.each(Post) or pots[-1].start < draft.source(wagers[-1]).start:
        return
    for wager in wagers:
        if isinstance(wager, Action) and not wager.all_in:
            draft.pass_over(draft.source(wager))
            draft.remove(wager)


def _sort_out_pushes(draft: Draft) -> None:
    """Outside a betting round, `puts in 40` is the player's total for the hand."""
    in_a_round, in_play = False, not draft.each(Show)
    for event in list(draft.hand.events) if draft.each(Push) else ():
        in_a_round |= _opens_the_betting(event) or (in_play and isinstance(event, Action | Board))
        if not isinstance(event, Push):
            continue
        phrase, figure = draft.source(event), show_amount(event.amount)
        in_a_round |= bool(event.chips) or (in_play and "THEN" in phrase.after)
        if not in_a_round and "PUSHES" in phrase:
            wordings = f"bets {figure}", f"is all-in for {figure}", f"wins {figure}"
            raise draft.question(phrase, f"Did {event.player} bet that or win it?", *wordings)
        if not in_a_round:
            draft.change(event, PutIn, event.player, event.amount)


def _gives_totals(draft: Draft) -> bool:
    """All-ins with no other betting are totals for the hand, like `Ann in 40`."""
    if any(map(_opens_the_betting, draft.hand.events)) or draft.each(Push):
        return False
    if any(put_in.amount is not None for put_in in draft.each(PutIn)):
        return True
    actions = draft.each(Action)
    all_ins = sorted(a.amount for a in actions if a.verb is Verb.ALL_IN and a.amount)
    if any(action.verb is Verb.CALL for action in actions):
        if not all_ins and draft.each(Show) and (call := _call_of_no_bet(actions)):
            raise draft.question(draft.source(call), f"Who made the bet that {call.player} called?")
        return not all_ins and bool(draft.each(Show))
    if len(all_ins) < 2 or not (pots := draft.said("pot")):
        return True
    called = sum(all_ins[:-1]) + all_ins[-2]
    came_before = draft.said("counted_before_bets") or "BEFORE" in pots[-1]
    return not came_before and (pots[-1].amount or 0) >= called


def _call_of_no_bet(actions: list[Action]) -> Action | None:
    calls = [action for action in actions if action.verb is Verb.CALL and action.amount]
    return calls[0] if len(calls) == 1 else None


def _take_as_totals(draft: Draft) -> None:
    totals: dict[str, Chips] = {}
    for event in draft.each(Action, PutIn):
        if isinstance(event, Action):
            if event.verb is Verb.FOLD:
                continue
            in_full = max(totals.values(), default=None) if not event.all_in else None
            event = draft.change(event, PutIn, event.player, event.amount or in_full, event.all_in)
        if event.amount is not None and (
            totals.setdefault(event.player, event.amount) != event.amount
            or "MORE" in draft.source(event)
        ):
            raise _altogether(draft, event)


def _take_as_betting(draft: Draft) -> None:
    rounds, begun = Rounds(), False
    for event in list(draft.hand.events):
        match event:
            case PutIn(amount=int()):
                _check_total_beside_bets(draft, event, begun)
            case Action(verb=Verb.ALL_IN):
                event = _all_in(draft, event, rounds, begun)
            case Action(verb=Verb.RAISE):
                _raise(draft, event, rounds)
            case Action(verb=Verb.BET, amount=None):
                raise draft.error(draft.source(event).whole, "How much was the bet?", "an amount")
            case Action(verb=Verb.BET) if _needs_the_pot(draft, event):
                question = "What was in the pot? Give it before the bet."
                raise draft.question(draft.source(event).whole, question)
            case Action(verb=Verb.CALL) if draft.hand.partial:
                _call(draft, event, rounds)
        rounds.take(event)
        is_a_move = isinstance(event, Action) and event.verb is not Verb.FOLD
        begun |= is_a_move or isinstance(event, Post | Say | Push)


def _needs_the_pot(draft: Draft, bet: Action) -> bool:
    """A lone pot-limit bet can only have been told to ask whether it is too big."""
    others = [e for e in draft.hand.events if e is not bet and not isinstance(e, Board)]
    too_small = (bet.amount or 0) <= (draft.hand.big_blind or 0)
    return draft.hand.structure is Structure.POT_LIMIT and not (
        others or too_small or bet.out_of_turn
    )


def _check_total_beside_bets(draft: Draft, put_in: PutIn, begun: bool) -> None:
    """A total may or may not hold the bets, and only the blinds or a pot would show which."""
    counted = draft.each(Post) or (begun and draft.said("pot", "main_pot", "total"))
    if draft.each(Show) and not counted:
        question = "Give either the betting or each player's total. What was bet?"
        raise draft.question(draft.source(put_in), question)


def _all_in(draft: Draft, action: Action, rounds: Rounds, begun: bool) -> Event:
    """`All-in for 30` is the player's total for the round."""
    phrase, player = draft.source(action), action.player
    with_cards = draft.beside(phrase, "holds", "in_for", "in_the_hand")
    if action.amount is None:
        only_a_state = with_cards or not begun or player in rounds.all_in
        return draft.change(action, PutIn, player, all_in=True) if only_a_state else action
    if with_cards and draft.each(Post):
        return draft.change(action, PutIn, player, action.amount, all_in=True)
    if rounds.is_over_for(player):
        action.verb = Verb.BET
    elif "MORE" in phrase:
        action.amount += rounds.level - rounds.bets[player]
    else:
        action.amount = max(0, action.amount - rounds.bets[player])
    return action


def _raise(draft: Draft, action: Action, rounds: Rounds) -> None:
    hand, phrase, player = draft.hand, draft.source(action), action.player
    if hand.structure is Structure.POT_LIMIT and hand.events == [action]:
        question = "What was in the pot? Give the blinds and bets before it, or the pot."
        raise draft.question(phrase.whole, question)
    is_a_total = "TO" in phrase or "MAKES_IT" in phrase
    if action.amount is None:
        if hand.structure is not Structure.LIMIT or not hand.small_bet:
            raise draft.error(phrase.whole, "To how much was the raise?", "'to' and an amount")
        draft.change(action, Say, player, Word.RAISE, out_of_turn=action.out_of_turn)
    elif phrase.rule == "raises" and not is_a_total and _is_on_top(draft, action, rounds):
        action.amount += rounds.level


def _is_on_top(draft: Draft, action: Action, rounds: Rounds) -> bool:
    """Whether `raises 50` is by 50 and not to it."""
    phrase, player, amount = draft.source(action), action.player, action.amount or 0
    has_called = draft.beside(phrase, "calls") and rounds.bets[player] == rounds.level
    if "BY" in phrase or "MORE" in phrase or amount <= rounds.level or has_called:
        return True
    figure = show_amount(amount)
    question = f"Was the raise to {figure} or by {figure}?"
    wordings = f"{player} raises to {figure}", f"{player} raises by {figure}"
    if amount < 2 * rounds.level:
        message = f"{question} It decides whether it was enough."
        raise draft.error(phrase.whole, message, "'to' or 'by' before the amount", *wordings)
    makes_the_pot = draft.each(Show) and not rounds.has_blinds and not phrase.stands_alone
    if makes_the_pot and draft.either(phrase.whole, question, *wordings):
        return True
    draft.assume(f"{player} raised to {figure}, not by it.")
    return False


def _call(draft: Draft, action: Action, rounds: Rounds) -> None:
    """As chips added, a call of the whole bet would be too much, so it is the total."""
    out = rounds.bets[action.player]
    is_short = action.amount is not None and out + action.amount < rounds.level
    if is_short and not action.all_in and len(draft.each(Show)) > 1 and not draft.each(Post):
        call = draft.source(action)
        wordings = f"{draft.quote(call)} all-in", f"puts in {show_amount(action.amount or 0)}"
        action.all_in = not draft.either(call, f"Was {action.player} all-in for that?", *wordings)
    elif 0 < out < rounds.level == action.amount:
        action.amount = rounds.level - out
        draft.assume(f"{action.player} called {show_amount(rounds.level)} in all, not on top.")
