"""The clock for time played, alarms and messages."""

import time


class Clock:
    """Seconds that pass only while the table is in view, with no dialog over it."""

    def __init__(self) -> None:
        self._banked = 0.0
        self._since: float | None = time.monotonic()

    @property
    def now(self) -> float:
        return self._banked + (0 if self._since is None else time.monotonic() - self._since)

    @property
    def running(self) -> bool:
        return self._since is not None

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked = self.now
            self._since = time.monotonic() if running else None
