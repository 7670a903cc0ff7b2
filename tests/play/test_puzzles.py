"""Puzzles on the table: the trails, and a second try at the player's own game."""

import time
from datetime import date

import pytest

from game.games import puzzles, schedule
from game.games.catalogue import GAMES
from game.journal.marks import PuzzleMark
from game.search.pausing import LOST, UNKNOWN, finish
from game.search.plan_cache import play
from game.sheets.puzzles import continuation, next_unsolved, trail
from game.ui.actions import Do
from game.ui.blocks import Cells
from game.ui.events import Activate, Link, Press, Release, StorageChanged
from game.ui.scene import CORAL, ICE
from game.ui.screens import Trail

from ..known import loss, start
from .conftest import words_in

each_game = pytest.mark.parametrize("game", GAMES)

# Hints lose this game from move 8, where the order of the stock decides.
UNLUCKY = """4C+9H d 5D+8H d 2D+JC d 4S+9S 6S+7H d d d AS+QH d d d 6H+7D d d d d d 5S+8D 3S+TC KD
    AC+QS d d d 5H+8C d d 3H+TD KC d d d d d KH""".split()


def mark(seat, game, number):
    return seat.stage.journal.marks.puzzle(puzzles.trail(game)[number - 1].key)


def losing_move(game, state):
    solver = GAMES[game].solver()
    return next(m for m in solver.moves(state) if finish(solver.solve(state.play(m))) == LOST)


def follow_hints(seat):
    while not seat.mode.state.won:
        while not seat.mode.suggested:
            seat.tap("hint")
            seat.think()
        seat.play([seat.mode.suggested])


def lost(sit, game="pyramid", number=69175, moves=UNLUCKY, **options):
    seat = sit(f"{game}/{number}", **options)
    seat.play(moves)
    seat.think()
    seat.wait(3)
    return seat


def second_try(sit):
    seat = lost(sit)
    seat.tap("try-again")
    seat.think()
    return seat


@each_game
def test_a_link_opens_a_puzzle_and_solving_it_counts_as_no_game(sit, game):
    seat, puzzle = sit(f"{game}/puzzle/12"), puzzles.trail(game)[11]
    moves, line = puzzle.moves
    assert seat.mode.state == start(game, puzzle.deal).after(moves)
    assert "Puzzle 12" in seat.words and "Find the win." in seat.words
    seat.play(line)
    seat.wait(3)
    assert mark(seat, game, 12) is PuzzleMark.FIRST_TRY and "at the first try" in seat.words
    assert not list(seat.stage.journal.history())
    seat.tap(f"puzzle:{game}:13")
    assert "Puzzle 13" in seat.words


@each_game
def test_a_losing_move_is_explained_and_taken_back(sit, game):
    seat = sit(f"{game}/puzzle/1")
    before = seat.mode.state
    seat.play([losing_move(game, before)])
    seat.think()
    assert "Not quite." in seat.words and seat.mode.state != before
    seat.wait(1)
    assert seat.mode.state == before and "Not quite." in seat.words and "Score" not in seat.words
    assert seat.mode.lost and ICE in {piece.glow for piece in seat.app.scene.pieces}
    seat.play(puzzles.trail(game)[0].moves[1])
    assert mark(seat, game, 1) is PuzzleMark.SOLVED


def test_a_take_back_is_spoken_and_shows_the_card_that_is_lost_and_what_it_needed(sit):
    seat, spoken = sit("pyramid/puzzle/1"), []
    seat.host.announce = spoken.append
    seat.play(["5C+8H"])
    seat.think()
    seat.wait(1)
    assert spoken[-2] == "Undone: Pair the 5 of clubs and the 8 of hearts."
    assert spoken[-1] == (
        "Not quite. After that move: The 5 of diamonds has no partner in reach. "
        "The 8 of hearts would do, but it is spent."
    )
    lit = {str(piece.card): piece.glow for piece in seat.app.scene.pieces if piece.glow}
    assert lit == {"5D": CORAL, "8H": ICE}


