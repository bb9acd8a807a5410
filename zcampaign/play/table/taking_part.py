"""What every action at the table starts with: the gang must be there, and has then taken part in the game."""

from zcampaign.campaign.models import Gang, Track
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.play.table import loot
from zcampaign.play.upkeep import attendance, loadout


def track_at_table(play: Play, gang: Gang) -> Track:
    play.table()
    if not (track := loot.track_of(play, gang)):
        raise Refusal(f"{gang.name} are not at the table.")
    return track


def acting_gang(play: Play, gang_id: int) -> Gang:
    act(play, track_at_table(play, gang := play.gang(gang_id)))
    return gang


def act(play: Play, track: Track) -> None:
    if reason := attendance.why_waiting(play, track):
        raise Refusal(f"{reason} The organiser can let them in sooner.")
    mark_acted(play, track)


def mark_acted(play: Play, track: Track) -> None:
    if track.gang and not track.acted:
        loadout.note_unpaid(play, track.gang)
        track.acted = True
