"""Rules on a low hand that was announced as something it is not."""

from collections.abc import Iterator

from msgspec import Struct

from adjudicator.engine.case import Case
from adjudicator.engine.floor.mucks import HandStatus
from adjudicator.engine.play import Play
from adjudicator.engine.remarks import Breach
from adjudicator.model.cards import RANK_NAMES, SUITS, UNKNOWN, Cards
from adjudicator.model.events import Muck, Show
from adjudicator.model.floor_events import Announce
from adjudicator.model.ruling import Half
from adjudicator.model.words import listed
from adjudicator.rulebook.badugi import BADUGI
from adjudicator.rulebook.ranking import FiveCards, Ranking

_TOP_CARD = {f"{name} {end}": rank for rank, name in RANK_NAMES.items() for end in ("low", "high")}


class Miscall(Struct, frozen=True):
    """A low hand that was announced wrongly. `misled` are the players who then mucked."""

    player: str
    breach: Breach
    misled: tuple[str, ...] = ()
    is_dead: bool = False
    may_be_dead: bool = False


def names_a_top_card(announced: str) -> bool:
    return announced in _TOP_CARD


def miscalled_lows(case: Case, play: Play) -> Iterator[Miscall]:
    game, board = case.game, play.boards[0]
    low = next((ranking for ranking in game.rankings if ranking.half is Half.LOW), None)
    is_readable = len(play.boards) == 1 and len(board) == game.full_board and UNKNOWN not in board
    if low is None or case.record.by_software or not is_readable:
        return
    for show in case.record.each(Show):
        is_whole = len(show.cards) >= game.dealt[0] - game.discards and UNKNOWN not in show.cards
        if is_whole and (miscall := _miscall(case, play, low, show)):
            yield miscall


def _miscall(case: Case, play: Play, low: Ranking, show: Show) -> Miscall | None:
    name = show.player
    spoken = next((said for said in case.record.each(Announce) if said.player == name), None)
    announced = spoken.hand if spoken else show.announced or ""
    mucks = _mucked_after(case, play, spoken or show)
    if not announced and not mucks:
        return None
    best = low.best(show.cards, play.boards[0], case.game.plays) or ()
    misled = tuple(muck.player for muck in mucks)
    is_alone = all(player.name in (name, *misled) for player in play.table.in_hand())
    can_kill = case.book.lowball_miscall_kills and case.game.is_lowball and low is not BADUGI
    real = low.name(best) if best else "no low"
    then = f" {listed(misled)} then mucked." if misled else ""

    def found(message: str, *cases: str) -> Breach:
        details = {"announced": announced, "real": real}
        details |= {"misled": listed(misled)} if misled else {}
        return Breach("misread-hand", show, message + then, cases=cases, details=details)

    if not announced and can_kill and is_alone and len({card[0] for card in best}) < len(best):
        if not any(_may_beat(case, low, muck.cards, show.cards) for muck in mucks):
            return None
        breach = found(f"{name} tabled a paired hand: {real}.", "lowball-pair")
        return Miscall(name, breach, misled, may_be_dead=True)

    # In a split game, `ace high` is said of the other half.
    named = None if case.game.hilo and announced.endswith("high") else _TOP_CARD.get(announced)
    if named is None or (top := _top_card(low, best)) == named:
        return None
    message = f"{name}'s hand was announced as '{announced}'. The cards say {real}."
    flatters = top is None or low.order.index(top) > low.order.index(named)
    if not (misled and flatters):
        return Miscall(name, found(message))
    if not can_kill:
        return Miscall(name, found(message, "induced"))
    if is_alone:
        return Miscall(name, found(message, "lowball-floor"), misled, may_be_dead=True)
    return Miscall(name, found(message, "lowball-dead"), misled, is_dead=True)


def _top_card(low: Ranking, best: Cards) -> str | None:
    """Return the rank that names a low, or None if a pair, a straight or a suit spoils it."""
    if isinstance(low, FiveCards):
        return best[0][0] if best and low.kind(low.value_of(best)) == "high card" else None
    return best[0][0] if len(best) == len(SUITS) else None


def _mucked_after(case: Case, play: Play, claim: Announce | Show) -> list[Muck]:
    """List the other hands that were mucked after a claim, and cannot be brought back."""
    return [
        event
        for event in case.record.after(claim)
        if isinstance(event, Muck)
        and event.player != claim.player
        and play.floor.statuses.get(event.player) is HandStatus.MUCKED
    ]


def _may_beat(case: Case, low: Ranking, mucked: Cards, shown: Cards) -> bool:
    if len(mucked) != len(shown) or UNKNOWN in mucked:
        return True
    theirs, ours = (low.value(cards, (), case.game.plays) for cards in (mucked, shown))
    return theirs is None or ours is None or theirs <= ours
