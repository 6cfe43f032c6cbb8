"""How much may be bet in one round, and who may still raise."""

from adjudicator.engine.betting.blinds import Blinds
from adjudicator.engine.case import Case
from adjudicator.engine.remarks import Breach, Disputed, Remark
from adjudicator.engine.table import NOT_ACTED, Player, Table
from adjudicator.model.asks import Check, Unchecked
from adjudicator.model.events import Action, DeadMoney, StatedPot
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips
from adjudicator.rulebook.games import Opener, Round

_LIMIT, _POT_LIMIT = Structure.LIMIT, Structure.POT_LIMIT  # Python 3.11 is slow to look these up.


class Limits:
    """`level` is the bet to match. `full` is the last one that was a full bet or raise."""

    __slots__ = (
        "bets",
        "blinds",
        "case",
        "fixed",
        "full",
        "level",
        "lifted",
        "remarks",
        "round",
        "sound",
        "step",
        "table",
    )

    def __init__(self, case: Case, table: Table, blinds: Blinds, remarks: list[Remark]) -> None:
        self.case, self.table, self.blinds, self.remarks = case, table, blinds, remarks
        self.fixed = case.hand.structure is _LIMIT

    def open_round(self, betting_round: Round | None) -> None:
        """None is a round that the notes do not name."""
        hand, size = self.case.hand, self.blinds.size
        self.round = betting_round
        self.level = self.full = self.bets = 0
        self.step = size
        self.lifted = False
        self.sound = True  # After one bad bet the sizes that follow it are not further faults.
        if self.fixed:
            big = betting_round is not None and betting_round.big_bet
            self.step = (hand.big_bet or 2 * size) if big else (hand.small_bet or size)
            self.lifted = self._heads_up("starts-heads-up", "becomes-heads-up") or (
                self.case.house.cap_lifted == "two-left" and len(self.table.players) == 2
            )

    def open_with_blinds(self) -> None:
        blinds, house = self.blinds, self.case.house
        self.level = self.full = blinds.size
        self.bets = 1
        if not blinds.big and house.short_big_blind == "either":
            self.full = 0
        elif blinds.big and blinds.big.amount != blinds.size:
            if blinds.big.amount > blinds.size or not self.table.by_name[blinds.big.player].all_in:
                self.level, self.sound = blinds.big.amount, False
            elif house.short_big_blind == "either":
                self.full = blinds.big.amount
        if blinds.straddle and self.table.by_name[blinds.straddle.player].bet > self.level:
            self.remarks.append(Disputed("straddle_raise"))
            self.level = self.table.by_name[blinds.straddle.player].bet
            if self.level >= 2 * blinds.size:
                self.full = self.level
                if not self.fixed and "one-big-blind" not in house.straddle_raise:
                    self.step = self.level

    @property
    def on_the_blinds(self) -> bool:
        return self.round is not None and self.round.opener is Opener.AFTER_THE_BLINDS

    def raise_to(
        self, player: Player, action: Action, to: Chips, all_in: bool, whole: bool
    ) -> Breach | None:
        """Check a bet or raise before its chips go in, and move the level up to it.

        `whole` is whether the betting so far accounts for the pot.
        """
        if self.fixed:
            breach = self._fixed(player, action, to, all_in)
        else:
            breach = self._open(player, action, to, all_in, whole)
        self.sound = self.sound and breach is None
        self.level = max(self.level, to)
        return breach

    def _open(
        self, player: Player, action: Action, to: Chips, all_in: bool, whole: bool
    ) -> Breach | None:
        hand, rule = self.case.hand, self.case.house.minimum_raise
        least = (self.level if rule == "on-top" else self.full) + self.step
        breach = None
        if self.sound:
            # With the structure unstated the game may be limit, where half a bet reopens.
            needs = self.step if hand.structure else self.step // 2
            if player.acted_at != NOT_ACTED:
                breach = self._not_reopened(player, action, needs)
            if not breach and (to < least or to <= self.level) and not all_in:
                breach = self._too_small(player, action, to, max(least, self.level + hand.chip))
        if not breach and hand.structure is _POT_LIMIT and to > least:
            most = self._pot_raise(player, whole)
            if most is not None and to > most:
                breach = self._too_big(action, to, most)
        if to >= least:
            self.full = to
            if rule != "big-blind":
                self.step = max(self.step, to - self.level)
        return breach

    def _fixed(self, player: Player, action: Action, to: Chips, all_in: bool) -> Breach | None:
        hand, house = self.case.hand, self.case.house
        if not self.bets and (not self.step or (self.round is None and to == hand.big_bet)):
            self.step = to
        step, by_the_book = self.step or hand.chip, house.minimum_raise == "on-top"
        least = most = self.full + step
        if not by_the_book:  # Sites differ over a short all-in: some complete it, some add to it.
            nearest_whole_bet = (self.level + step // 2) // step * step
            least = min(least, (self.level // step + 1) * step)
            most = max(self.level, nearest_whole_bet) + step

        breach = self._past_the_cap(action) or self._not_reopened(player, action, (step + 1) // 2)
        if not breach and to > most:
            breach = self._too_big(action, to, most)
        if not breach and to < least and not all_in:
            breach = self._too_small(player, action, to, least)
        if to >= least or (by_the_book and 2 * (to - self.full) >= step):
            self.full = to
            self.bets += 1
        return breach if self.sound else None

    def _past_the_cap(self, action: Action) -> Breach | None:
        raises = self.case.house.limit_raises
        if self.bets > 3:
            self.remarks += (Disputed("limit_raises"), Disputed("cap_lifted"))
        capped = self.bets > raises
        self.lifted = self.lifted or (not capped and self._heads_up("becomes-heads-up"))
        if not capped or self.lifted:
            return None
        message = (
            f"{action.player} made raise number {self.bets}. The cap is a bet and {raises} raises."
        )
        return Breach("raise-cap", action, message, setting="limit_raises")

    def _heads_up(self, *readings: str) -> bool:
        applies = self.case.house.cap_lifted in readings
        return applies and sum(player.can_act for player in self.table.players) <= 2

    def _not_reopened(self, player: Player, action: Action, needs: Chips) -> Breach | None:
        since = self.level - player.acted_at
        if player.acted_at == NOT_ACTED or not 0 < since < needs or self.full > player.acted_at:
            return None
        reopened_by, money = self.case.house.reopened_by, self.case.money
        if reopened_by == "any-raise" or (reopened_by == "first-bet" and not player.acted_at):
            return None
        message = (
            f"{player.name} had acted, and could only call or fold. The bet had gone up by "
            f"{money(since)}, and it takes {money(needs)} to reopen the betting."
        )
        cases = ("limit",) if self.fixed else ()
        return Breach("not-reopened", action, message, cases=cases, setting="reopened_by")

    def _too_small(self, player: Player, action: Action, to: Chips, least: Chips) -> Breach | None:
        rivals = [p for p in self.table.in_hand() if p is not player]
        if rivals and all(not p.can_act or p.bet + p.afford(to + 1) <= to for p in rivals):
            return None  # Nobody could have called any more.
        money, straddle = self.case.money, self.blinds.straddle
        straddled = self.on_the_blinds and straddle and straddle.amount == self.level
        cases = ["limit"] if self.fixed else [] if self.level else ["opening-bet"]
        if self.level and 2 * (to - self.level) < least - self.level:
            cases.append("under-half")
        return Breach(
            "under-raise",
            action,
            f"{player.name} {self._did} {money(to)}. The least allowed was {money(least)}.",
            cases=tuple(cases),
            details={"least": money(least), "call": money(self.level)},
            setting="straddle_raise" if straddled else "minimum_raise",
        )

    def _too_big(self, action: Action, to: Chips, most: Chips) -> Breach:
        money = self.case.money
        return Breach(
            "over-limit",
            action,
            f"{action.player} {self._did} {money(to)}. The most allowed was {money(most)}.",
            cases=("limit",) if self.fixed else (),
            details={"most": money(most), "excess": money(to - most)},
        )

    @property
    def _did(self) -> str:
        return "raised to" if self.level else "bet"

    def _pot_raise(self, player: Player, whole: bool) -> Chips | None:
        """Call, then raise by the pot. None when the record does not give the pot."""
        record = self.case.record
        pot = sum(p.put_in for p in self.table.players)
        pot += sum(dead.amount for dead in record.each(DeadMoney))
        if not whole:
            if not record.has(StatedPot):
                text = "The pot limit (the pot was not given)."
                self.remarks.append(Unchecked(Check.LARGEST_BET, text))
                return None
            pot += sum(stated.amount for stated in record.each(StatedPot))
        if self.on_the_blinds and self.blinds.big:
            self.remarks.append(Disputed("preflop_pot"))
            pot += max(self._made_up(reading, player) for reading in self.case.house.preflop_pot)
        return 2 * self.level - player.bet + pot

    def _made_up(self, reading: str, player: Player) -> Chips:
        """What a reading adds to the pot by counting the blinds for more than was posted."""
        if reading == "as-posted":
            return 0
        blinds = self.blinds
        posted = blinds.small.amount if blinds.small else blinds.size // 2
        small = blinds.size if reading == "small-as-big" else self.case.hand.small_blind or posted
        extra = 0 if blinds.small else small
        for post, counts_as in ((blinds.small, small), (blinds.big, blinds.size)):
            if post and post.player != player.name:
                extra += max(0, counts_as - self.table.by_name[post.player].bet)
        return extra
