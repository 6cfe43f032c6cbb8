"""Turns one hand's fields into events.

Three custom fields carry what the standard has no place for: `_house`, `_rake` and `_tournament`.
Another program may use the same names, so a value of another kind is passed over.
"""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from math import floor, gcd
from typing import Any, TypeVar

from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.events import (
    BOARD_SIZE,
    Action,
    Board,
    Deal,
    Forced,
    Muck,
    Post,
    Refund,
    Street,
    Win,
)
from adjudicator.model.hand import Hand, Structure
from adjudicator.model.money import WHOLE, Chips
from adjudicator.model.stacks import Stack, close_round, top_bet
from adjudicator.readers.common.builder import HandBuilder
from adjudicator.readers.common.records import (
    BadRecordError,
    Place,
    Record,
    as_amount,
    as_flag,
    as_hundredths,
    as_number,
    as_signed_amount,
    as_text,
    list_of,
)
from adjudicator.readers.common.times import iso_time
from adjudicator.readers.common.values import (
    BadValueError,
    currency_of,
    parse_cards,
    parse_suited_cards,
)
from adjudicator.readers.limits import MAX_DIGITS, MAX_SEATS
from adjudicator.rulebook.houses import HouseError, shipped_house

T = TypeVar("T")

# A variant code is a letter for the betting and then the game.
STRUCTURES = {"F": Structure.LIMIT, "N": Structure.NO_LIMIT, "P": Structure.POT_LIMIT}
COVERED = {"T": "holdem", "O": "omaha", "O/8": "omaha-hilo"}
_NOT_COVERED = {
    "S": "Short-Deck Hold'em",
    "7S": "Seven Card Stud",
    "7S/8": "Seven Card Stud Hi-Lo",
    "R": "Razz",
    "2L1D": "2-7 Single Draw",
    "2L3D": "2-7 Triple Draw",
    "B": "Badugi",
}
_BOARD_DEALS = 3
_WHEN = ("year", "month", "day", "time", "time_zone", "time_zone_abbreviation")
_PLAYER = re.compile(r"p([0-9]{1,2})")
_AN_ACTION = "an action such as 'p1 f', 'p1 cc', 'p1 cbr 60', 'p1 sm AhKd' or 'd db As9d4c'"


def _as_stack(value: object) -> Chips | None:
    return None if value == Decimal("inf") else as_amount(value)


def _as_result(value: object) -> Chips | None:
    """A pot split three ways may be written to many places. The fraction of a cent is let go."""
    return None if value == Decimal("inf") else floor(as_hundredths(value))


def _cards(word: str) -> Cards:
    """A card that is only half known, such as `A?`, is of no use in settling a pot."""
    if "?" not in word:
        return parse_suited_cards(word)
    return tuple(UNKNOWN if "?" in card else card for card in parse_cards(word))


def _known(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != UNKNOWN)


def _time(fields: Mapping[str, Any]) -> str | None:
    """Only the date, if no time of day is given."""
    if "day" not in fields:
        return None
    year, month, day, clock, zone, abbreviation = (f"{fields.get(k, '')!s:.40}" for k in _WHEN)
    zone = zone or (abbreviation if abbreviation.isalpha() else "")
    time = iso_time(f"{year}-{month}-{day} {clock or '0:00'}", zone)
    return time if clock or not time else time.partition("T")[0]


def _is_a_house(name: object) -> bool:
    try:
        return isinstance(name, str) and bool(shipped_house(name))
    except HouseError:
        return False


