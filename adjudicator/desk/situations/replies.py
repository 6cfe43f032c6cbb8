"""Answers what a ruling asks for: puts the questions, and edits the statements to fit.

The page and the terminal both come here, through `reply_to`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from adjudicator.desk.situations.questions import (
    SEATS,
    Amount,
    CardRow,
    CardRows,
    ChipStack,
    Choice,
    SeatChoice,
    Several,
    cards_of,
    chips_of,
    from_parts,
)
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.showdown import board_row, hand_row
from adjudicator.desk.situations.table import GAME, ask_street, ask_whether, game_is, unseen_board
from adjudicator.desk.situations.typed import Typed
from adjudicator.model import events as ev
from adjudicator.model import statements as st
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.cards import DECK, UNKNOWN, Cards, lacks_suits
from adjudicator.model.copies import replace
from adjudicator.model.edits import adding, before, instead_of, place_of
from adjudicator.model.floor_events import ActionSoFar, Incident, Push, Say, Word
from adjudicator.model.hand import DEALER, Hand
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Ruling
from adjudicator.model.seats import in_seat, seat_number
from adjudicator.model.statements import S, Statement, each
from adjudicator.rulebook.games import GAMES, NO_FLOP, Game
from adjudicator.writers.notes import wording_for

# Books differ on two actions, so then the floor is asked for its own judgement.
_ACTION_SO_FAR = {
    "None yet": ActionSoFar(0, acted=0),
    "One player has acted": ActionSoFar(0, acted=1),
    "Two have acted, but it is not substantial": ActionSoFar(0, substantial=False),
    "Two have acted, and it is substantial": ActionSoFar(0, substantial=True),
    "Three or more have acted": ActionSoFar(0, acted=3),
}


@dataclass
class _Asking:
    sheet: Sheet
    ask: Ask
    ruling: Ruling
    hand: Hand
    statements: list[Statement]

    @property
    def game(self) -> Game:
        return GAMES[self.ruling.game or ""]

    @property
    def player(self) -> str:
        return self.ask.player or ""

    def amount(self, label: str, text: str = "", skip: str = "", hint: str = "") -> Chips:
        question = Amount(label, label, text or self.ask.text, skip=skip, hint=hint)
        return self.sheet.ask_amount(question)

    def choice(self, label: str, options: tuple[str, ...], text: str = "") -> int:
        numbered = {str(number): words for number, words in enumerate(options)}
        return int(self.sheet.ask(Choice(label, label, text or self.ask.text, numbered)))

    def own(self, *kinds: type[S]) -> list[S]:
        told = each(self.statements, *kinds)
        return [one for one in told if getattr(one, "player", None) == self.player]

    def with_(self, *others: Statement) -> list[Statement]:
        return adding(*others)(self.statements)

    def without(self, *kinds: type[Statement]) -> list[Statement]:
        return [statement for statement in self.statements if not isinstance(statement, kinds)]

    def instead_of(self, given: Statement, *others: Statement) -> list[Statement]:
        return instead_of(given, *others)(self.statements)

    def cards(self, *rows: CardRow, skip: str = "") -> dict[str, Cards]:
        """Ask for cards, offering none that someone else holds, and filling in those given."""
        known = (getattr(s, "cards", ()) for s in self.statements if not self._is_being_asked(s))
        taken = tuple(card for cards in known for card in cards if card in DECK)
        deck, text = self.game.deck, self.ask.text
        asked = filter(self._is_being_asked, each(self.statements, ev.Board, ev.Show, st.Holds))
        given = dict.fromkeys(card for told in asked for card in told.cards if card in DECK)
        start = from_parts([(rows[0].key, "".join(given))])
        question = CardRows(
            "cards", "Cards", text, rows, taken=taken, deck=deck, skip=skip, suggested=start
        )
        return cards_of(self.sheet.ask(question))

    def _is_being_asked(self, statement: Statement) -> bool:
        if isinstance(statement, ev.Board):
            return self.ask.kind is Fact.BOARD and statement.run == self.ask.board
        whose = DEALER if self.ask.kind is Fact.DEALER_CARDS else self.ask.player
        return isinstance(statement, ev.PlayerEvent) and statement.player == whose


_Reply: TypeAlias = Callable[[_Asking], list[Statement]]


def reply_to(ask: Ask, ruling: Ruling, hand: Hand, sheet: Sheet) -> list[Statement]:
    """Return the hand's statements, with the fact that was asked for."""
    assert hand.notes
    asking = _Asking(sheet, ask, ruling, hand, hand.notes.statements)
    reply = _one_of_the_answers if ask.answers else _REPLIES.get(ask.kind, _in_plain_notes)
    return reply(asking)


