"""Works out what a hand was worth when it was cashed out: its share of the pots, after the rake."""

from collections.abc import Iterator
from itertools import product, takewhile
from typing import NamedTuple

from adjudicator.engine.case import Case
from adjudicator.engine.equity.all_ins import (
    all_in_on,
    as_ranked_by,
    is_a_flop_game,
    once_hands_are_final,
)
from adjudicator.engine.outcome import Outcome
from adjudicator.engine.play import Play
from adjudicator.engine.pots.forming import layers
from adjudicator.model.cards import Cards
from adjudicator.model.copies import replace
from adjudicator.model.events import Board, CashOut, Event, Muck, Show, Street
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot
from adjudicator.rulebook.games import Game

_USUAL_RAKE = 0.05  # Of each pot in turn, until the cap is reached.


class Worth(NamedTuple):
    """A hand's share of the pots after the rake. It may be less by the `doubt`."""

    chips: float
    doubt: float


class NoPriceError(Exception):
    """Says why a hand's worth cannot be worked out."""


def worths_of(
    player: str, street: Street, case: Case, play: Play, outcome: Outcome
) -> Iterator[Worth]:
    """Value the hand under each ranking, with and without the cards that were seen and folded."""
    game = case.game
    if not is_a_flop_game(game):
        raise NoPriceError("only flop games are priced")
    live = outcome.pots[0].eligible if play.betting_whole and outcome.due and outcome.pots else ()
    if player not in live:
        raise NoPriceError("the betting and the pots are not known in full")
    if game.board_size[street] == game.full_board:
        raise NoPriceError("no card was to come after the betting")
    if once_hands_are_final(game, street) is not street:
        raise NoPriceError("a discard was still to come")
    # The awards do not show which pot bore the rake, where a winner was not paid.
    pots, rake = layers(case.record, play.table), outcome.rake - outcome.rake_not_returned
    dead_cards = {(), _seen_and_folded(case, street, live)}
    for ranked, dead in product(_as_this_hand_was_ranked(case, play, outcome), dead_cards):
        all_in = all_in_on(street, ranked, case.hand.events, play.boards, live)
        if all_in is None:
            raise NoPriceError("not every card in play is known")
        by_pot, tolerance = replace(all_in, dead=dead).equities(pots)
        shares = [each.get(player, 0) for each in by_pot]
        likely, at_worst = _after_the_rake(case, [pot.amount for pot in pots], shares, rake)
        yield Worth(likely, likely - at_worst + tolerance * sum(pot.amount for pot in pots))


def _after_the_rake(
    case: Case, pots: list[Chips], shares: list[float], rake: Chips
) -> tuple[float, float]:
    """Add up a hand's share of each pot: as the rake most likely fell, and as it could at worst."""
    stated = case.hand.pot_sizes
    if len(stated) == len(pots) and sum(stated) == sum(pots) - rake:
        exact = sum(pot * share for pot, share in zip(stated, shares, strict=True))
        return exact, exact
    in_order = [*zip(pots, shares, strict=True)]
    best_share_first = sorted(in_order, key=lambda pot_and_share: -pot_and_share[1])
    highest_rate = case.house.max_rake_percent / 100
    likely = _raked_in_turn(in_order, rake, _USUAL_RAKE)
    return likely, min(likely, _raked_in_turn(best_share_first, rake, highest_rate))


def _raked_in_turn(shares: list[tuple[Chips, float]], rake: Chips, rate: float) -> float:
    """Take the rake from each pot in turn, at a rate that is raised if it would not be enough."""
    rate = max(rate, rake / sum(pot for pot, _ in shares))
    worth, left = 0.0, float(rake)
    for pot, share in shares:
        taken = min(left, rate * pot)
        worth, left = worth + (pot - taken) * share, left - taken
    return worth


def _seen_and_folded(case: Case, street: Street, live: tuple[str, ...]) -> Cards:
    """List the folded cards that were turned up before the next card came."""

    def is_in_time(event: Event) -> bool:
        dealt = event.street if type(event) is Board else None
        return not dealt or not case.game.precedes(street, dealt)

    seen = (e for e in takewhile(is_in_time, case.hand.events) if isinstance(e, Show | Muck))
    return tuple(card for event in seen if event.player not in live for card in event.cards)


def _as_this_hand_was_ranked(case: Case, play: Play, outcome: Outcome) -> list[Game]:
    """List the orders of hands that the house accepts, less any that this award rules out."""
    games = as_ranked_by(case.house, case.game)
    if len(games) < 2 or outcome.paid != outcome.due:  # A wrong award shows nothing.
        return games
    return [game for game in games if _fits_the_award(game, case, play, outcome.pots[0])] or games


def _fits_the_award(game: Game, case: Case, play: Play, pot: Pot) -> bool:
    """Go by those who did not cash out, as only they are paid if they win."""
    shown = all_in_on(game.streets[-1], game, case.hand.events, play.boards, pot.eligible)
    if shown is None:
        return True
    (shares,), _ = shown.equities([pot])
    sellers = {cash_out.player for cash_out in case.record.each(CashOut)}
    winners = {name for name, share in shares.items() if share}
    return winners - sellers == {award.player for award in pot.awards} - sellers
