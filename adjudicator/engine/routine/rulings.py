"""Rules on the routine hands among many. All take each step before any takes the next."""

from collections.abc import Sequence

from adjudicator.engine.assembly import assemble
from adjudicator.engine.cards.shows import read_cards
from adjudicator.engine.case import Case
from adjudicator.engine.routine.play import routine_play
from adjudicator.engine.stages import hear_the_rest
from adjudicator.model.hand import Hand
from adjudicator.model.ruling import Ruling
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import House


def routine_rulings(hands: Sequence[Hand], houses: Sequence[House]) -> list[Ruling | None]:
    """None for each hand that is not routine, or that there is anything to say about."""
    cases = list(map(_case, hands, houses))
    played = [
        (n, case, play) for n, case in enumerate(cases) if case and (play := routine_play(case))
    ]
    read = [(n, case, play, read_cards(case, play)) for n, case, play in played]
    heard = [(n, hear_the_rest(case, play, cards)) for n, case, play, cards in read]
    rulings: list[Ruling | None] = [None] * len(hands)
    for n, hearing in heard:
        if not hearing.remarks:
            rulings[n] = assemble(hands[n], houses[n], hearing)
    return rulings


def _case(hand: Hand, house: House) -> Case | None:
    game = GAMES.get(hand.game or "")
    if not game or hand.partial or hand.problem or hand.stops_early or hand.cancelled:
        return None
    return Case(hand, game, house)
