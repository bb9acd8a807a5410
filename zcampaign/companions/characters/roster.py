"""Keeping the roster in step with a death on a character's sheet."""

from zcampaign.companions.characters.store import Character, S
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.outcomes import Outcome


def record_death(who: Character[S]) -> None:
    """The gang keeps their roster kit."""
    if not who.member.fate:
        casualties.record_outcome(who.play, who.id, Outcome("dead"))


def reverse_death(who: Character[S]) -> None:
    if who.member.fate == "dead":
        casualties.record_outcome(who.play, who.id, Outcome("fit"))
