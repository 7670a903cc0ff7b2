"""Mountain, explained."""

from ...core.ruleset import Ruleset
from ...ui.blocks import Examples, Heading, Text
from ...ui.help import Help, Lesson, example, stacked


def explain(rules: Ruleset) -> Help:
    return Help(
        rules=(
            Text("Build from a base of seven cards up to the peak.", "lead"),
            Text(
                "Tap the stock to turn a card onto the waste. The waste's top card can go in any "
                "empty slot that has two cards under it, if it fits them. Placed cards stay, and "
                "you go through the stock once. Count is how many of the 52 cards have been "
                "dealt."
            ),
            Heading("Five ways to fit"),
            Examples(
                (
                    example("7C / 2C JC", "One suit", "All three share a suit."),
                    example("7C / 7S 7D", "One rank", "All three share a rank."),
                    example(
                        "7C / 6H 5S", "A run", "Three ranks in a row, in any order. Aces are low."
                    ),
                    example(
                        "7C / 7D TC", "Suit and rank", "The rank of one and the suit of the other."
                    ),
                    example("AD / 7S QH", "An ace", "Fits anywhere. Once placed, it is just a 1."),
                )
            ),
            Heading("Scoring"),
            Text(
                "Cards score 1, 2, 3, 4, 5 and 7 points on levels 2 to 7. Reach the peak, and "
                "each card left in the stock adds 1, up to a top score of 80. The game is over "
                "when the stock is empty and the waste's top fits nowhere."
            ),
            Heading("Look ahead"),
            Text(
                "Tap an empty slot to see which cards would fit, and which are gone. Tap the "
                "waste to look through it. Neighbours of one suit leave the most ways up."
            ),
        ),
        keys="Arrows move the pointer, and Enter or Space presses. D or a right click draws.",
        lesson=Lesson(
            stacked("2C JC JD 6H 5S TD 4H  9C JS 7D 4D AS"),
            (
                ("d", "Cards climb by fitting the two below them. Tap the stock to draw."),
                ("2.1", "1 of 5: one suit. A club fits on two clubs. Tap the gold slot."),
                ("d", "That scores a point. Draw again."),
                ("2.2", "2 of 5: one rank. A jack fits on two jacks."),
                ("d", "Draw again. You get one pass through the stock."),
                ("2.4", "3 of 5: a run. 5, 6 and 7, in any suits and any order."),
                ("d", "Draw again."),
                ("2.6", "4 of 5: the suit of one card and the rank of the other."),
                ("d", "One more."),
                ("3.1", "5 of 5: an ace fits anywhere. Higher levels score more."),
            ),
            "That is all five. When a card fits nowhere, draw on. Now try for the peak!",
        ),
    )
