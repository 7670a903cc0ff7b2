"""Why a Pyramid move is worth making, from what the player has seen.

The guide chooses by playing games out, which nobody can check at the table. So a reason is a count
that happens to favour its choice, the most telling first. Where none does, it gives no reason.
"""

from ....core.cards import Card
from ....core.state import DRAW
from ....core.words import _, ngettext
from ..rules import TOTAL, TURN, Pyramid, cards_of


def discarded(move: str) -> list[Card]:
    return [] if move in (DRAW, TURN) else cards_of(move)


def is_king(move: str) -> bool:
    return len(discarded(move)) == 1


def reason(state: Pyramid, line: tuple[str, ...]) -> str:
    if len(line) > 1 and state.after(line).won:
        text = ngettext(
            "It clears the pyramid in {count} move.",
            "It clears the pyramid in {count} moves.",
            len(line),
        )
        return text.format(count=len(line))
    move = line[0]
    pairs = [rival for rival in state.legal if rival != move and discarded(rival)]
    if not discarded(move):
        return _why_wait(state, pairs) if pairs else _("Nothing in play makes 13.")
    if state.play(move).won:
        return _("It clears the pyramid.")
    if is_king(move):
        return _("A king goes alone, and keeping it never helps.")
    cards = set(cards_of(move))
    return _why_pair(state, move, [pair for pair in pairs if cards & set(cards_of(pair))])


def _why_wait(state: Pyramid, pairs: list[str]) -> str:
    """A reason to make none of these discards, or the empty string."""
    if len(pairs) == 1 and (wanted := _wanted(state, cards_of(pairs[0]), pairs[0])):
        return wanted
    if all(set(cards_of(pair)) <= set(state.places) and not _freed(state, pair) for pair in pairs):
        return _("Pairing now frees no card, so it can wait.")
    return ""


def _why_pair(state: Pyramid, move: str, rivals: list[str]) -> str:
    """A reason that holds for this pair, and for none of the rivals that share a card with it."""
    freed, taken = _freed(state, move), {card for rival in rivals for card in cards_of(rival)}
    own = [card for card in cards_of(move) if card not in taken]
    if freed and all(len(_freed(state, rival)) < len(freed) for rival in rivals):
        if rivals and own and (under := [c for c in freed if own[0] in _covering(state, c)]):
            text = _("The {card} is the one to take, since that frees the {other}.")
            return text.format(card=own[0].name, other=under[0].name)
        if len(freed) == 1:
            return _("It frees the {card}.").format(card=freed[0].name)
        text = ngettext("It frees {count} card.", "It frees {count} cards.", len(freed))
        return text.format(count=len(freed))
    if state.stock and state.waste and state.waste[-1] in own:
        return _("It uses the {card} before a draw buries it.").format(card=state.waste[-1].name)
    if len(rivals) == 1:
        spared = [card for card in cards_of(rivals[0]) if card not in cards_of(move)]
        if wanted := _wanted(state, spared, rivals[0]):
            return wanted
    gains = [state.play(pair).score - state.score for pair in (move, *rivals)]
    return _("It takes two cards off the pyramid.") if gains[0] == 2 not in gains[1:] else ""


def _wanted(state: Pyramid, cards: list[Card], move: str) -> str:
    """A warning, if one of the cards has more partners in the pyramid than the stock can serve."""
    after = state.play(move)
    for card in cards:
        partners = sum(1 for other in after.places if other and other.rank + card.rank == TOTAL)
        if card in state.places and partners > sum(c.rank == card.rank for c in after.stock):
            text = _("Keep the {card}: a card in the pyramid may need it as a partner.")
            return text.format(card=card.name)
    return ""


def _covering(state: Pyramid, card: Card) -> list[Card]:
    return state.covers(state.places.index(card))


def _freed(state: Pyramid, move: str) -> list[Card]:
    after = state.play(move)
    return [card for card in after.in_play if card in after.places and card not in state.in_play]
