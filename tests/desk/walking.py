"""Answers a dispute's questions at random, as far as its ruling."""

from adjudicator.batch.referee import Referee
from adjudicator.desk.hearing import hear, table_screen
from adjudicator.desk.situations.at_the_table import ASK, DONE, Step
from adjudicator.desk.situations.deeds import DeedGroup
from adjudicator.desk.situations.questions import SEATS, SKIP, from_parts
from adjudicator.model.cards import DECK

MOST_ANSWERS = 200


def walk(dispute, chance):
    for _ in range(MOST_ANSWERS):
        hearing = hear(Referee(), dispute)
        if not (question := next_question(hearing)):
            return dispute, hearing
        if question.widget == "play":
            so_far = dispute.answers.get(question.key, "")
            answer = any_step(table_screen(Referee(), hearing, question, so_far), chance)
        else:
            answer = question.checked(any_answer(question, chance))
        dispute = dispute.answered({question.key: answer})
    raise AssertionError(f"'{question.text}' keeps coming back, in {hearing.notes}")


def next_question(hearing):
    return hearing.pending or next((question for _, question in hearing.asked), None)


def any_step(screen, chance):
    """Mostly the seat whose turn it is, and mostly a plain action."""
    if chance.random() < 0.2 or not screen.selected:
        screen.chosen = str(chance.choice([*screen.hand.seats * 3, chance.randint(1, 10)]))
    group = chance.choice([screen.group] * 5 + [*DeedGroup])
    offers = [offer for offer in screen.offers(group) if not offer.waits]
    if screen.steps and (not offers or chance.random() < 0.3):
        step = (
            Step(ASK, screen.selected) if screen.choices and chance.random() < 0.2 else Step(DONE)
        )
    elif offers:
        offer, pad = (
            chance.choice(offers),
            chance.choice([(amount(chance), ""), ("", chips(chance))]),
        )
        is_sized = screen.question.deeds[offer.deed].needs_amount or chance.random() < 0.3
        step = Step(offer.deed, offer.seat, *(pad if is_sized else ()))
    else:
        return screen.answer
    return screen.question.after(screen.answer, step)


def amount(chance):
    return chance.choice(["10", "25", "60", "200", "1200"])


def chips(chance):
    return " ".join(chance.choices(["5", "25", "100"], k=chance.randint(1, 3)))


def any_answer(question, chance):
    if question.skip and chance.random() < 0.4:
        return SKIP
    match question.widget:
        case "lineup":
            seats = " ".join(chance.sample(SEATS, chance.randint(2, 5)))
            return from_parts([("in", seats), ("street", chance.choice([*question.streets]))])
        case "choice" | "check" | "draft":
            return chance.choice([*question.options])
        case "seat":
            return chance.choice(question.among)
        case "several" | "seats":
            return " ".join(chance.sample([*question.options], chance.randint(question.least, 2)))
        case "stakes":
            return chance.choice(question.usual)
        case "chips":
            return chips(chance)
        case "cards":
            deck = [card for card in DECK if card not in question.withheld]
            chance.shuffle(deck)
            hands = chance.sample(question.hands, min(len(question.hands), chance.randint(2, 3)))
            rows = (*question.rows, *hands)
            return from_parts((r.key, "".join(deck.pop() for _ in range(r.usual))) for r in rows)
        case "table":
            return chance.choice(["7", "B2", 'The "big" one; pot 9'])
    return amount(chance)
