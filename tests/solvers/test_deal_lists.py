import gzip
from datetime import date, timedelta

import pytest

from game.games import deals
from game.games.catalogue import GAMES
from game.search.grading import grade, simple_win

from ..known import start

pytestmark = pytest.mark.parametrize("game", GAMES)

# Everyone has the same deal on the same day, in every release.
DAILY = {
    "mountain": [477, 69514, 333],
    "montana": [1115, 17437, 2723],
    "pyramid": [6920, 25456, 10452],
}


def listed(game):
    return [number for name in deals.GRADES for number in deals.numbers(GAMES[game].original, name)]


def test_there_are_200_of_each_grade(game):
    assert [len(deals.numbers(GAMES[game].original, name)) for name in deals.GRADES] == [200] * 3
    assert len(set(listed(game))) == 600


def test_every_line_wins_and_makes_par(game):
    for number in listed(game):
        line = deals.line(GAMES[game].original, number)
        end = start(game, number).after(line)
        assert end.won and "s" not in line
        assert deals.par(GAMES[game].original, number) == (
            end.moves if game == "montana" else end.score
        )


def test_simple_play_wins_the_easy_deals_and_no_others(game):
    for name in deals.GRADES:
        for number in deals.numbers(GAMES[game].original, name)[:: 1 if name == "easy" else 5]:
            assert deals.grade_of(GAMES[game].original, number) == name
            assert bool(
                simple_win(GAMES[game].guide(), GAMES[game].solver(), start(game, number))
            ) == (name == "easy")


def test_grading_again_gives_the_shipped_entry(game):
    for name in deals.GRADES:
        number = deals.numbers(GAMES[game].original, name)[-1]
        shipped = (
            name,
            deals.par(GAMES[game].original, number),
            deals.line(GAMES[game].original, number),
        )
        assert (
            grade(GAMES[game].guide(), GAMES[game].solver(), start(game, number), deals.GRADES)
            == shipped
        )


def test_an_unlisted_deal_has_nothing(game):
    for number in (0, 2**31 - 1):
        assert (
            deals.grade_of(GAMES[game].original, number)
            is deals.par(GAMES[game].original, number)
            is None
        )
        assert deals.line(GAMES[game].original, number) is None


@pytest.mark.parametrize("first", [date.min, date(2025, 12, 30), date(2031, 2, 27)])
def test_daily_deals_use_up_the_list_before_repeating(game, first):
    days = [deals.daily(GAMES[game].original, first + timedelta(days)) for days in range(600)]
    assert sorted(days) == sorted(listed(game))


def test_daily_deals_are_pinned(game):
    assert [deals.daily(GAMES[game].original, date(2027, 1, day)) for day in (1, 2, 3)] == DAILY[
        game
    ]


def test_the_lists_are_small(game):
    files = deals.FOLDER.glob(f"{game}.*")
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 60_000
