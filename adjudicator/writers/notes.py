"""Writes a hand as table notes, which read back as the same hand."""

import re
from collections.abc import Callable, Iterator

from adjudicator.model.cards import Cards
from adjudicator.model.events import (
    Action,
    Board,
    CashOut,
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
    Total,
    Verb,
    Wager,
    Win,
)
from adjudicator.model.hand import Hand, Structure
from adjudicator.model.money import Chips, show_amount
from adjudicator.model.safe_text import visible
from adjudicator.model.stacks import round_bets
from adjudicator.model.words import capital
from adjudicator.rulebook.games import GAMES

_RUNS = ("", "second ", "third ")
_PLAIN_NAME = re.compile(r"(?!(?i:seat|s\d+$))[^\W\d_][^\W_]*")


def quoted(text: str) -> str:
    return '"' + visible(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def name_in_notes(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else quoted(name)


def to_notes(hand: Hand) -> str:
    speaker = Speaker(hand, name_in_notes, " ".join)
    return "\n".join([*_heading(hand), *map(speaker.say, hand.events), *_closing(hand)]) + "\n"


def _heading(hand: Hand) -> Iterator[str]:
    def money(amount: Chips) -> str:
        return show_amount(amount, hand.chip)

    if hand.id:
        yield f"Hand {hand.id if re.fullmatch(r'[0-9A-Z-]+', hand.id) else quoted(hand.id)}"
    if hand.table:
        yield f"Table: {quoted(hand.table)}"
    if hand.house:
        yield f"House: {hand.house}"
    if not hand.partial:
        yield "Record: complete" + (", open-ended" if hand.open_ended else "")
    game = GAMES[hand.game or ""]
    parts = [f"{hand.hole_cards} card {game.name}" if hand.hole_cards else game.name]
    if hand.structure is Structure.LIMIT and hand.small_bet:
        parts.append(f"limit {money(hand.small_bet)}/{money(hand.big_bet or 2 * hand.small_bet)}")
    elif hand.structure:
        parts.append(hand.structure)
    if hand.big_blind:
        parts.append(f"blinds {money(hand.small_blind or 0)}/{money(hand.big_blind)}")
    parts += [f"cap {money(hand.cap)}"] if hand.cap else []
    parts += ["bomb pot"] * hand.bomb_pot + ["tournament"] * hand.tournament
    yield "Game: " + ", ".join(parts)
    yield f"Chip: {money(hand.chip)}"
    if hand.currency:
        yield f"Currency: {name_in_notes(hand.currency)}"
    for seat in hand.seats:
        stack = "" if seat.stack is None else f" {money(seat.stack)}"
        yield f"Seat {seat.number}: {quoted(seat.player)}{stack}"
    if hand.button is not None:
        yield f"Button: seat {hand.button}"


def _closing(hand: Hand) -> list[str]:
    flags = {
        "No flush": hand.no_flush,
        "Hand cancelled": hand.cancelled,
        "Next hand started": hand.next_hand_started,
    }
    return [statement for statement, stated in flags.items() if stated]


class Speaker:
    """Puts events into the words of the notation. `replay` uses the same words."""

    def __init__(
        self, hand: Hand, name: Callable[[str], str], cards: Callable[[Cards], str]
    ) -> None:
        self.hand, self.name, self.cards = hand, name, cards

    def money(self, amount: Chips | None) -> str:
        return "" if amount is None else show_amount(amount, self.hand.chip)

    def say(self, event: Event) -> str:
        match event:
            case Deal():
                return f"Dealt to {self.name(event.player)}: {self.cards(event.cards)}"
            case Refund():
                return f"Uncalled {self.money(event.amount)} returned to {self.name(event.player)}"
            case PlayerEvent():
                return f"{self.name(event.player)} {' '.join(filter(None, self._deed(event)))}"
            case Board():
                what = _RUNS[event.run] + (event.street.label if event.street else "board")
                return f"{capital(what)}: {self.cards(event.cards)}" + " early" * event.early
            case StatedPot():
                between = (
                    f" between {', '.join(map(self.name, event.between))}" if event.between else ""
                )
                return (
                    f"{'Side' if event.side else 'Main'} pot: {self.money(event.amount)}{between}"
                )
            case DeadMoney():
                return f"Dead money: {self.money(event.amount)}"
            case Rake():
                return f"Rake: {self.money(event.amount)}"
            case Total():
                return f"Total pot: {self.money(event.amount)}"
        raise TypeError(f"No wording for {event}")

    def _deed(self, event: PlayerEvent) -> tuple[str, ...]:
        match event:
            case Post():
                return "posts", event.kind, self.money(event.amount), "all-in" * event.all_in
            case Action(verb=Verb.ALL_IN):
                return "all-in", self._round_total(event)
            case Action():
                verb = (
                    "raises"
                    if event.verb is Verb.RAISE and self.hand.game == "no-flop-pineapple"
                    else event.verb
                )
                return verb, self.money(event.amount), "all-in" * event.all_in
            case Discard():
                count = f"{event.count} card{'s' * (event.count != 1)}" if event.count else ""
                return "discards", count, self.cards(event.cards), "face up" * event.exposed
            case NoDiscard():
                return ("does not discard",)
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
            case Net():
                return "nets", "+" * (event.amount > 0) + self.money(event.amount)
        raise TypeError(f"No wording for {event}")

    def _round_total(self, action: Action) -> str:
        if action.amount is None:
            return ""
        place = next(number for number, event in enumerate(self.hand.events) if event is action)
        return "for " + self.money(round_bets(self.hand.events[: place + 1])[action.player])
