"""The themed raids, and which of them suits a shortage."""

from fractions import Fraction

from zcampaign.dice.notation import parse
from zcampaign.dice.odds import mean_amount
from zcampaign.reports.parts import View
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, raids


class RaidView(View, frozen=True):
    id: str
    name: str
    brief: str


def raids_for(rules: Rules, shortage: str) -> list[RaidView]:
    """Those whose loot holds any of it, the most first. A shortage is an item's id, or "ammo" or "vehicle"."""
    hauls = {id: _expected(rules, raid, shortage) for id, raid in raids().items()}
    best = sorted((id for id in hauls if hauls[id]), key=lambda id: -hauls[id])
    return [RaidView(id, raids()[id].name, raids()[id].brief) for id in best]


def _expected(rules: Rules, raid: Draft, shortage: str) -> Fraction:
    loot = [
        gain for building in raid.buildings for gain in building.loot if shortage in (gain.id, _kind(rules, gain.id))
    ]
    return sum((mean_amount(parse(gain.count)) for gain in loot), Fraction())


def _kind(rules: Rules, id: str) -> str:
    return "ammo" if rules.is_ammo_choice(id) else rules.items[id].kind if id in rules.items else ""
