"""Writes a hand from `tests.dealer` as table notes, or as PokerStars would."""

import json
from datetime import datetime, timedelta

POSTS = ("ante", "small blind", "big blind")
STREETS = ("flop", "turn", "river")


def stakes(hand):
    return (
        (hand.big_blind, 2 * hand.big_blind)
        if hand.structure == "limit"
        else (hand.big_blind // 2, hand.big_blind)
    )


def as_notes(hand, rename=str):
    def who(name):
        return json.dumps(rename(name), ensure_ascii=False)

    lower, upper = stakes(hand)
    game = f"{hand.variant.name}{' Hi-Lo' * hand.hilo}, {hand.structure} {lower}/{upper}"
    lines = [f"Game: {game}{', bomb pot' * hand.bomb_pot}"]
    lines += [
        f"Seat {seat}: {who(name)} {stack}"
        for seat, (name, stack) in enumerate(hand.stacks.items(), 1)
    ]
    lines += [f"Button: {who(hand.button)}", f"Rake {hand.rake}"]
    for step in hand.steps:
        cards, all_in = " ".join(step.cards), " all-in" * step.all_in
        if step.kind in STREETS:
            lines.append(f"{step.kind}: {cards}")
        elif step.kind == "dealt":
            lines.append(f"Dealt to {who(step.player)}: {cards}")
        elif step.kind == "uncalled":
            lines.append(f"Uncalled {step.amount} returned to {who(step.player)}")
        else:
            verb = (
                f"posts {step.kind}"
                if step.kind in POSTS
                else step.kind.replace("raises", "raises to")
            )
            lines.append(f"{who(step.player)} {verb} {cards or step.amount or ''}{all_in}")
    return "\n".join(lines) + "\n"


def dollars(cents):
    return f"${cents // 100}.{cents % 100:02}" if cents % 100 else f"${cents // 100}"


def as_pokerstars(
    hand, rename=str, number=1, table="Orchard", money=dollars, describe=lambda cards: ""
):
    """Chips are cents. Only the first player's own cards are known, as in a real log."""
    names, (lower, upper) = list(hand.stacks), stakes(hand)
    structure = hand.structure.replace("-", " ").title()
    clock = f"{datetime(2025, 3, 1) + timedelta(seconds=number % 10**7):%Y/%m/%d %H:%M:%S} ET"
    lines = [
        f"PokerStars Hand #{number}:  {hand.variant.name}{' Hi/Lo' * hand.hilo} {structure} "
        f"({money(lower)}/{money(upper)} USD) - {clock}",
        f"Table '{table}' 9-max Seat #{names.index(hand.button) + 1} is the button",
        *(
            f"Seat {n}: {rename(p)} ({money(hand.stacks[p])} in chips)"
            for n, p in enumerate(names, 1)
        ),
    ]
    board, street, shown, endings = (), "before Flop", {}, {}
    for step in hand.steps:
        who, cards, amount = (
            rename(step.player) if step.player else "",
            " ".join(step.cards),
            money(step.amount),
        )
        all_in = " and is all-in" * step.all_in
        if step.kind in STREETS:
            earlier = f"[{' '.join(board)}] " if board else ""
            lines.append(f"*** {step.kind.upper()} *** {earlier}[{cards}]")
            board, street = board + step.cards, f"on the {step.kind.title()}"
        elif step.kind == "dealt":
            lines += ["*** HOLE CARDS ***", f"Dealt to {who} [{cards}]"] * (step.player == names[0])
        elif step.kind == "shows":
            lines += ["*** SHOW DOWN ***"] * (not shown)
            shown[step.player] = cards, describe(step.cards + board)
            lines.append(f"{who}: shows [{cards}] ({shown[step.player][1]})".removesuffix(" ()"))
        elif step.kind == "uncalled":
            lines.append(f"Uncalled bet ({amount}) returned to {who}")
        elif step.kind == "wins":
            lines += [f"{who} collected {amount} from pot"] + [f"{who}: doesn't show hand"] * (
                not shown
            )
            endings[step.player] = f"won ({amount})" if shown else f"collected ({amount})"
        else:
            wording = {
                "ante": f"posts the ante {amount}",
                "raises": f"raises {money(abs(step.amount - step.over))} to {amount}",
                "discards": f"discards {('1 card', '2 cards')[len(step.cards) > 1]} [{cards}]",
            }
            plain = f"posts {step.kind}" if step.kind in POSTS else step.kind
            said = wording.get(step.kind, f"{plain} {amount}" if step.amount else plain)
            lines.append(f"{who}: {said}{all_in}")
            if step.kind == "folds":
                endings[step.player] = f"folded {street}"
    total = sum(step.amount for step in hand.steps if step.kind == "wins") + hand.rake
    lines += ["*** SUMMARY ***", f"Total pot {money(total)} | Rake {money(hand.rake)}"]
    lines += [f"Board [{' '.join(board)}]"] * bool(board)
    for seat, name in enumerate(names, 1):
        ending = endings.get(name, "lost")
        if name in shown:
            ending = f"showed [{shown[name][0]}] and {ending} with {shown[name][1]}".removesuffix(
                " with "
            )
        lines.append(f"Seat {seat}: {rename(name)}{' (button)' * (name == hand.button)} {ending}")
    return "\n".join(lines) + "\n\n\n"
