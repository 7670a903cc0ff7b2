"""Pyramid, explained."""

from ...core.ruleset import Ruleset
from ...core.words import _, sentences
from ...ui.blocks import Block, Examples, Heading, Text
from ...ui.help import Help, Lesson, example, stacked, strategy
from .computer.ideas import PyramidTagger
from .rules import Parameters

_PYRAMID = (
    "5D  TS 3C  8H QC 4S  JD 7C KS 9S  3H 8C 5H TD 6C  4D 2S 9C JS AH 8D  KH 6H 7S 3S QD 4C 5S"
)


def explain(rules: Ruleset) -> Help:
    assert isinstance(rules.parameters, Parameters)
    return _three_passes() if rules.parameters.stock_in_play else _one_pass()


def _one_pass() -> Help:
    play = _(
        "A card is in play when nothing overlaps it, and so is the top card of the waste. Tap one "
        "and then the other, or drag one onto the other. Tap the stock to turn a card onto the "
        "waste. You go through the stock once."
    )
    keys = _(
        "Left and Right move the pointer. Space lifts a card, and Space on another tries the "
        "match. Return draws. Escape puts a held card back."
    )
    steps = (
        *_first_steps(),
        ("d", _("Dimmed cards are covered and must wait. No pair is free, so tap the stock.")),
        ("AC+QD", _("The waste's top card is in play. An ace is 1 and a queen 12: pair them.")),
        ("d", _("Draw again. You get one pass through the stock.")),
        ("2S+JH", _("A jack is 11: pair it with the 2.")),
    )
    closing = _("Clear all 28 cards to win.")
    over = _("The game is over when you can neither pair nor draw.")
    return Help(
        _rules([Text(play)], over), keys, Lesson(stacked(f"{_PYRAMID} AC JH"), steps, closing)
    )


def _three_passes() -> Help:
    play = _(
        "A card is in play when nothing overlaps it, and so are the top cards of the stock and "
        "the waste. Tap one and then the other, or drag one onto the other. Tap Draw to move the "
        "stock's top card onto the waste."
    )
    passes = _(
        "When the stock is empty, tap its place to turn the waste over and go through it again, "
        "in the same order. You can do that twice."
    )
    keys = _(
        "Left and Right move the pointer. Space lifts a card, and Space on another tries the "
        "match. Return draws, and R turns the waste over. Escape puts a held card back."
    )
    steps = (
        *_first_steps(),
        ("AC+QD", _("The stock's top card is in play. An ace is 1 and a queen 12: pair them.")),
        ("d", _("Dimmed cards are covered and must wait. No pair is free, so tap Draw.")),
        ("2C+JH", _("The waste's top card is in play too. A jack is 11: pair it with the 2.")),
    )
    closing = _("When the stock is empty, tap it to start again: three passes to clear 28 cards.")
    over = _("The game is over when you can neither pair, draw nor turn the waste over.")
    rules = _rules([Text(play), Heading(_("Three passes")), Text(passes)], over)
    return Help(rules, keys, Lesson(stacked(f"{_PYRAMID} AC JH 2C"), steps, closing))


def _first_steps() -> tuple[tuple[str, str], ...]:
    return (
        ("6H+7S", _("Remove pairs that add up to 13. Tap the 6, then the 7.")),
        ("KH", _("A king is 13 by itself. Tap it.")),
    )


def _rules(play: list[Block], over: str) -> tuple[Block, ...]:
    examples = (
        example("6H + 7S", _("Make 13"), _("Suits do not matter.")),
        example("AC + QD / 2S + JH", _("Aces and courts"), _("Ace is 1, jack 11 and queen 12.")),
        example("KH", _("Kings"), _("A king is 13, and goes alone.")),
        example("QS / AD 5C", _("Covered"), _("This queen must wait, even for the ace on it.")),
    )
    scoring = _(
        "Each card removed from the pyramid scores 1, and all 28 is a win, whatever is left in "
        "the stock and waste."
    )
    return (
        Text(_("Clear the pyramid by pairing cards that add up to 13."), "lead"),
        *play,
        Examples(examples),
        Heading(_("Scoring")),
        Text(sentences(scoring, over)),
        Heading(_("Look back")),
        Text(_("Tap the Waste button, by the waste, to look through the cards that are in it.")),
        *strategy(idea.advice for idea in PyramidTagger.ideas),
    )
