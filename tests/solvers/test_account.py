"""The account of a game says only what the solver and the rules bear out."""

from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.review import account_for, careless_games, falsehoods
from game.core.attempt import Attempt
from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.search.hindsight import GLANCE
from game.search.pausing import LOST, UNKNOWN, finish
from game.sheets.account import told

from .claims.montana import most_home


def played(key, number, moves):
    attempt = Attempt.begin(RULESETS[key], number, "random")
    for move in moves.split():
        attempt = attempt.play(move)
    return attempt


@pytest.mark.parametrize("key", RULESETS)
def test_no_sentence_about_a_careless_game_is_false(key):
    games = list(islice(careless_games(RULESETS[key]), 10 if "pyramid" in key else 3))
    accounts = list(map(account_for, games))
    assert any(account.turn.kind == "slipped" for account in accounts)
    for game, account in zip(games, accounts, strict=True):
        assert not list(falsehoods(game, account, GLANCE)), game.moves


def test_the_check_refutes_an_account_that_blames_an_earlier_move():
    game = played("pyramid", 69175, UNLUCKY)
    account = account_for(game)
    kind, index, line = account.turn
    earlier = account._replace(
        turn=type(account.turn)(kind, index - 1, (game.moves[index - 1], *line)),
        start=game.states[index - 1],
    )
    assert set(falsehoods(game, earlier, GLANCE)) == {
        "the move has another number",
        "the move that was played lost nothing",
    }


UNLUCKY = """4C+9H d 5D+8H d 2D+JC d 4S+9S 6S+7H d d d AS+QH d d d 6H+7D d d d d d 5S+8D 3S+TC KD
    AC+QS d d d 5H+8C d d 3H+TD KC d d d d d KH"""


def test_a_loss_says_where_it_turned_on_what_idea_and_whether_that_could_be_seen():
    assert told(account_for(played("pyramid", 69175, UNLUCKY))) == (
        "A win was there until move 8. The idea: Let a pair wait. "
        "It was hard to foresee from the cards in view."
    )
    assert told(account_for(played("pyramid", 112522, "3S+TC KH"))) == (
        "A win was there until move 1. The idea: Pick the right partner. "
        "It could be foreseen: the odds favoured another move."
    )


def test_with_the_stock_face_up_nothing_was_hidden():
    game = next(careless_games(RULESETS["mountain.open"]))
    assert account_for(game).foresight == "everything"


def test_a_deal_that_could_never_be_won_has_no_second_try():
    account = account_for(played("pyramid", 3, "d " * 24))
    assert (told(account), account.start) == ("Just bad luck: this deal could never be won.", None)


def test_a_game_that_was_given_up_too_soon_blames_no_move():
    number = deals.numbers(RULESETS["pyramid"], "easy")[0]
    line = deals.line(RULESETS["pyramid"], number)
    account = account_for(played("pyramid", number, " ".join(line[:9])))
    assert told(account) == "There was still a win at move 10."


def test_montana_never_speaks_of_a_lost_win_while_shuffles_are_left():
    moves = "QD KC 4D 6S 5D 8S 5C 9S JC 2S:1 7C 5H 7D 3S JS QS QC"
    text = told(account_for(played("montana", 112, moves)))
    assert text.startswith("At move 10 there was a way to get 8 cards home from that layout")
    assert "win" not in text


def test_a_montana_offer_can_be_kept():
    account = account_for(played("montana", 1011, "7C 8S 9S 2H:4 TS KC JC 9H 2S:3 JH 8D QS"))
    assert (account.goal, account.had) == (6, 2)
    assert account.start.after(account.turn.line).won


def test_a_montana_win_without_a_shuffle_has_no_second_try_and_one_with_shuffles_has():
    rules = RULESETS["montana"]
    won = next(game for game in careless_games(rules) if game.state.won)
    account = account_for(won)
    assert account.had + 3 <= account.goal and not list(falsehoods(won, account, GLANCE))
    number = deals.numbers(rules, "easy")[0]
    line = finish(GAMES["montana"].solver().solve(rules.start(numbered(number)))).line
    assert line and not account_for(played("montana", number, " ".join(line))).start


def test_an_early_shuffle_can_be_the_turn():
    game = next(
        game
        for number in range(1, 99)
        if account_for(game := played("montana", number, "s")).turn.kind == "slipped"
    )
    account = account_for(game)
    assert (account.number, account.had) == (1, game.states[0].score)


def test_the_solver_for_a_goal_agrees_with_trying_every_order_of_moves():
    solver, verdicts = GAMES["montana"].solver(), set()
    for game in islice(careless_games(RULESETS["montana"]), 2):
        account = account_for(game)
        state = account.start
        for after in map(state.play, solver.moves(state)):
            verdict = finish(solver.solve(after))
            plain = replace(after, parameters=game.state.parameters)
            assert (verdict != LOST) == (most_home(plain, account.goal) >= account.goal)
            assert verdict == LOST or after.after(verdict.line).won
            verdicts.add(verdict.verdict)
    assert verdicts == {"winnable", "lost"}
    assert finish(solver.solve(account.start, 1)) == UNKNOWN


def test_a_loss_is_not_called_foreseeable_unless_the_likelier_move_is_proved_to_win():
    moves = (
        "d 2.1 d 2.6 d d 2.2 3.1 d 2.3 d d d d d 3.2 d d 4.1 d 2.5 d d d d 2.4 d d 3.5 d d 3.3 "
        "d d d d d d 3.4 d d d d d d d d d d d d 4.4 d d d d 4.3 d d"
    )
    account = account_for(played("mountain", 8478926, moves))
    assert account.turn.kind == "slipped" and "could be foreseen" not in told(account)
