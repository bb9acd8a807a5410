"""What a club's stop or event must be, beyond its shape. It may name what is retired, which play then leaves out."""

from collections.abc import Container, Iterable, Sequence

from zcampaign import limits
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.reports.convoy.shortages import VEHICLE
from zcampaign.rulebook import scenario
from zcampaign.rulebook.checking.problem import bad_dice
from zcampaign.rulebook.rules import SURVIVOR, Rules, span
from zcampaign.rulebook.scenario_gains import at
from zcampaign.season.editable.shapes import EVENTS, STOPS
from zcampaign.season.road.drafts import as_written
from zcampaign.season.road.figures import HOME, StopKind
from zcampaign.season.road_events.checking import check_effects, check_needs
from zcampaign.season.road_events.shapes import AMMO, Need, Option, RoadEvent
from zcampaign.season.road_events.wording import BLANK

_SUBJECT = ("name", "gang", "vehicle")
_ANYONE = (*_SUBJECT, "helper", "helper_gang", "helper_vehicle")
_MOST_FACES = 100


def shortages(rules: Rules) -> list[str]:
    """The ids of what a stop can be good for."""
    return [*(id for id, item in rules.items.items() if item.kind == "supply"), AMMO, VEHICLE, SURVIVOR]


def earlier_choices(rules: Rules) -> dict[str, str]:
    """Every option of every event, by the id that a need gives it."""
    events = rules.section(EVENTS).items()
    return {f"{id}.{option.id}": f"{event.name}: {option.label}" for id, event in events for option in event.options}


def follow_ups(rules: Rules) -> dict[str, str]:
    return {id: event.name for id, event in rules.section(EVENTS).items() if event.follow_up}


def _check_stop(rules: Rules, id: str, stop: StopKind) -> None:
    if id == HOME and stop.retired:
        raise Refusal("The season starts here, so it cannot be retired.")
    limits.check_number(len(stop.name), "The length of its name", limits.STORY_LABEL)
    limits.check_name(stop.summary, "Its summary")
    _check_known(stop.gives, shortages(rules), "shortage")
    _check_known(stop.mix, rules.pack.buildings, "building type")
    limits.check_number(sum(stop.mix.values()), "The faces of its buildings together", _MOST_FACES)
    _check_known([stop.raid], scenario.raids(), "raid")
    if stop.raid and (stop.brief or stop.buildings or stop.objectives or stop.local_group):
        raise Refusal("A raid has its own brief, buildings, objectives and locals. Leave these out, or the raid.")
    draft = as_written(stop)
    gains = list(scenario.gains_of(draft))
    _check_known((each.type for each in draft.buildings), rules.pack.buildings, "building type")
    _check_known((gain.id or " " for gain in gains), set(filter(rules.is_loot, rules.entries)), "loot")
    _check_known((id for gain in gains for id in gain.fitted), rules.items, "enhancement")
    _check_known((each.weapon for each in (stop.local_group.named if stop.local_group else ())), rules.items, "weapon")
    for gain in gains:
        parse(gain.count), parse(gain.ammo or "0")
    scenario.checked(rules, scenario.playable_draft(rules, draft))


def _check_event(rules: Rules, id: str, event: RoadEvent) -> None:
    _check_blanks(event.text, _SUBJECT)
    _check_needs(rules, event.needs)
    _check_known([event.offers], {*rules.items, AMMO}, "item")
    if all(option.needs for option in event.options):
        raise Refusal("One of its options must need nothing, so that the convoy can always answer.")
    for number, option in enumerate(event.options, 1):
        with at(f"Option {number}"):
            if any(earlier.id == option.id for earlier in event.options[: number - 1]):
                raise Refusal(f"An earlier option has the id “{option.id}” too.")
            _check_option(rules, option)


def _check_option(rules: Rules, option: Option) -> None:
    _check_blanks(limits.check_name(option.label, "Its label"), _SUBJECT)
    for told in (option.told, *(outcome.told for outcome in option.outcomes)):
        _check_blanks(told, _ANYONE)
    _check_needs(rules, option.needs)
    comes_back = any(effect.kind == "later" for effect in option.all_effects)
    check_effects(rules, option.all_effects, follow_ups(rules) if comes_back else ())
    has_spare = any(need.kind == "spare-vehicle" for need in option.needs)
    if any(each.kind == "lose-vehicle" and not (has_spare and each.who == "helper") for each in option.all_effects):
        raise Refusal("Only the helper’s vehicle can be lost, in an option that needs a spare vehicle.")
    if option.outcomes:
        _check_outcomes(option)


def _check_outcomes(option: Option) -> None:
    if cause := next(bad_dice(option.die, _MOST_FACES, counted=True), ""):
        raise Refusal(f"Its die: {cause}")
    die, spans = parse(option.die), [span(outcome.on) for outcome in option.outcomes]
    starts = [die.lowest, *(high + 1 for _, high in spans)]
    if not die.sides or starts != [*(low for low, _ in spans), die.highest + 1]:
        raise Refusal(f"Its outcomes must take each roll of {die} once, from low to high.")


def _check_needs(rules: Rules, needs: Sequence[Need]) -> None:
    check_needs(rules, needs)
    if chosen := [need.id or " " for need in needs if need.kind == "chose"]:
        _check_known(chosen, earlier_choices(rules), "earlier choice")


def _check_blanks(text: str, allowed: Sequence[str]) -> None:
    for name in BLANK.findall(text):
        if name not in allowed:
            known = ", ".join(f"{{{each}}}" for each in allowed)
            raise Refusal(f"“{{{name[: limits.NAME]}}}” names nobody here. Use one of: {known}.")


def _check_known(ids: Iterable[str], known: Container[str], what: str) -> None:
    for id in ids:
        if id and id not in known:
            raise Refusal(f"There is no {what} called “{id[: limits.NAME]}”.")


CHECKS = {STOPS: _check_stop, EVENTS: _check_event}
