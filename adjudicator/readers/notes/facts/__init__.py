"""Takes phrases down as events. Each public method of a topic is named after a grammar rule."""

from adjudicator.readers.notes.cast import name_the_players
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.facts.betting import Betting
from adjudicator.readers.notes.facts.board import Boards, find_bare_streets, find_unlabelled_boards
from adjudicator.readers.notes.facts.bring_in import BringIn, find_table_antes
from adjudicator.readers.notes.facts.contenders import Contenders
from adjudicator.readers.notes.facts.discards import Discards
from adjudicator.readers.notes.facts.draws import Draws, find_draws
from adjudicator.readers.notes.facts.game_name import choose_game
from adjudicator.readers.notes.facts.holdings import Holdings
from adjudicator.readers.notes.facts.incidents import Incidents
from adjudicator.readers.notes.facts.payments import Payments
from adjudicator.readers.notes.facts.pots import Pots
from adjudicator.readers.notes.facts.remarks import Remarks
from adjudicator.readers.notes.facts.screening import check_spelling, is_stated
from adjudicator.readers.notes.facts.seating import Seating
from adjudicator.readers.notes.facts.second_names import join_second_names
from adjudicator.readers.notes.facts.settings import Settings
from adjudicator.readers.notes.facts.stacks import Stacks, find_covering_calls
from adjudicator.readers.notes.facts.streets import place_named_streets
from adjudicator.readers.notes.facts.upcards import Upcards, find_upcards
from adjudicator.readers.notes.moods import set_moods
from adjudicator.readers.notes.phrase import Phrase

# In the order that they are closed. Each may rely on those before it.
TOPICS = (
    Settings,
    Boards,
    Upcards,
    Draws,
    Holdings,
    Discards,
    Incidents,
    BringIn,
    Betting,
    Pots,
    Stacks,
    Payments,
    Remarks,
    Contenders,
    Seating,
)
TOPIC_OF = {rule: topic for topic in TOPICS for rule in vars(topic) if not rule.startswith("_")}

# These say who is who, which has to be known before anything is said of them.
_INTRODUCTIONS = ("seat", "named_twice", "narrator")


def take_down(draft: Draft, sentences: list[list[Phrase]]) -> None:
    topics = {topic: topic(draft) for topic in TOPICS}

    def take(phrase: Phrase) -> None:
        topic = TOPIC_OF[phrase.rule]
        if topic in (Upcards, Draws) and not draft.game:
            return  # Without the game there is no ruling, and no telling what these mean.
        if phrase.rule in vars(Upcards) and draft.game and draft.game.upcards:
            topic = Upcards  # It shares `round` and `catches` with `Draws`.
        getattr(topics[topic], phrase.rule)(phrase)

    check_spelling(draft)
    for sentence in sentences:
        set_moods(sentence)
    choose_game(draft)
    find_unlabelled_boards(draft)
    find_bare_streets(draft)
    for phrase in draft.said(*_INTRODUCTIONS):
        take(phrase)
    name_the_players(draft, sentences)
    join_second_names(draft)
    find_covering_calls(draft)
    find_table_antes(draft)
    if draft.game and draft.has_no_board:
        (find_upcards if draft.game.upcards else find_draws)(draft)
        place_named_streets(draft)
    for phrase in draft.phrases:
        if phrase.is_a_statement and phrase.rule not in _INTRODUCTIONS and is_stated(draft, phrase):
            take(phrase)
    for topic in topics.values():
        topic.close()
