"""Forms the main pot and the side pots from whatever the record gives."""

from collections.abc import Sequence

from msgspec import Struct

from adjudicator.engine.case import Case
from adjudicator.engine.evidence import Evidence, Move
from adjudicator.engine.play import Play
from adjudicator.engine.remarks import Assumption, Remark
from adjudicator.engine.table import Player, Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.events import Action, DeadMoney, PutIn, StatedPot, Total, Verb
from adjudicator.model.floor_events import Push, Say
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot
from adjudicator.model.words import listed

_NO_LIMIT = 10**30


class Formed(Struct, frozen=True):
    """The pots that a record gives. There are no `pots` if their size is not known."""

    pots: list[Pot]
    remarks: Sequence[Remark] = ()
    incomplete: bool = False  # Some of the chips are given, and the rest are needed.


def layers(record: Evidence, table: Table) -> list[Pot]:
    """Form the pots from the chips put in, the main pot first. Each all-in player caps one."""
    players, in_hand = table.players, table.in_hand()
    dead = sum([player.dead_money for player in players]) + dead_money(record)
    reach = {player.name: _reach(player) for player in in_hand}
    pots: list[Pot] = []
    counted = 0
    for cap in sorted({*reach.values(), (_NO_LIMIT, _NO_LIMIT)}):
        live, ante = cap
        if live == _NO_LIMIT:
            reached = dead + sum([p.live + p.ante for p in players])
        else:
            reached = dead + sum([min(p.live, live) + min(p.ante, ante) for p in players])
        if reached > counted:
            eligible = tuple([name for name, most in reach.items() if most >= cap])
            if eligible or (eligible := _last_to_fold(record, table, pots)):
                pots.append(Pot(reached - counted, eligible))
            elif pots:
                pots[-1].amount += reached - counted
            counted = reached
    return pots


def dead_money(record: Evidence) -> Chips:
    return sum([money.amount for money in record.each(DeadMoney)])


def _reach(player: Player) -> tuple[Chips, Chips]:
    """Return how much of each opponent's bets, and of each ante, the player can win."""
    if not player.all_in:
        return _NO_LIMIT, _NO_LIMIT
    return player.live, _NO_LIMIT if player.live else player.ante


def _last_to_fold(record: Evidence, table: Table, below: list[Pot]) -> tuple[str, ...]:
    """Name the last to fold from a side pot that everyone folded, who had already won it."""
    floor = max((p.live for p in table.in_hand()), default=0) if below else -1
    folds = [action.player for action in record.each(Action) if action.verb is Verb.FOLD]
    return tuple([name for name in folds if table.by_name[name].live > floor][-1:])


def form_pots(case: Case, play: Play, paid_out: Chips | None) -> Formed:
    """Form the pots from the best figures given. `paid_out` is the recorded wins and rake."""
    record = case.record
    if play.betting_whole:
        return Formed(layers(record, play.table))
    counted = stated_total(record, play)
    if play.totals_given:
        return _from_totals(case, play, counted or 0)
    if counted is not None:
        return _from_stated_pots(case, play.table, counted, paid_out)
    if with_totals(record):
        return Formed([], [ask_for_totals(record, play.table)], incomplete=True)
    return _from_some_bets(case, play, paid_out)


def with_totals(record: Evidence) -> set[str]:
    """Name the players whose totals for the hand are given."""
    return {put_in.player for put_in in record.each(PutIn) if put_in.amount is not None}


def ask_for_totals(record: Evidence, table: Table, why: str = "") -> Ask:
    told = with_totals(record)
    untold = [player.name for player in table.in_hand() if player.name not in told]
    question = f"How much did {listed(untold)} put in? {why}".strip()
    return Ask(Fact.PUT_IN, question, untold[0] if len(untold) == 1 else None)


def ask_for_the_pots(why: str) -> Ask:
    question = f"{why} How much was the main pot, and the side pot?"
    return Ask(Fact.POTS, question, how="Give only those, like 'main 120; side 40'.")


def _from_totals(case: Case, play: Play, counted: Chips) -> Formed:
    pots = layers(case.record, play.table)
    extra = counted - sum(pot.amount for pot in pots) - sum(play.uncalled.values())
    if not pots or extra <= 0:
        return Formed(pots)
    pots[0].amount += extra
    _move_folded_chips_to_the_side(case.record, play.table, pots, extra)
    text = f"The other {case.money(extra)} in the pot came from players who folded."
    return Formed(pots, [Assumption(text)])


