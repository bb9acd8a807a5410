"""Whatever offers are taken, in whatever order, each succeeds and the campaign stays whole."""

from contextlib import suppress

import pytest
from sqlalchemy import select

from tests.autoplay.goals import luck_of, until_goals_are_met
from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.autoplay.situations import SITUATIONS, start_z_dayz, z_dayz_character
from tests.companions.dza.survivors import SIMPLE, Tested
from zcampaign.campaign.history import Action
from zcampaign.companions.characters.fights import referee, turns
from zcampaign.companions.dza.party import base, journey
from zcampaign.companions.dza.party.record import read_party
from zcampaign.companions.dza.reports import survivor
from zcampaign.companions.dza.survivor.figures import figures_for
from zcampaign.companions.dza.survivor.kit import wear
from zcampaign.companions.dza.survivor.making.creation import roll_survivor
from zcampaign.companions.dza.survivor.record import SURVIVORS
from zcampaign.companions.night_of_the_dead.exposure import pass_exposed_time, set_exposure_clock
from zcampaign.companions.road.encounters import roll_road_extra
from zcampaign.companions.road.record import ENCOUNTERS
from zcampaign.companions.z_dayz import healing, infection, turning
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import all_rules
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, members, stores
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table.zombie_packs.regrouping import add_zombie_pack
from zcampaign.rulebook.rolling import Found

CAMPAIGN = rules_in("play", "engine")
AT_THE_TABLE = rules_in("companions.shooting_at_zombies", "companions.night_of_the_dead")
ROAD = rules_in("companions.road")
PARTY = rules_in("companions.dza.party")
SURVIVOR = rules_in("companions.dza.survivor")
Z_DAYZ = rules_in("companions.z_dayz")
FIGHT = rules_in("companions.characters", "companions.dza.fights")
SEASON = rules_in("season")  # its parts have their nights in the files beside this one
# A roster's preview offers this one, and tests/desktop/spreadsheets takes it.
OFFERED_ELSEWHERE = {"import_gangs"}

EVENING = {0.25: "start_game", 0.27: "enter_building", 0.45: "enter_building", 0.75: "end_game", 0.97: "start_day"}
MOST_ROUNDS = 8
MOST_TRIES = 30  # reports are read with ids picked at random, so one reading can miss an offer


def play_in_any_order(night, rule_ids, fixed):
    """`fixed` gives the rules that have their place in the order, by how far through it they come."""
    ids = [id for id in rule_ids if id not in fixed.values()]
    night.random.shuffle(ids)
    for share, id in fixed.items():
        ids.insert(int(len(ids) * share), id)
    for at, id in enumerate(ids):
        if at % 25 == 0 or ids[at - 1] in fixed.values():
            night.read_every_report()
        night.play(id)
        if id == "end_campaign":
            night.play(id, lambda offer: offer.label.startswith("Reopen"))


def reach_all(goals, night, rule_ids, common=(), fixed=None, restock=lambda: None):
    """So that the rare rules find something to act on, each round begins with `restock` and has the `common` rules."""
    wanted = [id for id in dict.fromkeys(rule_ids) if id not in SITUATIONS.keys() | OFFERED_ELSEWHERE]
    to_play = rule_ids
    for _ in range(MOST_ROUNDS):
        night.arrange(restock)
        play_in_any_order(night, [*to_play, *common], fixed or {})
        if not (to_play := goals.rules_left(night, wanted) * 3):
            break
    night.check_all_can_be_undone_and_redone()
    goals.note("few refusals", night.refused.total() <= 0.02 * night.taken.total())
    goals.note("most offers completed", night.completed.total() >= 0.85 * night.taken.total())


def note_labels(goals, club, *wanted):
    labels = " ".join(club.read(lambda state: list(state.session.scalars(select(Action.label)))))
    for words in wanted:
        goals.note(words, words in labels)


