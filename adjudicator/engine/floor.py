"""What is left to the floor: the options where no rule is published, and the time to dispute."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.engine.docket import FLOOR_DISCRETION
from adjudicator.engine.open_facts import takings
from adjudicator.engine.pots import chips_known
from adjudicator.engine.reconcile import Terms
from adjudicator.engine.split import Division, Showdown
from adjudicator.engine.suits import lacks_suits
from adjudicator.engine.table import Table
from adjudicator.model.cards import UNKNOWN
from adjudicator.model.money import Chips, share
from adjudicator.model.ruling import Alternative, Pot, Reason
from adjudicator.rulebook.citations import NO_RULE

_Option = tuple[str, dict[str, Chips] | None, str]


def call_dead_pots(table: Table, showdown: Showdown, terms: Terms, division: Division) -> None:
    table.docket.explain(
        "No rule is published for a pot with no live hand in it. It is the floor's call.",
        FLOOR_DISCRETION,
    )
    _offer(table, _dead_pot_options(table, showdown, terms, division))


def call_early_card(table: Table) -> None:
    """A card came before anyone had discarded, and play has stopped there."""
    options = {
        "Take the card back, by the steps above": ("nobody loses a chip", "WLA 127; TDA RP-5"),
        "Let the card stand and have everyone discard now": (
            "nobody loses a chip, but all choose with an extra card in view",
            FLOOR_DISCRETION,
        ),
    }
    table.docket.ruling.floor_call = True
    table.docket.ruling.options = tuple(
        Alternative(option, outcome, {}, table.docket.cite(sources))
        for option, (outcome, sources) in options.items()
    )


def call_board(table: Table, showdown: Showdown, terms: Terms) -> None:
    table.docket.explain(
        "Play went on, so the dealer's error cannot be undone. It is the floor's call.",
        FLOOR_DISCRETION,
    )
    options = [
        (
            "Let the hand stand as it was dealt",
            _if_readable(showdown, terms),
            "WLA 109; TDA 35-D/37-D",
        ),
        _give_back(table, terms.divide(replace(showdown, hands={}, dead={})).pots, {}),
    ]
    _offer(table, iter(options))


def _dead_pot_options(
    table: Table, showdown: Showdown, terms: Terms, division: Division
) -> Iterator[_Option]:
    dead = [pot for pot in division.undecided if not showdown.contenders(pot)]
    yield _give_back(table, dead, division.due)

    order = [player.name for player in table.left_of_button()]
    revived = {name: showdown.dead[name] for name in order if len(showdown.dead.get(name, ())) >= 2}
    played = _if_readable(replace(showdown, pots=dead, hands=revived), replace(terms, rake=0))
    if played is not None and len(revived) > 1:
        option = "Let the dead hands play for it, with two hole cards at most"
        yield option, _added(division.due, played), "WLA 144; TDA 12/13"

    if live := [pot for pot in division.pots if pot.awards]:
        joined = Pot(sum(pot.amount for pot in dead), live[-1].eligible)
        won = replace(terms, rake=0).divide(replace(showdown, pots=[joined])).due
        yield (
            "Add it to the pot that a live hand won",
            _added(division.due, won),
            "WLA 109; WLA 110; WT 108",
        )
    elif mucked := [name for name in showdown.mucked if name in dead[0].eligible]:
        won = {mucked[0]: sum(pot.amount for pot in dead)}
        yield f"Give it to {mucked[0]}, the last hand that was live", won, "WLA 111; WT 108"


def _give_back(table: Table, pots: list[Pot], settled: dict[str, Chips]) -> _Option:
    sources = "HHR 25 and 28"
    put_in = {player.name: player.put_in for player in table.players if player.put_in}
    if chips_known(table) and sum(put_in.values()) == sum(pot.amount for pot in pots):
        return "Give everyone back what they put in", put_in, sources
    for pot in pots:
        names = [player.name for player in table.left_of_button() if player.name in pot.eligible]
        shares = share(pot.amount, len(names), table.hand.chip) if names else []
        settled = _added(settled, dict(zip(names, shares, strict=True)))
    return "Give it back, in equal shares, to the hands in it", settled, sources


def _if_readable(showdown: Showdown, terms: Terms) -> dict[str, Chips] | None:
    cards = [*showdown.boards, *showdown.hands.values()]
    if any(lacks_suits(row) or UNKNOWN in row for row in cards):
        return None
    division = terms.divide(showdown)
    return None if division.undecided else division.due


def _added(one: dict[str, Chips], other: dict[str, Chips]) -> dict[str, Chips]:
    return {name: one.get(name, 0) + other.get(name, 0) for name in one | other}


def _offer(table: Table, options: Iterator[_Option]) -> None:
    ruling = table.docket.ruling
    ruling.floor_call = True
    ruling.options = tuple(
        Alternative(
            what, takings(table, due), due if ruling.pot_known else {}, table.docket.cite(sources)
        )
        for what, due, sources in options
        if due
    )


def check_time_to_dispute(table: Table) -> None:
    docket, house = table.docket, table.house
    ruling = docket.ruling
    if not table.hand.next_hand_started or not ruling.violations:
        return
    sources = house.sources["dispute_window"]
    if table.game.banked:
        message = "No time limit is published for this game. A late claim is the floor's call."
        sources = NO_RULE
    elif house.dispute_window == "substantial-action":
        message = (
            "The time to dispute has not run out for a miscounted or misawarded pot: it lasts "
            "until substantial action in the next hand. For a misread hand it has run out."
        )
    else:
        ruling.too_late = True
        message = (
            "The time to dispute has run out: the next hand has started. "
            "The floor may still choose to put right the house's own error."
        )
    ruling.time_to_dispute = Reason(message, docket.cite(sources))
