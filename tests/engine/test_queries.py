"""What a floor asks between hands and at their end. Most examples are the books' own."""
# ruff: noqa: E501

from random import Random

import pytest
from typer.testing import CliRunner

from adjudicator.engine.queries.button import LastHand, next_hand
from adjudicator.report.record import as_record
from adjudicator.rulebook.floor_books import TDA as TDA_BOOK
from adjudicator.rulebook.floor_books import WLA as WLA_BOOK
from adjudicator.rulebook.floor_books import WT as WT_BOOK
from tests.cli.running import app
from tests.engine.floor.tables import TDA, WLA, WT
from tests.support import ruling

SIX = "Seats 1 to 6; Button: seat 1; Small blind: seat 2; Big blind: seat 3"
GAPS = "Seats 1, 4, 5, 9; Button: seat 9; Small blind: seat 1; Big blind: seat 4"
ANTE = "Imre started with 14000; Noor started with 12000; Imre posts big blind ante 4000; Imre busts; Noor busts"
SHOWDOWN = (
    "holdem; board 2c 7d Js 4h 9c; Ann As Ad in 1000; Ben Th Td in 3000 all-in; Cy Qh Qd in 3000"
)
STUB = "6 cards wanted; 4 cards in the stub"


def answered(notes, house):
    """The record, which must cite a rule and be given again by the notes that were understood."""
    record = as_record(ruling(notes, house))
    assert not record["questions"] and "if_confirmed" not in record
    assert record["deciding_citation"]["holds"]
    assert as_record(ruling(record["understood"], house))["say"] == record["say"]
    return record


@pytest.mark.parametrize(
    ("house", "notes", "button_blinds_and_waiting"),
    [
        (WT, SIX, (2, 3, 4, [])),
        (WT, f"{GAPS}; Seat 2 arrives; Seat 2 leaves", (1, 4, 5, [])),
        (WT, f"{SIX}; Seat 3 leaves", (2, None, 4, [])),
        (WT, f"{SIX}; Seat 2 leaves", (2, 3, 4, [])),
        (WT, f"{SIX}; Seat 2 busts; Seat 3 busts; Seat 4 busts", (2, None, 5, [])),
        (WT, "Seats 1, 2, 4, 5, 6; Button: seat 2; No small blind; Big blind: seat 4", (3, 4, 5, [])),
        (WT, f"{GAPS}; Seat 1 busts", (1, 4, 5, [])),
        (TDA, f"{GAPS}; Seat 1 busts", (3, 4, 5, [])),
        (TDA, f"{GAPS}; Seat 1 busts; Seat 2 arrives", (3, 4, 5, [])),
        (TDA, f"{GAPS}; Seat 2 arrives", (1, 4, 5, [2])),
        (TDA, f"{SIX}; Seat 3 leaves; Seat 3 arrives", (2, 3, 4, [])),
        (WLA, f"{SIX}; Seat 3 leaves; Seat 3 arrives", (2, None, 4, [3])),
        (WT, "Seats 2, 5, 8; Button: seat 2; Small blind: seat 5; Big blind: seat 8; Seat 2 leaves", (8, 8, 5, [])),
        (WT, "Seats 2, 5, 8; Button: seat 2; Small blind: seat 5; Big blind: seat 8; Seat 8 leaves", (5, 5, 2, [])),
        (WT, "Seats 2, 5; Button: seat 2; Big blind: seat 5; Seat 8 arrives", (2, 5, 8, [])),
        (WT, "Seats 2, 5; Button: seat 2; Big blind: seat 5; Seat 3 arrives", (5, 5, 2, [3])),
        (None, "Seat 2: Imre; Seat 5: Noor; Seat 8: Tova; Button: Imre; Big blind: seat 8; Imre busts", (8, 8, 5, [])),
    ],
)  # fmt: skip
def test_where_the_button_goes(house, notes, button_blinds_and_waiting):
    reply = answered(f"{notes}; Where does the button go?", house)["reply"]
    assert tuple(reply.values()) == button_blinds_and_waiting


