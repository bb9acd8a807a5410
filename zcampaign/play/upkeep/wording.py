"""Phrases that the journal, the questions and the Upkeep screen share."""

from collections.abc import Iterable

from zcampaign import words
from zcampaign.rulebook.rules import Rules


def addition(face: int, bonuses: Iterable[int]) -> str:
    """“3 + 1 + 2 = 6”. A bonus of 0 is left out."""
    terms = [face, *filter(None, bonuses)]
    return f"{' + '.join(map(str, terms))} = {sum(terms)}"


def mouths(count: int, *, cook: bool) -> str:
    return words.counted(count, "mouth") + (", cook" if cook else "")


def repair(mechanics: int, mech: int) -> str:
    """“1 mechanic and 2 MECH”."""
    parts = [words.counted(mechanics, "mechanic") if mechanics else "", f"{mech} MECH" if mech else ""]
    return words.listed(filter(None, parts))


def subject_name(rules: Rules, skill: str) -> str:
    """What a lesson teaches. A lesson in Coward cures it."""
    if skill in rules.tables:
        return rules.name(skill)
    return f"not to be a {rules.name(skill)}" if "coward" in rules.pack.skills[skill].effects else rules.name(skill)


def few(names: list[str]) -> str:
    """“Walt, Dee and 3 more”."""
    return words.listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"])
