"""Takes one hand through the stages: play, cards, showdown, settlement. Each returns a value."""

from collections.abc import Collection, Sequence

from adjudicator.engine.assembly import assemble, not_heard
from adjudicator.engine.cards.shows import CardsRead, read_cards
from adjudicator.engine.case import Case
from adjudicator.engine.evidence import DamagedRecordError
from adjudicator.engine.floor.mucks import HandStatus
from adjudicator.engine.open_facts.alternatives import other_readings
from adjudicator.engine.open_facts.mid_hand import pause
from adjudicator.engine.open_facts.table_facts import what_matters
from adjudicator.engine.outcome import Hearing, Outcome
from adjudicator.engine.payout.grounds import grounds_for
from adjudicator.engine.payout.one_winner import paid_whole_to_the_winner
from adjudicator.engine.payout.pot_raise import pot_raise_asked_about
from adjudicator.engine.payout.returns import returns_in_play, uncalled_bets
from adjudicator.engine.payout.settlement import settle, void_hand
from adjudicator.engine.play import Play, play_out, play_out_together
from adjudicator.engine.remarks import Assumption, Breach, Disputed, Remark, accuses, breaches
from adjudicator.engine.showdown import show_down
from adjudicator.model.asks import Ask, Check, Fact, Unchecked
from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.copies import replace
from adjudicator.model.events import CashOut, Event
from adjudicator.model.hand import Hand, Problem
from adjudicator.model.money import WHOLE
from adjudicator.model.queries import Query
from adjudicator.model.ruling import Answer, Ruling
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import House

# What can be held against a log that stops early: nothing that comes later could excuse these.
_BET_SIZES = ("under-raise", "over-limit", "over-stack", "raise-cap", "not-reopened")


def rule_on(hand: Hand, house: House, ignored: Collection[str] = ()) -> Ruling:
    """Rule on one hand. Rules that are `ignored` are still applied, but not reported."""
    hand = _with_the_houses_chip(hand, house)
    game = GAMES.get(hand.game or "")
    if game is None or hand.between_hands:
        return _rule_with_no_play(hand, house, ignored)
    case = Case(hand, game, house)
    if hand.problem:
        return _rule_despite(hand.problem, case, ignored)
    return _rule_on_a_case(case, ignored)


def rule_together(
    hands: Sequence[Hand], houses: Sequence[House], ignored: Collection[str] = ()
) -> list[Ruling]:
    """Give the ruling of `rule_on` for each hand. Logs are replayed together, which is quicker."""
    cases = [*map(_case_of_a_whole_log, hands, houses)]
    return [
        _rule_on_a_case(case, ignored, play) if case else rule_on(hand, house, ignored)
        for hand, house, case, play in zip(
            hands, houses, cases, play_out_together(cases), strict=True
        )
    ]


def _with_the_houses_chip(hand: Hand, house: House) -> Hand:
    if house.smallest_chip and not hand.chip_is_stated:
        return replace(hand, chip=round(house.smallest_chip * WHOLE))
    return hand


def _case_of_a_whole_log(hand: Hand, house: House) -> Case | None:
    """Put a hand before its house, if it is a log of a pot that was played and is read in full."""
    game = GAMES.get(hand.game or "")
    if game is None or game.banked or hand.partial or hand.problem or hand.cancelled:
        return None
    return Case(_with_the_houses_chip(hand, house), game, house)


def _rule_on_a_case(case: Case, ignored: Collection[str], play: Play | None = None) -> Ruling:
    try:
        if case.hand.partial:
            return _rule_on_notes(case, ignored)
        return _rule_on_a_log(case, ignored, play)
    except DamagedRecordError as error:
        return not_heard(case.hand, case.house, error.problem)


def _rule_with_no_play(hand: Hand, house: House, ignored: Collection[str]) -> Ruling:
    """Answer a query between hands, or say why a hand with no known game cannot be heard."""
    if hand.between_hands and not hand.problem:
        from adjudicator.engine.queries import hear_between_hands  # Few runs need it.

        return assemble(hand, house, hear_between_hands(hand, house), ignored)
    if hand.game and hand.game not in GAMES:
        return not_heard(hand, house, None)
    if hand.problem:
        return not_heard(hand, house, hand.problem)
    how = "Start with its name, such as 'Crazy Pineapple Hi-Lo'."
    return assemble(hand, house, Hearing(Outcome(), [Ask(Fact.GAME, "Which game is it?", how=how)]))


def _rule_despite(problem: Problem, case: Case, ignored: Collection[str]) -> Ruling:
    """Check what can still be checked in a record that could not be read in full."""
    hand, house = case.hand, case.house
    if hand.stops_early:
        as_notes = replace(hand, stops_early=False, partial=True, problem=None)
        so_far = rule_on(as_notes, house, ignored)
        if so_far.violations and all(finding.rule in _BET_SIZES for finding in so_far.violations):
            return so_far
    if problem.only_the_award and house.server_record:
        return rule_on(replace(hand, problem=None), house, ignored)
    if problem.passed_over:
        from adjudicator.engine.exports.weighing import despite_lines_passed_over

        return assemble(hand, house, despite_lines_passed_over(case, problem, hear), ignored)
    return not_heard(hand, house, problem)


