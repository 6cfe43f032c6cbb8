"""The table at the end of each betting round, for showing a hand street by street."""

from msgspec import Struct

from adjudicator.engine.assembly import reason_for
from adjudicator.engine.betting.rounds import Betting
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError
from adjudicator.engine.play import play_out
from adjudicator.engine.pots.forming import layers
from adjudicator.engine.remarks import Ground
from adjudicator.model.events import Street
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot, Reason
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import House


class RoundEnd(Struct, frozen=True):
    stacks: dict[str, Chips]
    pots: list[Pot]
    shows_first: Reason | None  # If the hands were shown now.


def round_ends(hand: Hand, house: House) -> dict[Street, RoundEnd]:
    """In the order played. Empty for a hand that has no betting to follow."""
    game, ends = GAMES.get(hand.game or ""), {}

    def watch(betting: Betting) -> None:
        ends[betting.street] = _round_end(betting)

    if game is None or game.banked or hand.problem or hand.cancelled:
        return {}
    try:
        play_out(Case(hand, game, house), watch)
    except DamagedRecordError:
        return {}
    return ends


def _round_end(betting: Betting) -> RoundEnd:
    case, table = betting.case, betting.table
    stacks = {p.name: p.behind for p in table.players if p.behind is not None}
    if not betting.whole:
        return RoundEnd(stacks, [], None)
    in_order = [player for player in table.left_of_button() if not player.folded]
    shows_first = None
    if len(in_order) > 1:
        aggressor = betting.last_aggressor
        first = aggressor if aggressor and aggressor in in_order else in_order[0]
        if first is not aggressor and betting.opener and betting.opener in in_order:
            first = betting.opener
        ground = Ground("shows-first", {"player": first.name})
        shows_first = reason_for(ground, case.hand, case.house)
    return RoundEnd(stacks, layers(case.record, table), shows_first)
