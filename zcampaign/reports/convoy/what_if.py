"""What a gang's supplies would come to if things changed. The real rules are run, and rolled back."""

from collections.abc import Sequence
from typing import Literal

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.engine.dry_run import dry_run
from zcampaign.play.gangs import abilities, gains, survivors, vehicles
from zcampaign.play.upkeep import breakdowns, intelligence
from zcampaign.play.wrap_up import casualties
from zcampaign.reports.convoy.summary import ConvoyGang, ConvoyView, Supply, by_item, convoy_gang, pool
from zcampaign.reports.convoy.trends import PEOPLE_BADGE
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.views import Pictured, Remark, Tone, View
from zcampaign.rulebook.rules import FOOD, FUEL, IT, MECH

Kind = Literal["take in", "lose", "leave"]
_ODDS = ("A vehicle runs", MECH), ("IT succeeds", IT)


class Supposition(View, frozen=True):
    kind: Kind
    subject: int | str  # a background's id, a member's or a vehicle's
    label: str
    icon: str


class Difference(View, frozen=True):
    title: str
    now: str
    then: Remark
    badge: Badge


class WhatIf(View, frozen=True):
    gang: tuple[Difference, ...]
    convoy: tuple[Difference, ...]
    people: tuple[Pictured, ...]  # the gang as it would be


def suppositions(state: State, gang_id: int) -> tuple[Supposition, ...]:
    rules, gang = state.rules, state.gang(gang_id)
    backgrounds = [id for id, background in rules.pack.backgrounds.items() if not background.retired]
    return (
        *(Supposition("take in", id, f"a survivor ({rules.name(id)})", rules.icon(id)) for id in backgrounds),
        *(
            Supposition("lose", one.id, f"{one.name} ({rules.name(one.background)})", rules.icon(one.background))
            for one in abilities.living(gang)
        ),
        *(
            Supposition("leave", one.id, f"{one.name} ({rules.name(one.item)})", rules.icon(one.item))
            for one in gang.vehicles
        ),
    )


def what_if(state: State, convoy: ConvoyView, gang_id: int, supposed: Sequence[Supposition]) -> WhatIf:
    gang = state.gang(gang_id)
    now, odds_now = next(each for each in convoy.gangs if each.id == gang_id), _odds(state, gang)
    with dry_run(state) as trial:
        for each in supposed:
            _suppose(trial, gang, each)
        then, odds_then = convoy_gang(trial, gang), _odds(trial, gang)
        people = tuple(Pictured(each.name, picture=portrait(each)) for each in abilities.living(gang))
    odds = [
        Difference(title, was, _marked(was, will), state.rules.badge(item))
        for (title, item), was, will in zip(_ODDS, odds_now, odds_then, strict=True)
    ]
    others = [each for each in convoy.gangs if each.id != gang_id]
    return WhatIf(
        (*_compare(state, [now], [then]), *odds),
        _compare(state, [*others, now], [*others, then], every_pool=False),
        people,
    )


def _suppose(trial: Play, gang: Gang, supposition: Supposition) -> None:
    subject, pack = supposition.subject, trial.rules.pack
    if isinstance(subject, str):
        age, gender, quality = (next(iter(section)) for section in (pack.ages, pack.genders, pack.qualities))
        survivor = survivors.Survivor("Survivor", age, gender, quality, subject, [], [], ())
        gains.take_in(trial, gang, survivor, trial.day)
    elif supposition.kind == "lose":
        casualties.record_outcome(trial, subject, casualties.Outcome("dead"))
    else:
        vehicles.abandon_vehicle(trial, subject)


def _odds(state: State, gang: Gang) -> tuple[str, str]:
    """Tomorrow's odds, since today's rolls may have been made."""
    return breakdowns.running_odds(state.tomorrow, gang), words.percent(
        intelligence.it_chances(state.tomorrow, gang)[-1]
    )


def _compare(
    state: State, now: list[ConvoyGang], then: list[ConvoyGang], *, every_pool: bool = True
) -> tuple[Difference, ...]:
    """Without `every_pool`, ammo is listed only where it differs."""
    people = [str(sum(gang.people for gang in side)) for side in (now, then)]
    rows = [Difference("Survivors", people[0], _marked(*people), PEOPLE_BADGE)]
    after = by_item(pool(state, then))
    for was in pool(state, now):
        will = after.get(was.item)
        if was.item in (FOOD, FUEL) or (_lasts(was) != _lasts(will) or (every_pool and was.daily)):
            rows.append(Difference(was.title, _lasts(was), Remark(_lasts(will), _tone(was, will)), was.badge))
    return tuple(rows)


def _lasts(supply: Supply | None) -> str:
    if not (supply and supply.daily):
        return "none needed"
    later = f", then {supply.steady}" if supply.steady != supply.daily else ""
    return f"{supply}, using {supply.daily} {supply.name} a day{later}"


def _tone(was: Supply, will: Supply | None) -> Tone:
    """Good if it would last longer, or last as long at a lower daily cost."""
    if _lasts(was) == _lasts(will):
        return "muted"
    before, after = (
        (each.runs_out or float("inf"), -each.daily, -each.steady) if each else (float("inf"), 0, 0)
        for each in (was, will)
    )
    return "good" if after > before else "bad"


def _marked(now: str, then: str) -> Remark:
    return Remark(then, "muted" if then == now else "plain")
