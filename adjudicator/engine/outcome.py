"""Where the chips go: the value of the last stage."""

from collections.abc import Sequence

from msgspec import Struct, field

from adjudicator.engine.remarks import Remark
from adjudicator.model.cards import Cards
from adjudicator.model.hand import Problem
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Alternative, Holding, Pot, Transfer, WagerResult


class Outcome(Struct, gc=False):
    """Where the chips go. The fields mean what the `Ruling`'s do."""

    remarks: list[Remark] = field(default_factory=list)
    pots: list[Pot] = field(default_factory=list)
    due: dict[str, Chips] = field(default_factory=dict)
    paid: dict[str, Chips] | None = None
    rake: Chips = 0
    excess_rake: Chips = 0
    rake_not_returned: Chips = 0  # An excess that stays in `rake`, as the winner had cashed out.
    corrections: list[Transfer] = field(default_factory=list)
    suspected: Sequence[Transfer] = ()
    mistakes: tuple[str, ...] = ()
    holdings: list[Holding] = field(default_factory=list)
    wagers: list[WagerResult] = field(default_factory=list)
    alternatives: tuple[Alternative, ...] = ()
    pot_known: bool = True
    in_progress: bool = False
    void: bool = False
    floor_call: bool = False


class Hearing(Struct):
    """All that the stages found, with the `remarks` of every one in turn."""

    outcome: Outcome
    remarks: list[Remark]
    boards: list[Cards] = field(default_factory=list)
    dead: tuple[str, ...] = ()
    put_in: dict[str, Chips] = field(default_factory=dict)
    has_a_gap: bool = True  # As in a `Play`.
    problem: Problem | None = None  # The damage that keeps a log from being cleared or accused.
