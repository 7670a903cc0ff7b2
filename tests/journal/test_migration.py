"""What each release stored or exported opens whole. The examples must never be edited."""

import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.history import version_2_pages
from game.games.catalogue import RULESETS
from game.journal.records import attempt_of, practice_of
from game.journal.transfer import Added

from ..known import loss, win
from .conftest import Device, Killed, Tab
from .fuzzing import mutated, show_everything


def example(version, name):
    return (Path(__file__).parent / f"version-{version}/{name}.json").read_bytes()


STORE, PAGES = (json.loads(example(version, "store")) for version in (1, 2))
RECORDS, DEVICE = "summit:records:mountain", "d971b27535d0"
BULKY = ("summit:2:volume", "summit:2:index")


def opened(changes=None):
    return Tab(Device(STORE | (changes or {})))


def device_of(version):
    if version == 1:
        return Device(STORE)
    if version == 2:
        return Device({n: text for n, text in PAGES.items() if not n.startswith(BULKY)}, PAGES)
    return Device(json.loads(example(3, "store")))


def check_example(tab, version):
    """Version 1's has 71 games of Mountain, of which one was left and can be resumed. The later
    ones have played on from it.
    """
    summary, later = tab.summary(), version > 1
    counts = (72, 1, 0, 71) if later else (70, 1, 0, 69)
    assert (summary.total[:4], summary.streak, summary.longest) == (counts, 0, 1)
    assert summary.total.fair == summary.total.played
    assert tab.highs() == [(76, "Zoë <b>山"), (1, "")]
    assert tab.journal.marks.stars("mountain", date(2026, 12, 31)) >= 2
    game = tab.resume(26151)
    assert (game.moves, game.cursor) == (("8C", "2C:4", "3C", "s"), 3)
    assert (game.millis, game.assisted) == (61000, True)
    assert tab.waiting() == [(69, 1), (617, 3 if later else 1), (26151, 3)]
    assert tab.highs("pyramid") == [(1, "")]
    assert tab.summary("pyramid.three-pass").total.lost == later
    assert (tab.journal.settings.four_colour, tab.journal.settings.name) == (True, "Zoë <b>山")
    assert not tab.journal.store.found_damage


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_store_opens_whole_and_holds_the_same_games_as_its_export(version):
    tab = Tab(device_of(version))
    check_example(tab, version)
    check_example(tab.again(), version)
    assert tab.take_in(example(version, "export")) == Added()
    check_example(tab.carried(), version)
    assert version == 3 or tab.device.local.items() >= device_of(version).local.items()


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize(
    "saved",
    [
        lambda data: data,
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\n\n",
        lambda data: json.dumps(json.loads(data), indent=2).encode(),
    ],
    ids=["as written", "by Notepad", "laid out again"],
)
def test_a_file_imports_whole_however_it_was_saved(tab, version, saved):
    added = tab.take_in(saved(example(version, "export")))
    assert (added.finished, added.unfinished) == (59 if version == 1 else 62, 3)
    assert len(list(tab.journal.history())) == added.finished + added.unfinished
    check_example(tab.again(), version)


@pytest.mark.parametrize("name", ["played-on", "practice"])
@pytest.mark.parametrize("source", ["store", "export"])
def test_three_losses_open_with_what_was_played_after_them(tab, name, source):
    """Release 3.0.0 played on in them, and 4.0.0 kept the same play as practice."""
    if source == "store":
        tab = Tab(Device(json.loads(example(3, f"{name}-store"))))
    else:
        tab.take_in(example(3, f"{name}-export"))
    tried, stepped_back, won = tab.again().journal.history()
    if (name, source) != ("played-on", "export"):  # 3.0.0 did not export its second try
        assert tried.second_try.cursor == 6
    assert (stepped_back.practice.cursor, won.later_won, practice_of(won).won) == (23, True, True)
    lengths = [attempt_of(record).cursor for record in (tried, stepped_back, won)]
    assert lengths == [25, 25, 25 if name == "practice" else 0]
    assert tab.summary("pyramid").total[:4] == (3, 0, 0, 3)
    assert tab.take_in(example(3, f"{name}-export")) == Added()


def test_an_older_file_adds_nothing_to_a_later_store():
    tab = Tab(device_of(2))
    assert tab.take_in(example(1, "export")) == Added()
    check_example(tab, 2)


