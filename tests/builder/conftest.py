import pytest

from web.builder import cache


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SUMMIT_CACHE", str(tmp_path / "cache"))
    return cache.root()
