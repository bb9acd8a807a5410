"""Answering the event between stops: by what the convoy needs, or at random."""

from collections.abc import Sequence

from zcampaign.autoplay.season.part import Part
from zcampaign.season.reports.road_events import Effect, Prospect, Prospects, event_prospects

# All worths are in rations. These are of one item when a gang has none, and fall to half at _COMFORTABLE.
_ITEMS = {"food": 1.5, "fuel": 1.8, "ammo": 1.0, "mech": 0.9, "it": 0.6, "med-pack": 0.7}
_OTHER_ITEM, _COMFORTABLE = 2.0, 8
_TO_ONE_GANG = {"survivor": 1.5, "hurt": -2.0, "lose-vehicle": -6.0, "break": -4.0, "renown": 1.0}
_TO_EVERY_GANG = {"threat": -1.2, "scout": 0.4}
_FOLLOW_UP = 0.7  # to every gang; most are kind
_WHIM = 0.4  # a table does not always take the option that is just ahead


class RoadEvents(Part):
    def before_upkeep(self, gang_ids: Sequence[int]) -> None:
        if not (prospects := self.read(event_prospects)) or not prospects.options:
            return
        if self.style.careless:
            chosen = self.random.choice(prospects.options)
        else:
            chosen = max(prospects.options, key=lambda each: worth(each, prospects) + self.random.uniform(0, _WHIM))
        self.take(chosen.offer)


def worth(option: Prospect, convoy: Prospects) -> float:
    """To the average gang."""
    return sum(float(chance) * _worth(effect, convoy) for effect, chance in option.effects)


def _worth(effect: Effect, convoy: Prospects) -> float:
    def priced(item: str, amount: int) -> float:
        return amount * _ITEMS.get(item, _OTHER_ITEM) * _COMFORTABLE / (_COMFORTABLE + convoy.stores[item])

    share = {"each": convoy.gangs, "others": convoy.gangs - 1}.get(effect.who, 1) / convoy.gangs
    match effect.kind:
        case "gain":
            return share * priced(effect.item, effect.amount)
        case "pay":
            return -share * priced(effect.item, effect.amount)
        case "swap":
            able = min(1, convoy.stores[effect.item] / effect.amount)
            return share * able * (priced(effect.for_item, effect.for_amount) - priced(effect.item, effect.amount))
        case "threat" | "scout":
            return _TO_EVERY_GANG[effect.kind] * effect.amount
        case "later":
            return _FOLLOW_UP
    return share * _TO_ONE_GANG[effect.kind] * effect.amount


PART = RoadEvents
