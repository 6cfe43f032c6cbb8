"""Each thing that can be tapped at the table, when it is offered, and the statements it makes."""

from collections.abc import Callable, Iterator
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from adjudicator.desk.situations.round import HandSoFar
from adjudicator.desk.situations.table import unseen_board
from adjudicator.model import statements as st
from adjudicator.model.cards import UNKNOWN
from adjudicator.model.events import (
    Action,
    Deal,
    Discard,
    Forced,
    NoDiscard,
    Post,
    PutIn,
    Street,
    Verb,
)
from adjudicator.model.floor_events import (
    LAST_CARD,
    Behind,
    Incident,
    Mishap,
    PullBack,
    Push,
    Say,
    Word,
)
from adjudicator.model.money import Chips
from adjudicator.model.statements import Statement
from adjudicator.model.table_view import Choices
from adjudicator.model.words import counted
from adjudicator.rulebook.games import Game

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class DeedGroup(StrEnum):
    ACTION = "Action"
    WORDS = "Words"
    CARDS = "Cards"
    DEALER = "Dealer"
    MORE = "More"


class Whose(Enum):
    """Which seat a deed is tapped for."""

    PLAYER = auto()  # The seat that is selected, which has cards.
    LAST_TO_ACT = auto()
    EMPTY_SEAT = auto()
    TABLE = auto()


class Tap(NamedTuple):
    """Whom a deed was tapped for, and what was on the pad. `amount` is the sum of any `chips`."""

    player: str
    amount: Chips = 0
    chips: tuple[Chips, ...] = ()


Effect: TypeAlias = Callable[[HandSoFar, Tap], object]
Making: TypeAlias = Callable[[HandSoFar, Tap], list[Statement]]
# Given the selected player's choices, if the engine has them.
Condition: TypeAlias = Callable[[HandSoFar, Choices | None], object]


def _always(hand: HandSoFar, choices: Choices | None) -> bool:
    return True


class Deed(NamedTuple):
    """A button at the table. `label` may hold {call}, {street}, {next} and {last}, a player."""

    key: str
    group: DeedGroup
    label: str
    effect: Effect
    offered: Condition = _always
    whose: Whose = Whose.PLAYER
    needs_amount: bool = False


def deeds_for(game: Game) -> dict[str, Deed]:
    every = (*_actions(game), *_words(game), *_cards(game), *_dealing(game), *_others(game))
    return {deed.key: deed for deed in every}


def _played(making: Making) -> Effect:
    return lambda hand, tap: hand.played.extend(making(hand, tap))


def _noticed(making: Making) -> Effect:
    return lambda hand, tap: hand.noticed.extend(making(hand, tap))


def _mishap(kind: Mishap, number: int | None = None) -> Making:
    return lambda _, tap: [Incident(0, kind, tap.player or None, number=number)]


# ---- Betting


def _acts(verb: Verb, sized: bool = False) -> Effect:
    return _played(lambda _, tap: [Action(0, tap.player, verb, tap.amount if sized else None)])


def _all_in(hand: HandSoFar, tap: Tap) -> list[Statement]:
    """State an all-in. With no count only the word binds. Chips on the pad are all there was."""
    if tap.chips:
        pushed = Push(0, tap.player, tap.amount, tap.chips, True)
        return [Say(0, tap.player, Word.ALL_IN), pushed, Behind(0, tap.player, 0)]
    return [st.AllIn(0, tap.player, tap.amount) if tap.amount else Say(0, tap.player, Word.ALL_IN)]


def _pushes(hand: HandSoFar, tap: Tap) -> list[Statement]:
    return [Push(0, tap.player, tap.amount, tap.chips)]


def _adds(hand: HandSoFar, tap: Tap) -> list[Statement]:
    """State more chips going in. After an action tapped outright, they are an attempt to raise."""
    if hand.actions and isinstance(hand.actions[-1], Action):
        return [st.Raises(0, tap.player, tap.amount, on_top=True)]
    return _pushes(hand, tap)


