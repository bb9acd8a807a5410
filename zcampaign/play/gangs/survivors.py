"""Rolling a survivor: age, gender, Quality, background with weapon and armour, skills, then equipment."""

from collections.abc import Callable

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.dice.questions import Option, Subject
from zcampaign.play.gangs import looks, names
from zcampaign.rulebook.pack import Row
from zcampaign.rulebook.rolling import Found, describe_found, roll_gains, roll_one, roll_row
from zcampaign.rulebook.rules import Rules, row_at


class Survivor(Struct, frozen=True):
    """Someone who has been rolled, and has not yet joined anyone."""

    name: str
    age: str
    gender: str
    quality: str
    background: str
    skills: list[str]
    things: list[Found]
    lucky_rows: tuple[Row, ...]  # the two equipment results of a Lucky Scavenger who has yet to pick
    found_in: str | None = None  # the type of building


def roll_survivor(
    state: State,
    ask: Ask,
    gang: Gang,
    who: str,
    building: str | None = None,
    *,
    age: str = "",
    gender: str = "",
    background: str = "",
) -> Survivor:
    """An age, gender or background that is given is not rolled."""
    rules = state.rules

    def showing(name: str = "", *traits: str) -> Ask:
        """Whoever rolls real dice sees who is taking shape."""
        return ask.about(_so_far(rules, gang, name or who, traits)) if ask.by_hand else ask

    age = age or roll_one(rules, showing(), "age", f"{who}: age")
    gender = gender or roll_one(rules, showing("", age), "gender", f"{who}: gender")
    name = names.for_person(state, ask, gang, gender)
    quality = _roll_quality(rules, showing(name, age, gender), who, age)
    background = background or _roll_background(rules, showing(name, age, gender, quality), who, building)
    traits = age, gender, quality, background
    things = roll_gains(rules, showing(name, *traits), rules.pack.backgrounds[background].gives, who)
    traits_and_kit = (*traits, *(thing.id for thing in things))
    skills = _roll_skills(rules, lambda *skills: showing(name, *traits_and_kit, *skills), who)
    ask = showing(name, *traits_and_kit, *skills)
    rows = [roll_row(rules, ask, "equipment", f"{who}: starting equipment")]
    if any("lucky" in rules.pack.skills[skill].effects for skill in skills):
        rows.append(roll_row(rules, ask, "equipment", f"{who}: starting equipment, the Lucky second die"))
    if len(set(rows)) > 1:
        return Survivor(name, age, gender, quality, background, skills, things, tuple(rows), building)
    things += roll_gains(rules, ask, rows[0].gives, who)
    return Survivor(name, age, gender, quality, background, skills, things, (), building)


def _so_far(rules: Rules, gang: Gang, name: str, ids: tuple[str, ...]) -> Subject:
    """`ids` are age, gender, Quality and background, as far as they are known, and then kit and skills."""
    age, gender, _, background, *_ = (*ids, "", "", "", "")
    seed = looks.stencil_seed(gang, name, age, gender) if gender else 0
    traits = tuple((rules.icon(id), words.capital(rules.name(id))) for id in ids)
    return Subject(name, traits, gang.colour, (age, gender, background, seed) if gender else None)


def gain_skill(rules: Rules, ask: Ask, skill: str, who: str) -> str:
    """A skill that comes in grades, as Stealthy does, rolls for its grade when it is gained."""
    return roll_one(rules, ask, skill, f"{who}: {rules.name(skill)}") if skill in rules.tables else skill


def introduce(rules: Rules, survivor: Survivor) -> str:
    """“Green · 16–40 · Cook. Brings 2 food”."""
    traits = (survivor.quality, survivor.age, survivor.background, *survivor.skills)
    brings = [describe_found(rules, survivor.things)] if survivor.things else []
    if survivor.lucky_rows:
        brings.append("either " + ", or ".join(rules.describe_row(row) for row in survivor.lucky_rows))
    return f"{words.dotted(*map(rules.name, traits))}. Brings {'; '.join(brings) or 'nothing'}"


def _roll_quality(rules: Rules, ask: Ask, who: str, age: str) -> str:
    first = roll_one(rules, ask, "quality", f"{who}: Quality")
    if "second-quality-roll" not in rules.pack.ages[age].effects:
        return first
    second = roll_one(rules, ask, "quality", f"{who}: Quality again, for age")
    if rules.switched_on("second-quality-stands"):
        return second
    return max(first, second, key=list(rules.pack.qualities).index)


def _roll_background(rules: Rules, ask: Ask, who: str, building: str | None) -> str:
    table = rules.tables["background"]
    die = parse(table.die)
    total = ask.roll("background", die, f"{who}: background")
    beside = (total - 1 if total > die.lowest else die.highest, min(total + 1, die.highest))
    rolled, *near = (row_at(table, face).gives[0].id for face in (total, *beside))
    fits = rules.pack.buildings[building].fits if building else ()
    shifts = [id for id in dict.fromkeys(near) if id in fits and id != rolled]
    options = [(id, Option(id, f"Shift to {rules.name(id)}", rules.pack.backgrounds[id].text)) for id in shifts]
    options.append((rolled, Option(rolled, f"Keep {rules.name(rolled)}", rules.pack.backgrounds[rolled].text)))
    return ask.choose("shift-background", f"{who}: the background die can move by 1 to fit the building", options)


def _roll_skills(rules: Rules, showing: Callable[..., Ask], who: str) -> list[str]:
    rolls = showing().roll("skill-count", rules.numbers.skill_rolls, f"{who}: number of skills")
    rolled: list[str] = []
    skills: list[str] = []
    while len(rolled) < rolls:
        ask = showing(*skills)
        result = roll_one(rules, ask, "skill", f"{who}: skill {len(rolled) + 1}")
        if result not in rolled:
            skills.append(gain_skill(rules, ask, result, who))
            if "clever" in rules.pack.skills[skills[-1]].effects:
                rolls += 1
        rolled.append(result)
    return list(dict.fromkeys(skills))
