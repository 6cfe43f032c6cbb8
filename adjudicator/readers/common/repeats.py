"""Holds the figures that a log only repeats against the ones that they repeat."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from adjudicator.model.events import CashOut, Forced, Post, Rake, Refund, Street, Total, Win
from adjudicator.model.money import Chips

if TYPE_CHECKING:
    from adjudicator.readers.common.builder import HandBuilder

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_STREET = re.compile(r"pre-?flop|flop|turn|river|(?:[a-z]+ )?(?:street|draw)")


def street_named(words: str, streets: tuple[Street, ...]) -> Street | None:
    """Which of a game's `streets` is in words such as `on the Turn`, `4th St.` or `FIRST-DRAW`."""
    words = re.sub(r"([1-7])(?:st|nd|rd|th)", lambda n: _ORDINALS[int(n[1]) - 1], words.lower())
    words = re.sub(r"\bst\b", "street", words).replace("-draw", " draw")
    if words in _ORDINALS:
        words += " street"
    if not (named := _STREET.search(words)):
        return None
    label = named[0].removeprefix("the ").replace("pref", "pre-f")
    same = {"river": "seventh street", "first draw": "draw", "draw": "first draw"}
    return next((street for street in streets if street.label in (label, same.get(label))), None)


@lru_cache(maxsize=256)
def streets_meant(words: str, streets: tuple[Street, ...]) -> tuple[Street, ...]:
    """The streets that `before Flop` or `after the 2nd Draw` allows. Other words allow any."""
    if not (street := street_named(words, streets)):
        return streets
    return streets[: streets.index(street) or 1] if "before" in words.lower() else (street,)


def check_awards(log: "HandBuilder") -> None:
    """Converters may count the rake or an uncalled bet in the summary's figure."""
    if all(log.paid.get(name, 0) == stated for name, stated in log.summary_awards.items()):
        return
    sold = {event.player for event in log.events if isinstance(event, CashOut)}
    rake = _sum(log, Rake)
    for player, stated in log.summary_awards.items():
        paid = log.paid.get(player, 0)
        if stated == paid or player in sold:
            continue
        returned = sum(e.amount for e in log.events if isinstance(e, Refund) and e.player == player)
        if log.own_export or not paid or stated - paid not in (returned, rake):
            log.disagree(
                f"The summary gives {player} {log.money(stated)}, "
                f"but the hand pays {log.money(paid)}.",
                log.summary_lines[player],
            )
    left = _sum(log, Total) - rake - sum(log.paid.values())
    if not sold:
        _restore_lost_awards(log, left)
    # What a cashed-out hand would have won is paid to nobody, but is still a part of the pot.
    kept = {name: award for name in sorted(sold) if (award := log.summary_awards.get(name))}
    if kept and log.totalled and left not in (0, sum(kept.values())):
        log.disagree(
            f"The summary gives {log.money(sum(kept.values()))} to hands that were cashed out, "
            f"but {log.money(left)} of the pot is left for them.",
            log.summary_lines[next(iter(kept))],
        )


def _restore_lost_awards(log: "HandBuilder", left: Chips) -> None:
    """If the summary gives just what is `left` of the pot, the lines that paid it were lost."""
    unpaid = {
        player: stated - log.paid.get(player, 0)
        for player, stated in log.summary_awards.items()
        if stated != log.paid.get(player, 0)
    }
    several_pots = len(log.stated_pots) > 1 or len(log.boards) > 1 or "hilo" in str(log.hand.game)
    if sum(unpaid.values()) != left or min(unpaid.values()) < 0:
        return
    if several_pots or log.paid.keys().isdisjoint(unpaid):
        for player, amount in unpaid.items():
            log.add(Win(log.summary_lines[player], player, amount))
            log.assume(f"{player}'s award is taken from the summary.")
        log.paid_from_main_pot = 0


def check_pots(log: "HandBuilder") -> None:
    """Some sites give each pot before the rake, and some after."""
    total, rake = _sum(log, Total), _sum(log, Rake)
    main, stated = log.stated_pots[0], sum(pot.amount for pot in log.stated_pots)
    paid = log.paid_from_main_pot
    if log.totalled and stated not in (total, total - rake):
        after_rake = f", or {log.money(total - rake)} after the rake" if rake else ""
        log.disagree(
            f"The pots come to {log.money(stated)}, "
            f"but the total is {log.money(total)}{after_rake}.",
            main.line,
        )
    elif paid and not 0 <= main.amount - paid <= rake and not _sum(log, CashOut):
        log.disagree(
            f"The main pot is given as {log.money(main.amount)}, "
            f"but {log.money(paid)} is paid from it.",
            main.line,
        )


def check_ante(log: "HandBuilder", stated: Chips) -> None:
    """A player may be short of the ante, or may pay it for the whole table."""
    antes = [e for e in log.events if isinstance(e, Post) and e.kind is Forced.ANTE]
    stacks = {seat.player: seat.stack for seat in log.hand.seats}
    full = {e.amount for e in antes if not e.all_in and e.amount != stacks.get(e.player)}
    if full and len(antes) > 1 and stated not in full:
        log.disagree(
            f"The heading gives an ante of {log.money(stated)}, "
            f"but {log.money(max(full))} is posted.",
            log.hand.line,
        )


def _sum(log: "HandBuilder", kind: type[Rake | Total | CashOut]) -> Chips:
    return sum(event.amount for event in log.events if isinstance(event, kind))
