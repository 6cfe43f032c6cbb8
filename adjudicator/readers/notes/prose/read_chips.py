"""Reads what is said of the chips: the pots, the bets, and what was paid."""

from adjudicator.model.events import Action, DeadMoney, Forced, Post, PutIn, Rake, StatedPot, Verb
from adjudicator.model.floor_events import Behind, Push, Say, WhatCanDo, Word
from adjudicator.model.money import WHOLE
from adjudicator.model.seats import in_seat
from adjudicator.model.statements import AllIn, Counted, PotIs, Raises
from adjudicator.readers.notes.prose.patterns import reads
from adjudicator.readers.notes.prose.story import EVERYONE, Phrase, Story
from adjudicator.readers.notes.prose.vocabulary import WordKind as K

_SPOKEN = {
    K.CHECKS: Word.CHECK,
    K.FOLDS: Word.FOLD,
    K.CALLS: Word.CALL,
    K.BETS: Word.BET,
    K.RAISES: Word.RAISE,
    K.POT: Word.POT,
    K.ALL_IN: Word.ALL_IN,
}
_EARLIER = "(BEFORE (STREET | BETS | BETTING)+ | ON STREET)?"
_COMES_TO = "(HAS | ON | TO | COMMA | DOWN | UP | TOTAL | BEFORE)*"
_RIVALS = (
    "(COMMA? (BETWEEN | FOR | HAS)? PLAYER ((COMMA | AND | THEN)* PLAYER)+ "
    "(?!CARDS | HAS | SHOWS | ALL_IN))"
)


# ---- Pots


@reads(
    f"(POT | IN_POT | TOTAL) {_COMES_TO} AMOUNT TOTAL? {_EARLIER}",
    f"AMOUNT BEFORE? (POT | IN_POT | TOTAL) TOTAL? {_EARLIER}",
    "AMOUNT (BEFORE | AFTER) (STREET | BETS | BETTING)+",
)
def _pot(story: Story, phrase: Phrase) -> bool:
    ends_in_a_word = phrase.words[-1].kind is not K.AMOUNT
    if ends_in_a_word and phrase.after is K.AMOUNT and K.IN_POT not in phrase:
        return False  # `Rake 5 pot 200`.
    if phrase.after is K.EACH or (phrase.before is K.BETS and K.TOTAL in phrase):
        return False
    is_earlier = K.BEFORE in phrase or K.STREET in phrase or phrase.after is K.PLUS
    counted = Counted.AFTER_THE_BETS if K.TOTAL in phrase else None
    story.add(PotIs(0, phrase.amount, Counted.BEFORE_THE_BETS if is_earlier else counted))
    return True


@reads(f"MAIN {_COMES_TO} AMOUNT {_RIVALS}?", "AMOUNT (IN | FOR)? MAIN")
def _main_pot(story: Story, phrase: Phrase) -> bool:
    if phrase.words[0].kind is K.AMOUNT and phrase.after is K.AMOUNT:
        return False
    story.add(StatedPot(0, phrase.amount))
    return True


@reads(
    f"RUN? SIDE (HAS | TO | COMMA | TOTAL)* AMOUNT AMOUNT? {_RIVALS}?",
    f"AMOUNT (IN | ON)? SIDE {_RIVALS}?",
    f"SIDE {_RIVALS} (COMMA? AMOUNT)?",
)
def _side_pot(story: Story, phrase: Phrase) -> None:
    players, sides = tuple(phrase.all(K.PLAYER)), [p for p in story.each(StatedPot) if p.side]
    if phrase.amount:
        spoken_of = tuple(story.subject) if story.is_new_subject and story.subject[1:] else ()
        story.add(StatedPot(0, max(phrase.all(K.AMOUNT)), True, players or spoken_of))
    elif sides:
        sides[-1].between = players
        story.accept()


