"""Looking up a rule."""

from flask import Blueprint, abort, render_template, request

from adjudicator.report.terminal.reference import in_general
from adjudicator.rulebook.citations import cite
from adjudicator.rulebook.rules import Rule, rules
from adjudicator.rulebook.topics import Topic, look_up, topics

_LONGEST_QUERY = 200

pages = Blueprint("rules", __name__)


@pages.get("/rules")
def search() -> str:
    words = request.args.get("words", "").strip()[:_LONGEST_QUERY]
    found = look_up(words) if words else topics()
    return render_template("rules.html", asked=words, entries=[(_name(e), e.title) for e in found])


@pages.get("/rules/<name>")
def show(name: str) -> str:
    entries: list[Topic | Rule] = [*topics(), *rules().values()]
    entry = next((each for each in entries if _name(each) == name), None) or abort(404)
    if isinstance(entry, Topic):
        says, remedy, differ = entry.says, "", entry.differ
        related = [(rule, rules()[rule].title) for rule in entry.rules]
    else:
        says, remedy, differ = entry.about, in_general(entry.remedy), ""
        related = [(_name(topic), topic.title) for topic in topics() if entry.id in topic.rules]
    return render_template(
        "rule.html",
        title=entry.title,
        says=says,
        remedy=remedy,
        differ=differ,
        sources=cite(entry.sources),
        related=related,
    )


def _name(entry: Topic | Rule) -> str:
    if isinstance(entry, Rule):
        return entry.id
    return "about-" + "-".join(entry.title.lower().replace(",", "").split())
