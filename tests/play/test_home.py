"""Home, the daily climb, Progress and the way back, over several days."""

from datetime import date, timedelta
from functools import reduce

import pytest

from game.core.attempt import Attempt, Daily
from game.games import deals, schedule
from game.games.catalogue import GAMES, RULESETS
from game.journal.records import day_mark
from game.search.pausing import finish
from game.sheets import climb, home, progress
from game.ui.blocks import Cells, Figures, Goals, Mosaic
from game.ui.events import Link, Visibility
from game.ui.screens import Progress

from ..journal.conftest import Device, Tab
from ..known import loss, win
from .conftest import actions_in, words_in

PYRAMID = RULESETS["pyramid"]


def find(kind, part):
    """Every block of a kind, however deep."""
    if isinstance(part, kind):
        return [part]
    return [found for each in part for found in find(kind, each)] if isinstance(part, tuple) else []


def names(sheet):
    return [str(action) for action in actions_in(sheet)]


def win_it(seat):
    """All but the last move at once, since taps are slow."""
    attempt = seat.attempt
    listed = deals.line(attempt.rules, attempt.deal)  # An earlier climb's deals are not listed.
    *most, last = listed or finish(seat.mode.game.solver().solve(attempt.state)).line
    for move in most:
        attempt = attempt.play(move)
    seat.mode.keep(attempt)
    seat.mode.play(last)
    seat.send(Visibility(True))
    seat.wait(3)


def give_up(seat):
    seat.mode.play(seat.attempt.state.legal[0])
    seat.choose("give_up", "confirm:give_up")


def lose(journal, game, number):
    attempt = Attempt.begin(RULESETS[game], number, "random").play("d")
    return journal.save(attempt._replace(given_up=True))


@pytest.mark.parametrize("game", GAMES)
def test_one_press_on_home_starts_a_game(sit, game):
    seat = sit()
    assert (seat.sheet.name, seat.sheet.title) == ("home", "Summit Solitaire")
    seat.answer(f"start:{game}")
    assert (seat.sheet, seat.app.scene.game, seat.attempt.kind) == (None, game, "easy")


def test_home_continues_a_game_and_has_nine_controls(sit):
    seat = sit("pyramid/1")
    seat.play("ddd")
    seat.keys("g")
    seat.answer("start:montana")
    seat.keys("g")
    assert {"climb", "progress", "settings"} < set(names(seat.sheet))
    assert len(names(seat.sheet)) <= 9
    seat.answer("game")
    assert (seat.attempt.deal, len(seat.moves)) == (1, 3)


def test_only_a_new_day_brings_home_in_place_of_an_open_sheet(sit, sleep):
    seat = sit()
    seat.answer("settings")
    seat.send(Visibility(False), Visibility(True))
    assert seat.sheet.name == "settings"
    seat.send(Link("pyramid/1"))
    seat.play(loss("pyramid", 1))
    seat.send(Visibility(False))
    sleep()
    assert sit().sheet.name == "home"
    seat.send(Visibility(True))
    assert (seat.sheet.name, sit().sheet.name) == ("home", "home")
    sit("mountain/1").play("d")
    sleep()
    assert (sit().sheet, sit().moves) == (None, ("d",))


def test_home_left_open_across_midnight_offers_the_new_days_climb(sit, sleep):
    seat = sit()
    sleep()
    seat.wait(0)
    assert f"day:{date.today()}" in names(seat.app._sheet)


def test_house_rules_are_chosen_in_new_game_and_home_says_so(sit):
    seat = sit("pyramid")
    seat.keys("n")
    seat.answer("rules:pyramid.three-pass")
    assert all("three-pass" in name for name in names(seat.sheet) if name.startswith("start"))
    seat.answer("start:pyramid.three-pass:hard")
    seat = sit("mountain")
    seat.keys("g")
    assert "Three passes · Hard" in seat.sheet_words
    seat.answer("start:pyramid.three-pass")
    assert (seat.attempt.rules.id, seat.attempt.kind) == ("three-pass", "hard")


def test_one_button_leads_from_easy_to_hard_and_then_to_the_summit(sit, monkeypatch):
    seat, shared = sit(), []
    monkeypatch.setattr(seat.host, "share", lambda text, link: shared.append(text))
    legs = schedule.climb(date.today())
    seat.stage.journal.choose(offered=" ".join(GAMES))
    assert find(Goals, home.home(seat.stage.journal))[0].marks == (False,) * 3
    seat.answer("climb")
    for leg in legs:
        assert (seat.attempt.rules, seat.attempt.deal) == leg[:2]
        assert "Three stars to earn: Play to the end" in seat.words
        give_up(seat) if leg.grade == "medium" else win_it(seat)
        seat.wait(3)
        seat.tap("climb")
    assert (seat.sheet.name, names(seat.sheet).count("share")) == (f"summit {date.today()}", 1)
    assert [figure.value for figure in find(Figures, seat.sheet)[0].figures] == [
        "6 of 9 stars",
        "1 day",
    ]
    assert [cell.stars for cell in find(Cells, seat.sheet)[0].cells] == [0] * 6 + [6]
    assert find(Mosaic, seat.sheet)[0].stars == 6
    seat.answer("share")
    assert [line[:3] for line in shared[0].splitlines()[1:4]] == ["★★★", "☆☆☆", "★★★"]


