"""A hand that is still being played: no pot is settled, and no hidden card is read or shown."""

from collections.abc import Iterator

from adjudicator.engine.calls.mucks import Life
from adjudicator.engine.cards.shows import CardsRead
from adjudicator.engine.case import Case
from adjudicator.engine.open_facts import floor_options
from adjudicator.engine.outcome import Outcome
from adjudicator.engine.play import Play
from adjudicator.engine.pots.claims import killed_hands
from adjudicator.engine.remarks import Breach, Remark, Reminder
from adjudicator.model.asks import Ask, Check, Fact, Unchecked
from adjudicator.model.cards import UNKNOWN
from adjudicator.model.events import Action, Discard, Forced, Post, Show
from adjudicator.model.floor_events import Incident, Push, Say
from adjudicator.model.ruling import Holding


def pause(case: Case, play: Play, cards: CardsRead) -> Outcome:
    record, early_card = case.record, play.hands.nobody_discarded
    remarks: list[Remark] = [Unchecked(Check.AWARD, "The award (the hand is not over).")]
    if early_card:
        remarks += floor_options.for_an_early_card()
    # With no fault and no play to pass, the floor must have been called for a showdown.
    all_well = not any(isinstance(r, Breach | Reminder) for r in play.remarks + cards.remarks)
    extra_blind = any(post.kind in (Forced.STRADDLE, Forced.KILL) for post in record.each(Post))
    all_well = all_well and not record.has(Say, Push, Incident)
    for name in play.calls.those(Life.IN_DOUBT):
        remarks += floor_options.for_a_hand_in_doubt(case, play, name)
    if all_well and (record.has(Show) or not (extra_blind or record.has(Action, Discard))):
        remarks += ask_for_cards(case, play, [])
        if len(record.each(Show)) < 2:
            remarks.append(Ask(Fact.PLAYERS, "Who is still in, and with which cards?"))
    dead = [Holding(p.name, (), "dead") for p in play.table.in_hand() if p.name in cards.dead]
    return Outcome(
        remarks, holdings=dead + killed_hands(play), in_progress=True, floor_call=early_card
    )


def ask_for_cards(case: Case, play: Play, players: list[str]) -> Iterator[Ask]:
    for run, board in enumerate(play.boards):
        if len(board) < case.game.full_board or UNKNOWN in board:
            which = f"board {run + 1}" if run else "the board"
            yield Ask(Fact.BOARD, f"What are the five cards of {which}?", board=run)
    for name in players:
        or_else = f" If they were thrown away, add '{name} mucks'." * case.record.may_omit
        yield Ask(Fact.CARDS, f"What were {name}'s cards?{or_else}", name)
