"""Works out what a player's words and chips bind them to. Nothing here changes the table."""

from collections.abc import Callable

from msgspec import Struct

from adjudicator.model.copies import replace
from adjudicator.model.events import Verb
from adjudicator.model.floor_events import Push, Say, Word
from adjudicator.model.money import WHOLE, Chips
from adjudicator.rulebook.floor_books import FloorBook

# "Five" may be five hundred, five thousand and so on, but is never fifty.
_SCALES = (100, 1_000, 100_000, 1_000_000)
_USUAL_CHIPS = tuple(WHOLE * n for n in (5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000))


class PlayerToAct(Struct, frozen=True):
    """A player and the bet that they face. Amounts are totals for the round, except the `pot`."""

    name: str
    level: Chips
    out: Chips  # Already bet, and in front of the player.
    pulled: Chips  # How much was taken back from there.
    least: Chips
    most: Chips | None
    stack: Chips | None
    pot: Chips | None
    big_blind: Chips
    pot_limit: bool
    barred: str | None  # Why the player may not raise, if so.
    book: FloorBook
    money: Callable[[Chips], str]
    change: Chips = 0  # Owed to the player for a large chip that is still out.

    @property
    def on_the_felt(self) -> Chips:
        return self.out + self.change

    @property
    def left_out(self) -> Chips:
        return self.on_the_felt - self.pulled

    @property
    def to_call(self) -> bool:
        return self.level > self.out


class HeldTo(Struct, frozen=True):
    """The action that a player is held to.

    With no `verb` the player has still to choose, and with no `total` only how much. `rule` and
    `case` say why, if it is not plain. `felt` is what the chips came to.
    """

    verb: Verb | None
    total: Chips | None = None
    rule: str = ""
    case: str = ""
    why: str = ""
    felt: Chips | None = None
    declared: Chips | None = None  # A bare figure, which counts as that many chips.
    needs_pot: bool = False
    chips_unknown: bool = False  # It would be a call if they were one chip, or all needed.
    all_in: bool = False  # By the player's word.
    stands: bool = False  # It is too late to put right, so the `total` is what was pushed.

    def because(self, rule: str, case: str, why: str) -> "HeldTo":
        return replace(self, rule=rule, case=case, why=why)


def what_binds(actor: PlayerToAct, gestures: list[Say | Push]) -> HeldTo:
    pushes = [gesture for gesture in gestures if isinstance(gesture, Push)]
    felt = actor.left_out + sum(push.amount for push in pushes) if pushes else None
    if not gestures:
        held = HeldTo(None)
    elif isinstance(first := _deciding(gestures), Say):
        held = _by_words(actor, first, [gesture for gesture in gestures if gesture is not first])
    else:
        held = _chips_first(actor, first, gestures[1:])
    if actor.pulled and actor.to_call and actor.book.pulling_back_binds:
        why = f"{actor.name} pulled chips back when facing a raise, and so may not fold."
        if held.verb in (None, Verb.FOLD):
            held = _call(actor) if held.verb else held
            held = held.because("binding-words", "pulled-back", why)
    return replace(held, felt=felt)


def in_words(actor: PlayerToAct, said: Say) -> str:
    """Put what a player said in quotes."""
    word = "" if said.word is Word.FIGURE else said.word.value
    figure = "" if said.amount is None else actor.money(said.amount)
    return f"'{' '.join(filter(None, (word, figure)))}'"


def _deciding(gestures: list[Say | Push]) -> Say | Push:
    """Pick the gesture that binds: the first, or the words if they came with the chips."""
    first, *rest = gestures
    with_it = rest[0] if rest and rest[0].together else None
    return with_it if isinstance(first, Push) and isinstance(with_it, Say) else first


