"""Makes statements from a parse tree. Each method is named after a rule of `grammar/notes.lark`.

A statement's `column` and `width` place it in its sentence. One about a player is made with no
name, and `said_of_a_player` fills that in.
"""

import re
from collections.abc import Callable
from copy import copy
from functools import partialmethod
from typing import Any

from lark import ParseTree, Token
from msgspec import Struct

from adjudicator.model import events as ev
from adjudicator.model import floor_events as fl
from adjudicator.model import queries as q
from adjudicator.model import statements as st
from adjudicator.model.cards import RANK_NAMES, UNKNOWN, Cards
from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.events import Forced, Street, Verb
from adjudicator.model.floor_events import Incident, Mishap, Word
from adjudicator.model.hand import DEALER
from adjudicator.model.money import WHOLE, Chips
from adjudicator.model.seats import in_seat
from adjudicator.model.statements import Condition, Heading, Sized, Statement, Structure
from adjudicator.model.words import capital
from adjudicator.readers.common.values import BadValueError, parse_amount, parse_cards
from adjudicator.readers.notes import values
from adjudicator.readers.notes.game_names import game_at
from adjudicator.readers.notes.plain.names import as_named, unquoted
from adjudicator.readers.notes.plain.wordings import MISHAP_OF, NTH, RUN_OF, STREET_OF

# The rules that always make the same statement, and so need no method.
FIXED_MEANINGS: dict[str, Statement] = {
    "no_limit": st.StructureIs(0, Structure.NO_LIMIT),
    "pot_limit": st.StructureIs(0, Structure.POT_LIMIT),
    "limit": st.StructureIs(0, Structure.LIMIT),
    "heads_up": st.PlayersIn(0, 2),
    "nobody_discarded": st.NobodyDiscarded(0),
    "who_brings_it_in": st.WhoOpens(0, bring_in=True),
    "who_opens": st.WhoOpens(0),
    "already_all_in": ev.PutIn(0, "", all_in=True),
    "has_folded": ev.PutIn(0, "", folded=True),
    "does_not_discard": ev.NoDiscard(0, ""),
    "leaves": q.Leaves(0, ""),
    "arrives": q.Arrives(0, ""),
    "bet_last": q.BetLast(0, ""),
    "checked_first": q.CheckedFirst(0, ""),
    "has_a_leg_up": q.HasALegUp(0, ""),
    "substantial": fl.ActionSoFar(0, substantial=True),
    "not_substantial": fl.ActionSoFar(0, substantial=False),
}


class Parts(Struct, frozen=True):
    """What a rule matched: the value of each of its parts, by the part's name in the grammar."""

    found: list[tuple[str, Any]]

    def __contains__(self, name: object) -> bool:
        return any(part == name for part, _ in self.found)

    def all(self, *names: str) -> list[Any]:
        return [value for part, value in self.found if part in names]

    def get(self, *names: str) -> Any:
        return next(iter(self.all(*names)), None)

    @property
    def only(self) -> Any:
        return self.found[0][1]

    @property
    def amount(self) -> Any:
        return self.get("amount")

    @property
    def player(self) -> Any:
        return self.get("player", "named_player", "dealer")

    @property
    def cards(self) -> Cards:
        return self.get("cards", "any_cards") or ()

    @property
    def manner(self) -> dict[str, bool]:
        return {"all_in": "all_in" in self, "out_of_turn": "out_of_turn" in self}


