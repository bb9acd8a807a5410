"""What earns renown by itself: playing, objectives and joining late. The organiser can add or take any."""

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.engine.events import Event, GangEvent
from zcampaign.errors import Refusal
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.season.record import season_with
from zcampaign.season.renown import ledger


def objective_met(play: Play, event: ObjectiveMet) -> None:
    if ledger.running_season(play):
        ledger.earn(play, play.gang(event.gang_id), "objective", event.text, key=event.objective)


def objective_unticked(play: Play, event: ObjectiveUnticked) -> None:
    ledger.take_back(play, play.gang(event.gang_id), "objective", event.objective)


def night_played(play: Play, _: Event) -> None:
    if ledger.running_season(play):
        ledger.close_night(play)


def gang_joined(play: Play, event: GangEvent) -> None:
    """A gang that joins late, or comes out of retirement, starts level with the last of the others."""
    if not ledger.running_season(play):
        return
    renown, page = ledger.renown_of(play), ledger.todays_page(play)
    for line in page.lines:
        if line.gang_id in renown and line.cause != "joined":
            renown[line.gang_id] -= line.points  # the newcomer has its own share of tonight
    own = renown.pop(event.gang_id)
    least = min((points for id, points in renown.items() if play.gang(id).joined_day < play.day), default=0)
    if least > own:
        ledger.earn(play, play.gang(event.gang_id), "joined", "Level with the last gang", least - own)
    if page.closed:
        ledger.close_night(play)


def why_no_adjusting(state: State) -> str:
    return "" if season_with(state, "road") else "Renown goes with the season’s road, which is switched off."


@rule("adjust_renown", why_not=why_no_adjusting)
def adjust_renown(play: Play, gang_id: int, points: int, reason: str) -> str:
    gang = play.gang(gang_id)
    if not limits.check_number(points, "The change in renown", limits.RENOWN, -limits.RENOWN):
        raise Refusal("Give the points to add, or a minus figure to take some away.")
    ledger.enter(play, ledger.Line(gang.id, "organiser", points, limits.check_name(reason, "The reason")))
    return f"renown, {gang.name}"
