"""Rules on the discards: whether, when, how many and which."""

from typing import NamedTuple

from adjudicator.engine.docket import FLOOR_DISCRETION
from adjudicator.engine.table import Player, Table
from adjudicator.engine.timeline import Throw, Timeline
from adjudicator.model.cards import UNKNOWN, show_cards, strangers
from adjudicator.model.events import Board, Event, Forced, Post, Street
from adjudicator.model.words import counted
from adjudicator.rulebook.games import Game

_WRONG_COUNT = "WLA 110; WT 108"


def foul_sources(game: Game) -> str:
    """The game's own rule on its cards, read with the rule that a wrong count is dead."""
    return game.source if game.banked else f"{game.source}; {_WRONG_COUNT}"


class Moment(NamedTuple):
    street: Street
    before_betting: bool
    sources: str

    def __str__(self) -> str:
        return f"{'before' if self.before_betting else 'after'} the {self.street.label} betting"

    def fault(self, throw: Throw) -> str | None:
        if throw.street is None:
            return None
        if throw.street != self.street:
            return "early-discard" if throw.street < self.street else "missed-discard"
        if self.before_betting:
            return "late-discard" if throw.after_betting_began else None
        return "early-discard" if throw.before_own_action else None


def moment_of(table: Table, timeline: Timeline) -> Moment | None:
    """The house's usual moment, or another that it accepts if the whole table used that."""
    moments = _accepted_moments(table)
    if len(moments) < 2:
        return moments[0] if moments else None
    last_street = max(moment.street for moment in moments)
    throws = [
        throw
        for throw in timeline.throws
        if throw.street is not None and throw.street <= last_street and not throw.after_folding
    ]
    if not throws:
        return next(moment for moment in moments if moment.street == last_street)
    for moment in moments:
        if not any(map(moment.fault, throws)):
            if moment is not moments[0]:
                table.docket.assume(
                    f"The whole table discarded {moment}, which this house accepts."
                )
            return moment
    latest = max(throw.street or Street.PREFLOP for throw in throws)
    return next(moment for moment in moments if moment.street >= latest)


def _accepted_moments(table: Table) -> list[Moment]:
    game, house = table.game, table.house
    street, setting = game.discard_street, game.discard_setting
    if street is None:
        return []
    if setting is None:
        return [Moment(street, False, game.source)]
    # A log does not announce a bomb pot, but antes with no blinds are one.
    antes_only = {post.kind for post in table.each(Post)} == {
        Forced.ANTE
    } and not table.hand.partial
    if (table.hand.bomb_pot or antes_only) and street is Street.PREFLOP:
        table.docket.turns_on("bomb_pot_discard")
        sources = house.sources["bomb_pot_discard"]
        return [
            Moment(Street.FLOP if reading == "with-flop" else street, True, sources)
            for reading in house.bomb_pot_discard
        ]
    table.docket.turns_on(setting)
    return [
        Moment(street, reading == "before-betting", house.sources[setting])
        for reading in getattr(house, setting)
        if reading != "none"
    ]


