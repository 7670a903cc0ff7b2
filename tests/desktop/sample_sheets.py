"""Small sheets, for trying what the mouse and the keys do to a dialog."""

from game.core.cards import PACK
from game.ui import blocks as b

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
