"""Fuzzes one reader with atheris, starting from its samples.

python -m tests.fuzz pokerstars SCRATCH_FOLDER -max_total_time=600
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["adjudicator"]):
    from tests.fuzz.target import format_of, rule_on_bytes
    from tests.support import SAMPLES

    program, reader, scratch, *options = sys.argv
    kind = format_of(reader)
    seeds = [SAMPLES / reader] + [SAMPLES / "rules"] * (reader == "notes")
    # Some readers are imported on first use, and have to be instrumented too.
    rule_on_bytes(min(seeds[0].iterdir()).read_bytes(), kind)

Path(scratch).mkdir(parents=True, exist_ok=True)
limits = ["-timeout=25", "-rss_limit_mb=600", "-max_len=4096", f"-artifact_prefix={scratch}-"]
atheris.Setup(
    [program, *limits, *options, scratch, *map(str, seeds)], lambda data: rule_on_bytes(data, kind)
)
atheris.Fuzz()
