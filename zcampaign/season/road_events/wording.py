"""Effects, needs and results in words, with the real names."""

import re
from collections.abc import Iterable, Sequence

from zcampaign import words
from zcampaign.art.badges import Badge, Chip, counter
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.play.gangs.names import familiar
from zcampaign.rulebook.rules import Rules
from zcampaign.season.road_events.casting import CHILD
from zcampaign.season.road_events.record import Cast, Change, Role
from zcampaign.season.road_events.shapes import AMMO, Effect, Need, road_events

BLANK = re.compile(r"\{(\w+)\}")
_HURT = Badge("bandage", "bad")
_BROKEN = Badge("car-wrench", "bad")
_SURVIVOR = Badge("account-plus", "good")
_SCOUTED = Badge("binoculars", "good")
_LATER = Chip(Badge("history", "muted"), "This will be remembered", "muted")
_IF_SHORT = {"": "", "hurt": "; if short, an injury", "break": "; if short, a breakdown"}
_PEOPLE = {
    CHILD: "a child",
    "over-40": "someone of 41 or more",
    "no-background": "someone with no trade",
    "it-expert": "an IT expert",
    "police": "someone from a gang or the police",
    "military": "a soldier",
}


def with_names(state: State, text: str, cast: Cast) -> str:
    """Names are put in in one pass, so braces in a player's own name stay as they are. A surname is said once."""
    names = {}
    for role, (person, gang, vehicle) in (
        (cast.subject, ("name", "gang", "vehicle")),
        (cast.helper, ("helper", "helper_gang", "helper_vehicle")),
    ):
        names[person] = state.get(Member, role.member_id).name
        names[gang] = state.gang(role.gang_id).name
        names[vehicle] = role.vehicle_name or "the handcart"

    def fill(blank: re.Match[str]) -> str:
        name = names.get(blank[1], blank[0])
        if blank[1] in ("name", "helper"):
            names[blank[1]] = familiar(name)
        return name

    return BLANK.sub(fill, text)


def describe(state: State, effects: Iterable[Effect], cast: Cast | None = None) -> tuple[Chip, ...]:
    """What they would cost and give. With no cast, nobody is named."""
    return tuple(dict.fromkeys(_describe(state, each, cast) for each in effects if not each.is_void(state.rules)))


def _describe(state: State, effect: Effect, cast: Cast | None) -> Chip:
    rules, amount = state.rules, effect.amount
    role = None if not cast else {"subject": cast.subject, "helper": cast.helper}.get(effect.who)
    gang = _whom(state, effect, role)
    vehicle = role.vehicle_name if role and role.vehicle_name else f"{gang}: a vehicle"
    match effect.kind:
        case "gain":
            return Chip(_badge(rules, effect.item), f"{gang}: {_signed(rules, effect.item, amount)}", "good")
        case "pay":
            text = f"{gang}: {_signed(rules, effect.item, -amount)}{_IF_SHORT[effect.otherwise]}"
            return Chip(_badge(rules, effect.item), text, "bad")
        case "swap":
            deal = f"{_amount(rules, effect.item, amount)} buys {_amount(rules, effect.for_item, effect.for_amount)}"
            return Chip(_badge(rules, effect.for_item), f"{gang}: {deal}")
        case "survivor":
            known = effect.background or effect.age
            who = _person(rules, known) if known and amount == 1 else _survivors(amount)
            return Chip(_SURVIVOR, f"{gang}: {who} can join", "good")
        case "hurt":
            who = state.get(Member, role.member_id).name if role else f"someone of {gang.lower()}"
            return _hurt(who, amount)
        case "lose-vehicle":
            return Chip(Badge("car-off", "bad"), f"{vehicle} is lost", "bad")
        case "break":
            return Chip(_BROKEN, f"{vehicle} breaks down", "bad")
        case "threat":
            return _threat(amount)
        case "scout":
            return Chip(_SCOUTED, f"{words.counted(amount, 'stop')} scouted", "good")
        case "renown":
            return _renown(gang, amount)
        case "later":
            return _LATER


def _whom(state: State, effect: Effect, role: Role | None) -> str:
    if role:
        return state.gang(role.gang_id).name
    return {"each": "Each gang", "others": "Each other gang", "helper": "Their gang"}.get(effect.who, "One gang")


