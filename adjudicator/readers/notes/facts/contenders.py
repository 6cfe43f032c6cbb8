"""A hand that is listed may still be out of the showdown. Where the words hint so, try both."""

from adjudicator.model.events import Muck, PutIn, Show
from adjudicator.model.floor_events import Incident, Mishap
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase

_BARRED = (Mishap.DISQUALIFIED, Mishap.PENALTY)
_STAYING_IN = ("bets", "raises", "calls", "all_in", "in_for", "in_the_hand", "in_main_pot_only")


class Contenders(Topic):
    def close(self) -> None:
        draft = self.draft
        gone = {each.player for each in draft.each(PutIn) if each.folded}
        gone |= {muck.player for muck in draft.each(Muck)}
        gone |= {name for fold in draft.said("folds") for name in fold.players}
        live = list(dict.fromkeys(s.player for s in draft.each(Show) if s.player not in gone))
        if len(live) < 2 or not self.hand.partial or draft.banked:
            return
        doubted: dict[str, Phrase] = {}
        for incident in draft.each(Incident):
            if incident.kind in _BARRED and incident.player in live:
                doubted.setdefault(incident.player or "", draft.source(incident))
        staying = {name for phrase in draft.said(*_STAYING_IN) for name in phrase.players}
        for phrase in draft.phrases:
            for name in live if _may_list_them_all(phrase, live) else ():
                if name not in (*phrase.players, *staying):
                    doubted.setdefault(name, phrase)
        for name, phrase in doubted.items():
            question = f"Is {name}'s hand live, given '{draft.quote(phrase.whole)}'?"
            if draft.either(phrase.whole, question, "", f"; {name} folds;"):
                draft.add(phrase, PutIn, name, folded=True)


def _may_list_them_all(phrase: Phrase, live: list[str]) -> bool:
    """`Only Ben and Cy went to showdown`, `it came down to Ben and Cy`, `two players`."""
    if phrase.rule == "ways":
        return (phrase.value("COUNT") or 2) < len(live) and phrase.mood is Mood.FACT
    if phrase.rule != "named" or set(phrase.players).isdisjoint(live):
        return False
    deed = phrase.deed.rule if phrase.deed else None
    if {"only", "just"} & set(phrase.words[0].gap.lower().split()):
        return deed in (None, "calls", "in_the_hand", "holds")
    only_talk = phrase.after.among("SAYS CLAIMS")
    return len(phrase.players) > 1 and deed in (None, "in_the_hand") and not only_talk
