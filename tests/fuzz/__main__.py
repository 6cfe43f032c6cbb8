"""Fuzzes one reader with atheris, starting from its samples, for some seconds of its own CPU time.

python -m tests.fuzz pokerstars SCRATCH_FOLDER 600

In place of a folder of samples, `saved` fuzzes every site's logs as people save and paste them.
"""

import os
import sys
import time
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["adjudicator"]):
    from tests.fuzz.target import format_of, rule_on_bytes, saved_logs
    from tests.support import SAMPLES

    program, reader, scratch, seconds, *options = sys.argv
    Path(scratch).mkdir(parents=True, exist_ok=True)
    if reader == "saved":
        kind, seeds = None, saved_logs()
    else:
        kind = format_of(reader)
        folders = [SAMPLES / reader] + [SAMPLES / "rules"] * (reader == "notes")
        seeds = [path.read_bytes() for folder in folders for path in folder.iterdir()]
    for number, seed in enumerate(seeds):
        Path(scratch, f"seed-{number}").write_bytes(seed)
        # Some modules are imported on first use, and have to be instrumented too.
        rule_on_bytes(seed, kind)

# libFuzzer's own limit is by the clock, which says little on a busy machine.
deadline, runs = time.process_time() + float(seconds), 0


def try_one(data):
    global runs
    if time.process_time() > deadline:
        print(f"{runs:,} inputs in {seconds} s of CPU time, and no fault.", flush=True)
        os._exit(0)
    runs += 1
    rule_on_bytes(data, kind)


longest = max(4096, *map(len, seeds))
limits = ["-timeout=25", "-rss_limit_mb=600", f"-max_len={longest}", f"-artifact_prefix={scratch}-"]
atheris.Setup([program, *limits, *options, scratch], try_one)
atheris.Fuzz()