def test_a_failure_can_be_watched_and_nothing_of_it_is_kept(sit):
    seat = sit("mountain/puzzle/23")
    before = seat.mode.state
    seat.play(["6.2"])
    seat.think()
    seat.wait(1)
    assert "5 moves later: Nothing in reach fits the peak." in seat.words
    seat.tap("show")
    for _ in range(8):
        seat.wait(1)
    assert seat.mode.state == before.after(["6.2", *"dddd", "6.1"]) and seat.mode.lost == "7.1"
    assert "It rests on the 2 of hearts and the 2 of clubs." in seat.words
    assert seat.reloaded().mode.state == before
    seat.tap("stop")
    assert (seat.mode.state, seat.mode.lost, seat.sheet) == (before, "", None)


def test_a_take_back_of_several_moves_says_how_many(sit):
    seat = sit("mountain/puzzle/23")
    for move in "6.2", "d", "d":
        seat.mode.play(move)
    seat.think()
    seat.wait(1)
    assert "3 moves are taken back." in seat.words


@each_game
def test_finish_plays_out_a_position_with_no_choice_left_and_keeps_the_star(sit, game):
    seat = sit(f"{game}/puzzle/45")
    seat.send(Activate("finish"))
    for move in puzzles.trail(game)[44].moves[1]:
        if seat.app.scene.control("finish"):
            break
        seat.play([move])
        seat.think()
    assert seat.mode.attempt.cursor >= seat.mode.start + 2  # It has two choices.
    seat.tap("finish")
    for _ in range(30):
        seat.wait(0.2)
    assert seat.mode.state.won and mark(seat, game, 45) is PuzzleMark.FIRST_TRY


@pytest.mark.parametrize(
    ("number", "at_first", "in_hint"), [(40, True, False), (41, False, True), (121, False, False)]
)
def test_an_idea_is_named_beforehand_only_while_it_is_taught(sit, number, at_first, in_hint):
    def named(words):
        return any(idea.advice in words or idea.title in words for idea in ideas)

    seat, puzzle = sit(f"mountain/puzzle/{number}"), puzzles.trail("mountain")[number - 1]
    ideas = [idea for idea in GAMES["mountain"].tagger().ideas if idea.name in puzzle.ideas]
    assert named(seat.words) == at_first
    seat.tap("hint")
    seat.think()
    assert named(seat.words) == in_hint
    sheet = trail(seat.stage.journal, Trail("mountain", puzzle.stage))
    stop = sheet.blocks[1].cells[puzzle.stage - 1]
    assert named(words_in(sheet.blocks[2:])) == named(stop.spoken) == at_first
    seat.play(puzzle.moves[1])
    assert all(idea.title in seat.panel.note for idea in ideas)


def test_a_tap_that_follows_a_losing_move_makes_no_move(sit):
    seat = sit("mountain/puzzle/1")
    before = seat.mode.state
    seat.play([losing_move("mountain", before)])
    seat.think()
    seat.tap("stock")
    assert seat.mode.state == before


@pytest.mark.parametrize("undone", [False, True])
def test_a_losing_move_is_caught_whatever_is_done_before_its_check(sit, undone):
    mode = sit("pyramid/puzzle/10").mode
    before = mode.state
    mode.play(losing_move("pyramid", before))
    mode.play(mode.state.legal[0])
    if undone:
        mode.command(Do.UNDO)
    while mode.thinking:
        mode.thinking.advance()
    mode.ring()
    assert mode.state == before


def test_any_win_solves_it(sit):
    solver = GAMES["montana"].solver()
    for puzzle in puzzles.trail("montana"):
        moves, line = puzzle.moves
        state = start("montana", puzzle.deal).after(moves)
        if len(other := finish(solver.solve(state)).line) > len(line):
            break
    seat = sit(f"montana/puzzle/{puzzle.number}")
    for move in other:
        seat.play([move])
        seat.think()
    assert other != line and mark(seat, "montana", puzzle.number) is PuzzleMark.FIRST_TRY


@each_game
def test_a_nudge_comes_before_the_answer_and_answers_win(sit, game):
    seat = sit(f"{game}/puzzle/1")
    seat.tap("hint")
    seat.think()
    assert seat.mode.pointed and not seat.mode.suggested and "?" in seat.words
    follow_hints(seat)
    assert mark(seat, game, 1) is PuzzleMark.SOLVED


