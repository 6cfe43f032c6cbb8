import csv
import io
import random
import re
from operator import itemgetter

import pytest

from adjudicator.batch.units import hands_in_text
from adjudicator.readers.pokernow import POKERNOW
from tests.support import SAMPLES, amounts, edited, rules_broken, ruling, rulings, sample

SHOWDOWN = sample("pokernow/showdown.csv")
SIDE_POT = sample("pokernow/side-pot-run-twice.csv")
HOME_GAME = sample("pokernow/home-game.csv")
HI_LO = sample("pokernow/omaha-hi-lo.csv")
PINEAPPLE = sample("pokernow/crazy-pineapple.csv")


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))[1:]


def saved(rows, header=("entry", "at", "order"), **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([header, *rows] if header else rows)
    return file.getvalue()


def outcomes(text):
    return [(r.game, r.verdict, r.due, r.paid) for r in rulings(text)]


def rounded(rows):
    return [[entry, at, f"{int(order):.5E}"] for entry, at, order in rows]


def by_the_minute(rows):
    return [[entry, f"01/03/2026 {at[11:16]}", order] for entry, at, order in rows]


def with_dashes(rows, change):
    return [[change(entry) if entry.startswith("--") else entry, *rest] for entry, *rest in rows]


def line_of(text, words):
    return next(n for n, line in enumerate(text.split("\n"), 1) if words in line)


@pytest.mark.parametrize("path", sorted((SAMPLES / "pokernow").iterdir()), ids=lambda p: p.name)
def test_samples_are_clean(path):
    assert {(r.verdict, r.site, len(r.findings)) for r in rulings(path.read_text("utf-8"))} == {
        ("clean", "pokernow", 0)
    }


def test_hands_come_in_the_order_played_with_their_own_lines():
    lines = HOME_GAME.split("\n")
    hands = list(POKERNOW.read(HOME_GAME, "log.csv", 1))
    assert [hand.id for hand in hands] == ["1", "2", "3"]
    for hand in hands:
        own = hand.text.split("\n")
        assert own == lines[hand.line - 1 :][: len(own)]
        assert "starting hand" in own[-1]
        assert all(0 <= event.line - hand.line < len(own) for event in hand.events)


def test_a_call_is_the_total_for_the_round():
    assert amounts(ruling(SHOWDOWN).due) == {"Marlo": 280}


def test_missed_blinds_straddle_bounty_and_rabbit_hunt():
    hand = rulings(HOME_GAME)[0]
    assert amounts(hand.due) == {"Marlo": 150}
    assert hand.boards == [()]


def test_a_bomb_pot_has_two_boards():
    hand = rulings(HOME_GAME)[1]
    assert amounts(hand.due) == {"Tavi": 190, "Marlo": 190}
    assert len(hand.boards) == 2


def test_a_short_big_blind_is_called_in_full():
    assert amounts(rulings(HOME_GAME)[2].due) == {"Orla": 21, "Marlo": 26}


def test_a_short_big_blind_with_no_earlier_stakes_goes_by_the_first_call():
    third_hand = HOME_GAME[: HOME_GAME.index("-- ending hand #2")]
    assert ruling(third_hand).verdict == "clean"


@pytest.mark.parametrize("post", ["a straddle of 60", "a missed big blind of 20"])
def test_a_second_post_by_the_small_blind_includes_the_first(post):
    big_blind = '"""Tavi @ Zp_71mWcRt"" posts a big blind'
    text = edited(SHOWDOWN, (big_blind, f'"""Marlo @ aB3-xQ9k2L"" posts {post}",,\n{big_blind}'))
    (hand,) = POKERNOW.read(text, "log.csv", 1)
    posted = [e.amount for e in hand.events if hasattr(e, "kind") and e.player == "Marlo"]
    assert sum(posted) == int(post.split()[-1]) * 100


def test_the_wording_of_2020():
    first, second = rulings(sample("pokernow/wording-of-2020.csv"))
    assert amounts(first.due) == {"Marlo": 40}
    assert amounts(second.due) == {"Marlo": 1760}


@pytest.mark.parametrize("name", ['""a""b', "x @ y", "calls 20", "#4 (9) | z", "🐟", "a, b; c"])
def test_a_name_can_be_anything(name):
    assert list(ruling(SHOWDOWN.replace("Marlo", name)).due) == [name.replace('""', '"')]


def test_two_players_with_one_name_are_told_apart():
    assert ruling(SHOWDOWN.replace("Tavi", "Marlo")).verdict == "clean"


def test_an_id_may_change_during_a_hand():
    text = edited(SHOWDOWN, ('aB3-xQ9k2L"" collected', 'newId"" collected'))
    assert ruling(text).verdict == "clean"


def test_an_omaha_hand_may_be_shown_two_cards_at_a_time():
    show = '"""Marlo @ aB3-xQ9k2L"" shows a '
    text = edited(HI_LO, (f"{show}A♥, 2♦, 9♠, 9♥.", f'{show}A♥, 2♦.",,\n{show}9♠, 9♥.'))
    assert ruling(text).verdict == "clean"


def test_a_game_that_is_not_covered_is_named():
    hand = ruling(SHOWDOWN.replace("Texas Hold'em", "Double Hold'em"))
    assert (hand.verdict, hand.game) == ("unsupported", "Double Hold'em")


def test_a_missed_discard_is_caught():
    text = edited(PINEAPPLE, ('"""Tavi @ Zp_71mWcRt"" discards a card."', "Dead Small Blind"))
    assert "missed-discard" in rules_broken(ruling(text.replace("Q♠, Q♥", "Q♠, Q♥, 3♦")))


def test_the_big_blind_may_straddle():
    fold = '"""Quill @ u8NfE0-hYs"" folds"'
    straddle = '"""Tavi @ Zp_71mWcRt"" posts a straddle of 40"'
    text = edited(SHOWDOWN, (fold, f"{fold},,\n{straddle}"), ("raises to 60", "calls 40"))
    text = edited(text, ("calls 60", "checks"), ("collected 280", "collected 240"))
    assert ruling(text).verdict == "clean"


def test_three_cards_may_be_tabled_before_the_discard():
    discard = '"""Tavi @ Zp_71mWcRt"" discards a card."'
    show = '"""Tavi @ Zp_71mWcRt"" shows a Q♠, Q♥, 3♦."'
    assert ruling(edited(PINEAPPLE, (discard, f"{discard},,\n{show}"))).verdict == "clean"


def test_swapped_cards_are_caught():
    text = edited(SHOWDOWN, ("shows a A♥, K♦", "shows a Q♠, Q♥"), ("a Q♠, Q♥", "a A♥, K♦"))
    assert "wrong-award" in rules_broken(ruling(text.replace("Your hand is A♥, K♦", "WARNING: x")))
    assert ruling(text).verdict == "violation"


def test_chips_moved_between_winners_are_caught():
    text = edited(HI_LO, ("75 from pot with hi", "85 from pot with hi"), ("75 from", "65 from"))
    assert rules_broken(ruling(text)) == ["wrong-award"]


def test_a_duplicated_card_is_caught_on_its_line():
    text = edited(SHOWDOWN, ("Q♠, Q♥", "Q♠, 9♦"))
    (finding,) = ruling(text).violations
    assert (finding.rule, finding.line) == ("duplicate-card", line_of(text, "Q♠, 9♦"))


def test_your_hand_counts_once_its_owner_is_known():
    unshown = SHOWDOWN.replace('"""Marlo @ aB3-xQ9k2L"" shows a A♥, K♦."', "Dead Small Blind")
    later = edited(unshown.partition("\n")[2], ("Your hand is A♥, K♦", "Your hand is A♥, 9♦"))
    both = saved(rounded(rows_of("header\n" + later) + rows_of(SHOWDOWN)))
    assert [rules_broken(hand) for hand in rulings(both)] == [[], ["duplicate-card"]]


RESAVED = {
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "sep line": lambda rows: "sep=;\n" + saved(rows, delimiter=";"),
    "title row": lambda rows: "Friday game,,\n,,\n" + saved(rows),
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "no header": lambda rows: saved(rows, header=None),
    "pasted cells": lambda rows: "\n".join(map("\t".join, rows)),
    "columns moved": lambda rows: saved([r[::-1] for r in rows], ("Order", "At", "Entry")),
    "order rounded": lambda rows: saved(by_the_minute(rounded(rows))),
    "oldest first": lambda rows: saved(rows[::-1]),
    "oldest first, order rounded": lambda rows: saved(rounded(rows[::-1])),
    "sorted by time": lambda rows: saved(sorted(rows, key=itemgetter(1))),
    "sorted by time, order rounded": lambda rows: saved(sorted(rounded(rows), key=itemgetter(1))),
    "sorted by minute": lambda rows: saved(sorted(by_the_minute(rounded(rows)), key=itemgetter(1))),
    "shuffled": lambda rows: saved(random.Random(1).sample(rows, len(rows))),
    "apostrophes": lambda rows: saved(with_dashes(rows, "'{}".format)),
    "formula errors": lambda rows: saved(rounded(with_dashes(rows, lambda entry: "#NAME?"))),
    "opened as Windows text": lambda rows: saved(rows).encode().decode("cp1252"),
    "opened as Mac text": lambda rows: saved(rows).encode().decode("mac-roman"),
}


@pytest.mark.parametrize("how", RESAVED)
@pytest.mark.parametrize("text", [HOME_GAME, HI_LO, SIDE_POT], ids=["home", "hi-lo", "side"])
def test_a_spreadsheet_changes_no_ruling(text, how):
    assert outcomes(RESAVED[how](rows_of(text))) == outcomes(text)


def test_logs_may_be_joined():
    assert outcomes(HOME_GAME + SHOWDOWN) == outcomes(HOME_GAME) + outcomes(SHOWDOWN)


def test_a_lost_heading_is_owned_up_to():
    assert "formula" in ruling(RESAVED["formula errors"](rows_of(HI_LO))).assumptions[0]
    pineapple = ruling(RESAVED["formula errors"](rows_of(PINEAPPLE)))
    assert pineapple.verdict == "unverified"
    assert "formula" in pineapple.problem.message


def test_lost_suits_spoil_only_showdowns():
    folded, *shown = rulings(HOME_GAME.encode("cp1252", "replace").decode("cp1252"))
    assert (folded.verdict, amounts(folded.due)) == ("clean", {"Marlo": 150})
    assert [(r.verdict, "UTF-8" in r.problem.message) for r in shown] == [("unverified", True)] * 2


def test_rows_in_no_order_accuse_nobody():
    for seed in range(20):
        rows = rounded(rows_of(HOME_GAME))
        hands = rulings(saved(random.Random(seed).sample(rows, len(rows))))
        assert {hand.verdict for hand in hands} == {"unverified"}
        assert any("spreadsheet" in hand.problem.message for hand in hands)


def test_a_strange_entry_spoils_only_its_hand():
    text = edited(HOME_GAME, ('"" bets 100', '"" wagers 100'))
    first, second, third = rulings(text)
    assert [first.verdict, second.verdict, third.verdict] == ["clean", "unverified", "clean"]
    line = text.split("\n")[second.problem.line - 1]
    assert line[second.problem.column - 1 :].startswith("wagers")


def test_a_stray_quote_spoils_only_its_hand():
    text = edited(HOME_GAME, ('"" bets 100"', '"" bets 100'))
    assert [hand.verdict for hand in rulings(text)] == ["clean", "unverified", "clean"]


def test_a_hand_whose_first_rows_are_missing_is_not_added_to_the_one_before():
    rows = [r for r in rows_of(HOME_GAME) if "(id: r5t1" not in r[0] and "(1130)" not in r[0]]
    assert [hand.verdict for hand in rulings(saved(rows))] == ["clean", "unverified", "clean"]


@pytest.mark.parametrize("text", [SIDE_POT, HI_LO], ids=["side", "hi-lo"])
def test_a_cut_log_is_neither_accused_nor_cleared(text):
    oldest_first = saved(rows_of(text)[::-1])
    for log, whole in (
        (text, text.rindex(" --")),
        (oldest_first, oldest_first.rindex("collected")),
    ):
        for end in range(len("entry,at,order"), whole):
            assert {r.verdict for r in rulings(log[:end])} <= {"unverified", "unreadable"}, end


@pytest.mark.parametrize(("collected", "notes"), [(12, []), (900, ["log-disagrees"])])
def test_a_bounty_must_balance(collected, notes):
    roster = next(row for row in sample("pokernow/showdown.csv").split("\n") if "stacks" in row)
    winner, one, other = re.findall(r'""[^"]+ @ [^"]+""', roster)[:3]
    rows = [
        f"{winner} collected {collected} from the 7-2 bounty",
        f"{one} paid 6 for the 7-2 bounty to {winner}",
        f"{other} paid 6 for the 7-2 bounty to {winner}",
    ]
    header, rest = sample("pokernow/showdown.csv").split("\n", 1)
    result = ruling("\n".join([header, *(f'"{row}",,' for row in rows), rest]))
    assert (result.verdict, [finding.rule for finding in result.findings]) == ("clean", notes)


def test_the_file_names_the_table_and_the_first_row_gives_the_time():
    text = sample("pokernow/showdown.csv")
    (hand,) = hands_in_text(text, "logs/poker_now_log_pglOrchard (1).csv")
    assert hand.table == "pglOrchard"
    assert hand.time == text.splitlines()[-1].split(",")[-2][:19] + "+00:00"


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("x", "Most of the first 5,001 rows are not from a PokerNow log"),
        ("#NAME?", "Most of the first 5,001 rows are not from a PokerNow log"),
        ("-- starting hand #1 --", "The rows are mostly scraps of hands"),
    ],
)
def test_a_log_of_junk_is_refused_once_and_costs_no_other_log(row, said):
    junk = "entry,at,order\n" + f"{row}\n" * 6_000
    refused, whole = hands_in_text(junk + sample("pokernow/showdown.csv"), "")
    assert said in refused.problem.message
    assert whole.problem is None
