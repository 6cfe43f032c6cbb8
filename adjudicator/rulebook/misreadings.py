"""The ways in which each ranking is commonly misread, the narrowest first."""

from adjudicator.model.cards import RANKS
from adjudicator.model.copies import replace
from adjudicator.rulebook.badugi import BADUGI
from adjudicator.rulebook.ranking import (
    ACE_LOW,
    ACE_TO_FIVE,
    DEUCE_TO_SEVEN,
    HIGH,
    KINDS,
    SHORT_DECK,
    SHORT_DECK_TRIPS_FIRST,
    FiveCards,
    Ranking,
)


def _of_short_deck(ranking: FiveCards, third: str) -> dict[str, Ranking]:
    return {
        "a full house was put above a flush": ranking.swapping("flush", "full house"),
        "the straight A-6-7-8-9 was overlooked": replace(ranking, wheel=""),
        third: ranking.swapping("straight", "three of a kind"),
    }


MISREADINGS: dict[Ranking, dict[str, Ranking]] = {
    DEUCE_TO_SEVEN: {
        "A-5-4-3-2 was read as a straight": replace(DEUCE_TO_SEVEN, wheel=HIGH.wheel),
        "an ace was read as low": replace(DEUCE_TO_SEVEN, order=ACE_LOW),
        "a straight or flush was overlooked": replace(DEUCE_TO_SEVEN, kinds=ACE_TO_FIVE.kinds),
        "an ace was read as low, and a straight or flush overlooked": ACE_TO_FIVE,
        "the high hand was paid": HIGH,
    },
    ACE_TO_FIVE: {
        "a straight or flush was counted against a low": replace(ACE_TO_FIVE, kinds=KINDS),
        "an ace was read as high": replace(ACE_TO_FIVE, order=RANKS),
        "it was read as Deuce-to-Seven": DEUCE_TO_SEVEN,
        "the high hand was paid": HIGH,
    },
    BADUGI: {
        "two cards of one suit were played": replace(BADUGI, suits_count=False),
        "an ace was read as high": replace(BADUGI, order=RANKS),
    },
    SHORT_DECK: _of_short_deck(SHORT_DECK, "three of a kind was put above a straight"),
    SHORT_DECK_TRIPS_FIRST: _of_short_deck(
        SHORT_DECK_TRIPS_FIRST, "a straight was put above three of a kind"
    ),
}
