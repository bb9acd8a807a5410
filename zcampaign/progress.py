"""How long work tells of its progress, and is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], object]  # hears how much is done, from 0 to 1, and may raise CancelledError


def unheard(share: float) -> None:
    """For when nobody is watching."""
