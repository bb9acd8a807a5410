"""What can be wrong with a house rule that changes a part of a plug-in's data."""

from collections.abc import Iterator

from zcampaign import limits
from zcampaign.art import icons
from zcampaign.errors import Refusal
from zcampaign.rulebook import parts
from zcampaign.rulebook.checking.problem import Problem
from zcampaign.rulebook.files.companion_packs import owner_of
from zcampaign.rulebook.files.shapes import strings
from zcampaign.rulebook.rules import Rules


def changed_parts(rules: Rules) -> Iterator[Problem]:
    """A figure needs no more than its shape, which has its limits."""
    for section, id in rules.changed:
        if parts.is_part(section) and not parts.holds_figures(section):
            try:
                _check(rules, section, id)
            except Refusal as refusal:
                yield Problem(section, id, str(refusal))


def _check(rules: Rules, section: str, id: str) -> None:
    entry = rules.entry(section, id)
    # An entry of the club's own may come to be in use, and must then be retired rather than removed.
    if not hasattr(entry, "retired") and rules.is_added(section, id):
        raise Refusal(f"none can be added here. Change one of: {', '.join(rules.as_shipped.section(section))}.")
    if hasattr(entry, "icon") and entry.icon not in icons.names():
        raise Refusal(f"there is no icon called “{entry.icon[: limits.NAME]}”.")
    for text in strings(rules.house.changes[section][id]):
        limits.check_note(text, "its text")
    if check := parts.declared(owner_of(section), "checks").get(section):
        check(rules, id, entry)
