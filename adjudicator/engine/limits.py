"""How much may be bet in one round, and who may still raise."""

from adjudicator.engine.blinds import Blinds
from adjudicator.engine.table import NOT_ACTED, Player, Table
from adjudicator.model.events import Action, DeadMoney, StatedPot, Street
from adjudicator.model.hand import Structure
from adjudicator.model.money import Chips

_MINIMUM_BET = "WLA 132; WT24 §VIII"
_FIXED_SIZE = "WLA 142; TDA 52-A/54-A; WT 90.e.1"
_HALF_BET = "WLA 133; TDA 47-B/49-B"
_FIXED_MAXIMUM = "POLICY the posted limit; WLA 52; TDA 1/1"
_POT_MAXIMUM = "WLA §VII, No Limit and Pot-Limit; WLA 188 and 189; TDA 52-B/54-B; WT 90.e.2"


class Limits:
    """`level` is the bet to match. `full` is the last one that was a full bet or raise."""

    __slots__ = ("bets", "blinds", "full", "level", "lifted", "sound", "step", "street", "table")

    def __init__(self, table: Table, blinds: Blinds, street: Street | None) -> None:
        """`street` is None when notes leave it unsaid."""
        self.table, self.blinds, self.street = table, blinds, street
        self.level = self.full = self.bets = 0
        self.step = blinds.size
        self.lifted = False
        self.sound = True  # After one bad bet the sizes that follow it are not further faults.
        if table.hand.structure is Structure.LIMIT:
            if street is not None and street >= Street.TURN:
                self.step = table.hand.big_bet or 2 * blinds.size
            else:
                self.step = table.hand.small_bet or blinds.size
            self.lifted = self._heads_up("starts-heads-up", "becomes-heads-up") or (
                table.house.cap_lifted == "two-left" and len(table.players) == 2
            )

    def open_with_blinds(self) -> None:
        blinds, house = self.blinds, self.table.house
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
            self.table.docket.turns_on("straddle_raise")
            self.level = self.table.by_name[blinds.straddle.player].bet
            if self.level >= 2 * blinds.size:
                self.full = self.level
                fixed = self.table.hand.structure is Structure.LIMIT
                if not fixed and "one-big-blind" not in house.straddle_raise:
                    self.step = self.level

    def raise_to(self, player: Player, action: Action, to: Chips, all_in: bool) -> None:
        """Check a bet or raise before its chips go in, and move the level up to it."""
        if self.table.hand.structure is Structure.LIMIT:
            self._fixed(player, action, to, all_in)
        else:
            self._open(player, action, to, all_in)
        self.level = max(self.level, to)

    def _open(self, player: Player, action: Action, to: Chips, all_in: bool) -> None:
        table, rule = self.table, self.table.house.minimum_raise
        least = (self.level if rule == "on-top" else self.full) + self.step
        if self.sound:
            # With the structure unstated the game may be limit, where half a bet reopens.
            self._check_reopened(
                player, action, self.step if table.hand.structure else self.step // 2
            )
        if self.sound and (to < least or to <= self.level) and not all_in:
            sources = table.house.sources["minimum_raise"] if self.level else _MINIMUM_BET
            if (
                self.street is Street.PREFLOP
                and (straddle := self.blinds.straddle)
                and straddle.amount == self.level
            ):
                sources = table.house.sources["straddle_raise"]
            self._too_small(player, action, to, max(least, self.level + table.hand.chip), sources)
        if table.hand.structure is Structure.POT_LIMIT and to > least:
            most = self._pot_raise(player)
            if most is not None and to > most:
                self._too_big(action, to, most, _POT_MAXIMUM)
        if to >= least:
            self.full = to
            if rule != "big-blind":
                self.step = max(self.step, to - self.level)

    def _fixed(self, player: Player, action: Action, to: Chips, all_in: bool) -> None:
        table = self.table
        if not self.bets and (not self.step or (self.street is None and to == table.hand.big_bet)):
            self.step = to
        step, by_the_book = self.step or table.hand.chip, table.house.minimum_raise == "on-top"
        least = most = self.full + step
        if not by_the_book:  # Sites differ over a short all-in: some complete it, some add to it.
            nearest_whole_bet = (self.level + step // 2) // step * step
            least = min(least, (self.level // step + 1) * step)
            most = max(self.level, nearest_whole_bet) + step

        capped = self.bets > table.house.limit_raises
        if self.bets > 3:
            table.docket.turns_on("limit_raises")
            table.docket.turns_on("cap_lifted")
        self.lifted = self.lifted or (not capped and self._heads_up("becomes-heads-up"))
        if self.sound and capped and not self.lifted:
            self.sound = False
            message = (
                f"{player.name} made raise number {self.bets}. "
                f"The cap is a bet and {table.house.limit_raises} raises."
            )
            table.docket.find(
                "raise-cap", action, message, sources=table.house.sources["limit_raises"]
            )
        if self.sound:
            self._check_reopened(player, action, (step + 1) // 2, _HALF_BET)
        if self.sound and to > most:
            self._too_big(action, to, most, _FIXED_MAXIMUM)
        if self.sound and to < least and not all_in:
            self._too_small(player, action, to, least, _FIXED_SIZE)
        if to >= least or (by_the_book and 2 * (to - self.full) >= step):
            self.full = to
            self.bets += 1

    def _heads_up(self, *readings: str) -> bool:
        table = self.table
        return (
            table.house.cap_lifted in readings
            and sum(not p.folded and not p.all_in for p in table.players) <= 2
        )

    def _check_reopened(
        self, player: Player, action: Action, needs: Chips, sources: str = ""
    ) -> None:
        since = self.level - player.acted_at
        if (
            player.acted_at == NOT_ACTED
            or since >= needs
            or since <= 0
            or self.full > player.acted_at
        ):
            return
        house, money = self.table.house, self.table.docket.money
        if house.reopened_by == "any-raise" or (
            house.reopened_by == "first-bet" and not player.acted_at
        ):
            return
        self.sound = False
        message = (
            f"{player.name} had acted, and could only call or fold. The bet had gone up by "
            f"{money(since)}, and it takes {money(needs)} to reopen the betting."
        )
        sources = sources or house.sources["reopened_by"]
        self.table.docket.find("not-reopened", action, message, sources=sources)

    def _too_small(
        self, player: Player, action: Action, to: Chips, least: Chips, sources: str
    ) -> None:
        rivals = [p for p in self.table.in_hand() if p is not player]
        if rivals and all(
            p.all_in or (p.stack is not None and p.stack - p.put_in + p.bet <= to) for p in rivals
        ):
            return  # Nobody could have called any more.
        self.sound = False
        docket, name = self.table.docket, player.name
        money = docket.money
        if self.level and 2 * (to - self.level) < least - self.level:
            first = (
                f"It is less than half a raise, so {name} only calls {money(self.level)}. "
                f"If {name} said 'raise', make it {money(least)}."
            )
        else:
            first = f"Have {name} make it exactly {money(least)}."
        steps = (first, "Correct any calls of the short amount to match.", "Play on from there.")
        message = f"{name} {self._did} {money(to)}. The least allowed was {money(least)}."
        docket.find("under-raise", action, message, sources=sources, steps=steps)

    def _too_big(self, action: Action, to: Chips, most: Chips, sources: str) -> None:
        self.sound = False
        money = self.table.docket.money
        steps = (
            f"Cut {action.player}'s bet back to {money(most)} and return the {money(to - most)}.",
            "Correct any calls of it to match.",
            "Play on from there.",
        )
        message = f"{action.player} {self._did} {money(to)}. The most allowed was {money(most)}."
        self.table.docket.find("over-limit", action, message, sources=sources, steps=steps)

    @property
    def _did(self) -> str:
        return "raised to" if self.level else "bet"

    def _pot_raise(self, player: Player) -> Chips | None:
        """Call, then raise by the pot. None when the record does not give the pot."""
        table = self.table
        pot = sum(p.put_in for p in table.players) + sum(d.amount for d in table.each(DeadMoney))
        if not table.betting_complete:
            if not table.each(StatedPot):
                table.docket.pass_over("The pot limit (the pot was not given).")
                return None
            pot += sum(stated.amount for stated in table.each(StatedPot))
        if self.street is Street.PREFLOP and self.blinds.big:
            table.docket.turns_on("preflop_pot")
            pot += max(self._made_up(reading, player) for reading in table.house.preflop_pot)
        return 2 * self.level - player.bet + pot

    def _made_up(self, reading: str, player: Player) -> Chips:
        """What a reading adds to the pot by counting the blinds for more than was posted."""
        if reading == "as-posted":
            return 0
        blinds, table = self.blinds, self.table
        half = table.hand.small_blind or (blinds.small.amount if blinds.small else blinds.size // 2)
        small = blinds.size if reading == "small-as-big" else half
        extra = 0 if blinds.small else small
        for post, counts_as in ((blinds.small, small), (blinds.big, blinds.size)):
            if post and post.player != player.name:
                extra += max(0, counts_as - table.by_name[post.player].bet)
        return extra