def test_a_missed_day_is_made_up_from_the_calendar_and_mends_the_streak(sit):
    seat, today = sit(), date.today()
    missed = today - timedelta(1)
    for day in (today, today - timedelta(2)):
        seat.stage.journal.marks.raise_to([day_mark("pyramid", day, 2)])
    assert "1-day streak" in seat.sheet_words
    assert f"day:{missed}" in names(climb.one_day(seat.stage.journal, today))
    seat.answer("progress")
    if missed.month != today.month:
        seat.answer(f"progress:{missed}")
    assert f"day:{today + timedelta(1)}" not in names(seat.sheet)
    seat.answer(f"day:{missed}")
    seat.answer(seat.sheet.buttons[0].action)
    assert seat.attempt.daily.day == missed
    win_it(seat)
    assert f"start:{schedule.climb(missed)[1].rules.key}:{missed}" in map(
        str, actions_in(seat.panel)
    )
    assert climb.streak(seat.stage.journal) == "3-day streak"
    assert f"day:{missed}" not in names(climb.one_day(seat.stage.journal, today))


def test_an_unfinished_daily_at_another_deal_is_that_games_leg(sit):
    seat, today = sit(), date.today()
    rules = schedule.climb(today)[0].rules
    begun = Attempt.begin(rules, 1, "daily", Daily(today, ""))
    seat.stage.journal.save(begun.play(begun.state.legal[0]))
    seat.answer(f"day:{today}")
    assert "In progress" in seat.sheet_words and "Climb on" in seat.sheet_words
    seat.answer("climb")
    assert (seat.attempt.deal, len(seat.moves)) == (1, 1)


def daily_link(game, day=None):
    day = day or date.today()
    return f"{game}/{schedule.leg(RULESETS[game], day).deal}/{day}"


def test_a_newcomer_is_offered_the_lesson_before_being_told_of_stars(sit):
    seat = sit()
    assert not find(Goals, seat.sheet)
    seat.answer("climb")
    assert "Learn it in a minute" in seat.words and "Three stars" not in seat.words
    seat.tap("close")
    assert "Three stars to earn" in seat.words
    seat.rush(seat.attempt.state.legal[:1])
    assert "Three stars" not in seat.words and "Easy" in seat.words
    assert find(Goals, home.home(seat.stage.journal))


def test_a_daily_shows_its_grade_on_the_table_in_its_result_and_in_history(sit):
    hard = schedule.climb(date.today())[2].rules
    seat = sit(daily_link(hard.key))
    assert "· Hard" in seat.words
    win_it(seat)
    assert seat.panel and "· Hard" in seat.words
    assert "· Hard" in words_in(
        progress.progress(seat.stage.journal, Progress("history"), hard, "")
    )


def test_a_montana_daily_counts_down_the_third_stars_shuffles(sit):
    seat = sit(daily_link("montana"))
    for figure in ("3 left", "2 left", "1 left", "0 left"):
        assert f"3-star shuffles {figure}" in seat.words
        seat.rush(["s"])
    assert "Shuffles left 11/15" in seat.words and "3-star" not in seat.words
    assert "3-star" not in sit("montana/1").words
    helped = sit(daily_link("montana", date.today() - timedelta(1))).attempt.helped()
    assert climb.with_star_shuffles([], helped) == []


def test_a_tile_offers_the_grade_that_has_been_won_lately_dailies_included(sit):
    seat, (number, line) = sit(), win("pyramid")
    journal = seat.stage.journal

    def end(kind, moves, daily=None, number=number, **marks):
        attempt = reduce(Attempt.play, moves, Attempt.begin(PYRAMID, number, kind, daily))
        journal.save(attempt._replace(given_up=not attempt.won, **marks))
        return home.offered_kind(journal, PYRAMID)

    assert [end("hard", line, assisted=True) for _ in range(3)] == ["easy"] * 3
    assert end("medium", line) == "easy"
    days = (date.today() + timedelta(ahead) for ahead in range(3))
    day = next(day for day in days if schedule.leg(PYRAMID, day).grade == "medium")
    deal = schedule.leg(PYRAMID, day).deal
    assert end("daily", deals.line(PYRAMID, deal), Daily(day, "medium"), deal) == "medium"
    assert "Pyramid | pyramid | Medium" in words_in(home.home(journal))
    assert [end("medium", "d") for _ in range(3)] == ["medium", "medium", "easy"]
    end("medium", line)
    seat.answer("start:pyramid")
    assert seat.attempt.kind == "medium"
    journal.preferences.choose_kind(GAMES["pyramid"], "random")
    assert home.offered_kind(journal, PYRAMID) == "random"