class Discards:
    def __init__(self, table: Table, timeline: Timeline, moment: Moment | None) -> None:
        self.table, self.timeline, self.moment = table, timeline, moment
        self.docket, self.game = table.docket, table.game
        self.foul = foul_sources(self.game)

    def review(self) -> None:
        holding_on: list[tuple[Player, Event, str]] = []
        for player in self.table.players:
            throws = self._allowed(player, self.timeline.of(player.name))
            for throw in throws:
                self._take(player, throw)
            if self.moment is None or player.fouled:
                continue
            if evidence := self._still_holding(player, throws, self.moment):
                holding_on.append((player, *evidence))
            elif throws:
                self._judge(player, throws, self.moment)
        if self.moment and holding_on and not self._dealer_error(holding_on, self.moment):
            for player, at, message in holding_on:
                player.fouled = True
                rule = "Everyone discards, all-in or not." if player.all_in else ""
                self.docket.find(
                    "missed-discard", at, f"{message} {rule}".strip(), sources=self.foul
                )

    def _allowed(self, player: Player, throws: list[Throw]) -> list[Throw]:
        name = player.name
        if throws and not self.game.discards:
            player.fouled = True
            message = f"{name} discarded, and {self.game.name} has no discard."
            self.docket.find("discard-not-allowed", throws[0].event, message, sources=self.foul)
        elif throws and self.moment is None:
            self.docket.find(
                "discard-not-allowed",
                throws[0].event,
                f"{name} discarded, and here {self.game.name} keeps every card.",
                sources=self.table.house.sources[self.game.discard_setting or ""],
                remedy="The hand lives and the card is gone (house policy).",
                steps=(f"Leave the card in the muck. {name} plays on with the rest.",),
            )
        elif late := [throw for throw in throws if throw.after_folding]:
            self.docket.find(
                "discard-not-allowed",
                late[0].event,
                f"{name} discarded after folding.",
                remedy="The hand was already dead, and nothing changes.",
                steps=(f"Muck all of {name}'s cards, face down, and play on.",),
            )
        return [throw for throw in throws if not throw.after_folding]

    def _take(self, player: Player, throw: Throw) -> None:
        event = throw.event
        count = event.count or len(event.cards) or self.game.discards or 1
        cards = event.cards
        if player.dealt and strangers(cards, player.dealt):
            message = (
                f"{player.name} is recorded as discarding a card that {player.name} was not dealt."
            )
            self.docket.find("discard-not-held", event, message)
            cards = ()
        player.discarded += cards + (UNKNOWN,) * (count - len(cards))
        if event.exposed:
            what = show_cards(event.cards) or "a card"
            self.docket.find("discard-exposed", event, f"{player.name} discarded {what} face up.")

    def _passed(self, player: Player, moment: Moment) -> bool:
        """Whether the player was still in when the card after the discard came."""
        table = self.table
        if player.folded:
            return player.folded_on is not None and player.folded_on > moment.street
        at_showdown = bool(player.shown) and not table.each(Board) and not table.betting_complete
        return table.street > moment.street or at_showdown

    def _still_holding(
        self, player: Player, throws: list[Throw], moment: Moment
    ) -> tuple[Event, str] | None:
        """The proof, if there is any, that the player kept every card past the next one."""
        name = player.name
        if self.game.discard_optional:
            return None
        card = Street(moment.street + 1 + self.game.banked).label
        if throws:
            if moment.fault(throws[0]) == "missed-discard":
                return throws[0].event, f"{name} did not discard until after the {card}."
        elif name in self.timeline.refusals:
            if self._passed(player, moment):
                return self.timeline.refusals[
                    name
                ], f"{name} had not discarded when the {card} came."
            self.docket.steps.append(f"Have {name} discard, face down, before the {card} is dealt.")
        elif (
            player.show
            and len(player.shown) == self.table.hole_cards
            and self._passed(player, moment)
        ):
            return player.show, f"{name} still had {counted(len(player.shown), 'card')}."
        return None

    def _judge(self, player: Player, throws: list[Throw], moment: Moment) -> None:
        name, wanted, thrown = player.name, self.game.discards, len(player.discarded)
        in_time = sum(
            throw.event.count or len(throw.event.cards) or wanted
            for throw in throws
            if moment.fault(throw) != "missed-discard"
        )
        if thrown > wanted or (in_time < wanted and self._passed(player, moment)):
            player.fouled = True
            count = thrown if thrown > wanted else in_time
            message = f"{name} discarded {counted(count, 'card')}, not {counted(wanted, 'card')}."
            self.docket.find("discard-count", throws[-1].event, message, sources=self.foul)
        elif thrown < wanted and not player.folded:
            self.docket.steps.append(f"Have {name} finish the discard before the next card.")
        elif not self.game.banked:
            for throw in throws:
                if fault := moment.fault(throw):
                    when = "early" if fault == "early-discard" else "late"
                    message = f"{name} discarded {when}. The discard comes {moment}."
                    sources = f"{moment.sources}; {FLOOR_DISCRETION}"
                    self.docket.find(fault, throw.event, message, sources=sources)
                    break

    def _dealer_error(self, holding_on: list[tuple[Player, Event, str]], moment: Moment) -> bool:
        """If nobody at all had discarded, the card came too soon and no hand is to blame."""
        table = self.table
        due = [player for player in table.players if self._passed(player, moment)]
        card = next((b for b in table.each(Board) if b.street and b.street > moment.street), None)
        # Hands shown at the end say nothing of the players who had dropped out on the way.
        whole_table = table.betting_complete or all(at is not p.show for p, at, _ in holding_on)
        if len(holding_on) < max(2, len(due)) or not whole_table:
            return False
        if any(moment.fault(throw) != "missed-discard" for throw in self.timeline.throws):
            return False
        table.board_in_doubt = table.nobody_discarded = True
        if not any(finding.rule == "premature-board" for finding in self.docket.ruling.findings):
            label = Street(moment.street + 1 + self.game.banked).label
            self.docket.find(
                "premature-board",
                card or next(iter(table.each(Board)), holding_on[0][1]),
                f"The {label} was dealt before anyone had discarded. That is the dealer's error, "
                "and no hand is dead. No book covers it: the nearest rule is on early cards.",
            )
        return True
