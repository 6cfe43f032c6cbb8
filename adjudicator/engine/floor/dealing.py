"""Rules on mishaps in the deal and the deck: deal again, put it right, or play on."""

from msgspec import Struct

from adjudicator.engine.cards.hole_cards import miscounted
from adjudicator.engine.case import Case
from adjudicator.engine.floor.burns import rule_on_a_burn
from adjudicator.engine.floor.windows import substantial_action_by, turns_in
from adjudicator.engine.remarks import Assumption, Breach, Ground, Option, Remark, Substantial
from adjudicator.engine.table import Table
from adjudicator.model.asks import Ask, Fact
from adjudicator.model.cards import show_cards
from adjudicator.model.copies import replace
from adjudicator.model.events import Board, Deal, Discard, Event, Post, Show
from adjudicator.model.floor_events import Incident, Mishap
from adjudicator.model.hand import ExtraBoard
from adjudicator.model.words import capital, counted
from adjudicator.rulebook.rules import STANDS

_MESSAGES = {
    Mishap.DEALT_OUT: "{player} was dealt out.",
    Mishap.EMPTY_SEAT_DEALT: "Cards went to a seat that had no right to a hand.",
    Mishap.WRONG_FIRST_SEAT: "The first card went to the wrong seat.",
    Mishap.WRONG_BUTTON: "The button was in the wrong place.",
    Mishap.WRONG_LEVEL: "The hand was dealt at the wrong level.",
    Mishap.STUB_DROPPED: "The stub was dropped.",
    Mishap.STUB_IN_MUCK: "The stub was mixed with the muck.",
    Mishap.CARD_MISSING: "A card is missing from the deck.",
    Mishap.WRONG_BACK: "A card with another back came into play.",
    Mishap.WRONG_BACK_IN_STUB: "A card with another back is in the stub.",
    Mishap.JOKER: "A joker was found.",
}
_HARMLESS = (Mishap.STUB_DROPPED, Mishap.STUB_IN_MUCK, Mishap.CARD_MISSING)
_ASK_ABOUT_ACTION = Ask(
    Fact.SUBSTANTIAL_ACTION,
    "Has there been substantial action? Until then this can be put right; afterwards it stands.",
    choices=("yes", "no"),
    how="Give the blinds and each action, or add 'no action yet'.",
)
DEALING_MISHAPS = frozenset(
    {*_MESSAGES, Mishap.BOXED_CARD, Mishap.DEALER_EXPOSED, Mishap.PLAYER_EXPOSED, Mishap.WRONG_BURN}
)


class DealingRuling(Struct, frozen=True):
    """The ruling on a mishap. It may void the hand, or kill one player's."""

    remarks: list[Remark]
    void: bool = False
    kills: str | None = None
    stops_the_hand: bool = False  # A card may yet be replaced, so no pot can be awarded on it.
    after_the_action: bool = False  # The mishap came to light only after all the action told.


def rule_on_dealing(case: Case, table: Table, incident: Incident) -> DealingRuling:
    kind = incident.kind
    if kind is Mishap.BOXED_CARD:
        return _boxed(case, incident)
    if kind is Mishap.DEALER_EXPOSED:
        if case.game.upcards:
            return _exposed_in_stud(case, incident)
        if case.game.draws and _is_past_the_deal(case, incident):
            return DealingRuling([_breach("exposed-card", incident, _exposure(incident), "draw")])
        return _exposed_by_the_dealer(case, table, incident)
    if kind is Mishap.PLAYER_EXPOSED:
        message = f"{incident.player} exposed {show_cards(incident.cards) or 'a card'}."
        owner = table.by_name.get(incident.player or "")
        whose = "folded" if owner and owner.folded else "by-player"
        return DealingRuling([_breach("exposed-card", incident, message, whose)])
    if kind is Mishap.WRONG_BURN:
        remark = rule_on_a_burn(case, table, incident)
        stands = isinstance(remark, Breach) and STANDS in remark.cases
        return DealingRuling([remark], stops_the_hand=not stands)
    what = _MESSAGES[kind].format(player=incident.player)
    if kind is Mishap.JOKER:
        return _joker(case, incident, what)
    if kind is Mishap.WRONG_BACK:
        return DealingRuling([_breach("fouled-deck", incident, what, "wrong-back")], void=True)
    if kind in _HARMLESS:
        return DealingRuling([_breach("dealing-error", incident, what, kind)])
    if kind in case.book.misdeals:
        cases = (kind,) if kind is Mishap.WRONG_BUTTON else ()
        return misdeal_in_time(case, incident, what, *cases)
    if case.game.is_lowball and kind in case.book.lowball_misdeals:
        return misdeal_in_time(case, incident, what, "lowball")
    # A card that will never play voids the hand only until there is action to protect.
    void = kind is Mishap.WRONG_BACK_IN_STUB
    in_time = _breach("fouled-deck" if void else "dealing-error", incident, what, kind)
    own_rule = () if kind is Mishap.EMPTY_SEAT_DEALT else (kind,)
    too_late = _breach("dealing-error", incident, what, *own_rule, STANDS)
    return _by_substantial_action(case, incident, DealingRuling([in_time], void), too_late)


