"""Every kind of file that is read, in the order that they are tried."""

from adjudicator.model.words import listed
from adjudicator.readers.format import Format
from adjudicator.readers.logs import hands as logs
from adjudicator.readers.logs.sites import SITES
from adjudicator.readers.notes import NOTES
from adjudicator.readers.ohh import OHH
from adjudicator.readers.phh import PHH
from adjudicator.readers.pokernow import POKERNOW

LOGS = Format(
    "logs",
    tuple(site.title for site in SITES if site.title),
    logs.is_log,
    logs.read_logs,
    logs.last_hand_start,
)

# Table notes take almost any text, so they go last.
FORMATS = {kind.id: kind for kind in (LOGS, POKERNOW, PHH, OHH, NOTES)}


def detect(head: str) -> Format | None:
    return next((kind for kind in FORMATS.values() if kind.detect(head)), None)


def formats_read() -> str:
    return listed(title for kind in FORMATS.values() for title in kind.titles)
