"""What talents and kit add to a D20 roll: dice that a friend has lent, and help for one purpose."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from zcampaign import words
from zcampaign.companions.characters.checks import Check, Edge
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.gear import Aid
from zcampaign.companions.dza.survivor.lists import RollKind
from zcampaign.companions.dza.survivor.record import Item, Who
from zcampaign.dice.notation import parse
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal


class Help(NamedTuple):
    """An aid that a survivor has, and the item that gives it, if any."""

    key: str
    source: str
    aid: Aid
    item: Item | None = None
    wear: int = 0  # a tool loses 1 for each notch; a weapon's notches cost it damage instead

    @property
    def bonus(self) -> int:
        return self.aid.bonus - self.wear

    @property
    def edge(self) -> Edge:
        return "advantage" if self.aid.advantage else "normal"

    def __str__(self) -> str:
        gives = words.dotted(
            "advantage" if self.aid.advantage else "",
            words.signed(self.bonus) if self.bonus else "",
            f"DC {self.aid.dc}" if self.aid.dc else "",
        )
        return f"{self.source}, {self.aid.purpose}" + (f": {gives}" if gives else "")


def all_help(figures: Figures) -> Iterator[Help]:
    for id, effect in figures.in_force.items():
        yield from (Help(f"{id}.{at}", effect.name, aid) for at, aid in enumerate(effect.aids))
    properties = figures.lists.properties
    for item in figures.sheet.items:
        gear = figures.gear(item)
        aids = [*gear.aids, *(aid for each in gear.properties if each in properties for aid in properties[each].aids)]
        wear = 0 if gear.damage else int(item.notches)
        for at, aid in enumerate([] if item.broken else aids):
            yield Help(f"{item.id}.{at}", item.name, aid, item, wear)


def help_with(figures: Figures, ability: Ability, skill: str = "", *, save: bool = False) -> list[Help]:
    return [
        each
        for each in all_help(figures)
        if each.aid.save == save and each.aid.ability in (None, ability) and skill in (each.aid.skills or [skill])
    ]


def chosen_help(figures: Figures, key: str, ability: Ability, skill: str = "", *, save: bool = False) -> Help | None:
    chosen = next((each for each in help_with(figures, ability, skill, save=save) if each.key == key), None)
    if key and not chosen:
        raise Refusal("That is no longer on the sheet, or is no help with this roll.")
    return chosen


def add_dice(who: Who, kind: RollKind, result: Check) -> Check:
    """Follows every D20 roll. A die that can be spent only once is offered when it could turn a failure."""
    effects = figures_of(who).in_force
    who.sheet.end(*(id for id, effect in effects.items() if effect.one_roll))
    lent = {id: effect for id, effect in effects.items() if kind in effect.adds_to}
    for id in sorted(lent, key=lambda id: lent[id].once):
        effect = lent[id]
        if effect.once:
            within_reach = sum(
                parse(each.die).highest for at, each in lent.items() if each.once and at in who.sheet.active
            )
            if result.passed or -result.margin > within_reach or (kind == "attack" and result.natural == 1):
                continue
            options = [(True, Option("add", f"Add the {effect.die}")), (False, Option("keep", "Keep it"))]
            if not who.ask.choose(f"spend-{id}:{who.id}", f"{who.name}: use {effect.name}?", options, str(result)):
                continue
            who.sheet.end(id)
        added = who.ask.roll(f"{id}:{who.id}", effect.die, f"{who.name}: {effect.name}")
        result = structs.replace(result, modifier=result.modifier + added)
    return result
