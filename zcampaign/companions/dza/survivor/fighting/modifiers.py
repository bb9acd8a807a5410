"""All that the talents in force and a weapon's fittings do to one attack, beyond its standing figures."""

from typing import NamedTuple

from zcampaign.companions.characters.checks import Check, Edge
from zcampaign.companions.characters.fights.record import Mark
from zcampaign.companions.dza.survivor import bonuses
from zcampaign.companions.dza.survivor.fighting import hindering, talents
from zcampaign.companions.dza.survivor.fighting.creatures import QUARRY, Foe
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.kit import guns
from zcampaign.companions.dza.survivor.lists import Hit
from zcampaign.companions.dza.survivor.record import Item, Who
from zcampaign.dice.notation import Dice
from zcampaign.dice.questions import Option


class Damage(NamedTuple):
    amount: int
    type: str


def hits_with(figures: Figures, item: Item) -> dict[str, Hit]:
    """The talents in force that change a hit with this weapon, by id. Bare hands are an item with the id 0."""
    gear = figures.gear(item)
    kinds = {"weapon", "ranged" if gear.ammo else "melee", item.gear, *gear.properties} if item.id else {"unarmed"}
    hits = {id: effect.hit for id, effect in figures.in_force.items() if effect.hit}
    return {id: hit for id, hit in hits.items() if kinds.intersection(hit.weapons)}


class Modifiers:
    """For one attack roll: call `to_hit`, then `damage` if it hits, and last `finish`.

    Without a creature from the fight as its target, the player is asked what the app cannot know.
    """

    def __init__(self, who: Who, item: Item, edge: Edge, target: Foe | None = None) -> None:
        self.who, self.item, self.edge, self.target = who, item, edge, target
        self.figures = figures_of(who)
        self._hits = hits_with(self.figures, item)
        self._landed: list[str] = []
        self._after_hit = ""
        if target and not target.is_horde and any(hit.against == "quarry" for hit in self._hits.values()):
            self._mark_quarry(target)

    def to_hit(self, result: Check) -> Check:
        return bonuses.add_dice(self.who, "attack", result)

    def damage(self, dice: Dice, damage_type: str, *, critical: bool) -> Damage:
        """`dice` are the weapon's own. A critical hit rolls twice over all the dice that no save can avoid."""
        who, times = self.who, 2 if critical else 1
        self._landed = [id for id, hit in self._hits.items() if self._applies(id, hit)]
        instead = next((id for id in self._landed if self._hits[id].instead), "")
        self._landed = [id for id in self._landed if id == instead or not self._hits[id].instead]
        if instead:
            dice = Dice(self._dice(instead).sides, sum(effect.damage for effect in self.figures.effects))
            damage_type = self._hits[instead].damage_type or damage_type
        amount = max(1, who.ask.roll("damage", Dice(dice.sides * times, dice.plus), f"{who.name}: damage"))
        for id in self._landed:
            if id != instead and (extra := self._extra(id, times)):
                amount += extra
                who.note(f"{self._name(id)} adds {extra} damage")
        self._after_hit = self.figures.gear(self.item).after_hit
        return Damage(amount, damage_type)

    def finish(self) -> None:
        if self._after_hit:
            self.who.remind(self._after_hit)
        for id in self._landed:
            talent = self.figures.lists.talents[id]
            if self.target and talent.hinders:
                hindering.hinder(self.who, self.target, talent)
            elif self._hits[id].then:
                self.who.remind(self._hits[id].then)
        for id, hit in self._hits.items():
            if hit.spent_by == "attack" or (hit.spent_by == "hit" and id in self._landed):
                self.who.sheet.end(id)
        talents.end_with_attack(self.who)
        if self.item.id:
            guns.drain_batteries(self.who, self.item)

    def _mark_quarry(self, foe: Foe) -> None:
        """Unless they have one that is still in the fight."""
        fight, who = foe.fight, self.who
        if not any(fight.has(key, QUARRY, who.id) for key in fight.creatures):
            fight.mark(foe.key, Mark(QUARRY, who.id))
            who.note(f"{who.name} marks {foe.name} as their quarry")

    def _name(self, id: str) -> str:
        return self.figures.lists.talent_effects[id].name

    def _applies(self, id: str, hit: Hit) -> bool:
        if hit.needs_opening and self.edge != "advantage":
            return self.edge == "normal" and self._is(id, "opening", "is an ally within 5 feet of the target?")
        if hit.against == "undead":
            return self.target.beast.undead if self.target else self._is(id, "undead", "is the target undead?")
        if hit.against == "quarry" and self.target:
            return self.target.fight.has(self.target.key, QUARRY, self.who.id)
        return hit.against != "quarry" or self._is(id, "quarry", "is it the quarry?")

    def _dice(self, id: str) -> Dice:
        dice = talents.talent_dice(self.figures, self.figures.lists.talents[id]) or Dice()
        sides = self._hits[id].hurt_die
        if sides and (
            self.target.hp.now < self.target.hp.most
            if self.target
            else self._is(id, "hurt", "was the target hurt already?")
        ):
            return Dice((sides,) * len(dice.sides))
        return dice

    def _extra(self, id: str, times: int) -> int:
        hit, who = self._hits[id], self.who
        saved = bool(hit.save and hindering.saves(who, self.target, self.figures.lists.talents[id], hit.save))
        if saved and not hit.save_halves:
            return 0
        dice = Dice(self._dice(id).sides * (1 if hit.save else times))
        rolled = who.ask.roll(f"{id}:{who.id}", dice, f"{who.name}: {self._name(id)}")
        if saved:
            who.note(f"The dice of {self._name(id)} come to {rolled}")
        return rolled // 2 if saved else rolled

    def _is(self, id: str, what: str, question: str) -> bool:
        options = [(True, Option("yes", "Yes")), (False, Option("no", "No"))]
        return self.who.ask.choose(f"{id}-{what}", f"{self._name(id)}: {question}", options)