def _one_of_the_answers(asking: _Asking) -> list[Statement]:
    ask = asking.ask
    answer = ask.answers[asking.choice(ask.kind.replace("-", " ").capitalize(), ask.choices)]
    return before(ask.about, *answer)(asking.statements) if ask.about else asking.with_(*answer)


def _in_plain_notes(asking: _Asking) -> list[Statement]:
    question = Typed("typed", "Added", asking.ask.text, hint=asking.ask.how)
    return asking.with_(*question.statements(asking.sheet.ask(question)))


def _wording(asking: _Asking) -> list[Statement]:
    if doubt := asking.hand.doubt:
        return doubt.settled[asking.choice("Meaning", asking.ask.choices)].statements
    assert asking.ruling.problem
    line, column, _ = asking.ruling.problem.place
    doubted = asking.statements[place_of(Statement(line, column=column), asking.statements)]
    words = wording_for(asking.statements).of(doubted)
    question = Typed("typed", f"In place of “{words}”", asking.ask.text, words, skip="Leave it out")
    return asking.instead_of(doubted, *question.statements(asking.sheet.ask(question)))


# ---- The table


def _game(asking: _Asking) -> list[Statement]:
    names = {**GAME.options, NO_FLOP.id: NO_FLOP.name}
    option = asking.sheet.ask(Choice("game", "Game", asking.ask.text, names))
    return [game_is(option), *asking.statements]


def _button(asking: _Asking) -> list[Statement]:
    names = asking.ask.choices
    if all(map(seat_number, names)):
        seat = asking.sheet.ask(SeatChoice("seat", "Button", asking.ask.text))
        return asking.with_(st.Button(0, in_seat(seat), int(seat)))
    last = names[asking.choice("Last to act", names, "Who acts last? It decides the odd chip.")]
    return asking.with_(st.Button(0, last))


def _action_so_far(asking: _Asking) -> list[Statement]:
    question = Choice(
        "action",
        "Action so far",
        "How much action has there been?",
        {words: words for words in _ACTION_SO_FAR},
        hint="Blinds do not count. In most books two actions are substantial if one put in chips.",
    )
    return asking.with_(_ACTION_SO_FAR[asking.sheet.ask(question)])


def _order_of_the_deal(sheet: Sheet, game: Game) -> list[Statement]:
    """Ask for the button, and for the seats that got the first two cards off the deck."""
    button = sheet.ask(SeatChoice("button", "Button", "Where is the button?"))
    first = sheet.ask(SeatChoice("first", "First dealt", "Who was dealt the first card?"))
    others = tuple(seat for seat in SEATS if seat != first)
    second = sheet.ask(SeatChoice("second", "Second dealt", "Who was dealt the second?", others))
    dealt = (ev.Deal(0, in_seat(seat), (UNKNOWN,) * game.dealt[0]) for seat in (first, second))
    return [*dealt, st.Button(0, in_seat(button), int(button))]


