"""What all the tests share: repeatable Hypothesis runs, and one build of the site."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site: the folder that SUMMIT_SITE names, or else one build for the whole run."""
    if ready := os.environ.get("SUMMIT_SITE"):
        return Path(ready).resolve()

    from filelock import FileLock  # here, so that the rules can be tested without the web extra

    from web.builder.site import build

    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build(shared / "site")
    return shared / "site"
