"""Playing as a Zed."""

from zcampaign.companions.characters.checks import roll_check
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.z_dayz.character import (
    CLARITY,
    SHEETS,
    SULKING,
    Living,
    Survivor,
    Zed,
    check_standing,
    figures,
    living,
)
from zcampaign.companions.z_dayz.fighting import check_still_up, wound
from zcampaign.companions.z_dayz.grabs import z_dayz_zed_attacks
from zcampaign.companions.z_dayz.scene import open_enemy, open_scene, scene_of
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal


@rule("z_dayz_turn")
def z_dayz_turn(play: Play, member_id: int) -> str:
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene:
        sheet = living(who).sheet
        sheet.zed = Zed("zed", Living(sheet.scores, sheet.hp, sheet.ac))
        sheet.bites, sheet.iced = {}, None
        _take_profile(who, "zed")
        scene.let_go(member_id)
        who.note(f"{who.name} turns, and is played as a Zed")
    return f"turning {who.name}"


@rule("z_dayz_turn_back")
def z_dayz_turn_back(play: Play, member_id: int) -> str:
    """For a mistake, or an antidote."""
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene:
        sheet, was = who.sheet, _zed(who).was
        sheet.scores, sheet.hp, sheet.ac, sheet.zed = was.scores, was.hp, was.ac, None
        for mark in (CLARITY, SULKING):
            sheet.mark(mark, False)
        scene.let_go(member_id)
        who.note(f"{who.name} is one of the living again")
    return f"turning {who.name} back"


@rule("z_dayz_hunt")
def z_dayz_hunt(play: Play, member_id: int) -> str:
    """Attacks whoever they have hold of, or else whoever the die picks."""
    with SHEETS.open(play, member_id) as who:
        _zed(who)
        check_standing(who)
    hold = scene_of(play).holds.get(member_id)
    return z_dayz_zed_attacks(play, member_id, hold.victim if hold else _victim(who))


@rule("z_dayz_prey_on")
def z_dayz_prey_on(play: Play, member_id: int, key: int) -> str:
    """Attacks another Zed, and eats it if it is destroyed."""
    if key == member_id:
        raise Refusal("A Zed cannot eat itself.")
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene, open_enemy(play, scene, key) as prey:
        zed, worked = _zed(who), figures(who)
        check_standing(who)
        check_still_up(prey)
        for strike in worked.lists.profiles[zed.profile].strikes:
            why = f"{who.name}: {strike.name}"
            check = roll_check(who.ask, "attack", why, worked.modifier("str"), prey.ac)
            damage = max(0, who.ask.roll("damage", strike.damage, f"{why}, damage")) if check.passed else 0
            result = f"does {damage} to" if check.passed else "misses"
            who.note(f"{who.name}’s {strike.name} {result} {prey.name} ({check}){wound(prey, damage)}")
            if not prey.hp.now:
                zed.eaten = worked.lists.zeds_eaten.move(zed.eaten, 1).value
                mutate_if_due(who)
                break
    return f"{who.name}’s attack"


def mutate_if_due(who: Survivor) -> None:
    zed, lists = _zed(who), figures(who).lists
    for threshold in lists.zeds_eaten.in_force(zed.eaten)[-1:]:
        if zed.profile != threshold.effect:
            _take_profile(who, threshold.effect)
            name = lists.profiles[zed.profile].name
            who.remind(f"{who.name} has eaten {zed.eaten} Zeds, and mutates into an {name}.")


def go_hungry(who: Survivor) -> None:
    zed, track = _zed(who), figures(who).lists.unfed
    zed.unfed, reached = track.move(zed.unfed, 1)
    who.note(f"{who.name}, {track.name.lower()}: {zed.unfed}")
    for threshold in reached:
        who.remind(f"{who.name}: {threshold.text}.")


def _victim(who: Survivor) -> int:
    party = SHEETS.in_gang(who.play, who.member.gang_id)
    if not (prey := [member for member, sheet in party if not sheet.zed]):
        raise Refusal(f"There is no living character in {who.member.gang.name} to attack.")
    if CLARITY not in who.sheet.marks and len(prey) > 1:
        faces = ", ".join(f"{face} {member.name}" for face, member in enumerate(prey, 1))
        face = who.ask.roll("victim-die", f"D{len(prey) + 1}", f"{who.name}: victim ({faces}, {len(prey) + 1} clarity)")
        if face <= len(prey):
            return prey[face - 1].id
        who.note(f"{who.name} has a moment of clarity")
    return who.ask.choose("victim", f"Whom does {who.name} attack?", [(m.id, Option(str(m.id), m.name)) for m in prey])


def _zed(who: Survivor) -> Zed:
    if not who.sheet.zed:
        raise Refusal(f"{who.name} is not a Zed.")
    return who.sheet.zed


def _take_profile(who: Survivor, id: str) -> None:
    profile, sheet = figures(who).lists.profiles[id], who.sheet
    _zed(who).profile = id
    sheet.scores, sheet.ac = dict(profile.scores), profile.ac
    sheet.hp = HitPoints(profile.hit_points, profile.hit_points)