def _exposed_card(asking: _Asking) -> list[Statement]:
    sheet, exposure = asking.sheet, asking.ask.about
    assert isinstance(exposure, Incident)
    player = asking.player or in_seat(sheet.ask(SeatChoice("seat", "Player", "Whose card was it?")))
    nth = ("First", "Second", "Third", "Fourth", "Fifth")[: asking.game.dealt[0]]
    number = exposure.number or 1 + asking.choice("Card", nth, f"Which of {player}'s cards was it?")
    told: list[Statement] = []
    if number == 1:
        is_seated = seat_number(player) or asking.own(st.Seated)
        if not is_seated:
            seat = sheet.ask(SeatChoice("own", player, f"Which seat is {player} in?"))
            told.append(st.Seated(0, player, int(seat)))
        told += _order_of_the_deal(sheet, asking.game)
    return asking.instead_of(exposure, *told, replace(exposure, player=player, number=number))


# ---- Cards


def _hand(asking: _Asking) -> list[Statement]:
    row = hand_row(asking.game, "player", asking.player)
    cards = asking.cards(row, skip="" if asking.game.banked else "Mucked").get(row.key)
    told = ev.Show(0, asking.player, cards) if cards else ev.Muck(0, asking.player)
    given = asking.own(ev.Show, st.Holds)
    return asking.instead_of(given[-1], told) if given else asking.with_(told)


def _upcards(asking: _Asking) -> list[Statement]:
    row = CardRow("player", asking.player, 1, asking.game.upcards, 1)
    return asking.with_(st.Upcards(0, asking.player, asking.cards(row)[row.key]))


def _dealers_cards(asking: _Asking) -> list[Statement]:
    return asking.with_(
        ev.Show(0, DEALER, asking.cards(CardRow("dealer", DEALER, 2, 3, 3))["dealer"])
    )


def _board(asking: _Asking) -> list[Statement]:
    if asking.game.upcards:
        (card,) = asking.cards(CardRow("board", "Shared", 1, 1, 1)).values()
        return asking.with_(ev.Board(0, ev.Street.SEVENTH, card))
    board = ev.Board(0, None, asking.cards(board_row(asking.game))["board"], asking.ask.board)
    whole = [b for b in each(asking.statements, ev.Board) if (b.street, b.run) == (None, board.run)]
    return asking.instead_of(whole[-1], board) if whole else asking.with_(board)


def _players(asking: _Asking) -> list[Statement]:
    if asking.game.banked:
        return _in_plain_notes(asking)
    holders = {seat_number(held.player) for held in each(asking.statements, ev.Show, st.Holds)}
    hands = tuple(hand_row(asking.game, seat) for seat in SEATS if int(seat) not in holders)
    known = (card for told in asking.statements for card in getattr(told, "cards", ()))
    taken = tuple(card for card in known if card in DECK)
    is_only_a_count = asking.hand.unnamed_players and len(asking.hand.seats) > 1
    text, skip = asking.ask.text, "They folded or mucked" if is_only_a_count else ""
    question = CardRows("cards", "Hands", text, (), hands, 1, taken, asking.game.deck, skip=skip)
    shown = cards_of(asking.sheet.ask(question))
    shows = [ev.Show(0, in_seat(seat), cards) for seat, cards in shown.items()]
    return [*asking.without(st.PlayersIn), *shows] if is_only_a_count else asking.with_(*shows)


def _flush(asking: _Asking) -> list[Statement]:
    if ask_whether(asking.sheet, "flush", "Flush", asking.ask.text):
        return _suits(asking)
    return asking.with_(st.Applies(0, st.Condition.NO_FLUSH))


def _suits(asking: _Asking) -> list[Statement]:
    """Ask again for each hand or board that lacks suits, from the cards of its own ranks."""
    statements, wording = [*asking.statements], wording_for(asking.statements)
    told: Any
    for number, told in enumerate(statements):
        if lacks_suits(cards := getattr(told, "cards", ())):
            size = len(cards)
            row = CardRow("cards", getattr(told, "player", "Board"), size, size, size)
            ranks = {card[0] for card in cards}
            deck = tuple(card for card in asking.game.deck if card[0] in ranks or "?" in ranks)
            text = f"{wording.of(told)}. Which suits?"
            answer = asking.sheet.ask(CardRows(f"suits.{number}", "Suits", text, (row,), deck=deck))
            statements[number] = replace(told, cards=cards_of(answer)[row.key])
    return statements