def _owes(hand: HandSoFar, choices: Choices | None) -> bool:
    return choices is not None and (choices.call is None or choices.call > choices.in_front)


def _faces_a_bet(hand: HandSoFar, choices: Choices | None) -> bool:
    return choices is not None and choices.call != 0


def _must_bring_it_in(hand: HandSoFar, choices: Choices | None) -> bool:
    return bool(hand.game.upcards) and hand.is_first_round and not hand.actions


def _may_check(hand: HandSoFar, choices: Choices | None) -> bool:
    return not _owes(hand, choices) and not _must_bring_it_in(hand, choices)


def _actions(game: Game) -> Iterator[Deed]:
    def may_bet(hand: HandSoFar, choices: Choices | None) -> bool:
        return not _faces_a_bet(hand, choices)

    group, bet, raise_ = DeedGroup.ACTION, _acts(Verb.BET, True), _acts(Verb.RAISE, True)
    yield Deed("fold", group, "Folds", _acts(Verb.FOLD))
    yield Deed("check", group, "Checks", _acts(Verb.CHECK), _may_check)
    yield Deed("call", group, "Calls {call}", _acts(Verb.CALL), _owes)
    if game.upcards:
        brings = _acts(Verb.BRING_IN, True)
        yield Deed("bring-in", group, "Brings it in", brings, _must_bring_it_in, needs_amount=True)
    yield Deed("bet", group, "Bets", bet, may_bet, needs_amount=True)
    yield Deed("raise", group, "Raises to", raise_, _faces_a_bet, needs_amount=True)
    yield Deed("all-in", group, "All-in", _played(_all_in))
    yield Deed("chips", group, "Silent chips", _played(_pushes), needs_amount=True)


def _says(word: Word) -> Effect:
    """Make a word's effect. Chips on the pad went out with it, and a figure was said with it."""

    def making(hand: HandSoFar, tap: Tap) -> list[Statement]:
        takes_a_figure = word in (Word.BET, Word.RAISE, Word.FIGURE)
        if tap.chips and word is not Word.FIGURE:
            return [Say(0, tap.player, word), Push(0, tap.player, tap.amount, tap.chips, True)]
        if tap.amount and not takes_a_figure:
            return [Say(0, tap.player, word), Push(0, tap.player, tap.amount, (), True)]
        return [Say(0, tap.player, word, tap.amount or None)]

    return _played(making)


def _words(game: Game) -> Iterator[Deed]:
    for word in (Word.CALL, Word.RAISE, Word.BET, Word.ALL_IN, Word.POT, Word.CHECK, Word.FOLD):
        yield Deed(f"says-{word}", DeedGroup.WORDS, f"“{word.capitalize()}”", _says(word))
    yield Deed(
        "says-figure", DeedGroup.WORDS, "Only a figure", _says(Word.FIGURE), needs_amount=True
    )
    if not game.draws:  # There, it is asked about with the draw.
        yield Deed("taps", DeedGroup.WORDS, "Taps the table", _played(_mishap(Mishap.TAPPED)))


# ---- Cards


def _discards(count: int | None = None, exposed: bool = False) -> Effect:
    return _played(lambda _, tap: [Discard(0, tap.player, count=count, exposed=exposed)])


def _takes_it_back(hand: HandSoFar, tap: Tap) -> list[Statement]:
    has_thrown = any(thrown.player == tap.player for thrown in st.each(hand.played, Discard))
    taken_back = Incident(0, Mishap.DISCARD_TAKEN_BACK, tap.player)
    return [taken_back] if has_thrown else [Discard(0, tap.player), taken_back]


def _nobody_discarded(hand: HandSoFar, tap: Tap) -> list[Statement]:
    folded = {a.player for a in st.each(hand.played, Action) if a.verb is Verb.FOLD}
    return [NoDiscard(0, player) for player in hand.players if player not in folded]


