"""What a floor is called to a table for. The phone page and the terminal both ask from here."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from adjudicator.desk.situations.betting import bet_or_raise, out_of_turn
from adjudicator.desk.situations.dealing import dealing_error
from adjudicator.desk.situations.discards import discard
from adjudicator.desk.situations.draws import draw
from adjudicator.desk.situations.mucks import mucked_hand
from adjudicator.desk.situations.no_flop import no_flop_payout
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.showdown import side_pots, who_wins
from adjudicator.desk.situations.upcards import who_opens


class Situation(NamedTuple):
    id: str
    title: str
    about: str
    script: Callable[[Sheet], None]

    def sheet(self, answers: Mapping[str, str]) -> Sheet:
        sheet = Sheet(answers)
        sheet.fill(self.script)
        return sheet


SITUATIONS = {
    situation.id: situation
    for situation in (
        Situation("who-wins", "Who wins", "Read a showdown", who_wins),
        Situation("side-pots", "Side pots", "Someone is all-in", side_pots),
        Situation("discard", "A discard", "Missed, early or late", discard),
        Situation("bet", "A bet or raise", "Chips and words", bet_or_raise),
        Situation("out-of-turn", "Out of turn", "Or a player skipped", out_of_turn),
        Situation("dealing", "A dealing error", "Is it a misdeal?", dealing_error),
        Situation("muck", "A mucked hand", "Live or dead?", mucked_hand),
        Situation("no-flop", "No Flop payout", "Against the house", no_flop_payout),
        Situation("opener", "Who opens", "Or brings it in", who_opens),
        Situation("draw", "A draw", "The wrong cards", draw),
    )
}
