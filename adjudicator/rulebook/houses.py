"""House profiles: the shipped ones by name, and a room's own from a TOML file."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import tomli
from msgspec import Struct

from adjudicator.model.copies import replace
from adjudicator.model.encodings import CodePage, codec_of
from adjudicator.model.words import did_you_mean
from adjudicator.rulebook.own_rules import OwnRule, checked_rules
from adjudicator.rulebook.settings import SETTINGS

FORMAT = 1
STANDARD = "standard"

_PROFILES = Path(__file__).with_name("profiles")
_TEXTS = ("name", "title", "extends")
_HEADINGS = ("format", *_TEXTS, "rules")
_OWN_POLICY = "POLICY set in the house file"


class HouseError(ValueError):
    """A house that does not exist, or whose file cannot be used."""


class House(Struct, frozen=True):
    """A room's or a site's choice for each of `SETTINGS`. `sources` says where each comes from."""

    name: str
    title: str
    sources: dict[str, str]

    tournament: bool
    max_players: int
    max_players_five_cards: int
    max_players_by_game: dict[str, int]
    extra_seat_at_final_table: bool
    rulebook: str
    substantial_action: str
    early_card: str
    burn_cards: bool
    pineapple_discard: tuple[str, ...]
    crazy_pineapple_discard: tuple[str, ...]
    lazy_pineapple_discard: tuple[str, ...]
    bomb_pot_discard: tuple[str, ...]
    discard_with_bet: bool
    blinds_follow_button: bool
    short_big_blind: str
    straddle_raise: tuple[str, ...]
    straddle_seats: tuple[str, ...]
    straddle_size: str
    max_straddles: int
    kill: str
    big_blind_ante: str
    spread_limit: dict[str, int]
    betting_unit: str
    pot_rounding: str
    early_folds: bool
    minimum_raise: str
    reopened_by: str
    limit_raises: int
    cap_lifted: str
    preflop_pot: tuple[str, ...]
    tied_boards: tuple[str, ...]
    open_pair: str
    short_deck_ranks: tuple[str, ...]
    odd_chip: str
    both_halves_tied: tuple[str, ...]
    fouled_uncalled_bet: tuple[str, ...]
    uncalled_bet_in_win: bool
    rake_from: str
    max_rake_percent: int
    rake: dict[str, Any]
    cash_out_fee: dict[str, float]
    smallest_chip: float
    server_record: bool
    dispute_window: str
    no_flop_ace_low_straight: bool
    no_flop_bonus_after_fold: bool
    no_flop_high_hand_bonus: dict[str, int]
    no_flop_pocket_pairs: dict[str, int]
    no_flop_pocket_pairs_multiplier: dict[str, int]

    rules: tuple[OwnRule, ...] = ()

    def reading(self, key: str, choice: str | int) -> "House":
        """Copy this house, to follow one particular reading of a setting."""
        changes: dict[str, Any] = {key: SETTINGS[key].checked(choice)}
        return replace(self, **changes)


def house_names() -> list[str]:
    return sorted(path.stem for path in _PROFILES.glob("*.toml"))


def load_house(name_or_file: str | Path) -> House:
    path = Path(name_or_file)
    if isinstance(name_or_file, str) and path.suffix.lower() != ".toml" and len(path.parts) < 2:
        return shipped_house(name_or_file)
    try:
        content = path.read_bytes()
    except (OSError, ValueError) as error:
        raise HouseError(f"{path}: {getattr(error, 'strerror', None) or error}.") from None
    text = CodePage().decode(content.decode(*codec_of(content)))
    return _disown_edited_sources(_parse(text.removeprefix("\ufeff"), path))


@lru_cache(maxsize=64)
def shipped_house(name: str) -> House:
    return _shipped(name.strip().lower().replace(" ", "-").replace("_", "-"))


@cache
def _shipped(name: str) -> House:
    names = house_names()
    if name not in names:
        hint = did_you_mean(name, names) or f" The houses are {', '.join(names)}."
        raise HouseError(f"There is no house called '{name}'.{hint}")
    path = _PROFILES / f"{name}.toml"
    return _parse(path.read_text(encoding="utf-8"), path)


def _parse(text: str, path: Path) -> House:
    try:
        document = tomli.loads(text)
        return _build(document, path.stem, is_root=path == _PROFILES / f"{STANDARD}.toml")
    except (ValueError, RecursionError) as error:
        raise HouseError(f"{path}: {error}") from None


def _build(document: dict[str, Any], stem: str, is_root: bool) -> House:
    if not document:
        raise ValueError("It is empty. 'adjudicator houses standard' prints one to start from.")
    if document.get("format", FORMAT) != FORMAT:
        raise ValueError(f"'format' is {document['format']!r}, and this release reads {FORMAT}.")
    for key in _TEXTS:
        if not isinstance(document.get(key, ""), str):
            raise ValueError(f"'{key}' must be text in quotes.")
    values: dict[str, Any] = {}
    sources: dict[str, str] = {}
    if not is_root:
        try:
            base = shipped_house(document.get("extends", STANDARD))
        except HouseError as error:
            raise ValueError(f"'extends': {error}") from None
        values = {key: getattr(base, key) for key in SETTINGS}
        sources = dict(base.sources)
    for key, entry in document.items():
        if key not in _HEADINGS:
            value, sources[key] = _setting(key, entry)
            values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
    name = document.get("name", stem)
    rules = checked_rules(document.get("rules", []))
    return House(name, document.get("title", name), sources, rules=rules, **values)


def _setting(key: str, entry: object) -> tuple[object, str]:
    """Read a setting's value and source, from a bare value or a table of the two."""
    if key not in SETTINGS:
        raise ValueError(f"'{key}' is not a setting.{did_you_mean(key, [*SETTINGS, *_HEADINGS])}")
    source = _OWN_POLICY
    if isinstance(entry, dict) and ("value" in entry or SETTINGS[key].kind is not dict):
        for stray in entry.keys() - {"value", "source"}:
            raise ValueError(
                f"'{stray}' does not belong in '{key}', which has a value and a source."
            )
        source = entry.get("source", source)
        entry = entry.get("value")
        if not isinstance(source, str) or not source.strip():
            raise ValueError(f"the source of '{key}' must be text in quotes.")
    try:
        return SETTINGS[key].checked(entry), source
    except ValueError as error:
        raise ValueError(f"'{key}' {error}") from None


def _disown_edited_sources(house: House) -> House:
    """Cite house policy for a value that was changed in a copied profile, and not the book."""
    shipped = [_shipped(name) for name in house_names()]
    sources = dict(house.sources)
    for key, source in house.sources.items():
        vouched = [getattr(other, key) for other in shipped if other.sources[key] == source]
        if vouched and getattr(house, key) not in vouched:
            sources[key] = _OWN_POLICY
    return replace(house, sources=sources)