def _chips_first(actor: PlayerToAct, push: Push, later: list[Say | Push]) -> HeldTo:
    held = _silently(actor, actor.left_out + push.amount, push.chips)
    said = next((gesture for gesture in later if isinstance(gesture, Say)), None)
    if any(isinstance(gesture, Push) for gesture in later):
        why = f"{actor.name} went back for more chips, so only the first motion counts."
        return held.because("string-bet", "", why)
    if said is None or said.word is Word.FOLD:
        return held
    meant = _by_words(actor, said, [push])
    if (meant.verb, meant.total) == (held.verb, held.total):
        return replace(held, all_in=meant.all_in)
    smaller = meant.total is not None and meant.total < (held.total or 0)
    if smaller and actor.book.later_words_cut_chips and meant.verb is not Verb.CHECK:
        return meant
    why = f"{actor.name}'s chips came before the words, so the chips alone count."
    return held.because("binding-words", "chips-first", why)


def _call(actor: PlayerToAct) -> HeldTo:
    if not actor.to_call:
        return HeldTo(Verb.CHECK, actor.out)
    return HeldTo(Verb.CALL, actor.level if actor.stack is None else min(actor.level, actor.stack))


def _raise(actor: PlayerToAct, total: Chips | None) -> HeldTo:
    """Hold a player to the nearest legal bet or raise, or with no `total` to one of any size."""
    if actor.stack is not None and actor.stack <= actor.level:
        return _call(actor)
    if actor.barred:
        return _call(actor).because("binding-words", "barred", actor.barred)
    most = min((limit for limit in (actor.most, actor.stack) if limit is not None), default=None)
    least = actor.least if most is None else min(actor.least, most)
    verb, money = Verb.RAISE if actor.level else Verb.BET, actor.money
    if total is None:
        return HeldTo(verb, least if least == most else None)
    if total < least:
        why = f"{actor.name} made it {money(total)}. The least allowed was {money(least)}."
        return HeldTo(verb, least, "under-raise", "", why)
    if most is not None and total > most:
        why = f"{actor.name} made it {money(total)}. The most allowed was {money(most)}."
        return HeldTo(verb, most, "over-limit", "", why)
    return HeldTo(verb, total)


def _silently(actor: PlayerToAct, total: Chips, chips: tuple[Chips, ...]) -> HeldTo:
    """Rule on chips pushed with nothing said, or on a bare figure."""
    name, money, last = actor.name, actor.money, total == actor.stack
    if not actor.level:
        held = _raise(actor, total)
        if len(chips) == 1 and held.rule != "under-raise":
            why = f"With no bet to face, {name}'s one chip is a bet of as much of it as is allowed."
            return held.because("oversized-chip", "opening", why)
        return held
    if total <= actor.level:
        why = f"{name} made it {money(total)} when the bet was {money(actor.level)}."
        short = total < actor.level and not last
        return _call(actor).because("wrong-call", "undercall", why) if short else _call(actor)

    prior = "prior-chips" if actor.out else ""
    swapped = actor.pulled == actor.on_the_felt and actor.book.swapped_chip_plays_whole
    if actor.to_call and actor.on_the_felt >= actor.level:
        return _over_a_covering_chip(actor, total, plays_whole=swapped and len(chips) == 1)
    if actor.to_call and actor.pulled in (0, actor.on_the_felt):
        if len(chips) == 1:
            why = f"{name} put in one chip of {money(chips[0])}, and said nothing. That is a call."
            return _call(actor).because("oversized-chip", prior, why)
        if chips and total - min(chips) < actor.level:
            why = f"Every one of {name}'s chips was needed to call, so it is a call."
            return _call(actor).because("multiple-chips", prior, why)
    elif len(chips) == 1 and swapped:
        return _raise(actor, total)
    held = _by_the_half_raise_rule(actor, total)
    may_be_a_call = not chips and actor.to_call and _may_all_be_needed(actor, total)
    return replace(held, chips_unknown=may_be_a_call and held.verb is Verb.RAISE)


