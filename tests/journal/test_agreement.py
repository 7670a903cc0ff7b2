"""Three devices stay open, play on each other's games and swap files. In the end they agree."""

import random

import pytest

from game.journal.records import attempt_of

from ..known import win
from .conftest import Tab

NUMBER, LINE = win("pyramid")


def act(rng, tab, clock):
    games = list(tab.journal.history())
    if not games or rng.random() < 0.03:
        tab.play("pyramid", NUMBER, LINE[:1])
        return
    attempt = attempt_of(rng.choice(games))
    if rng.random() < 0.1:
        clock.seconds += rng.choice([-1, 1]) * 10**5
    elif attempt.first:
        rng.choice(
            [
                lambda: tab.practise(
                    attempt, 0, LINE[: rng.choice([2, 5, 99])], rng.random() < 0.5
                ),
                lambda: tab.journal.rename(attempt.id, rng.choice(["Ann", "Bo"])),
                lambda: tab.journal.note_turning_point(attempt.id, 0),
            ]
        )()
    else:
        changes = [attempt.play(rng.choice(attempt.state.legal)), attempt._replace(given_up=True)]
        changes += [attempt.helped(), attempt._replace(millis=attempt.millis + 500)]
        changes += [attempt.undo()] * 2 if attempt.cursor else []
        if attempt.played == tuple(LINE[: attempt.cursor]):
            for move in LINE[attempt.cursor :][: rng.choice([1, 1, 2, 99])]:
                attempt = attempt.play(move)
            changes += [attempt] * 4
        tab.save(rng.choice(changes))


def results(tab):
    """A game that ended alike on two devices takes the earlier one's time, so that is left out."""
    return {(r.moves, r.first.end, r.first.assisted) for r in tab.journal.history() if r.first}


def contents(tab):
    """Two devices may number a game's forks differently."""
    games = (record._replace(id="", versions=()) for record in tab.journal.history())
    summary = tab.summary("pyramid")
    return sorted(map(repr, games)), summary.total, summary.streak, tab.highs("pyramid")


@pytest.mark.parametrize("seed", range(12))
def test_no_result_changes_and_devices_that_have_exchanged_everything_agree(seed, clock):
    rng, tabs, files = random.Random(seed), [Tab() for _ in range(3)], []
    for _ in range(60):
        before = results(tab := rng.choice(tabs))
        if rng.random() < 0.3:
            files.append(rng.choice(tabs).export())
            tab.take_in(rng.choice(files[-3:]))
        else:
            act(rng, tab, clock)
        assert results(tab) >= before
    files, everything = [tab.export() for tab in tabs], set().union(*map(results, tabs))
    for tab in tabs[1:]:
        tabs[0].take_in(tab)
    for tab in tabs[1:]:
        tab.take_in(tabs[0])
    assert contents(tabs[0]) == contents(tabs[1]) == contents(tabs[2])
    assert results(tabs[0]) == everything
    before = contents(tabs[0])
    for file in files:
        tabs[0].take_in(file)
    assert contents(tabs[0]) == before
