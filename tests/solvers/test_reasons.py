"""Every reason that a hint gives is checked against the position, by the rules alone."""

import re

import pytest

from game.core.cards import PACK
from game.games.catalogue import RULESETS
from game.games.mountain.rules import NAMES, fit
from game.games.pyramid.rules import cards_of

from .hinted import PLAYERS, hinted_games

NAMED = {card.name: card for card in PACK}


def mountain_claims(state, move, after, wins_in):
    def chances(supports):
        return sum(bool(fit(card, *supports)) for card in state.stock)

    opened = [chances(two) for s, two in after.open_slots.items() if s not in state.open_slots]
    top = state.waste[-1:]
    return {
        "The waste is empty": lambda: not top,
        "The CARD fits nowhere": lambda card: top == (card,) and state.legal == ("d",),
        "Waiting looks better than placing the CARD": lambda c: top == (c,) and move == "d",
        "It reaches the peak": lambda: after.won,
        "It reaches the peak in N moves": lambda count: count == wins_in,
        "It uncovers the CARD, which fits too": lambda c: (
            after.waste[-1] == c and after.legal[-1] != "d"
        ),
        "It keeps both slots above fillable": lambda: len(opened) == 2 and all(opened),
        "It opens a slot that N cards? in the stock fits?": lambda count: opened == [count],
        "No card in the stock fits there": lambda: not chances(state.open_slots[NAMES.index(move)]),
        "It scores N points?": lambda points: after.score - state.score == points,
    }


def pyramid_claims(state, move, after, wins_in):
    new = set(after.in_play) - set(state.in_play)
    freed = new & set(after.places)
    return {
        "A king goes alone, and keeping it never helps": lambda: move in ("KC", "KD", "KH", "KS"),
        "Nothing in play makes 13": lambda: state.legal in (("d",), ("r",)),
        "Waiting looks better than pairing now": lambda: move in "dr" and len(state.legal) > 1,
        "It clears the pyramid": lambda: after.won,
        "It clears the pyramid in N moves": lambda count: count == wins_in,
        "It frees the CARD": lambda card: freed == {card},
        "It frees the CARD and the CARD": lambda *cards: freed == set(cards),
        "It frees N cards": lambda count: len(freed) == count,
        "It uncovers the CARD in the waste": lambda card: card in new and after.waste[-1] == card,
        "It uses the CARD from the waste": lambda c: state.waste[-1] == c and c in cards_of(move),
        "It uses the CARD from the stock": lambda c: state.stock[0] == c and c in cards_of(move),
        "It takes two cards off the pyramid": lambda: after.score - state.score == 2,
    }


def montana_claims(state, move, after, wins_in):
    def can_reach(home, moves):
        """Checked in full for a short plan. A long one can only be checked for sense."""
        if moves > 6:
            return state.score < home <= 48
        layer = {after}
        for _ in range(moves - 1):
            layer = {s.play(m) for s in layer for m in s.legal if m != "s"}
        return any(s.score == home for s in layer)

    return {
        "No card can move": lambda: state.stuck,
        "No plan in sight is worth its moves": lambda: move == "s" and not state.stuck,
        "It wins the game": lambda: after.won,
        "It wins in N moves": lambda count: count == wins_in,
        "It brings N cards? home": lambda count: after.score == state.score + count,
        "It can lead to N more cards? home by move N": lambda count, last: can_reach(
            state.score + count, last - state.moves
        ),
        "No gain is in sight, but a card can still move": lambda: not state.shuffles_left,
    }


CLAIMS = {"mountain": mountain_claims, "montana": montana_claims, "pyramid": pyramid_claims}


def read(pattern, reason):
    """The cards and numbers in a reason, if it has this pattern."""
    regex = pattern.replace("CARD", r"(\w+ of \w+)").replace(" N", r" (\d+)", 2)
    match = re.fullmatch(rf"{regex}\.", reason)
    return match and [NAMED.get(word) or int(word) for word in match.groups()]


@pytest.mark.parametrize(("key", "aim"), PLAYERS)
def test_every_reason_is_true(key, aim):
    for steps, end in hinted_games(key, aim):
        for index, (state, (move, reason)) in enumerate(steps):
            wins_in = len(steps) - index if end.won else None
            claims = CLAIMS[RULESETS[key].game](state, move, state.play(move), wins_in)
            checks = [
                check(*fields)
                for pattern, check in claims.items()
                if (fields := read(pattern, reason)) is not None
            ]
            assert checks == [True], (reason, move, state)