class Meanings:
    """Turns a parse tree into statements. `card_spans` gathers where the sentence names cards."""

    def __init__(self) -> None:
        self.card_spans: list[tuple[int, int]] = []

    def of(self, node: ParseTree) -> Any:
        """Give a node's meaning. A rule with no method stands for its words, or its statements."""
        parts = Parts([self._named(part) for part in node.children])
        method = getattr(self, node.data, _inside)
        made = copy(FIXED_MEANINGS[node.data]) if node.data in FIXED_MEANINGS else method(parts)
        if node.data in ("cards", "any_cards"):
            self.card_spans.append((node.meta.start_pos, node.meta.end_pos))
        if isinstance(made, Statement):
            made = [made]
        for statement in made if isinstance(made, list) else ():
            if not statement.width:
                self._point(statement, node)
        return made

    def _named(self, part: ParseTree | Token) -> tuple[str, Any]:
        if isinstance(part, Token):
            return part.type, part.value
        return str(part.data), self.of(part)

    def _point(self, statement: Statement, node: ParseTree) -> None:
        start, end = node.meta.start_pos, node.meta.end_pos
        if isinstance(statement, ev.Show | ev.Deal | st.Holds) and self.card_spans:
            start, end = self.card_spans[-1]
        statement.column, statement.width = start + 1, end - start

    # ---- Values

    def amount(self, p: Parts) -> Chips:
        if "FIGURE" in p:
            return parse_amount(p.only)
        return WHOLE * values.number_in(re.split("[- ]", p.only.lower()))

    def count(self, p: Parts) -> int:
        return values.number_in([p.only.lower()])

    def cards(self, p: Parts) -> Cards:
        return sum((_CARDS_IN[kind](text.lower()) for kind, text in p.found), ())

    def any_cards(self, p: Parts) -> Cards:
        return p.cards or values.without_suits(p.only)

    def some_cards(self, p: Parts) -> tuple[int | None, Cards]:
        return p.get("count"), p.cards

    def thrown(self, p: Parts) -> tuple[int | None, Cards]:
        return (self.count(p), ()) if "FEW" in p else self.some_cards(p)

    def replacements(self, p: Parts) -> Statement:
        return st.Gets(0, "", _counted(*p.only))

    def player(self, p: Parts) -> str:
        kind, text = p.found[0]
        if kind == "SEAT":
            return in_seat(_seat(text))
        if kind == "POSITION" or re.match(r"(?i)player \d", text):
            return capital(re.sub("(?i)^the ", "", text))
        return as_named(unquoted(text))

    named_player = player

    def players(self, p: Parts) -> tuple[str, ...]:
        return tuple(p.all("player"))

    def dealer(self, p: Parts) -> str:
        return DEALER

    def street(self, p: Parts) -> Street:
        return STREET_OF[_words(p.only)]

    short_street = street

    def on_street(self, p: Parts) -> Any:
        return p.only

    def moment(self, p: Parts) -> Parts:
        return p

    # ---- Headings and the game

    def _label(self, kind: Heading, p: Parts) -> Statement:
        return st.Label(0, kind, unquoted(p.only.lstrip("# ")))

    hand_id = partialmethod(_label, Heading.HAND)
    table_name = partialmethod(_label, Heading.TABLE)
    house = partialmethod(_label, Heading.HOUSE)
    time = partialmethod(_label, Heading.TIME)

    def currency(self, p: Parts) -> Statement:
        return st.Label(0, Heading.CURRENCY, unquoted(p.only) if "QUOTED" in p else p.only.upper())

    def game(self, p: Parts) -> list[Statement]:
        named = game_at(p.only, 0)
        return [*map(copy, named.statements)] if named else []

    def other_game(self, p: Parts) -> Statement:
        return st.GameIs(0, (unquoted(p.only.strip()),))

    def spread_limit(self, p: Parts) -> list[Statement]:
        return [st.StructureIs(0, Structure.SPREAD_LIMIT), *([self.stakes(p)] if p.found else [])]

    def stakes(self, p: Parts) -> Statement:
        return st.Stakes(0, *_two_amounts(p.only))

    def spread(self, p: Parts) -> list[Statement]:
        """Read `1-5` as a spread, and `4-8` as the stakes `4/8`."""
        lower, upper = _two_amounts(p.only)
        return self.spread_limit(p) if upper > 3 * lower else [self.stakes(p)]

    def blinds(self, p: Parts) -> Statement:
        return st.BlindSizes(0, *_two_amounts(p.only))

    # ---- Who sits where

    def seated(self, p: Parts) -> Statement:
        name = as_named(unquoted(p.get("SEATED_NAME")))
        return st.Seated(0, name, _seat(p.only), p.amount)

    def button(self, p: Parts) -> Statement:
        seat = _seat(p.only) if "SEAT" in p else None
        return st.Button(0, in_seat(seat) if seat is not None else p.player, seat)

    def still_in(self, p: Parts) -> list[Statement]:
        return [fl.StillIn(0, player) for player in p.get("players") or p.all("player")]

    def players_in(self, p: Parts) -> Statement:
        return st.PlayersIn(0, p.only)

    # ---- The deal

    def dealt(self, p: Parts) -> Statement:
        return ev.Deal(0, p.player or "", sum(p.all("any_cards", "cards"), ()))

    was_dealt = dealt

    def was_dealt_so_many(self, p: Parts) -> Statement:
        return ev.Deal(0, "", (UNKNOWN,) * p.only)

    def dealt_down(self, p: Parts) -> Statement:
        return st.Downcards(0, p.player, p.cards)

    def board(self, p: Parts) -> Statement:
        return ev.Board(0, None, p.cards, RUN_OF[p.get("run") or "first"])

    def street_dealt(self, p: Parts) -> Statement:
        return ev.Board(0, p.get("street"), p.cards, RUN_OF[p.get("run") or "first"], "early" in p)

    def community_card(self, p: Parts) -> Statement:
        return ev.Board(0, Street.SEVENTH, p.cards)

    def upcards_listed(self, p: Parts) -> list[Statement]:
        hands = zip(p.all("player"), p.all("any_cards"), strict=True)
        return [st.Upcards(0, player, cards) for player, cards in hands]

    def everyone_antes(self, p: Parts) -> Statement:
        return st.EveryoneAntes(0, p.amount)

    def what_can_do(self, p: Parts) -> Statement:
        return fl.WhatCanDo(0, p.player)

    def dealer_shows(self, p: Parts) -> Statement:
        return ev.Show(0, DEALER, p.cards)

    def dealer_discards(self, p: Parts) -> Statement:
        return ev.Discard(0, DEALER, p.cards)

    # ---- Pots

    def pot(self, p: Parts) -> Statement:
        counted = st.Counted(p.get("counted")) if "counted" in p else None
        return st.PotIs(0, p.amount, counted, "after_rake" in p)

    def main_pot(self, p: Parts) -> Statement:
        return ev.StatedPot(0, p.amount)

    def side_pot(self, p: Parts) -> Statement:
        return ev.StatedPot(0, p.amount, True, p.get("players") or tuple(p.all("player")))

    def total_pot(self, p: Parts) -> Statement:
        return ev.Total(0, p.amount)

    def dead_money(self, p: Parts) -> Statement:
        return ev.DeadMoney(0, p.amount)

    def rake(self, p: Parts) -> Statement:
        return ev.Rake(0, p.amount or 0)

    def jackpot(self, p: Parts) -> Statement:
        return ev.Rake(0, p.amount, jackpot=True)

    def uncalled(self, p: Parts) -> Statement:
        return ev.Refund(0, p.player, p.amount)

    def dealer_paid(self, p: Parts) -> Statement:
        return ev.Win(0, p.get("player"), p.amount)

    def split_the_pot(self, p: Parts) -> list[Statement]:
        return [ev.Win(0, player, None) for player in p.only]

    # ---- What a player does

    def said_of_a_player(self, p: Parts) -> list[Statement]:
        statements: list[Statement] = _inside(Parts(p.found[1:]))
        deeds = [each for each in statements if isinstance(each, ev.PlayerEvent | Incident)]
        for deed in deeds:
            deed.player = p.player
        if not isinstance(deeds[0], ev.Show | ev.Deal | st.Holds):
            deeds[0].width = 0  # It is pointed at again, from the name on.
        return statements

    def play(self, p: Parts) -> list[Statement]:
        moves: list[Statement] = []
        together = False
        for part, value in p.found:
            if part == "joined":
                together = value == "and"
            elif part == "on_street":
                moves.insert(0, ev.Board(0, value, ()))
            else:
                if isinstance(value[0], fl.Say | fl.Push):
                    value[0].together = together
                moves += value
        return moves

    def _action(self, verb: Verb, p: Parts) -> Statement:
        return ev.Action(0, "", verb, p.amount, **p.manner)

    folds = partialmethod(_action, Verb.FOLD)
    checks = partialmethod(_action, Verb.CHECK)
    calls = partialmethod(_action, Verb.CALL)
    bets = partialmethod(_action, Verb.BET)
    raises_to = partialmethod(_action, Verb.RAISE)
    brings_in = partialmethod(_action, Verb.BRING_IN)

    def raises_by(self, p: Parts) -> Statement:
        return st.Raises(0, "", p.amount, True, **p.manner)

    def raises(self, p: Parts) -> Statement:
        return st.Raises(0, "", p.amount, False, **p.manner)

    def completes(self, p: Parts) -> Statement:
        return st.Completes(0, "", "out_of_turn" in p)

    def goes_all_in(self, p: Parts) -> Statement:
        return st.AllIn(0, "", p.amount, "out_of_turn" in p)

    def says(self, p: Parts) -> Statement:
        spoken = p.get("spoken") or Word.FIGURE
        word = _WORD_OF.get(spoken) or Word(spoken)
        return fl.Say(0, "", word, p.amount, out_of_turn="out_of_turn" in p)

    def puts_in(self, p: Parts) -> Statement:
        return fl.Push(0, "", p.amount, out_of_turn="out_of_turn" in p)

    def puts_in_chips(self, p: Parts) -> Statement:
        chips = tuple(p.all("amount"))
        return fl.Push(0, "", sum(chips), chips, out_of_turn="out_of_turn" in p)

    def pulls_back(self, p: Parts) -> Statement:
        return fl.PullBack(0, "", p.amount)

    def behind(self, p: Parts) -> Statement:
        return fl.Behind(0, "", p.amount or 0)

    def posts(self, p: Parts) -> list[Statement]:
        forced = p.get("forced")
        kind = _FORCED_OF.get(forced) or Forced(forced)
        post = ev.Post(0, "", kind, p.amount or 0, "all_in" in p, p.get("with_a_chip"))
        by_the_big_blind = forced == Condition.BIG_BLIND_ANTE
        return [post, st.Applies(0, Condition.BIG_BLIND_ANTE)] if by_the_big_blind else [post]

    def with_a_chip(self, p: Parts) -> Any:
        return p.amount

    def announced(self, p: Parts) -> str:
        return _words(p.only) if "HAND_NAME" in p else _by_its_top_card(p.only)

    def announces(self, p: Parts) -> Statement:
        return fl.Announce(0, "", _by_its_top_card(p.only))

    def holds(self, p: Parts) -> Statement:
        return st.Holds(0, "", p.cards, p.get("announced"))

    def shows(self, p: Parts) -> Statement:
        return ev.Show(0, "", p.cards, p.get("announced"))

    def in_for(self, p: Parts) -> Statement:
        return ev.PutIn(0, "", p.amount, "all_in" in p, "folded" in p)

    def has_so_many(self, p: Parts) -> Statement:
        return st.CardCount(0, "", p.get("count"), p.get("on_street"), "only" in p)

    def mucks(self, p: Parts) -> Statement:
        return ev.Muck(0, "", p.cards)

    def discards(self, p: Parts) -> list[Statement]:
        count, cards = p.get("thrown") or (None, ())
        discard = ev.Discard(0, "", cards, count, "face_up" in p)
        if moment := p.get("moment"):
            discard.street, before = moment.get("street"), moment.get("when") == "before"
            if "betting" in moment:
                discard.before_betting = before
            elif before:
                discard.street = _STREET_BEFORE.get(discard.street, discard.street)
        return [discard, *(p.get("replacements") or ())]

    def draws(self, p: Parts) -> list[Statement]:
        return [*_street_first(p), st.Draws(0, "", _counted(*p.only))]

    def gets(self, p: Parts) -> list[Statement]:
        return [*_street_first(p), st.Gets(0, "", _counted(*p.only))]

    def catches_up(self, p: Parts) -> Statement:
        return ev.Catch(0, "", p.cards, up=True)

    def catches_down(self, p: Parts) -> Statement:
        return ev.Catch(0, "", p.cards)

    def has_up(self, p: Parts) -> Statement:
        return st.Upcards(0, "", p.cards)

    upcard = has_up

    def door_card(self, p: Parts) -> Statement:
        return st.Upcards(0, "", p.cards, door=True)

    def has_down(self, p: Parts) -> Statement:
        return st.Downcards(0, "", p.cards)

    def wins(self, p: Parts) -> Statement:
        return ev.Win(0, "", p.amount)

    def wins_portion(self, p: Parts) -> Statement:
        return st.WinsPortion(0, "", st.Portion(p.only))

    def cashes_out(self, p: Parts) -> Statement:
        return ev.CashOut(0, "", p.amount)

    def cash_out_balance(self, p: Parts) -> Statement:
        return CashOutBalance(0, "", -p.amount if "pays" in p else p.amount, p.get("on_street"))

    def blind_bet(self, p: Parts) -> Statement:
        return ev.Wager(0, "", *p.all("amount"))

    def pocket_pairs(self, p: Parts) -> Statement:
        return ev.Wager(0, "", pocket_pairs=p.amount)

    def nets(self, p: Parts) -> Statement:
        return ev.Net(0, "", p.amount or 0)

    def loses(self, p: Parts) -> Statement:
        return ev.Net(0, "", -p.amount)

    # ---- Queries

    def asked(self, p: Parts) -> Statement:
        return q.Queried(0, q.Query(f"{capital(p.only)}?"))

    def seat_numbers(self, p: Parts) -> tuple[int, ...]:
        seats = [values.number_in([seat.lower()]) for seat in p.all("COUNT")]
        if "through" in p and seats[0] >= seats[1]:
            raise BadValueError("A range of seats goes upwards.", "a higher seat")
        return tuple(range(seats[0], seats[1] + 1) if "through" in p else seats)

    def occupied(self, p: Parts) -> Statement:
        return q.Occupied(0, p.only)

    def small_blind_was_on(self, p: Parts) -> Statement:
        return q.BlindWasOn(0, Forced.SMALL_BLIND, _seat(p.only))

    def big_blind_was_on(self, p: Parts) -> Statement:
        return q.BlindWasOn(0, Forced.BIG_BLIND, _seat(p.only))

    def open_seats(self, p: Parts) -> Statement:
        return q.OpenSeats(0, p.only)

    def short_tables_big_blind(self, p: Parts) -> Statement:
        return q.ShortTablesBigBlind(0, _seat(p.only))

    def prize(self, p: Parts) -> Statement:
        return q.Prize(0, int(p.only), p.amount)

    def tally(self, p: Parts) -> Statement:
        return q.NumberOf(0, q.Countable(p.get("countable")), int(p.only))

    def circumstance(self, p: Parts) -> Statement:
        return q.IsSo(0, q.Circumstance(capital(_words(p.only))))

    def busts(self, p: Parts) -> Statement:
        return q.Busts(0, "", unquoted(p.only.lstrip("# ")) if p.found else None)

    def started_with(self, p: Parts) -> Statement:
        return q.StartedWith(0, "", p.amount)

    def penalised(self, p: Parts) -> Statement:
        return q.Penalised(0, "", p.get("count"), "rounds" in p)

    # ---- What went wrong

    def exposes(self, p: Parts) -> Statement:
        return Incident(0, Mishap.PLAYER_EXPOSED, cards=p.cards)

    def misinformed(self, p: Parts) -> Statement:
        return Incident(0, Mishap.MISINFORMED, amount=p.amount)

    def asks_to_see(self, p: Parts) -> Statement:
        return Incident(0, Mishap.ASKS_TO_SEE, other=p.player)

    def did_not_hear(self, p: Parts) -> Statement:
        return Incident(0, Mishap.DID_NOT_HEAR, other=p.player)

    def nobody_heard(self, p: Parts) -> Statement:
        return Incident(0, Mishap.NOT_HEARD, p.player)

    def dealer_exposes(self, p: Parts) -> list[Statement]:
        number = NTH.get(p.get("nth"))
        exposure = Incident(0, Mishap.DEALER_EXPOSED, p.get("player"), p.cards, number=number)
        return [*_street_first(p), exposure]

    def dealer_mucks(self, p: Parts) -> Statement:
        return Incident(0, Mishap.DEALER_MUCKED, p.get("player"), p.cards)

    def clock_ran_out(self, p: Parts) -> Statement:
        return Incident(0, Mishap.CLOCK_RAN_OUT, p.player)

    def boxed(self, p: Parts) -> Statement:
        return Incident(0, Mishap.BOXED_CARD, number=p.get("count") or 1)

    def wrong_burn(self, p: Parts) -> Statement:
        return Incident(0, Mishap.WRONG_BURN, street=p.get("on_street"), number=p.get("count") or 0)

    def acted(self, p: Parts) -> Statement:
        return fl.ActionSoFar(0, acted=p.get("count") or 0)

    def tables_mishap(self, p: Parts) -> Statement:
        return Incident(0, MISHAP_OF[re.sub(r"\b(?:his|her)\b", "the", _words(p.only))])

    players_mishap = around_a_wager = where_the_cards_are = tables_mishap

    def condition(self, p: Parts) -> Statement:
        return st.Applies(0, _CONDITION_OF[_words(p.only)])

    state = condition

    def size(self, p: Parts) -> Statement:
        return st.Size(0, Sized(p.only.removeprefix("smallest ").replace(" ", "-")), p.amount)


