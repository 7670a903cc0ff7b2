"""What Mountain's reasons claim."""

from game.games.mountain.rules import NAMES, SUPPORTS, fit


def claims(state, move, played):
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
