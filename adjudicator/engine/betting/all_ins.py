"""An all-in that the record gets wrong: one with chips still behind, and one that is folded."""

from msgspec import Struct

from adjudicator.engine.case import Case
from adjudicator.engine.remarks import Assumption, Breach, Remark
from adjudicator.engine.table import NOT_ACTED, Player
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.events import Action, Event, Street
from adjudicator.model.money import Chips


class AllInRuling(Struct, frozen=True):
    holds: bool
    remarks: list[Remark]


def all_in_with_chips_left(case: Case, player: Player, at: Event, left: Chips) -> AllInRuling:
    """Decide whether a player with chips left is all-in, as one may be under a site's cap."""
    record, name = case.record, player.name
    kept = f"with {case.money(left)} of the stack left"
    plays_on = any(isinstance(e, Action) and e.player == name for e in record.after(at))
    believed = record.by_software and not plays_on
    verdict = "is taken to be" if believed else "is not"
    remarks: list[Remark] = [Assumption(f"{name} {verdict} all-in, {kept}.")]
    if record.by_software:
        remarks.append(Breach("log-disagrees", at, f"{name} is called all-in, {kept}."))
    return AllInRuling(believed, remarks)


def fold_when_all_in(case: Case, player: Player, fold: Action, street: Street) -> AllInRuling:
    """Decide whether an all-in player's fold holds. Software may not fold one before the river."""
    if not case.record.by_software or street is case.game.streets[-1]:
        return AllInRuling(True, [])
    message = f"{player.name} was all-in, with no bet to answer, and was folded."
    blinded_off = player.acted_at == NOT_ACTED and street is case.game.streets[0]
    if case.tournament and blinded_off:
        return AllInRuling(True, [Breach("all-in-folded", fold, message, cases=("absent",))])
    return AllInRuling(False, [Breach("all-in-folded", fold, message)])


def ask_for_the_size(all_in: Action) -> Ask:
    name = all_in.player
    how = f"Rewrite it with the amount, like '{name} all-in for 30'."
    return Ask(Fact.ALL_IN_AMOUNT, f"How much did {name} go all-in for?", name, how=how)
