"""Montana, explained."""

from ...core.cards import numbered
from ...core.ruleset import Ruleset
from ...ui.blocks import Examples, Heading, Text
from ...ui.help import Help, Lesson, example


def explain(rules: Ruleset) -> Help:
    return Help(
        rules=(
            Text("Sort each row into one suit, from 2 to king.", "lead"),
            Text(
                "The aces are taken out, leaving four gaps. Tap a card to move it to its gap, or "
                "tap a gap to fetch its card."
            ),
            Examples(
                (
                    example(
                        "7H _ › 7H 8H", "A gap", "Takes the next card of the suit on its left."
                    ),
                    example(
                        "_ 9D › 2C 9D", "The first column", "Takes any two, even one that is home."
                    ),
                    example("KS _ _", "Dead gaps", "Nothing follows a king or another gap."),
                    example(
                        "2C 3C 4C 9H", "Home", "A two in the first column, and its unbroken run."
                    ),
                )
            ),
            Heading("Shuffles"),
            Text(
                "Shuffle at any time, up to 15 times. Home cards stay, and the rest are dealt "
                "again. A shuffle is not a move. Bring all 48 cards home to win."
            ),
            Heading("Best scores"),
            Text(
                "Wins are ranked twice: by fewest shuffles and by fewest moves. No shuffles is "
                "excellent, and so is 70 moves or fewer."
            ),
        ),
        keys="Arrows move the pointer, Enter or Space plays that card, and Alt+S shuffles.",
        lesson=Lesson(
            numbered(26151),
            (
                ("8C", "The gap after the 7 of clubs takes only the 8 of clubs. Tap that card."),
                ("2C:4", "A gap at the start of a row takes any two. Tap the 2 of clubs."),
                ("3C", "That two is home. Build on it: tap the gap after it to fetch the 3."),
                ("s", "Nothing follows a king, so all four gaps are dead. Tap Shuffle."),
            ),
            "Home cards stayed. Build all four rows from 2 to king, in as few shuffles as you can.",
        ),
    )
