"""Slips of one letter. A harmless one is put right; one that could move a chip is asked about."""

from functools import cache, lru_cache
from string import ascii_lowercase

from adjudicator.readers.notes.words.name_clues import starts_a_deed
from adjudicator.readers.notes.words.vocabulary import vocabulary
from adjudicator.readers.notes.words.word import Word, kinds, word_at

# `sucks` is one letter from `mucks`, so no word that kills a hand or pays one is ever guessed.
_SAFE_TO_GUESS = kinds(
    "GAME HI_LO STRUCTURE TOURNAMENT EXTRA_BOARD BOARD STREET SHOWS EVERYONE DEALER BETWEEN SUIT "
    "POCKET RAINBOW NO_FLUSH IN_POT TOTAL BEFORE RUN POSITION DISCARDS HAND_NAME EACH"
)
_WEIGHTY = _SAFE_TO_GUESS | kinds(
    "MUCKS FOLDS WINS PAYS GIVES CALLS BETS RAISES CHECKS ALL_IN POSTS FORCED MAIN SIDE RAKE NOT "
    "NUMBER SCALE AFTER MORE LESS PLUS SAYS WEIGHTY MISHAP"
)
_LONG = 5
_CARDS_AFTER = {"board": (5,), "flop": (3,), "turn": (1,), "river": (1,)}


def sure_slips(words: list[Word]) -> dict[str, str]:
    """Each typo with the one long word that it must be."""
    unknown = [index for index, word in enumerate(words) if "UNKNOWN" in word]
    players = {words[index].text.lower() for index in unknown if _stands_as_a_name(words, index)}
    slips = {}
    for index in unknown:
        typo = words[index].text.lower().replace("'", "")
        if typo in players:
            guesses = _missing_street(words, index)
        elif "HIGH" in word_at(words, index - 1) and _is_a_slip_for(typo, "low"):
            guesses = ["low"]
        elif not (guesses := _missing_street(words, index)):
            guesses = [
                g for g in _near(typo, _SAFE_TO_GUESS) if len(g) >= _LONG and g[0] == typo[0]
            ]
        if guesses and len({_meaning(guess) for guess in guesses}) == 1:
            slips[typo] = guesses[0]
    return slips


def flag_near_misses(words: list[Word]) -> None:
    """An unknown word that is one letter from a weighty one must not be passed over."""
    for word in words:
        if "UNKNOWN" in word and len(word.text) > 3:
            typo = word.text.lower()
            guesses = [
                guess for guess in _near(typo, _WEIGHTY) if len(guess) > 3 and guess[0] == typo[0]
            ]
            if guesses:
                word.senses = {"SLIP": guesses[0]}


def _stands_as_a_name(words: list[Word], index: int) -> bool:
    word, before = words[index], word_at(words, index - 1)
    is_the_verb = word.text.islower() and before.among("UNKNOWN SEAT POSITION HE")
    is_a_board = word_at(words, index + 1).card_count == 5 and not word.text.istitle()
    return starts_a_deed(words, index + 1) and not (is_the_verb or is_a_board)


def _missing_street(words: list[Word], index: int) -> list[str]:
    """`bord Ah Kd 9c 4s 2h` could be a player's cards, but the hand would have no board."""
    count, typo = word_at(words, index + 1).card_count, words[index].text.lower()
    fitting = [
        s for s, counts in _CARDS_AFTER.items() if count in counts and _is_a_slip_for(typo, s)
    ]
    if not fitting:
        return []
    given = {word.senses.get("STREET") or ("BOARD" in word and "board") for word in words}
    return [street for street in fitting if given.isdisjoint((street, "board"))]


def _is_a_slip_for(typo: str, word: str) -> bool:
    return abs(len(typo) - len(word)) <= 1 and word in _edits(typo)


def _meaning(guess: str) -> frozenset[str] | str:
    """`shows` and `shown` come to the same thing."""
    return frozenset(map(str, vocabulary().senses.get(guess, {}).items())) or guess


@lru_cache(maxsize=1_000)  # A text is lexed more than once, and its names come round again.
def _near(typo: str, wanted: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(_edits(typo) - {typo} & _spellings(wanted))) if 3 < len(typo) < 20 else ()


@cache
def _spellings(wanted: frozenset[str]) -> set[str]:
    """The words of those kinds, and the long words within their wordings."""
    known = vocabulary().senses
    wordings = [wording for wording, senses in known.items() if not wanted.isdisjoint(senses)]
    parts = {part for wording in wordings for part in wording.split() if len(part) > _LONG}
    return {*wordings, *(part for part in parts if part not in known or "FILLER" in known[part])}


@lru_cache(maxsize=8)  # Each set is large, so only the last few are kept.
def _edits(word: str) -> set[str]:
    """Every string that is one dropped, added, changed or swapped letter away."""
    cuts = [(word[:n], word[n:]) for n in range(len(word) + 1)]
    edits = {head + tail[1:] for head, tail in cuts}
    edits |= {head + tail[1::-1] + tail[2:] for head, tail in cuts}
    for letter in ascii_lowercase:
        edits |= {head + letter + tail[skip:] for head, tail in cuts for skip in (0, 1)}
    return edits