@pytest.mark.parametrize("book", [TDA_BOOK, WT_BOOK, WLA_BOOK], ids=lambda book: book.key)
def test_as_a_table_plays_down_nobody_misses_a_big_blind_or_pays_two_running(book):
    for chance in map(Random, range(100)):
        players = {seat: f"first in {seat}" for seat in range(1, 11)}
        small, big, payer, waiting = 1, 2, players[2], ()
        for number in range(300):
            may_bust = len(players) - len(waiting) > 2 and chance.random() < 0.3
            dealt_in = sorted(set(players) - set(waiting))
            for seat in chance.sample(
                dealt_in, min(len(dealt_in) - 2, chance.randint(1, 2)) * may_bust
            ):
                del players[seat]
            arrived = set(waiting)
            empty = sorted(set(range(1, 11)) - set(players))
            if empty and number < 40 and chance.random() < 0.15:
                arrived.add(seat := chance.choice(empty))
                players[seat] = f"in {seat} from hand {number}"
            hand = next_hand(
                LastHand(small, big, frozenset(set(players) - arrived), frozenset(arrived)), book
            )

            passed = {(big + step - 1) % 10 + 1 for step in range(1, (hand.big_blind - big) % 10)}
            assert not passed & set(players) - set(hand.waiting)
            assert players[hand.big_blind] != payer
            assert hand.big_blind not in (hand.button, hand.small_blind)
            assert (hand.button == hand.small_blind) == (len(hand.dealt_in) == 2)
            assert (
                not set(waiting) & set(hand.waiting)
                or not book.tournament
                or len(hand.dealt_in) == 2
            )
            small, big, waiting = hand.small_blind or big, hand.big_blind, hand.waiting
            payer = players[big]
        assert len(players) == 2


@pytest.mark.parametrize(
    ("house", "play", "order"),
    [
        (WLA, "NLHE; river; Ann checks; Ben bets 50; Cy calls; Ann calls", ["Ben", "Cy", "Ann"]),
        (TDA, "NLHE; Ann bets 50; Ben raises to 150; Ann calls", ["Ben", "Ann"]),
        (WLA, "NLHE; turn; Ann checks; Ben bets 20; Ann calls; river; Ann checks; Ben checks", ["Ann", "Ben"]),
        (WLA, "NLHE; flop; Imre all-in for 50; Noor calls; Tova calls; turn; Noor bets 9; Tova calls; river; Noor checks; Tova checks", ["Noor", "Tova", "Imre"]),
        (WLA, "NLHE; river; Ann all-in for 20; Ben calls; Cy calls", ["Ann", "Ben", "Cy"]),
        (WLA, "NLHE; flop; Ann bets 20; Ben all-in for 200; Ann calls", ["Ben", "Ann"]),
        (WLA, "NLHE; river; Ann taps the table; Ben checks; Cy taps", ["Ann", "Ben", "Cy"]),
        (WLA, "stud; seventh street; Ann checks; Ben checks", ["Ann", "Ben"]),
        (WLA, "NLHE; Still in: Seat 2, Seat 5, Seat 8; Seat 5 bet last", ["Seat 5", "Seat 8", "Seat 2"]),
        (WLA, "NLHE; turn; Ann bets 20; Ben calls; Ben checked first", ["Ben", "Ann"]),
        (TDA, "NLHE; flop; Ann bets 2000; Ben all-in for 9000; Ann calls", None),
    ],
)  # fmt: skip
def test_who_shows_first(house, play, order):
    reply = answered(f"{play}; Who shows first?", house)["reply"]
    assert reply == {"first": order and order[0], "order": order}


