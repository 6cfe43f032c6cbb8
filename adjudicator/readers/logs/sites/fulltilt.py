"""Full Tilt Poker."""

from adjudicator.readers.logs.dialects import SummaryPerRunBuilder
from adjudicator.readers.logs.site import BRACKETS, NUMBER, Site

FULL_TILT = Site(
    id="fulltilt",
    title="Full Tilt",
    header=r"Full ?Tilt ?Poker Game #\d",
    seat=r"Seat \d+: (.+) \([^()]*\d\)(?:, is sitting out)?$",
    before_name=r"Seat \d+: |Dealt to |Uncalled bet of \S+ returned to ",
    values="|".join(
        (
            BRACKETS,
            r"\d+:\d\d:\d\d .*",  # The time and all after it.
            NUMBER + r"(?:[KMB]\b)?",
            r"with .*",
            r":(?<=^\x01:).*",  # Chat.
        )
    ),
    builder=SummaryPerRunBuilder,
)

SITES = (FULL_TILT,)
