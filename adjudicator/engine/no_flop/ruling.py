"""Rules on a hand of No Flop Pineapple. The discards and cards go through the usual checks."""

from dataclasses import replace

from adjudicator.engine.deck import check_deck
from adjudicator.engine.docket import Docket
from adjudicator.engine.floor import check_time_to_dispute
from adjudicator.engine.holdings import review_holdings
from adjudicator.engine.no_flop.dealer import (
    BOARD_CARDS,
    Dealer,
    check_dealer,
    lay_out_board,
    read_dealer,
)
from adjudicator.engine.no_flop.payout import KEPT, Payout, Play
from adjudicator.engine.suits import lacks_suits, suitings
from adjudicator.engine.table import Player, Table
from adjudicator.model.cards import UNKNOWN, Cards, without
from adjudicator.model.events import (
    Action,
    Board,
    Discard,
    Net,
    PlayerEvent,
    Show,
    Street,
    Verb,
    Wager,
)
from adjudicator.model.hand import DEALER, Hand
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Alternative, Holding, Transfer, WagerResult
from adjudicator.model.words import capital, listed
from adjudicator.rulebook.citations import NO_RULE
from adjudicator.rulebook.games import Game
from adjudicator.rulebook.houses import House


def rule_on_no_flop(hand: Hand, game: Game, house: House, docket: Docket) -> None:
    own = [e for e in hand.events if isinstance(e, PlayerEvent) and e.player == DEALER]
    others = [e for e in hand.events if not isinstance(e, PlayerEvent) or e.player != DEALER]
    table = Table(replace(hand, events=others), game, house, docket)
    ruling = docket.ruling
    board = lay_out_board(table)
    dealer = read_dealer(docket, list(own))
    raises = _take_raises(table)
    ruling.boards = table.boards
    if nets := table.each(Net):
        ruling.paid = {n.player: sum(m.amount for m in nets if m.player == n.player) for n in nets}
    turned_up = any(isinstance(event, Show) for event in own)
    dealer_to_come = not dealer.cards or (len(board) < BOARD_CARDS and not turned_up)
    ruling.in_progress = (
        not nets and dealer_to_come and (bool(table.in_hand()) or not table.players)
    )
    _check_river_waited(table)
    review_holdings(table)

    if check_deck(table, dealer.cards, hand.events):
        ruling.void, ruling.in_progress = True, False
        ruling.due = {player.name: 0 for player in table.players}
    elif ruling.in_progress:
        docket.pass_over("The payouts (the hand is not over).")
        ruling.floor_call = table.board_in_doubt
        if not ruling.findings and not docket.steps:
            docket.ask("What are the two board cards, and what does the dealer show?")
    elif table.board_in_doubt or dealer.miscounted:
        _call_the_floor(table)
    else:
        _settle(table, dealer, board, raises)
    for name, paid in (ruling.paid or {}).items():
        if name in ruling.due and (owed := ruling.due[name] - paid):
            move = Transfer(None, name, owed) if owed > 0 else Transfer(name, None, -owed)
            ruling.corrections.append(move)
    check_time_to_dispute(table)


def _check_river_waited(table: Table) -> None:
    """Only notes that give the discards are taken to be in the order of play."""
    river = next((board for board in table.each(Board) if board.street is Street.RIVER), None)
    if river is None:
        return
    undecided = [event.player for event in table.after(river) if isinstance(event, Action)]
    if river.early or (undecided and table.has(Discard)):
        table.board_in_doubt = True
        table.docket.find(
            "premature-board",
            river,
            f"The river was turned before {listed(undecided) or 'everyone'} had raised or folded.",
            sources="WoO 6 and 7",
            remedy="No remedy is published. It is the floor's call.",
            steps=("Stop the game and call the floor before any wager is settled.",),
        )


def _stakes(table: Table, name: str) -> tuple[Chips, Chips]:
    wagers = [wager for wager in table.each(Wager) if wager.player == name]
    return sum(w.blind for w in wagers), sum(w.pocket_pairs for w in wagers)


