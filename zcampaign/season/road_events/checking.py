"""Checking effects, needs and events against the rules in force. Each fault is refused with its cause."""

from collections.abc import Iterable, Mapping

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.rulebook.rules import Rules
from zcampaign.season.road_events.casting import has_skill
from zcampaign.season.road_events.shapes import AMMO, Effect, Need


def check_effects(rules: Rules, effects: Iterable[Effect], follow_ups: Iterable[str] = ()) -> None:
    for effect in effects:
        if effect.kind in ("threat", "renown"):
            if not effect.amount:
                raise Refusal(f"A change of {effect.kind} cannot be 0.")
        else:
            limits.check_number(effect.amount, f"The amount of “{effect.kind}”", 100, 1)
        match effect.kind:
            case "gain":
                _check_gain(rules, effect.item, effect.amount)
            case "pay":
                _check_stock(rules, effect.item)
            case "swap":
                _check_stock(rules, effect.item)
                _check_gain(rules, effect.for_item, effect.for_amount)
            case "survivor":
                limits.check_number(effect.amount, "The number of survivors", limits.LOOT_PIECES)
                for kind in ("age", "gender", "background"):
                    if id := getattr(effect, kind):
                        _check_among(id, getattr(rules.pack, f"{kind}s"), kind)
            case "later" if effect.event not in follow_ups:
                raise Refusal(f"There is no follow-up called “{effect.event}”.")


def check_needs(rules: Rules, needs: Iterable[Need]) -> None:
    pack = rules.pack
    traits: dict[str, Mapping[str, object]] = {
        "background": pack.backgrounds,
        "age": pack.ages,
        "quality": pack.qualities,
    }
    for need in needs:
        if need.kind in traits:
            _check_among(need.id, traits[need.kind], need.kind)
        elif need.kind == "skill" and not has_skill(rules, list(pack.skills), need.id):
            raise Refusal(f"There is no skill called “{need.id}”.")
        elif need.kind == "stores":
            _check_stock(rules, need.id)
        elif need.kind in ("vehicle", "spare-vehicle") and need.id and rules.item(need.id).kind != "vehicle":
            raise Refusal(f"{rules.title(need.id)} is not a vehicle.")


def _check_among(id: str, entries: Mapping[str, object], kind: str) -> None:
    if id not in entries:
        raise Refusal(f"There is no {kind} called “{id}”. Use one of: {', '.join(entries)}.")


def _check_stock(rules: Rules, item: str) -> None:
    if item != AMMO and not rules.item(item).is_stock:
        raise Refusal(f"{rules.title(item)} is not counted in a gang’s stores.")


def _check_gain(rules: Rules, item: str, amount: int) -> None:
    is_stock = item == AMMO or rules.item(item).is_stock
    if not is_stock and rules.items[item].kind in ("survivor", "zombie"):
        raise Refusal(f"“{item}” is not something to gain. For a person, use the kind “survivor”.")
    limits.check_number(amount, "The number gained", limits.LOOT_AMOUNT if is_stock else limits.LOOT_PIECES, 1)
