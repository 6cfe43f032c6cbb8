"""The ruling while it is being made: every check writes to it through here."""

from collections.abc import Collection

from adjudicator.model.events import Event, PlayerEvent
from adjudicator.model.hand import Hand, Problem
from adjudicator.model.ruling import Citation, Finding, Reason, Ruling, Severity, Verdict
from adjudicator.rulebook.citations import cite
from adjudicator.rulebook.houses import House
from adjudicator.rulebook.rules import rules

FLOOR_DISCRETION = "WLA 52; TDA 1/1; WT 56"


class Docket:
    def __init__(self, hand: Hand, house: House) -> None:
        self.hand = hand
        self.ruling = Ruling(
            hand.source,
            hand.line,
            hand.id,
            hand.site,
            hand.game,
            hand.structure,
            house.name,
            hand.text,
            hand.chip,
            hand.currency,
            hand.tournament or house.tournament,
            hand.table,
            assumptions=list(hand.assumptions),
        )
        self.money = self.ruling.money
        self.unsettled = False
        self.disputed: list[str] = []  # The settings that this hand may turn on.
        self.steps: list[str] = []

    def cite(self, shorthand: str) -> tuple[Citation, ...]:
        return cite(shorthand, self.ruling.tournament)

    def find(
        self,
        rule_id: str,
        at: Event,
        message: str,
        *,
        player: str | None = None,
        sources: str = "",
        remedy: str = "",
        steps: tuple[str, ...] = (),
        severity: Severity | None = None,
    ) -> None:
        """Record a finding. What is not given comes from the catalogue."""
        rule = rules()[rule_id]
        if player is None and isinstance(at, PlayerEvent):
            player = at.player
        self.ruling.findings.append(
            Finding(
                rule_id,
                severity or rule.severity,
                player,
                at.line,
                at.column,
                at.width,
                message,
                remedy or rule.remedy,
                self.cite(sources or rule.sources),
            )
        )
        self.steps += steps or [step.replace("{player}", player or "") for step in rule.steps]

    def explain(self, message: str, sources: str) -> None:
        reason = Reason(message, self.cite(sources))
        if reason not in self.ruling.reasons:
            self.ruling.reasons.append(reason)

    def assume(self, assumption: str) -> None:
        if assumption not in self.ruling.assumptions:
            self.ruling.assumptions.append(assumption)

    def pass_over(self, what: str) -> None:
        if what not in self.ruling.not_checked:
            self.ruling.not_checked.append(what)

    def ask(self, question: str) -> None:
        """The award cannot be checked without this."""
        self.unsettled = True
        if question not in self.ruling.questions:
            self.ruling.questions.append(question)

    def turns_on(self, setting: str) -> None:
        if setting not in self.disputed:
            self.disputed.append(setting)

    def strike(self, rule_ids: Collection[str]) -> None:
        """Drop these rules' findings, and the transfers too if no violation is left."""
        ruling = self.ruling
        for finding in ruling.findings:
            if finding.rule in rule_ids:
                self.pass_over(f"{finding.rule} (ignored on request).")
        ruling.findings = [finding for finding in ruling.findings if finding.rule not in rule_ids]
        if not ruling.violations:
            ruling.corrections = []
            self.unsettled |= ruling.floor_call

    def close(self) -> Ruling:
        ruling = self.ruling
        if ruling.findings:
            # In the order played, which in some formats runs up the page.
            order = {(e.line, e.column): number for number, e in enumerate(self.hand.events)}
            ruling.findings.sort(key=lambda finding: order.get((finding.line, finding.column), -1))
        if ruling.findings and ruling.violations:
            ruling.verdict = Verdict.VIOLATION
        elif self.unsettled or ruling.in_progress:
            ruling.verdict = Verdict.UNVERIFIED
        if ruling.in_progress:
            ruling.steps = tuple(dict.fromkeys(self.steps))
        return ruling


class FaultyRecordError(Exception):
    """A log has lost something, so nothing that follows from it can be held against anyone."""

    def __init__(self, at: Event, message: str, expected: str) -> None:
        super().__init__(message)
        self.problem = Problem(at.line, at.column, message, expected, at.width, unreadable=False)
