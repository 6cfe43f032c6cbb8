"""Notes such as `Ann in 40`, which stand in for the betting."""

from adjudicator.engine.evidence import Evidence
from adjudicator.engine.table import Player, Table
from adjudicator.model.events import PutIn, StatedPot, Total
from adjudicator.model.money import Chips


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
        if record.has(PutIn) and not record.has(StatedPot, Total) and len(table.players) > 1:
            _return_a_bet_against_all_ins(table)
        return False
    for player in table.players:
        player.uncalled = 0
    for player, amount in totals.items():
        player.live, player.ante, player.dead_money = amount, 0, 0
    if for_everyone and len(table.players) > 1:
        top, excess = _top_total(table)
        if not _was_called_by_a_folded_hand(record, table, top, excess):
            top.live, top.uncalled = top.live - excess, excess
        for player in table.in_hand():
            player.all_in |= player.live < top.live
    return for_everyone


def _top_total(table: Table) -> tuple[Player, Chips]:
    """Find who put in most over the whole hand, and by how much. It needs two players."""
    *_, second, top = sorted(table.players, key=lambda player: player.live)
    return top, top.live - second.live


def _was_called_by_a_folded_hand(
    record: Evidence, table: Table, top: Player, excess: Chips
) -> bool:
    """Tell whether the notes count a side pot for the top total alone, with more than its own."""
    sides = [pot.amount for pot in record.side_pots()]
    all_ins = {player.live for player in table.in_hand() if player is not top}
    return 0 < len(all_ins) == len(sides) and 0 < excess < sides[-1]


def _return_a_bet_against_all_ins(table: Table) -> None:
    """Give back a last bet that nobody could call. The replay did not know who was all-in."""
    top, excess = _top_total(table)
    if not table.can_answer(top):
        top.live, top.uncalled = top.live - excess, top.uncalled + excess
