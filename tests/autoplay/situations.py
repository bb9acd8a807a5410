"""Set-ups for the rules that random play seldom reaches. Each returns the id of the offer that leads to its rule."""

from msgspec.structs import replace

from tests.club import a_photo
from tests.companions.dza.survivors import Tested
from tests.play.table.locals_game import FARMERS, start_with
from tests.play.table.objectives.depot import plan_depot
from zcampaign import limits
from zcampaign.companions.characters.fights import referee, turns
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.survivor.fighting import attacks, harm, talents
from zcampaign.companions.dza.survivor.kit import guns
from zcampaign.companions.night_of_the_dead.exposure import pass_exposed_time
from zcampaign.companions.road.encounters import roll_road_encounter
from zcampaign.companions.z_dayz import creating, fighting, grabs, meals, scene
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, kit, looks, members, recruiting, stores
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.trade import trade
from zcampaign.play.gazette import edits as gazette_edits
from zcampaign.play.gazette.photos import add_gazette_photo
from zcampaign.play.rules import house_rules, scenarios
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table import noises
from zcampaign.play.table.facts import playing
from zcampaign.play.table.gangers import doors
from zcampaign.play.table.locals import runner as locals_runner
from zcampaign.play.table.objectives import ticks
from zcampaign.play.table.zombie_packs import moving, regrouping
from zcampaign.play.upkeep import lessons, paying
from zcampaign.play.wrap_up import casualties, ending, haul_corrections
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.scenario import Draft
from zcampaign.rulebook.scenario_facts import FactEffect

SITUATIONS = {}


def situation(arrange):
    """The function is named after its rule."""
    SITUATIONS[arrange.__name__] = arrange
    return arrange


def _walt_at_the_table(club, **details):
    gang = club.gang()
    walt = club.member(gang, "Walt", **details)
    club.member(gang, "June")
    club.start()
    return gang, walt


@situation
def face_hunger(club):
    club.member(club.gang(), "Walt")
    club.switch("hard-times")
    for _ in range(3):
        club.next_day("charge")
    return "settle"


def _walt_after_the_game(club):
    _walt_at_the_table(club)
    club.run(ending.end_game)


@situation
def set_played(club):
    _walt_after_the_game(club)
    return "set_played"


@situation
def set_finds(club):
    _walt_after_the_game(club)
    return "set_finds"


@situation
def write_gazette_line(club):
    _walt_after_the_game(club)
    return "write_gazette_line"


@situation
def reword_gazette_award(club):
    _walt_after_the_game(club)
    club.run(haul_corrections.set_haul, 1, "food", 7)
    return "reword_gazette_award"


@situation
def pick_gazette_lead(club):
    reword_gazette_award(club)
    return "pick_gazette_lead"


@situation
def stand_by_gazette_words(club):
    club.run(gazette_edits.reword_gazette, 1, "headline", "What the app said before", "News")
    return "stand_by_gazette_words"


@situation
def restore_gazette_words(club):
    stand_by_gazette_words(club)
    return "restore_gazette_words"


@situation
def caption_gazette_photo(club):
    club.run(add_gazette_photo, 1, a_photo())
    return "caption_gazette_photo"


@situation
def remove_gazette_photo(club):
    caption_gazette_photo(club)
    return "remove_gazette_photo"


@situation
def write_epitaph(club):
    club.run(casualties.record_outcome, club.member(club.gang(), "Walt"), casualties.Outcome("dead"))
    return "write_epitaph"


@situation
def let_in(club):
    club.switch("hard-times")
    club.run(paying.pay_upkeep, club.gang("Drivers", fuel=3), answers=[10])
    club.run(paying.pay_upkeep, club.gang("Walkers", fuel=0))
    club.start()
    return "let_in"


@situation
def give_lesson(club):
    gang = club.gang()
    tess, walt = club.member(gang, "Tess", skills=["teacher", "strong"]), club.member(gang, "Walt")
    club.run(lessons.give_lesson, tess, walt, "strong", answers=[1])
    club.next_day("let-off")
    return "give_lesson"


@situation
def arrange_lesson(club):
    gang = club.gang()
    club.member(gang, "Tess", skills=["teacher", "strong"])
    club.member(gang, "Walt")
    return "arrange_lesson"


@situation
def use_med_pack(club):
    club.member(club.gang(med_pack=2), "Amara", "medic")
    return "use_med_pack"


@situation
def load_out(club):
    club.member(club.gang(pistol_ammo=3), "Walt", kit=["pistol"])
    return "load_out"


