"""What Montana's reasons claim."""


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


def claims(state, move, played):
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
