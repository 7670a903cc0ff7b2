"""What Pyramid's reasons claim."""

from game.games.pyramid.rules import cards_of


def claims(state, move, played):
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
