"""Arguments for every rule, picked at random from what a campaign holds. Not every move is allowed."""

from contextlib import suppress

from sqlalchemy import select

from tests.autoplay.dza_survivor_moves import DZA_SURVIVOR_MOVES
from tests.autoplay.party_moves import PARTY_MOVES
from tests.autoplay.road_moves import ROAD_MOVES
from tests.autoplay.rule_edits import some_edits, some_pack
from tests.autoplay.table_companion_moves import TABLE_COMPANION_MOVES
from tests.autoplay.z_dayz_moves import Z_DAYZ_MOVES
from tests.club import a_photo
from zcampaign.campaign import models
from zcampaign.dice.ask import Unanswered
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import Call, Play, all_rules
from zcampaign.errors import Refusal
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.importing import NewGang, NewMember
from zcampaign.play.gangs.members import Details
from zcampaign.play.wrap_up.outcomes import USUAL_OUTCOMES
from zcampaign.rulebook.companions import available
from zcampaign.rulebook.pack import Item
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.scenario import Draft, raids

# These take frozen inputs, so a player reaches them only through `settle`.
SETTLED = {"choose_gain", "pick_equipment", "roll_founder"}


class Picker:
    def __init__(self, state, random):
        self.state, self.random, self.pack = state, random, state.rules.pack

    def one(self, things):
        """An id that names nothing, when there is nothing to pick."""
        return self.random.choice(list(things) or [9999])

    def some(self, things, most=2):
        things = list(things)
        return tuple(self.random.sample(things, self.random.randint(0, min(most, len(things)))))

    def id(self, model, *where):
        return self.one(self.state.session.scalars(select(model.id).where(*where).order_by(model.id)))

    def number(self, low, high):
        return self.random.randint(low, high)

    def flag(self, chance=0.5):
        return self.random.random() < chance

    def gang(self):
        return self.id(models.Gang, *[models.Gang.retired_day.is_(None)] * self.flag(0.8))

    def member(self):
        return self.id(models.Member)

    def vehicle(self):
        return self.id(models.Vehicle)

    def kit(self, *items):
        return self.id(models.Kit, *([models.Kit.item.in_(items)] if items else []))

    def track(self):
        return self.one(track.id for track in self.state.game.tracks) if self.state.game else 9999

    def item(self, *kinds):
        return self.one(self.state.rules.catalogue(*kinds) if kinds else self.pack.items)

    def stock(self):
        return self.item("supply") if self.flag() else self.item("ammo", "explosive")

    def building(self):
        return self.number(1, 3)

    def details(self):
        traits = (self.pack.ages, self.pack.genders, self.pack.qualities, self.pack.backgrounds)
        skills = (*self.some(self.pack.skills, 3), *self.some(["teacher", "lucky"]))
        return Details(self.one(["", "Walt"]), *map(self.one, traits), skills, hungry_days=self.number(0, 2))

    def goods(self, gang_id):
        gang = self.state.session.get(models.Gang, gang_id)
        if gang is None:
            return Goods()
        stock = {item: self.number(0, gang.stores[item].amount) for item in self.some(sorted(gang.stores))}
        owned = (gang.kit, gang.members, gang.vehicles)
        return Goods(stock, *(self.some([each.id for each in things], 1) for things in owned))

    def trade(self):
        one, other = self.gang(), self.gang()
        return one, other, self.goods(one), self.goods(other), self.flag()

    def holder(self, gang_id):
        return self.id(models.Member, models.Member.gang_id == gang_id) if self.flag(0.8) else None

    def kit_for(self):
        gang = self.gang()
        return gang, self.holder(gang), self.item("weapon", "enhancement", "armour")

    def lesson(self):
        giver = self.state.session.get(models.Member, self.member())
        return giver.id if giver else 9999, self.member(), self.one(giver.skills if giver else [])

    def dropper(self):
        return self.one(find.member_id for find in self.state.game.loot if find.dropped) if self.state.game else 9999