# ---- Chips


def _put_in(asking: _Asking) -> list[Statement]:
    if isinstance(asking.ask.about, ev.PutIn):
        amount = asking.amount(f"{asking.player} put in")
        return asking.instead_of(asking.ask.about, replace(asking.ask.about, amount=amount))
    told = {t.player for t in each(asking.statements, ev.PutIn) if t.amount is not None}
    untold = [seat.player for seat in asking.hand.seats if seat.player not in told]
    folded = {a.player for a in each(asking.statements, ev.Action) if a.verb is ev.Verb.FOLD}

    def total(name: str) -> ev.PutIn:
        text, skip = f"How much did {name} put in altogether?", "Nothing" if name in folded else ""
        return ev.PutIn(0, name, asking.amount(f"{name} put in", text, skip))

    return asking.with_(*map(total, [asking.player] if asking.player else untold))


def _all_in_amount(asking: _Asking) -> list[Statement]:
    all_in = st.AllIn(0, asking.player, asking.amount(f"{asking.player}, all-in for"))
    unsized = [told for told in asking.own(st.AllIn) if told.total is None]
    if unsized:
        return asking.instead_of(unsized[-1], replace(unsized[-1], total=all_in.total))
    if calls := [told for told in asking.own(ev.Action) if told.all_in and told.amount is None]:
        return asking.instead_of(calls[-1], all_in)
    return asking.with_(all_in)


def _bet_size(asking: _Asking) -> list[Statement]:
    assert asking.ask.about
    told = asking.statements[place_of(asking.ask.about, asking.statements)]
    total = asking.amount(f"{asking.player} made it")
    if isinstance(told, Say):
        return asking.instead_of(told, replace(told, amount=total))
    return asking.instead_of(told, Say(0, asking.player, Word.RAISE, total))


def _bet_faced(asking: _Asking) -> list[Statement]:
    sheet, game = asking.sheet, asking.game
    street = ask_street(sheet, "In which round?", game.streets)
    told: list[Statement] = [unseen_board(game, street)]
    is_a_blind = street is game.streets[0] and not game.upcards
    text = "How much is the big blind?" if is_a_blind else f"What bet did {asking.player} face?"
    if bet := asking.amount("Bet faced", text, skip="" if is_a_blind else "None"):
        others = tuple(seat for seat in SEATS if is_a_blind or in_seat(seat) != asking.player)
        bettor = in_seat(sheet.ask(SeatChoice("bettor", "By", "Whose is it?", others)))
        blind = ev.Post(0, bettor, ev.Forced.BIG_BLIND, bet)
        told.append(blind if is_a_blind else ev.Action(0, bettor, ev.Verb.BET, bet))
    assert asking.ask.about
    return before(asking.ask.about, *told)(asking.statements)


def _chips(asking: _Asking) -> list[Statement]:
    answer = asking.sheet.ask(ChipStack("chips", "Chips", asking.ask.text))
    chips = tuple(map(chips_of, answer.split()))
    assert asking.ask.about
    turn = asking.statements[place_of(asking.ask.about, asking.statements) :]
    push = next(push for push in each(turn, Push) if not push.chips)
    return asking.instead_of(push, replace(push, amount=sum(chips), chips=chips))


def _pots(asking: _Asking) -> list[Statement]:
    if not asking.ruling.in_progress:
        main = asking.amount("Main pot", "How much was in the main pot?")
        uncounted = asking.without(st.PotIs, ev.StatedPot, ev.Total)
        return [*uncounted, ev.StatedPot(0, main), *_side_pots(asking)]
    pot = st.PotIs(0, asking.amount("Pot", hint="Before this round."))
    streets = [board for board in each(asking.statements, ev.Board) if board.street]
    start = place_of(streets[-1], asking.statements) if streets else 0
    wagers = each(asking.statements[start:], ev.Action, st.AllIn, st.Raises, Say, Push)
    return before(wagers[0], pot)(asking.statements) if wagers else asking.with_(pot)


