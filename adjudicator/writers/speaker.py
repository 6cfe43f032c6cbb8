"""Puts events into the words of table notes. `replay` uses the same words."""

from collections.abc import Callable
from itertools import pairwise

from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.events import (
    Action,
    Board,
    CashOut,
    Catch,
    DeadMoney,
    Deal,
    Discard,
    Event,
    Muck,
    Net,
    NoDiscard,
    PlayerEvent,
    Post,
    PutIn,
    Rake,
    Refund,
    Show,
    StatedPot,
    Street,
    Total,
    Verb,
    Wager,
    Win,
)
from adjudicator.model.floor_events import (
    ActionSoFar,
    Behind,
    Incident,
    Mishap,
    PullBack,
    Push,
    Say,
    Word,
)
from adjudicator.model.hand import Hand
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.stacks import round_bets
from adjudicator.model.words import capital, counted
from adjudicator.rulebook.games import GAMES

_RUNS = ("", "second ", "third ")
_ORDINALS = {
    1: "first ",
    2: "second ",
    3: "third ",
    4: "fourth ",
    5: "fifth ",
    6: "sixth ",
    7: "seventh ",
}
_MISHAPS = {
    Mishap.DEALER_EXPOSED: "Dealer exposes {whose} {nth}card {cards}",
    Mishap.PLAYER_EXPOSED: "{player} exposes {cards_or_a_card}",
    Mishap.BOXED_CARD: "{boxed_cards}",
    Mishap.DEALT_OUT: "{player} was dealt out",
    Mishap.EMPTY_SEAT_DEALT: "Dealt to an empty seat",
    Mishap.WRONG_FIRST_SEAT: "First card dealt to the wrong seat",
    Mishap.WRONG_BUTTON: "Wrong button",
    Mishap.WRONG_LEVEL: "Wrong level",
    Mishap.WRONG_BURN: "{burns} {street}",
    Mishap.STUB_DROPPED: "Dealer drops the stub",
    Mishap.STUB_IN_MUCK: "Stub mixed with the muck",
    Mishap.JOKER: "{player_has} a joker",
    Mishap.WRONG_BACK: "{player_has} a card with the wrong back",
    Mishap.WRONG_BACK_IN_STUB: "Wrong back in the stub",
    Mishap.CARD_MISSING: "Card missing from the deck",
    Mishap.DEALER_MUCKED: "Dealer mucks {whose} hand",
    Mishap.IDENTIFIABLE: "{whose} cards are identifiable",
    Mishap.IN_THE_MUCK: "{whose} cards are in the muck",
    Mishap.PROTECTED: "{whose} cards were protected",
    Mishap.CARDS_MIXED: "{whose} cards are mixed with another hand",
    Mishap.CARDS_DROPPED: "{whose} cards fell on the floor",
    Mishap.CARDS_HIDDEN: "{whose} cards were hidden",
    Mishap.DISCARD_TAKEN_BACK: "{player} takes back the discard",
    Mishap.CLOCK_RAN_OUT: "Clock runs out on {player}",
    Mishap.AWAY: "{player} is away from the table",
    Mishap.ASKS_TO_SEE: "{player} asks to see a hand",
    Mishap.SKIPPED: "{player} was skipped",
    Mishap.FORWARD_MOTION: "{player} makes a forward motion",
    Mishap.MISINFORMED: "{player} was {told}",
    Mishap.MISSED_BLINDS: "{player} missed the blinds",
    Mishap.CHOP: "{who_chops}",
    Mishap.RUN_REFUSED: "{player} refuses to run it twice",
    Mishap.CHIPS_HIDDEN: "{player} has hidden chips",
    Mishap.PENALTY: "{player} is on a penalty",
    Mishap.DISQUALIFIED: "{player} is disqualified",
}


