"""Works out what each player may do at this moment, and how the table now stands."""

from collections.abc import Collection, Iterator

from adjudicator.engine.floor.order import Order
from adjudicator.engine.floor.wagers import Wagers
from adjudicator.engine.remarks import Ground, Remark
from adjudicator.engine.table import Player
from adjudicator.model.events import Event, Verb
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips
from adjudicator.model.table_view import Choices, SeatView, Status, TableView

_SETTINGS = {
    "minimum": "minimum_raise",
    "reopening": "reopened_by",
    "cap": "limit_raises",
    "open-pair": "open_pair",
}


def reply_to_what_can_do(order: Order, player: Player) -> Iterator[Remark]:
    choices, principle = _choices_and_their_rule(order, player)
    if choices.least_raise and (asks := order.wagers.ask_what_was_raised()):
        yield from asks
        return
    yield from (choices, Ground(f"choices-{principle}", setting=_SETTINGS.get(principle)))


def view_of_the_table(order: Order, dead: Collection[str]) -> TableView:
    """Describe each seat and whose turn it is, passing over those who have acted early."""
    betting, table = order.betting, order.table
    early = [held.turn.player for held in order.held]
    said = len(betting.remarks)
    seats = tuple(
        SeatView(p.seat, _status(p, dead), _choices_and_their_rule(order, p)[0])
        for p in table.players
    )
    del betting.remarks[said:]  # Only looking at the table gives the ruling nothing to remark on.
    waiting = betting.turns.waiting(betting.limits.level) if len(table.in_hand()) > 1 else []
    due = [player.seat for player in waiting if player.name not in early]
    to_act = due[0] if due and betting.turns.last else None
    pot = betting.limits.pot(betting.coverage.whole)
    return TableView(betting.street, betting.case.hand.button, seats, pot, to_act, not waiting)


def _status(player: Player, dead: Collection[str]) -> Status:
    if player.name in dead or player.retired:
        return Status.DEAD
    return Status.FOLDED if player.folded else Status.ALL_IN if player.all_in else Status.IN


def _choices_and_their_rule(order: Order, player: Player) -> tuple[Choices, str]:
    """Return what a player may do, and the `choices-` principle behind it, less that prefix."""
    wagers, limits, name = order.wagers, order.betting.limits, player.name
    stack = None if player.behind is None else player.bet + player.behind
    call = limits.level if stack is None else min(limits.level, stack)
    only_a_call = Choices(name, call, False, in_front=player.bet)

    if not player.can_act:
        why = f"{name} is all-in." if player.all_in else f"{name} is out of the hand."
        return only_a_call._replace(call=None, may_act=False, why=why), "out"
    if (early := order.held_to(player)) is Verb.FOLD:
        why = f"{name} folded out of turn, and the fold binds."
        return only_a_call._replace(may_act=False, why=why), "early"
    if early:
        why = f"{name} acted out of turn, and is held to that unless the bet changes."
        return only_a_call._replace(may_act=False, why=why), "early"
    if (actor := wagers.to_name) and actor.name == name:
        why = f"{name} has still to name the amount."
        least, most = actor.least or None, actor.most or actor.stack
        return Choices(name, None, True, least, most, player.bet, why=why), "minimum"
    if wagers.unsized or wagers.undecided:
        why = "Nobody has a price until the amount of the bet is named."
        return only_a_call._replace(call=None, why=why), "unsized"
    if player.acted_at >= limits.level and player.bet >= limits.level:
        why = f"{name} has acted, and has another turn in this round only if the bet goes up."
        return only_a_call._replace(may_act=False, why=why), "acted"
    if closed := limits.closed_to(player, Event(wagers.case.hand.line)):
        if closed.rule == "raise-cap":
            why = f"The cap is a bet and {wagers.case.house.limit_raises} raises."
            return only_a_call._replace(why=why), "cap"
        return only_a_call._replace(why=_since_acting(wagers, player)), _reopening(wagers)
    if barred := wagers.barred.get(name):
        rule = "early-check" if name in wagers.checked_early else "barred"
        return only_a_call._replace(why=barred), rule
    if stack is not None and stack <= limits.level:
        return only_a_call._replace(why=f"The call puts {name} all-in."), "stakes"
    if wagers.case.hand.unnamed_players == 0 and not wagers.table.can_answer(player):
        return only_a_call._replace(why="Nobody else has chips left to bet."), "stakes"
    return _with_a_raise(wagers, player, only_a_call, stack)


def _with_a_raise(
    wagers: Wagers, player: Player, choices: Choices, stack: Chips | None
) -> tuple[Choices, str]:
    limits, money = wagers.betting.limits, wagers.money
    least, most = limits.range_for(player, wagers.betting.coverage.whole)
    why, rule = "", _rule_on_the_least(wagers)
    if limits.structure is Structure.POT_LIMIT and most and limits.level:
        why = f"The call makes the pot {money(most - limits.level)}, which is the largest raise."
        rule = "pot"
    elif limits.structure is Structure.POT_LIMIT and most:
        why, rule = f"The pot is {money(most)}.", "pot"
    elif limits.structure is Structure.POT_LIMIT:
        why, rule = "The most is the size of the pot, which has not been counted.", "pot"
    elif limits.fixed and (with_a_pair := limits.most_with_an_open_pair()):
        most, rule = with_a_pair, "open-pair"
        street = limits.case.game.open_pair_street.named
        why = f"With a pair showing on {street}, either the small or the big bet may be made."
    elif limits.level and limits.step and not limits.fixed:
        why = f"A full raise is {money(limits.step)} more."
    if limits.short_all_in and limits.faces_an_all_in(player):
        why, rule = _since_acting(wagers, player), _reopening(wagers)
    if stack is not None:
        is_unlimited = limits.structure is Structure.NO_LIMIT
        least, most = min(least, stack), stack if is_unlimited else most and min(most, stack)
    choices = choices._replace(may_raise=True, least_raise=least, most_raise=most, why=why)
    choices = choices._replace(nothing_between=rule == "open-pair" and least != most)
    if not limits.step:  # No stakes were given, and no bet shows them.
        choices = choices._replace(least_raise=None, most_raise=None if limits.fixed else most)
    return choices, rule


def _rule_on_the_least(wagers: Wagers) -> str:
    limits = wagers.betting.limits
    if limits.fixed:
        return "limit"
    if limits.goes_by_the_ante:
        return "live-ante"
    return "minimum" if limits.level else "opening"


def _reopening(wagers: Wagers) -> str:
    return "reopening-in-limit" if wagers.betting.limits.fixed else "reopening"


def _since_acting(wagers: Wagers, player: Player) -> str:
    limits, money = wagers.betting.limits, wagers.money
    more, full = money(limits.level - player.acted_at), money(limits.step)
    return f"The bet is {more} more than when {player.name} acted, and a full raise is {full}."
