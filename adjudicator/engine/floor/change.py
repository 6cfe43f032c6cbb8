"""Tracks large chips still in front of a player, and whether change was given for them."""

from msgspec import Struct

from adjudicator.engine.betting.rounds import Betting
from adjudicator.engine.floor.turns import Turn
from adjudicator.engine.floor.windows import rest_of_round
from adjudicator.engine.remarks import Remark
from adjudicator.engine.table import Player
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.events import Event, Post, Street
from adjudicator.model.floor_events import Incident, Mishap
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Binding

_ANSWERS = {"Yes": Mishap.CHANGE_GIVEN, "No": Mishap.NO_CHANGE}


class _PutOut(Struct, frozen=True):
    """Chips that came to more than their bet. The `remarks` have the change given back."""

    felt: Chips
    at: Event
    street: Street
    remarks: tuple[Remark, ...] = ()


class LargeChips:
    """The chips that came to more than their bet, by the player who put them out."""

    def __init__(self, betting: Betting) -> None:
        self.betting, self.case = betting, betting.case
        posts = self.case.record.each(Post)
        self.out = {p.player: _PutOut(p.chip, p, betting.street) for p in posts if p.chip}

    def note(self, name: str, felt: Chips, at: Event, *remarks: Remark) -> None:
        self.out[name] = _PutOut(felt, at, self.betting.street, remarks)

    def change_for(self, player: Player) -> Chips:
        """Return the change due to a player for a chip put out in this round."""
        put_out = self.out.get(player.name)
        if put_out is None or put_out.street is not self.betting.street:
            return 0
        return max(0, put_out.felt - player.bet)

    def is_still_out(self, player: Player, turn: Turn) -> bool | None:
        """Tell whether the large chip is still on the felt. None if the notes do not say."""
        if sum(pull.amount or 0 for pull in turn.pulled) > player.bet:
            return True
        told = [
            event.kind
            for event in rest_of_round(self.case, self.out[player.name].at)
            if isinstance(event, Incident)
            and event.player == player.name
            and event.kind in _ANSWERS.values()
        ]
        return told[0] is Mishap.NO_CHANGE if told else None

    def ask_about(self, player: Player, turn: Turn) -> Ask:
        name, felt = player.name, self.case.money(self.out[player.name].felt)
        return Ask(
            Fact.CHANGE,
            f"Had {name} been given change for the {felt}?",
            name,
            choices=tuple(_ANSWERS),
            how=f"Write '{name} was given change' or '{name} was not given change'.",
            about=turn.at,
            answers=tuple((Incident(0, kind, name),) for kind in _ANSWERS.values()),
        )

    def keep_in_play(self, name: str) -> None:
        """Cancel the change due for a chip that has become part of a later wager."""
        stale = self.out.pop(name).remarks
        remarks = self.betting.remarks
        for place, remark in reversed([*enumerate(remarks)]):
            if any(remark is each for each in stale):
                remarks[place : place + 1] = (
                    [remark._replace(change=0)] if isinstance(remark, Binding) else []
                )
