"""What makes a word a name: how it looks, what it goes on to do, and what it is joined to."""

import re

from adjudicator.readers.notes.words.vocabulary import vocabulary
from adjudicator.readers.notes.words.word import (
    CARD_WORDS,
    CLAUSE_ENDS,
    EDGE,
    NAMES,
    Word,
    kinds,
    word_at,
)

VERBS = kinds(
    "SHOWS MUCKS FOLDS CHECKS CALLS BETS RAISES MAKES_IT ALL_IN PUTS_IN PUTS POSTS FORCED WINS "
    "DISCARDS THROWS FAILS_TO EXPOSES PLAYS_BOARD MISHAP NETS BLIND PULLS_BACK CASHES_OUT MADE "
    "PUSHES SAYS CLAIMS MISHAP_WITH BRINGS_IN COMPLETES CATCHES DRAWS PAT COVERS"
)
LEADS_TO_A_NAME = kinds("TO DEALT BUTTON BETWEEN PAYS GIVES SEAT")

_LEADS_TO_CARDS = NAMES | kinds(
    "HAS WITH SHOWS MADE BOARD STREET POCKET OF IS ON OWN RUN UNKNOWN RANKS STRANGER"
)
_MAY_BE_SURNAMES = kinds("REMARK WINS CALLS CHECKS MADE HAND_NAME UNIT POSTS LOW HIGH")
_ONLY_OPENS_A_SENTENCE = re.compile(r"\w{4,}(?:ly|ed|ing|wards)")


def is_capital(word: Word) -> bool:
    """True also in a script that has no capitals."""
    return not word.text[0].islower()


def is_listed(word: Word, name_list: str) -> bool:
    return word.text.lower() in vocabulary().name_lists[name_list]


def looks_like_a_name(word: Word) -> bool:
    if "UNKNOWN" in word:
        return word.text[0].isalpha() or word.text[0] == "_"
    initials = word.text.isupper() and word.text.isalpha() and len(word.text) <= 2
    initials |= is_listed(word, "SHORT_NAME")
    return (
        is_listed(word, "MAY_BE_NAME")
        or (initials and word.among(CARD_WORDS))
        or (word.among(_MAY_BE_SURNAMES) and word.text.istitle() and " " not in word.text)
    )


def starts_a_deed(words: list[Word], index: int) -> bool:
    """Whether what comes at `index` is something that only a player has or does."""
    word, after = word_at(words, index), word_at(words, index + 1)
    if "IS" in word and "HAS" not in word:
        word, after = after, word_at(words, index + 2)
    if "AMOUNT" in word:
        as_a_hand = word.card_count > 1 and after.among(CLAUSE_ENDS)
        as_ranks = as_a_hand or ("RANKS" in word and after.among(CARD_WORDS, "SUITED OF"))
        return as_ranks or after.among("EACH IN ALL_IN CARDS CARD_NOUN")
    if word.among("HAS WITH GETS DEALT CARD_NOUN") and after.among(
        CARD_WORDS, "AMOUNT HAND_NAME ALL_CARDS CARD_NOUN BUTTON LOW"
    ):
        return True
    if word.among("UP DOWN") and after.among(CARD_WORDS):
        return True
    if "SPELLS_CARDS" in word or (word.among("HAS WITH") and "SPELLS_CARDS" in after):
        return True
    if "IN" in word:
        return after.among("AMOUNT FOR SEAT STOP")
    return after.among("DISCARDS THROWS") if "NOT" in word else word.among(VERBS, CARD_WORDS)


def acts_as_a_name(words: list[Word], index: int) -> bool:
    """Of a word such as Jack, Chip or AJ, which is more often something else, before a deed."""
    word, before = words[index], word_at(words, index - 1)
    after, then = word_at(words, index + 1), word_at(words, index + 2)
    if word.filler & {"THE", "A"} or _follows_a_lead_to_cards(words, index):
        return False
    if "GAME" in before and word.among("HIGH LOW"):
        return False
    if "IS" in after and not after.among("HAS OWN") and then.among(CARD_WORDS):
        return False  # `Nuts is Ts 8d`.
    if word.among(_MAY_BE_SURNAMES) and not is_listed(word, "MAY_BE_NAME"):
        # `Waters tabled Ah Kd` is a player. `Photo shows Ah Kd` and `Found Ah Kd` are not.
        tables_cards = after.among("HAS SHOWS") and after.text != "shows" and then.card_count > 1
        if "STOP" in before or "REMARK" not in word:
            is_all_in = "IS" in after and "ALL_IN" in then and "REMARK" not in word
            return (tables_cards or is_all_in) and before.among(CLAUSE_ENDS)
    has_cards = after.among("HAS SHOWS") and then.among(CARD_WORDS)
    hand = then if has_cards else after
    has_a_hand = ("AMOUNT" not in hand and hand.card_count > 1) or hand.among("POCKET NICKNAME")
    if not is_capital(word) and not (has_cards or has_a_hand or after.among("ALL_IN")):
        return False  # `A 40 bet called`.
    if "STREET" in word:
        board_given = any("BOARD" in other for other in words)
        return is_capital(word) and ((has_a_hand and board_given) or after.among("ALL_IN MUCKS"))
    if word.among(CARD_WORDS) and not has_cards:
        in_a_list = "COMMA" in before and word_at(words, index - 2).card_count == 1
        if has_a_hand:
            return "CARDS" in after or not (len(word.text) <= 2 or in_a_list)
        return (
            not in_a_list
            and not after.among(CARD_WORDS)
            and (word.text.istitle() or "WITH" not in after)
        )
    if has_cards or has_a_hand:
        return True
    return not after.among(CARD_WORDS, "AMOUNT") and (
        is_listed(word, "MAY_BE_NAME") or not after.among("WITH IN")
    )


