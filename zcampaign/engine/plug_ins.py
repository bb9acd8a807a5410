"""Finding the plug-ins. Each is imported on first use.

A plug-in has a package at the same path in the library and in each front end that it adds to. Each of those packages
has a `plug_in` module, whose `PLUG_IN` says what it puts in that layer's sockets.
"""

import importlib
from collections.abc import Iterable
from functools import cache
from typing import Any

from zcampaign.rulebook import companions
from zcampaign.rulebook.rules import Rules

LIBRARY = "zcampaign"
_FOLDER = "companions"


@cache
def installed() -> dict[str, str]:
    """The path of each one's package, by its id."""
    return {id: companions.package_of(id) for id in companions.shipped_ids()}


def rule_packages() -> list[str]:
    """Every package that holds plug-ins' rules."""
    return sorted({f"{LIBRARY}.{path.partition('.')[0]}" for path in installed().values()})


def switched_on(rules: Rules) -> list[str]:
    return list(rules.pack.companions)


def load(layer: str, ids: Iterable[str]) -> dict[str, Any]:
    """The `PLUG_IN` of each, by id. Ids come from campaign files, so one that is not installed imports nothing."""
    return {
        id: importlib.import_module(f"{layer}.{path}.plug_in").PLUG_IN for id in ids if (path := installed().get(id))
    }


def plugged_in(rules: Rules, layer: str) -> dict[str, Any]:
    """The `PLUG_IN` of each that is on."""
    return load(layer, switched_on(rules))


def has_rule(id: str, rule_module: str) -> bool:
    """Whether a rule in that module is the plug-in's. One in a package that plug-ins share counts as theirs all."""
    owners = [each for each, path in installed().items() if rule_module.startswith(f"{LIBRARY}.{path}.")]
    return id in owners if owners else rule_module.startswith(f"{LIBRARY}.{_FOLDER}.")
