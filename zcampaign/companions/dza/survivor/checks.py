"""Ability checks and saving throws, with all that the sheet adds to them."""

from zcampaign import limits
from zcampaign.companions.characters.checks import Check, Edge, edge_of, roll_check
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor import bonuses, degrees
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import Who, why_cannot_act, why_not_alive
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule

HIGHEST_DC = 40
_FAILED_WHEN_DYING = ("str", "dex")
_SECOND_CHANCES: dict[str, Edge] = {"will-to-live": "normal", "determination": "advantage", "indomitable": "normal"}


def check(
    who: Who, ability: Ability, dc: int, why: str, skill: str = "", edge: Edge = "normal", bonus: int = 0
) -> Check:
    """The skill can be a tool. The caller writes the journal line."""
    figures = figures_of(who)
    edge = figures.edge("check", ability, f"{ability} check", skill, given=(edge,))
    id = f"{ability}-check:{who.id}"
    result = roll_check(who.ask, id, f"{who.name}: {why}", figures.check(ability, skill) + bonus, dc, edge)
    return bonuses.add_dice(who, "check", result)


def save(who: Who, ability: Ability, dc: int, why: str, edge: Edge = "normal", kind: str = "", bonus: int = 0) -> Check:
    """After a failure it offers any feature that rolls again. The caller writes the journal line."""
    figures = figures_of(who)
    if who.sheet.dying and ability in _FAILED_WHEN_DYING:
        return Check(0, 0, dc)

    def roll(why: str, *edges: Edge) -> Check:
        net = figures.edge("save", ability, kind, given=edges)
        id, modifier = f"{ability}-save:{who.id}", figures.save(ability) + bonus
        return bonuses.add_dice(who, "save", roll_check(who.ask, id, f"{who.name}: {why}", modifier, dc, net))

    result = roll(why, edge)
    chances = [(id, Option(id, figures.features[id].name)) for id in _SECOND_CHANCES if figures.uses_left(id)]
    if result.passed or not chances:
        return result
    options = [*chances, ("", Option("no", "Let it stand"))]
    if chance := who.ask.choose(
        f"second-chance:{who.id}", f"{who.name} fails: {why}. Roll again?", options, str(result)
    ):
        who.sheet.use_up(chance)
        return roll(f"{why}, by {figures.features[chance].name}", edge, _SECOND_CHANCES[chance])
    return result


def note_result(who: Who, what: str, result: Check) -> bool:
    who.note(f"{who.name} {'passes' if result.passed else 'fails'} {what}: {result}")
    return result.passed


def check_dc(dc: int, what: str = "The DC") -> int:
    return limits.check_number(dc, what, HIGHEST_DC, 1)


@rule("roll_survivor_check", why_not=why_cannot_act)
def roll_survivor_check(
    play: Play,
    member_id: int,
    ability: Ability,
    skill: str,
    dc: int,
    edge: Edge,
    by_degrees: bool = False,
    using: str = "",
) -> str:
    """`using` is the key of something that helps."""
    with survivor(play, member_id) as who:
        what = f"{limits.check_name(skill, 'A skill', needed=False) or ABILITIES[ability]} check"
        aid = bonuses.chosen_help(figures_of(who), using, ability, skill)
        edge, bonus = (edge_of(edge, aid.edge), aid.bonus) if aid else (edge, 0)
        result = check(who, ability, check_dc(dc), what, skill, edge, bonus)
        if by_degrees:
            who.sheet.pending = [each for each in degrees.judge(who, what, result) if degrees.has_effect(who, each)]
        else:
            note_result(who, f"the {what}", result)
        if aid and aid.aid.heard_at:
            who.remind(f"{aid.source} is heard {aid.aid.heard_at} feet away.")
    return f"{who.name}’s {what}"


@rule("roll_survivor_save", why_not=why_not_alive)
def roll_survivor_save(play: Play, member_id: int, ability: Ability, dc: int, edge: Edge, using: str = "") -> str:
    with survivor(play, member_id) as who:
        what = f"{ABILITIES[ability]} save"
        aid = bonuses.chosen_help(figures_of(who), using, ability, save=True)
        edge, bonus = (edge_of(edge, aid.edge), aid.bonus) if aid else (edge, 0)
        if who.sheet.dying and ability in _FAILED_WHEN_DYING:
            who.note(f"{who.name} is dying, and fails the {what}")
        else:
            note_result(who, f"the {what}", save(who, ability, check_dc(dc), what, edge, bonus=bonus))
    return f"{who.name}’s {what}"


def initiative(who: Who) -> int:
    figures = figures_of(who)
    edge = figures.edge("check", "int", "initiative")
    rolled = roll_check(who.ask, "initiative", f"{who.name}: initiative", figures.initiative, 0, edge)
    return rolled.total


@rule("roll_survivor_initiative", why_not=why_not_alive)
def roll_survivor_initiative(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who:
        who.note(f"{who.name}’s initiative is {initiative(who)}")
    return f"{who.name}’s initiative"