def _take_raises(table: Table) -> dict[str, Chips]:
    docket = table.docket
    raises: dict[str, Chips] = {}
    for action in table.each(Action):
        player = table.by_name[action.player]
        proper = 2 * _stakes(table, player.name)[0]
        if player.folded:
            message = f"{player.name} had folded, and then acted."
            docket.find(
                "dead-player-acts", action, message, sources="WoO 6", remedy="The fold stands."
            )
        elif action.verb is Verb.FOLD:
            player.folded, player.folded_on = True, Street.TURN
        else:
            amount = 0 if action.verb is Verb.CHECK else action.amount or proper
            raises[player.name] = raises.get(player.name, 0) + amount
            if proper and raises[player.name] != proper:
                made, wanted = docket.money(raises[player.name]), docket.money(proper)
                message = f"{player.name} raised {made}. Twice the blind is {wanted}."
                docket.find("wrong-raise", action, message)
    return raises


def _call_the_floor(table: Table) -> None:
    docket = table.docket
    docket.ruling.floor_call = True
    docket.explain("No remedy is published for a dealing error. It is the floor's call.", NO_RULE)
    push = {player.name: 0 for player in table.players}
    returned = listed(f"{name} takes back every wager" for name in push)
    docket.ruling.options = (Alternative("Void the hand", returned, push, docket.cite("WLA 116")),)


def _settle(table: Table, dealer: Dealer, board: Cards, raises: dict[str, Chips]) -> None:
    docket, payout = table.docket, Payout(table.house)
    ruling = docket.ruling
    if len(board) == BOARD_CARDS:
        check_dealer(docket, dealer, board, payout)
    if not table.players:
        docket.ask("Who is playing, with which cards and bets?")
    for player in table.players:
        play = _play_of(table, player, dealer, board, raises)
        if play is None:
            continue
        if player.fouled:
            wagers = _forfeit(table, play)
        elif play := _with_suits(table, play, payout):
            wagers = payout.wagers(play)
            _describe(table, play, payout, wagers)
        else:
            continue
        ruling.wagers += wagers
        ruling.due[player.name] = sum(wager.net for wager in wagers)
        _check_net(
            table, play, payout, assumed_raise=not player.folded and player.name not in raises
        )
        ruling.holdings.append(
            Holding(
                player.name,
                _kept(player),
                "dead" if player.fouled else "folded" if player.folded else None,
            )
        )
    if dealer.cards:
        ruling.holdings.append(Holding(DEALER, dealer.cards))


def _kept(player: Player) -> Cards:
    return player.shown or without(player.dealt, player.discarded)


def _play_of(
    table: Table, player: Player, dealer: Dealer, board: Cards, raises: dict[str, Chips]
) -> Play | None:
    """Everything that this player's result depends on, or None after asking for what is missing."""
    docket, name = table.docket, player.name
    blind, pocket_pairs = _stakes(table, name)
    raised = 0 if player.folded else raises.get(name, 2 * blind)
    kept = _kept(player)
    plays_on = bool(raised) or table.house.no_flop_bonus_after_fold
    questions = [] if blind else [f"What was {name}'s blind bet?"]
    if not player.fouled:
        if (plays_on or pocket_pairs) and (len(kept) != KEPT or UNKNOWN in kept):
            questions.append(f"Which two cards did {name} keep?")
        paired = pocket_pairs and len({card[0] for card in kept}) == 1
        if (plays_on or paired) and (len(board) != BOARD_CARDS or UNKNOWN in board):
            questions.append("What are the two board cards?")
        if raised and (len(dealer.cards) < KEPT or UNKNOWN in dealer.cards):
            questions.append("What does the dealer show?")
    for question in questions:
        docket.ask(question)
    if questions:
        return None
    if raised and name not in raises:
        docket.assume(f"{name} raised {docket.money(raised)}, twice the blind, to stay in.")
    dealer_kept = dealer.kept if len(dealer.kept) == KEPT else dealer.cards
    return Play(
        name, blind, raised, pocket_pairs, kept, player.dealt, board, dealer.cards, dealer_kept
    )


