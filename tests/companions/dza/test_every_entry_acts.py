"""Every talent, feature, item and condition either changes a figure or a roll, or is marked as the referee's."""

from msgspec import structs

from zcampaign.companions.dza.party.lists import party_lists
from zcampaign.companions.dza.survivor.kit import carrying, guns
from zcampaign.companions.dza.survivor.lists import lists_of
from zcampaign.companions.z_dayz import lists as z_dayz
from zcampaign.rulebook.companions import with_companions
from zcampaign.rulebook.files.loading import survival_rules

RULES = with_companions(survival_rules(), ["dza", "z-dayz"])
LISTS = lists_of(RULES)
# These say what a thing is, who has it, what it costs or where it goes. None is an effect.
DESCRIPTIVE = {"name", "text", "section", "figures", "narrative", "value", "slots", "mount", "fits", "needs_feed"}
DESCRIPTIVE |= {"archetype", "simple", "level", "until", "kit", "defence", "concentration", "friends"}


def acts(entry):
    fields = (each for each in structs.fields(entry) if each.name not in DESCRIPTIVE)
    return any((value := getattr(entry, each.name)) and value != each.default for each in fields)


def unaccounted(entries, used_elsewhere=()):
    """Those with neither an effect nor the mark, and those with both."""
    return [
        id for id, each in entries.items() if (acts(each) or id in used_elsewhere) == getattr(each, "narrative", False)
    ]


def test_gear():
    party = party_lists(RULES)
    in_camp = [*party.beds, *party.tents, *party.alarms, *(id for a in party.activities.values() for id in a.or_gear)]
    by_mount = [id for id, gear in LISTS.gear.items() if gear.mount in ("magazine", "bipod", "suppressor")]
    assert unaccounted(LISTS.gear, [*in_camp, *by_mount, carrying.RATIONS, guns.BATTERY]) == []


def test_talents_and_features():
    assert unaccounted(LISTS.talent_effects) == []
    assert unaccounted(LISTS.talents, LISTS.talent_effects) == []
    assert unaccounted(LISTS.features, LISTS.talent_effects) == []
    assert [id for id, each in LISTS.talent_effects.items() if each.hit and not acts(LISTS.talents[id])] == []


def test_weapon_properties():
    in_attacks_and_ac = {"braced", "finesse", "line", "paired", "spray", "spread", "suppressed"}
    assert {name for gear in LISTS.gear.values() for name in gear.properties} == {*in_attacks_and_ac, *LISTS.properties}
    assert unaccounted(LISTS.properties) == []


def test_conditions():
    *harmful, _death = LISTS.upkeep.exhaustion
    assert unaccounted({each.name: each for each in (*LISTS.afflictions.values(), *harmful)}) == []


def test_boons_costs_and_consequences():
    rows = {row.text for id in ("boon", "cost", "consequence") for row in RULES.tables[f"dza.{id}"].rows}
    assert rows == set(LISTS.degree_effects)
    assert unaccounted(LISTS.degree_effects) == []


def test_z_dayz():
    lists = z_dayz.lists_of(RULES)
    assert unaccounted(lists.skills) == []
    assert all(each.sleep and each.cups and each.ration_days for each in lists.lifestyles.values())
