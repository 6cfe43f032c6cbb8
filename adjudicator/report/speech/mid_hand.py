"""The speech for a ruling given while the hand is still being played."""

from collections.abc import Callable, Iterator

from adjudicator.model.asks import Check
from adjudicator.model.copies import replace
from adjudicator.model.events import Verb
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Finding, Reason, Ruling, Surplus
from adjudicator.model.table_view import Choices, Status
from adjudicator.model.words import listed
from adjudicator.report.speech.findings import (
    binding_of,
    fact_of,
    fouls_of,
    held_to,
    outcome_of,
    player_of,
    worded,
    wording_of,
)
from adjudicator.report.speech.sentences import (
    Point,
    Speech,
    citations_of,
    reasons_of,
    sentence,
    speech_of,
)
from adjudicator.rulebook.games import GAMES

_LEFT_OUT = {
    Check.BETTING: "the betting",
    Check.ORDER_OF_PLAY: "the order of play",
    Check.STRADDLE: "the straddle's own size and seat",
    Check.LARGEST_BET: "the largest bet allowed",
    Check.DISCARD_TIMING: "the timing of the discards",
    Check.IGNORED_RULE: "a rule that was set aside",
}
_REOPENING = ("may-raise", "may-not-raise")
# These qualify another ground, and decide nothing by themselves.
_SUPPORTING = ("substantial-action", "binding-", "pot-sized", "tied-boards", "open-pair")


def mid_hand(ruling: Ruling) -> Speech:
    if isinstance(ruling.reply, Choices):
        return _reply(ruling, ruling.reply)
    finding, early = _deciding_finding(ruling), reasons_of(ruling, "early-")
    if finding and finding.rule == "out-of-turn" and early and not finding.stands:
        return _out_of_turn(ruling, early)
    if finding:
        outcome = _with_the_others(ruling, outcome_of(ruling, finding), finding.player)
        return speech_of(ruling, outcome, _points_behind(ruling, finding))
    reasons = [r for r in ruling.reasons if not r.principle.startswith(_SUPPORTING)]
    follows_a_binding = bool(reasons) and "after" in reasons[-1].details
    if ruling.binds and (follows_a_binding or not reasons):
        return _what_binds(ruling, next_to_act=reasons_of(ruling, *_REOPENING)[:1])
    return _on_principle(ruling, reasons) if reasons else _nothing_wrong(ruling)


def _what_binds(ruling: Ruling, next_to_act: list[Reason]) -> Speech:
    """Say what the last words or chips bind a player to, where nobody broke a rule."""
    last, recent = ruling.binds[-1], ruling.binds[-1:] if next_to_act else ruling.binds[-3:]
    latest = [each for each in recent if each.player != last.player] + [last]
    own = [r for r in reasons_of(ruling, "binding-") if player_of(r) in (last.player, None)]
    points = [*_pot_count(ruling, last.player)] or [fact_of(ruling, r) for r in own[-1:]]
    points += [Point(worded(ruling, r, wording_of(r).now)) for r in next_to_act]
    return speech_of(ruling, sentence([held_to(ruling, each) for each in latest]), points)


def _deciding_finding(ruling: Ruling) -> Finding | None:
    """Pick a foul first, then a violation that can be put right, then the latest of the rest."""
    still_open = [finding for finding in ruling.findings if not finding.stands]
    violations = [finding for finding in ruling.violations if not finding.stands]
    ranked = [*fouls_of(ruling), *violations, *still_open[::-1], *ruling.findings[::-1]]
    return next(iter(ranked), None)


def _with_the_others(ruling: Ruling, outcome: str, name: str | None) -> str:
    return "; ".join([outcome.removesuffix("."), *_put_right(ruling, but_for=name)]) + "."


def _put_right(ruling: Ruling, but_for: str | None = None) -> list[str]:
    """Give a clause for everyone whose chips move, or whose hand is dead."""
    others = [held_to(ruling, b) for b in ruling.binds if b.change and b.player != but_for]
    others += [f"{dead}'s hand is dead" for dead in ruling.dead if dead != but_for]
    others += [
        f"{back.player} takes back {ruling.money(back.amount)}"
        for back in ruling.returns
        if back.pending and back.amount and back.surplus is not Surplus.CHANGE
        if back.player != but_for
    ]
    return [*others, *_last_live_hand(ruling)]


def _last_live_hand(ruling: Ruling) -> list[str]:
    """Say who wins, if the table is known and a dead hand leaves just one."""
    seats = ruling.table_view.seats if ruling.table_view and ruling.dead else ()
    live = [
        seat.choices.player
        for seat in seats
        if seat.status in (Status.IN, Status.ALL_IN) and seat.choices.player not in ruling.dead
    ]
    return [f"{live[0]} wins the pot"] if len(live) == 1 else []


def _points_behind(ruling: Ruling, finding: Finding) -> Iterator[Point]:
    counts = [*_pot_count(ruling, finding.player)]
    if counts and finding.rule == "over-limit":
        yield replace(counts[0], citations=finding.citations)
        return
    yield fact_of(ruling, finding)
    yield from counts
    for other in ruling.violations:
        is_said = other.player in ruling.dead or binding_of(ruling, other.player)
        if other.rule != finding.rule and not other.stands and not is_said:
            yield Point(outcome_of(ruling, other))


