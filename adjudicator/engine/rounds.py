"""The state of the table at the end of each betting round, for showing a hand street by street."""

from dataclasses import dataclass

from adjudicator.engine.pots import layers
from adjudicator.engine.table import Table
from adjudicator.model.events import Street
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot


@dataclass(frozen=True, slots=True)
class RoundEnd:
    stacks: dict[str, Chips]
    pots: list[Pot]
    shows_first: str | None  # If the hands were shown now.


class Rounds(dict[Street, RoundEnd]):
    def watch(self, table: Table, street: Street) -> None:
        stacks = {p.name: p.stack - p.put_in for p in table.players if p.stack is not None}
        in_order = [player for player in table.left_of_button() if not player.folded]
        first = (
            table.last_aggressor if table.last_aggressor in in_order else next(iter(in_order), None)
        )
        known = table.betting_complete and first is not None and len(in_order) > 1
        pots = layers(table) if table.betting_complete else []
        self[street] = RoundEnd(stacks, pots, first.name if known and first else None)
