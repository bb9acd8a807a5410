"""Keeping the laptop and its screen awake during a game."""

from threading import Event, Thread


class Awake:
    def __init__(self) -> None:
        self._release: Event | None = None

    def keep(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = Event()
            # In a thread, since asking the system can take a second.
            Thread(target=_hold, args=(self._release,), daemon=True).start()
        elif not wanted and self._release:
            self._release.set()
            self._release = None


def _hold(release: Event) -> None:
    from wakepy import keep  # slow to import

    with keep.presenting(on_fail="pass"):
        release.wait()