def test_every_rule_belongs_to_one_of_the_nights():
    assert sorted(CAMPAIGN + AT_THE_TABLE + ROAD + PARTY + SURVIVOR + Z_DAYZ + FIGHT + SEASON) == sorted(all_rules())


@until_goals_are_met
def test_the_campaign(club, random, goals):
    handy = members.Details("Gus", "16-40", "male", "green", "mechanic", ("teacher", "lucky"))
    for gang in (1, 2, 3):
        Runner(club.file, AppDice(random.getrandbits(32))).run(founding.roll_gang)
        club.run(members.add_member, gang, handy, (Found("bow"), Found("scope")))
        club.run(stores.set_stock, gang, {"mech": 11, "it": 2, "grenade": 1, "med-pack": 2})
    common = [
        *["search_building", "settle"] * 4,
        *["make_noise", "trade", "ganger_down", "pick_up", "pay_upkeep", "set_attendance"] * 2,
    ]
    night = Night(club, random)
    play_in_any_order(night, [*CAMPAIGN, *common], EVENING)  # so that the second day has a past
    reach_all(goals, night, CAMPAIGN, common, EVENING)


@until_goals_are_met
def test_the_companions_at_the_table(club, random, goals):
    for id in ("shooting-at-zombies", "night-of-the-dead"):
        club.run(switch_companion, id, True)
    for gang in (club.gang(), club.gang("Crows")):
        for name, weapon in (("Priya", "pistol"), ("Walt", "shotgun"), ("Zoë", "bow")):
            club.member(gang, name, kit=[weapon])
    club.start()
    club.run(add_zombie_pack, 30)
    club.run(set_exposure_clock, "empty", 0)
    club.run(pass_exposed_time, answers=[1, 12])
    reach_all(goals, Night(club, random), AT_THE_TABLE * 5, ["shoot_at_zombie", "end_turn", "ganger_down", "settle"])
    note_labels(goals, club, "shot by", "reload by", "setting rounds", "changing the kinds")


@until_goals_are_met
def test_the_road(club, random, goals):
    club.gang()
    club.gang("Crows")
    for id in ("night-of-the-dead", "dza"):
        club.run(switch_companion, id, True)
    for _ in range(3):  # so that there are people and finds to pick from
        club.run(roll_road_extra, "night-of-the-dead", "parked-car", "", False, answers=[1] * 8)
    seen = []
    night = Night(club, random, lambda state: seen.extend(ENCOUNTERS.all(state).values()))
    reach_all(goals, night, ROAD * 5, ["roll_road_encounter"] * 4)
    for done in ("given_to", "met", "added", "scenario_id", "left"):
        goals.note(done, any(getattr(encounter, done) for encounter in seen))


@until_goals_are_met
def test_a_dza_party(club, random, goals):
    club.run(switch_companion, "dza", True)
    gang = club.gang(food=9, fuel=9)
    for name in ("Priya", "Walt", "Zoë"):
        Runner(club.file, AppDice(random.getrandbits(32))).run(roll_survivor, club.member(gang, name))

    def make_camp():
        runner = Runner(club.file, AppDice(random.getrandbits(32)))
        runner.run(base.add_base_opening, gang, "window", "Large")
        with suppress(Refusal):
            while not (today := club.read(read_party, gang).today).camp_dc and not runner.waiting:
                runner.run(journey.pass_party_time, gang, today.step)

    night, steps = Night(club, random), dict.fromkeys((0.5, 0.8, 0.9), "pass_party_time")
    reach_all(goals, night, PARTY * 3, ["do_camp_activity"] * 3, steps, restock=make_camp)
    note_labels(goals, club, "dusk for", "camp activity", "fortifying", "horde")


