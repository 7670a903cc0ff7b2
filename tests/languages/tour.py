"""Takes a game through everything that its table can say. It also runs inside the page."""

from game.core.cards import LAST_DEAL
from game.games.catalogue import RULESETS
from game.play.actions import perform
from game.ui.actions import Do
from game.ui.events import Activate, Installation, Link


def tour(app, reason=""):
    """Stops at each screen, once it has been drawn, and names it. One hint gives this reason."""
    app.stage.journal.choose(warned=True, sound=False, reduced_motion=True)
    for key in RULESETS:
        for name in _screens(app, key, reason):
            app.handle(Installation(offline=True))  # any event, to have the scene made again
            app.frame()
            yield f"{key}: {name}"


def _screens(app, key, reason):
    stage = app.stage

    def ask(action):
        perform(stage, action)
        while stage.mode.thinking:
            stage.mode.thinking.advance()

    app.handle(Link(f"{key}/{LAST_DEAL}"))
    ask(Do.REPLAY)
    yield "dealt"
    stage.mode.play(stage.mode.state.legal[0])
    refused = [place.name for place in app.scene.places if not place.in_play]
    for name in (refused[0], "2.1"):
        app.handle(Activate(name))
        yield f"a tap on {name}"
    ask(Do.HINT)
    yield "hint"
    stage.mode.suggest(stage.mode.state.legal[-1], reason)
    yield "another hint"
    perform(stage, Do.DEMO)
    yield "demo"
    ask(Do.LESSON)
    while stage.mode.suggested:
        yield f"lesson, before {stage.mode.suggested}"
        stage.mode.play(stage.mode.suggested)
    yield "lesson's end"
    stage.hand_back().give_up()
    yield "given up"
    perform(stage, Do.REVIEW)
    perform(stage, Do.TABLE)
    yield "review"