def test_a_montana_puzzle_has_no_shuffle(sit):
    seat = sit("montana/puzzle/1")
    before = seat.mode.state
    assert "shuffle" not in [button.name for button in seat.app.scene.buttons]
    seat.keys(next(key for key, move in seat.mode.game.table.keys.items() if move == "s"))
    assert seat.mode.state == before and "without a shuffle" in seat.words


def test_the_trail_shows_what_is_solved_and_home_continues_it(sit):
    seat = sit("pyramid/puzzle/1")
    seat.play(puzzles.trail("pyramid")[0].moves[1])
    seat.send(Link("pyramid/puzzle/2"))
    follow_hints(seat)
    seat.tap("trail:pyramid:1")
    stops, cells = (block.cells for block in seat.sheet.blocks if isinstance(block, Cells))
    assert (len(stops), stops[0].share, stops[0].current) == (20, 0.2, True)
    assert [(c.state, c.current) for c in cells[:3]] == [
        ("gold", False),
        ("done", False),
        ("", True),
    ]
    assert "Solved: 2 of 200. At the first try: 1." in seat.sheet_words
    seat.answer("trail:pyramid:20")
    assert seat.sheet.buttons[0].label == "Puzzle 191"
    assert next_unsolved(seat.stage.journal, "pyramid", idea="two-at-once").number == 21
    seat.answer("dismiss")
    seat.tap("games")
    seat.answer(continuation(seat.stage.journal).action)
    assert "Puzzle 3" in seat.words and not seat.sheet
    seat.keys("escape")
    assert seat.sheet.name == "home"


@pytest.mark.parametrize("number", [0, 201])
def test_a_link_beyond_the_trail_says_so(sit, number):
    assert "from 1 to 200" in sit(f"mountain/puzzle/{number}").sheet_words


def test_the_lesson_leads_to_the_trail(sit):
    seat = sit("mountain/1")
    seat.tap("lesson")
    while move := seat.mode.suggested:
        seat.play([move])
    seat.tap("puzzle:mountain:1")
    assert "Puzzle 1" in seat.words


def test_a_second_try_opens_where_the_game_turned_and_its_hints_win(sit):
    seat = lost(sit)
    game = seat.attempt
    assert "A win was there until move 8." in seat.words
    seat.tap("try-again")
    seat.think()
    mode = seat.mode
    assert (mode.state, mode.marked, mode.opening) == (game.states[7], UNLUCKY[7], game.states[7])
    seat.play([UNLUCKY[7]])
    seat.think()
    seat.wait(1)
    assert mode.state == game.states[7]
    follow_hints(seat)
    (record,) = seat.stage.journal.history()
    assert (record.id, record.first, record.later_won) == (game.id, game.first, True)
    assert (record.moves.split(), record.assisted) == (UNLUCKY, False)
    assert not list(seat.stage.journal.second_tries())


def test_watching_it_won_changes_nothing_and_a_tap_stops_it(sit):
    seat = second_try(sit)
    mode, game = seat.mode, seat.mode.own_game
    seat.tap("watch")
    seat.wait(1)
    assert mode.state != game.states[7]
    seat.tap("stock")
    assert mode.state == game.states[7]
    seat.tap("watch")
    for _ in range(60):
        seat.wait(1)
    assert mode.state.won and not seat.stage.journal.record(game.id).later_won
    seat.tap("try-again")
    assert mode.state == game.states[7]


def test_an_unsolved_second_try_waits_under_puzzles(sit):
    seat = second_try(sit)
    game = seat.mode.own_game
    seat.send(Link("pyramid/puzzle/1"))
    seat.tap("trail:pyramid:1")
    seat.answer(f"secondtry:{game.id}")
    seat.think()
    assert seat.mode.state == game.states[7]
    seat.tap("stop")
    assert "From your own games" in seat.sheet_words


