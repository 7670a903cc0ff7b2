from datetime import date, timedelta
from hashlib import sha256

from game.games import deals, schedule
from game.games.catalogue import GAMES, RULESETS
from tools import draw_climb

RENEWED = date(2027, 1, 4)
EARLIER = [schedule.FIRST_DAY + timedelta(n) for n in range((RENEWED - schedule.FIRST_DAY).days)]
DAYS = [RENEWED + timedelta(n) for n in range(600)]


def fingerprint(days):
    text = " ".join(f"{leg.rules.key}/{leg.deal}" for day in days for leg in schedule.climb(day))
    return sha256(text.encode()).hexdigest()[:16]


def test_no_days_deals_ever_change():
    assert fingerprint(EARLIER) == "d15993218eae6575"  # as in release 3.0.0
    assert fingerprint(RENEWED + timedelta(n) for n in range(2000)) == "16255a37bce55cea"


def test_a_daily_that_release_3_dealt_for_a_later_day_keeps_its_grade():
    mountain = RULESETS["mountain"]
    assert schedule.leg(mountain, RENEWED).deal != 1622922
    assert schedule.grade_of(mountain, 1622922, RENEWED) == "medium"
    assert schedule.grade_of(mountain, 1, RENEWED) == ""


def test_the_climb_is_what_the_tool_draws_from_the_lists():
    """If the lists are made again, delete this test, and leave the climb as it is."""
    assert draw_climb.rows() == (deals.FOLDER / "climb-2027.txt").read_text().splitlines()
    legs = (leg for day in DAYS for leg in schedule.climb(day))
    assert all(deals.grade_of(leg.rules, leg.deal) == leg.grade for leg in legs)


def test_a_day_has_each_game_and_each_grade_and_the_grades_rotate():
    for day in (*EARLIER, *DAYS, date.min, date(2126, 2, 28)):
        legs, tomorrow = schedule.climb(day), schedule.climb(day + timedelta(1))
        assert [leg.grade for leg in legs] == ["easy", "medium", "hard"]
        assert {leg.rules for leg in legs} == {GAMES[game].original for game in draw_climb.GAMES}
        assert all(one.rules != next_.rules for one, next_ in zip(legs, tomorrow, strict=True))


def test_no_deal_comes_twice_in_600_days():
    legs = [leg for day in DAYS for leg in schedule.climb(day)]
    assert len(set(legs)) == 1800


def test_house_rules_have_no_daily():
    assert schedule.leg(RULESETS["pyramid"], DAYS[0]) == schedule.climb(DAYS[0])[0]
    assert schedule.leg(RULESETS["pyramid.three-pass"], DAYS[0]) is None