def describe_changes(state: State, changes: Sequence[Change], everyone: int = 0) -> tuple[Chip, ...]:
    """Gangs that fared alike share a line. If they are as many as `everyone`, they are not listed."""
    alike: dict[tuple[object, ...], list[Change]] = {}
    for change in changes:
        shared = change.kind in ("stores", "renown", "survivor")
        alike.setdefault((change.kind, change.item, change.amount) if shared else (change,), []).append(change)
    chips = []
    for group in alike.values():
        names = [state.gang(id).name for id in dict.fromkeys(each.gang_id for each in group) if id]
        gangs = "Each gang" if 1 < len(names) == everyone else words.listed(names)
        chips.append(_describe_change(state, group[0], gangs, len(group) // max(1, len(names))))
    return tuple(dict.fromkeys(chips))


def _describe_change(state: State, change: Change, gangs: str, times: int) -> Chip:
    rules, amount = state.rules, change.amount * times
    match change.kind:
        case "stores" | "kit":
            tone = "good" if amount > 0 else "bad"
            return Chip(rules.badge(change.item), f"{gangs}: {_signed(rules, change.item, amount)}", tone)
        case "vehicle":
            return Chip(rules.badge(change.item), f"{gangs}: {change.name}, a {rules.name(change.item)}", "good")
        case "survivor":
            return Chip(_SURVIVOR, f"{gangs}: {_survivors(amount)} to meet", "good")
        case "hurt":
            return _hurt(state.get(Member, change.row_id).name, amount)
        case "lost-vehicle":
            return Chip(Badge("car-off", "bad"), f"{gangs}: {change.name} is lost", "bad")
        case "broken":
            return Chip(_BROKEN, f"{gangs}: {change.name} has broken down", "bad")
        case "threat":
            return _threat(amount)
        case "scouted":
            return Chip(_SCOUTED, f"{words.counted(amount, 'stop')} scouted", "good")
        case "renown":
            return _renown(gangs, amount)
        case "later":
            return _LATER


def describe_needs(rules: Rules, needs: Iterable[Need]) -> str:
    """“a medic and 1 med-pack”."""
    return words.listed(_describe_need(rules, need) for need in needs)


def _describe_need(rules: Rules, need: Need) -> str:
    match need.kind:
        case "background" | "age" | "quality":
            return _person(rules, need.id)
        case "skill":
            name = rules.name(need.id) if need.id in rules.pack.skills else words.capital(need.id)
            is_noun = need.id in ("leader", "teacher", "loner", "lucky", "coward")
            return f"a {name}" if is_noun else f"someone {name}"
        case "vehicle":
            return f"a {rules.name(need.id) if need.id else 'vehicle'}"
        case "spare-vehicle":
            return f"a spare {rules.name(need.id) if need.id else 'vehicle'}"
        case "stores":
            return _amount(rules, need.id, need.amount)
        case "chose":
            return need.called


def need_icon(rules: Rules, need: Need) -> str:
    if need.kind == "chose":
        return "history"
    if need.kind == "skill" and need.id not in rules.pack.skills:
        return next(rules.icon(id) for id, skill in rules.pack.skills.items() if need.id in skill.effects)
    return _badge(rules, need.id).icon if need.id else "car-side"


def event_name(rules: Rules, id: str) -> str:
    event = road_events(rules).get(id)
    return event.name if event else "An event"


def _person(rules: Rules, trait: str) -> str:
    if trait in rules.pack.backgrounds:
        return _PEOPLE.get(trait) or f"a {rules.name(trait).lower()}"
    return _PEOPLE.get(trait) or f"someone {rules.name(trait)}"


def _survivors(count: int) -> str:
    return "a survivor" if count == 1 else f"{count} survivors"


def _badge(rules: Rules, item: str) -> Badge:
    return counter("ammunition", "yellow") if item == AMMO else rules.badge(item)


def _amount(rules: Rules, item: str, count: int) -> str:
    return f"{count} ammo" if item == AMMO else rules.amount(item, count)


def _signed(rules: Rules, item: str, amount: int) -> str:
    text = _amount(rules, item, abs(amount))
    return f"{'+' if amount > 0 else '−'}{text if text[0].isdigit() else f'1 {text}'}"


def _hurt(who: str, games: int) -> Chip:
    return Chip(_HURT, f"Out for {words.counted(games, 'game')}: {who}", "bad")


def _threat(by: int) -> Chip:
    tone = "bad" if by > 0 else "good"
    return Chip(Badge("skull", tone), f"Tonight’s threat {words.signed(by)}", tone)


def _renown(gangs: str, points: int) -> Chip:
    return Chip(Badge("star", "accent"), f"{gangs}: {words.signed(points)} renown", "good" if points > 0 else "bad")
