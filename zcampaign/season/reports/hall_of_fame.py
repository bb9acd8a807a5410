"""The hall of fame, and what a veteran brings from an earlier season."""

from collections.abc import Sequence

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.reports.careers.extras import CardExtra
from zcampaign.reports.views import Pictured, View
from zcampaign.season.renown import hall


class SeasonView(View, frozen=True):
    number: int
    title: str
    ending: str
    won: bool
    winners: str
    emblem: Badge
    colour: int | None
    gangs: tuple[Chip, ...]
    honours: tuple[Pictured, ...]


def hall_of_fame(state: State) -> tuple[SeasonView, ...]:
    """The latest first."""
    return tuple(reversed([_view(number, each) for number, each in enumerate(hall.all_seasons(state), 1)]))


def _view(number: int, season: hall.PastSeason) -> SeasonView:
    first = season.gangs[0] if season.gangs else None
    return SeasonView(
        number=number,
        title=words.dotted(f"Season {number}", season.campaign, season.story),
        ending=f"The convoy {'won' if season.won else 'lost'}: {season.ending}",
        won=season.won,
        winners=words.listed(f"{each.name} ({each.player})" if each.player else each.name for each in season.winners),
        emblem=badges.emblem(first.emblem, first.colour) if first else Badge("trophy", "amber"),
        colour=first.colour if first else None,
        gangs=tuple(
            Chip(badges.emblem(each.emblem, each.colour), f"{each.name} {each.points}") for each in season.gangs
        ),
        honours=tuple(
            Pictured(f"{each.award}: {each.holder}. {each.why}", picture=Badge(each.icon, "amber"))
            for each in season.honours
        ),
    )


def veteran_lines(state: State, members: Sequence[Member]) -> dict[int, CardExtra]:
    pasts = hall.PASTS.among(state, [member.id for member in members])
    return {id: CardExtra(lines=(Pictured(past, "muted", Badge("medal", "amber")),)) for id, past in pasts.items()}
