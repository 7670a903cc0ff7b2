"""Pyramid, explained."""

from ...core.ruleset import Ruleset
from ...ui.blocks import Examples, Heading, Text
from ...ui.help import Help, Lesson, example, stacked


def explain(rules: Ruleset) -> Help:
    return Help(
        rules=(
            Text("Clear the pyramid by pairing cards that add up to 13.", "lead"),
            Text(
                "A card is in play when nothing overlaps it, and so is the top card of the waste."
                " Tap one and then the other, or drag one onto the other. Tap the stock to turn a"
                " card onto the waste. You go through the stock once."
            ),
            Examples(
                (
                    example("6H + 7S", "Make 13", "Suits do not matter."),
                    example(
                        "AC + QD / 2S + JH", "Aces and courts", "Ace is 1, jack 11 and queen 12."
                    ),
                    example("KH", "Kings", "A king is 13, and goes alone."),
                    example(
                        "QS / AD 5C", "Covered", "This queen must wait, even for the ace on it."
                    ),
                )
            ),
            Heading("Scoring"),
            Text(
                "Each card removed from the pyramid scores 1, and all 28 is a win, whatever is "
                "left in the stock and waste. The game is over when you can neither pair nor "
                "draw."
            ),
        ),
        keys=(
            "Left and Right move the pointer. Space lifts a card, and Space on another tries the "
            "match. Return draws. Escape puts a held card back."
        ),
        lesson=Lesson(
            stacked(
                "5D  TS 3C  8H QC 4S  JD 7C KS 9S  3H 8C 5H TD 6C  4D 2S 9C JS AH 8D  KH 6H 7S 3S"
                " QD 4C 5S  AC"
            ),
            (
                ("6H+7S", "Remove pairs that add up to 13. Tap the 6, then the 7."),
                ("KH", "A king is 13 by itself. Tap it."),
                ("d", "Dimmed cards are covered and must wait. No pair is free, so tap the stock."),
                (
                    "AC+QD",
                    "The waste's top card is in play. An ace is 1 and a queen 12: pair them.",
                ),
            ),
            "That is the game. You get one pass through the stock. Clear all 28 cards to win.",
        ),
    )
