"""A bet or raise in doubt, and action out of turn. Only the one round is asked for."""

from dataclasses import dataclass, field

from adjudicator.desk.situations.questions import SEATS, Amount, ChipStack, Choice, Seat
from adjudicator.desk.situations.sheet import Sheet
from adjudicator.desk.situations.table import ask_game, ask_stakes, ask_street, deal, unseen
from adjudicator.model.cards import DECK

_MOST_ACTIONS = 30
_NEXT_CARD = "next-card"
_DEEDS = {
    "chips": "Put out chips, saying nothing",
    "amount": "Bet or raised a wrong amount",
    "said": "Said something",
    "said-first": "Said something and put out chips",
    "chips-first": "Put out chips, then spoke",
    "string": "Went back for more chips",
}
_WORDS = {
    "call": "“Call”",
    "raise": "“Raise”",
    "raise-amount": "“Raise”, with an amount",
    "amount": "Only an amount",
    "bet": "“Bet”",
    "pot": "“Pot”",
    "all-in": "“All-in”",
    "check": "“Check”",
    "fold": "“Fold”",
}
_ACTS = {
    "checks": "Checked",
    "bets": "Bet",
    "calls": "Called",
    "raises to": "Raised",
    "all-in for": "Went all-in",
    "folds": "Folded",
}
_SIZES = {
    "bets": "How much did {} bet?",
    "raises to": "What did {} raise to?",
    "all-in for": "How much is {} all-in for?",
}


@dataclass
class _Round:
    """Holds its statements back, because the blinds that must precede them are asked for last."""

    sheet: Sheet
    statements: list[str] = field(default_factory=list)
    actors: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.game = ask_game(self.sheet)
        self.betting, self.small, self.big = ask_stakes(self.sheet, self.game)
        self.street = ask_street(self.sheet, "In which round?", self.game.streets)
        self.bet_made = self.street is self.game.streets[0]
        self.has_blinds = self.bet_made and not self.game.upcards
        if self.bet_made and not self.has_blinds:
            seat = self.sheet.ask(Seat("bring-in", "Brought in by", "Who brought it in?"))
            size = self.sheet.ask(Amount("bring-in.size", "Bring-in", "For how much?"))
            self.add(seat, f"brings in for {size}")

    def add(self, seat: str, deed: str) -> None:
        self.actors.add(seat)
        self.statements.append(f"{self.sheet.player(seat)} {deed}")

    def acts(self) -> dict[str, str]:
        ruled_out = ("bets",) if self.bet_made else ("calls", "raises to")
        return {verb: words for verb, words in _ACTS.items() if verb not in ruled_out}

    def act(self, key: str, seat: str, verb: str, manner: str = "") -> None:
        if verb in _SIZES:
            text, hint = _SIZES[verb].format(f"Seat {seat}"), "Their total for this round."
            verb += " " + self.sheet.ask(Amount(f"{key}.{verb}", "Amount", text, hint=hint))
            self.bet_made = True
        self.add(seat, f"{verb} {manner}".strip())

    def ask_actions(self, key: str, label: str, text: str, ends: dict[str, str]) -> str:
        """One action after another, until one of the `ends` is chosen."""
        with_blinds = ", and any fold by a blind" * self.has_blinds
        for number in range(_MOST_ACTIONS):
            acts = {verb: f"A player {words.lower()}" for verb, words in self.acts().items()}
            so_far = f"So far: {'; '.join(self.statements)}. " * bool(self.statements)
            step = f"{key}.{number}"
            question = Choice(
                step,
                "Then" if number else label,
                "And then?" if number else text,
                ends | acts,
                hint=f"{so_far}Give each action in order{with_blinds}.",
            )
            if (verb := self.sheet.ask(question)) in ends:
                return verb
            who = Seat(f"{step}.seat", "By", f"Who {_ACTS[verb].lower()}?")
            self.act(step, self.sheet.ask(who), verb)
        return ""

    def close(self) -> None:
        if self.has_blinds:
            self._post_blinds()
        elif self.betting == "pot-limit":
            text = "How much was in the pot before this round?"
            if pot := self.sheet.ask(Amount("pot", "Pot", text, skip="Not counted")):
                self.sheet.write(f"Pot {pot}")
        deal(self.sheet, self.game, self.street)
        self.sheet.write(*self.statements)

    def _post_blinds(self) -> None:
        sheet, limit = self.sheet, self.betting == "limit"
        hint = "Or the button, if it posts the only blind." * (self.game.deck != DECK)
        big = sheet.ask(Seat("big-blind", "Big blind", "Who has the big blind?", hint=hint))
        others = tuple(seat for seat in SEATS if seat != big)
        text = "Who has the small blind?"
        small = sheet.ask(Seat("small-blind", "Small blind", text, others, skip="Nobody"))
        # A seat that is named must act in its turn, so a blind that changes nothing is left out.
        if small and (small in self.actors or self.betting == "pot-limit"):
            size = self._limit_small_blind() if limit else self.small
            sheet.write(f"{sheet.player(small)} posts small blind {size}")
        sheet.write(f"{sheet.player(big)} posts big blind {self.small if limit else self.big}")

    def _limit_small_blind(self) -> str:
        hint = f"The big blind is {self.small}."
        text = "How much is the small blind?"
        return self.sheet.ask(Amount("small-blind.size", "Small blind of", text, hint=hint))


