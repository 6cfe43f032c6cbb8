"""Groups words into sentences. A line break ends one, unless the line was only wrapped."""

from adjudicator.readers.notes.words.word import NAMES, Word, kinds, word_at

_UNFINISHED = NAMES | kinds(
    "HAS WITH SHOWS IS AND OR TO OF FOR ON AT BY FROM INTO BETWEEN BEFORE AFTER LESS NOT IF SAYS "
    "CLAIMS ASKS FAILS_TO ROUGHLY HEDGE COMMA HE ME DEALER GIVES PAYS BETS POCKET RUN VS UNKNOWN"
)
_OPENERS = NAMES | kinds(
    "LABEL GAME_NOUN GAME BOARD STREET RUN POT MAIN SIDE TOTAL RAKE DEALT DEALER BUTTON UNCALLED "
    "CHIP RECORD CANCELLED NEXT_HAND NO_FLUSH DEAD_MONEY TABLE NOBODY NO_ACTION MISHAP_TO "
    "DEAL_MISHAP SUBSTANTIAL UNKNOWN ROUND COMMUNITY RESHUFFLED WHO_OPENS BRING_IN ANTE "
    "FIRST_OF_THE_FLOP"
)
_AFTER_A_POT = kinds("POT IN_POT MAIN SIDE TOTAL RAKE")


def sentences_of(words: list[Word]) -> list[list[Word]]:
    """Each sentence ends with its STOP, which for a line break is a word of no width."""
    sentences: list[list[Word]] = [[]]
    for index, word in enumerate(words):
        if "\n" in word.gap and sentences[-1] and not _is_wrapped(words, index):
            sentences.append([])
        sentences[-1].append(word)
        if "STOP" in word:
            sentences.append([])
    return [_closed(sentence) for sentence in sentences if sentence and "STOP" not in sentence[0]]


def _closed(sentence: list[Word]) -> list[Word]:
    end = sentence[-1].end
    return sentence if "STOP" in sentence[-1] else [*sentence, Word("", end, end, {"STOP": ""})]


def _is_wrapped(words: list[Word], index: int) -> bool:
    """Whether the word at the start of a line carries on from the line above."""
    before, word, after = words[index - 1], words[index], word_at(words, index + 1)
    if "LABEL" in before or "LABEL" in word or word.gap.count("\n") > 1:
        return False
    if before.among(NAMES):  # As in `Button: Ann`, a name may well end a statement.
        listed = word.among(NAMES) and not after.among(_UNFINISHED, "CARDS RANKS")
        return not word.among(_OPENERS) or (listed and after.among("STOP"))
    is_what_was_said = "SPOKEN" in before and "SAYS" in word_at(words, index - 2)
    if is_what_was_said and word.among(_OPENERS, "NOT"):
        return False
    if before.among(_UNFINISHED):
        return True
    if after.among("DEAL_MISHAP BURN WAYS PLAYER_NOUN"):  # `Two boxed cards`.
        return False
    if "AMOUNT" in word:
        return not (after.among(_AFTER_A_POT) and "\n" not in after.gap) or before.among(
            _AFTER_A_POT
        )
    return not word.among(_OPENERS) or (
        word.text.islower() and "AMOUNT" in before and "STOP" in after
    )
