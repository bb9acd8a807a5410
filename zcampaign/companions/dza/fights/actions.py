"""What a survivor can do in a fight besides attack."""

from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights.record import Mark
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.fights import horde
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.fighting.bestiary import bestiary_of
from zcampaign.companions.dza.survivor.fighting.creatures import DODGING, FIGHTS, HIDDEN, MADDENED, foe_of, foes_in
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import SURVIVORS, why_cannot_act, why_not_alive
from zcampaign.engine.calls import Play, rule

_ESCAPES: tuple[tuple[Ability, str], ...] = (("str", "Athletics"), ("dex", "Acrobatics"))


def why_no_dodge(state: State, member_id: int) -> str:
    fight = FIGHTS.of(state)
    if fight.holders_of(member_id):
        return "Nobody can dodge while they are grappled."
    return why_cannot_act(state, member_id) or ("They are already dodging." if fight.has(member_id, DODGING) else "")


@rule("dodge_as_survivor", why_not=why_no_dodge)
def dodge_as_survivor(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who, FIGHTS.open(play) as fight:
        fight.mark(member_id, Mark(DODGING, until_turn_of=member_id))
        who.note(f"{who.name} dodges until their next turn")
    return f"{who.name}’s dodge"


def why_no_hiding(state: State, member_id: int) -> str:
    fight = FIGHTS.of(state)
    if not any(foe.is_horde for foe in foes_in(state, fight)):
        return "There is no horde to hide from."
    return why_cannot_act(state, member_id) or ("They are already hidden." if fight.has(member_id, HIDDEN) else "")


@rule("hide_as_survivor", why_not=why_no_hiding)
def hide_as_survivor(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who, FIGHTS.open(play) as fight:
        result = checks.check(who, "dex", bestiary_of(play.rules).hide_dc, "hiding from the horde", "Stealth")
        if checks.note_result(who, "the Stealth check to hide", result):
            fight.mark(member_id, Mark(HIDDEN))
    return f"{who.name} hiding"


def why_no_escape(state: State, member_id: int, key: int) -> str:
    foe = foe_of(state, FIGHTS.of(state), key)
    if key not in foe.fight.holders_of(member_id):
        return f"{foe.name} has no hold on {SURVIVORS.read(state, member_id).name}."
    return why_cannot_act(state, member_id)


@rule("escape_as_survivor", why_not=why_no_escape)
def escape_as_survivor(play: Play, member_id: int, key: int) -> str:
    with survivor(play, member_id) as who, FIGHTS.open(play) as fight:
        foe, figures = foe_of(play, fight, key), figures_of(who)
        ability, skill = max(_ESCAPES, key=lambda way: figures.check(*way))
        dc = max(attack.escape_dc for attack in foe.beast.attacks.values())
        result = checks.check(who, ability, dc, f"{skill}, to break free", skill)
        if result.passed:
            del fight.holds[key]
        who.note(f"{who.name} {'breaks' if result.passed else 'cannot break'} free of {foe.name} ({result})")
    return f"{who.name}’s struggle"


@rule("check_survivor_horror", why_not=why_not_alive)
def check_survivor_horror(play: Play, member_id: int, dc: int) -> str:
    with survivor(play, member_id) as who, FIGHTS.open(play) as fight:
        if horde.check_horror(who, checks.check_dc(dc)) and fight.round:
            fight.mark(member_id, Mark(MADDENED))
    return f"{who.name}’s Horror check"
