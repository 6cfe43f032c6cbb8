"""Stops a phrase from being taken down if it is mistyped, about nobody, or not told as a fact."""

from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.passage import Stretch
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.roster import THE_DEALER
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, EDGE, NAMES

# These weigh the mood and the subject for themselves, or say nothing that either could change.
_SELF_SCREENED = {
    "makes", "plays_board", "in_the_hand", "wins", "pays", "split", "paid", "bare_amount",
    "discards", "does_not_discard", "extra_card", "remark", "moment", "ways", "counted_before_bets",
    "brings_in", "who_opens", "round", "upcards_follow", "ranking", "covers",
}  # fmt: skip
_TOO_LOOSE_TO_MATTER = ("calls", "is_called", "checks", "all_in", "nets")
_EVERYDAY_VERBS = ("folds", "mucks", "checks", "calls", "bets", "raises", "wins", "pays", "split")


def check_spelling(draft: Draft) -> None:
    """A word that is mistyped or out of place upsets its neighbours, so point at it first."""
    for word in (phrase.words[0] for phrase in draft.phrases if not phrase.topic):
        if mistake := word.senses.get("MISTAKE"):
            start = word.start + mistake.offset
            span = Stretch(start, start + mistake.width) if mistake.width else word
            raise draft.error(span, str(mistake), mistake.expected)
        if guess := word.senses.get("SLIP"):
            message = f"'{word.text}' is not understood. Did you mean '{guess}'?"
            raise draft.error(word, message, f"'{guess}'", guess)
        if "SIDE_BET" in word:
            message = "A bet between players is no part of the pot, and is not ruled on."
            raise draft.error(word, message, "the rest of the facts without it")
        if example := word.senses.get("HOW_TO"):
            message = f"'{word.text}' needs the facts behind it. Write them like '{example}'."
            raise draft.error(word, message, "what happened, in order")


def is_stated(draft: Draft, phrase: Phrase) -> bool:
    """False if it can safely be passed over. If it can be neither, this raises."""
    if phrase.rule in _EVERYDAY_VERBS and _has_another_object(phrase):
        _set_aside(draft, phrase)
    if phrase in draft.passed_over or phrase.rule in _SELF_SCREENED:
        return phrase not in draft.passed_over
    if _is_idle_talk(draft, phrase):
        draft.pass_over(phrase)
        return False
    if is_an_attempt(draft, phrase):
        draft.assume(f"'{draft.quote(phrase)}' is ruled on as if it had been done.")
    elif not _is_taken_as_given(phrase):
        if phrase.mood is Mood.QUESTION and phrase.rule == "raises" and phrase.players:
            wording = f"{phrase.players[0]} says raise"  # `Can Ann raise?`
            span = Stretch(phrase.opener.start, phrase.end)
            raise draft.question(span, "To have a raise ruled on, give it as made.", wording)
        question = f"'{draft.quote(phrase.whole)}' goes with '{phrase.opener.text}'. Is it so?"
        raise draft.question(phrase.whole, f"{question} State it plainly, or leave it out.")
    if phrase.topic == "deed" and phrase.rule != "called_by":
        if phrase.players in ([], [THE_DEALER]) and "IN_POT" not in phrase:
            message = f"Which player is '{draft.quote(phrase)}' about?"
            raise draft.error(phrase, message, "a player's name before it")
        gives_up = phrase.rule in ("folds", "mucks")
        if gives_up and phrase.subject and "EVERYONE" in phrase.subject:
            raise draft.question(phrase.whole, "Who gave up? Name each of them.")
        is_talked_of = phrase.before.among("OF TO ROUGHLY") or "FROM" in phrase.after
        if gives_up and is_talked_of and not phrase.subject:
            question = f"Did {phrase.players[0]} give the hand up? Say so plainly, or leave it out."
            raise draft.question(phrase, question)
        if gives_up and not phrase.subject and _is_not_their_doing(phrase):
            raise draft.question(phrase, "Who gave up? Name the player, or leave it out.")
        has_another_subject = phrase.before.among("REMARK BLINDS CARD_NOUN") and gives_up
        if has_another_subject or ("UNKNOWN" in phrase.before and phrase.rule != "holds"):
            raise draft.error(phrase.before, f"'{phrase.before.text}' is not understood.")
    return True


