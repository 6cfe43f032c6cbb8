"""Notes that can be read in several ways get a ruling only if all the readings agree."""

from collections.abc import Callable

from adjudicator.model.asks import Ask, Fact
from adjudicator.model.copies import replace
from adjudicator.model.hand import Hand
from adjudicator.model.ruling import Ruling
from adjudicator.writers.notes import in_brief, with_hole_cards_hidden


def rule_on_every_reading(hand: Hand, rule: Callable[[Hand], Ruling]) -> Ruling:
    ruling = rule(hand)
    readings = [hand]
    for rival in hand.rivals:
        if _outcome(rule(rival.hand)) != _outcome(ruling):
            readings.append(rival.hand)
            in_play = ruling.in_progress
            ruling = rule(replace(hand, problem=rival.doubt))
            break
    else:
        in_play = ruling.in_progress
    if ruling.problem and not ruling.problem.unreadable:
        ruling.asks = [Ask(Fact.WORDING, ruling.problem.message, choices=ruling.problem.choices)]
    ruling.understood = _common_ground(
        [*map(with_hole_cards_hidden, readings)] if in_play else readings
    )
    ruling.passed_over = [] if in_play and hand.hole_card_places else hand.passed_over
    return ruling


def _outcome(ruling: Ruling) -> object:
    """Where the chips go or, in a hand that has moved none yet, what was found."""
    winners = {award.player for pot in ruling.pots for award in pot.awards}
    due = {player: amount for player, amount in ruling.due.items() if amount}
    found = [] if winners else [(finding.rule, finding.player) for finding in ruling.findings]
    binds = [(binding.player, binding.action, binding.amount) for binding in ruling.binds]
    return due, binds, ruling.corrections, winners, found, ruling.problem is None


def _common_ground(readings: list[Hand]) -> str:
    first, *others = map(in_brief, readings)
    return "; ".join(fact for fact in first if all(fact in other for other in others))
