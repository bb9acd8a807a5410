"""Degrees of success: how well or badly a check went, and what comes of it."""

from typing import Literal

from zcampaign import limits, words
from zcampaign.companions.characters.checks import Check, Edge
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.party.record import open_party
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.dice.questions import Option
from zcampaign.play.acting import Play, rule
from zcampaign.rulebook.rolling import roll_table

Degree = Literal["critical success", "success", "success at a cost", "minor failure", "failure", "critical failure"]
_FOLLOWS: dict[Degree, tuple[str, ...]] = {
    "critical success": ("dza.boon",),
    "success at a cost": ("dza.cost",),
    "failure": ("dza.consequence",),
    "critical failure": ("dza.consequence", "dza.consequence"),
}
_NARROWLY: list[tuple[Degree, Option]] = [
    ("success at a cost", Option("cost", "Succeed at a cost", "Agree it with the referee")),
    ("minor failure", Option("fail", "Take the failure", "Nothing worse happens")),
]


def degree_of(figures: Figures, result: Check) -> Degree:
    if abs(result.margin) >= figures.upkeep.critical_margin:
        return "critical success" if result.passed else "critical failure"
    if result.passed:
        return "success"
    return "minor failure" if -result.margin <= figures.level.proficiency else "failure"


@rule
def attempt_by_degrees(
    play: Play, gang_id: int, member_id: int, ability: Ability, skill: str, dc: int, edge: Edge = "normal"
) -> str:
    """What the tables give is a suggestion, for the referee to apply."""
    with open_party(play, gang_id) as party:
        who, rules = party.actor(member_id), play.rules
        what = f"{limits.check_name(skill, 'A skill', needed=False) or ABILITIES[ability]} check"
        result = checks.check(who, ability, checks.check_dc(dc), what, skill, edge)
        degree = degree_of(figures_of(who), result)
        if degree == "minor failure":
            degree = who.ask.choose(f"{who.name} only just fails the {what}", _NARROWLY, str(result))
        follows = [
            roll_table(rules, who.ask, table, f"{who.name}: {rules.name(table)}").describe(rules)
            for table in _FOLLOWS.get(degree, ())
        ]
        party.tell(words.dotted(f"{who.name}’s {what} ({result}): {degree}", *follows), remind=bool(follows))
    return f"{who.name}’s {what}"
