"""Rules on the hole cards: how many each player had, and whether they were the ones dealt."""

from adjudicator.engine.discards import Discards, Moment, foul_sources, moment_of
from adjudicator.engine.table import Player, Table
from adjudicator.engine.timeline import Timeline, timeline_of
from adjudicator.model.cards import DECK, UNKNOWN, Cards, show_cards, strangers, without
from adjudicator.model.events import BOARD_SIZE, Deal, Discard, Event, Muck, Show, Street
from adjudicator.model.words import counted

_BURNS = 3


def review_holdings(table: Table) -> None:
    table.hole_cards = _hole_cards(table)
    for deal in table.each(Deal):
        _take_deal(table, table.by_name[deal.player], deal)
    if table.game.discards or table.each(Discard):
        timeline = timeline_of(table)
        moment = moment_of(table, timeline)
        for show, street in timeline.shows:
            player = table.by_name[show.player]
            if moment and _before_the_discard(table, timeline, moment, show, street):
                player.dealt, player.tabled_early = player.dealt or show.cards, True
                _check_dealt(table, player, show, show.cards)
            else:
                _take_show(table, player, show)
        Discards(table, timeline, moment).review()
    else:
        for show in table.each(Show):
            _take_show(table, table.by_name[show.player], show)
    for player in table.players:
        if player.show and not player.fouled:
            _check_show(table, player, player.show)
    for muck in table.each(Muck):
        player = table.by_name[muck.player]
        player.mucked = True
        if muck.cards:
            _check_dealt(table, player, muck, muck.cards)
    _check_player_count(table)


def _hole_cards(table: Table) -> int:
    """Omaha's name often leaves out the number of cards, so the smallest whole hand gives it."""
    allowed = table.game.dealt
    if table.hand.hole_cards or len(allowed) == 1:
        return table.hand.hole_cards or allowed[0]
    held: dict[str, int] = {}
    events: list[Deal | Show] = [*table.each(Deal), *table.each(Show)]
    for event in events:
        held[event.player] = max(held.get(event.player, 0), len(event.cards))
    count = min((size for size in held.values() if size in allowed), default=allowed[0])
    if count != allowed[0]:
        table.docket.assume(f"{table.game.name} with {counted(count, 'card')}, going by the hands.")
    return count


def _take_deal(table: Table, player: Player, deal: Deal) -> None:
    if player.dealt:
        _check_dealt(table, player, deal, deal.cards)
        return
    player.dealt = deal.cards
    if len(deal.cards) != table.hole_cards:
        _foul(table, player, "wrong-hole-count", deal, _miscount(table, "was dealt", deal.cards))


def _before_the_discard(
    table: Table, timeline: Timeline, moment: Moment, show: Show, street: Street | None
) -> bool:
    """Whether a full hand was turned up while it still had the right to be full."""
    if len(show.cards) != table.hole_cards:
        return False
    if throws := timeline.of(show.player):
        return any(event is throws[0].event for event in table.after(show))
    in_time = street is not None and street <= moment.street
    return in_time and table.betting_complete and not table.game.discard_optional


def _take_show(table: Table, player: Player, show: Show) -> None:
    """A hand may be turned up a card at a time, or be listed again for each pot."""
    new = without(show.cards, player.shown) if player.shown else show.cards
    if player.shown and (not new or len(show.cards) >= len(player.shown) > 1):
        if changed := strangers(player.shown, show.cards)[: len(new)]:
            _foul(
                table,
                player,
                "cards-changed",
                show,
                f"showed {show_cards(changed)}, and then other cards.",
            )
        if len(show.cards) > len(player.shown) or UNKNOWN in player.shown:
            player.shown, player.show = show.cards, show
        return
    player.shown += new
    player.show = show


def _check_dealt(table: Table, player: Player, at: Event, cards: Cards) -> None:
    if player.dealt and cards != player.dealt and (changed := strangers(cards, player.dealt)):
        what = "a card" if table.docket.ruling.in_progress else show_cards(changed)
        _foul(table, player, "cards-changed", at, f"had {what}, which {player.name} was not dealt.")


def _check_show(table: Table, player: Player, show: Show) -> None:
    shown = player.shown
    if player.discarded:
        taken_back = [card for card in shown if card in player.discarded and "?" not in card]
        all_there = len(shown) == len(player.dealt) and not strangers(shown, player.dealt)
        if taken_back or all_there:
            named = taken_back and not table.docket.ruling.in_progress
            what = f"{show_cards(taken_back)} after discarding it" if named else "a discarded card"
            _foul(table, player, "discard-played", show, f"showed {what}.")
    _check_dealt(table, player, show, shown)
    if len(shown) > table.hole_cards - len(player.discarded):
        _foul(table, player, "wrong-hole-count", show, _miscount(table, "showed", shown, player))
    elif hand_size(table) < len(shown) < table.hole_cards and not player.folded:
        kept = counted(len(shown), "card")
        _foul(table, player, "discard-count", show, f"still had {kept}, so discarded too few.")


def hand_size(table: Table) -> int:
    """The cards in a complete hand at the showdown, at the fewest."""
    game = table.game
    if game.discard_optional and "after-betting" not in getattr(
        table.house, game.discard_setting or ""
    ):
        return table.hole_cards
    return table.hole_cards - game.discards


def _miscount(table: Table, did: str, cards: Cards, player: Player | None = None) -> str:
    right = table.hole_cards - (len(player.discarded) if player else 0)
    after = " after discarding" if player and player.discarded else ""
    return f"{did} {counted(len(cards), 'card')}{after}, not {counted(max(right, 0), 'card')}."


def _foul(table: Table, player: Player, rule: str, at: Event, what: str) -> None:
    if not player.fouled:
        player.fouled = True
        own_book = table.game.banked or rule in ("discard-played", "discard-count")
        sources = foul_sources(table.game)
        table.docket.find(rule, at, f"{player.name} {what}", sources=sources if own_book else "")


def _check_player_count(table: Table) -> None:
    hand, house = table.hand, table.house
    count = len(table.players)
    if hand.partial and not table.betting_complete:
        count = max(count, len(hand.seats) - table.game.banked)
    if table.game.banked:
        by_deck = most = (len(DECK) - 2) // table.hole_cards - 1
    else:
        spare = len(DECK) - BOARD_SIZE[Street.RIVER] - _BURNS * house.burn_cards
        by_deck = spare // table.hole_cards
        most = min(by_deck, house.max_players)
    if count > most:
        limit = f"One deck serves {most}" if most == by_deck else f"The house allows {most}"
        sources = table.game.source if most == by_deck else house.sources["max_players"]
        message = f"{count} players were dealt in. {limit}."
        table.docket.find("too-many-players", Event(hand.line), message, sources=sources)
