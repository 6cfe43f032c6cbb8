"""Answers who shows first, and who follows."""

from collections.abc import Collection, Iterator

from adjudicator.engine.betting.rounds import Betting
from adjudicator.engine.remarks import Assumption, Ground, Remark
from adjudicator.engine.table import Player
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.events import Action, Event, Verb
from adjudicator.model.queries import BetLast, CheckedFirst, Reply
from adjudicator.model.statements import Structure


def who_shows_first(betting: Betting, dead: Collection[str]) -> Iterator[Remark]:
    case, live = betting.case, [p for p in betting.table.in_hand() if p.name not in dead]
    if len(live) < 2:
        how = "Write it like 'Still in: Ann, Ben'."
        if live and len(betting.table.players) > 1:
            name = live[0].name
            yield Reply(f"{name} wins, and need not show.", {"first": None, "order": []})
            yield Ground("reply-nobody-shows")
        elif len(betting.table.players) < 2:
            yield Ask(Fact.LAST_ROUND, "Who is still in?", how=how)
    elif case.tournament and _all_in(betting, live):
        outcome = "Every hand is turned up at once."
        if _may_bet_on(betting, live):
            outcome = "Nobody shows until the betting is over, and then every hand is turned up."
        yield Reply(outcome, {"first": None, "order": None})
        yield Ground("reply-all-face-up")
    elif order := order_of_show(betting, live):
        names = [player.name for player in order]
        outcome = f"{names[0]} shows first, then {', then '.join(names[1:])}."
        yield Reply(outcome, {"first": names[0], "order": names})
        yield from _grounds(betting, order)
        if len(order) > 2 and not (case.hand.seats_given or betting.begun):
            yield Assumption("The players are named in the order that they sit.")
    else:
        yield _ask_about_the_last_round(live)


def _ask_about_the_last_round(live: list[Player]) -> Ask:
    answers: dict[str, Event] = {f"{p.name} bet or raised last": BetLast(0, p.name) for p in live}
    answers |= {f"Nobody bet, and {p.name} checked first": CheckedFirst(0, p.name) for p in live}
    return Ask(
        Fact.LAST_ROUND,
        "What happened in the last round?",
        choices=tuple(answers),
        how="Give its betting, or write it like 'Ann bet last' or 'Ann checked first'.",
        answers=tuple((answer,) for answer in answers.values()),
    )


def order_of_show(betting: Betting, live: list[Player]) -> list[Player]:
    """List the players clockwise from the first to show, with side pots before short all-ins.

    The list is empty if the record does not say who is first.
    """
    first = _last_aggressor(betting, live) or _first_to_act(betting, live)
    if first is None:
        return []
    clockwise = [p for p in (first, *betting.table.after_player(first)[:-1]) if p in live]
    short = _short_of_a_side_pot(betting, live)
    by_stake = sorted((p for p in clockwise if p in short), key=lambda p: -p.put_in)
    return [*(player for player in clockwise if player not in short), *by_stake]


def _all_in(betting: Betting, live: list[Player]) -> list[Player]:
    said = betting.record.said_to_be_all_in()
    return [player for player in live if player.all_in or player.name in said]


def _short_of_a_side_pot(betting: Betting, live: list[Player]) -> list[Player]:
    """List the all-ins who have no part in a side pot. One with no amount is taken to be short."""
    all_in = _all_in(betting, live)
    *_, second_most, _ = sorted(player.put_in for player in live)
    two_play_on = len(live) - len(all_in) > 1
    return [p for p in all_in if p.put_in < second_most or (two_play_on and not p.put_in)]


def _has_ended_early(betting: Betting, live: list[Player]) -> bool:
    return len(live) - len(_all_in(betting, live)) < 2


def _may_bet_on(betting: Betting, live: list[Player]) -> bool:
    with_chips = [player for player in live if player not in _all_in(betting, live)]
    owes = any(player.bet < betting.limits.level for player in with_chips)
    return owes or (len(with_chips) > 1 and not _is_the_last_round(betting))


def _is_the_last_round(betting: Betting) -> bool:
    return betting.street is betting.game.streets[-1] or betting.coverage.streets_unmarked


def _last_aggressor(betting: Betting, live: list[Player]) -> Player | None:
    """Return the last to bet. An earlier round counts only if big-bet betting ended there."""
    aggressor = betting.wagers.last_aggressor if betting.wagers.last_aggressor in live else None
    if _is_the_last_round(betting) and betting.begun and aggressor:
        return aggressor
    for told in (*betting.record.each(BetLast), *betting.record.each(CheckedFirst))[-1:]:
        bettor = betting.table.by_name[told.player]
        return bettor if isinstance(told, BetLast) and bettor in live else None
    is_limit = betting.case.hand.structure is Structure.LIMIT
    return aggressor if _has_ended_early(betting, live) and not is_limit else None


def _first_to_act(betting: Betting, live: list[Player]) -> Player | None:
    for told in betting.record.each(CheckedFirst)[-1:]:
        return next((player for player in live if player.name == told.player), None)
    is_checked_down = _is_the_last_round(betting) and betting.begun and not betting.limits.level
    if not (is_checked_down or _has_ended_early(betting, live)):
        return None
    if betting.opener in live:
        return betting.opener
    if betting.table.button is not None:
        return next(player for player in betting.table.left_of_button() if player in live)
    moves = betting.record.moves_on(betting.street) or betting.record.each(Action)
    checks = [move.player for move in moves if isinstance(move, Action) and move.verb is Verb.CHECK]
    first = betting.table.by_name[checks[0]] if checks and is_checked_down else None
    return first if first in live else None


def _grounds(betting: Betting, order: list[Player]) -> Iterator[Ground]:
    aggressor = _last_aggressor(betting, order)
    if short := _short_of_a_side_pot(betting, order):
        yield Ground("reply-side-pot-shows-first", {"player": short[0].name})
    if aggressor is None:
        yield Ground("reply-opener-shows")
    elif aggressor is order[0]:
        is_early = not (
            betting.record.has(BetLast) or (_is_the_last_round(betting) and betting.begun)
        )
        principle = "reply-all-in-shows" if is_early else "reply-bettor-shows"
        yield Ground(principle, {"player": aggressor.name})
