import ast
from statistics import fmean

import pytest

from tools.fit.__main__ import main
from tools.fit.climber import Climber
from tools.fit.fits import FITS

from ..known import start, win


@pytest.fixture
def fit(name):
    """Fitting changes the game's own modules, so they are put back afterwards."""
    made = FITS[name]()
    yield made
    made.weights.install(made.weights.shipped)


def near_wins(game, moves_left, count):
    wins = (win(game, nth) for nth in range(count))
    return [start(game, number).after(line[:-moves_left]) for number, line in wins]


def mean_score(fit, values, starts):
    fit.weights.install(values)
    return fmean(map(fit.score, starts))


def test_the_climber_finds_the_top_of_a_hill():
    climber = Climber([0, 0], [1, 100], caution=0.01)
    for _ in range(200):
        x, y = climber.values
        climber.step({0: 3 - x, 1: -500 - y})
    assert climber.values == pytest.approx([3, -500], rel=0.01)


@pytest.mark.parametrize("name", FITS)
def test_weights_are_written_back_with_nothing_else_changed(fit, name):
    weights, source = fit.weights, fit.weights.path.read_text("utf-8")
    shipped = weights.source_with(weights.shipped)
    assert shipped.count("#") == source.count("#")
    assert len(ast.parse(shipped).body) == len(ast.parse(source).body)
    doubled = [2 * value for value in weights.shipped]
    weights.install(doubled)
    assert FITS[name]().weights.shipped == pytest.approx(doubled)


@pytest.mark.parametrize(
    ("name", "moves_left", "nodes"), [("mountain-solver", 35, 250), ("montana-solver", 35, 150)]
)
def test_a_heuristic_is_learnt_from_nothing(fit, moves_left, nodes):
    starts = near_wins(fit.rules.game, moves_left, 50)
    nothing = [0] * len(fit.weights.shipped)
    learnt = fit._replace(nodes=800).fit(nothing, [starts[:15], starts[15:30]])
    judge = fit._replace(nodes=nodes)
    assert mean_score(judge, learnt, starts[30:]) > mean_score(judge, nothing, starts[30:]) + 0.1


@pytest.mark.parametrize(
    ("name", "spoilt_by", "steps", "batch"),
    [
        ("mountain-playout", -0.3, 20, 10),
        ("pyramid-playout", -0.3, 20, 25),
        ("montana-plan", -0.3, 12, 3),
    ],
)
def test_trials_improve_spoilt_weights(fit, spoilt_by, steps, batch):
    def starts(step, count):
        return [start(fit.rules.game, 104_729 * (step * batch + n + 1)) for n in range(count)]

    spoilt = [spoilt_by * value for value in fit.weights.shipped]
    fitted = fit.fit(spoilt, (starts(step, batch) for step in range(steps)))
    judged = starts(steps, 5 * batch)
    assert mean_score(fit, fitted, judged) > mean_score(fit, spoilt, judged)


@pytest.mark.parametrize("name", ["montana-burden"])
def test_trials_mend_a_forecast_that_is_too_gloomy(fit):
    starts = [state.play("s") for state in near_wins("montana", 12, 16)]
    spoilt = [min(400, 4 * value) for value in fit.weights.shipped]
    fitted = fit.fit(spoilt, [starts[:8]] * 30)
    assert mean_score(fit, fitted, starts[8:]) > mean_score(fit, spoilt, starts[8:])


@pytest.mark.parametrize("name", ["mountain-draw-bonus"])
def test_the_draw_bonus_is_tried_on_the_guide_itself(fit):
    """It is worth a fraction of a point, so a gain takes hundreds of games to show."""
    starts = near_wins("mountain", 16, 3)
    shipped = fit.weights.shipped
    fitted = fit.fit(shipped, [starts])
    assert mean_score(fit, fitted, starts) > mean_score(fit, [50, *shipped[1:]], starts)


@pytest.mark.parametrize("name", ["pyramid-playout"])
def test_the_command_saves_only_when_asked(fit, name, tmp_path, monkeypatch, capsys):
    fit.weights.path = tmp_path / "playout.py"
    monkeypatch.setitem(FITS, name, lambda: fit._replace(batch=10))
    main([name, "--steps", "3", "--judge", "5"])
    assert "cards removed" in capsys.readouterr().out and not fit.weights.path.exists()
    main([name, "--steps", "3", "--judge", "5", "--write"])
    written = fit.weights.path.read_text("utf-8")
    assert "def score" in written and written != fit.weights.source_with(fit.weights.shipped)
