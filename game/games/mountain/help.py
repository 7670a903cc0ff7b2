"""Mountain, explained."""

from ...core.ruleset import Ruleset
from ...core.words import _, sentences
from ...ui.blocks import Block, Examples, Heading, Text
from ...ui.help import Help, Lesson, example, stacked, strategy
from .computer.ideas import MountainTagger
from .rules import Parameters
from .table import MountainTable

# The last two cards are for the open stock, whose lesson goes on to looking ahead.
_LESSON = "2C JC JD 6H 5S TD 4H  9C JS 7D 4D AS  8S JH"


def explain(rules: Ruleset) -> Help:
    assert isinstance(rules.parameters, Parameters)
    keys = _("Arrows move the pointer, and Enter or Space presses. D or a right click draws.")
    return Help(_rules(rules.parameters), keys, _lesson(rules.parameters))


def _rules(parameters: Parameters) -> tuple[Block, ...]:
    ways = (
        example("7C / 2C JC", _("One suit"), _("All three share a suit.")),
        example("7C / 7S 7D", _("One rank"), _("All three share a rank.")),
        example("7C / 6H 5S", _("A run"), _("Three ranks in a row, in any order. Aces are low.")),
        example("7C / 7D TC", _("Suit and rank"), _("The rank of one and the suit of the other.")),
        example("AD / 7S QH", _("An ace"), _("Fits anywhere. Once placed, it is just a 1.")),
    )
    blocks: list[Block] = [
        Text(_("Build from a base of seven cards up to the peak."), "lead"),
        Text(
            _(
                "Tap the stock to turn a card onto the waste. The waste's top card can go in any "
                "empty slot that has two cards under it, if it fits them. Placed cards stay, and "
                "you go through the stock once. Count is the cards dealt so far."
            )
        ),
    ]
    if parameters.open_stock:
        tray = _(
            "The tray shows every card to come, in order, like lines of print. So you "
            "can plan the whole climb. A card must still be drawn before it can be placed."
        )
        blocks += Heading(_("Stock face up")), Text(tray)
    return (
        *blocks,
        Heading(_("Five ways to fit")),
        Examples(ways),
        Heading(_("Scoring")),
        Text(
            _(
                "Cards score 1, 2, 3, 4, 5 and 7 points on levels 2 to 7. Reach the peak, and "
                "each card left in the stock adds 1, up to a top score of 80. The game is over "
                "when the stock is empty and the waste's top fits nowhere. Beat the high score, "
                "and that is a win too."
            )
        ),
        Heading(_("Look ahead")),
        Text(
            _(
                "The number on a slot is how many cards in the stock would fit it. Tap a slot "
                "that your card does not fit to see which they are. Hold a card over a slot to see "
                "the number that it would leave above. Tap the waste to look through it."
            )
        ),
        *strategy(idea.advice for idea in MountainTagger.ideas),
    )


def _lesson(parameters: Parameters) -> Lesson:
    steps = [
        ("d", _("Build up to the peak: each card must fit the two below it. Tap the stock.")),
        ("2.1", _("1 of 5: one suit. A club fits on two clubs. Tap the gold slot.")),
        ("d", _("That scores a point. Draw again.")),
        ("2.2", _("2 of 5: one rank. A jack fits on two jacks.")),
        ("d", _("Draw again. You get one pass through the stock.")),
        ("2.4", _("3 of 5: a run. 5, 6 and 7, in any suits and any order.")),
        ("d", sentences(_("Draw again."), _(MountainTable.legend))),
        ("2.6", _("4 of 5: the suit of one card and the rank of the other.")),
        ("d", _("One more.")),
        ("3.1", _("5 of 5: an ace fits anywhere. Higher levels score more.")),
    ]
    closing = _("Reach the peak to win. A slot's number is how many cards to come fit it.")
    if parameters.open_stock:
        steps += [
            ("d", _("The tray shows what is coming: an 8, then the jack of hearts. Draw.")),
            ("d", _("The 8 fits nowhere, but you knew that the jack was next. Draw it.")),
            ("2.3", _("It has the rank of the jack and the suit of the 6. Place it.")),
        ]
        closing = _("Build for the cards to come, and reach the peak to win.")
    return Lesson(stacked(_LESSON), tuple(steps), closing)