def _side_pots(asking: _Asking) -> Iterator[ev.StatedPot]:
    """Ask for each side pot in turn. There may be one for each player who is all-in."""
    all_in = {told.player for told in each(asking.hand.events, ev.Action, ev.PutIn) if told.all_in}
    for number in range(max(1, len(all_in))):
        label = f"Side pot {number + 1}" if number else "Side pot"
        text = f"How much was in the {'next ' if number else ''}side pot?"
        if not (amount := asking.amount(label, text, skip="There was none")):
            return
        yield ev.StatedPot(0, amount, side=True)


def _side_pot_players(asking: _Asking) -> list[Statement]:
    players = {str(number): name for number, name in enumerate(asking.ask.choices, 1)}
    label = f"In the side pot of {asking.ruling.money(asking.ask.amount or 0)}"
    chosen = asking.sheet.ask(Several("players", label, asking.ask.text, players)).split()
    between = tuple(players[number] for number in chosen)
    pot = ev.StatedPot(0, asking.ask.amount or 0, True, between)
    return asking.instead_of(asking.ask.about, pot) if asking.ask.about else asking.with_(pot)


def _rake(asking: _Asking) -> list[Statement]:
    return [*asking.without(ev.Rake), ev.Rake(0, asking.amount("Rake", skip="None"))]


def _payment(asking: _Asking) -> list[Statement]:
    if asking.player:
        label = f"{asking.player} was paid {asking.ruling.money(asking.ask.amount or 0)}"
        was_paid = ask_whether(asking.sheet, "paid", label, asking.ask.text)
        return asking.with_(ev.Win(0, asking.player, asking.ask.amount if was_paid else 0))
    paid = {win.player for win in each(asking.statements, ev.Win)}
    unpaid = [held.player for held in asking.ruling.holdings if held.player not in paid]
    wins = (
        ev.Win(0, name, asking.amount(f"{name} was paid", f"How much was {name} paid?", "Nothing"))
        for name in unpaid
    )
    return asking.with_(*wins)


def _blind_bet(asking: _Asking) -> list[Statement]:
    return asking.with_(ev.Wager(0, asking.player, asking.amount(f"{asking.player}, blind bet")))


def _raise_or_fold(asking: _Asking) -> list[Statement]:
    folded = asking.choice("Decision", ("Raised", "Folded"))
    return asking.with_(
        ev.Action(0, asking.player, ev.Verb.FOLD) if folded else st.Raises(0, asking.player)
    )


_REPLIES: dict[Fact, _Reply] = {
    Fact.WORDING: _wording,
    Fact.GAME: _game,
    Fact.BUTTON: _button,
    Fact.SUBSTANTIAL_ACTION: _action_so_far,
    Fact.EXPOSED_CARD: _exposed_card,
    Fact.CARDS: _hand,
    Fact.UPCARDS: _upcards,
    Fact.DEALER_CARDS: _dealers_cards,
    Fact.BOARD: _board,
    Fact.PLAYERS: _players,
    Fact.FLUSH: _flush,
    Fact.SUITS: _suits,
    Fact.PUT_IN: _put_in,
    Fact.ALL_IN_AMOUNT: _all_in_amount,
    Fact.BET_SIZE: _bet_size,
    Fact.BET_FACED: _bet_faced,
    Fact.CHIPS: _chips,
    Fact.POTS: _pots,
    Fact.SIDE_POT_PLAYERS: _side_pot_players,
    Fact.RAKE: _rake,
    Fact.PAYMENT: _payment,
    Fact.BLIND_BET: _blind_bet,
    Fact.RAISE_OR_FOLD: _raise_or_fold,
}
