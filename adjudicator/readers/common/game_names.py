"""Reads a game's name, with its betting structure, however a site or a person words it."""

import re
from functools import lru_cache

from msgspec import Struct

from adjudicator.model.hand import Hand, Structure
from adjudicator.rulebook.games import GAMES, HI_LO_FORMS


class GameName(Struct, frozen=True):
    """What a name says. `rest` is the name proper, without the structure and hi-lo."""

    id: str | None
    structure: Structure | None
    hole_cards: int | None
    rest: str


SPELLINGS = {name: game for game in GAMES.values() if not game.hilo for name in game.spellings}

_STRUCTURES = {
    Structure.NO_LIMIT: r"\b(?:no ?limit|nl)\b",
    Structure.POT_LIMIT: r"\b(?:pot ?limit|pl)\b",
    Structure.LIMIT: r"\b(?:fix(?:ed)? ?limit|limit|fl)\b",
}
_ANY_STRUCTURE = r"(?i)\b(?:(?:no|pot|fix|fixed)[- ]?limit|limit|nl|pl|fl)\b"
_HI_LO = (
    r"\b(?:hi(?:gh)? ?low?(?: split)?|h ?l|(?:8|eight) ?(?:or|o)? ?b(?:etter)?)\b|(?<=[a-z ])8\b"
)
_CARD_COUNT = (
    r"\b([456]|four|five|six) ?(?:cards?|c)\b"
    r"|(?:(?<=omaha)|(?<=\bo)) ?([456]|four|five|six)(?: ?(?:cards?|c))?\b"
)
_COUNTS = {"four": 4, "five": 5, "six": 6}
_SHORT_FORMS = (
    (r"\b(nl|pl|fl)(?:he|h)(?![a-z])", r"\1 holdem "),
    (r"\b(nl|pl|fl)o(?![a-z])", r"\1 omaha "),
    (r"\blhe\b", "fl holdem"),
    (r"\blo8\b", "fl omaha 8"),
    (r"\bbig o\b", "omaha 5 hi lo"),
    (r"\bhold em\b", "holdem"),
    (r"\bfive(?= ?(?:card|stud))", "5"),
    (r"\bseven(?= ?(?:card|stud))", "7"),
    (r"\b(\d) ?(?:cards? ?|(?=stud))", r"\1 card "),
    (r"\b(?:holdem )?(?:short ?deck|(?:six|6) ?plus)\b|\bholdem 6\+", "short deck"),
    (r"^(?=.*\b(?:2 7|a 5|deuce to seven|ace to five)\b)(.*)\blowball\b", r"\1"),
    (r"\bpot limit pre flop no limit post flop\b", "no limit"),
)


@lru_cache(maxsize=512)
def recognise(text: str) -> GameName:
    name = re.sub(r"[-_/,()\s]+", " ", re.sub(r"['’`´]", "", text.lower()))
    for short, full in _SHORT_FORMS:
        name = re.sub(short, full, name).replace("  ", " ")
    structure = next((s for s, words in _STRUCTURES.items() if re.search(words, name)), None)
    name, hilo = re.subn(_HI_LO, " ", re.sub(_ANY_STRUCTURE, " ", name))
    rest, count = " ".join(name.split()), None
    if rest not in SPELLINGS:
        rest = " ".join(re.sub(r"\b(?:hi|high|only)\b", " ", rest).split())
    if rest not in SPELLINGS:  # In Five Card Draw, the count is a part of the name.
        count = re.search(_CARD_COUNT, rest)
        rest = " ".join(re.sub(_CARD_COUNT, " ", rest).split())
    game = SPELLINGS.get(rest)
    if game and hilo:
        game = HI_LO_FORMS.get(game.id)
    word = count and (count[1] or count[2])
    hole_cards = _COUNTS.get(word) or int(word) if word else None
    if game is None or (hole_cards and hole_cards not in game.dealt):
        return GameName(None, structure, None, rest)
    return GameName(game.id, structure, hole_cards, rest)


def set_game(hand: Hand, text: str) -> None:
    """Set a hand's game from its name. One that is not covered keeps the name, for the ruling."""
    name = recognise(text)
    hand.game = name.id or " ".join(re.sub(_ANY_STRUCTURE, "", text).split()).strip(" ,") or text
    hand.structure = name.structure or hand.structure
    hand.hole_cards = name.hole_cards
