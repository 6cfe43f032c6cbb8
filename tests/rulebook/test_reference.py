import pytest

from adjudicator.rulebook.citations import BOOKS, cite
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.houses import house_names, load_house
from adjudicator.rulebook.rules import principles, rules
from adjudicator.rulebook.topics import look_up, topics

NUMBERED = {BOOKS[key].title for key in ("WLA", "WT", "TDA")}


def shorthands():
    for rule in rules().values():
        yield from (rule.sources, rule.cites)
        yield from (case.get("cites", "") for case in rule.cases.values())
    yield from (principle.cites for principle in principles().values())
    yield from (topic.sources for topic in topics())
    for game in GAMES.values():
        yield from (game.source, game.foul_source, game.low_source)
    for name in house_names():
        yield from load_house(name).sources.values()


def test_every_rule_that_is_cited_has_a_line_on_what_it_holds():
    blank = dict.fromkeys(("house", "game", "foul", "low"), "")
    cited = {c for shorthand in shorthands() for c in cite((shorthand or "").format(**blank))}
    assert len(cited) > 150
    assert [str(c) for c in cited if c.source in NUMBERED and c.section and not c.holds] == []


def test_a_topic_names_rules_that_exist():
    assert {rule for topic in topics() for rule in topic.rules} <= set(rules())


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("side pot", "Side pots"),
        ("who gets the odd chip", "The odd chip"),
        ("chop", "Penalties"),
        ("short all-in", "reopening"),
        ("dead hand", "Dead hands"),
        ("string raise", "string"),
        ("kicker", "The best five cards"),
        ("all in", "Side pots"),
        ("one-chip rule", "One chip, or several"),
        ("substancial action", "Substantial action"),
        ("boxed card", "Misdeals"),
        ("forgot to discard", "The Pineapple discard"),
        ("bad beat jackpot", "Rake and jackpots"),
    ],
)
def test_a_floors_words_find_the_topic(words, title):
    assert title.lower() in look_up(words)[0].title.lower()


def test_words_that_name_nothing_find_nothing():
    assert look_up("banana bread") == []
