"""The speech for No Flop Pineapple: each player's net, and then every wager that makes it up."""

from adjudicator.model.copies import replace
from adjudicator.model.hand import DEALER
from adjudicator.model.ruling import Citation, Ruling, WagerResult
from adjudicator.model.words import capital
from adjudicator.report.names import with_article
from adjudicator.report.speech.findings import dead_hands, fact_of, fouls_of
from adjudicator.report.speech.finished import with_the_correction
from adjudicator.report.speech.sentences import (
    Point,
    Speech,
    citations_of,
    reasons_of,
    sentence,
    speech_of,
)

_SIDE_WAGERS = {"High Hand Bonus": "high-hand-bonus", "Pocket Pairs": "pocket-pairs"}
_ORDINARY_RANKS = "ordinary poker ranks were used"


def no_flop(ruling: Ruling) -> Speech:
    nets = [
        f"{name} {'wins' if net > 0 else 'loses'} {ruling.money(abs(net))}"
        if net
        else f"{name} breaks even"
        for name, net in ruling.due.items()
    ]
    clauses = [*filter(None, [dead_hands(ruling)]), *nets]
    if not clauses:
        return Speech(ruling.asks[0].text)
    findings = fouls_of(ruling) or [f for f in ruling.findings if f.rule != "wrong-payout"]
    points = [fact_of(ruling, finding) for finding in findings[:1]]
    accounts = " ".join(_account(ruling, name) for name in ruling.due)
    outcome = with_the_correction(ruling, sentence(clauses))
    if points:  # The wagers are said however long that makes it, since they are the net.
        points[0] = replace(points[0], text=f"{points[0].text} {accounts}")
    else:
        points = [Point(accounts, _deciding_rule(ruling)), *_mistakes(ruling)]
    return speech_of(ruling, outcome, points)


def _account(ruling: Ruling, name: str) -> str:
    wagers = [wager for wager in ruling.wagers if wager.player == name]
    main = [wager for wager in wagers if wager.wager not in _SIDE_WAGERS]
    clauses = [_against_the_dealer(ruling, name, main)]
    for wager in wagers:
        if wager.wager in _SIDE_WAGERS:
            the = "the " if wager.wager.endswith("Bonus") else ""
            result = f"{'pays' if wager.net > 0 else 'loses'} {ruling.money(abs(wager.net))}"
            clauses.append(f"{the}{wager.wager} {result} ({wager.why})")
    return f"{'; '.join(clauses)}."


def _against_the_dealer(ruling: Ruling, name: str, wagers: list[WagerResult]) -> str:
    net = sum(wager.net for wager in wagers)
    amount, hands = ruling.money(abs(net)), ruling.hand_names
    if name not in hands:
        out = "has a dead hand" if name in ruling.dead else "folded"
        lost = "the blind and the raise lose" if wagers[1:] else "the blind loses"
        return f"{name} {out}, so {lost} {amount}"
    against = "beats" if net > 0 else "loses to" if net else "ties"
    kickers = " on the kicker" if net and hands[name] == hands[DEALER] else ""
    result = f"{'win' if net > 0 else 'lose'} {amount}" if net else "push"
    return (
        f"With {with_article(hands[name])}, {name} {against} the dealer's {hands[DEALER]}"
        f"{kickers}, so the blind and the raise {result}"
    )


def _deciding_rule(ruling: Ruling) -> list[Citation]:
    """Cite the side wager that was mispaid, or else one that outweighs the blind and the raise."""
    if _ORDINARY_RANKS in ruling.mistakes:
        return citations_of(ruling, "four-card-ranks")
    main = abs(sum(wager.net for wager in ruling.wagers if wager.wager not in _SIDE_WAGERS))
    mistakes = " ".join(ruling.mistakes).lower()
    side = [wager for wager in ruling.wagers if wager.wager in _SIDE_WAGERS]
    mispaid = [wager for wager in side if wager.wager.split()[-1].lower() in mistakes]
    for wager in mispaid or sorted(side, key=lambda wager: -abs(wager.net)):
        if mispaid or abs(wager.net) > main:
            return citations_of(ruling, _SIDE_WAGERS[wager.wager])
    return citations_of(ruling, "blind-and-raise", "fold-loses-blind")


def _mistakes(ruling: Ruling) -> list[Point]:
    if _ORDINARY_RANKS in ruling.mistakes:
        return [fact_of(ruling, reason) for reason in reasons_of(ruling, "four-card-ranks")]
    return [Point(f"{capital(mistake)}.") for mistake in ruling.mistakes]
