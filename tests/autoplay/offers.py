"""Finds offers as a player does: in a report, in a menu that it holds, or among a form's other buttons."""

from collections import defaultdict
from contextlib import suppress
from itertools import chain, cycle, islice

from sqlalchemy import select

from tests.autoplay import forms
from tests.autoplay.picker import NothingToPick, Picker
from tests.autoplay.reports import all_reports, arguments_for, parts_of, view_of
from zcampaign.campaign.models import Member
from zcampaign.companions.characters.reports.screen import FIGHT, PARTY, Place, characters_view, systems
from zcampaign.companions.characters.reports.views import Menu
from zcampaign.engine.calls import all_rules
from zcampaign.service import Offer

MAY_SHOW_SECRETS = ("facts_of", "hand_of", "undrawn_facts", "undrawn_as_written", "story_of")  # the last is for saving
_TRIES = 12
_SHEETS_TO_READ = 5


def rules_in(*packages):
    prefixes = tuple(f"zcampaign.{package}." for package in packages)
    return sorted(id for id, rule in all_rules().items() if rule.__module__.startswith(prefixes))


class OfferFinder:
    """It remembers the paths to each rule's offers.

    A path starts with a report, or with a `Place` on the Characters screen. Then comes each menu or form to open.
    """

    def __init__(self, service, random):
        self.service, self.random = service, random
        self._paths = defaultdict(dict)  # by rule id: each path, and whether it last led to an allowed offer
        self._entered = {}  # what is in the inputs of the Characters screen

    def read_every_report(self):
        with self.service.reading():
            for start in (*all_reports(), *self.service.read(_places)):
                self._explore((start,), [self.service.read(self._view, start)])

    def find(self, rule_id, wanted=lambda offer: True):
        """An offer of that rule. One that is allowed is preferred."""
        offers = []
        with self.service.reading():
            for path in self._paths_to_try(rule_id):
                views = [self.service.read(self._view, path[0])]
                for function in path[1:]:
                    views = self._open(views, function)
                offers += [each for each in parts_of(views, Offer) if each.id == rule_id and wanted(each)]
                allowed = [each for each in offers if not each.why_not]
                self._paths[rule_id][path] = bool(allowed)
                if allowed:
                    return self.random.choice(allowed)
        return self.random.choice(offers) if offers else None

    def values_for(self, offer):
        """What a player might put in its form."""
        return self.service.read(lambda state: forms.filled_in(offer, Picker(state, self.random))) if offer.form else {}

    def _paths_to_try(self, rule_id):
        """The likeliest first. A report is worth reading again, since it is given other ids each time."""
        known = self._paths[rule_id]
        paths = sorted(self.random.sample(list(known), len(known)), key=lambda path: not known[path])
        again = [path for path in paths if not isinstance(path[0], Place)]
        return islice(chain(paths, cycle(again)), _TRIES)

    def _view(self, state, start):
        view, picker = None, Picker(state, self.random)
        if not isinstance(start, Place):
            with suppress(NothingToPick):
                view = view_of(state, start, arguments_for(start, picker))
        elif systems(state):
            view = view_of(state, characters_view, {"wanted": start, "page": None, "entered": self._entered})
            self._entered = forms.entered_in(view, picker)
        assert getattr(start, "__name__", "") in MAY_SHOW_SECRETS or "SECRET" not in repr(view), start
        return view

    def _explore(self, path, views):
        offers = parts_of(views, Offer)
        allowed = {offer.id for offer in offers if not offer.why_not}
        for offer in offers:
            self._paths[offer.id][path] = offer.id in allowed
        for function in dict.fromkeys(function for function, _ in _openings(views)):
            if function not in path:
                self._explore((*path, function), self._open(views, function))

    def _open(self, views, function):
        """What is in the menus, or in one of the forms, that this function gives."""
        things = [thing for each, thing in _openings(views) if each is function]
        if things and isinstance(things[0], Offer):
            offer = self.random.choice(things)
            return [self.service.read(lambda state: forms.laid_out(offer, Picker(state, self.random))).others]
        return [self.service.read(menu.report, *menu.arguments) for menu in things]


def _places(state):
    """The newest gangers' sheets, and their party's page, in each role-play system that is on."""
    members = state.session.scalars(select(Member).order_by(Member.id.desc()).limit(_SHEETS_TO_READ)).all()
    shown = [(each.gang_id, each.id) for each in members] + [
        (each.gang_id, page) for each in members[:1] for page in (PARTY, FIGHT)
    ]
    return [Place(gang_id, system, id) for system in systems(state) for gang_id, id in shown]


def _openings(views):
    """Each menu, and each offer whose form may have other buttons, with the function that gives its contents."""
    for thing in parts_of(views, Menu | Offer):
        if isinstance(thing, Menu):
            yield thing.report, thing
        elif forms.is_laid_out(thing) and not thing.why_not:
            yield thing.form, thing
