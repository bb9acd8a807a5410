"""What all the characters face: the terrain, the Zeds, and who has hold of whom."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points, roster
from zcampaign.companions.characters.fights import referee
from zcampaign.companions.characters.fights.record import Creature, Fight, FightStore, creature_name
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz.character import OPEN, SHEETS, Sheet, Survivor
from zcampaign.companions.z_dayz.lists import ID, Lists, Profile, Strike, lists_of
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_ZEDS = 12


class Scene(Fight):
    """A Zed that a player has is known by its ganger's id, like any other character."""

    terrain: str = OPEN


class Enemy(NamedTuple):
    """A Zed as a fight sees it, whoever plays it."""

    key: int
    name: str
    profile_id: str
    profile: Profile
    hp: HitPoints
    ac: int
    strength: int


def _with_creatures(scene: dict[str, Any]) -> dict[str, Any]:
    foes = scene.pop("foes", {})
    return scene | {"creatures": {key: {"kind": foe["profile"], "hp": foe["hp"]} for key, foe in foes.items()}}


SCENES = FightStore("z-dayz.scene", Scene, upgrades=(_with_creatures,))
scene_of, open_scene = SCENES.of, SCENES.open


def end_lapsed_holds(who: Survivor) -> None:
    """Nothing can hold a limb that is lost, and a Zed that is destroyed holds nobody."""
    id, sheet = who.id, who.sheet
    with open_scene(who.play) as scene:
        for key, hold in list(scene.holds.items()):
            if (hold.victim == id and hold.place in sheet.marks) or (key == id and not sheet.hp.now):
                del scene.holds[key]


def profile_of(lists: Lists, creature: Creature) -> Profile:
    """One that is typed in strikes like an Alpha, with the Strength that gives its bonus to hit. It does not infect."""
    if not (made := creature.made):
        return lists.profiles[creature.kind]
    scores = dict.fromkeys(ABILITIES, 10)
    scores["str"] += 2 * made.to_hit
    strikes = (Strike("attack", made.damage),)
    return Profile(
        made.name, ac=made.ac, hit_points=made.hit_points, scores=scores, icon="skull", move=0, strikes=strikes
    )


def foe_enemy(lists: Lists, key: int, foe: Creature) -> Enemy:
    profile = profile_of(lists, foe)
    return Enemy(key, creature_name(profile, key), foe.kind, profile, foe.hp, profile.ac, profile.scores["str"])


def played_enemy(lists: Lists, key: int, name: str, sheet: Sheet) -> Enemy:
    if not sheet.zed:
        raise Refusal(f"{name} is not a Zed.")
    profile_id = sheet.zed.profile
    return Enemy(key, name, profile_id, lists.profiles[profile_id], sheet.hp, sheet.ac, sheet.scores["str"])


def enemy_of(state: State, key: int) -> Enemy:
    lists, foes = lists_of(state.rules), scene_of(state).creatures
    if key > 0:
        who = SHEETS.read(state, key)
        return played_enemy(lists, key, who.name, who.sheet)
    if key not in foes:
        raise Refusal("That Zed is no longer here.")
    return foe_enemy(lists, key, foes[key])


def why_not_fighting(enemy: Enemy) -> str:
    return "" if enemy.hp.now else f"{enemy.name} has been destroyed."


@contextmanager
def open_enemy(play: Play, scene: Scene, key: int) -> Iterator[Enemy]:
    """If the block destroys the Zed, it lets go and leaves the scene."""
    lists = lists_of(play.rules)
    if key > 0:
        with SHEETS.open(play, key) as who:
            yield (enemy := played_enemy(lists, key, who.name, who.sheet))
            if not enemy.hp.now:
                roster.record_death(who)
    else:
        yield (enemy := foe_enemy(lists, key, scene.creatures[key]))
    if not enemy.hp.now:
        scene.defeat(key, enemy.profile.xp)


def why_no_more_zeds(state: State, profile: str) -> str:
    entry(lists_of(state.rules).profiles, profile, "Zed")
    return f"A fight can have {MOST_ZEDS} Zeds at most." if len(scene_of(state).creatures) >= MOST_ZEDS else ""


@rule("z_dayz_add_zed", why_not=why_no_more_zeds)
def z_dayz_add_zed(play: Play, profile: str) -> str:
    return referee.add_creatures(play, ID, profile)


def why_no_zed(state: State, key: int) -> str:
    enemy_of(state, key)
    return ""


@rule("z_dayz_set_zed", why_not=why_no_zed)
def z_dayz_set_zed(play: Play, key: int, hp: int) -> str:
    """Sets its hit points. At 0 it leaves the scene."""
    limits.check_number(hp, "Hit points", hit_points.MOST)
    with open_scene(play) as scene, open_enemy(play, scene, key) as enemy:
        play.note(f"{enemy.name}, by hand: " + (f"{enemy.hp.now} → {hp} HP" if hp else "gone"))
        enemy.hp.now, enemy.hp.most = hp, max(hp, enemy.hp.most)
    return f"changing {enemy.name}"


def why_no_terrain(state: State, terrain: str) -> str:
    entry(lists_of(state.rules).terrains, terrain, "terrain")
    return ""


@rule("z_dayz_set_terrain", why_not=why_no_terrain)
def z_dayz_set_terrain(play: Play, terrain: str) -> str:
    text = lists_of(play.rules).terrains[terrain].text
    with open_scene(play) as scene:
        scene.terrain = terrain
    play.note(f"Terrain: {text.lower()}")
    return "changing the terrain"
