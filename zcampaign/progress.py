"""How a long job reports its progress, and is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], object]  # is told how much is done, from 0 to 1, and may raise CancelledError


def unheard(share: float) -> None:
    """The default, which does nothing."""
