import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from adjudicator.cli.odds import odds

app = typer.Typer()
app.command()(odds)


def run(*arguments, columns=80):
    return CliRunner().invoke(app, arguments, env={"COLUMNS": str(columns), "NO_COLOR": "1"})


def test_json_has_the_figures_and_four_tables_for_a_rooms_own_pay_table(tmp_path):
    house = tmp_path / "room.toml"
    house.write_text("no_flop_pocket_pairs = { aces = 15 }\n")
    result = run("--format", "json", "--house", str(house))
    assert (result.exit_code, result.stderr) == (0, "")
    record = json.loads(result.stdout)
    assert record["house"] == "room"
    assert record["house_edge"] == pytest.approx(0.0129453, abs=1e-7)
    assert record["raise_rate"] == pytest.approx(0.672184, abs=1e-6)
    assert record["average_wager"] == pytest.approx(2.3444, abs=1e-4)
    assert record["element_of_risk"] == pytest.approx(0.0055219, abs=1e-7)
    assert record["pocket_pairs_edge"] == pytest.approx(0.0322615, abs=1e-7)
    assert len(record["discard_ranking"]) == 169
    assert {rule["raise_with"] for rule in record["raise_strategy"]} >= {"any", "J8"}
    for table, edge in ("blind", "house_edge"), ("pocket_pairs", "pocket_pairs_edge"):
        rows = record[f"{table}_outcomes"]
        assert sum(row["probability"] for row in rows) == pytest.approx(1)
        assert sum(row["return"] for row in rows) == pytest.approx(-record[edge])


def test_the_text_fits_a_narrow_terminal_with_nothing_cut_short():
    text = run(columns=40).stdout
    assert max(map(len, text.splitlines())) <= 40
    assert "…" not in text
    for expected in "1.29453%", "67.2184%", "1.77893%", "169 32o", "Flush draw", "-0.012945":
        assert expected in text


def test_a_hand_is_advised_on_every_turn():
    text = run("--hand", "QsJd4c").stdout
    assert "With Q♠ J♦ 4♣, discard 4♣" in text
    assert ["9", "+0.592", "+0.598", "+0.571", "+0.599"] in map(str.split, text.splitlines())


def test_a_hand_is_advised_on_one_turn():
    assert "turn of 8♥, fold" in run("--hand", "Qs Jd 4c", "--turn", "8h").stdout


def test_advice_as_json():
    record = json.loads(run("--hand", "Qs Jd 4c", "--turn", "9h", "--format", "json").stdout)
    assert [choice["discard"] for choice in record["discards"]] == ["4c", "Jd", "Qs"]
    assert record["discards"][0]["turns"] == {
        "9h": {"raise": pytest.approx(-0.4287, abs=1e-4), "fold": -1, "play": "raise"}
    }


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--hand", "Qs Jd"], "takes three cards"),
        (["--hand", ""], "takes three cards"),
        (["--hand", "Qs Jd 4x"], "takes three cards"),
        (["--hand", "Qs Jd Qs"], "Qs more than once"),
        (["--hand", "Qs Jd ??"], "rank and suit"),
        (["--hand", "Qs Jd 4c", "--turn", "9h 8h"], "takes one card"),
        (["--hand", "Qs Jd 4c", "--turn", "4c"], "already in --hand"),
        (["--turn", "9h"], "--turn needs"),
        (["--house", "nowhere"], "no house called"),
    ],
)
def test_bad_usage_is_explained(arguments, complaint):
    result = run(*arguments, columns=200)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_other_commands_do_not_pay_for_numpy():
    script = "import sys, adjudicator.cli.odds; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
