"""The season's part of the club's page: only what the convoy has seen."""

from collections.abc import Iterator

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.state import State
from zcampaign.reports.club_page.extras import Item, PageExtra, Passage, Rank, Shelf
from zcampaign.reports.rules.in_force import table_view
from zcampaign.season.growth.numbers import ADVANCES_TABLE, WOUNDS_TABLE
from zcampaign.season.record import season_with
from zcampaign.season.reports import reference
from zcampaign.season.reports.growth.members import everyones_moments
from zcampaign.season.reports.hall_of_fame import hall_of_fame
from zcampaign.season.reports.honours import honours_view
from zcampaign.season.reports.renown import Standing, standings
from zcampaign.season.reports.road import road_view
from zcampaign.season.reports.road_picture import MapView, map_view
from zcampaign.season.reports.road_views import RoadView, StopCard
from zcampaign.season.reports.story.ending import ending_view
from zcampaign.season.reports.story.so_far import story_view

_OURS = "These are the app’s own rules, and no part of the published ones."


def page_extra(state: State) -> PageExtra:
    road, picture = road_view(state, with_map=False), map_view(state)
    return PageExtra(
        route=picture.route if picture else None,
        to_go=road.to_go if road else "",
        road=tuple(shelf for shelf in _road(state, road, picture) if shelf.items) if road and picture else (),
        score_title="Renown" if road else "",
        ranks=tuple(map(_rank, standings(state))),
        honours=tuple(shelf for shelf in _honours(state) if shelf.items),
        moments=everyones_moments(state),
        rules=tuple(_rules(state)),
    )


def _road(state: State, road: RoadView, picture: MapView) -> Iterator[Shelf]:
    yield Shelf("Where next?", tuple(map(_next_stop, road.next)))
    way = []
    for stop, about in zip(picture.route.stops, picture.stops, strict=True):
        if stop.state in ("visited", "here"):
            day, _, name = about.title.partition(": ")
            graves = tuple(Chip(Badge("grave-stone", "bad"), each, "bad") for each in stop.graves)
            way.append(Item(Badge(stop.icon, "amber"), day, name, chips=graves))
    yield Shelf("The way here", tuple(way))
    if story := story_view(state):
        clues = tuple(Item(Badge("key-variant", "amber"), clue.found, clue.name, clue.text) for clue in story.clues)
        yield Shelf(f"Clues: {len(clues)} of {story.clues_in_all}", clues)


def _next_stop(card: StopCard) -> Item:
    caption = words.dotted(f"Threat {card.threat}", "leading" if card.leading else "")
    return Item(Badge(card.icon, "amber"), caption, card.name, card.summary, (*card.expect, *card.voters))


def _rank(row: Standing) -> Rank:
    shares = tuple(Chip(share.badge, f"{words.capital(share.name)} {share.points}") for share in row.shares)
    return Rank(row.gang_id, row.place, row.points, shares)


def _honours(state: State) -> Iterator[Shelf]:
    if honours := honours_view(state):
        awards = (
            Item(each.picture, each.name, each.holder, words.dotted(each.gang, each.why)) for each in honours.awards
        )
        yield Shelf(honours.headline, tuple(awards), honours.reason)
    if ending := ending_view(state):
        yield Shelf(
            ending.name, tuple(Item(each.emblem, each.place, each.name, each.text) for each in ending.epilogues)
        )
    seasons = (Item(each.emblem, each.title, each.winners, each.ending, each.gangs) for each in hall_of_fame(state))
    yield Shelf("Hall of fame", tuple(seasons))


def _rules(state: State) -> Iterator[Passage]:
    rules = state.rules
    if season_with(state, "road"):
        yield Passage("The road", "road-variant", tuple(reference.road_rules(rules).items()), note=_OURS)
    if season_with(state, "wounds"):
        terms = (("Wounds", reference.wound_rules(rules)),)
        yield Passage("Wounds", "bandage", terms, (table_view(rules, WOUNDS_TABLE),), _OURS)
    if season_with(state, "advancement"):
        terms = (("Advances", reference.advance_rules(rules)),)
        yield Passage("Advances", "chevron-triple-up", terms, (table_view(rules, ADVANCES_TABLE),), _OURS)
