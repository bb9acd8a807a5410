"""Rules that need something to have happened first, or that a club uses most."""

from typing import NamedTuple

import pytest
from sqlalchemy import func, select

from zcampaign.campaign import models
from zcampaign.engine import to_settle
from zcampaign.play.gangs import founding, importing, kit, members, recruiting, stores, trade, vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules import house_rules, scenarios
from zcampaign.play.table import buildings, game, items, mechanics, noise_corrections, noises, searching, spawns
from zcampaign.play.table.gangers import med_packs
from zcampaign.play.table.objectives import ticks
from zcampaign.play.table.zombie_packs import kills, moving, regrouping
from zcampaign.play.upkeep import breakdowns, days, everyone, intelligence, lessons, loadout, paying
from zcampaign.play.wrap_up import casualties, ending, haul_corrections, paper_game
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.scenario import Draft, Objective, raids
from zcampaign.season.growth import advances, wounds
from zcampaign.season.reports.road_events import event_prospects
from zcampaign.season.road import voting
from zcampaign.season.road.record import day_of
from zcampaign.season.road_events import answering
from zcampaign.season.story import finale
from zcampaign.season.story.record import story_of


class Action(NamedTuple):
    """A step is a rule and its arguments. An argument that is a function is read from the campaign."""

    screen: str
    earlier: list
    step: tuple


def today(state):
    return state.day


def tomorrow(state):
    return state.day + 1


def newest(model, back=0):
    return lambda state: state.session.scalar(select(func.max(model.id))) - back


def first_track(state):
    return state.game.tracks[0].id


def carrier(state):
    return state.game.loot[-1].member_id


def last_lane(state):
    return day_of(state, state.day + 1).offered[-1]


def waiting_event(state):
    if not (meeting := answering.todays_meeting(state)):
        pytest.skip("the convoy has met every event")
    return meeting.event


def open_option(state):
    return event_prospects(state).options[0].offer.call.named["option_id"]


def first_advantage(state):
    return story_of(state).advantages[0].id


def one_share(state):
    advantage = story_of(state).advantages[0]
    return {advantage.item: advantage.share}


def hired(background="no-background", skills=(), kit=(), experience=0):
    details = members.Details("Walt", "16-40", "male", "green", background, skills, experience=experience)
    return members.add_member, 1, details, tuple(map(Found, kit))


def stocked(**amounts):
    return stores.set_stock, 1, {item.replace("_", "-"): amount for item, amount in amounts.items()}


MEMBER, VEHICLE, SCENARIO = newest(models.Member), newest(models.Vehicle), newest(models.Scenario)
AFTER_THE_GAME = [(ending.end_game,)]
NEXT_MORNING = [*AFTER_THE_GAME, (days.start_day, tomorrow)]
AN_OFFICE = [(buildings.set_building, 1, 1, "office", 0, False)]
A_CAR = [(vehicles.add_vehicle, 1, "car")]
A_MECHANIC = [hired("mechanic"), stocked(mech=12)]
A_PAIR = [*NEXT_MORNING, hired(skills=("teacher", "strong")), hired()]
A_RAID = [(scenarios.write_scenario, raids()["farm"])]
A_SWITCH = [(house_rules.set_switch, "garage-fuel", True)]
A_CASUALTY = [(casualties.ganger_down, 1), *AFTER_THE_GAME]
FUELLED = [*NEXT_MORNING, stocked(fuel=50, mech=9), *A_CAR, (founding.set_dice, True), (paying.pay_upkeep, 1)]
A_ROSTER = (importing.NewGang("Newcomers", "Ann", (importing.NewMember(hired()[2], (Found("pistol"),)),) * 7),)
A_PILE = [*A_MECHANIC, (mechanics.hot_wire, 1), (casualties.record_outcome, carrier, casualties.Outcome("dead"))]
A_SPAWN_OWED = [(founding.set_dice, True), (noises.make_noise, first_track, "shot", 10)]
A_PACK, PACK = [(regrouping.add_zombie_pack, 6)], newest(models.ZombiePack)
THREE_PACKS = A_PACK * 3
A_SPAWN = [(founding.set_dice, False), (noises.make_noise, first_track, "shot", 10)]
AN_ERRAND = [
    *AFTER_THE_GAME,
    (scenarios.write_scenario, Draft("The bridge", objectives=(Objective("Hold the bridge", id="hold"),))),
    (scenarios.start_day_with, tomorrow, SCENARIO),
    (game.start_game, 8),
]
# A sample's season lasts four days longer than it has been played.
THE_LAST_DAY = [*AFTER_THE_GAME, *[(days.start_day, tomorrow)] * 4, (stores.set_stock, 1, one_share)]
TWO_FUEL = Goods({"fuel": 2}), Goods()

