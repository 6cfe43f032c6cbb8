"""Hands that are replayed together get the rulings that each would get alone."""

import pytest

from adjudicator.batch.units import hands_in_text
from adjudicator.engine.stages import rule_on, rule_together
from adjudicator.rulebook.houses import shipped_house
from tests.changed_hands import changed
from tests.support import SAMPLES

FOLDERS = ["pokerstars", "ggpoker", "phh", "notes"]


def hands_in(folder):
    texts = [path.read_text(encoding="utf-8") for path in sorted((SAMPLES / folder).iterdir())]
    return [hand for text in texts for hand in hands_in_text(text, "")]


@pytest.mark.parametrize("name", ["pokerstars", "wsop-cash"])
def test_sound_damaged_and_typed_hands_in_one_batch(name):
    hands = [hand for folder in FOLDERS for hand in hands_in(folder)]
    hands += changed([hand for hand in hands if not hand.notes], 2)
    house, ignored = shipped_house(name), {"wrong-blind"}
    alone = [rule_on(hand, house, ignored) for hand in hands]
    assert rule_together(hands, [house] * len(hands), ignored) == alone
    assert {"clean", "violation", "unverified"} <= {ruling.verdict for ruling in alone}
