"""Writing scenarios, chaining them into stories, and choosing one for the day."""

from msgspec.structs import replace
from sqlalchemy import select

from zcampaign import limits, words
from zcampaign.campaign.models import Fact, Scenario
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.rules.events import GameChosen
from zcampaign.play.table import fixed_buildings, game, scenario_parts
from zcampaign.play.upkeep import days, intelligence
from zcampaign.rulebook import companions
from zcampaign.rulebook.files.shapes import plain
from zcampaign.rulebook.scenario import Draft, checked, gains_of, playable_draft
from zcampaign.rulebook.scenario_facts import effect_of, text_of


def why_no_writing(state: State, scenario_id: int | None = None, next_id: int | None = None) -> str:
    if not scenario_id:
        return ""
    scenario = state.get(Scenario, scenario_id)
    check_no_hidden_loot(state, scenario)
    if next_id and scenario in story_from(state, next_id):
        return f"{state.get(Scenario, next_id).name} cannot come next: the story would go round in a ring."
    return ""


@rule("write_scenario", why_not=why_no_writing)
def write_scenario(play: Play, draft: Draft, scenario_id: int | None = None, next_id: int | None = None) -> str:
    """Rewrites that scenario, or else adds a new one. `next_id` is the chapter that follows it."""
    scenario = play.get(Scenario, scenario_id) if scenario_id else Scenario()
    if next_id:
        play.get(Scenario, next_id)  # refuses one that has been removed since the editor opened
    _write(play, scenario, draft, next_id)
    play.note(f"The scenario {scenario.name} is {'edited' if scenario_id else 'written'}")
    if scenario is play.scenario:
        if play.game_under_way:
            play.game_under_way.title = scenario.name
        game.seat_locals(play)
        _draw_facts(play)
    return f"writing {scenario.name}"


@rule("add_story")
def add_story(play: Play, chapters: tuple[Draft, ...]) -> str:
    """Each chapter leads to the one after it."""
    limits.check_number(len(chapters), "The number of chapters", limits.CHAPTERS, 1)
    written: list[Scenario] = []
    for draft in reversed(chapters):
        written.insert(0, _write(play, Scenario(), draft, written[0].id if written else None))
    play.note(f"Loaded from a file: {words.listed(scenario.name for scenario in written)}")
    return f"loading {written[0].name}"


def why_no_copy(state: State, scenario_id: int) -> str:
    checked(state.rules, whole_draft(state, state.get(Scenario, scenario_id)))
    return ""


@rule("copy_scenario", why_not=why_no_copy)
def copy_scenario(play: Play, scenario_id: int) -> str:
    """For playing it afresh: the copy has all its facts undrawn."""
    original = play.get(Scenario, scenario_id)
    name = f"{original.name[: limits.NAME - len(' again')]} again"
    _write(play, Scenario(), replace(whole_draft(play, original), name=name), original.next_id)
    play.note(f"The scenario {original.name} is copied")
    return f"copying {original.name}"


def check_no_hidden_loot(state: State, scenario: Scenario) -> None:
    """Loot from a companion that is off is hidden, so editing, copying or exporting the scenario would lose it."""
    for gain in gains_of(_with_facts(scenario)):
        if (owner := companions.owner_of(gain.id)) and owner not in state.rules.pack.companions:
            name = companions.about_of(owner).name
            raise Refusal(f"{scenario.name} has loot from {name}. Switch that on first, under Rules, Companions.")


def why_no_removal(state: State, scenario_id: int) -> str:
    scenario = state.get(Scenario, scenario_id)
    if scenario.played_day:
        return f"It cannot be removed: it was played on day {scenario.played_day}."
    if any(fact.gang_id for fact in scenario.facts):
        return "It cannot be removed: its facts have been drawn from."
    return ""


@rule("remove_scenario", why_not=why_no_removal)
def remove_scenario(play: Play, scenario_id: int) -> str:
    """The chapter before it then leads to the chapter after it."""
    scenario = play.get(Scenario, scenario_id)
    for earlier in play.session.scalars(select(Scenario).where(Scenario.next_id == scenario.id)):
        earlier.next_id = scenario.next_id
    if scenario is play.scenario:
        play.campaign.scenario_id = None
    play.session.flush()
    play.session.delete(scenario)
    play.note(f"The scenario {scenario.name} is removed")
    return f"removing {scenario.name}"


def why_no_choice(state: State) -> str:
    if state.campaign.ended:
        return "The campaign has ended."
    if state.game:
        return "Today’s game has already been set up."
    if state.scenario and state.scenario.played_day == state.day:
        return "Today’s scenario has been played on paper."
    if state.scenario and any(fact.day == state.day for fact in state.scenario.facts):
        return "Secret facts of today’s scenario have been drawn. Undo those IT rolls to play something else."
    return ""


