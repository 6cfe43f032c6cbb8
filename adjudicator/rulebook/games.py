"""The games that can be ruled on. A new game is one more record here."""

from dataclasses import dataclass, replace

from adjudicator.model.events import Street


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    name: str
    aliases: tuple[str, ...]
    dealt: tuple[int, ...]  # The hole card counts that the game allows, the usual one first.
    source: str
    discards: int = 0
    discard_street: Street | None = None
    discard_setting: str | None = None  # The house setting that fixes the moment, if rooms differ.
    discard_optional: bool = False
    plays: tuple[int, int] = (0, 2)  # The fewest and most hole cards in a five-card hand.
    hilo: bool = False
    low_source: str = "BARGE Crazy Pineapple High/Low"
    banked: bool = False


_HIGH_GAMES = (
    Game(
        "pineapple",
        "Pineapple",
        aliases=("p", "plain pineapple", "pineapple holdem"),
        dealt=(3,),
        source="WLA §VII, Hold-Em Variation: Pineapple",
        discards=1,
        discard_street=Street.PREFLOP,
        discard_setting="pineapple_discard",
    ),
    Game(
        "crazy-pineapple",
        "Crazy Pineapple",
        aliases=("cp", "crazy"),
        dealt=(3,),
        source="DW; WLA §VII, Hold-Em Variation: Crazy Pineapple",
        discards=1,
        discard_street=Street.FLOP,
        discard_setting="crazy_pineapple_discard",
    ),
    Game(
        "lazy-pineapple",
        "Lazy Pineapple",
        aliases=("lazy", "lp", "tahoe", "tahoe pineapple"),
        dealt=(3,),
        source="BARGE Lazy Pineapple (High Only)",
        discards=1,
        discard_street=Street.RIVER,
        discard_setting="lazy_pineapple_discard",
        discard_optional=True,
        low_source="BARGE Lazy Pineapple High/Low",
    ),
    Game(
        "irish",
        "Irish",
        aliases=("irish poker", "irish holdem"),
        dealt=(4,),
        source="BARGE Irish",
        discards=2,
        discard_street=Street.FLOP,
    ),
    Game(
        "holdem",
        "Hold'em",
        aliases=("texas holdem", "texas", "he"),
        dealt=(2,),
        source="WLA §VII, introduction",
    ),
    Game(
        "omaha",
        "Omaha",
        aliases=("o", "omaha holdem"),
        dealt=(4, 5, 6),
        source="WLA §VIII, introduction",
        plays=(2, 2),
        low_source="WLA §VIII, Omaha High-Low",
    ),
)

NO_FLOP = Game(
    "no-flop-pineapple",
    "No Flop Pineapple",
    aliases=("nfp", "no flop", "no flop pineapple holdem"),
    dealt=(3,),
    source="WoO 4 and 5",
    discards=1,
    discard_street=Street.PREFLOP,
    plays=(2, 2),
    banked=True,
)

GAMES = {
    game.id: game
    for game in (
        *_HIGH_GAMES,
        *(replace(g, id=f"{g.id}-hilo", name=f"{g.name} Hi-Lo", hilo=True) for g in _HIGH_GAMES),
        NO_FLOP,
    )
}
