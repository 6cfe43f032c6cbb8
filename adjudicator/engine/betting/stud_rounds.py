"""How a round of stud was opened, held against how it should have been."""

from msgspec import Struct

from adjudicator.engine.betting.bring_in import BringIn, take_bring_in
from adjudicator.engine.betting.openers import opening_on, why_they_open
from adjudicator.engine.case import Case
from adjudicator.engine.remarks import Disputed, Remark
from adjudicator.engine.table import Player, Table
from adjudicator.model.asks import Check, Unchecked
from adjudicator.model.events import Street
from adjudicator.rulebook.games import Opener


class Opened(Struct, frozen=True):
    opener: Player | None  # None leaves the order to whoever acts first.
    bring_in: BringIn
    pair_showing: bool
    remarks: list[Remark]


def open_stud_round(case: Case, table: Table, street: Street, from_the_start: bool) -> Opened:
    this_round, opening = case.game.round_on[street], opening_on(case, table, street)
    moved = [table.by_name[move.player] for move in case.record.moves_on(street)]
    # Of those who may open, it is the one who did.
    opener = next((p for p in moved + opening.players if p in opening.players), None)
    bring_in = BringIn()
    if this_round.opener is Opener.WORST_UPCARD and from_the_start:
        bring_in = take_bring_in(case, table, opening)
    remarks = list(bring_in.remarks)
    if not opening.all_seen:
        opener = opener if moved else None
        if from_the_start and (moved or not case.record.streets_marked()):
            remarks.append(Unchecked(Check.ORDER_OF_PLAY, "Who opens (not every upcard is given)."))
    elif opener and moved and moved[0] is not opener:
        remarks += why_they_open(case, opening)
        if opening.tied:
            remarks.append(Disputed("tied_boards"))
    pair_showing = this_round.open_pair and opening.pair_may_show
    return Opened(bring_in.opener or opener, bring_in, pair_showing, remarks)
