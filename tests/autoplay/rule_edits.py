"""House rules picked at random, for the moves of the property tests. Not every one is allowed."""

from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.files.shapes import plain
from zcampaign.rulebook.house import CHANGEABLE, HouseRules, section_of


def some_edits(p):
    return p.one([_newcomers, _newcomers, _figure, _retirement, _recasting])(p)


def some_pack(p):
    """As another campaign would have saved it."""
    changes = {}
    for edit in p.one([_newcomers, _figure])(p):
        changes.setdefault(edit.section, {})[edit.id] = edit.entry
    return HouseRules(p.some(p.pack.switches), changes=changes)


def _only(table, name, *gives):
    return Edit("tables", table, {"name": name, "die": "D2", "rows": [{"on": "1-2", "gives": list(gives)}]})


def _newcomers(p):
    """Each comes with tables that give nothing else, so that it is soon in use."""
    own = {"name": "own", "kind": p.one(["weapon", "weapon", "armour", "vehicle", "supply", "explosive"])}
    gun = {"name": "nail gun", "kind": "weapon", "ammo": "nails", "cost": 1, "among": ["tool"]}
    loot = [{"id": "own"}, {"id": "tool"}, {"id": "nail-gun"}, {"id": "survivor"}]
    return p.one(
        [
            (
                Edit("items", "own", own),
                Edit("items", "nails", {"name": "nails", "kind": "ammo"}),
                Edit("items", "nail-gun", gun),
                Edit("choices", "tool", {"name": "tool", "options": [{"id": "own"}]}),
                Edit("buildings", "yard", {"name": "yard", "finds": "yard-finds"}),
                _only("yard-finds", "yard finds", *loot),
                _only("building", "building type", {"id": "yard"}),
                _only("equipment", "starting equipment", *loot[:3]),
            ),
            (
                Edit("skills", "swift", {"name": "Swift", "modifiers": {"move": 1}}),
                Edit("backgrounds", "vet", {"name": "Vet", "effects": ["medic"]}),
                Edit("qualities", "elite", {"name": "Elite"}),
                _only("skill", "skill", {"id": "swift"}),
                _only("background", "background", {"id": "vet"}),
                _only("quality", "Quality", {"id": "elite"}),
            ),
        ]
    )


def _figure(p):
    id, value = p.one([("spawn_at", p.number(1, 12)), *section_of(p.pack, "numbers").items()])
    id = p.one([id, "spawn_at"]) if isinstance(value, int) else id
    return (Edit("numbers", id, p.number(0, 6) if isinstance(value, int) else p.one(["D4", "D6-3", "2", "0"])),)


def _retirement(p):
    section = p.one([each for each in CHANGEABLE[1:] if section_of(p.pack, each)])
    id, entry = p.one(section_of(p.pack, section).items())
    return (Edit(section, id, plain(entry) | {"retired": p.flag(0.8)}),)


def _recasting(p):
    id = p.item("vehicle") if p.flag() else p.item()
    change = p.one([{"base": p.flag()}, {"kind": p.one(["supply", "armour", "vehicle"])}, {"cost": p.number(0, 4)}])
    return (Edit("items", id, plain(p.pack.items[id]) | change),)