def _rule_on_a_log(case: Case, ignored: Collection[str], play: Play | None) -> Ruling:
    hand, house = case.hand, case.house
    try:
        hearing = hear(case, play)
    except DamagedRecordError as error:
        return assemble(hand, house, _weighed(case, error), ignored)
    if not hearing.remarks or not any(map(accuses, breaches(hearing.remarks))):
        return assemble(hand, house, hearing, ignored)
    weighed = hearing if case.game.banked else _weighed(case, hearing)
    ruling = assemble(hand, house, weighed, ignored)
    if weighed is hearing and ruling.violations:
        return _with_other_readings(ruling, case, hearing, ignored)
    return ruling


def _weighed(case: Case, first: Hearing | DamagedRecordError) -> Hearing:
    from adjudicator.engine.exports.weighing import weigh  # Few runs need it.

    return weigh(case, first, hear)


def _rule_on_notes(case: Case, ignored: Collection[str]) -> Ruling:
    """Ask for any fact that the notes leave open, if it could change the ruling."""
    hand, house = case.hand, case.house

    def rule_on_supposed(other: Hand) -> Ruling:
        return assemble(other, house, hear(Case(other, case.game, house)), ignored)

    hearing = hear(case)
    ruling = assemble(hand, house, hearing, ignored)
    if ruling.violations or ruling.answer is not Answer.NEED_A_FACT:
        settled = what_matters(case, ruling, hearing.remarks, rule_on_supposed)
        if isinstance(settled, Ask):
            waiting = Outcome(in_progress=not case.record.has_a_result())
            return assemble(hand, house, Hearing(waiting, [settled], hearing.boards))
        ruling = settled
    return _with_other_readings(ruling, case, hearing, ignored)


def _with_other_readings(
    ruling: Ruling, case: Case, hearing: Hearing, ignored: Collection[str]
) -> Ruling:
    """Add how the hand would come out in a room that reads a disputed rule another way."""

    def rule_under(other: House) -> Ruling:
        return assemble(case.hand, other, hear(Case(case.hand, case.game, other)), ignored)

    settings = dict.fromkeys(r.setting for r in hearing.remarks if isinstance(r, Disputed))
    elsewhere = tuple(other_readings(ruling, case.house, settings, rule_under))
    return replace(ruling, alternatives=ruling.alternatives + elsewhere) if elsewhere else ruling


def hear(case: Case, play: Play | None = None) -> Hearing:
    """Take a hand through the stages. `play` is the first stage's result, if it is to hand."""
    if case.hand.cancelled:
        why = Assumption("The hand was cancelled before it was played, and the blinds went back.")
        return Hearing(Outcome(void=True), [why])
    if case.game.banked:
        from adjudicator.engine.no_flop.stages import hear_no_flop  # Few runs need it.

        return hear_no_flop(case)
    play = play or play_out(case)
    cards = read_cards(case, play)
    if play.floor.void:  # No hand can be fouled in a deal that does not count.
        cards = replace(cards, dead=(), remarks=[])
    outcome = _outcome(case, play, cards)
    if cashed_out := case.record.has(CashOut, CashOutBalance):
        from adjudicator.engine.payout.prices import with_prices_checked  # Few runs need it.

        outcome = with_prices_checked(case, play, outcome)
    dead = cards.dead
    if play.floor.statuses:
        dead = tuple(dict.fromkeys([*dead, *play.floor.those(HandStatus.DEAD)]))
    remarks = play.remarks + cards.remarks + outcome.remarks
    if case.record.may_omit and not outcome.void:
        remarks += (*returns_in_play(case, remarks), *pot_raise_asked_about(play))
        if case.record.asks(Query.BOUNTY):
            from adjudicator.engine.queries.bounties import who_takes_the_bounty

            remarks += who_takes_the_bounty(case, play.table, outcome)
    for discrepancy in case.hand.discrepancies:
        remarks.append(Breach("log-disagrees", Event(discrepancy.line), discrepancy.message))
    if case.hand.unpaid:
        remarks.append(Unchecked(Check.AWARD, "The payment (the log records none)."))
    if remarks and case.record.by_software and _is_sound_but_not_plain(case, outcome, remarks):
        remarks += uncalled_bets(case, play)
    # What a cash-out did to a stack is not in the pots.
    put_in = play.put_in if play.betting_whole and not cashed_out else {}
    return Hearing(outcome, remarks, play.boards, dead, put_in, play.has_a_gap)


def _is_sound_but_not_plain(case: Case, outcome: Outcome, remarks: list[Remark]) -> bool:
    """Tell whether a log breaks no rule, and yet has a gap or a slip that somebody will read."""
    if outcome.void or outcome.in_progress:
        return False
    is_worth_reading = not {Breach, Unchecked, Ask}.isdisjoint(map(type, remarks))
    return is_worth_reading and len(breaches(remarks)) <= len(case.hand.discrepancies)


def _outcome(case: Case, play: Play, cards: CardsRead) -> Outcome:
    if cards.deck_fouled or play.floor.void:
        return void_hand(case, play)
    if not play.over:
        paused = pause(case, play, cards)
        paused.remarks += uncalled_bets(case, play)
        return paused
    # Nobody reads the ruling on a logged hand that has nothing wrong, so it needs no grounds.
    remarks = play.remarks + cards.remarks
    breaks_no_rule = case.record.by_software and not (remarks and breaches(remarks))
    if breaks_no_rule and (outcome := paid_whole_to_the_winner(case, play, cards)):
        return outcome
    contest = show_down(case, play, cards)
    outcome, division = settle(case, contest)
    if breaks_no_rule and not breaches(outcome.remarks):
        return outcome
    if division:
        outcome.remarks += grounds_for(case, contest, division)
    outcome.remarks += uncalled_bets(case, contest.play)
    return outcome
