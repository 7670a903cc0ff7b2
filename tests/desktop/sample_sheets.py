"""Sheets that use every kind of block, with the most awkward contents that the game allows."""

from game.core.cards import PACK
from game.ui import blocks as b

NAMES = ("W" * 24, "山田  太郎", "محمد عبد الله", "<b>Zoë</b>", "प्रिया शर्मा", "Ольга 🙂", "שרה כהן")
CODES = tuple(map(str, PACK))
DONE = b.Button("Done", "done", "primary")

MENU = b.Sheet(
    "menu",
    "Menu",
    (
        b.Menu(
            (
                b.Item("Replay this deal", "replay", "replay", "Deal 617, from the start"),
                b.Item("High scores", "scores", "scores"),
                b.Item("Settings", "settings", "settings"),
            )
        ),
        b.Heading("More"),
        b.Menu(tuple(b.Item(f"Item {n}", f"item:{n}", "about") for n in range(20))),
    ),
)
SETTINGS = b.Sheet(
    "settings",
    "Settings",
    (
        b.Switch("Sound", "sound", True),
        b.Switch("Four-colour suits", "suits", False, "Green clubs and blue diamonds"),
        b.Choice(
            "Deals",
            tuple(b.Button(kind, kind) for kind in ("Easy", "Medium", "Hard", "Random", "Daily")),
            1,
        ),
        b.Choice("Speed", (b.Button("Slow", "slow"), b.Button("Fast", "fast")), 0, enabled=False),
        b.Text("The timer draws a card for you.", "note"),
        b.Hyperlink("Licences", "licences.txt"),
    ),
    (b.Button("Reset", "reset", "danger"), DONE),
    back="menu",
)
RESULT = b.Sheet(
    "result",
    "You reached the peak",
    (
        b.Text("A new high score, with 12 cards to spare.", "lead"),
        b.Figures((b.Figure("Score", "69"), b.Figure("Time", "1:04:12"), b.Figure("Moves", "54"))),
        b.Field("name", "Your name", "Ada"),
    ),
    (b.Button("Review", "review"), b.Button("Share", "share"), DONE),
    picture="mountain",
)
NUMBER = b.Sheet(
    "number",
    "Play a deal by number",
    (b.Field("deal", "Deal number", "", True, "The deal number is missing. Try 1 or more."),),
    (b.Button("Cancel", b.DISMISS), DONE),
)
SCORES = b.Sheet(
    "scores",
    "High scores",
    (
        b.Grid(
            "Easy deals",
            ("#", "Name", "Score", "Date", "Deal"),
            tuple(
                b.Row(
                    (str(n + 4), name, "64", "31 Dec 2026"), b.Button("#2147483647", f"deal:{n}")
                )._replace(marked=n == 1)
                for n, name in enumerate(NAMES)
            ),
        ),
    ),
    back="menu",
)
RULES = b.Sheet(
    "rules",
    "How to play",
    (
        b.Text("Build a mountain of cards, each resting on the two beneath it. " * 2),
        b.Examples(
            (
                b.Example((("7C",), ("7D", "TC")), "Suit and rank", "One from each support."),
                b.Example((("6H", "+", "7S", "=", "13"),), "A pair", "Two that make thirteen."),
                b.Example(((*CODES[6::4], "_"),), "Home", "A whole row, in order."),
                b.Example(tuple(CODES[n : n + 9] for n in range(0, 45, 9)), "", ""),
            )
        ),
    ),
)
STATISTICS = b.Sheet(
    "statistics",
    "Statistics",
    (
        b.Chart(
            "Last 30 games",
            "Scores from 0 to 79",
            tuple(b.Bar(n * 37 % 80, n * 37 % 80 > 50) for n in range(30)),
            80,
        ),
        b.Calendar(
            "December 2026",
            1,
            tuple(
                b.Day(
                    n,
                    f"{n} December",
                    f"day:{n}" if n <= 24 else "",
                    ("", "won", "played", "won", "")[n % 5] if n <= 24 else "",
                    n == 24,
                )
                for n in range(1, 32)
            ),
            "month:11",
            "",
        ),
    ),
)
CHOOSER = b.Sheet(
    "games",
    "Summit Solitaire",
    (
        b.Tiles(
            tuple(
                b.Tile(
                    game.title(),
                    game,
                    "Build a peak from seven cards, one fit at a time.",
                    ("Deal 617 in progress", "Best score 64")[game != "montana" :],
                    f"open:{game}",
                    b.Button("Today's deal", f"daily:{game}"),
                    game == "montana",
                )
                for game in ("mountain", "montana", "pyramid")
            )
        ),
    ),
)
ALL = (MENU, SETTINGS, RESULT, NUMBER, SCORES, RULES, STATISTICS, CHOOSER)
