"""The names of games as floors write them, beyond those that sites use."""

import re
from functools import lru_cache

from msgspec import Struct

from adjudicator.model.statements import GameIs, Statement, StructureIs
from adjudicator.readers.common.game_names import SPELLINGS, recognise
from adjudicator.rulebook.games import FAMILIES, GAMES

_FAMILIES = {name.lower().replace("-", " "): games for name, games in FAMILIES.items()}
_SHORT_FORMS = {
    r"\bpine\b|(?<=azy )p\b": "pineapple",
    r"\bsuper texas\b": "super",
    r"\bdeuce (?:to )?seven\b|\b27(?=[ ts]|$)|(?<=nl)27\b": " 2 7 ",
    r"\ba(?:ce)? to (?:five|5)\b|\ba5(?=[ t]|$)": "a 5 ",
    r"(?<![a-z])(?:td|tripledraw|triple(?! draw))\b": " triple draw",
    r"(?<![a-z])sd\b": " single draw",
    r"^(.*?)\b(?:a 5 lowball|lowball a 5)\b(?!.*draw)": r"\1a 5 triple draw",
    r"\bstud (?:low|lo|lowball)\b": "razz",
    r"\b(?:low ball|loball|draw lowball|lowball draw)\b": "lowball",
    r"\b(stud|pineapple|omaha|irish|tahoe|cp) (?:eob|split)\b": r"\1 hi lo",
    r"(hi(?:gh)? ?low?) (?:8|eight)(?: ?(?:or|o)? ?b(?:etter)?)?\b": r"\1",
}
# Tried only on a name that no record has, so that a part of it is not taken for a covered game.
_OTHER_GAMES = (
    r"(?:[4568]|four|five|six|eight) (?:card )?(?:stud|razz)"
    r"(?: hi(?:gh)? ?low?| h ?l| (?:8|eight)(?: or better)?)?"
    r"|(?:super|mexican|caribbean) (?:stud|razz)"
    r"|2 7 (?:razz|stud)|(?:razz|stud|badugi) 2 7|a 5 single draw|double draw|a 6 \w+(?: draw)?"
    r"|(?:5|five) card draw (?:lowball|low|hi lo)|single lowball|stud hi lo regular"
    r"|bad(?:a|e?u)c(?:e?y|i)|razzdugi|hidugi|(?:2 7 )?draw?maha|sviten|archie"
    r"|(?:razz|badugi|triple draw) (?:hi|high)(?: low?)?|short deck (?:omaha|plo|pineapple)"
    r"|ofc(?: pineapple)?|open face(?: chinese)?(?: pineapple| poker)?|chinese poker"
    r"|super pineapple"
)
_WORD = re.compile(r"[a-z']+|\d+\+?")
_MOST_WORDS = 9
_OTHER_WORDS = (
    "nl pl fl nlh nlhe plh plhe flh flhe lhe plo nlo flo lo big no pot limit fixed fix hold hi "
    "high low hilo h l hl eight or better b ob only card cards c four five six seven pine td sd "
    "triple tripledraw ball loball eob split super mexican caribbean double regular badacey "
    "badacy baducey baducy badeucey badeucy badeuci baduci razzdugi hidugi drawmaha dramaha "
    "sviten archie ofc open face chinese em shortdeck sixplus 2 4 5 6 7 8 27"
)
_WORDS = {word for name in (*SPELLINGS, _OTHER_WORDS) for word in _WORD.findall(name)}


class NamedGame(Struct, frozen=True):
    end: int
    statements: tuple[Statement, ...]


def game_at(text: str, start: int) -> NamedGame | None:
    """Find the longest name of a game that begins at `start`."""
    ends: list[int] = []
    for word in _WORD.finditer(text[start : start + 120].lower()):
        gap = text[ends[-1] if ends else start : start + word.start()]
        if word[0].replace("'", "") not in _WORDS or gap.strip(" -/") or (gap and not ends):
            break
        ends.append(start + word.end())
    for end in reversed(ends[:_MOST_WORDS]):
        goes_on = re.match(r"\w|[/.,-]\d", text[end : end + 2])  # The 8 of `stud 8/16` is a bet.
        if not goes_on and (statements := _named(text[start:end])):
            return NamedGame(end, statements)
    return None


@lru_cache(maxsize=512)
def _named(text: str) -> tuple[Statement, ...]:
    name = " ".join(re.split(r"[-/ ]+", text.lower()))
    # A player's name, the pot, or figures.
    if name in ("flo", "pot", "27") or re.fullmatch(r"2/7|a ?5", text.lower()):
        return ()
    for short, full in _SHORT_FORMS.items():
        name = " ".join(re.sub(short, full, name).split())
    found = recognise(name)
    games = (found.id,) if found.id else _FAMILIES.get(found.rest, ())
    if not games or (GAMES[games[0]].is_for_low and re.search(r"\bhi|\b8", name)):
        return (GameIs(0, (text,)),) if re.fullmatch(_OTHER_GAMES, name) else ()
    limits = (StructureIs(0, found.structure),) if found.structure else ()
    return GameIs(0, games, found.hole_cards), *limits
