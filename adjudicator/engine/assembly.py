"""Makes the ruling, once, from what the stages found. Its wording and citations are added here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, TypeVar

from adjudicator.engine.answer import answer_to, time_to_dispute
from adjudicator.engine.outcome import Hearing
from adjudicator.engine.payout.payments import transfers
from adjudicator.engine.remarks import (
    Assumption,
    Breach,
    Disputed,
    Ground,
    Option,
    Otherwise,
    Remark,
    Reminder,
    Substantial,
    breaches,
)
from adjudicator.model.asks import Ask, Check, Unchecked
from adjudicator.model.copies import replace
from adjudicator.model.events import Board, Catch
from adjudicator.model.floor_events import Incident
from adjudicator.model.hand import Hand, Problem, big_blind_of
from adjudicator.model.queries import Reply
from adjudicator.model.ruling import (
    Alternative,
    Answer,
    Binding,
    Citation,
    Finding,
    PotRaise,
    Reason,
    Return,
    Ruling,
    Severity,
    Surplus,
    Verdict,
)
from adjudicator.model.table_view import Choices, TableView
from adjudicator.rulebook.citations import cite
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import House
from adjudicator.rulebook.rules import STANDS, Rule, principles, rules
from adjudicator.rulebook.speech import breach_wording, option_wording

T = TypeVar("T")

_IF_SUSPECTED = "This is suspected, and not proved. Ask the site for its own record."
_WITH_NO_LIST = "Take back what was paid wrongly, and give it to the hands that win it."


def not_heard(hand: Hand, house: House, problem: Problem | None) -> Ruling:
    """Make a ruling that neither accuses nor clears. With no `problem`, the game is not covered."""
    ruling = _heading(hand, house)
    ruling.problem = problem
    if problem is None:
        ruling.verdict, ruling.answer = Verdict.UNSUPPORTED, Answer.NOT_COVERED
    elif problem.unreadable:
        ruling.verdict, ruling.answer = Verdict.UNREADABLE, Answer.CANNOT_READ
    else:
        ruling.verdict, ruling.answer = Verdict.UNVERIFIED, Answer.NEED_A_FACT
    return ruling


def assemble(hand: Hand, house: House, hearing: Hearing, ignored: Collection[str] = ()) -> Ruling:
    ruling, outcome = _heading(hand, house), hearing.outcome
    ruling.boards, ruling.holdings, ruling.dead = hearing.boards, outcome.holdings, hearing.dead
    if outcome.in_progress:
        caught = (event for event in hand.events if isinstance(event, Catch) and event.up)
        ruling.upcards = tuple(card for catch in caught for card in catch.cards)
    ruling.pots, ruling.pot_known, ruling.wagers = outcome.pots, outcome.pot_known, outcome.wagers
    ruling.due, ruling.paid, ruling.rake = outcome.due, outcome.paid, outcome.rake
    ruling.corrections, ruling.mistakes = outcome.corrections, outcome.mistakes
    ruling.in_progress, ruling.void = outcome.in_progress, outcome.void
    ruling.excess_rake, ruling.suspected = outcome.excess_rake, outcome.suspected
    ruling.problem = hearing.problem
    ruling.cancelled, ruling.put_in = hand.cancelled, hearing.put_in
    ruling.floor_call, ruling.alternatives = outcome.floor_call, outcome.alternatives
    # That rooms differ is no news, while the hand suits them all.
    if hearing.remarks and {*map(type, hearing.remarks)} != {Disputed}:
        _add_remarks(ruling, hand, house, hearing.remarks, ignored)

    if ruling.findings and ruling.violations:
        ruling.verdict = Verdict.VIOLATION
        if hand.next_hand_started:
            ground, ruling.too_late = time_to_dispute(
                GAMES[hand.game or ""], house, ruling.tournament
            )
            ruling.time_to_dispute = reason_for(ground, hand, house)
    else:
        if ignored:
            ruling.corrections = []
            ruling.suspected = ruling.suspected if ruling.findings else ()
        in_doubt = ruling.problem or ruling.suspected
        unsettled = ruling.in_progress or ruling.floor_call or hand.unpaid or in_doubt
        if unsettled or (ruling.asks and _needs_a_fact(ruling)):
            ruling.verdict = Verdict.UNVERIFIED
    ruling.answer = answer_to(ruling)
    return ruling


def _needs_a_fact(ruling: Ruling) -> bool:
    return any(ask.needed for ask in ruling.asks)


def _heading(hand: Hand, house: House) -> Ruling:
    return Ruling(
        hand.source,
        hand.line,
        hand.id,
        hand.site,
        hand.game,
        hand.structure,
        house.name,
        hand.text,
        hand.chip,
        hand.currency,
        hand.tournament or house.tournament,
        hand.table,
        hand.time,
        big_blind=big_blind_of(hand),
        anonymous=hand.anonymous,
        seats=hand.seats,
        assumptions=list(hand.assumptions),
    )


def _add_remarks(
    ruling: Ruling, hand: Hand, house: House, remarks: list[Remark], ignored: Collection[str]
) -> None:
    by_kind: defaultdict[type, list[Any]] = defaultdict(list)
    for remark in remarks:
        by_kind[type(remark)].append(remark)

    def each(kind: type[T]) -> list[T]:
        return by_kind[kind]

    struck = [
        Unchecked(Check.IGNORED_RULE, f"{breach.rule} (ignored on request).")
        for breach in each(Breach)
        if breach.rule in ignored
    ]
    if struck:
        remarks = [r for r in remarks if not (isinstance(r, Breach) and r.rule in ignored)]
        by_kind[Breach] = breaches(remarks)
    if found := [_finding(breach, ruling, hand, house) for breach in each(Breach)]:
        # In the order played, which in some formats runs up the page.
        events = hand.events if found[1:] else ()
        order = {(event.line, event.column): number for number, event in enumerate(events)}
        ruling.findings = sorted(found, key=lambda f: order.get((f.line, f.column), -1))
    reasons: dict[object, Reason] = {}
    for reason in (reason_for(ground, hand, house) for ground in each(Ground)):
        reasons.setdefault((reason.message, reason.citations, reason.principle), reason)
    ruling.reasons = [*reasons.values()]
    ruling.options = tuple(
        _carried_out(_option(option, hand, house), ruling, each(Breach)) for option in each(Option)
    )
    ruling.floor_call = ruling.floor_call or bool(ruling.options)
    ruling.alternatives += tuple(_option(aside, hand, house) for aside in each(Otherwise))
    ruling.binds = tuple(each(Binding)) if ruling.findings or not struck else ()
    ruling.returns = tuple(
        back for back in each(Return) if ruling.binds or back.surplus is not Surplus.CHANGE
    )
    ruling.pot_raise = next(reversed(each(PotRaise)), None)
    ruling.reply = next(reversed(each(Reply)), None) or next(reversed(each(Choices)), None)
    ruling.table_view = next(iter(each(TableView)), None)
    if turned_on := each(Substantial):
        ruling.substantial_action = any(substantial.reached for substantial in turned_on)
    ruling.assumptions = _once([*hand.assumptions, *(a.text for a in each(Assumption))])
    ruling.unchecked = _once(each(Unchecked) + struck)
    ruling.asks = _once(each(Ask))
    if hand.notes and hand.notes.tapped:  # Nobody who taps needs to know how a fact is written.
        ruling.asks = [replace(ask, how="") for ask in ruling.asks]
    if ruling.in_progress:
        ruling.steps = tuple(_once(_steps(remarks, ruling)))


def _once(items: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(items))


def _cases_for(breach: Breach, ruling: Ruling) -> Iterator[str]:
    """Give each case of the rule that applies, the narrowest last."""
    known, kind = rules()[breach.rule].cases, "tournament" if ruling.tournament else "cash"
    if kind in known:
        yield kind
    for case in breach.cases:
        yield case
        if f"{case}-{kind}" in known:
            yield f"{case}-{kind}"
    # Some other breach has killed the hand, so what this rule says of a live one is no longer so.
    if breach.player in ruling.dead and "dead" in known:
        yield "dead"


def _rule_for(breach: Breach, ruling: Ruling) -> Rule:
    return reduce(Rule.in_case, _cases_for(breach, ruling), rules()[breach.rule])


def _filled_in(wording: str, breach: Breach) -> str:
    unnamed = "The player" if wording.startswith("{player}") else "the player"
    details = {"street": "that street"} | _street_dealt(breach) | breach.details
    return wording.format(player=breach.player or unnamed, **details)


def _finding(breach: Breach, ruling: Ruling, hand: Hand, house: House) -> Finding:
    rule, at = _rule_for(breach, ruling), breach.at
    has_no_list = rule.id == "wrong-award" and not ruling.corrections
    remedy = _WITH_NO_LIST if has_no_list else _filled_in(rule.remedy, breach)
    return Finding(
        rule.id,
        Severity.NOTE if breach.suspected else rule.severity,
        breach.player,
        at.line,
        at.column,
        at.width,
        (ruling.in_progress and breach.discreet) or breach.message,
        _IF_SUSPECTED if breach.suspected else remedy,
        _citations(rule.cites, breach.setting, hand, house),
        STANDS in breach.cases,
        tuple(_cases_for(breach, ruling)),
        breach.details | _street_dealt(breach),
    )


def _street_dealt(breach: Breach) -> dict[str, str]:
    street = breach.at.street if isinstance(breach.at, Board | Incident) else None
    return {"street": street.named} if street else {}


def _steps(remarks: list[Remark], ruling: Ruling) -> Iterator[str]:
    for remark in remarks:
        if isinstance(remark, Breach):
            steps: Sequence[str] = _rule_for(remark, ruling).steps
            if ruling.options:  # What the floor may yet decide against is no order.
                steps = breach_wording(remark.rule, _cases_for(remark, ruling)).meanwhile or steps
            yield from (_filled_in(step, remark) for step in steps)
        elif isinstance(remark, Reminder) and remark.player not in ruling.dead:
            yield remark.text


def reason_for(ground: Ground, hand: Hand, house: House) -> Reason:
    principle = principles()[ground.principle]
    citations = _citations(principle.cites, ground.setting, hand, house)
    says = principle.says.format(**ground.details)
    return Reason(says, citations, ground.principle, ground.details)


def _option(option: Option, hand: Hand, house: House) -> Alternative:
    reason = reason_for(option.ground, hand, house)
    return Alternative(
        reason.message,
        option.outcome,
        option.due,
        reason.citations,
        reason.principle,
        reason.details,
        changes=option.changes,
    )


def _carried_out(option: Alternative, ruling: Ruling, breaches: list[Breach]) -> Alternative:
    """Add the chips to move and the steps to take, should the floor pick this option."""
    remedied = option_wording(option.principle).steps_of
    steps = [
        _filled_in(step, breach)
        for breach in breaches
        if breach.rule == remedied
        for step in _rule_for(breach, ruling).steps
    ]
    moves = transfers(ruling.paid, option.due) if ruling.paid and option.due else []
    return replace(option, corrections=tuple(moves), steps=tuple(_once(steps)))


def _citations(cites: str, setting: str | None, hand: Hand, house: House) -> tuple[Citation, ...]:
    game = GAMES.get(hand.game or "")
    if game is None:  # A query between hands may name none.
        return cite(cites, hand.tournament or house.tournament, house.rulebook)
    own = house.sources[setting] if setting else game.source
    shorthand = cites.format(
        house=own, game=game.source, foul=game.foul_source, low=game.low_source
    )
    return cite(shorthand, hand.tournament or house.tournament, house.rulebook, game.borrowed_rules)