@situation
def make_base(club):
    club.vehicle(club.gang(), "truck")
    return "make_base"


@situation
def choose_scenario(club):
    club.run(scenarios.write_scenario, Draft("Depot"))
    return "choose_scenario"


@situation
def one_more_used(club):
    gang, _ = _walt_at_the_table(club)
    club.run(stores.set_stock, gang, {"grenade": 3, "med-pack": 3})
    club.run(ending.end_game)
    return "one_more_used"


def _walt_brings_food_back(club):
    gang, walt = _walt_at_the_table(club)
    club.search(gang, walt, "supermarket", 6)
    club.run(ending.end_game)


@situation
def set_haul(club):
    _walt_brings_food_back(club)
    return "set_haul"


@situation
def one_more_found(club):
    _walt_brings_food_back(club)
    return "one_more_found"


@situation
def start_day_with(club):
    club.run(scenarios.write_scenario, Draft("Depot"))
    _walt_after_the_game(club)
    return "start_day_with"


@situation
def roll_breakdowns(club):
    club.run(founding.set_dice, True)
    club.leave_questions(paying.pay_upkeep, club.gang(fuel=3))
    return "roll_breakdowns"


@situation
def repair_vehicles(club):
    gang = club.gang(fuel=3, food=1, mech=4)
    club.member(gang, "Gus", "mechanic")
    club.run(paying.pay_upkeep, gang, answers=[1])
    return "repair_vehicles"


@situation
def roll_spawn(club):
    club.run(founding.set_dice, True)
    gang, _ = _walt_at_the_table(club)
    club.leave_questions(noises.make_noise, club.track(gang), "shot", 10)
    return "roll_spawn"


@situation
def bring_road_zombies(club):
    club.run(switch_companion, "night-of-the-dead", True)
    club.run(roll_road_encounter, "night-of-the-dead", "rural", "", False, answers=[4, 5, 3, 3, 4, 5])
    for _ in range(2):
        club.next_day()
    _walt_at_the_table(club)
    return "bring_road_zombies"


def _a_spawn_after_walts_death(club):
    club.run(switch_companion, "night-of-the-dead", True)
    _, walt = _walt_at_the_table(club)
    club.run(casualties.record_outcome, walt, casualties.Outcome("dead"))
    club.run(pass_exposed_time, answers=[1, 2, 12])


@situation
def name_risen_member(club):
    _a_spawn_after_walts_death(club)
    return "name_risen_member"


@situation
def name_risen_in_zombie_pack(club):
    _a_spawn_after_walts_death(club)
    club.run(regrouping.add_zombie_pack, 4)
    return "name_risen_in_zombie_pack"


def _among_locals(rule_id, **changes):
    def arrange(club):
        gang = club.gang(food=9)
        walt = club.member(gang, "Walt")
        start_with(club, replace(FARMERS, **changes))
        if rule_id == "hand_loot_back":
            club.search(gang, walt, "supermarket", 6)
        elif rule_id == "app_runs_locals":
            club.run(locals_runner.guest_runs_locals, "Sam")
        return rule_id

    SITUATIONS[rule_id] = arrange


_among_locals("recruit_local", mood="friendly")
for _rule_id in (
    "app_runs_locals",
    "attack_locals",
    "come_too_near",
    "guest_runs_locals",
    "hand_loot_back",
    "parley",
    "put_local_down",
    "resting_gang_runs_locals",
    "send_locals_off",
    "set_locals_mood",
    "trade_with_locals",
):
    _among_locals(_rule_id)


@situation
def set_kills(club):
    _walt_at_the_table(club)
    club.run(ending.end_game)
    return "set_kills"


@situation
def pick_up(club):
    gang, walt = _walt_at_the_table(club)
    club.search(gang, walt, "supermarket", 6)
    club.run(casualties.ganger_down, gang, answers=[str(walt), "down"])
    return "pick_up"


@situation
def ask_outcome(club):
    gang, walt = _walt_at_the_table(club)
    club.run(casualties.ganger_down, gang, answers=[str(walt), "down"])
    club.run(ending.end_game)
    return "settle"


@situation
def meet_survivor(club):
    gang, walt = _walt_at_the_table(club)
    club.search(gang, walt, "supermarket", 8)
    return "settle"


@situation
def load_weapon(club):
    gang, _ = _walt_at_the_table(club, kit=["pistol"])
    club.run(stores.set_stock, gang, {"pistol-ammo": 3})
    return "load_weapon"


