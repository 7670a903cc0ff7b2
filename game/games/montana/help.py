"""Montana, explained. It says "line" and not "row", since Big Cards can stand the rows on end."""

from ...core.cards import numbered
from ...core.ruleset import Ruleset
from ...core.words import _, ngettext, sentences
from ...ui.blocks import Block, Examples, Heading, Text
from ...ui.help import Help, Lesson, example, strategy
from .computer.ideas import MontanaTagger
from .rules import Parameters


def explain(rules: Ruleset) -> Help:
    assert isinstance(rules.parameters, Parameters)
    keys = _("Arrows move the pointer, Enter or Space plays that card, and Alt+S shuffles.")
    return Help(_rules(rules.parameters), keys, _lesson(rules.parameters))


def _rules(parameters: Parameters) -> tuple[Block, ...]:
    limit = ngettext(
        "Shuffle at any time, but only {count} time. A shuffle is not a move.",
        "Shuffle at any time, up to {count} times. A shuffle is not a move.",
        parameters.shuffles,
    )
    if parameters.gaps_after_runs:
        shuffle = _(
            "Home cards stay, and the rest are dealt again. Every line gets its gap straight "
            "after its home cards, or at its start if it has none."
        )
    else:
        shuffle = _("Home cards stay, and the rest are dealt again. The gaps can fall anywhere.")
    examples = (
        example("7H _ › 7H 8H", _("A gap"), _("Takes the card that follows the one before it.")),
        example(
            "_ 9D › 2C 9D", _("The start of a line"), _("Takes any two, even one that is home.")
        ),
        example("KS _ _", _("Dead gaps"), _("Nothing follows a king or another gap.")),
        example(
            "2C 3C 4C 9H", _("Home cards"), _("A two that starts a line, and its unbroken run.")
        ),
    )
    return (
        Text(_("Sort each of the four lines into one suit, from 2 to king."), "lead"),
        Text(
            _(
                "The aces are taken out, leaving four gaps. Tap a card to move it to its gap, or "
                "tap a gap to fetch its card. Tap a card that cannot move, and the one that it "
                "follows lights up. Bring all 48 cards home to win."
            )
        ),
        Text(_("Lines run across the table or, with Big Cards on an upright screen, down it.")),
        Examples(examples),
        Heading(_("Shuffles")),
        Text(sentences(limit.format(count=parameters.shuffles), shuffle)),
        Heading(_("Best scores")),
        Text(
            _(
                "Wins are ranked twice: by fewest shuffles and by fewest moves. No shuffles is "
                "excellent, and so is 70 moves or fewer."
            )
        ),
        *strategy(idea.advice for idea in MontanaTagger.ideas),
    )


def _lesson(parameters: Parameters) -> Lesson:
    if parameters.gaps_after_runs:
        shuffled = _("Each line now has its gap where its run goes on.")
    else:
        shuffled = _("Home cards stayed.")
    aim = ngettext(
        "Build all four lines from 2 to king, with {count} shuffle at most.",
        "Build all four lines from 2 to king, with {count} shuffles at most.",
        parameters.shuffles,
    )
    steps = (
        ("8C", _("The gap after the 7 of clubs takes only the 8 of clubs. Tap that card.")),
        ("2C:4", _("A gap at the start of a line takes any two. Tap the 2 of clubs.")),
        ("3C", _("That two is home. Build on it: tap the gap after it to fetch the 3.")),
        ("s", _("Nothing follows a king, so all four gaps are dead. Tap Shuffle.")),
    )
    return Lesson(
        numbered(26151), steps, sentences(shuffled, aim.format(count=parameters.shuffles))
    )
