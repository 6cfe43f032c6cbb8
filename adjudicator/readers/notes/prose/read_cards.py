"""Reads what is said of the cards: the board, each hand, the discards and the draw."""

from adjudicator.model.cards import UNKNOWN, Cards, strangers
from adjudicator.model.copies import replace
from adjudicator.model.events import Board, Deal, Discard, Muck, NoDiscard, Show, Street
from adjudicator.model.floor_events import ActionSoFar, Incident, Mishap
from adjudicator.model.money import WHOLE
from adjudicator.model.statements import (
    Applies,
    CardCount,
    Condition,
    Downcards,
    Draws,
    Gets,
    Holds,
    NobodyDiscarded,
    Upcards,
    WhoOpens,
)
from adjudicator.readers.notes.plain.wordings import OF_A_PLAYER, OF_THE_TABLE
from adjudicator.readers.notes.prose.patterns import reads
from adjudicator.readers.notes.prose.story import Phrase, Story
from adjudicator.readers.notes.prose.vocabulary import WordKind as K

_BOARD, _FLOP = 5, 3
_HOLDS = "(HAS | SHOWS | SHOWING | DEALT | EXPOSES | MADE | BY)"
_FLOP_STREETS = {Street.FOURTH: Street.TURN, Street.FIFTH: Street.RIVER}


def street_in(story: Story, phrase: Phrase) -> Street | None:
    street = Street(named) if (named := phrase.get(K.STREET)) else None
    if street and story.has_a_board:
        street = _FLOP_STREETS.get(street, street)
    return street if not story.game or street in story.game.streets else None


@reads(
    "BOARD (HAS | SHOWS | SHOWING | COMMA | UP | BOARD)* CARDS RAINBOW?",
    "(RUN BOARD* | BOARD RUN) (HAS | SHOWS | COMMA | BOARD)* CARDS RAINBOW?",
)
def _board(story: Story, phrase: Phrase) -> bool:
    cards, run = phrase.cards, phrase.get(K.RUN)
    is_too_few = len(cards) < (2 if run else _FLOP)
    if K.BOARD not in phrase and story.is_new_subject:
        return False
    if not story.has_a_board or (is_too_few and not (story.game and story.game.banked)):
        return False
    _add_boards(story, cards, run and int(run))
    return True


def _add_boards(story: Story, cards: Cards, run: int | None = None) -> None:
    """Add cards as a board. Ten cards are two boards, and a second row of five is another."""
    whole = [board for board in story.each(Board) if len(board.cards) == _BOARD]
    if len(cards) == 2 * _BOARD:
        story.add(Board(0, None, cards[:_BOARD]))
        cards, run = cards[_BOARD:], 1
    elif run is None and whole:
        is_a_hand_spelt_out = story.supposed or cards[0][1] == "?" != whole[0].cards[0][1]
        if is_a_hand_spelt_out or not strangers(cards, whole[0].cards):
            return
        run = len(whole)
    story.add(Board(0, None, cards, min(run or 0, 2)))
    is_rainbow = K.RAINBOW in story.phrase or story.phrase.words[-1].text.endswith("r")
    if len(cards) == _BOARD and is_rainbow:
        story.add(Applies(0, Condition.NO_FLUSH))


@reads("ON CARDS BOARD? RAINBOW?", "CARDS BOARD RAINBOW?")
def _on_a_board(story: Story, phrase: Phrase) -> bool:
    if len(phrase.cards) != _BOARD or not story.has_a_board or phrase.after is K.CARDS:
        return False
    _add_boards(story, phrase.cards)
    return True


@reads(
    "RUN? STREET (COMMA | HAS | DEALT | BOARD)? CARDS RAINBOW? EARLY?",
    "STREET (POT? AMOUNT | AMOUNT POT) (COMMA AMOUNT UNIT)? CARDS RAINBOW?",  # `Flop ($25): ...`
    "CARDS ON STREET",
    "ON CARDS RAINBOW? STREET",
)
def _street(story: Story, phrase: Phrase) -> bool:
    street, cards = street_in(story, phrase), phrase.cards
    size = _FLOP if street is Street.FLOP else 1
    is_on_the_board = story.has_a_board and street not in (None, Street.PREFLOP)
    if not is_on_the_board or len(cards) not in (size, 4, _BOARD):
        return False
    if len(cards) == _BOARD:
        _add_boards(story, cards, (run := phrase.get(K.RUN)) and int(run))
    else:
        runs = [board.run for board in story.each(Board) if board.cards]
        run = int(phrase.get(K.RUN) or (runs[-1] if runs else 0))
        story.add(Board(0, street, cards, run, K.EARLY in phrase))
    for word in phrase.words:
        word.used &= word.kind not in (K.AMOUNT, K.POT, K.UNIT)
    return True


