"""The themed raids, and which of them suits a shortage."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import mean_amount
from zcampaign.reports.views import View
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, raid_draft, raids

_NAMED = 3
_EXAMPLES = {"ammo": "any-ammo", "vehicle": "car"}  # whose counter stands for the kind


class RaidView(View, frozen=True):
    id: str
    name: str
    brief: str
    good_for: str  # what it has most of
    badges: tuple[Badge, ...]  # of those


def raid_views(rules: Rules) -> list[RaidView]:
    return [view for view, _ in _with_hauls(rules)]


def raids_for(rules: Rules, shortage: str) -> list[RaidView]:
    """Those whose loot holds any of it, the most first. A shortage is an item's id, or "ammo" or "vehicle"."""
    ranked = sorted(_with_hauls(rules), key=lambda raid: -raid[1].get(shortage, 0))
    return [view for view, haul in ranked if shortage in haul]


@lru_cache(maxsize=1)
def _with_hauls(rules: Rules) -> list[tuple[RaidView, dict[str, Fraction]]]:
    found = []
    for id, raid in raids().items():
        haul = _mean_haul(rules, raid_draft(rules, id))
        most = sorted(haul, key=lambda each: -haul[each])[:_NAMED]
        good_for = words.listed(_plural(rules, each) for each in most)
        badges = tuple(rules.badge(_EXAMPLES.get(each, each)) for each in most)
        found.append((RaidView(id, raid.name, raid.brief, good_for, badges), haul))
    return found


def _mean_haul(rules: Rules, raid: Draft) -> dict[str, Fraction]:
    """The mean amount of its loot that would relieve each shortage."""
    haul: dict[str, Fraction] = defaultdict(Fraction)
    for gain in (gain for building in raid.buildings for gain in (*building.loot, *building.cache)):
        kind = rules.items[gain.id].kind if gain.id in rules.items else "ammo" if rules.is_ammo_choice(gain.id) else ""
        if kind in ("supply", "survivor", "ammo", "vehicle"):
            haul[kind if kind in ("ammo", "vehicle") else gain.id] += mean_amount(parse(gain.count))
    return haul


def _plural(rules: Rules, shortage: str) -> str:
    item = rules.items.get(shortage)
    return (item.plural or item.name) if item else {"vehicle": "vehicles"}.get(shortage, shortage)
