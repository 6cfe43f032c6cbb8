"""A card room's posted rake and jackpot drop."""

from adjudicator.engine.case import Case
from adjudicator.engine.pots.split import Showdown
from adjudicator.engine.remarks import Breach
from adjudicator.model.events import Board, Post, Rake
from adjudicator.model.money import WHOLE, Chips

# Card rooms cap the rake, so in notes a larger shortfall is more likely a short payment.
_USUAL_CAP = 10 * WHOLE


def posted_rake(case: Case, showdown: Showdown) -> Chips | None:
    """All that the house takes from this pot. None if it posts no rake, or this is a site's."""
    record, posted, chip = case.record, case.house.rake, case.hand.chip
    if record.by_software or case.tournament or not showdown.pot_known or not any(posted.values()):
        return None
    if record.has(Post) and not record.has(Board):
        return 0
    rake = showdown.total * posted["percent"] // 100 // chip * chip
    rake = min(rake, posted["cap"] * WHOLE) if posted["cap"] else rake
    return min(showdown.total, rake + posted["jackpot"] * WHOLE)


def plausible_rake(case: Case, pot: Chips) -> Chips:
    """The most that can pass for rake, where none is posted."""
    hand = case.hand
    share = -(-pot * case.house.max_rake_percent // 100 // hand.chip) * hand.chip
    if case.record.by_software:
        return share
    return min(share, max(_USUAL_CAP, hand.big_blind or hand.small_bet or 0))


def over_raked(case: Case, showdown: Showdown, stated: Chips | None) -> Breach | None:
    if not stated or case.record.by_software or not showdown.pot_known:
        return None
    at, pot, money = case.record.each(Rake)[-1], showdown.total, case.money
    posted = posted_rake(case, showdown)
    taken = f"{money(stated)} was taken from a pot of {money(pot)}."
    if posted is not None:
        message = f"{taken} The house takes {money(posted)}."
        return Breach("wrong-rake", at, message, setting="rake") if stated > posted else None
    unlikely = max(_USUAL_CAP, pot * case.house.max_rake_percent // 100) < stated <= pot
    return (
        Breach("wrong-rake", at, taken, cases=("unlikely",), setting="rake") if unlikely else None
    )