_OF_A_GANG = [
    *("arrange_lesson", "attempt_it", "bring_back_gang", "ganger_down", "hot_wire", "leave_early", "load_weapon"),
    "let_in",
    *("record_paper_game", "retire_gang", "roll_breakdowns", "strip_vehicle", "use_item", "use_med_pack"),
]
MOVES = {
    **PARTY_MOVES,
    **ROAD_MOVES,
    **DZA_SURVIVOR_MOVES,
    **TABLE_COMPANION_MOVES,
    **Z_DAYZ_MOVES,
    **dict.fromkeys(["add_building", "end_game", "end_turn", "put_noise_right"], lambda p: ()),
    **dict.fromkeys(_OF_A_GANG, lambda p: (p.gang(),)),
    **dict.fromkeys(["load_out", "pay_upkeep", "recruit", "repair_vehicles"], lambda p: (p.gang(), p.flag())),
    **dict.fromkeys(["enter_building", "search_building", "secure_building"], lambda p: (p.gang(), p.building())),
    **dict.fromkeys(
        ["abandon_vehicle", "build_flamethrower", "make_base", "strip_own_vehicle"], lambda p: (p.vehicle(),)
    ),
    **dict.fromkeys(["mark_vehicle", "park_vehicle"], lambda p: (p.vehicle(), p.flag())),
    **dict.fromkeys(["ask_outcome", "face_hunger"], lambda p: (p.member(),)),
    **dict.fromkeys(["settle", "waive"], lambda p: (p.id(models.ToSettle),)),
    **dict.fromkeys(["place_spawn", "roll_spawn"], lambda p: (p.id(models.Spawn, ~models.Spawn.placed),)),
    **dict.fromkeys(["one_more_found", "one_more_used"], lambda p: (p.gang(), p.item())),
    **dict.fromkeys(["set_haul", "set_used"], lambda p: (p.gang(), p.item(), p.number(0, 3))),
    "pay_all_upkeep": lambda p: (p.state.day,),
    "add_gang": lambda p: (p.one(["", "Bin Men"]),),
    "add_kit": Picker.kit_for,
    "add_member": lambda p: (p.gang(), p.details(), tuple(map(Found, p.some(p.pack.items)))),
    "add_story": lambda p: ((p.one(list(raids().values())), Draft("Depot", facts=("SECRET 3",))),),
    "add_vehicle": lambda p: (p.gang(), p.item("vehicle")),
    "choose_scenario": lambda p: (p.id(models.Scenario) if p.flag() else None,),
    "close_loan": lambda p: (p.id(models.Loan, models.Loan.closed_day.is_(None)), p.flag(0.8)),
    "date_loss": lambda p: (p.id(models.Member, models.Member.fate.is_not(None)), p.number(0, p.state.day)),
    "copy_scenario": lambda p: (p.id(models.Scenario),),
    "remove_scenario": lambda p: (p.id(models.Scenario),),
    "start_day_with": lambda p: (p.state.day + 1, p.id(models.Scenario)),
    "edit_gang": lambda p: (p.gang(), p.one(["Bin Men", "Zoë’s lot", " "]), "Sam", "A note"),
    "edit_member": lambda p: (p.member(), p.details()),
    "edit_vehicle": lambda p: (p.vehicle(), "Betsy", p.item("vehicle"), p.flag()),
    "edit_rules": lambda p: (some_edits(p),),
    "end_campaign": lambda p: (p.flag(0.1),),
    "fit_enhancement": lambda p: (p.kit("scope", "silencer", "bipod"), p.kit()),
    "give_lesson": Picker.lesson,
    "hand_over": lambda p: (p.kit(), p.holder(p.gang())),
    "import_gangs": lambda p: (
        "roster.csv",
        (NewGang(p.one(["Bin Men", "Night Shift", "Last Orders"]), "Ann", (NewMember(p.details()),)),),
        {"own-axe": Item("axe", "weapon")} if p.flag() else {},
    ),
    "load_house_rules": lambda p: ("Theirs", some_pack(p), p.flag(0.3)),
    "lose_kit": lambda p: (p.kit(),),
    "make_noise": lambda p: (p.track(), p.one(p.pack.noises), p.number(1, 3)),
    "meet_survivor": lambda p: (p.gang(), p.one(p.pack.buildings), p.state.day),
    "pick_up": lambda p: (p.gang(), p.dropper()),
    "record_injury": lambda p: (p.member(), p.number(1, 5)),
    "record_outcome": lambda p: (p.member(), p.one(USUAL_OUTCOMES)),
    "rename_campaign": lambda p: (p.one(["Route 67", ""]),),
    "reverse_entry": lambda p: (p.id(models.Entry),),
    "revert_all_rules": lambda p: (),
    "revert_rule": lambda p: p.one(p.state.rules.changed or [("switches", "hard-times")]),
    "roll_gang": lambda p: ("", "", "", p.flag()),
    "roll_on_table": lambda p: (p.one(p.pack.tables), p.number(-5, 5)),
    "set_attendance": lambda p: (p.gang(), p.one(["playing", "playing", "resting", "absent"])),
    "set_building": lambda p: (p.gang(), p.building(), p.one([None, *p.pack.buildings]), p.number(0, 1), p.flag()),
    "set_dice": lambda p: (p.flag(), p.gang() if p.flag() else None),
    "redraw_member": lambda p: (p.member(),),
    "set_vehicle_photo": lambda p: (p.vehicle(), p.one([None, a_photo()])),
    "set_photo": lambda p: (p.member(), p.one([None, a_photo()])),
    "set_profile_column": lambda p: ("weapons", p.one(["", "Range"]), p.one(["", "Reach"])),
    "set_profiles": lambda p: ((Cell(p.one([*p.pack.qualities, "flak-armour"]), "AP", str(p.number(1, 9))),),),
    "set_sound": lambda p: (p.track(), p.number(-1, 10)),
    "set_stock": lambda p: (p.gang(), {p.stock(): p.number(0, 12) for _ in range(4)}),
    "set_switch": lambda p: (p.one(p.pack.switches), p.flag(0.7)),
    "set_turn": lambda p: (p.number(0, 5),),
    "start_day": lambda p: (p.state.day + 1,),
    "start_game": lambda p: (3,),
    "switch_companion": lambda p: (p.one(available()), p.flag(0.7)),
    "take_off_enhancement": lambda p: (p.id(models.Kit, models.Kit.fitted != []), "scope"),
    "trade": Picker.trade,
    "write_scenario": lambda p: (
        Draft("Depot", "", p.one(["", "Guards"]), p.one([None, ("SECRET 1", "SECRET 2")])),
        p.id(models.Scenario) if p.flag() else None,
        p.id(models.Scenario) if p.flag(0.2) else None,
    ),
}


RULES = all_rules()


def move(club, random, name):
    """Most picks would be refused, so several are tried out, and rolled back, in search of one that is allowed."""
    for _ in range(random.choice([1, 8, 8])):
        with club.file.reading() as state:
            call = Call(RULES[name], *MOVES[name](Picker(state, random)))
            with suppress(Refusal):
                with suppress(Unanswered):
                    call(Play(state.session, AppDice(0)))
                break
    return call