def _discarded_earlier(game: Game) -> Iterator[Deed]:
    """Offer a discard before each earlier street, as one may be noticed only in a later round."""

    def deed(street: Street) -> Deed:
        return Deed(
            f"discarded-{street.name}",
            DeedGroup.CARDS,
            f"Discarded before {game.after(street).named}",
            _played(lambda _, tap: [Discard(0, tap.player, street=street)]),
            lambda hand, _: game.precedes(street, hand.first_street),
        )

    due = game.discard_street
    return (deed(street) for street in game.streets if due and game.precedes(street, due))


def _was_dealt(count: int) -> Effect:
    def making(hand: HandSoFar, tap: Tap) -> list[Statement]:
        return [(st.Downcards if hand.game.upcards else Deal)(0, tap.player, (UNKNOWN,) * count)]

    return _noticed(making)


def _cards(game: Game) -> Iterator[Deed]:
    group, down = DeedGroup.CARDS, game.rounds[0].down
    if game.discards and not game.discard_optional:
        kept = _played(lambda _, tap: [NoDiscard(0, tap.player)])
        yield Deed("kept", group, "Has not discarded", kept)
        nobody = _played(_nobody_discarded)
        yield Deed("nobody", group, "Nobody has discarded", nobody, whose=Whose.TABLE)
    if not (game.draws or game.upcards):
        yield Deed("discard", group, "Discards now", _discards())
    if game.discards:
        yield from _discarded_earlier(game)
        for count in (count for count in range(1, down + 1) if count != game.discards):
            label = f"Discards {counted(count, 'card')}"
            yield Deed(f"discard-{count}", group, label, _discards(count))
        yield Deed("face-up", group, "Discards face up", _discards(exposed=True))
        yield Deed("taken-back", group, "Takes the discard back", _played(_takes_it_back))
    for count in (count for count in range(max(1, down - 2), down + 3) if count != down):
        label = f"Was dealt {counted(count, 'card')}{' down' if game.upcards else ''}"
        # Later in a stud hand, one card down is the last card and no miscount.
        offered = _is_the_first_round if count == 1 and game.last_card_is_down else _always
        yield Deed(f"dealt-{count}", group, label, _was_dealt(count), offered)
    if game.upcards:
        picked_up = _played(_mishap(Mishap.UPCARDS_PICKED_UP))
        yield Deed("picked-up", group, "Picks up the upcards", picked_up)
    yield Deed("shown", group, "Shows a card", _played(_mishap(Mishap.PLAYER_EXPOSED)))
    yield Deed("joker", group, "Has a joker", _noticed(_mishap(Mishap.JOKER)))
    yield Deed("back", group, "Has a card with another back", _noticed(_mishap(Mishap.WRONG_BACK)))


# ---- The dealer


def _has_more_to_deal(hand: HandSoFar, choices: Choices | None) -> bool:
    return hand.street is not hand.game.streets[-1]


def _is_the_first_round(hand: HandSoFar, choices: Choices | None) -> bool:
    return hand.is_first_round


def _is_past_the_deal(hand: HandSoFar, choices: Choices | None) -> bool:
    return not hand.is_first_round


def _deals(hand: HandSoFar, tap: Tap) -> list[Statement]:
    if not _has_more_to_deal(hand, None):
        return []
    return [unseen_board(hand.game, hand.game.after(hand.street))]


def _came_early(hand: HandSoFar, tap: Tap) -> None:
    hand.last_board.early = True


def _one_card_too_many(hand: HandSoFar, tap: Tap) -> None:
    hand.last_board.cards += (UNKNOWN,)


def _burned(count: int) -> Effect:
    return _noticed(lambda r, _: [Incident(0, Mishap.WRONG_BURN, street=r.street, number=count)])