def _over_a_covering_chip(actor: PlayerToAct, total: Chips, plays_whole: bool) -> HeldTo:
    """Rule on chips added to a large chip that already covered the bet, as one wager."""
    held = _raise(actor, total) if plays_whole else _by_the_half_raise_rule(actor, total)
    if held.rule not in ("", "multiple-chips"):
        return held
    covered = f"The {actor.money(actor.on_the_felt)} that {actor.name} had out covered the bet"
    why = f"{covered}, so the chips count as one wager of {actor.money(total)}. {held.why}"
    return held.because("multiple-chips", "swapped" if plays_whole else "covered", why.strip())


def _may_all_be_needed(actor: PlayerToAct, total: Chips) -> bool:
    """Tell whether the sum could be made of chips so large that a call needs them all."""
    pushed, spare = total - actor.left_out, total - actor.level
    return any(chip > spare and pushed % chip == 0 for chip in _USUAL_CHIPS)


def _by_the_half_raise_rule(actor: PlayerToAct, total: Chips) -> HeldTo:
    name, money = actor.name, actor.money
    made_it = f"{name} made it {money(total)}, which is"
    half = actor.level + (actor.least - actor.level + 1) // 2
    if total == actor.stack and total < actor.least and not actor.barred:
        why = f"Those were {name}'s last chips, and not all were needed to call."
        return _raise(actor, total).because("multiple-chips", "last-chips", why)
    if total < half:
        why = f"{made_it} less than half a raise over {money(actor.level)}, so it is a call."
        return _call(actor).because("multiple-chips", "half", why)
    held = _raise(actor, total)
    if held.rule != "under-raise":
        return held
    why = f"{made_it} at least half a raise over {money(actor.level)}, so it is made a full one."
    return held.because("multiple-chips", "half", why)


def _by_words(actor: PlayerToAct, said: Say, rest: list[Say | Push]) -> HeldTo:
    name, word = actor.name, said.word
    if word is Word.FOLD:
        return HeldTo(Verb.FOLD, actor.out)
    if word is Word.CHECK and actor.to_call:
        return _after_a_void_check(actor, rest)
    if word is Word.CALL and not actor.to_call:
        why = f"{name} said 'call' with no bet to face. That is a check."
        return _call(actor).because("binding-words", "misfit", why)
    if word in (Word.CHECK, Word.CALL):
        held = _call(actor)
    elif word is Word.ALL_IN:
        return _all_in(actor, said, rest)
    elif word is Word.POT and actor.pot_limit:
        most = actor.most and min(actor.most, actor.stack or actor.most)
        held = replace(_raise(actor, most), needs_pot=most is None)
    elif word is Word.FIGURE or said.amount is not None:
        held = _by_the_figure(actor, said, rest)
    else:
        return _unsized_raise(actor, said, rest)
    if held.rule or not _contradicts(actor, held, rest):
        return held
    why = f"{name} said {in_words(actor, said)}, and that binds, whatever else went with it."
    return held.because("binding-words", "", why)


def _all_in(actor: PlayerToAct, said: Say, rest: list[Say | Push]) -> HeldTo:
    # One chip, or too few for a raise, may only stand for a stack whose size is not known.
    pushed = _pushed(actor, rest, motions=len(rest))
    is_one_chip = [len(push.chips) for push in rest if isinstance(push, Push)] == [1]
    is_a_token = is_one_chip or (pushed or 0) < actor.least
    stack = actor.stack or said.amount or (None if is_a_token else pushed)
    held = replace(_raise(replace(actor, stack=stack), stack), all_in=True)
    if held.rule or not _contradicts(actor, held, rest):
        return held
    why = f"{actor.name} said 'all-in', and that binds, whatever chips went in with it."
    return held.because("binding-words", "all-in", why)


def _contradicts(actor: PlayerToAct, held: HeldTo, rest: list[Say | Push]) -> bool:
    chips = _pushed(actor, rest, motions=len(rest))
    wants_more = any(isinstance(g, Say) and g.word in (Word.BET, Word.RAISE) for g in rest)
    passive = held.verb in (Verb.CHECK, Verb.CALL)
    return chips not in (None, held.total) or (passive and wants_more)


