"""Asks a situation's questions at a terminal. They are the ones that the phone page asks."""

from collections.abc import Callable, Mapping

from adjudicator.desk.situations import SITUATIONS, Situation
from adjudicator.desk.situations.questions import (
    SKIP,
    AnswerError,
    CardRows,
    ChipStack,
    Choice,
    Question,
    Seat,
    Several,
    Stakes,
    from_parts,
)
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.report.terminal.page import Page

NUMBERED = {str(number): each for number, each in enumerate(SITUATIONS.values(), 1)}

_HOW_TO_TYPE: dict[type[Question], str] = {
    Seat: "Type the seat's number.",
    Several: "Type their seat numbers, such as 2 5.",
    Stakes: "Type both, such as 2/5.",
    ChipStack: "Type each chip, such as 100 25 25.",
    CardRows: "Type cards like this: Ah Td.",
}


class BackError(Exception):
    """The floor typed 'back'."""


def list_situations(page: Page) -> None:
    page.say("What happened?", style="bold")
    for number, situation in NUMBERED.items():
        page.say(situation.title, f"{number:>3}.", 5)


def guide(situation: Situation, page: Page, read: Callable[[str], str]) -> str:
    """The notes, on one line. Going back from the first question raises BackError."""
    answers: dict[str, str] = {}
    while question := _next(sheet := situation.sheet(answers), answers):
        try:
            answers[question.key] = _ask(question, page, read)
        except BackError:
            if not answers:
                raise
            answers.popitem()
    return sheet.notes.replace("\n", "; ")


def _next(sheet: Sheet, answers: Mapping[str, str]) -> Question | None:
    """Of the facts that the page only offers, the payment alone is worth a question."""
    unpaid = (q for q, _ in sheet.entries if q.key == "paid" and q.key not in answers)
    return sheet.pending or next(unpaid, None)


def _ask(question: Question, page: Page, read: Callable[[str], str]) -> str:
    page.gap()
    page.say(question.text, style="bold")
    if isinstance(question, Choice):
        for number, words in enumerate(question.options.values(), 1):
            page.say(words, f"{number:3}.", 5)
    skip = f"Enter for '{question.skip}'." if question.skip else ""
    how = _HOW_TO_TYPE.get(type(question), "")
    page.say(" ".join(filter(None, (question.hint, how, skip))), style="dim")
    while True:
        page.print()
        try:
            return question.checked(_typed(question, read) or SKIP * bool(question.skip))
        except AnswerError as error:
            page.say(str(error))


def _typed(question: Question, read: Callable[[str], str]) -> str:
    if isinstance(question, CardRows):
        return _typed_cards(question, read)
    typed = read(question.label)
    if isinstance(question, Choice):
        for number, (value, words) in enumerate(question.options.items(), 1):
            if typed.casefold() in (str(number), words.casefold()):
                return value
    return typed.replace(",", " ") if isinstance(question, Several) else typed


def _typed_cards(question: CardRows, read: Callable[[str], str]) -> str:
    rows = {row.key: read(row.label) for row in question.rows}
    hands = {hand.key: hand for hand in question.hands}
    while hands and (seat := read("Seat number (Enter if that is all)")):
        if seat in hands:
            rows[seat] = read(hands[seat].label)
    return from_parts(rows.items())
