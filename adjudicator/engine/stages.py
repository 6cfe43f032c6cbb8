"""Takes one hand through every check, in order, and returns the ruling."""

from collections.abc import Collection

from adjudicator.engine.alternatives import other_readings
from adjudicator.engine.betting import Betting, RoundWatcher
from adjudicator.engine.board import lay_out_boards
from adjudicator.engine.deck import check_deck
from adjudicator.engine.docket import Docket, FaultyRecordError
from adjudicator.engine.floor import check_time_to_dispute
from adjudicator.engine.holdings import review_holdings
from adjudicator.engine.mid_hand import is_in_progress, pause, without_hole_cards
from adjudicator.engine.pots import take_totals
from adjudicator.engine.settlement import settle, void_hand
from adjudicator.engine.table import Table
from adjudicator.model.events import (
    Action,
    Discard,
    NoDiscard,
    Show,
    Verb,
    Win,
)
from adjudicator.model.hand import Hand, Problem
from adjudicator.model.ruling import Ruling, Verdict
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import House


def rule_on(
    hand: Hand, house: House, ignored: Collection[str] = (), watcher: RoundWatcher | None = None
) -> Ruling:
    """Rules that are `ignored` are still applied, but not reported.

    `watcher` is called with the table at the end of each betting round.
    """
    docket = _hear(hand, house, watcher)
    if ignored:
        docket.strike(ignored)
    ruling = docket.close()
    if docket.disputed and (hand.partial or ruling.verdict is Verdict.VIOLATION):
        again = other_readings(ruling, house, docket.disputed, lambda h: _hear(hand, h).close())
        ruling.alternatives += tuple(again)
    if hand.hole_card_places and ruling.in_progress:
        ruling.text = without_hole_cards(hand)
    return ruling


def spoiled(hand: Hand, house: House, problem: Problem) -> Docket:
    """A hand that is neither accused nor cleared."""
    docket = Docket(hand, house)
    docket.ruling.problem = problem
    docket.ruling.verdict = Verdict.UNREADABLE if problem.unreadable else Verdict.UNVERIFIED
    return docket


def _hear(hand: Hand, house: House, watcher: RoundWatcher | None = None) -> Docket:
    game = GAMES.get(hand.game or "")
    if hand.problem and (game or not hand.game):
        return spoiled(hand, house, hand.problem)
    docket = Docket(hand, house)
    if game is None:
        if hand.game:
            docket.ruling.verdict = Verdict.UNSUPPORTED
        else:
            docket.ruling.in_progress = not any(isinstance(e, Show | Win) for e in hand.events)
            docket.ask("Which game is it? Start with its name, such as 'Crazy Pineapple Hi-Lo'.")
        return docket
    if hand.cancelled:
        docket.ruling.void = True
        docket.assume("The hand was cancelled before it was played, and the blinds went back.")
        return docket
    try:
        if game.banked:
            from adjudicator.engine.no_flop import rule_on_no_flop  # Few runs need it.

            rule_on_no_flop(hand, game, house, docket)
            return docket
        table = Table(hand, game, house, docket)
        _replay(table, watcher)
        if docket.ruling.findings and (dead := {p.name for p in table.players if p.fouled}):
            # The betting is replayed before the cards are judged, and it waited for these hands.
            docket = Docket(hand, house)
            _replay(Table(hand, game, house, docket), watcher, dead)
    except FaultyRecordError as error:
        return spoiled(hand, house, error.problem)
    return docket


def _replay(table: Table, watcher: RoundWatcher | None, dead: Collection[str] = ()) -> None:
    ruling = table.docket.ruling
    betting = Betting(table, watcher, dead)
    betting.replay()
    lay_out_boards(table)
    ruling.boards = table.boards
    if table.hand.partial:
        take_totals(table)
        ruling.in_progress = is_in_progress(table)
        _say_what_was_not_checked(table, betting.from_the_start)
    if _check_cards(table):
        void_hand(table)
    elif ruling.in_progress:
        pause(table)
    else:
        settle(table)
    check_time_to_dispute(table)


def _check_cards(table: Table) -> bool:
    """True if the deck is fouled. That voids the hand, and nothing else about the cards matters."""
    findings = table.docket.ruling.findings
    before = len(findings)
    review_holdings(table)
    after = len(findings)
    if not check_deck(table):
        return False
    del findings[before:after]
    return True


def _say_what_was_not_checked(table: Table, from_the_start: bool) -> None:
    docket, game = table.docket, table.game
    if from_the_start:
        if table.hand.structure is None:
            docket.pass_over("The largest bet (limit, pot-limit or no-limit was not given).")
    elif any(action.verb is not Verb.FOLD for action in table.each(Action)):
        docket.pass_over("The order of play (the blinds were not given).")
    else:
        docket.pass_over("The betting (not given).")
    if game.discards and not game.discard_optional and not table.has(Discard, NoDiscard):
        docket.pass_over("When the discards were made (not given).")