def _words(typed: str) -> str:
    return " ".join(re.split(r"[\s:/-]+", typed.lower()))


def _inside(parts: Parts) -> Any:
    if parts.found and isinstance(parts.only, str):
        return _words(parts.only)
    return [statement for _, statements in parts.found for statement in statements]


def _seat(text: str) -> int:
    return values.number_in(re.findall(r"\d+|[a-z]+", text.lower()))


def _two_amounts(text: str) -> tuple[Chips, Chips]:
    lower, upper = (parse_amount(figure.strip()) for figure in re.split("[/-]", text))
    return lower, upper


def _counted(count: int | None, cards: Cards) -> Cards:
    return cards + (UNKNOWN,) * ((count or 0) - len(cards))


def _street_first(parts: Parts) -> list[Statement]:
    return [ev.Board(0, street, ()) for street in parts.all("on_street")]


def _ranks_in(words: list[str]) -> Cards:
    return values.without_suits("".join(values.RANK_OF.get(word, word) for word in words))


def _by_its_top_card(text: str) -> str:
    """Name a low by its top card, as no other binds: `an 8-6` is `eight low`."""
    words = re.sub(r"^an? (?!low|high|badugi)", "", _words(text)).split()
    (top,) = _ranks_in(words[:1])
    return f"{RANK_NAMES[top[0]]} {'high' if words[-1] == 'high' else 'low'}"


