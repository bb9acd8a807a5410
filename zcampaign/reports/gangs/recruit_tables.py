"""What someone who rolls a survivor by hand needs to know besides the tables themselves."""

from zcampaign import words
from zcampaign.dice.notation import parse
from zcampaign.reports.rules.in_force import in_one_line
from zcampaign.rulebook.pack import STAT_NAMES, Row
from zcampaign.rulebook.rules import Rules


def age_effects(rules: Rules) -> list[str]:
    """What each row of the age table does to a survivor's stats."""
    effects = []
    for row in rules.tables["age"].rows:
        age = rules.pack.ages[row.gives[0].id]
        changes = [f"{STAT_NAMES[stat]} {words.signed(change)}" for stat, change in age.modifiers.items()]
        effects.append(words.dotted(*changes, f"Move {age.move} cm" if age.move else ""))
    return effects


def second_quality(rules: Rules) -> str:
    ages = [age.name for age in rules.pack.ages.values() if "second-quality-roll" in age.effects]
    keeps = "the second" if rules.switched_on("second-quality-stands") else "the better"
    return f"{words.capital(words.listed(ages))} rolls twice and keeps {keeps}." if ages else ""


def background_kit(rules: Rules) -> list[list[str]]:
    """For each row of the background table, its rolls for a weapon and armour."""
    return [_kit(rules, row) for row in rules.tables["background"].rows]


def background_shifts(rules: Rules) -> str:
    fitting = [
        f"{building.name}: {words.listed(map(rules.name, building.fits), 'or')}"
        for building in rules.pack.buildings.values()
        if building.fits and not building.retired
    ]
    lead = "A survivor found in a building may move this die by 1, and from lowest to highest, onto a trade that fits."
    return f"{lead} {words.capital(words.dotted(*fitting))}." if fitting else ""


def skill_rolls(rules: Rules) -> str:
    clever = [skill.name for skill in rules.pack.skills.values() if "clever" in skill.effects]
    again = f" {words.listed(clever, 'or')} gives one more roll." if clever else ""
    return f"Roll {parse(rules.numbers.skill_rolls)} times.{again}"


def equipment_rolls(rules: Rules) -> str:
    lucky = [skill.name for skill in rules.pack.skills.values() if "lucky" in skill.effects]
    twice = f"A {words.listed(lucky, 'or')} rolls twice and keeps either. " if lucky else ""
    return f"{twice}Every ranged weapon comes with {parse(rules.numbers.weapon_ammo)} ammo."


def _kit(rules: Rules, row: Row) -> list[str]:
    gains = rules.pack.backgrounds[row.gives[0].id].gives
    return [
        in_one_line(rules, rules.tables[gain.id]) if gain.id in rules.tables else rules.describe(gain) for gain in gains
    ]
