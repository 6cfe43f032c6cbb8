import pytest
from hypothesis import given
from hypothesis import strategies as st

from adjudicator.readers.common.times import epoch_time, iso_time


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("2025/01/15 9:05:07 ET", "2025-01-15T09:05:07-05:00"),
        ("2025/07/15 9:05:07 ET", "2025-07-15T09:05:07-04:00"),
        ("2006/03/20 9:05:07 (ET)", "2006-03-20T09:05:07-05:00"),
        ("2025/07/15 18:00:00 CET [2025/07/15 12:00:00 ET]", "2025-07-15T18:00:00+02:00"),
        ("2025/07/15 21:30:00 IST [2025/07/15 12:00:00 ET]", "2025-07-15T12:00:00-04:00"),
        ("12:00:00 ET - 2010/12/01", "2010-12-01T12:00:00-05:00"),
        ("2014/3/9 1:2:3", "2014-03-09T01:02:03"),
        ("12 02 2020 17:41:27", "2020-02-12T17:41:27"),
        ("02/25/2020 5:41 PM", "2020-02-25T17:41:00"),
        ("09-Mar-2012 17:41:27", "2012-03-09T17:41:27"),
        ("Mon Feb 09 12:55:26 EST 2026", "2026-02-09T12:55:26-05:00"),
        ("Friday, July 20, 01:02:03 YEKST 2012", "2012-07-20T01:02:03"),
        ("2021-03-04T05:06:07.890Z", "2021-03-04T05:06:07+00:00"),
        ("2021-03-04T05:06:07-03:30", "2021-03-04T05:06:07-03:30"),
        ("2025/02/30 12:00:00 ET", None),
        ("2025/02/10 25:00:00 ET", None),
        ("2025/02/10 12:75:00 ET", None),
        ("2025/02/10", None),
        ("12:00:00", None),
    ],
)
def test_a_time_is_read(text, time):
    assert iso_time(text) == time


def test_a_format_may_know_its_zone_and_its_order():
    assert iso_time("2025-07-01 12:00:00", "America/Toronto") == "2025-07-01T12:00:00-04:00"
    assert iso_time("2025-07-01 12:00:00", "No/Where") == "2025-07-01T12:00:00"
    assert iso_time("07/01/2025 12:00", month_first=True) == "2025-07-01T12:00:00"


def test_seconds_since_1970():
    assert epoch_time(86_400.5) == "1970-01-02T00:00:00+00:00"
    assert epoch_time(1e30) is None


@given(st.text("0123456789:/- +[ETZMarP"))
def test_nonsense_is_no_error(text):
    time = iso_time(text)
    assert time is None or time[10] == "T"
