"""Puts one statement into the words of plain notes. `replay` uses the same words."""

from collections.abc import Callable

from adjudicator.model import events as ev
from adjudicator.model import floor_events as fl
from adjudicator.model import queries as q
from adjudicator.model import statements as st
from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.events import Street, Verb
from adjudicator.model.floor_events import Incident, Mishap, Word
from adjudicator.model.hand import DEALER
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.safe_text import visible
from adjudicator.model.statements import Heading, Statement
from adjudicator.model.words import capital, counted
from adjudicator.readers.notes.plain.wordings import (
    NTH,
    OF_A_PLAYER,
    OF_THE_CARDS,
    OF_THE_TABLE,
    RUNS,
)
from adjudicator.rulebook.games import FAMILIES, GAMES, Game

_NTH_WORDS = {number: word for word, number in NTH.items()}
_FAMILY_NAMES = {games: name for name, games in FAMILIES.items()}


def quoted(text: str) -> str:
    return '"' + visible(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


class NotesWording:
    """Words statements, with the given `name` and `cards`, and the decimals that `chip` needs."""

    def __init__(
        self,
        game: Game | None,
        chip: Chips,
        name: Callable[[str], str],
        cards: Callable[[Cards], str] = " ".join,
    ) -> None:
        self.game, self.chip, self.name, self.cards = game, chip, name, cards

    def money(self, amount: Chips | None) -> str:
        return "" if amount is None else show_amount(amount, self.chip)

    def of(self, statement: Statement) -> str:
        match statement:
            case ev.Show(player=player) | ev.Discard(player=player, cards=[_, *_]) if (
                player == DEALER and self.game and self.game.banked
            ):
                return f"{DEALER} {self.deed(statement)}"
            case ev.Deal():
                return f"Dealt to {self.name(statement.player)}: {self.cards(statement.cards)}"
            case st.Downcards() if set(statement.cards) == {UNKNOWN}:
                return f"Dealt to {self.name(statement.player)}: {self.cards(statement.cards)} down"
            case st.Upcards(door=True):
                return f"{self.name(statement.player)}'s door card is {self.cards(statement.cards)}"
            case ev.Refund():
                amount, player = self.money(statement.amount), self.name(statement.player)
                return f"Uncalled {amount} returned to {player}"
            case fl.StillIn():
                return f"Still in: {self.name(statement.player)}"
            case fl.WhatCanDo():
                return f"What can {self.name(statement.player)} do?"
            case st.Seated():
                line = f"Seat {statement.seat}: {quoted(statement.player)}"
                return f"{line} {self.money(statement.stack)}".rstrip()
            case st.Button():
                number = statement.seat
                return f"Button: {f'seat {number}' if number else self.name(statement.player)}"
            case ev.PlayerEvent():
                return f"{self.name(statement.player)} {self.deed(statement)}"
            case ev.Board():
                return self._board(statement)
            case Incident():
                told = self._incident(statement)
                return told if statement.player else capital(told)
        return (
            self._of_the_game(statement)
            or self._for_a_query(statement)
            or self._of_the_table(statement)
        )

    def deed(self, statement: ev.PlayerEvent) -> str:
        out_of_turn = "out of turn" if getattr(statement, "out_of_turn", False) else ""
        words = self._wager(statement) or self._with_cards(statement) or self._result(statement)
        return " ".join(filter(None, (*words, out_of_turn)))

    def _of_the_game(self, statement: Statement) -> str | None:
        money = self.money
        match statement:
            case st.GameIs(games=[game], hole_cards=count) if game in GAMES:
                return f"{count} card {GAMES[game].name}" if count else GAMES[game].name
            case st.GameIs():
                return _FAMILY_NAMES.get(statement.games) or f"Game: {quoted(statement.games[0])}"
            case st.StructureIs():
                return statement.structure
            case st.Stakes():
                return f"{money(statement.lower)}/{money(statement.upper)}"
            case st.BlindSizes():
                return f"blinds {money(statement.small)}/{money(statement.big)}"
            case st.Size(kind=st.Sized.CHIP):
                return f"Chip: {money(statement.amount)}"
            case st.Size():
                return f"{statement.kind} {money(statement.amount)}"
            case st.Applies():
                return statement.condition
        return None

    def _for_a_query(self, statement: Statement) -> str | None:
        match statement:
            case q.Queried():
                return statement.query
            case q.IsSo():
                return statement.circumstance
            case q.Occupied():
                return f"Seats {', '.join(map(str, statement.seats))}"
            case q.BlindWasOn():
                return f"{capital(statement.kind)}: seat {statement.seat}"
            case q.OpenSeats():
                return f"Short table: open seats {', '.join(map(str, statement.seats))}"
            case q.ShortTablesBigBlind():
                return f"Short table: big blind seat {statement.seat}"
            case q.Prize():
                return f"Place {statement.place} pays {self.money(statement.amount)}"
            case q.NumberOf():
                return f"{statement.number} {statement.kind}"
        return None

    def _of_the_table(self, statement: Statement) -> str:
        money = self.money
        match statement:
            case st.Label():
                return _label(statement)
            case st.PlayersIn():
                return "Heads-up" if statement.count == 2 else f"{statement.count} players in"
            case st.EveryoneAntes():
                return f"Everyone antes {money(statement.amount)}"
            case st.NobodyDiscarded():
                return "Nobody discarded"
            case st.WhoOpens():
                return "Who brings it in?" if statement.bring_in else "Who opens?"
            case st.PotIs():
                rake = "after the rake" if statement.after_rake else ""
                return " ".join(
                    filter(None, ("Pot:", money(statement.amount), statement.counted, rake))
                )
            case ev.StatedPot(side=False):
                return f"Main pot: {money(statement.amount)}"
            case ev.StatedPot():
                pot = f"Side pot: {money(statement.amount)}"
                players = ", ".join(map(self.name, statement.between))
                return f"{pot} between {players}" if players else pot
            case ev.DeadMoney():
                return f"Dead money: {money(statement.amount)}"
            case ev.Rake():
                what = "Jackpot drop" if statement.jackpot else "Rake"
                return f"{what}: {money(statement.amount)}"
            case ev.Total():
                return f"Total pot: {money(statement.amount)}"
            case fl.ActionSoFar(acted=None):
                return "Substantial action" if statement.substantial else "No substantial action"
            case fl.ActionSoFar(acted=int(acted)):
                have = f"{capital(counted(acted, 'player'))} {'has' if acted == 1 else 'have'}"
                return f"{have} acted" if acted else "No action yet"
        raise TypeError(f"No wording for {statement}")

    def _board(self, board: ev.Board) -> str:
        if board.street is Street.SEVENTH and board.cards:
            return f"Community card: {self.cards(board.cards)}"
        what = board.street.label if board.street else "board"
        heading = capital(f"{RUNS[board.run]} {what}" if board.run else what)
        told = f"{heading}: {self.cards(board.cards)}" if board.cards else heading
        return f"{told} early" if board.early else told

    def _incident(self, incident: Incident) -> str:
        player = self.name(incident.player) if incident.player else ""
        cards, number = self.cards(incident.cards), incident.number
        match incident.kind:
            case Mishap.DEALER_EXPOSED:
                whose, nth = f"{player}'s" if player else "a", _NTH_WORDS.get(number or 0)
                return " ".join(filter(None, ("Dealer exposes", whose, nth, "card", cards)))
            case Mishap.PLAYER_EXPOSED:
                return f"{player} exposes {cards or 'a card'}"
            case Mishap.BOXED_CARD:
                return counted(number or 1, "boxed card")
            case Mishap.WRONG_BURN:
                burns = counted(number, "burn") if number else "no burn"
                return f"{burns} on {incident.street.named}" if incident.street else burns
            case Mishap.DEALER_MUCKED:
                return f"Dealer mucks {player}'s hand {cards}".rstrip()
            case Mishap.CLOCK_RAN_OUT:
                return f"Clock runs out on {player}"
            case Mishap.MISINFORMED if incident.amount:
                return f"{player} was told the bet was {self.money(incident.amount)}"
            case Mishap.ASKS_TO_SEE if incident.other:
                return f"{player} asks to see {self.name(incident.other)}'s hand"
            case Mishap.DID_NOT_HEAR if incident.other:
                return f"{player} did not hear {self.name(incident.other)}"
            case kind if kind in OF_THE_CARDS:
                return f"{player}'s cards {OF_THE_CARDS[kind]}"
        return f"{player} {OF_A_PLAYER[incident.kind]}" if player else OF_THE_TABLE[incident.kind]

    def _wager(self, told: ev.PlayerEvent) -> tuple[str, ...]:
        money, all_in = self.money, "all-in" if getattr(told, "all_in", False) else ""
        match told:
            case ev.Post():
                chip = f"with one {money(told.chip)} chip" if told.chip else ""
                return "posts", told.kind, money(told.amount), chip, all_in
            case ev.Action(verb=Verb.BRING_IN, amount=None):
                return "brings it in", all_in
            case ev.Action():
                return told.verb, money(told.amount), all_in
            case st.Raises():
                return "raises by" if told.on_top else "raises", money(told.amount), all_in
            case st.Completes():
                return ("completes",)
            case st.AllIn():
                return ("all-in",) if told.total is None else ("all-in for", money(told.total))
            case ev.PutIn(amount=None, all_in=True, folded=False):
                return ("is already all-in",)
            case ev.PutIn():
                return "is in", money(told.amount), all_in, "folded" if told.folded else ""
            case ev.Wager(blind=0):
                return "bets pocket pairs", money(told.pocket_pairs)
            case ev.Wager():
                pairs = f"pocket pairs {money(told.pocket_pairs)}" if told.pocket_pairs else ""
                return "bets blind", money(told.blind), pairs
            case fl.Say(word=Word.CONDITION):
                return ("says something conditional",)
            case fl.Say():
                return "says", "" if told.word is Word.FIGURE else told.word, money(told.amount)
            case fl.Push(chips=(chip,)):
                return "puts in one", money(chip), "chip"
            case fl.Push():
                chips = ", ".join(map(money, told.chips))
                return "puts in", f"chips {chips}" if chips else money(told.amount)
            case fl.Announce():
                return "announces", told.hand
            case fl.PullBack():
                return "pulls back", money(told.amount)
            case fl.Behind():
                return "has", money(told.amount) if told.amount else "no chips", "behind"
        return ()

    def _with_cards(self, told: ev.PlayerEvent) -> tuple[str, ...]:
        held: Cards = getattr(told, "cards", ())
        cards = self.cards(held)
        match told:
            case ev.Discard():
                count = _so_many(told.count) if told.count else ""
                return "discards", count, cards, "face up" if told.exposed else "", _moment(told)
            case ev.NoDiscard():
                return ("stands pat" if self.game and self.game.draws else "does not discard",)
            case st.Draws() | st.Gets():
                verb = "draws" if isinstance(told, st.Draws) else "gets"
                return verb, _so_many(len(held)) if set(held) == {UNKNOWN} else cards
            case ev.Catch():
                return "catches", cards, "up" if told.up else "down"
            case st.Upcards():
                return "has", cards, "up"
            case st.Downcards():
                return "has", cards, "down"
            case ev.Show() | st.Holds():
                verb = "shows" if isinstance(told, ev.Show) else "has"
                return verb, cards, f"({told.announced})" if told.announced else ""
            case st.CardCount():
                when = f"on {told.street.named}" if told.street else ""
                return "has only" if told.only else "has", _so_many(told.count), when
            case ev.Muck():
                return "mucks", cards
        return ()

    def _result(self, told: ev.PlayerEvent) -> tuple[str, ...]:
        match told:
            case ev.Win():
                return "wins", self.money(told.amount)
            case st.WinsPortion():
                return "wins", told.portion
            case ev.CashOut():
                return "cashes out for", self.money(told.amount)
            case CashOutBalance():
                verb = "receives" if told.amount > 0 else "pays"
                why = f"to settle a cash-out taken on {told.chosen_on.named}"
                return verb, self.money(abs(told.amount)), why
            case q.Leaves():
                return ("leaves",)
            case q.Arrives():
                return ("arrives",)
            case q.Busts(table=str(table)):
                return "busts at table", table if table.isdigit() else quoted(table)
            case q.Busts():
                return ("busts",)
            case q.StartedWith():
                return "started with", self.money(told.amount)
            case q.BetLast():
                return ("bet last",)
            case q.CheckedFirst():
                return ("checked first",)
            case q.HasALegUp():
                return ("has a leg up",)
            case q.Penalised():
                return "is penalised", counted(told.count, "round" if told.in_rounds else "hand")
            case ev.Net():
                return "nets", ("+" if told.amount > 0 else "") + self.money(told.amount)
        raise TypeError(f"No wording for {told}")


def _label(label: st.Label) -> str:
    text, is_bare = label.text, label.text.isascii() and label.text.replace("-", "").isalnum()
    match label.kind:
        case Heading.HAND:
            return f"Hand {text if is_bare and text[0].isdigit() else quoted(text)}"
        case Heading.TABLE:
            is_bare = is_bare and text.isdigit()
        case Heading.CURRENCY:
            is_bare = is_bare and text.isalpha() and text.isupper() and len(text) in (3, 4)
        case Heading.TIME:
            is_bare = False
    return f"{label.kind}: {text if is_bare else quoted(text)}"


def _so_many(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _moment(discard: ev.Discard) -> str:
    if discard.street is None:
        return ""
    street = discard.street.label
    if discard.before_betting is None:
        return "before the flop" if discard.street is Street.PREFLOP else f"after the {street}"
    return f"{'before' if discard.before_betting else 'after'} the {street} betting"
