"""Fills in forms at random, with values that a player could give."""

from tests.autoplay.reports import parameters_of, parts_of
from tests.autoplay.rule_edits import some_edits, some_pack
from tests.club import a_photo
from zcampaign.art.portraits import Frame
from zcampaign.companions.characters.reports.forms import form_view
from zcampaign.companions.characters.reports.views import Input, ScorePlacing
from zcampaign.companions.dza.party.record import ON_FOOT, read_party
from zcampaign.companions.dza.survivor.record import SURVIVORS
from zcampaign.engine.calls import Call
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.members import Details
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.scenario import Draft, raids


def details(p, known):
    """Only a new member may be left without a name, and nobody can have two skills of one family."""
    name = "Walt" if "member_id" in known else p.one(["", "Walt"])
    traits = (p.pack.ages, p.pack.genders, p.pack.qualities, p.pack.backgrounds)
    skills = (*p.some(p.pack.skills, 3), *p.some(["teacher", "lucky"]))
    by_family = {p.state.rules.skill_family(skill): skill for skill in skills}
    return Details(name, *map(p.one, traits), tuple(by_family.values()), hungry_days=p.number(0, 2))


def goods(p, gang_id):
    """Something, unless the gang has nothing at all."""
    gang = p.state.gang(gang_id)
    held = {item: stock.amount for item, stock in sorted(gang.stores.items()) if stock.amount}
    living = [member for member in gang.members if not member.fate]
    owned = ([piece for piece in gang.kit if piece.member in (None, *living)], living, gang.vehicles)
    while True:
        stock = {item: p.number(1, held[item]) for item in p.some(held)}
        picked = Goods(stock, *(p.some([each.id for each in things], 1) for things in owned))
        if picked or not (held or any(owned)):
            return picked


def draft(p, known):
    return Draft("Depot", "", p.one(["", "Guards"]), p.one([None, ("SECRET 1", "SECRET 2")]))


# For the fields that have editors of their own. Each is given the picker, and the arguments that the offer has.
CUSTOM = {
    "amounts": lambda p, known: {p.item("supply", "ammo", "explosive"): p.number(0, 12) for _ in range(4)},
    "cells": lambda p, known: (Cell(p.one(p.pack.qualities), "AP", str(p.number(1, 99))), Cell("bow", "Range", "far")),
    "chapters": lambda p, known: (p.one(raids().values()), Draft("Depot", facts=("SECRET 3",))),
    "details": details,
    "draft": draft,
    "edits": lambda p, known: some_edits(p),
    "frame": lambda p, known: Frame(p.number(0, 100), p.number(0, 100), p.number(100, 400)),
    "gets": lambda p, known: goods(p, known["other_id"]),
    "gives": lambda p, known: goods(p, known["gang_id"]),
    "house": lambda p, known: some_pack(p),
    "kit": lambda p, known: tuple(map(Found, p.some(p.state.rules.catalogue("weapon", "enhancement", "armour")))),
    "photo": lambda p, known: a_photo(),
}


# Text boxes that take only certain words, by their names.
TEXTS = {
    **dict.fromkeys(["days", "slots", "value", "notches"], ("", "1", "2,5")),
    **dict.fromkeys(["proficiencies", "expertise"], ("", "Medicine, Sewing kit")),
    **dict.fromkeys(["open_wounds", "treated_wounds"], ("", "", "Arm", "Leg")),
    "damage": ("D6", "2D4+1"),
    "afflictions": ("", "Panic"),
}


def filled_in(offer, p):
    """The values to take the offer with. A form may list a choice that its rule's check then explains is wrong."""
    for _ in range(5):
        values = _any_values(offer, p)
        if not Call.by_name(offer.call.rule, values | offer.call.named).why_not(p.state):
            break
    return values


def _any_values(offer, p):
    if is_laid_out(offer):
        return laid_out(offer, p).values
    return {field.name: _value(field, p, offer.call.named) for field in form_view(p.state, offer, {}).fields}


def is_laid_out(offer):
    return bool(offer.form) and "entered" in parameters_of(offer.form)


def laid_out(offer, p):
    """The form once it is filled in. That takes two goes, since one input can change the options of another."""
    entered = entered_in(form_view(p.state, offer, {}).body, p)
    entered |= entered_in(form_view(p.state, offer, entered).body, p)
    return form_view(p.state, offer, entered | _must_enter(offer, p))


def _must_enter(offer, p):
    """Where a form's inputs can contradict each other, or the state of play."""
    if offer.id == "write_survivor_item":
        return {"name": "Thing", "count": 1}
    if offer.id == "barter_as_survivor":
        id = offer.call.named["member_id"]
        items = SURVIVORS.of(p.state, id).items
        gives = {f"item.{id}.{items[0].id}": True} if items else {f"days.{id}": 1}
        return {
            "partner": 0,
            "interest": 1000,
            "ware.1": "glow-stick",
            "ware.2": "",
            "ware.3": "",
            "ware.4": "",
        } | gives
    if offer.id == "plan_party_day":
        party = read_party(p.state, offer.call.named["gang_id"])
        set_out = {name: getattr(party.record.plan, name) for name in ("way", "pace", "hours")}
        at_dawn = {"way": ON_FOOT} if p.flag(0.7) else {}  # most vehicles need fuel or training to set out
        return {"destination": "The coast"} | (at_dawn if party.today.step == "dawn" else set_out)
    return {}


def entered_in(view, p):
    """New values for about half of its inputs."""
    entered = {each.name: _value(each, p, {}) for each in parts_of(view, Input) if p.flag()}
    for placing in parts_of(view, ScorePlacing):
        entered[placing.name] = tuple(p.random.sample(placing.places, len(placing.places)))
    return entered


def _value(field, p, known):
    match field.kind:
        case "custom":
            return CUSTOM[field.name](p, known)
        case "choice" if field.name == "gang_id":  # its first option may only ask for one to be chosen
            return p.one(id for id, _ in field.options if id)
        case "choice":
            return p.one(field.options)[0]
        case "number":
            reach = p.one([3, 3, 15])
            return min(max(field.value + p.number(-reach, reach), field.least), field.most)
        case "tick":
            return p.flag()
    if field.name in TEXTS:
        return p.one(TEXTS[field.name])
    may_stay = field.value and field.name != "new"  # a new name has to differ from the old
    return field.value if may_stay and p.flag() else f"Zoë’s {p.number(1, 10**6)}"