def _rank_of_suit(text: str) -> Cards:
    *ranks, _, suit = text.split()
    return values.in_suit(_ranks_in(ranks), values.SUIT_OF[suit])


def _suited_or_not(text: str) -> Cards:
    """Read `AKhh` with its suit, and `AKs` with none, as it may hold the king of spades."""
    ranks = values.without_suits(text.split()[0])
    return values.in_suit(ranks, text[-1]) if text[-2:] in ("hh", "cc", "dd", "ss") else ranks


def _pocket(text: str) -> Cards:
    which, ranks = text.split()
    (card,) = _ranks_in(["six" if ranks == "sixes" else ranks[:-1]])
    return tuple(card[0] + suit for suit in values.SUITS_OF_COLOUR.get(which, "??"))


_CARDS_IN: dict[str, Callable[[str], Cards]] = {
    "CARDS": lambda text: parse_cards(text.replace(" ", "")),
    "RANK_OF_SUIT": _rank_of_suit,
    "RANKS": values.without_suits,
    "SUITED_OR_NOT": _suited_or_not,
    "POCKET": _pocket,
    "NICKNAME": lambda text: values.without_suits(values.NICKNAMES[text]),
}
_WORD_OF = {"raise to": Word.RAISE, "all in": Word.ALL_IN, "something conditional": Word.CONDITION}
_FORCED_OF = {"sb": Forced.SMALL_BLIND, "bb": Forced.BIG_BLIND, "big blind ante": Forced.ANTE}
_STREET_BEFORE: dict[Street | None, Street] = {
    Street.FLOP: Street.PREFLOP,
    Street.TURN: Street.FLOP,
    Street.RIVER: Street.TURN,
}
_CONDITION_OF = {_words(condition): condition for condition in Condition} | {
    "high low": Condition.HI_LO,
    "8 or better": Condition.HI_LO,
    "cash": Condition.CASH_GAME,
    "at the final table": Condition.FINAL_TABLE,
    "hand canceled": Condition.CANCELLED,
    "the deck was reshuffled": Condition.RESHUFFLED,
}
