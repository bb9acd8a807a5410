"""Finds what is on the Characters screen, opening every menu and form as a player could."""

from zcampaign.companions.characters.reports import views
from zcampaign.companions.characters.reports.forms import LaidOutForm, form_view
from zcampaign.companions.characters.reports.screen import PARTY, Place, characters_view, systems
from zcampaign.engine.offers import Group, Offer


def parts_of(view):
    """The view and all that is in it."""
    if isinstance(view, views.Sheet):
        cards = [page.card for page in view.pages if page.card]
        inside = [*view.headline, *view.scores, *view.body, *cards, *view.actions]
    else:
        inside = [*getattr(view, "head", ()), *getattr(view, "parts", ())]
    return [view, *(part for each in inside for part in parts_of(each))]


def offers_in(state, thing):
    match thing:
        case Offer():
            form = form_view(state, thing, {}) if thing.form and not thing.why_not else None
            others = form.others if isinstance(form, LaidOutForm) else ()
            # A form that another opens is for something new, and needs a name to be typed.
            return [thing, *(each for each in others if not each.form)]
        case Group():
            return offers_in(state, thing.offers)
        case views.Menu():
            return offers_in(state, thing.report(state, *thing.arguments))
        case views.Action():
            return offers_in(state, thing.does)
        case views.Figure() | views.Tile() | views.FighterTile():
            return offers_in(state, thing.menu)
        case views.TrackView():
            return offers_in(state, thing.set)
        case tuple() | list():
            return [offer for each in thing for offer in offers_in(state, each)]
    return []


def character_offers(state, gang_id, member_id=PARTY):
    """Every offer on a ganger's sheets or a party's pages, in each system that is on."""
    screens = [characters_view(state, Place(gang_id, id, member_id), None, {}) for id in systems(state)]
    return offers_in(state, [[screen.tear_up, *parts_of(screen.sheet)] for screen in screens])
