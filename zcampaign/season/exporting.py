"""The season in the JSON export. The keys are spelt out here, so that a change to a record cannot change the format."""

from zcampaign.campaign.state import State
from zcampaign.season.growth.experience import experience_of
from zcampaign.season.record import season_of, season_with
from zcampaign.season.renown.exporting import renown_json
from zcampaign.season.road.drafts import name_of
from zcampaign.season.road.record import DAYS, Day
from zcampaign.season.road.threat import threat_of
from zcampaign.season.road_events.exporting import road_events_json
from zcampaign.season.story.exporting import story_json

Json = dict[str, object]


def season_json(state: State) -> Json | None:
    if not (season := season_of(state)):
        return None
    return {
        "first_day": season.first_day,
        "last_day": season.last_day,
        "parts": season.parts,
        "experience": _experience(state),
        "road_events": road_events_json(state),
        "story": story_json(state),
        **renown_json(state),
        "stops": [stop for day, known in DAYS.all(state).items() for stop in _stops(state, day, known)],
    }


def _experience(state: State) -> list[Json]:
    if not season_with(state, "advancement"):
        return []
    members = [member for gang in state.gangs(retired_too=True, whole=True) for member in gang.members]
    return [
        {"member_id": id, "earned": each.progress.earned, "total": each.total, "unspent": each.unspent}
        for id, each in experience_of(state, members).items()
    ]


def _stops(state: State, day: int, known: Day) -> list[Json]:
    return [
        {
            "day": day,
            "name": name_of(state, stop),
            "kind": stop.kind or None,
            "threat": threat_of(known, stop),
            "visited": lane == known.reached,
            "scouted": stop.scouted,
            "votes": [gang_id for gang_id, choice in known.votes.items() if choice == lane],
        }
        for lane, stop in sorted(known.stops.items())
    ]
