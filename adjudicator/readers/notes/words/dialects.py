"""Stud and draw games have words of their own, and other senses for some common ones."""

from adjudicator.readers.notes.words.game_names import games_meant
from adjudicator.readers.notes.words.word import CARD_WORDS, Word, joined, word_at
from adjudicator.rulebook.games import Game

_MOST_DRAWN = 5
_WHOLE_HANDS = (5, 7)
_TAKES = ("takes", "took", "take", "asks for", "asked for", "wants", "wanted")


def dialect_of(words: list[Word]) -> str:
    """Which of grammar/notes.*.words goes with every game that is named, if one does."""
    games = (game for word in words if "GAME" in word for game in games_meant(word))
    dialects = set(map(dialect_for, games))
    return dialects.pop() if len(dialects) == 1 else ""


def dialect_for(game: Game | None) -> str:
    return "" if game is None else "stud" if game.upcards else "draw" if game.draws else ""


def in_dialect(words: list[Word], dialect: str) -> list[Word]:
    """Settles the senses that `in_context` would otherwise settle as for a flop game."""
    words = _with_lows_as_cards(words)
    if dialect == "draw":
        words = _with_numbered_draws(words)
    for index, word in enumerate(words):
        if dialect == "draw" and (count := word.senses.get("COUNT") or word.senses.get("NUMBER")):
            _count_or_card(words, index, count)
        elif "UP" in word and "OF_A_HAND" in word:
            _two_pair_or_upcards(words, index)
    return words


def _with_lows_as_cards(words: list[Word]) -> list[Word]:
    """`Ann has 7-5-4-3-2 low` gives all of her cards, where there is no board to share."""
    kept = []
    for index, word in enumerate(words):
        start = index
        while "LOW" in word and _ranks_in(word_at(words, start - 1)):
            start -= 1
        is_whole = sum(map(_ranks_in, words[start:index])) in _WHOLE_HANDS
        if not is_whole or word_at(words, start - 1).among("A FOR MADE COMMA CARDS"):
            kept.append(word)
    return kept


def _ranks_in(word: Word) -> int:
    return len(word.senses.get("RANKS", ())) or word.text == "A"


def _with_numbered_draws(words: list[Word]) -> list[Word]:
    """`Draw 2:` is a heading, and `both draw 2` is not."""
    result: list[Word] = []
    for index, word in enumerate(words):
        number = word.senses.get("COUNT") or word.senses.get("NUMBER")
        before = word_at(words, index - 1)
        opens = "STOP" in word_at(words, index - 2) or "\n" in before.gap
        if number in (1, 2, 3) and before.text.lower() == "draw" and opens:
            result[-1] = joined([before, word], {"ROUND": number})
        else:
            result.append(word)
    return result


def _count_or_card(words: list[Word], index: int, count: int) -> None:
    """`Draws 2` and `takes two` count cards. `Draws a 2` and `draws 2 7` name them."""
    word, verb, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    is_dealt = verb.among("GETS DEALT") or word_at(words, index - 2).among("GIVES DEALT")
    if not (is_dealt or verb.among("DRAWS CATCHES DISCARDS THROWS") or verb.text.lower() in _TAKES):
        return
    in_a_list = after.among(CARD_WORDS) and word.text.isdigit() and "CARDS" not in after
    if in_a_list or after.among("OF SCALE NUMBER MONEY_UNIT UNIT CHIP PAIR") or verb.among("A THE"):
        return
    if count > _MOST_DRAWN and "CARD_NOUN" not in after:
        word.senses = {kind: value for kind, value in word.senses.items() if kind != "COUNT"}
        return
    word.senses = {"COUNT": count}
    if verb.text.lower() in _TAKES:
        verb.senses = {"DRAWS": "asked" if "CLAIMS" in verb else ""}
    elif verb.among("GETS DEALT"):
        verb.senses = {"CATCHES": ""}
    elif is_dealt:
        words[index - 2].senses = {"DEALS": ""}


def _two_pair_or_upcards(words: list[Word], index: int) -> None:
    """`Kings up` is two pair. `A pair of kings up` is two upcards."""
    word = words[index]
    is_two_pair = "PAIR" in word_at(words, index - 1)
    is_two_pair &= not any(
        before.among("PAIR_OF") or before.text.lower() == "two"
        for before in words[index - 2 : index]
    )
    dropped = "UP" if is_two_pair else "OF_A_HAND"
    word.senses = {kind: value for kind, value in word.senses.items() if kind != dropped}
