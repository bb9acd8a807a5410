"""Checking that a story can be played to an end. Each refusal names the place and the cause."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec import structs

from zcampaign import limits, words
from zcampaign.art import icons
from zcampaign.errors import Refusal
from zcampaign.rulebook import scenario
from zcampaign.rulebook.files.shapes import plain, strings
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario_gains import at
from zcampaign.season.record import ACTS
from zcampaign.season.road_events.checking import check_effects
from zcampaign.season.story.placeholders import IN_EPILOGUES, check_placeholders
from zcampaign.season.story.shape import CHANGE_KEYS, CLUES, Advantage, Change, Clue, Ending, Story
from zcampaign.season.story.terms import FINALE, terms_with

T = TypeVar("T")
FEWEST_ENDINGS = 3


def check_story(rules: Rules, story: Story) -> None:
    _check_counts(story)
    with at("story"):
        _check_text(story.about)
        _check_icon(story.about.icon)
    for place, chapter in (("opening", story.opening), *_numbered("acts", story.acts)):
        with at(place):
            _check_text(chapter)
            check_effects(rules, chapter.effects)
    _check_finale(rules, story)
    for place, clue in _numbered("clues", story.clues):
        with at(place):
            _check_clue(rules, story, clue)
    for place, advantage in _numbered("advantages", story.advantages):
        with at(place):
            _check_advantage(rules, story, advantage)
    _check_together(rules, story)
    for place, ending in _numbered("endings", story.endings):
        with at(place):
            _check_ending(story, ending)
    for place, line in (*_numbered("won", story.epilogues.won), *_numbered("lost", story.epilogues.lost)):
        with at(f"epilogues, {place}"):
            _check_text(line, IN_EPILOGUES)


def _numbered(name: str, things: Iterable[T]) -> Iterator[tuple[str, T]]:
    return ((f"{name} {number}", thing) for number, thing in enumerate(things, 1))


def _check_counts(story: Story) -> None:
    for name, count, needed in (("acts", len(story.acts), ACTS), ("clues", len(story.clues), CLUES)):
        if count != needed:
            raise Refusal(f"{name}: a story has {needed}, and this has {count}.")
    if len(story.endings) < FEWEST_ENDINGS:
        raise Refusal(f"endings: a story has at least {FEWEST_ENDINGS}, and this has {len(story.endings)}.")
    if len({ending.won for ending in story.endings}) == 1:
        raise Refusal("endings: at least one must be won, and one lost.")
    _check_ids("clues", [each.id for each in story.clues])
    _check_ids("advantages", [each.id for each in story.advantages])
    _check_ids("endings", [each.id for each in story.endings])
    _check_ids("finale, objectives", [each.id for each in story.finale.objectives])


def _check_ids(name: str, ids: Sequence[str]) -> None:
    for number, id in enumerate(ids):
        if id != id.strip():
            raise Refusal(f"{name} {number + 1}: its id cannot start or end with a space.")
        if id in ids[:number]:
            raise Refusal(f"{name} {number + 1}: an earlier one has the id “{id}” too.")


def _check_text(part: object, placeholders: Sequence[str] = ()) -> None:
    for text in strings(plain(part)):
        if not limits.check_note(text, "Its text") and text:
            raise Refusal("Its text cannot be only spaces.")
        check_placeholders(text, placeholders)


def _check_icon(name: str) -> None:
    if name not in icons.names():
        raise Refusal(f"There is no icon called “{name[:40]}”. Name one of the Material Design Icons, or leave it out.")


def _check_finale(rules: Rules, story: Story) -> None:
    finale = story.finale
    with at("finale"):
        _check_text(finale)
        if finale.scenario.objectives:
            raise Refusal("Its objectives go under [[finale.objectives]], and not in its scenario.")
        if late := [turn for turn in finale.waves if not 1 <= turn < finale.turns]:
            raise Refusal(f"A wave comes as a turn from 1 to {finale.turns - 1} ends, not turn {late[0]}.")
        if not finale.seats and any(goal.seats for goal in finale.objectives):
            raise Refusal("An objective gives seats, but the finale has no “seats” to add them to.")
        if all(goal.hidden for goal in finale.objectives):
            raise Refusal("At least one objective must not be hidden.")
    with at("finale, scenario"):
        scenario.checked(rules, finale.scenario)


def _check_clue(rules: Rules, story: Story, clue: Clue) -> None:
    _check_text(clue)
    _check_icon(clue.icon)
    if clue.id == FINALE:
        raise Refusal(f"Its id cannot be “{FINALE}”.")
    with at("scenario"):
        if not clue.scenario.objectives:
            raise Refusal("It needs an objective. The first one wins the clue.")
        scenario.checked(rules, clue.scenario)
    _check_changes(rules, story, clue.changes)


def _check_advantage(rules: Rules, story: Story, advantage: Advantage) -> None:
    _check_text(advantage)
    if advantage.item not in rules.items or not rules.items[advantage.item].is_stock:
        raise Refusal(
            f"Its item must be something in a gang’s stores, such as food or fuel, not “{advantage.item[:40]}”."
        )
    _check_changes(rules, story, advantage.changes)


def _check_changes(rules: Rules, story: Story, changes: Iterable[Change]) -> None:
    for place, change in _numbered("changes", changes):
        with at(place):
            _check_keys(change)
            _check_target(story, change)
            scenario.checked(rules, terms_with(story.finale, [change]).draft)


def _check_keys(change: Change) -> None:
    needed = CHANGE_KEYS[change.kind]
    for key, value in structs.asdict(change).items():
        if key in needed and not value:
            raise Refusal(f"A change of kind “{change.kind}” needs “{key}”.")
        if key not in (*needed, "kind") and value:
            raise Refusal(f"A change of kind “{change.kind}” has no use for “{key}”.")


def _check_target(story: Story, change: Change) -> None:
    finale = story.finale
    doors = {each.name: each.door for each in finale.scenario.buildings}
    hidden = {each.id: each.hidden for each in finale.objectives}
    if change.building:
        _check_among(change.building, list(doors), "building")
    if change.objective:
        _check_among(change.objective, list(hidden), "objective")
    if change.kind == "open" and not doors[change.building]:
        raise Refusal(f"{change.building} has no door to open.")
    if change.kind == "mood" and not finale.scenario.local_group:
        raise Refusal("The finale has no locals.")
    if change.kind == "wave" and change.amount not in finale.waves:
        raise Refusal(f"The finale has no wave on turn {change.amount}.")
    if change.kind == "seats" and not finale.seats:
        raise Refusal("The finale has no “seats” to add to.")
    if change.kind == "objective" and not hidden[change.objective]:
        raise Refusal(f"The objective “{change.objective}” is there from the start. Give it hidden = true.")


def _check_among(name: str, known: Sequence[str], what: str) -> None:
    if name not in known:
        has = words.listed(f"“{each}”" for each in known) or "none"
        raise Refusal(f"The finale has no {what} “{name[:40]}”. It has {has}.")


def _check_together(rules: Rules, story: Story) -> None:
    changes = [change for clue in story.clues for change in clue.changes]
    changes += [change for advantage in story.advantages for change in advantage.changes]
    added = {change.objective for change in changes if change.kind == "objective"}
    for place, goal in _numbered("finale, objectives", story.finale.objectives):
        if goal.hidden and goal.id not in added:
            raise Refusal(f"{place}: it is hidden, and no clue or advantage adds it.")
    with at("finale, with every clue and advantage"):
        scenario.checked(rules, terms_with(story.finale, changes).draft)


def _check_ending(story: Story, ending: Ending) -> None:
    _check_text(structs.replace(ending, epilogues=()))
    _check_text(ending.epilogues, IN_EPILOGUES)
    for id in ending.met:
        _check_among(id, [goal.id for goal in story.finale.objectives], "objective")
    limits.check_number(ending.advantages, "The advantages that it needs", len(story.advantages))
    if ending.all_seated and not story.finale.seats:
        raise Refusal("It needs everyone seated, but the finale has no “seats”.")
    if ending is story.endings[-1] and ending.has_needs:
        raise Refusal("The last ending is told when no other is, so it can have no needs.")
    for number, earlier in enumerate(story.endings[: story.endings.index(ending)], 1):
        if _needs_no_more(earlier, ending):
            raise Refusal(f"It can never be told: ending {number} comes first and needs no more. Put the harder first.")


def _needs_no_more(one: Ending, other: Ending) -> bool:
    counts = one.clues <= other.clues and one.advantages <= other.advantages
    return counts and set(one.met) <= set(other.met) and one.all_seated <= other.all_seated
