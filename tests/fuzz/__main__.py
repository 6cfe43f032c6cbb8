"""Fuzzes one reader with atheris, starting from its samples, for some seconds of its own CPU time.

python -m tests.fuzz pokerstars SCRATCH_FOLDER 600
"""

import os
import sys
import time
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["adjudicator"]):
    from tests.fuzz.target import format_of, rule_on_bytes
    from tests.support import SAMPLES

    program, reader, scratch, seconds, *options = sys.argv
    kind = format_of(reader)
    seeds = [SAMPLES / reader] + [SAMPLES / "rules"] * (reader == "notes")
    # Some readers are imported on first use, and have to be instrumented too.
    rule_on_bytes(min(seeds[0].iterdir()).read_bytes(), kind)

# libFuzzer's own limit is by the clock, which says little on a busy machine.
deadline, runs = time.process_time() + float(seconds), 0


def try_one(data):
    global runs
    if time.process_time() > deadline:
        print(f"{runs:,} inputs in {seconds} s of CPU time, and no fault.", flush=True)
        os._exit(0)
    runs += 1
    rule_on_bytes(data, kind)


Path(scratch).mkdir(parents=True, exist_ok=True)
longest = max(4096, *(path.stat().st_size for path in seeds[0].iterdir()))
limits = ["-timeout=25", "-rss_limit_mb=600", f"-max_len={longest}", f"-artifact_prefix={scratch}-"]
atheris.Setup([program, *limits, *options, scratch, *map(str, seeds)], try_one)
atheris.Fuzz()
