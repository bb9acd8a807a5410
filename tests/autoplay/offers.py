"""Finds every offer that a campaign makes, by reading each report with ids picked at random."""

import importlib
import inspect
import pkgutil
from contextlib import suppress
from functools import cache

from msgspec import Struct, structs
from sqlalchemy import select

import zcampaign
from zcampaign.campaign import models
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.rulebook.companions import available
from zcampaign.service import Offer


class NothingToPick(Exception):
    pass


class Picker:
    """Picks from what the campaign holds."""

    def __init__(self, state, random):
        self.state, self.random, self.pack = state, random, state.rules.pack

    def one(self, things):
        if not (things := list(things)):
            raise NothingToPick
        return self.random.choice(things)

    def some(self, things, most=2):
        things = list(things)
        return tuple(self.random.sample(things, self.random.randint(0, min(most, len(things)))))

    def id(self, model, *where):
        return self.one(self.state.session.scalars(select(model.id).where(*where).order_by(model.id)))

    def number(self, low, high):
        return self.random.randint(low, high)

    def flag(self, chance=0.5):
        return self.random.random() < chance

    def item(self, *kinds):
        return self.one(self.state.rules.catalogue(*kinds) if kinds else self.pack.items)

    def on_table(self, part):
        return self.one(getattr(self.state.game_under_way, part, ()))


_NOT_REPORTS = ("on_next_night",)  # it changes the state that it is given
# A report's arguments, by their names.
_ARGUMENTS = {
    "state": lambda p: p.state,
    "rules": lambda p: p.state.rules,
    "most": lambda p: 5,
    "on": lambda p: p.flag(0.8),
    "gang_id": lambda p: p.id(models.Gang),
    "member_id": lambda p: p.id(models.Member),
    "kit_id": lambda p: p.id(models.Kit),
    "vehicle_id": lambda p: p.id(models.Vehicle),
    "loan_id": lambda p: p.id(models.Loan),
    "scenario_id": lambda p: p.id(models.Scenario),
    "entry_id": lambda p: p.id(models.Entry),
    "track_id": lambda p: p.on_table("tracks").id,
    "number": lambda p: min(p.on_table("buildings").number, p.number(1, 3)),
    "companion_id": lambda p: p.one(available()),
    "grid": lambda p: p.one(["gangers", "weapons"]),
    "switch_id": lambda p: p.one(p.pack.switches),
    "table_id": lambda p: p.one(p.pack.tables),
    ("section", "entry_id"): lambda p: p.one(p.state.rules.changed),
}


@cache
def all_reports():
    """Each public function in a `reports` module that needs only those arguments. The others are parts of these."""
    reports = []
    for found in pkgutil.walk_packages(zcampaign.__path__, "zcampaign."):
        if "reports" in found.name.split("."):
            for name, report in inspect.getmembers(importlib.import_module(found.name), inspect.isfunction):
                needs = _needs(report)
                can_be_read = needs and (needs[1:] in _ARGUMENTS or set(needs) <= _ARGUMENTS.keys())
                if (
                    report.__module__ == found.name
                    and not name.startswith("_")
                    and can_be_read
                    and name not in _NOT_REPORTS
                ):
                    reports.append(report)
    return reports


@cache
def _needs(report):
    return tuple(each.name for each in inspect.signature(report).parameters.values() if each.default is each.empty)


def arguments_for(report, picker):
    """All but the first, which is the state or its rules."""
    needs = _needs(report)[1:]
    return _ARGUMENTS[needs](picker) if needs in _ARGUMENTS else tuple(_ARGUMENTS[need](picker) for need in needs)


def view_of(state, report, arguments):
    """None if the report does not apply, as one about the table does not between games."""
    try:
        return report(state if _needs(report)[0] == "state" else state.rules, *arguments)
    except FileTrouble:
        raise
    except Refusal:
        return None


def any_view(state, report, random):
    with suppress(NothingToPick):
        return view_of(state, report, arguments_for(report, Picker(state, random)))


def offers_in(view):
    if isinstance(view, Offer):
        yield view
    elif isinstance(view, Struct | dict | list | tuple):
        parts = structs.astuple(view) if isinstance(view, Struct) else view.values() if isinstance(view, dict) else view
        for part in parts:
            yield from offers_in(part)
