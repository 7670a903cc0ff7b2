"""Two monkeys: one means each move and has bad habits, and the other means nothing at all."""

import random

from playwright.sync_api import expect

from game.core.cards import numbered
from game.core.settings import Settings
from game.games.catalogue import GAMES
from game.ui.scene import Box

from ..habits import any_move, fidget, hurry, make
from .fingers import Fingers
from .player import PHONE, Player

KEYS = (
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Space", "Enter", "Escape"),
    *("Control+z", "Control+z", "Control+y", "Alt+s", "d", "h"),
)
SIZES = ((390, 700), (700, 390), (320, 568), (600, 600))
# Each of these would start something that goes on by itself, or leave the page.
AVOIDED = "demo export import share choose:timer".split()

FRESH_DRAWING = """pyodide.runPython(`
import gc, pygame
from game.play.app import App
from game.view.painter import Painter
gc.unfreeze()
app = next(found for found in gc.get_objects() if isinstance(found, App))
screen = app.stage.host._picture._screen
fresh, painter = pygame.Surface(screen.size, 0, screen), Painter()
painter.show(app.scene, [], fresh, 1, 0)
painter.paint(0)
painter.paint(0)  # the landscape comes with the second frame
pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(screen, "RGB")`)"""
CHOICES = """(avoided) => [...document.querySelectorAll("dialog[open] [data-answer]:enabled")]
    .map((button) => button.dataset.answer).filter((action) => !avoided.includes(action))"""
PRESS = """(action) => document.querySelector(`dialog[open] [data-answer="${action}"]`)?.click()"""


def shown(game, state):
    places = game.table.lay_out(state, Box(0, 0, 390, 700), Settings()).places
    return {place.name: place.card and str(place.card) for place in places}


def test_no_gesture_makes_more_than_the_move_that_it_meant(visit):
    player = Player(visit("mountain/1", reduced_motion="reduce", **PHONE))
    hand, rng = Fingers(player), random.Random(617)

    def check(done):
        expected = {place: card for place, card in shown(game, state).items() if card}
        assert (player.cards, player.dialog.count()) == (expected, 0), done
        assert player.page.locator("#table [aria-pressed]").count() == 0, done

    for game in GAMES.values():
        player.open(f"{game.id}/617")
        state = game.original.start(numbered(617))
        for _ in range(12):
            check(fidget(hand, list(shown(game, state)), rng))
            move = any_move(state, rng)
            if rng.random() < 0.25:
                done = hurry(hand, game, state, move)
                state = state.after(done)
            else:
                done = make(hand, game, state, move, rng)
                state = state.play(move)
            check(done)


def test_random_inputs_cause_no_error_and_leave_a_true_picture(visit):
    rng, size = random.Random(617), SIZES[0]
    page = visit("mountain/617", viewport={"width": size[0], "height": size[1]}, has_touch=True)
    player = Player(page)
    hand, tables = Fingers(player), set()

    def point():
        return rng.uniform(0, size[0] - 1), rng.uniform(0, size[1] - 1)

    for step in range(1, 1001):
        roll = rng.random()
        if choices := page.evaluate(CHOICES, AVOIDED):
            page.evaluate(PRESS, rng.choice(choices))
        elif step % 125 == 0:
            player.open(f"{rng.choice(['mountain', 'montana', 'pyramid'])}/{rng.randint(1, 999)}")
        elif roll < 0.02:
            size = rng.choice(SIZES)
            page.set_viewport_size({"width": size[0], "height": size[1]})
        elif roll < 0.07:
            page.mouse.move(*point())
            page.mouse.down()
            page.mouse.move(*point())
            page.mouse.up()
        elif roll < 0.10:
            rng.choice([hand.overlap, hand.pinch])(point(), point())
        elif roll < 0.15:
            hand.tap(point(), times=2)
        elif roll < 0.45:
            page.touchscreen.tap(*point())
        else:
            player.keys(rng.choice(KEYS))

        if step % 20 == 0:
            tables.add(str(player.cards))
        if step % 500 == 0:
            player.keys("Escape", "Escape", "Escape")
            expect(player.dialog).to_have_count(0)
            player.picture()
            assert page.evaluate(FRESH_DRAWING), f"after {step} inputs"
    assert len(tables) > 20
