"""Words whose sense depends on their neighbours, and values that take several words to say."""

import re
from collections.abc import Callable
from itertools import takewhile

from adjudicator.readers.notes.words.values import number_senses
from adjudicator.readers.notes.words.word import Kinds, Word, joined, kinds, word_at

# Given the words and a place in them: the word to put there, and how many it replaces.
Rule = Callable[[list[Word], int], tuple[Word, int] | None]

_BEFORE_ONE_CARD = kinds("STREET DISCARDS EXPOSES SHOWS THROWS CATCHES DRAWS UP COMMUNITY")


def in_context(words: list[Word]) -> list[Word]:
    # A rule may make a number out of other words, but no other new kind that a later one needs.
    present = {"AMOUNT", "COUNT", "RANKS"}.union(*(word.senses for word in words))
    for trigger, rule in _RULES:
        if not present.isdisjoint(kinds(trigger)):
            words = _apply(rule, kinds(trigger), words)
    return words


def _apply(rule: Rule, trigger: Kinds, words: list[Word]) -> list[Word]:
    result: list[Word] = []
    done = 0
    for index in [n for n, word in enumerate(words) if not trigger.isdisjoint(word.senses)]:
        if index >= done and (found := rule(words, index)):
            result += [*words[done:index], found[0]]
            done = index + found[1]
    return result + words[done:]


def _spelled_number(words: list[Word], first: int) -> tuple[Word, int]:
    """`forty five` or `three hundred and forty`. `ten six three` is three numbers."""
    total = part = 0
    room, index = 100, first  # The next word has to be smaller than `room`.
    while True:
        word, after = word_at(words, index), word_at(words, index + 1)
        if "SCALE" in word and (part or index == first):
            part, room = (part or 1) * word.senses["SCALE"], 100
            if word.senses["SCALE"] > 100:
                total, part = total + part, 0
        elif (word.senses.get("NUMBER", room) < room and "OF" not in after) or index == first:
            part += word.senses["NUMBER"]
            room = 10 if word.senses["NUMBER"] >= 20 else 0
        elif not (word.text.lower() == "and" and room == 100 and "NUMBER" in after):
            break
        index += 1
    index -= "AND" in words[index - 1]
    if total + part == 1 and word_at(words, first - 1).text.lower() in ("that", "this", "quick"):
        return joined(words[first:index], {"IT": ""}), 1
    if "SCALE" in words[first] and "A" not in word_at(words, first - 1):  # How many hundred?
        return joined(words[first:index], {"WEIGHTY": ""}), index - first
    others = words[first].senses if index == first + 1 else {}
    senses = {kind: value for kind, value in others.items() if kind not in ("NUMBER", "SCALE")}
    return joined(words[first:index], senses | number_senses(total + part)), index - first


