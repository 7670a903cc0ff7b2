from datetime import date, timedelta
from hashlib import sha256

from game.games import schedule
from game.games.catalogue import GAMES, RULESETS

DAYS = [schedule.FIRST_DAY + timedelta(n) for n in range(600)]


def test_no_days_deals_ever_change():
    days = (schedule.FIRST_DAY + timedelta(n) for n in range(2000))
    text = " ".join(f"{leg.rules.key}/{leg.deal}" for day in days for leg in schedule.climb(day))
    assert sha256(text.encode()).hexdigest()[:16] == "b1db60bc47133768"


def test_a_day_has_each_game_and_each_grade_and_the_grades_rotate():
    for day in (*DAYS, date.min, date(2126, 2, 28)):
        legs, tomorrow = schedule.climb(day), schedule.climb(day + timedelta(1))
        assert [leg.grade for leg in legs] == ["easy", "medium", "hard"]
        assert {leg.rules for leg in legs} == {game.original for game in GAMES.values()}
        assert all(one.rules != next_.rules for one, next_ in zip(legs, tomorrow, strict=True))


def test_no_deal_comes_twice_in_600_days():
    legs = [leg for day in DAYS for leg in schedule.climb(day)]
    assert len(set(legs)) == 1800


def test_house_rules_have_no_daily():
    assert schedule.leg(RULESETS["pyramid"], DAYS[0]) == schedule.climb(DAYS[0])[2]
    assert schedule.leg(RULESETS["pyramid.three-pass"], DAYS[0]) is None
