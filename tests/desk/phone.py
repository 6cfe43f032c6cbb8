"""Chromium at the size of a small phone, driven by what is written on the screen."""

import os
import shutil
from pathlib import Path

from adjudicator.desk.web.wording import card_name

BROWSER_VARIABLE = "ADJUDICATOR_TEST_BROWSER"
SCREEN = {"width": 360, "height": 700}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    # Without a new renderer for each page, a tap takes a quarter less time.
    "--disable-features=BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance",
    "--disable-site-isolation-trials",
]

# Every situation, as the words that a floor taps. Cards are `:Ah Kd`, and amounts `=120`.
CASH_HOLDEM = ["No table", "Hold'em", "Cash"]
NO_LIMIT = [*CASH_HOLDEM, "No-limit", "1/2"]
SHOWDOWN = [
    *("Who wins", "Table 7", "Crazy Pineapple Hi-Lo", ":2h 3d 7c Ks Qh"),
    *("Cards of seat 1", ":Ac 4d", "Cards of seat 5", ":Kh Kd", "Next", "=101"),
]
SILENT_CHIP = [
    *("Seat 1", "Seat 2", "Seat 6", "Flop", "2", "0", "Bets", "Chip of 100", "Silent chips"),
    "Get the ruling",
]
WALKS = {
    "who-wins": (SHOWDOWN, ["PAY IT", "51 to Seat 5", "50 to Seat 1"]),
    "side-pots": (
        [
            *("Side pots", "No table", "Hold'em", ":2h 3d 7c Ks Qh", "Cards of seat 1", ":Kh Kd"),
            *("Cards of seat 2", ":Qs Qd", "Cards of seat 3", ":9s 9d", "Next"),
            *("The size of each pot", "Seat 1", "Next", "=90", "=40"),
        ],
        ["Seat 1 wins the main pot", "90 to Seat 1", "40 to Seat 2"],
    ),
    "discard": (
        [
            *("A discard", "No table", "Crazy Pineapple", "Cash", "Limit", "4/8", "Seat 1"),
            *("Seat 4", "Seat 7", "Turn", "Seat 4", "Has not discarded", "Get the ruling"),
            "Yes",
        ],
        ["CORRECT IT", "Seat 4's hand is dead"],
    ),
    "bet": (
        ["A bet or raise", *NO_LIMIT, *SILENT_CHIP],
        ["Seat 6 calls 20", "80 back to Seat 6"],
    ),
    "out-of-turn": (
        [
            *("Out of turn", *NO_LIMIT, "Seat 1", "Seat 2", "Seat 3", "Seat 4", "Turn"),
            *("Seat 3", "6", "0", "Bets", "Seat 2", "Checks", "Get the ruling"),
        ],
        ["Seat 3 bets 60"],
    ),
    "dealing": (
        [
            *("A dealing error", *NO_LIMIT, "Seat 1", "Seats 1 to 9", "Pre-flop"),
            *("Two face up in the deck", "Nobody has acted"),
        ],
        ["Misdeal", "dealt again"],
    ),
    "muck": (
        [
            *("A mucked hand", *CASH_HOLDEM, "Seat 1", "The dealer", "At the showdown"),
            *("They can be picked out for certain", ":2h 3d 7c Ks Qh Kh Kd", "Cards of seat 5"),
            *(":9h 9d", "Next", "=100"),
        ],
        ["FLOOR'S CALL", "Seat 1 takes 100", "Seat 5 takes 100"],
    ),
    "no-flop": (
        [
            *("No Flop payout", "No table", "Seat 2", "=10", "=5", "Raised 20", ":Qh 7h Qs Qd"),
            *(":Ah Kh 2c", "Next"),
        ],
        ["Seat 2 wins 40", "40 from the house to Seat 2"],
    ),
    "opener": (
        [
            *("Who opens", "No table", "Razz", "Cash", "Third street", "Cards of seat 2", ":Kd"),
            *("Cards of seat 5", ":Ks", "Next", "Nobody yet"),
        ],
        ["Seat 5 brings it in"],
    ),
    "draw": (
        [
            *("A draw", "No table", "Badugi", "Cash", "Got more or fewer cards than were thrown"),
            *("Seat 4", "Second draw", "One card", "Two cards"),
        ],
        ["CORRECT IT", "Seat 4's hand is dead"],
    ),
    "order-of-show": (
        [
            *("Order of show", *NO_LIMIT, "Seat 1", "Seat 2", "Seat 6", "River"),
            *("Checks", "5", "Bets", "Calls 5", "Get the ruling"),
        ],
        ["Seat 6 shows first, then Seat 2"],
    ),
    "between-hands": (
        [
            *("Between hands", "Where does the button go?", "No table", "Tournament"),
            *("Seats 1 to 9", "Next", "Seat 3", "Seat 3", "Next", "Nobody"),
        ],
        ["Seat 2 has the button, there is no small blind, and Seat 4 posts the big blind"],
    ),
}

# Finds a control by the name that a screen reader gives it. A tile may add small print.
_MIDDLE_OF = """(name) => {
  const said = (e) => (e.ariaLabel ?? e.textContent).replace(/\\s+/g, " ")
    .replaceAll("\\u2060", "").trim();
  const title = (e) => e.querySelector("b")?.textContent ?? e.querySelector("small")?.textContent;
  const controls = [...document.querySelectorAll("a, button, label, summary")].filter(
    (e) => e.checkVisibility(),
  );
  const found = controls.find((e) => said(e) === name) ?? controls.find((e) => title(e) === name);
  if (!found) throw new Error(`No "${name}" among: ${controls.map(said).join(" | ")}`);
  found.scrollIntoView({ block: "center" });
  const { x, y, width, height } = found.getBoundingClientRect();
  const leaves = found.matches("a:not([href^='#']), button:not([type=button])");
  return [x + width / 2, y + height / 2, leaves];
}"""


def find_browser(playwright):
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "chrome",
        "msedge",
    )
    candidates = [os.environ.get(BROWSER_VARIABLE), *map(shutil.which, names)]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).is_file()), None)


class Phone:
    """`on_screen` is called with the page each time that a tap is about to leave it."""

    def __init__(self, browser, url, on_screen=lambda page: None, **options):
        self.context = browser.new_context(
            viewport=SCREEN, has_touch=True, is_mobile=True, base_url=url, **options
        )
        # These taps come faster than a thumb's, and would be taken for double taps.
        self.context.add_init_script("window.name || sessionStorage.removeItem('tap')")
        self.page = self.context.new_page()
        self.taps, self.on_screen, self.faults = 0, on_screen, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_a_breach_of_policy)
        self.page.goto("/")

    def tap(self, *steps, stay=False):
        for step in steps:
            if step.startswith(":"):
                self.tap(*map(card_name, step[1:].split()))
            elif step.startswith("="):
                self.tap(*step[1:], "Next")
            else:
                self._touch(step, stay)

    def read(self, selector="main"):
        return " ".join(self.page.inner_text(selector).replace("\u2060", "").split())

    def _touch(self, name, stay):
        x, y, leaves = self.page.evaluate(_MIDDLE_OF, name)
        self.taps += 1
        if stay or not leaves:
            self.page.touchscreen.tap(x, y)
            return
        self.on_screen(self.page)
        with self.page.expect_navigation():
            self.page.touchscreen.tap(x, y)

    def _note_a_breach_of_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
