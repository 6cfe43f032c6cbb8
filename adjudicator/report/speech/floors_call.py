"""The speech for a floor's call, and for the floor's decision once it is made."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adjudicator.model.copies import replace
from adjudicator.model.ruling import Alternative, Citation, Finding, Ruling
from adjudicator.report.chips import chips_under
from adjudicator.report.speech.findings import fact_of, fouls_of, outcome_of
from adjudicator.report.speech.sentences import (
    Point,
    Speech,
    filled_in,
    reasons_of,
    sentences_in,
    speech_of,
)
from adjudicator.rulebook.speech import option_wording

_BOARD_RULES = ("bad-board", "premature-board")


class Decision(NamedTuple):
    """All that the players are shown once the floor has picked an option."""

    say: str
    heading: str
    chips: list[str]
    steps: tuple[str, ...]
    citation: Citation | None


def floors_call(ruling: Ruling) -> Speech:
    choices = list(dict.fromkeys(map(_choice, ruling.options)))
    finding = _in_question(ruling, ruling.options)
    if len(choices) > 1:
        outcome = f"It is the floor's call whether to {', or to '.join(choices)}."
    elif choices:
        outcome = f"It is the floor's call whether to {choices[0]}, or to let it stand."
    elif finding:
        outcome = f"It is the floor's call. {outcome_of(ruling, finding)}"
    else:
        outcome = "It is the floor's call."
    return speech_of(ruling, outcome, _facts(ruling, finding))


def decision(ruling: Ruling, picked: int) -> Decision:
    """Word the floor's pick of `ruling.options`, counting from 0."""
    option = ruling.options[picked]
    finding = _in_question(ruling, [option])
    wording = option_wording(option.principle)
    details = (finding.details if finding else {}) | option.details | {"outcome": option.outcome}
    outcome = filled_in(wording.decided, details) or f"{option.reading}: {option.outcome}."
    points = [*_facts(ruling, finding)][:1]
    points = [replace(point, citations=option.citations) for point in points]
    say, citation = speech_of(ruling, f"{outcome} That is the floor's decision.", points)
    heading, chips = chips_under(ruling, option)
    return Decision(say, heading, chips, option.steps, citation)


def _choice(option: Alternative) -> str:
    own = filled_in(option_wording(option.principle).choice, option.details)
    return own or option.reading[:1].lower() + option.reading[1:]


def _in_question(ruling: Ruling, options: Sequence[Alternative]) -> Finding | None:
    """Find the finding that the options answer: one left to the floor, on a player they name."""
    named = {option.details.get("player") for option in options} - {None}

    def fit(finding: Finding) -> tuple[bool, bool]:
        left_to_the_floor = "floor" in finding.remedy or finding.rule in _BOARD_RULES
        return left_to_the_floor, finding.player in named

    return max(reversed(ruling.findings), key=fit, default=None)


def _facts(ruling: Ruling, finding: Finding | None) -> Iterator[Point]:
    if no_live_hand := reasons_of(ruling, "no-live-hand"):
        yield fact_of(ruling, no_live_hand[0])
        yield from (fact_of(ruling, cause) for cause in fouls_of(ruling))
        return
    requests = reasons_of(ruling, "may-be-retrieved", "see-if-allowed")
    yield from (fact_of(ruling, reason) for reason in requests)
    if finding:
        fact = fact_of(ruling, finding)
        # What follows the first sentence is about the books, and the floor is deciding anyway.
        yield replace(fact, text=sentences_in(fact.text)[0])
    yield from (fact_of(ruling, reason) for reason in reasons_of(ruling, "play-went-on"))
