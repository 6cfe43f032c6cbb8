"""Cuts text into words, and gives each every sense that it may have."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from adjudicator.readers.notes.words import values
from adjudicator.readers.notes.words.context import in_context
from adjudicator.readers.notes.words.dialects import in_dialect
from adjudicator.readers.notes.words.game_names import with_games_named
from adjudicator.readers.notes.words.typography import QUOTED
from adjudicator.readers.notes.words.vocabulary import vocabulary
from adjudicator.readers.notes.words.word import SILENT, Senses, Word, joined

_IDLE = r"""\s:=\-/\\()\[\]{}*#"“”'\ufe0e\ufe0f\u200d\u2600-\u27bf\U0001f000-\U0001faff"""
_LETTER = rf"[^{_IDLE};.,!?+&%@~$€£<>]"
_ENDS = rf"(?!{_LETTER})"
_TOKEN = re.compile(
    rf"""(?ix)
    (?P<quoted>{QUOTED}|(?<![\w'"”])'[^'\n]{{1,60}}'(?!\w))
  | (?P<time>\d\d?(?:[:.]\d\d)?\ ?[ap]\.?m\b | \d\d?:\d\d\b
      | \d\d?/\d\d?/20\d\d\b | \d{{4}}-\d\d-\d\d)
  | (?P<seat>(?:seat\s*(?:\#|no\.?|number)?\s*|s)\d\d?\b(?![.,]\d))
  | (?P<stop>[;.!]|(?<=\S)\?+|\?(?!\?))
  | (?P<comma>,)
  | (?P<cards>(?!(?-i:act)\?){values.CARD.replace(" ", "[ ]")}+{_ENDS})
  | (?P<stakes>{(figure := values.FIGURE.replace(" ", "[ ]"))}(?:\ ?[/-]\ ?{figure})+
      (?![♣♦♥♠]){_ENDS})
  | (?P<figure>{figure}{_ENDS})
  | (?P<word>(?-i:[A-Z]\.[A-Z]\.)|(?:mrs?|ms|mx|dr|approx|vs)\.|(?<=[\w"”])'s\b
      | {_LETTER}+(?:(?:'(?!s\b)|(?<![0-9])\.(?=(?-i:[a-z_]))){_LETTER}+)*
      | [^{_IDLE}]|[♣♦♥♠])
    """
)
_LABEL = re.compile(
    rf"(?i)(hand|table|house|currency|time)\b[ \t:#]*"
    rf"({QUOTED}|[^\s;:#][^;\n]*?|)[ \t.,]*(?=[;\n]|$)"
)
_GLUED = re.compile(r"(?i)([a-z]{2,})([0-9]+)|([0-9]+)(way|max|ea|each|pot|handed|ob|b|cards?|ish)")
_WITHIN_A_WORDING = re.compile(r"\s*| '|-|\s*/\s*")


