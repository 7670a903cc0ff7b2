"""What each reason claims, counted again from the rules alone.

A reason is for a `move`. In a review it is set against the move that was `played`.
"""

import re

from game.core.cards import PACK
from game.games.mountain.rules import NAMES, SUPPORTS, fit
from game.games.pyramid.rules import cards_of

NAMED = {card.name: card for card in PACK}


def mountain(state, move, played):
    after, top = state.play(move), state.waste[-1:]
    places = [other for other in state.legal if other != "d"]

    def fitting(slots, slot, stock=state.stock):
        left, right = (slots[under] for under in SUPPORTS[slot])
        return {card for card in stock if left and right and fit(card, left, right)}

    def others(place):
        return fitting(state.slots, NAMES.index(place))

    def above(place, card=None):
        """For each slot that a card there opens, how many cards in the stock fit it."""
        slots, slot = list(state.slots), NAMES.index(place)
        slots[slot] = card or top[0]
        opened = [s for s, two in SUPPORTS.items() if slot in two and all(slots[u] for u in two)]
        return [len(fitting(slots, upper) - {card}) for upper in opened]

    def roomier(place):
        return sum(min(above(place, card)) > min(above(place)) for card in others(place))

    def somewhere(position):
        empty = (slot for slot in SUPPORTS if not position.slots[slot])
        return len(set().union(*(fitting(position.slots, slot) for slot in empty)))

    def declined(level, slot):
        place = f"{level}.{slot}"
        return place if place == played or (move == "d" and places == [place]) else None

    return {
        "The waste is empty": lambda: not top,
        "The CARD fits nowhere": lambda card: top == (card,) and not places,
        "It reaches the peak": lambda: after.won,
        "The stock is empty, and nothing else can be played": lambda: (
            not state.stock and state.legal == (move,)
        ),
        "It uncovers the CARD, which fits too": lambda c: (
            after.waste[-1] == c and after.legal[-1] != "d"
        ),
        "No card in the stock fits there": lambda: not others(move),
        "Only N cards? in the stock fits? there": lambda n: len(others(move)) == n <= 3,
        "Each slot that it opens has at least N cards? in the stock that fits?": lambda n: (
            min(above(move)) == n == max(min(above(place), default=0) for place in places)
        ),
        "No card still to come would leave more that fit above it": lambda: not roomier(move),
        "After it, N more cards? in the stock fits? somewhere": lambda n: (
            somewhere(after) - somewhere(state) == n > 0
        ),
        "Wherever it goes, the CARD opens a slot that at most N cards? in the stock fits?": (
            lambda c, n: move == "d" and top == (c,) and all(min(above(p)) <= n for p in places)
        ),
        "Each slot that the CARD fits can wait: at least N cards? in the stock fits? it": (
            lambda c, n: move == "d" and top == (c,) and min(len(others(p)) for p in places) == n
        ),
        "Level N, slot N can wait: N cards? in the stock fits? it too": lambda level, slot, n: (
            move == "d" and len(others(declined(level, slot))) == n
        ),
        "On level N, slot N, the CARD opens a slot that N cards? in the stock fits?. "
        "N cards? still to come would leave more": lambda level, slot, c, n, more: (
            top == (c,)
            and (min(above(declined(level, slot))), roomier(declined(level, slot))) == (n, more)
        ),
        "Each slot that it opens has at least N cards? in the stock that fits?; "
        "the move played opened one with N": lambda n, m: (
            min(above(move)) == n > m == min(above(played))
        ),
        "The slot played could wait, since N cards? in the stock fits? it; the better slot has N": (
            lambda n, m: len(others(played)) == n > m == len(others(move))
        ),
        "It leaves N cards? in the stock that fits? somewhere; the move played left N": (
            lambda n, m: somewhere(after) == n > m == somewhere(state.play(played))
        ),
    }


def pyramid(state, move, played):
    after = state.play(move)
    declined = [played] if played else [m for m in state.legal if m not in ("d", "r", move)]

    def freed(discard):
        position = state.play(discard)
        return (set(position.in_play) - set(state.in_play)) & set(position.places)

    def can_wait(pair):
        return not freed(pair) and pair in after.legal

    def wanted(card, partners, spares):
        (pair,) = declined
        left = state.play(pair)
        return (
            card in cards_of(pair)
            and card in after.places
            and partners == sum(c.rank == 13 - card.rank for c in left.places if c)
            and partners > spares == sum(c.rank == card.rank for c in left.stock)
        )

    def uses(pile, card):
        return pile == card and card in cards_of(move)

    return {
        "A king goes alone, and keeping it never helps": lambda: move in ("KC", "KD", "KH", "KS"),
        "Nothing in play makes 13": lambda: state.legal in (("d",), ("r",)),
        "Nothing else can be played": lambda: state.legal == (move,),
        "It clears the pyramid": lambda: after.won,
        "It frees the CARD": lambda card: freed(move) == {card},
        "It frees the CARD and the CARD": lambda *cards: freed(move) == set(cards),
        "It frees N cards": lambda n: len(freed(move)) == n,
        "It frees N cards?; the move played freed N": lambda n, m: (
            len(freed(move)) == n > m == len(freed(played))
        ),
        "It takes two cards off the pyramid": lambda: after.score - state.score == 2,
        "It uses the CARD before a draw buries it": lambda c: uses(state.waste[-1], c),
        "It uses the CARD from the stock": lambda c: uses(state.stock[0], c),
        "The draw buried the CARD, which could have gone": lambda c: (
            played == "d" and uses(state.waste[-1], c)
        ),
        "No pair frees a card, and each can still be made later": lambda: all(
            map(can_wait, declined)
        ),
        "The CARD and the CARD free no card, and can still be paired later": lambda *cards: (
            [set(cards_of(pair)) for pair in declined if can_wait(pair)] == [set(cards)]
        ),
        "The CARD is worth keeping: N other cards? in the pyramid pairs? with it, "
        "and the stock has N of its rank": wanted,
    }


def most_home(state):
    """By trying every order of moves."""
    seen, waiting, most = {state.places}, [state], state.score
    while waiting:
        state = waiting.pop()
        most = max(most, state.score)
        for after in (state.play(move) for move in state.legal if move != "s"):
            if after.places not in seen:
                seen.add(after.places)
                waiting.append(after)
    return most


def montana(state, move, played):
    after = state.play(move)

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
        "No order of moves brings another card home": lambda: most_home(state) == state.score,
        "No plan in sight is worth its moves, and N shuffles? (?:is|are) left": lambda n: (
            move == "s" and n == state.shuffles_left
        ),
        "It wins the game": lambda: after.won,
        "It brings N cards? home": lambda count: after.score == state.score + count,
        "It can lead to N more cards? home by move N": lambda count, last: can_reach(
            state.score + count, last - state.moves
        ),
        "No gain is in sight, but a card can still move": lambda: not state.shuffles_left,
    }


CLAIMS = {"mountain": mountain, "montana": montana, "pyramid": pyramid}


def read(pattern, reason):
    """The cards and numbers in a reason, if it has this pattern."""
    regex = re.sub(r"\bN\b", r"([\\d.]*\\d)", pattern.replace("CARD", r"(\w+ of \w+)"))
    match = re.fullmatch(rf"{regex}\.", reason)
    return match and [NAMED.get(w) or (float(w) if "." in w else int(w)) for w in match.groups()]


def holds(claims, reason):
    """Whether a reason makes just one of these claims, and that one is true."""
    made = ((check, read(pattern, reason)) for pattern, check in claims.items())
    return [bool(check(*fields)) for check, fields in made if fields is not None] == [True]