def _with_suits(table: Table, play: Play, payout: Payout) -> Play | None:
    if not any(map(lacks_suits, (play.board, play.kept, play.dealer))):
        return play
    hands = {"own": play.kept, DEALER: play.dealer}
    ways = [
        replace(
            play, board=board, kept=suited["own"], dealer=suited[DEALER], dealer_kept=suited[DEALER]
        )
        for board, suited in suitings(play.board, hands, board_needs=BOARD_CARDS)
    ]
    if ways and (table.hand.no_flush or len({payout.net(way) for way in ways}) == 1):
        return ways[0]
    table.docket.ask("Does anyone have a flush? Give the suits, or add 'no flush'.")
    return None


def _forfeit(table: Table, play: Play) -> list[WagerResult]:
    table.docket.explain("A dead hand loses its wagers.", NO_RULE)
    stakes = {"Blind": play.blind, "Raise": play.raised, "Pocket Pairs": play.pocket_pairs}
    return [
        WagerResult(play.player, w, stake, -stake, "dead hand")
        for w, stake in stakes.items()
        if stake
    ]


def _describe(table: Table, play: Play, payout: Payout, wagers: list[WagerResult]) -> None:
    """Name the hands, cite each wager's rule, and say when the result rests on an inference."""
    docket, sources = table.docket, table.house.sources
    ruling, net = docket.ruling, sum(wager.net for wager in wagers)
    if play.raised:
        ruling.hand_names[play.player] = payout.hand(play.kept, play.board).name
        ruling.hand_names[DEALER] = payout.hand(play.dealer, play.board).name
        docket.explain("A straight beats a flush, and a flush beats three of a kind.", "WoO 2")
        docket.explain("The blind and the raise win 1 to 1, lose or push together.", "WoO 9")
    else:
        docket.explain("A fold loses the blind.", "WoO 6")
    if any(wager.wager == "High Hand Bonus" for wager in wagers):
        docket.explain("The High Hand Bonus pays win or lose.", sources["no_flop_high_hand_bonus"])
    if play.pocket_pairs:
        docket.explain(
            "Pocket Pairs is judged on the two cards kept.", sources["no_flop_pocket_pairs"]
        )
    if _fully_known(play):
        for ours, theirs, other in payout.other_readings():
            if (otherwise := other.net(play)) != net:
                docket.assume(
                    f"{ours}. The published rules do not say, so this is an inferred reading."
                )
                outcome = f"{play.player} nets {_signed(table, otherwise)}"
                due = {play.player: otherwise}
                ruling.alternatives += (Alternative(theirs, outcome, due, docket.cite(NO_RULE)),)


def _fully_known(play: Play) -> bool:
    return (len(play.kept), len(play.board)) == (
        KEPT,
        BOARD_CARDS,
    ) and UNKNOWN not in play.kept + play.board


def _signed(table: Table, amount: Chips) -> str:
    return ("+" if amount > 0 else "") + table.docket.money(amount)


def _check_net(table: Table, play: Play, payout: Payout, assumed_raise: bool) -> None:
    docket, name = table.docket, play.player
    ruling = docket.ruling
    paid, due = (ruling.paid or {}).get(name), ruling.due[name]
    if paid is None or paid == due:
        return
    mistakes: tuple[str, ...] = ()
    if table.by_name[name].fouled:
        mistakes = ("a dead hand was paid",) if paid > due else ()
    elif assumed_raise and paid == payout.net(replace(play, raised=0)):
        docket.ask(f"Did {name} raise or fold? The payment is right for a fold.")
        del ruling.due[name]
        return
    elif _fully_known(play):
        mistakes = tuple(why for why, wrong in payout.mistakes() if wrong.net(play) == paid)[:1]
    ruling.mistakes += mistakes
    message = f"{name} netted {_signed(table, paid)} and is due {_signed(table, due)}."
    at = next(net for net in table.each(Net) if net.player == name)
    docket.find("wrong-payout", at, " ".join([message, *(f"{capital(why)}." for why in mistakes)]))
