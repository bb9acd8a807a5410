"""What the season adds to the library."""

from typing import Any

from zcampaign.campaign.state import State
from zcampaign.engine.sockets import PlugIn, joined
from zcampaign.season import exporting
from zcampaign.season.growth import experience, marks, risen, wounds
from zcampaign.season.growth import follow_ups as growth
from zcampaign.season.growth.events import LaidToRest, Rose
from zcampaign.season.renown import follow_ups as renown
from zcampaign.season.renown import underdog
from zcampaign.season.reports import road_evening
from zcampaign.season.reports.growth import members as growing
from zcampaign.season.reports.growth import risen as known_faces
from zcampaign.season.reports.growth.advances import advances_step
from zcampaign.season.reports.growth.wounds import wounds_step
from zcampaign.season.reports.hall_of_fame import veteran_lines
from zcampaign.season.reports.renown import gang_place, table_lines
from zcampaign.season.reports.seats import gang_extra
from zcampaign.season.reports.story.tv import clue_on_tv
from zcampaign.season.road import follow_ups as road
from zcampaign.season.road import threat
from zcampaign.season.road_events import follow_ups as road_events
from zcampaign.season.seats import counting, sitting_out
from zcampaign.season.seats import follow_ups as seats
from zcampaign.season.story import follow_ups as story
from zcampaign.season.story.events import ClueFound


def _relief_ahead(state: State, shortage: str) -> str:
    from zcampaign.season.reports.road import relief_ahead  # only Convoy needs it

    return relief_ahead(state, shortage)


def _club_page(state: State) -> Any:
    from zcampaign.season.reports.club_page import page_extra

    return page_extra(state)


def _gazette(state: State) -> Any:
    from zcampaign.season.reports.gazette.supplements import correspondent  # only the gazette needs it

    return correspondent(state)


def _on_paper() -> Any:
    from zcampaign.season.paper import sheets

    return sheets


PLUG_IN = PlugIn(
    sitting_out=sitting_out.without_seats,
    search_again=underdog.search_again,
    room_for_one=counting.room_for_one,
    why_full=counting.why_full,
    gang_extra=gang_extra,
    gang_place=gang_place,
    table_lines=(table_lines,),
    milestones=marks.in_force,
    outcome_rule=wounds.outcome_rule,
    member_offers=growing.member_offers,
    card_extras=(growing.card_extras, veteran_lines),
    career_moments=(growing.career_moments,),
    career_sections=(growing.career_sections,),
    wrap_up_steps=(wounds_step, advances_step, road_evening.vote_step),
    zombies_transferred=risen.follow_transfer,
    zombie_pack_detail=known_faces.zombie_pack_detail,
    zombie_pack_offers=known_faces.zombie_pack_offers,
    tv_moments={Rose: known_faces.rose_on_tv, LaidToRest: known_faces.rest_on_tv, ClueFound: clue_on_tv},
    surroundings=threat.surroundings,
    relief_ahead=_relief_ahead,
    journey=road_evening.journey,
    gazette=_gazette,
    sheets=lambda: _on_paper().SHEETS,
    paper=lambda: _on_paper().PAPER,
    close_day=road_events.answer_for_the_table,
    earned_experience=experience.earned_by,
    club_page=_club_page,
    exported=exporting.season_json,
    follow_ups=joined(
        road.FOLLOW_UPS,
        road_events.FOLLOW_UPS,
        growth.FOLLOW_UPS,
        seats.FOLLOW_UPS,
        renown.FOLLOW_UPS,
        story.FOLLOW_UPS,
    ),
)