@reads("RUN STREET AND STREET CARDS")
def _run(story: Story, phrase: Phrase) -> None:
    story.add(Board(0, None, phrase.cards, int(phrase.get(K.RUN))))


@reads("STREET (DEALT | COUNT)? EARLY", "EARLY DEALT? STREET", "STREET HAS? COUNT")
def _wrong_street(story: Story, phrase: Phrase) -> bool:
    street, count = street_in(story, phrase), phrase.get(K.COUNT) or 0
    if street is None or (count and (street is not Street.FLOP or count <= _FLOP)):
        return False
    story.add(Board(0, street, (UNKNOWN,) * count, early=K.EARLY in phrase))
    return True


@reads("(BEFORE | NOT)? STREET (BETTING | TO_COME)?")
def _street_reached(story: Story, phrase: Phrase) -> None:
    """Begin a street. `On the turn` begins it before the deed that it follows in its clause."""
    street = street_in(story, phrase)
    is_ahead = any(kind in phrase for kind in (K.BEFORE, K.NOT, K.TO_COME))
    if street and story.game and is_ahead and K.BETTING not in phrase:
        street = story.game.before(street)
    if street and not story.supposed:
        last = story.statements[-1] if story.statements else None
        is_new_subject, mark = story.is_new_subject, story.add(Board(0, street, ()))
        story.is_new_subject = is_new_subject
        follows = last and 0 <= mark.column - (last.column + last.width) < len(" on the ") + 1
        if follows and phrase.before is K.ON:
            story.statements[-2:] = story.statements[:-3:-1]


@reads("(UP | DOWN) CARDS")
def _stud_cards(story: Story, phrase: Phrase) -> bool:
    if story.has_a_board or not story.subject:
        return False
    story.add((Upcards if K.UP in phrase else Downcards)(0, story.subject[-1], phrase.cards))
    return True


@reads(f"EACH? {_HOLDS}* (EACH? COUNT COMMA?)? CARD_NOUN? CARDS RAINBOW?")
def _hand(story: Story, phrase: Phrase) -> bool:
    cards = phrase.cards
    has_a_verb = phrase.words[0].kind is not K.CARDS
    if story.has_a_board and len(cards) >= _BOARD > story.dealt:
        if story.supposed and phrase.before is K.SAYS:
            return True  # `Says Q-K-A-2-3 is a straight`.
        if len(cards) - _BOARD in (story.kept, story.dealt) and story.is_new_subject:
            _take_hand(story, phrase, cards[:-_BOARD])
            cards = cards[-_BOARD:]
        if len(cards) % _BOARD == 0:
            _add_boards(story, cards)
            return True
    is_a_second_hand = story.subject[-1:] == story.holders[-1:] != [] and not has_a_verb
    if story.has_a_board and len(cards) == _BOARD and is_a_second_hand and not story.each(Board):
        _add_boards(story, cards)
    elif story.by_the_dealer and story.game and story.game.banked:
        story.add(Show(0, "Dealer", cards))
    elif K.EXPOSES in phrase and len(cards) < story.kept:
        kind = Mishap.DEALER_EXPOSED if story.by_the_dealer else Mishap.PLAYER_EXPOSED
        story.add(Incident(0, kind, next(iter(story.subject), None), cards))
    elif not has_a_verb and (story.by_the_dealer or (story.is_at_the_board and len(cards) == 1)):
        for board in [board for board in story.each(Board) if board.cards][-1:]:
            if len(board.cards) + len(cards) <= _BOARD:
                board.cards += cards
                story.accept()
    elif phrase.words[0].kind is K.EACH and len(cards) > 1:
        for player in story.subject:
            story.add(Holds(0, player, cards))
    elif story.subject and (len(cards) > 1 or cards[0][1] != "?"):
        _take_hand(story, phrase, cards)
    return True


@reads(f"{_HOLDS}* CARDS IN_ORDER", f"IN_ORDER {_HOLDS}* CARDS")
def _hands_in_order(story: Story, phrase: Phrase) -> bool:
    players = story.subject if story.subject[1:] else _yet_to_show(story)
    cards, size = phrase.cards, len(phrase.cards) // (len(players) or 1)
    if len(players) < 2 or len(cards) % len(players):
        return False
    for number, player in enumerate(players):
        story.add(Holds(0, player, cards[number * size :][:size]))
    return True