def means_the_player(words: list[Word], index: int) -> bool:
    """Of a word that is a player's name elsewhere in the notes."""
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    if "UNKNOWN" in word:
        return True
    if word.filler & {"THE", "A"} or after.among("OF SUIT") or word.among("PLAYER AMOUNT CARDS"):
        return False
    opens_a_clause = before.among(CLAUSE_ENDS) or "\n" in word.gap
    if before.among(LEADS_TO_A_NAME) or (opens_a_clause and after.among(VERBS)):
        return True
    if "AND" in before and is_capital(word) and "EACH" in word_at(words, index + 2):
        return looks_like_a_name(word)  # `Ann and Max 140 each`.
    among_values = after.among(CARD_WORDS) or ("AMOUNT" in after and not word.among(CARD_WORDS))
    if among_values or _follows_a_lead_to_cards(words, index):
        return False
    return looks_like_a_name(word) and (is_capital(word) or "AND" in before or "AND" in after)


def _follows_a_lead_to_cards(words: list[Word], index: int) -> bool:
    before = word_at(words, index - 1)
    return before.among(_LEADS_TO_CARDS) and "AMOUNT" not in before and "\n" not in words[index].gap


def _is_a_surname(first: Word, second: Word, verb: Word) -> bool:
    """In `Pork Chop has`, nothing else would give the second word its capital."""
    are_titles = all(word.text.istitle() and word.text.isalpha() for word in (first, second))
    has_its_verb = verb.among("HAS SHOWS") and verb.text.islower() and "IS" not in verb
    is_a_player = second.among(NAMES, "HE ME WHO DEALER STAFF NOT")
    return (
        "UNKNOWN" in first
        and "UNKNOWN" not in second
        and are_titles
        and has_its_verb
        and not is_a_player
    )


def _is_a_first_name(words: list[Word], index: int) -> bool:
    """`Jack Lee has Ah Kd`, though Jack alone is more often a card."""
    first, second, after = words[index], words[index + 1], word_at(words, index + 2)
    in_place = word_at(words, index - 1).among(CLAUSE_ENDS) and after.among(
        "HAS SHOWS CARDS ALL_IN"
    )
    in_a_list = word_at(words, index - 2).card_count == 1
    are_names = is_listed(first, "MAY_BE_NAME") and first.text.istitle() and "UNKNOWN" in second
    return (
        are_names
        and in_place
        and not (in_a_list or "\n" in second.gap or "GAME" in first or "STREET" in first)
    )


def _is_within_a_name(words: list[Word], index: int) -> bool:
    """`de` and `la`, in `Maria de la Cruz`."""
    ends = []
    for step in (-1, 1):
        at = index
        while is_listed(word := word_at(words, at), "WITHIN_NAME") and word.text.islower():
            at += step
        ends.append(word_at(words, at) if at != index else EDGE)
    return all("UNKNOWN" in end and end.text.istitle() for end in ends)


def are_one_name(words: list[Word], index: int) -> bool:
    """Whether the word at `index` and the next are parts of one name."""
    first, second, after = words[index], word_at(words, index + 1), word_at(words, index + 2)
    if second.gap == "-" and "UNKNOWN" in first and "UNKNOWN" in second:
        return True
    if second.gap == " " and _is_a_surname(first, second, after):
        return True
    if not second.gap.isspace() or not looks_like_a_name(second):
        return False
    if _is_within_a_name(words, index) or _is_within_a_name(words, index + 1):
        return True
    if "TITLE" in first:
        return is_capital(second) or ("UNKNOWN" in second and "REMARK" not in first)
    if is_capital(first) != is_capital(second):
        return False
    if is_listed(first, "BEFORE_NAME") or ("UNKNOWN" in first and is_listed(second, "AFTER_NAME")):
        return "\n" not in second.gap or not word_at(words, index - 1).among(
            LEADS_TO_A_NAME, "AND COMMA"
        )
    if _is_a_first_name(words, index):
        return True
    if "UNKNOWN" not in first or not is_capital(first) or "\n" in second.gap:
        return False
    if "UNKNOWN" in second:
        return not _ONLY_OPENS_A_SENTENCE.fullmatch(first.text)
    # An initial, as in `John K Js Jd`, or a surname such as King.
    is_an_initial = len(second.text) == 1 and "CARDS" in after and after.card_count > 1
    return is_an_initial or (second.text.istitle() and after.among("HAS SHOWS"))
