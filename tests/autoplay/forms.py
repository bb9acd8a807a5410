"""Fills in forms at random, with values that a player could give."""

from tests.autoplay.rule_edits import some_edits, some_pack
from tests.club import a_photo
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.members import Details
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.scenario import Draft, raids


def details(p, known):
    traits = (p.pack.ages, p.pack.genders, p.pack.qualities, p.pack.backgrounds)
    skills = (*p.some(p.pack.skills, 3), *p.some(["teacher", "lucky"]))
    return Details(p.one(["", "Walt"]), *map(p.one, traits), skills, hungry_days=p.number(0, 2))


def goods(p, gang_id):
    gang = p.state.gang(gang_id)
    stock = {item: p.number(0, gang.stores[item].amount) for item in p.some(sorted(gang.stores))}
    owned = (gang.kit, [member for member in gang.members if not member.fate], gang.vehicles)
    return Goods(stock, *(p.some([each.id for each in things], 1) for things in owned))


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
    "gets": lambda p, known: goods(p, known["other_id"]),
    "gives": lambda p, known: goods(p, known["gang_id"]),
    "house": lambda p, known: some_pack(p),
    "kit": lambda p, known: tuple(map(Found, p.some(p.pack.items))),
    "photo": lambda p, known: a_photo(),
}


def filled_in(form, offer, p):
    return {field.name: _value(field, offer, p) for field in form.fields}


def _value(field, offer, p):
    match field.kind:
        case "custom":
            return CUSTOM[field.name](p, offer.call.named)
        case "choice":
            return p.one(field.options)[0]
        case "number":
            return min(max(field.value + p.number(-3, 3), field.least), field.most)
        case "tick":
            return p.flag()
    return field.value if field.value and p.flag() else f"Zoë’s {p.number(1, 10**6)}"
