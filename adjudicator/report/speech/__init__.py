"""What is read to the table: what happens now, then the fact that decides it, and its rule.

The words for each kind of ruling are imported only if there is one.
"""

from adjudicator.model.queries import Reply
from adjudicator.model.ruling import Answer, Ruling
from adjudicator.report.speech.findings import dead_hands, fact_of, fouls_of, outcome_of
from adjudicator.report.speech.finished import finished_hand
from adjudicator.report.speech.sentences import Point, Speech, reasons_of, speech_of

_VOIDING = ("misdeal", "fouled-deck", "duplicate-card")


def speech_for(ruling: Ruling) -> Speech:
    is_suspected = ruling.suspected and ruling.answer is Answer.NEED_A_FACT
    if ruling.findings and (ruling.problem or is_suspected):
        return _suspicion(ruling)
    if ruling.problem:
        return Speech(ruling.problem.message)
    if ruling.answer is Answer.NOT_COVERED:
        return Speech(f"There is no ruling: {ruling.game} is not a game that is covered.")
    if ruling.too_late:
        return _too_late(ruling)
    if ruling.void:
        return _void(ruling)
    if ruling.answer is Answer.NEED_A_FACT:
        return _question(ruling)
    if ruling.floor_call:
        from adjudicator.report.speech.floors_call import floors_call

        return floors_call(ruling)
    if isinstance(ruling.reply, Reply):
        return _reply(ruling, ruling.reply)
    return _on_the_hand(ruling)


def _suspicion(ruling: Ruling) -> Speech:
    """Say what a log suggests and does not prove, with the chips at stake."""
    damage = f"{ruling.problem.message} " if ruling.problem else ""
    at_stake = sum(transfer.amount for transfer in ruling.suspected)
    stake = f", with {ruling.money(at_stake)} at stake" if at_stake else ""
    outcome = f"{damage}A fault is suspected{stake}, but not proved."
    return speech_of(ruling, outcome, [fact_of(ruling, ruling.findings[-1])])


def _reply(ruling: Ruling, reply: Reply) -> Speech:
    """Answer a query, after any violation that can still be put right."""
    if any(not finding.stands for finding in ruling.violations):
        first = _on_the_hand(ruling)
        return first._replace(say=f"{first.say} {reply.outcome}")
    grounds = [fact_of(ruling, reason) for reason in reasons_of(ruling, "reply-")]
    return speech_of(ruling, reply.outcome, grounds)


def _on_the_hand(ruling: Ruling) -> Speech:
    if ruling.in_progress:
        from adjudicator.report.speech.mid_hand import mid_hand

        return mid_hand(ruling)
    if ruling.wagers:
        from adjudicator.report.speech.no_flop import no_flop

        return no_flop(ruling)
    return finished_hand(ruling)


def _too_late(ruling: Ruling) -> Speech:
    time = ruling.time_to_dispute
    points = [
        Point("The next hand has started.", time.citations if time else ()),
        *(fact_of(ruling, finding) for finding in ruling.violations),
    ]
    outcome = "The hand stands as it was paid: there was a fault, but it is too late to dispute."
    return speech_of(ruling, outcome, points)


def _void(ruling: Ruling) -> Speech:
    if ruling.cancelled:
        return Speech("The hand was cancelled. It was never played, and the blinds go back.")
    causes = [finding for finding in ruling.findings if finding.rule in _VOIDING]
    outcome = "The hand is void, and everyone takes back what they put in."
    points = [fact_of(ruling, cause) for cause in causes[:1]]
    if causes and causes[0].rule == "misdeal":
        outcome = outcome_of(ruling, causes[0])
        absent = (finding for finding in ruling.findings if finding.rule == "absent-player")
        points += [Point(outcome_of(ruling, finding)) for finding in absent]
        points.append(Point("There has been no substantial action."))
    return speech_of(ruling, outcome, points)


def _question(ruling: Ruling) -> Speech:
    """Ask for the missing fact, after saying whatever is already settled."""
    wronged = [finding for finding in ruling.violations if finding.rule == "all-in-folded"]
    settled = [f"{finding.player}'s hand is live." for finding in wronged]
    if dead := dead_hands(ruling):
        settled.append(f"{dead}.")
    causes = [*wronged, *fouls_of(ruling)]
    if not settled:
        return Speech(ruling.asks[0].text)
    speech = speech_of(ruling, " ".join(settled), [fact_of(ruling, c) for c in causes[:1]])
    return speech._replace(say=f"{speech.say} {ruling.asks[0].text}")
