"""Rolling a survivor: age, gender, Quality, background with weapon and armour, skills, then equipment."""

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign.models import Gang, Member
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.dice.questions import Option
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.engine.dry_run import dry_run
from zcampaign.errors import Refusal
from zcampaign.play.gangs import gains, names
from zcampaign.play.table import loot
from zcampaign.play.upkeep import forecast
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


def roll_survivor(rules: Rules, ask: Ask, gang: Gang, who: str, building: str | None = None) -> Survivor:
    age = roll_one(rules, ask, "age", f"{who}: age")
    gender = roll_one(rules, ask, "gender", f"{who}: gender")
    name = names.for_person(ask, gender, [member.name for member in gang.members])
    quality = _roll_quality(rules, ask, who, age)
    background = _roll_background(rules, ask, who, building)
    things = roll_gains(rules, ask, rules.pack.backgrounds[background].gives, who)
    skills = _roll_skills(rules, ask, who)
    rows = [roll_row(rules, ask, "equipment", f"{who}: starting equipment")]
    if any("lucky" in rules.pack.skills[skill].effects for skill in skills):
        rows.append(roll_row(rules, ask, "equipment", f"{who}: starting equipment, the Lucky second die"))
    if len(set(rows)) > 1:
        return Survivor(name, age, gender, quality, background, skills, things, tuple(rows))
    things += roll_gains(rules, ask, rows[0].gives, who)
    return Survivor(name, age, gender, quality, background, skills, things, ())


def gain_skill(rules: Rules, ask: Ask, skill: str, who: str) -> str:
    """A skill that comes in grades, as Stealthy does, rolls for its grade when it is gained."""
    return roll_one(rules, ask, skill, f"{who}: {rules.name(skill)}") if skill in rules.tables else skill


@rule("roll_founder")
def roll_founder(play: Play, gang_id: int, who: str, by_hand: bool) -> str:
    gang = play.gang(gang_id)
    member = _join(play, gang, roll_survivor(play.rules, play.ask.with_dice(by_hand=by_hand), gang, who), play.day)
    if by_hand and (waiting := to_settle.owed(play, gang, "founder")):
        to_settle.ask_next(play, waiting[0])
    return f"rolling {member.name}"


@rule("recruit")
def recruit(play: Play, gang_id: int, by_hand: bool) -> str:
    gang = play.gang(gang_id)
    survivor = roll_survivor(play.rules, play.ask.with_dice(by_hand=by_hand), gang, "Recruit")
    return f"recruiting {_join(play, gang, survivor, play.day + 1).name}"


@rule("meet_survivor")
def meet_survivor(play: Play, gang_id: int, building: str | None, found_day: int) -> str:
    finders = play.gang(gang_id)
    survivor = roll_survivor(play.rules, play.ask_of(finders), finders, "Survivor", building)
    others = [gang for gang in play.gangs() if gang is not finders]
    detail = f"{_introduce(play.rules, survivor)}\n{_if_they_join(play, finders, survivor, found_day)}"
    options: list[tuple[Gang | None, Option]] = [
        (finders, Option("join", f"Join {finders.name}")),
        (None, Option("decline", "Decline")),
        *((gang, Option(str(gang.id), f"Pass to {gang.name}")) for gang in others),
    ]
    gang = play.ask.choose("survivor-joins", f"{finders.name} meet {survivor.name}", options, detail)
    if gang is None:
        play.note(f"{finders.name} decline {survivor.name}: {_introduce(play.rules, survivor)}", finders)
        return f"declining {survivor.name}"
    take_in(play, gang, survivor, found_day, found=found_day == play.day)
    return f"taking in {survivor.name}"


@rule("pick_equipment")
def pick_equipment(play: Play, member_id: int, rows: tuple[Row, ...], found_day: int, fuel_from: int) -> str:
    member = play.get(Member, member_id)
    options = [(row, Option(row.on, words.capital(play.rules.describe_row(row)))) for row in rows]
    row = play.ask.choose("lucky-equipment", f"{member.name} is a Lucky Scavenger: keep which?", options)
    things = roll_gains(play.rules, play.ask_of(member.gang), row.gives, member.name)
    _equip(play, member, things, gains.first_bill(play, member.gang, fuel_from), found=found_day == play.day)
    play.note(f"{member.name} brings {describe_found(play.rules, things)}", member.gang)
    return f"equipment, {member.name}"


def take_in(play: Play, gang: Gang, survivor: Survivor, found_day: int, *, found: bool = False) -> None:
    _join(play, gang, survivor, gains.first_bill(play, gang, found_day + 1), found=found)


def _if_they_join(play: Play, gang: Gang, survivor: Survivor, found_day: int) -> str:
    """What they bring is counted as banked."""
    before = forecast.outlooks(play, gang)
    try:
        with dry_run(play) as trial:
            take_in(trial, gang, survivor, found_day)
            after = forecast.outlooks(trial, gang)
    except Refusal as refusal:
        return f"They cannot join {gang.name}. {refusal}"
    changes = words.dotted(*forecast.differences(play.rules, before, after))
    return f"If they join {gang.name}: {changes or 'supplies last as long as now'}."


def _join(play: Play, gang: Gang, survivor: Survivor, eats_from: int, *, found: bool = False) -> Member:
    gains.check_room(gang)
    traits = {key: getattr(survivor, key) for key in ("name", "age", "gender", "quality", "background", "skills")}
    member = play.add(Member(gang=gang, joined_day=play.day, next_meal=eats_from, **traits))
    play.note(f"{member.name} joins {gang.name}: {_introduce(play.rules, survivor)}", gang)
    _equip(play, member, survivor.things, eats_from, found=found)
    if survivor.lucky_rows:
        call = Call(pick_equipment, play.id_of(member), survivor.lucky_rows, play.day if found else 0, eats_from)
        to_settle.owe(play, "choice", "Pick Lucky equipment", call, gang, member)
    return member


def _equip(play: Play, member: Member, things: list[Found], fuel_from: int, *, found: bool) -> None:
    """Someone found in the game under way holds their own kit, and carries the rest like any other find."""
    at_table = found and loot.track_of(play, member.gang) is not None
    for thing in things:
        item = play.rules.items.get(thing.id)
        if at_table and not member.fate and not (item and item.is_kit):
            gains.carry(play, member, [thing], dropped=member.down)
        else:
            gains.receive(play, member.gang, member, [thing], f"Brought by {member.name}", fuel_from)


def _introduce(rules: Rules, survivor: Survivor) -> str:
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


def _roll_skills(rules: Rules, ask: Ask, who: str) -> list[str]:
    rolls = ask.roll("skill-count", rules.numbers.skill_rolls, f"{who}: number of skills")
    rolled: list[str] = []
    skills = []
    while len(rolled) < rolls:
        result = roll_one(rules, ask, "skill", f"{who}: skill {len(rolled) + 1}")
        if result not in rolled:
            skills.append(gain_skill(rules, ask, result, who))
            rolls += "clever" in rules.pack.skills[skills[-1]].effects
        rolled.append(result)
    return list(dict.fromkeys(skills))
