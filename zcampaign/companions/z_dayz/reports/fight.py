"""What Z-Dayz adds to the fight's page."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights import turns
from zcampaign.companions.characters.fights.system import Fighter
from zcampaign.companions.characters.reports.fight import Acting, FightReports
from zcampaign.companions.characters.reports.forms import Inputs
from zcampaign.companions.characters.reports.views import GAP, Text, button, row, small
from zcampaign.companions.z_dayz import fighting, scene, turning
from zcampaign.companions.z_dayz.character import SHEETS
from zcampaign.companions.z_dayz.lists import ID
from zcampaign.companions.z_dayz.reports import menus
from zcampaign.companions.z_dayz.reports.character import character_view
from zcampaign.companions.z_dayz.tracker import RULES
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, Offers, offer


def _troubles(state: State, member_id: int) -> str:
    sheet = SHEETS.of(state, member_id)
    stuck = any(each.stuck for each in sheet.weapons.values())
    return words.dotted(
        "A Zed" if sheet.zed else "" if sheet.hp.now else "Down",
        "Infected" if sheet.bites else "",
        "Blade stuck" if stuck and not sheet.zed else "",
    )


def _acting(state: State, actor: Fighter, inputs: Inputs) -> Acting:
    return _zed_acting(state, actor.key) if actor.enemy else _living_acting(state, actor.key, inputs)


def _zed_acting(state: State, key: int) -> Acting:
    profile, hold = scene.enemy_of(state, key).profile, scene.scene_of(state).holds.get(key)

    def attack_on(target: Fighter) -> Offer | None:
        if key > 0:
            eats = target.enemy and target.key != key
            return offer(state, "Attack", Call(turning.z_dayz_prey_on, key, target.key)) if eats else None
        verb = "Bite" if hold and hold.victim == target.key else "Grab" if profile.grabs else "Strike"
        return None if target.enemy else offer(state, verb, Call(turns.creature_attacks, ID, key, target.key))

    strikes = ", ".join(f"{each.name} {each.damage}" for each in profile.strikes)
    hunt = row(button(offer(state, "Attack the living", Call(turning.z_dayz_hunt, key))), GAP) if key > 0 else None
    return Acting((Text(f"Grabs, and then: {strikes}" if profile.grabs else words.capital(strikes)), hunt), attack_on)


def _living_acting(state: State, id: int, inputs: Inputs) -> Acting:
    weapons = {each.id: each for each in character_view(state, id).weapons}
    actions = [
        offer(state, f"Break free of {scene.enemy_of(state, key).name}", Call(fighting.z_dayz_break_free, id, key))
        for key in scene.scene_of(state).holders_of(id)
    ]
    for each in weapons.values():
        verb = "Pull free" if SHEETS.of(state, id).weapons[each.id].stuck else "Fetch"
        actions.append(
            offer(state, f"{verb} the {each.name.lower()}", Call(fighting.z_dayz_recover_weapon, id, each.id))
        )
    waiting = tuple(row(button(each, "waiting"), GAP) for each in actions if not each.why_not)
    if not weapons:
        return Acting((small("No weapon."), *waiting))
    ways = [((each.id, False), each.name) for each in weapons.values()]
    ways += [((each.id, True), f"{each.name}, thrown") for each in weapons.values() if each.throwable]
    way = inputs.choice(f"weapon:{id}", "Weapon", ways, caption="", remembered=True)
    weapon, thrown = way.value

    def attack_on(target: Fighter) -> Offer | None:
        call = Call(fighting.z_dayz_attack, id, weapon, target.key, thrown)
        return offer(state, "Attack", call) if target.enemy else None

    about = "A throw adds no Strength, to hit or to damage." if thrown else weapons[weapon].summary
    return Acting((way, small(about), *waiting), attack_on)


def _more(state: State, member_id: int) -> Offers:
    return *menus.hit_point_offers(state, member_id), menus.death_offer(state, member_id)


FIGHT = FightReports(RULES, _troubles, _acting, _more)
