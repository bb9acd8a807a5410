"""Marking a gang as playing, resting or absent, which can bring it to the table or take it away."""

from zcampaign.campaign.models import Attendance
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import game
from zcampaign.play.table.sides import track_of
from zcampaign.play.upkeep import paying
from zcampaign.play.upkeep.events import AttendanceSet
from zcampaign.play.wrap_up import ending, haul


def why_no_attendance(state: State, gang_id: int) -> str:
    paying.gang_in_convoy(state, gang_id)
    return ""


@rule("set_attendance", why_not=why_no_attendance)
def set_attendance(play: Play, gang_id: int, attendance: Attendance) -> str:
    gang = play.gang(gang_id)
    gang.attendance = attendance
    play.record(AttendanceSet(gang.id, attendance))
    if attendance == "playing":
        game.seat(play, gang)
    elif track_of(play, gang):
        ending.leave_table(play, gang)
        if not haul.haul_of(play, gang) and not any(member.down for member in abilities.living(gang)):
            gang.played_day = 0  # they were seated by mistake, and have nothing to wrap up
    return f"attendance, {gang.name}"
