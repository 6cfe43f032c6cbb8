import tracemalloc

from adjudicator import adjudicate

HAND = "holdem; board Kd 8s 3c 3h Jd; pot 100; Ann Ah Kh; Ben Qs Qc\n"


def test_a_very_long_word_is_not_tried_as_a_slip():
    list(adjudicate(HAND))  # Loading the grammar is not counted.
    tracemalloc.start()
    try:
        list(adjudicate(HAND + "zq" * 600 + " As"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10_000_000
