"""What the interview asks, and how each short answer becomes a statement of the notes."""

import re
from collections.abc import Callable
from typing import NamedTuple

from adjudicator.desk.situations.replies import called
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.money import show_amount
from adjudicator.rulebook.games import Game

Wording = Callable[[str], str]

_ORDINALS = ("", "second ", "third ")
_SOME_CARDS = ("Ah", "9h", "7c", "6d", "Ts", "Kd", "Qc")  # All are in a short deck too.
_YES, _NO = ("y", "yes"), ("n", "no", "none", "nobody")


class Prompt(NamedTuple):
    """One that `repeats` is asked until the answer is empty."""

    label: str
    hint: str
    wording: Wording = str
    repeats: bool = False


def _as_a_game(typed: str) -> str:
    """On their own, `2-7` and `A-5` would be stakes and cards."""
    return f"Game: {typed}" if re.fullmatch(r"(?i)2.?7|a.?5|6\+", typed) else typed


GAME = Prompt("Game", "(such as Crazy Pineapple Hi-Lo, Razz or Hold'em)", _as_a_game)


def opening_prompts(game: Game | None) -> list[Prompt]:
    banked = bool(game and game.banked)
    board = Prompt("Board", f"(such as {'Qh 7h' if banked else '3h 4h Kc 8d Js'})", _after("board"))
    cards = " ".join(_SOME_CARDS[: game.dealt[0] - game.discards if game else 2])
    hand = "Ann Qs Qd blind 10 raises 20" if banked else f"Ann {cards}, adding all-in if so"
    return [
        GAME,
        *[board] * (not game or game.full_board > 0),
        Prompt("Hand", f"(one player at a time, such as {hand})", repeats=True),
        Prompt("Dealer", "(the dealer's cards)", _after("Dealer"))
        if banked
        else Prompt("Pot", "(such as 120, or main 301; side 120)", _after("pot")),
        Prompt("Paid", "(who was paid what, if anyone, such as Ann 120)", _payment(banked), True),
    ]


def prompt_for(ask: Ask) -> Prompt:
    return Prompt("Answer", ask.text, _reply_to(ask))


def _reply_to(ask: Ask) -> Wording:
    player, amount = called(ask.player or ""), show_amount(ask.amount or 0)
    match ask.kind:
        case Fact.CARDS | Fact.RAISE_OR_FOLD:
            return _about(ask.player or "", player)
        case Fact.PUT_IN | Fact.ALL_IN_AMOUNT | Fact.BLIND_BET if ask.player:
            verb = {Fact.PUT_IN: "in", Fact.ALL_IN_AMOUNT: "all-in for"}.get(ask.kind, "bets blind")
            return _after(f"{player} {verb}")
        case Fact.UPCARDS:
            return _after(f"{player} showing")
        case Fact.BOARD:
            return _after(f"{_ORDINALS[ask.board]}board")
        case Fact.DEALER_CARDS:
            return _after("Dealer")
        case Fact.BUTTON:
            return _about("button", "button")
        case Fact.SIDE_POT_PLAYERS:
            return _about("side", f"side {amount} between")
        case Fact.BET_SIZE:
            return _after(f"{player} says raise")
        case Fact.POTS:
            return _after("pot")
        case Fact.EXPOSED_CARD if ask.player:
            return lambda typed: f"Dealer exposes {player}'s {typed.removesuffix(' card')} card"
        case Fact.SUBSTANTIAL_ACTION:
            return _yes_or_no("substantial action", "no substantial action")
        case Fact.FLUSH:
            return _yes_or_no("", "no flush")
        case Fact.PAYMENT if ask.player and ask.amount:
            return _yes_or_no(f"{player} wins {amount}", f"{player} wins 0")
        case Fact.PAYMENT:
            return _payment(banked=False)
    return str


def _about(name: str, opening: str) -> Wording:
    """An answer that already starts with the `name` is left as it is."""
    named = re.compile(rf"(?i)[\"“]?{re.escape(name)}\b")
    return lambda typed: typed if named.match(typed) else f"{opening} {typed}"


def _after(opening: str) -> Wording:
    """Put the opening before a bare answer: one that starts with a figure, a card or a rank."""
    bare = re.compile(r"(?i)[\[$€£\d?]|[TJQKA\d]+\b|(?:[TJQKA\d]\S)+\b|ace|king|queen|jack|ten")
    return lambda typed: f"{opening} {typed}" if bare.match(typed) else typed


def _yes_or_no(yes: str, no: str) -> Wording:
    return lambda typed: yes if typed.lower() in _YES else no if typed.lower() in _NO else typed


def _payment(banked: bool) -> Wording:
    verb = "nets" if banked else "wins"
    name = r'"[^"]+"|(?i:seat) *\d+|[^\s;,:]+(?: [A-Z][a-z]+)?'
    bare = re.compile(rf"({name}):?(?: +([-+$€£]*\d[\d.,]*\d|[-+$€£]*\d))?")

    def wording(typed: str) -> str:
        parts = [(bare.fullmatch(part), part) for part in re.split(r" *; *|, +", typed)]
        return "; ".join(f"{m[1]} {verb} {m[2] or ''}".strip() if m else part for m, part in parts)

    return wording
