"""Every figure that is worked out from a sheet. Nothing is cached, so each is right after any change."""

from functools import partial

from msgspec import structs

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Edge, edge_of
from zcampaign.companions.characters.scores import Ability, modifier
from zcampaign.companions.dza.survivor.gear import Gear
from zcampaign.companions.dza.survivor.lists import Effect, Feature, Level, lists_of
from zcampaign.companions.dza.survivor.record import CONDITIONS, SURVIVORS, Item, SavedWho, Survivor
from zcampaign.dice.notation import parse
from zcampaign.rulebook.rules import Rules


class Figures:
    def __init__(self, rules: Rules, sheet: Survivor) -> None:
        self.sheet, self.lists = sheet, lists_of(rules)
        self.making, self.upkeep = self.lists.making, self.lists.upkeep
        self.background = self.lists.backgrounds[sheet.background]

    @property
    def title(self) -> str:
        sheet = self.sheet
        rank = f"{self.lists.archetypes[sheet.archetype].name} {sheet.level}" if sheet.level else "rookie"
        return f"{self.background.name}, {rank}"

    def mod(self, ability: Ability) -> int:
        return modifier(self.sheet.scores[ability])

    @property
    def level(self) -> Level:
        first = self.making.levels[0]
        return self.making.levels[self.sheet.level - 1] if self.sheet.level else Level(0, first.proficiency)

    @property
    def next_level_xp(self) -> int | None:
        if self.sheet.level >= len(self.making.levels):
            return None
        return self.making.levels[self.sheet.level].xp if self.sheet.level else self.making.rookie_xp

    @property
    def has_earned_level(self) -> bool:
        return self.next_level_xp is not None and self.sheet.xp >= self.next_level_xp

    @property
    def hit_die(self) -> int:
        return self.making.hit_die if self.sheet.level else self.background.rookie.hit_die

    @property
    def most_hit_dice(self) -> int:
        return max(1, self.sheet.level)

    @property
    def features(self) -> dict[str, Feature]:
        sheet = self.sheet
        had = {
            id: feature
            for id, feature in self.lists.features.items()
            if id == self.background.feature
            or (0 < feature.level <= sheet.level and feature.archetype in ("", sheet.archetype))
        }
        replaced = {feature.replaces for feature in had.values()}
        return {id: feature for id, feature in had.items() if id not in replaced}

    def uses_left(self, feature: str) -> int:
        had = self.features.get(feature)
        return max(0, self.most_uses(had) - self.sheet.used.get(feature, 0)) if had else 0

    def most_uses(self, feature: Feature) -> int:
        return feature.uses + (max(0, self.mod(feature.uses_by)) if feature.uses_by else 0)

    @property
    def tools(self) -> list[str]:
        """Their proficiencies that are not skills, languages, weapons or armour."""
        kit = {name for gear in self.lists.gear.values() for name in (gear.name, gear.section)}
        others = {*kit, *self.making.skills, *self.making.tools["language"], "Improvised weapons"}
        return [name for name in self.sheet.proficiencies if name not in others]

    @property
    def best_tools(self) -> str:
        """For repairs and crafts: an artisan's, or any that the players have typed in."""
        useless = {name for kind, names in self.making.tools.items() if kind != "artisan" for name in names}
        return max((name for name in self.tools if name not in useless), key=partial(self.check, "int"), default="")

    def gear(self, item: Item) -> Gear:
        """Its figures, as changed by any calibre kit that is fitted to it."""
        gear = self.lists.gear.get(item.gear) or Gear(item.name)
        if gear.feed == "box":
            kits = (self.lists.gear.get(each.gear) for each in self.fittings(item))
            if sizes := sum(kit.calibre for kit in kits if kit):
                return self._rechambered(gear, sizes)
        return gear

    def fittings(self, weapon: Item) -> list[Item]:
        return [item for item in self.sheet.items if item.fitted_to == weapon.id and not item.broken]

    def _rechambered(self, gear: Gear, sizes: int) -> Gear:
        dice, usage = self.upkeep.damage_dice[1:], self.upkeep.usage_dice

        def resized(damage: str) -> str:
            sides = parse(damage).sides
            return f"{len(sides)}d{dice[max(0, min(len(dice) - 1, dice.index(sides[0]) + sizes))]}"

        if (damage := resized(gear.damage)) == gear.damage:
            return gear
        return structs.replace(
            gear,
            damage=damage,
            versatile=gear.versatile and resized(gear.versatile),
            magazine=usage[usage.index(gear.magazine) - sizes],
            ammo=next(name for name, sides in self.upkeep.bullets.items() if parse(damage).sides[0] in sides),
        )

    def proficient_with(self, gear: Gear) -> bool:
        return gear.section in self.sheet.proficiencies or gear.name in self.sheet.proficiencies

    def may_wear(self, gear: Gear) -> bool:
        return not gear.needs_proficiency or self.proficient_with(gear)

    def slots_of(self, item: Item) -> float | None:
        """Of one piece. None where the rules leave it blank and nobody has typed it."""
        gear, dice = self.gear(item), self.upkeep.usage_dice
        if item.slots is not None:
            return item.slots
        if gear.slots_from_d10 is None or item.die not in dice[dice.index("d10") :]:
            return gear.slots
        return gear.slots_from_d10 + max(0, dice.index(item.die) - dice.index("d20")) * gear.slots_per_extra_d20

    @property
    def load(self) -> float:
        return round(sum((self.slots_of(item) or 0) * item.count for item in self.sheet.items), 2)

    @property
    def capacity(self) -> int:
        strength = self.mod("str")
        return self._adjusted("capacity", self.making.slots + (2 * strength if strength > 0 else strength))

    @property
    def encumbered(self) -> bool:
        return self.load > self.capacity

    @property
    def protection(self) -> list[tuple[Item, Gear]]:
        """The armour and the shield in use."""
        return [(item, self.gear(item)) for item in self.sheet.items if item.worn and self.gear(item).ac]

    @property
    def armour(self) -> Item | None:
        return next((item for item, gear in self.protection if not gear.shield), None)

    @property
    def exhaustion_causes(self) -> dict[str, int]:
        sheet = self.sheet
        causes = {
            "open wounds": len(sheet.open_wounds),
            ", ".join(sheet.strain): min(len(sheet.strain), self.upkeep.most_from_conditions),
            **{effect.name: effect.exhaustion for effect in self._lasting()},
            "other causes": sheet.exhaustion,
            "in top form": -sum(not sheet.tracks[condition] for condition in CONDITIONS),
        }
        return {cause: levels for cause, levels in causes.items() if levels}

    @property
    def exhaustion(self) -> int:
        return max(0, min(len(self.upkeep.exhaustion), sum(self.exhaustion_causes.values())))

    @property
    def effects(self) -> list[Effect]:
        burden = [self.upkeep.encumbered] if self.encumbered else []
        clumsy = [Effect(gear.name, disadvantage=("Stealth",)) for _, gear in self.protection if gear.noisy]
        return [*self.features.values(), *self._lasting(), *self.upkeep.exhaustion[: self.exhaustion], *burden, *clumsy]

    def edge(self, *kinds: str, given: tuple[Edge, ...] = ()) -> Edge:
        """For a roll of these kinds, such as "save" and "con"."""
        effects, these = self.effects, set(kinds)
        return edge_of(
            *given,
            "advantage" if any(these.intersection(each.advantage) for each in effects) else "normal",
            "disadvantage" if any(these.intersection(each.disadvantage) for each in effects) else "normal",
        )

    def check(self, ability: Ability, skill: str = "") -> int:
        """A tool can stand as the skill."""
        sheet, proficiency = self.sheet, self.level.proficiency
        if skill in sheet.proficiencies:
            return self.mod(ability) + proficiency * (2 if skill in sheet.expertise else 1)
        dabbles = skill in self.making.skills and any(each.half_proficiency for each in self.features.values())
        return self.mod(ability) + (proficiency // 2 if dabbles else 0)

    def save(self, ability: Ability) -> int:
        return self.mod(ability) + (self.level.proficiency if ability in self.sheet.saves else 0)

    @property
    def ac(self) -> int:
        effects, dexterity = self.effects, self.mod("dex")
        if self.armour:
            gear = self.gear(self.armour)
            limited = min(dexterity, gear.most_dexterity) if gear.most_dexterity else 0
            ac = gear.ac + (dexterity if gear.all_dexterity else limited)
        else:
            ac = max((effect.unarmoured for effect in effects), default=10) + dexterity
        ac += sum((gear.ac if gear.shield else 0) - int(item.notches) for item, gear in self.protection)
        paired = sum(item.count for item in self.sheet.items if item.worn and self.gear(item).has("paired")) > 1
        return self._adjusted("ac", ac + paired + sum(effect.ac for effect in effects))

    def reduction(self, damage_type: str) -> int:
        return sum(gear.reduces.get(damage_type, 0) for _, gear in self.protection if self.proficient_with(gear))

    @property
    def speed(self) -> int:
        effects = self.effects
        speed = self.making.speed + sum(effect.speed for effect in effects)
        speed //= 2 ** sum(effect.half_speed for effect in effects)
        return self._adjusted("speed", 0 if any(effect.no_speed for effect in effects) else speed)

    @property
    def initiative(self) -> int:
        return self._adjusted("initiative", self.mod("int") + sum(effect.initiative for effect in self.effects))

    @property
    def passive(self) -> int:
        bonus = sum(effect.passive for effect in self.effects)
        return self._adjusted("passive", 10 + self.check("wis", "Perception") + bonus)

    @property
    def talent_dc(self) -> int:
        return self._adjusted("talent_dc", 0)

    @property
    def talent_modifier(self) -> int:
        return self._adjusted("talent_modifier", 0)

    @property
    def most_hp(self) -> int:
        most = max(self.most_hit_dice, self.sheet.rolled_hp + self.mod("con") * self.most_hit_dice)
        most = max(0, self._adjusted("most_hp", most) - self.sheet.rot_loss)
        halvings: int = 2 ** sum(effect.half_hit_points for effect in self.effects)
        return max(min(most, 1), most // halvings)

    @property
    def in_force(self) -> dict[str, Effect]:
        """The talent effects that have not ended, and that their armour does not stop."""
        worn, effects = {gear.section for _, gear in self.protection}, self.lists.talent_effects
        return {id: effects[id] for id in self.sheet.active if effects[id].not_in not in worn}

    def _lasting(self) -> list[Effect]:
        afflictions = [self.lists.afflictions.get(name) or Effect(name) for name in self.sheet.afflictions]
        return [*afflictions, *self.in_force.values()]

    def _adjusted(self, figure: str, value: int) -> int:
        return value + self.sheet.adjusted.get(figure, 0)


def figures_of(who: SavedWho) -> Figures:
    return Figures(who.state.rules, who.sheet)


def figures_for(state: State, member_id: int) -> Figures:
    return figures_of(SURVIVORS.read(state, member_id))


def summary(state: State, sheet: Survivor) -> str:
    health = "dying" if sheet.dying else f"{sheet.hp.now}/{sheet.hp.most} HP" if sheet.fate == "alive" else sheet.fate
    return words.dotted(Figures(state.rules, sheet).title, health)