@situation
def take_off_enhancement(club):
    walt = club.member(club.gang(), "Walt", kit=["rifle", "scope"])
    pieces = [piece.id for piece in club.card(walt).kit]
    if len(pieces) == 2:
        club.run(kit.fit_enhancement, pieces[1], pieces[0])
    return "take_off_enhancement"


@situation
def close_loan(club):
    club.run(trade, club.gang(food=2), club.gang("Crows"), Goods({"food": 2}), Goods(), True)
    return "close_loan"


@situation
def revert_rule(club):
    club.run(house_rules.edit_rules, (Edit("numbers", "spawn_at", 8),))
    return "revert_rule"


def _founders_owed(club):
    runner = Runner(club.file)
    runner.run(founding.roll_gang, by_hand=True)
    runner.answer(1)
    runner.leave()


@situation
def roll_founder(club):
    _founders_owed(club)
    return "settle"


@situation
def waive(club):
    _founders_owed(club)

    def fill_the_gang(play):
        details = members.Details("Walt", "16-40", "male", "green", "no-background")
        for _ in range(limits.MEMBERS):
            members.new_member(play, play.gang(1), details, (), "typed")
        return "filling the gang"

    club.run(fill_the_gang)
    return "waive"


def _dying_survivor(club):
    ida = Tested(club)
    ida.do(harm.hurt_survivor, harm.Blow(25), dice=[5])
    return ida


@situation
def roll_survivor_death_save(club):
    _dying_survivor(club)
    return "roll_survivor_death_save"


@situation
def settle_dead_survivor(club):
    ida = _dying_survivor(club)
    ida.do(harm.roll_survivor_death_save, dice=[9])
    ida.do(harm.roll_survivor_death_save, dice=[1, 3])
    return "settle_dead_survivor"


def _survivors_turn(club):
    ida = Tested(club)
    club.run(referee.add_creatures, "dza", "horde")
    club.run(turns.roll_initiative, "dza", 1, answers=[15])
    club.run(turns.give_fight_turn, "dza", ida.id)


@situation
def creature_attacks(club):
    Tested(club)
    club.run(referee.add_creatures, "dza", "zombie")
    club.run(turns.roll_initiative, "dza", 1, answers=[15, 2])
    club.run(turns.give_fight_turn, "dza", -1)
    return "creature_attacks"


@situation
def hide_as_survivor(club):
    _survivors_turn(club)
    return "hide_as_survivor"


@situation
def dodge_as_survivor(club):
    _survivors_turn(club)
    return "dodge_as_survivor"


def start_z_dayz(club):
    """Gang 1 faces a Zed."""
    club.gang()
    club.run(switch_companion, "z-dayz", True)
    club.run(scene.z_dayz_add_zed, "zed")


def z_dayz_character(club, skill="climbing", defence="axe"):
    scores = dict(zip(ABILITIES, (15, 13, 14, 12, 10, 8), strict=True))
    id = club.member(1, "Walt")
    club.run(creating.z_dayz_create, id, creating.Choices(scores, "goldilocks", skill, defence), answers=[3])
    return id


@situation
def z_dayz_break_free(club):
    start_z_dayz(club)
    club.run(grabs.z_dayz_zed_attacks, -1, z_dayz_character(club), answers=[20, 1])
    return "z_dayz_break_free"


@situation
def z_dayz_recover_weapon(club):
    start_z_dayz(club)
    walt = z_dayz_character(club, defence="tomahawks")
    club.run(fighting.z_dayz_attack, walt, "tomahawks", -1, True, answers=[19, 3, 20, 2])
    return "z_dayz_recover_weapon"


@situation
def cure_survivor_affliction(club):
    Tested(club, afflictions=["Panic"])
    return "cure_survivor_affliction"


@situation
def reload_survivor_weapon(club):
    Tested(club, gear=["revolver", "light-bullets d20"])
    return "reload_survivor_weapon"


@situation
def change_survivor_battery(club):
    ida = Tested(club, gear=["carbine d12", "scope-thermal", "battery"])
    ida.do(guns.fit_survivor_accessory, 2)
    ida.do(attacks.attack_as_survivor, 1, attacks.Aim(20), dice=[2, 1, 5])
    return "change_survivor_battery"


@situation
def settle_survivor_boon(club):
    Tested(club, pending=["A condition"])
    return "settle_survivor_boon"