def test_a_hint_goes_back_from_a_position_that_the_solver_cannot_settle(sit, monkeypatch):
    def solve(state, nodes):
        yield
        return UNKNOWN

    seat = second_try(sit)
    mode, before = seat.mode, seat.mode.state
    monkeypatch.setattr(mode._solver, "solve", solve)
    seat.play([UNLUCKY[7]])
    seat.think()
    seat.wait(1)
    assert mode.state != before and "Not quite" not in seat.words
    seat.tap("hint")
    seat.think()
    assert mode.state == before and mode.suggested and "a win is certain" in seat.words


def test_a_deal_that_could_never_be_won_says_so_and_offers_no_second_try(sit):
    moves = [move for move, _ in play(start("pyramid", 3), GAMES["pyramid"].guide().simple)]
    seat = lost(sit, "pyramid", 3, moves)
    assert "could never be won" in seat.words
    assert "try-again" not in [button.name for button in seat.app.scene.buttons]


def test_a_second_try_goes_on_from_where_it_was_left(sit):
    seat = second_try(sit)
    for _ in range(3):
        while not seat.mode.suggested:
            seat.tap("hint")
            seat.think()
        seat.play([seat.mode.suggested])
    reached = seat.mode.state
    seat.keys("escape")
    seat = sit()
    seat.think()
    seat.tap("try-again")
    seat.think()
    assert seat.mode.state == reached
    follow_hints(seat)
    assert next(seat.stage.journal.history()).later_won


def test_a_double_tap_on_hint_stops_at_the_nudge_and_escape_goes_home(sit):
    seat, now = sit("mountain/puzzle/1"), time.monotonic()
    for when in (now, now + 0.15):
        spot = seat.centre("hint")
        seat.send(Press(*spot, time=when), Release(*spot, time=when + 0.05))
        seat.think()
    assert (seat.app.scene.control("hint").label, seat.mode.suggested) == ("Answer", "")
    seat.keys("escape")
    assert seat.sheet.name == "home"


def test_a_second_try_earns_a_dailys_second_star(sit):
    today = date.today()
    number = schedule.leg(GAMES["pyramid"].original, today).deal
    seat = lost(sit, "pyramid", f"{number}/{today}", loss("pyramid", number))
    assert seat.stage.journal.marks.stars("pyramid", today) == 1
    seat.tap("try-again")
    seat.think()
    follow_hints(seat)
    assert seat.stage.journal.marks.stars("pyramid", today) == 2


def test_a_stage_ends_in_a_celebration_and_a_star_is_never_taken_back(sit):
    seat, listed = sit("mountain/puzzle/9"), puzzles.trail("mountain")
    for puzzle in listed[:9]:
        seat.stage.journal.marks.note_puzzle(puzzle.key, solved=True)
    follow_hints(seat)
    assert (seat.panel.headline, seat.panel.glad) == ("Solved!", False)
    assert mark(seat, "mountain", 9) is PuzzleMark.FIRST_TRY
    seat.send(Link("mountain/puzzle/10"))
    seat.play(listed[9].moves[1])
    assert seat.panel.glad and seat.panel.headline == "Stage 1 complete!"
    seat.wait(3)
    seat.tap("trail:mountain")
    assert [stop.state for stop in seat.sheet.blocks[1].cells[:2]] == ["gold", ""]


def test_the_last_puzzle_tops_the_route(sit):
    seat, (*others, last) = sit("montana/puzzle/200"), puzzles.trail("montana")
    for puzzle in others:
        seat.stage.journal.marks.note_puzzle(puzzle.key, solved=True)
    seat.rush(last.moves[1])
    assert seat.panel.glad and seat.panel.headline == "All 200 solved!"


def test_two_tabs_on_one_puzzle_follow_each_other_and_lose_no_move(sit):
    line = puzzles.trail("pyramid")[150].moves[1]
    one, other = sit("pyramid/puzzle/151"), sit("pyramid/puzzle/151")
    one.play(line[:3])
    other.send(StorageChanged())
    other.play(line[3:4])
    one.send(StorageChanged())
    for seat in one, other, sit("pyramid/puzzle/151"):
        assert seat.mode.attempt.played[seat.mode.start :] == line[:4]


def test_the_trail_opens_at_the_stage_of_the_puzzle_on_the_table(sit):
    seat = sit("mountain/puzzle/170")
    seat.tap("trail:mountain:17")
    assert "Stage 17" in seat.sheet_words
