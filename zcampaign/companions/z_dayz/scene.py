"""What all the characters face: the terrain, the Zeds, and who has hold of whom."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct

from zcampaign import limits
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz.character import OPEN, SHEETS, Sheet, Survivor
from zcampaign.companions.z_dayz.lists import Lists, Profile, lists_of
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_ZEDS = 12


class Foe(Struct):
    profile: str
    hp: HitPoints


class Hold(Struct):
    victim: int
    contact: str  # as the table words it
    place: str


class Scene(Struct):
    """A Zed is known by a key: its ganger's id if a player has it, and otherwise minus its number."""

    terrain: str = OPEN
    foes: dict[int, Foe] = {}
    holds: dict[int, Hold] = {}  # by the Zed's key

    def let_go(self, key: int) -> None:
        """Ends any hold by this Zed or on this ganger."""
        self.holds = {zed: hold for zed, hold in self.holds.items() if key not in (zed, hold.victim)}


class Enemy(NamedTuple):
    """A Zed as a fight sees it, whoever plays it."""

    key: int
    name: str
    profile_id: str
    profile: Profile
    hp: HitPoints
    ac: int
    strength: int


_SCENE = RecordStore("z-dayz.scene", Scene)


def scene_of(state: State) -> Scene:
    return _SCENE.get(state) or Scene()


@contextmanager
def open_scene(play: Play) -> Iterator[Scene]:
    scene = scene_of(play)
    yield scene
    _SCENE.put(play, 0, scene)


def end_lapsed_holds(who: Survivor) -> None:
    """Nothing can hold a limb that is lost, and a Zed that is destroyed holds nobody."""
    id, sheet = who.id, who.sheet
    with open_scene(who.play) as scene:
        for key, hold in list(scene.holds.items()):
            if (hold.victim == id and hold.place in sheet.marks) or (key == id and not sheet.hp.now):
                del scene.holds[key]


def foe_enemy(lists: Lists, key: int, foe: Foe) -> Enemy:
    profile = lists.profiles[foe.profile]
    return Enemy(key, f"{profile.name} {-key}", foe.profile, profile, foe.hp, profile.ac, profile.scores["str"])


def played_enemy(lists: Lists, key: int, name: str, sheet: Sheet) -> Enemy:
    if not sheet.zed:
        raise Refusal(f"{name} is not a Zed.")
    profile_id = sheet.zed.profile
    return Enemy(key, name, profile_id, lists.profiles[profile_id], sheet.hp, sheet.ac, sheet.scores["str"])


def enemy_of(state: State, key: int) -> Enemy:
    lists, foes = lists_of(state.rules), scene_of(state).foes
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
    else:
        yield (enemy := foe_enemy(lists, key, scene.foes[key]))
    if not enemy.hp.now:
        scene.let_go(key)
        scene.foes.pop(key, None)


def why_no_more_zeds(state: State, profile: str) -> str:
    entry(lists_of(state.rules).profiles, profile, "Zed")
    return f"A fight can have {MOST_ZEDS} Zeds at most." if len(scene_of(state).foes) >= MOST_ZEDS else ""


@rule("z_dayz_add_zed", why_not=why_no_more_zeds)
def z_dayz_add_zed(play: Play, profile: str) -> str:
    lists = lists_of(play.rules)
    most = lists.profiles[profile].hit_points
    with open_scene(play) as scene:
        key = min(scene.foes, default=0) - 1
        scene.foes[key] = foe = Foe(profile, HitPoints(most, most))
    name = foe_enemy(lists, key, foe).name
    play.note(f"{name} appears")
    return f"adding {name}"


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
