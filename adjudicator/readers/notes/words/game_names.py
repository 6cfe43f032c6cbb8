"""Names of games that are more often cards, stakes or a hand: `2-7`, `A-5`, `6+`, `a badugi`."""

import re

from adjudicator.readers.common.game_names import recognise
from adjudicator.readers.notes.words.word import CARD_WORDS, Word, joined, kinds, word_at
from adjudicator.rulebook.games import GAMES, Game

# What each may be, and what a word such as `TD` after it narrows that to.
_LOOSE_NAMES = (
    (re.compile(r"2 ?[-/]? ?7|2[- ]to[- ]7|deuce[- ](?:to[- ])?(?:seven|7)"), "27td|27sd"),
    (re.compile(r"a ?[-/]? ?5|(?:a|ace)[- ]to[- ](?:five|5)|ace[- ](?:five|5)"), "a5td"),
    (re.compile(r"6 ?\+|(?:six|6)[- ]plus"), "short deck"),
)
_DRAWS = {"td": "td", "triple": "td", "sd": "sd", "single": "sd", "draw": "", "low": "", "lo": ""}
_FIRST_WORDS = {"2", "27", "2-7", "2/7", "2 - 7", "deuce", "a", "a5", "ace", "6", "six"}
_LONGEST = 3
_OF_THE_TABLE = kinds("STRUCTURE STAKES TOURNAMENT CASH_GAME GAME_NOUN LABEL")
_BEFORE_A_HAND = kinds("A HAS SHOWS MADE NOT OF_A_HAND CARDS PAIR FOR VS")


def games_meant(word: Word) -> list[Game]:
    """More than one for a name such as `triple draw`."""
    ids = (recognise(name).id for name in word.senses.get("GAME", "").split("|"))
    return [GAMES[game] for game in ids if game]


def with_games_named(words: list[Word]) -> list[Word]:
    result: list[Word] = []
    index = 0
    while index < len(words):
        word, length = words[index], 1
        if "GAME" in word and "HAND_NAME" in word:
            sense = "HAND_NAME" if _is_a_hand(words, index) else "GAME"
            word.senses = {sense: word.senses[sense]}
            while sense == "HAND_NAME" and (size := _describing(result)):
                word, result = joined([*result[-size:], word], word.senses), result[:-size]
        elif word.text.lower() in _FIRST_WORDS:
            word, length = _loose_name(words, index) or (word, 1)
        result.append(word)
        index += length
    return result


def _describing(words: list[Word]) -> int:
    """How many of the last words say what kind of badugi it is: `three card`, `8-6`."""
    last, before = word_at(words, len(words) - 1), word_at(words, len(words) - 2)
    if "CARD_NOUN" in last and before.among("COUNT NUMBER"):
        return 2
    is_a_rank = "NUMBER" in last or ("RANKS" in last and last.card_count <= 2)
    return int(is_a_rank and (not before.among("RANKS NUMBER") and before.text != "A"))


def _is_a_hand(words: list[Word], index: int) -> bool:
    """`Ann has a 7 badugi`, but not `a badugi game`."""
    before, after = word_at(words, index - 1), word_at(words, index + 1)
    if after.among(_OF_THE_TABLE, "POT TABLE CARD_NOUN") or before.among(_OF_THE_TABLE):
        return False
    if "CARD_NOUN" in before:
        return index > 2  # `4 card badugi` may open the notes.
    if "RANKS" in before:
        return not word_at(words, index - 2).among("TABLE POT CARD_NOUN")
    return before.among(_BEFORE_A_HAND) or any("GAME" in word for word in words[:index])


def _loose_name(words: list[Word], first: int) -> tuple[Word, int] | None:
    for end in range(min(first + _LONGEST, len(words)), first, -1):
        text = joined(words[first:end], {}).text.lower()
        if games := next((games for name, games in _LOOSE_NAMES if name.fullmatch(text)), None):
            break
    else:
        return None
    draws = _DRAWS.get(word_at(words, end).text.lower())
    end += draws is not None
    is_a_figure = text.replace(" ", "").isalnum() and len(text) <= 3
    if not _is_where_a_game_would_be(words, first, end, is_a_figure, games == "short deck"):
        return None
    meant = "|".join(game for game in games.split("|") if game.endswith(draws or ""))
    return joined(words[first:end], {"GAME": meant} if meant else {"OTHER_GAME": ""}), end - first


def _is_where_a_game_would_be(
    words: list[Word], first: int, end: int, is_a_figure: bool, of_a_flop_game: bool
) -> bool:
    """Beside the rest of the name, or else where notes that name no other game would start."""
    before, after = word_at(words, first - 1), word_at(words, end)
    if after.among(CARD_WORDS) and "STAKES" not in after:
        return False
    leads_to_a_game = before.among(_OF_THE_TABLE, "STOP COMMA GAME") or "\n" in words[first].gap
    leads_to_a_game |= before.text.lower() in ("playing", "in", "is", "'s", "its", "was")
    if is_a_figure and not leads_to_a_game:  # `Table 27 triple draw`.
        return False
    passable = "STRUCTURE" if is_a_figure else "STRUCTURE COMMA"
    for side in (reversed(words[:first]), iter(words[end:])):
        beside = next((word for word in side if not word.among(passable)), None)
        if beside and ("OTHER_GAME" in beside or games_meant(beside)):
            return of_a_flop_game or not any(game.full_board for game in games_meant(beside))
    is_the_only_game = not any(word.among("GAME OTHER_GAME") and "HE" not in word for word in words)
    is_early = not any("CARDS" in word or "BOARD" in word for word in words[:first])
    goes_on = end < len(words) or before.among("GAME_NOUN") or len(words[first].text) > 3
    goes_on |= end - first > 2
    counts_chips = after.among("POT IN_POT EACH IN ALL_IN") and is_a_figure
    return is_the_only_game and is_early and leads_to_a_game and goes_on and not counts_chips
