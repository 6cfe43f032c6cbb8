"""Logged hands with one thing changed at random, for tests that hear a hand in two ways."""

from random import Random

from adjudicator.model.copies import replace
from adjudicator.model.events import Action, Verb
from adjudicator.model.hand import Structure


def with_one_change(hand, random):
    """An event is lost, repeated, moved or altered, or the table is."""
    events, seats = list(hand.events), list(hand.seats)
    place, seat = random.randrange(len(events)), random.randrange(len(seats))
    event, names = events[place], [each.player for each in seats]
    amounts = [e.amount for e in events if getattr(e, "amount", 0)] or [1]
    amount = max(1, random.choice(amounts) + random.choice([-1, 0, 1, random.choice(amounts)]))
    cards = [card for e in events for card in getattr(e, "cards", ())] or ["As"]
    match random.choice(["lose", "repeat", "move", "alter", "alter", "stack", "button", "limit"]):
        case "lose":
            del events[place]
        case "repeat":
            events.insert(place, replace(event))
        case "move":
            events.insert(max(0, place - random.randint(1, 3)), events.pop(place))
        case "alter":
            choices = {"player": names, "amount": [amount], "all_in": [True, False]}
            choices["verb"] = list(Verb) if isinstance(event, Action) else []
            choices["cards"] = [(card, *getattr(event, "cards", ())[1:]) for card in cards]
            field = random.choice([name for name in choices if hasattr(event, name)])
            events[place] = replace(event, **{field: random.choice(choices[field])})
        case "stack":
            seats[seat] = replace(seats[seat], stack=amount)
        case "button":
            return replace(hand, button=seats[seat].number)
        case "limit":
            return replace(hand, structure=Structure.POT_LIMIT)
    return replace(hand, events=events, seats=seats)


def changed(hands, times, seed=0):
    random = Random(seed)
    whole = [hand for hand in hands if hand.events and hand.seats and not hand.problem]
    return [with_one_change(hand, random) for hand in whole for _ in range(times)]
