"""Holds the rake to the house's schedule or, with none, to what any house might take."""

from msgspec import Struct

from adjudicator.engine.case import Case
from adjudicator.engine.pots.split import Showdown
from adjudicator.engine.remarks import Breach
from adjudicator.model.events import Event, Post, Rake, Win
from adjudicator.model.hand import big_blind_of
from adjudicator.model.money import WHOLE, Chips
from adjudicator.rulebook.rake import RakedPot, most_raked

# Card rooms cap the rake, so in notes a larger shortfall is more likely a short payment.
_USUAL_CAP = 10 * WHOLE


def posted_rake(case: Case, showdown: Showdown, players: int) -> Chips | None:
    """Return all that the house takes from this pot, or None if it posts no rake for it."""
    record, hand, schedule = case.record, case.hand, case.house.rake
    if case.tournament or not showdown.pot_known or not schedule:
        return None
    flop = record.is_past_the_first_round() or not record.has(Post)
    if record.may_omit and not record.has(Post):
        players = max(players, case.house.max_players)  # Notes name only those at the showdown.
    # Sites round a part of a cent in their own ways, so they get the benefit of it.
    pot = RakedPot(showdown.total, big_blind_of(hand), players, flop, hand.chip)
    return most_raked(schedule, pot, round_up=record.by_software)


def plausible_rake(case: Case, pot: Chips) -> Chips:
    """Return the most that can pass for rake when none is stated, and none is posted."""
    chip = case.hand.chip
    share = -(-pot * case.house.max_rake_percent // 100 // chip) * chip
    if case.record.by_software:
        return share
    return min(share, max(_USUAL_CAP, big_blind_of(case.hand)))


def with_a_flat_drop(case: Case, pot: Chips) -> Chips:
    """Return the most that a site's rake and its fees, such as a jackpot's, come to."""
    return plausible_rake(case, pot) + 2 * big_blind_of(case.hand)


def _stated_drop(case: Case) -> Chips:
    """Return the fees that a log lists apart from the rake, up to the most that any room takes."""
    fees = sum(fee.amount for fee in case.record.each(Rake) if fee.jackpot)
    return min(fees, 3 * big_blind_of(case.hand)) if case.record.by_software else 0


def is_unlikely(case: Case, pot: Chips, rake: Chips) -> bool:
    """Tell whether a rake is more than rooms take, allowing for a flat drop from a small pot."""
    if 100 * rake <= pot * case.house.max_rake_percent and not case.tournament:
        return False
    if case.record.is_past_the_first_round():  # A large fee from a smaller pot is worth a look.
        rake -= _stated_drop(case)
    if case.tournament or not case.record.by_software:
        return rake > (0 if case.tournament else _USUAL_CAP)
    return rake > min(pot * 3 // 10, with_a_flat_drop(case, pot))


def _is_impossible(case: Case, pot: Chips, rake: Chips) -> bool:
    """Tell whether a log's rake is past what a flat drop could explain."""
    rake -= _stated_drop(case)
    half_the_pot = 2 * rake + case.hand.chip >= pot and 8 * rake >= 3 * pot
    return case.record.by_software and (half_the_pot or rake > with_a_flat_drop(case, pot))


class ExcessRake(Struct, frozen=True):
    """A rake that is too large, and the `most` that was right. With no schedule that is a guess."""

    breach: Breach
    most: Chips
    is_proved: bool


def excess_rake(
    case: Case, showdown: Showdown, rake: Chips, posted: Chips | None
) -> ExcessRake | None:
    pot, money = showdown.total, case.money
    if not showdown.pot_known or not 0 < rake <= pot:
        return None
    if not (is_unlikely(case, pot, rake) if posted is None else rake > posted):
        return None
    last = [*case.record.each(Win), *case.record.each(Rake)][-1:] or [Event(case.hand.line)]
    at = Event(last[0].line, column=last[0].column, width=last[0].width)
    taken = f"{money(rake)} was taken from a pot of {money(pot)}."
    if posted is not None:
        message = f"{taken} The house takes {money(posted)}."
        return ExcessRake(Breach("wrong-rake", at, message, setting="rake"), posted, True)
    plausible = plausible_rake(case, pot) + _stated_drop(case)
    most = 0 if case.tournament else min(rake - case.hand.chip, plausible)
    if is_proved := _is_impossible(case, pot, rake):
        taken += f" No room takes more than {money(most)}." if most else " This pot bears no rake."
    cases = ("impossible" if is_proved else "unlikely",)
    return ExcessRake(Breach("wrong-rake", at, taken, cases=cases, setting="rake"), most, is_proved)
