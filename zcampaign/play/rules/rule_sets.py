"""Switching companions on and off. Off hides one and loses nothing."""

from msgspec import structs
from sqlalchemy import select

from zcampaign.campaign.history import OpenQuestion
from zcampaign.engine import plug_ins
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.rules import house_rules
from zcampaign.rulebook import companions
from zcampaign.rulebook.checking.checks import problems, refuse
from zcampaign.rulebook.editing.changes import problem_in_words
from zcampaign.rulebook.rules import Rules


@rule("switch_companion")
def switch_companion(play: Play, companion: str, on: bool) -> str:
    """The club's changes to its tables are put away with it, and come back with it."""
    old, name = play.rules, companions.shipped(companion)[0].about.name
    if on == (companion in old.pack.companions):
        raise Refusal(f"{name} is already switched {'on' if on else 'off'}.")
    if not on and _is_half_answered(play, companion):
        raise Refusal("A companion’s question is half answered. Finish it or cancel it first.")
    shelf = house_rules.put_away(companion)
    changed = old.house.changes.get("tables", {})
    if on:
        pack, tables = companions.with_companion(old.shipped, companion), (shelf.get(play) or {}) | changed
    else:
        pack = companions.without_companion(old.shipped, companion)
        tables = {id: table for id, table in changed.items() if not companions.owns(companion, id)}
        shelf.put(play, 0, {id: table for id, table in changed.items() if id not in tables})
    changes = {section: each for section, each in (old.house.changes | {"tables": tables}).items() if each}
    new = Rules(pack, structs.replace(old.house, changes=changes))
    refuse([problem_in_words(problem, new, old) for problem in problems(new)])
    house_rules.put_in_force(play, new)
    play.note(f"Companion {'on' if on else 'off'}: {name}")
    return f"switching {name} {'on' if on else 'off'}"


def _is_half_answered(play: Play, companion: str) -> bool:
    """Such a question could not be asked again with its companion off, and its dice would be lost."""
    calls = play.session.scalars(select(OpenQuestion.call).where(OpenQuestion.answers != "[]", ~OpenQuestion.aside))
    return any(plug_ins.has_rule(companion, Call.read(call).rule.__module__) for call in calls)