@situation
def end_survivor_talent(club):
    Tested(club, archetype="fighter", talents=["rage"], talent_slots=1).do(talents.use_survivor_talent, "rage")
    return "end_survivor_talent"


@situation
def finish_survivor_shopping(club):
    Tested(club, trade_points=5)
    return "finish_survivor_shopping"


@situation
def put_noise_right(club):
    gang, _ = _walt_at_the_table(club)
    club.run(noises.make_noise, club.track(gang), "shot")
    return "put_noise_right"


@situation
def take_explosive(club):
    gang = club.gang(grenade=1)
    club.start()
    club.run(noises.make_noise, club.track(gang), "explosion")
    return "take_explosive"


@situation
def pick_equipment(club):
    # A cook whose one skill is Lucky Scavenger.
    club.run(recruiting.recruit, club.gang(), True, answers=[3, 2, 5, 10, 6, 2, 4, 8, 15, 9])
    return "settle"


@situation
def z_dayz_use_supplies(club):
    start_z_dayz(club)
    club.run(meals.z_dayz_pack_food, z_dayz_character(club), "rice", 5)
    return "z_dayz_use_supplies"


@situation
def frame_photo(club):
    club.run(looks.set_photo, club.member(club.gang(), "Walt"), a_photo())
    return "frame_photo"


@situation
def frame_vehicle_photo(club):
    club.gang()
    club.run(looks.set_vehicle_photo, 1, a_photo())
    return "frame_vehicle_photo"


@situation
def open_door(club):
    _walt_at_the_table(club)
    for number in (1, 2, 3):
        club.run(doors.set_door, number, "barred")
    return "open_door"


@situation
def roll_stealth(club):
    club.member(club.gang(), "Dee", skills=["stealthy-4"])
    club.start()
    return "roll_stealth"


@situation
def treat_ganger(club):
    club.member(club.gang(med_pack=1), "Amara", "medic")
    club.start()
    return "treat_ganger"


@situation
def name_witnesses(club):
    _, walt = _walt_at_the_table(club, skills=["leader"])
    club.run(casualties.record_outcome, walt, casualties.Outcome("dead"))
    return "name_witnesses"


@situation
def pass_loot(club):
    club.search(*_walt_at_the_table(club), "supermarket", 6)
    return "pass_loot"


@situation
def drop_loot(club):
    pass_loot(club)
    return "drop_loot"


def _at_the_depot(club, effect=None):
    gang, other = club.gang(), club.gang("Crows")
    club.member(gang, "Walt")
    plan_depot(club, gang, effect)
    club.start()
    return gang, other


@situation
def tick_objective(club):
    _at_the_depot(club)
    return "tick_objective"


@situation
def untick_objective(club):
    for gang in _at_the_depot(club):
        club.run(ticks.tick_objective, gang, "alive")
    return "untick_objective"


def _holding(club, effect):
    gang = club.gang()
    plan_depot(club, gang, effect)
    club.start()


@situation
def play_fact(club):
    _holding(club, FactEffect("code", "Strongroom"))
    return "play_fact"


@situation
def disarm_trap(club):
    _holding(club, FactEffect("trap", "Gatehouse", noise="shot"))
    club.run(playing.play_fact, 1)
    return "disarm_trap"


@situation
def spring_trap(club):
    _at_the_depot(club, FactEffect("trap", "Gatehouse", noise="shot"))
    club.run(playing.play_fact, 1)
    return "spring_trap"


def _two_packs(club):
    _walt_at_the_table(club)
    for count in (4, 6):
        club.run(regrouping.add_zombie_pack, count)


@situation
def put_down_zombies(club):
    _two_packs(club)
    return "put_down_zombies"


@situation
def count_zombie_pack(club):
    _two_packs(club)
    return "count_zombie_pack"


@situation
def scatter_zombie_pack(club):
    _two_packs(club)
    return "scatter_zombie_pack"


@situation
def set_chase(club):
    _two_packs(club)
    return "set_chase"


@situation
def split_zombie_pack(club):
    _two_packs(club)
    return "split_zombie_pack"


@situation
def merge_zombie_packs(club):
    _two_packs(club)
    return "merge_zombie_packs"


@situation
def reverse_zombie_pack(club):
    _two_packs(club)
    club.run(moving.scatter_zombie_pack, 1, answers=[3])
    return "reverse_zombie_pack"


@situation
def set_zombie_pack_dice(club):
    club.run(founding.set_dice, True)
    return "set_zombie_pack_dice"
