"""Degrees of success: how well or badly a check went, and what comes of it."""

from typing import Literal

from zcampaign import words
from zcampaign.companions.characters.checks import Check
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.record import Who
from zcampaign.dice.questions import Option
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


def has_effect(who: Who, text: str) -> bool:
    effect = figures_of(who).lists.degree_effects.get(text)
    return bool(effect and not effect.narrative)


def judge(who: Who, what: str, result: Check) -> list[str]:
    """Returns what the tables give."""
    degree, rules = degree_of(figures_of(who), result), who.play.rules
    if degree == "minor failure":
        degree = who.ask.choose(
            f"narrow-failure:{who.id}", f"{who.name} only just fails the {what}", _NARROWLY, str(result)
        )
    follows = [
        roll_table(rules, who.ask, table, f"{who.name}: {rules.name(table)}").describe(rules)
        for table in _FOLLOWS.get(degree, ())
    ]
    (who.remind if follows else who.note)(words.dotted(f"{who.name}’s {what} ({result}): {degree}", *follows))
    return follows
