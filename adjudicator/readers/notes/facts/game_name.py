"""Puts the game together from wherever in the notes its parts were given."""

from itertools import islice, pairwise, permutations, takewhile

from adjudicator.model.hand import Structure
from adjudicator.readers.common.game_names import recognise, set_game
from adjudicator.readers.notes.draft import Draft
from adjudicator.readers.notes.phrase import Mood, Phrase
from adjudicator.readers.notes.words.word import CLAUSE_ENDS, Word
from adjudicator.rulebook.games import GAMES, Game

_OF_A_LOW = ("low", "lows", "lo", "quartered", "qualifier", "qualify", "qualifies")


def choose_game(draft: Draft) -> None:
    named = [p for p in draft.phrases if "GAME" in p or "OTHER_GAME" in p]
    # `He thought it was Omaha` and `a hold'em player` do not name this game.
    likely = [p for p in named if "PLAYER_NOUN" not in p.after]
    likely = [p for p in likely if p.value("OTHER_GAME") != "rotation"] or likely
    stated = [p for p in likely if p.mood is Mood.FACT] or likely
    draft.passed_over.update(p for p in named if p not in stated and p.topic == "game")
    names = _narrowed(draft, {phrase: _name_in(draft, phrase) for phrase in stated})
    if names:
        phrase = max(names, key=lambda phrase: len(names[phrase].split()))
        for other in names:
            if _family(names[other]) != _family(names[phrase]):
                message = f"Is the game {draft.quote(phrase)} or {draft.quote(other)}?"
                raise draft.error(other, message, "one game")
        set_game(draft.hand, names[phrase] + " hi lo" * _is_hi_lo(draft, phrase, names))
        in_full = " ".join(map(draft.quote, (phrase, *draft.said("hi_lo")[:1])))
        draft.hand.game = draft.game.id if draft.game else in_full
        if draft.game and draft.has_no_board:
            _check_is_not_a_variant(draft, draft.game, list(names))
    else:
        draft.hand.game = _labelled_game(draft)
    for phrase in draft.said("structure"):
        draft.hand.structure = Structure(phrase.value("STRUCTURE"))


def _name_in(draft: Draft, phrase: Phrase) -> str:
    if "OTHER_GAME" in phrase:
        return draft.quote(phrase)
    count = f"{phrase.value('COUNT')} card " if "COUNT" in phrase else ""
    suffix = phrase.value("GAME_SUFFIX") or ""
    name = "|".join(f"{count}{game} {suffix}" for game in phrase.value("GAME").split("|"))
    if "SPLIT" not in phrase:
        return name
    plainly = phrase.after.among(CLAUSE_ENDS) and _family(name) != "holdem"
    chopped = not plainly and draft.either(phrase.words[-1], "Is it hi-lo?", "hi-lo", "high only")
    return name if chopped else f"{name} hi lo".replace("|", " hi lo|")


def _narrowed(draft: Draft, names: dict[Phrase, str]) -> dict[Phrase, str]:
    """`2-7` and `triple draw` each fit two games, and only one together. So do `6+` and `NLHE`."""
    for phrase, other in permutations(list(names), 2):
        if other in names and _is_part_of(names.get(phrase, ""), names[other], phrase, other):
            draft.hand.structure = recognise(names.pop(phrase)).structure
    fitting = [{_family(name): name for name in each.split("|")} for each in names.values()]
    common = [game for game in fitting[0] if all(game in each for each in fitting)] if names else []
    if not common:
        return {phrase: name.split("|")[0] for phrase, name in names.items()}
    first, chosen = next(iter(names)), common[0]
    if len(common) > 1:
        titles = [GAMES[game].name if game in GAMES else game for game in common]
        choice = draft.either(first, "Which game?", *titles)
        chosen = common[choice]
        draft.assume(f"The game is {titles[choice]}.")
    return {phrase: each[chosen] for phrase, each in zip(names, fitting, strict=True)}


def _is_part_of(name: str, longer: str, phrase: Phrase, other: Phrase) -> bool:
    game, variant = GAMES.get(_family(name)), GAMES.get(_family(longer))
    if not (game and variant and variant.name.endswith(" " + game.name)):
        return False
    start, end = min(phrase.end, other.end), max(phrase.start, other.start)
    between = (word for word in phrase.sentence if start <= word.start < end)
    return phrase.sentence is other.sentence and all(
        w.among("STRUCTURE STAKES COMMA") for w in between
    )


