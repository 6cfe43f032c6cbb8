"""What the engine decides about one hand. Reports word it; they add nothing to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from adjudicator.model.asks import Ask, Unchecked
from adjudicator.model.cards import Cards
from adjudicator.model.events import Verb
from adjudicator.model.hand import Problem, Seat, Situation, Structure
from adjudicator.model.money import WHOLE, Chips, show_amount
from adjudicator.model.queries import Reply
from adjudicator.model.table_view import Choices, TableView


class Verdict(StrEnum):
    CLEAN = "clean"
    VIOLATION = "violation"
    UNVERIFIED = "unverified"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"


class Answer(StrEnum):
    STANDS = "STANDS"
    PAY_IT = "PAY IT"
    CORRECT_IT = "CORRECT IT"
    NEED_A_FACT = "NEED A FACT"
    FLOORS_CALL = "FLOOR'S CALL"
    # For a hand that gets no ruling at all.
    CANNOT_READ = "CANNOT READ"
    NOT_COVERED = "NOT COVERED"


class Severity(StrEnum):
    VIOLATION = "violation"
    NOTE = "note"


class Half(StrEnum):
    HIGH = "high"
    LOW = "low"


class Citation(Struct, frozen=True):
    source: str
    section: str
    holds: str = ""  # What the rule says, in a line of our own.

    def __str__(self) -> str:
        return f"{self.source}, {self.section}" if self.section else self.source


class Finding(Struct, frozen=True):
    """A breach as the ruling gives it: where it is, its remedy, and the rules behind it."""

    rule: str
    severity: Severity
    player: str | None
    line: int
    column: int
    width: int
    message: str
    remedy: str
    citations: tuple[Citation, ...]
    stands: bool = False  # It is too late to put it right.
    cases: tuple[str, ...] = ()  # Those of its rule that apply, the narrowest last.
    details: dict[str, str] = {}  # For its wordings.


class Reason(Struct, frozen=True):
    """A rule that shaped the award without anyone breaking it."""

    message: str
    citations: tuple[Citation, ...]
    principle: str = ""
    details: dict[str, str] = {}  # For its wordings.


class Binding(NamedTuple):
    """What a player is held to. `amount` is the round's total, or None if theirs to choose.

    `change` is what they must add to the chips that they put out, or take back if negative.
    """

    player: str
    action: Verb
    amount: Chips | None
    change: Chips = 0
    all_in: bool = False  # For a stack that the notes do not give.


def binding_in_words(binding: Binding, chip: Chips) -> str:
    player, action, amount = binding[:3]
    if action in (Verb.CHECK, Verb.FOLD):
        return f"{player} {action}"
    if binding.all_in:
        return f"{player} is all-in"
    if amount is None and action is Verb.CALL:
        return f"{player} calls, whatever the amount"
    if amount is None:
        return f"{player} must {action.name.lower()}, and names the amount"
    return f"{player} {action} {show_amount(amount, chip)}"


class Surplus(StrEnum):
    """Why chips go back to the player who put them out."""

    UNCALLED = "uncalled"
    CHANGE = "change"  # Whatever was put out beyond the action that binds.
    RELEASED = "released"  # An action that does not bind at all.


class Return(NamedTuple):
    """Chips that go back without being won. Those that are `pending` are still on the felt."""

    player: str
    amount: Chips
    surplus: Surplus
    pending: bool


class PotRaise(NamedTuple):
    """How a pot-sized bet or raise is counted. `faced` and `total` are totals for the round."""

    player: str
    faced: Chips
    to_call: Chips
    total: Chips


class Award(Struct, gc=False):
    player: str
    half: Half
    amount: Chips
    board: int = 0


class Pot(Struct, gc=False):
    """A pot. `eligible` have chips in it and did not fold. Undecided, it has no awards."""

    amount: Chips
    eligible: tuple[str, ...]
    awards: list[Award] = []


class Transfer(Struct, frozen=True):
    """Chips to move. None for either party is the house."""

    payer: str | None
    payee: str | None
    amount: Chips


class Alternative(Struct, frozen=True):
    """How the hand comes out under another published reading, or one option of a floor's call.

    If the floor picks an option, its `corrections`, `changes` and `steps` carry it out.
    """

    reading: str
    outcome: str
    due: dict[str, Chips]
    citations: tuple[Citation, ...]
    principle: str = ""
    details: dict[str, str] = {}
    corrections: tuple[Transfer, ...] = ()
    steps: tuple[str, ...] = ()
    changes: dict[str, Chips] = {}  # Each as in a `Binding`.

    @property
    def returned(self) -> dict[str, Chips]:
        return {name: -change for name, change in self.changes.items() if change < 0}


class BestHand(Struct, frozen=True):
    """What a hand plays for one half of one board. With no `five`, it has no such hand."""

    half: Half
    name: str
    five: Cards = ()
    board: int = 0


@dataclass(slots=True)
class Holding:
    """A hand at the showdown. `out` says why it does not play, such as `dead` or `mucked`."""

    player: str
    cards: Cards
    out: str | None = None
    tabled: bool = True  # If not, the record knows the cards but the other players do not.
    # Picking the five cards costs far more than valuing them, and an audit seldom shows them.
    read: Callable[[], list[BestHand]] = field(default=list, compare=False, repr=False)

    @property
    def best(self) -> list[BestHand]:
        return self.read()


class WagerResult(Struct, frozen=True):
    """One line of a No Flop Pineapple settlement. `net` is signed."""

    player: str
    wager: str
    stake: Chips
    net: Chips
    why: str


class Ruling(Struct):
    """All that is decided about one hand. Amounts are hundredths, and `paid` is None if unpaid."""

    source: str
    line: int
    hand: str | None
    site: str
    game: str | None
    betting: Structure | None
    house: str
    text: str
    chip: Chips = WHOLE
    currency: str | None = None
    tournament: bool = False
    table: str | None = None
    time: str | None = None

    verdict: Verdict = Verdict.CLEAN
    answer: Answer = Answer.STANDS
    floor_call: bool = False
    in_progress: bool = False
    void: bool = False
    cancelled: bool = False  # Void because it was never played.
    problem: Problem | None = None
    understood: str = ""  # Notes only: the facts that were read, as plain notes on one line.
    passed_over: list[str] = []  # The free words that gave no fact.
    if_confirmed: "Ruling | None" = None  # Free words only: the ruling on `understood`.
    situations: tuple[Situation, ...] = ()  # Free words only.
    findings: list[Finding] = []

    binds: tuple[Binding, ...] = ()
    pot_raise: PotRaise | None = None  # If a bet was sized by the pot, or cut back to it.
    reply: Choices | Reply | None = None  # To `What can Ann do?`, or to a query.
    table_view: TableView | None = None  # If the notes say who is still in.
    substantial_action: bool | None = None  # If the ruling turned on it.

    boards: list[Cards] = []
    upcards: Cards = ()  # Of a stud hand in play. Like the boards, they are no secret.
    holdings: list[Holding] = []
    dead: tuple[str, ...] = ()  # By a ruling, not by their own fold.
    pots: list[Pot] = []
    pot_known: bool = True  # Without an amount, `pots` says only who wins, in a nominal pot.
    wagers: list[WagerResult] = []
    rake: Chips = 0
    excess_rake: Chips = 0  # Taken on top of that, and to be given back.
    big_blind: Chips = 0  # Or 0, if the record does not give it.
    anonymous: bool = False  # The names are positions, and not people.
    seats: Sequence[Seat] = ()
    put_in: dict[str, Chips] = {}  # If every chip is accounted for.
    due: dict[str, Chips] = {}
    paid: dict[str, Chips] | None = None
    corrections: list[Transfer] = []
    suspected: Sequence[Transfer] = ()  # Owed if the record is true, which is not proved.
    returns: Sequence[Return] = ()  # Not worked out for a logged hand with nothing wrong.
    mistakes: tuple[str, ...] = ()

    reasons: list[Reason] = []
    assumptions: list[str] = []
    unchecked: list[Unchecked] = []
    asks: list[Ask] = []
    alternatives: tuple[Alternative, ...] = ()
    options: tuple[Alternative, ...] = ()
    steps: tuple[str, ...] = ()
    time_to_dispute: Reason | None = None
    too_late: bool = False

    @property
    def violations(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.VIOLATION]

    @property
    def returned(self) -> dict[str, Chips]:
        """All the chips that go back without being won, by player."""
        totals: dict[str, Chips] = {}
        for back in self.returns:
            if back.amount:
                totals[back.player] = totals.get(back.player, 0) + back.amount
        return totals

    @property
    def questions(self) -> list[str]:
        return [ask.in_full for ask in self.asks]

    @property
    def not_checked(self) -> list[str]:
        return [unchecked.text for unchecked in self.unchecked]

    @property
    def hand_names(self) -> dict[str, str]:
        """No Flop Pineapple only: each four-card hand."""
        return {h.player: best.name for h in self.holdings if self.wagers for best in h.best}

    @property
    def effect(self) -> tuple[object, ...]:
        """All that it would change at the table. Two rulings with the same effect agree."""
        winners = {award.player for pot in self.pots for award in pot.awards}
        due = {player: amount for player, amount in self.due.items() if amount}
        violations = [(f.rule, f.player, f.stands) for f in self.violations]
        binds = [binding[:3] for binding in self.binds]
        options = [option.reading for option in self.options]
        waits = self.problem or self.answer is Answer.NEED_A_FACT
        reply = self.reply and self.reply[:5]
        uncalled = [back[:2] for back in self.returns if back.surplus is Surplus.UNCALLED]
        chips = due, self.corrections, uncalled
        return chips, winners, violations, binds, self.dead, options, reply, bool(waits)

    def money(self, amount: Chips) -> str:
        """Write an amount as a decimal string, with the places that this hand's chips need."""
        return show_amount(amount, self.chip)
