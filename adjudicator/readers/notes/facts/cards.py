"""The cards that a phrase names, however they are worded."""

from collections.abc import Collection

from adjudicator.model.cards import Card, Cards
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrases import Phrase
from adjudicator.readers.notes.words.word import Word


def cards_in(draft: Draft, phrase: Phrase, usual: Collection[int] = ()) -> Cards:
    """`a` is an article if that leaves a `usual` number of cards, and otherwise an ace."""
    parts = phrase.part("cards")
    without = [(kind, word) for kind, word in parts if "MAY_BE_ARTICLE" not in word]
    if len(without) < len(parts) and len(cards := _cards(without)) in usual:
        return cards
    cards = _cards(parts)
    if any(kind == "CARDS" for kind, _ in parts):
        for number, (kind, word) in enumerate(parts):
            suited = any(kind in ("SUIT", "OF") for kind, _ in parts[number + 1 : number + 2])
            if kind == "RANKS" and word.text.isdigit() and not suited:
                message = (
                    f"'{word.text}' has no suit. If it is chips put in, write 'in {word.text}'."
                )
                raise draft.error(word, message, "a card with its suit")
    return cards


def _cards(parts: list[tuple[str, Word]]) -> Cards:
    cards: list[Card] = []
    last = 0
    suitless, colour, is_a_pair = 0, "??", False  # `suitless` is where a suit would reach back to.
    for kind, word in parts:
        value = word.senses[kind]
        if kind in ("RANKS", "NICKNAME"):
            last = len(cards)
        match kind:
            case "POCKET" | "PAIR_OF":
                is_a_pair = True
            case "COLOUR":
                colour = value
            case "PAIR" | "PLURAL":
                cards += [value + suit for suit in colour]
            case "NICKNAME":
                cards += [rank + "?" for rank in value]
            case "RANKS" | "CARDS":
                cards += value * (2 if is_a_pair and len(value) == 1 else 1)
            case "SUIT":  # `ace king of hearts` is two hearts. `K 9 5 3 2 of hearts` is one.
                first = suitless if len(cards) - suitless == 2 else last
                if len({card[0] for card in cards[first:]}) < len(cards) - first:
                    first = len(cards) - 1
                cards[first:] = [card[0] + value for card in cards[first:]]
        if kind in ("PAIR", "PLURAL", "RANKS", "CARDS", "NICKNAME"):
            colour, is_a_pair = "??", False
        if kind not in ("RANKS", "NICKNAME", "OF", "IN", "SUITED"):
            suitless = len(cards)
    return tuple(cards)


def span_of_cards(phrase: Phrase) -> Stretch:
    parts = phrase.part("cards")
    return Stretch(parts[0][1].start, parts[-1][1].end) if parts else phrase.whole


def is_one_list(phrase: Phrase) -> bool:
    """Whether the cards are written all alike, so that none can belong to what comes next."""
    parts = phrase.part("cards")
    cards = [word for kind, word in parts if kind in ("CARDS", "RANKS", "PAIR", "NICKNAME")]
    kinds = [kind for kind, _ in parts]
    if len(cards) == 1:
        return True
    one_by_one = all(word.card_count == 1 for word in cards)
    evenly = kinds.count("COMMA") in (0, len(cards) - 2, len(cards) - 1) and kinds.count("AND") < 2
    suited = kinds.count("CARDS") + kinds.count("SUIT")
    return one_by_one and evenly and suited in (0, len(cards))