def _move_folded_chips_to_the_side(
    record: Evidence, table: Table, pots: list[Pot], folded: Chips
) -> None:
    """Make the side pots as they were counted, if players who folded can have made them so."""
    main, *sides = pots
    counts = [pot.amount for pot in record.side_pots()]
    if len(counts) != len(sides) or not sides:
        return
    more = [count - side.amount for count, side in zip(counts, sides, strict=True)]
    # Whoever paid into a side pot first paid in full into the main pot.
    if min(more) >= 0 and folded - sum(more) >= min(player.live for player in table.in_hand()):
        main.amount -= sum(more)
        for side, count in zip(sides, counts, strict=True):
            side.amount = count


def _from_stated_pots(case: Case, table: Table, counted: Chips, paid_out: Chips | None) -> Formed:
    record = case.record
    bets = any(player.put_in for player in table.players)
    if bets and not record.has(PutIn) and _is_pot_so_far(record) and paid_out != counted:
        pots = layers(record, table)
        pots[0].amount += counted - dead_money(record)
        text = f"The bets given go on top of the pot of {case.money(counted)}."
        return Formed(pots, [Assumption(text)])
    uncalled, assumed = sum(table.uncalled().values()), []
    if uncalled and counted == uncalled + sum(player.put_in for player in table.players):
        pot, bet = case.money(counted), case.money(uncalled)
        assumed.append(Assumption(f"The pot of {pot} takes in the {bet} that nobody called."))
        counted -= uncalled
    sides = [Pot(pot.amount, _side_players(table, pot)) for pot in record.side_pots()]
    main = Pot(counted - sum(pot.amount for pot in sides), _everyone(table))
    return Formed([main, *sides] if main.amount else sides, assumed)


def _from_some_bets(case: Case, play: Play, paid_out: Chips | None) -> Formed:
    table = play.table
    has_bets = any(player.put_in or player.uncalled for player in table.players)
    pots = layers(case.record, table) if has_bets else []
    unexplained = (paid_out or 0) - sum(pot.amount for pot in pots)
    left_out = [name for name in _everyone(table) if pots and name not in pots[0].eligible]
    if paid_out and unexplained > 0 and unexplained != sum(play.uncalled.values()):
        if left_out or not pots:
            pots.insert(0, Pot(0, _everyone(table)))
        pots[0].amount += unexplained
        text = f"The pot was the {case.money(paid_out)} that was paid out."
        return Formed(pots, [Assumption(text)])
    if left_out:  # The bets that are told are all on the side.
        return Formed([], [ask_for_the_pots(f"{listed(left_out)} was all-in.")], incomplete=True)
    return Formed(pots, [Assumption("The pot holds only the bets given.")] if pots else [])


def stated_total(record: Evidence, play: Play) -> Chips | None:
    """Return the record's own count of the pots. In notes, dead money is on top of a stated pot."""
    if totals := record.each(Total):
        return totals[-1].amount
    if stated := record.each(StatedPot):
        return sum(pot.amount for pot in stated) + (0 if play.chips_known else dead_money(record))
    return None


def _everyone(table: Table) -> tuple[str, ...]:
    return tuple(player.name for player in table.in_hand())


def _side_players(table: Table, pot: StatedPot) -> tuple[str, ...]:
    if pot.between:
        return tuple(player.name for player in table.in_hand() if player.name in pot.between)
    return tuple(player.name for player in table.in_hand() if not player.all_in)


def is_counted_whole(record: Evidence) -> bool:
    """Tell whether the record has a count of the pot that holds every bet."""
    return record.has(StatedPot, Total) and not _is_pot_so_far(record)


def _is_pot_so_far(record: Evidence) -> bool:
    """Tell whether a single pot is given before any bet, and so is what the bets were made into."""
    stated = record.each(StatedPot)
    if len(stated) != 1 or stated[0].side:
        return False
    bets_first = any(isinstance(event, Move) for event in record.before(stated[0]))
    return not bets_first and record.has(Action, Say, Push)
