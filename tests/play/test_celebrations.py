"""Each game's win, frame by frame."""

import pygame
import pytest

from game.games.catalogue import GAMES
from game.ui.events import Viewport
from game.ui.scene import Art, Box, Celebration, Ribbon
from game.view.looks import Looks
from game.view.painter import Painter

from ..known import win

PHONE = (390, 844)


@pytest.fixture
def won(sit):
    def celebrating(game, size=PHONE, **settings):
        number, line = win(game)
        seat = sit(f"{game}/{number}")
        seat.stage.journal.choose(name="Zoë", **settings)
        seat.app.handle(Viewport(*size))
        return seat.rush(line).app.scene

    return celebrating


def film(scene, seconds, size=PHONE):
    """The picture at each twentieth of a second. It is one surface, painted again and again."""
    surface, painter = pygame.Surface(size, depth=32), Painter()
    painter.show(scene, [], surface, 1, 0)
    painter.paint(0)  # The landscape comes with the second frame.
    for frame in range(round(20 * seconds)):
        painter.paint(frame / 20)
        yield surface


def first_changes(scene, seconds, points, size=PHONE):
    """For each point, the first frame in which it has changed."""
    frames = [[frame.get_at(at) for at in points] for frame in film(scene, seconds, size)]
    histories = zip(*frames, strict=True)
    return [next(n for n, seen in enumerate(each) if seen != each[0]) for each in histories]


def test_light_climbs_the_mountain_level_by_level_and_then_breaks_out_by_the_flag(won):
    scene = won("mountain")
    flag = next(box for look, box in scene.under if look == Art("flag"))
    cards = (scene.control(f"{level}.1").box for level in range(1, 8))
    points = [(card.x + 4, card.y + 12) for card in cards] + [(flag.centre[0] - 18, flag.y + 20)]
    *levels, rays = first_changes(scene, 1.5, points)
    assert (levels, rays >= levels[-1]) == (sorted(set(levels)), True)


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1]])
def test_montanas_ribbons_bow_in_turn_even_where_runs_are_not_marked(won, size):
    scene = won("montana", size, mark_gaps=False)
    heads = [box for look, box in scene.under if isinstance(look, Ribbon) and look.first]
    changes = first_changes(scene, 3, [(box.x + 16, box.y + 6) for box in heads], size)
    assert (len(changes), changes) == (4, sorted(set(changes)))


@pytest.mark.parametrize("game", GAMES)
def test_with_reduced_motion_a_win_is_one_still_picture_unlike_the_plain_table(won, game):
    scene = won(game, reduced_motion=True)
    stills = {pygame.image.tobytes(frame, "RGB") for frame in film(scene, 0.3)}
    (plain,) = (
        pygame.image.tobytes(f, "RGB") for f in film(scene._replace(celebration=None), 0.05)
    )
    assert (len(stills), plain in stills) == (1, False)


@pytest.mark.parametrize(("game", "moves"), [("mountain", 25), ("montana", 40), ("pyramid", 9)])
def test_a_record_or_a_goal_short_of_a_win_can_be_celebrated(sit, game, moves):
    (number, line), table = win(game), GAMES[game].table
    seat = sit(f"{game}/{number}").rush(line[:moves])
    party = Celebration(table.celebration, table.rows(seat.mode.state), Box(0, 100, 390, 600))
    frames = film(seat.app.scene._replace(celebration=party), 0.5)
    assert len({pygame.image.tobytes(frame, "RGB") for frame in frames}) > 5


def test_the_results_panel_is_whole_though_no_picture_of_it_is_large(won):
    panel = max(won("pyramid").over, key=lambda sprite: sprite.box.area)
    looks, pictures = Looks(3), [pygame.Surface((1170, 1000), depth=32) for _ in range(2)]
    strips = looks.stamps([panel])
    pictures[0].fblits(strips)
    pictures[1].fblits([looks.stamp(*panel)])
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 1
    assert all(4 * strip.width * strip.height < 1e6 for strip, _ in strips)
