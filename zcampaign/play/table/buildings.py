"""Entering and securing buildings."""

from collections import Counter

from zcampaign import limits, words
from zcampaign.campaign.models import Building, Gang, Member, Spawn
from zcampaign.campaign.state import State
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import Dice
from zcampaign.dice.odds import mean_amount
from zcampaign.dice.questions import Option
from zcampaign.engine import sockets
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table import events, fixed_buildings, game, spawns, taking_part
from zcampaign.play.table.facts import traps
from zcampaign.play.table.gangers import acting, doors
from zcampaign.play.table.locals import moods
from zcampaign.play.table.sides import track_of
from zcampaign.play.upkeep import forecast, intelligence
from zcampaign.rulebook.pack import Table
from zcampaign.rulebook.rules import row_at
from zcampaign.rulebook.search_odds import SearchOdds
from zcampaign.rulebook.zombie_packs import stealthy_options, zombie_pack_size


def must_enter(state: State, building: Building, gang_id: int | None) -> bool:
    """Whether a gang's first step inside still rolls a spawn."""
    if not building.entered_by:
        return True
    return (
        state.rules.switched_on("spawn-for-each-gang") and not building.secured and gang_id not in building.entered_by
    )


def why_no_more_buildings(state: State) -> str:
    game.next_building_number(state.table())
    return ""


@rule("add_building", why_not=why_no_more_buildings)
def add_building(play: Play) -> str:
    number = game.new_building(play.table()).number
    play.note(f"Building {number} is added")
    return f"adding building {number}"


def why_no_entry(state: State, gang_id: int, number: int, member_id: int | None = None) -> str:
    gang = taking_part.gang_able_to_act(state, gang_id)
    if not must_enter(state, state.building(number), gang_id):
        return f"Building {number} has already been entered."
    doors.check_open(state.building(number))
    acting.candidates(state, gang, member_id)
    return ""


@rule("enter_building", why_not=why_no_entry)
def enter_building(play: Play, gang_id: int, number: int, member_id: int | None = None) -> str:
    gang, building = taking_part.acting_gang(play, gang_id), play.building(number)
    place = sockets.surroundings(play)
    member, sneaking = _choose_who(play, gang, number, member_id, place.extra_zombies)
    ask, why = play.ask_of(gang), f"Building {number}"
    fixed = fixed_buildings.fixed_as(play.rules, building)
    building.type = (
        building.type
        or _name_by_it(play, gang, building, fixed.type)
        or fixed.type
        or _roll_type(ask, place.building_types or play.rules.tables["building"], f"{why}: type")
    )
    building.entered_by = [*building.entered_by, gang.id]
    dice = spawns.roll_zombie_dice(play.rules, ask, why)
    left = _sneak_past(play, member, dice) if sneaking else dice
    zombies = spawns.roll_zombies(ask, left, why, place.extra_zombies)
    if zombies:
        track = track_of(play, gang)
        spawn = Spawn(game_id=building.game_id, turn=play.table().turn, cause="entry", zombies=zombies, building=number)
        spawn.track_id = track.id if track else None
        spawns.add_rolled(play, spawn)
    named_by_it = building.it_gang_id == gang.id
    play.record(events.BuildingEntered(gang.id, member.id, number, building.type, zombies, named_by_it, left != dice))
    moods.notice_visit(play, member, number)
    traps.walk_in(play, gang, number)
    return f"entering {number}"


def why_no_securing(state: State, gang_id: int, number: int) -> str:
    gang, building = taking_part.gang_able_to_act(state, gang_id), state.building(number)
    if building.secured:
        return f"Building {number} is already secured."
    if must_enter(state, building, gang_id):
        return f"{gang.name} must enter building {number} before securing it."
    return ""


@rule("secure_building", why_not=why_no_securing)
def secure_building(play: Play, gang_id: int, number: int) -> str:
    gang, building = taking_part.acting_gang(play, gang_id), play.building(number)
    building.secured = True
    play.record(events.BuildingSecured(gang.id, number))
    return f"securing {number}"


def why_no_setting(state: State, number: int) -> str:
    state.building(number)
    return ""


