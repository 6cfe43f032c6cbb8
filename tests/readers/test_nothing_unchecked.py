"""No changed figure or lost line passes in silence, but for what a log cannot prove.

`unprovable/<format>.toml` gives each exception a name and the patterns of its lines.
"""

import re
import tomllib
from pathlib import Path
from random import Random

import pytest

from tests.support import ROOT, SAMPLES, sample
from tests.tampering import passing_in_silence

FOLDER = Path(__file__).with_name("unprovable")
FORMATS = sorted({path.name for path in SAMPLES.iterdir()} - {"notes", "rules"})


def exceptions(name):
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", FORMATS)
def test_every_change_is_noticed(name):
    patterns = [pattern for each in exceptions(name).values() for pattern in each]
    silent = [
        what
        for path in sorted((SAMPLES / name).iterdir())
        for what in passing_in_silence(sample(f"{name}/{path.name}"), Random(path.name))
    ]
    assert [what for what in silent if not any(re.search(p, what) for p in patterns)] == []
    assert [p for p in patterns if not any(re.search(p, what) for what in silent)] == []


@pytest.mark.parametrize("name", FORMATS)
def test_the_manual_lists_every_exception(name):
    manual = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    assert [exception for exception in exceptions(name) if f"| {exception} |" not in manual] == []