def _exposures(game: Game) -> Iterator[Deed]:
    cards: dict[str, int | None] = {
        f"{nth} card": n for n, nth in enumerate(_ORDINALS[: game.rounds[0].down], 1)
    }

    def exposed(which: str, number: int | None, offered: Condition) -> Deed:
        key = f"exposed-{which.split()[0]}"
        effect = _noticed(_mishap(Mishap.DEALER_EXPOSED, number))
        return Deed(key, DeedGroup.DEALER, f"Exposed their {which}", effect, offered)

    for which, number in cards.items():
        yield exposed(which, number, lambda hand, _: hand.is_first_round or hand.game.full_board)
    if game.last_card_is_down:
        yield exposed("last card", LAST_CARD, lambda hand, _: not _has_more_to_deal(hand, None))
    if game.draws:
        yield exposed("drawn card", None, _is_past_the_deal)


def _dealing(game: Game) -> Iterator[Deed]:
    def deed(key: str, label: str, effect: Effect, offered: Condition = _always) -> Deed:
        return Deed(key, DeedGroup.DEALER, label, effect, offered, Whose.TABLE)

    def is_the_flop(hand: HandSoFar, choices: Choices | None) -> bool:
        return len(hand.last_board.cards) == game.round_on[hand.street].board > 1

    yield deed("deal", "Deals {next}", _played(_deals), _has_more_to_deal)
    yield from _exposures(game)
    if game.full_board:
        yield deed("early", "Dealt {street} too early", _came_early, _is_past_the_deal)
        yield deed("big-flop", "Put a card too many in the flop", _one_card_too_many, is_the_flop)
    yield deed("no-burn", "Burned no card for {street}", _burned(0), _is_past_the_deal)
    yield deed("two-burns", "Burned two for {street}", _burned(2), _is_past_the_deal)
    yield deed("boxed", "One card face up in the deck", _noticed(_mishap(Mishap.BOXED_CARD, 1)))
    yield deed("two-boxed", "Two face up in the deck", _noticed(_mishap(Mishap.BOXED_CARD, 2)))
    dealt_out = _noticed(_mishap(Mishap.DEALT_OUT))
    yield Deed(
        "dealt-out", DeedGroup.DEALER, "Dealt this seat out", dealt_out, whose=Whose.EMPTY_SEAT
    )
    yield deed("empty-seat", "Dealt an empty seat in", _noticed(_mishap(Mishap.EMPTY_SEAT_DEALT)))
    yield deed("first-seat", "Began at the wrong seat", _noticed(_mishap(Mishap.WRONG_FIRST_SEAT)))
    if not game.upcards:
        yield deed("button", "Had the button wrong", _noticed(_mishap(Mishap.WRONG_BUTTON)))
    yield deed("stub", "Dropped the stub", _noticed(_mishap(Mishap.STUB_DROPPED)))


# ---- Forced bets, and the rest


def _straddles(hand: HandSoFar, tap: Tap) -> None:
    """Post a straddle, which is twice the largest blind so far unless it was counted."""
    largest = max([hand.blinds.big, *(post.amount for post in hand.extra_blinds)])
    hand.extra_blinds.append(Post(0, tap.player, Forced.STRADDLE, tap.amount or 2 * largest))


def _kills(condition: st.Condition, halves: int) -> Effect:
    """Make a kill's effect: a blind of so many `halves` of the big blind, in the first round."""

    def effect(hand: HandSoFar, tap: Tap) -> None:
        hand.earlier.append(st.Applies(0, condition))
        if hand.has_blinds:
            amount = tap.amount or hand.blinds.big * halves // 2
            hand.extra_blinds.append(Post(0, tap.player, Forced.KILL, amount))

    return effect


def _everyone_antes(hand: HandSoFar, tap: Tap) -> None:
    hand.earlier += (Post(0, player, Forced.ANTE, tap.amount) for player in hand.players)


