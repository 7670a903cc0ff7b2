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
from game.journal.transfer import Added

from ..known import loss, win
from .conftest import Tab
from .fuzzing import mutated, show_everything

WIN = NUMBER, LINE = win("mountain")
OLD_EXPORT = (Path(__file__).parent / "version-1/export.json").read_bytes()
EXPORT = (Path(__file__).parent / "version-2/export.json").read_bytes()


def carried(tab):
    other = Tab()
    other.take_in(tab)
    return other


def check_example(tab):
    """What the stored examples hold. Neither they nor this may change in any later release."""
    assert tab.summary().total[:4] == (72, 1, 0, 71)
    assert max(tab.highs(), key=lambda high: high.result.score).name == "Zoë <b>山"
    assert tab.summary("pyramid.three-pass").total.lost == 1
    assert sorted(tab.waiting()) == [(69, 1), (617, 3), (26151, 3)]
    assert tab.journal.settings.theme == "dark"


def test_a_version_2_store_opens_whole(tab):
    tab.stores.database.update(
        json.loads((Path(__file__).parent / "version-2/store.json").read_bytes())
    )
    check_example(tab.again())


@pytest.mark.parametrize(
    "data",
    [
        EXPORT,
        b"\xef\xbb\xbf" + EXPORT.replace(b"\n", b"\r\n"),
        json.dumps(json.loads(EXPORT), indent=2).encode(),
    ],
    ids=["as written", "by Notepad", "laid out again"],
)
def test_a_version_2_file_imports_whole_however_it_was_saved(tab, data):
    assert tab.take_in(data)[:3] == (73, 3, 0)
    check_example(tab.again())
    assert tab.take_in(data) == Added()


def test_an_export_in_a_clean_profile_exports_the_same(tab):
    tab.take_in(EXPORT)
    assert carried(tab).export() == tab.export()


def test_settings_that_are_chosen_here_stay(tab):
    tab.journal.choose(theme="light")
    tab.take_in(EXPORT)
    assert (tab.journal.settings.theme, tab.journal.settings.four_colour) == ("light", True)


def test_an_unplayed_deal_that_is_won_on_two_devices_is_two_wins(tab):
    unplayed = tab.play("mountain", NUMBER, [])
    tab.journal.seat(unplayed)
    other = carried(tab)
    for each, name in ((tab, "Ann"), (other, "Bo")):
        each.journal.choose(name=name)
        each.carry_on(unplayed, LINE)
    assert tab.take_in(other).finished == 1
    assert (tab.summary().total.won, {high.name for high in tab.highs()}) == (2, {"Ann", "Bo"})


def test_a_game_played_further_elsewhere_is_never_rolled_back(tab):
    attempt = tab.play("mountain", 1, "ddd")
    other = carried(tab)
    other.carry_on(other.resume(1), "d" * 37)
    tab.carry_on(attempt, "d")
    other.take_in(tab)
    assert (other.waiting(), tab.take_in(other).updated, tab.waiting()) == ([(1, 40)], 1, [(1, 40)])


def test_two_ways_from_one_position_both_stay_within_reach(tab):
    attempt = tab.play("pyramid", 617, ["KD"])
    other = carried(tab)
    other.carry_on(other.resume(617), "ddd")
    tab.carry_on(attempt, ["3D+TC"])
    tab.take_in(other)
    assert sorted(tab.waiting()) == [(617, 2), (617, 4)]


def test_a_slip_taken_back_in_a_carried_game_leaves_no_second_game(tab):
    tab.play("pyramid", 617, ["d", "KD"])
    other = carried(tab)
    other.carry_on(other.journal.save(other.resume(617).undo()), "dd")
    assert other.waiting() == [(617, 3)]


def test_a_short_game_does_not_displace_a_long_one(tab):
    tab.play("mountain", 1, "d" * 30)
    other = Tab()
    other.play("mountain", 2, "ddd")
    assert (tab.take_in(other), sorted(tab.waiting())) == (Added(unfinished=1), [(1, 30), (2, 3)])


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


def test_a_game_lost_elsewhere_and_won_here_unaided_is_one_fair_win(tab):
    assert LINE[0] == "d"
    tab.play("mountain", NUMBER, "d")
    other = carried(tab)
    other.carry_on(other.resume(NUMBER), loss("mountain", NUMBER)[1:])
    tab.take_in(other)
    tab.carry_on(tab.resume(NUMBER), LINE[1:])
    other.take_in(tab)
    assert tab.summary().total[:4] == other.summary().total[:4] == (1, 1, 0, 0)


def test_an_old_backup_rolls_no_game_back_and_hides_no_help(tab):
    attempt = tab.play("mountain", 1, "dd")
    backup = tab.export()
    tab.carry_on(attempt.helped(), "d" * 38)
    assert tab.take_in(backup) == Added()
    assert (tab.waiting(), tab.resume(1).assisted) == ([(1, 40)], True)


@pytest.mark.parametrize("removal", ["reset", "delete"])
def test_a_removal_elsewhere_removes_nothing_here_and_a_backup_undoes_one(tab, removal):
    tab.journal.choose(name="Ann")
    won = tab.play("mountain", *WIN)
    other = carried(tab)
    if removal == "reset":
        other.journal.reset_scores(RULESETS["mountain"])
    else:
        other.journal.delete(won.id)
    assert not other.highs()
    assert not carried(other).highs()
    tab.take_in(other)
    other.take_in(tab)
    assert [high.name for each in (tab, other) for high in each.again().highs()] == ["Ann", "Ann"]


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
    other = carried(tab)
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
    "newer version": EXPORT.replace(b'"version":2', b'"version":3'),
    "list of games is damaged": b'{"app": "summit-solitaire", "version": 2, "attempts": 1}',
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_by_cause_and_changes_nothing(tab, cause):
    tab.play("mountain", 1, "ddd")
    before = tab.stored()
    with pytest.raises(InputError, match=cause):
        tab.take_in(BAD_FILES[cause])
    assert tab.stored() == before


@settings(max_examples=120)
@given(st.sampled_from([OLD_EXPORT, EXPORT]), st.data())
def test_any_file_is_refused_or_only_adds(export, data):
    tab = Tab()
    tab.play("montana", 7, "s")
    before = tab.stored()
    file = data.draw(st.binary() | st.just(None) | st.just(None))
    try:
        tab.take_in(file or json.dumps(mutated(data, json.loads(export))).encode())
    except InputError:
        assert tab.stored() == before
    else:
        show_everything(tab := tab.again())
        assert (7, 1) in tab.waiting()
        assert not tab.journal.pages.found_damage
