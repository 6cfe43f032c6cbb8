"""What every request to one desk shares."""

from dataclasses import dataclass

from flask import current_app

from adjudicator.batch.referee import Referee
from adjudicator.desk.log.store import IncidentLog
from adjudicator.desk.tables import Tables


@dataclass(frozen=True, slots=True)
class Desk:
    referee: Referee
    log: IncidentLog
    tables: Tables


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found
