"""Who won which pot, board and half, and with what."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from adjudicator.model.ruling import BestHand, Half, Holding, Pot, Ruling
from adjudicator.model.words import listed
from adjudicator.report.names import pot_name, spoken_board, with_article


class Played(Struct, frozen=True):
    """A player's holding, with the best hand that it makes for one half of one board."""

    holding: Holding
    best: BestHand

    @property
    def player(self) -> str:
        return self.holding.player


class Share(NamedTuple):
    """One half of one board of a pot. Its `hands` are those that were read for it, if any were."""

    board: int
    half: Half
    winners: tuple[str, ...]
    hands: tuple[Played, ...]

    @property
    def winning(self) -> Played | None:
        """A winner's hand, or None where there was no other hand to beat."""
        own = (hand for hand in self.hands if hand.player in self.winners and hand.best.five)
        return next(own, None) if len(self.hands) > 1 else None

    @property
    def losing(self) -> list[Played]:
        """The tabled hands that lost. One that was never tabled stays its owner's secret."""
        return [h for h in self.hands if h.player not in self.winners and h.holding.tabled]


def shares_by_pot(ruling: Ruling, read_hands: bool = True) -> list[list[Share]]:
    """List each pot's shares. Reading the hands is slow, so a long audit goes without."""
    holdings = ruling.holdings if read_hands else []
    played = [Played(holding, best) for holding in holdings for best in holding.best]
    return [list(_shares(pot, played)) for pot in ruling.pots]


def _shares(pot: Pot, played: list[Played]) -> Iterator[Share]:
    winners: dict[tuple[int, Half], list[str]] = {}
    for award in pot.awards:
        winners.setdefault((award.board, award.half), []).append(award.player)
    for (board, half), names in winners.items():
        hands = tuple(
            hand
            for hand in played
            if (hand.best.board, hand.best.half) == (board, half) and hand.player in pot.eligible
        )
        yield Share(board, half, tuple(dict.fromkeys(names)), hands)


def who_wins(ruling: Ruling, pots: list[list[Share]], name_hands: bool = True) -> list[str]:
    """Give one clause for each set of pots that go the same way."""
    alike: dict[object, list[int]] = {}
    for number, shares in enumerate(pots):
        way = {name for share in shares for name in share.winners}
        key = [share[:3] for share in shares] if len(way) > 1 else way
        alike.setdefault(tuple(key), []).append(number)
    clauses = []
    for numbers in alike.values():
        names = listed(pot_name(ruling, number) for number in numbers)
        if len(numbers) == len(pots) > 1:
            names = "both pots" if len(pots) == 2 else "every pot"
        elif (
            len(alike) > 1 and len(numbers) == 1 and len(pots[numbers[0]]) > 1 and ruling.pot_known
        ):
            names += f" of {ruling.money(ruling.pots[numbers[0]].amount)}"
        clauses.append(_pot_goes(pots[numbers[0]], names, name_hands))
    return clauses


def _pot_goes(shares: list[Share], pot: str, name_hands: bool) -> str:
    names = list(dict.fromkeys(name for share in shares for name in share.winners))
    if not names:
        return f"nobody can be paid {pot} yet"
    wins = "scoops" if len({share.half for share in shares}) > 1 else "wins"
    who = f"{names[0]} {wins} {pot}" if len(names) == 1 else f"{listed(names)} split {pot}"
    if len(shares) == 1:
        return who + (_with(shares[0]) if name_hands else "")
    if len(names) == 1 and not any(share.winning for share in shares):
        return who
    parts = [
        _part(share, shares) + (f" to {listed(share.winners)}" if names[1:] else "") + _with(share)
        for share in shares
    ]
    return f"{who}: {', '.join(parts)}"


def _part(share: Share, among: list[Share]) -> str:
    if not any(other.board for other in among):
        return share.half.value
    is_halved = sum(other.board == share.board for other in among) > 1
    return (
        f"{share.half} on {spoken_board(share.board)}" if is_halved else spoken_board(share.board)
    )


def _with(share: Share) -> str:
    return f" with {with_article(share.winning.best.name)}" if share.winning else ""
