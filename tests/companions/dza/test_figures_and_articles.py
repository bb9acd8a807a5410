"""The figures that the rules use are those that the reference shows."""

from msgspec import structs

from zcampaign.companions.dza.party.lists import vehicles
from zcampaign.companions.dza.survivor.lists import lists_of
from zcampaign.rulebook.companions import with_companions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.rules import Rules

RULES = with_companions(survival_rules(), ["dza"])
LISTS = lists_of(RULES)


def written(figures):
    """As an article writes them."""
    said = {label: f"{each:g}" if isinstance(each, int | float) else each for label, each in figures.items() if each}
    return {label: each if isinstance(each, str) else ", ".join(map(str, each)) for label, each in said.items()}


def test_every_article_has_its_entry():
    articles = RULES.pack.companions["dza"].articles
    for prefix, entries in (("gear-", LISTS.gear), ("talent-", LISTS.talents), ("vehicle-", vehicles(RULES))):
        assert [prefix + id for id in entries] == [id for id in articles if id.startswith(prefix)]


def test_gear():
    for gear in LISTS.gear.values():
        figures = {
            "Value": gear.value,
            "Slots": gear.slots,
            "Usage": gear.usage,
            "Slots from d10": gear.slots_from_d10,
            "Slots per extra d20": gear.slots_per_extra_d20,
            "Damage": f"{gear.damage} {gear.damage_type}".strip(),
            "Versatile": gear.versatile,
            "Range": "/".join(map(str, gear.range or ())),
            "Ammo": gear.ammo,
            "Reload": f"{gear.magazine} {gear.feed}".strip(),
            "Burst": gear.burst,
            "Type": gear.type,
            "Recoil DC": gear.recoil_dc,
            "Properties": gear.properties,
            "AC": gear.ac,
            "Dexterity": "all" if gear.all_dexterity else gear.most_dexterity,
            "Strength": gear.strength,
            "Stealth": "disadvantage" if gear.noisy else "",
            "Mount": gear.mount,
            "Fits": gear.fits,
            "Attack": gear.attack,
            "Range gain": gear.range_gain and f"{gear.range_gain}%",
        }
        assert written(figures | {kind.title(): by for kind, by in gear.reduces.items()}) == gear.figures
        assert (gear.shield, gear.needs_proficiency) == (gear.section == "Shields", gear.section == "Complex armour")


def test_talents():
    for talent in LISTS.talents.values():
        figures = {
            "Archetype": talent.archetype.title(),
            "Dice": talent.dice,
            "More dice at": talent.more_dice_at,
            "Per use level": talent.per_use_level,
        }
        assert written(figures) == {label: each for label, each in talent.figures.items() if label in figures}
        assert talent.simple == (talent.section == "Simple talents")


def test_vehicles():
    for vehicle in vehicles(RULES).values():
        shown = [vehicle.figures.get(label, "") for label in ("mph", "Crew", "Passengers", "Training")]
        assert [f"{vehicle.mph:g}", str(vehicle.crew), str(vehicle.passengers), vehicle.training] == shown
        assert vehicle.has_engine == (vehicle.section != "Unfuelled vehicles")


def test_a_campaign_that_is_kept_on_an_older_copy_of_the_rules_still_has_its_figures():
    new = RULES.shipped.companions["dza"]
    data = {part: each for part, each in new.data.items() if part not in ("gear", "talents", "vehicles")}
    old = structs.replace(new, about=structs.replace(new.about, version=1), data=data)
    rules = Rules(structs.replace(RULES.shipped, companions={"dza": old}), RULES.house)
    assert (lists_of(rules).gear["revolver"].magazine, vehicles(rules)["canoe"].mph) == ("d6", 2)