def _after_a_void_check(actor: PlayerToAct, rest: list[Say | Push]) -> HeldTo:
    why = f"{actor.name} said 'check' with {actor.money(actor.level - actor.out)} to call."
    if actor.book.check_bars_raise:
        actor = replace(actor, barred=why)
    return what_binds(actor, rest).because("illegal-check", "", why)


def _pushed(actor: PlayerToAct, gestures: list[Say | Push], motions: int) -> Chips | None:
    amounts = [gesture.amount for gesture in gestures if isinstance(gesture, Push)][:motions]
    return actor.left_out + sum(amounts) if amounts else None


def _unsized_raise(actor: PlayerToAct, said: Say, rest: list[Say | Push]) -> HeldTo:
    """Rule on "raise", "bet", or "pot" outside pot-limit, sized by whatever follows it."""
    name = actor.name
    if rest and isinstance(figure := rest[0], Say) and figure.amount is not None:
        return _by_the_figure(actor, replace(figure, word=Word.RAISE), rest[1:])
    pushes = [gesture for gesture in rest if isinstance(gesture, Push)]
    call_first = actor.to_call and _pushed(actor, rest, motions=1) == actor.level
    motions = 2 if call_first and actor.book.two_motion_raise else 1
    held = _raise(actor, _pushed(actor, rest, motions))
    if actor.barred:
        return held
    if len(pushes) > motions:
        why = f"{name} named no amount, and went back for more chips. Those do not count."
        return held.because("string-bet", "", why)
    if said.word is Word.POT:
        why = f"{name} said 'pot' outside pot-limit. That binds to at least the minimum."
        return held.because("binding-words", "pot", why)
    if said.word is Word.RAISE and not actor.level:
        why = f"{name} said 'raise' with no bet to face. That is a bet of at least the minimum."
        return held.because("binding-words", "misfit", why)
    if [len(push.chips) for push in pushes] == [1] and held.rule != "under-raise":
        why = f"{name} said 'raise' in time, so as much of the chip plays as is allowed."
        return held.because("oversized-chip", "declared", why)
    return held


def _by_the_figure(actor: PlayerToAct, said: Say, rest: list[Say | Push]) -> HeldTo:
    spoken, bare = said.amount or 0, said.word is Word.FIGURE
    borne_out = _pushed(actor, rest, motions=1) == spoken
    figure = spoken if borne_out else _meaning_of(actor, spoken, may_call=bare)
    if figure is None:
        return HeldTo(None, needs_pot=True)
    if bare:
        held = replace(_silently(actor, figure, ()), chips_unknown=False, declared=figure)
    else:
        held = _raise(actor, figure)
    if figure == spoken:
        return held
    why = (
        f"{actor.name} said only '{spoken // WHOLE}', and going by the pot the most that it can "
        f"reasonably mean is {actor.money(figure)}."
    )
    if held.case == "half":
        why += f" {held.why}"
    return held.because("binding-words", "figure", why)


def _meaning_of(actor: PlayerToAct, figure: Chips, may_call: bool) -> Chips | None:
    """Work out what "five" means where five chips make no sense. None if only the pot can tell."""
    small = 0 < figure < 100 * WHOLE and not figure % WHOLE
    if not small or (figure >= actor.big_blind and 10 * figure > actor.level):
        return figure
    least = actor.level if may_call and actor.level else actor.least
    limits = [limit for limit in (actor.most, actor.stack) if limit is not None]
    meanings = [m for scale in _SCALES if least <= (m := figure * scale) <= min([m, *limits])]
    if actor.pot is None:
        return None if meanings else figure
    within_the_pot = [meaning for meaning in meanings if meaning <= actor.pot]
    # At blinds of 2 and 5, "three" is a bet that is too small, and not three hundred.
    could_be_meant = 10 * figure > actor.big_blind
    if within_the_pot:
        return within_the_pot[-1]
    return meanings[0] if meanings and not could_be_meant else figure