class Lexer:
    """`text` is plain, and `typed` is the same as it was typed. `slips` maps typos to words."""

    def __init__(
        self, text: str, typed: str, slips: Mapping[str, str] | None = None, dialect: str = ""
    ) -> None:
        self.text, self.typed, self.slips, self.dialect = text, typed, slips or {}, dialect
        self.vocabulary = vocabulary(dialect) if dialect else vocabulary()

    def words(self, start: int, end: int) -> list[Word]:
        words = with_games_named(self._wordings(list(self._tokens(start, end))))
        return _without_filler(
            in_context(in_dialect(words, self.dialect) if self.dialect else words)
        )

    def _tokens(self, start: int, end: int, labels: bool = True) -> Iterator[Word]:
        opens_a_statement = True
        while match := _TOKEN.search(self.text, start, end):
            gap = self.text[start : match.start()]
            opens_a_statement |= "\n" in gap
            label = labels and opens_a_statement and self._label(match.start(), end)
            tokens = [label] if label else self._token(match)
            tokens[0].gap = gap
            yield from tokens
            start, opens_a_statement = tokens[-1].end, match[0] == ";"

    def _token(self, match: re.Match[str]) -> list[Word]:
        text, (start, end) = match[0], match.span()
        senses: Senses = {}  # Until the vocabulary is consulted.
        match match.lastgroup:
            case "word":
                if (glued := _GLUED.fullmatch(text)) and self._comes_apart(glued):
                    cut = start + len(glued[1] or glued[3])
                    return [*self._tokens(start, cut, False), *self._tokens(cut, end, False)]
            case "figure":
                senses = values.figure_senses(text)
            case "cards":
                senses = {} if self._is_english(text) else values.card_senses(text)
            case "stakes":
                senses = values.stakes_senses(text)
            case "seat":
                senses = {"SEAT": int(re.sub(r"\D", "", text))}
            case "quoted":
                senses = {"QUOTED": unquoted(self.typed[start:end])}
            case kind:
                senses = {str(kind).upper(): text}
        return [Word(text, start, end, senses)]

    def _is_english(self, text: str) -> bool:
        """`asks` and `acts` are words, and only `AsKs` and `AcTs` are cards."""
        senses = self.vocabulary.senses.get(text.lower(), ())
        return text[1:].islower() and "SPELLS_CARDS" in senses

    def _comes_apart(self, glued: re.Match[str]) -> bool:
        """`pot246` and `3way` do. `plo8` does not, nor a screen name that is quoted elsewhere."""
        known = self.vocabulary.senses
        if glued[0].lower() in known or f'"{glued[0]}"' in self.text:
            return False
        opening = known.get((glued[1] or "").lower(), {})
        return not glued[1] or bool(opening.keys() & _BEFORE_A_FIGURE)

    def _label(self, start: int, end: int) -> Word | None:
        """`Hand 42` or `Table Orchard Room`. A label never swallows a card, an amount or a verb."""
        label = _LABEL.match(self.text, start, end)
        if not label or not self._is_a_label(label):
            return None
        value = label[1].lower(), unquoted(self.typed[label.start(2) : label.end(2)])
        return Word(label[0], start, label.end(2) if label[2] else label.end(1), {"LABEL": value})

    def _is_a_label(self, label: re.Match[str]) -> bool:
        of, text = label[1].lower(), label[2]
        inside = self._wordings(list(self._tokens(*label.span(2), labels=False)))
        if of == "time":
            return [list(word.senses) for word in inside] == [["QUOTED"]]
        if re.fullmatch(r"[^\s,]+", text) and (
            of in ("house", "currency") or re.search(r"\d", text)
        ):
            return not any("CARDS" in word and word.card_count > 1 for word in inside)
        is_a_wording = f"{of} {text.lower()}" in self.vocabulary.senses
        return not is_a_wording and all(word.among("UNKNOWN QUOTED REMARK") for word in inside)

    def _wordings(self, tokens: list[Word]) -> list[Word]:
        words, index = [], 0
        while index < len(tokens):
            length, senses = self._longest_wording(tokens, index)
            word = tokens[index] if length == 1 else joined(tokens[index : index + length], {})
            word.senses = senses or word.senses or values.other_senses(word.text)
            words.append(word)
            index += length
        return words

    def _longest_wording(self, tokens: list[Word], first: int) -> tuple[int, dict[str, Any] | None]:
        known, wording = self.vocabulary.senses, self._key(tokens[first])
        longest = 1, None if tokens[first].senses else known.get(wording)
        for last in range(first + 1, len(tokens)):
            token = tokens[last]
            if wording not in self.vocabulary.openings or not _WITHIN_A_WORDING.fullmatch(
                token.gap
            ):
                break
            wording += " " + self._key(token)
            if wording in known and not self._opens_out_of_turn(tokens, last):
                longest = last - first + 1, known[wording]
        return longest

    def _opens_out_of_turn(self, tokens: list[Word], index: int) -> bool:
        """`Calls out` and `bets out` must leave that its first word."""
        wording = " ".join(map(self._key, tokens[index : index + 3]))
        return " " in wording and "OUT_OF_TURN" in self.vocabulary.senses.get(wording, ())

    def _key(self, token: Word) -> str:
        key = token.text.lower()
        if key != "'s" and not token.senses:
            key = key.replace("'", "").removesuffix(".")
        return self.slips.get(key, key)


_BEFORE_A_FIGURE = {"POT", "MAIN", "SIDE", "RAKE", "TABLE", "ALL_IN", "BETS", "CALLS"}
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|.)")


def unquoted(text: str) -> str:
    def unescaped(escape: re.Match[str]) -> str:
        code = escape[1]
        plain = {"n": "\n", "r": "\r", "t": "\t"}.get(code, code)
        return chr(int(code[1:], 16)) if len(code) > 1 else plain

    if len(text) > 2 and text[0] + text[-1] in ('""', "“”", "''", "‘’"):
        return _ESCAPE.sub(unescaped, text[1:-1]) if text[0] == '"' else text[1:-1]
    return text


def _without_filler(words: list[Word]) -> list[Word]:
    """Each word that is left remembers the kinds of filler that came before it."""
    kept: list[Word] = []
    filler: list[Word] = []
    for word in words:
        if SILENT.issuperset(word.senses) and not _may_be_a_name(word):
            filler.append(word)
            continue
        if filler:
            word.filler = frozenset(kind for silent in filler for kind in silent.senses)
            word.gap = "".join(silent.gap + silent.text for silent in filler) + word.gap
            filler.clear()
        kept.append(word)
    return kept


def _may_be_a_name(word: Word) -> bool:
    return word.text.lower() in vocabulary().name_lists["MAY_BE_NAME"] and "A" not in word