def _breach(rule: str, incident: Incident, message: str, *cases: str) -> Breach:
    return Breach(rule, incident, message, about=incident.player, cases=cases)


def misdeal_in_time(case: Case, at: Incident, what: str, *cases: str) -> DealingRuling:
    """Rule a misdeal, unless substantial action has made it too late."""
    in_time = DealingRuling([_breach("misdeal", at, what, *cases)], void=True)
    if turns_in(case.record.after(at)):
        text = "The error was noticed at once, before the action that followed it."
        in_time.remarks.append(Assumption(text))
    return _by_substantial_action(case, at, in_time, _breach("dealing-error", at, what, STANDS))


def _by_substantial_action(
    case: Case, at: Event, in_time: DealingRuling, too_late: Breach
) -> DealingRuling:
    substantial = substantial_action_by(case, at)
    if substantial is None:
        return DealingRuling([_ASK_ABOUT_ACTION, Ground("substantial-action")])
    ruling = DealingRuling([too_late]) if substantial else in_time
    return replace(
        ruling, remarks=[*ruling.remarks, Substantial(substantial), Ground("substantial-action")]
    )


def _of_the_same_kind(case: Case, incident: Incident, whole_hand: bool = False) -> list[Incident]:
    events = case.hand.events if whole_hand else [*case.record.before(incident), incident]
    return [e for e in events if isinstance(e, Incident) and e.kind is incident.kind]


def _order_of_the_deal(case: Case, table: Table) -> list[str]:
    """List the players as they were dealt to. Only the blinds show who was sitting out."""
    if case.record.has(Post):
        return [player.name for player in table.left_of_button()]
    seats = sorted(case.hand.seats, key=lambda s: (s.number <= (table.button or 0), s.number))
    return [seat.player for seat in seats]


def _seating_is_known(case: Case, table: Table, name: str) -> bool:
    # Two seats alone do not say who sits between the button and the player.
    if table.button is None:
        return False
    next_to_it = 0 < table.by_name[name].seat - table.button <= 2
    return next_to_it or case.record.has(Post) or len(case.hand.seats) > 2


def _boxed(case: Case, incident: Incident) -> DealingRuling:
    count = sum(each.number or 1 for each in _of_the_same_kind(case, incident))
    what = f"{capital(counted(count, 'boxed card'))} turned up."
    if count > 1:
        return misdeal_in_time(case, incident, what)
    return DealingRuling([_breach("dealing-error", incident, what, Mishap.BOXED_CARD)])


def _exposed_by_the_dealer(case: Case, table: Table, incident: Incident) -> DealingRuling:
    name, which = incident.player, incident.number
    count = sum(len(each.cards) or 1 for each in _of_the_same_kind(case, incident))
    if count > 1:
        what = f"The dealer exposed {counted(count, 'card')}."
        return misdeal_in_time(case, incident, what, *(("draw",) if case.game.draws else ()))
    what = f"The dealer exposed {show_cards(incident.cards) or 'a card'}"
    any_one_is_replaced = case.game.draws and not case.book.early_card_misdeals_a_draw
    more_to_come = _of_the_same_kind(case, incident) != _of_the_same_kind(
        case, incident, whole_hand=True
    )
    if any_one_is_replaced and more_to_come:
        return DealingRuling([])
    if which in (None, 1) and not any_one_is_replaced:
        first_two = _order_of_the_deal(case, table)[:2]
        known = name is not None and _seating_is_known(case, table, name)
        if known and name in first_two and which:
            return misdeal_in_time(case, incident, f"{what}, one of the first two off the deck.")
        if more_to_come:
            return DealingRuling([])
        if (not known or name in first_two) and not substantial_action_by(case, incident):
            question = (
                "Which card was it? The first or second off the deck is a misdeal, and any other "
                "is replaced."
            )
            how = "Give the blinds, and say whose first or second card it was."
            return DealingRuling([Ask(Fact.EXPOSED_CARD, question, name, how=how, about=incident)])
    what += f" of {name}'s hand." if name else "."
    substantial = substantial_action_by(case, incident)
    if substantial is None:
        return DealingRuling([_ASK_ABOUT_ACTION, Ground("substantial-action")])
    if not substantial:
        cases = ("dealt-for-a-draw",) if case.game.draws else ()
        return DealingRuling([_breach("exposed-card", incident, what, *cases)])
    about = {"player": name or "the player"}
    return DealingRuling(
        [
            _breach("exposed-card", incident, what, "late"),
            Substantial(True),
            Option(Ground("exposed-card-plays", about), "the table is shown the card"),
            Option(Ground("exposed-card-replaced", about), "it becomes the next burn card"),
        ]
    )


