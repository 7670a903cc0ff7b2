"""What Pyramid's reasons claim."""

from game.games.pyramid.rules import cards_of


def claims(state, move):
    after = state.play(move)
    declined = [m for m in state.legal if m not in ("d", "r", move)]

    def freed(discard):
        position = state.play(discard)
        return (set(position.in_play) - set(state.in_play)) & set(position.places)

    def needed(card):
        (pair,) = (m for m in declined if card in cards_of(m))
        partners = (c for c in state.play(pair).places if c and c.rank == 13 - card.rank)
        return card in after.places and any(partners)

    return {
        "A king goes alone, and keeping it never helps": lambda: move in ("KC", "KD", "KH", "KS"),
        "Nothing in play makes 13": lambda: state.legal in (("d",), ("r",)),
        "It clears the pyramid": lambda: after.won,
        "It frees the CARD": lambda card: freed(move) == {card},
        "It frees N cards": lambda n: len(freed(move)) == n,
        "The CARD is the one to take, since that frees the CARD": lambda card, other: (
            card in cards_of(move)
            and other in freed(move)
            and card in state.covers(state.places.index(other))
        ),
        "It takes two cards off the pyramid": lambda: after.score - state.score == 2,
        "It uses the CARD before a draw buries it": lambda card: (
            card == state.waste[-1] and card in cards_of(move)
        ),
        "Pairing now frees no card, so it can wait": lambda: all(
            not freed(pair) and pair in after.legal for pair in declined
        ),
        "Keep the CARD: a card in the pyramid may need it as a partner": needed,
    }
