"""What the topics have in common."""

from adjudicator.readers.notes.draft import Draft


class Topic:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.hand = draft, draft.hand

    def close(self) -> None:
        """Settle whatever had to wait until all of the notes were read."""
