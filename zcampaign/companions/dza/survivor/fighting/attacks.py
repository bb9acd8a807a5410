"""A survivor's attacks, on a creature in the fight or on anything else whose AC the referee gives."""

from typing import Literal

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Edge, roll_check
from zcampaign.companions.characters.fights.record import Mark
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.fighting import creatures
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS, Foe, foe_of
from zcampaign.companions.dza.survivor.fighting.modifiers import Modifiers
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.gear import Gear
from zcampaign.companions.dza.survivor.kit import guns, usage, wear
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, Who, check_can_act
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule

Mode = Literal["single", "burst", "spray"]
UNARMED = 0  # in place of an item's id
_HUNTER_MARGIN = 5


class Aim(Struct, frozen=True):
    ac: int  # when there is no target
    edge: Edge = "normal"
    mode: Mode = "single"
    long_range: bool = False
    two_hands: bool = False
    braced: bool = False
    sacrifice: bool = False  # on a hit the weapon shatters, to roll its dice without notches
    target: int = 0  # the key of a creature in the fight


class Weapon:
    """One weapon in one survivor's hands."""

    def __init__(self, figures: Figures, item_id: int) -> None:
        self.figures = figures
        if item_id == UNARMED:
            sides = max((effect.unarmed for effect in figures.effects), default=1)
            self.item, self.gear = (
                Item(UNARMED, "Unarmed"),
                Gear("Unarmed", damage=f"d{sides}", damage_type="bludgeoning"),
            )
        else:
            self.item = figures.sheet.item(item_id)
            self.gear = figures.gear(self.item)
        fittings = figures.fittings(self.item) if item_id != UNARMED else []
        self.fitted = {gear.mount: gear for gear in map(figures.gear, fittings)}
        self.proficient = item_id == UNARMED or figures.proficient_with(self.gear)
        nimbler = self.gear.has("finesse") and figures.mod("dex") > figures.mod("str")
        self.by_strength = not self.gear.ammo and not nimbler
        self.mod = figures.mod("str" if self.by_strength else "dex")
        self.trained = self.mod + (figures.level.proficiency if self.proficient else 0)
        self.damage_type = self.gear.damage_type

    def to_hit(self, *, long_range: bool = False) -> int:
        sights = 0 if long_range else sum(gear.attack for gear in self.fitted.values())
        return self.trained + sights + sum(effect.attack for effect in self.figures.effects)

    def dice(self, aim: Aim) -> Dice:
        gear = self.gear
        dice = parse(gear.versatile if aim.two_hands and gear.versatile else gear.damage)
        if gear.has("spread") and not aim.long_range:
            dice = Dice(dice.sides + dice.sides[:1])
        dice = wear.notched(self.figures.upkeep, dice, 0 if aim.sacrifice else self.item.notches)
        bonus = sum(each.damage + (each.strength_damage if self.by_strength else 0) for each in self.figures.effects)
        return Dice(dice.sides, dice.plus + bonus + (0 if gear.has("line") else self.mod))

    @property
    def area_dc(self) -> int:
        return self.figures.upkeep.area_dc + self.trained

    @property
    def range(self) -> tuple[int, int] | None:
        """Normal and long, in feet."""
        if not self.gear.range or "scope" not in self.fitted:
            return self.gear.range
        normal, long = self.gear.range
        return min(long, normal + normal * self.fitted["scope"].range_gain // 100), long

    @property
    def heard_at(self) -> int:
        """In feet."""
        upkeep, quiet = self.figures.upkeep, self.gear.has("suppressed") or "suppressor" in self.fitted
        return 0 if not self.gear.ammo else upkeep.heard_suppressed_at if quiet else upkeep.heard_at

    @property
    def ammo(self) -> Item | None:
        """What its next shot is drawn from."""
        if self.gear.magazine:
            return self.item if self.item.die else None
        return next(iter(guns.piles(self.figures, self.item)), None)

    @property
    def why_not(self) -> str:
        if self.item.broken:
            return f"it is {self.item.broken}"
        if self.gear.ammo and not self.ammo:
            return "it is empty" if self.gear.magazine else f"no {self.gear.ammo.lower()}"
        return "" if self.gear.damage else "it is not a weapon"

    def covers_area(self, aim: Aim) -> bool:
        return aim.mode == "spray" or self.gear.has("line")

    def why_not_fire(self, mode: Mode) -> str:
        sizes = self.figures.upkeep.usage_dice
        if not {"single": True, "burst": self.gear.burst, "spray": self.gear.has("spray")}[mode]:
            return f"it cannot fire a {mode}"
        if mode == "spray" and self.item.die and sizes.index(self.item.die) <= sizes.index("d6"):
            return "a spray needs a d8 of ammo or more"
        return self.why_not

    def edge(self, aim: Aim, *others: Edge) -> Edge:
        needs_rest, bipod = self.gear.has("braced"), "bipod" in self.fitted
        hindered = (aim.long_range and self.gear.range) or aim.mode == "burst" or (needs_rest and not aim.braced)
        helped = bipod and aim.braced and not needs_rest and not aim.long_range
        ups: Edge = "advantage" if helped else "normal"
        return self.figures.edge("attack", given=(aim.edge, ups, "disadvantage" if hindered else "normal", *others))


def why_no_attack(state: State, member_id: int, item_id: int, aim: Aim) -> str:
    check_can_act(who := SURVIVORS.read(state, member_id))
    weapon = Weapon(figures_of(who), item_id)
    if aim.target and foe_of(state, FIGHTS.of(state), aim.target).is_horde and weapon.covers_area(aim):
        return "Only an attack roll can hold off a horde."
    if why_not := weapon.why_not_fire(aim.mode):
        return f"{who.name} cannot attack with {weapon.item.name}: {why_not}."
    return "Only a weapon can be sacrificed." if aim.sacrifice and item_id == UNARMED else ""


@rule("attack_as_survivor", why_not=why_no_attack)
def attack_as_survivor(play: Play, member_id: int, item_id: int, aim: Aim) -> str:
    with survivor(play, member_id) as who, FIGHTS.open(play) as fight:
        foe = foe_of(play, fight, aim.target) if aim.target else None
        if foe:
            fight.targets[member_id] = foe.key
        else:
            checks.check_dc(aim.ac, "The target’s AC")
        weapon = Weapon(figures_of(who), item_id)
        gear = weapon.gear
        if weapon.covers_area(aim):
            _cover_area(who, weapon, aim, foe)
        else:
            for _ in range(gear.burst if aim.mode == "burst" else 1):
                if not weapon.why_not:
                    _strike(who, weapon, aim, foe)
                    fight.unmark(member_id, creatures.HIDDEN)
        fight.unmark(member_id, creatures.HIDDEN)
        if gear.recoil_dc and not aim.braced and _knocked_over(who, gear.recoil_dc) and foe:
            fight.mark(member_id, Mark(creatures.PRONE))
        if weapon.heard_at:
            who.remind(f"It is heard {weapon.heard_at} feet away.")
    return f"{who.name}’s attack"


def _strike(who: Who, weapon: Weapon, aim: Aim, foe: Foe | None) -> None:
    """The rest of a burst is still fired after its target has dropped."""
    if not (foe and foe.gone):
        _roll_to_hit(who, weapon, aim, foe)
    if weapon.gear.ammo and weapon.ammo:
        usage.use_once(who, weapon.ammo)


def _roll_to_hit(who: Who, weapon: Weapon, aim: Aim, foe: Foe | None) -> None:
    figures, item = weapon.figures, weapon.item
    edges = creatures.edges_between(foe.fight, who.id, foe.key, ranged=bool(weapon.gear.ammo)) if foe else ()
    modifier, ac = weapon.to_hit(long_range=aim.long_range), foe.beast.ac if foe else aim.ac
    why, blow = f"{who.name}: attack with {item.name}", f"{who.name}, {item.name}{f' at {foe.name}' if foe else ''}"
    mods = Modifiers(who, item, weapon.edge(aim, *edges), foe)
    result = mods.to_hit(roll_check(who.ask, "attack", why, modifier, ac, mods.edge))
    critical = result.natural >= min((effect.critical for effect in figures.effects), default=20)
    hits = critical or (result.passed and result.natural > 1)
    if not hits:
        who.remind(f"{blow}: a miss ({result}).")
        if result.natural == 1 and item.id != UNARMED:
            wear.notch(who, item, critical=True)
    elif foe and foe.is_horde:
        foe.fight.mark(who.id, Mark(creatures.HOLDING_OFF, until_turn_of=who.id))
        who.remind(f"{blow}: a hit ({result}), which holds it off until their next turn.")
    else:
        damage, kind = mods.damage(weapon.dice(aim), weapon.damage_type, critical=critical)
        damage += _hunter(who, figures) if weapon.gear.ammo and result.margin >= _HUNTER_MARGIN else 0
        who.remind(f"{blow}: {'a critical hit' if critical else 'a hit'} ({result}) for {damage} {kind}.")
        if foe:
            creatures.wound(who.play, foe, damage, kind, critical=critical, by=who)
    if hits and aim.sacrifice:
        wear.sacrifice(who, item)
    mods.finish()


def _knocked_over(who: Who, dc: int) -> bool:
    stands = checks.note_result(who, "the save against recoil", checks.save(who, "str", dc, "save against recoil"))
    if not stands:
        who.remind(f"The recoil knocks {who.name} prone.")
    return not stands


def _hunter(who: Who, figures: Figures) -> int:
    if not figures.uses_left("hunter"):
        return 0
    extra = figures.features["hunter"].amount
    options = [(extra, Option("yes", f"Add {extra} damage")), (0, Option("no", "Keep it for later"))]
    if chosen := who.ask.choose("use-hunter", f"{who.name}: use Hunter?", options):
        who.sheet.use_up("hunter")
    return chosen


def _cover_area(who: Who, weapon: Weapon, aim: Aim, foe: Foe | None) -> None:
    item, spray = weapon.item, aim.mode == "spray"
    damage = max(1, who.ask.roll("area-damage", weapon.dice(aim), f"{who.name}: damage"))
    area, saved = ("a 10-foot cube", "avoids") if spray else ("a 30-foot line", "halves")
    save = words.dotted(f"DC {weapon.area_dc}", "with advantage" if spray and aim.long_range else "")
    who.remind(
        f"{who.name}, {item.name}: {damage} {weapon.damage_type} to {area}. A Dexterity save ({save}) {saved} it."
    )
    if weapon.gear.after_hit:
        who.remind(weapon.gear.after_hit)
    guns.drain_batteries(who, item)
    for each in _in_area(who, foe, area) if foe else ():
        edge: Edge = "advantage" if spray and aim.long_range else "normal"
        result = creatures.save(who.play, each, "dex", weapon.area_dc, edge=edge)
        who.note(f"{each.name} {'passes' if result.passed else 'fails'} the Dexterity save: {result}")
        if taken := damage if not result.passed else 0 if spray else damage // 2:
            creatures.wound(who.play, each, taken, weapon.damage_type, by=who)
    if spray:
        usage.run_down(who, item, 1 if usage.sides_of(item.die) == 20 else 2)
    else:
        usage.use_once(who, item)


def _in_area(who: Who, foe: Foe, area: str) -> list[Foe]:
    """The target, and any others whom the referee says are close enough."""
    others = [each for each in creatures.foes_in(who.state, foe.fight) if each.key != foe.key and not each.is_horde]
    why = f"Who else is in {area} with {foe.name}?"
    return [foe, *(who.ask.pick("in-area", why, creatures.as_options(others), ()) if others else ())]
