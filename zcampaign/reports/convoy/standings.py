"""What each gang has done at the table. It is read from the state of play, so nothing undone is counted."""

from collections import Counter

from sqlalchemy import func, select

from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Building, Gang, Member, Noise, Spawn, Track
from zcampaign.campaign.state import State
from zcampaign.reports.views import View

COLUMNS = ("Games", "Searches", "Finds", "Noise made", "Zombies drawn", "Losses")

_SUMS = (
    select(Track.gang_id, func.count()).group_by(Track.gang_id),
    select(Track.gang_id, func.sum(Noise.points)).join(Noise).where(Noise.kind == "noise").group_by(Track.gang_id),
    select(Track.gang_id, func.total(Spawn.zombies)).join(Spawn).group_by(Track.gang_id),
    select(Member.gang_id, func.count()).where(Member.fate.is_not(None)).group_by(Member.gang_id),
)


class Standing(View, frozen=True):
    place: int  # gangs that tie share a place
    id: int
    name: str
    colour: int
    emblem: Badge
    motto: str
    retired: bool
    figures: tuple[int, ...]  # one for each of the COLUMNS


def standings(state: State, by: str = "Finds") -> tuple[Standing, ...]:
    """The highest in that column first."""
    run = state.session.connection().execute
    games, noise, zombies, losses = (Counter({id: int(total) for id, total in run(query)}) for query in _SUMS)
    searches, finds = Counter[int](), Counter[int]()
    for searched_by, found_by in run(select(Building.searched_by, Building.found_by).where(Building.type.is_not(None))):
        searches.update(searched_by)
        finds.update(found_by)
    counts = games, searches, finds, noise, zombies, losses
    ranked = counts[COLUMNS.index(by)]
    gangs = run(select(Gang.id, Gang.name, Gang.colour, Gang.emblem, Gang.motto, Gang.retired_day)).all()
    scores = sorted((ranked[gang.id] for gang in gangs), reverse=True)
    rows = [
        Standing(
            scores.index(ranked[id]) + 1,
            id,
            name,
            colour,
            badges.emblem(emblem, colour),
            motto,
            retired is not None,
            tuple(count[id] for count in counts),
        )
        for id, name, colour, emblem, motto, retired in gangs
    ]
    return tuple(sorted(rows, key=lambda row: (row.place, row.id)))
