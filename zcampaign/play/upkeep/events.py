"""What happens before the game: the new day, food, fuel, breakdowns, IT, lessons and loading."""

from typing import Literal

from zcampaign import words
from zcampaign.campaign.models import Attendance, Kit, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent, MemberEvent
from zcampaign.play.gangs.kit import kit_name, weapon_name
from zcampaign.play.upkeep import wording


class DayStarted(Event, frozen=True, tag="day_started"):
    day: int

    def line(self, state: State) -> str:
        return f"Day {self.day} begins"


class CampaignEnded(Event, frozen=True, tag="campaign_ended"):
    def line(self, state: State) -> str:
        return f"{state.campaign.name} ends"


class CampaignReopened(Event, frozen=True, tag="campaign_reopened"):
    def line(self, state: State) -> str:
        return f"{state.campaign.name} goes on"


class AttendanceSet(GangEvent, frozen=True, tag="attendance_set"):
    attendance: Attendance

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} are {self.attendance}"


class FoodEaten(GangEvent, frozen=True, tag="food_eaten"):
    food: int
    mouths: int  # the hungry too
    cook: bool
    hungry_ids: tuple[int, ...]

    def line(self, state: State) -> str:
        eat = f"{self.gang_name(state)} eat {self.food} food ({wording.mouths(self.mouths, cook=self.cook)})"
        hungry = words.listed(state.get(Member, id).name for id in self.hungry_ids)
        return f"{eat}; Hungry: {hungry}" if hungry else eat


class StayedHungry(MemberEvent, frozen=True, tag="stayed_hungry"):
    """Someone who has been hungry for long enough to leave, and does not."""

    hungry_days: int

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} stays, hungry as they are"


class LeftHungry(MemberEvent, frozen=True, tag="left_hungry"):
    """Why someone left. Their outcome is recorded next, and has the line."""

    hungry_days: int


class FuelBurnt(GangEvent, frozen=True, tag="fuel_burnt"):
    fuel: int
    fuelled_ids: tuple[int, ...]
    stranded_ids: tuple[int, ...]
    shares: tuple[int, ...] = ()  # what each of the fuelled burnt

    def line(self, state: State) -> str:
        burn = f"{self.gang_name(state)} burn {self.fuel} fuel"
        stranded = words.listed(state.get(Vehicle, id).name for id in self.stranded_ids)
        return f"{burn}; Stranded: {stranded}" if stranded else burn


class LetOff(GangEvent, frozen=True, tag="let_off"):
    """The day ended with a bill unpaid, and the organiser did not charge it."""

    bill: Literal["upkeep", "ammo"]

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} are let off {'their ammo' if self.bill == 'ammo' else 'food and fuel'}"


class VehicleTested(GangEvent, frozen=True, tag="vehicle_tested"):
    vehicle_id: int
    roll: int
    short_by: int

    def line(self, state: State) -> str:
        name = state.get(Vehicle, self.vehicle_id).name
        return f"{name} is {self.short_by} short of running" if self.short_by else f"{name} runs"


class VehicleBrokeDown(GangEvent, frozen=True, tag="vehicle_broke_down"):
    vehicle_id: int
    unattended: bool = False  # the day ended before anyone saw to its repair, which the journal does not mention

    def line(self, state: State) -> str:
        return "" if self.unattended else f"{state.get(Vehicle, self.vehicle_id).name} has broken down"


class VehicleRepaired(GangEvent, frozen=True, tag="vehicle_repaired"):
    vehicle_id: int
    roll: int
    mechanic_ids: tuple[int, ...]
    mech: int
    mech_bonus: int  # what that MECH added to the roll

    def line(self, state: State) -> str:
        name, mechanics = state.get(Vehicle, self.vehicle_id).name, len(self.mechanic_ids)
        total = wording.addition(self.roll, (mechanics, self.mech_bonus))
        return f"{name} runs with {wording.repair(mechanics, self.mech)}: {total}"


class ItRolled(GangEvent, frozen=True, tag="it_rolled"):
    spent: int
    roll: int
    people_bonus: int
    spent_bonus: int
    won: bool

    def line(self, state: State) -> str:
        total = wording.addition(self.roll, (self.people_bonus, self.spent_bonus))
        return f"{self.gang_name(state)} spend {self.spent} IT: {total}, {'success' if self.won else 'nothing learnt'}"


class FactDrawn(GangEvent, frozen=True, tag="fact_drawn"):
    """Which fact it was is a secret."""

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} draw a secret fact"


class LessonGiven(GangEvent, frozen=True, tag="lesson_given"):
    """`gang_id` is the learner's."""

    learner_id: int
    giver_id: int
    giver_gang_id: int
    skill: str  # Coward stands for the lesson that cures it
    learnt: bool
    roll: int | None = None  # format 1 did not record it
    bonuses: tuple[int, ...] = ()

    def line(self, state: State) -> str:
        learner, giver = state.get(Member, self.learner_id), state.get(Member, self.giver_id)
        result = "learns" if self.learnt else "has yet to learn"
        total = wording.addition(self.roll, self.bonuses) if self.roll and self.bonuses else self.roll
        return f"{learner.name} {result} {wording.subject_name(state.rules, self.skill)} from {giver.name}: {total}"


class LoadoutPaid(GangEvent, frozen=True, tag="loadout_paid"):
    ammo: dict[str, int]  # by pool
    unloaded_kit_ids: tuple[int, ...]

    def line(self, state: State) -> str:
        load = f"{self.gang_name(state)} load {state.rules.amounts(self.ammo) or 'nothing'}"
        empty = words.listed(weapon_name(state, state.get(Kit, id)) for id in self.unloaded_kit_ids)
        return f"{load}; unloaded: {empty}" if empty else load


class WeaponLoaded(MemberEvent, frozen=True, tag="weapon_loaded"):
    item: str
    fitted: tuple[str, ...]
    pool: str
    ammo: int

    def line(self, state: State) -> str:
        weapon = f"{self.member_name(state)}’s {kit_name(state.rules, self.item, self.fitted)}"
        return f"{weapon} is loaded with {state.rules.amount(self.pool, self.ammo)}"
