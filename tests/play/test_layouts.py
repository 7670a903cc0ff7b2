"""Every table fits every screen."""

from itertools import combinations

import pygame
import pytest

from game.games.catalogue import GAMES, RULESETS
from game.ui.events import Viewport
from game.ui.scene import Box
from game.view import backdrop
from game.view.deck import PAPER
from game.view.looks import Looks
from game.view.painter import Painter

DEVICES = (320, 568), (360, 640), (390, 844), (820, 1180), (1280, 800), (3840, 2160)
SCREENS = [
    *(Viewport(width, height) for width, height in DEVICES),
    *(Viewport(height, width) for width, height in DEVICES),
    *(Viewport(*size) for size in ((568, 232), (640, 280), (667, 315), (844, 260))),
    *(Viewport(width, height) for width in range(480, 1100, 90) for height in (400, 560, 700)),
    *(Viewport(*size, text_scale=1.5) for size in ((390, 844), (844, 390), (1280, 800))),
    Viewport(390, 844, insets=(47, 0, 34, 0)),
    Viewport(844, 390, insets=(0, 0, 21, 47)),
    Viewport(844, 390, insets=(0, 47, 21, 0)),
]
ZOOMED = [Viewport(*size) for size in ((320, 200), (320, 256), (427, 213), (480, 300), (320, 330))]


def scenes(seat, screens=SCREENS, **settings):
    seat.stage.journal.choose(**settings)
    for viewport in screens:
        seat.app.handle(viewport)
        yield viewport, seat.app.scene


@pytest.mark.parametrize(
    ("settings", "played"),
    [({"big_cards": False}, 0), ({"left_handed": True, "big_cards": True}, 30)],
)
@pytest.mark.parametrize("key", RULESETS)
def test_everything_is_large_enough_clear_of_notches_and_takes_its_own_taps(
    sit, key, settings, played
):
    seat = sit(f"{key}/617")
    for _ in range(played):
        if legal := seat.mode.state.legal:
            seat.mode.play(legal[-1])
    for viewport, scene in scenes(seat, **settings):
        top, right, bottom, left = viewport.insets
        safe = Box(left, top, viewport.width - left - right, viewport.height - top - bottom)
        controls = (*scene.places, *scene.buttons)
        for box in (*(c.whole for c in controls), *(p.box for p in scene.pieces if p.shown)):
            assert safe.overlap(box) == pytest.approx(box.w * box.h), viewport
        tray = key == "mountain.open" and viewport.height < 280  # which leaves the rows less height
        assert min(min(place.box[2:]) for place in scene.places) >= (20 if tray else 24), viewport
        assert min(min(button.box[2:]) for button in scene.buttons) >= 44 - 1e-9, viewport
        for one, other in combinations(controls, 2):
            assert one.box.overlap(other.box) < 0.01, (viewport, one.name, other.name)
        assert all(scene.control_at(*c.box.centre) == c for c in controls), viewport


@pytest.mark.parametrize("address", [*RULESETS, *(f"{game}/puzzle" for game in GAMES)])
def test_in_a_zoomed_window_the_bars_give_way_and_the_cards_keep_their_shape(sit, address):
    for viewport, scene in scenes(sit(f"{address}/1"), ZOOMED):
        window, controls = Box(0, 0, *viewport[:2]), (*scene.places, *scene.buttons)
        assert scene.card.w >= 17, viewport
        assert 1.2 <= scene.card.h / scene.card.w <= 2.2, viewport
        for place in scene.places:  # The index is in the top 40% of a card.
            assert place.box.h >= 0.4 * place.whole.h, (viewport, place.name)
        assert min(min(button.box[2:]) for button in scene.buttons) >= 24, viewport
        for control in controls:
            assert window.overlap(control.whole) == pytest.approx(control.whole.area), viewport
            assert scene.control_at(*control.box.centre) == control, viewport


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("key", ["montana", "mountain", "pyramid.three-pass"])
def test_a_near_miss_of_a_card_neither_shuffles_draws_nor_takes_help(sit, key, left_handed):
    costly = {"shuffle", "draw", "hint", "undo", "redo", *(["stock"] if key == "mountain" else [])}
    screens = [Viewport(390, 664), *SCREENS]
    for viewport, scene in scenes(sit(f"{key}/1"), screens, left_handed=left_handed):
        controls = (*scene.places, *scene.buttons)
        for place in (place for place in scene.places if place.name not in costly):
            near = place.whole.inset(-9, -9)
            hit = [c.name for c in controls if c.name in costly and near.overlap(c.box)]
            assert not hit, (viewport, place.name)