def _bomb_pot(hand: HandSoFar, tap: Tap) -> None:
    hand.earlier = [st.Applies(0, st.Condition.BOMB_POT)]
    _everyone_antes(hand, tap)


def _big_blind_antes(hand: HandSoFar, tap: Tap) -> None:
    hand.big_blind_ante = tap.amount or hand.blinds.big


def _no_small_blind(hand: HandSoFar, tap: Tap) -> None:
    hand.has_small_blind = False


def _button_posts(hand: HandSoFar, tap: Tap) -> None:
    hand.button_posts = True


def _others(game: Game) -> Iterator[Deed]:
    def unopened(hand: HandSoFar, choices: Choices | None) -> bool:
        return not hand.actions and hand.street is hand.first_street

    def at_the_blinds(hand: HandSoFar, choices: Choices | None) -> bool:
        return unopened(hand, choices) and hand.has_blinds

    def at_the_antes(hand: HandSoFar, choices: Choices | None) -> bool:
        return unopened(hand, choices) and hand.is_first_round and not hand.antes

    def later_on(hand: HandSoFar, choices: Choices | None) -> bool:
        return unopened(hand, choices) and not hand.is_first_round

    def may_post_a_kill(hand: HandSoFar, choices: Choices | None) -> bool:
        return at_the_blinds(hand, choices) and not hand.is_killed

    def may_be_killed(hand: HandSoFar, choices: Choices | None) -> bool:
        return later_on(hand, choices) and not (hand.is_killed or game.upcards)

    def may_ante_for_all(hand: HandSoFar, choices: Choices | None) -> bool:
        return at_the_blinds(hand, choices) and not hand.big_blind_ante

    def at_the_flop(hand: HandSoFar, choices: Choices | None) -> bool:
        return unopened(hand, choices) and game.full_board > 0 and hand.street is game.streets[1]

    group, table, last = DeedGroup.MORE, Whose.TABLE, Whose.LAST_TO_ACT
    yield Deed("adds", group, "{last} goes back for more", _played(_adds), _always, last, True)
    nothing_left = _played(lambda _, tap: [Behind(0, tap.player, 0)])
    yield Deed("no-chips", group, "{last} has no chips left", nothing_left, whose=last)
    yield Deed("straddle", group, "Straddles", _straddles, at_the_blinds)
    for kill, halves in ((st.Condition.KILL, 4), (st.Condition.HALF_KILL, 3)):
        key, effect = kill.replace(" ", "-"), _kills(kill, halves)
        yield Deed(key, group, f"Posts a {kill}", effect, may_post_a_kill)
        yield Deed(f"{key}-game", group, f"The game has a {kill}", effect, may_be_killed, table)
    yield Deed("antes", group, "Everyone antes", _everyone_antes, at_the_antes, table, True)
    yield Deed("bb-ante", group, "The big blind antes", _big_blind_antes, may_ante_for_all, table)
    yield Deed("no-small", group, "No small blind", _no_small_blind, at_the_blinds, table)
    if game.button_blind:
        yield Deed("on-button", group, "Only the button posts", _button_posts, at_the_blinds, table)
    yield Deed("bomb-pot", group, "Bomb pot of this each", _bomb_pot, at_the_flop, table, True)
    was_all_in = _played(lambda _, tap: [PutIn(0, tap.player, all_in=True)])
    yield Deed("was-all-in", group, "Was all-in already", was_all_in, later_on)
    behind = _played(lambda _, tap: [Behind(0, tap.player, tap.amount)])
    yield Deed("behind", group, "Has this much behind", behind, needs_amount=True)
    pulls_back = _played(lambda _, tap: [PullBack(0, tap.player, tap.amount or None)])
    yield Deed("pulls-back", group, "Pulls chips back", pulls_back, lambda _, c: c and c.in_front)
    yield Deed("clock", group, "Runs out of time", _played(_mishap(Mishap.CLOCK_RAN_OUT)))
