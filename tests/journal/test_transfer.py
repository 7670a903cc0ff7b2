"""Export and import. An import adds, and never removes or rolls back."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.history import export_of
from game.core.cards import InputError
from game.games.catalogue import RULESETS
from game.journal import transfer
from game.journal.formats import Contents
from game.journal.merge import Writer, merged
from game.journal.records import attempt_of
from game.journal.transfer import Added
from game.sheets.transfers import imported

from ..known import loss, win
from .conftest import Tab
from .fuzzing import mutated, show_everything

WIN = NUMBER, LINE = win("mountain")
EXPORTS = [(Path(__file__).parent / f"version-{n}/export.json").read_bytes() for n in (1, 2, 3)]
OLD_EXPORT, _, EXPORT = EXPORTS


def test_an_export_in_a_clean_profile_exports_the_same(tab):
    tab.take_in(EXPORT)
    assert tab.carried().export() == tab.export()


def test_settings_that_are_chosen_here_stay(tab):
    tab.journal.choose(theme="light")
    tab.take_in(EXPORT)
    assert (tab.journal.settings.theme, tab.journal.settings.four_colour) == ("light", True)


def test_the_count_of_settings_is_of_those_that_a_player_sets(tab):
    tab.journal.choose(warned=True, offered="pyramid", asked=True, sound=True)
    tab.leave_on_table(tab.play("pyramid", 617, "d"))
    other = Tab()
    assert other.take_in(tab) == Added(unfinished=1)
    assert other.journal.preferences.last_game() is None
    tab.journal.choose(theme="dark")
    assert other.take_in(tab) == Added(settings=1)


@pytest.mark.parametrize("export", EXPORTS[:2], ids=["version 1", "version 2"])
def test_a_file_does_not_say_what_is_on_this_devices_tables(tab, export):
    tab.take_in(export.replace(b'"settings":{', b'"settings":{"today":"2027-01-01",'))
    assert not any(
        key.startswith("device:") and key not in ("device:rows", "device:marks")
        for key in tab.device.rows
    )


def test_an_unplayed_deal_that_is_won_on_two_devices_is_two_wins(tab):
    unplayed = tab.play("mountain", NUMBER, [])
    other = tab.carried()
    for each, name in ((tab, "Ann"), (other, "Bo")):
        each.journal.choose(name=name)
        each.carry_on(unplayed, LINE)
    assert tab.take_in(other).finished == 1
    assert (tab.summary().total.won, {name for _, name in tab.highs()}) == (2, {"Ann", "Bo"})


def test_a_game_played_further_elsewhere_is_never_rolled_back(tab):
    attempt = tab.play("mountain", 1, "ddd")
    other = tab.carried()
    other.carry_on(other.resume(1), "d" * 37)
    tab.carry_on(attempt, "d")
    other.take_in(tab)
    assert (other.waiting(), tab.take_in(other).updated, tab.waiting()) == ([(1, 40)], 1, [(1, 40)])


def test_two_ways_from_one_position_both_stay_within_reach(tab):
    attempt = tab.play("pyramid", 617, ["KD"])
    other = tab.carried()
    other.carry_on(other.resume(617), "ddd")
    tab.carry_on(attempt, ["3D+TC"])
    tab.take_in(other)
    assert tab.waiting() == [(617, 2), (617, 4)]


def test_a_slip_taken_back_in_a_carried_game_leaves_no_second_game(tab):
    tab.play("pyramid", 617, ["d", "KD"])
    other = tab.carried()
    other.carry_on(other.save(other.resume(617).undo()), "dd")
    assert other.waiting() == [(617, 3)]


def test_a_move_stays_in_its_own_fork_though_that_descends_from_the_other(tab):
    attempt = tab.play("mountain", 1, "d")
    earlier = tab.journal.record(attempt.id)
    later = tab.journal.record(tab.carry_on(attempt, "d").id)._replace(id=f"{attempt.id}-2")
    other = Tab()
    other.journal.add(Contents([earlier, later], distinct=True))
    other.carry_on(attempt_of(later), "d")
    assert other.waiting() == [(1, 1), (1, 3)]


def test_each_half_of_a_game_that_has_become_two_goes_on_by_itself(tab):
    number, line = win("pyramid")
    attempt = tab.play("pyramid", number, line[:1])
    other = tab.carried()
    other.save(other.resume(number)._replace(given_up=True))
    tab.carry_on(attempt, line[1:4])
    other.take_in(tab)
    assert other.carry_on(other.resume(number), line[4:]).first.end == "won"
    tab.take_in(other)
    for each in (tab, other):
        assert [record.first.end for record in each.journal.history()] == ["won", "given_up"]


@pytest.mark.parametrize("clock_of", ["the loser", "a third device"])
def test_a_result_from_a_fast_clock_upsets_no_streak_across_devices(tab, clock, clock_of):
    loser = Tab()
    fast = loser if clock_of == "the loser" else Tab()
    clock.seconds += 10**6
    fast.give_up(1)
    clock.seconds -= 10**6
    for each in (tab, loser):
        each.take_in(fast)
    for number in (2, 3, 4):
        loser.give_up(number)
    for _ in range(2):
        tab.play("mountain", *WIN)
    tab.take_in(loser)
    assert tab.summary().streak == tab.carried().summary().streak == 2


@pytest.mark.parametrize("by_demo", [False, True])
@pytest.mark.parametrize("further", ["here", "there"])
def test_help_in_either_place_stays_with_the_game_and_is_told_of(tab, by_demo, further):
    tab.play("mountain", 1, "d")
    other = tab.carried()
    other.save(other.resume(1).helped(by_demo))
    (moved := tab if further == "here" else other).carry_on(moved.resume(1), "d")
    assert tab.take_in(other) == Added(updated=1)
    game = tab.again().resume(1)
    assert (game.cursor, game.assisted, game.demo) == (2, True, by_demo)


@pytest.mark.parametrize("removal", ["deleted", "score_reset"])
def test_a_removal_in_one_tab_outlasts_a_change_in_another(tab, removal):
    record = tab.journal.record(tab.give_up(1).id)
    removed = Writer().changed(record._replace(**{removal: True}))
    changed = Writer().changed(record._replace(turning_point=0))
    assert merged(removed, changed) == merged(changed, removed)
    assert getattr(merged(removed, changed), removal)


def test_after_a_reset_the_question_is_of_the_scores_that_would_come_back(tab):
    for _ in range(25):
        tab.give_up(617, "pyramid", ["KD"])
    tab.give_up(1, "pyramid")
    backup = tab.export()
    tab.journal.reset_scores(RULESETS["pyramid"])
    added = tab.take_in(backup)
    assert "10 high scores that you reset" in str(imported(added, tab.journal))
    transfer.restore(tab.journal, added.removed)
    assert len(tab.highs("pyramid")) == 10
    tab.journal.reset_scores(RULESETS["pyramid"])
    for _ in range(10):
        tab.give_up(617, "pyramid", ["KD", "3D+TC"])
    assert tab.take_in(backup) == Added()


def test_imported_is_said_only_once_every_game_is_stored(tab):
    added = transfer.take_in(tab.journal, export_of(300))
    assert imported(added, tab.journal).title == "One moment"
    tab.device.status = tab.device.local_fault = "full"
    assert imported(added, tab.settle().journal).title == "Your games are not saved"
    tab.device.status = "ready"
    assert imported(added, tab.settle().journal).title == "Imported"
    assert len(list(Tab(tab.device.copy()).journal.history())) == 300


def test_a_short_game_does_not_displace_a_long_one(tab):
    tab.play("mountain", 1, "d" * 30)
    other = Tab()
    other.play("mountain", 2, "ddd")
    assert (tab.take_in(other), tab.waiting()) == (Added(unfinished=1), [(1, 30), (2, 3)])


def test_an_old_game_that_comes_to_a_busy_device_is_counted_when_it_is_won(tab):
    other = Tab()
    other.play("mountain", NUMBER, LINE[:10])
    for number in range(1, 62):
        tab.give_up(number)
    tab.take_in(other)
    tab.carry_on(tab.resume(NUMBER), LINE[10:])
    assert tab.again().summary().total[:2] == (62, 1)


def test_a_streak_runs_across_devices(tab):
    other = Tab()
    for each in (tab, other, tab, other):
        each.play("mountain", *WIN)
    tab.take_in(other)
    assert tab.summary().longest == 4


@pytest.mark.parametrize("ending", ["delete", "give up"])
def test_a_game_won_elsewhere_and_played_differently_here_is_two_games(tab, ending):
    number, line = win("pyramid")
    attempt = tab.play("pyramid", number, line[:1])
    other = tab.carried()
    other.carry_on(other.resume(number), line[1:])
    attempt = tab.carry_on(attempt, "ddd")
    assert tab.take_in(other) == Added(finished=1)
    if ending == "delete":
        tab.journal.delete(attempt.id)
    else:
        tab.save(attempt._replace(given_up=True))
    assert tab.take_in(other) == Added()
    other.take_in(tab)
    lost = int(ending == "give up")
    for each in (tab.again(), other):
        assert each.summary("pyramid").total[:4] == (1 + lost, 1, 0, lost)
        assert (each.highs("pyramid")[0][0], each.waiting()) == (28, [])


@pytest.mark.parametrize(("moves", "waiting"), [("", []), ("d", [(NUMBER, 2)])])
def test_a_loss_elsewhere_ends_the_game_here_only_if_it_was_not_played_on(tab, moves, waiting):
    attempt = tab.play("mountain", NUMBER, "d")
    other = tab.carried()
    other.carry_on(other.resume(NUMBER), loss("mountain", NUMBER)[1:])
    tab.carry_on(tab.save(attempt._replace(millis=5000)), moves)
    tab.take_in(other)
    assert (tab.summary().total.lost, tab.waiting()) == (1, waiting)


def test_a_loss_that_is_practised_in_two_places_is_one_game_with_the_later_practice(tab):
    attempt = tab.give_up(NUMBER, moves=LINE[:5])
    other = tab.carried()
    other.practise(other.resume(NUMBER), 5, LINE[5:], second_try=True)
    other.practise(other.resume(NUMBER), 2, [])
    tab.practise(attempt, 4, [])
    files = other.export(), tab.export()
    for each, file in zip((tab, other), files, strict=True):
        assert each.take_in(file) == Added(updated=1)
    [record] = tab.journal.history()
    assert (record.later_won, record.practice.cursor, record.second_try.cursor) == (1, 4, len(LINE))
    assert list(other.journal.history()) == [record]


def test_an_old_backup_rolls_no_game_back_and_hides_no_help(tab):
    attempt = tab.play("mountain", 1, "dd")
    backup = tab.export()
    tab.carry_on(attempt.helped(), "d" * 38)
    assert tab.take_in(backup) == Added()
    assert (tab.waiting(), tab.resume(1).assisted) == ([(1, 40)], True)


@pytest.mark.parametrize("removal", ["reset", "delete"])
def test_a_removal_stays_on_its_own_device_and_comes_back_only_when_asked_for(tab, removal):
    tab.journal.choose(name="Ann")
    won = tab.play("mountain", *WIN)
    other = tab.carried()
    if removal == "reset":
        other.journal.reset_scores(RULESETS["mountain"])
    else:
        other.journal.delete(won.id)
    assert not other.highs()
    assert not other.carried().highs()
    assert not tab.take_in(other).removed
    removed = other.take_in(tab).removed
    assert (len(removed), other.again().highs()) == (1, [])
    transfer.restore(other.journal, removed)
    assert [name for each in (tab, other) for _, name in each.again().highs()] == ["Ann", "Ann"]


def test_damage_to_a_file_costs_only_the_games_that_it_hits(tab):
    whole = export_of(14)
    lines = whole.split(b"\n")
    lines[3] = lines[3].replace(b'"', b"", 1)
    lines[5] = lines[5].replace(b'"deal":', b'"deal":-')
    for data, count in ((b"\n".join(lines), 12), (whole[:-20], 13)):
        added = Tab().take_in(data)
        assert (added.finished + added.unfinished, added.damaged) == (count, True)


def test_an_export_that_would_pass_the_limit_sheds_old_moves_and_no_score(tab, monkeypatch):
    tab.take_in(export_of(700))
    monkeypatch.setattr(transfer, "MAX_BYTES", len(tab.export()) - 9000)
    other = tab.carried()
    assert all(other.summary(key) == tab.summary(key) for key in RULESETS)
    assert other.waiting() == tab.waiting()


def test_a_hundred_thousand_ordinary_games_fit_the_limit_with_all_their_moves():
    assert len(export_of(1000)) * 100 < transfer.MAX_BYTES


BAD_FILES = {
    "cut off": OLD_EXPORT[: len(OLD_EXPORT) // 2],
    "empty": b"",
    "not a valid JSON": b"name,score\nAnn,60\n",
    "not from Summit Solitaire": b'{"version": 1, "scores": []}',
    "not UTF-8": EXPORT.decode().encode("utf-16"),
    "nested more than 12 deep": b"[" * 500_000,
    "newer version": EXPORT.replace(b'"version":3', b'"version":4'),
    "list of games is damaged": b'{"app": "summit-solitaire", "version": 2, "attempts": 1}',
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_by_cause_and_changes_nothing(tab, cause):
    tab.play("mountain", 1, "ddd")
    before = tab.export()
    with pytest.raises(InputError, match=cause):
        tab.take_in(BAD_FILES[cause])
    assert tab.export() == before


def test_a_file_that_there_is_no_memory_for_is_refused_before_anything_changes(tab, monkeypatch):
    monkeypatch.setattr(transfer, "_MEMORY", 2**62 // len(EXPORT))
    with pytest.raises(InputError, match="memory"):
        tab.take_in(EXPORT)
    assert not list(tab.journal.history())


@settings(max_examples=120)
@given(st.sampled_from(EXPORTS), st.data())
def test_any_file_is_refused_or_only_adds(export, data):
    tab = Tab()
    tab.play("montana", 7, "s")
    before = tab.export()
    file = data.draw(st.binary() | st.just(None) | st.just(None))
    try:
        tab.take_in(file or json.dumps(mutated(data, json.loads(export))).encode())
    except InputError:
        assert tab.export() == before
    else:
        show_everything(tab := tab.again())
        assert (7, 1) in tab.waiting()
        assert not tab.journal.store.found_damage


@pytest.mark.parametrize("moves", [LINE[5:], [*LINE[5:9], "give up"]], ids=["won", "lost"])
def test_a_game_deleted_here_stays_deleted_though_it_has_gone_further_elsewhere(tab, moves):
    attempt = tab.play("mountain", NUMBER, LINE[:5])
    other = tab.carried()
    ended = other.carry_on(other.resume(NUMBER), [move for move in moves if move != "give up"])
    other.save(ended._replace(given_up=not ended.won))
    tab.journal.delete(attempt.id)
    added = tab.take_in(other)
    assert (added.finished, list(tab.journal.history())) == (0, [])
    transfer.restore(tab.journal, added.removed)
    assert tab.summary().total.played == 1
    other.journal.delete(attempt.id)
    assert (tab.take_in(other), tab.summary().total.played) == (Added(), 1)


def test_the_same_moves_with_help_and_without_are_two_games(tab):
    attempt = tab.play("mountain", NUMBER, LINE[:5])
    other = tab.carried()
    other.carry_on(other.resume(NUMBER), LINE[5:])
    tab.carry_on(attempt.helped(), LINE[5:])
    tab.take_in(other)
    assert tab.summary().total[:4] == (2, 1, 1, 0)


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [
        (b'"longest":1', b'"longest":-1'),
        (b'mountain":3', b'mountain":"3"'),
        (b'"rules":"montana', b'"rules":"montana.'),
    ],
)
def test_whatever_a_file_cannot_give_is_told(tab, sound, spoilt):
    assert tab.take_in(EXPORT.replace(sound, spoilt)).damaged


def test_the_same_moves_in_two_places_are_one_game_with_the_earlier_result(tab):
    attempt = tab.play("mountain", NUMBER, LINE[:5])
    other = tab.carried()
    first = other.carry_on(other.resume(NUMBER), LINE[5:]).first
    tab.carry_on(attempt, LINE[5:])
    other.take_in(tab)
    tab.take_in(other)
    assert [record.first for each in (tab, other) for record in each.journal.history()] == [
        first
    ] * 2
