"""Finish is offered only when nothing is left to choose, and costs the player nothing."""

import random
from dataclasses import replace

from game.core.cards import CARDS, numbered
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.games.montana.rules import Montana

from ..known import start, win

MONTANA, PYRAMID = GAMES["montana"].table, GAMES["pyramid"].table
THREE_PASS = RULESETS["pyramid.three-pass"]
STALLED = "3C+TH 5H+8H d d d d d d 2S+JH d d d 6C+7S d d d d AD+QD 6H+7H".split()


def test_in_montana_every_move_brings_a_card_home_and_no_listed_line_is_shorter():
    rules = RULESETS["montana"]
    for number in deals.numbers(rules, "medium")[:8]:
        state, rest = start("montana", number), list(deals.line(rules, number))
        while not (line := MONTANA.finishing_line(state)):
            state = state.play(rest.pop(0))
        assert len(line) <= len(rest)
        assert len({move[:2] for move in line}) == len(line)
        for move in line:
            assert state.ends(move)[1] in state.play(move).home
            state = state.play(move)
        assert state.won


def test_a_two_goes_to_the_line_where_its_suit_already_lies():
    rows = [[*(CARDS[rank + suit] for rank in "23456789TJQK"), None] for suit in "CDHS"]
    for row in rows[:2]:
        row[0], row[-1] = None, row[0]
    state = Montana(tuple(card for row in rows[::-1] for card in row), 0)
    assert sorted(MONTANA.finishing_line(state)) == ["2C:4", "2D:3"]


def best_score(state):
    seen, waiting = {state}, [state]
    while waiting:
        state = waiting.pop()
        new = {state.play(move) for move in state.legal} - seen
        seen |= new
        waiting += new
    return max(each.score for each in seen)


def test_in_pyramid_it_gives_up_no_point_and_waits_until_every_card_is_seen():
    offers = 0
    for number in range(1, 21):
        state, rng = THREE_PASS.start(numbered(number)), random.Random(number)
        while state.legal and not (line := PYRAMID.finishing_line(state)):
            state = state.play(rng.choice(state.legal[1:] or state.legal))
        if state.legal:
            offers += 1
            assert state.turns or len(state.stock) <= 1
            assert state.after(line).status == "over"
            assert best_score(state) == state.score
    assert offers > 10


def test_a_stock_that_is_still_hidden_is_never_looked_at():
    state = THREE_PASS.start(numbered(13)).after(STALLED)
    state = state.after("d" * len(state.stock) + "r")
    assert PYRAMID.finishing_line(state)
    assert not PYRAMID.finishing_line(replace(state, turns=0))


def test_it_never_places_a_mountain_card():
    number, line = win("mountain")
    assert not GAMES["mountain"].table.finishing_line(start("mountain", number).after(line[:-1]))


def press_finish(seat):
    seat.tap("finish")
    for _ in range(100):
        seat.wait(0.2)


def test_finish_wins_montana_without_help(sit):
    number, line = win("montana")
    seat = sit(f"montana/{number}")
    for move in line:
        if seat.app.scene.control("finish"):
            break
        seat.play([move])
    assert len(seat.moves) < len(line) - 5
    press_finish(seat)
    first = seat.attempt.first
    assert (first.end, first.assisted, seat.panel.glad) == ("won", False, True)
    assert (len(seat.moves) <= len(line), seat.mode.busy) == (True, False)


def test_after_a_pass_with_no_pair_a_hint_offers_finish_and_is_not_help(sit):
    seat = sit("pyramid.three-pass/13")
    seat.play(STALLED)
    assert not seat.app.scene.control("finish")
    seat.play("d" * len(seat.mode.state.stock))
    score = seat.app.scene.score
    seat.tap("hint")
    assert ("Nothing more can go" in seat.words, seat.mode.suggested) == (True, "")
    press_finish(seat)
    first = seat.attempt.first
    assert (first.end, first.score, first.assisted) == ("over", score, False)