@pytest.mark.parametrize(
    ("house", "notes", "fields"),
    [
        (WT, "Ann started with 12000; Ben started with 14000; Ann busts; Ben busts; Who finishes higher?", {"order": ["Ben", "Ann"], "tied": []}),
        (TDA, f"{ANTE}; Who finishes higher?", {"order": ["Noor", "Imre"]}),
        (WT, f"{ANTE}; Who finishes higher?", {"order": ["Imre", "Noor"]}),
        (TDA, f"{ANTE}; 28 players left; Place 27 pays 900; Place 28 pays 0; Who finishes higher?", {"prizes": {"Imre": "900", "Noor": "0"}}),
        (TDA, "28 players left; Place 27 pays 900; Place 28 pays 0; Ann busts at table 3; Ben busts at table 7; Who finishes higher?", {"prizes": {"Ann": "450", "Ben": "450"}}),
        (TDA, f"{ANTE}; Hand for hand was just announced; Who finishes higher?", {"tied": [["Imre", "Noor"]]}),
        (WT, f"{SHOWDOWN}; Who takes the bounty?", {"bounties": {"Ben": ["Cy"]}}),
        (TDA, f"{SIX}; Short table: open seats 3, 7; Short table: big blind seat 5; Who moves?", {"from_seat": 4, "to_seat": 7}),
        (WT, f"{SIX}; Short table: open seats 5, 7; Short table: big blind seat 5; Who moves?", {"to_seat": 5}),
        (WT, "holdem; board 2c 7d Js 4h 9c; Ann As Ad in 1000 all-in; Ben Th Td in 3000 all-in; Who takes the bounty?", {"bounties": {}}),
        (WT, "Ann started with 5; Ben started with 6; Ann busts at table 07; Ben busts at table 7; Who finishes higher?", {"tied": []}),
        (WLA, "Omaha Hi-Lo 6/12; pot 200; Ann wins 100; Who owes a kill?", {"player": None}),
        (WT, "razz; Who moves?", {"from_seat": None}),
        (WLA, "Omaha Hi-Lo 6/12; Ann scoops 64; Who owes a kill?", {"player": "Ann"}),
        (WLA, "Omaha Hi-Lo 6/12; Ann scoops 54; Who owes a kill?", {"player": None}),
        (WLA, "holdem 4/8; Ann has a leg up; Ann wins 40; Who owes a kill?", {"player": "Ann"}),
        (WLA, "holdem 4/8; Ann has a leg up; Ann wins 6; Who owes a kill?", {"player": None}),
        (WLA, "holdem 4/8; Ann has a leg up; Ann and Ben split the pot; Who owes a kill?", {"player": None}),
        (WLA, "holdem 4/8; Ann posts kill 8; Ann and Ben split the pot; Who owes a kill?", {"player": "Ann"}),
        (TDA, "Ann is penalised 2 rounds; 7 players at the table; How long is the penalty?", {"hands": 14}),
        (WT, "Ann is penalised 1 hand; How long is the penalty?", {"hands": 1}),
        (TDA, f"{STUB}; 2 burn cards; Is the stub long enough?", {"shuffle_in": ["burns"]}),
        (TDA, f"{STUB}; 2 burn cards; A burn card was seen; Is the stub long enough?", {"shuffle_in": ["burns", "muck"]}),
        (TDA, "4 cards wanted; 4 cards in the stub; Is the stub long enough?", {"shuffle_in": []}),
        (WT, f"{STUB}; Is the stub long enough?", {"shuffle_in": ["muck", "earlier discards"]}),
        (WLA, f"{STUB}; Is the stub long enough?", {"shuffle_in": ["muck", "earlier discards", "burns"]}),
        (WT, "The discards are down; May the draw be changed?", {"may_change_number": False, "may_change_cards": True}),
        (WLA, "The discards are down; May the draw be changed?", {"may_change_number": True}),
        (WLA, "Somebody has acted on the number; May the draw be changed?", {"may_change_cards": False}),
    ],
)  # fmt: skip
def test_the_reply(house, notes, fields):
    reply = answered(notes, house)["reply"]
    assert {name: reply[name] for name in fields} == fields