def is_an_attempt(draft: Draft, phrase: Phrase) -> bool:
    """`Ann wants to raise to 200`, as the last thing told, is what the floor must decide."""
    tries = phrase.opener.text.lower().startswith(("want", "tries", "tried", "trying"))
    is_last = not any(p.is_a_statement and p.start > phrase.start for p in draft.phrases)
    follows = "TO" in phrase.before or phrase.before is phrase.opener
    is_a_wager = follows and phrase.rule in ("bets", "raises", "calls")
    return tries and is_last and is_a_wager and not draft.holding_cards()


def _is_not_their_doing(phrase: Phrase) -> bool:
    """`Folded to the button`, `got a fold` and `muck is intact` follow a player by chance."""
    verb = phrase.words[0]
    is_a_noun = verb.text.lower() in ("fold", "muck") and not phrase.after.among(CLAUSE_ENDS)
    is_impersonal = "TO" in phrase.after and phrase.before.among("STOP COMMA")
    return len(phrase.words) == 1 and bool(is_a_noun or is_impersonal or verb.filler & {"A", "THE"})


def _has_another_object(phrase: Phrase) -> bool:
    """`Folded his arms`, `split a pizza` and `was given a 20 dollar meal` are not poker."""
    rest = phrase.following
    if rest and rest.is_just("FOR") and phrase.rule == "pays":
        rest = rest.following
    owner = rest.words[0] if rest and not (rest.is_a_statement or rest.deed) else EDGE
    is_owned = "OWN" in owner and "IS" not in owner
    rest = rest.following if rest and is_owned else rest
    if rest is None or rest.is_a_statement or rest.deed:
        return False
    noun = rest.words[0]
    if phrase.amount is not None:
        counts_it = "A" in phrase.words[-1].filler and "AMOUNT" in phrase.words[-1]
        return counts_it and noun.among("REMARK UNKNOWN UNIT")
    has_an_article = is_owned or bool(noun.filler & {"A", "THE"})
    return len(phrase.words) == 1 and has_an_article and noun.among("REMARK UNKNOWN DEALER")


def _set_aside(draft: Draft, phrase: Phrase) -> None:
    """Only at a showdown, and only if it could neither kill a hand nor name a sum."""
    at_showdown = len(draft.holding_cards()) > 1 and draft.is_all_dealt
    if phrase.amount or phrase.rule in ("folds", "mucks") or not at_showdown:
        span = Stretch(phrase.start, phrase.after.end)
        raise draft.error(span, f"Is '{draft.quote(span)}' about the hand?", "only what was played")
    draft.pass_over(phrase)


def _is_taken_as_given(phrase: Phrase) -> bool:
    """`Who wins the 200 pot?` does not doubt the pot. `Holdings` weighs cards for itself."""
    if phrase.mood is Mood.QUESTION and phrase.topic in ("game", "board", "pot"):
        return phrase.rule not in ("hi_lo", "high_only")
    if phrase.mood is Mood.CLAIM and phrase.rule == "game":  # `Both claim the hold'em pot`.
        return "IS" not in phrase.before
    return phrase.mood is Mood.FACT or phrase.rule == "holds"


def _is_idle_talk(draft: Draft, phrase: Phrase) -> bool:
    """At a showdown, `Maria called for a ruling` and `two cards must play` move no chips."""
    if phrase.rule == "posts" and phrase.value("FORCED") == "ante" and not phrase.players:
        return True  # A part of the stakes. The antes that were posted are what count.
    if phrase.rule == "no_flush" and phrase.mood in (Mood.CLAIM, Mood.QUESTION):
        return True  # The suits are asked for if they matter.
    if phrase.rule not in (*_TOO_LOOSE_TO_MATTER, "holds") or phrase.amount or phrase.part("cards"):
        return False
    if phrase.stands_alone and phrase.subject and phrase.subject.words[0].among(NAMES):
        return False
    if len(holding := draft.holding_cards()) < 2 or draft.banked:
        return False
    is_staff = phrase.subject and (
        "ME" in phrase.subject or phrase.subject.before.among("DEALER STAFF")
    )
    by_an_outsider = bool(phrase.players in ([], [THE_DEALER]) or is_staff)
    by_an_outsider &= set(phrase.players).isdisjoint(holding)
    if phrase.rule == "holds":
        return by_an_outsider and phrase.value("COUNT", "ALL_CARDS") <= draft.most_cards_shown
    only_talk = phrase.mood not in (Mood.FACT, Mood.DENIAL) and phrase.rule != "all_in"
    return phrase.rule in _TOO_LOOSE_TO_MATTER and (by_an_outsider or only_talk)
