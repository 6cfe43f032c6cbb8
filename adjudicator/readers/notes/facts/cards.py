"""The cards that a phrase names, however they are worded."""

from collections.abc import Collection
from itertools import pairwise

from adjudicator.model.cards import Card, Cards, strangers
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrase import Phrase
from adjudicator.readers.notes.words.word import EDGE, Word


def cards_in(draft: Draft, phrase: Phrase, usual: Collection[int] = ()) -> Cards:
    parts = phrase.part("cards")
    for (kind, word), (next_kind, _) in pairwise([*parts, ("", EDGE)]):
        is_a_bare_figure = (
            kind == "RANKS" and word.text.isdigit() and next_kind not in ("OF", "SUIT")
        )
        if is_a_bare_figure and "CARDS" in phrase:
            message = f"'{word.text}' has no suit. If it is chips put in, write 'in {word.text}'."
            raise draft.error(word, message, "a card with its suit")
    return named_cards(phrase, usual)


def named_cards(phrase: Phrase, usual: Collection[int] = ()) -> Cards:
    """`a` is an article if that leaves a `usual` number of cards, and otherwise an ace."""
    parts = phrase.part("cards")
    without_articles = _cards([part for part in parts if "MAY_BE_ARTICLE" not in part[1]])
    if len(without_articles) in usual:
        return without_articles
    cards = _cards(parts)
    named_twice = (
        any(kind in phrase for kind in ("NICKNAME", "PAIR", "PLURAL")) and len(cards) not in usual
    )
    return _without_the_name(cards, usual) if named_twice else cards


def _without_the_name(cards: Cards, usual: Collection[int]) -> Cards:
    """`Cowboys, Kh Kd` and `presto, pocket fives` give the same two cards twice."""
    for name, rest in ((cards[:2], cards[2:]), (cards[-2:], cards[:-2])):
        if (
            len(rest) in usual
            and all(card[1] == "?" for card in name)
            and not strangers(name, rest)
        ):
            return rest
    return cards


def _cards(parts: list[tuple[str, Word]]) -> Cards:
    cards: list[Card] = []
    run: list[int] = []  # Where each of the latest bare ranks starts, for a suit to reach back to.
    suits, is_a_pair = "??", False
    for kind, word in parts:
        value = word.senses[kind]
        match kind:
            case "POCKET" | "PAIR_OF":
                is_a_pair = True
            case "COLOUR":
                suits = value
            case "PAIR" | "PLURAL":
                cards += [value + suit for suit in suits]
                suits, is_a_pair, run = "??", False, []
            case "RANKS" | "NICKNAME":
                run.append(len(cards))
                cards += value * 2 if is_a_pair and len(value) == 1 else value
                is_a_pair = False
            case "SUIT":
                first = _first_of_the_suit(cards, run)
                cards[first:], run = [card[0] + value for card in cards[first:]], []
            case "CARDS" | "COMMA" | "AND":
                cards, run = cards + list(value if kind == "CARDS" else ()), []
    return tuple(cards)


def _first_of_the_suit(cards: list[Card], run: list[int]) -> int:
    """`ace king of hearts` is two hearts. `K 9 5 3 2 of hearts` and `KK of hearts` are one."""
    first = run[0] if len(cards) - run[0] == 2 else run[-1]
    return first if len(set(cards[first:])) == len(cards) - first else len(cards) - 1


def span_of_cards(phrase: Phrase) -> Stretch:
    parts = phrase.part("cards")
    return Stretch(parts[0][1].start, parts[-1][1].end) if parts else phrase.whole


def is_a_figure(phrase: Phrase) -> bool:
    """`Ann 75` may be chips as well as cards. `Has 75` and `75 suited` are cards."""
    return all(word.text.isdigit() or word.text == "+" or "STAKES" in word for word in phrase.words)


def is_one_list(phrase: Phrase) -> bool:
    """Whether the cards are all written alike, so that none can belong to what comes next."""
    kinds = [kind for kind, _ in phrase.part("cards")]
    cards = [
        w for kind, w in phrase.part("cards") if kind in ("CARDS", "RANKS", "PAIR", "NICKNAME")
    ]
    one_by_one = all(word.card_count == 1 for word in cards)
    evenly = kinds.count("COMMA") in (0, len(cards) - 2, len(cards) - 1) and kinds.count("AND") < 2
    suited = kinds.count("CARDS") + kinds.count("SUIT")
    return len(cards) == 1 or (one_by_one and evenly and suited in (0, len(cards)))
