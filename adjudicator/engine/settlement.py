"""Settles the pots of a finished hand."""

from math import lcm

from adjudicator.engine import floor, open_facts
from adjudicator.engine.board import FULL_BOARD
from adjudicator.engine.claims import check_announcements, showdown_of
from adjudicator.engine.docket import FaultyRecordError
from adjudicator.engine.ledger import Ledger, transfers
from adjudicator.engine.payment import Payment
from adjudicator.engine.pots import chips_known, form_pots
from adjudicator.engine.reconcile import Terms
from adjudicator.engine.split import Division, Showdown, divide
from adjudicator.engine.table import Table
from adjudicator.model.cards import UNKNOWN
from adjudicator.model.events import CashOut, DeadMoney, Event, Refund, Total
from adjudicator.model.money import WHOLE, Chips
from adjudicator.model.ruling import Award, Half, Pot
from adjudicator.model.words import listed

# Stands in for a pot of unknown size. It splits evenly however many hands, halves and boards share.
_NOMINAL_POT = 12 * lcm(*range(1, 12)) * WHOLE


def settle(table: Table) -> None:
    docket, ledger = table.docket, Ledger(table)
    ruling = docket.ruling
    if not table.hand.partial and _settle_uncontested(table, ledger):
        return
    ledger.return_unmatched_ante()
    ledger.forfeit_fouled_bets()
    pots = form_pots(table, ledger.paid_out)
    if not pots and not table.uncalled and not table.hand.partial:
        raise FaultyRecordError(
            Event(table.hand.line), "The log has no chips put in.", "the blinds"
        )
    if not pots and not table.betting_complete:
        ruling.pot_known = False
        docket.pass_over("The amounts (the pot was not given).")
        pots = [Pot(_NOMINAL_POT, tuple(player.name for player in table.in_hand()))]
    ledger.balance(sum([pot.amount for pot in pots]), chips_known(table))
    ruling.paid = ledger.paid

    showdown: Showdown | None = showdown_of(table, pots, ledger.paid)
    if table.hand.partial and len(table.players) < 2:
        docket.ask("Who else was in the hand? Give each player's cards, or 'Ben mucks'.")
    elif showdown:
        showdown = open_facts.with_suits(table, showdown)
        if showdown and not open_facts.side_pots_clear(table, showdown):
            showdown = None
    if showdown and not docket.unsettled:
        _award(table, ledger, showdown)
    if not ruling.pot_known:
        ruling.due, ruling.corrections, ruling.rake = {}, [], 0
        ruling.paid = None if ledger.paid is None else {}


def _settle_uncontested(table: Table, ledger: Ledger) -> bool:
    """Most logged hands end with one player left and every figure agreeing. That needs no more."""
    left, rake, ruling = table.in_hand(), ledger.stated_rake, table.docket.ruling
    if len(left) != 1 or left[0].all_in or ruling.findings or rake is None or ledger.paid is None:
        return False
    winner = left[0].name
    pot = sum([player.live + player.ante + player.dead for player in table.players])
    agreed = (
        ledger.paid == {winner: pot - rake}
        and [(refund.player, refund.amount) for refund in table.each(Refund)]
        == [*table.uncalled.items()]
        and [total.amount for total in table.each(Total)] == [pot]
        and not table.has(DeadMoney, CashOut)
    )
    if agreed:
        ruling.pots = [Pot(pot - rake, (winner,), [Award(winner, Half.HIGH, pot - rake)])]
        ruling.due, ruling.paid, ruling.rake = dict(ledger.paid), ledger.paid, rake
    return agreed


def _award(table: Table, ledger: Ledger, showdown: Showdown) -> None:
    docket, house, typed = table.docket, table.house, table.hand.partial
    ruling = docket.ruling
    pot = sum([pot.amount for pot in showdown.pots])
    gross = divide(showdown)
    ledger.credit_cash_outs(pot, gross.due)
    paid = ruling.paid = ledger.paid
    ruling.rake = _rake(table, ledger, pot, gross)
    terms = Terms(house, ruling.rake, house.odd_chip == "any" or not (typed or table.hand.button))
    payment = Payment(table, ledger, showdown, terms)

    if table.board_in_doubt and len(table.in_hand()) > 1:
        floor.call_board(table, showdown, terms)
        ruling.pots = showdown.pots
        return
    if len(showdown.hands) > 1:
        check_announcements(table, showdown)
    accepted = terms.explain(showdown, paid, gross) if paid is not None else None
    division = accepted or terms.divide(showdown)
    ruling.pots, ruling.due = division.pots, division.due
    if division.tied_both_halves:
        docket.turns_on("both_halves_tied")

    if division.undecided:
        _leave_undecided(table, showdown, terms, division)
        if paid and ruling.pot_known:
            payment.check_bounds(division, paid)
    elif typed and not open_facts.button_clear(table, showdown, terms, division, paid):
        ruling.due, ruling.pots = {}, []
    elif (
        paid is None
        or accepted
        or not (paid or division.due)
        or _names_the_winners(ledger, division)
    ):
        ruling.paid = paid and dict(division.due)
        payment.check_counts()
    elif not typed or not _may_be_unfinished(table, division, paid):
        payment.judge(division, paid)
    if typed or ruling.findings:
        _give_reasons(table, showdown, division)


