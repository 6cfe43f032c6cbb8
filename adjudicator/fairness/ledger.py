"""Keeps each hand once, in a temporary database, so that memory does not grow with the logs."""

from collections.abc import Iterator
from typing import NamedTuple

from adjudicator.batch.scratch import as_bytes, as_text, scratch_database
from adjudicator.fairness.luck import Luck
from adjudicator.fairness.survey import Sighting
from adjudicator.model.cards import Cards

_FEWEST_HANDS = 20  # Before a player whose cards are always known is taken to own a log.
_NEARLY_ALWAYS = 0.98

_TABLES = (
    "CREATE TABLE hand (key PRIMARY KEY, board) WITHOUT ROWID",
    "CREATE TABLE seat (key, seat, site, player, deck, cards, one_known, UNIQUE (key, seat))",
    "CREATE TABLE likeness (hand, kind, cards, chance, place, UNIQUE (hand, kind, cards))",
    f"CREATE TABLE luck (site, {', '.join(Luck._fields)})",
)
# Another player's copy of a hand knows another seat's cards.
_ADD_SEAT = """INSERT INTO seat VALUES (?,?,?,?,?,?,?) ON CONFLICT DO UPDATE
    SET player = excluded.player, cards = excluded.cards, one_known = excluded.one_known
    WHERE cards = '' AND excluded.cards != ''"""
# A record that knows one seat's cards is that player's own, and says nothing of whether the others
# keep logs too. But some formats give shown cards as dealt, so only a player who is nearly always
# the one seat known is excused the hands from other logs.
_OWNERS_CARDS = """WITH player AS (
        SELECT site, player, count(*) AS hands, sum(cards != '') AS known,
            sum(cards != '' AND one_known) AS in_own_log, sum(cards = '' AND one_known) AS in_others
        FROM seat GROUP BY site, player)
    SELECT deck, cards FROM seat WHERE cards != '' AND (site, player) IN (
        SELECT site, player FROM player WHERE known >= :fewest AND (
            known >= :nearly_always * hands
            OR in_own_log >= :nearly_always * (hands - in_others)))"""
# One hand may give several pairs of hands, and counts once however many of them match.
_REPEATS = """SELECT count(*), count(DISTINCT CASE WHEN is_a_repeat THEN hand END), total(chance)
    FROM (SELECT hand, chance, row_number() OVER (PARTITION BY cards ORDER BY rowid) > 1
        AS is_a_repeat FROM likeness WHERE kind = ?)"""
_MOST_REPEATED = """SELECT place FROM likeness WHERE kind = :kind AND cards = (
    SELECT cards FROM likeness WHERE kind = :kind GROUP BY cards ORDER BY count(*) DESC LIMIT 1)
    ORDER BY rowid LIMIT 2"""


class Repeats(NamedTuple):
    """The `hands` that can be compared in one way, of which `repeats` match an earlier one."""

    kind: str
    hands: int
    repeats: int
    chance: float  # The sum, over those hands, of the chance that one other deal matches.
    places: list[str]  # Two hands with the commonest cards.


class Ledger:
    """The seats, boards, likenesses and all-ins of every hand seen, each hand counted once."""

    def __init__(self) -> None:
        self.hands = self.copies = 0
        self._database = scratch_database(_TABLES[0])
        for table in _TABLES[1:]:
            self._database().execute(table)

    def add(self, hand: Sighting) -> None:
        database, key = self._database(), hand.key
        one_known = sum(bool(cards) for _, cards in hand.seats.values()) == 1
        seats = (
            (key, seat, hand.site, as_bytes(player), hand.deck, " ".join(cards), one_known)
            for seat, (player, cards) in hand.seats.items()
        )
        database.executemany(_ADD_SEAT, seats)
        row = key, " ".join(hand.board)
        if not database.execute("INSERT OR IGNORE INTO hand VALUES (?,?)", row).rowcount:
            self.copies += 1
            return
        self.hands += 1
        # Two records with one id are of one deal, even if an edit has changed the result.
        deal = as_bytes(hand.id) if hand.id else key
        likenesses = ((deal, *each, as_bytes(hand.where)) for each in hand.likenesses)
        database.executemany("INSERT OR IGNORE INTO likeness VALUES (?,?,?,?,?)", likenesses)
        lucks = ((hand.site, as_bytes(luck.player), *luck[1:]) for luck in hand.luck)
        database.executemany(f"INSERT INTO luck VALUES (?{',?' * len(Luck._fields)})", lucks)

    def owners_cards(self) -> Iterator[tuple[int, Cards]]:
        """Give the deck's size and the cards, for each hand of a player whose cards are all seen.

        Anyone else's cards are known only when they chose to play them.
        """
        limits = {"fewest": _FEWEST_HANDS, "nearly_always": _NEARLY_ALWAYS}
        for deck, cards in self._database().execute(_OWNERS_CARDS, limits):
            yield deck, tuple(cards.split())

    def boards(self) -> Iterator[Cards]:
        for (board,) in self._database().execute("SELECT board FROM hand WHERE board != ''"):
            yield tuple(board.split())

    def repeats(self) -> Iterator[Repeats]:
        execute = self._database().execute
        for (kind,) in execute("SELECT DISTINCT kind FROM likeness ORDER BY kind").fetchall():
            hands, repeats, chance = execute(_REPEATS, (kind,)).fetchone()
            places = execute(_MOST_REPEATED, {"kind": kind}) if repeats else ()
            yield Repeats(kind, hands, repeats, chance, [as_text(place) for (place,) in places])

    def underdogs(self) -> Iterator[Luck]:
        return self._lucks("is_underdog")

    def players(self, fewest: int) -> list[tuple[str, str]]:
        """List the site and name of each player with so many all-ins, the busiest first."""
        execute = self._database().execute
        execute("CREATE INDEX IF NOT EXISTS by_player ON luck (site, player)")
        query = (
            "SELECT site, player FROM luck WHERE length(player) GROUP BY 1, 2 HAVING sum(seen) >= ?"
        )
        rows = execute(f"{query} ORDER BY sum(seen) DESC, 1, 2", (fewest,))
        return [(site, as_text(player)) for site, player in rows]

    def all_ins_of(self, site: str, player: str) -> Iterator[Luck]:
        return self._lucks("site = ? AND player = ?", site, as_bytes(player))

    def _lucks(self, condition: str, *values: object) -> Iterator[Luck]:
        query = f"SELECT * FROM luck WHERE {condition} ORDER BY rowid"
        for _, player, *fields in self._database().execute(query, values):
            yield Luck(as_text(player), *fields)
