"""Why a Pyramid move is worth making, from what the player has seen.

The guide chooses by playing games out, which nobody can check at the table. So a reason is a count
that happens to favour its choice, the most telling first. Where none does, it says how it chose.
"""

from collections.abc import Iterable

from ....core.cards import Card
from ....core.state import DRAW
from ....core.words import _, ngettext
from ....search.reasons import by_trial
from ..rules import TOTAL, TURN, Pyramid, cards_of
from .playout import unseen


def is_king(move: str) -> bool:
    return len(_discarded(move)) == 1


def reason(state: Pyramid, line: tuple[str, ...]) -> str:
    move = line[0]
    if len(line) > 1 and state.after(line).won:
        text = ngettext(
            "It clears the pyramid in {count} move.",
            "It clears the pyramid in {count} moves.",
            len(line),
        )
        return text.format(count=len(line))
    pairs = [other for other in state.legal if _discarded(other) and other != move]
    if _discarded(move):
        counted = _why_discard(state, move, pairs)
    elif pairs:
        counted = _why_wait(state, pairs)
    else:
        counted = _("Nothing in play makes 13.")
    return counted or by_trial(guessing=bool(unseen(state)))


def contrast(state: Pyramid, better: str, played: str) -> str:
    """A count that favours the better move over the one that was played, if there is one."""
    if not _discarded(better):
        return _why_wait(state, [played])
    if not _discarded(played):
        if played == DRAW and state.waste and state.waste[-1] in cards_of(better):
            text = _("The draw buried the {card}, which could have gone.")
            return text.format(card=state.waste[-1].name)
        return _why_discard(state, better, [])
    theirs, ours = len(_freed(state, better)), len(_freed(state, played))
    if theirs > ours:
        text = ngettext(
            "It frees {count} card; the move played freed {played}.",
            "It frees {count} cards; the move played freed {played}.",
            theirs,
        )
        return text.format(count=theirs, played=ours)
    spared = [card for card in cards_of(played) if card not in cards_of(better)]
    if wanted := _wanted(state, spared, played):
        return wanted
    if state.play(better).won or is_king(better):
        return _why_discard(state, better, [])
    return _why_these_cards(state, better, [played])


def _why_wait(state: Pyramid, pairs: list[str]) -> str:
    """What speaks against all of these discards."""
    shared = [card for card in cards_of(pairs[0]) if all(card in cards_of(p) for p in pairs)]
    if len(pairs) == 1 and (wanted := _wanted(state, shared, pairs[0])):
        return wanted
    if any(_freed(state, pair) for pair in pairs):
        return ""
    if all(card in state.places for pair in pairs for card in cards_of(pair)):
        if len(pairs) > 1:
            return _("No pair frees a card, and each can still be made later.")
        one, other = (card.name for card in cards_of(pairs[0]))
        text = _("The {one} and the {other} free no card, and can still be paired later.")
        return text.format(one=one, other=other)
    return ""


def _wanted(state: Pyramid, cards: Iterable[Card], move: str) -> str:
    """That one of a discard's cards has more partners in the pyramid than the stock can serve."""
    after = state.play(move)
    for card in cards:
        partners = sum(1 for other in after.places if other and other.rank + card.rank == TOTAL)
        spares = sum(1 for other in after.stock if other.rank == card.rank)
        if card in state.places and partners > spares:
            text = ngettext(
                "The {card} is worth keeping: {count} other card in the pyramid pairs with it, "
                "and the stock has {spares} of its rank.",
                "The {card} is worth keeping: {count} other cards in the pyramid pair with it, "
                "and the stock has {spares} of its rank.",
                partners,
            )
            return text.format(card=card.name, count=partners, spares=spares)
    return ""


def _why_discard(state: Pyramid, move: str, rivals: list[str]) -> str:
    """What speaks for a discard, and no more for a rival that takes one of the same cards."""
    after, cards, freed = state.play(move), cards_of(move), _freed(state, move)
    rivals = [rival for rival in rivals if set(cards_of(rival)) & set(cards)]
    if after.won:
        return _("It clears the pyramid.")
    if is_king(move):
        return _("A king goes alone, and keeping it never helps.")
    if freed and all(len(_freed(state, rival)) <= len(freed) for rival in rivals):
        return _frees(freed)
    return _why_these_cards(state, move, rivals)


def _why_these_cards(state: Pyramid, move: str, rivals: list[str]) -> str:
    """What speaks for a pair, and for none of its rivals, in where its cards come from."""
    after, cards = state.play(move), cards_of(move)
    if after.score - state.score == 2 and all(state.play(r).score < after.score for r in rivals):
        return _("It takes two cards off the pyramid.")
    for card in (*state.waste[-1:], *state.face_up):
        if card in cards and state.stock and not any(card in cards_of(rival) for rival in rivals):
            if card in state.waste:
                return _("It uses the {card} before a draw buries it.").format(card=card.name)
            return _("It uses the {card} from the stock.").format(card=card.name)
    if len(state.legal) == 1:
        return _("Nothing else can be played.")
    return ""


def _frees(cards: list[Card]) -> str:
    if len(cards) == 1:
        return _("It frees the {card}.").format(card=cards[0].name)
    if len(cards) == 2:
        return _("It frees the {one} and the {other}.").format(
            one=cards[0].name, other=cards[1].name
        )
    text = ngettext("It frees {count} card.", "It frees {count} cards.", len(cards))
    return text.format(count=len(cards))


def _discarded(move: str) -> list[Card]:
    return [] if move in (DRAW, TURN) else cards_of(move)


def _freed(state: Pyramid, move: str) -> list[Card]:
    after = state.play(move)
    return [card for card in after.in_play if card in after.places and card not in state.in_play]
