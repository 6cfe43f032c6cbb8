"""Takes one hand through every check, in order, and returns the ruling."""

from collections.abc import Collection

from adjudicator.engine.betting import Betting, RoundWatcher
from adjudicator.engine.board import FULL_BOARD, lay_out_boards
from adjudicator.engine.deck import check_deck
from adjudicator.engine.docket import Docket, FaultyRecordError
from adjudicator.engine.floor import check_time_to_dispute
from adjudicator.engine.holdings import review_holdings
from adjudicator.engine.no_flop import rule_on_no_flop
from adjudicator.engine.pots import has_totals, take_totals
from adjudicator.engine.settlement import ask_for_cards, settle, void_hand
from adjudicator.engine.table import Table
from adjudicator.model.events import (
    Action,
    CashOut,
    Discard,
    Muck,
    NoDiscard,
    Show,
    StatedPot,
    Verb,
    Win,
)
from adjudicator.model.hand import Hand, Problem
from adjudicator.model.ruling import Alternative, Ruling, Verdict
from adjudicator.model.words import listed
from adjudicator.rulebook.citations import cite
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import House
from adjudicator.rulebook.settings import SETTINGS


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
    if docket.disputed and (hand.typed or ruling.verdict is Verdict.VIOLATION):
        ruling.alternatives += _other_readings(hand, house, docket)
    if hand.hole_card_places and ruling.in_progress:
        ruling.text = _without_hole_cards(hand)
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
            rule_on_no_flop(hand, game, house, docket)
        else:
            _replay(Table(hand, game, house, docket), watcher)
    except FaultyRecordError as error:
        return spoiled(hand, house, error.problem)
    return docket


def _replay(table: Table, watcher: RoundWatcher | None) -> None:
    ruling = table.docket.ruling
    betting = Betting(table, watcher)
    betting.replay()
    lay_out_boards(table)
    ruling.boards = table.boards
    if table.hand.typed:
        take_totals(table)
        ruling.in_progress = _in_progress(table)
        _say_what_was_not_checked(table, betting.from_the_start)
    if check_cards(table):
        void_hand(table)
    elif ruling.in_progress:
        _pause(table)
    else:
        settle(table)
    check_time_to_dispute(table)


def check_cards(table: Table) -> bool:
    """True if the deck is fouled. That voids the hand, and nothing else about the cards matters."""
    findings = table.docket.ruling.findings
    before = len(findings)
    review_holdings(table)
    after = len(findings)
    if not check_deck(table):
        return False
    del findings[before:after]
    return True


def _in_progress(table: Table) -> bool:
    if table.each(Win) or table.each(CashOut) or table.hand.next_hand_started:
        return False
    mucked = {muck.player for muck in table.each(Muck)}
    left = [player for player in table.in_hand() if player.name not in mucked]
    has_pot = table.betting_complete or has_totals(table) or bool(table.each(StatedPot))
    if len(left) < 2 <= len(table.players) and has_pot:
        return False
    if len(table.boards[0]) < FULL_BOARD:
        return bool(table.boards[0]) or not table.each(Show) or table.betting_complete
    return not table.each(Show) and (bool(table.each(Action)) or not has_pot)


def _pause(table: Table) -> None:
    """The hand is still being played, so no pot is settled and no card is read."""
    docket = table.docket
    docket.ruling.floor_call = (
        table.board_in_doubt
        and any(finding.rule == "premature-board" for finding in docket.ruling.findings)
        and bool(table.each(NoDiscard) or table.each(Discard))
    )
    docket.pass_over("The award (the hand is not over).")
    if docket.ruling.findings or docket.steps:
        return
    if table.each(Show) or not (table.each(Action) or table.each(Discard)):
        ask_for_cards(table, [])
        if not table.each(Show):
            docket.ask("Who is still in, and with which cards?")


def _say_what_was_not_checked(table: Table, from_the_start: bool) -> None:
    docket = table.docket
    if (
        not any(action.verb is not Verb.FOLD for action in table.each(Action))
        and not from_the_start
    ):
        docket.pass_over("The betting (not given).")
    elif not from_the_start:
        docket.pass_over("The order of play (the blinds were not given).")
    elif table.hand.structure is None:
        docket.pass_over("The largest bet (limit, pot-limit or no-limit was not given).")
    if table.game.discards and not table.game.discard_optional and not table.each(Discard):
        if not table.each(NoDiscard):
            docket.pass_over("When the discards were made (not given).")


def _other_readings(hand: Hand, house: House, docket: Docket) -> tuple[Alternative, ...]:
    """Rule again under each published reading, and keep those that come out differently."""
    ruling, found = docket.ruling, []
    faults = {(finding.rule, finding.player) for finding in ruling.violations}
    for key in docket.disputed:
        for choice, reading in SETTINGS[key].readings.items():
            other_house = house.reading(key, choice)
            if other_house == house or not (reading.source or key == "bomb_pot_discard"):
                continue
            other = _hear(hand, other_house).close()
            other_faults = {(finding.rule, finding.player) for finding in other.violations}
            if other.due != ruling.due and other.due:
                outcome = listed(f"{n} takes {other.money(due)}" for n, due in other.due.items())
            elif new := sorted({rule for rule, _ in other_faults - faults}):
                outcome = f"it is {listed(new)}, and no more chips move"
            elif other_faults != faults:
                outcome = f"it is not {listed(sorted({rule for rule, _ in faults - other_faults}))}"
            else:
                continue
            sources = cite(reading.source or "POLICY no rule is published")
            found.append(Alternative(reading.says, outcome, other.due, sources))
    return tuple(found)


def _without_hole_cards(hand: Hand) -> str:
    lines = hand.text.split("\n")
    for line, column, width in hand.hole_card_places:
        text = lines[line - hand.line]
        lines[line - hand.line] = text[: column - 1] + "?" * width + text[column - 1 + width :]
    return "\n".join(lines)
