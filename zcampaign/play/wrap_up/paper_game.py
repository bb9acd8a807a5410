"""A game that was played without the laptop. Its totals are then typed into the gang's wrap-up."""

from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.upkeep import food, fuel, loadout, paying
from zcampaign.play.wrap_up import ending, events


def why_no_paper_game(state: State, gang_id: int) -> str:
    gang = paying.gang_in_convoy(state, gang_id)
    return f"{gang.name} already have a wrap-up for day {state.day}." if gang.played_day == state.day else ""


@rule("record_paper_game", why_not=why_no_paper_game)
def record_paper_game(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    gang.attendance = "playing"
    play.record(events.PlayedOnPaper(gang.id))
    if paying.owes_upkeep(play, gang) or loadout.owes_ammo(play, gang):
        options = [
            (True, Option("charge", "Charge it now", "food, fuel and ammo")),
            (False, Option("paid", "Upkeep already paid", "type what it cost under Used")),
        ]
        if play.ask.choose("paper-upkeep", f"{gang.name}: the app has not charged all of today’s upkeep", options):
            paying.charge(play, gang)
            if gang.loadout_day != play.day:
                loadout.load_out(play, gang.id)
        else:
            for member in food.unfed(play, gang):
                member.next_meal, member.hungry_days = play.day + 1, 0
            costs = fuel.fuel_bill(play, gang).costs
            for vehicle in costs:
                vehicle.next_fuel = play.day + 1
            play.record(events.PaidOnPaper(gang.id, tuple(each.id for each in costs), tuple(costs.values())))
    name_party(play, gang)
    ending.leave_table(play, gang)
    if play.scenario:
        play.scenario.played_day = play.day
    gang.leftovers = 0
    gang.paid_day = gang.loadout_day = gang.played_day = play.day
    return f"paper game, {gang.name}"


def name_party(play: Play, gang: Gang) -> None:
    play.record(events.PaperPartyNamed(gang.id, *ending.party_of(play, gang)))
