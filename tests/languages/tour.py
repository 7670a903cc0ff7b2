"""Takes a game through everything that its table can say. It also runs inside the page."""

from game.core.cards import LAST_DEAL
from game.games.catalogue import RULESETS
from game.play.actions import perform
from game.search.guide import Advice
from game.ui.actions import Do
from game.ui.events import Activate, Installation, Link
from game.ui.screens import Lesson, Review


def tour(app, reason=""):
    """Stops at each screen, once it has been drawn, and names it. One hint gives this reason."""
    app.stage.journal.choose(warned=True, sound=False, reduced_motion=True)
    for key in RULESETS:
        for name in _screens(app, key, reason):
            app.handle(Installation(offline=True))  # any event, to have the scene made again
            app.frame()
            yield f"{key}: {name}"


def _screens(app, key, reason):
    def ask(action):
        perform(app.stage, app.mode, action)
        app.handle(Installation(offline=True))
        while app.mode.thinking:
            app.mode.thinking.advance()

    app.handle(Link(f"{key}/{LAST_DEAL}"))
    ask(Do.REPLAY)
    yield "dealt"
    app.mode.play(app.mode.state.legal[0])
    refused = [place.name for place in app.scene.places if not place.in_play]
    for name in (refused[0], "2.1"):
        app.handle(Activate(name))
        yield f"a tap on {name}"
    ask(Do.HINT)
    yield "hint"
    app.mode._advised(Advice(app.mode.state.legal[-1], reason))
    yield "another hint"
    app.mode.demonstrate()
    yield "demo"
    ask(Lesson(key))
    while app.mode.suggested:
        yield f"lesson, before {app.mode.suggested}"
        app.mode.play(app.mode.suggested)
    yield "lesson's end"
    ask(Do.STOP)
    app.mode.give_up()
    yield "given up"
    ask(Review(app.mode.attempt.id))
    yield "review"
    ask(Do.PLAY_ON)
    yield "practice"