@reads("CARDS (FOR | BY)? PLAYER")
def _hand_then_name(story: Story, phrase: Phrase) -> bool:
    is_joined = K.FOR in phrase or K.BY in phrase
    could_be_a_hand = story.kept <= len(phrase.cards) <= story.dealt and not story.is_at_the_board
    is_anothers = story.is_new_subject or phrase.after in (K.CARDS, K.HAS)
    if is_anothers or not (is_joined or could_be_a_hand):
        return False
    story.subject = phrase.all(K.PLAYER)
    _take_hand(story, phrase, phrase.cards)
    return True


def _take_hand(story: Story, phrase: Phrase, cards: Cards) -> None:
    """Note a player's hand, keeping the fuller of two tellings, or putting two parts together."""
    player = story.subject[-1]
    is_part = story.game and len(cards) <= story.game.upcards
    if is_part and (K.SHOWING in phrase or phrase.after in (K.UP, K.DOWN, K.SHOWING)):
        story.add((Downcards if phrase.after is K.DOWN else Upcards)(0, player, cards))
        return
    earlier = next(iter(story.of(player, Holds, Show)), None)
    if K.DEALT in phrase and len(cards) > story.kept and not earlier:
        story.add(Deal(0, player, cards))
        return
    if earlier and _is_another_part(earlier.cards, cards, story):
        earlier.cards += cards
        story.accept()
    elif earlier and _fullness(cards, story) <= _fullness(earlier.cards, story):
        if not strangers(cards, earlier.cards):
            story.accept()
        elif len(cards) >= story.kept and (others := _yet_to_show(story)) and phrase.before is K.HE:
            story.add(Holds(0, others[0], cards))
    elif K.MADE not in phrase or len(cards) >= story.kept:
        story.remove(*filter(None, [earlier]))
        story.add((Show if K.SHOWS in phrase else Holds)(0, player, cards))


def _yet_to_show(story: Story) -> list[str]:
    return [name for name in story.everyone if name not in story.holders]


def _is_another_part(earlier: Cards, cards: Cards, story: Story) -> bool:
    board = sum((board.cards for board in story.each(Board)), ())
    are_suited = all(card[1] != "?" for card in (*earlier, *cards))
    fits = len(earlier) + len(cards) <= story.dealt and strangers(cards, earlier + board) == cards
    return are_suited and fits and story.phrase.before is not K.STOP and not story.supposed


def _fullness(cards: Cards, story: Story) -> tuple[int, int]:
    return min(len(cards), story.kept), sum(card[1] != "?" for card in cards)


@reads("(HAS | SHOWS | SHOWING | DEALT)+ EACH? (COUNT | AMOUNT) (ON STREET)?", "COUNT")
def _count(story: Story, phrase: Phrase) -> bool:
    count = phrase.get(K.COUNT) or phrase.amount // WHOLE
    is_likely = K.COUNT in phrase or (count == story.dealt > story.kept)
    if not is_likely or not story.subject or count > story.dealt + 2:
        return False
    if not story.supposed or K.HAS in phrase:
        for player in story.subject:
            story.add(CardCount(0, player, count, street_in(story, phrase)))
    return True


@reads("(SAYS | CLAIMS) (HE | HAS)* HAND_NAME", "(HAS | SHOWS)? HAND_NAME")
def _hand_name(story: Story, phrase: Phrase) -> None:
    """Note the kind of hand that is claimed. Its player is in, even if no cards are given."""
    is_theirs = phrase.words[0].kind is not K.HAND_NAME and phrase.before is not K.NOT
    if is_theirs and len(story.subject) == 1:
        claimed = phrase.get(K.HAND_NAME) if K.SAYS in phrase or K.CLAIMS in phrase else None
        is_new_subject = story.is_new_subject
        story.add(Show(0, story.subject[0], (), claimed or None))
        story.claims.append(story.statements.pop())
        story.is_new_subject = is_new_subject


@reads("NOT (TO | MADE | HE)* DISCARDS", "NOT (TO | MADE | HE)* DISCARDS (BEFORE | ON)? STREET")
def _no_discard(story: Story, phrase: Phrase) -> None:
    street, due = street_in(story, phrase), story.game and story.game.discard_street
    if story.game and due and street and story.game.precedes(street, due):
        return  # None was due then.
    if story.subject and not story.by_the_dealer and phrase.after is not K.CARDS:
        story.add(NoDiscard(0, story.subject[-1]))


@reads("NOBODY HAS? DISCARDS", "BEFORE (NOBODY | EVERYONE) HAS? DISCARDS")
def _nobody_discarded(story: Story, phrase: Phrase) -> None:
    story.add(NobodyDiscarded(0))