@rule("set_building", why_not=why_no_setting)
def set_building(play: Play, gang_id: int, number: int, type: str | None, searches: int, secured: bool) -> str:
    """By hand. With no type it has not been entered. Any new entry or search is put down to the gang."""
    building = play.building(number)
    if type is not None and type not in play.rules.pack.buildings:
        raise Refusal(f"The rules have no building type called “{type}”.")
    searches = limits.check_number(searches, "Searches", limits.TURNS) if type else 0
    if (type and not building.entered_by) or searches > len(building.searched_by):
        _check_is_gang(play, gang_id)
        building.door = ""  # they got in
    building.type, building.secured = type, secured and type is not None
    building.entered_by = (building.entered_by or [gang_id]) if type else []
    building.it_gang_id = building.it_gang_id if type else None
    added = [gang_id for _ in range(len(building.searched_by), searches)]
    building.searched_by = building.searched_by[:searches] + added
    building.found_by = list((Counter(building.found_by) & Counter(building.searched_by)).elements())
    play.record(events.BuildingSet(None, number, type, searches, building.secured))
    return f"setting building {number}"


def _check_is_gang(play: Play, gang_id: int) -> None:
    if all(gang.id != gang_id for gang in play.gangs(retired_too=True)):
        raise Refusal("Choose the gang that went in or searched.")


def _roll_type(ask: Ask, types: Table, why: str) -> str:
    return row_at(types, ask.roll("table:building", types.die, why)).gives[0].id


def _choose_who(play: Play, gang: Gang, number: int, member_id: int | None, extra: int) -> tuple[Member, bool]:
    """Who enters, and whether they use Stealthy."""
    options, loud = [], []
    for member, option in abilities.as_options(play, acting.candidates(play, gang, member_id), "stealthy"):
        stealthy = abilities.can(play, member, "stealthy")
        options.append(((member, stealthy), option))
        if stealthy:
            unhidden = Option(f"{option.id}-loud", option.label, "keeping every spawn die", member_id=member.id)
            loud.append(((member, False), unhidden))
    detail = f"Zombies inside: {zombie_pack_size(play.rules)}."
    if loud:
        detail += f" With Stealthy: {zombie_pack_size(play.rules, stealthy=True)}."
    if extra:
        detail += f" The threat adds {extra}."
    why = f"{gang.name}: who enters building {number}?"
    return play.ask.choose("who-enters", why, options + loud, detail, always=member_id is None)


def _name_by_it(play: Play, gang: Gang, building: Building, fixed_type: str | None) -> str | None:
    """The type that the gang names with its IT, if it does. A scenario's building keeps its type but gets the bonus."""
    if not intelligence.has_it_benefit(play, gang):
        return None
    advice, hints = _where_to_look(play, gang) if play.shows_questions else ("", {})
    types = [fixed_type] if fixed_type else play.rules.building_types()
    options: list[tuple[str | None, Option]] = [
        (None, Option("roll", "Not here" if fixed_type else "Roll for it", "and keep the IT benefit")),
        *((id, Option(id, play.rules.title(id), hints.get(id, ""))) for id in types),
    ]
    why = f"{gang.name} can {'use their IT in' if fixed_type else 'name'} building {building.number}"
    detail = f"Once a game. Their first search here can then add up to +{play.rules.numbers.it_search_bonus}.{advice}"
    if named := play.ask.choose("name-building", why if fixed_type else f"{why} with their IT", options, detail):
        gang.it_used, building.it_gang_id = True, gang.id
    return named


def _where_to_look(play: Play, gang: Gang) -> tuple[str, dict[str, str]]:
    """A sentence on what the gang is shortest of, and the odds of it in each type of building that has any."""
    rules, lucky = play.rules, abilities.who_can(play, abilities.standing(play, gang), "lucky")
    for need in forecast.needs(forecast.outlooks(play, gang)):
        if found := SearchOdds(rules, need.items).buildings(0, rules.numbers.it_search_bonus, 2 if lucky else 1):
            name, best = forecast.need_name(rules, need.id), rules.name(next(iter(found)))
            searcher = f", if {lucky[0].name} searches" if lucky else ""
            hints = {id: f"{name}: {prospect}" for id, prospect in found.items()}
            return f" They are shortest of {name}; best for it{searcher}: {best}.", hints
    return "", {}


def _sneak_past(play: Play, member: Member, dice: Dice) -> Dice:
    options = [
        (
            left,
            Option(f"D{sides}", f"Remove the D{sides}", f"leaving {left}: {words.mean(mean_amount(left))} on average"),
        )
        for sides, left in stealthy_options(play.rules, dice).items()
    ]
    return (
        play.ask.choose("remove-die", f"{member.name} is Stealthy: remove which die of {dice}?", options)
        if options
        else dice
    )
