import pygame
import pytest

from game.ui.actions import Open
from game.ui.events import FileChosen, Note


@pytest.fixture
def downloads(home):
    (home / "Downloads").mkdir()
    (home / "Downloads/backup.json").write_bytes(b"0123456789")
    return home / "Downloads"


def test_an_export_never_overwrites(player, downloads):
    player.host.save_file("backup.json", "Zoë")
    assert player.heard() == [Note("Saved as ~/Downloads/backup (2).json")]
    assert (downloads / "backup (2).json").read_text(encoding="utf-8") == "Zoë"
    assert (downloads / "backup.json").read_bytes() == b"0123456789"


def test_a_failed_export_says_so(player, home):
    (home / "Downloads").write_text("a file is in the way")
    player.host.save_file("backup.json", "{}")
    assert player.heard()[0].text.startswith("Could not save in ~/Downloads")


def test_a_recent_file_can_be_picked_and_is_not_read_if_it_is_over_the_limit(player, downloads):
    player.host.choose_file(4)
    player.host.show(None)
    assert player.click(player.find(Open(str(downloads / "backup.json"))).centre) == [
        FileChosen(None)
    ]
    assert player.dialog is None


@pytest.mark.parametrize("path", ["backup.json", '"~/Downloads/backup.json" '])
def test_a_path_can_be_typed(player, downloads, path):
    player.host.choose_file(100)
    player.type(path)
    assert player.keys("return") == [FileChosen(b"0123456789")]


@pytest.mark.parametrize("path", ["", "absent.json", "~", "x" * 500])
def test_a_bad_path_is_explained_in_the_picker(player, path):
    player.host.choose_file(100)
    player.type(path)
    assert player.keys("return") == []
    assert player.dialog.has_error(player.dialog.focus)
    assert player.keys("escape") == []
    assert player.dialog is None


def test_a_file_can_be_dropped(player, downloads):
    dropped = str(downloads / "backup.json")
    assert player.send(pygame.DROPFILE, file=dropped) == [FileChosen(b"0123456789")]
    assert "no file" in player.send(pygame.DROPFILE, file=str(downloads))[0].text
    player.host.choose_file(2)
    assert player.send(pygame.DROPFILE, file=dropped) == [FileChosen(None)]
    assert player.dialog is None
