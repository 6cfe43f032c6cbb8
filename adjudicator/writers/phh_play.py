"""Plays a hand again under PHH's rules, where everyone acts in turn and a call has no amount."""

from collections import deque
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from adjudicator.model.cards import UNKNOWN, Cards
from adjudicator.model.cash_outs import CashOutBalance
from adjudicator.model.events import (
    FULL_BLINDS,
    Action,
    Board,
    CashOut,
    Deal,
    Forced,
    Muck,
    PlayerEvent,
    Post,
    Rake,
    Show,
    Street,
    Verb,
)
from adjudicator.model.hand import Hand, Structure
from adjudicator.model.money import WHOLE, Chips, show_amount
from adjudicator.model.ruling import Ruling, Verdict
from adjudicator.model.stacks import DEAD, ChipCount, Stack, close_round, top_bet
from adjudicator.readers.common.currencies import ISO_CODES
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import HouseError, shipped_house

_LIMIT_RAISES = 4
_IN_POSITION = (Forced.SMALL_BLIND, Forced.BUTTON_BLIND, Forced.STRADDLE)


class NotExpressibleError(ValueError):
    """A game or a feature that PHH has no way to write. The message names it."""


def cannot(what: str) -> NotExpressibleError:
    return NotExpressibleError(f"PHH cannot express {what}.")


