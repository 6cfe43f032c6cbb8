"""Everything that a house can decide, with the published readings of each question."""

from collections.abc import Callable

from msgspec import Struct, field

from adjudicator.model.words import did_you_mean, listed
from adjudicator.rulebook.games import GAMES
from adjudicator.rulebook.rake import checked_schedule


class Reading(Struct, frozen=True):
    """One answer to a disputed question. With no `source`, only some site is known to use it."""

    says: str
    source: str = ""


class Setting(Struct, frozen=True):
    """One thing that a house decides. A `kind` of tuple lists its readings, the preferred first."""

    about: str
    kind: type
    readings: dict[str | int, Reading] = field(default_factory=dict)
    keys: tuple[str, ...] = ()
    bounds: tuple[int, int] = (0, 1_000_000)
    check: Callable[[object], object] | None = None  # For a value with a shape of its own.
    title: str = ""  # For a look-up, where `about` goes on to say how the value is written.

    def checked(self, value: object) -> object:
        """Return the value as a house holds it, or raise a ValueError that says what is wrong."""
        if self.check:
            return self.check(value)
        if self.kind is bool:
            if not isinstance(value, bool):
                raise ValueError("must be true or false.")
            return value
        if self.kind is int:
            return self._number(value)
        if self.kind is float:
            return self._amount(value)
        if self.kind is dict:
            return self._pay_table(value)
        if self.kind is str:
            return self._choice(value)
        choices = value if isinstance(value, list) and value else [value]
        return tuple(self._choice(choice) for choice in choices)

    def _number(self, value: object, line: str = "") -> int:
        least, most = self.bounds
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"{line}must be a whole number from {least} to {most:,}.")
        return value

    def _amount(self, value: object) -> float:
        least, most = self.bounds
        if isinstance(value, int | float) and not isinstance(value, bool):  # noqa: SIM102
            if least <= value <= most and round(value, 2) == value:
                return value
        raise ValueError(f"must be an amount from {least} to {most:,}, to two decimal places.")

    def _choice(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.readings:
            choices = listed((f'"{choice}"' for choice in self.readings), "or")
            raise ValueError(f"must be {choices}, not {value!r}.")
        return value

    def _pay_table(self, value: object) -> dict[str, int]:
        if not isinstance(value, dict):
            raise ValueError(f"must be a table of {listed(self.keys)}.")
        for key in value:
            if key not in self.keys:
                raise ValueError(f"has no line '{key}'.{did_you_mean(key, self.keys)}")
        return {key: self._number(pays, f"line '{key}' ") for key, pays in value.items()}


def _checked_fees(value: object) -> dict[str, float]:
    lines = ("percent", "six_cards", "tolerated")
    if not isinstance(value, dict):
        raise ValueError("must be a table, such as {percent = 1}.")
    for line, fee in value.items():
        if line not in lines:
            raise ValueError(f"has no line '{line}'.{did_you_mean(line, lines)}")
        if type(fee) not in (int, float) or not 0 <= fee <= 100:
            raise ValueError(f"line '{line}' must be a number from 0 to 100.")
    if value and "percent" not in value:
        raise ValueError("needs the line 'percent'.")
    return value


SETTINGS = {
    "tournament": Setting("Whether every hand is a tournament hand, so cites those books.", bool),
    "max_players": Setting("The most players in one hand.", int, bounds=(2, 23)),
    "max_players_five_cards": Setting(
        "The most players when each is dealt five cards or more.", int, bounds=(2, 23)
    ),
    "max_players_by_game": Setting(
        "The most players in any game that has a number of its own, by the game's id.",
        dict,
        keys=tuple(GAMES),
        bounds=(2, 23),
        title="The most players, by game.",
    ),
    "extra_seat_at_final_table": Setting(
        "Whether a final table seats one more than either of those two settings allows.",
        bool,
        title="Whether a final table seats one more than its game otherwise does.",
    ),
    "rulebook": Setting(
        "Whose procedure the floor follows for words, chips, misdeals and mucked hands.",
        str,
        {
            "by-game": Reading("The TDA's in a tournament, and the WSOP's in a cash game"),
            "tda": Reading("The Poker TDA's", "TDA"),
            "wsop-tournament": Reading("The WSOP's, for tournaments", "WT"),
            "wsop-cash": Reading("The WSOP's, for cash games", "WLA"),
        },
    ),
    "substantial_action": Setting(
        "When two actions are substantial. Any three are, and blinds do not count.",
        str,
        {
            "by-the-book": Reading("As the rulebook has it"),
            "chips-in-one": Reading("At least one puts in chips", "TDA 36/38; WT 88.c"),
            "any-two-unlike": Reading("They are not two checks, nor two folds", "WLA 109"),
            "chips-in-both": Reading("Both put in chips", "HHR 9"),
        },
    ),
    "early_card": Setting(
        "What is done with a turn that comes too soon. Any other early card is shuffled back.",
        str,
        {
            "reshuffle": Reading("It is shuffled into the stub", "WLA 171; TDA RP-5; WT 90.f"),
            "river-as-turn": Reading("The would-be river is dealt as the turn first", "HHR 15"),
        },
    ),
    "burn_cards": Setting("Whether the deck must also cover a burn card for each street.", bool),
    "pineapple_discard": Setting(
        "When plain Pineapple discards.",
        tuple,
        {
            "after-betting": Reading(
                "Pineapple discards after the pre-flop betting",
                "WLA §VII, Hold-Em Variation: Pineapple",
            ),
            "before-betting": Reading("Pineapple discards before any betting", "PAGAT"),
        },
    ),
    "crazy_pineapple_discard": Setting(
        "When Crazy Pineapple discards.",
        tuple,
        {
            "after-betting": Reading(
                "Crazy Pineapple discards after the flop betting",
                "WLA §VII, Hold-Em Variation: Crazy Pineapple",
            ),
            "before-betting": Reading(
                "Crazy Pineapple discards before the flop betting",
                "Wizard of Odds, Crazy Pineapple (as reported)",
            ),
        },
    ),
    "lazy_pineapple_discard": Setting(
        "Whether Lazy Pineapple keeps all three cards or throws one after the river betting.",
        tuple,
        {
            "none": Reading("Lazy Pineapple has no discard", "BARGE Lazy Pineapple (High Only)"),
            "after-betting": Reading(
                "Lazy Pineapple may discard after the river betting", "DeucesCracked (as reported)"
            ),
        },
    ),
    "bomb_pot_discard": Setting(
        "When plain Pineapple discards in a bomb pot.",
        tuple,
        {
            "before-flop": Reading("A bomb pot discards before the flop is turned"),
            "with-flop": Reading("A bomb pot discards on the flop, before the betting"),
        },
    ),
    "discard_with_bet": Setting(
        "Whether a discard may go in together with the player's own bet or check.", bool
    ),
    "blinds_follow_button": Setting(
        "Whether the blinds must come from the two seats after the button.", bool
    ),
    "short_big_blind": Setting(
        "What the others must call when the big blind is all-in for less.",
        str,
        {
            "full": Reading("A short big blind is still called in full", "WLA 154"),
            "either": Reading("A short big blind may be called for what was posted"),
        },
    ),
    "straddle_raise": Setting(
        "The smallest raise over a straddle.",
        tuple,
        {
            "twice-straddle": Reading("A straddle is raised to twice its size", "WLA 165"),
            "one-big-blind": Reading("A straddle may be raised by one big blind", "WLA24 161"),
        },
    ),
    "straddle_seats": Setting(
        "Who may straddle. Unless it is anyone, the action must start on the straddle's left.",
        tuple,
        {
            "any": Reading("Anyone, in any pot"),
            "under-the-gun": Reading("The player on the big blind's left", "WLA 165"),
            "button": Reading("The button, but not in limit", "WLA 165"),
        },
    ),
    "straddle_size": Setting(
        "How much a straddle is.",
        str,
        {
            "any": Reading("Any amount"),
            "double": Reading("Twice the blind or straddle below it", "WLA 165"),
        },
    ),
    "max_straddles": Setting("The most straddles in one hand.", int, bounds=(0, 23)),
    "kill": Setting(
        "How much a kill raises the limits, when the notes do not say.",
        str,
        {
            "as-posted": Reading("By as much as the kill blind is over the big blind"),
            "full": Reading("They double", "WLA §VIII, Kill Pots"),
            "half": Reading("They go up by half", "WLA §VIII, Kill Pots"),
        },
    ),
    "big_blind_ante": Setting(
        "Which a big blind pays first, who cannot cover both the blind and the table's ante.",
        str,
        {
            "blind-first": Reading("The blind", "TDA RP-11"),
            "ante-first": Reading("The ante"),
        },
    ),
    "spread_limit": Setting(
        "The least and most of a spread-limit bet or raise, when the notes do not say. 0 is unset.",
        dict,
        keys=("least", "most"),
        title="The least and most of a spread-limit bet or raise.",
    ),
    "betting_unit": Setting(
        "The chips that a bet is made in, unless it is all-in.",
        str,
        {
            "any": Reading("Any amount may be bet"),
            "big-blind-chip": Reading("The smallest chip that makes up the big blind", "WLA 134"),
        },
    ),
    "pot_rounding": Setting(
        "How the pot is counted for a pot-sized bet.",
        str,
        {
            "exact": Reading("To the chip"),
            "up": Reading("Up to the next of the chips that make the biggest blind", "WLA 190"),
        },
    ),
    "early_folds": Setting("Whether a player may fold out of turn.", bool),
    "minimum_raise": Setting(
        "The smallest raise in no-limit and pot-limit, and how it treats a short all-in.",
        str,
        {
            "on-top": Reading(
                "A raise adds the last full raise on top of any short all-in",
                "WLA 175 and 176; TDA 43-A/45-A; WT 96",
            ),
            "on-top-except-limit": Reading(
                "A raise adds the last full raise on top of any short all-in, "
                "but in limit it may complete one",
                "WLA 175 and 176",
            ),
            "from-last-full": Reading("A raise is measured from the last full bet or raise"),
            "big-blind": Reading("Any raise of one big blind will do"),
        },
    ),
    "reopened_by": Setting(
        "What lets a player who has acted raise again.",
        str,
        {
            "full-raise": Reading(
                "Only a full bet or raise reopens the betting", "WLA 175; TDA 47-A/49-A; WT 96"
            ),
            "first-bet": Reading("A player who only checked may also raise a short all-in"),
            "any-raise": Reading("Any all-in reopens the betting"),
        },
    ),
    "limit_raises": Setting(
        "The raises allowed after the bet in a limit round.",
        int,
        {
            3: Reading("Limit allows a bet and three raises", "DW; RR11 Betting and Raising"),
            4: Reading("Limit allows a bet and four raises", "WLA 130; WT 100.b"),
        },
        bounds=(1, 99),
    ),
    "cap_lifted": Setting(
        "When the limit on raises no longer applies.",
        str,
        {
            "starts-heads-up": Reading("The cap is lifted if the round starts heads-up", "WLA 131"),
            "becomes-heads-up": Reading(
                "The cap is lifted if the round becomes heads-up before it is reached",
                "RR11 Betting and Raising",
            ),
            "two-left": Reading(
                "The cap holds until two players are left in the event", "TDA 48/50; WT 100.b"
            ),
            "never": Reading("The cap always holds"),
        },
    ),
    "preflop_pot": Setting(
        "How the blinds count towards a pot-sized raise before the flop.",
        tuple,
        {
            "as-posted": Reading("The blinds count as posted", "WT §VIII, Pot Limit"),
            "full-blinds": Reading("Short and missing blinds count in full", "TDA 54-B/56-B"),
            "small-as-big": Reading("The small blind counts as a big one", "WLA 191"),
        },
    ),
    "tied_boards": Setting(
        "Who opens in stud when the best upcards are of the same ranks.",
        tuple,
        {
            "position": Reading("Of tied boards, the first from the dealer opens", "WLA 219"),
            "suit": Reading("Of tied boards, the highest card by suit opens", "TDA RP-10-D"),
        },
    ),
    "open_pair": Setting(
        "What may be bet in the second round of limit stud high when a pair is showing.",
        str,
        {
            "either-bet": Reading("A pair showing allows the big bet", "WLA 224"),
            "cash-only": Reading("A pair showing allows the big bet, but not in a tournament"),
            "small-bet": Reading(
                "A pair showing does not change the bet", "TDA RP-10-F; WT §IX, Seven Card Games"
            ),
        },
    ),
    "short_deck_ranks": Setting(
        "Which is higher in Short Deck, a straight or three of a kind.",
        tuple,
        {
            "straight": Reading("A straight beats three of a kind", "WT §IX, Short Deck"),
            "trips": Reading("Three of a kind beats a straight", "BARGE Short Deck Texas Hold'em"),
        },
    ),
    "odd_chip": Setting(
        "Who gets the odd chips of a split pot.",
        str,
        {
            "button": Reading(
                "Odd chips go to high, then one each from the button's left",
                "WLA 153; TDA 20/21; WT 73",
            ),
            "any": Reading("Odd chips may go to any of the winners"),
        },
    ),
    "both_halves_tied": Setting(
        "How a hi-lo pot is divided when the same hands tie for both halves.",
        tuple,
        {
            "by-half": Reading("Each half is divided by itself", "DW"),
            "evenly": Reading("Hands that tie both halves share the whole pot", "WLA 153; WT 73"),
        },
    ),
    "fouled_uncalled_bet": Setting(
        "What becomes of the uncalled part of a dead hand's bet.",
        tuple,
        {
            "returned": Reading("A dead hand's uncalled bet goes back", "TDA 65-A/67-A; WT 108"),
            "forfeited": Reading("A dead hand's uncalled bet stays in the pot", "WLA 109"),
        },
    ),
    "uncalled_bet_in_win": Setting(
        "Whether a recorded win always includes the winner's own uncalled bet.", bool
    ),
    "rake_from": Setting(
        "Who bears the rake.",
        str,
        {
            "main-pot": Reading("The rake comes out of the main pot first"),
            "winners": Reading("The rake may be shared among the winners in any way"),
        },
    ),
    "max_rake_percent": Setting(
        "The largest share of a pot that can pass for rake when none is stated.",
        int,
        bounds=(0, 100),
    ),
    "rake": Setting(
        "A cash game's rake: any of percent, cap, jackpot, jackpot_from, no_flop_no_drop (true "
        "unless given) and caps. Each row of caps, such as {big_blind = 0.5, players = 2, "
        "cap = 1}, is for those stakes and players or fewer. Empty is no schedule.",
        dict,
        check=checked_schedule,
        title="The rake.",
    ),
    "cash_out_fee": Setting(
        "What the house keeps of a hand's worth at a cash-out, in per cent: percent, six_cards for "
        "six-card Omaha, and tolerated, the most that draws no finding. Empty is no formula.",
        dict,
        check=_checked_fees,
        title="The fee for a cash-out.",
    ),
    "smallest_chip": Setting(
        "The smallest chip in play, such as 25 or 0.05. With 0, it is inferred from each hand.",
        float,
        title="The smallest chip in play.",
    ),
    "server_record": Setting(
        "Whether every record is the game server's own, so that no gap is put down to an export.",
        bool,
    ),
    "dispute_window": Setting(
        "How long a wrong award can still be put right.",
        str,
        {
            "next-hand": Reading("A pot can be disputed until the next hand starts"),
            "substantial-action": Reading(
                "A misawarded pot can be disputed until substantial action in the next hand"
            ),
        },
    ),
    "no_flop_ace_low_straight": Setting("No Flop: whether A-2-3-4 is a straight.", bool),
    "no_flop_bonus_after_fold": Setting("No Flop: whether a folded hand earns the bonus.", bool),
    "no_flop_high_hand_bonus": Setting(
        "No Flop: what the High Hand Bonus pays on the blind, to 1.",
        dict,
        keys=("four_of_a_kind", "straight_flush", "straight", "flush"),
    ),
    "no_flop_pocket_pairs": Setting(
        "No Flop: what Pocket Pairs pays, to 1.",
        dict,
        keys=("aces", "kings", "queens", "jacks", "twos_to_tens"),
    ),
    "no_flop_pocket_pairs_multiplier": Setting(
        "No Flop: how board cards that match the pair multiply that win.",
        dict,
        keys=("one_match", "two_matches"),
    ),
}