def test_each_table_is_as_it_was_and_an_unplayed_deal_is_no_replay():
    tab = opened()
    points = list(map(tab.journal.preferences.last_game, ("mountain", "montana", "pyramid")))
    tables = [attempt_of(tab.journal.record(point.id)) for point in points[:2]]
    assert [(attempt.deal, attempt.cursor) for attempt in tables] == [(4, 46), (26151, 3)]
    assert not tables[0].lacks_moves  # though version 1 did not count them in its result
    assert (points[2].deal, points[2].id) == (1, "")
    assert tab.journal.preferences.last_game().rules == "mountain"
    assert not tab.play("pyramid", 1, "d").replay


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_game_that_version_1_left_with_a_high_score_is_one_row_and_one_score(tab, version):
    tab.take_in(example(version, "export"))
    [game] = tab.journal.history("pyramid") if version == 1 else tab.journal.unfinished("pyramid")
    assert [r for r in tab.journal.history() if r.deal == 617] == [game]
    assert [a["deal"] for a in json.loads(tab.export())["attempts"] if "deal" in a].count(617) == 1
    other = tab.carried()
    tab.save(attempt_of(game).play("3D+TC")._replace(given_up=True))
    assert tab.highs("pyramid") == tab.carried().highs("pyramid") == [(3, "Zoë <b>山")]
    assert other.highs("pyramid") == [(1, "")]
    other.journal.delete(game.id)
    assert other.highs("pyramid") == []


def test_the_demos_games_leave_version_1s_totals():
    records = json.loads(STORE[RECORDS])
    records["tallies"][DEVICE]["played"] += 5
    assert opened({RECORDS: json.dumps(records)}).summary().total.played == 70


def test_version_1_gives_no_figure_by_kind_of_deal():
    assert list(opened().summary().tallies) == [""]


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_that_is_cut_off_at_any_step_loses_nothing(version):
    for writes in range(0, 1000, 7):
        device = device_of(version)
        device.writes_left = writes
        try:
            Tab(device)
        except Killed:
            check_example(Tab(device), version)
        else:
            break
    assert 100 < writes < 990


@pytest.mark.parametrize("status", ["away", "none"])
def test_a_migration_without_the_database_is_known_to_be_partial_and_is_finished_later(status):
    device = device_of(2)
    device.status = status
    tab = Tab(device)
    assert (tab.journal.complete, tab.waiting()) == (False, [(617, 3)])
    assert not tab.again().journal.complete
    device.status = "ready"
    check_example(tab.settle(), 2)


def test_with_no_room_to_migrate_into_it_still_opens_whole():
    device = Device(STORE, status="none")
    device.local_fault = "full"
    check_example(Tab(device), 1)


def page(number, **changes):
    """The example's Pyramid game, as a tab of version 2 writes it after another move."""
    name = next(name for name in PAGES if name.startswith("summit:2:attempt:7278"))
    copy, *others = PAGES[name].split("\n")
    return {f"{name}{number}": "\n".join((json.dumps(json.loads(copy) | changes), *others))}


@pytest.mark.parametrize(("ours", "cursors"), [([], [5]), (["3D+TC"], [4, 5])])
def test_a_tab_of_version_2_can_go_on_playing(ours, cursors):
    tab = Tab(device_of(2))
    tab.carry_on(tab.resume(617), ours)
    for cursor in (4, 5):
        moves = "KD" + " d" * (cursor - 1)
        tab.device.local |= page(cursor, revision=cursor, moves=moves, cursor=cursor)
        tab.settle()
    assert [cursor for deal, cursor in tab.again().waiting() if deal == 617] == cursors


def test_a_tab_of_version_2_that_is_only_looked_at_doubles_no_game():
    tab = Tab(device_of(2))
    tab.save(tab.resume(617)._replace(given_up=True))
    tab.device.local |= page(1, revision=9, millis=5000)
    assert tab.again().waiting() == [(69, 1), (26151, 3)]


def ending(outcome, at, score, **more):
    return {"outcome": outcome, "at": at, "serial": at, "device": DEVICE, "score": score} | more


def test_a_loss_that_version_2_let_a_helped_win_replace_is_the_first_result_again():
    number, line = win("pyramid")
    endings = [ending("assisted", 9, 28), ending("lost", 5, 21, fair=True, ranks=True)]
    moves = {"moves": " ".join(line), "cursor": len(line), "closed": True, "assisted": True}
    tab = Tab(Device(page(1, deal=number, source="", id="a" * 12, endings=endings, **moves)))
    record = tab.journal.record("a" * 12)
    assert (record.first.end, record.later_won, tab.highs("pyramid")[0]) == ("over", True, (21, ""))