class Writer:
    """Writes a flop game's hand as PHH's fields. Stud and draw extend it."""

    def __init__(self, hand: Hand, ruling: Ruling) -> None:
        self.hand, self.ruling = hand, ruling
        self.posts = [event for event in hand.events if isinstance(event, Post)]
        self.game = GAMES[hand.game or ""]
        self.hole_cards = self.game.dealt[0]
        self.big = self._big_blind()
        blinds = [post.amount for post in self.posts if post.kind in FULL_BLINDS]
        self.size = hand.big_blind or hand.small_bet or max(blinds, default=0)
        self.min_bet = self.size or hand.chip
        self.stacks = self._line_up()
        self.by_name = {stack.name: stack for stack in self.stacks}
        self.actions: list[str] = []
        self.street = self.game.streets[0]
        self.waiting: deque[Stack] = deque()
        self.last_raiser: Stack | None = None
        self.raises = self.largest_raise = 0  # In this round.
        self.tabled: set[Stack] = set()
        self.leaving: set[Stack] = set()  # Folded out of turn, which PHH writes in turn.
        self.late_blinds: dict[Stack, Chips] = {}  # Until their posters act.
        self.forfeited: dict[Stack, Chips] = {}  # The late blinds of those who then folded.

    def fields(self, variant: str) -> dict[str, Any]:
        hand, ruling = self.hand, self.ruling
        antes, trimmed = self._post_antes()
        opening = self._open()
        self._play()
        if self.late_blinds:
            raise cannot("a blind posted out of position by a player who then has no turn")
        antes = [a + self.forfeited.get(s, 0) for s, a in zip(self.stacks, antes, strict=True)]
        fields: dict[str, Any] = {
            "variant": variant,
            "ante_trimming_status": trimmed,
            "antes": self._forced_bets(antes),
            **opening,
        }
        if hand.structure is Structure.LIMIT:
            fields["small_bet"], fields["big_bet"] = self._amounts(self._limit_sizes())
        else:
            fields["min_bet"] = self._amount(self.min_bet)
        seats = {seat.player: seat.number for seat in hand.seats}
        fields |= {
            "starting_stacks": self._amounts([stack.start for stack in self.stacks]),
            "players": [stack.name for stack in self.stacks],
            "seats": [seats[stack.name] for stack in self.stacks],
            "hand": hand.id,
            "table": hand.table,
            **_when(hand.time),
            "currency" if hand.currency in ISO_CODES else "_currency": hand.currency,
            **self._result(),
            "_tournament": ruling.tournament or None,
            "_house": _if_shipped(ruling.house),
            "actions": self.actions,  # Last, so that a file that is cut short cannot pass as whole.
        }
        return {key: value for key, value in fields.items() if value is not None}

    def _amounts(self, amounts: list[Chips] | list[Chips | None]) -> list[int | Decimal | float]:
        """Convert amounts for PokerKit, which divides integers in whole chips, decimals exactly."""
        return [float("inf") if amount is None else self._amount(amount) for amount in amounts]

    def _amount(self, amount: Chips) -> int | Decimal:
        has_cents = amount % WHOLE or (amount and self.hand.chip % WHOLE)
        return Decimal(self.ruling.money(amount)) if has_cents else amount // WHOLE

    # The table.

    def _big_blind(self) -> Post | None:
        """Find the real big blind, as the next seat round. Players who join post one too."""
        seats = {seat.player: seat.number for seat in self.hand.seats}
        small = next((post for post in self.posts if post.kind is Forced.SMALL_BLIND), None)
        start = seats[small.player] if small else self.hand.button
        posts = [post for post in self.posts if post.kind is Forced.BIG_BLIND]
        if start is not None:
            posts.sort(key=lambda post: (seats[post.player] <= start, seats[post.player]))
        return posts[0] if posts else None

    def _line_up(self) -> list[Stack]:
        """List the stacks in the order of play after the flop, so that the button is last."""
        hand = self.hand
        dealt_in = {event.player for event in hand.events if isinstance(event, PlayerEvent)}
        seats = sorted((s for s in hand.seats if s.player in dealt_in), key=lambda s: s.number)
        if len(seats) < 2:
            raise cannot("a hand with one player")
        small = next((post for post in self.posts if post.kind is Forced.SMALL_BLIND), None)
        first = self.big if len(seats) == 2 or (not small and hand.button is None) else small
        if first:
            start = next(n for n, seat in enumerate(seats) if seat.player == first.player)
        else:
            start = sum(seat.number <= (hand.button or 0) for seat in seats)
        seats = seats[start:] + seats[:start]
        opener = self._first_after_the_flop([seat.player for seat in seats])
        return [
            Stack(seat.player, self._starting_stack(seat.player, seat.stack))
            for seat in seats[opener:] + seats[:opener]
        ]

    def _first_after_the_flop(self, names: list[str]) -> int:
        """Find who opens the flop: the first blind, or one who sat down ahead of it."""
        acted: list[int] = []
        flopped = False
        for event in self.hand.events:
            if isinstance(event, Board) and event.street:
                if acted:
                    break
                flopped = True
            elif flopped and isinstance(event, Action) and event.verb is not Verb.FOLD:
                acted.append(names.index(event.player))
        acted = list(dict.fromkeys(acted))
        out_of_turn = any(finding.rule == "out-of-turn" for finding in self.ruling.violations)
        return 0 if acted == sorted(acted) or out_of_turn else acted[0]

    def _starting_stack(self, name: str, stated: Chips | None) -> Chips | None:
        """Give a stack that an all-in or the cap uses up, as PHH has no other way to show those."""
        count = ChipCount()
        stack = count[name]
        for event in self.hand.events:
            if isinstance(event, Board) and event.street and not event.run:
                stack.bet = 0
            elif isinstance(event, Post | Action) and event.player == name and event.amount:
                count.add(event)
                capped = self.hand.cap is not None and stack.put_in >= self.hand.cap
                if capped or (event.all_in and not (self.hand.partial and stated)):
                    return min(stack.put_in, stated or stack.put_in)
        return stated

    def _post_antes(self) -> tuple[list[Chips], bool]:
        """Post the antes, with any dead blind as one, and say whether an all-in cut one short."""
        antes = dict.fromkeys(self.stacks, 0)
        for post in self.posts:
            if post.kind in DEAD:
                antes[self.by_name[post.player]] += post.amount
                self.by_name[post.player].pay(post.amount, post.kind)
        most = max((post.amount for post in self.posts if post.kind is Forced.ANTE), default=0)
        trimmed = any(stack.all_in and ante < most for stack, ante in antes.items())
        if trimmed and any(post.kind is Forced.DEAD_BLIND for post in self.posts):
            raise cannot("a dead blind together with an all-in for part of the ante")
        return list(antes.values()), trimmed

    def _forced_bets(self, amounts: list[Chips]) -> list[int | Decimal | float]:
        return self._amounts(amounts[::-1] if len(amounts) == 2 else amounts)

    def _open(self) -> dict[str, Any]:
        """Start the first round, and give the field that says how."""
        return {"blinds_or_straddles": self._forced_bets(self._post_blinds())}

    def _post_blinds(self) -> list[Chips]:
        """Leave out a blind posted out of position, which in PHH would move the opening.

        Its chips go in with the poster's first call or raise, or as an ante if that is a fold.
        """
        in_position = set()
        for post in self.posts:
            if post.kind not in DEAD:
                self.by_name[post.player].pay(post.amount)
                if post is self.big or post.kind in _IN_POSITION:
                    in_position.add(post.player)
        self.late_blinds = {s: s.bet for s in self.stacks if s.bet and s.name not in in_position}
        blinds = [0 if stack in self.late_blinds else stack.bet for stack in self.stacks]
        opener = max(range(len(blinds)), key=lambda n: (blinds[n], n)) + 1
        self._open_round(opener if any(blinds) else 0)
        if self.big and (stack := self.by_name[self.big.player]).all_in:
            blinds[self.stacks.index(stack)] = max(stack.bet, self.size)
        return blinds

    # The play.

    def _play(self) -> None:
        for stack in self.stacks:
            self.actions.append(f"d dh {self._label(stack)} {self._first_cards(stack)}")
        events = self.hand.events
        marked = any(isinstance(e, Board) and e.street not in (None, Street.FLOP) for e in events)
        last_heard = {e.player: n for n, e in enumerate(events) if isinstance(e, Action | Show)}
        for number, event in enumerate(events):
            if (
                isinstance(event, Board)
                and event.street
                and self.game.precedes(self.street, event.street)
            ):
                self._finish_round({n for n, last in last_heard.items() if last > number})
                self._deal_next_street()
            elif isinstance(event, Action):
                if self.hand.partial and not (marked or self.waiting) and self._can_deal():
                    self._deal_next_street()
                self._act(event, {n for n, last in last_heard.items() if last >= number})
        if self.ruling.in_progress:
            return
        self._finish_round({*(h.player for h in self.ruling.holdings), *self.ruling.due})
        while self._can_deal() and len(self._in_hand()) > 1:
            self._deal_next_street()
            self._finish_round(set(self.by_name))
        close_round(self.stacks)
        self._show_down(final=True)

    def _label(self, stack: Stack) -> str:
        return f"p{self.stacks.index(stack) + 1}"

    def _in_hand(self) -> list[Stack]:
        return [stack for stack in self.stacks if not stack.folded]

    def _from(self, first: int) -> list[Stack]:
        return self.stacks[first:] + self.stacks[:first]

    def _open_round(self, opener: int) -> None:
        """Line up those with a turn, leaving out any whose bet already covers every opponent."""
        able = [s for s in self._from(opener) if s.can_act and self._can_be_outbid(s, s.bet)]
        self.raises = self.largest_raise = 0
        alone = len(able) == 1 and able[0].bet == top_bet(self.stacks)
        self.waiting = deque(() if alone else able)

    def _write(self, stack: Stack, action: str) -> None:
        self.actions.append(f"{self._label(stack)} {action}")
        stack.folded |= action == "f"
        if (late_blind := self.late_blinds.pop(stack, 0)) and stack.folded:
            self.forfeited[stack] = late_blind
        if stack in self.waiting:
            self.waiting.remove(stack)
        if len(self._in_hand()) < 2:
            self.waiting.clear()

    def _act(self, action: Action, heard_again: set[str]) -> None:
        stack = self.by_name[action.player]
        while self.waiting and (ahead := self.waiting[0]) is not stack:
            if ahead not in self.leaving and ahead.name in heard_again:
                break
            self._write(ahead, "f")
        in_turn = bool(self.waiting) and self.waiting[0] is stack
        out_of_turn_on_record = any(f.line == action.line for f in self.ruling.violations)
        if not in_turn and not out_of_turn_on_record:
            if action.verb is Verb.FOLD:
                self.leaving.add(stack)
                return
            if self.waiting and not self.ruling.violations:
                raise cannot(f"an order of play in which {stack.name} acts at that point")
            if not self.waiting and self._total_after(stack, action) <= stack.bet:
                return
        self._write_action(stack, action, in_turn)

    def _total_after(self, stack: Stack, action: Action) -> Chips:
        whole_stack = stack.start is not None and (action.all_in or action.verb is Verb.ALL_IN)
        sized = action.amount is not None or action.verb in (Verb.FOLD, Verb.CHECK, Verb.CALL)
        if not sized and not whole_stack:
            raise cannot("a bet whose amount is not given")
        level = max(top_bet(self.stacks), self.size if self.street is self.game.streets[0] else 0)
        return stack.bet + stack.cost_of(action, level)

    def _write_action(self, stack: Stack, action: Action, in_turn: bool) -> None:
        if action.verb is Verb.FOLD:
            self._write(stack, "f")
            return
        level, total = top_bet(self.stacks), self._total_after(stack, action)
        legal = not any(finding.line == action.line for finding in self.ruling.violations)
        # PHH allows no raise that nobody can call. It would all come back, so it is a call.
        if total <= level or (legal and not self._can_be_outbid(stack, level)):
            owed = stack.afford(level - stack.bet)
            if total < stack.bet + owed:
                raise cannot(f"a check or call for less than the bet, as {stack.name} made")
            stack.pay(owed)
            if in_turn or not legal or owed or self.waiting:
                self._write(stack, "cc")
            return
        if action.verb is Verb.CALL and not legal:
            raise cannot(f"a call for more than the bet, as {stack.name} made")
        written = self._legal_size(stack, total) if legal else total
        stack.pay(written - stack.bet)
        self._write(stack, f"cbr {show_amount(written, self.hand.chip)}")
        if written != total:
            self.actions[-1] += f" # {show_amount(total, self.hand.chip)} in the record"
        self.last_raiser, self.raises = stack, self.raises + 1
        self.largest_raise = max(self.largest_raise, written - level)
        others = self._from(self.stacks.index(stack))[1:]
        self.waiting = deque(other for other in others if other.can_act)

    def _legal_size(self, stack: Stack, total: Chips) -> Chips:
        """Size a bet by PokerKit's rules, where houses differ over short blinds and all-ins."""
        hand, level = self.hand, top_bet(self.stacks)
        limit = hand.structure is Structure.LIMIT
        if level - stack.bet < self.largest_raise:
            raise cannot("a raise that answers an all-in for less than a full raise")
        if limit and self.raises == _LIMIT_RAISES:
            raise cannot(f"more than {_LIMIT_RAISES} bets and raises in a round of limit")
        has_more = stack.bet + stack.afford(total + 1) > total
        if not limit and has_more:
            # A short big blind lowers the price, so calling it in full is a small raise.
            self.min_bet = min(self.min_bet, total - level)
        size = (
            self._limit_sizes()[self.game.round_on[self.street].big_bet] if limit else self.min_bet
        )
        least = stack.bet + stack.afford(self._least_raise(level, size) - stack.bet)
        most = least if limit else total
        if hand.structure is Structure.POT_LIMIT:
            most = max(least, 2 * level - stack.bet + sum(s.put_in for s in self.stacks))
        nearest = max(least, min(total, most))
        # Past what any opponent has, the size makes no difference.
        if nearest != total and self._can_be_outbid(stack, min(nearest, total)):
            raise cannot("a bet that is sized by a house's rule for a short blind or all-in")
        return nearest

    def _least_raise(self, level: Chips, size: Chips) -> Chips:
        return level + max(size, self.largest_raise)

    def _limit_sizes(self) -> list[Chips]:
        small_bet = self.hand.small_bet or self.min_bet
        return [small_bet, self.hand.big_bet or 2 * small_bet]

    def _can_be_outbid(self, stack: Stack, bet: Chips) -> bool:
        return any(
            rival.bet + rival.afford(bet + 1) > bet
            for rival in self._in_hand()
            if rival is not stack
        )

    def _finish_round(self, still_in: set[str]) -> None:
        """Write the turns that a log passes over: silent folds, and checks that risk nothing."""
        while self.waiting:
            stack = self.waiting[0]
            nothing_to_call = stack.bet == top_bet(self.stacks)
            stays = stack.name in still_in or (self.hand.bomb_pot and self.street is Street.PREFLOP)
            if stack in self.leaving or not stays:
                self._write(stack, "f")
            elif nothing_to_call:
                self._write(stack, "cc")
            else:
                raise cannot("a card that is dealt before the betting is over")

    def _can_deal(self) -> bool:
        board = self.ruling.boards[0] if self.ruling.boards else ()
        return min(len(board), self.game.full_board) > self.game.board_size[self.street]

    def _deal_next_street(self) -> None:
        if len(self._in_hand()) < 2 or not self._can_deal():
            return
        close_round(self.stacks)
        if sum(stack.can_act for stack in self.stacks) < 2:
            self._show_down(final=False)
        else:
            self.last_raiser = None
        self.street = self.game.after(self.street)
        self._deal()

    def _deal(self) -> None:
        """Deal this street's cards, and open its round."""
        dealt = self.game.board_size[self.game.before(self.street)]
        cards = self.ruling.boards[0][dealt : self.game.board_size[self.street]]
        self.actions.append(f"d db {''.join(cards)}")
        self._open_round(0)

    def _first_cards(self, stack: Stack) -> str:
        return self._padded(self._held(stack))

    def _held(self, stack: Stack) -> Cards:
        seen = [
            event
            for event in self.hand.events
            if isinstance(event, Deal | Show | Muck) and event.player == stack.name
        ]
        dealt = [event for event in seen if isinstance(event, Deal) and UNKNOWN not in event.cards]
        return max((event.cards for event in dealt or seen), key=_known_count, default=())

    def _shown(self, stack: Stack) -> Cards:
        holdings = (h for h in self.ruling.holdings if h.player == stack.name)
        if holding := next(holdings, None):
            return holding.cards
        shows = (e for e in self.hand.events if isinstance(e, Show) and e.player == stack.name)
        return max((show.cards for show in shows), key=_known_count, default=())

    def _padded(self, cards: Cards) -> str:
        return "".join(cards) + UNKNOWN * (self.hole_cards - len(cards))

    def _show_down(self, final: bool) -> None:
        """Write the hands that are shown or mucked. An all-in hand that is unseen stays hidden."""
        if len(self._in_hand()) < 2:
            return
        mucked = {holding.player for holding in self.ruling.holdings if holding.out == "mucked"}
        first = self.stacks.index(self.last_raiser) if self.last_raiser else 0
        left = [s for s in self._from(first) if not s.folded and s not in self.tabled]
        for stack in sorted(left, key=lambda s: s.name in mucked or s in self.leaving):
            cards = () if stack in self.leaving else self._shown(stack)
            if final and (stack.name in mucked or stack in self.leaving):
                self.actions.append(f"{self._label(stack)} sm")
            elif final or _known_count(cards) == self.hole_cards:
                self.tabled.add(stack)
                self.actions.append(f"{self._label(stack)} sm {self._padded(cards)}")
            else:
                self.actions.append(f"{self._label(stack)} sm {self._padded(())}")

    # The result.

    def _result(self) -> dict[str, Any]:
        ruling, result = self.ruling, {}
        rakes = [event.amount for event in self.hand.events if isinstance(event, Rake)]
        if ruling.paid is not None:
            won = [ruling.paid.get(stack.name, 0) for stack in self.stacks]
            if min(won) >= 0:
                result["winnings"] = self._amounts(won)
            # Stacks do not follow from awards that are in doubt, or that the house bought.
            cashed_out = any(isinstance(e, CashOut | CashOutBalance) for e in self.hand.events)
            if not cashed_out and ruling.verdict is not Verdict.UNVERIFIED:
                ends = [
                    None if stack.start is None else stack.start - stack.put_in + amount
                    for stack, amount in zip(self.stacks, won, strict=True)
                ]
                if None not in ends:
                    result["finishing_stacks"] = self._amounts(ends)
        return {**result, "_rake": self._amount(sum(rakes)) if rakes else None}


def _when(time: str | None) -> dict[str, Any]:
    """Give the date and time fields. PHH names a zone, and `Etc/GMT` turns the offset's sign."""
    if not time:
        return {}
    moment, zone = datetime.fromisoformat(time), None
    if (offset := moment.utcoffset()) is not None:
        hours, rest = divmod(offset, timedelta(hours=1))
        zone = f"Etc/GMT{-hours:+}" if hours and not rest and -12 <= hours <= 14 else "UTC"
        moment = moment.astimezone(UTC) if zone == "UTC" else moment
    key = "time" if zone else "_local_time"  # With no zone, others would take `time` for UTC.
    clock = {key: moment.time(), "time_zone": zone} if "T" in time else {}
    return {"year": moment.year, "month": moment.month, "day": moment.day, **clock}


def _known_count(cards: Cards) -> int:
    return len(cards) - cards.count(UNKNOWN)


def _if_shipped(house: str) -> str | None:
    try:
        return shipped_house(house).name
    except HouseError:
        return None
