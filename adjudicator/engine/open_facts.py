"""Facts that notes leave out. Each is asked for only when the answer could move a chip."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.engine.pots import chips_known
from adjudicator.engine.reconcile import Terms
from adjudicator.engine.split import Division, Showdown, divide
from adjudicator.engine.suits import lacks_suits, suitings
from adjudicator.engine.table import Table
from adjudicator.model.events import DeadMoney, PutIn, StatedPot
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Pot
from adjudicator.model.words import listed


def with_suits(table: Table, showdown: Showdown) -> Showdown | None:
    """The showdown with harmless suits filled in, or None if the real ones are needed."""
    if not any(map(lacks_suits, (*showdown.boards, *showdown.hands.values()))):
        return showdown
    docket = table.docket
    if len(showdown.boards) > 1:
        docket.ask("What are the suits? They are needed when there is more than one board.")
        return None
    ways = (
        replace(showdown, boards=[board], hands=hands)
        for board, hands in suitings(showdown.boards[0], showdown.hands, board_needs=3)
    )
    plain = next(ways, None)
    if plain is None:
        docket.ask("What are the suits?")
        return None
    division = divide(plain)
    if table.hand.no_flush or division.undecided:
        return plain
    if any(divide(way).due != division.due for way in ways):
        docket.ask(
            f"Does anyone have a flush? If not, {takings(table, division.due)}. "
            "Give the suits, or add 'no flush'."
        )
        return None
    docket.assume("The suits were not given, and no flush could change the result.")
    return plain


def takings(table: Table, due: dict[str, Chips]) -> str:
    if not table.docket.ruling.pot_known:
        return f"the pot goes to {listed(due)}"
    return listed(f"{name} takes {table.docket.money(amount)}" for name, amount in due.items())


def side_pots_clear(table: Table, showdown: Showdown) -> bool:
    """Ask who is in a side pot when the all-in players named do not settle it."""
    if chips_known(table):
        return True
    sides = [pot for pot in table.each(StatedPot) if pot.side]
    if not sides and _short_stack_wins_too_much(table, showdown):
        untold = listed(player.name for player in table.in_hand() if not player.live)
        table.docket.ask(f"How much did {untold} put in? There may be a side pot.")
        return False
    first = len(showdown.pots) - len(sides)
    clear = True
    for number, stated in enumerate(sides):
        pot = showdown.pots[first + number]
        if stated.between:
            continue
        others = _other_fields(table, pot, number, len(sides))
        due = divide(replace(showdown, pots=[pot])).due
        if not pot.eligible or any(divide(replace(showdown, pots=[o])).due != due for o in others):
            amount = table.docket.money(pot.amount)
            names = ", ".join(player.name for player in table.in_hand()[-2:])
            table.docket.ask(
                f"Who is in the side pot of {amount}? Write 'side {amount} between {names}'."
            )
            clear = False
    return clear


def _short_stack_wins_too_much(table: Table, showdown: Showdown) -> bool:
    """Whether a player with a known total would take a pot that is more than it could match."""
    in_hand, due = table.in_hand(), divide(showdown).due
    if len(in_hand) < 3 or not table.has(PutIn) or not table.docket.ruling.pot_known:
        return False
    dead = sum(money.amount for money in table.each(DeadMoney))
    most = max(player.live for player in in_hand)
    return any(
        player.name in due
        and (player.all_in or player.live < most)
        and showdown.pots[0].amount > player.live * len(table.players) + dead
        for player in in_hand
        if player.live
    )


def _other_fields(table: Table, pot: Pot, number: int, sides: int) -> Iterator[Pot]:
    all_in = [player.name for player in table.in_hand() if player.all_in]
    if len(all_in) > 1 and (number < sides - 1 or len(pot.eligible) < 2):
        for name in all_in:
            yield Pot(pot.amount, (*pot.eligible, name))
    if len(all_in) <= number and len(pot.eligible) > 2:
        for name in pot.eligible:
            yield Pot(pot.amount, tuple(other for other in pot.eligible if other != name))


def side_pot_left_out(table: Table, division: Division, paid: dict[str, Chips]) -> bool:
    """An all-in winner who got less than the whole pot may have had only the main pot."""
    if chips_known(table) or len(division.pots) > 1 or len(table.in_hand()) < 3:
        return False
    short = [
        name
        for name, due in division.due.items()
        if table.by_name[name].all_in and 0 < paid.get(name, 0) < due
    ]
    if short:
        table.docket.ask(
            f"{listed(short)} was all-in. How much was the main pot, and the side pot?"
        )
    return bool(short)


def other_buttons(table: Table, showdown: Showdown, division: Division) -> list[Showdown]:
    """The showdown in each other order, if no button was given and there are odd chips."""
    if table.button is not None or not any(odd.between == "hands" for odd in division.odd):
        return []
    hands = list(showdown.hands.items())
    return [replace(showdown, hands=dict(hands[n:] + hands[:n])) for n in range(1, len(hands))]


def button_clear(
    table: Table,
    showdown: Showdown,
    terms: Terms,
    division: Division,
    paid: dict[str, Chips] | None,
) -> bool:
    """False when the payment is right for some button, but not for the assumed one."""
    others = other_buttons(table, showdown, division)
    if all(terms.divide(other).due == division.due for other in others):
        return True
    docket, question = table.docket, "Who has the button? It decides the odd chip."
    if paid and paid != division.due and any(terms.explain(other, paid) for other in others):
        docket.ask(question)
        return False
    docket.assume(
        f"{table.players[-1].name}, named last, has the button. That decides the odd chip."
    )
    if paid is None:
        docket.ruling.questions.append(question)
    return True
