"""The modelled players, move for move against the real rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES
from game.games.montana.rules import Parameters
from game.search.models import count_wins, roll, seeded, win_rate

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def start_of(game, number):
    parameters = Parameters(shuffles=3) if game.id == "montana" else game.original.parameters
    return parameters.start(numbered(number))


def comparable(game, position):
    """Montana's gaps are aces, and which ace stands for which gap does not matter."""
    if game.id == "montana":
        return [card if card > 3 else None for card in position[:52]] + position[56:]
    return position


def moves_to(game, state, position):
    """The legal moves that lead to a model's position. Pyramid's has no suits."""
    afters = {move: game.model().position(state.play(move)) for move in state.legal}
    return [
        m for m, after in afters.items() if comparable(game, after) == comparable(game, position)
    ]


def weights_of(game, chance):
    return [low + (high - low) * roll(chance) for low, high in game.model().crowd]


def played(game, number, careful):
    """Each real position of one of the model's games, with the move that the model made there."""
    model, state, chance = game.model(), start_of(game, number), seeded(number)
    position, weights = model.dealt(number), weights_of(game, chance) if careful else []
    while model.step(position, weights, chance):
        move = moves_to(game, state, position)[0]
        yield state, move
        state = state.play(move)
    assert not state.legal and model.is_won(position) == state.won
    yield state, None


def casual_choices(state):
    plays = [move for move in state.legal if move not in "ds"]
    if hasattr(state, "home"):
        plays = state.advancing
        plays = [move for move in plays if state.play(move).score > state.score] or plays
    return plays or list(state.legal)


@each_game
@pytest.mark.parametrize("careful", [False, True])
def test_every_move_is_legal_and_a_game_ends_as_the_rules_say(game, careful):
    numbers = (*deals.numbers(game.original, "easy")[:4], 1, 2)
    games = [list(played(game, number, careful)) for number in numbers]
    assert {moves[-1][0].won for moves in games} == {True, False}
    if not careful:
        assert all(move in casual_choices(state) for each in games for state, move in each[:-1])


@each_game
def test_the_casual_player_chooses_evenly_among_all_its_plays(game):
    states = (state for number in range(1, 6) for state, _ in played(game, number, False))
    state = next(state for state in states if len(casual_choices(state)) >= 3)
    chance, choices, reached = seeded(1), casual_choices(state), Counter()
    for _ in range(300 * len(choices)):
        position = game.model().position(state)
        game.model().step(position, [], chance)
        reached[tuple(position)] += 1
    assert len(reached) == len(choices) and all(240 < count < 360 for count in reached.values())


@pytest.mark.parametrize("game", [GAMES["mountain"], GAMES["pyramid"]], ids=lambda game: game.id)
def test_the_careful_player_cannot_see_the_order_of_the_stock(game):
    def choice(state, seed):
        position, chance = game.model().position(state), seeded(seed)
        game.model().step(position, weights_of(game, chance), chance)
        return moves_to(game, state, position)

    for number in deals.numbers(game.original, "hard")[:3]:
        for seed, (state, _) in enumerate(list(played(game, number, True))[:-1]):
            stock = tuple(Random(seed).sample(state.stock, len(state.stock)))
            assert choice(state, seed) == choice(replace(state, stock=stock), seed)


@each_game
def test_a_rate_can_be_taken_from_the_middle_of_a_game(game):
    number = deals.numbers(game.original, "hard")[0]
    start, line = game.original.start(numbered(number)), deals.line(game.original, number)
    assert win_rate(game.model(), start, "casual", 20) < 0.5
    assert win_rate(game.model(), start.after(line[:-1]), "casual", 20) == 1


def test_a_montana_game_with_four_shuffles_is_no_win_for_the_models():
    game = GAMES["montana"]
    number = deals.numbers(game.original, "easy")[0]
    end = game.original.start(numbered(number)).after(deals.line(game.original, number))
    assert win_rate(game.model(), replace(end, shuffles=3), "casual", 1) == 1
    assert win_rate(game.model(), replace(end, shuffles=4), "casual", 1) == 0


@each_game
def test_the_listed_rates_are_what_the_models_win(game):
    model, chance = game.model(), seeded(0)
    for grade in deals.GRADES:
        numbers = deals.numbers(game.original, grade)[:: 10 if game.id == "montana" else 2]
        for careful in (False, True):
            wins = sum(
                count_wins(
                    model.step, model.is_won, model.dealt(n), model.crowd, careful, 1, chance
                )
                for n in numbers
            )
            listed = sum(deals.rates(game.original, n)[careful] for n in numbers) / 100
            assert abs(wins - listed) < 1.5 * len(numbers) ** 0.5
