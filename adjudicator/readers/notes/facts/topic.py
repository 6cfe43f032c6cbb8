"""What the topics have in common."""

from collections.abc import Callable
from typing import Any

from adjudicator.model.events import PlayerEvent
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.phrase import Phrase


class Topic:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.hand = draft, draft.hand

    def close(self) -> None:
        """Settle whatever had to wait until all of the notes were read."""

    def _each_player(
        self, phrase: Phrase, kind: Callable[..., PlayerEvent], *values: Any, **named: Any
    ) -> None:
        for player in phrase.players:
            self.draft.add(phrase, kind, player, *values, **named)