@rule("choose_scenario", why_not=why_no_choice)
def choose_scenario(play: Play, scenario_id: int | None) -> str:
    """Today's game; None for scavenging. IT successes already rolled draw their facts now."""
    play.campaign.scenario_id = play.get(Scenario, scenario_id).id if scenario_id else None
    play.record(GameChosen(None, scenario_id))
    _draw_facts(play)
    return "choice of game"


@rule("start_day_with", why_not=days.why_no_new_day)
def start_day_with(play: Play, day: int, scenario_id: int) -> str:
    label = days.start_day(play, day)
    choose_scenario(play, scenario_id)
    return label


def story_from(state: State, scenario_id: int) -> list[Scenario]:
    """That scenario and the chapters that follow it."""
    story = [state.get(Scenario, scenario_id)]
    while story[-1].next_id and (following := state.get(Scenario, story[-1].next_id)) not in story:
        story.append(following)
    return story


def saved_draft(scenario: Scenario) -> Draft:
    """The scenario without its secret facts, whether or not the rules still have all that it names."""
    return Draft(
        name=scenario.name,
        brief=scenario.brief,
        locals=scenario.locals,
        orders=scenario.orders,
        buildings=fixed_buildings.of_scenario(scenario),
        other_buildings=scenario.other_buildings,
        objectives=scenario_parts.objectives_of(scenario),
        local_group=scenario_parts.local_group_of(scenario),
    )


def public_draft(state: State, scenario: Scenario) -> Draft:
    """The scenario without its secret facts."""
    return playable_draft(state.rules, saved_draft(scenario))


def whole_draft(state: State, scenario: Scenario) -> Draft:
    """The scenario with all the facts that it was written with, drawn or not."""
    check_no_hidden_loot(state, scenario)
    return playable_draft(state.rules, _with_facts(scenario))


def make_todays_scenario(play: Play, draft: Draft) -> Scenario:
    """Adds the scenario and chooses it for today, or refuses if today's game can no longer be chosen."""
    if reason := why_no_choice(play):
        raise Refusal(reason)
    scenario = _write(play, Scenario(), draft, None)
    choose_scenario(play, scenario.id)
    return scenario


def make_scenario_for_today_only(play: Play, draft: Draft, replacing: Scenario | None = None) -> Scenario:
    """Chooses it for today, and keeps it out of the club's list. The caller tells the journal."""
    scenario = _write(play, replacing or Scenario(only_day=play.day), replace(draft, facts=draft.facts or ()), None)
    play.campaign.scenario_id = scenario.id
    _draw_facts(play)
    return scenario


def rewrite(play: Play, draft: Draft) -> None:
    """Today's scenario, without a line in the journal: the caller says why it has changed."""
    assert play.scenario
    _write(play, play.scenario, draft, play.scenario.next_id)


def _with_facts(scenario: Scenario) -> Draft:
    return replace(saved_draft(scenario), facts=tuple(map(scenario_parts.as_written, scenario.facts)))


def _write(play: Play, scenario: Scenario, draft: Draft, next_id: int | None) -> Scenario:
    draft = checked(play.rules, draft)
    _refit_facts(scenario, draft)
    scenario.name, scenario.brief, scenario.next_id = draft.name, draft.brief, next_id
    scenario.locals, scenario.orders = draft.locals, draft.orders
    scenario.buildings, scenario.other_buildings = plain(draft.buildings), draft.other_buildings
    scenario.objectives = plain(draft.objectives)
    scenario.local_group = plain(draft.local_group) or {}
    if draft.facts is not None:
        drawn = [fact for fact in scenario.facts if fact.gang_id]  # they belong to the days on which they were drawn
        what = f"With {len(drawn)} already drawn, the number of facts"
        limits.check_number(len(draft.facts), what, max(0, play.rules.numbers.facts - len(drawn)))
        scenario.facts = drawn + [Fact(text=text_of(fact), effect=plain(effect_of(fact)) or {}) for fact in draft.facts]
    return play.add(scenario)


def _refit_facts(scenario: Scenario, draft: Draft) -> None:
    """Facts that the author cannot see follow a building that is renamed, and let go of what is removed."""
    was, now = [each.get("name", "") for each in scenario.buildings or ()], [each.name for each in draft.buildings]
    renamed = {old: new for old, new in zip(was, now, strict=False) if new not in was}
    for fact in scenario.facts:
        effect = scenario_parts.saved_effect(fact)
        if effect and effect.building and effect.building not in now:
            fact.effect = plain(replace(effect, building=renamed.get(effect.building, "")))
        elif effect and effect.kind == "password" and not draft.locals:
            fact.effect = {}


def _draw_facts(play: Play) -> None:
    for gang in play.gangs():
        if intelligence.has_it_benefit(play, gang):
            intelligence.draw_fact(play, gang)