def test_the_calendar_is_gold_for_nine_stars_alone_and_offers_a_missed_day_first():
    journal, today = Tab().journal, date.today()
    for day, stars in ((1, (3, 3, 3)), (2, (2, 2, 1)), (3, (3, 3))):
        marks = zip(GAMES, stars, strict=False)
        journal.marks.raise_to([day_mark(game, date(2026, 2, day), n) for game, n in marks])
    journal.marks.raise_to([day_mark("pyramid", today - timedelta(2), 1)])
    _stepper, cells, key, missed, *_ = climb.calendar(journal, date(2026, 2, 1))
    assert [cell.state for cell in cells.cells[:4]] == ["gold", "done", "done", ""]
    assert "Gold" in words_in(key) and names(missed) == [f"day:{today - timedelta(1)}"]


def test_a_fourth_game_leaves_the_climb_alone(monkeypatch):
    journal, today = Tab().journal, date.today()
    journal.marks.raise_to([day_mark(game, today, 3) for game in GAMES])
    monkeypatch.setitem(GAMES, "golf", GAMES["pyramid"]._replace(id="golf"))
    assert climb.one_day(journal, today).title == "A perfect climb!"


def test_a_months_mountain_has_that_months_stars():
    journal = Tab().journal
    for day in (date(2026, 1, 31), date(2026, 2, 1), date(2026, 2, 28), date(2026, 3, 1)):
        journal.marks.raise_to([day_mark("montana", day, 3), day_mark("pyramid", day, 1)])
    february = tuple(climb.calendar(journal, date(2026, 2, 10)))
    assert (find(Mosaic, february)[0].stars, len(find(Cells, february)[0].cells)) == (8, 28)
    assert climb.calendar(journal, schedule.FIRST_DAY)[0].earlier.action is None


def test_history_filters_pages_and_comes_back_to_the_same_page(sit):
    seat = sit()
    first, second, *_ = [lose(seat.stage.journal, "pyramid", number) for number in range(1, 23)]
    lose(seat.stage.journal, "mountain", 1)
    for action in ("progress", "progress:history", "progress:history:pyramid"):
        seat.answer(action)
    assert "Mountain ·" not in seat.sheet_words
    seat.answer("progress:history:pyramid:2")
    for action in (f"pastgame:{first.id}", "back", f"pastgame:{first.id}"):
        seat.answer(action)
    for way in ("review", "game"):
        seat.answer(way)
        seat.back()
    seat.back()
    assert (seat.sheet.name, seat.sheet.returned) == ("progress 2", True)
    for attempt, rows_left in ((first, 1), (second, 20)):
        for verb in ("pastgame", "delete", "confirm:delete"):
            seat.answer(f"{verb}:{attempt.id}")
        assert sum(name.startswith("pastgame") for name in names(seat.sheet)) == rows_left
    seat.answer("back")
    assert seat.sheet.name == "home"


def test_history_marks_help_and_keeps_a_first_result_beside_a_later_win():
    tab, (number, line) = Tab(), win("pyramid")
    given_up = tab.give_up(number, "pyramid", line[:2])
    tab.journal.save_practice(reduce(Attempt.play, line[2:], given_up.for_practice(2)))
    tab.play("mountain", 1, "d", assisted=True)
    words = words_in(progress.progress(tab.journal, Progress("history"), PYRAMID, ""))
    assert "In progress · With help" in words
    assert f"Given up · Later won with help · Score {given_up.first.score}" in words


def test_no_figure_is_shown_while_older_games_are_out_of_reach():
    tab = Tab()
    tab.play("pyramid", *win("pyramid"), day=date.today())
    away = Tab(Device(tab.settle().device.local, status="away")).journal
    away.marks.raise_to([day_mark("montana", date.today(), 1)])
    for journal in (tab.journal, away):
        sheets = [
            progress.progress(journal, Progress(at), PYRAMID, "")
            for at in ("calendar", "statistics")
        ]
        for sheet in (*sheets, home.home(journal)):
            figures = any(figure in words_in(sheet) for figure in ("1-day streak", "Played 1"))
            assert (figures, "out of reach" in words_in(sheet)) == (
                journal is not away,
                journal is away,
            )


@pytest.mark.parametrize(
    ("game", "entries"),
    [
        ("mountain", "replay demo quit choose:timer choose:speed:fast"),
        ("montana", "choose:big_cards"),
    ],
)
def test_the_menu_has_the_originals_entries_and_leads_to_their_scores(sit, game, entries):
    seat = sit(f"{game}/{win(game)[0]}")
    seat.keys("m")
    assert set(entries.split()) <= set(names(seat.sheet))
    seat.answer("dismiss")
    win_it(seat)
    seat.choose("progress:scores", f"reset:{game}", f"confirm:reset:{game}")
    assert "will be here" in seat.sheet_words
