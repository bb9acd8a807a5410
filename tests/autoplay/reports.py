"""Finds every report by its signature, and reads it with ids picked at random."""

import importlib
import inspect
import pkgutil
from functools import cache

from msgspec import Struct, structs

import zcampaign
from zcampaign.campaign import models
from zcampaign.companions.shooting_at_zombies.difficulty import Aim, shooting
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.rulebook.companions import available

_NOT_REPORTS = ("on_next_night",)  # it changes the state that it is given
# Their views are reached as the window reaches them, from `characters_view`.
_ROLE_PLAY = ("zcampaign.companions.dza.", "zcampaign.companions.z_dayz.")


def _aim(p):
    if p.flag(0.7) or "shooting-at-zombies" not in p.pack.companions:
        return None
    chart = shooting(p.state.rules)
    chosen = map(p.one, (chart.weapons, chart.targets, chart.ranges))
    return Aim(p.id(models.Member), *chosen, p.flag(), p.flag(), p.flag())


# A report's arguments, by their names.
_ARGUMENTS = {
    "most": lambda p: 5,
    "on": lambda p: p.flag(0.8),
    "gang_id": lambda p: p.id(models.Gang),
    "member_id": lambda p: p.id(models.Member),
    "kit_id": lambda p: p.id(models.Kit),
    "vehicle_id": lambda p: p.id(models.Vehicle),
    "loan_id": lambda p: p.id(models.Loan),
    "scenario_id": lambda p: p.id(models.Scenario),
    "entry_id": lambda p: p.id(models.Entry),
    "zombie_pack_id": lambda p: p.id(models.ZombiePack),
    "track_id": lambda p: p.on_table("tracks").id,
    "number": lambda p: min(p.on_table("buildings").number, p.number(1, 3)),
    "companion_id": lambda p: p.one(available()),
    "grid": lambda p: p.one(["gangers", "weapons"]),
    "switch_id": lambda p: p.one(p.pack.switches),
    "table_id": lambda p: p.one(p.pack.tables),
    ("section", "entry_id"): lambda p: p.one(p.state.rules.changed),
}
_OPTIONAL = {"by_hand": lambda p: p.flag(), "picked": _aim}


@cache
def all_reports():
    """Each public function in a `reports` module that needs only those arguments. The others are parts of these."""
    reports = []
    for found in pkgutil.walk_packages(zcampaign.__path__, "zcampaign."):
        if "reports" in found.name.split(".") and not found.name.startswith(_ROLE_PLAY):
            for name, report in inspect.getmembers(importlib.import_module(found.name), inspect.isfunction):
                public = report.__module__ == found.name and not name.startswith("_")
                if public and name not in _NOT_REPORTS and _can_be_read(report):
                    reports.append(report)
    return reports


@cache
def parameters_of(function):
    return inspect.signature(function).parameters


def _needs(report):
    return tuple(each.name for each in parameters_of(report).values() if each.default is each.empty)


def _can_be_read(report):
    needs = _needs(report)
    return needs[:1] in (("state",), ("rules",)) and (needs[1:] in _ARGUMENTS or set(needs[1:]) <= _ARGUMENTS.keys())


def arguments_for(report, p):
    """By name. The first, which is the state or its rules, is left out."""
    needs = _needs(report)[1:]
    values = _ARGUMENTS[needs](p) if needs in _ARGUMENTS else [_ARGUMENTS[need](p) for need in needs]
    optional = {name: pick(p) for name, pick in _OPTIONAL.items() if name in parameters_of(report)}
    return dict(zip(needs, values, strict=True)) | optional


def view_of(state, report, arguments):
    """None if the report does not apply, as one about the table does not between games."""
    try:
        return report(state if _needs(report)[0] == "state" else state.rules, **arguments)
    except FileTrouble:
        raise
    except Refusal:
        return None


def parts_of(view, kind):
    """All of that type that are in a view, however deep."""
    found, left = [], [view]
    while left:
        if isinstance(part := left.pop(), kind):
            found.append(part)
        elif isinstance(part, Struct):
            left += structs.astuple(part)
        elif isinstance(part, (tuple, list)):
            left += part
        elif isinstance(part, dict):
            left += part.values()
    return found
