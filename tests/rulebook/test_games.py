"""A game is a record. The engine has no line about Courchevel, and plays it from that alone."""

from adjudicator.engine.stages import rule_on
from adjudicator.model.events import Action, Board, Forced, Post, Show, Street, Verb
from adjudicator.model.hand import Hand, Seat, Structure
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import shipped_house
from adjudicator.rulebook.rules import principles, rules


def courchevel(flop=("Kd", "7c"), turn_bet=400):
    checks = [Action(1, "Ben", Verb.CHECK), Action(1, "Ann", Verb.CHECK)]
    hand = Hand("test", 1, "notes", "", game="courchevel", structure=Structure.LIMIT, partial=True)
    hand.small_bet, hand.big_bet, hand.seats = 200, 400, [Seat(1, "Ann"), Seat(2, "Ben")]
    hand.events = [
        Post(1, "Ann", Forced.SMALL_BLIND, 100),
        Post(1, "Ben", Forced.BIG_BLIND, 200),
        Board(1, Street.PREFLOP, ("As",)),
        Action(1, "Ann", Verb.CALL, 100),
        Action(1, "Ben", Verb.CHECK),
        Board(1, Street.FLOP, flop),
        *checks,
        Board(1, Street.TURN, ("2h",)),
        Action(1, "Ben", Verb.BET, turn_bet),
        Action(1, "Ann", Verb.CALL, turn_bet),
        Board(1, Street.RIVER, ("9s",)),
        *checks,
        Show(1, "Ann", ("Ah", "Ad", "3c", "4c", "5d")),
        Show(1, "Ben", ("Kh", "Ks", "Qc", "Jc", "8d")),
    ]
    return rule_on(hand, shipped_house("standard"))


def test_a_legal_hand_of_a_new_game_is_paid():
    result = courchevel()
    assert (result.verdict, result.due) == ("clean", {"Ann": 1200})


def test_its_rounds_say_what_is_a_fault():
    assert [f.rule for f in courchevel(flop=("Kd", "7c", "6c")).findings] == ["bad-board"]
    assert [f.rule for f in courchevel(turn_bet=200).findings] == ["under-raise"]


def test_a_games_counts_follow_from_its_rounds():
    irish = GAMES["irish"]
    assert (irish.dealt, irish.discards, irish.discard_street) == ((4,), 2, Street.FLOP)
    assert (irish.after(Street.FLOP), irish.full_board) == (Street.TURN, 5)
    assert GAMES["no-flop-pineapple"].after(Street.PREFLOP) is Street.TURN


def test_every_case_of_a_rule_and_every_principle_cites_something():
    for rule in rules().values():
        assert all(rule.in_case(case).cites for case in rule.cases)
    assert all(principle.cites for principle in principles().values())
