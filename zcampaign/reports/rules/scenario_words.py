"""The words and icons for the parts of a scenario, shared by the editor, the brief and the slips."""

from collections.abc import Sequence
from typing import NamedTuple

from zcampaign import words
from zcampaign.art.badges import Badge, Chip, counter
from zcampaign.rulebook.locals import describe_gains
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Door, Objective
from zcampaign.rulebook.scenario_facts import EffectKind, FactEffect


class EffectTerms(NamedTuple):
    label: str
    badge: Badge
    wording: str  # for the gang that holds the fact


EFFECTS: dict[EffectKind, EffectTerms] = {
    "stash": EffectTerms("Stash", counter("treasure-chest", "yellow"), "One of your gangers picks up {gains}{inside}."),
    "code": EffectTerms("Code", counter("key-variant", "blue"), "Opens the door of {building}."),
    "trap": EffectTerms(
        "Trap",
        counter("alarm-light", "red"),
        "The next other gang to enter or search {building} makes a noise: {noise}.",
    ),
    "spawn-point": EffectTerms(
        "Spawn point", counter("zombie", "green"), "One new pack, wandering or drawn by sound, starts in {building}."
    ),
    "lure": EffectTerms(
        "Lure", counter("bullhorn", "orange"), "For a turn, every pack that has seen nobody heads for {building}."
    ),
    "password": EffectTerms(
        "Password", counter("account-voice", "purple"), "The locals become {mood} towards your gang."
    ),
    "secure": EffectTerms(
        "Barricade", counter("shield-home", "brown"), "Secures {building} for no AP, once it has been entered."
    ),
    "hush": EffectTerms("Hush", counter("volume-off", "grey"), "Takes {amount} off your sound track."),
    "hold": EffectTerms("Hold", counter("hand-back-left", "pink"), "A pack of your choice stays put for a turn."),
}
DOORS: dict[Door, Chip] = {
    "": Chip(Badge("door-open", "muted"), "Open"),
    "coded": Chip(Badge("dialpad", "sky"), "Coded"),
    "barred": Chip(Badge("lock", "amber"), "Barred"),
}


def describe_effect(rules: Rules, effect: FactEffect) -> str:
    does = EFFECTS[effect.kind].wording.format(
        building=effect.building or "a building of your choice",
        inside=f" in {effect.building}" if effect.building else "",
        gains=describe_gains(rules, effect.gains) or "nothing",
        noise=rules.pack.noises[effect.noise].name if effect.noise else "none",
        mood=effect.mood,
        amount=effect.amount,
    )
    return f"{does} It costs {describe_gains(rules, effect.cost)}." if effect.cost else does


def effect_title(effect: FactEffect) -> str:
    return words.dotted(EFFECTS[effect.kind].label, effect.building)


def who_can_meet(objective: Objective) -> Chip:
    if objective.first_only:
        return Chip(Badge("flag-checkered", "amber"), "First gang only")
    return Chip(Badge("account-group", "good"), "Every gang")


def gain_chips(rules: Rules, gains: Sequence[Gain]) -> tuple[Chip, ...]:
    return tuple(Chip(rules.badge(gain.id), rules.describe(gain)) for gain in gains)
