"""Answers who takes the bounty of each player whom a hand puts out."""

from collections.abc import Iterator

from adjudicator.engine.case import Case
from adjudicator.engine.outcome import Outcome
from adjudicator.engine.remarks import Assumption, Ground, Remark
from adjudicator.engine.table import Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.queries import Busts, Reply
from adjudicator.model.ruling import Half
from adjudicator.model.words import listed


def who_takes_the_bounty(case: Case, table: Table, outcome: Outcome) -> Iterator[Remark]:
    if not outcome.pots or not all(pot.awards for pot in outcome.pots):
        return  # The showdown asks for whatever it lacks.
    all_in = {player.name for player in table.players if player.all_in}
    all_in |= case.record.said_to_be_all_in()
    all_in |= {told.player for told in case.record.each(Busts)}
    in_the_last_pot = outcome.pots[-1].eligible
    all_in |= {name for name in outcome.pots[0].eligible if name not in in_the_last_pot}
    paid = {award.player for pot in outcome.pots for award in pot.awards}
    *_, called = [0, *sorted(player.put_in for player in table.players)[:-1]]
    paid |= {p.name for p in table.players if p.uncalled or (called and p.put_in > called)}
    for name in (told.player for told in case.record.each(Busts) if told.player in paid):
        how = "Correct the cards, or who busts."
        yield Ask(Fact.BUSTS, f"{name} wins chips or gets some back. Who is out?", how=how)
        return
    if not all_in:
        losers = tuple(name for name in outcome.pots[0].eligible if name not in paid)
        if losers:
            answers = tuple((Busts(0, name),) for name in losers)
            how = f"Write it like '{losers[0]} busts'."
            yield Ask(Fact.BUSTS, "Who is out?", choices=losers, how=how, answers=answers)
            return
    if covering := [name for name in in_the_last_pot if name not in all_in | paid]:
        yield Assumption(f"{listed(covering)} had chips left.")
    takers = {}
    for name in (name for name in outcome.pots[0].eligible if name in all_in - paid):
        last = next(pot for pot in reversed(outcome.pots) if name in pot.eligible)
        takers[name] = list(dict.fromkeys(award.player for award in last.awards))
        if any(award.half is Half.LOW for award in last.awards):
            yield Assumption("High and low share a bounty, as they share its pot.")
    clauses = [
        f"{listed(winners)} {'takes' if len(winners) == 1 else 'share'} {name}'s bounty"
        for name, winners in takers.items()
    ]
    said = f"{'; '.join(clauses)}." if clauses else "Nobody is out, so no bounty is paid."
    yield from (Reply(said, {"bounties": takers}), Ground("reply-bounty"))
