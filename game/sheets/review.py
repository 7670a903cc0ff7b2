"""The review: one sentence, the player's prospects, the costliest decisions, and hindsight."""

from typing import Any

from ..core.attempt import Attempt
from ..core.words import _, ngettext, pgettext, sentences
from ..games.catalogue import GAMES
from ..search.hindsight import Finding
from ..search.review import Review
from ..ui.actions import Do, Visit
from ..ui.blocks import Block, Button, Curve, Heading, Item, Menu, Pin, Point, Sheet, Text
from . import review_words, wording

_SHOWN = 3  # mistakes
_PIN_ROOM = 0.1  # of a chart's width


def summary(attempt: Attempt, review: Review[Any], hindsight: Finding | None) -> Sheet:
    """`hindsight` is None while the solver is at work."""
    worst = list(review.mistakes)[:_SHOWN]
    blocks: list[Block] = [
        Text(review_words.verdict(review, attempt.given_up, attempt.demo), "lead"),
        _curve(attempt, review, worst),
    ]
    if worst:
        items = (
            Item(
                cost_of(review, index),
                Visit(index, "guide"),
                detail="\n".join(_account(attempt, review, index)),
                badge=str(rank),
            )
            for rank, index in enumerate(worst, 1)
        )
        title = ngettext("The costliest decision", "The costliest decisions", len(worst))
        blocks += [Heading(title), Menu(tuple(items))]
    if review.decisions:
        blocks.append(Text(_method(review), "note"))
    if review.done and not review.states[-1].won:
        blocks += _hindsight(attempt, review, hindsight)
    buttons = Button(_("Step through"), Do.TABLE), Button(_("Done"), Do.STOP, "primary")
    return Sheet("review", _("Luck or skill?"), tuple(blocks), buttons)


def mistake(attempt: Attempt, review: Review[Any], index: int) -> Sheet:
    lines = tuple(map(Text, _account(attempt, review, index)))
    return Sheet("mistake", cost_of(review, index), lines, (wording.ok(),))


def cost_of(review: Review[Any], index: int) -> str:
    cost = review.judge.worth(review.mistakes[index].cost)
    return wording.facts(review_words.numbered(review, index), cost)


def _account(attempt: Attempt, review: Review[Any], index: int) -> tuple[str, ...]:
    describe, state = GAMES[attempt.rules.game].table.describe, review.states[index]
    return (
        _("Played: {move}").format(move=describe(state, review.moves[index])),
        _("Better: {move}").format(move=describe(state, review.mistakes[index].better)),
        review.reason(index),
    )


def _curve(attempt: Attempt, review: Review[Any], worst: list[int]) -> Curve:
    curve, length = review.curve, max(1, len(review.moves))
    points = {index: Point(index / length, value) for index, value in curve.items()}
    spoken, values = _("Thinking…"), [round(value) for value in curve.values()]
    if values:
        spoken = _("It starts at {first}, is at best {best}, and ends at {last}.")
        spoken = spoken.format(first=values[0], best=max(values), last=values[-1])
    last = review_words.numbered(review, length - 1) if review.moves else ""
    ends = pgettext("of a game, on a chart", "Start"), last
    most = GAMES[attempt.rules.game].top_score
    top = min(most, 10 * (max(values, default=most) // 10 + 1))
    pins = _pins([points[index] for index in worst])
    return Curve(review.judge.caption(), spoken, tuple(points.values()), pins, top, ends)


def _pins(ranked: list[Point]) -> tuple[Pin, ...]:
    """From left to right, each as near to its point as the others allow."""
    pins: list[Pin] = []
    for point in sorted(ranked):
        leftmost = pins[-1].at + _PIN_ROOM if pins else _PIN_ROOM / 3
        rightmost = 1 - _PIN_ROOM * (len(ranked) - len(pins) - 2 / 3)
        pins.append(
            Pin(str(ranked.index(point) + 1), min(max(point.at, leftmost), rightmost), point)
        )
    return tuple(pins)


def _method(review: Review[Any]) -> str:
    total, others = len(review.decisions or ()), len(review.mistakes) - _SHOWN
    if not review.done:
        text = _("Decisions checked: {checked} of {count}.")
        return text.format(checked=len(review.weighed), count=total)
    judged = ngettext(
        "{count} decision was judged, on what could be seen at the time.",
        "{count} decisions were judged, each on what could be seen at the time.",
        total,
    )
    smaller = ngettext(
        "Step through to see {count} more mistake.",
        "Step through to see {count} more mistakes.",
        others,
    )
    more = smaller.format(count=others) if others > 0 else ""
    doubt = _("A difference that is small or in doubt does not count as a mistake.")
    return sentences(judged.format(count=total), doubt, more)


def _hindsight(attempt: Attempt, review: Review[Any], found: Finding | None) -> list[Block]:
    game = GAMES[attempt.rules.game]
    shuffles = bool(game.solver().redeals)
    if shuffles:
        note = _("The solver never shuffles: to it, a win is a win without another shuffle.")
    elif review.judge.guide.guesses(review.states[0]):
        note = _("The solver sees every card, which no player can.")
    else:
        note = _("The solver searches much further ahead than the guide.")
    body: Block
    if not found:
        body = Text(_("The solver is looking for the turning point…"))
    elif found.kind == "never" and shuffles:
        body = Text(_("Neither the deal nor any of its shuffles could be won without another."))
    elif found.kind == "never":
        body = Text(_("This deal could not be won, whatever was played."))
    elif items := _turning_points(attempt, review, found):
        body = Menu(items)
    else:
        body = Text(_("The solver could not tell whether this game could be won."))
    return [Heading(_("With hindsight")), body, Text(note, "note")]


def _turning_points(attempt: Attempt, review: Review[Any], found: Finding) -> tuple[Item, ...]:
    """The last position that was proved winnable, and the move that led to one proved lost."""
    items, index = [], found.last_winnable
    if index is not None:
        if index == len(review.moves):
            label, text = _("The last position"), _("A win is still possible from here.")
        elif found.kind == "slipped":
            label = review_words.numbered(review, index)
            text = _("A win was possible before this, and not after it.")
        else:
            label = review_words.numbered(review, index)
            text = _("A win was still possible before this.")
        move = GAMES[attempt.rules.game].table.describe(review.states[index], found.line[0])
        detail = "\n".join((text, _("The solver's move: {move}").format(move=move)))
        items.append(Item(label, Visit(index, "solver"), "solver", detail))
    if found.first_lost and found.kind != "slipped":
        label = review_words.numbered(review, found.first_lost - 1)
        text = _("No win was possible after this. It may have slipped earlier.")
        items.append(Item(label, Visit(found.first_lost - 1, "guide"), "flag", text))
    return tuple(items)