ACTIONS = [
    Action("Table", [(buildings.set_building, 1, 1, None, 0, False)], (buildings.enter_building, 1, 1)),
    Action("Table", AN_OFFICE, (searching.search_building, 1, 1)),
    Action("Table", AN_OFFICE, (buildings.secure_building, 1, 1)),
    Action("Table", [*NEXT_MORNING, (game.start_game, 8)], (buildings.add_building,)),
    Action("Table", [stocked(grenade=5)], (items.use_item, 1)),
    Action("Table", [hired(kit=["pistol"]), stocked(pistol_ammo=5)], (loadout.load_weapon, 1)),
    Action("Table", A_MECHANIC, (mechanics.hot_wire, 1)),
    Action("Table", A_MECHANIC, (mechanics.strip_vehicle, 1)),
    Action("Table", [], (casualties.ganger_down, 1)),
    Action(
        "Table",
        A_PILE,
        (casualties.pick_up, 2, carrier),
    ),
    Action(
        "Table",
        A_SPAWN_OWED,
        (spawns.roll_spawn, newest(models.Spawn)),
    ),
    Action("Table", [], (noise_corrections.put_noise_right,)),
    Action("Table", A_PACK, (kills.put_down_zombies, PACK, 1)),
    Action("Table", A_PACK, (moving.set_chase, PACK, "seen")),
    Action("Table", A_PACK, (regrouping.split_zombie_pack, PACK, 2)),
    Action("Table", A_SPAWN, (spawns.place_spawn, newest(models.Spawn))),
    Action("Table", THREE_PACKS, (game.end_turn,)),
    Action("Table", AN_ERRAND, (ticks.tick_objective, 1, "hold")),
    Action("Table", [hired(), *AFTER_THE_GAME], (wounds.roll_for_wounds, MEMBER)),
    Action("Gangs", [hired(experience=50), *AFTER_THE_GAME], (advances.advance, MEMBER)),
    Action("Road", AFTER_THE_GAME, (voting.vote_for_stop, tomorrow, 1, last_lane)),
    Action("Road", NEXT_MORNING, (answering.answer_road_event, waiting_event, open_option)),
    Action("Road", THE_LAST_DAY, (finale.commit_stores, 1, first_advantage)),
    Action("Table", [], (ending.end_game,)),
    Action("Table", AFTER_THE_GAME, (haul_corrections.set_haul, 1, "food", 99)),
    Action("Table", [stocked(food=5), *AFTER_THE_GAME], (haul_corrections.set_used, 1, "food", 1)),
    Action("Table", A_CASUALTY, (to_settle.settle, newest(models.ToSettle))),
    Action("Table", A_CASUALTY, (to_settle.waive, newest(models.ToSettle))),
    Action("Table", NEXT_MORNING, (game.start_game, 12)),
    Action("Table", NEXT_MORNING, (paper_game.record_paper_game, 1)),
    Action("Upkeep", AFTER_THE_GAME, (days.start_day, tomorrow)),
    Action("Upkeep", [*AFTER_THE_GAME, *A_RAID], (scenarios.start_day_with, tomorrow, SCENARIO)),
    Action("Upkeep", [*NEXT_MORNING, *A_RAID], (scenarios.choose_scenario, SCENARIO)),
    Action("Upkeep", A_PAIR, (lessons.arrange_lesson, 1)),
    Action("Upkeep", A_PAIR, (lessons.give_lesson, newest(models.Member, 1), MEMBER, "strong")),
    Action("Upkeep", NEXT_MORNING, (paying.pay_upkeep, 1)),
    Action("Upkeep", NEXT_MORNING, (everyone.pay_all_upkeep, today)),
    Action("Upkeep", FUELLED, (breakdowns.roll_breakdowns, 1)),
    Action("Upkeep", [*FUELLED, (breakdowns.roll_breakdowns, 1)], (breakdowns.repair_vehicles, 1)),
    Action("Upkeep", [*NEXT_MORNING, stocked(it=5)], (intelligence.attempt_it, 1)),
    Action("Upkeep", NEXT_MORNING, (loadout.load_out, 1)),
    Action("Gangs", [], (founding.roll_gang,)),
    Action("Gangs", [(founding.retire_gang, 1)], (founding.bring_back_gang, 1)),
    Action("Gangs", [], (importing.import_gangs, "roster.csv", A_ROSTER, {})),
    Action("Gangs", [], (recruiting.recruit, 1, False)),
    Action("Gangs", [hired("medic"), stocked(med_pack=1)], (med_packs.use_med_pack, 1)),
    Action("Gangs", [hired(kit=["rifle", "scope"])], (kit.fit_enhancement, newest(models.Kit), newest(models.Kit, 1))),
    Action("Gangs", [*A_MECHANIC, *A_CAR], (mechanics.build_flamethrower, VEHICLE)),
    Action("Gangs", [*A_MECHANIC, *A_CAR], (mechanics.strip_own_vehicle, VEHICLE)),
    Action("Gangs", [stocked(fuel=5)], (trade.trade, 1, 2, *TWO_FUEL)),
    Action("Gangs", [stocked(fuel=5), (trade.trade, 1, 2, *TWO_FUEL, True)], (trade.close_loan, newest(models.Loan))),
    Action("Rules", [], A_SWITCH[0]),
    Action("Rules", A_SWITCH, (house_rules.revert_rule, "switches", "garage-fuel")),
    Action("Rules", A_SWITCH, (house_rules.revert_all_rules,)),
    Action("Rules", A_RAID, (scenarios.remove_scenario, SCENARIO)),
]