@pytest.mark.parametrize(
    ("house", "notes", "said"),
    [
        (WLA, "NLHE; flop; Ann taps the table", "Ann checks. Ann tapped"),
        (TDA, "NLHE; flop; Ben bets 500; Ann taps the table", "Ann cannot check"),
        (WLA, "2-7 triple draw; first draw; Ann taps the table", "Ann stands pat."),
        (WLA, "2-7 triple draw; first draw; Ann draws 2; Ben draws 1; Ann taps the table", "Ann checks."),
        (TDA, "stud; fifth street; Noor bets 400; Imre picks up the upcards", "Imre's hand is dead"),
        (TDA, "stud; fifth street; Noor checks; Imre picks up his upcards", "Imre's hand is live"),
        (TDA, "NLHE; flop; Ann all-in for 50; Ben calls; Cy calls; turn; Ben bets 100; Who shows first?", "Nobody shows until"),
        (TDA, "NLHE; river; 3 players in; Ann checks; Ben folds", "even with no bet to face"),
        (WLA, "stud; fifth street; 3 players in; Ann folds", "dealt cards until there is one"),
        (WLA, f"limit; {GAPS}; Seat 2 arrives; Seat 7 arrives; Where does the button go?", "Seat 7 must post"),
    ],
)  # fmt: skip
def test_what_is_said(house, notes, said):
    assert said in answered(notes, house)["say"]


@pytest.mark.parametrize(
    ("notes", "kind"),
    [
        (f"{SIX}; Seat 3 leaves", "query"),
        ("Where does the button go?", "seats"),
        ("Seats 1, 2, 4; Button: seat 2; Where does the button go?", "blinds"),
        ("Seats 1 to 6; Button: seat 3; Small blind: seat 2; Big blind: seat 4; Where does the button go?", "blinds"),
        (f"{SIX}; Ann leaves; Where does the button go?", "seats"),
        ("NLHE; turn; Ann bets 20; Ben calls; Who shows first?", "last-round"),
        ("Ann busts; Ben busts; Who finishes higher?", "stack"),
        (f"{ANTE}; 9 players left; Place 9 pays 900; Who finishes higher?", "prize"),
        ("holdem 4/8; board 2c 7d Js 4h 9c; Ann As Ad; Ben Th Td; Ben has a leg up; Ben wins 40; Who owes a kill?", "wording"),
        ("Ann started with 5; Ann started with 7; Ben started with 6; Who finishes higher?", "wording"),
        ("big blind ante; Ann started with 7; Ben started with 6; Who finishes higher?", "stack"),
        ("Ann busts at table 1; Ben busts at table 2; 10 players left; Place 1 pays 90; Who finishes higher?", "prize"),
        (f"stud; {STUB}; Is the stub long enough?", "wording"),
        ("NLHE; flop; Ann bets 50; Ben picks up the upcards", "wording"),
        ("stud; fifth street; Imre picks up the upcards", "last-round"),
        ("holdem 4/8; Ann wins 40; Who owes a kill?", "kill"),
        ("holdem 4/8; Ann has a leg up; Ann wins 10; Who owes a kill?", "kill"),
        ("Ann is penalised 2 rounds; How long is the penalty?", "count"),
    ],
)  # fmt: skip
def test_a_fact_that_matters_is_asked_for(notes, kind):
    result = ruling(notes, TDA)
    assert (result.answer, result.reply, result.asks[0].kind) == ("NEED A FACT", None, kind)


def test_a_hand_that_dies_leaves_the_others_to_play_on():
    result = ruling(
        "stud; third street; 7 players in; Noor brings in for 100; Imre picks up the upcards"
    )
    assert (result.dead, result.in_progress, result.returned) == (("Imre",), True, {})


@pytest.mark.parametrize(
    "command", [["check"], ["replay"], ["convert", "--to", "notes"], ["check", "--format", "html"]]
)
def test_a_query_with_no_game_is_read_from_a_file(command, tmp_path):
    (notes := tmp_path / "notes.txt").write_text(f"{SIX}; Where does the button go?")
    result = CliRunner().invoke(app, [*command, str(notes)])
    assert (result.exit_code, "button" in result.output) == (0, True)
