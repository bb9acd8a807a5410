"""Food: one ration a mouth, or half that with a cook."""

from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import wording
from zcampaign.play.upkeep.events import FoodEaten, LeftHungry, StayedHungry
from zcampaign.play.wrap_up import casualties
from zcampaign.rulebook.rules import FOOD


class FoodBill(NamedTuple):
    mouths: list[Member]
    fed_by_one: int
    have: int
    leftovers: int  # meals that the cook had over from an earlier bill today

    @property
    def due(self) -> int:
        return self.rations_for(len(self.mouths))

    @property
    def hungry(self) -> list[Member]:
        """Who the app proposes should go without: those with the fewest hungry days, and then the newest."""
        short = max(0, len(self.mouths) - self.have * self.fed_by_one - self.leftovers)
        return sorted(self.mouths, key=lambda member: (member.hungry_days, -member.id))[:short]

    @property
    def leaves_a_choice(self) -> bool:
        """Some can eat, but not all."""
        return bool(self.have and self.hungry)

    def rations_for(self, mouths: int) -> int:
        return -(-max(0, mouths - self.leftovers) // self.fed_by_one)

    def __str__(self) -> str:
        return wording.mouths(len(self.mouths), cook=self.fed_by_one > 1)


def unfed(state: State, gang: Gang) -> list[Member]:
    """Those whose meal for today has yet to be paid for, or gone without."""
    return [member for member in abilities.living(gang) if member.next_meal <= state.day]


def eating_from_tomorrow(state: State, gang: Gang) -> list[Member]:
    """Those left off the day's first bill: recruits, and anyone whom their last gang has fed."""
    if gang.paid_day == state.day:
        return []
    return [member for member in abilities.living(gang) if member.next_meal > state.day]


def food_bill(state: State, gang: Gang) -> FoodBill:
    cook = abilities.who_can(state, gang.members, "cook")
    leftovers = gang.leftovers if gang.paid_day == state.day else 0
    fed_by_one = state.rules.numbers.fed_by_cook if cook else 1
    return FoodBill(unfed(state, gang), fed_by_one, ledger.stock(gang, FOOD), leftovers)


def eat(play: Play, gang: Gang, *, choosing: bool) -> None:
    bill = food_bill(play, gang)
    gang.leftovers = bill.leftovers
    if not bill.mouths:
        return
    hungry = _choose_hungry(play, gang, bill) if choosing and bill.leaves_a_choice else bill.hungry
    fed = len(bill.mouths) - len(hungry)
    eaten = bill.rations_for(fed)
    gang.leftovers += eaten * bill.fed_by_one - fed
    ledger.enter(play, gang, FOOD, -eaten, f"Upkeep: {bill}")
    hungry_ids = tuple(member.id for member in hungry)
    play.record(FoodEaten(gang.id, eaten, len(bill.mouths), bill.fed_by_one > 1, hungry_ids))
    for member in bill.mouths:
        member.next_meal = play.day + 1
        member.hungry_days = member.hungry_days + 1 if member in hungry else 0
        if play.rules.switched_on("hard-times") and member.hungry_days >= play.rules.numbers.hungry_days_to_leave:
            to_settle.forget(play, to_settle.owed(play, kind="hunger", member=member))
            call = Call(face_hunger, member.id)
            to_settle.owe(play, "hunger", "Stay or leave, after days of hunger", call, gang, member)


@rule("face_hunger")
def face_hunger(play: Play, member_id: int) -> str:
    member = play.get(Member, member_id)
    options = [(False, Option("stays", "Stays")), (True, Option("leaves", "Leaves", "and takes their kit"))]
    days = words.counted(max(member.hungry_days, play.rules.numbers.hungry_days_to_leave), "day")
    if play.ask.choose("leaves-hungry", f"{member.name} has gone hungry for {days}. Do they leave?", options):
        play.record(LeftHungry(member.gang_id, member.id, member.hungry_days))
        return casualties.record_outcome(play, member.id, casualties.Outcome("gone", kit_kept=False))
    play.record(StayedHungry(member.gang_id, member.id, member.hungry_days))
    return f"{member.name} staying"


def _hunger(member: Member) -> str:
    return f"hungry for {words.counted(member.hungry_days, 'day')}" if member.hungry_days else ""


def _choose_hungry(play: Play, gang: Gang, bill: FoodBill) -> list[Member]:
    options = [(member, abilities.as_option(member, _hunger(member))) for member in bill.mouths]
    short = len(bill.hungry)
    detail = f"{bill}: {bill.due} food due, {bill.have} in store. Pick {short}."
    hungry = play.ask.pick(f"who-goes-hungry:{gang.id}", f"{gang.name}: who goes Hungry?", options, bill.hungry, detail)
    if len(hungry) < short:
        raise Refusal(f"{bill.have} food feeds {len(bill.mouths) - short}, so {short} must go Hungry.")
    return hungry
