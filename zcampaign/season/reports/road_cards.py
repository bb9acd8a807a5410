"""A stop's card: what a gang can expect there, and the organiser's form for changing it."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Offer
from zcampaign.reports.convoy.raids import mean_gains, shortage_met_by
from zcampaign.reports.convoy.shortages import VEHICLE, shortage_badge, shortage_name
from zcampaign.reports.rules.scenarios import scenario_list
from zcampaign.reports.table.set_up import building_rolls
from zcampaign.rulebook.odds import expected, row_chances
from zcampaign.rulebook.rules import FUEL, MED_PACK, SURVIVOR, Rules
from zcampaign.rulebook.scenario import Draft
from zcampaign.season.record import Season, season_with
from zcampaign.season.reports.road_views import StopCard
from zcampaign.season.road import drafts, overruling
from zcampaign.season.road.figures import kinds_of
from zcampaign.season.road.record import Day, Stop, day_of
from zcampaign.season.road.threat import describe_threat, threat_of
from zcampaign.season.story.terms import FINALE

_VISITED = 2  # buildings with caches, and as many again without
_MOST_CHIPS = 3
_SCARCE = (MED_PACK, SURVIVOR, VEHICLE)  # worth a mention even when there is only one
_HOW = "On average, for a gang that finds the two best caches, searches two other buildings and meets the objectives."


def stop_card(state: State, season: Season, day: int, known: Day, stop: Stop) -> StopCard:
    """With no votes or offers. The finale's contents stay secret until its day."""
    rules, threat, own = state.rules, threat_of(known, stop), drafts.own_scenario(state, stop)
    kind = "" if own else stop.kind
    gives = drafts.kind_of(rules, kind).gives if kind else ()
    is_finale = stop.story_id == FINALE
    haul = {} if is_finale else expected_haul(rules, drafts.draft_of(state, season, day, stop), kind, gives[:1])
    chips = _haul_chips(rules, haul, gives)
    if stop.story_id and not is_finale and not own:
        fuel = drafts.story_stop_of(state, stop).fuel
        detour = [Chip(rules.badge(FUEL), f"the detour takes {fuel} fuel", "bad")] if fuel else []
        chips = [Chip(Badge("key", "amber"), "a clue"), *detour, *chips][:_MOST_CHIPS]
    return StopCard(
        day=day,
        lane=stop.lane,
        name=drafts.name_of(state, stop),
        place=stop.place,
        kind=kind,
        icon=icon_of(state, stop),
        summary=drafts.summary_of(state, stop),
        threat=threat,
        threat_text=describe_threat(rules, threat),
        expect=tuple(chips),
        expect_note=_HOW if haul else "",
        haul={id: float(mean) for id, mean in haul.items()},
        answers=shortage_name(rules, stop.answers) if stop.answers else "",
        is_story=is_finale or bool(stop.story_id and not own),
        mix=building_rolls(rules, drafts.mix_of(rules, kind) or rules.tables["building"]),
    )


def icon_of(state: State, stop: Stop) -> str:
    if drafts.own_scenario(state, stop):
        return "script-text"
    return drafts.story_stop_of(state, stop).icon if stop.story_id else drafts.kind_of(state.rules, stop.kind).icon


def expected_haul(rules: Rules, draft: Draft, kind: str, chief: tuple[str, ...]) -> dict[str, Fraction]:
    """By shortage. The best caches are those with most of the `chief` one. What only one gang can have is left out."""
    return _expected_haul(rules, Draft("", buildings=draft.buildings, objectives=draft.objectives), kind, chief)


def change_offer(day: int, lane: int, why_not: str = "") -> Offer:
    call = Call.by_name(overruling.change_stop, {"day": day, "lane": lane})
    return Offer("Change this stop…", call, why_not, form=_change_form, icon="pencil")


@lru_cache(maxsize=128)
def _expected_haul(rules: Rules, draft: Draft, kind: str, chief: tuple[str, ...]) -> dict[str, Fraction]:
    caches = [mean_gains(rules, building.cache) for building in draft.buildings]
    caches.sort(key=lambda cache: (sum(cache.get(id, 0) for id in chief), sum(cache.values())), reverse=True)
    rewards = [mean_gains(rules, objective.reward) for objective in draft.objectives if not objective.first_only]
    searches = [{id: mean * _VISITED for id, mean in _first_search(rules, kind).items()}]
    haul: dict[str, Fraction] = defaultdict(Fraction)
    for source in (*caches[:_VISITED], *rewards, *searches):
        for id, mean in source.items():
            haul[id] += mean
    return dict(haul)


@lru_cache(maxsize=64)
def _first_search(rules: Rules, kind: str) -> dict[str, Fraction]:
    """Of a building that is rolled on the stop's mix."""
    mix = drafts.mix_of(rules, kind) or rules.tables["building"]
    means: dict[str, Fraction] = defaultdict(Fraction)
    for row, chance in zip(mix.rows, row_chances(mix), strict=True):
        for id, mean in _finds_in(rules, row.gives[0].id).items():
            means[id] += mean * chance
    return means


@lru_cache(maxsize=32)
def _finds_in(rules: Rules, building_type: str) -> dict[str, Fraction]:
    means: dict[str, Fraction] = defaultdict(Fraction)
    for id, mean in expected(rules, rules.pack.buildings[building_type].finds).items():
        if shortage := shortage_met_by(rules, id):
            means[shortage] += mean
    return means


def _haul_chips(rules: Rules, haul: dict[str, Fraction], gives: tuple[str, ...]) -> list[Chip]:
    """What the stop is known for, and then what else there is most of."""
    counts = {id: round(mean) for id, mean in haul.items()}
    named = [
        id for id, count in counts.items() if count >= (1 if id in gives or (haul[id] >= 1 and id in _SCARCE) else 2)
    ]
    named.sort(key=lambda id: (gives.index(id) if id in gives else len(gives), -haul[id]))
    return [Chip(shortage_badge(rules, id), f"about {amount_of(rules, id, counts[id])}") for id in named[:_MOST_CHIPS]]


def amount_of(rules: Rules, shortage: str, count: int) -> str:
    if shortage == VEHICLE:
        return words.counted(count, "vehicle")
    name = rules.name(shortage) if count == 1 and shortage in rules.items else shortage_name(rules, shortage)
    return f"{count} {name}"


def _change_form(state: State, day: int, lane: int) -> Form:
    season, stop = season_with(state, "road"), day_of(state, day).stops.get(lane)
    options: list[tuple[str | int, str]] = [(each.id, f"Your scenario: {each.name}") for each in scenario_list(state)]
    for id, kind in kinds_of(state.rules).items() if season and day != season.last_day else ():
        gives = words.listed(shortage_name(state.rules, each) for each in kind.gives)
        if not kind.retired:
            options.append((id, words.dotted(words.capital(kind.name), gives)))
    now = stop and (stop.scenario_id or stop.kind)
    value = now if now in dict(options) else options[0][0] if options else ""
    text = "" if stop else "Everyone will then see this stop on the map."
    field = Field("to", "Make it", "choice", value, options=tuple(options))
    return Form(drafts.name_of(state, stop) if stop else f"A stop of day {day}", (field,), text, "Change it")
