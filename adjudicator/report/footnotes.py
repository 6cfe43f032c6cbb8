"""Numbers citations in the order that a ruling first uses them."""

from collections.abc import Iterable

from adjudicator.model.ruling import Citation, Ruling


class Footnotes:
    def __init__(self) -> None:
        self.cited: list[Citation] = []

    def marks(self, citations: Iterable[Citation]) -> str:
        marks = ""
        for citation in citations:
            if citation not in self.cited:
                self.cited.append(citation)
            marks += f"[{self.cited.index(citation) + 1}]"
        return marks


def source_line(ruling: Ruling, number: int) -> str:
    lines = ruling.text.split("\n")
    return lines[number - ruling.line] if 0 <= number - ruling.line < len(lines) else ""