def _rake(table: Table, ledger: Ledger, pot: Chips, gross: Division) -> Chips:
    """The stated rake, or else what the awards leave over, if a house could have taken that."""
    docket, paid = table.docket, ledger.paid
    if ledger.stated_rake is not None or docket.ruling.tournament or not docket.ruling.pot_known:
        return ledger.stated_rake or 0
    left = pot - sum(paid.values()) if paid else 0
    most = -(-pot * table.house.max_rake_percent // 100 // table.hand.chip) * table.hand.chip
    unpaid_winner = paid is not None and any(due and n not in paid for n, due in gross.due.items())
    paid_in_full = paid is not None and all(gross.due.get(n) == won for n, won in paid.items())
    left_unpaid = unpaid_winner and (paid_in_full or table.hand.open_ended)
    if 0 < left <= most and not left_unpaid and not _one_winner_short(table, gross, paid, left):
        docket.assume(
            f"No rake is stated, so the {docket.money(left)} not paid out is taken as rake."
        )
        return left
    if table.hand.partial:
        docket.assume("No rake.")
    return 0


def _one_winner_short(
    table: Table, gross: Division, paid: dict[str, Chips] | None, left: Chips
) -> bool:
    """Rake from the main pot falls on all its winners, so one paid in full rules it out."""
    sharers = {award.player for award in gross.pots[0].awards} if gross.pots else set()
    in_full = any((paid or {}).get(name) == gross.due[name] for name in sharers)
    return (
        table.house.rake_from == "main-pot"
        and in_full
        and left > 2 * len(sharers) * table.hand.chip
    )


def _names_the_winners(ledger: Ledger, division: Division) -> bool:
    """`Ann wins`, with no amount, is right if it names everyone who is due anything."""
    return bool(ledger.unmeasured) and set(ledger.unmeasured) == set(division.due) == set(
        ledger.paid or ()
    )


def _may_be_unfinished(table: Table, division: Division, paid: dict[str, Chips]) -> bool:
    """Notes that pay some winners exactly, and leave the others out, accuse nobody."""
    due, money = division.due, table.docket.money
    if all(due.get(name) == amount for name, amount in paid.items()):
        unpaid = listed(f"{name} paid {money(due[name])}" for name in due if name not in paid)
        table.docket.ask(f"Was {unpaid}? The notes do not say.")
        return True
    if open_facts.side_pot_left_out(table, division, paid):
        table.docket.ruling.due, table.docket.ruling.pots = {}, []
        return True
    return False


def _leave_undecided(table: Table, showdown: Showdown, terms: Terms, division: Division) -> None:
    contested = {name for pot in division.undecided for name in showdown.contenders(pot)}
    if contested:
        ask_for_cards(
            table, [n for n, cards in showdown.hands.items() if n in contested and UNKNOWN in cards]
        )
    elif showdown.dead:
        floor.call_dead_pots(table, showdown, terms, division)
    else:
        table.docket.ask("Who was still in the hand, and with which cards?")


def ask_for_cards(table: Table, players: list[str]) -> None:
    for number, board in enumerate(table.boards):
        if len(board) < FULL_BOARD or UNKNOWN in board:
            table.docket.ask(
                f"What are the five cards of {f'board {number + 1}' if number else 'the board'}?"
            )
    for name in players:
        table.docket.ask(f"What were {name}'s cards? If they were thrown away, add '{name} mucks'.")


def _give_reasons(table: Table, showdown: Showdown, division: Division) -> None:
    """The rules that shaped the award, for a ruling that somebody will read."""
    docket, game = table.docket, table.game
    awards = [award for pot in division.pots for award in pot.awards]
    contested = [pot for pot in division.pots if pot.awards and len(showdown.contenders(pot)) > 1]
    if contested:
        cards = (
            "Exactly two hole cards play"
            if game.plays[0]
            else "Two, one or none of the hole cards play"
        )
        docket.explain(f"The cards speak. {cards}.", f"WLA 144; TDA 12/13; {game.source}")
    elif awards:
        docket.explain("The last live hand takes the pot.", "WLA 143; TDA 17-B/18-B")
    if game.hilo and any(all(a.half is Half.HIGH for a in pot.awards) for pot in contested):
        where = " in a pot" if len(division.pots) > 1 else ""
        docket.explain(f"With no eight-or-better low{where}, high takes it all.", game.low_source)
    if len(division.pots) > 1:
        docket.explain(
            "Each pot is settled by itself, among the hands in it.", "WLA 153; TDA 21/23"
        )
    for name, amount in table.uncalled.items():
        if not table.each(Refund) and docket.ruling.paid is None:
            docket.explain(
                f"{name} takes back {docket.money(amount)} that nobody called.", "HHR 11"
            )
    for odd in division.odd:
        goes = {
            "boards": ("the odd chip goes to the first board", "WLA 217"),
            "halves": ("the odd chip goes to high", "WLA 153; TDA 20-C/21-C; WT 73"),
            "hands": (
                "odd chips go one each from the button's left",
                "WLA 153; TDA 20-A/21-A; WT 73",
            ),
        }
        where, sources = goes[odd.between]
        if table.house.odd_chip == "button" and len({award.player for award in odd.pot.awards}) > 1:
            docket.explain(f"{docket.money(odd.amount)} does not split evenly: {where}.", sources)
            docket.assume(f"The smallest chip is {docket.money(table.hand.chip)}.")


def void_hand(table: Table) -> None:
    """Everyone takes back what they put in."""
    docket, ledger = table.docket, Ledger(table)
    ruling = docket.ruling
    ruling.void, ruling.in_progress = True, False
    ledger.balance(sum(player.put_in for player in table.players), chips_known(table))
    ruling.paid = ledger.paid
    if not chips_known(table):
        docket.ask("How much did each player put in?")
        return
    still_out = table.uncalled if ledger.paid is None and not table.each(Refund) else {}
    put_in = {
        player.name: player.put_in + still_out.get(player.name, 0) for player in table.players
    }
    ruling.due = {name: amount for name, amount in put_in.items() if amount}
    if ledger.paid is not None:
        ruling.corrections = transfers(ledger.paid, ruling.due)
