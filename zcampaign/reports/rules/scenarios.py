"""Scenarios, and when they can be played. Undrawn facts are given only to their author, and to be saved."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace
from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import aliased

from zcampaign import words
from zcampaign.art.badges import Chip
from zcampaign.campaign.models import Fact, Scenario
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.rules import scenarios
from zcampaign.play.table import scenario_parts
from zcampaign.reports.rules.scenario_words import DOORS, gain_chips, who_can_meet
from zcampaign.reports.views import NamedId, View
from zcampaign.rulebook.locals import Locals, describe_dealings, describe_order, describe_people
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, FixedBuilding, lacking, locals_of
from zcampaign.rulebook.scenario_facts import SecretFact

_NEXT = aliased(Scenario)
_UNDRAWN = select(func.count()).where(Fact.scenario_id == Scenario.id, Fact.gang_id.is_(None)).scalar_subquery()

_DRAWN = select(Fact.text).filter_by(gang_id=bindparam("gang"), day=bindparam("day"))


class FixedView(View, frozen=True):
    number: int
    name: str
    type: str  # in words
    loot: str
    cache: str
    door: Chip | None


class ObjectiveLine(View, frozen=True):
    text: str
    who: Chip  # can meet it
    reward: tuple[Chip, ...]


class LocalsOutline(View, frozen=True):
    """All empty for locals who are run from their notes alone."""

    people: str = ""  # and their mood
    orders: tuple[str, ...] = ()
    dealings: tuple[str, ...] = ()


class Outline(View, frozen=True):
    """All that the players may know of a scenario."""

    name: str
    brief: str
    locals: str
    orders: str
    buildings: tuple[FixedView, ...]
    other_buildings: int
    loot_note: str  # says so when the loot is the app's own suggestion
    undrawn: int
    objectives: tuple[ObjectiveLine, ...]
    local_group: LocalsOutline


class ScenarioView(Outline, frozen=True):
    id: int
    today: bool
    played_day: int  # the last; 0 for never
    next_chapter: NamedId | None
    left_out: str  # what it names that the rules no longer have


class NextGame(View, frozen=True):
    """When a scenario that is picked now would be played."""

    new_day: int  # the day to start for it; 0 for today
    why_not: str

    @property
    def when(self) -> str:
        return f"on day {self.new_day}" if self.new_day else "today"


def outline(rules: Rules, draft: Draft) -> Outline:
    buildings = tuple(
        FixedView(
            number,
            each.name,
            rules.title(each.type) if each.type else "Rolled as usual",
            ", ".join(map(rules.describe, each.loot)),
            ", ".join(map(rules.describe, each.cache)),
            DOORS[each.door] if each.door else None,
        )
        for number, each in enumerate(draft.buildings, 1)
    )
    side = locals_of(draft) or Locals("")
    return Outline(
        name=draft.name,
        brief=draft.brief,
        locals=side.name,
        orders=side.notes,
        buildings=buildings,
        other_buildings=draft.other_buildings,
        loot_note=loot_note(draft.buildings),
        undrawn=len(draft.facts or ()),
        objectives=tuple(
            ObjectiveLine(each.text, who_can_meet(each), gain_chips(rules, each.reward)) for each in draft.objectives
        ),
        local_group=_locals_outline(rules, side, [each.name for each in draft.buildings]),
    )


def _locals_outline(rules: Rules, side: Locals, building_names: Sequence[str]) -> LocalsOutline:
    if not (people := describe_people(rules, side)):
        return LocalsOutline()
    orders = tuple(describe_order(order, building_names) for order in side.orders)
    return LocalsOutline(f"{people}; {side.mood} at the start", orders, tuple(describe_dealings(rules, side)))


def loot_note(buildings: Sequence[FixedBuilding]) -> str:
    suggested = [building.suggested for building in buildings if building.loot or building.cache]
    whose = "The loot" if all(suggested) else "Some of the loot"
    return f"{whose} is the app’s own suggestion: the published rules give no figures." if any(suggested) else ""


def table_size(outline: Outline) -> str:
    """“4 fixed buildings and 3 others”."""
    if not outline.buildings:
        return words.counted(outline.other_buildings, "building")
    fixed = words.counted(len(outline.buildings), "fixed building")
    return f"{fixed} and {words.counted(outline.other_buildings, 'other')}" if outline.other_buildings else fixed


def scenario_list(state: State) -> tuple[NamedId, ...]:
    """The club's own. Those still to be played come first, and of those the newest."""
    query = select(Scenario.id, Scenario.name, Scenario.played_day).filter_by(only_day=0)
    rows = state.session.execute(query.order_by(Scenario.played_day > 0, Scenario.id.desc()))
    return tuple(NamedId(id, f"{name} (day {day})" if day else name) for id, name, day in rows)