@reads("SIDE AMOUNT BETWEEN AMOUNT AND AMOUNT")
def _side_pot_by_seats(story: Story, phrase: Phrase) -> None:
    amount, *seats = phrase.all(K.AMOUNT)
    story.add(StatedPot(0, amount, True, tuple(in_seat(seat // WHOLE) for seat in seats)))


@reads("AFTER? RAKE AMOUNT (PLUS AMOUNT)?", "AFTER? AMOUNT (IN | FOR)? RAKE AMOUNT?", "AFTER RAKE")
def _rake(story: Story, phrase: Phrase) -> None:
    """Note the rake. Between two figures, as in `164 less rake 4`, the larger is the pot."""
    story.accept()
    amounts = sorted(phrase.all(K.AMOUNT))
    if len(amounts) > 1 and K.PLUS not in phrase:
        story.loose_amounts.append((amounts.pop(), phrase))
    for amount in amounts:
        story.add(Rake(0, amount))
    for pot in story.each(PotIs) if K.AFTER in phrase else ():
        pot.after_rake = True


@reads("DEAD_MONEY AMOUNT", "AMOUNT DEAD_MONEY")
def _dead_money(story: Story, phrase: Phrase) -> None:
    story.add(DeadMoney(0, phrase.amount))


# ---- Bets


def _actors(story: Story, phrase: Phrase) -> list[str]:
    """List who does the deed. `Both` and `each` mean everyone whose chips are still untold."""
    if (K.EACH in phrase or phrase.before is K.EACH) and len(story.subject) < 2:
        told = {wager.player for wager in story.each(AllIn, PutIn, Action)}
        untold = [player for player in story.holders or story.everyone if player not in told]
        return untold if len(untold) > 1 else story.subject
    return [] if story.by_the_dealer else phrase.all(K.PLAYER) or story.subject


@reads("(CHECKS | FOLDS) (OUT_OF_TURN | EARLY)?")
def _check_or_fold(story: Story, phrase: Phrase) -> None:
    verb = Verb.CHECK if K.CHECKS in phrase else Verb.FOLD
    for player in () if story.supposed or phrase.before is K.NOT else _actors(story, phrase):
        story.add(Action(0, player, verb, out_of_turn=bool(phrase.words[1:])))


@reads(
    "BETS (STREET | FOR | TOTAL)* MORE? AMOUNT MORE? EACH? (INTO POT? AMOUNT POT?)? OUT_OF_TURN?",
    "PLUS? AMOUNT STREET? BETS BY PLAYER",
    "BETS AMOUNT BY PLAYER",
)
def _bet(story: Story, phrase: Phrase) -> None:
    amount, *pot = phrase.all(K.AMOUNT)
    if pot:
        story.add(PotIs(0, pot[0], Counted.BEFORE_THE_BETS))
    for number, player in enumerate(_actors(story, phrase)):
        verb = Verb.CALL if number else Verb.BET
        story.add(Action(0, player, verb, amount, out_of_turn=K.OUT_OF_TURN in phrase))


@reads("RAISES (AMOUNT? TO | BY | FOR)? AMOUNT? MORE? OUT_OF_TURN?")
def _raise(story: Story, phrase: Phrase) -> None:
    amounts, out_of_turn = phrase.all(K.AMOUNT), K.OUT_OF_TURN in phrase
    is_a_total = K.TO in phrase or " " in phrase.words[0].text
    is_asked_about = story.supposed and phrase.before is not K.TO  # `Is that a raise?`
    is_made = amounts or (story.is_new_subject and not is_asked_about)
    for player in _actors(story, phrase)[-1:] if is_made else ():
        if amounts and is_a_total:
            story.add(Action(0, player, Verb.RAISE, amounts[-1], out_of_turn=out_of_turn))
        else:
            on_top = K.BY in phrase or K.MORE in phrase
            story.add(Raises(0, player, phrase.amount, on_top, out_of_turn=out_of_turn))


@reads("CALLS (FOR | HAS)? AMOUNT? EACH? OUT_OF_TURN?", "CALLS BY PLAYERS")
def _call(story: Story, phrase: Phrase) -> bool:
    if K.HAS in phrase and K.AMOUNT not in phrase:
        story.phrase.words.pop()
    callers = _actors(story, phrase)
    is_made = phrase.after is not K.TO and phrase.before is not K.NOT and not story.supposed
    for player in callers if is_made else ():
        story.add(Action(0, player, Verb.CALL, phrase.amount, out_of_turn=K.OUT_OF_TURN in phrase))
    story.subject = phrase.all(K.PLAYER) or story.subject
    return True


@reads(
    "ALL_IN (STREET | FOR | ON | TO | HAS | HE | COMMA)* AMOUNT (?!MAIN | IN_POT | SIDE) EACH? "
    "OUT_OF_TURN?",
    "ALL_IN PLAYER AMOUNT (?=HAS)",
    "AMOUNT EACH? ALL_IN",
    "ALL_IN OUT_OF_TURN?",
    "IN (?=MAIN | AMOUNT MAIN)",
    "NOT (IN | WINS) SIDE",
)
def _all_in(story: Story, phrase: Phrase) -> bool:
    if phrase.amount and phrase.after is K.POT and K.COMMA in phrase:
        return False
    if K.PLAYER in phrase and phrase.words[1].text.lower() != "my":
        return False
    is_of_all = K.EACH in phrase and len(story.subject) < 2
    for player in [EVERYONE] if is_of_all else () if phrase.before is K.UNIT else story.subject:
        story.add(AllIn(0, player, phrase.amount, K.OUT_OF_TURN in phrase))
    return True


@reads("SHORT", "NOT IN")
def _left_out_of_the_side_pot(story: Story, phrase: Phrase) -> bool:
    is_a_bet = phrase.after in (K.CALLS, K.BETS, K.RAISES)
    has_a_side_pot = K.SHORT in phrase or any(pot.side for pot in story.each(StatedPot))
    if is_a_bet or not (story.is_new_subject and has_a_side_pot):
        return False
    story.add(PutIn(0, story.subject[-1], all_in=True))
    return True


@reads(
    "EACH? (IN | PUTS_IN) (FOR | ON | TOTAL)* MORE? AMOUNT (?!MAIN | SIDE) MORE? EACH? "
    "(IN | IN_POT | TOTAL)? OUT_OF_TURN?",
    "PLUS AMOUNT EACH",
    "(GETS | HAS)? AMOUNT EACH? IN",
)
def _put_in(story: Story, phrase: Phrase) -> bool:
    players = _actors(story, phrase)
    for player in players:
        if K.MORE in phrase or K.PLUS in phrase:
            story.add(Action(0, player, Verb.BET, phrase.amount))
        elif K.PUTS_IN in phrase:
            story.add(Push(0, player, phrase.amount, out_of_turn=K.OUT_OF_TURN in phrase))
        else:
            story.add(PutIn(0, player, phrase.amount))
    return bool(players)


@reads("PUTS_IN AMOUNT? AMOUNT CHIP OUT_OF_TURN?", "PUTS_IN AMOUNT AMOUNT OUT_OF_TURN?")
def _chips(story: Story, phrase: Phrase) -> bool:
    *counts, chip = phrase.all(K.AMOUNT)
    count = counts[0] // WHOLE if counts else 1
    if not story.subject or not 0 < count < 10:
        return False
    out_of_turn = K.OUT_OF_TURN in phrase
    story.add(Push(0, story.subject[-1], count * chip, (chip,) * count, out_of_turn=out_of_turn))
    return True


@reads(
    "SAYS (CHECKS | FOLDS | CALLS | BETS | RAISES | POT | ALL_IN) ((TO | FOR)? AMOUNT)? "
    "OUT_OF_TURN?",
    "SAYS AMOUNT OUT_OF_TURN?",
)
def _say(story: Story, phrase: Phrase) -> None:
    word = _SPOKEN.get(phrase.words[1].kind, Word.FIGURE)
    for player in _actors(story, phrase)[-1:]:
        story.add(Say(0, player, word, phrase.amount, out_of_turn=K.OUT_OF_TURN in phrase))


@reads("WHAT_CAN PLAYER CLAIMS")
def _what_can_do(story: Story, phrase: Phrase) -> None:
    story.add(WhatCanDo(0, phrase.get(K.PLAYER)))


@reads("(POSTS | BRINGS_IN) FOR? AMOUNT?")
def _forced_bet(story: Story, phrase: Phrase) -> None:
    for player in () if story.supposed else _actors(story, phrase)[-1:]:
        if K.BRINGS_IN in phrase:
            story.add(Action(0, player, Verb.BRING_IN, phrase.amount))
        elif phrase.amount:
            story.add(Post(0, player, Forced(phrase.get(K.POSTS)), phrase.amount))


@reads("HAS? AMOUNT BEHIND")
def _behind(story: Story, phrase: Phrase) -> None:
    for player in _actors(story, phrase)[-1:]:
        story.add(Behind(0, player, phrase.amount))


@reads("STACKS (COMMA? PLAYER AMOUNT)+")
def _stacks(story: Story, phrase: Phrase) -> None:
    """Take stacks as what was put in, since they are told only when everyone is all-in."""
    for player, stack in zip(phrase.all(K.PLAYER), phrase.all(K.AMOUNT), strict=True):
        story.add(PutIn(0, player, stack))


@reads("AMOUNT EACH?", "FOR AMOUNT (?!MAIN | SIDE | POT) EACH?")
def _bare_amount(story: Story, phrase: Phrase) -> None:
    """Keep an amount for later: beside a player as what they put in, or else as a likely pot."""
    follows_a_hand = phrase.before is K.CARDS and not story.is_at_the_board
    is_theirs = (
        story.is_new_subject or follows_a_hand or phrase.before is K.EACH or K.EACH in phrase
    )
    if is_theirs and story.subject and not story.by_the_dealer and not story.supposed:
        story.amounts_by_names.extend((player, phrase) for player in story.subject)
    else:
        story.loose_amounts.append((phrase.amount, phrase))