class Speaker:
    def __init__(
        self, hand: Hand, name: Callable[[str], str], cards: Callable[[Cards], str]
    ) -> None:
        self.hand, self.name, self.cards = hand, name, cards
        game = GAMES.get(hand.game or "")
        self._is_stud, self._is_draw = bool(game and game.upcards), bool(game and game.draws)

    def money(self, amount: Chips | None) -> str:
        return "" if amount is None else show_amount(amount, self.hand.chip)

    def say(self, event: Event) -> str:
        match event:
            case Deal() if self._is_stud and event.cards[3:] and set(event.cards) == {UNKNOWN}:
                return f"{self.name(event.player)} has {_card_count(len(event.cards))}"
            case Deal():
                down = " down" * (self._is_stud and len(event.cards) != 2)
                return f"Dealt to {self.name(event.player)}: {self.cards(event.cards)}{down}"
            case Refund():
                return f"Uncalled {self.money(event.amount)} returned to {self.name(event.player)}"
            case PlayerEvent():
                return f"{self.name(event.player)} {self.deed(event)}"
            case Board(street=Street() as street, cards=()):
                return capital(street.label)
            case Board() if self._is_stud:
                return f"Community card: {self.cards(event.cards)}"
            case Board():
                what = _RUNS[event.run] + (event.street.label if event.street else "board")
                return f"{capital(what)}: {self.cards(event.cards)}" + " early" * event.early
            case StatedPot():
                return self._pot(event)
            case DeadMoney():
                return f"Dead money: {self.money(event.amount)}"
            case Rake():
                return f"{'Jackpot drop' if event.jackpot else 'Rake'}: {self.money(event.amount)}"
            case Total():
                return f"Total pot: {self.money(event.amount)}"
            case Incident():
                return self._incident(event)
            case ActionSoFar(acted=None):
                return "Substantial action" if event.substantial else "No substantial action"
            case ActionSoFar(acted=int(acted)):
                have = f"{capital(counted(acted, 'player'))} {'has' if acted == 1 else 'have'}"
                return f"{have} acted" if acted else "No action yet"
        raise TypeError(f"No wording for {event}")

    def deed(self, event: PlayerEvent) -> str:
        late = isinstance(event, Action | Say | Push) and event.out_of_turn
        return " ".join(filter(None, (*self._deed(event), "out of turn" * late)))

    def _pot(self, pot: StatedPot) -> str:
        events, amount = self.hand.events, self.money(pot.amount)
        if pot.side:
            between = ", ".join(map(self.name, pot.between))
            return f"Side pot: {amount}" + f" between {between}" * bool(between)
        if any(isinstance(other, StatedPot | Total) and other is not pot for other in events):
            return f"Main pot: {amount}"
        wagers = [e for e in events if e is pot or (isinstance(e, Action | Push) and e.amount)]
        return f"Pot: {amount}" + " before the bets" * (wagers[0] is pot and len(wagers) > 1)

    def _incident(self, incident: Incident) -> str:
        player, number = (
            self.name(incident.player or "") if incident.player else "",
            incident.number or 0,
        )
        wording = _MISHAPS[incident.kind].format(
            player=player,
            whose=f"{player}'s" if player else "a",
            player_has=f"{player} has" if player else "There is",
            who_chops=f"{player} agrees to chop the blinds" if player else "The blinds chop",
            cards=self.cards(incident.cards),
            cards_or_a_card=self.cards(incident.cards) or "a card",
            nth=_ORDINALS.get(number, ""),
            boxed_cards=capital(counted(number or 1, "boxed card")),
            burns=capital(counted(number, "burn")),
            street=f"on {incident.street.named}" if incident.street else "",
            told=f"told the bet was {self.money(incident.amount)}"
            if incident.amount
            else "misinformed",
        )
        return wording.rstrip()

    def _deed(self, event: PlayerEvent) -> tuple[str, ...]:
        match event:
            case Post():
                return "posts", event.kind, self.money(event.amount), "all-in" * event.all_in
            case Action(verb=Verb.ALL_IN):
                return "all-in", self._round_total(event)
            case Action(verb=Verb.BRING_IN, amount=None):
                return "brings it in", "all-in" * event.all_in
            case Action():
                verb = (
                    "raises"
                    if event.verb is Verb.RAISE and self.hand.game == "no-flop-pineapple"
                    else event.verb
                )
                return verb, self.money(event.amount), "all-in" * event.all_in
            case Discard():
                count = _card_count(event.count) if event.count else ""
                cards, exposed = self.cards(event.cards), "face up" * event.exposed
                return "discards", count, cards, exposed, _moment(event)
            case NoDiscard():
                return ("stands pat" if self._is_draw else "does not discard",)
            case Catch() if self._is_draw:
                count, verb = _card_count(len(event.cards)), self._drawing(event)
                if set(event.cards) == {UNKNOWN}:
                    return verb, count
                return verb, count * self.hand.partial, self.cards(event.cards)
            case Catch():
                return "catches", self.cards(event.cards), "up" if event.up else "down"
            case Show():
                return (
                    "shows",
                    self.cards(event.cards),
                    f"({event.announced})" if event.announced else "",
                )
            case Muck():
                return "mucks", self.cards(event.cards)
            case Win():
                return "wins", self.money(event.amount)
            case CashOut():
                return "cashes out for", self.money(event.amount)
            case PutIn(amount=None, all_in=True) if not self._has_betting():
                return "is all-in", "folded" * event.folded
            case PutIn():
                return (
                    "is in",
                    self.money(event.amount),
                    "all-in" * event.all_in,
                    "folded" * event.folded,
                )
            case Wager():
                blind = f"blind {self.money(event.blind)}" if event.blind else ""
                pairs = (
                    f"pocket pairs {self.money(event.pocket_pairs)}" if event.pocket_pairs else ""
                )
                return "bets", blind, pairs
            case Say(word=Word.CONDITION):
                return ("says something conditional",)
            case Say():
                return (
                    "says",
                    "" if event.word is Word.FIGURE else event.word,
                    self.money(event.amount),
                )
            case Push(chips=(chip,)):
                return "puts in one", self.money(chip), "chip"
            case Push():
                chips = ", ".join(map(self.money, event.chips))
                return "puts in", f"chips {chips}" if chips else self.money(event.amount)
            case PullBack():
                return "pulls back", self.money(event.amount)
            case Behind():
                return "has", self.money(event.amount) if event.amount else "no chips", "behind"
            case Net():
                return "nets", "+" * (event.amount > 0) + self.money(event.amount)
        raise TypeError(f"No wording for {event}")

    def _drawing(self, catch: Catch) -> str:
        """After `stands pat`, `draws` would begin the next draw."""
        before = next((one for one, other in pairwise(self.hand.events) if other is catch), None)
        return "gets" if isinstance(before, NoDiscard) and self.hand.partial else "draws"

    def _has_betting(self) -> bool:
        return any(isinstance(event, Action | Post | Say | Push) for event in self.hand.events)

    def _round_total(self, action: Action) -> str:
        if action.amount is None:
            return ""
        place = next(number for number, event in enumerate(self.hand.events) if event is action)
        return "for " + self.money(round_bets(self.hand.events[: place + 1])[action.player])


def _card_count(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"


def _moment(discard: Discard) -> str:
    if discard.street is None:
        return ""
    street = discard.street.label
    if discard.before_betting is None:
        return "before the flop" if discard.street is Street.PREFLOP else f"after the {street}"
    return f"{'before' if discard.before_betting else 'after'} the {street} betting"