def _pot_count(ruling: Ruling, name: str | None) -> Iterator[Point]:
    if ruling.pot_raise is None or ruling.pot_raise.player != name:
        return
    _, faced, to_call, total = ruling.pot_raise
    money, after = ruling.money, total - faced
    if not faced:
        text = f"The pot is {money(total)}, and that is the most that can be bet."
    else:
        called = f", and {money(after)} after the call of {money(to_call)}" if to_call else ""
        text = (
            f"The pot counts as {money(after - to_call)}{called}, so a pot raise is "
            f"{money(faced)} plus {money(after)}, or {money(total)} in all."
        )
    yield Point(text, citations_of(ruling, "pot-sized"))


def _out_of_turn(ruling: Ruling, early: list[Reason]) -> Speech:
    """Say whether an early action binds, now that the play has come round to it."""
    reason = early[-1]
    name, fact = player_of(reason), fact_of(ruling, reason)
    outcome = worded(ruling, reason, wording_of(reason).now) or reason.message
    binding = binding_of(ruling, name)
    for back in ruling.returns:
        if back.player == name and back.surplus is Surplus.RELEASED:
            if not back.pending and binding:
                outcome = f"{held_to(ruling, binding)}, as the early action does not bind."
            elif not back.pending:
                outcome = f"{name}'s early action does not bind, and the one made in turn stands."
            elif back.amount:
                amount = ruling.money(back.amount)
                outcome = f"{name} takes back the {amount}, and may fold, call or raise."
    if reason.principle == "early-check-bars-raise" and binding:
        outcome = f"{held_to(ruling, binding)}."
    elif reason.principle == "early-action-binds":
        if binding and binding.action is Verb.FOLD:
            fact = replace(fact, text="A fold out of turn stays a fold, whatever the bet.")
        elif ruling.substantial_action:
            fact = replace(fact, text="There has been substantial action behind the player due.")
    return speech_of(ruling, _with_the_others(ruling, outcome, name), [fact])


def _on_principle(ruling: Ruling, reasons: list[Reason]) -> Speech:
    """Speak from the latest reason or, on who may raise, from that of the first player to act."""
    latest = reasons[-1].principle
    reason = reasons[0] if latest.startswith(_REOPENING) else reasons[-1]
    tie_breaks = [fact_of(ruling, each) for each in reasons_of(ruling, "tied-boards")]
    if outcome := worded(ruling, reason, wording_of(reason).now):
        return speech_of(ruling, outcome, [fact_of(ruling, reason), *tie_breaks])
    held = [held_to(ruling, binding) for binding in ruling.binds[-1:]]
    return speech_of(ruling, sentence(held or ["Play on"]), [fact_of(ruling, reason)])


def _checked(ruling: Ruling) -> Iterator[str]:
    gaps, game = {unchecked.kind for unchecked in ruling.unchecked}, GAMES[ruling.game or ""]
    if Check.BETTING not in gaps and not game.banked:
        limits_known = ruling.big_blind and ruling.betting and Check.LARGEST_BET not in gaps
        yield "the sizes of the bets" if limits_known else "how each bet was answered"
        if Check.ORDER_OF_PLAY not in gaps:
            yield "the order of play"
    if game.discards and not game.discard_optional and Check.DISCARD_TIMING not in gaps:
        yield "the discards"


def _nothing_wrong(ruling: Ruling) -> Speech:
    left_out = dict.fromkeys(_LEFT_OUT[u.kind] for u in ruling.unchecked if u.kind in _LEFT_OUT)
    checked = [*_checked(ruling)]
    found = f"Nothing is wrong with {listed(checked, 'or')}" if checked else "No fault was found"
    but = f", but {listed(left_out)} could not be checked" if left_out else ""
    points = [Point(f"{found}{but}.")]
    points += [fact_of(ruling, reason) for reason in reasons_of(ruling, "open-pair")]
    return speech_of(ruling, ruling.steps[0] if ruling.steps else "Play on.", points)


def _reply(ruling: Ruling, reply: Choices) -> Speech:
    outcome = choices_in_words(reply, ruling.money)
    rule = reasons_of(ruling, "choices-")[-1]
    if first := _put_right(ruling):  # The price is only right once that is done.
        outcome = f"{'; '.join(first)}. {outcome}"
    for early in (f for f in ruling.violations if f.rule == "premature-board" and not f.stands):
        both = f"{outcome_of(ruling, early)} {outcome}"
        return speech_of(ruling, both, [fact_of(ruling, early)])
    why = reply.why or rule.message
    if ruling.pot_raise and ruling.pot_raise.total == reply.most_raise:
        why = next((count.text for count in _pot_count(ruling, reply.player)), why)
    return speech_of(ruling, outcome, [Point(why, rule.citations)])


def choices_in_words(choices: Choices, money: Callable[[Chips], str]) -> str:
    name, call, least, most = choices.player, choices.call, choices.least_raise, choices.most_raise
    if not choices.may_act:
        return f"{name} has nothing to do."
    if call is None and choices.may_raise:
        return f"{name} must name an amount{f' of at least {money(least)}' if least else ''}."
    if call is None:
        return f"{name} waits."
    passive = ["fold", f"call {money(call)}"] if call > choices.in_front else ["check"]
    if not choices.may_raise:
        return f"{name} may {listed(passive, 'or')}, and may not {'raise' if call else 'bet'}."
    if least and most:
        size = money(least) if least == most else f"between {money(least)} and {money(most)}"
        size = f"either {money(least)} or {money(most)}" if choices.nothing_between else size
    else:
        size = f"at least {money(least)}" if least else f"at most {money(most)}" if most else ""
    wager = "raise" if call else "bet"
    if size:
        wager = f"raise to {size}" if call else f"bet {size}"
    return f"{name} may {listed([*passive, wager], 'or')}."
