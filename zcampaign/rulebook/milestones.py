"""Wounds and advances in words."""

from zcampaign import words
from zcampaign.dice.notation import parse
from zcampaign.rulebook.pack import STAT_NAMES, Advance, Milestone, Wound

_FATES = {"dead": "dead, kit kept", "left-behind": "dead, kit lost", "gone": "gone, kit kept"}


def lasting_effect(milestone: Milestone, times: int = 1) -> str:
    """“Move −2 cm”."""
    changes = (
        f"{STAT_NAMES[stat]} {words.signed(change * times)}{' cm' * (stat == 'move')}"
        for stat, change in milestone.modifiers.items()
    )
    return ", ".join(filter(None, (*changes, milestone.text)))


def what_stays(milestone: Milestone) -> str:
    raises_quality = isinstance(milestone, Advance) and milestone.quality
    return words.dotted("a step of Quality" if raises_quality else "", lasting_effect(milestone))


def what_it_does(milestone: Milestone) -> str:
    """“out for D3 days · Move −2 cm”."""
    out = ""
    if isinstance(milestone, Wound):
        if milestone.fate:
            return _FATES[milestone.fate]
        days = parse(milestone.days)
        out = f"out for {days} {'day' if str(days) == '1' else 'days'}" if days.highest > 0 else ""
    return words.dotted(out, what_stays(milestone)) or "no effect"