def check_dza_sheets(state):
    for id, sheet in SURVIVORS.records.all(state).items():
        figures = figures_for(state, id)
        assert 0 <= sheet.hp.now <= sheet.hp.most == figures.most_hp
        assert sheet.alive or not sheet.hp.now
        assert 0 <= sheet.hit_dice <= figures.most_hit_dice
        assert min(sheet.food, sheet.water, sheet.talent_slots, sheet.trade_points, *sheet.tracks.values()) >= 0
        assert sum(item.quickdraw for item in sheet.items) <= 3 > len(figures.protection)
        assert survivor.weapons(figures)
        assert len(survivor.items(figures)) == len({item.id for item in sheet.items})


@until_goals_are_met
def test_dza_survivors(club, random, goals):
    gear = ["auto-carbine d12", "assault-rifle d8", "light-bullets", "riot-shield", "stab-proof-vest", "suppressor"]
    gear += ["medical-kit", "trauma-kit", "painkillers-strong"]
    talents = ["cpr", "quick-fix", "first-aid", "rage", "sprint", "crack-shot", "slam", "defensive-instinct"]
    fields = {"talents": talents, "talent_slots": 1, "food": 3, "water": 3, "proficiencies": [*SIMPLE, "Sewing kit"]}
    Tested(club, gear=gear, archetype="fighter")

    def newcomers():
        for archetype in random.sample(["fighter", "leader", "expert"], 2):
            ida = Tested(club, hp=12, gear=gear, archetype=archetype, **fields)
            ida.do(wear.notch_survivor_item, ida.sheet.items[0].id)
        club.member(1, "Walt")

    common = ["hurt_survivor", "attack_as_survivor", "use_survivor_talent", "notch_survivor_item"]
    reach_all(goals, Night(club, random, check_dza_sheets), SURVIVOR * 2, common, restock=newcomers)
    note_labels(goals, club, "attack", "damage to", "rest", "level", "stress", "’s sheet", "using")


@until_goals_are_met
def test_a_fight(club, random, goals):
    def new_fight():
        if not club.read(turns.why_no_end, "dza"):
            club.run(turns.end_fight, "dza", 1)
        ida = Tested(club, gear=["hatchet"])
        for kind in ("zombie", "soldier-leader", "horde"):
            club.run(referee.add_creatures, "dza", kind)
        club.run(turns.creature_attacks, "dza", -1, ida.id, answers=[19, 1])
        if random.random() < 0.7:
            runner = Runner(club.file, AppDice(random.getrandbits(32)))
            runner.run(turns.roll_initiative, "dza", 1)
            Tested(club, "Late")

    Tested(club, gear=["hatchet"])
    # These wait for one fighter's turn. The tests of the Characters screen take them.
    rare = {"use_creature_leadership", "escape_as_survivor"}
    rules = [id for id in FIGHT if id not in rare]
    reach_all(goals, Night(club, random, check_dza_sheets), rules, ["next_fight_turn"] * 3, restock=new_fight)


@until_goals_are_met
def test_z_dayz(club, random, goals):
    def newcomers():
        for skill, defence in (("medic", "axe"), ("musician", "tomahawks"), ("metalsmith", "axe")):
            id = z_dayz_character(club, skill, defence)
            club.run(healing.z_dayz_damage, id, 3)
            club.run(infection.z_dayz_bitten, id, "left-leg")
        club.run(turning.z_dayz_turn, z_dayz_character(club))
        club.member(1, "Dee")

    start_z_dayz(club)
    common = ["z_dayz_add_zed", "z_dayz_zed_attacks", "z_dayz_bitten", "z_dayz_attack", "z_dayz_heal"]
    reach_all(goals, night := Night(club, random), Z_DAYZ * 2, common, restock=newcomers)
    goals.note("over 30 offers completed", night.completed.total() > 30)


@pytest.mark.parametrize("rule_id", SITUATIONS)
def test_a_rare_rule_is_on_offer_when_its_time_comes(club, rule_id):
    offer_id = SITUATIONS[rule_id](club)
    night = Night(club, luck_of(rule_id))
    for _ in range(MOST_TRIES):
        night.read_every_report()
        night.play(offer_id)
        if night.has_reached(rule_id):
            break
    assert night.has_reached(rule_id)
