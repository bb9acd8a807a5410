"""Renown for the people whom each gang has brought through to the end."""

from collections import Counter

from sqlalchemy import select

from zcampaign import words
from zcampaign.campaign.models import Member, Transfer
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.engine.events import Event
from zcampaign.play.gangs import abilities
from zcampaign.season.record import season_with
from zcampaign.season.renown import ledger
from zcampaign.season.story.record import progress_of

_CAUSE = "people"
_TRANSFERS = select(Transfer).order_by(Transfer.id.desc())


def brought_through(state: State, first_day: int) -> Counter[int]:
    """By gang id. Each counts for the first gang that had them this season, so no trade or loan moves a point."""
    stayed = progress_of(state).stayed
    moves = state.session.scalars(_TRANSFERS.where(Transfer.day >= first_day))
    first_gang = {move.member_id: move.giver_id for move in moves}
    people: list[Member] = [member for gang in state.gangs() for member in abilities.living(gang)]
    return Counter(first_gang.get(each.id, each.gang_id) for each in people if each.id not in stayed)


def count_people(play: Play, _: Event) -> None:
    """When the ending is told, and again if the finale's last outcomes are recorded after that."""
    season = season_with(play, "road")
    if not season or not progress_of(play).ending:
        return
    counts, totals = brought_through(play, season.first_day), ledger.totals_by_cause(play)
    for gang in play.gangs():
        change = counts[gang.id] * ledger.worth(play, _CAUSE) - totals.get(gang.id, {}).get(_CAUSE, 0)
        if change:
            people = words.counted(counts[gang.id], "person", "people")
            again = _CAUSE in totals.get(gang.id, {})
            about = f"Counted again: {people}" if again else people
            ledger.enter(play, ledger.Line(gang.id, _CAUSE, change, about))


def outcome_recorded(play: Play, event: Event) -> None:
    """What happens on later days is no part of the season."""
    if ledger.running_season(play):
        count_people(play, event)