class PhhBuilder(HandBuilder):
    states_total = False

    def __init__(self, hand: Hand, record: Record) -> None:
        super().__init__(hand)
        self.record = record
        self.stacks: list[Stack] = []
        self.dealt: dict[Stack, Cards] = {}
        self.tabled: set[Stack] = set()
        self.kept_hidden: dict[Stack, int] = {}  # By the line that says so.
        self.to_act: set[Stack] = set()

    @property
    def complete(self) -> bool:
        return True  # The standard has no award, and `play` has checked that the hand is over.

    def read_heading(self) -> bool:
        """False for a game that is not covered."""
        hand, record = self.hand, self.record
        hand.id = record.get("hand", as_text) or hand.id
        hand.table = record.get("table", as_text)
        hand.time = _time(record.fields)
        code = record.need("variant", as_text)
        hand.structure = STRUCTURES.get(code[:1])
        game = code[1:] if hand.structure else ""
        hand.game = COVERED.get(game) or _NOT_COVERED.get(game) or f"PHH variant '{code:.40}'"
        if game not in COVERED:
            return False
        symbol = record.get("currency_symbol", as_text) or ""
        hand.currency = record.get("currency", as_text) or currency_of(symbol)
        hand.tournament = record.fields.get("_tournament") is True
        if (house := record.fields.get("_house")) and _is_a_house(house):
            hand.house, hand.house_place = house, record.place("_house")
        elif house:
            self.assume("'_house' names no house that is known, and is passed over.")
        if hand.structure is Structure.LIMIT:
            hand.set_stakes(record.need("small_bet", as_amount), record.need("big_bet", as_amount))
        return True

    def play(self, actions: list[tuple[str, Place]]) -> None:
        self._play(actions, short_posts_are_dead=False)
        if self._has_short_post() and self._result_needs_a_dead_post():
            self._play(actions, short_posts_are_dead=True)
            self.hand.assumptions.append(
                "Going by the result, the small blind posted late is dead."
            )
        self._pay()
        self.finish()
        self._size_the_chips()

    def _play(self, actions: list[tuple[str, Place]], short_posts_are_dead: bool) -> None:
        for state in (self.events, self.boards, self.shown, self.dealt, self.kept_hidden):
            state.clear()
        self.tabled.clear()
        self._seat_players()
        self._post_antes()
        self._post_blinds(short_posts_are_dead)
        self.to_act = set(self.stacks)
        for action, place in actions:
            self.line, before = place.line, len(self.events)
            try:
                self._act(action)
            except BadValueError as error:
                raise BadRecordError(place, str(error), error.expected) from None
            for event in self.events[before:]:
                event.column, event.width = place.column, place.width
        if not self._over():
            place = actions[-1][1] if actions else self.record.place("actions")
            message = "The actions stop before the hand is over."
            # The standard allows that. With a result given, though, it is an action that is lost.
            if not self.record.fields.keys() & {"winnings", "finishing_stacks"}:
                self.finish()
                self.hand.stops_early = True
            raise BadRecordError(place, message, "the rest of the hand", unreadable=False)
        close_round(self.stacks)

    # The table.

    def _each(self, key: str, convert: Callable[[Any], T]) -> list[T] | None:
        values = self.record.get(key, list_of(convert))
        if values is not None and len(values) != len(self.stacks):
            message = f"'{key}' has {len(values)} values for {len(self.stacks)} players."
            raise BadRecordError(self.record.place(key), message, "one value for each player")
        return values

    def _forced_bets(self, key: str, convert: Callable[[Any], Chips]) -> list[tuple[Stack, Chips]]:
        """Heads-up the button, who is listed last, posts first."""
        if type(self.record.fields.get(key)) in (int, Decimal):
            amounts = [self.record.need(key, convert)] * len(self.stacks)
        else:
            amounts = self.record.need(key, list_of(convert))
        if len(amounts) > len(self.stacks):
            self._each(key, convert)
        self.line = self.record.place(key).line
        stacks = self.stacks[::-1] if len(self.stacks) == 2 else self.stacks
        return list(zip(stacks, amounts, strict=False))

    def _seat_players(self) -> None:
        record = self.record
        starts = record.need("starting_stacks", list_of(_as_stack))
        if not 2 <= len(starts) <= MAX_SEATS:
            message, expected = f"The hand has {len(starts)} stacks.", f"2 to {MAX_SEATS} stacks"
            raise BadRecordError(record.place("starting_stacks"), message, expected)
        self.stacks = [Stack(f"p{n}", start or None) for n, start in enumerate(starts, 1)]
        names = self._each("players", as_text) or []
        if len(set(filter(None, names))) == len(starts):
            for stack, name in zip(self.stacks, names, strict=True):
                stack.name = name
        seats = self._each("seats", as_number) or []
        # The order of play is that of the lists, so seat numbers must go round the table once.
        if sum(a >= b for a, b in zip(seats, seats[1:] + seats[:1], strict=True)) != 1:
            seats = list(range(1, len(starts) + 1))
        self.hand.seats.clear()
        for stack, number in zip(self.stacks, seats, strict=True):
            self.seat(stack.name, number, stack.start)
        self.button(seats[-1])

    def _post(self, stack: Stack, kind: Forced, amount: Chips) -> None:
        if amount := stack.afford(amount):
            stack.pay(amount, kind)
            self.add(Post(self.line, stack.name, kind, amount, stack.all_in))

    def _post_antes(self) -> None:
        antes = self._forced_bets("antes", as_amount)
        most = max((ante for _, ante in antes), default=0)
        # Untrimmed antes are all in the main pot, even for a player who could not match them.
        unmatched = any(
            stack.afford(most) < most and stack.afford(a + 1) <= a for stack, a in antes
        )
        trimmed = self.record.get("ante_trimming_status", as_flag)
        for stack, ante in antes:
            self._post(stack, Forced.DEAD_BLIND if unmatched and not trimmed else Forced.ANTE, ante)

    def _post_blinds(self, short_posts_are_dead: bool) -> None:
        hand = self.hand
        listed = self._forced_bets("blinds_or_straddles", as_signed_amount)
        blinds = [(stack, amount) for stack, amount in listed[:2] if amount > 0]
        straddles = [(stack, amount) for stack, amount in listed[2:] if amount > 0]
        if not blinds:
            blinds, straddles = straddles[:1], straddles[1:]
        least = self.record.get("min_bet", as_amount) or None
        hand.bomb_pot = not blinds
        hand.big_blind = size = max((amount for _, amount in blinds), default=least or 0)

        if len(blinds) == 2:
            stack, amount = blinds[1]
            if amount < size and stack.afford(amount + 1) > amount:
                blinds.reverse()
            self._post(blinds[0][0], Forced.SMALL_BLIND, blinds[0][1])
        for stack, amount in blinds[-1:]:
            # A blind above the least bet opens the round, as a straddle does, and sizes nothing.
            oversize = least is not None and least < amount == stack.afford(amount)
            hand.big_blind = least if oversize else size
            if stack.all_in and top_bet(self.stacks):  # The ante took everything.
                self.add(Post(self.line, stack.name, Forced.BIG_BLIND, 0, True))
            self._post(stack, Forced.STRADDLE if oversize else Forced.BIG_BLIND, amount)
        for stack, amount in sorted(straddles, key=lambda straddle: straddle[1]):
            raises = amount > size and stack.afford(amount) >= size
            self._post(stack, Forced.STRADDLE if raises else Forced.LIVE_BLIND, amount)

        # A negative amount is posted out of position, to join the game.
        for stack, amount in listed:
            if amount < 0:
                live = min(-amount, top_bet(self.stacks) if -amount > size else -amount)
                live = 0 if short_posts_are_dead and live < size else live
                self._post(stack, Forced.DEAD_BLIND, -amount - live)
                self._post(stack, Forced.LIVE_BLIND, live)

    # The actions.

    def _act(self, action: str) -> None:
        match action.partition("#")[0].split():
            case []:
                pass
            case ["d", "dh", player, cards]:
                self._deal_hole(self._stack(player), _cards(cards))
            case ["d", "db", cards]:
                self._deal_board(_cards(cards))
            case [player, "f"]:
                stack = self._stack(player)
                stack.folded = True
                self.fold(stack.name)
            case [player, "cc"]:
                self._check_or_call(self._stack(player))
            case [player, "cbr", amount]:
                self._bet_or_raise(self._stack(player), as_amount(amount.replace(",", "")))
            case [player, "sm"]:
                self.muck(self._stack(player).name)
            case [player, "sm", "-"]:
                self._show(self._stack(player), self.dealt.get(self._stack(player), ()))
            case [player, "sm", cards]:
                self._show(self._stack(player), _cards(cards))
            case [player, "sd", cards]:
                thrown = _cards(cards)
                self.discard(self._stack(player).name, len(thrown), _known(thrown))
            case _:
                raise BadValueError(f"'{action:.40}' is not an action in this game.", _AN_ACTION)

    def _stack(self, word: str) -> Stack:
        player = _PLAYER.fullmatch(word)
        if not player or not 0 < int(player[1]) <= len(self.stacks):
            raise BadValueError(f"'{word:.40}' is not a player.", f"p1 to p{len(self.stacks)}")
        return self.stacks[int(player[1]) - 1]

    def _deal_hole(self, stack: Stack, cards: Cards) -> None:
        """Cards may be dealt one at a time. The hand is recorded once."""
        if stack in self.dealt:
            self.events[:] = [
                event
                for event in self.events
                if not (isinstance(event, Deal) and event.player == stack.name)
            ]
        self.dealt[stack] = self.dealt.get(stack, ()) + cards
        self.deal(stack.name, self.dealt[stack])

    def _deal_board(self, cards: Cards) -> None:
        """The flop may come a card at a time, and an all-in's board all at once."""
        first = self.boards.get(0, ())
        last = self.events[-1] if self.events else None
        if isinstance(last, Board) and 0 < len(first) < len(first + cards) <= 3:
            last.cards = self.boards[0] = first + cards
            return
        if len(first) >= BOARD_SIZE[Street.RIVER]:
            message = "A second run of the board is not read, as the standard does not define one."
            raise BadRecordError(Place(self.line), message, "five board cards", unreadable=False)
        close_round(self.stacks)
        self.to_act = set(self.stacks)
        all_in = sum(stack.can_act for stack in self.stacks) < 2
        street, *later = [street for street, size in BOARD_SIZE.items() if size > len(first)]
        while all_in and later and len(first + cards) > BOARD_SIZE[street]:
            size = BOARD_SIZE[street] - len(first)
            self._street(street, cards[:size], 0, ())
            street, first, cards = later.pop(0), self.boards[0], cards[size:]
        self._street(street, cards, 0, ())

    def _check_or_call(self, stack: Stack) -> None:
        self.to_act.discard(stack)
        if owed := stack.afford(top_bet(self.stacks) - stack.bet):
            stack.pay(owed)
            self.call(stack.name, owed, stack.all_in)
        else:
            self.check(stack.name)

    def _bet_or_raise(self, stack: Stack, total: Chips) -> None:
        level, added = top_bet(self.stacks), max(0, total - stack.bet)
        stack.pay(added)
        self.to_act = set(self.stacks) - {stack}
        if not self.boards and not self.hand.bomb_pot and 0 < level < total == self.hand.big_blind:
            self.call(stack.name, added, stack.all_in)  # It makes up a short big blind.
        else:
            (self.raise_to if level else self.bet)(stack.name, total, stack.all_in)

    def _show(self, stack: Stack, cards: Cards) -> None:
        if known := _known(cards):
            self.tabled.add(stack)
            self.show(stack.name, known)
        else:
            self.kept_hidden[stack] = self.line

    def _over(self) -> bool:
        mucked = {event.player for event in self.events if isinstance(event, Muck)}
        if sum(not stack.folded and stack.name not in mucked for stack in self.stacks) < 2:
            return True
        able = [stack for stack in self.stacks if stack.can_act]
        settled = len(able) < 2 and all(stack.bet == top_bet(self.stacks) for stack in able)
        on_the_river = sum(isinstance(event, Board) for event in self.events) >= _BOARD_DEALS
        on_the_river |= len(self.boards.get(0, ())) >= BOARD_SIZE[Street.RIVER]
        return on_the_river and (settled or not self.to_act.intersection(able))

    # The result.

    def _from_finishing_stacks(self) -> dict[Stack, Chips] | None:
        ends = self._each("finishing_stacks", _as_result)
        if not ends or not any(ends):
            return None
        won = {
            stack: end - stack.start + stack.put_in
            for stack, end in zip(self.stacks, ends, strict=True)
            if end is not None and stack.start is not None
        }
        return won if len(won) == len(ends) else None

    def _winnings(self) -> dict[Stack, Chips]:
        """Converters write zeros when they could not find the winner."""
        amounts = self._each("winnings", _as_result) or ()
        won = {stack: amount or 0 for stack, amount in zip(self.stacks, amounts, strict=False)}
        if any(amount < 0 for amount in won.values()):  # These are net results.
            won = {stack: amount + stack.put_in for stack, amount in won.items()}
        return {stack: amount for stack, amount in won.items() if amount}

    def _has_short_post(self) -> bool:
        size = self.hand.big_blind or 0
        posts = (event for event in self.events if isinstance(event, Post))
        return any(p.kind is Forced.LIVE_BLIND and p.amount < size and not p.all_in for p in posts)

    def _result_needs_a_dead_post(self) -> bool:
        """Converters have no way to write a dead blind, and write it as a live one."""
        if won := self._from_finishing_stacks():
            return min(won.values()) < 0 or bool(self._disputed_winner(self._winnings(), won))
        surplus = sum(self._winnings().values()) - sum(stack.put_in for stack in self.stacks)
        return 0 < surplus != sum(stack.uncalled for stack in self.stacks)

    def _pay(self) -> None:
        record, winnings = self.record, self._winnings()
        ours = type(record.fields.get("_rake")) in (int, Decimal)
        rake = record.get("_rake", as_amount) if ours else None
        if won := self._from_finishing_stacks():
            self._check_agreement(winnings, won)
            self._award(won, "finishing_stacks", refunded=True)
            self.totalled = True  # Unlike a list of winnings, stacks leave nobody out.
        elif winnings:
            self._award(winnings, "winnings", self._leaves_out_uncalled(winnings, rake))
        else:
            self.hand.unpaid = not self._is_a_walk() or "winnings" in record.fields
        self._muck_hidden_hands()
        if rake is not None:
            self.line = record.place("_rake").line
            self.rake(rake)

    def _award(self, won: dict[Stack, Chips], key: str, refunded: bool) -> None:
        self.line = self.record.place(key).line
        for stack in self.stacks:
            if refunded and stack.uncalled:
                self.add(Refund(self.line, stack.name, stack.uncalled))
        winners = [stack for stack, amount in won.items() if amount]
        for stack in winners or [stack for stack in won if not stack.folded]:
            self.win(stack.name, won[stack])

    def _leaves_out_uncalled(self, won: dict[Stack, Chips], rake: Chips | None) -> bool:
        """Writers differ. Winnings that hold the uncalled bet are left to the engine to find."""
        for stack in self.stacks:
            if len(won) > 1 and rake is None and won.get(stack) == stack.uncalled:
                if sum(won.values()) != sum(other.put_in for other in self.stacks):
                    del won[stack]
                return True
        return sum(won.values()) + (rake or 0) <= sum(stack.put_in for stack in self.stacks)

    def _check_agreement(self, winnings: dict[Stack, Chips], won: dict[Stack, Chips]) -> None:
        if stack := self._disputed_winner(winnings, won):
            message = f"'winnings' and 'finishing_stacks' disagree on what {stack.name} won."
            raise BadRecordError(self.record.place("winnings"), message, "one result", False)

    def _disputed_winner(
        self, winnings: dict[Stack, Chips], won: dict[Stack, Chips]
    ) -> Stack | None:
        for stack, amount in won.items() if winnings else ():
            if winnings.get(stack, 0) not in (amount, amount + stack.uncalled):
                return stack
        return None

    def _is_a_walk(self) -> bool:
        """Then there is no rake and no showdown, and the blinds can go to only one player."""
        return not self.boards and not any(type(e) is Action and e.amount for e in self.events)

    def _size_the_chips(self) -> None:
        """A live game's smallest chip decides how evenly a pot can be split, and is not given."""
        wins = {event.amount or 0 for event in self.events if isinstance(event, Win)}
        if len(wins) < 2:
            return
        bets = (e.amount or 0 for e in self.events if isinstance(e, Action | Post))
        starts = (stack.start or 0 for stack in self.stacks)
        chip = gcd(*wins, *bets, *starts, 10**MAX_DIGITS)  # No chip is worth 3 or 7.
        if chip % WHOLE == 0 and chip > self.hand.chip:
            self.hand.chip = chip
            self.assume(f"Going by the figures, the smallest chip is {chip // WHOLE:,}.")

    def _muck_hidden_hands(self) -> None:
        """A hand that is never shown has no claim against one that is, unless it was paid."""
        paid = {event.player for event in self.events if isinstance(event, Win)}
        hidden = [s for s in self.kept_hidden if not (s.folded or _known(self.dealt.get(s, ())))]
        if paid and len(hidden) > 1 and not self.tabled:
            message = "Nobody's cards are given, so the showdown cannot be checked."
            raise BadRecordError(Place(self.kept_hidden[hidden[0]]), message, "cards", False)
        covered = max((stack.put_in for stack in self.tabled if not stack.folded), default=-1)
        for stack, line in self.kept_hidden.items():
            unseen = stack not in self.tabled and stack.name not in paid
            if unseen and not stack.folded and stack.put_in <= covered:
                self.add(Muck(line, stack.name))
                self.hand.assumptions.append(f"{stack.name} showed no cards, and so mucked.")
