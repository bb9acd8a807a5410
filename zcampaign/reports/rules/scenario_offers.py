"""What can be done with scenarios: choosing today's game, and writing, loading, copying and removing them."""

from zcampaign.campaign.changes import reads
from zcampaign.campaign.models import Fact, Game, Scenario
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers, form_offer, offer
from zcampaign.play.rules import scenarios
from zcampaign.reports.rules.scenarios import (
    ScenarioView,
    made_for_today,
    next_chapter,
    next_game,
    play_offer,
    scenario_list,
    scenario_views,
)
from zcampaign.reports.views import View
from zcampaign.rulebook.scenario import Draft

_IN_FIRST_MENU = 10


class GameChoice(View, frozen=True):
    name: str  # of today's game
    why_not: str  # it can no longer be changed


class ChapterView(View, frozen=True):
    name: str
    play: Offer


class ScenarioCard(View, frozen=True):
    scenario: ScenarioView
    when: str  # it would be played: “today”, or “on day 5”
    play: Offer | None  # None if it is today's game, and still to be played
    edit: Offer


def game_choice(state: State) -> GameChoice:
    return GameChoice(state.scenario.name if state.scenario else "Scavenging", scenarios.why_no_choice(state))


def game_offers(state: State) -> Offers:
    """Each game that could be today's."""

    def choice(label: str, id: int | None) -> Offer:
        return offer(state, label, Call(scenarios.choose_scenario, id), ticked=id == state.campaign.scenario_id)

    offers: list[Offer | Group] = [choice(f"Today’s stop: {each.name}", each.id) for each in made_for_today(state)]
    offers.append(choice("Scavenging", None))
    if chapter := next_chapter(state):
        offers.append(choice(f"Next chapter: {chapter.name}", chapter.id))
    known = [choice(each.name, each.id) for each in scenario_list(state)]
    offers += known[:_IN_FIRST_MENU]
    if older := known[_IN_FIRST_MENU:]:
        offers.append(Group("Older scenarios", tuple(older)))
    return tuple(offers)


def chapter_to_play(state: State) -> ChapterView | None:
    """The next chapter of a story, for as long as no other scenario has been picked."""
    game = next_game(state)
    is_free = not game.why_not and (game.new_day or not state.scenario)
    chapter = next_chapter(state) if is_free else None
    return ChapterView(chapter.name, play_offer(state, chapter.id)) if chapter else None


@reads(Scenario, Fact, Game)
def scenario_cards(state: State, ids: list[int] | None = None) -> tuple[ScenarioCard, ...]:
    game = next_game(state)

    def card(view: ScenarioView) -> ScenarioCard:
        play = play_offer(state, view.id) if game.new_day or not view.today else None
        return ScenarioCard(view, game.when, play, edit_offer(state, view.id))

    return tuple(map(card, scenario_views(state, ids)))


def scenario_offers(state: State, scenario_id: int) -> Offers:
    return (
        offer(state, "Copy, with every fact undrawn", Call(scenarios.copy_scenario, scenario_id)),
        offer(state, "Remove", Call(scenarios.remove_scenario, scenario_id)),
    )


def write_offer(state: State) -> Offer:
    return form_offer(state, "Write a scenario", scenarios.write_scenario, _scenario_form)


def edit_offer(state: State, scenario_id: int) -> Offer:
    return form_offer(state, "Edit…", scenarios.write_scenario, _scenario_form, scenario_id=scenario_id)


def add_story_offer(state: State) -> Offer:
    return form_offer(state, "Add to the campaign", scenarios.add_story, _story_form)


def _scenario_form(state: State, scenario_id: int | None = None) -> Form:
    """Its draft holds no fact."""
    saved = state.get(Scenario, scenario_id) if scenario_id else None
    others = [(each.id, each.name) for each in scenario_list(state) if each.id != scenario_id]
    fields = (
        Field("draft", "Scenario", "custom", scenarios.public_draft(state, saved) if saved else Draft("")),
        Field("next_id", "Next chapter", "choice", saved and saved.next_id, options=((None, "None"), *others)),
    )
    return Form(saved.name if saved else "A new scenario", fields, _warning(state, saved) if saved else "")


def _warning(state: State, scenario: Scenario) -> str:
    """What an edit will not change."""
    if scenario is state.scenario and state.game_under_way:
        return "The table is already set up, so changes to buildings and loot count from its next game."
    if scenario.played_day:
        return f"It was played on day {scenario.played_day}. Nothing that you change here changes that day."
    return ""


def _story_form(state: State) -> Form:
    return Form("Load a scenario", (Field("chapters", "Chapters", "custom", ()),))