def _exposure(incident: Incident) -> str:
    whose = f" of {incident.player}'s hand" if incident.player else ""
    return f"The dealer exposed {show_cards(incident.cards) or 'a card'}{whose}."


def _is_past_the_deal(case: Case, incident: Incident) -> bool:
    earlier = case.record.before(incident)
    later_street = incident.street not in (None, case.game.streets[0])
    return later_street or any(isinstance(event, Board | Discard) for event in earlier)


def _exposed_in_stud(case: Case, incident: Incident) -> DealingRuling:
    game, what = case.game, _exposure(incident)
    last_card = incident.street is game.streets[-1] or incident.number == game.dealt[0]
    is_past_the_upcards = last_card or game.streets[-1] in case.record.streets_marked()
    if is_past_the_upcards and not game.rounds[-1].up:
        fate = "seventh-replaced" if case.book.exposed_seventh_is_replaced else "seventh-kept"
        return DealingRuling([_breach("exposed-card", incident, what, fate)])
    if incident.number and incident.number > game.rounds[0].down:
        return DealingRuling([Ground("upcard-is-seen")])
    own = [each for each in _of_the_same_kind(case, incident) if each.player == incident.player]
    count = sum(len(each.cards) or 1 for each in own)
    if _is_past_the_deal(case, incident) or substantial_action_by(case, incident):
        return DealingRuling([_breach("dealing-error", incident, what, STANDS), Substantial(True)])
    if count > 1 or case.book.exposed_downcard_is_a_misdeal:
        return misdeal_in_time(case, incident, what)
    is_known = incident.number or game.rounds[0].down == 1
    which = [] if is_known else [Assumption("It was one of the first two downcards.")]
    return DealingRuling([_breach("exposed-card", incident, what, "downcard"), *which])


def _joker(case: Case, incident: Incident, what: str) -> DealingRuling:
    name = incident.player
    if case.book.joker_fouls_deck:
        return DealingRuling([_breach("fouled-deck", incident, what)], void=True)
    if any(move.player == name for move in turns_in(case.record.before(incident))):
        message = f"{name} acted on a hand with a joker in it."
        return DealingRuling([_breach("killed-hand", incident, message, "joker")], kills=name)
    return DealingRuling([_breach("dealing-error", incident, what, Mishap.JOKER)])


def wrong_count(case: Case, table: Table, deal: Deal | Show, size: int) -> DealingRuling | None:
    """Rule a misdeal, or a card for the button. Return None if the wrong count is a foul."""
    player, held = table.by_name[deal.player], len(deal.cards)
    what = f"{player.name} was dealt {miscounted(held, size)}."
    has_acted = any(move.player == player.name for move in turns_in(case.hand.events))
    played_on = case.record.is_past_the_first_round() or case.record.reaches_the_end()
    if held < size and player.seat == table.button:
        if not has_acted and not played_on:
            return DealingRuling([Breach("wrong-hole-count", deal, what, cases=("short-button",))])
        if _is_acted_on(case, deal):
            return None
    substantial = too_late_for_a_misdeal(case, deal)
    if substantial is None:
        return DealingRuling([_ASK_ABOUT_ACTION, Ground("substantial-action")])
    if substantial is False:
        cases = ("one-extra",) if held == size + 1 and case.book.extra_card_may_burn else ()
        misdeal = Breach("misdeal", deal, what, cases=cases)
        remarks: list[Remark] = [misdeal, Substantial(False), Ground("substantial-action")]
        return DealingRuling(remarks, void=True, after_the_action=_is_acted_on(case, deal))
    return None


def too_late_for_a_misdeal(case: Case, deal: Deal | Show) -> bool | None:
    """Tell whether substantial action came before a wrong number of cards was noticed."""
    # If its holder went on to act, it was noticed only after all the action told.
    return substantial_action_by(case, None if _is_acted_on(case, deal) else deal)


def _is_acted_on(case: Case, deal: Deal | Show) -> bool:
    return any(move.player == deal.player for move in turns_in(case.record.after(deal)))


def second_board_refused(case: Case, table: Table, betting_whole: bool) -> Breach | None:
    """Find a board that was run again with nobody all-in, or without everyone's consent."""
    record = case.record
    for incident in record.each(Incident):
        if incident.kind is Mishap.RUN_REFUSED:
            message = f"{incident.player or 'A player'} did not agree to run it twice."
            return _breach("second-board", incident, message)
    again = [board for board in record.each(Board) if board.run]
    if not again or case.hand.extra_board is not ExtraBoard.RUN_TWICE:
        return None
    if betting_whole and not any(player.all_in for player in table.in_hand()):
        message = "The board was run twice with nobody all-in."
        return Breach("second-board", again[0], message, cases=("no-all-in",))
    return None