def _scaled_figure(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`2 grand`."""
    if "SCALE" not in word_at(words, index + 1):
        return None
    amount = words[index].senses["AMOUNT"] * words[index + 1].senses["SCALE"]
    return joined(words[index : index + 2], {"AMOUNT": amount, "SUM": amount}), 2


def _figure_or_other(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`At 2130` is a time and `on 14` a table. Before suited cards, `75` is chips."""
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    is_a_time = "AT" in before and re.fullmatch(r"(?:[01][0-9]|2[0-3])[0-5][0-9]", word.text)
    is_a_table = ("ON" in before and after.among("STOP HERE")) or (
        "ON" in before and "COMMA" in after
    )
    of_a_pot = any(other.among("POT MAIN SIDE IS IN") for other in words[max(0, index - 4) : index])
    in_a_list = "COMMA" in after and "RANKS" in word_at(words, index + 2) and len(word.text) == 1
    if (is_a_time and not of_a_pot) or (is_a_table and len(word.text) <= 2 and not in_a_list):
        word.senses = {"TIME": None}
    elif word.card_count > 1 and "CARDS" in after:
        word.senses = {"AMOUNT": word.senses["AMOUNT"]}
    return None


def _with_a_unit(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`40 dollars`."""
    if "MONEY_UNIT" not in word_at(words, index + 1):
        return None
    amount = words[index].senses["AMOUNT"]
    return joined(words[index : index + 2], {"AMOUNT": amount, "SUM": amount}), 2


def _seats(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`seat three`, `the 3 seat`, and each number in `seats 1, 2 and 5`."""
    number = word_at(words, index + 1)
    if "COUNT" not in number:
        return None
    plural, at = words[index].text.lower() == "seats", index + 2
    while True:
        joiner = word_at(words, at)
        at += joiner.among("COMMA AND")
        at += "COMMA" in joiner and "AND" in word_at(words, at)
        other = word_at(words, at)
        if "COUNT" not in other or not (plural or "AND" in joiner):
            break
        other.senses, at = {"SEAT": other.senses["COUNT"]}, at + 1
        if "AND" in words[at - 2]:
            break
    return joined([words[index], number], {"SEAT": number.senses["COUNT"]}), 2


def _seat_by_number(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`the 3 seat`; and `between 3 and 8` or `3 wins`, where those seats are in the hand."""
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    number = word.senses["COUNT"]
    if "SEAT_NOUN" in after:
        return joined([word, after], {"SEAT": number}), 2
    listed = "AND" in before and "SEAT" in word_at(words, index - 2)
    acts = before.among("STOP COMMA") and after.among("WINS MUCKS FOLDS CALLS")
    may_be_a_seat = listed or acts or before.among("BETWEEN SIDE WITH")
    has_cards = before.among("STOP COMMA AND") and after.among("HAS SHOWS")
    has_cards &= word_at(words, index + 2).card_count > 1
    is_paid = "TO" in before and word_at(words, index - 2).among("HIGH LOW IT POT PAYS WENT")
    is_paid &= not after.among("AMOUNT RANKS")
    if not (has_cards or is_paid or may_be_a_seat):  # Before looking through the whole sentence.
        return None
    if not any(other.senses.get("SEAT") == number for other in words):
        return None
    if has_cards or (is_paid and not any(other.among("RAISES MAKES_IT") for other in words)):
        word.senses = {"SEAT": number}
    elif may_be_a_seat:
        word.senses = {**word.senses, "SEAT": number}
    return None


def _numbered_player(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`player 2` and `Player B`."""
    tag = word_at(words, index + 1)
    if "COUNT" not in tag and not (len(tag.text) == 1 and tag.text.isupper() and tag.text != "I"):
        return None
    name = joined([words[index], tag], {})
    name.senses = {"PLAYER": name.text}
    return name, 2


def _ace_or_article(words: list[Word], index: int) -> None:
    """`a queen` is one card. `A Q` is two, and `a 9` may be either."""
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    if word.text == "A":
        is_an_ace = "STOP" not in before or after.among("RANKS CARDS HAS SHOWS")
    else:
        is_an_ace = word.text == "a" and _is_a_short_rank(before)
    counts_something = word_at(words, index + 2).among("RAKE OF CARD_NOUN WAYS")
    if is_an_ace:
        word.senses = {"RANKS": ("A?",)}
    elif word.text == "a" and _is_a_short_rank(after) and not counts_something:
        word.senses = {"RANKS": ("A?",), "MAY_BE_ARTICLE": None}


def _is_a_short_rank(word: Word) -> bool:
    return "RANKS" in word and (len(word.text) == 1 or word.text == "10" or "STAKES" in word)


def _card_or_word(words: list[Word], index: int) -> None:
    """`as` and `ah` are cards only in the company of cards."""
    word = words[index]
    if word.text not in ("as", "ah", "As", "Ah"):
        return
    before, after = word_at(words, index - 1), word_at(words, index + 1)
    if word.text == "as" and _is_the_word_as(words, index):
        word.senses = {"FILLER": ""}
        return
    beside = before, after, word_at(words, index - 2), word_at(words, index + 2)
    if any(other.among("CARDS UP DOWN") for other in beside[:2]) or before.among(_BEFORE_ONE_CARD):
        return
    in_a_list = any("CARDS" in other for other in beside[2:]) and word.text.istitle()
    last = after.among("STOP COMMA") and not before.among("STOP COMMA")
    if not in_a_list and not last and (word.text.islower() or "STOP" in before):
        word.senses = {"FILLER": ""}


def _is_the_word_as(words: list[Word], index: int) -> bool:
    """`Ks Qs as well`, `the board as kd 9c 6h 4s 2d`, or anywhere among cards with capitals."""
    others = [word.text for word in words if "CARDS" in word and word.text != "as"]
    ranks = [text[0] for text in others if text[0].isalpha()]
    if len(ranks) > 1 and all(map(str.isupper, ranks)):
        return True
    run = takewhile(lambda word: "CARDS" in word, words[index + 1 :])
    before_a_board = (
        word_at(words, index - 1).among("BOARD IS") and sum(w.card_count for w in run) == 5
    )
    return before_a_board or word_at(words, index + 1).text in ("well", "far", "his", "her")


def _run_of_cards(words: list[Word], first: int) -> tuple[Word, int] | None:
    """Cards side by side belong together, even on a wrapped line."""
    end = first + 1
    while "CARDS" in word_at(words, end):
        end += 1
    cards = sum((word.senses["CARDS"] for word in words[first:end]), ())
    return (joined(words[first:end], {"CARDS": cards}), end - first) if end > first + 1 else None


def _how_many_of_a_rank(words: list[Word], index: int) -> None:
    """`two jacks` is a pair, and not a deuce with them. Nor is `two hearts` a deuce."""
    word, after = words[index], word_at(words, index + 1)
    after = word_at(words, index + 2) if "COLOUR" in after else after
    counts_cards = "BOARD" in after and after.text.startswith("cards") and word.text.isalpha()
    if counts_cards or ("SUIT" in after and word.senses["COUNT"] <= 5):
        word.senses = {"COUNT": word.senses["COUNT"]}
    elif "PAIR" in after or ("PLURAL" in after and word.text.isalpha()):
        kind = {2: "TWO", 3: "MANY", 4: "MANY"}.get(word.senses["COUNT"])
        word.senses = {kind: None} if kind else word.senses


def _holdem_or_he(words: list[Word], index: int) -> None:
    """`HE` is hold'em only with the stakes, or as the first statement."""
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    if "GAME" in word:
        is_the_game = "STRUCTURE" in before or after.among("STAKES STRUCTURE STOP COMMA")
        sense = "GAME" if is_the_game and before.among("STOP STRUCTURE GAME_NOUN") else "HE"
        word.senses = {sense: word.senses[sense]}


def _low_hand(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`7-4-3-2-A low` is one description, but `AK high` is the two cards."""
    end = index + 1
    if words[index].card_count == 2 and "HIGH" in word_at(words, end):
        return joined(words[index : end + 1], words[index].senses), 2
    while "RANKS" in word_at(words, end) and words[end].gap == "-":
        end += 1
    if end == index + 1 or "OF_A_HAND" not in word_at(words, end):
        return None
    return joined(words[index : end + 1], {"HAND_NAME": ""}), end + 1 - index


def _numbered_board(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`Board 2` and `board B`, before five more cards."""
    tag, cards = word_at(words, index + 1), word_at(words, index + 2)
    cards = word_at(words, index + 3) if "IS" in cards else cards
    run = {"1": 0, "a": 0, "2": 1, "b": 1, "two": 1, "3": 2, "c": 2}.get(tag.text.lower())
    if run is None or "CARDS" not in cards or cards.card_count != 5:
        return None
    return joined([words[index], tag], {"RUN": run}), 2


def _count_of_cards(words: list[Word], index: int) -> tuple[Word, int] | None:
    """`Still has three, Ac Kc Qd` and `Ac Kc Qd, all three` only count the cards beside them."""
    word, before, after = words[index], word_at(words, index - 1), word_at(words, index + 1)
    if "ALL_CARDS" in word:
        cards = word_at(words, index - 2) if "COMMA" in before else before
        beside_cards = cards.among("CARDS HAS USES SHOWS") and after.among("STOP COMMA CARDS NOT")
        if beside_cards or "CARD_NOUN" in after:
            word.senses = {"ALL_CARDS": word.senses["ALL_CARDS"]}
        return None
    at = index + 1 + ("COMMA" in after)
    cards = word_at(words, at)
    if (
        before.among("HAS WITH SHOWS")
        and "CARDS" in cards
        and cards.card_count == word.senses["COUNT"] > 2
    ):
        return joined(words[index : at + 1], cards.senses), at + 1 - index
    return None


def _calls_a_hand(words: list[Word], index: int) -> None:
    """`She calls a full house` announces it."""
    after = word_at(words, index + 1)
    if "HAND_NAME" in (word_at(words, index + 2) if after.among("A IT") else after):
        words[index].senses = {"SAYS": ""}


def _main_pot_or_position(words: list[Word], index: int) -> None:
    """`mp` is the main pot where `sp` is the side pot."""
    if words[index].text.lower() == "mp" and any(word.text.lower() == "sp" for word in words):
        words[index].senses = {"MAIN": ""}


def _ace_ten(words: list[Word], index: int) -> None:
    """`AT` is a hand where the words around it are not in capitals."""
    word, before = words[index], word_at(words, index - 1)
    if word.text == "AT" and not before.text.isupper():
        word.senses = {"RANKS": ("A?", "T?")}


def _is_on_a_hand(words: list[Word], index: int) -> None:
    """`Ann is on AK` has too few cards for a board."""
    cards, after = word_at(words, index + 1), word_at(words, index + 2)
    is_a_hand = cards.card_count == 2 and "AMOUNT" not in cards and after.among("STOP COMMA SUITED")
    if "IS" in word_at(words, index - 1) and is_a_hand:
        words[index].senses = {"WITH": ""}


def _leaves_the_table(words: list[Word], index: int) -> None:
    """In the play it is an absence. Told with a showdown, it may have come afterwards."""
    word = words[index]
    if "GIVES_UP" in word:
        sense = (
            "GIVES_UP"
            if sum(other.card_count > 1 and "AMOUNT" not in other for other in words) > 1
            else "MISHAP"
        )
        word.senses = {sense: word.senses[sense]}


def _next_card_of_the_board(words: list[Word], index: int) -> None:
    """`Board Qh 9s 4d, then the 7c and finally the 2s` is one list."""
    card = word_at(words, index + 1 + word_at(words, index + 1).among("THE A"))
    start = index
    while word_at(words, start - 1).among("CARDS COMMA AND THE A IS"):
        start -= 1
    so_far = sum(word.card_count for word in words[start:index])
    if "ONE_CARD" in card and so_far in (3, 4) and word_at(words, start - 1).among("BOARD STREET"):
        words[index].senses = {"AND": ""}


def _chips_by_their_value(words: list[Word], index: int) -> None:
    """`Puts in two 25s` is not a two and a five."""
    count, chips = word_at(words, index + 1), word_at(words, index + 2)
    if "COUNT" in count and re.fullmatch(r"[1-9][0-9]*s", chips.text):
        count.senses = {"COUNT": count.senses["COUNT"]}
        chips.senses = {"AMOUNT": number_senses(int(chips.text[:-1]))["AMOUNT"]}


def _puts_out(words: list[Word], index: int) -> None:
    """A dealer puts out cards, and a player puts out chips."""
    if "DEALT" in words[index] and "AMOUNT" in word_at(words, index + 1):
        sense = "DEALT" if "DEALER" in word_at(words, index - 1) else "PUTS_IN"
        words[index].senses = {sense: ""}


def _spoken_punctuation(words: list[Word], index: int) -> None:
    word = words[index]
    word.senses = {word.senses["PUNCTUATION"]: "."}


_RULES: tuple[tuple[str, Rule], ...] = (
    ("PUNCTUATION", _spoken_punctuation),
    ("AMOUNT", _scaled_figure),
    ("NUMBER SCALE", _spelled_number),
    ("PUTS_IN", _puts_out),
    ("PUTS_IN", _chips_by_their_value),
    ("AMOUNT", _figure_or_other),
    ("AMOUNT", _with_a_unit),
    ("SEAT_NOUN", _seats),
    ("COUNT", _seat_by_number),
    ("PLAYER_NOUN", _numbered_player),
    ("HE", _holdem_or_he),
    ("AT", _ace_ten),
    ("A", _ace_or_article),
    ("RANKS", _low_hand),
    ("CARDS", _card_or_word),
    ("CARDS", _run_of_cards),
    ("BOARD", _numbered_board),
    ("COUNT ALL_CARDS", _count_of_cards),
    ("ON", _is_on_a_hand),
    ("THEN", _next_card_of_the_board),
    ("MISHAP", _leaves_the_table),
    ("CALLS", _calls_a_hand),
    ("POSITION", _main_pot_or_position),
    ("COUNT", _how_many_of_a_rank),
)
