"""Why a Mountain move is worth making, from what the player has seen.

The guide chooses by playing games out, which nobody can check at the table. So a reason is a count
that happens to favour its choice, the most telling first. Where none does, it says how it chose.
The stock's cards can be counted without seeing it, since they are all those that have not shown.
"""

from collections.abc import Iterator
from dataclasses import replace

from ....core.cards import Card
from ....core.state import DRAW
from ....core.words import _, ngettext, sentences
from ....search.reasons import by_trial
from ..rules import NAMES, Mountain, fit

_FEW = 3  # cards in the stock that fit a slot. More than this is plenty.


def reason(state: Mountain, line: tuple[str, ...]) -> str:
    move = line[0]
    if len(line) > 1 and state.after(line).won:
        text = ngettext(
            "It reaches the peak in {count} move.",
            "It reaches the peak in {count} moves.",
            len(line),
        )
        return text.format(count=len(line))
    counted = _why_draw(state) if move == DRAW else _why_place(state, move)
    return counted or by_trial(guessing=bool(state.stock) and not state.parameters.open_stock)


def contrast(state: Mountain, better: str, played: str) -> str:
    """A count that favours the better move over the one that was played, if there is one."""
    if better == DRAW:
        return _why_wait(state, played)
    if played == DRAW:
        return _why_place(state, better)
    if _goes_on(state, better) and not _goes_on(state, played):
        return _uncovers(state)
    lead, sentence = max(_differences(state, better, played), key=lambda found: found[0])
    return sentence if lead > 0 else _why_wait(state, played, elsewhere=True)


def _differences(state: Mountain, better: str, played: str) -> Iterator[tuple[float, str]]:
    """Counts that set two placings apart, each with how strongly it favours the better."""
    theirs, ours = _room_above(state, better), _room_above(state, played)
    if theirs is not None and ours is not None:
        text = ngettext(
            "Each slot that it opens has at least {count} card in the stock that fits; "
            "the move played opened one with {played}.",
            "Each slot that it opens has at least {count} cards in the stock that fit; "
            "the move played opened one with {played}.",
            theirs,
        )
        yield _lead(theirs, ours), text.format(count=theirs, played=ours)
    theirs, ours = len(_others(state, better)), len(_others(state, played))
    text = ngettext(
        "The slot played could wait, since {count} card in the stock fits it; "
        "the better slot has {better}.",
        "The slot played could wait, since {count} cards in the stock fit it; "
        "the better slot has {better}.",
        ours,
    )
    yield _lead(ours, theirs), text.format(count=ours, better=theirs)
    theirs, ours = _playable(state.play(better)), _playable(state.play(played))
    text = ngettext(
        "It leaves {count} card in the stock that fits somewhere; the move played left {played}.",
        "It leaves {count} cards in the stock that fit somewhere; the move played left {played}.",
        theirs,
    )
    yield _lead(theirs, ours), text.format(count=theirs, played=ours)


def _lead(more: int, fewer: int) -> float:
    """Three against none tells more than twelve against nine."""
    return (more - fewer) / (more + fewer + _FEW)


def _why_draw(state: Mountain) -> str:
    if not state.waste:
        return _("The waste is empty.")
    card, places = state.waste[-1].name, [move for move in state.legal if move != DRAW]
    if not places:
        return _("The {card} fits nowhere.").format(card=card)
    if len(places) == 1:
        return _why_wait(state, places[0])
    rooms = [room for move in places if (room := _room_above(state, move)) is not None]
    if len(rooms) == len(places) and max(rooms) <= _FEW:
        text = ngettext(
            "Wherever it goes, the {card} opens a slot that "
            "at most {count} card in the stock fits.",
            "Wherever it goes, the {card} opens a slot that "
            "at most {count} cards in the stock fit.",
            max(1, *rooms),
        )
        return text.format(card=card, count=max(1, *rooms))
    if (fewest := min(len(_others(state, move)) for move in places)) > _FEW:
        text = ngettext(
            "Each slot that the {card} fits can wait: at least {count} card in the stock fits it.",
            "Each slot that the {card} fits can wait: at least {count} cards in the stock fit it.",
            fewest,
        )
        return text.format(card=card, count=fewest)
    return ""


