"""Naming the season's functions for the sockets without importing them, so that launch loads only what it shows."""

from importlib import import_module
from typing import Any

from msgspec import Struct


class Hook(Struct, frozen=True):
    """Stands for a function, whose module is imported when it is first called."""

    path: str  # "module.function" below zcampaign.season

    def function(self) -> Any:
        module, _, name = self.path.rpartition(".")
        return getattr(import_module(f"{__package__}.{module}"), name)

    def __call__(self, *arguments: object) -> Any:
        return self.function()(*arguments)
