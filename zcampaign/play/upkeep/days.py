"""The campaign as a whole: its days, its name and its end."""

from collections.abc import Callable

from zcampaign import limits, words
from zcampaign.campaign.models import Gang, Record
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine import sockets, to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.play.careers import totals
from zcampaign.play.gangs import abilities, vehicle_state
from zcampaign.play.upkeep import events, loadout, paying


def why_no_new_day(state: State, day: int) -> str:
    if state.campaign.ended:
        return "The campaign has ended. Reopen it from the Campaign menu to play on."
    if state.game_under_way:
        return f"The game of day {state.day} is still under way. End it on the Table screen first."
    return "" if day == state.day + 1 else f"It is day {state.day}, so the next is day {state.day + 1}."


@rule("start_day", why_not=why_no_new_day)
def start_day(play: Play, day: int) -> str:
    """It takes the day's number, so that a double click cannot skip a day."""
    play.read_parts(gangs := play.gangs(retired_too=True), "members", "vehicles")
    _settle_unpaid(play, gangs)
    sockets.close_day(play)
    to_settle.forget(play, to_settle.owed(play, kind="breakdown"))
    for gang in gangs:
        for vehicle in vehicle_state.in_condition(play, gang, "failing"):
            play.record(events.VehicleBrokeDown(gang.id, vehicle.id, unattended=True))
    totals.close_day(play)
    pass_the_night(play, gangs, setattr)
    play.campaign.day = play.day = day
    play.game = None
    play.record(events.DayStarted(None, day))
    return f"start of day {day}"


def pass_the_night(state: State, gangs: list[Gang], assign: Callable[[Record, str, object], None]) -> None:
    """What changes between one day and the next. A report passes an `assign` that changes rows only in memory."""
    for gang in gangs:
        for vehicle in vehicle_state.in_condition(state, gang, "failing"):
            assign(vehicle, "condition", "broken")
        frozen = paying.is_frozen(state, gang)
        for member in abilities.living(gang):
            if member.down:
                assign(member, "down", False)
            if frozen and abilities.is_injured(state, member):
                assign(member, "injured_until", member.injured_until + 1)  # a frozen gang does not heal
        if gang.attendance != "playing":
            assign(gang, "attendance", "playing")
    assign(state.campaign, "scenario_id", None)


def _settle_unpaid(play: Play, gangs: list[Gang]) -> None:
    """Offers to charge the food, fuel and ammo that the day ends without."""
    unfed = [gang for gang in gangs if paying.owes_upkeep(play, gang)]
    played = [gang for gang in gangs if gang.played_day == play.day and gang.retired_day is None]
    unloaded = [gang for gang in played if loadout.carried_unpaid(play, gang)]
    if not (unfed or unloaded):
        return
    what = "Food, fuel and ammo" if unfed and unloaded else "Food and fuel" if unfed else "Ammo"
    who = words.listed(gang.name for gang in gangs if gang in unfed or gang in unloaded)
    options = [(True, Option("charge", "Charge it now")), (False, Option("let-off", "Let them off"))]
    why = f"{what} for day {play.day} {'are' if unfed else 'is'} not paid"
    charging = play.ask.choose("unpaid", why, options, f"Still to pay: {who}.")
    for gang in unfed:
        if charging:
            paying.charge(play, gang)
        else:
            play.record(events.LetOff(gang.id, "upkeep"))
    for gang in unloaded:
        if charging:
            loadout.pay_for(play, gang, loadout.carried_unpaid(play, gang))
        else:
            play.record(events.LetOff(gang.id, "ammo"))


@rule("rename_campaign")
def rename_campaign(play: Play, name: str) -> str:
    play.campaign.name = limits.check_name(name, "The campaign’s name")
    play.note(f"The campaign is now called {play.campaign.name}")
    return "renaming the campaign"


def why_no_ending(state: State, ended: bool) -> str:
    return "End today’s game before the campaign." if ended and state.game_under_way else ""


@rule("end_campaign", why_not=why_no_ending)
def end_campaign(play: Play, ended: bool = True) -> str:
    play.campaign.ended = ended
    play.record(events.CampaignEnded(None) if ended else events.CampaignReopened(None))
    return "ending the campaign" if ended else "reopening the campaign"