def _why_wait(state: Mountain, move: str, elsewhere: bool = False) -> str:
    """What speaks against a placing. `elsewhere`, the card is placed anyway, in another slot."""
    card, room, others = state.waste[-1].name, _room_above(state, move), _others(state, move)
    slot = dict(zip(("level", "slot"), move.split("."), strict=True))
    if room is not None and (roomier := _roomier(state, move, room)) > 1:
        text = ngettext(
            "On level {level}, slot {slot}, the {card} opens a slot that {count} card in the "
            "stock fits.",
            "On level {level}, slot {slot}, the {card} opens a slot that {count} cards in the "
            "stock fit.",
            room,
        )
        more = ngettext(
            "{count} card still to come would leave more.",
            "{count} cards still to come would leave more.",
            roomier,
        )
        return sentences(text.format(card=card, count=room, **slot), more.format(count=roomier))
    if len(others) > _FEW and not elsewhere:
        text = ngettext(
            "Level {level}, slot {slot} can wait: {count} card in the stock fits it too.",
            "Level {level}, slot {slot} can wait: {count} cards in the stock fit it too.",
            len(others),
        )
        return text.format(count=len(others), **slot)
    return ""


def _why_place(state: Mountain, move: str) -> str:
    after, others, room = state.play(move), len(_others(state, move)), _room_above(state, move)
    if after.won:
        return _("It reaches the peak.")
    if len(state.legal) == 1:
        return _("The stock is empty, and nothing else can be played.")
    if _goes_on(state, move):
        return _uncovers(state)
    if state.stock and not others:
        return _("No card in the stock fits there.")
    rivals = (_room_above(state, other) or 0 for other in state.legal if other != DRAW)
    if room is not None and room > _FEW and room == max(rivals):
        text = ngettext(
            "Each slot that it opens has at least {count} card in the stock that fits.",
            "Each slot that it opens has at least {count} cards in the stock that fit.",
            room,
        )
        return text.format(count=room)
    if 0 < others <= _FEW:
        text = ngettext(
            "Only {count} card in the stock fits there.",
            "Only {count} cards in the stock fit there.",
            others,
        )
        return text.format(count=others)
    if room and not _roomier(state, move, room):
        return _("No card still to come would leave more that fit above it.")
    if (more := _playable(after) - _playable(state)) > 0:
        text = ngettext(
            "After it, {count} more card in the stock fits somewhere.",
            "After it, {count} more cards in the stock fit somewhere.",
            more,
        )
        return text.format(count=more)
    return ""


def _uncovers(state: Mountain) -> str:
    return _("It uncovers the {card}, which fits too.").format(card=state.waste[-2].name)


def _goes_on(state: Mountain, move: str) -> bool:
    return any(following != DRAW for following in state.play(move).legal)


def _fitting(state: Mountain, slot: int) -> list[Card]:
    return [card for card in state.stock if fit(card, *state.open_slots[slot])]


def _others(state: Mountain, move: str) -> list[Card]:
    """The cards in the stock that fit the same slot."""
    return _fitting(state, NAMES.index(move))


def _playable(state: Mountain) -> int:
    return len({card for slot in state.open_slots for card in _fitting(state, slot)})


def _room_above(state: Mountain, move: str) -> int | None:
    """The fewest cards in the stock that fit any slot that a placing opens, if it opens one."""
    after = state.play(move)
    opened = after.open_slots.keys() - state.open_slots.keys()
    return min((len(_fitting(after, slot)) for slot in opened), default=None)


def _roomier(state: Mountain, move: str, room: int) -> int:
    """How many cards in the stock would leave more room above, if they took the same slot."""

    def leaves(card: Card) -> int:
        rest = tuple(other for other in state.stock if other != card)
        return _room_above(replace(state, stock=rest, waste=(card,)), move) or 0

    return sum(leaves(card) > room for card in _others(state, move))
