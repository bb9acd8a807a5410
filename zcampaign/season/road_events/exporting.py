"""Road events in the JSON export. Follow-ups that have yet to come are left out."""

from zcampaign.campaign.state import State
from zcampaign.season.road_events.record import MEETINGS


def road_events_json(state: State) -> list[dict[str, object]]:
    return [
        {
            "day": day,
            "event": meeting.event,
            "member_id": meeting.subject.member_id,
            "option": meeting.result and meeting.result.option,
            "roll": meeting.result and meeting.result.roll,
            "helper_id": meeting.result and meeting.result.cast.helper.member_id,
        }
        for day, meeting in MEETINGS.all(state).items()
        if not meeting.dropped
    ]
