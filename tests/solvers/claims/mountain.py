"""What Mountain's reasons claim."""

from game.games.mountain.rules import NAMES, SUPPORTS, fit


def claims(state, move):
    after, top = state.play(move), state.waste[-1:]
    declined = [other for other in state.legal if other != "d"]

    def fitting(slots, slot):
        left, right = (slots[under] for under in SUPPORTS[slot])
        return sum(bool(fit(card, left, right)) for card in state.stock)

    def others(place):
        return fitting(state.slots, NAMES.index(place))

    def above(place):
        """For each slot that the card opens there, how many cards in the stock fit it."""
        slots, slot = state.play(place).slots, NAMES.index(place)
        opened = [s for s, two in SUPPORTS.items() if slot in two and all(slots[u] for u in two)]
        return [fitting(slots, upper) for upper in opened]

    def can_go_by(card):
        return move == "d" and top == (card,) and all(others(place) > 3 for place in declined)

    return {
        "The CARD fits nowhere": lambda card: top == (card,) and state.legal == ("d",),
        "It reaches the peak": lambda: after.won,
        "It uncovers the CARD, which fits too": lambda c: (
            after.waste[-1] == c and after.legal[-1] != "d"
        ),
        "No card in the stock fits there": lambda: not others(move),
        "Only N cards? in the stock fits? there": lambda n: others(move) == n <= 3,
        "It opens a slot that N cards? in the stock fits?": lambda n: n in above(move),
        "The CARD would open a slot that is hard to fill": lambda c: (
            move == "d" and top == (c,) and all(min(above(place)) <= 3 for place in declined)
        ),
        "Let the CARD go by: plenty of other cards fit there": can_go_by,
        "Save the ace: plenty of other cards can fill in for it": lambda: (
            top[0].rank == 1 and can_go_by(top[0])
        ),
    }
