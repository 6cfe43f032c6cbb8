"""From one hand's text to sentences of typed words."""

from adjudicator.readers.notes.passage import Passage
from adjudicator.readers.notes.words.dialects import dialect_of
from adjudicator.readers.notes.words.lexer import Lexer
from adjudicator.readers.notes.words.names import with_names
from adjudicator.readers.notes.words.sentences import sentences_of
from adjudicator.readers.notes.words.spelling import flag_near_misses, sure_slips
from adjudicator.readers.notes.words.typography import plain_text
from adjudicator.readers.notes.words.word import Word


def read_words(passage: Passage) -> tuple[list[list[Word]], dict[str, str]]:
    """The sentences, and the slips of the finger that were put right on the way."""
    text = plain_text(passage.text)
    lexer = Lexer(text, passage.text)
    words = lexer.words(passage.start, passage.end)
    slips: dict[str, str] = {}
    # A slip may be in the game's name, and a word of its dialect is no slip.
    for _ in range(2):
        if (dialect := dialect_of(words)) != lexer.dialect:
            lexer = Lexer(text, passage.text, slips, dialect)
            words = lexer.words(passage.start, passage.end)
        if slips or not (slips := sure_slips(words)):
            break
        lexer = Lexer(text, passage.text, slips, dialect)
        words = lexer.words(passage.start, passage.end)
    words = with_names(words, lexer)
    flag_near_misses(words)
    return sentences_of(words), slips