@pytest.mark.parametrize("game", GAMES)
def test_the_table_uses_the_screen(sit, game):
    for viewport, scene in scenes(sit(f"{game}/1")):
        boxes = [place.whole for place in scene.places]
        across = (max(b.right for b in boxes) - min(b.x for b in boxes)) / viewport.width
        down = (max(b.bottom for b in boxes) - min(b.y for b in boxes)) / viewport.height
        assert max(across, down) > 0.75, viewport
        assert min(across, down) > 0.45, viewport


@pytest.mark.parametrize("key", ["mountain", "pyramid", "pyramid.three-pass"])
def test_the_waste_stands_apart_from_the_rows(sit, key):
    for viewport, scene in scenes(sit(f"{key}/1")):
        waste = scene.control("waste").box
        rows = [place.whole for place in scene.places if place.picture]
        base = max(box.y for box in rows)
        assert waste.bottom < base or waste.y > base + rows[0].h, viewport
        around = waste.inset(-0.4 * rows[0].w, 0)
        assert not any(around.overlap(box) for box in rows), viewport


def test_mountains_stock_is_as_large_as_pyramids(sit):
    mountain, pyramid = (scenes(sit(f"{game}/1")) for game in ("mountain", "pyramid"))
    for (viewport, one), (_, other) in zip(mountain, pyramid, strict=True):
        stock, least = one.control("stock").box, other.control("stock").box
        assert stock.w * stock.h >= least.w * least.h - 0.01, viewport


@pytest.mark.parametrize("left_handed", [False, True])
def test_no_button_sits_on_a_camel(sit, left_handed):
    seat = sit("pyramid/1")
    seat.stage.journal.choose(left_handed=left_handed)
    for size in (*DEVICES[:-1], (375, 667), (430, 932), (844, 390), (1180, 820)):
        seat.app.handle(Viewport(*size))
        land = pygame.Surface(size, depth=32)
        backdrop.paint(land, "pyramid", dark=False)
        camels = pygame.mask.from_threshold(land, "#4c2148", (1, 1, 1))
        box = pygame.Rect(seat.app.scene.control("waste-viewer").box)
        assert camels.count() > 50
        assert not camels.overlap(pygame.Mask(box.size, fill=True), box.topleft), size


def test_felt_takes_the_place_of_every_landscape(sit):
    for game in GAMES:
        seat = sit(f"{game}/1")
        seat.stage.journal.choose(felt=True)
        seat.send(Viewport(390, 844), Viewport(390, 844))
        table = seat.host.window.table
        edge = [table.get_at((0, y)) for y in range(0, 844, 20)]
        assert all(colour.g > max(colour.r, colour.b) for colour in edge)


def test_left_handed_play_moves_the_stock_and_toolbar_but_not_montanas_order(sit):
    def xs(seat, left_handed, *names):
        seat.stage.journal.choose(left_handed=left_handed)
        seat.app.handle(Viewport(844, 390))
        return [seat.centre(name)[0] for name in names]

    seat = sit("pyramid/1")
    assert min(xs(seat, False, "stock", "undo")) > 422 > max(xs(seat, True, "stock", "undo"))
    first, last = xs(sit("montana/1"), True, "1.1", "1.13")
    assert first < last


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(0, 0), (1, 900), (900, 60), (150, 150)])
def test_a_screen_too_small_to_play_on_does_no_harm(sit, game, size):
    seat = sit(f"{game}/1")
    before = seat.app.scene.places
    seat.send(Viewport(*size))
    seat.wait(1)
    seat.send(Viewport(390, 844))
    assert seat.app.scene.places == before


def test_the_first_picture_has_the_cards_and_the_next_adds_the_land(sit):
    scene, painter = sit("pyramid/1").app.scene, Painter()
    surface, land = (pygame.Surface((390, 844), depth=32) for _ in range(2))
    backdrop.paint(land, "pyramid", dark=False)
    card, ground = scene.control("7.4").box, (20, 740)
    paper = round(card.x + 4), round(card.centre[1])
    painter.show(scene, [], surface, 1, 0)
    assert (painter.paint(0), painter.busy) == (surface.get_rect(), True)
    assert surface.get_at(paper) == pygame.Color(PAPER)
    assert surface.get_at(ground) not in (land.get_at(ground), pygame.Color("black"))
    assert (painter.paint(0), painter.busy) == (surface.get_rect(), False)
    assert surface.get_at(ground) == land.get_at(ground)


def test_a_covered_card_darkens_towards_the_row_in_front(sit):
    covered = next(piece.look for piece in sit("pyramid/1").app.scene.pieces if piece.shown)
    shaded, free = (
        Looks(1).master(look, (50, 70)) for look in (covered, covered._replace(mark=""))
    )
    top, foot = (shaded.get_at((3, y)).g / free.get_at((3, y)).g for y in (8, 50))
    assert 1 > top > 0.85 > 0.65 > foot