@pytest.mark.parametrize(
    ("outcome", "marks", "stars"),
    [("lost", 1, 0), ("lost", 3, 1), ("lost", 11, 2), ("assisted", 17, 2), ("won", 7, 3)],
)
def test_a_daily_of_version_2_keeps_its_stars_and_its_streak(outcome, marks, stars):
    endings, day = (
        [ending(outcome, 5, 9, marks=marks, fair=outcome != "assisted")],
        date(2026, 3, 4),
    )
    journal = Tab(Device(page(1, day=str(day), kind="daily", endings=endings))).journal
    assert (journal.marks.stars("pyramid", day), journal.marks.streak(day)) == (stars, 1)


def test_a_game_that_was_left_and_is_now_finished_counts_once():
    tab = opened()
    tab.carry_on(tab.resume(69), loss("mountain", 69)[1:])
    assert (tab.again().summary().total.played, len(tab.again().waiting())) == (71, 2)


def test_a_tab_of_version_1_can_go_on_playing():
    """It moves in a game, changes a setting, and wins again, which folds its oldest result."""
    tab = opened()
    tab.give_up(500)
    tab.journal.choose(warned=False)
    records, montana = json.loads(STORE[RECORDS]), json.loads(STORE["summit:game:montana"])
    oldest, tally = records["results"].pop(0), records["tallies"][DEVICE]
    tally |= {"through": oldest["at"], "played": 12, "lost": 12, "fair": 12}
    newest = {"id": "b" * 12, "at": 1_900_000_000_000, "outcome": "won", "score": 60, "streak": 1}
    records["results"].append(oldest | newest)
    tab.device.local[RECORDS] = json.dumps(records)
    tab.device.local["summit:game:montana"] = json.dumps(
        montana | {"cursor": 4, "saved": montana["saved"] + 1}
    )
    tab.device.local["summit:settings"] = STORE["summit:settings"].replace("{", '{"sound":false,')
    tab.journal.refresh()
    for each in (tab, tab.again()):
        assert (each.summary().total[:4], each.summary().streak) == ((72, 2, 0, 70), 1)
        assert each.waiting() == [(69, 1), (617, 1), (26151, 4)]
        assert (each.journal.settings.sound, each.journal.settings.warned) == (False, False)


def test_what_is_deleted_or_reset_does_not_come_back_from_the_old_keys():
    tab = opened()
    tab.journal.delete(tab.resume(69).id)
    tab.journal.reset_scores(RULESETS["mountain"])
    tab.device.local["summit:settings"] = '{"version":1,"sound":false}'
    assert (len(tab.again().waiting()), tab.again().highs()) == (2, [])


def test_a_streak_that_is_longer_than_the_kept_results_goes_on():
    records = json.loads(STORE[RECORDS])
    for streak, result in enumerate(records["results"], 12):
        result |= {"outcome": "won", "streak": streak}
    assert opened({RECORDS: json.dumps(records)}).summary().streak == 71


def test_one_byte_cut_from_the_records_of_3600_games_costs_a_game_or_two():
    records = json.loads(STORE[RECORDS])
    records["tallies"][DEVICE] |= {"played": 3540, "lost": 3540, "fair": 3540}
    text = json.dumps(records, separators=(",", ":"), ensure_ascii=False)
    tally = text.index('"tallies"')
    for cut in [*range(0, len(text), 97), *range(tally - 3, tally + 150)]:
        damaged = text[:cut] + text[cut + 1 :]
        tab = opened({RECORDS: damaged})
        assert 3597 <= tab.summary().total.played <= 3600, damaged[max(0, cut - 30) : cut + 30]
        if not text[cut].isalnum():  # or the JSON may still be sound, with a wrong number in it
            assert json.loads(tab.export())["damaged"] == [damaged]


@settings(max_examples=100)
@given(st.sampled_from(sorted(STORE)), st.data())
def test_any_stored_text_opens_and_is_never_changed(key, data):
    text = data.draw(st.none() | st.text()) or json.dumps(mutated(data, json.loads(STORE[key])))
    tab = opened({key: text})
    show_everything(tab)
    tab.give_up(1)
    assert tab.device.local[key] == text
    assert tab.again().summary() == tab.summary()


def test_a_large_migration_is_done_again_if_the_database_had_not_taken_it():
    device = Device(old_pages=version_2_pages(300))
    device.writes_left = 100  # enough for the local store's share
    with pytest.raises(Killed):
        Tab(device)
    assert len(list(Tab(device).journal.history())) == 300
