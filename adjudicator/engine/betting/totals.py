"""Notes such as `Ann in 40`, which stand in for the betting."""

from adjudicator.engine.evidence import Evidence
from adjudicator.engine.table import Table
from adjudicator.model.events import DeadMoney, PutIn, StatedPot, Total


def take_totals(record: Evidence, table: Table, betting_whole: bool) -> bool:
    """Put in each player's stated total. True if there is one for everyone who is still in."""
    totals = {}
    for put_in in record.each(PutIn):
        player = table.by_name[put_in.player]
        player.all_in |= put_in.all_in
        player.folded |= put_in.folded
        if put_in.amount is not None:
            totals[player] = put_in.amount
    for_everyone = bool(totals) and all(player in totals for player in table.in_hand())
    if betting_whole:
        return for_everyone
    if not totals:
        if record.has(PutIn) and not record.has(StatedPot, Total):
            _return_a_bet_against_all_ins(table)
        return False
    for player in table.players:
        player.uncalled = 0
    for player, amount in totals.items():
        player.live, player.ante, player.dead_money = amount, 0, 0
    if for_everyone and len(table.players) > 1:
        *_, second, top = sorted(table.players, key=lambda player: player.live)
        for_everyone = not _side_pots_hold_more(record, table)
        if for_everyone:
            top.live, top.uncalled = second.live, top.live - second.live
        for player in table.in_hand():
            player.all_in |= player.live < top.live
    return for_everyone


def _side_pots_hold_more(record: Evidence, table: Table) -> bool:
    """Tell whether the pots as counted have chips of players who folded, and are not named."""
    pots = record.each(StatedPot)
    told = sum(p.live for p in table.players) + sum(dead.amount for dead in record.each(DeadMoney))
    return any(pot.side for pot in pots) and sum(pot.amount for pot in pots) > told


def _return_a_bet_against_all_ins(table: Table) -> None:
    """Give back a last bet that nobody could call. The replay did not know who was all-in."""
    *others, top = sorted(table.players, key=lambda player: player.live)
    if others and others[-1].live < top.live and not table.can_answer(top):
        top.uncalled += top.live - others[-1].live
        top.live = others[-1].live
