"""Where each street of a stud or draw game begins. No board cards show it."""

from adjudicator.model.events import Action, Board, Event, Muck, Show, Street, Win
from adjudicator.model.floor_events import Push, Say
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.phrase import Phrase

ANY_DRAW = 9  # The value of `the draw` in notes.draw.words.

_OF_THE_PLAY = (
    "bets", "raises", "calls", "checks", "all_in", "completes", "brings_in", "says", "puts_in",
    "puts_in_chips", "catches", "draws", "changes_cards", "stands_pat", "is_given", "upcards",
    "unmarked_cards", "first_cards", "who_opens", "dealer_exposes", "deal_mishap", "exposes",
)  # fmt: skip


def place_named_streets(draft: Draft) -> None:
    """`Ann bets 20 on fifth street` begins that street before the bet, and not after it."""
    for phrase in draft.said("round"):
        told = _clause_before(phrase) if len(phrase.words) > 1 else []
        statements = [each for each in told if each.is_a_statement]
        is_a_heading = phrase.stands_alone and phrase.kinds == ("ROUND",)
        has_play = is_a_heading or draft.said(*_OF_THE_PLAY)
        if not has_play or (statements and not _is_of_the_play(statements[-1])):
            phrase.rule = "moment"  # `Made a flush on sixth`.
        elif statements:
            draft.phrases.remove(phrase)
            is_asked = statements[-1].rule == "who_opens"
            draft.phrases.insert(
                0 if is_asked and _is_first(draft) else draft.phrases.index(told[0]), phrase
            )


def _is_first(draft: Draft) -> bool:
    """`Ann K 9, Ben 5 5. Who opens on fourth?` has been about that street all along."""
    return not draft.said("round", "bets", "calls", "checks", "brings_in", "catches")


def _is_of_the_play(phrase: Phrase) -> bool:
    return phrase.rule in _OF_THE_PLAY or (phrase.rule == "folds" and phrase.stands_alone)


def _clause_before(phrase: Phrase) -> list[Phrase]:
    told: list[Phrase] = []
    earlier = phrase.preceding
    while earlier and not earlier.is_just("COMMA THEN BUT") and "ROUND" not in earlier:
        told.insert(0, earlier)
        earlier = earlier.preceding
    return told


def round_named(draft: Draft, phrase: Phrase) -> int | None:
    """How many rounds come before it. None for `the draw` in a game that has several."""
    assert draft.game
    number, last = phrase.value("ROUND"), len(draft.game.rounds) - 1
    if number == ANY_DRAW:
        number = 1 if last == 1 or "BEFORE" in phrase else None
    elif number > last:
        raise draft.error(phrase, f"{draft.game.name} has only one draw.", "'the draw'")
    return last if number == -1 else number


def street_named(draft: Draft, phrase: Phrase) -> Street | None:
    if "STREET" in phrase:
        return Street(phrase.value("STREET"))
    number = round_named(draft, phrase) if "ROUND" in phrase else None
    return draft.game.streets[number] if draft.game and number is not None else None


class Streets:
    """`reached` counts the rounds before the one under way. One that is passed over has no mark."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.reached = 0
        self.marks: list[Board] = []

    def reach(self, number: int, phrase: Phrase, at: int | None = None) -> None:
        """Begin that round, here or `at` a place among the events."""
        draft = self.draft
        if draft.game and number > self.reached:
            self.reached = number
            self.marks.append(draft.event(phrase, Board, draft.game.streets[number], ()))
            draft.insert(len(draft.hand.events) if at is None else at, self.marks[-1])

    def name(self, number: int, phrase: Phrase) -> None:
        if number < self.reached:
            question = f"'{self.draft.quote(phrase)}' comes after a later round."
            raise self.draft.question(phrase, f"{question} Give them in order.")
        self.reach(number, phrase)

    def before_the_betting(self, mark: Board | None) -> int:
        """The place where the round that begins at `mark` has been dealt, and nobody has acted."""
        events = self.draft.hand.events
        start = self.draft.index(mark) + 1 if mark else 0
        later = (at for at in range(start, len(events)) if _follows_the_deal(events[at]))
        return next(later, len(events))


def _follows_the_deal(event: Event) -> bool:
    return isinstance(event, Action | Say | Push | Board | Show | Muck | Win)
