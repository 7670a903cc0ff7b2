import pygame
import pytest

from game.host.desktop import DesktopHost

from .player import Player


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DOWNLOAD_DIR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
def host(home, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    host = DesktopHost("mountain/617")
    yield host
    host.window.native.destroy()
    pygame.event.clear()
    pygame.mixer.quit()


@pytest.fixture
def player(host):
    player = Player(host)
    player.heard()
    return player
