"""What people stored with a release opens whole in every later one.

Each folder was written by the release that it is named for, and is never regenerated: houses by
`houses NAME`, notes by `convert --to notes`, rulings by `check NOTES --format jsonl`, and
the others by `--write-baseline` and `--summary` on its notes of a wrong price and a wrong rake.
"""

import json
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from adjudicator.report.record import json_line
from adjudicator.rulebook.houses import load_house
from tests.cli.running import app
from tests.support import rulings

HERE = Path(__file__).parent
CHIPS = ("pots", "rake", "due", "paid", "corrections")


def stored(suffix):
    paths = sorted(HERE.glob(f"*/*{suffix}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


def then_and_now(notes):
    then = notes.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    now = map(json_line, rulings(notes.read_text(encoding="utf-8")))
    return [(json.loads(old), json.loads(new)) for old, new in zip(then, now, strict=True)]


def shape(value, path=""):
    """Every field's path and type. The items of a list share one path."""
    yield path, type(value).__name__
    if isinstance(value, dict):
        for key, item in value.items():
            yield from shape(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from shape(item, f"{path}[]")


def cut_to(old, new):
    """`new` without the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


@stored(".toml")
def test_a_house_loads_with_the_same_values(path):
    written, house = tomllib.loads(path.read_text(encoding="utf-8")), load_house(path)
    del written["format"]
    assert (house.name, house.title) == (written.pop("name"), written.pop("title"))
    assert written
    for key, entry in written.items():
        value = getattr(house, key)
        if isinstance(value, tuple):
            value = list(value) if isinstance(entry["value"], list) else " ".join(value)
        assert (key, value, house.sources[key]) == (key, entry["value"], entry["source"])


@stored(".txt")
def test_notes_get_the_same_verdict_and_chips(path):
    for old, new in then_and_now(path):
        assert (new["verdict"], new["due"], new["paid"]) == (
            old["verdict"],
            old["due"],
            old["paid"],
        )
        assert [cut_to(old[key], new[key]) for key in CHIPS] == [old[key] for key in CHIPS]
        assert [f["rule"] for f in new["findings"]] == [f["rule"] for f in old["findings"]]


@stored(".txt")
def test_every_field_of_the_record_is_still_there_with_its_type(path):
    for old, new in then_and_now(path):
        assert new["schema"] == old["schema"]
        assert set(shape(old)) - set(shape(new)) == set()


@stored("baseline.json")
def test_a_baseline_still_accepts_its_findings(path):
    notes = [str(path.with_name(f"rules-wrong-{what}.txt")) for what in ("price", "rake")]
    assert CliRunner().invoke(app, ["check", *notes]).exit_code == 1
    assert CliRunner().invoke(app, ["check", *notes, "--baseline", str(path)]).exit_code == 0


@stored("summary.json")
def test_every_field_of_the_summary_is_still_there_with_its_type(path, tmp_path):
    notes = [str(path.with_name(f"rules-wrong-{what}.txt")) for what in ("price", "rake")]
    CliRunner().invoke(app, ["check", *notes, "--summary", str(tmp_path / path.name)])
    old, new = (json.loads(each.read_bytes()) for each in (path, tmp_path / path.name))
    assert set(shape(old)) - set(shape(new)) == set()