@reads(
    "DISCARDS (HE | CARD_NOUN)? (COUNT | AMOUNT)? CARDS? (SHOWS? UP)? "
    "((BEFORE | AFTER | ON)? STREET BETTING?)?",
    "MUCKS COUNT",
)
def _discard(story: Story, phrase: Phrase) -> None:
    if not story.subject or story.supposed or story.by_the_dealer:
        return
    count = phrase.get(K.COUNT) or (phrase.amount or 0) // WHOLE
    discard = Discard(0, story.subject[-1], phrase.cards, count or None, K.UP in phrase)
    if count > story.dealt or (phrase.cards and count not in (0, len(phrase.cards))):
        return
    discard.street = street = street_in(story, phrase)
    if street and K.BETTING in phrase and (K.BEFORE in phrase or K.AFTER in phrase):
        discard.before_betting = K.BEFORE in phrase
    elif street and K.BEFORE in phrase and story.game:
        discard.street = story.game.before(street)
    last = story.statements[-1] if story.statements else None
    if isinstance(last, Discard) and last.player == discard.player and not last.cards:
        story.remove(last)  # `Threw her discard away` tells of only one.
    for player in story.subject[-1:] if phrase.cards else story.subject:
        story.add(replace(discard, player=player))


@reads("(DRAWS | CATCHES) (COUNT | AMOUNT | CARDS)", "(GETS | PAYS HE) (COUNT | AMOUNT)", "PAT")
def _draw(story: Story, phrase: Phrase) -> bool:
    game = story.game
    if (phrase.amount or 0) > (story.dealt + 1) * WHOLE:
        return False
    if not (story.subject and game and (game.draws or (game.upcards and K.CATCHES in phrase))):
        return False
    player, count = story.subject[-1], phrase.get(K.COUNT) or (phrase.amount or 0) // WHOLE
    cards = phrase.cards or (UNKNOWN,) * min(count, story.dealt + 1)
    has_thrown = K.CATCHES in phrase or story.of(player, Discard)
    kind = Draws if K.DRAWS in phrase or not has_thrown else Gets
    story.add(NoDiscard(0, player) if K.PAT in phrase else kind(0, player, cards))
    return True


@reads("MUCKS (PLAYER HAS?)? CARD_NOUN? CARDS?", "MUCKS CARD_NOUN? CARDS?")
def _muck(story: Story, phrase: Phrase) -> bool:
    if K.PLAYER in phrase and not story.by_the_dealer:
        return False
    holders = [
        h.player for h in story.each(Holds, Show) if phrase.cards and h.cards == phrase.cards
    ]
    players = phrase.all(K.PLAYER) or holders or story.subject
    if not players or story.supposed:
        return True
    if story.by_the_dealer:
        story.add(Incident(0, Mishap.DEALER_MUCKED, players[-1]))
    elif story.game and 0 < len(phrase.cards) <= story.game.discards:
        story.add(Discard(0, players[-1], phrase.cards))
    else:
        for player in players:
            story.add(Muck(0, player, phrase.cards if len(players) == 1 else ()))
    return True


@reads("AMOUNT? MISHAP")
def _mishap(story: Story, phrase: Phrase) -> bool:
    kind = Mishap(phrase.get(K.MISHAP))
    if phrase.before is K.NOT:
        return True
    if kind is Mishap.BOXED_CARD:
        story.add(Incident(0, kind, number=min(2, (phrase.amount or WHOLE) // WHOLE) or 1))
    elif K.AMOUNT in phrase:
        return False
    elif kind in OF_THE_TABLE and not (kind in OF_A_PLAYER and story.is_new_subject):
        story.add(Incident(0, kind))
    elif story.subject:
        story.add(Incident(0, kind, story.subject[-1]))
    return True


@reads("((NOT TO? | AMOUNT) BURN | BURN (AMOUNT | COUNT)) ((BEFORE | ON | FOR) STREET)?")
def _burn(story: Story, phrase: Phrase) -> None:
    burned = phrase.get(K.COUNT) or (phrase.amount or 0) // WHOLE
    if burned in (0, 2, 3):
        story.add(Incident(0, Mishap.WRONG_BURN, street=street_in(story, phrase), number=burned))


@reads("WHO_OPENS")
def _who_opens(story: Story, phrase: Phrase) -> bool:
    if not (story.game and story.game.upcards):
        return False
    story.add(WhoOpens(0, bring_in=bool(phrase.get(K.WHO_OPENS))))
    return True


@reads("NOT? SUBSTANTIAL")
def _substantial_action(story: Story, phrase: Phrase) -> None:
    if not story.supposed:
        story.add(ActionSoFar(0, substantial=K.NOT not in phrase))


@reads("NO_ACTION")
def _no_action(story: Story, phrase: Phrase) -> None:
    story.add(ActionSoFar(0, acted=0))
