"""What Montana's reasons claim."""


def most_home(state, enough=48):
    """By trying every order of moves."""
    seen, waiting, most = {state.places}, [state], state.score
    while waiting and most < enough:
        state = waiting.pop(0)
        most = max(most, state.score)
        for after in (state.play(move) for move in state.legal if move != "s"):
            if after.places not in seen:
                seen.add(after.places)
                waiting.append(after)
    return most


def claims(state, move):
    after = state.play(move)

    return {
        "No card can move": lambda: state.stuck,
        "No order of moves brings another card home": lambda: most_home(state) == state.score,
        "It wins the game": lambda: after.won,
        "It brings N cards? home": lambda count: after.score == state.score + count,
        "It helps to bring more cards home": lambda: (
            most_home(after, state.score + 1) > state.score
        ),
    }
