"""Who still has a claim on the pot, and with which cards."""

from adjudicator.engine.holdings import hand_size
from adjudicator.engine.split import Showdown
from adjudicator.engine.table import Player, Table
from adjudicator.model.cards import UNKNOWN, Cards, without
from adjudicator.model.events import Muck
from adjudicator.model.money import Chips
from adjudicator.model.ruling import Holding, Pot
from adjudicator.rulebook.ranking import high_five, high_value, kind_of, name_high


def showdown_of(table: Table, pots: list[Pot], paid: dict[str, Chips] | None) -> Showdown:
    game = table.game
    showdown = Showdown(pots, table.boards, {}, {}, [], [], table.hand.chip, game.plays, game.hilo)
    showdown.evenly = table.house.both_halves_tied[0] == "evenly"
    in_hand = [player for player in table.left_of_button() if not player.folded]
    if len(in_hand) == 1 and not in_hand[0].fouled:
        showdown.hands[in_hand[0].name] = (UNKNOWN,)  # The last hand wins unseen.
        return showdown

    size, winners = hand_size(table), {name for name, won in (paid or {}).items() if won > 0}
    anyone_showed = any(player.shown or player.tabled_early for player in in_hand)
    for player in in_hand:
        name = player.name
        if player.fouled:
            showdown.dead[name] = player.shown or without(player.dealt, player.discarded)
        elif len(player.shown) >= size:
            showdown.hands[name] = player.shown
        elif player.shown and paid is not None and not player.tabled_early:
            showdown.part_shown.append(name)
        elif _gave_up(table, player, paid) and (anyone_showed or name not in winners):
            showdown.mucked.append(name)
        else:
            showdown.hands[name] = _unshown(table, player, size)
    last_muck = {muck.player: number for number, muck in enumerate(table.each(Muck))}
    showdown.mucked.sort(key=lambda name: (name in winners, last_muck.get(name, -1)), reverse=True)
    showdown.part_shown.sort(key=lambda name: name not in winners)
    _list_holdings(table, showdown)
    return showdown


def _gave_up(table: Table, player: Player, paid: dict[str, Chips] | None) -> bool:
    """Many sites write nothing for a beaten hand that is not shown."""
    if player.tabled_early:
        return False
    silent_loser = not table.hand.partial and paid is not None and paid.get(player.name, 0) <= 0
    return player.mucked or silent_loser


def _unshown(table: Table, player: Player, size: int) -> Cards:
    """A hand with no show on record plays the cards that it is known to hold."""
    held = without(player.dealt, player.discarded)
    most = table.hole_cards - len(player.discarded) if table.game.discard_optional else size
    if not size <= len(held) <= most:
        return player.shown + (UNKNOWN,) * (size - len(player.shown))
    if not player.tabled_early:
        table.docket.assume(f"{player.name} showed the cards that were dealt.")
    return held


def _list_holdings(table: Table, showdown: Showdown) -> None:
    for player in table.players:
        name = player.name
        if name in showdown.hands:
            holding = Holding(name, showdown.hands[name])
        elif name in showdown.dead:
            holding = Holding(name, player.shown, "dead")
        elif name in showdown.part_shown:
            holding = Holding(name, player.shown, "not shown")
        elif name in showdown.mucked:
            holding = Holding(name, (), "mucked")
        else:
            continue
        table.docket.ruling.holdings.append(holding)
        one_short = len(holding.cards) < table.hole_cards and UNKNOWN not in holding.cards
        if table.game.discard_optional and one_short and not player.discarded and not holding.out:
            table.docket.assume(f"{name} discarded after the river, as this house allows.")


def check_announcements(table: Table, showdown: Showdown) -> None:
    for name, cards in showdown.hands.items():
        show = table.by_name[name].show
        if not show or not show.announced or not showdown.readable([name]):
            continue
        if "?" in "".join(show.cards + table.boards[0]):
            continue
        kinds = [kind_of(high_value(cards, board, showdown.plays)) for board in showdown.boards]
        if show.announced not in kinds:
            real = name_high(high_five(cards, showdown.boards[0], showdown.plays))
            message = f"{name}'s hand was announced as '{show.announced}'. The cards say {real}."
            table.docket.find("misread-hand", show, message)
