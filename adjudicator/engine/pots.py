"""Forms the main pot and the side pots from whatever the record gives."""

from adjudicator.engine.table import Player, Table
from adjudicator.model.events import Action, DeadMoney, Event, PutIn, StatedPot, Total, Verb
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot
from adjudicator.model.words import listed

_NO_LIMIT = 10**30


def take_totals(table: Table) -> None:
    """Apply notes such as `Ann in 40`, which stand in for the betting."""
    totals = {}
    for put_in in table.each(PutIn):
        player = table.by_name[put_in.player]
        player.all_in |= put_in.all_in
        player.folded |= put_in.folded
        if put_in.amount is not None and not table.betting_complete:
            totals[player] = put_in.amount
    if not totals:
        return
    table.uncalled.clear()
    for player, amount in totals.items():
        player.live, player.ante, player.dead = amount, 0, 0
    if has_totals(table) and len(table.players) > 1:
        *_, second, top = sorted(table.players, key=lambda player: player.live)
        if top.live > second.live:
            table.uncalled[top.name] = top.live - second.live
            top.live = second.live
        for player in table.in_hand():
            player.all_in |= player.live < top.live


def has_totals(table: Table) -> bool:
    given = {put_in.player for put_in in table.each(PutIn) if put_in.amount is not None}
    return bool(given) and all(player.name in given for player in table.in_hand())


def chips_known(table: Table) -> bool:
    """Whether the record says what each player put in."""
    return table.betting_complete or has_totals(table)


def layers(table: Table) -> list[Pot]:
    """The pots that the chips put in make, the main pot first. Each all-in player caps one."""
    players, in_hand = table.players, table.in_hand()
    dead = sum([p.dead for p in players]) + sum([money.amount for money in table.each(DeadMoney)])
    caps = sorted({_reach(player) for player in in_hand} | {(_NO_LIMIT, _NO_LIMIT)})
    pots: list[Pot] = []
    counted = 0
    for cap in caps:
        live, ante = cap
        if live == _NO_LIMIT:
            reached = dead + sum([p.live + p.ante for p in players])
        else:
            reached = dead + sum(min(p.live, live) + min(p.ante, ante) for p in players)
        if reached > counted:
            eligible = tuple([p.name for p in in_hand if _reach(p) >= cap])
            if eligible or (eligible := _last_to_fold(table, pots)):
                pots.append(Pot(reached - counted, eligible))
            elif pots:
                pots[-1].amount += reached - counted
            counted = reached
    return pots


def _reach(player: Player) -> tuple[Chips, Chips]:
    """How much of each opponent's bets, and of each ante, the player can win."""
    if not player.all_in:
        return _NO_LIMIT, _NO_LIMIT
    return player.live, _NO_LIMIT if player.live else player.ante


def _last_to_fold(table: Table, below: list[Pot]) -> tuple[str, ...]:
    """A side pot that everyone folded was already won by the last of them."""
    floor = max((p.live for p in table.in_hand()), default=0) if below else -1
    folds = [action.player for action in table.each(Action) if action.verb is Verb.FOLD]
    return tuple([name for name in folds if table.by_name[name].live > floor][-1:])


def form_pots(table: Table, paid_out: Chips | None) -> list[Pot]:
    """`paid_out` is the recorded wins and rake. No pots means that their size is not known."""
    if table.betting_complete:
        return layers(table)
    docket, stated = table.docket, table.each(StatedPot)
    counted = stated_total(table)
    if has_totals(table):
        pots = layers(table)
        extra = (counted or 0) - sum(pot.amount for pot in pots) - sum(table.uncalled.values())
        if pots and extra > 0:
            docket.assume(
                f"The other {docket.money(extra)} in the pot came from players who folded."
            )
            pots[0].amount += extra
        return pots

    everyone = tuple(player.name for player in table.in_hand())
    dead = sum(money.amount for money in table.each(DeadMoney))
    bets = sum(player.put_in for player in table.players)
    if counted is not None:
        main = counted - sum(pot.amount for pot in stated if pot.side)
        if bets and not table.has(PutIn) and _is_pot_so_far(table, stated) and paid_out != counted:
            docket.assume(f"The bets given go on top of the pot of {docket.money(counted)}.")
            pots = layers(table)
            pots[0].amount += counted - dead
            return pots
        sides = [Pot(pot.amount, side_players(table, pot)) for pot in stated if pot.side]
        return [Pot(main, everyone), *sides] if main else sides

    if any(put_in.amount is not None for put_in in table.each(PutIn)):
        docket.ask(f"How much did {listed(p.name for p in table.in_hand() if not p.live)} put in?")
        return []
    pots = layers(table) if bets else []
    known = sum(pot.amount for pot in pots)
    if paid_out and paid_out - known not in (0, sum(table.uncalled.values())) and paid_out > known:
        docket.assume(f"The pot was the {docket.money(paid_out)} that was paid out.")
        pots = pots or [Pot(0, everyone)]
        pots[0].amount += paid_out - known
    elif pots:
        docket.assume("The pot holds only the bets given.")
    return pots


def stated_total(table: Table) -> Chips | None:
    """The record's own count of the pots. In notes, dead money comes on top of a stated pot."""
    if totals := table.each(Total):
        return totals[-1].amount
    if stated := table.each(StatedPot):
        dead = 0 if chips_known(table) else sum(money.amount for money in table.each(DeadMoney))
        return sum(pot.amount for pot in stated) + dead
    return None


def side_players(table: Table, pot: StatedPot) -> tuple[str, ...]:
    if pot.between:
        return tuple(player.name for player in table.in_hand() if player.name in pot.between)
    return tuple(player.name for player in table.in_hand() if not player.all_in)


def _is_pot_so_far(table: Table, stated: list[StatedPot]) -> bool:
    """A single pot that is given before any bet is what those bets were made into."""
    if len(stated) != 1 or stated[0].side:
        return False
    later: list[Event] = table.after(stated[0])
    return sum(isinstance(event, Action) for event in later) == len(table.each(Action)) > 0
