"""Things that went wrong at the table, each placed where it was noticed."""

from adjudicator.model.floor_events import ActionSoFar, Incident, Mishap
from adjudicator.readers.notes.facts.cards import cards_in
from adjudicator.readers.notes.facts.streets import street_named
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Phrase

_MAY_COME_LATER = (Mishap.AWAY, Mishap.PENALTY, Mishap.DISQUALIFIED)


class Incidents(Topic):
    def mishap(self, phrase: Phrase) -> None:
        kind = Mishap(phrase.value("MISHAP", "MISHAP_WITH", "MISHAP_OF"))
        if not phrase.subject and not phrase.before.among("IS AND BUT COMMA THEN STOP"):
            raise self.draft.error(phrase, f"Who or what was '{phrase.words[0].text}'?")
        if phrase.amount is not None and kind is not Mishap.MISINFORMED:
            raise self.draft.error(phrase.words[-1], f"What is {phrase.words[-1].text}?")
        if not self._is_of_the_hand(phrase, kind):
            self.draft.pass_over(phrase)
            return
        for player in phrase.players:
            self.draft.add(phrase, Incident, kind, player, amount=phrase.amount)

    def _is_of_the_hand(self, phrase: Phrase, kind: Mishap) -> bool:
        """`Ann was on the floor` is not about cards, and `away when I came` may be afterwards."""
        draft = self.draft
        if kind in (Mishap.CARDS_DROPPED, Mishap.CARDS_HIDDEN) and "CARD_NOUN" not in phrase:
            return not (phrase.subject and "IS" in phrase.before)
        has_shown = (draft.has_no_board or draft.said("board")) and set(phrase.players) & set(
            draft.holding_cards()
        )
        if kind not in _MAY_COME_LATER or not has_shown or phrase.after.among("STOP COMMA AND"):
            return True
        told = draft.quote(phrase.whole)
        return not draft.either(phrase.whole, "Was that during the hand?", f"{told};", "")

    def mishap_to(self, phrase: Phrase) -> None:
        for player in phrase.others:
            self.draft.add(phrase, Incident, Mishap(phrase.value("MISHAP_TO")), player)

    def deal_mishap(self, phrase: Phrase) -> None:
        kind, number = Mishap(phrase.value("DEAL_MISHAP")), phrase.value("COUNT")
        if kind is Mishap.BOXED_CARD and number is None:
            if "cards" in phrase.words[-1].text.lower():
                raise self.draft.question(phrase, "How many?", "one boxed card", "two boxed cards")
            number = 1
        self.draft.add(phrase, Incident, kind, number=number)

    def dealer_mucks(self, phrase: Phrase) -> None:
        """`It` is the one hand that the sentence has told of."""
        told = [p for p in self.draft.said("holds") if p.sentence is phrase.sentence]
        if not phrase.others and (len(told) != 1 or told[0].start > phrase.start):
            raise self.draft.question(phrase, "Whose hand did the dealer muck?")
        for player in phrase.others or told[0].players:
            self.draft.add(phrase, Incident, Mishap.DEALER_MUCKED, player)

    def dealer_exposes(self, phrase: Phrase) -> None:
        cards, number = (
            cards_in(self.draft, phrase, usual=(1,)),
            phrase.value("ORDINAL", "NTH_CARD"),
        )
        player = next(iter(phrase.others), None)
        self.draft.add(phrase, Incident, Mishap.DEALER_EXPOSED, player, cards, number=number)

    def wrong_burn(self, phrase: Phrase) -> None:
        street = street_named(self.draft, phrase)
        burned = phrase.value("COUNT") or 0
        if burned == 1:
            self.draft.pass_over(phrase)
        else:
            self.draft.add(phrase, Incident, Mishap.WRONG_BURN, street=street, number=burned)

    def action_so_far(self, phrase: Phrase) -> None:
        if "SUBSTANTIAL" in phrase:
            self.draft.add(phrase, ActionSoFar, substantial=phrase.value("SUBSTANTIAL") == "yes")
        else:
            self.draft.add(phrase, ActionSoFar, acted=phrase.value("COUNT") or 0)
