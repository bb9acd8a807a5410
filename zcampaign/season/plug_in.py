"""What the season adds to the library."""

from typing import Any

from zcampaign.engine.sockets import PlugIn, joined
from zcampaign.season.growth import follow_ups as growth
from zcampaign.season.growth.events import LaidToRest, Rose
from zcampaign.season.hooks import Hook
from zcampaign.season.renown import follow_ups as renown
from zcampaign.season.road import follow_ups as road
from zcampaign.season.road_events import follow_ups as road_events
from zcampaign.season.seats import follow_ups as seats
from zcampaign.season.story import follow_ups as story
from zcampaign.season.story.events import ClueFound


def _on_paper() -> Any:
    from zcampaign.season.paper import sheets

    return sheets


PLUG_IN = PlugIn(
    sitting_out=Hook("seats.sitting_out.without_seats"),
    search_again=Hook("renown.underdog.search_again"),
    room_for_one=Hook("seats.counting.room_for_one"),
    why_full=Hook("seats.counting.why_full"),
    gang_extra=Hook("reports.seats.gang_extra"),
    gang_place=Hook("reports.renown.gang_place"),
    table_lines=(Hook("reports.renown.table_lines"),),
    milestones=Hook("growth.marks.in_force"),
    outcome_rule=Hook("growth.wounds.outcome_rule"),
    member_offers=Hook("reports.growth.members.member_offers"),
    card_extras=(Hook("reports.growth.members.card_extras"), Hook("reports.hall_of_fame.veteran_lines")),
    career_moments=(Hook("reports.growth.members.career_moments"),),
    career_sections=(Hook("reports.growth.members.career_sections"),),
    wrap_up_steps=(
        Hook("reports.growth.wounds.wounds_step"),
        Hook("reports.growth.advances.advances_step"),
        Hook("reports.road_evening.vote_step"),
    ),
    zombies_transferred=Hook("growth.risen.follow_transfer"),
    zombie_pack_detail=Hook("reports.growth.risen.zombie_pack_detail"),
    zombie_pack_offers=Hook("reports.growth.risen.zombie_pack_offers"),
    tv_moments={
        Rose: Hook("reports.growth.tv.rose_on_tv"),
        LaidToRest: Hook("reports.growth.tv.rest_on_tv"),
        ClueFound: Hook("reports.story.tv.clue_on_tv"),
    },
    surroundings=Hook("road.threat.surroundings"),
    relief_ahead=Hook("reports.road.relief_ahead"),
    journey=Hook("reports.road_evening.journey"),
    gazette=Hook("reports.gazette.supplements.correspondent"),
    sheets=lambda: _on_paper().SHEETS,
    paper=lambda: _on_paper().PAPER,
    close_day=Hook("road_events.answering.answer_by_default"),
    earned_experience=Hook("growth.experience.earned_by"),
    club_page=Hook("reports.club_page.page_extra"),
    exported=Hook("exporting.season_json"),
    follow_ups=joined(
        road.FOLLOW_UPS,
        road_events.FOLLOW_UPS,
        growth.FOLLOW_UPS,
        seats.FOLLOW_UPS,
        renown.FOLLOW_UPS,
        story.FOLLOW_UPS,
    ),
)
