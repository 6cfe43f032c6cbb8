"""All that a floor has entered so far. It travels in the page's address, not on the server.

So Back, a reload, a lost connection and a restart of the desk all leave it whole. It is packed, so
that the address shows no card to the players.
"""

import base64
import json
import secrets
import zlib
from dataclasses import asdict, dataclass, field
from datetime import datetime

from adjudicator.desk.situations import SITUATIONS
from adjudicator.model.copies import replace

MOST_TEXT = 200_000  # Characters typed or pasted.
_LONGEST_TOKEN = 60_000
_MOST_UNPACKED = 8 * MOST_TEXT


class DisputeError(ValueError):
    """An address that holds no dispute, or a dispute too long for one."""


def _now() -> str:
    return datetime.now().strftime("%Y-%m-%dT%H:%M")


@dataclass(frozen=True, slots=True)
class Dispute:
    """Either a `situation` with its `answers`, or `text` of which one `hand` is meant."""

    situation: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    text: str = ""
    hand: int = 0  # Counting from 1. With 0, none has been picked.
    began: str = field(default_factory=_now)
    id: str = field(default_factory=lambda: secrets.token_hex(6))

    def answered(self, answers: dict[str, str]) -> "Dispute":
        return replace(self, answers=self.answers | answers)

    @property
    def token(self) -> str:
        packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(asdict(self)).encode()))
        if len(packed) > _LONGEST_TOKEN or len(self.text) > MOST_TEXT:
            raise DisputeError("That is too long for the desk. Give only the hand in dispute.")
        return packed.decode().rstrip("=")

    @staticmethod
    def of(token: str) -> "Dispute":
        try:
            unpacker = zlib.decompressobj()
            text = unpacker.decompress(base64.urlsafe_b64decode(token + "=="), _MOST_UNPACKED)
            dispute = Dispute(**json.loads(text))
            words = (dispute.situation, dispute.text, dispute.began, dispute.id)
            "".join([*words, *dispute.answers, *dispute.answers.values()]).encode()
            sound = unpacker.eof and dispute.situation in ("", *SITUATIONS)
        except (ValueError, TypeError, AttributeError, RecursionError, zlib.error):
            sound = False
        if not sound or type(dispute.hand) is not int or len(dispute.text) > MOST_TEXT:
            raise DisputeError("This address is damaged or cut short. Go back, or start again.")
        return dispute
