"""Ability checks and saving throws, with all that the sheet adds to them."""

from zcampaign import limits
from zcampaign.companions.characters.checks import Check, Edge, roll_check
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor import degrees
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import Who, why_cannot_act, why_not_alive
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule

HIGHEST_DC = 40
_SECOND_CHANCES: dict[str, Edge] = {"will-to-live": "normal", "determination": "advantage", "indomitable": "normal"}


def check(
    who: Who, ability: Ability, dc: int, why: str, skill: str = "", edge: Edge = "normal", bonus: int = 0
) -> Check:
    """The skill can be a tool. The caller writes the journal line."""
    figures = figures_of(who)
    edge = figures.edge("check", ability, skill, given=(edge,))
    id = f"{ability}-check:{who.id}"
    return roll_check(who.ask, id, f"{who.name}: {why}", figures.check(ability, skill) + bonus, dc, edge)


def save(who: Who, ability: Ability, dc: int, why: str, edge: Edge = "normal", kind: str = "") -> Check:
    """After a failure it offers any feature that rolls again. The caller writes the journal line."""
    figures = figures_of(who)

    def roll(why: str, *edges: Edge) -> Check:
        net = figures.edge("save", ability, kind, given=edges)
        return roll_check(who.ask, f"{ability}-save:{who.id}", f"{who.name}: {why}", figures.save(ability), dc, net)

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
    play: Play, member_id: int, ability: Ability, skill: str, dc: int, edge: Edge, by_degrees: bool = False
) -> str:
    with survivor(play, member_id) as who:
        what = f"{limits.check_name(skill, 'A skill', needed=False) or ABILITIES[ability]} check"
        result = check(who, ability, check_dc(dc), what, skill, edge)
        if by_degrees:
            degrees.judge(who, what, result)
        else:
            note_result(who, f"the {what}", result)
    return f"{who.name}’s {what}"


@rule("roll_survivor_save", why_not=why_not_alive)
def roll_survivor_save(play: Play, member_id: int, ability: Ability, dc: int, edge: Edge) -> str:
    with survivor(play, member_id) as who:
        what = f"{ABILITIES[ability]} save"
        if who.sheet.dying and ability in ("str", "dex"):
            who.note(f"{who.name} is dying, and fails the {what}")
        else:
            note_result(who, f"the {what}", save(who, ability, check_dc(dc), what, edge))
    return f"{who.name}’s {what}"


@rule("roll_survivor_initiative", why_not=why_not_alive)
def roll_survivor_initiative(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who:
        figures = figures_of(who)
        edge = figures.edge("check", "int", "initiative")
        rolled = roll_check(who.ask, "initiative", f"{who.name}: initiative", figures.initiative, 0, edge)
        who.note(f"{who.name}’s initiative is {rolled.total}")
    return f"{who.name}’s initiative"
