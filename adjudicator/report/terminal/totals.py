"""The closing summary of an audit, for a terminal."""

from adjudicator.report.listings import Listing
from adjudicator.report.terminal.page import Page


def write_totals(page: Page, listings: list[Listing]) -> None:
    for listing in listings:
        page.gap()
        page.say(listing.title, style="bold")
        width = max(len(figure) for _, figure in listing.rows) + 2
        for what, figure in listing.rows:
            page.say(what, figure.rjust(width), width + 2, label_style="")
