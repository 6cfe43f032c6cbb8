"""Whether a player really showed the cards that the words seem to give."""

from adjudicator.model.cards import RANK_NAMES, Cards, plural
from adjudicator.model.events import Discard, Muck, Show, Street
from adjudicator.model.words import counted
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.cards import is_a_figure, is_one_list, span_of_cards
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrase import Mood, Phrase


def check_wording(draft: Draft, show: Show, board: Cards) -> None:
    phrase, game = draft.source(show), draft.game
    span, words = span_of_cards(phrase), [word for _, word in phrase.part("cards")]
    if not words or not draft.hand.partial or not game:
        return
    is_a_pair = len(set(show.cards)) == 1 and draft.said("pot", "main_pot", "total", "all_in")
    others_have_suits = any("CARDS" in other for other in draft.said("holds"))
    if is_a_figure(phrase) and (not phrase.subject or (others_have_suits and not is_a_pair)):
        message = f"Is {draft.quote(span)} cards or chips? Give the suits, or write 'in' before it."
        raise draft.error(span, message, "cards with their suits")
    if len(words) == len(show.cards) == 2 and "MAY_BE_ARTICLE" in words[0] and "HAS" in phrase:
        rank = show.cards[1][0]
        raise draft.question(span, "Is 'a' an ace?", f"A{rank}", f"{rank} ??")
    in_the_hole = any(kind in phrase for kind in ("POCKET", "TWO", "COLOUR", "WITH"))
    for rank in phrase.values("PAIR", "PLURAL"):
        if not in_the_hole and any(card[0] == rank for card in board):
            question = f"A {RANK_NAMES[rank]} is on the board. What does {show.player} hold?"
            raise draft.question(span, question, f"pocket {plural(rank)}", f"{rank} ??")
    if game.upcards and _runs_into_a_description(phrase):
        message = f"Is all of that {show.player}'s hand? Give its cards as one list."
        raise draft.error(span, message, "the cards held")
    if len(show.cards) > draft.most_cards_shown and not _surely_held(draft, show, phrase):
        message = f"Does {show.player} really hold {counted(len(show.cards), 'card')}?"
        raise draft.error(span, f"{message} If so, give each with its suit.", "the cards held")


def _runs_into_a_description(phrase: Phrase) -> bool:
    """Five cards or seven make a stud hand, so the count does not show up `AAKK5, two aces`."""
    first, *rest = phrase.part("cards")
    in_words = any(kind in ("PAIR", "NICKNAME", "PLURAL") or word.filler for kind, word in rest)
    in_words |= any("MAY_BE_ARTICLE" in word for _, word in rest)
    return first[1].card_count >= 5 and in_words


def _surely_held(draft: Draft, show: Show, phrase: Phrase) -> bool:
    """Too many cards kill a hand, so they are believed only if they cannot be a misreading."""
    written = draft.quote(span_of_cards(phrase))
    if written.startswith("as ") and not written.islower():  # `Verified as Js Jd`.
        return False
    if draft.beside(phrase, "does_not_discard"):
        return len(show.cards) == draft.cards_dealt
    when = {
        phrase.after.senses.get("STREET"),
        phrase.following and phrase.following.value("STREET"),
    }
    if ("BEFORE" in phrase.after or when & {"pre-flop", "flop"}) and not draft.said("street"):
        return False  # `Had Js Jd 4c before the discard`.
    if len(show.cards) > draft.cards_dealt + 1 and not phrase.stands_alone:
        return False
    discards = [discard for discard in draft.each(Discard) if discard.player == show.player]
    threw_one = any(
        draft.source(discard).sentence is phrase.sentence
        and discard.count != draft.cards_dealt - len(show.cards)
        for discard in discards
    )
    threw_one |= _says_which_were_kept(phrase)
    runs_on = "AND" in phrase and not phrase.after.among("STOP COMMA AND")
    return is_one_list(phrase) and not (threw_one or runs_on or "FROM" in phrase.before)


def _says_which_were_kept(phrase: Phrase) -> bool:
    """`Had Ks Kh 3c and kept the kings`."""
    rest = [word for word in phrase.sentence if word.start >= phrase.end and "COMMA" not in word]
    if len(rest) < 3 or not rest[0].among("AND BUT THEN"):
        return False
    return rest[1].among("HAS GIVES_UP") and rest[2].among("SUIT PAIR PAIR_OF RANKS COLOUR SUITED")


def check_was_shown(draft: Draft, show: Show) -> None:
    """`Ann had aces but mucked` tells of cards that nobody saw. A tabled hand stays live."""
    phrase = draft.source(show)
    span = Stretch(min(phrase.opener.start or phrase.start, phrase.start), phrase.end)
    if phrase.mood is Mood.DENIAL and "NOT" in phrase.before:
        raise draft.error(span, f"Give the cards that {show.player} does have.", "the cards held")
    if draft.banked:
        return
    mucked = any(muck.player == show.player for muck in draft.each(Muck))
    if draft.beside(phrase, "folds") or (draft.beside(phrase, "mucks") and not is_tabled(phrase)):
        draft.change(show, Muck, show.player, show.cards)
    elif (
        mucked and ("HAS" in phrase or "CARD_NOUN" in phrase) and not is_tabled(phrase)
    ) or _is_hearsay(phrase):
        cards = " ".join(show.cards)
        if draft.either(
            span, f"Did {show.player} show {cards}?", f"shows {cards}", f"mucks {cards}"
        ):
            draft.change(show, Muck, show.player, show.cards)


def is_before_the_discard(draft: Draft) -> bool:
    """`Has three cards before the flop`, or `the flop is not out yet`, with no board given."""
    game = draft.game
    if not game or not game.discard_street or draft.said("board", "on_board", "street"):
        return False
    words = [word for each in draft.phrases for word in each.words]
    for at, word in enumerate(words):
        near = words[max(0, at - 1) : at + 3]
        street = Street(word.senses["STREET"]) if "STREET" in word else None
        if street in game.streets and any(other.among("BEFORE NOT") for other in near):
            street = game.before(street)
        if street in game.streets:
            return not game.precedes(game.discard_street, street)
    return False


def is_tabled(phrase: Phrase) -> bool:
    return "SHOWS" in phrase or "FACE_UP" in phrase or "EXPOSES" in phrase


def _is_hearsay(phrase: Phrase) -> bool:
    """In `claims a flush with Ah Kh`, only the flush is in dispute."""
    verb = phrase.words[0]
    if phrase.mood is Mood.FACT:  # Unless it is `Ann needed Js Jd`.
        has_no_verb = phrase.roles[0] == "cards"
        return has_no_verb and phrase.before.among("REMARK USES FOR FROM") and not phrase.others
    if phrase.mood is Mood.QUESTION:
        return verb.text.lower() in ("have", "show", "hold")
    as_given = "WITH" in phrase or "OWN" in verb or "OWN" in phrase.before or "MADE" in phrase.after
    return phrase.mood is Mood.SUPPOSITION or not (as_given or "GIVES" in phrase.after)
