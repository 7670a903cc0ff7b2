import asyncio

import pygame
import pytest

from game.ui import events
from game.ui.scene import Box, Byline

from ..sheets import NAMES
from .player import scene
from .sample_sheets import MENU


def kinds(told):
    """Events are tuples, so equality alone cannot tell a Quit from a Cancel."""
    return [type(event) for event in told]


def test_the_first_events_are_the_size_and_the_address(host):
    size = host.window.native.size
    assert asyncio.run(host.events(None)) == [events.Viewport(*size), events.Link("mountain/617")]


def test_waiting_ends_with_patience_or_with_input(player):
    assert asyncio.run(player.host.events(0.03)) == []
    pygame.time.set_timer(pygame.QUIT, 30, loops=1)
    assert kinds(asyncio.run(player.host.events(None))) == [events.Quit]


def test_the_store_is_in_the_data_folder(host, home):
    host.stores.local.write("summit:settings", "{}")
    assert [p.read_text() for p in (home / ".local/share/summit-solitaire").iterdir()] == ["{}"]


def test_the_mouse_presses_drags_and_releases(player):
    assert player.move((1, 1)) == [events.Drag(1, 1)]  # with no press, a hover
    told = player.down((5, 6)) + player.move((7, 8)) + player.up((9, 10))
    assert kinds(told) == [events.Press, events.Drag, events.Release]
    assert [event[:2] for event in told] == [(5, 6), (7, 8), (9, 10)]
    assert 0 < told[0].time <= told[2].time
    right = pygame.BUTTON_RIGHT
    assert [e.secondary for e in player.down((5, 6), right) + player.up((5, 6), right)] == [True]


def test_losing_the_focus_cancels_a_drag_and_regaining_it_rereads_the_store(player):
    player.down((5, 6))
    assert kinds(player.send(pygame.WINDOWFOCUSLOST)) == [events.Cancel]
    assert player.up((5, 6)) == []
    assert kinds(player.send(pygame.WINDOWFOCUSGAINED)) == [events.StorageChanged]


def test_minimising_hides_the_game(player):
    assert player.send(pygame.WINDOWMINIMIZED) == [events.Visibility(False)]
    assert player.send(pygame.WINDOWRESTORED) == [events.Visibility(True)]


@pytest.mark.parametrize(
    ("key", "mod", "name"),
    [
        ("return", 0, "enter"),
        ("Keypad Enter", pygame.KMOD_NUM, "enter"),
        ("space", 0, "space"),
        ("h", pygame.KMOD_CAPS, "h"),
        ("tab", pygame.KMOD_LSHIFT, "shift+tab"),
        ("s", pygame.KMOD_LALT, "alt+s"),
        ("z", pygame.KMOD_LGUI | pygame.KMOD_RSHIFT, "ctrl+shift+z"),
    ],
)
def test_keys_have_the_games_names(player, key, mod, name):
    assert [told.name for told in player.keys("left shift", key, mod=mod)] == [name]


def test_a_layout_without_latin_letters_has_the_american_ones(player):
    russian = player.send(pygame.KEYDOWN, key=ord("в"), scancode=pygame.KSCAN_D, mod=0)
    french = player.send(pygame.KEYDOWN, key=ord(","), scancode=pygame.KSCAN_M, mod=0)
    assert [key.name for key in russian + french] == ["d", ","]


def test_a_held_key_is_reported_as_held(player):
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_RETURN, pygame.K_RETURN):
        player.post(pygame.KEYDOWN, key=key, mod=0)
    assert [key.repeat for key in player.heard()] == [False, True, False, True]


def test_a_resize_is_reported_and_has_a_floor(player):
    assert player.resize(500, 600) == [events.Viewport(500, 600)]
    assert player.resize(10, 10) == [events.Viewport(320, 480)]


def test_a_dialog_is_never_drawn_on_the_games_surface(player):
    table = player.host.surface(player.host.window.viewport)
    table.fill("teal")
    bare = player.picture()
    player.host.show(MENU)
    assert player.picture() != bare
    player.host.show(None)
    assert player.picture() == bare == pygame.image.tobytes(table, "RGB")


@pytest.mark.parametrize("name", NAMES)
def test_a_players_name_stays_in_its_box(player, name):
    box = Box(40, 50, 70, 30)
    player.host.surface(player.host.window.viewport).fill("black")
    player.host.overlay(scene(Byline(name, box, 16, "#ffffff")))
    picture = player.screen().copy()
    picture.set_colorkey("black")
    inked = picture.get_bounding_rect()
    assert inked.w > 20 and pygame.Rect(box).contains(inked)


def test_the_mixer_starts_with_the_first_sound(host, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert not pygame.mixer.get_init()
    host.sound("win")
    assert pygame.mixer.get_busy()


def test_with_no_sound_device_the_game_is_silent(host, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    host.sound("win")
    assert not pygame.mixer.get_init()


def test_sharing_copies_the_line(player):
    player.host.share("Mountain 617: 64 points", "mountain/617")
    assert pygame.scrap.get_text() == "Mountain 617: 64 points\n#mountain/617"
    assert player.heard() == [events.Note("Copied to the clipboard.")]
