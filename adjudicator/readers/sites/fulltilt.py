"""Full Tilt Poker."""

from adjudicator.model.cards import Cards
from adjudicator.readers.builder import HandBuilder
from adjudicator.readers.site import BRACKETS, NUMBER, Site


class FullTiltBuilder(HandBuilder):
    summarised_run = 0

    def summary_of(self, run: int) -> None:
        """A hand that was run twice has a summary for each board."""
        self.summarised_run = run

    def board(self, cards: Cards, run: int = 0) -> None:
        super().board(cards, run or self.summarised_run)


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
    builder=FullTiltBuilder,
)

SITES = (FULL_TILT,)