def _check_is_not_a_variant(draft: Draft, game: Game, names: list[Phrase]) -> None:
    """`Razz high` and `stud, played for low` are not the games that they seem to name."""
    if game.is_for_low:
        is_another = draft.said("high_only", "hi_lo") or any("HIGH" in name for name in names)
    else:
        rests = (takewhile(_may_go_with_a_name, _words_after(name)) for name in names)
        is_another = not game.hilo and any("LOW" in word for rest in rests for word in rest)
    if is_another:
        raise draft.question(names[0], "Which game is that? Is it for high or for low?")
    for count, noun in (pair for name in names for pair in pairwise(_words_after(name)[:3])):
        if "CARD_NOUN" in noun and count.senses.get("COUNT") not in (None, *game.dealt):
            raise draft.question(
                count, f"Which game is that? {game.name} has {game.dealt[0]} cards."
            )
    told = " ".join(draft.quote(phrase) for phrase in draft.said("game", "hi_lo")).lower()
    if game.hilo and "8" not in told and "eight" not in told:
        draft.assume("A low has to be eight or better.")


def _words_after(name: Phrase) -> list[Word]:
    return name.sentence[name.sentence.index(name.words[-1]) + 1 :]


def _may_go_with_a_name(word: Word) -> bool:
    return word.among("COMMA FOR WITH IS POT REMARK LOW STRUCTURE STAKES")


def _family(name: str) -> str:
    game = recognise(name)
    return (game.id or game.rest).removesuffix("-hilo")


def _is_hi_lo(draft: Draft, phrase: Phrase, names: dict[Phrase, str]) -> bool:
    games = [recognise(name).id or "" for name in names.values()]
    hi_lo = any(game.endswith("-hilo") for game in games)
    asides = [aside for aside in draft.said("hi_lo") if _is_in_an_aside(aside)]
    hi_lo |= len(asides) < len(draft.said("hi_lo"))
    high_only = bool(draft.said("high_only")) or any(_ends_in_high(draft, game) for game in names)
    if hi_lo and high_only:
        raise draft.error(phrase, "Is it hi-lo, or high only?", "one game")
    game = GAMES.get(games[0])
    is_for_low = game and game.is_for_low
    if (
        hi_lo
        or high_only
        or is_for_low
        or not (asides or _speaks_of_a_low(draft) or _is_called_split(phrase))
    ):
        return hi_lo
    wordings = (f"{draft.quote(phrase)} {split}" for split in ("high only", "hi-lo"))
    return bool(draft.either(phrase, "Is it hi-lo?", *wordings))


def _is_in_an_aside(hi_lo: Phrase) -> bool:
    """`The dealer paid it as hi-lo` and `the last round was hi-lo` may not be about this game."""
    at = hi_lo.sentence.index(hi_lo.words[0])
    lead = takewhile(lambda word: not word.among(CLAUSE_ENDS, "GAME"), hi_lo.sentence[:at][::-1])
    return any(word.among("PLAYER SEAT DEALER REMARK UNKNOWN PAYS") for word in lead)


def _ends_in_high(draft: Draft, game: Phrase) -> bool:
    """`Omaha high`, unless a stray mark has parted it from `low`."""
    later = (p for p in draft.phrases if p.start >= game.end and not p.is_just("COMMA"))
    return "HIGH" in game and not any("LOW" in p.words[0] for p in islice(later, 1))


def _speaks_of_a_low(draft: Draft) -> bool:
    words = [word for phrase in draft.phrases for word in phrase.words]
    wordings = [word.text.lower().split() for word in words]
    names_it = any(w[-1] in _OF_A_LOW and w[0] not in ("no", "down") for w in wordings)
    both_ways = (b.text == "both ways" and a.among("WITH IS") for a, b in pairwise(words))
    return names_it or any(both_ways) or any("LOW" in word for word in words)


def _is_called_split(game: Phrase) -> bool:
    """`Split pot Omaha`, or `Omaha, both ways`."""
    at = game.sentence.index(game.words[0])
    near = game.sentence[max(0, at - 2) : at + len(game.words) + 3]
    is_dealers = any(word.among("DEALER PLAYER SEAT") for word in near)
    return not is_dealers and any(w.text.lower().startswith(("split", "both way")) for w in near)


def _labelled_game(draft: Draft) -> str | None:
    """`Game:` and then anything else names a game that is not covered."""
    for phrase in draft.phrases:
        label, *name, _ = phrase.sentence
        if "GAME_NOUN" in label and name and ":" in name[0].gap:
            return " ".join(word.text for word in name if "COMMA" not in word)
    return None