def bet_or_raise(sheet: Sheet) -> None:
    this = _Round(sheet)
    seat = sheet.ask(Seat("seat", "Player", "Whose action is in doubt?"))
    player = f"Seat {seat}"
    text = f"What came before {player} in this round?"
    this.ask_actions("before", "First", text, {"done": f"Nothing more: {player} was next"})
    deed = sheet.ask(Choice("deed", f"{player} then", f"What did {player} do?", _DEEDS))
    _ask_deed(this, seat, deed)
    ends = {"done": "Nothing more: play has stopped"}
    if this.street is not this.game.streets[-1]:
        ends[_NEXT_CARD] = "The draw began" if this.game.draws else "The next card was dealt"
    if this.ask_actions("since", "Since", "What has happened since?", ends) == _NEXT_CARD:
        this.statements.append(unseen(this.game, this.game.after(this.street)))
    this.close()


def out_of_turn(sheet: Sheet) -> None:
    this = _Round(sheet)
    skipped = sheet.ask(Seat("skipped", "Whose turn", "Whose turn was it?"))
    waiting = f"Seat {skipped}"
    text = f"What came before {waiting}'s turn in this round?"
    this.ask_actions("before", "First", text, {"done": f"Nothing more: it was {waiting}'s turn"})
    acts_in_turn, early = this.acts(), list[str]()
    turn_came = len(this.statements)
    while others := tuple(seat for seat in SEATS if seat not in (skipped, *early)):
        key = f"early.{len(early)}"
        text = "Who else acted out of turn?" if early else "Who acted out of turn?"
        who = Seat(key, "Out of turn", text, others, skip="Nobody else" if early else "")
        if not (seat := sheet.ask(who)):
            break
        what = Choice(f"{key}.act", f"Seat {seat}", f"What did Seat {seat} do?", this.acts())
        this.act(key, seat, sheet.ask(what), "out of turn")
        early.append(seat)
    options = {"nothing": "Nothing yet"} | acts_in_turn
    verb = sheet.ask(Choice("reply", f"{waiting} then", f"What has {waiting} done since?", options))
    if verb == "nothing" or len(early) > 1:
        this.statements.insert(turn_came, f"{sheet.player(skipped)} was skipped")
    if verb != "nothing":
        this.act("reply", skipped, verb)
    this.close()


def _ask_deed(this: _Round, seat: str, deed: str) -> None:
    sheet = this.sheet
    if deed == "amount":
        this.act("deed", seat, "raises to" if this.bet_made else "bets")
        return
    if deed == "chips":
        this.add(seat, _ask_chips(sheet))
        behind = {"yes": "Yes", "no": "No, those were the last"}
        if sheet.ask(Choice("behind", "Chips behind", "Any chips left behind?", behind)) == "no":
            this.add(seat, "has no chips behind")
    elif deed == "string":
        first = sheet.ask(Amount("motion.1", "First motion", "How much went out first?"))
        more = sheet.ask(Amount("motion.2", "Second motion", "How much more came after it?"))
        spoke = {"no": "No", "yes": "Yes"}
        question = Choice("announced", "Said “raise” first", "Was “raise” said first?", spoke)
        words = "says raise then " * (sheet.ask(question) == "yes")
        this.add(seat, f"{words}puts in {first} then puts in {more}")
    elif deed == "said":
        this.add(seat, _ask_words(sheet))
    elif deed == "said-first":
        this.add(seat, f"{_ask_words(sheet)} and {_ask_chips(sheet)}")
    else:
        this.add(seat, f"{_ask_chips(sheet)} then {_ask_words(sheet)}")
    this.bet_made = True


def _ask_chips(sheet: Sheet) -> str:
    hint = "Each chip that went out now, not those already in front."
    chips = sheet.ask(ChipStack("chips", "Chips", "Which chips?", hint=hint)).split()
    if len(chips) == 1:
        return f"puts in one {chips[0]} chip"
    return f"puts in chips {', '.join(chips)}"


def _ask_words(sheet: Sheet) -> str:
    word = sheet.ask(Choice("word", "Said", "What was said?", _WORDS))
    if word.endswith("amount"):
        amount = sheet.ask(Amount("said", "Amount said", "What amount was said?"))
        return f"says {amount}" if word == "amount" else f"says raise {amount}"
    return f"says {word}"
