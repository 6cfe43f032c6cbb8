"""Who has how many chips. A call with no figure is not a call in full if the caller was short."""

from adjudicator.model.events import Action, Show, StatedPot, Total, Verb
from adjudicator.model.floor_events import Behind
from adjudicator.model.money import show_amount
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.rounds import Rounds
from adjudicator.readers.notes.facts.topic import Topic
from adjudicator.readers.notes.phrase import Mood, Phrase

_WAGERS = ("bets", "raises", "all_in", "in_for", "puts_in", "bet_by")
_CALLS = ("calls", "called_by", "is_called", "calls_a_bet")


def find_covering_calls(draft: Draft) -> None:
    """`Ann is all-in for 80, Ben covers` is a call only if Ben shows down and does nothing else."""
    holding = draft.holding_cards()
    for phrase in draft.said("covers"):
        acts = draft.said(*_WAGERS, *_CALLS, "folds")
        has_acted = any(set(p.others or p.players) & set(phrase.players) for p in acts)
        all_ins = [p for p in draft.said("all_in") if p.start < phrase.start]
        of_one = "HE" in phrase or len(phrase.others) == 1
        faces_it = bool(all_ins) and not (of_one and len(all_ins) > 1)
        if faces_it and not has_acted and phrase.players and set(phrase.players) <= set(holding):
            phrase.rule, phrase.others = "calls", []


def ask_what_was_left(draft: Draft) -> None:
    """`Calls with 60 left` may be a call of 60, or leave 60 after a call in full."""
    for behind in draft.each(Behind):
        phrase, earlier = draft.source(behind), draft.hand.events[: draft.index(behind)]
        acts = [e for e in earlier if isinstance(e, Action) and e.player == behind.player]
        is_plain = phrase.stands_alone and draft.quote(phrase).lower().startswith("has")
        is_plain = is_plain and phrase.words[-1].text.lower() == "behind"
        if is_plain or not acts or acts[-1].verb is not Verb.CALL or acts[-1].amount:
            continue
        call = acts[-1]
        rounds = Rounds(earlier[: draft.index(call)])
        if not 0 < behind.amount < rounds.level - rounds.bets[call.player]:
            continue
        figure = show_amount(behind.amount)
        question = f"Did {call.player} have {figure} after the call, or before it?"
        wordings = f"; {call.player} has {figure} behind", f"{figure} all-in"
        if draft.either(phrase, question, *wordings):
            call.amount, call.all_in = behind.amount, True
            draft.remove(behind)


class Stacks(Topic):
    def covers(self, phrase: Phrase) -> None:
        self.draft.pass_over(phrase)

    def close(self) -> None:
        draft = self.draft
        if not self.hand.partial or len(draft.each(Show)) < 2 or self._is_counted_afterwards():
            return
        for call in draft.said(*_CALLS):
            if (call.amount and call.rule == "calls") or call in draft.passed_over:
                continue
            callers = call.others if call.rule == "called_by" else call.players
            for name in draft.holding_cards() if call.rule == "is_called" else callers:
                if self._may_be_short(name):
                    question = f"{name} may have had too little to call in full. How much went in?"
                    raise draft.question(call, f"{question} Write it like 'calls 60 all-in'.")

    def _is_counted_afterwards(self) -> bool:
        """Then the size of a call does not change the pot."""
        draft = self.draft
        counts, actions = draft.each(StatedPot, Total), draft.each(Action)
        if len(counts) != 1 or not actions:
            return bool(counts)
        return draft.index(counts[0]) > draft.index(actions[0])

    def _may_be_short(self, name: str) -> bool:
        draft = self.draft
        if draft.roster.has_a_stack(name):
            return False
        own = [p for p in draft.said(*_WAGERS, "calls", "behind") if name in p.players]
        if any(p.amount and (p.rule in ("all_in", "in_for", "behind")) for p in own):
            return False
        if any(p.rule == "all_in" or "NOT" in p for p in own):
            return True
        covering = [p for p in draft.phrases if _covers(p) and p.mood is Mood.FACT]
        if any(name in p.players for p in covering):
            return False
        all_in = {n for p in draft.said("all_in") if p.amount for n in p.players}
        short = [p for p in draft.phrases if not _covers(p) and any("SHORT" in w for w in p.words)]
        return any(name in p.others or not p.others for p in covering if _bets(draft, p)) or any(
            not (p.players and set(p.players) <= all_in) for p in short
        )


def _covers(phrase: Phrase) -> bool:
    return "COVERS" in phrase or "COVERED" in phrase


def _bets(draft: Draft, covers: Phrase) -> bool:
    return any(set(p.players) & set(covers.players) for p in draft.said(*_WAGERS))