def made_for_today(state: State) -> tuple[NamedId, ...]:
    """Those that the app made for today alone."""
    rows = state.session.execute(select(Scenario.id, Scenario.name).filter_by(only_day=state.day))
    return tuple(NamedId(*row) for row in rows)


def scenario_views(state: State, ids: Sequence[int] | None = None) -> tuple[ScenarioView, ...]:
    """The club's and today's with the newest first, or else these, in the order given."""
    query = select(Scenario, _UNDRAWN, _NEXT.name).outerjoin(_NEXT, _NEXT.id == Scenario.next_id)
    listed = query.where(Scenario.only_day.in_((0, state.day))).order_by(Scenario.id.desc())
    query = listed if ids is None else query.where(Scenario.id.in_(ids))
    rows = state.session.execute(query).all()
    # `get` keeps each row loaded, so that the checks of its offers need no query of their own.
    views = {row.id: _view(state, state.get(Scenario, row.id), undrawn, after) for row, undrawn, after in rows}
    return tuple(views[id] for id in (views if ids is None else ids) if id in views)


def todays_scenario(state: State) -> ScenarioView | None:
    return scenario_views(state, [state.campaign.scenario_id])[0] if state.campaign.scenario_id else None


def next_chapter(state: State) -> NamedId | None:
    """The unplayed chapter that follows the most recently played scenario."""
    latest = state.day - 1 if state.game_under_way else state.day
    query = select(_NEXT.id, _NEXT.name).join(Scenario, Scenario.next_id == _NEXT.id)
    query = query.where(_NEXT.played_day < Scenario.played_day, Scenario.played_day <= latest)
    row = state.session.execute(query.order_by(Scenario.played_day.desc()).limit(1)).first()
    return NamedId(*row) if row else None


def next_game(state: State) -> NextGame:
    played = state.game.over if state.game else bool(state.scenario and state.scenario.played_day == state.day)
    if played and not state.campaign.ended:
        return NextGame(state.day + 1, "")
    return NextGame(0, scenarios.why_no_choice(state))


def play_offer(state: State, scenario_id: int) -> Offer:
    """To play it today, or on a new day if today has had its game."""
    game = next_game(state)
    if game.new_day:
        return offer(state, f"Play it {game.when}", Call(scenarios.start_day_with, game.new_day, scenario_id))
    return offer(state, f"Play it {game.when}", Call(scenarios.choose_scenario, scenario_id))


def newest_scenario(state: State) -> int:
    return state.session.scalar(select(func.max(Scenario.id))) or 0


def story_of(state: State, scenario_id: int) -> tuple[Draft, ...]:
    """That scenario and the chapters that follow it, with all their facts. It is for saving, never for showing."""
    return tuple(scenarios.whole_draft(state, scenario) for scenario in scenarios.story_from(state, scenario_id))


def facts_of(state: State, gang_id: int) -> tuple[str, ...]:
    """What a gang has drawn today, for its player's eyes alone."""
    return tuple(state.session.scalars(_DRAWN, {"gang": gang_id, "day": state.day}))


def undrawn_facts(state: State, scenario_id: int) -> tuple[str, ...]:
    """For the scenario's author, on request."""
    return tuple(fact.text for fact in state.get(Scenario, scenario_id).facts if fact.gang_id is None)


def undrawn_as_written(state: State, scenario_id: int) -> tuple[SecretFact, ...]:
    """The same, with their effects."""
    facts = state.get(Scenario, scenario_id).facts
    return tuple(scenario_parts.as_written(fact) for fact in facts if fact.gang_id is None)


def _view(state: State, scenario: Scenario, undrawn: int, next_name: str) -> ScenarioView:
    known = outline(state.rules, scenarios.public_draft(state, scenario))
    return ScenarioView(
        **asdict(replace(known, undrawn=undrawn)),
        id=scenario.id,
        today=scenario.id == state.campaign.scenario_id,
        played_day=scenario.played_day,
        next_chapter=NamedId(scenario.next_id, next_name) if scenario.next_id else None,
        left_out=lacking(state.rules, scenarios.saved_draft(scenario)),
    )
