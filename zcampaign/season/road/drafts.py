"""The scenario that is played at a stop."""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from zcampaign import limits
from zcampaign.campaign.models import Scenario
from zcampaign.campaign.state import State, read_once
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.odds import mean_amount
from zcampaign.play.rules.scenarios import public_draft
from zcampaign.play.upkeep.forecast import AMMO
from zcampaign.reports.convoy.raids import shortage_met_by
from zcampaign.rulebook.pack import Gain, Row, Table
from zcampaign.rulebook.rules import FOOD, FUEL, Rules
from zcampaign.rulebook.scenario import Draft, as_offered, raids
from zcampaign.season.record import Season
from zcampaign.season.road.figures import HOME, StopKind, kinds_of, numbers_of
from zcampaign.season.road.record import DAYS, Stop
from zcampaign.season.story import stops as story_stops
from zcampaign.season.story.terms import FINALE

_USUAL_DAYS = 12
_USUAL_GANGS, _MOST_GANGS = 4, 8
_SMALLER_DICE = ((4,), (3,), (2,))
SCAVENGING = "Scavenging"


def kind_of(rules: Rules, id: str) -> StopKind:
    """A kind that the rules no longer have is played as an ordinary town."""
    kinds = kinds_of(rules)
    return kinds.get(id) or kinds[HOME]


def own_scenario(state: State, stop: Stop) -> Scenario | None:
    """The organiser's, unless it has since been removed."""
    return state.session.get(Scenario, stop.scenario_id) if stop.scenario_id else None


def name_of(state: State, stop: Stop) -> str:
    scenario = own_scenario(state, stop)
    return scenario.name if scenario else stop.name


def story_stop_of(state: State, stop: Stop) -> story_stops.StoryStop:
    return story_stops.story_stop(state, stop.story_id)


def draft_of(state: State, season: Season, day: int, stop: Stop) -> Draft:
    if scenario := own_scenario(state, stop):
        return public_draft(state, scenario)
    if stop.story_id:
        return story_stop_of(state, stop).draft
    days, gangs = min(season.days, limits.SEASON_DAYS), min(len(state.gangs()), _MOST_GANGS)
    draft = draft_of_kind(state.rules, stop.kind, season.act_on(day), days, gangs)
    return replace(draft, name=stop.name, brief=_second_brief(state, season, day, stop.kind, draft.brief))


def _second_brief(state: State, season: Season, day: int, kind: str, brief: str) -> str:
    """Every other visit to a kind of stop has its second brief."""
    if not (second := kind_of(state.rules, kind).second_brief):
        return brief
    visits = _kinds_visited(state, max(season.first_day, day - limits.SEASON_DAYS), day).count(kind)
    return second if visits % 2 else brief


@read_once
def _kinds_visited(state: State, first_day: int, before_day: int) -> tuple[str, ...]:
    days = DAYS.among(state, list(range(first_day, before_day))).values()
    return tuple(known.stop.kind for known in days if known.stop and not known.stop.scenario_id)


def summary_of(state: State, stop: Stop) -> str:
    if own_scenario(state, stop):
        return "The organiser’s own scenario"
    if stop.story_id:
        return f"{'The finale.' if stop.story_id == FINALE else 'Story:'} {story_stop_of(state, stop).pitch}"
    kind = kind_of(state.rules, stop.kind)
    return f"{'Raid' if kind.raid else SCAVENGING}: {kind.summary}"


def with_room_for(rules: Rules, draft: Draft, gangs: int) -> Draft:
    fixed = len(draft.buildings)
    wanted = max(fixed + draft.other_buildings, gangs * numbers_of(rules).buildings_each_gang)
    return replace(draft, other_buildings=min(wanted, limits.BUILDINGS) - fixed)


@lru_cache(maxsize=64)
def mix_of(rules: Rules, kind: str) -> Table | None:
    """What the stop's other buildings are rolled on. None leaves them to the usual table."""
    rows, top = [], 0
    for type, faces in kind_of(rules, kind).mix.items() if kind else ():
        if type in rules.building_types():
            rows.append(Row(f"{top + 1}-{top + faces}", (Gain(type),)))
            top += faces
    return Table("building type", f"D{top}", tuple(rows)) if rows else None


def scaled_count(count: str, share: Fraction) -> str:
    """Dice whose mean is that share of these, to the nearest whole step. They keep their shape if they can."""
    dice = parse(count)
    if share == 1 or dice.times != 1:
        return count
    mean = mean_amount(dice) * share
    for sides in (dice.sides, *_SMALLER_DICE) if dice.sides else ():
        if (plus := round(mean - mean_amount(Dice(sides)))) >= 0:
            return str(Dice(sides, plus))
    return str(max(1, round(mean)))


@lru_cache(maxsize=128)
def draft_of_kind(rules: Rules, id: str, act: int, days: int, gangs: int) -> Draft:
    kind, numbers = kind_of(rules, id), numbers_of(rules)
    by_act = (numbers.act_1_percent, numbers.act_2_percent, numbers.act_3_percent)[act - 1]
    by_length = 100 + numbers.percent_each_day_over_12 * (days - _USUAL_DAYS)
    by_gangs = 100 + numbers.percent_each_gang_over_4 * (gangs - _USUAL_GANGS)
    share = Fraction(kind.percent * by_act * by_length * by_gangs, 100**4)
    by_supply = {FOOD: numbers.food_percent, FUEL: numbers.fuel_percent, AMMO: numbers.ammo_percent}

    def scale(gain: Gain) -> Gain:
        if not (rules.items[gain.id].is_stock if gain.id in rules.items else rules.is_ammo_choice(gain.id)):
            return gain
        percent = by_supply.get(shortage_met_by(rules, gain.id), numbers.other_percent)
        count = scaled_count(gain.count, share * Fraction(percent, 100))
        return replace(gain, count=count if parse(count).highest <= limits.LOOT_AMOUNT else str(limits.LOOT_AMOUNT))

    draft = as_offered(rules, raids().get(kind.raid) or as_written(kind))
    return replace(
        draft,
        buildings=tuple(replace(each, cache=tuple(map(scale, each.cache))) for each in draft.buildings),
        objectives=tuple(replace(each, reward=tuple(map(scale, each.reward))) for each in draft.objectives),
    )


def as_written(kind: StopKind) -> Draft:
    return Draft(
        kind.name,
        kind.brief,
        buildings=kind.buildings,
        other_buildings=kind.other_buildings,
        objectives=kind.objectives,
        local_group=kind.local_group,
    )
