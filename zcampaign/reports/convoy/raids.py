"""The themed raids, and which of them suits a shortage."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import mean_amount
from zcampaign.reports.views import View
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, raid_draft, raids

_NAMED = 3
_USUAL_GANGS = 4
_EXAMPLES = {"ammo": "any-ammo", "vehicle": "car"}  # whose counter stands for the kind


class RaidView(View, frozen=True):
    id: str
    name: str
    brief: str
    good_for: str  # what no raid has more of, and then what it has most of
    badges: tuple[Badge, ...]  # of those


def raid_views(rules: Rules) -> list[RaidView]:
    return [view for view, _ in _with_hauls(rules, _USUAL_GANGS)]


def raids_for(rules: Rules, shortage: str, gangs: int = _USUAL_GANGS) -> list[RaidView]:
    """Those that hold any of it, the most for that many gangs first.

    A shortage is an item's id, or "ammo" or "vehicle".
    """
    ranked = sorted(_with_hauls(rules, max(1, gangs)), key=lambda raid: -raid[1].get(shortage, 0))
    return [view for view, haul in ranked if shortage in haul]


@lru_cache(maxsize=2)
def _with_hauls(rules: Rules, gangs: int) -> list[tuple[RaidView, dict[str, Fraction]]]:
    found = []
    hauls = {id: mean_haul(rules, raid_draft(rules, id), gangs) for id in raids()}
    for id, raid in raids().items():
        haul = hauls[id]
        best = {each for each in haul if all(haul[each] >= other.get(each, 0) for other in hauls.values())}
        most = sorted(haul, key=lambda each: (each not in best, -haul[each]))[:_NAMED]
        good_for = words.listed(_plural(rules, each) for each in most)
        badges = tuple(rules.badge(_EXAMPLES.get(each, each)) for each in most)
        found.append((RaidView(id, raid.name, raid.brief, good_for, badges), haul))
    return found


def mean_haul(rules: Rules, raid: Draft, gangs: int) -> dict[str, Fraction]:
    """The mean amount for each shortage, if that many gangs find every cache and meet every objective they can."""
    haul: dict[str, Fraction] = defaultdict(Fraction)
    sources = [
        *((building.loot, 1) for building in raid.buildings),
        *((building.cache, gangs) for building in raid.buildings),
        *((objective.reward, 1 if objective.first_only else gangs) for objective in raid.objectives),
    ]
    for gains, times in sources:
        for shortage, mean in mean_gains(rules, gains).items():
            haul[shortage] += times * mean
    return haul


def mean_gains(rules: Rules, gains: Iterable[Gain]) -> dict[str, Fraction]:
    """The mean amount for each shortage."""
    means: dict[str, Fraction] = defaultdict(Fraction)
    for gain in gains:
        if shortage := shortage_met_by(rules, gain.id):
            means[shortage] += mean_amount(parse(gain.count))
    return means


def shortage_met_by(rules: Rules, id: str) -> str:
    """Empty for something that a convoy is never short of, such as a weapon."""
    kind = rules.items[id].kind if id in rules.items else "ammo" if rules.is_ammo_choice(id) else ""
    return kind if kind in ("ammo", "vehicle") else id if kind in ("supply", "survivor") else ""


def _plural(rules: Rules, shortage: str) -> str:
    item = rules.items.get(shortage)
    return (item.plural or item.name) if item else {"vehicle": "vehicles"}.get(shortage, shortage)
